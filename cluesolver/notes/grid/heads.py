"""The players, their hand sizes and the table, from the heads of a grid's columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck
from cluesolver.model.names import ENVELOPE, TABLE, fold
from cluesolver.notes.grid.cells import Cell, GridError, Row
from cluesolver.notes.grid.layout import Layout
from cluesolver.notes.grid.symbols import read_cell
from cluesolver.wording import excerpt

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_DETAILS = re.compile(r"(?:(?P<size>[0-9]{1,3})(?:cards?)?|(?P<me>me|you)|[,;/])+")
_ENDS_IN_A_NUMBER = re.compile(r"(.+?):? ([0-9]{1,3})")
_PERCENT = re.compile(r"~?([<>]?)([0-9]+)%")
_CLIPPED = ("…", "~")
_NOT_PLAYERS = {
    **dict.fromkeys(["envelope", "env", "solution", "casefile", "answer"], ENVELOPE),
    **dict.fromkeys(["table", "faceup"], TABLE),
}


class Head(NamedTuple):
    name: str
    size: int | None
    is_me: bool


def read_head(text: str, holders: Sequence[str] = (ENVELOPE, TABLE)) -> Head:
    """`Ann (5, me)` and the like. A name that was cut short is completed from `holders`."""
    details = [_DETAILS.fullmatch(fold(inside)) for inside in _BRACKETS.findall(text)]
    found = [each for each in details if each]
    name = " ".join((_BRACKETS.sub(" ", text) if all(details) else text).split())
    size = next((int(each["size"]) for each in found if each["size"]), None)
    is_me = fold(name or text.strip("()")) == "me" or any(each["me"] for each in found)
    if name.endswith(_CLIPPED):
        longer = [holder for holder in holders if fold(holder).startswith(fold(name[:-1]))]
        name = longer[0] if len(longer) == 1 else name
    return Head(_NOT_PLAYERS.get(fold(name).rstrip("?:"), name or "Me"), size, is_me)


def holder_in(game: Game, head: Cell) -> str:
    """The holder whose column it is."""
    name = read_head(head.text, game.holders).name
    numbered = _ENDS_IN_A_NUMBER.fullmatch(name)
    for spelling in (head.text, name, numbered[1] if numbered else name):
        if holder := game.setup.holder_index.find(spelling):
            return holder
    if holder := named_or_initialled(game, name):
        return holder
    raise head.error(game.setup.unknown_holder(name).message)


def named_or_initialled(game: Game, text: str) -> str | None:
    """The holder with this name, or the only player whose name starts so."""
    if fold(text) == "me" and game.me:
        return game.me
    starting = [name for name in game.players if fold(name).startswith(fold(text.rstrip(".")))]
    return game.setup.holder_index.find(text) or (starting[0] if len(starting) == 1 else None)


def has_one_column(layout: Layout, log: Game | None) -> bool:
    """Whether the marks stand in a single column that is no one holder's own."""
    heads = {square.head.text for square in layout.squares}
    if len(heads) > 1:
        return False
    name = read_head(heads.pop()).name if any(heads) else ""
    return name != ENVELOPE and not (log and log.setup.holder_index.find(name))


def game_in_title(deck: Deck, rows: Sequence[Row]) -> Game:
    """The game that a row such as `players: Ann 6, Bob 6, Cat 6` sets up."""
    if seats := _listed_in_title("players", rows):
        return _game(Layout(deck, [], {}), seats, rows)
    raise InputError(
        "Who is playing? This sheet has no column for each player, so name them all above it, as "
        "in `players: Ann, Bob, Cat`, or check it beside your notes."
    )


def _listed_in_title(label: str, rows: Sequence[Row]) -> list[Cell]:
    """The names in the first row that starts with this label and a colon."""
    for row in rows:
        title = ", ".join(cell.text for cell in row if cell.text)
        if found := re.fullmatch(f"{label} ?[:=](.*)", title, re.IGNORECASE):
            names = filter(None, map(str.strip, found[1].split(",")))
            return [row[0]._replace(text=name) for name in names]
    return []


