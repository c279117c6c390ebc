"""The notepad and the envelope, each number with its kind: exact, estimated, robust or a hunch."""

from __future__ import annotations

from collections.abc import Iterable

from cluesolver.analysis import Analysis, Candidate, Deduction, Mark
from cluesolver.analysis.estimate import Estimate
from cluesolver.analysis.notepad import text_grid
from cluesolver.cli.terminal import fitted, width, wrapped
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.model.events import Claim
from cluesolver.paragraphs import Row, rows_of, titled
from cluesolver.reasons.missed import told_marks
from cluesolver.reasons.robust import RobustOdds
from cluesolver.reasons.trust import Trust
from cluesolver.strategy.hunch import Hunch, rough_percent
from cluesolver.wording import CROSS, OPEN, TICK, counted, listed, odds_text, percent, rough_odds

_MARKS = f"{TICK} has it, {CROSS} can't have it"


def notepad(result: Report, top: int | None = None, trust: Trust | None = None) -> str:
    marks, result = (
        result.marks,
        result._replace(candidates=result.candidates and result.candidates[:top]),
    )
    shows = [Row(f"{who}: one of {listed(cards)}", "  ") for who, cards in marks.open_shows]
    return fitted(
        [
            rows_of([envelope(result), wrapped(trust.text) if trust else None]),
            result.note and wrapped(result.note),
            marks.grid(width()),
            wrapped(_legend(marks)),
            titled("Showed a card that is not yet known:", shows),
        ]
    )


def pencil_marks(game: Game) -> str:
    """A notepad with only the marks that the player was told or has made."""
    claims = [event for event in game.events if isinstance(event, Claim) and not event.others]
    made = {(h, card): TICK if mark is Mark.MUST else CROSS for h, card, mark in told_marks(game)}
    made |= {(claim.holder, claim.card): TICK if claim.has else CROSS for claim in claims}
    grid = text_grid(game.setup, lambda *cell: made.get(cell, "."), width())
    example = f"`{game.players[0]} lacks {game.deck.cards[0]}?`"
    return fitted([grid, wrapped(f"What you were told is filled in. Add a mark as in {example}")])


def _legend(marks: Deduction) -> str:
    if isinstance(marks, Estimate):
        return f"{_MARKS}, ~ estimated. Roughly {_two_figures(marks.deals)} deals fit the notes."
    if not isinstance(marks, Analysis):
        return f"{_MARKS}, {OPEN} might have it."
    if marks.deals == 1:
        return f"{_MARKS}. 1 deal fits the notes."
    return f"{_MARKS}. Percentages are rounded. {counted(marks.deals, 'deal')} fit the notes."


def _two_figures(number: float) -> str:
    if number < 1e9:
        return f"{float(f'{number:.2g}'):,.0f}"
    figures, _, power = f"{number:.1e}".partition("e+")
    return f"{figures} x 10^{int(power)}"


def envelope(result: Report) -> str:
    if result.marks.solution:
        return wrapped(listed(result.marks.solution), "Solved: ")
    return fitted([titled("Likeliest envelopes:", _ranked(result.candidates or ()))])


def _ranked(candidates: Iterable[Candidate]) -> list[Row]:
    return [Row(listed(cards), f" {percent(chance):>5}  ") for cards, chance in candidates]


def outlook(result: Report) -> str:
    """The solution or the best guess, in one line."""
    if result.marks.solution:
        return envelope(result)
    return best_guess(result.candidates[0]) if result.candidates else wrapped(result.note or "")


def best_guess(candidate: Candidate, label: str = "Best guess") -> str:
    return wrapped(f"{listed(candidate.cards)} ({odds_text(candidate.probability)})", f"{label}: ")


def robust_guess(odds: RobustOdds) -> str:
    cards, chance = odds.candidates(1)[0]
    return wrapped(f"{listed(cards)} ({rough_odds(chance)}, allowing for slips)", "Best guess: ")


def robust_notepad(odds: RobustOdds, top: int) -> str:
    guesses = titled("Likeliest envelopes, allowing for slips:", _ranked(odds.candidates(top)))
    legend = f"{odds.label} A {TICK} or {CROSS} is for what you can see yourself."
    return fitted([guesses, odds.grid(width()), wrapped(legend), wrapped(odds.doubt_text)])


def hunch_guess(hunch: Hunch) -> str:
    cards, chance = hunch.candidates(1)[0]
    return wrapped(f"{listed(cards)} (roughly {rough_percent(chance)})", "Hunch: ")


def hunches(hunch: Hunch, top: int) -> str:
    """Kept apart from the notepad, so that no hunch passes for a count."""
    guesses = [
        Row(listed(cards), f" {rough_percent(chance):>4}?  ")
        for cards, chance in hunch.candidates(0 if hunch.solution else top)
    ]
    return fitted(
        [
            wrapped("these also weigh how the others ask and show, and can be wrong.", "Hunches: "),
            titled("Likeliest envelopes, by hunch:", guesses),
            hunch.grid(width()),
            hunch_reasons(hunch),
        ]
    )


def hunch_reasons(hunch: Hunch) -> str:
    rows = [Row(reason, "  - ") for reason in hunch.reasons]
    return fitted([titled("Behind the hunches:", rows)])
