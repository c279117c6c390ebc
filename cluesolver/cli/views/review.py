"""A game in hindsight."""

from __future__ import annotations

from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views.parts import paragraphs, section
from cluesolver.history.chart import envelopes_text
from cluesolver.history.review import BITS_LEGEND, Review


def review(result: Review) -> str:
    left = [envelopes_text(moment) for moment in result.timeline]
    column = max(map(len, ["left", *left]))
    rows = [
        wrapped(moment.text, f"{moment.line:>4}  {envelopes:>{column}}  ")
        for moment, envelopes in zip(result.timeline, left, strict=True)
    ]
    heading = f"line  {'left':>{column}}"
    questions = [wrapped(each.text, f"{each.line:>4}  ") for each in result.questions]
    return paragraphs(
        [
            section("The envelopes that were left after each line:", rows and [heading, *rows]),
            section("Your questions:", questions and [*questions, wrapped(BITS_LEGEND)]),
            wrapped(" ".join(result.summary)),
        ]
    )
