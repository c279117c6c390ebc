"""The built-in decks, by group."""

from __future__ import annotations

from cluesolver.cli.terminal import fitted, wrapped
from cluesolver.model.catalogue import Edition, catalogue
from cluesolver.paragraphs import Block, Paragraph, Row, titled
from cluesolver.wording import listed


def edition_list() -> str:
    blocks: list[Block] = []
    for group, members in _groups().items():
        blocks += [f"{group}\n{'=' * len(group)}", *map(_edition, members.items())]
    return fitted(blocks)


def edition_menu() -> str:
    """Only the ids, to fit above a question."""
    return "\n".join(wrapped(f"{group}: {listed(ids)}", "  ") for group, ids in _groups().items())


def _edition(entry: tuple[str, Edition]) -> Paragraph:
    name, edition = entry
    rule = "; everyone who can answers" if edition.answers == "all" else ""
    rows = [Row(listed(cards), f"  {kind}: ") for kind, cards in edition.cards.items()]
    return titled(f"{name}: {edition.title}{rule}", rows)


def _groups() -> dict[str, dict[str, Edition]]:
    groups: dict[str, dict[str, Edition]] = {}
    for name, edition in catalogue().items():
        groups.setdefault(edition.group, {})[name] = edition
    return groups
