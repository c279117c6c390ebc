"""What changed between two states of the notes, as values and as short sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cluesolver.analysis import Analysis, Deduction, Mark, Odds, OpenShow
from cluesolver.game import Game
from cluesolver.game.codec.results import fields_to_dict
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.reasons.chances import change_text, real_change
from cluesolver.reasons.phrases import Phrases
from cluesolver.wording import Chance, Json, join

_MOST_CROSSES = 2
_MOST_MOVES = 3
_MOST_NAMED = 4
_LEAST_MOVE = 0.02


class Marked(NamedTuple):
    """A tick or a cross."""

    holder: str
    card: str
    mark: Mark

    def to_dict(self) -> Json:
        """The mark as plain JSON values."""
        return fields_to_dict(self)


class OddsMove(NamedTuple):
    """A change in the chance of a cell that was open and still is."""

    holder: str
    card: str
    before: Chance
    after: Chance
    """Each is a `Fraction` if exact, and else a float with an `error`."""


@dataclass(frozen=True)
class News:
    """What a change to the notes did to the notepad."""

    sentences: tuple[str, ...]
    """Most important first, and never empty, so a small screen can show just the first few."""
    marks: tuple[Marked, ...] = ()
    """Every new tick and cross."""
    withdrawn: tuple[Marked, ...] = ()
    """Every tick and cross that no longer holds, as it was."""
    moves: tuple[OddsMove, ...] = ()
    """The largest moves in the odds, one to a card. Sampling noise is left out."""
    open_shows: tuple[OpenShow, ...] = ()
    """Unexplained shows that are new, or are now down to fewer cards."""


def news(game: Game, before: Deduction, after: Deduction) -> News:
    """Compare two results, each exact, estimated or marks only. `game` is the one after.

    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> before = game.deduce()
    >>> _ = game.suggest("Ann", ["Plum", "Rope", "Hall"], shows="Cat")
    >>> news(game, before, game.deduce()).sentences
    ('Cat has Plum, Rope or Hall.', "Bob can't have Plum, Rope or Hall.")
    """
    if _cells_of(before) != _cells_of(after):
        return News(("The set-up changed.",))
    marks, withdrawn = new_marks(before, after), new_marks(after, before)
    moves = _largest_moves(before, after)
    shows = _new_shows(before, after)
    writer = _Writer(game.setup, before, after)
    now_ticked = {(holder, card) for holder, card, mark in marks if mark is Mark.MUST}
    reopened = [each for each in withdrawn if each[:2] not in now_ticked]
    shown = {(holder, card) for holder, cards in shows for card in cards}
    in_hands = [move for move in moves if move.holder != ENVELOPE and move[:2] not in shown]
    sentences = (
        *writer.lost_ticks(withdrawn),
        *writer.ticks(marks),
        *writer.envelope(marks, reopened),
        *(writer.move(move) for move in moves if move.holder == ENVELOPE),
        *map(writer.show, shows),
        *writer.crosses(marks, "can't have {}"),
        *writer.crosses(reopened, "might have {} again"),
        *map(writer.move, in_hands),
    )
    return News(sentences or (writer.nothing(),), marks, withdrawn, moves, shows)


def new_marks(before: Deduction, after: Deduction) -> tuple[Marked, ...]:
    """The ticks and then the crosses that `after` has and `before` has not."""
    found: list[Marked] = []
    for mark, cards_of in ((Mark.MUST, Deduction.must), (Mark.CANT, Deduction.cant)):
        for holder in after.holders:
            known = set(cards_of(before, holder))
            found += [Marked(holder, c, mark) for c in cards_of(after, holder) if c not in known]
    return tuple(found)


def _cells_of(result: Deduction) -> tuple[set[str], set[str]]:
    cards = {*result.must(ENVELOPE), *result.might(ENVELOPE), *result.cant(ENVELOPE)}
    return set(result.holders), cards


def _largest_moves(before: Deduction, after: Deduction) -> tuple[OddsMove, ...]:
    """The envelope's largest move always has a place, since that is what the game is about."""
    if not (isinstance(before, Odds) and isinstance(after, Odds)):
        return ()
    moves = []
    for holder in after.holders:
        was_open = set(before.might(holder))
        for card in filter(was_open.__contains__, after.might(holder)):
            old, new = before.probability(holder, card), after.probability(holder, card)
            if real_change(old, new) >= _LEAST_MOVE:
                moves.append(OddsMove(holder, card, old, new))
    moves.sort(key=_size, reverse=True)
    in_envelope = [move for move in moves if move.holder == ENVELOPE]
    by_card: dict[str, OddsMove] = {}
    for move in [*in_envelope[:1], *moves]:
        by_card.setdefault(move.card, move)
    return tuple(sorted(list(by_card.values())[:_MOST_MOVES], key=_size, reverse=True))


