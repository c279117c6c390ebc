"""A quick and untimed way to reach what happens when the deals cannot be counted."""

from unittest.mock import patch

from cluesolver import TooLargeError
from cluesolver.analysis import engines
from cluesolver.analysis.memo import forget


def counting_gives_up():
    """A context manager, inside which even the smallest game gets an estimate."""
    forget()
    return patch.object(engines, "count", side_effect=TooLargeError("Too many deals to count."))
