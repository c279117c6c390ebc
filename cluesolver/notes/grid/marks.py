"""The marks and shows in a grid's squares, read by its legend."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.events import Hand, Has
from cluesolver.notes.grid.header import Header
from cluesolver.notes.grid.heads import Columns, holder_named, who_am_i
from cluesolver.notes.grid.layout import Square
from cluesolver.notes.grid.legend import (
    IN_A_GRID,
    IN_ONE_COLUMN,
    Fact,
    Legend,
    Likely,
    Spot,
    Trial,
    column_meanings,
    grid_meanings,
    legend_text,
    stated_legend,
)
from cluesolver.notes.grid.shows import (
    NotedShow,
    labelled_shows,
    most_cards_in_a_show,
    shows_in_words,
)
from cluesolver.notes.grid.symbols import Pencilled, kind_of, plain, read_cell
from cluesolver.wording import excerpt

_AFTER_THE_CARD = re.compile(r"^(?:[-–—=→>]+(?: +|$)|: *)")
_ABOUT_A_HOLDER = re.compile(
    r"(?P<maybe>maybe |probably )?(?P<lacks>not |no )?(?:shown by )?(?P<names>(?!-).+?(?<!-))"
    r"(?: has| have| showed)?(?: it)? ?(?P<query>\?)?",
    re.IGNORECASE,
)
_MISLEADING_HEAD = re.compile(
    r"\bnot?\b|n.t\b|lack|pass|\bask|shown to|guess|possib|suspect|maybe|likely|left|remain|still"
)
_MINE = ("me", "mine", "i", "my hand", "my card")
_WORDS_FOR_SEEN = dict.fromkeys(["seen", "out", "ruled out"], "seen")


class PencilMark(NamedTuple):
    holder: str
    card: str
    has: bool
    doubted: bool
    called: str = "mark"
    """What the player would call it."""


class Marks(NamedTuple):
    marks: list[PencilMark]
    shows: list[NotedShow]
    legend: str


def marks_in_grid(columns: Columns, header: Header, faults: list[InputError]) -> Marks:
    """From a grid with a column for each holder."""
    game, squares = columns.game, list(_owned_squares(columns, faults))
    in_words = shows_in_words(game, header, faults)
    stated = stated_legend(header, (*IN_A_GRID, "show"))
    unsure = _labels_that_may_be_marks(game, squares, set(stated))
    symbols = {*unsure, *(symbol for symbol in stated if stated[symbol] != "show")}
    spots, labels = [], []
    for holder, (card, _, cell, _) in squares:
        if (pencilled := read_cell(cell.text, symbols)) is None:
            problem = f"`{excerpt(cell.text)}`, for {holder} and {card}, is not a mark."
            faults.append(cell.error(problem))
            continue
        if pencilled.symbol or not pencilled.labels:
            spots.append(Spot(pencilled.symbol, holder, card, cell, pencilled.doubted))
        labels += [Spot(label, holder, card, cell) for label in pencilled.labels]
    held, on_sheet = _held_in(game), dict.fromkeys(spot.symbol for spot in spots)
    settled, likely = grid_meanings(on_sheet, _with_crosses(header, stated, spots, held))
    legend = Trial(game.setup, spots, held, settled, likely | unsure).legend(IN_A_GRID)
    marks = _marks(spots, legend)
    facts = {mark[:3] for mark in marks if not mark.doubted}
    # A fault may have cost a show one of its cards.
    shows = [] if faults else labelled_shows(game, labels, facts, stated, in_words)
    return Marks(marks, shows + in_words, legend_text(legend, spots))


def marks_in_one_column(columns: Columns, header: Header, faults: list[InputError]) -> Marks:
    """A cell says who has the card, or who has not, or has a symbol."""
    game, shows = columns.game, shows_in_words(columns.game, header, faults)
    stated = _WORDS_FOR_SEEN | stated_legend(header, (*IN_ONE_COLUMN, *game.players))
    has_dashes = any(
        _AFTER_THE_CARD.sub("", s.cell.text) not in ("", s.cell.text) for s in columns.squares
    )
    odd_heads = [s.head for s in columns.squares if _MISLEADING_HEAD.search(plain(s.head.text))]
    spots, named = [], []
    for card, _, cell, _ in columns.squares:
        text = _AFTER_THE_CARD.sub("", cell.text) if has_dashes else cell.text
        if cell.fault:
            faults.append(cell.error(cell.fault))
        elif pencilled := _symbol_in(text, stated):
            spots.append(Spot(pencilled.symbol, "", card, cell, pencilled.doubted))
        elif about := _about_holders(game, card, text):
            named += about
        elif plain(text).rstrip("?") in _MINE:
            raise who_am_i(cell, game.players)
        elif any(plain(name).startswith(plain(text)) for name in game.players):
            faults.append(cell.error(f"Who is {text}? Several names start so: write more of it."))
        else:
            faults.append(cell.error(game.setup.unknown_holder(text)))
    if odd_heads and named:
        raise odd_heads[0].error("A name in a list says who has the card. If so, head it `Who`.")
    settled, likely = column_meanings(dict.fromkeys(spot.symbol for spot in spots), stated)
    if odd_heads:
        likely = dict.fromkeys(likely, IN_ONE_COLUMN)
    for symbol in likely:
        likely[symbol] += tuple(name for name in game.players if plain(name).startswith(symbol))
    if {spot.symbol for spot in spots} - {""} == {"?"} and not named and "?" not in stated:
        del settled["?"]
        likely["?"] = ("blank", "seen")  # it may be ticks that were lost
    known = _held_in(game) | {mark[:3] for mark in named if not mark.doubted}
    legend = Trial(game.setup, spots, known, settled, likely).legend(IN_ONE_COLUMN)
    marks = [*named, *(mark._replace(called="mark") for mark in _marks(spots, legend))]
    rows = [square.card for square in columns.squares]
    marks.sort(key=lambda mark: rows.index(mark.card))
    return Marks(marks, shows, legend_text(legend, spots))


def _marks(spots: Sequence[Spot], legend: Legend) -> list[PencilMark]:
    marks = []
    for spot in spots:
        if fact := spot.fact(legend[spot.symbol]):
            usual = ("tick", "plus") if fact[2] else ("cross", "no", "dash")
            called = usual[0] if kind_of(spot.symbol) in usual else "mark"
            marks.append(PencilMark(*fact, spot.doubted, called))
    return marks


def _owned_squares(columns: Columns, faults: list[InputError]) -> Iterator[tuple[str, Square]]:
    """Each square of a holder's column, with the holder."""
    seen = set()
    for square in columns.squares:
        card, head, cell, _ = square
        holder, problem = columns.holders.get(head.text), cell.fault
        if cell.text and not (holder or problem):
            problem = f"Whose is this mark for {card}? Put it in a column with a name above it."
        elif holder and (holder, card) in seen:
            problem = f"{card} has a second cell for {holder}. Which one counts?"
        seen.add((holder, card))
        if problem:
            faults.append(cell.error(problem))
        elif holder:
            yield holder, square


