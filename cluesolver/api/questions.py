"""The stateless questions: notes and options in, the command line's JSON out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cluesolver.api.advice import advise_or_blame, choose_card_anyway
from cluesolver.api.chance import chance_of_facts
from cluesolver.api.coaching import checked_notes, next_hint
from cluesolver.api.odds import solve
from cluesolver.api.options import Option, arguments, flag, number, text, texts
from cluesolver.api.reading import errors_with, read_game
from cluesolver.game import Game, doubts_in
from cluesolver.limits import Budget, deadline
from cluesolver.reasons.proof.explain import explain
from cluesolver.reviews.review import Review, review
from cluesolver.wording import Json

_MOST_CANDIDATES = 100_000


def review_in_time(game: Game) -> Review:
    """As much of a review as the time allows."""
    return review(game, timeout=Budget().seconds)


FOR_READING = {
    "at": Option(number),
    "cross": Option(text),
    "header": Option(texts),
    "sheet": Option(text, empty_is_absent=False),
}

QUESTIONS: Mapping[str, tuple[Callable[..., Any], Mapping[str, Option]]] = {
    "solve": (
        solve,
        {
            "top": Option(partial(number, most=_MOST_CANDIDATES)),
            "estimate": Option(flag),
            "hunch": Option(flag, "with_hunch"),
            "robust": Option(flag),
        },
    ),
    "why": (explain, {"holder": Option(text, required=True), "card": Option(text, required=True)}),
    "chance": (
        chance_of_facts,
        {"fact": Option(texts, "facts", required=True), "given": Option(texts)},
    ),
    "check": (checked_notes, {"no_spoilers": Option(flag)}),
    "hint": (next_hint, {"level": Option(number)}),
    "advise": (
        advise_or_blame,
        {
            "room": Option(texts, "rooms"),
            "from": Option(text, "place"),
            "roll": Option(number),
            "dice": Option(number),
            "blocked": Option(texts),
            "pulled": Option(flag),
            "rivals": Option(text),
            "seed": Option(number),
            "about": Option(text),
        },
    ),
    "show": (
        choose_card_anyway,
        {"asker": Option(text, required=True), "card": Option(texts, "cards", required=True)},
    ),
    "review": (review_in_time, {}),
}
"""For each question, the call that answers it and its options."""


def answer(question: str, notes: str | bytes, options: object) -> Json:
    """The reply to a whole request. One budget covers it, reading included."""
    call, known = QUESTIONS[question]
    given = arguments(options, {**known, **FOR_READING})
    with deadline():
        how = {name: given.pop(name) for name in FOR_READING if name in given}
        game, reading = read_game(notes, **how)
        with errors_with(reading):
            reply: Json = call(game, **given).to_dict()
        if reading:
            reply["reading"] = reading
        if doubts := doubts_in(game):
            reply.setdefault("warnings", [doubt._asdict() for doubt in doubts])
    return reply
