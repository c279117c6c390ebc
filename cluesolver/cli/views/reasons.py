"""Proofs, slips and fixes."""

from __future__ import annotations

from collections.abc import Sequence

from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views.parts import listed, paragraphs, quoted, rows_of, section
from cluesolver.reasons.check import Check
from cluesolver.reasons.proof.explain import Explanation
from cluesolver.reasons.proof.steps import Step
from cluesolver.reasons.repair.slips import Slip
from cluesolver.session.changes import Change
from cluesolver.wording import counted, join, line_list

_MOST_FIXES_SHOWN = 6


def why(explanation: Explanation) -> str:
    if not explanation.examples:
        grounds = wrapped(f"It rests on {_cited(explanation.lines)}.")
        return paragraphs([wrapped(explanation.text), _steps(explanation.steps), grounds])
    moves = [wrapped(influence.text, "  - ") for influence in explanation.influences]
    if moves and not explanation.all_lines_weighed:
        moves.append(wrapped("Other lines may have moved it too.", "  "))
    titles = ("A deal with it:", "A deal without:")
    deals = [
        section(title, [wrapped(f"{h}: {listed(cards)}", "  ") for h, cards in deal.items()])
        for title, deal in zip(titles, explanation.examples, strict=True)
    ]
    odds = wrapped(f"{explanation.text} {explanation.steps[0].text}")
    return paragraphs([odds, section("What moved it:", moves), *deals])


def _cited(lines: Sequence[int]) -> str:
    return line_list(lines) if lines else "the header alone"


def _steps(proof: Sequence[Step]) -> str:
    if len(proof) == 1:
        return wrapped(proof[0].text, "  ")
    return "\n".join(
        wrapped(step.text, f"{'  ' * min(step.depth, 8)}{number:>3}. ")
        for number, step in enumerate(proof, start=1)
    )


def check(result: Check, lines: Sequence[str], how_to_fix: str) -> str:
    if result.consistent:
        parts = [
            wrapped("The notes fit: at least one deal agrees with every line."),
            proof(result, lines) if result.solution else "",
        ]
    else:
        where = "this line" if len(result.conflict) == 1 else "these lines"
        conflict = quoted(result.conflict, lines)
        parts = [
            section(f"These notes contradict themselves, on {where}:", conflict),
            "Why:\n" + _steps(result.steps),
            slips(result.slips, how_to_fix),
        ]
    claims = [
        rows_of([wrapped(f"Line {c.line}: {c.verdict}. {c.text}", "  "), _steps(c.steps)])
        for c in result.claims
    ]
    warnings = [wrapped(f"Line {each.line}: {each.text}", "  ") for each in result.warnings]
    return paragraphs([*parts, section("Pencil marks:", claims), section("Warnings:", warnings)])


def slips(offered: Sequence[Slip], how_to_fix: str) -> str:
    rows = []
    for number, slip in enumerate(offered, start=1):
        rows.append(wrapped(slip.text, f"{number:>3}. "))
        fixes = [line for fix in slip.fix[:_MOST_FIXES_SHOWN] for line in fix.split("\n")]
        rows += [wrapped(fix or "(remove the line)", "     → ") for fix in fixes]
    return "\n".join(["Likely slips, likeliest first:", *rows, wrapped(how_to_fix)])


def proof(result: Check, lines: Sequence[str]) -> str:
    """The solution, the steps that prove it, and what to look over before accusing."""
    which = "this one up, so look it" if len(result.rests_on) == 1 else "these up, so look them"
    title = f"No other line backs {which} over:"
    unbacked = section(title, quoted(result.rests_on, lines))
    return paragraphs(
        [
            _solution(result),
            rows_of(["Proof:", _steps(result.proof), wrapped(_grounds(result))]),
            unbacked or wrapped("It would still hold if any one line were left out."),
            _caution(result),
        ]
    )


def just_solved(result: Check, how_to_see_proof: str) -> str:
    grounds = wrapped(f"{_grounds(result)} {how_to_see_proof}")
    return rows_of([_solution(result), grounds, _caution(result)])


def _grounds(result: Check) -> str:
    return f"It follows from {_cited(result.proof_lines)}."


def _solution(result: Check) -> str:
    return wrapped(listed(result.solution or ()), "Solved: ")


def _caution(result: Check) -> str:
    passers: dict[int, list[str]] = {}
    for each in result.single_passes:
        passers.setdefault(each.line, []).append(each.player)
    risks = "; ".join(f"{join(names, 'or')} on line {line}" for line, names in passers.items())
    caution = f"Before you accuse: it would be unsettled by one mistaken pass by {risks}."
    return wrapped(caution) if risks else ""


def changes(change: Change, most: int | None = None) -> str:
    rows, differences = [], change.differences()
    for number, old, new in differences[:most]:
        if old:
            rows.append(f"Line {number} {'was' if new else 'removed'}: {old}")
        if new:
            rows.append(f"Line {number} now: {new}")
    if rest := len(differences) - len(differences[:most]):
        rows.append(f"And {counted(rest, 'more line')}: see `log`.")
    return "\n".join(rows) or "Nothing changed."
