"""Every public name. Import them from `cluesolver` itself."""

from cluesolver.analysis import Analysis, Candidate, Deduction, Mark, Odds, OpenShow
from cluesolver.analysis.estimate import Estimate
from cluesolver.api.stored import decode, encode, schema
from cluesolver.errors import ClueError, Contradiction, InputError, TooLargeError
from cluesolver.game import Game
from cluesolver.game.turn import Turn
from cluesolver.limits import CancelledError, CancelToken
from cluesolver.model.board import Board
from cluesolver.model.conditions import Condition
from cluesolver.model.deal import Deal
from cluesolver.model.deck import Deck, editions
from cluesolver.model.events import (
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
)
from cluesolver.model.names import ENVELOPE, NOBODY, SOMEONE, TABLE, UNHEARD
from cluesolver.notes.clean import describe
from cluesolver.notes.grid import read_sheet
from cluesolver.notes.interpret import interpret
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.play.bots import Careful, Expert, Gambler, Novice
from cluesolver.play.feed import Happening
from cluesolver.play.match import Match
from cluesolver.play.referee import play_game
from cluesolver.play.rules import Outcome, Rules
from cluesolver.play.seat import ROLL, Answer, Ask, Bot, Decision, View
from cluesolver.play.simulation import Standings, simulate
from cluesolver.reasons.check import check
from cluesolver.reasons.claims import ClaimCheck
from cluesolver.reasons.coaching import Hint, hints
from cluesolver.reasons.findings import Check, SinglePass
from cluesolver.reasons.influences import Influence
from cluesolver.reasons.news import Marked
from cluesolver.reasons.oddities import Oddity
from cluesolver.reasons.proof.explain import Explanation, explain
from cluesolver.reasons.proof.solution import SolutionProof, explain_solution
from cluesolver.reasons.proof.steps import Step
from cluesolver.reasons.repair.slips import Slip
from cluesolver.reasons.robust import RobustOdds, robust_odds
from cluesolver.reviews.review import Hindsight, Review, review
from cluesolver.reviews.timeline import Moment, timeline
from cluesolver.storage.games import load, save
from cluesolver.strategy.advice import Advice, Question, advise
from cluesolver.strategy.gambling import Gamble, gamble, threats
from cluesolver.strategy.hindsight import Worth
from cluesolver.strategy.hunch import Guess, Hunch, hunch
from cluesolver.strategy.showing import Showing, card_to_show, choose_card
from cluesolver.wording import Estimated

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
    "Answer",
    "Ask",
    "Board",
    "Bot",
    "CancelToken",
    "CancelledError",
    "Candidate",
    "Careful",
    "Check",
    "Claim",
    "ClaimCheck",
    "ClueError",
    "Condition",
    "Contradiction",
    "Deal",
    "Decision",
    "Deck",
    "Deduction",
    "Estimate",
    "Estimated",
    "Event",
    "Expert",
    "Explanation",
    "Gamble",
    "Gambler",
    "Game",
    "Guess",
    "Hand",
    "Happening",
    "Has",
    "HasAny",
    "HasCount",
    "Hindsight",
    "Hint",
    "Hunch",
    "Influence",
    "InputError",
    "KnockOut",
    "Lacks",
    "Mark",
    "Marked",
    "Match",
    "Moment",
    "Move",
    "NobodyHas",
    "Novice",
    "Oddity",
    "Odds",
    "OpenShow",
    "Outcome",
    "Question",
    "Review",
    "RobustOdds",
    "Rules",
    "Showing",
    "SinglePass",
    "Slip",
    "SolutionProof",
    "Standings",
    "Step",
    "Suggestion",
    "TooLargeError",
    "Turn",
    "View",
    "Worth",
    "advise",
    "card_to_show",
    "check",
    "choose_card",
    "decode",
    "describe",
    "dumps",
    "editions",
    "encode",
    "explain",
    "explain_solution",
    "gamble",
    "hints",
    "hunch",
    "interpret",
    "load",
    "loads",
    "play_game",
    "read_sheet",
    "review",
    "robust_odds",
    "save",
    "schema",
    "simulate",
    "threats",
    "timeline",
]
