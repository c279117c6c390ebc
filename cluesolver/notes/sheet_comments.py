"""The comment by which notes keep a sheet's marks apart, and its own numbers for its shows."""

from __future__ import annotations

import re

from cluesolver.game.log import Entry
from cluesolver.model.events import Claim, Has, HasAny, Lacks

_COMMENT = re.compile(r"\s*# (?:(show(?: \w{1,9})?) )?on my sheet")


def sheet_comment(entry: Entry) -> str:
    """Such as `# on my sheet` or `# show 2 on my sheet`. Other entries have none."""
    if entry.sheet_mark is None:
        return ""
    show = f"{entry.sheet_mark} " if entry.sheet_mark.startswith("show") else ""
    return f"  # {show}on my sheet"


def with_sheet_mark(entry: Entry, comment: str) -> Entry:
    """The entry as a mark of a sheet, if its comment says so and one mark can say as much."""
    event, found = entry.event, _COMMENT.fullmatch(comment)
    if not found or not isinstance(event, Has | Lacks | HasAny | Claim):
        return entry
    cards = (event.card, *event.others) if isinstance(event, Claim) else event.cards
    has = event.has if isinstance(event, Claim) else not isinstance(event, Lacks)
    if isinstance(event, HasAny) or (isinstance(event, Claim) and has and (found[1] or cards[1:])):
        return entry._replace(sheet_mark=found[1] or "show")
    return entry if cards[1:] else entry._replace(sheet_mark="tick" if has else "cross")
