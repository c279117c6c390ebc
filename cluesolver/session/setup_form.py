"""A set-up as a player fills it in, and changing it while every turn keeps its meaning."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError, UnknownNameError
from cluesolver.game import Game
from cluesolver.model.deck import Deck
from cluesolver.model.events import Event, Hand, is_face_up
from cluesolver.model.names import check_distinct
from cluesolver.notes.clean import event_text
from cluesolver.notes.encoding import Lines
from cluesolver.notes.write import header_line_numbers, text_lines
from cluesolver.session.lines import keeping_comment
from cluesolver.session.marks import marks_in
from cluesolver.session.snapshot import Snapshot, events_by_line, snapshot_of

_HEADINGS = ("players", "me", "token", "table", "answers", "order", "questions")
_PARTS = {
    "The seating": ("seats", "me"),
    "Your hand": ("hand",),
    "What is set aside": ("aside", "face_up"),
    "Your token": ("token",),
    "A house rule": ("answers", "order", "questions"),
}


class Seat(NamedTuple):
    name: str
    size: int | None
    was: str | None
    """The name that the notes have for this player, or None for one who was left out."""


class SetupForm(NamedTuple):
    """All of a set-up that can be mended. Change `form_of(game)` with `_replace`."""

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
    """Those of the cards set aside that lie open."""

    @property
    def new_names(self) -> dict[str, str]:
        """What each player of the notes will be called, or nothing if no name changes."""
        names = {seat.was: seat.name for seat in self.seats if seat.was is not None}
        return names if any(old != new for old, new in names.items()) else {}

    def following(self, names: Mapping[str, str], shown: SetupForm | None = None) -> SetupForm:
        """The same wishes, for notes in which the players have got these names meanwhile.

        A name that was typed stays as it is: any that is not in the notes, or was not `shown`.
        """
        untouched = {seat.was for seat in (shown or self).seats if seat.name == seat.was}
        seats, me = [], self.me
        for name, size, was in self.seats:
            follows = name == was and was in untouched
            seats.append(
                Seat(names.get(name, name) if follows else name, size, was and names.get(was, was))
            )
            if name == self.me:
                me = seats[-1].name
        return self._replace(seats=tuple(seats), me=me)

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


def form_of(game: Game) -> SetupForm:
    seats = tuple(Seat(name, size, name) for name, size in game.hand_sizes.items())
    hands = _my_hands(game)
    hand = hands[max(hands)].cards if hands else ()
    lying_open = {card for event in game.events if is_face_up(event) for card in event.cards}
    face_up = tuple(card for card in game.deck.cards if card in lying_open)
    rules = game.answers, game.order, game.questions
    return SetupForm(seats, game.me, hand, game.table, *rules, game.token, face_up)


def merged(now: SetupForm, wanted: SetupForm, seen: Sequence[SetupForm]) -> SetupForm:
    """`now`, with the parts in which `wanted` differs from the last of `seen`."""
    for part, fields in _PARTS.items():
        if _values(wanted, fields) == _values(seen[-1], fields):
            continue
        if _values(now, fields) not in [_values(form, fields) for form in (wanted, *seen)]:
            raise StaleError(f"{part} was changed somewhere else meanwhile.")
        now = now._replace(**{field: getattr(wanted, field) for field in fields})
    return now


def _values(form: SetupForm, fields: Sequence[str]) -> list[object]:
    """Cards may be listed in any order."""
    unordered = form._asdict() | {"hand": set(form.hand), "face_up": set(form.face_up)}
    return [unordered[field] for field in fields]


def with_coach_line(seen: Snapshot, on: bool) -> Lines:
    game, lines = seen.readable_game(), list(seen.lines)
    if on != game.setup.coach:
        _put(lines, header_line_numbers(game).get("coach"), "coach: on" if on else "")
    return tuple(lines)


def with_setup(seen: Snapshot, form: SetupForm) -> Lines:
    """The notes under this set-up. No line changes its number."""
    game = seen.readable_game()
    fresh = form.new_game(game.deck)
    moved = _renamed_and_reseated(game, form.seats)
    clean_before, clean = text_lines(game), text_lines(moved)
    lines = list(seen.lines)
    for index, (old, new) in enumerate(zip(clean_before, clean, strict=False)):
        if old != new:
            lines[index] = new
    lines += clean[len(clean_before) :]

    _write_header(lines, game, fresh)
    own_hands, old_form = list(_my_hands(game)), form_of(game)
    lying_open = [number for number, event in seen.events_by_line.items() if is_face_up(event)]
    if (form.me, form.hand) != (moved.me, old_form.hand):
        _replace(lines, own_hands, fresh, _my_hands(fresh).values())
    if set(form.face_up) != set(old_form.face_up):
        _replace(lines, lying_open, fresh, filter(is_face_up, fresh.events))
        if fresh.table == game.table and "table" not in header_line_numbers(game):
            _put(lines, None, f"table: {fresh.table}")  # the face-up cards no longer imply it
    # A line that says `I`, or that a new name makes ambiguous, is spelled out.
    now = snapshot_of(tuple(lines)).events_by_line
    for number, event in events_by_line(moved).items():
        if number not in own_hands + lying_open and now.get(number) != event:
            lines[number - 1] = clean[number - 1]
    for number in _marks_without_a_column(seen, form, fresh):
        lines[number - 1] = ""
    for error in snapshot_of(tuple(lines)).errors:
        if isinstance(error, UnknownNameError) and error.word in game.players:
            raise InputError(
                f"{error.word} is named in a turn, and so cannot be removed.",
                remedy="Change those turns first, or knock the player out.",
                line=error.line,
            )
    return tuple(lines)


def _marks_without_a_column(seen: Snapshot, form: SetupForm, fresh: Game) -> list[int]:
    """The lines of the marks for a player who is removed, or for cards no longer set aside."""
    columns = {seat.was for seat in form.seats} | (set(fresh.holders) - set(fresh.players))
    return [number for number, mark in marks_in(seen).items() if mark.holder not in columns]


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
    lines = text_lines(form_of(game)._replace(hand=()).new_game(game.deck))
    return {line.partition(":")[0]: line for line in lines}


def _replace(lines: list[str], numbers: Sequence[int], game: Game, new: Iterable[Event]) -> None:
    """Put the game's `new` event, if it has one, in place of all these lines."""
    text = next((event_text(game.setup, event) for event in new), "")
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


def _my_hands(game: Game) -> dict[int, Hand]:
    return {
        number: event
        for number, event in events_by_line(game).items()
        if isinstance(event, Hand) and event.holder == game.me
    }
