"""Reading a turn with no suggestion."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.model.events import Move
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.cards import cards_at
from cluesolver.notes.syntax.scanner import Scanner


def moves(scanner: Scanner, player: str, position: int) -> Iterator[Move]:
    """The turns with no suggestion that the line can mean, from its verb on."""
    position = scanner.skip(position, words.PAUSES)
    if scanner.closes_with(position, words.MOVES, *words.NO_SUGGESTION):
        yield Move(player)
    for start in scanner.phrase(position, *words.MOVES_TO):
        for place, end in _places(scanner, start):
            rest = scanner.skip(end, words.PAUSES)
            if scanner.at_end(end) or scanner.closes_with(rest, *words.NO_SUGGESTION):
                yield Move(player, place)
            else:
                scanner.complain(end, lambda: "A move names one place. A suggestion is a new line.")


def _places(scanner: Scanner, position: int) -> list[tuple[str | None, int]]:
    """A card, the corridor, or else the last word, which is checked later as a square."""
    if found := cards_at(scanner, position):
        return list(found)
    if ends := scanner.phrase(position, words.CORRIDOR):
        return [(None, end) for end in ends]
    position = scanner.skip(position, {*words.ARTICLES, "square"})
    return [(scanner.tokens[position].text, scanner.end)] if position == scanner.end - 1 else []
