"""The ticks, crosses and shows that a grid's squares hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluesolver.game import Game
from cluesolver.model.events import Hand, Has
from cluesolver.model.names import ENVELOPE
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.heads import holder_in, named_or_initialled
from cluesolver.notes.grid.layout import Square
from cluesolver.notes.grid.shows import Labelled, NotedShow, labelled_shows
from cluesolver.notes.grid.symbols import Pencilled, Symbol, read_cell
from cluesolver.wording import excerpt


class PencilMark(NamedTuple):
    holder: str
    card: str
    has: bool
    symbol: Symbol | None
    cell: Cell

    @property
    def called(self) -> str:
        """What the player would call it."""
        if self.symbol == "cross" or (self.symbol == "no" and not self.has):
            return "cross"
        return "tick" if self.has else "mark"


def marks_and_shows(
    game: Game, squares: Sequence[Square], cross: str
) -> tuple[list[PencilMark], list[NotedShow]]:
    """From a grid with a column for each holder."""
    means_has = {"tick": True, "no": False, "cross": cross == "has", "ring": cross != "has"}
    marks, labels = [], []
    for square in squares:
        card, _, cell = square
        if not square.head.text:
            raise cell.error(f"Whose is this mark for {card}? Put a name above its column.")
        holder = holder_in(game, square.head)
        symbol, written = _pencilled(square, holder)
        if symbol:
            marks.append(PencilMark(holder, card, means_has[symbol], symbol, cell))
        labels += [Labelled(holder, card, label, cell) for label in written]
    crossed = {(mark.holder, mark.card) for mark in marks if not mark.has}
    if not marks:
        _refuse_ones_and_zeros(game, labels)
    return marks, labelled_shows(game.deck, labels, crossed)


def marks_in_one_column(game: Game, squares: Sequence[Square]) -> Iterator[PencilMark]:
    """A name or an initial says who has the card, and any other mark that somebody does."""
    for card, _, cell in squares:
        pencilled = read_cell(cell.text)
        if pencilled == Pencilled(None, ()):
            continue
        if holder := named_or_initialled(game, cell.text):
            yield PencilMark(holder, card, True, None, cell)
        elif any(name[0].casefold() == cell.text.casefold() for name in game.players):
            raise cell.error(f"Who is {cell.text}? Several names start so: write more of it.")
        elif any(map(str.isalpha, cell.text)) and not (pencilled and pencilled.symbol):
            raise cell.error(game.setup.unknown_holder(cell.text).message)
        else:
            yield PencilMark(ENVELOPE, card, False, None, cell)


def refuse_crosses_alone(marks: Sequence[PencilMark], log: Game | None) -> None:
    """With no tick beside it, an X may well be one. Beside a log, my own hand would show that."""
    if not marks or any(mark.symbol != "cross" for mark in marks):
        return
    if log is not None:
        facts = [event for event in log.events if isinstance(event, Has | Hand)]
        held = {(fact.holder, card) for fact in facts for card in fact.cards}
        marks = [mark for mark in marks if (mark.holder, mark.card) in held]
    if marks:
        raise marks[0].cell.error(
            "This sheet has crosses and no tick. Does a cross mean that they lack the card, or "
            "that they have it? Tick your own cards, or set `cross` to `lacks` or `has`."
        )


def _pencilled(square: Square, holder: str) -> Pencilled:
    if pencilled := read_cell(square.cell.text):
        return pencilled
    raise square.cell.error(
        f"`{excerpt(square.cell.text)}`, for {holder} and {square.card}, is not a mark. "
        "Write ✓ or y if they have it, x or n if they lack it, or a number for a show."
    )


def _refuse_ones_and_zeros(game: Game, labels: Sequence[Labelled]) -> None:
    """Ones alone may be ticks, unless those of each column make one question."""
    if not labels or not {each.label for each in labels} <= {"0", "1"}:
        return
    kinds = [(each.holder, game.deck.category_of(each.card)) for each in labels]
    questions = {(holder, category) for holder, _ in kinds for category in game.deck.categories}
    if sorted(kinds) != sorted(questions) or any(each.label == "0" for each in labels):
        raise labels[0].cell.error(
            "This sheet has only 1 and 0. Do they mean has and lacks, or are they the numbers of "
            "shows? For has and lacks, write y and n."
        )
