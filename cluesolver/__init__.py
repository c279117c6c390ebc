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
from cluesolver.strategy.advice import Advice, advise
from cluesolver.strategy.board import Board
from cluesolver.strategy.bots import Careful, Expert, Novice
from cluesolver.strategy.referee import Bot, Outcome, Rules, View, play_game
from cluesolver.strategy.showing import card_to_show
from cluesolver.strategy.simulate import Standings, simulate

__version__ = "0.1.0"

__all__ = [
    "Accusation",
    "Advice",
    "Analysis",
    "Board",
    "Bot",
    "Careful",
    "Check",
    "Claim",
    "ClueError",
    "Contradiction",
    "Deck",
    "Deduction",
    "Event",
    "Expert",
    "Explanation",
    "Game",
    "Hand",
    "Has",
    "HasAny",
    "HasCount",
    "InputError",
    "Lacks",
    "Mark",
    "Novice",
    "Outcome",
    "Rules",
    "Slip",
    "Standings",
    "Step",
    "Suggestion",
    "TooLargeError",
    "View",
    "advise",
    "card_to_show",
    "check",
    "dumps",
    "editions",
    "explain",
    "interpret",
    "load",
    "loads",
    "play_game",
    "save",
    "simulate",
]
