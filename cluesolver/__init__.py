"""Exact deduction for Clue (Cluedo): who must, might or can't hold each card, and why."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from cluesolver.exports import *  # noqa: F403
else:
    # The names load at their first use, so that a command starts with only what it needs.
    def __getattr__(name: str) -> object:
        exports = import_module("cluesolver.exports")
        globals().update({each: getattr(exports, each) for each in ["__all__", *exports.__all__]})
        if name not in globals():
            raise AttributeError(f"module 'cluesolver' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
