"""Games and events as clean text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game, entries_of, source_of
from cluesolver.model.deck import usual_answers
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
from cluesolver.model.names import ENVELOPE, SOMEONE, TABLE, UNHEARD, fold
from cluesolver.model.questions import one_per_category, suggested_cards
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.grammar import readings
from cluesolver.notes.scanner import Scanner
from cluesolver.notes.tokens import tokenize
from cluesolver.notes.words import KEYWORDS
from cluesolver.source import Entry
from cluesolver.wording import excerpt

_PLAIN_NAME = re.compile(r"\w+(?:(?:[ '\u2019-]|' |\. ?)\w+)*")

_Quote = Callable[[str], str]


def dumps(game: Game) -> str:
    """The game as notes. Comments and line numbers of notes that it was read from are kept."""
    return "".join(f"{line}\n" for line in text_lines(game))


def text_lines(game: Game) -> list[str]:
    setup, entries, source = game.setup, entries_of(game), source_of(game)
    frame = _frame(game)
    for entry, number in zip(entries, line_numbers(game), strict=True):
        frame += [("", "")] * (number - len(frame))
        frame[number - 1] = (entry_text(setup, entry), frame[number - 1][1])
    if source and "table" not in source.header_lines:
        face_up = {card for entry in entries for card in _face_up_cards(entry)}
        if len(face_up) != game.table:
            frame.append((f"table: {game.table}", ""))
    return [text + comment if text else comment.lstrip() for text, comment in frame]


def line_numbers(game: Game) -> list[int]:
    """Each event's line in `dumps(game)`, which is the line it was read from if there is one."""
    entries = entries_of(game)
    numbers = [entry.line for entry in entries if entry.line]
    last = max([len(_frame(game)), *numbers])
    if source_of(game) is None:
        last += 1  # a blank line after the header
    return [*numbers, *range(last + 1, last + 1 + len(entries) - len(numbers))]


def header_line_numbers(game: Game) -> Mapping[str, int]:
    """The line of `players:`, `answers:` and so on in `dumps(game)`."""
    if source := source_of(game):
        return source.header_lines
    return {text.partition(":")[0]: n for n, (text, _) in enumerate(_frame(game), start=1)}


def entry_text(setup: Setup, entry: Entry) -> str:
    text = event_text(setup, entry.written or entry.event)
    return "face up:" + text.partition(" has")[2] if _face_up_cards(entry) else text


def describe(event: Event) -> str:
    """The event as a clean line of notes.

    >>> describe(Suggestion("Bob", ["Plum", "Rope", "Hall"], {"Cat": None}))
    'Bob suggests Plum, Rope, Hall: Cat shows'
    """
    if not isinstance(event, Event):
        raise WrongTypeError(f"`describe` takes one of `game.events`, not {excerpt(repr(event))}.")
    return _clean_line(event, _player_text, quoted_if_needed)


def event_text(setup: Setup, event: Event) -> str:
    """The clean line for an event, with every name quoted if it would otherwise be misread."""

    def card_text(name: str) -> str:
        return _player_text(name) if name in setup.players else quoted_if_needed(name)

    text = _in_table_order(setup, event, _player_text, card_text)
    with suppress(InputError):
        found = readings(Scanner(tokenize(text), setup.deck), setup)
        if [reading.event for reading in found] == [validated(setup, event)]:
            return text
    return fully_quoted_text(setup, event)


def fully_quoted_text(setup: Setup, event: Event) -> str:
    """The form that always means this event, whatever the names are."""
    return _in_table_order(setup, event, _quoted, _quoted)


def players_text(sizes: Mapping[str, int | None]) -> str:
    seats = (_player_text(name) + ("" if n is None else f" {n}") for name, n in sizes.items())
    return f"players: {', '.join(seats)}"


def _player_text(name: str) -> str:
    """A number in a player's name would be taken for a hand size."""
    has_number = any(token.number is not None for token in tokenize(_plain_part(name)).tokens)
    return _quoted(name) if has_number else quoted_if_needed(name)


def quoted_if_needed(name: str) -> str:
    if _plain_part(name) and not KEYWORDS.intersection(map(fold, re.findall(r"\w+", name))):
        return name
    return _quoted(name)


