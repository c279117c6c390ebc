"""A suggestion as it is shown to a player: its figures and its reason."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cluesolver.analysis import Deduction, Mark, chances_avoiding
from cluesolver.engine import Array
from cluesolver.game import Game
from cluesolver.game.codec.results import JsonResult, Probability, in_json
from cluesolver.limits import Budget
from cluesolver.model.deck import room_of
from cluesolver.model.names import ENVELOPE
from cluesolver.strategy.answers import NO_ENTROPY, Answers, numbered
from cluesolver.strategy.hunch import rough_percent
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.routes import Route, Way
from cluesolver.strategy.seat import answerers, owner_of
from cluesolver.strategy.settling import chances_to_settle
from cluesolver.wording import Chance, as_float, join, odds_text

_WORTH_SAYING = 0.05
"""A smaller chance to finish would only clutter the reason."""


@dataclass(frozen=True)
class Question(JsonResult):
    """A suggestion that I could make. No hunch goes into its figures."""

    cards: tuple[str, ...]
    reason: str
    unanswered: Chance
    """The chance that nobody shows a card: exact, or a float where the odds are estimated."""
    finishes: Probability
    """An estimate of the chance that the answer proves the solution."""
    futile: bool = False
    """It can be answered with only what I know already."""
    settles: Probability | None = None
    """With `about`: an estimate of the chance that the answer settles that card."""
    way: Way | None = None
    """With a place: how to get to its room."""
    _sentences: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """Those of `reason`. The first says what the question is for."""

    @in_json
    def _unanswered(self) -> Probability:
        return as_float(self.unanswered)


class Futility:
    """Tells from the marks whether a question can be answered without telling me anything."""

    def __init__(self, game: Game, marks: Deduction) -> None:
        self._one_show = game.setup.show_ends_round
        self._hands = [(n, marks.must(n), set(marks.might(n))) for n in answerers(game)]

    def reason(self, cards: Sequence[str]) -> str | None:
        """Why the question is futile, or None if it is not."""
        shows, has_choice = [], False
        for name, must, might in self._hands:
            known = [card for card in cards if card in must]
            if not known and might.intersection(cards):
                return None
            if known:
                shows.append(f"{name} can show you {known[0]}")
                has_choice |= bool(might.intersection(cards))
                if self._one_show:
                    break
        if not shows:
            return "This teaches you nothing: you know that nobody can show any of these."
        verdict = "probably teaches" if has_choice else "teaches"
        return f"This {verdict} you nothing: {join(shows)}, which you know of already."


def wasted_cards(game: Game, marks: Deduction, cards: Sequence[str]) -> list[str]:
    """Those that a rival might show me, although I know that they are not in the envelope."""
    ruled_out = [card for card in cards if marks.mark(ENVELOPE, card) is Mark.CANT]
    return [
        card
        for card in ruled_out
        if any(marks.mark(name, card) is not Mark.CANT for name in answerers(game))
    ]


def described(
    reading: TableReading,
    asked: Sequence[tuple[str, ...]],
    routes: Mapping[str, Route],
    about: str | None,
) -> tuple[Question, ...]:
    game, setup = reading.game, reading.game.setup
    answers = Answers(game, numbered(setup, asked), reading.worlds.owners, reading.rng())
    holders = [setup.holder_number[name] for name in answerers(game)]
    masks = [setup.mask(cards) for cards in asked]
    unanswered = chances_avoiding(reading.odds, holders, masks, Budget())
    finishes = _finishes(answers, np.array(unanswered, dtype=np.float64)).tolist()
    settles = [None] * len(asked)
    if about:
        settles = chances_to_settle(answers, setup.card_number[about]).clip(max=1).tolist()
    futility, questions = Futility(game, reading.odds), []
    for cards, silence, finish, settle in zip(asked, unanswered, finishes, settles, strict=True):
        futile, route = futility.reason(cards), routes[room_of(cards)]
        parts = [futile] if futile else _purpose(reading, cards)
        if settle:
            parts.append(f"Roughly {rough_percent(settle)} to settle {about} (sampled).")
        if finish >= _WORTH_SAYING:
            parts.append(f"Roughly {rough_percent(finish)} to solve the case now (sampled).")
        if reading.odds.solution:
            parts = ["You know the solution already, so accuse."]
        sentences = tuple(filter(None, [*parts, route.text]))
        figures = (silence, finish, bool(futile), settle)
        questions.append(Question(cards, " ".join(sentences), *figures, route.way, sentences))
    return tuple(questions)


def _finishes(answers: Answers, unanswered: Array) -> Array:
    """Only the share of shows that finish is sampled, so the result agrees with `unanswered`."""
    deals = answers.total()
    settled = (answers.entropies.sum(axis=0) < NO_ENTROPY) & (deals > 0)
    by_silence = settled[:, answers.nobody].copy()
    deals[:, answers.nobody] = 0
    by_show = (deals * settled).sum(axis=1) / np.maximum(deals.sum(axis=1), 1)
    finishes: Array = unanswered * by_silence + (1 - unanswered) * by_show
    return finishes


def _purpose(reading: TableReading, cards: tuple[str, ...]) -> list[str]:
    """Sentences on what each card is named for."""
    odds, me = reading.odds, owner_of(reading.game)
    ruled_out = wasted_cards(reading.game, odds, cards)
    tested, own, unshowable = [], [], []
    for card in cards:
        if odds.mark(ENVELOPE, card) is Mark.MIGHT:
            tested.append(f"{card} ({odds_text(odds.probability(ENVELOPE, card))})")
        elif odds.mark(me, card) is Mark.MUST:
            own.append(f"your own {card}")
        elif card not in ruled_out:
            unshowable.append(card)
    if not tested:
        return ["It tests no card for the envelope, and can only tell you more about the hands."]
    parts = [f"Tests {join(tested)} for the envelope."]
    if safe := unshowable + own:
        parts.append(f"Nobody can show {join(safe, 'or')}, so any answer is about the rest.")
    if ruled_out:
        parts.append(f"You may just be shown {join(ruled_out, 'or')}, which is ruled out already.")
    return parts
