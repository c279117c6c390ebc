"""The board as squares to draw."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.model.board import Board
from cluesolver.model.deck import classic_rooms, edition_deck, rooms_of
from cluesolver.page.visit import Visit
from cluesolver.wording import Json


def board_map(visit: Visit) -> Json:
    """`rooms` has this deck's names in the order of the classic rooms."""
    deck = visit.game().deck
    board = Board.for_deck(deck)
    if board is None:
        raise InputError("This deck has no board.")
    doors = {square for room in board.rooms for square in board.graph[room]}
    squares = [
        {"name": name, "x": ord(name[0]) - ord("A"), "y": int(name[1:]) - 1, "door": name in doors}
        for name in board.graph
        if name not in board.rooms
    ]
    own_name = classic_rooms(deck)
    return {
        "squares": squares,
        "rooms": [own_name[room] for room in rooms_of(edition_deck("classic"))],
    }