def _plain_part(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else ""


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _face_up_cards(entry: Entry) -> tuple[str, ...]:
    event = entry.event
    return event.cards if entry.face_up and isinstance(event, Has) and event.holder == TABLE else ()


def _frame(game: Game) -> list[tuple[str, str]]:
    """The text and comment of each line up to the last that is not just an event or a blank."""
    source = source_of(game)
    if source is None:
        return [(text, "") for text in _header(game)]
    frame = list(source.lines)
    for text in _header(game) if source.outdated else ():
        heading = text.partition(":")[0]
        if heading in source.outdated and heading in source.header_lines:
            index = source.header_lines[heading] - 1
            frame[index] = (text, frame[index][1])
    while frame[-1] == ("", ""):
        frame.pop()
    return frame


def _header(game: Game) -> list[str]:
    deck = game.deck
    if deck.edition:
        lines = [f"edition: {deck.edition}"]
    else:
        lines = [
            f"{heading} {quoted_if_needed(label)}: {_listed(names, quoted_if_needed)}"
            for heading, lists in (("category", deck.categories), ("alias", deck.aliases))
            for label, names in lists.items()
        ]
    lines.append(players_text(game.hand_sizes))
    if game.table:
        lines.append(f"table: {game.table}")
    if game.answers != "first" or usual_answers(deck) != "first":
        lines.append(f"answers: {game.answers}")
    if game.me:
        lines.append(f"me: {_player_text(game.me)}")
    return lines


def _listed(cards: Iterable[str], quote: _Quote) -> str:
    return ", ".join(card if card == UNHEARD else quote(card) for card in _names(cards))


def _names(names: Iterable[str]) -> Iterable[str]:
    """An event that no game has stored yet may give one name without a list around it."""
    return [names] if isinstance(names, str) else names


def _in_table_order(setup: Setup, event: Event, player: _Quote, card: _Quote) -> str:
    """The clean line, with a turn's cards and answers in the order that the set-up gives them."""
    order: tuple[str, ...] = ()
    if isinstance(event, Suggestion):
        event = replace(event, cards=suggested_cards(setup, event.cards))
        order = setup.answering_order[event.asker] if setup.fixed_order else ()
    elif isinstance(event, Accusation):
        event = replace(event, cards=one_per_category(setup, event.cards))
    return _clean_line(event, player, card, order)


def _clean_line(event: Event, player: _Quote, card: _Quote, order: tuple[str, ...] = ()) -> str:
    if isinstance(event, Suggestion):
        answers = _answers(event, player, card, order)
        return f"{player(event.asker)} suggests {_listed(event.cards, card)}: {answers}"
    if isinstance(event, Accusation):
        verdict = "right" if event.correct else "wrong"
        return f"{player(event.accuser)} accuses {_listed(event.cards, card)}: {verdict}"
    holder = event.holder if event.holder in (ENVELOPE, TABLE) else player(event.holder)
    if isinstance(event, Claim):
        return f"claim: {holder} {'has' if event.has else 'lacks'} {card(event.card)}"
    verbs = {Hand: "has only", Has: "has", Lacks: "lacks", HasAny: "has any of"}
    verb = f"has {bounds_text(event)} of" if isinstance(event, HasCount) else verbs[type(event)]
    return f"{holder} {verb} {_listed(event.cards, card) or 'nothing'}"


def bounds_text(count: HasCount) -> str:
    if count.least == count.most:
        return f"exactly {count.least}"
    bounds = (("at least", count.least), ("at most", count.most))
    return " and ".join(f"{words} {bound}" for words, bound in bounds if bound is not None)


def _answers(event: Suggestion, player: _Quote, card: _Quote, order: tuple[str, ...]) -> str:
    """The answers in `order`, or without one, the passes and skips before the shows."""

    def shows(seen: str | None) -> str:
        return f"shows {card(seen)}" if seen else "shows"

    said = dict.fromkeys(_names(event.passes), "passes")
    said |= dict.fromkeys(_names(event.skips), "skips")
    said |= {name: shows(seen) for name, seen in event.shows}
    by_someone = said.pop(SOMEONE, None)
    parts = [f"{player(name)} {said[name]}" for name in order or said if name in said]
    if by_someone or event.someone or event.someone_card:
        parts.append(f"{SOMEONE} {by_someone or shows(event.someone_card)}")
    elif event.rest_unknown:
        parts.append("rest unknown")
    elif not event.shows:
        parts.append("nobody shows")
    return ", ".join(parts)
