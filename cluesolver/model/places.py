"""The names of the places where a token can stand, without the cost of building the board."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from cluesolver.errors import InputError
from cluesolver.model.deck import CLASSIC, Deck, card_index, edition_deck, rooms_of, suspects_of
from cluesolver.model.names import fold
from cluesolver.wording import excerpt


@cache
def layout() -> dict[str, Any]:
    """The classic board's corridor, doors, passages and starts."""
    text = Path(__file__).with_name("board.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


@cache
def corridor_squares() -> dict[str, tuple[int, int]]:
    """The column and row of each square, such as `H9`, column by column."""
    rows = layout()["corridor"]
    return {
        f"{chr(ord('A') + x)}{y + 1}": (x, y)
        for x in range(len(rows[0]))
        for y in range(len(rows))
        if rows[y][x] == "."
    }


def start_squares(deck: Deck) -> dict[str, str]:
    """Where each suspect starts. One whom the board does not know, such as Orchid, fills a gap."""
    if deck.board is None:
        return {}
    classic = card_index(edition_deck(CLASSIC))
    free = dict(layout()["starts"])
    known = {
        name: free.pop(classic.find(name, informal=False) or "", None) for name in suspects_of(deck)
    }
    spare = iter(free.values())
    return {name: square for name, own in known.items() if (square := own or next(spare, None))}


def checked_place(deck: Deck, name: object) -> str:
    """A room, or a square if the deck has a board, in its own spelling."""
    card = card_index(deck).find(name)
    if card in rooms_of(deck):
        return card
    text = excerpt(name)
    square = fold(text).upper()
    if square[:1].isalpha() and square[1:].isdigit() and not card:
        if deck.board is None:
            raise InputError(f"This deck has no board, so no square {square}. Give a room.")
        if square not in corridor_squares():
            raise InputError(f"{square} is not a corridor square. The board runs from A1 to X25.")
        return square
    hint = "" if card else card_index(deck).hint(name)
    choices = "a room, or a square such as H9" if deck.board else "a room"
    raise InputError(f"No place {text}.{hint} Give {choices}.")


def checked_token(deck: Deck, name: object) -> str:
    """A suspect, in the deck's own spelling."""
    card = deck.card(name)  # type: ignore[arg-type]
    if card not in suspects_of(deck):
        raise InputError(f"A token is one of the suspects, and {card} is not.")
    return card
