"""What to ask, and where."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from cluesolver.analysis import Analysis, Candidate, Mark, tally_of
from cluesolver.engine.avoiding import deals_avoiding
from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.limits import Budget
from cluesolver.model.names import ENVELOPE
from cluesolver.strategy.routes import Position, Route, checked_rooms
from cluesolver.strategy.scoring import Scored, score_questions
from cluesolver.strategy.seat import owner_of, why_over
from cluesolver.wording import Json, as_float, join, odds_text

_FEWEST_LISTED = 5


@dataclass(frozen=True)
class Question:
    """A suggestion worth making."""

    cards: tuple[str, ...]
    reason: str
    unanswered: Fraction
    """The exact chance that nobody shows a card."""
    finishes: float
    """A sampled estimate of the chance that the answer proves the solution."""

    def to_dict(self) -> Json:
        """The question as plain JSON values."""
        return {
            "cards": list(self.cards),
            "reason": self.reason,
            "unanswered": as_float(self.unanswered),
            "finishes": self.finishes,
        }


@dataclass(frozen=True)
class Advice:
    accuse: tuple[str, ...] | None
    """The solution once it is proven. Never a guess."""
    best_guess: Candidate
    suggestions: tuple[Question, ...]
    """Best first. The order comes from sampled deals."""
    reachable: Mapping[str, int] | None = None
    """With a place: the steps to each room in reach, and 0 for one that takes no roll."""
    head_for: str | None = None
    """When no room is in reach, the one to walk towards."""
    note: str | None = None
    """What to read first: that the game is over, whether to roll, or a rule that is not served."""
    over: bool = False
    """Someone has won or I am out, so that only `note` is worth showing."""

    def to_dict(self) -> Json:
        """The JSON of `cluesolver advise`."""
        fields = {
            "accuse": self.accuse and list(self.accuse),
            "best_guess": self.best_guess.to_dict(),
            "suggestions": [question.to_dict() for question in self.suggestions],
            "sampled": ["order", "finishes"],
            "note": self.note,
            "over": self.over,
        }
        if self.reachable is None:
            return fields
        return fields | {"reachable": dict(self.reachable), "head_for": self.head_for}


def advise(
    game: Game,
    *,
    rooms: Iterable[str] | None = None,
    seed: int | None = 0,
    place: str | None = None,
    roll: int | None = None,
    dice: int = 2,
    blocked: Iterable[str] = (),
    pulled: bool = False,
    timeout: float | None = None,
) -> Advice:
    """Rank my suggestions in `rooms`, or in those that can be reached from `place`."""
    owner_of(expect_game(game, "advise"))
    allowed, budget = checked_rooms(game.deck, rooms), Budget(timeout)
    tokens = [blocked] if isinstance(blocked, str) else list(blocked)
    if place is None and (roll is not None or pulled or tokens):
        raise InputError("A roll, a pull or a blocked square needs a place: say where you stand.")
    position = None if place is None else Position(game.deck, place, roll, dice, tokens, pulled)
    routes = position.routes(allowed) if position else dict.fromkeys(allowed, Route())

    analysis = game.solve(budget.left)
    best_guess = analysis.candidates(1, timeout=budget.left)[0]
    scored = score_questions(game, analysis, list(routes) or allowed, seed)
    worth = {each.cards[-1]: each.score for each in reversed(scored)}
    head_for = first_step = None
    if position and not routes:
        distant = [room for room in worth if room in position.walks]
        head_for = max(distant, key=lambda room: worth[room] / position.walks[room], default=None)
        scored = []
    elif position and not analysis.solution:
        first_step = position.first_step(worth)
    scored.sort(key=lambda each: -each.score * routes[each.cards[-1]].chance)
    over = why_over(game)
    return Advice(
        analysis.solution,
        best_guess,
        _questions(game, analysis, _varied(scored), routes, budget),
        position.reachable if position else None,
        head_for,
        over or first_step,
        over is not None,
    )


def _varied(scored: list[Scored]) -> list[Scored]:
    """The best in each room, and the next best overall if that makes too short a list."""
    best_in_room = {each.cards[-1]: each for each in reversed(scored)}
    chosen = set(best_in_room.values())
    for each in scored:
        if len(chosen) >= _FEWEST_LISTED:
            break
        chosen.add(each)
    return [each for each in scored if each in chosen]


def _questions(
    game: Game, analysis: Analysis, scored: list[Scored], routes: dict[str, Route], budget: Budget
) -> tuple[Question, ...]:
    setup = game.setup
    opponents = [setup.holder_number[name] for name in setup.answering_order[owner_of(game)]]
    masks = [setup.mask(each.cards) for each in scored]
    unanswered = deals_avoiding(tally_of(analysis), opponents, masks, budget)
    return tuple(
        Question(
            each.cards,
            f"{_reason(game, analysis, each)} {routes[each.cards[-1]].text}".strip(),
            Fraction(deals, analysis.deals),
            each.finishes,
        )
        for each, deals in zip(scored, unanswered, strict=True)
    )


def _reason(game: Game, analysis: Analysis, scored: Scored) -> str:
    if analysis.solution:
        return "You know the solution already, so accuse."
    me = owner_of(game)
    opponents = game.setup.answering_order[me]
    tested, unshowable, wasted = [], [], []
    for card in scored.cards:
        if analysis.mark(ENVELOPE, card) is Mark.MIGHT:
            tested.append(f"{card} ({odds_text(analysis.probability(ENVELOPE, card))})")
        elif all(analysis.mark(name, card) is Mark.CANT for name in opponents):
            own = analysis.mark(me, card) is Mark.MUST
            unshowable.append(f"your own {card}" if own else card)
        else:
            wasted.append(card)
    parts = [f"Tests {join(tested)} for the envelope."] if tested else []
    if unshowable:
        effect = ", so any answer is about the rest" if tested or wasted else ""
        parts.append(f"Nobody can show {join(unshowable, 'or')}{effect}.")
    if wasted:
        parts.append(f"You may just be shown {join(wasted, 'or')}, which is ruled out already.")
    if scored.finishes >= 0.05:
        estimate = min(round(scored.finishes * 20) * 5, 95)
        parts.append(f"Roughly {estimate}% to solve the case now (sampled).")
    return " ".join(parts)
