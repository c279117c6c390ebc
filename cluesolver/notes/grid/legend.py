"""What each of a sheet's symbols means.

Some mean the same to everyone. For the rest, each likely meaning is tried, and a legend is ruled
out if it breaks the deal's arithmetic in many places. Unless one is left, the owner is asked.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
Fact = tuple[str, str, bool]
"""A holder, a card, and whether they have it."""

IN_A_GRID = ("has", "lacks", "blank")
IN_ONE_COLUMN = ("seen", "envelope", "blank")

# A slip or two must not change the legend.
_MANY_PLACES = 3
_MOST_OPEN_SYMBOLS = 4
_MOST_CHOICES = 12
_ITEM = re.compile(r"(.+?)(?: ?[=:] ?| means | )(.+)")
_SAME_MEANING = {
    **dict.fromkeys(["has it", "have", "have it", "yes"], "has"),
    **dict.fromkeys(
        ["lacks it", "no", "doesn't have", "doesn't have it", "does not have"], "lacks"
    ),
    **dict.fromkeys(["unknown", "maybe", "no mark", "nothing"], "blank"),
}
_TICKS_LOST = (
    "The ticks may have been lost: a spreadsheet writes `?` for ✓ and ✗ unless you save as "
    '"CSV UTF-8". Save it so, or say what `?` means.'
)


class Spot(NamedTuple):
    """A symbol on the sheet. In a sheet of one column it has no holder."""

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


def stated_legend(header: Header, meanings: Sequence[str]) -> Legend:
    """What the `legend:` lines say."""
    legend: Legend = {}
    known = _SAME_MEANING | {plain(meaning): meaning for meaning in meanings}
    for line in header.all("legend"):
        for item in filter(None, map(str.strip, plain(line.value).split(","))):
            found = _ITEM.fullmatch(item)
            if not found or (meaning := known.get(found[2], "")) not in meanings:
                raise line.cell.error(
                    f"`{excerpt(item)}` is no part of a legend for this sheet. "
                    f"Write a symbol, then {join([f'`{each}`' for each in meanings[:3]], 'or')}."
                )
            pencilled = read_cell(found[1])
            symbol = pencilled.symbol if pencilled and not pencilled.labels else found[1]
            if (
                legend.setdefault("" if symbol in ("empty", "blank") else symbol, meaning)
                != meaning
            ):
                raise line.cell.error(f"`{excerpt(symbol)}` is given two meanings.")
    return legend


def legend_text(legend: Mapping[str, str], spots: Sequence[Spot]) -> str:
    """As in `X has, - lacks`, with each symbol in the case that the sheet has."""
    return ", ".join(f"{_written(symbol, spots)} {legend[symbol]}" for symbol in legend)


def _written(symbol: str, spots: Sequence[Spot]) -> str:
    text = next(spot.cell.text for spot in spots if spot.symbol == symbol)
    return (symbol if symbol in text else symbol.upper()) or "empty"


def grid_meanings(
    symbols: Collection[str], stated: Legend
) -> tuple[Legend, dict[str, tuple[str, ...]]]:
    """The symbols whose meaning is settled, and the likely meanings of the others."""
    kinds = {kind_of(symbol) for symbol in symbols if symbol not in stated}
    said = {stated[symbol] for symbol in symbols if symbol in stated}
    has_tick = bool(kinds & {"tick", "plus"}) or any(
        stated.get(symbol) == "has" and kind_of(symbol) != "cross" for symbol in symbols
    )
    has_blank = "empty" in kinds or "blank" in said
    may_have_ticks = has_tick or "has" in said or kinds & {"ring", "other"}
    sure = {"tick": "has", "no": "lacks", "empty": "blank"}
    sure |= {"cross": "lacks"} if has_tick else {}
    sure |= {} if "tick" in kinds else {"plus": "has"}
    sure |= {"query": "blank"} if may_have_ticks or (len(kinds) > 1 and not has_blank) else {}
    has_blank |= "query" in kinds
    faces_a_cross = not has_tick and "cross" in map(kind_of, symbols)
    likely = {
        "plus": ("has", "blank"),
        "cross": ("lacks", "has"),
        "dash": ("lacks",) if has_blank or "+" in symbols else ("lacks", "blank"),
        "ring": ("has", "lacks") if has_blank and faces_a_cross else IN_A_GRID,
        "query": ("blank", "has"),
    }
    settled = {s: meaning for s in symbols if (meaning := stated.get(s) or sure.get(kind_of(s)))}
    return settled, {s: likely.get(kind_of(s), IN_A_GRID) for s in symbols if s not in settled}


def column_meanings(
    symbols: Collection[str], stated: Legend
) -> tuple[Legend, dict[str, tuple[str, ...]]]:
    """As `grid_meanings`, for a sheet of one column. Its only mark rules a card out."""
    marks = [
        s for s in symbols if kind_of(s) not in ("empty", "query") and stated.get(s) != "blank"
    ]
    is_alone = len({_family(symbol) for symbol in marks}) == 1
    settled = {s: stated.get(s, "blank") for s in symbols if s in stated or s not in marks}
    alone = {"ring": ("seen", "envelope"), "other": ("seen", "envelope")}
    alone |= {} if settled else {"dash": ("seen", "blank")}
    likely = {s: alone.get(kind_of(s), ("seen",)) if is_alone else IN_ONE_COLUMN for s in marks}
    if "?" in symbols and "?" not in stated and not marks:
        likely["?"] = ("blank", settled.pop("?") and "seen")
    return settled, {symbol: likely[symbol] for symbol in likely if symbol not in settled}


class Trial(NamedTuple):
    """A sheet's symbols, to be tried under each legend."""

    setup: Setup
    spots: Sequence[Spot]
    known: Collection[Fact]
    """What holds under any legend."""
    settled: Legend
    likely: Mapping[str, Sequence[str]]
    """For each other symbol, its likely meanings, the usual one first."""

    def legend(self, meanings: Sequence[str]) -> Legend:
        """The one legend that is left. A question offers any of the `meanings` that can hold."""
        if len(self.likely) > _MOST_OPEN_SYMBOLS:
            raise self._question([])
        left = [each for each in self._legends(()) if self._can_hold(each)]
        left = [each for each in left if not self._ring_lacks_too(each)]
        plain_ones = [each for each in left if not self._twins(each)]
        if plain_ones and "?" not in self.likely and len(set(map(self._knowledge, left))) == 1:
            return self.settled | plain_ones[0]
        usual, *others = self._legends(meanings)
        choices = [each for each in (usual, *others) if self._can_hold(each)]
        choices.sort(key=lambda each: (each not in left, self._twins(each)))
        raise self._question(
            [*choices[:_MOST_CHOICES], *([] if left or usual in choices else [usual])]
        )

    def _legends(self, more: Sequence[str]) -> Iterator[Legend]:
        options = [dict.fromkeys([*likely, *more]) for likely in self.likely.values()]
        return (dict(zip(self.likely, each, strict=True)) for each in product(*options))

    def _facts(self, legend: Legend, spots: Iterable[Spot]) -> set[Fact]:
        meanings = self.settled | legend
        return {fact for spot in spots if (fact := spot.fact(meanings[spot.symbol]))}

    def _can_hold(self, legend: Legend) -> bool:
        """It is judged against no legend at all, so that slips among the sure marks don't count."""
        sure = [spot for spot in self.spots if not spot.doubted]
        wrong, wrong_anyway = (
            _fewest_wrong(self.setup, self._facts(each, sure).union(self.known))
            for each in (legend, dict.fromkeys(legend, "blank"))
        )
        return wrong < wrong_anyway + _MANY_PLACES

    def _twins(self, legend: Legend) -> int:
        """How many pairs of unlike symbols it gives one meaning."""
        meanings = self.settled | legend
        return sum(
            meanings[one] == meanings[other] and _family(one) != _family(other)
            for one, other in combinations(meanings, 2)
            if other in legend
        )

    def _ring_lacks_too(self, legend: Legend) -> bool:
        """With no tick on the sheet, a ring and a cross are opposites."""
        meanings = self.settled | legend
        lacking = {kind_of(symbol) for symbol in meanings if meanings[symbol] == "lacks"}
        return {"ring", "cross"} <= lacking and "has" not in meanings.values()

    def _knowledge(self, legend: Legend) -> frozenset[object]:
        """What it says, without the crosses that a tick in their row implies."""
        facts = self._facts(legend, self.spots)
        ticked = {card: holder for holder, card, has in facts if has}
        shows = [symbol for symbol in legend if legend[symbol] == "show"]
        return frozenset([*shows, *(f for f in facts if f[2] or ticked.get(f[1], f[0]) == f[0])])

    def _question(self, legends: Sequence[Legend]) -> InputError:
        first, *rest = (next(s for s in self.spots if s.symbol == each) for each in self.likely)
        named = [f"`{excerpt(_written(first.symbol, self.spots))}`"]
        for symbol, _, _, cell, _ in rest[:_MOST_CHOICES]:
            named.append(
                f"`{excerpt(_written(symbol, self.spots))}` (row {cell.row}, column {cell.column})"
            )
        question = InputError(
            f"What {'do' if rest else 'does'} {join(named)} mean?",
            remedy=_TICKS_LOST if "?" in self.likely else "",
            terminal_remedy="" if legends else "Say so in a line such as `legend: X has, - lacks`.",
            choices=[f"legend: {legend_text(legend, self.spots)}" for legend in legends],
        )
        return first.cell.error(question)


