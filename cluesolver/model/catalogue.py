"""What is known of each built-in edition, from `editions.json`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

NameLists = Mapping[str, list[str]]


class Edition(NamedTuple):
    """One box of the game."""

    title: str
    """Its name in a menu."""
    group: str
    """Its heading in a menu: `Classic`, `Other languages` or `Other boxes`."""
    language: str
    """The language of its cards, as a tag such as `de` or `pt-BR`."""
    answers: str
    board: str | None
    cards: NameLists
    aliases: NameLists
    nicknames: NameLists
    """Colours, everyday words and English names. They count only where no name matches."""


@cache
def catalogue() -> Mapping[str, Edition]:
    """The editions by id."""
    data = json.loads(Path(__file__).with_name("editions.json").read_text(encoding="utf-8"))
    return {name: _edition(data, entry) for name, entry in data["editions"].items()}


def _edition(data: Any, entry: Any) -> Edition:
    original = entry.get("translates")
    english = data["editions"][original] if original else entry
    groups = [[first, *others] for first, others in data["aliases"].items()]
    group_of = {name: group for group in groups for name in group}
    aliases, nicknames = {}, {}
    for card, english_card in zip(_cards(entry), _cards(english), strict=True):
        english_names = group_of.get(english_card, [english_card])
        aliases[card] = list(entry.get("aliases", {}).get(card, []))
        nicknames[card] = list(data["nicknames"].get(english_names[0], []))
        nicknames[card] += entry.get("nicknames", {}).get(card, [])
        if original:
            nicknames[card] += english_names
        else:
            aliases[card] += english_names
    return Edition(
        title=entry["title"],
        group=entry["group"],
        language=entry["language"],
        answers=entry.get("answers", "first"),
        board=original,
        cards=entry["cards"],
        aliases=aliases,
        nicknames=nicknames,
    )


def _cards(entry: Any) -> list[str]:
    return [card for cards in entry["cards"].values() for card in cards]
