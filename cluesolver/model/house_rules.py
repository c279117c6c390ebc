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


def rule_value(rule: str, text: str) -> str | None:
    """The value of a house rule in its own spelling, or None if the rule has no such value."""
    key = loosen(fold(excerpt(text)))
    spelled = _OTHER_SPELLINGS.get(key, key)
    return spelled if spelled in HOUSE_RULES[rule] else None


def checked_rule(rule: str, value: object) -> str:
    """As `rule_value`, with an error that lists the choices."""
    if isinstance(value, str) and (spelled := rule_value(rule, value)):
        return spelled
    raise InputError(f"{_TITLES[rule]} is {choices_text(rule)}, not {excerpt(value)}.")


def choices_text(rule: str) -> str:
    """A rule's values for a message: `first` or `all`."""
    return join([f"`{choice}`" for choice in HOUSE_RULES[rule]], "or")
