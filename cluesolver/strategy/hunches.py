from cluesolver.strategy.hunch import Guess, Hunch, hunch

__all__ = ["Guess", "Hunch", "hunch"]
