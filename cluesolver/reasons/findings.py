"""What `check` finds, as values and in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cluesolver.analysis import Mark
from cluesolver.game.codec.results import JsonResult, Probability
from cluesolver.paragraphs import Paragraph, Row, laid_out, titled
from cluesolver.reasons.citations import Citations
from cluesolver.reasons.claims import ClaimCheck
from cluesolver.reasons.news import Marked
from cluesolver.reasons.oddities import Oddity
from cluesolver.reasons.proof.steps import Step, step_rows
from cluesolver.reasons.repair.slips import Slip
from cluesolver.reasons.trust import Trust
from cluesolver.wording import counted

_MOST_FIXES_SHOWN = 6
_CONFIRMED = "A second engine, python-constraint, confirms it."


@dataclass(frozen=True)
class SinglePass(JsonResult):
    """An opponent's pass without which the solution would not be certain."""

    line: int
    event: int
    player: str


@dataclass(frozen=True)
class Check(JsonResult):
    """The result of `check`. Fields that do not apply are empty."""

    consistent: bool
    claims: tuple[ClaimCheck, ...]
    warnings: tuple[Oddity, ...]
    conflict: tuple[int, ...] = ()
    """A minimal set of lines that no deal fits."""
    events: tuple[int, ...] = ()
    """The events on those lines."""
    steps: tuple[Step, ...] = ()
    """Why they conflict."""
    slips: tuple[Slip, ...] = ()
    solution: tuple[str, ...] | None = None
    rests_on: tuple[int, ...] = ()
    """The lines whose removal alone would unsettle the solution."""
    rests_on_events: tuple[int, ...] = ()
    single_passes: tuple[SinglePass, ...] = ()
    proof: tuple[Step, ...] = ()
    """The steps that prove the solution."""
    proof_lines: tuple[int, ...] = ()
    """Lines that are enough for the solution, and none of which the rest can spare."""
    proof_events: tuple[int, ...] = ()
    missed: tuple[Marked, ...] = ()
    """The proven marks that are not pencilled in: ticks first, and no cross beside a tick."""
    all_missed_found: bool = True
    """False if time ran out before `missed` was worked out."""
    confirmed: bool = False
    """Whether a second engine, python-constraint, has proven the solution too."""
    confidence: Probability | None = None
    """The solution's chance by the robust odds. None without one, or if time ran out."""
    _trust: Trust | None = field(default=None, repr=False, compare=False)
    _citations: Citations = field(default=Citations({}, {}), repr=False, compare=False)
    _texts: Mapping[int, str] = field(default_factory=dict, repr=False, compare=False)

    def __str__(self) -> str:
        return laid_out(check_paragraphs(self))


def check_paragraphs(
    result: Check, lines: Sequence[str] = (), how_to_fix: str = ""
) -> list[Paragraph]:
    """`lines` are those of the file, so that they are quoted as they were typed."""
    if result.consistent:
        fit = "Your marks fit" if result._citations.cells and not result.claims else "The notes fit"
        parts = [[Row(f"{fit}: at least one deal agrees with all of them.")]]
        parts += map(list, proof_paragraphs(result))
    else:
        parts = [
            [Row(_conflict_title(result)), *_quoted(result, result.conflict, lines)],
            [Row("Why:"), *step_rows(result.steps)],
            list(slip_rows(result, result.slips, how_to_fix)),
        ]
    cite = result._citations.of
    warnings = [
        Row(f"{cite(each.line, first=True)}: {each.text}", "  ") for each in result.warnings
    ]
    return [
        *parts,
        titled("Pencil marks:", _claim_rows(result)),
        titled("These follow too, and you have not marked them:", _missed_rows(result)),
        titled("Warnings:", warnings),
    ]


def slip_rows(
    result: Check,
    slips: Sequence[Slip],
    how_to_fix: str,
    title: str = "Likely slips, likeliest first:",
) -> Paragraph:
    rows = [Row(title)]
    on_a_sheet = _is_about_marks(result, result.conflict)
    for number, slip in enumerate(slips, start=1):
        rows.append(Row(slip.text, f"{number:>3}. "))
        fixes = [line for fix in slip.fix[:_MOST_FIXES_SHOWN] for line in fix.split("\n")]
        rows += [Row(fix or "(remove the line)", "     → ") for fix in fixes if not on_a_sheet]
    return rows if on_a_sheet else [*rows, Row(how_to_fix)]


def proof_paragraphs(result: Check) -> list[Paragraph]:
    """The solution, how far to trust it, and the steps that prove it."""
    if not result.solution:
        return []
    *solved, grounds = solution_rows(result)
    return [solved, [Row("Proof:"), *step_rows(result.proof), grounds]]


def solution_rows(result: Check) -> Paragraph:
    """The solution, how far to trust it, and what it follows from."""
    grounds = f"It follows from {result._citations.listed(result.proof_lines)}."
    return [
        Row(", ".join(result.solution or ()), "Solved: "),
        Row(trust_of(result).text),
        Row(f"{grounds} {_CONFIRMED}" if result.confirmed else grounds),
    ]


def trust_of(result: Check) -> Trust:
    """For a result with a solution."""
    assert result._trust is not None
    return result._trust


def _is_about_marks(result: Check, lines: Sequence[int]) -> bool:
    return any(line in result._citations.cells for line in lines)


def _conflict_title(result: Check) -> str:
    if _is_about_marks(result, result.conflict):
        return "These marks cannot all be right:"
    where = "this line" if len(result.conflict) == 1 else "these lines"
    return f"These notes contradict themselves, on {where}:"


def _quoted(result: Check, numbers: Sequence[int], lines: Sequence[str]) -> Paragraph:
    cells = result._citations.cells
    texts = dict(enumerate(lines, start=1)) or result._texts
    return [
        Row(cells[n], "  ") if n in cells else Row(texts.get(n, ""), f"{n:>5}  ") for n in numbers
    ]


def _claim_rows(result: Check) -> Paragraph:
    """A sheet has many marks, so those that are proven are only counted."""
    cells, rows = result._citations.cells, []
    proven = [c for c in result.claims if c.verdict == "follows" and c.line in cells]
    if proven:
        rows.append(Row(f"Proven: {counted(len(proven), 'mark')} on your sheet.", "  "))
    for claim in result.claims:
        if claim not in proven:
            place = result._citations.of(claim.line, first=True)
            rows += [Row(f"{place}: {claim.verdict}. {claim.text}", "  "), *step_rows(claim.steps)]
    return rows


def _missed_rows(result: Check) -> Paragraph:
    """Only for someone who keeps marks. In a plain log, nearly every mark would be listed."""
    if not result.claims and not result._citations.cells:
        return []
    cards: dict[tuple[str, Mark], list[str]] = {}
    for holder, card, mark in result.missed:
        cards.setdefault((holder, mark), []).append(card)
    return [
        Row(f"{holder} {'has' if mark is Mark.MUST else 'lacks'} {', '.join(listed)}", "  ")
        for (holder, mark), listed in cards.items()
    ]
