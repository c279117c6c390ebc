"""`cluesolver solve`, apart from the other questions so that it starts sooner."""

from __future__ import annotations

import click

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.api.odds import solve
from cluesolver.cli.options import Notes, json_option, reads_notes
from cluesolver.cli.terminal import complain, fitted, say, say_json
from cluesolver.cli.views import odds
from cluesolver.limits import Budget
from cluesolver.reasons.blame import Blamed
from cluesolver.reasons.trust import trust_in

_CANDIDATES_FOR_A_PERSON = 5


@click.command("solve")
@reads_notes
@click.option(
    "--top", type=click.IntRange(0), metavar="N", help="List N envelopes (5; JSON: 1000)."
)
@click.option("--estimate", is_flag=True, help="Estimate the odds instead of counting the deals.")
@click.option("--hunch", "with_hunch", is_flag=True, help="Also weigh how the others ask and show.")
@click.option("--robust", is_flag=True, help="Also give odds that allow for slips in the notes.")
@json_option
def solve_command(
    notes: Notes, top: int | None, estimate: bool, with_hunch: bool, robust: bool, as_json: bool
) -> None:
    """Print the notepad and the envelope's odds.

    FILE holds the notes or a grid; `-` reads them from standard input.
    """
    if top is None:
        top = DEFAULT_CANDIDATES if as_json else _CANDIDATES_FOR_A_PERSON
    try:
        result = solve(notes.game, top, estimate, with_hunch, robust)
    except Blamed as error:
        if not as_json:
            say(f"{odds.robust_notepad(error.odds, top)}\n")
        raise
    if not as_json:
        solution = result.report.marks.solution
        trust = trust_in(notes.game, solution, Budget(), result.robust) if solution else None
        with_slips = odds.robust_notepad(result.robust, top) if result.robust else None
        hunches = odds.hunches(result.hunch, top) if result.hunch else None
        say(fitted([odds.notepad(result.report, trust=trust), with_slips, hunches]))
        return
    if result.report.note and not estimate:
        complain(result.report.note)
    say_json(result.to_dict())
