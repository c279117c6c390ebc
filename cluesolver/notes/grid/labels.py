"""The card that a label names, behind its number, box or colon, and perhaps cut short."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache

from cluesolver.model.deck import Deck, card_index, category_index, editions
from cluesolver.model.names import fold, loosen
from cluesolver.notes.grid.cells import FindCard
from cluesolver.notes.grid.symbols import kind_of, plain
from cluesolver.notes.syntax.prefixes import prefix_matches

_LEADING_DECORATION = re.compile(r"(?:\[.?\]|[xX] |[0-9]{1,3}(?![\w%])|[^\w,;|])*")
_TRAILING_DECORATION = re.compile(r"[^\w,;|]*$")
BOX = re.compile(r"\[(.?)\]")
_BULLETS = "*+!/■◼●"
_LONGEST_LABEL = 100
_MOST_WORDS_IN_A_CARD = 8
_SHORTEST_NAME = 2
_CATEGORY_WORDS = ("who", "what", "where", "people", "persons", "characters", "places", "locations")


def card_finder(decks: Sequence[Deck], *, cut_short: bool = False) -> FindCard:
    """Finds a card of any of the decks, quickly enough to be asked about every cell."""
    indexes = list(map(card_index, decks))
    starts = {
        key[:length]: card
        for index in reversed(indexes if cut_short else ())
        for key, card in index.by_key.items()
        for length in range(_SHORTEST_NAME, len(key))
    }
    known = {key for index in indexes for key in (*index.by_loose_key, *index.by_informal_key)}

    @cache
    def find_card(text: str) -> str | None:
        name = _parts(text)[1]
        spellings = [each for each in (text[:_LONGEST_LABEL], name) if loosen(fold(each)) in known]
        found = filter(None, (index.find(each) for each in spellings for index in indexes))
        return next(found, None) or starts.get(fold(name))

    return find_card


def leading_label(line: str, find_card: FindCard) -> str | None:
    """The card that a line starts with, as it is written there."""
    rest = _LEADING_DECORATION.sub("", line, count=1)
    words = rest.split("  ")[0].split(" ")[:_MOST_WORDS_IN_A_CARD]
    # A name is found without its hyphens and full stops, which after it are marks.
    ends = [end for end, word in enumerate(words, start=1) if any(map(str.isalnum, word))]
    names = [*(" ".join(words[:end]) for end in reversed(ends)), rest.partition(":")[0]]
    return next(
        (line.removesuffix(rest).lstrip() + name for name in names if find_card(name)), None
    )


def cards_named(deck: Deck, labels: Collection[str]) -> dict[str, str]:
    """The card of each label that has one. A card that is named in full has no short name too."""
    find_card = card_finder([deck])
    in_full = {label: card for label in labels if (card := find_card(label))}
    short = {label: card for label in {*labels} - {*in_full} if (card := _cut_short(deck, label))}
    return in_full | {label: card for label, card in short.items() if card not in in_full.values()}


def edition_of(labels: Collection[str]) -> Deck:
    """Of those that have equally many of the cards, the one that spells them so, or the first."""
    names = {_parts(label)[1] for label in labels}
    spellings = set(map(fold, names))

    def fit(deck: Deck) -> tuple[int, int]:
        in_full = set(map(card_index(deck).find, names)) - {None}
        short = set(map(card_finder([deck], cut_short=True), names)) - in_full - {None}
        # One short name alone may be a title, such as `Game` for Game Room.
        found = 2 * len(in_full) + max(0, len(short) - 1)
        return found, len(spellings.intersection(map(fold, deck.cards)))

    return max(editions().values(), key=fit)


def is_category(deck: Deck, label: str) -> bool:
    name = _parts(label)[1]
    return fold(name) in _CATEGORY_WORDS or category_index(deck).find(name) is not None


def mark_on(label: str, others: Collection[str]) -> str:
    """The mark in `[x] Plum`, `~~Plum~~` or `Plum✓`. A bullet on all the `others` is none."""
    before, _, after = _parts(label)
    decoration = plain(before + after)
    doubt = "?" if "?" in decoration else ""
    if "~~" in decoration or "\N{COMBINING LONG STROKE OVERLAY}" in label:
        return "~~"
    if box := BOX.search(decoration):
        return box[1].strip()
    for symbol in decoration:
        is_odd_bullet = symbol in _BULLETS and not all(symbol in other for other in others)
        if is_odd_bullet or kind_of(symbol) in ("tick", "cross", "ring"):
            return symbol + doubt
    return ""


def _parts(label: str) -> tuple[str, str, str]:
    """The decoration before the name, the name, and the decoration after it."""
    label = label[:_LONGEST_LABEL]
    rest = _LEADING_DECORATION.sub("", label, count=1)
    name = _TRAILING_DECORATION.sub("", rest, count=1)
    return label.removesuffix(rest), name, rest.removeprefix(name)


def _cut_short(deck: Deck, label: str) -> str | None:
    words = [loosen(fold(word)) for word in _parts(label)[1].split()]
    if len("".join(words)) < _SHORTEST_NAME or not all(words) or is_category(deck, label):
        return None
    matches = prefix_matches(card_index(deck), words, 0, informal=True)
    found = {card for card, end in matches if end == len(words)}
    return found.pop() if len(found) == 1 else None
