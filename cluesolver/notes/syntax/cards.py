"""Reading cards: one, a list of them, or those of a question."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from cluesolver.model.deck import card_index, category_index, editions, unknown_card
from cluesolver.model.named_cards import LONGEST_QUESTION
from cluesolver.model.names import UNHEARD
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.prefixes import NameFound
from cluesolver.notes.syntax.scanner import Complaint, Scanner
from cluesolver.wording import singular

Cards = tuple[str, ...]

_NextCards = Callable[[Cards, int], list[tuple[Cards, int]]]
"""Given the cards so far and a position: the cards that can come next, and where they end."""


class CardList(NamedTuple):
    """Cards that follow one another, and the position after them."""

    cards: Cards
    end: int
    joined_by: frozenset[str]
    """`and`, `or`, `nor`, `/` and `comma after or`, where they stand between the cards."""


def cards_at(scanner: Scanner, position: int) -> list[NameFound]:
    """The cards that can start here, after any `with the` or title."""
    found = []
    while position < len(scanner.tokens):
        scanner.spend()
        word = scanner.words[position]
        if word in words.FILLERS and word != "a":
            found += scanner.exact_names(position, scanner.card_index)
        else:
            found += scanner.names(position, scanner.card_index)
        is_loose_filler = scanner.loose and (
            word in words.POSSESSIVES or word in words.OTHER_TITLES
        )
        if word not in words.FILLERS and word not in words.TITLES and not is_loose_filler:
            break
        if scanner.shorthand and found and word in ("a", "rev", "col"):
            break
        position = scanner.skip(position + 1, (".",))
    if not found:
        scanner.complain(position, lambda: not_a_card(scanner, position))
    return list(dict.fromkeys(found))


def categories_at(scanner: Scanner, position: int) -> list[NameFound]:
    """The categories that are named here, as in `the rooms` or `a weapon`."""
    if not scanner.loose:
        return []
    start = scanner.skip(position, words.ARTICLES)
    if scanner.exact_names(start, scanner.card_index):
        return []
    return scanner.exact_names(start, category_index(scanner.deck))


def card_lists(scanner: Scanner, start: int) -> Iterator[CardList]:
    """Every run of cards that starts here, whatever follows it."""

    def next_cards(_: Cards, position: int) -> list[tuple[Cards, int]]:
        return [((card,), end) for card, end in cards_at(scanner, position)]

    return _runs(scanner, start, next_cards, question=False)


def closing_lists(scanner: Scanner, start: int, *, categories: bool = False) -> Iterator[CardList]:
    """The lists of cards that run to the end of the line.

    With `categories`, the name of a category stands for all its cards.
    """
    start = scanner.skip(start, (":",))

    def next_cards(_: Cards, position: int) -> list[tuple[Cards, int]]:
        if categories and (named := categories_at(scanner, position)):
            return [(scanner.deck.categories[name], end) for name, end in named]
        return [((card,), end) for card, end in _listed_cards(scanner, position, position == start)]

    for listed in _runs(scanner, start, next_cards, question=False):
        if scanner.at_end(listed.end):
            yield listed


def questions(scanner: Scanner, start: int, *, one_of_each: bool) -> Iterator[CardList]:
    """Every run of cards that may be a question. It can have `?` in it, but no `or`."""
    deck = scanner.deck
    longest = len(deck.categories) if one_of_each else LONGEST_QUESTION

    def next_cards(cards: Cards, position: int) -> list[tuple[Cards, int]]:
        # One card too many is read, so that the error can say so.
        if len(cards) > longest:
            return []
        position += 2 * _is_short_for_with(scanner, position, first=not cards)
        if scanner.is_unheard(after := scanner.skip(position, words.FILLERS)):
            return [((UNHEARD,), after + 1)]
        found = cards_at(scanner, position)
        if scanner.loose and scanner.word(position) in words.LINKS:
            found += cards_at(scanner, position + 1)
        if one_of_each:
            used = {deck.category_of(card) for card in cards if card != UNHEARD}
            unused = [(card, end) for card, end in found if deck.category_of(card) not in used]
            found = unused or found[:1]
        return [((card,), end) for card, end in found]

    start = scanner.skip(start, (":", ",", "/") if scanner.loose else (":",))
    return _runs(scanner, start, next_cards, question=True)


def not_a_card(scanner: Scanner, position: int) -> Complaint:
    """Why no card can be read here."""
    word, text = scanner.word(position), scanner.unread(position)
    if scanner.at_end(position) or (scanner.tokens[position].is_mark and word != UNHEARD):
        return "A card is missing."
    if word == UNHEARD and not scanner.is_unheard(position):
        return "If you are not sure of a card, write `?` in its place."
    if word in words.OR or word in words.NEGATIVES:
        return f"Cannot tell what `{word}` means here. Give each fact its own line."
    if word in ("passes", "skips"):
        return f"`{word}` is an answer. Write it after the suggestion, on the same line."
    for category, _ in categories_at(scanner, position):
        return (
            f"{text} is a category, not a card. A category suits `has no {category}`, "
            f"`has any {singular(category)}` and `has exactly 2 {category}`."
        )
    name = _card_of_any_edition(scanner, position)
    error = unknown_card(scanner.deck, name or text, beside=scanner.line.text)
    return scanner.unknown(position, error, likely_a_name=not text.islower())


def _is_short_for_with(scanner: Scanner, position: int, *, first: bool) -> bool:
    """`w/` is `with`, unless slashes divide the cards, as in `w/rope/hall`."""
    if scanner.words[position : position + 2] != ["w", "/"]:
        return False
    if scanner.exact_names(position, scanner.card_index):
        return False
    before_slashes = {before for before, word in pairwise(scanner.words) if word == "/"}
    slash = scanner.tokens[position + 1]
    may_be_a_card = first and not scanner.line.text[slash.end :].startswith(" ")
    return before_slashes == {"w"} and not may_be_a_card


def _card_of_any_edition(scanner: Scanner, position: int) -> str | None:
    """The longest run of words from here that some box has as a card, such as `Frl. Ming`."""
    if scanner.deck.edition is None or scanner.word(position) is None:
        return None
    indexes = map(card_index, editions().values())
    ends = [end for index in indexes for _, end in scanner.exact_names(position, index)]
    return scanner.text_between(position, max(ends)) if ends else None


def _runs(
    scanner: Scanner, start: int, next_cards: _NextCards, *, question: bool
) -> Iterator[CardList]:
    pending = [CardList((), start, frozenset())]
    seen = set()
    while pending:
        cards, position, joined_by = pending.pop()
        joins: set[str] = set()
        if cards:
            yield CardList(cards, position, joined_by)
            position, joins = _separator(scanner, position, question)
            if scanner.at_end(position):
                continue
        if "or" in joined_by and "or" not in joins:
            joins.add("comma after or")
        for more, end in next_cards(cards, position):
            scanner.spend()
            longer = CardList((*cards, *more), end, joined_by | joins)
            if longer not in seen and len(cards) <= len(scanner.deck.cards):
                seen.add(longer)
                pending.append(longer)


def _separator(scanner: Scanner, position: int, question: bool) -> tuple[int, set[str]]:
    position = scanner.skip(position, {*words.COMMAS, "/"} if question else words.COMMAS)
    word = scanner.word(position)
    if word in words.AND:
        return position + 1, {"and"}
    if word == "/" and scanner.loose:
        return position + 1, {"/"}
    if word in words.OR and not question:
        return position + 1, {"or", str(word)}
    return position, set()


def _listed_cards(scanner: Scanner, position: int, first: bool) -> list[NameFound]:
    if scanner.shorthand and scanner.word(position) in words.NEGATIVES:
        scanner.complain(position, lambda: not_a_card(scanner, position))
        return []
    found = cards_at(scanner, position)
    if not first and scanner.word(position - 1) not in words.COMMAS:
        return found
    # A name that fills its place between commas is that name, not two shorter ones.
    whole = [
        (card, end)
        for card, end in scanner.exact_names(position, scanner.card_index)
        if scanner.at_end(end) or scanner.word(end) in words.COMMAS
    ]
    return whole or found
