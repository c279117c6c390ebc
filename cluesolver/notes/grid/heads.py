"""The players, their hand sizes and the table, from the header and the heads of the columns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game, with_entries
from cluesolver.game.log import Entry
from cluesolver.model.names import ENVELOPE, TABLE, fold, loosen
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.header import Header, HeaderLine
from cluesolver.notes.grid.layout import TOTALS, Layout, Square
from cluesolver.notes.grid.symbols import kind_of, plain
from cluesolver.notes.header import header_line, seats_in
from cluesolver.notes.tokens import tokenize
from cluesolver.notes.write import players_text
from cluesolver.wording import excerpt

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_DETAILS = re.compile(r"(?:(?P<size>[0-9]{1,3})(?:cards?)?|(?P<me>me|you)|[,;/])+")
_ENDS_IN_A_NUMBER = re.compile(r"(.+?):? ([0-9]{1,3})")
_CLIPPED = ("…", "~")
_NOT_PLAYERS = {
    **dict.fromkeys(["envelope", "env", "solution", "casefile", "cf", "answer", "✉"], ENVELOPE),
    **dict.fromkeys(["table", "faceup"], TABLE),
}
_REMARKS = re.compile(f"(?:note|comment|remark)s?|category|type|{'|'.join(TOTALS)}")
_OTHER_COLUMNS = re.compile(
    r"(?:my|best|final|times)?(?:guess(?:es)?|suspect(?:s|ed)?|accus\w+|verdict|result|murder(?:er)?"
    r"|culprit|killer|crime|whodunn?it|guilty|secret|hidden|confidential|case|file|solved|soln?"
    r"|conclusion|final|deduced|theory|hunch|maybe|possible|likel\w+|unknown|known|status|state"
    r"|marked|marks|(?:seen|shown|showed|asked|suggested|revealed|owned|held)(?:by|to)?|has|mine"
    r"|out|ruledout|elim\w*|cleared|innocent|safe|check(?:ed)?|done|found|owner|holder|who|whohasit"
    r"|hand|cards?|odds|chances?|prob(?:ability)?|summary|nobody|noone|none|others?|extra|spare"
    r"|middle|cent(?:er|re)|board|pool|deck|leftovers?|open|public|common|discards?|dummy"
    r"|turn|round|score|tally|info|clues?|why|reason|column\d+)|\W*|.*envelope.*|shownto.*"
)
_TITLES = re.compile(
    "cluedo|game|sheet|note(?:s|pad|book)|detective|evidence|players?|names|items"
    "|karten?|karta|cart[ae]s?|kaart(?:en)?|kort"
)
_SPARE_SEAT = re.compile("(?:player|p)[4-9]")
_MOST_WORDS_IN_A_NAME = 3


class Head(NamedTuple):
    cell: Cell
    name: str
    size: int | None
    is_me: bool


class Columns(NamedTuple):
    """Whose each column is, in the game that the sheet sets up or stands beside."""

    game: Game
    holders: Mapping[str, str]
    """By the text of the head. A sheet of one column has none."""
    squares: Sequence[Square]
    """Without those of the `ignored` heads."""
    ignored: Sequence[str]


def columns_of(layout: Layout, header: Header, log: Game | None) -> Columns:
    cells = sorted({s.head for s in layout.squares if s.head.text}, key=lambda c: (c.row, c.column))
    heads = [_head(cell, layout, header) for cell in cells]
    remarks = [head.cell.text for head in heads if _REMARKS.fullmatch(_word(head.name))]
    offsets = {s.offset for s in layout.squares if s.offset and s.head.text not in remarks}
    listed = header.one("players")
    if log:
        game, holders = log, _holders(log, heads, header)[0]
    elif listed:
        game, holders = _new_game(_listed_seats(listed), heads, layout, header)
    elif heads and len(offsets) > 1:
        seats = _head_seats([h for h in heads if h.cell.text not in remarks], layout, header)
        game, holders = _new_game(seats, heads, layout, header)
    else:
        raise InputError(
            "Who is playing? This sheet has no column with a name for each player.",
            remedy="Name them all above it, as in `players: Ann, Bob, Cat`.",
        )
    if not holders and len(offsets) > 1:
        marked = [square.cell for square in layout.squares if square.cell.text]
        raise (cells or marked)[0].error("No column has a player's name above it.")
    for corner in layout.corners if holders else ():
        _doubt_corner(corner, game, holders, players_are_known=bool(log or listed))
    # The head of a list's one column is nobody's.
    others = [h for h in heads if holders and h.cell.text not in (*holders, *remarks)]
    # Only `players:` says that a head which may be a name is nobody's.
    if strangers := [head for head in others if not listed and not _is_other_word(head.name)]:
        raise strangers[0].cell.error(game.setup.unknown_holder(strangers[0].name))
    ignored = [text for text in (*(h.cell.text for h in others), *remarks) if text not in holders]
    squares = [square for square in layout.squares if square.head.text not in ignored]
    return Columns(game, holders, squares, list(dict.fromkeys(ignored)))


def _doubt_corner(
    corner: Cell, game: Game, holders: Mapping[str, str], *, players_are_known: bool
) -> None:
    """If a row of heads has lost its empty first cell, each is over a neighbour's marks."""
    name = _read_head(corner).name
    player = game.me if fold(name) == "me" else game.setup.holder_index.find(name)
    is_title = _is_other_word(name) or _TITLES.fullmatch(fold(name))
    may_be_a_name = name.isalpha() and not is_title
    if player in holders.values() or not (player if players_are_known else may_be_a_name):
        return
    question = InputError(
        f"Is `{excerpt(name)}` a title, or a player?",
        remedy="For a player, the row has lost its first cell: write `Card` before the names.",
        choices=[] if players_are_known else [players_text(game.setup.given_sizes)],
    )
    raise corner.error(question)


