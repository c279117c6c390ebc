"""Results and errors as JSON, and the solving that every front end does the same way."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from cluesolver.analysis import (
    DEFAULT_CANDIDATES,
    Analysis,
    Candidate,
    Deduction,
    as_float,
    candidate_json,
)
from cluesolver.errors import ClueError, Contradiction, InputError, TooLargeError
from cluesolver.game import Game, best_effort
from cluesolver.limits import Budget
from cluesolver.model.deck import editions
from cluesolver.reasons.check import Check, first_slip
from cluesolver.reasons.explain import Explanation
from cluesolver.reasons.steps import Step
from cluesolver.strategy.advice import Advice

Json = dict[str, Any]


class Solved(NamedTuple):
    """As much as could be worked out. `note` says what is missing, and why."""

    marks: Deduction
    candidates: list[Candidate] | None
    note: str | None


def solved(game: Game, top: int = DEFAULT_CANDIDATES, seconds: float | None = None) -> Solved:
    budget = Budget(seconds)
    marks = best_effort(game, budget)
    if not isinstance(marks, Analysis):
        return Solved(marks, None, "Too many deals to count, so no odds. The marks are exact.")
    try:
        return Solved(marks, marks.candidates(top, timeout=budget.left), None)
    except TooLargeError:
        return Solved(marks, None, "Too many envelopes to rank. The odds of each card are exact.")


def solved_or_blamed(game: Game, top: int) -> Solved:
    """As `solved`, but a contradiction also names the likeliest slip."""
    budget = Budget()
    try:
        return solved(game, top, budget.left)
    except Contradiction as error:
        slip = first_slip(game, budget.share(0.5))
        blame = f" The likeliest slip is this. {slip.text}" if slip else ""
        message = f"{error.message}{blame} Use `check` for the reason and the fix."
        raise Contradiction(message, line=error.line, event=error.event) from None


def solve_json(result: Solved) -> Json:
    marks, candidates, note = result
    fields = marks.to_dict(0) if isinstance(marks, Analysis) else marks.to_dict()
    fields["candidates"] = None if candidates is None else list(map(candidate_json, candidates))
    return fields | ({"note": note} if note else {})


def why_json(explanation: Explanation) -> Json:
    return {
        "holder": explanation.holder,
        "card": explanation.card,
        "mark": explanation.mark.value,
        "text": explanation.text,
        "probability": _number(explanation.probability),
        "lines": list(explanation.lines),
        "steps": _steps(explanation.steps),
        "examples": [
            {holder: list(cards) for holder, cards in deal.items()} for deal in explanation.examples
        ],
    }


def check_json(result: Check) -> Json:
    return {
        "consistent": result.consistent,
        "conflict": list(result.conflict),
        "steps": _steps(result.steps),
        "slips": [
            {"lines": list(s.lines), "text": s.text, "fix": list(s.fix)} for s in result.slips
        ],
        "claims": [
            {
                "line": claim.line,
                "verdict": claim.verdict,
                "text": claim.text,
                "probability": _number(claim.probability),
                "steps": _steps(claim.steps),
            }
            for claim in result.claims
        ],
        "solution": result.solution and list(result.solution),
        "rests_on": list(result.rests_on),
        "single_passes": [{"line": p.line, "player": p.player} for p in result.single_passes],
        "warnings": [{"line": warning.line, "text": warning.text} for warning in result.warnings],
    }


def advice_json(advice: Advice) -> Json:
    fields = {
        "accuse": advice.accuse and list(advice.accuse),
        "best_guess": candidate_json(advice.best_guess),
        "suggestions": [
            {
                "cards": list(question.cards),
                "reason": question.reason,
                "unanswered": as_float(question.unanswered),
                "finishes": question.finishes,
            }
            for question in advice.suggestions
        ],
        "sampled": ["order", "finishes"],
    }
    if advice.reachable is None:
        return fields
    return fields | {"reachable": dict(advice.reachable), "head_for": advice.head_for}


def editions_json() -> Json:
    return {
        name: {category: list(cards) for category, cards in deck.categories.items()}
        for name, deck in editions().items()
    }


def error_kind(error: ClueError) -> str:
    if isinstance(error, Contradiction):
        return "contradiction"
    return "too-large" if isinstance(error, TooLargeError) else "input"


def error_json(error: ClueError) -> Json:
    fields: Json = {"kind": error_kind(error), "message": str(error), "line": error.line}
    if isinstance(error, InputError) and error.choices:
        fields["choices"] = list(error.choices)
    if isinstance(error, InputError) and error.others:
        fields["lines"] = [error.line, *(other.line for other in error.others)]
    return {"error": fields}


def _number(odds: Fraction | None) -> float | None:
    return None if odds is None else as_float(odds)


def _steps(steps: Iterable[Step]) -> list[Json]:
    return [
        {"text": step.text, "lines": list(step.lines), "uses": list(step.uses), "depth": step.depth}
        for step in steps
    ]