def _labels_that_may_be_marks(
    game: Game, squares: Sequence[tuple[str, Square]], stated: set[str]
) -> Likely:
    """The likely meanings of a `1`, a `0` or a letter that does not behave like a show's label."""
    words = {word for _, square in squares for word in square.cell.text.split()}
    unsure: Likely = {"-1": IN_A_GRID} if "-1" in words - stated and "-" not in words else {}
    symbols = {*stated, *unsure}
    cells = [(h, s.card, p) for h, s in squares if (p := read_cell(s.cell.text, symbols))]
    labels = dict.fromkeys(label for _, _, cell in cells for label in cell.labels)
    kinds = {kind_of(cell.symbol) for _, _, cell in cells}
    fitting = {}
    for label in (each for each in labels if len(each) == 1):
        having = [(holder, card, cell) for holder, card, cell in cells if label in cell.labels]
        if any(kind_of(cell.symbol) not in ("empty", "query") for _, _, cell in having):
            continue
        in_column = Counter(holder for holder, _, _ in having)
        in_category = Counter((holder, game.deck.category_of(card)) for holder, card, _ in having)
        is_zero = label == "0" and set(filter(str.isdigit, labels)) <= {"0", "1"}
        if is_zero or max(in_column.values()) > most_cards_in_a_show(game.deck):
            unsure[label] = IN_A_GRID
        elif max(in_category.values()) > 1 and game.setup.one_of_each:
            unsure[label] = (*IN_A_GRID, "show")
        else:
            fitting[label] = {other for _, _, cell in having for other in cell.labels}
    # Beside odd symbols and no tick, the only letter, or `1`, may be the ticks of a hand of three.
    is_odd = unsure or "other" in kinds or ("ring" in kinds and "cross" not in kinds)
    for label, beside in sorted(fitting.items()) if is_odd and not kinds & {"tick", "plus"} else ():
        alike = [other for other in labels.keys() - unsure if other.isdigit() == label.isdigit()]
        if alike == [label] and label not in "23456789" and beside.isdisjoint(unsure):
            unsure[label] = ("show", "has")
    return unsure


def _held_in(game: Game) -> set[Fact]:
    facts = [event for event in game.events if isinstance(event, Has | Hand)]
    return {(fact.holder, card, True) for fact in facts for card in fact.cards}


def _with_crosses(header: Header, stated: Legend, spots: Sequence[Spot], held: set[Fact]) -> Legend:
    """What is said of `x` goes for the cross that the sheet has in its place."""
    crosses = [spot for spot in spots if kind_of(spot.symbol) == "cross"]
    symbols = {spot.symbol for spot in crosses}
    owners = {card: holder for holder, card, _ in held}
    said = [meaning for s, meaning in stated.items() if kind_of(s) == "cross" and s not in symbols]
    said += [plain(line.value) for line in header.all("cross") if plain(line.value) in IN_A_GRID]
    if all(owners.get(spot.card, spot.holder) != spot.holder for spot in crosses):
        said.append("lacks")  # the notes give each of these cards to someone else
    return (dict.fromkeys(symbols, said[0]) if said else {}) | stated


def _symbol_in(text: str, stated: Legend) -> Pencilled | None:
    """None if the cell has a word or an initial that is no usual symbol."""
    pencilled = read_cell(text, stated)
    if pencilled is None or any(label.isalpha() for label in pencilled.labels):
        return None
    symbol = pencilled.symbol or " ".join(pencilled.labels)
    is_word = symbol.isalpha() and kind_of(symbol) == "other"
    if is_word and symbol not in stated:
        return None
    return pencilled._replace(symbol=symbol)


def _about_holders(game: Game, card: str, text: str) -> list[PencilMark]:
    """The marks in `Bob`, `mine`, `Bob?` or `not Bob, not C`. None of them if one is unclear."""
    marks: list[PencilMark] = []
    for part in filter(None, re.split(" *[,;] *", text.strip("()[] "))):
        found = _ABOUT_A_HOLDER.fullmatch(part)
        if not found or (marks and not found["lacks"]):  # `not Bob, Cat` has two readings
            return []
        has, doubted = not found["lacks"], bool(found["maybe"] or found["query"])
        for name in [found["names"]] if has else re.split(" n?or | ?/ ?", found["names"]):
            holder = holder_named(game, "me" if plain(name) in _MINE else name)
            if holder is None:
                return []
            marks.append(PencilMark(holder, card, has, doubted))
    return marks