def holder_named(game: Game, text: str) -> str | None:
    """The holder with this name, or the only player whose name starts so."""
    if holder := game.setup.holder_index.find(text) or _not_a_player(text):
        return holder if holder in game.holders else None
    if fold(text) in ("me", "you"):
        return game.me
    start = fold(text.rstrip(".…~"))
    starting = [name for name in game.players if start and fold(name).startswith(start)]
    return starting[0] if len(starting) == 1 else None


def who_am_i(cell: Cell, players: Sequence[str]) -> InputError:
    return cell.error("Which player are you?", [f"me: {name}" for name in players])


def _read_head(cell: Cell) -> Head:
    """`Ann (5, me)` and the like."""
    text = cell.text
    details = [_DETAILS.fullmatch(fold(inside)) for inside in _BRACKETS.findall(text)]
    found = [each for each in details if each]
    name = " ".join((_BRACKETS.sub(" ", text) if all(details) else text).split()).rstrip(":")
    size = next((int(each["size"]) for each in found if each["size"]), None)
    is_me = fold(name or text.strip("()")) in ("me", "you") or any(each["me"] for each in found)
    return Head(cell, name or "Me", size, is_me)


def _head(cell: Cell, layout: Layout, header: Header) -> Head:
    """With what a row of hand sizes, or an `envelope:` line, says about it."""
    if cell.fault:
        raise cell.error(cell.fault)
    head, size = _read_head(cell), layout.sizes.get(cell.text, "")
    if any(fold(line.value) == fold(head.name) for line in header.all("envelope")):
        return head._replace(name=ENVELOPE)
    return head._replace(size=int(size)) if re.fullmatch("[0-9]{1,3}", size) else head


def _word(name: str) -> str:
    return loosen(plain(fold(name))).rstrip("?:").removeprefix("the")


def _not_a_player(name: str) -> str | None:
    """The envelope or the table, whose head a narrow notepad cuts short."""
    if name.endswith(_CLIPPED):
        return next((each for each in (ENVELOPE, TABLE) if each.startswith(name[:-1])), None)
    return _NOT_PLAYERS.get(_word(name))


def _is_other_word(name: str) -> bool:
    return bool(_OTHER_COLUMNS.fullmatch(_word(name))) or len(name.split()) > _MOST_WORDS_IN_A_NAME


def _listed_seats(line: HeaderLine) -> list[Head]:
    """As in notes, but a name may have `(me)` after it, as a head may."""
    heads = [_read_head(Cell(text)) for text in re.findall(r"(?:\([^()]*\)|[^,])+", line.value)]
    items = [head.name + ("" if head.size is None else f" {head.size}") for head in heads]
    try:
        listed = header_line(0, tokenize(f"players: {', '.join(items)}"))
        sizes = seats_in(listed) if listed else {}
    except InputError as error:
        raise line.cell.error(error) from None
    if not sizes:
        raise line.cell.error("No players are named.")
    mine = [head.name for head in heads if head.is_me]
    return [
        Head(line.cell, n, size, n in mine or f"{n} {size}" in mine) for n, size in sizes.items()
    ]


