"""The built-in decks, by group."""

from __future__ import annotations

from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views.parts import listed, paragraphs, section
from cluesolver.model.catalogue import Edition, catalogue


def edition_list() -> str:
    return paragraphs(
        part
        for group, members in _groups().items()
        for part in (f"{group}\n{'=' * len(group)}", *map(_edition, members.items()))
    )


def edition_menu() -> str:
    """Only the ids, to fit above a question."""
    return "\n".join(wrapped(f"{group}: {listed(ids)}", "  ") for group, ids in _groups().items())


def _edition(entry: tuple[str, Edition]) -> str:
    name, edition = entry
    rule = "; everyone who can answers" if edition.answers == "all" else ""
    rows = [wrapped(listed(cards), f"  {kind}: ") for kind, cards in edition.cards.items()]
    return section(f"{name}: {edition.title}{rule}", rows)


def _groups() -> dict[str, dict[str, Edition]]:
    groups: dict[str, dict[str, Edition]] = {}
    for name, edition in catalogue().items():
        groups.setdefault(edition.group, {})[name] = edition
    return groups