def _family(symbol: str) -> str:
    return symbol if kind_of(symbol) == "other" else kind_of(symbol)


def _fewest_wrong(setup: Setup, facts: Collection[Fact]) -> int:
    """At least so many marks are wrong, going by the rows, the columns or the categories."""
    ticks, crosses = ({h: set[str]() for h in setup.holders} for _ in range(2))
    for holder, card, has in facts:
        (ticks if has else crosses)[holder].add(card)
    deck, hands = setup.deck, [holder for holder in setup.holders if holder != ENVELOPE]

    def misfit(holder: str, cards: Collection[str], least: int, most: int) -> int:
        room = len(set(cards) - crosses[holder])
        return max(0, len(ticks[holder].intersection(cards)) - most, least - room)

    ticked = set().union(*ticks.values())
    in_rows = sum(map(len, ticks.values())) - len(ticked)
    in_rows += len(set.intersection(*crosses.values()))
    in_cells = sum(len(ticks[holder] & crosses[holder]) for holder in setup.holders)
    in_columns = sum(misfit(holder, deck.cards, *setup.sizes[holder]) for holder in hands)
    in_columns += sum(misfit(ENVELOPE, cards, 1, 1) for cards in deck.categories.values())
    in_no_hand = set.intersection(*(crosses[holder] for holder in hands))
    in_categories = sum(
        max(0, len(in_no_hand & {*cards}) - 1) for cards in deck.categories.values()
    )
    return max(in_rows, in_cells, in_columns, in_categories)