def _head_seats(heads: Sequence[Head], layout: Layout, header: Header) -> list[Head]:
    """A seat for each name. A usual word for another kind of column gets a question."""
    seats: dict[str, Head] = {}
    me = header.one("me")
    for head in (each for each in heads if not _not_a_player(each.name)):
        name = me.value if me and fold(head.name) == "me" else head.name
        seats.setdefault(name, head._replace(name=name))
    marked = {square.head.text for square in layout.squares if kind_of(square.cell.text) != "empty"}
    spare = [
        n for n in seats if _SPARE_SEAT.fullmatch(fold(n)) and seats[n].cell.text not in marked
    ]
    if odd := [*filter(_is_other_word, seats), *spare]:
        tables = ([name for name in seats if name not in out] for out in (odd, odd[:1], []))
        choices = dict.fromkeys(players_text(dict.fromkeys(t)) for t in tables if len(t) > 1)
        question = f"Is `{excerpt(odd[0])}` a column to ignore, a player, or the envelope?"
        raise seats[odd[0]].cell.error(question, [*choices, f"envelope: {odd[0]}"])
    # `Ann 5` has a hand size, and `Player 5` has not: only sizes add up to the cards dealt.
    sizes = {each[1]: int(each[2]) for each in map(_ENDS_IN_A_NUMBER.fullmatch, seats) if each}
    dealt = layout.cards_outside - header.unseated_game(layout.deck).table
    if len(sizes) != len(seats) or sum(sizes.values()) != dealt:
        return list(seats.values())
    named = zip(sizes, seats.values(), strict=True)
    return [seat._replace(name=name, size=sizes[name]) for name, seat in named]


def _holders(
    game: Game, heads: Sequence[Head], header: Header
) -> tuple[dict[str, str], str | None]:
    """The holder of each column that has one, and who I am."""
    holders = {}
    for cell, name, _, _ in heads:
        numbered = _ENDS_IN_A_NUMBER.fullmatch(name)
        without_size = game.setup.holder_index.find(numbered[1]) if numbered else None
        if holder := holder_named(game, name) or without_size:
            holders[cell.text] = holder
    my_heads = [head.cell for head in heads if head.is_me]
    mine = {game.me, *(holders.get(cell.text) for cell in my_heads)} - {None}
    if line := header.one("me"):
        if (me := holder_named(game, line.value)) is None:
            raise line.cell.error(game.setup.unknown_holder(line.value))
        mine.add(me)
    if len(mine) > 1:
        raise [Cell(""), *my_heads][-1].error("Only one column can be yours.")
    unclaimed = [name for name in game.players if name not in holders.values()]
    if my_heads and not mine and len(unclaimed) != 1:
        raise who_am_i(my_heads[0], unclaimed)
    me = mine.pop() if mine else unclaimed[0] if my_heads else None
    return holders | {cell.text: str(me) for cell in my_heads}, me


def _new_game(
    seats: Sequence[Head], heads: Sequence[Head], layout: Layout, header: Header
) -> tuple[Game, dict[str, str]]:
    unseated = header.unseated_game(layout.deck)

    def seated(sizes: Mapping[str, int | None], me: str | None, table: int) -> Game:
        try:
            return Game(
                sizes, me=me, edition=unseated.deck, table=table, **unseated.setup.house_rules
            )
        except InputError as error:
            raise (seats or heads)[0].cell._replace(column=0).error(error) from None

    # The heads are matched in a game with open hands and a table, since they give the sizes.
    sizes = {seat.name: seat.size for seat in seats}
    me = next((seat.name for seat in seats if seat.is_me), None)
    holders, me = _holders(seated(dict.fromkeys(sizes), me, 1), heads, header)
    sizes[TABLE] = unseated.table if header.all("table") else None
    for cell, _, size, _ in heads:
        if size is not None and (holder := holders.get(cell.text, "")) in sizes:
            if sizes[holder] not in (None, size):
                raise cell.error(f"Has {holder} {size} cards, or {sizes[holder]}?")
            sizes[holder] = size
    if (table := sizes.pop(TABLE)) is None:
        column = [square for square in layout.squares if holders.get(square.head.text) == TABLE]
        table = unseated.table or _table_size(column, list(sizes.values()), layout)
    face_up = [Entry(event, title="the face-up cards") for event in unseated.events]
    return with_entries(seated(sizes, me, table), face_up, None), holders


def _table_size(column: Sequence[Square], hands: Sequence[int | None], layout: Layout) -> int:
    """What the hands leave over, or what its column adds up to if each cell is filled."""
    if not column:
        return 0
    if None not in hands:
        return max(0, layout.cards_outside - sum(filter(None, hands)))
    shares = [_share(square.cell.text) for square in column]
    if None in shares or len(shares) < len(layout.deck.cards):
        choices = [f"table: {size}" for size in range(1, 7)]
        raise column[0].head.error("How many cards are on the table?", choices)
    return round(sum(filter(None, shares)))


def _share(text: str) -> float | None:
    if percent := re.fullmatch(r"~?[<>]?([0-9]+)%", text):
        return int(percent[1]) / 100
    return {"tick": 1.0, "cross": 0.0, "no": 0.0}.get(kind_of(plain(text)))
