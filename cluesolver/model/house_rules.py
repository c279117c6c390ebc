"""The rules that differ from table to table, and the values that each can take."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.model.names import fold, loosen
from cluesolver.wording import excerpt, join

HOUSE_RULES = {
    "answers": ("first", "all"),
    "order": ("clockwise", "counterclockwise", "chosen"),
    "questions": ("usual", "any"),
}
"""Each rule's heading in notes, which is also its keyword in `Game`. The default comes first."""

_TITLES = {
    "answers": "The answering rule",
    "order": "The order of answers",
    "questions": "The rule for questions",
}
_OTHER_SPELLINGS = {"anticlockwise": "counterclockwise"}


def checked_rule(rule: str, value: object) -> str:
    """The value of a house rule in its own spelling."""
    if isinstance(value, str):
        key = loosen(fold(excerpt(value)))
        if (spelled := _OTHER_SPELLINGS.get(key, key)) in HOUSE_RULES[rule]:
            return spelled
    choices = join([f"`{choice}`" for choice in HOUSE_RULES[rule]], "or")
    raise InputError(f"{_TITLES[rule]} is {choices}, not {excerpt(value)}.")
