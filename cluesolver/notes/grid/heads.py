"""The players, their hand sizes and the table, from the header and the heads of the columns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game, with_entries
from cluesolver.game.log import Entry
from cluesolver.model.names import ENVELOPE, TABLE, fold
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.header import Header, HeaderLine
from cluesolver.notes.grid.layout import TOTALS, Layout
from cluesolver.notes.grid.symbols import kind_of, plain
from cluesolver.notes.header import header_line, seats_in
from cluesolver.notes.tokens import tokenize
from cluesolver.notes.write import players_text
from cluesolver.wording import excerpt

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_DETAILS = re.compile(r"(?:(?P<size>[0-9]{1,3})(?:cards?)?|(?P<me>me|you)|[,;/])+")
_ENDS_IN_A_NUMBER = re.compile(r"(.+?):? ([0-9]{1,3})")
_PERCENT = re.compile(r"~?[<>]?([0-9]+)%")
_NOT_PLAYERS = {
    **dict.fromkeys(["envelope", "env", "solution", "casefile", "cf", "answer", "✉"], ENVELOPE),
    **dict.fromkeys(["table", "faceup"], TABLE),
}
_REMARKS = re.compile(f"(?:note|comment|remark)s?|category|type|{'|'.join(TOTALS)}")
_OTHER_COLUMNS = re.compile(
    r"(?:my|best|final)?(?:guess(?:es)?|suspect(?:s|ed)?|accus\w+|verdict|result|murder(?:er)?"
    r"|culprit|guilty|secret|confidential|middle|cent(?:er|re)|case|file|solved|theory|hunch"
    r"|maybe|possible|likely|unknown|known|status|state|marks?ed|marks|seen|shown|showed|asked"
    r"|out|ruledout|eliminated|cleared|checked|done|found|owner|holder|heldby|who|whohasit|mine"
    r"|hand|cards?|odds|chances?|prob(?:ability)?|summary|nobody|none|others?|extra|spare|board"
    r"|pool|deck|turn|round|score|tally|info|clues?)|\W*"
)


class Head(NamedTuple):
    name: str
    size: int | None = None
    is_me: bool = False


def read_head(text: str) -> Head:
    """`Ann (5, me)` and the like."""
    details = [_DETAILS.fullmatch(fold(inside)) for inside in _BRACKETS.findall(text)]
    found = [each for each in details if each]
    name = " ".join((_BRACKETS.sub(" ", text) if all(details) else text).split()).rstrip(":")
    size = next((int(each["size"]) for each in found if each["size"]), None)
    is_me = fold(name or text.strip("()")) in ("me", "you") or any(each["me"] for each in found)
    return Head(name or "Me", size, is_me)


def holder_named(game: Game, text: str) -> str | None:
    """The holder with this name, or the only player whose name starts so."""
    if holder := game.setup.holder_index.find(text) or _NOT_PLAYERS.get(_word(text)):
        return holder if holder in game.holders else None
    if fold(text) in ("me", "you"):
        return game.me
    start = fold(text.rstrip(".…~"))
    names = game.holders if text.endswith(("…", "~")) else game.players
    starting = [name for name in names if start and fold(name).startswith(start)]
    return starting[0] if len(starting) == 1 else None


def who_am_i(cell: Cell, players: Sequence[str]) -> InputError:
    return cell.error("Which player are you?", [f"me: {name}" for name in players])


def _word(name: str) -> str:
    return plain(fold(name)).rstrip("?:.").removeprefix("the")


class Heads:
    """Whose each column is. `holders` lacks the heads of columns that are ignored."""

    def __init__(self, layout: Layout, header: Header, log: Game | None) -> None:
        self.layout, self.header, self.log = layout, header, log
        self.cells = {s.head.text: s.head for s in reversed(layout.squares) if s.head.text}
        self.cells = dict(sorted(self.cells.items(), key=lambda each: each[1][1:]))
        self.heads = {text: self._head(text) for text in self.cells}
        self.listed = header.one("players")
        self.remarks = {text for text in self.heads if _REMARKS.fullmatch(_word(text))}
        self.squares = [s for s in layout.squares if s.head.text not in self.remarks]
        is_narrow = len({square.offset for square in self.squares} - {0}) <= 1
        for cell in self.cells.values():
            if cell.fault:
                raise cell.error(cell.fault)
        self.game = log or self._new_game(is_narrow)
        self.holders = self._holders(self.game)
        self.has_one_column = is_narrow and not self.holders
        if not self.has_one_column:
            self._refuse_strangers()

    def _head(self, text: str) -> Head:
        head, size = read_head(text), self.layout.sizes.get(text, "")
        if any(fold(line.value) == fold(head.name) for line in self.header.all("envelope")):
            return Head(ENVELOPE)
        return head._replace(size=int(size)) if re.fullmatch("[0-9]{1,3}", size) else head

    def _holders(self, game: Game) -> dict[str, str]:
        holders = {}
        for text, (name, _, _) in self.heads.items():
            numbered = _ENDS_IN_A_NUMBER.fullmatch(name)
            spellings = (text, name, numbered[1] if numbered else name)
            exact = filter(None, map(game.setup.holder_index.find, spellings))
            if holder := next(exact, None) or holder_named(game, name):
                holders[text] = holder
        return holders

    def _refuse_strangers(self) -> None:
        """Only `players:` says that a head which may be a name is nobody's."""
        for text, head in self.heads.items():
            if text in self.holders or text in self.remarks:
                continue
            if head.is_me and (me := self._me(self.game)):
                self.holders[text] = me
            elif not (self.listed or _OTHER_COLUMNS.fullmatch(_word(text))):
                raise self.cells[text].error(self.game.setup.unknown_holder(head.name))

    def _new_game(self, is_narrow: bool) -> Game:
        unseated = self.header.unseated_game(self.layout.deck)
        dealt = len(unseated.deck.cards) - len(unseated.deck.categories)
        if self.listed:
            place, seats = self.listed.cell, _listed_seats(self.listed)
        elif is_narrow or not self.cells:
            raise InputError(
                "Who is playing? This sheet has no column with a name for each player.",
                remedy="Name them all above it, as in `players: Ann, Bob, Cat`.",
            )
        else:
            place, seats = next(iter(self.cells.values()))._replace(column=0), self._head_seats()
        rules = unseated.setup.house_rules

        def game_of(sizes: Mapping[str, int | None], me: str | None, table: int) -> Game:
            try:
                return Game(
                    sizes, me=me, edition=unseated.deck, table=table, token=unseated.token, **rules
                )
            except InputError as error:
                raise place.error(error) from None

        named = game_of(dict.fromkeys(seat.name for seat in seats), None, 1 if dealt else 0)
        if not self.listed:
            seats = _numbers_as_sizes(seats, dealt - unseated.table)
            named = game_of(dict.fromkeys(seat.name for seat in seats), None, named.table)
        me = self._me(named, seats)
        sizes = self._sizes(game_of(named.hand_sizes, me, named.table), seats)
        table = sizes.pop(TABLE)
        if unseated.table or self.header.all("table"):
            table = unseated.table
        elif table is None:
            table = self._table_size(named, list(sizes.values()), dealt)
        face_up = [Entry(event, title="the face-up cards") for event in unseated.events]
        return with_entries(game_of(sizes, me, table), face_up, None)

    def _head_seats(self) -> list[Head]:
        """A seat for each head. One that is a usual word for something else gets a question."""
        seats = {
            head.name: (head, self.cells[text])
            for text, head in reversed(self.heads.items())
            if text not in self.remarks and not _is_no_player(head.name)
        }
        names = list(dict.fromkeys(h.name for h in self.heads.values() if h.name in seats))
        odd = [
            name for name in names if _OTHER_COLUMNS.fullmatch(_word(name)) or name.count(" ") > 2
        ]
        if odd:
            without = ([name for name in names if name not in out] for out in (odd, odd[:1], []))
            choices = [players_text(dict.fromkeys(each)) for each in without if len(each) > 1]
            question = f"Is `{excerpt(odd[0])}` a player, the envelope, or a column to ignore?"
            raise seats[odd[0]][1].error(question, [*dict.fromkeys(choices), f"envelope: {odd[0]}"])
        me = self.header.one("me")
        if me and fold(me.value) not in map(fold, names):
            return [
                s._replace(name=me.value) if s.is_me else s
                for s, _ in map(seats.__getitem__, names)
            ]
        return [seats[name][0] for name in names]

    def _me(self, game: Game, seats: Sequence[Head] = ()) -> str | None:
        holders = self._holders(game)
        mine = {seat.name for seat in seats if seat.is_me}
        mine |= {holders[text] for text in holders if self.heads[text].is_me}
        if line := self.header.one("me"):
            if (named := holder_named(game, line.value)) is None:
                raise line.cell.error(game.setup.unknown_holder(line.value))
            mine.add(named)
        my_heads = [self.cells[text] for text, head in self.heads.items() if head.is_me]
        if len(mine) > 1:
            raise (my_heads or [Cell("")])[-1].error("Only one column can be yours.")
        if my_heads and not mine:
            mine = set(game.players) - set(holders.values())
            if len(mine) != 1:
                raise who_am_i(my_heads[0], [name for name in game.players if name in mine])
        return next(iter(mine), None)

    def _sizes(self, game: Game, seats: Sequence[Head]) -> dict[str, int | None]:
        """The size of each hand and of the table, from wherever it is written."""
        sizes = {seat.name: seat.size for seat in seats} | {TABLE: None}
        for text, holder in self._holders(game).items():
            if (size := self.heads[text].size) is not None and holder in sizes:
                if sizes[holder] not in (None, size):
                    raise self.cells[text].error(f"Has {holder} {size} cards, or {sizes[holder]}?")
                sizes[holder] = size
        return sizes

    def _table_size(self, game: Game, hands: Sequence[int | None], dealt: int) -> int:
        """What the hands leave over, or what its column adds up to if each cell is filled."""
        heads = [text for text, holder in self._holders(game).items() if holder == TABLE]
        if not heads:
            return 0
        if None not in hands:
            return max(0, dealt - sum(filter(None, hands)))
        shares = [_share(s.cell.text) for s in self.squares if s.head.text in heads]
        if None in shares or len(shares) < len(game.deck.cards):
            choices = [f"table: {size}" for size in sorted({dealt % len(hands), *range(5)})]
            raise self.cells[heads[0]].error("How many cards are on the table?", choices)
        return round(sum(filter(None, shares)))


