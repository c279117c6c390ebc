"""Exact deduction for Clue (Cluedo): who must, might or can't hold each card, and why."""

from cluesolver.analysis import Analysis, Deduction, Mark
from cluesolver.errors import ClueError, Contradiction, InputError, TooLargeError
from cluesolver.game import Game
from cluesolver.model.deck import Deck, editions
from cluesolver.model.events import (
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    Lacks,
    Suggestion,
)
from cluesolver.notes.files import load, save
from cluesolver.notes.interpret import interpret
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.reasons.check import Check, check
from cluesolver.reasons.explain import Explanation, explain
from cluesolver.reasons.slips import Slip
from cluesolver.reasons.steps import Step

__version__ = "0.1.0"

__all__ = [
    "Accusation",
    "Analysis",
    "Claim",
    "ClueError",
    "Contradiction",
    "Deck",
    "Deduction",
    "Event",
    "Game",
    "Hand",
    "Has",
    "HasAny",
    "HasCount",
    "InputError",
    "Lacks",
    "Mark",
    "Suggestion",
    "TooLargeError",
    "dumps",
    "editions",
    "interpret",
    "load",
    "loads",
    "save",
    "Check",
    "check",
    "Explanation",
    "explain",
    "Slip",
    "Step",
]
