"""The shows that a sheet notes: by a label beside each of the cards, or in words."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck, unknown_card
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.header import SHOW_IN_WORDS, Header
from cluesolver.notes.grid.heads import holder_named
from cluesolver.notes.grid.labels import cards_named
from cluesolver.notes.grid.legend import IN_A_GRID, Fact, Spot
from cluesolver.notes.grid.symbols import plain
from cluesolver.wording import excerpt, join, singular

_CARDS_IN_A_USUAL_QUESTION = 3

_Groups = dict[tuple[str, str], dict[str, Cell]]
"""For each holder and label, the cards that have it, with their cells."""


class NotedShow(NamedTuple):
    holder: str
    cards: tuple[str, ...]
    label: str

    @property
    def called(self) -> str:
        return f"show {self.label}".strip()

    @property
    def line(self) -> str:
        """The header line that says so."""
        return f"{self.called}: {self.holder} has one of {', '.join(self.cards)}"


def most_cards_in_a_show(deck: Deck) -> int:
    return max(len(deck.categories), _CARDS_IN_A_USUAL_QUESTION)


def shows_in_words(game: Game, header: Header, faults: list[InputError]) -> list[NotedShow]:
    """Such as `Dan: one of Plum, Rope, Hall` under a printed notepad, and the `line` of a show."""
    shows = []
    for line in header.all("show"):
        found = SHOW_IN_WORDS.fullmatch(line.value)
        assert found
        name, names = found["holder"], re.split(r" *(?:[,/]|\bor |\band ) *", found["cards"])
        holder, cards = holder_named(game, name), cards_named(game.deck, names)
        if holder is None:
            faults.append(line.cell.error(game.setup.unknown_holder(name)))
        elif unknown := [each for each in names if each and each not in cards]:
            faults.append(line.cell.error(unknown_card(game.deck, unknown[0])))
        else:
            listed = tuple(dict.fromkeys(cards[each] for each in names if each))
            shows.append(NotedShow(holder, listed, plain(found["label"] or "")))
    return shows


def labelled_shows(
    game: Game,
    labels: Sequence[Spot],
    facts: Collection[Fact],
    stated: Mapping[str, str],
    in_words: Sequence[NotedShow],
) -> list[NotedShow]:
    """In one column, the cards with the same label are a show, unless one in words replaces it."""
    shows, most = [], most_cards_in_a_show(game.deck)
    replaced = {(show.holder, show.label) for show in in_words}
    for (holder, label), cells in _likelier_grouping(game.deck, labels, stated).items():
        show, cell = NotedShow(holder, tuple(cells), label), next(iter(cells.values()))
        if (holder, label) in replaced:
            continue
        if len(cells) > most:
            raise cell.error(
                f"What does `{excerpt(label)}` mean for {holder}? It is on {len(cells)} cards, and "
                f"a show has {most}. If it is a mark, say so, as in `legend: 1 has, 0 lacks`."
            )
        if gaps := _gaps(game, show, facts):
            is_alone = all(
                plain(each.cell.text) == label for each in labels if each.symbol == label
            )
            raise cell.error(_gap_question(show, gaps, is_alone))
        shows.append(show)
    return shows


def _gaps(game: Game, show: NotedShow, facts: Collection[Fact]) -> dict[str, list[str]]:
    """For each category that the show may have lost a card of, the cards that this may be.

    People leave a label off a card that they have crossed out. But a tick may have replaced it.
    """
    holder, deck = show.holder, game.deck
    is_whole = len(show.cards) >= len(deck.categories) or not game.setup.one_of_each
    if is_whole or any((holder, card, True) in facts for card in show.cards):
        return {}
    gaps = {}
    for category, cards in deck.categories.items():
        uncrossed = [card for card in cards if (holder, card, False) not in facts]
        is_ticked = any((holder, card, True) in facts for card in cards)
        if set(cards).isdisjoint(show.cards) and (is_ticked or len(uncrossed) == len(cards)):
            gaps[category] = uncrossed
    return gaps


def _gap_question(show: NotedShow, gaps: Mapping[str, Sequence[str]], is_alone: bool) -> InputError:
    """The first choice claims least: the missing card may be any."""
    missing = [card for cards in gaps.values() for card in cards]
    additions = [missing, *([card] for card in missing if len(gaps) == 1), []]
    choices = [show._replace(cards=(*show.cards, *added)).line for added in additions]
    if is_alone:
        choices += [f"legend: {show.label} {meaning}" for meaning in IN_A_GRID]
    return InputError(
        f"{show.holder}'s {show.called} has no {join(list(map(singular, gaps)))}, and "
        f"{show.holder} may hold the card that is missing. Which cards does it stand for?",
        choices=dict.fromkeys(choices),
    )


def _likelier_grouping(deck: Deck, labels: Sequence[Spot], stated: Mapping[str, str]) -> _Groups:
    """`23` is shows 2 and 3, or show 23: whichever makes groups that look more like questions."""
    whole: _Groups = {}
    by_digit: _Groups = {}
    for label, holder, card, cell, _ in labels:
        whole.setdefault((holder, label), {})[card] = cell
        for digit in label:
            by_digit.setdefault((holder, digit), {})[card] = cell
    if _unlabelled(whole) == _unlabelled(by_digit):
        return whole
    odd_whole, odd_by_digit = _odd_groups(deck, whole), _odd_groups(deck, by_digit)
    if odd_whole != odd_by_digit:
        return whole if odd_whole < odd_by_digit else by_digit
    label, cell = next((each.symbol, each.cell) for each in labels if len(each.symbol) > 1)
    if label in stated or label[0] in stated:
        return whole if label in stated else by_digit
    digits = ", ".join(f"{digit} show" for digit in label)
    question = f"Is `{excerpt(label)}` one show, or one for each digit?"
    raise cell.error(question, [f"legend: {label} show", f"legend: {digits}"])


def _unlabelled(groups: _Groups) -> set[tuple[str, frozenset[str]]]:
    return {(holder, frozenset(cards)) for (holder, _), cards in groups.items()}


def _odd_groups(deck: Deck, groups: _Groups) -> int:
    """How many are not one card of each category."""
    usual = sorted(deck.categories)
    return sum(sorted(map(deck.category_of, cards)) != usual for cards in groups.values())
