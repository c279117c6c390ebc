"""Changing the set-up of a game that is under way, while every turn keeps its meaning."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import StaleError
from cluesolver.game import Game
from cluesolver.model.deck import Deck
from cluesolver.model.events import Event, Hand
from cluesolver.model.names import check_distinct
from cluesolver.notes.encoding import Lines
from cluesolver.notes.write import event_text, header_line_numbers, line_numbers, text_lines
from cluesolver.session.changes import Change
from cluesolver.session.journal import Journal
from cluesolver.session.lines import keeping_comment
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.wording import join

_HEADINGS = ("players", "me", "token", "table", "answers", "order", "questions")


class Seat(NamedTuple):
    name: str
    size: int | None
    was: str | None
    """The name that the notes have for this player, or None for one who was left out."""


class Table(NamedTuple):
    """All of a set-up that can be mended. Change `table_of(game)` with `_replace`."""

    seats: tuple[Seat, ...]
    me: str | None
    hand: tuple[str, ...]
    """My cards, or none if they are not noted."""
    aside: int
    answers: str
    order: str
    questions: str
    token: str | None = None
    face_up: tuple[str, ...] = ()
    """Those of the cards set aside that lie open. They are only noted when a game starts."""

    @property
    def version(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]

    def new_game(self, deck: Deck) -> Game:
        """The game before its first turn."""
        check_distinct(seat.name for seat in self.seats)
        game = Game(
            {seat.name: seat.size for seat in self.seats},
            me=self.me,
            edition=deck,
            table=self.aside,
            answers=self.answers,
            order=self.order,
            questions=self.questions,
            token=self.token if self.me else None,
        )
        if game.me and self.hand:
            game.hand(game.me, self.hand)
        if self.face_up:
            game.face_up(self.face_up)
        return game


def table_of(game: Game) -> Table:
    seats = tuple(Seat(name, size, name) for name, size in game.hand_sizes.items())
    hands = _my_hands(game)
    hand = hands[max(hands)].cards if hands else ()
    return Table(
        seats, game.me, hand, game.table, game.answers, game.order, game.questions, game.token
    )


def mend_setup(journal: Journal, table: Table, version: str | None = None) -> Change:
    """Give the game this set-up, as one step to undo. No line changes its number.

    With the `version` of the table that was edited, it is refused if that has changed since.
    """

    def edit(seen: Snapshot) -> Lines:
        if version not in (None, table_of(seen.readable_game()).version):
            raise StaleError("The set-up was changed somewhere else meanwhile.")
        return _mended(seen, table)

    renamed = renamings(table)
    return journal.alter(
        edit, f"the renaming of {join(renamed)}" if renamed else "the change of set-up"
    )


def renamings(table: Table) -> list[str]:
    return [
        f"{seat.was} to {seat.name}" for seat in table.seats if seat.was not in (None, seat.name)
    ]


def _mended(seen: Snapshot, table: Table) -> Lines:
    game = seen.readable_game()
    fresh = table._replace(face_up=()).new_game(game.deck)
    moved = _renamed_and_reseated(game, table.seats)
    clean_before, clean = text_lines(game), text_lines(moved)
    lines = list(seen.lines)
    for index, (old, new) in enumerate(zip(clean_before, clean, strict=False)):
        if old != new:
            lines[index] = new
    lines += clean[len(clean_before) :]

    _write_header(lines, game, fresh)
    own_hands = _my_hands(game)
    if (table.me, table.hand) != (moved.me, table_of(game).hand):
        _write_hand(lines, list(own_hands), fresh)
    # A line that says `I`, or that a new name makes ambiguous, is spelled out.
    now = _events_by_line(snapshot_of(tuple(lines)).game)
    for number, event in _events_by_line(moved).items():
        if number not in own_hands and now.get(number) != event:
            lines[number - 1] = clean[number - 1]
    return tuple(lines)


def _renamed_and_reseated(game: Game, seats: Sequence[Seat]) -> Game:
    names = {seat.was: seat.name for seat in seats if seat.was is not None}
    if unknown := names.keys() - set(game.players):
        raise StaleError(f"{min(unknown)} is no longer in these notes. Open the set-up again.")
    leaving = [name for name in game.players if name not in names]
    renamed = game.renamed({old: new for old, new in names.items() if old != new})
    return renamed.reseated([*names.values(), *leaving])


def _write_header(lines: list[str], game: Game, fresh: Game) -> None:
    written, before, after = header_line_numbers(game), _header_of(game), _header_of(fresh)
    for heading in _HEADINGS:
        if before.get(heading) != after.get(heading):
            _put(lines, written.get(heading), after.get(heading, ""))


def _header_of(game: Game) -> Mapping[str, str]:
    lines = text_lines(table_of(game)._replace(hand=()).new_game(game.deck))
    return {line.partition(":")[0]: line for line in lines}


def _write_hand(lines: list[str], numbers: Sequence[int], fresh: Game) -> None:
    text = event_text(fresh.setup, fresh.events[0]) if fresh.events else ""
    _put(lines, numbers[0] if numbers else None, text)
    for number in numbers[1:]:
        _put(lines, number, "")


def _put(lines: list[str], number: int | None, text: str) -> None:
    """Replace line `number`. With None, use the first blank line, or else append."""
    if number is None and "" in lines and text:
        number = lines.index("") + 1
    if number is not None:
        lines[number - 1] = keeping_comment(lines[number - 1], text)
    elif text:
        lines.append(text)


def _events_by_line(game: Game | None) -> dict[int, Event]:
    return dict(zip(line_numbers(game), game.events, strict=True)) if game else {}


def _my_hands(game: Game) -> dict[int, Hand]:
    return {
        number: event
        for number, event in _events_by_line(game).items()
        if isinstance(event, Hand) and event.holder == game.me
    }
