"""Odds that also weigh how the others play.

`worlds` samples deals, and with `overheard` and `inference` works out what each rival knew in
them. `motives` and `likelihood` say how likely the rivals' play was in each. `reading`
turns that into weights, and `result` and `reasons` present them.
"""

from cluesolver.strategy.hunch.reasons import rough_percent
from cluesolver.strategy.hunch.result import Guess, Hunch, hunch

__all__ = ["Guess", "Hunch", "hunch", "rough_percent"]
