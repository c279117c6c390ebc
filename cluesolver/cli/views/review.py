"""A game in hindsight."""

from __future__ import annotations

from cluesolver.cli.terminal import wrapped
from cluesolver.history.review import Review, review_paragraphs
from cluesolver.reasons.results import as_text


def review(result: Review) -> str:
    return as_text(review_paragraphs(result), wrapped)
