"""The shows that a sheet notes: by a label beside each of the cards, or in words below it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from cluesolver.game import Game
from cluesolver.model.deck import Deck, card_index
from cluesolver.notes.grid.cells import Cell
from cluesolver.wording import excerpt

_SHOW_IN_WORDS = re.compile(r" +([^:]+): one of (.+)")
_CARDS_IN_A_USUAL_QUESTION = 3

_Groups = dict[tuple[str, str], dict[str, Cell]]
"""For each holder and label, the cards that have it, with their cells."""


class Labelled(NamedTuple):
    holder: str
    card: str
    label: str
    cell: Cell


class NotedShow(NamedTuple):
    holder: str
    cards: tuple[str, ...]
    label: str

    @property
    def called(self) -> str:
        return f"show {self.label}".strip()


def labelled_shows(
    deck: Deck, labels: Sequence[Labelled], crossed: Collection[tuple[str, str]]
) -> list[NotedShow]:
    """In one column, the cards with the same label are a show. `crossed` are the lacking cells."""
    groups = _likelier_grouping(deck, labels)
    most = max(len(deck.categories), _CARDS_IN_A_USUAL_QUESTION)
    for (holder, label), cells in groups.items():
        cell = next(iter(cells.values()))
        question = f"What does `{excerpt(label)}` mean for {holder}?"
        if len(cells) > most:
            raise cell.error(f"{question} It is on {len(cells)} cards, and a show has {most}.")
        if len(cells) == 1 and not _rest_may_be_crossed(deck, holder, cells, crossed):
            raise cell.error(f"{question} A show needs it on each of its cards, and it is on one.")
    return [NotedShow(holder, tuple(cells), label) for (holder, label), cells in groups.items()]


def shows_in_words(game: Game, lines: Sequence[str]) -> Iterator[NotedShow]:
    """The lines under a printed notepad, such as `Dan: one of Mustard, Wrench, Library`."""
    for index, line in enumerate(lines):
        if found := _SHOW_IN_WORDS.fullmatch(line):
            wrapped = takewhile(
                lambda text: text[:1] == " " and ":" not in text, lines[index + 1 :]
            )
            names = " ".join([found[2], *wrapped]).split(",")
            cards = tuple(filter(None, map(card_index(game.deck).find, names)))
            holder = game.setup.holder_index.find(found[1])
            if holder and len(cards) == len(names):
                yield NotedShow(holder, cards, "")


def _likelier_grouping(deck: Deck, labels: Sequence[Labelled]) -> _Groups:
    """`23` is shows 2 and 3, or show 23: whichever makes groups that look more like questions."""
    whole, by_digit = _groups(labels, lambda label: [label]), _groups(labels, list)
    if _unlabelled(whole) == _unlabelled(by_digit):
        return whole
    odd_whole, odd_by_digit = _odd_groups(deck, whole), _odd_groups(deck, by_digit)
    if odd_whole == odd_by_digit:
        doubtful = next(each for each in labels if len(each.label) > 1)
        raise doubtful.cell.error(
            f"Is `{excerpt(doubtful.label)}` one show, or one for each digit? "
            "Put spaces between the numbers of different shows, or use letters."
        )
    return whole if odd_whole < odd_by_digit else by_digit


def _groups(labels: Sequence[Labelled], split: Callable[[str], Iterable[str]]) -> _Groups:
    groups: _Groups = {}
    for holder, card, written, cell in labels:
        for label in split(written):
            groups.setdefault((holder, label), {})[card] = cell
    return groups


def _unlabelled(groups: _Groups) -> set[tuple[str, frozenset[str]]]:
    return {(holder, frozenset(cards)) for (holder, _), cards in groups.items()}


def _odd_groups(deck: Deck, groups: _Groups) -> int:
    """How many are not one card of each category."""
    usual = sorted(deck.categories)
    return sum(sorted(map(deck.category_of, cards)) != usual for cards in groups.values())


def _rest_may_be_crossed(
    deck: Deck, holder: str, cards: Mapping[str, Cell], crossed: Collection[tuple[str, str]]
) -> bool:
    """People leave a label off the cards that they have crossed out already."""
    return all(
        any(card in cards or (holder, card) in crossed for card in category)
        for category in deck.categories.values()
    )