def _size(move: OddsMove) -> float:
    return real_change(move.before, move.after)


def _new_shows(before: Deduction, after: Deduction) -> tuple[OpenShow, ...]:
    """Those that say more than any earlier one, the latest first."""
    earlier = before.open_shows

    def is_new(show: OpenShow) -> bool:
        if not set(show.cards).isdisjoint(before.must(show.holder)):
            return False
        return not any(h == show.holder and set(cards) <= set(show.cards) for h, cards in earlier)

    return tuple(filter(is_new, reversed(after.open_shows)))


class _Writer:
    def __init__(self, setup: Setup, before: Deduction, after: Deduction) -> None:
        self.setup = setup
        self.phrases = Phrases(setup)
        self.before = before
        self.after = after

    def ticks(self, marks: Sequence[Marked]) -> Iterator[str]:
        for holder, cards in self._by_holder(marks, Mark.MUST).items():
            yield f"{self.phrases.mark(holder, cards, True, first=True)}."

    def lost_ticks(self, withdrawn: Sequence[Marked]) -> Iterator[str]:
        for holder, cards in self._by_holder(withdrawn, Mark.MUST).items():
            yield f"No longer known: {self.phrases.mark(holder, cards, True)}."

    def envelope(self, marks: Sequence[Marked], withdrawn: Sequence[Marked]) -> Iterator[str]:
        """Cards that left or rejoined the running, unless a tick says as much."""
        holder = self.setup.envelope
        if cleared := self._unexplained(marks, self.after).get(holder):
            yield f"{self.phrases.mark(holder, cleared, False)}."
        if reopened := self._unexplained(withdrawn, self.before).get(holder):
            yield f"{self.phrases.cards(reopened)} might be in the envelope again."

    def crosses(self, marks: Sequence[Marked], wording: str) -> Iterator[str]:
        """Holders with the same cards share a sentence, and the most holders come first."""
        holders_of: dict[int, list[int]] = {}
        for holder, cards in self._unexplained(marks, self.after).items():
            if holder != self.setup.envelope:
                holders_of.setdefault(cards, []).append(holder)
        groups = sorted(holders_of.items(), key=lambda group: len(group[1]), reverse=True)
        for cards, holders in groups[:_MOST_CROSSES]:
            names = join([self.phrases.who(each, first=each == holders[0]) for each in holders])
            many = cards.bit_count() > _MOST_NAMED
            listed = f"{cards.bit_count()} more cards" if many else self.phrases.cards(cards, "or")
            yield f"{names} {wording.format(listed)}."

    def move(self, move: OddsMove) -> str:
        holder = self.setup.holder_number[move.holder]
        place = "in the envelope" if move.holder == ENVELOPE else f"with {self.phrases.who(holder)}"
        way = "up" if move.after > move.before else "down"
        return f"{move.card} {place}: {way} {change_text(move.before, move.after)}."

    def show(self, show: OpenShow) -> str:
        has = self.phrases.does(self.setup.holder_number[show.holder], "has", first=True)
        return f"{has} {join(show.cards, 'or')}."

    def nothing(self) -> str:
        before, after = self.before, self.after
        if isinstance(before, Analysis) and isinstance(after, Analysis):
            return "Nothing new." if before.deals == after.deals else "The odds barely moved."
        return "Nothing new in the marks."

    def _by_holder(self, marks: Iterable[Marked], wanted: Mark) -> dict[int, int]:
        """A mask of cards for each holder, the envelope first."""
        masks: dict[int, int] = {}
        for name, card, mark in sorted(marks, key=lambda each: each.holder != ENVELOPE):
            if mark is wanted:
                holder = self.setup.holder_number[name]
                masks[holder] = masks.get(holder, 0) | self.setup.card_bit[card]
        return masks

    def _unexplained(self, marks: Sequence[Marked], result: Deduction) -> dict[int, int]:
        """The crosses that are not just the other side of a tick among the same marks."""
        category_of = self.setup.deck.category_of
        ticked = {card for _, card, mark in marks if mark is Mark.MUST}
        solved = {category_of(card) for card in result.must(ENVELOPE)}
        rest = [
            each
            for each in marks
            if each.card not in ticked
            and not (each.holder == ENVELOPE and category_of(each.card) in solved)
        ]
        return self._by_holder(rest, Mark.CANT)