def _is_no_player(name: str) -> bool:
    """A narrow notepad cuts the envelope's head short."""
    is_cut = name.endswith(("…", "~")) and any(n.startswith(name[:-1]) for n in (ENVELOPE, TABLE))
    return is_cut or _word(name) in _NOT_PLAYERS


def _listed_seats(line: HeaderLine) -> list[Head]:
    """As in notes, but a name may have `(me)` after it, as a head may."""
    heads = [read_head(text) for text in re.findall(r"(?:\([^()]*\)|[^,])+", line.value)]
    items = [head.name + ("" if head.size is None else f" {head.size}") for head in heads]
    try:
        listed = header_line(0, tokenize(f"players: {', '.join(items)}"))
        sizes = seats_in(listed) if listed else {}
    except InputError as error:
        raise line.cell.error(error) from None
    mine = [head.name for head in heads if head.is_me]
    return [Head(n, size, n in mine or f"{n} {size}" in mine) for n, size in sizes.items()]


def _numbers_as_sizes(seats: Sequence[Head], dealt: int) -> list[Head]:
    """`Ann 5` has a hand size, and `Player 5` has not: only sizes add up to the cards dealt."""
    matches = [_ENDS_IN_A_NUMBER.fullmatch(seat.name) for seat in seats]
    sizes = {each[1]: int(each[2]) for each in matches if each}
    if len(sizes) != len(seats) or sum(sizes.values()) != dealt:
        return list(seats)
    return [Head(name, sizes[name], s.is_me) for name, s in zip(sizes, seats, strict=True)]


def _share(text: str) -> float | None:
    if percent := _PERCENT.fullmatch(text):
        return int(percent[1]) / 100
    return {"tick": 1.0, "cross": 0.0, "no": 0.0, "dash": 0.0}.get(kind_of(plain(text)))
