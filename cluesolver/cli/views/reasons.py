"""The reason for a mark, and what a change did."""

from __future__ import annotations

from cluesolver.cli.terminal import fitted, wrapped
from cluesolver.game import Game
from cluesolver.paragraphs import Row, titled
from cluesolver.reasons.citations import citations_of
from cluesolver.reasons.proof.explain import Explanation
from cluesolver.reasons.proof.steps import step_rows
from cluesolver.session.changes import Change
from cluesolver.wording import counted, listed


def why(game: Game, explanation: Explanation) -> str:
    if not explanation.examples:
        grounds = Row(f"It rests on {citations_of(game).listed(explanation.lines)}.")
        return fitted([[Row(explanation.text)], step_rows(explanation.steps), [grounds]])
    moves = [Row(influence.text, "  - ") for influence in explanation.influences]
    if moves and not explanation.all_lines_weighed:
        moves.append(Row("Other lines may have moved it too.", "  "))
    titles = ("A deal with it:", "A deal without:")
    deals = [
        titled(title, [Row(f"{h}: {listed(cards)}", "  ") for h, cards in deal.items()])
        for title, deal in zip(titles, explanation.examples, strict=True)
    ]
    odds = wrapped(f"{explanation.text} {explanation.steps[0].text}")
    return fitted([odds, titled("What moved it:", moves), *deals])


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
