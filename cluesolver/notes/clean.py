"""One event as a clean line, with its names quoted where they need it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import compress

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game.doubts import unlisted
from cluesolver.game.log import Entry
from cluesolver.model.events import (
    EVERYONE,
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
    is_face_up,
)
from cluesolver.model.named_cards import one_per_category, suggested_cards
from cluesolver.model.names import ENVELOPE, NOBODY, SOMEONE, TABLE, UNHEARD, fold
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.syntax.grammar import readings
from cluesolver.notes.syntax.scanner import IN_NOTES, Scanner
from cluesolver.notes.syntax.words import KEYWORDS
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.wording import excerpt_of_repr

_PLAIN_NAME = re.compile(r"\w+(?:(?:[ '\u2019-]|' |\. ?)\w+)*")
_VERBS = {Hand: "has only", Has: "has", Lacks: "lacks", HasAny: "has any of"}

_Quote = Callable[[str], str]


def describe(event: Event) -> str:
    """The event as a clean line of notes.

    >>> describe(Suggestion("Bob", ["Plum", "Rope", "Hall"], {"Cat": None}))
    'Bob suggests Plum, Rope, Hall: Cat shows'
    """
    if not isinstance(event, Event):
        raise WrongTypeError(
            f"`describe` takes one of `game.events`, not {excerpt_of_repr(event)}."
        )
    return _clean_line(event, player_text, quoted_if_needed)


def event_text(setup: Setup, event: Event) -> str:
    """The clean line for an event, with every name quoted if it would otherwise be misread."""
    text = _plain_text(setup, event)
    with suppress(InputError):
        line = tokenize(text)
        by_mode = (readings(Scanner(line, setup.deck, mode), setup) for mode in IN_NOTES)
        found: list[Entry] = next(filter(None, by_mode), [])
        if [reading.event for reading in narrowed(setup, line, found)] == [validated(setup, event)]:
            return text
    return _fully_quoted_text(setup, event)


def narrowed(setup: Setup, line: Line, found: list[Entry]) -> list[Entry]:
    """Of several readings, the one whose clean line this is, if there is one.

    So a clean line means what it says, even if a player is called Green or a card `only`.
    """
    if len(found) > 1:
        typed = _spelling(line)
        for text_of in (_fully_quoted_text, _plain_text):
            texts = [text_of(setup, each.as_written) for each in found]
            clean = list(compress(found, (_spelling(tokenize(text)) == typed for text in texts)))
            if clean:
                return clean
    return found


def _spelling(line: Line) -> list[tuple[str, str | None]]:
    return [(token.key, token.word) for token in line.tokens]


def _plain_text(setup: Setup, event: Event) -> str:
    def card_text(name: str) -> str:
        return player_text(name) if name in setup.players else quoted_if_needed(name)

    return _in_table_order(setup, event, player_text, card_text)


def _fully_quoted_text(setup: Setup, event: Event) -> str:
    """The form that always means this event, whatever the names are."""
    return _in_table_order(setup, event, _quoted, _quoted)


def player_text(name: str) -> str:
    """A number in a player's name would be taken for a hand size."""
    has_number = any(token.number is not None for token in tokenize(_plain_part(name)).tokens)
    return _quoted(name) if has_number else quoted_if_needed(name)


def quoted_if_needed(name: str) -> str:
    """The name, in quotes if it has punctuation or a keyword in it."""
    if _plain_part(name) and not KEYWORDS.intersection(map(fold, re.findall(r"\w+", name))):
        return name
    return _quoted(name)


def _plain_part(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else ""


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def listed(cards: Iterable[str], quote: _Quote) -> str:
    """Names with commas between them."""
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
        all_passed = not (event.shows or event.someone or event.rest_unknown)
        if all_passed and event.passes and not setup.fixed_order:
            # Beside only some of the passes, `nobody shows` would leave the others in doubt.
            event = replace(event, passes=(*event.passes, *unlisted(setup, event)))
    elif isinstance(event, Move):
        event = validated(setup, event)
    elif isinstance(event, Accusation):
        event = replace(event, cards=one_per_category(setup, event.cards))
    return _clean_line(event, player, card, order)


def _clean_line(event: Event, player: _Quote, card: _Quote, order: tuple[str, ...] = ()) -> str:
    if isinstance(event, Suggestion):
        answers = _answers(event, player, card, order)
        return f"{player(event.asker)} suggests {listed(event.cards, card)}: {answers}"
    if isinstance(event, Accusation):
        verdict = "right" if event.correct else "wrong"
        return f"{player(event.accuser)} accuses {listed(event.cards, card)}: {verdict}"
    if isinstance(event, Move):
        return f"{player(event.player)} moves" + (f" to {card(event.to)}" if event.to else "")
    if isinstance(event, KnockOut):
        return f"{player(event.player)} is out"
    if isinstance(event, NobodyHas):
        return f"{NOBODY} has {listed(event.cards, card)}"
    holder = event.holder if event.holder in (ENVELOPE, TABLE) else player(event.holder)
    if isinstance(event, Claim) and event.others:
        return f"claim: {holder} has any of {listed([event.card, *_names(event.others)], card)}"
    if isinstance(event, Claim):
        return f"claim: {holder} {'has' if event.has else 'lacks'} {card(event.card)}"
    cards = listed(event.cards, card) or "nothing"
    if is_face_up(event):
        return f"face up: {cards}"
    if isinstance(event, Has | Hand) and event.shown_to:
        only = " only" if isinstance(event, Hand) else ""
        viewer = "" if event.shown_to is EVERYONE else f" to {player(event.shown_to)}"
        return f"{holder} reveals{only} {cards}{viewer}"
    if isinstance(event, HasCount):
        return f"{holder} has {bounds_text(event)} of {cards}"
    verb = next(verb for kind, verb in _VERBS.items() if isinstance(event, kind))
    return f"{holder} {verb} {cards}"


def bounds_text(count: HasCount) -> str:
    """`exactly 2`, or `at least 1 and at most 2`."""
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
