"""What to ask, and where."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cluesolver.analysis import Analysis, Candidate, Mark, tally_of
from cluesolver.engine.avoiding import deals_avoiding
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.limits import Budget
from cluesolver.model.board import Board, chance_to_reach, checked_dice, checked_roll
from cluesolver.model.names import ENVELOPE, one_or_many
from cluesolver.strategy.scoring import Scored, score_questions
from cluesolver.strategy.showing import owner_of
from cluesolver.wording import Json, as_float, counted, join, odds_text

_FEWEST_LISTED = 5
_MOST_LISTED = 12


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

    def to_dict(self) -> Json:
        """The JSON of `cluesolver advise`."""
        fields = {
            "accuse": self.accuse and list(self.accuse),
            "best_guess": self.best_guess.to_dict(),
            "suggestions": [question.to_dict() for question in self.suggestions],
            "sampled": ["order", "finishes"],
        }
        if self.reachable is None:
            return fields
        return fields | {"reachable": dict(self.reachable), "head_for": self.head_for}


class _Route(NamedTuple):
    chance: Fraction
    text: str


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
    owner_of(game)
    allowed, budget = _checked_rooms(game, rooms), Budget(timeout)
    routes = dict.fromkeys(allowed, _Route(Fraction(1), ""))
    reachable, walks = None, {}
    if place is not None:
        board, dice = _board(game), checked_dice(dice)
        here, tokens = board.place(place), [blocked] if isinstance(blocked, str) else list(blocked)
        walks = board.steps(here, tokens)
        reachable = board.reachable(
            here, roll if roll is None else checked_roll(roll, dice), tokens
        )
        if pulled and here in board.rooms:
            reachable = {here: 0, **reachable}
        routes = {
            room: _route(reachable[room], room == here, roll, dice)
            for room in allowed
            if room in reachable and chance_to_reach(reachable[room], dice)
        }
    elif roll is not None or pulled or list(blocked):
        raise InputError("Say where you stand as well, with `--from PLACE`.")

    analysis = game.solve(budget.left)
    best_guess = analysis.candidates(1, timeout=budget.left)[0]
    scored = score_questions(game, analysis, list(routes) or allowed, seed)
    if not routes:
        distant = [each for each in scored if each.cards[-1] in walks]
        best = max(distant, key=lambda each: each.score / walks[each.cards[-1]], default=None)
        return Advice(
            analysis.solution, best_guess, (), reachable, best.cards[-1] if best else None
        )
    scored.sort(key=lambda each: -each.score * routes[each.cards[-1]].chance)
    questions = _questions(game, analysis, _varied(scored), routes, budget)
    return Advice(analysis.solution, best_guess, questions, reachable)


def _checked_rooms(game: Game, rooms: Iterable[str] | None) -> list[str]:
    category, every_room = list(game.deck.categories.items())[-1]
    if rooms is None:
        return list(every_room)
    listed = one_or_many(rooms, "the rooms")
    named = [game.deck.card(room) for room in listed]  # type: ignore[arg-type]
    for room in named:
        if room not in every_room:
            raise InputError(f"{room} is not one of the {category}.")
    if not named:
        raise InputError(f"Name at least one of the {category}, or leave them out to allow all.")
    return [room for room in every_room if room in named]


def _board(game: Game) -> Board:
    if board := Board.for_deck(game.deck):
        return board
    raise InputError("No board is known for this deck. Name the rooms in reach instead (`--room`).")


def _route(steps: int, staying: bool, roll: int | None, dice: int) -> _Route:
    if not steps:
        how = (
            "Stay, since you were pulled here."
            if staying
            else "Take the passage instead of rolling."
        )
        return _Route(Fraction(1), how)
    if roll is not None:
        return _Route(Fraction(1), f"It is {counted(steps, 'step')} away.")
    chance = chance_to_reach(steps, dice)
    return _Route(chance, f"You need to roll {steps} or more ({odds_text(chance)}).")


def _varied(scored: list[Scored]) -> list[Scored]:
    """The best in each room, and the next best overall if that makes too short a list."""
    best_in_room = {each.cards[-1]: each for each in reversed(scored)}
    chosen = set(best_in_room.values())
    for each in scored:
        if len(chosen) >= _FEWEST_LISTED:
            break
        chosen.add(each)
    return [each for each in scored if each in chosen][:_MOST_LISTED]


def _questions(
    game: Game, analysis: Analysis, scored: list[Scored], routes: dict[str, _Route], budget: Budget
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
