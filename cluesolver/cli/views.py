"""Results as text for a person."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cluesolver.analysis import Analysis, Candidate
from cluesolver.cli.terminal import paragraphs, width, wrapped
from cluesolver.grid import CROSS, OPEN, TICK
from cluesolver.model.deck import editions, usual_answers
from cluesolver.reasons.check import Check
from cluesolver.reasons.proof.explain import Explanation
from cluesolver.reasons.proof.steps import Step
from cluesolver.reasons.repair.slips import Slip
from cluesolver.session.changes import Change
from cluesolver.solved import Solved
from cluesolver.strategy.advice import Advice
from cluesolver.wording import counted, join, line_list, odds_text, percent

_MOST_FIXES_SHOWN = 6


def listed(cards: Iterable[str]) -> str:
    return ", ".join(cards)


def notepad(result: Solved) -> str:
    marks = result.marks
    if isinstance(marks, Analysis):
        fit = f"{counted(marks.deals, 'deal')} {'fits' if marks.deals == 1 else 'fit'} the notes."
        rounding = "Percentages are rounded. " if marks.deals > 1 else ""
        legend = f"{TICK} has it, {CROSS} can't have it. {rounding}{fit}"
    else:
        legend = f"{TICK} has it, {CROSS} can't have it, {OPEN} might have it."
    shows = [
        wrapped(f"{holder}: one of {listed(cards)}", "  ") for holder, cards in marks.open_shows
    ]
    return paragraphs(
        [
            envelope(result),
            result.note and wrapped(result.note),
            marks.grid(width()),
            wrapped(legend),
            _section("Showed a card that is not yet known:", shows),
        ]
    )


def envelope(result: Solved) -> str:
    if result.marks.solution:
        return wrapped(listed(result.marks.solution), "Solved: ")
    rows = [wrapped(listed(cards), f"  {percent(p):>4}  ") for cards, p in result.candidates or ()]
    return _section("Likeliest envelopes:", rows)


def best_guess(candidate: Candidate) -> str:
    return wrapped(
        f"{listed(candidate.cards)} ({odds_text(candidate.probability)})", "Best guess: "
    )


def why(explanation: Explanation) -> str:
    if not explanation.examples:
        cited = line_list(explanation.lines) if explanation.lines else "the header alone"
        return paragraphs(
            [wrapped(explanation.text), steps(explanation.steps), wrapped(f"It rests on {cited}.")]
        )
    deals = [
        _section(title, [wrapped(f"{h}: {listed(cards)}", "  ") for h, cards in deal.items()])
        for title, deal in zip(
            ("A deal with it:", "A deal without:"), explanation.examples, strict=True
        )
    ]
    return paragraphs([wrapped(f"{explanation.text} {explanation.steps[0].text}"), *deals])


def steps(proof: Sequence[Step]) -> str:
    if len(proof) == 1:
        return wrapped(proof[0].text, "  ")
    return "\n".join(
        wrapped(step.text, f"{'  ' * min(step.depth, 8)}{number:>3}. ")
        for number, step in enumerate(proof, start=1)
    )


def check(result: Check, lines: Sequence[str], how_to_fix: str) -> str:
    if result.consistent:
        parts = [
            "The notes fit: at least one deal agrees with every line.",
            foundations(result, lines),
        ]
    else:
        parts = [
            _section(
                "These notes contradict themselves, on these lines:", quoted(result.conflict, lines)
            ),
            "Why:\n" + steps(result.steps),
            slips(result.slips, how_to_fix),
        ]
    claims = [
        wrapped(f"Line {claim.line}: {claim.verdict}. {claim.text}", "  ")
        + (f"\n{steps(claim.steps)}" if claim.steps else "")
        for claim in result.claims
    ]
    warnings = [wrapped(f"Line {each.line}: {each.text}", "  ") for each in result.warnings]
    return paragraphs([*parts, _section("Pencil marks:", claims), _section("Warnings:", warnings)])


def slips(offered: Sequence[Slip], how_to_fix: str) -> str:
    rows = []
    for number, slip in enumerate(offered, start=1):
        rows.append(wrapped(slip.text, f"{number:>3}. "))
        fixes = [line for fix in slip.fix[:_MOST_FIXES_SHOWN] for line in fix.split("\n")]
        rows += [wrapped(fix or "(remove the line)", "     → ") for fix in fixes]
    return "\n".join(["Likely slips, likeliest first:", *rows, wrapped(how_to_fix)])


def foundations(result: Check, lines: Sequence[str]) -> str:
    """The solution, and what to look over before accusing."""
    if not result.solution:
        return ""
    solution = wrapped(listed(result.solution), "Solved: ")
    if not result.rests_on:
        return f"{solution}\nIt would still hold if any one line were left out."
    passers: dict[int, list[str]] = {}
    for each in result.single_passes:
        passers.setdefault(each.line, []).append(each.player)
    risks = "; ".join(f"{join(names, 'or')} on line {line}" for line, names in passers.items())
    caution = f"Before you accuse: it would be unsettled by one mistaken pass by {risks}."
    rests = _section(f"It rests on {line_list(result.rests_on)}:", quoted(result.rests_on, lines))
    return "\n".join([solution, rests, *([wrapped(caution)] if risks else [])])


def quoted(numbers: Iterable[int], lines: Sequence[str]) -> list[str]:
    return [wrapped(lines[number - 1], f"{number:>5}  ") for number in numbers]


def changes(change: Change) -> str:
    rows = []
    for number, old, new in change.differences():
        rows += [f"Line {number} {'was:' if new else 'removed:'} {old}"] if old else []
        rows += [f"Line {number} now: {new}"] if new else []
    return "\n".join(rows) or "Nothing changed."


def advice(result: Advice, most: int | None = None) -> str:
    if result.accuse:
        return wrapped(f"{listed(result.accuse)}. The notes prove it.", "Accuse: ")
    rows = []
    for number, question in enumerate(result.suggestions[:most], start=1):
        unanswered = f"Chance that nobody shows: {odds_text(question.unanswered)}."
        rows.append(wrapped(listed(question.cards), f"{number:>3}. "))
        rows.append(wrapped(f"{question.reason} {unanswered}", "     "))
    reach = None
    if result.reachable:
        rooms = (
            f"{room} {n}" if n else f"{room} (no roll)" for room, n in result.reachable.items()
        )
        reach = wrapped(listed(rooms), "Steps: ")
    heading = f" Head for the {result.head_for}." if result.head_for else ""
    asking = _section("Ask, best first (the order comes from sampled deals):", rows)
    return paragraphs(
        [reach, asking or f"No room is in reach.{heading}", best_guess(result.best_guess)]
    )


def showing(card: str | None, reason: str) -> str:
    return wrapped(f"Show {card}. {reason}" if card else reason)


def edition_list() -> str:
    return paragraphs(
        _section(
            name + (" (everyone who can answers)" if usual_answers(deck) == "all" else ""),
            [
                wrapped(listed(cards), f"  {category}: ")
                for category, cards in deck.categories.items()
            ],
        )
        for name, deck in editions().items()
    )


def _section(title: str, rows: Sequence[str]) -> str:
    return "\n".join([wrapped(title), *rows]) if rows else ""
