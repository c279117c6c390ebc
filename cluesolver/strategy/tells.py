from cluesolver.strategy.hunch import rough_percent

__all__ = ["rough_percent"]