def empty_game(layout: Layout, rows: Sequence[Row]) -> Game:
    """The game that the heads of the columns set up."""
    heads: dict[str, Cell] = {}
    for square in layout.squares:
        heads.setdefault(square.head.text, square.head)
    return _game(layout, [head for head in heads.values() if head.text], rows)


def _game(layout: Layout, columns: Sequence[Cell], rows: Sequence[Row]) -> Game:
    heads = [_with_size(read_head(cell.text), layout.sizes.get(cell.text, "")) for cell in columns]
    dealt = len(layout.deck.cards) - len(layout.deck.categories)
    players = _numbers_as_sizes([h for h in heads if h.name not in (ENVELOPE, TABLE)], dealt)
    players = _with_titles(players, rows, dealt)
    mine = [head.name for head in players if head.is_me]
    table = 0
    for cell, head in zip(columns, heads, strict=True):
        if head.name == TABLE:
            table = _table_size(layout, cell, players, dealt) if head.size is None else head.size
        if [other.name for other in heads].count(head.name) > 1:
            raise cell.error(f"{excerpt(head.name)} has two columns.")
        if head.is_me and len(mine) > 1:
            raise cell.error("Only one column can be yours.")
    try:
        sizes = {head.name: head.size for head in players}
        return Game(sizes, me=next(iter(mine), None), edition=layout.deck, table=table)
    except InputError as error:
        row = columns[0].row
        raise GridError(f"The heads, from row {row}: {error.message}", line=row) from None


def _with_titles(players: Sequence[Head], rows: Sequence[Row], dealt: int) -> list[Head]:
    """Rows such as `players: Ann 6, Bob 6` and `me: Ann` fill in what the heads leave out."""
    seats = [read_head(cell.text) for cell in _listed_in_title("players", rows)]
    sizes = {fold(seat.name): seat.size for seat in _numbers_as_sizes(seats, dealt)}
    mine = [fold(cell.text) for cell in _listed_in_title("me", rows)]
    return [
        Head(name, sizes.get(fold(name)) if size is None else size, is_me or [fold(name)] == mine)
        for name, size, is_me in players
    ]


def _with_size(head: Head, size: str) -> Head:
    return head._replace(size=int(size)) if re.fullmatch("[0-9]{1,3}", size) else head


def _numbers_as_sizes(players: Sequence[Head], dealt: int) -> Sequence[Head]:
    """`Ann 5` has a hand size, and `Player 5` has not: only sizes add up to the cards dealt."""
    matches = [_ENDS_IN_A_NUMBER.fullmatch(head.name) for head in players]
    sizes = {each[1]: int(each[2]) for each in matches if each}
    if len(sizes) != len(players) or sum(sizes.values()) != dealt:
        return players
    return [Head(name, sizes[name], h.is_me) for name, h in zip(sizes, players, strict=True)]


def _table_size(layout: Layout, head: Cell, players: Sequence[Head], dealt: int) -> int:
    """What the hands leave over, or what the column adds up to if each of its cells is filled."""
    sizes = [player.size for player in players if player.size is not None]
    if len(sizes) == len(players):
        return max(0, dealt - sum(sizes))
    texts = [square.cell.text for square in layout.squares if square.head.text == head.text]
    shares = [share for share in map(_share, texts) if share is not None]
    if len(shares) < len(layout.deck.cards):
        raise head.error("How many cards are on the table? Say so in its head, as in `Table (2)`.")
    return round(sum(shares))


def _share(text: str) -> float | None:
    if percent := _PERCENT.fullmatch(text):
        return int(percent[2]) / 100
    pencilled = read_cell(text)
    if pencilled is None or pencilled.symbol is None:
        return None
    return float(pencilled.symbol in ("tick", "ring"))
