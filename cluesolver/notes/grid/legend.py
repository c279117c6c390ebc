"""What each of a sheet's symbols means.

Some mean the same to everyone. For the rest, each likely meaning is tried, and a legend is ruled
out if it breaks the deal's arithmetic in many places. Unless one is left, the owner is asked.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.header import Header
from cluesolver.notes.grid.symbols import kind_of, plain, read_cell
from cluesolver.wording import excerpt, join

Legend = dict[str, str]
"""A meaning for each symbol. In a sheet of one column, it may be a player's name."""
Likely = dict[str, tuple[str, ...]]
"""The likely meanings of each symbol that is not settled, the usual one first."""
Fact = tuple[str, str, bool]
"""A holder, a card, and whether they have it."""

IN_A_GRID = ("has", "lacks", "blank")
IN_ONE_COLUMN = ("seen", "envelope", "blank")

_MANY_PLACES = 3  # a slip or two must not change the legend
_MOST_OPEN_SYMBOLS = 4
_MOST_CHOICES = 12
_ITEM = re.compile(r"(.+?)(?: ?[=:] ?| means | )(.+?)(?: it)?\.?")
_WORDINGS = {
    "has": "ha(s|ve)( the card)?|holds|yes",
    "lacks": "lacks|no|passed|(does ?n.t|does not) have.*",
    "blank": "blank|unknown|maybe|unsure|don.t know",
    "show": "show|show.* of.*",
}
_TICKS_LOST = (
    "The ticks may have been lost: a spreadsheet writes `?` for ✓ and ✗ unless you save as "
    '"CSV UTF-8". Save it so, or say what `?` means.'
)


class Spot(NamedTuple):
    """A symbol, or a show's label, on the sheet. In a sheet of one column it has no holder."""

    symbol: str
    holder: str
    card: str
    cell: Cell
    doubted: bool = False

    def fact(self, meaning: str) -> Fact | None:
        if meaning in ("blank", "show"):
            return None
        if meaning in IN_ONE_COLUMN:
            return ENVELOPE, self.card, meaning == "envelope"
        return self.holder or meaning, self.card, meaning != "lacks"

    @property
    def written(self) -> str:
        """The symbol in the case that the sheet has."""
        return (self.symbol if self.symbol in self.cell.text else self.symbol.upper()) or "empty"


def stated_legend(header: Header, meanings: Sequence[str]) -> Legend:
    """What the `legend:` lines say."""
    legend: Legend = {}
    wordings = {each: _WORDINGS.get(each, re.escape(plain(each))) for each in meanings}
    for line in header.all("legend", "key"):
        for item in filter(None, map(str.strip, plain(line.value).split(","))):
            found = _ITEM.fullmatch(item)
            said = [each for each in meanings if found and re.fullmatch(wordings[each], found[2])]
            if not (found and said):
                raise line.cell.error(
                    f"`{excerpt(item)}` is no part of a legend for this sheet. "
                    f"Write a symbol, then {join([f'`{each}`' for each in meanings[:3]], 'or')}."
                )
            pencilled = read_cell("" if found[1] in ("empty", "blank") else found[1])
            symbol = pencilled.symbol if pencilled and not pencilled.labels else found[1]
            if legend.setdefault(symbol, said[0]) != said[0]:
                raise line.cell.error(f"`{excerpt(symbol)}` is given two meanings.")
    return legend


def legend_text(legend: Legend, spots: Sequence[Spot]) -> str:
    """As in `X has, - lacks`. That an empty cell is blank goes without saying."""
    written = {spot.symbol: spot.written for spot in reversed(spots)}
    order = sorted(legend, key=lambda symbol: (legend[symbol] != "has", legend[symbol] == "blank"))
    return ", ".join(f"{written[s]} {legend[s]}" for s in order if s or legend[s] != "blank")


def grid_meanings(symbols: Collection[str], stated: Legend) -> tuple[Legend, Likely]:
    """The symbols whose meaning is settled, and the likely meanings of the others."""
    kinds = {kind_of(symbol) for symbol in symbols}
    sure = {"tick": "has", "no": "lacks", "empty": "blank"}
    if "tick" not in kinds:
        sure["plus"] = "has"
    known = {(kind_of(s), stated.get(s) or sure.get(kind_of(s))) for s in symbols}
    meanings = {meaning for _, meaning in known}
    has_tick = any(meaning == "has" and kind != "cross" for kind, meaning in known)
    if has_tick:
        sure["cross"] = "lacks"
    # With nothing else that may be a tick, `?` may be one that was lost, unless it fills the gaps.
    fills_gaps = len(kinds) > 1 and "blank" not in meanings
    if "has" in meanings or kinds & {"ring", "other"} or fills_gaps:
        sure["query"] = "blank"
    has_blank = "blank" in meanings or "query" in kinds
    likely = {
        "plus": ("has", "blank"),
        "cross": ("lacks", "has"),
        "dash": ("lacks",) if has_blank or "+" in symbols else ("lacks", "blank"),
        "ring": ("has", "lacks") if has_blank and "cross" in kinds and not has_tick else IN_A_GRID,
        "query": ("blank", "has"),
    }
    settled = {s: meaning for s in symbols if (meaning := stated.get(s) or sure.get(kind_of(s)))}
    return settled, {s: likely.get(kind_of(s), IN_A_GRID) for s in symbols if s not in settled}


