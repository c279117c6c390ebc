"""The board as SVG shapes, for the page's map and for the picture of a match."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from cluesolver.model.board import Board
from cluesolver.model.deck import card_index, classic_rooms
from cluesolver.model.places import corridor_squares, layout
from cluesolver.wording import as_xml

WIDTH, HEIGHT = 24, 25
"""In squares, which are the unit of every length here."""

_PAPER, _INK, _LINE, _ROOM = "#ffffff", "#20231f", "#cfcabd", "#dcefe3"
_IN_REACH, _DOOR_IN_REACH = "#ffe58f", "#e0b84a"
_TOKEN_COLOURS = {
    "red": "#f27d72",
    "yellow": "#f0b429",
    "white": "#ffffff",
    "green": "#6cc784",
    "blue": "#7fb2ff",
    "purple": "#c79be6",
    "pink": "#f7a8cd",
}
_LABEL_WIDTH = 5.4
_LETTER_WIDTH = 0.58
"""Of an average letter, as a share of the font's size."""


class Shape(NamedTuple):
    """One SVG element. The page colours it by its own style sheet."""

    tag: str
    attributes: Mapping[str, str | float]
    text: str = ""


def board_shapes(board: Board, reach: Collection[str] = ()) -> Iterator[Shape]:
    """The corridors and the rooms' names. Each place in `reach` is lit, and bears its name."""
    for square, (column, row) in corridor_squares().items():
        kind = "door" if square in board.doors else "square"
        plain, lit = (_LINE, _DOOR_IN_REACH) if kind == "door" else (_PAPER, _IN_REACH)
        fill = lit if square in reach else plain
        yield _rect(column, row, 1, 1, fill, {"data-square": square, "class": kind})
        if square in reach:
            yield _text(column + 0.5, row + 0.65, square, 0.42)
    for room, (x, y) in _label_points(board).items():
        if room in reach:
            yield _rect(x - _LABEL_WIDTH / 2, y - 0.9, _LABEL_WIDTH, 1.25, _IN_REACH, {"rx": 0.3})
        yield _text(x, y, room, 0.8)


def match_svg(
    board: Board,
    places: Mapping[str, str],
    players: Mapping[str, str],
    turn: str | None,
    reach: Collection[str],
) -> str:
    """The board with every token, above a key to who plays which. `players` gives their tokens."""
    width, height = WIDTH + 2, HEIGHT + 2 + len(players)
    shapes = [
        _rect(-1, -1, width, height, _PAPER, {}),
        _rect(0, 0, WIDTH, HEIGHT, _ROOM, {}),
        *board_shapes(board, reach),
        *(_text(x + 0.5, -0.3, chr(ord("A") + x), 0.5) for x in range(WIDTH)),
        *(_text(-0.5, y + 0.7, str(y + 1), 0.5) for y in range(HEIGHT)),
    ]
    labels = _label_points(board)
    for room, other in board.passages.items():
        x, y = labels[room]
        shapes.append(_text(x, y - 1.1, f"passage to {other}", 0.45))
    for token in places:
        shapes += _token(board, token, *_token_point(board, places, token))
    for row, (player, token) in enumerate(players.items(), HEIGHT + 1):
        shapes += _token(board, token, 0.5, row)
        key = f"{player} ({token}): {places[token]}" + (", to play" if player == turn else "")
        shapes.append(_text(1.3, row + 0.25, key, 0.7, WIDTH - 1.3, "start"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{25 * width}" height="{25 * height}" '
        f'viewBox="-1 -1 {width} {height}" font-family="sans-serif" role="img" '
        'aria-label="The board and its tokens. Darker squares are doors. Yellow is in reach.">\n'
        f"{''.join(map(_element, shapes))}</svg>\n"
    )


def _label_points(board: Board) -> dict[str, tuple[float, float]]:
    own_name = classic_rooms(board.deck)
    return {own_name[room]: (x, y) for room, (x, y) in layout()["labels"].items()}


def _token_point(board: Board, places: Mapping[str, str], token: str) -> tuple[float, float]:
    """The middle of its square, or its place in a row below the name of its room."""
    place = places[token]
    if place not in board.rooms:
        column, row = corridor_squares()[place]
        return column + 0.5, row + 0.5
    together = [each for each in places if places[each] == place]
    x, y = _label_points(board)[place]
    return x + 0.9 * (together.index(token) - (len(together) - 1) / 2), y + 0.9


def _token(board: Board, token: str, x: float, y: float) -> list[Shape]:
    """A suspect has the colour that it answers to, and two letters for whoever cannot see that."""
    fills = {card_index(board.deck).find(name): fill for name, fill in _TOKEN_COLOURS.items()}
    paint = {"fill": fills.get(token, _LINE), "stroke": _INK}
    circle = Shape("circle", {"cx": x, "cy": y, "r": 0.43, "stroke-width": 0.06, **paint})
    return [circle, _text(x, y + 0.16, token[:2], 0.45)]


def _rect(
    x: float, y: float, width: float, height: float, fill: str, more: Mapping[str, str | float]
) -> Shape:
    box = {"x": x, "y": y, "width": width, "height": height}
    return Shape("rect", {**box, "fill": fill, "stroke": _LINE, "stroke-width": 0.06, **more})


def _text(
    x: float, y: float, text: str, size: float, width: float = _LABEL_WIDTH, anchor: str = "middle"
) -> Shape:
    """A long text is made smaller, to fit `width`."""
    size = min(size, width / (_LETTER_WIDTH * len(text)))
    style: dict[str, str | float] = {"font-size": size, "text-anchor": anchor, "fill": _INK}
    return Shape("text", {"x": x, "y": y, **style}, text)


def _element(shape: Shape) -> str:
    attributes = "".join(
        f' {name}="{as_xml(value) if isinstance(value, str) else round(value, 2)}"'
        for name, value in shape.attributes.items()
    )
    return f"<{shape.tag}{attributes}>{as_xml(shape.text)}</{shape.tag}>\n"
