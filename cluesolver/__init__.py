"""Exact deduction for Clue (Cluedo): who must, might or can't hold each card, and why."""

from cluesolver.analysis import Analysis, Candidate, Deal, Deduction, Mark, OpenShow
from cluesolver.errors import ClueError, Contradiction, InputError, TooLargeError
from cluesolver.game import Game
from cluesolver.model.board import Board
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
from cluesolver.model.names import ENVELOPE, NOBODY, SOMEONE, TABLE, UNHEARD
from cluesolver.notes.interpret import interpret
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.play.bots import Careful, Expert, Novice
from cluesolver.play.referee import ROLL, Bot, Outcome, Rules, View, play_game
from cluesolver.play.simulation import Standings, simulate
from cluesolver.reasons.check import Check, SinglePass, check
from cluesolver.reasons.claims import ClaimCheck
from cluesolver.reasons.oddities import Oddity
from cluesolver.reasons.proof.explain import Explanation, explain
from cluesolver.reasons.proof.steps import Step
from cluesolver.reasons.repair.slips import Slip
from cluesolver.storage.files import load, save
from cluesolver.strategy.advice import Advice, Question, advise
from cluesolver.strategy.showing import card_to_show

__version__ = "0.1.0"

__all__ = [
    "ENVELOPE",
    "NOBODY",
    "ROLL",
    "SOMEONE",
    "TABLE",
    "UNHEARD",
    "Accusation",
    "Advice",
    "Analysis",
    "Board",
    "Bot",
    "Candidate",
    "Careful",
    "Check",
    "Claim",
    "ClaimCheck",
    "ClueError",
    "Contradiction",
    "Deal",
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
    "Oddity",
    "OpenShow",
    "Outcome",
    "Question",
    "Rules",
    "SinglePass",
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
