"""The board as shapes to draw."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.model.board import Board
from cluesolver.page.visit import Visit
from cluesolver.play.picture import HEIGHT, WIDTH, board_shapes
from cluesolver.wording import Json


def board_map(visit: Visit) -> Json:
    board = Board.for_deck(visit.game().deck)
    if board is None:
        raise InputError("This deck has no board.")
    shapes = [shape._asdict() for shape in board_shapes(board)]
    return {"width": WIDTH, "height": HEIGHT, "shapes": shapes}