def column_meanings(symbols: Collection[str], stated: Legend) -> tuple[Legend, Likely]:
    """As `grid_meanings`, for a sheet of one column. If it has one mark, that rules a card out."""
    blanks = {symbol: "blank" for symbol in symbols if kind_of(symbol) in ("empty", "query")}
    settled = blanks | {symbol: stated[symbol] for symbol in symbols if symbol in stated}
    marks = {_family(symbol) for symbol in symbols if settled.get(symbol) != "blank"}
    alone = {
        "ring": ("seen", "envelope"),
        "other": ("seen", "envelope"),
        "dash": ("seen",) if settled else ("seen", "blank"),
    }
    return settled, {
        symbol: alone.get(kind_of(symbol), ("seen",)) if len(marks) == 1 else IN_ONE_COLUMN
        for symbol in symbols
        if symbol not in settled
    }


class Trial(NamedTuple):
    """A sheet's symbols, to be tried under each legend."""

    setup: Setup
    spots: Sequence[Spot]
    known: Collection[Fact]
    """What holds under any legend."""
    settled: Legend
    likely: Mapping[str, Sequence[str]]

    def legend(self, meanings: Sequence[str]) -> Legend:
        """The one legend that is left. A question offers any of the `meanings` that can hold."""
        if not self.likely:
            return self.settled
        if len(self.likely) > _MOST_OPEN_SYMBOLS:
            raise self._question([])
        options = [dict.fromkeys([*likely, *meanings]) for likely in self.likely.values()]
        legends = [dict(zip(self.likely, each, strict=True)) for each in product(*options)]
        # Slips among the settled marks are no fault of any legend.
        too_many = self._wrong(dict.fromkeys(self.likely, "blank")) + _MANY_PLACES
        possible = [each for each in legends if self._wrong(each) < too_many]
        left = list(filter(self._is_likely, possible))
        if len(left) == 1 and not self._twins(left[0]) and "?" not in self.likely:
            return self.settled | left[0]
        possible.sort(key=lambda each: (each not in left, self._twins(each)))
        usual = [] if left else legends[:1]  # the sheet may have many slips
        raise self._question([*possible[:_MOST_CHOICES], *usual])

    def _wrong(self, legend: Legend) -> int:
        meanings = self.settled | legend
        facts = (spot.fact(meanings[spot.symbol]) for spot in self.spots if not spot.doubted)
        return _fewest_wrong(self.setup, {*filter(None, facts), *self.known})

    def _is_likely(self, legend: Legend) -> bool:
        """With no tick on the sheet, a ring and a cross are opposites."""
        meanings = self.settled | legend
        lacking = {kind_of(symbol) for symbol in meanings if meanings[symbol] == "lacks"}
        if {"ring", "cross"} <= lacking and "has" not in meanings.values():
            return False
        return all(legend[symbol] in likely for symbol, likely in self.likely.items())

    def _twins(self, legend: Legend) -> int:
        """How many pairs of unlike symbols it gives one meaning."""
        meanings = self.settled | legend
        return sum(
            meanings[one] == meanings[other] and _family(one) != _family(other)
            for one, other in combinations(meanings, 2)
            if other in legend
        )

    def _question(self, legends: Sequence[Legend]) -> InputError:
        first_of = {spot.symbol: spot for spot in reversed(self.spots)}
        first, *rest = [first_of[symbol] for symbol in self.likely][:_MOST_CHOICES]
        named = [f"`{excerpt(first.written)}`"]
        named += [
            f"`{excerpt(s.written)}` (row {s.cell.row}, column {s.cell.column})" for s in rest
        ]
        question = InputError(
            f"What {'do' if rest else 'does'} {join(named)} mean?",
            remedy=_TICKS_LOST if "?" in self.likely else "",
            terminal_remedy="" if legends else "Say so in a line such as `legend: X has, - lacks`.",
            choices=dict.fromkeys(f"legend: {legend_text(each, self.spots)}" for each in legends),
        )
        return first.cell.error(question)


def _family(symbol: str) -> str:
    return symbol if kind_of(symbol) == "other" else kind_of(symbol)


def _fewest_wrong(setup: Setup, facts: Collection[Fact]) -> int:
    """At least so many marks are wrong, going by the cells, rows, columns or categories."""
    ticks, crosses = ({holder: set[str]() for holder in setup.holders} for _ in range(2))
    for holder, card, has in facts:
        (ticks if has else crosses)[holder].add(card)
    hands = [holder for holder in setup.holders if holder != ENVELOPE]
    categories = list(map(set, setup.deck.categories.values()))

    def misfit(holder: str, cards: set[str], least: int, most: int) -> int:
        return max(0, len(cards & ticks[holder]) - most, least - len(cards - crosses[holder]))

    in_cells = sum(len(ticks[holder] & crosses[holder]) for holder in setup.holders)
    second_ticks = sum(map(len, ticks.values())) - len(set().union(*ticks.values()))
    in_rows = second_ticks + len(set.intersection(*crosses.values()))
    in_columns = sum(misfit(holder, {*setup.deck.cards}, *setup.sizes[holder]) for holder in hands)
    in_columns += sum(misfit(ENVELOPE, cards, 1, 1) for cards in categories)
    in_no_hand = set.intersection(*(crosses[holder] for holder in hands))
    in_categories = sum(max(0, len(in_no_hand & cards) - 1) for cards in categories)
    return max(in_cells, in_rows, in_columns, in_categories)
