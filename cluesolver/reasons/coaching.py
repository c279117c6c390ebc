"""Help that gives no more away than a player asks for: a check without spoilers, and hints."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from cluesolver.analysis import Mark
from cluesolver.engine.feasibility import find_deal
from cluesolver.game import Game, contradiction_in, expect_game, is_from_grid
from cluesolver.game.codec.results import JsonResult
from cluesolver.limits import Budget, deadline
from cluesolver.model.deck import card_index
from cluesolver.model.events import Claim
from cluesolver.reasons.check import audit
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.findings import Check, trust_of
from cluesolver.reasons.missed import missed_marks, proven_marks
from cluesolver.reasons.news import Marked
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.proof.inference import Technique
from cluesolver.reasons.proof.prove import efforts, short_proof
from cluesolver.reasons.proof.steps import numbered, steps_of
from cluesolver.wording import counted

_PLACES_TO_LOOK = 3
_RULES = {
    Technique.NOTED: "One thing that you noted settles it by itself.",
    Technique.ONLY_HOLDER: "Every card is somewhere: find a row with only one place left.",
    Technique.ONLY_CARDS: "A show, a hand or the envelope has no other card left that would do.",
    Technique.FULL: "Once a hand, or the envelope, has all its cards, it can hold no other.",
    Technique.HAND_TAKEN_UP: "Shows with no card in common each take up a place in a hand.",
    Technique.NEED_THEM_ALL: "Count: some holders need all of a few cards between them.",
    Technique.NO_OTHER_ROOM: "Count: a few cards need every free place of some holders.",
}
_BY_SUPPOSING = "Suppose the opposite of one open cell there, and follow it until it clashes."


@dataclass(frozen=True)
class Hint(JsonResult):
    """A proven mark that is not pencilled in."""

    holder: str
    card: str
    mark: Mark
    nudges: tuple[str, str, str]
    """Where to look, which rule applies, and the mark with its proof."""


@dataclass(frozen=True)
class SpoilerFreeCheck(JsonResult):
    """What `check` finds, as numbers. It names no card."""

    consistent: bool
    sound: bool
    """The notes fit, and every pencil mark follows from them."""
    wrong: int
    unproven: int
    more_marks: int | None
    """None if the notes do not fit, or time ran out."""
    solvable: bool
    sentences: tuple[str, ...]


def hints(game: Game, *, timeout: float | None = None) -> list[Hint]:
    """A hint for each mark of `check(game).missed`, easiest first.

    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> _ = game.suggest("Ann", ["Plum", "Rope", "Hall"], shows="Cat")
    >>> hints(game)[0].nudges[0]
    "Look at the suspects, in Bob's column."
    """
    with deadline(timeout):
        return list(each_hint(expect_game(game, "hints")))


def each_hint(game: Game) -> Iterator[Hint]:
    """As `hints`, but each is worked out only when it is wanted."""
    evidence, setup = Evidence(game, Budget()), game.setup
    deal = find_deal(evidence.puzzle(evidence.facts), evidence.budget)
    if deal is None:
        raise contradiction_in(game, evidence.budget)
    missed, effort = missed_marks(evidence, proven_marks(evidence, deal)), efforts(evidence)

    def difficulty(mark: Marked) -> float:
        return effort.get((setup.holder_number[mark.holder], setup.card_number[mark.card]), inf)

    return (_hint(evidence, mark) for mark in sorted(missed, key=difficulty))


def _hint(evidence: Evidence, marked: Marked) -> Hint:
    setup, held = evidence.setup, marked.mark is Mark.MUST
    holder, card = setup.holder_number[marked.holder], setup.card_number[marked.card]
    proof = short_proof(evidence, [(holder, card, held)])
    mark = f"{Phrases(setup).mark(holder, 1 << card, held, first=True)}."
    return Hint(
        *marked,
        (
            f"Look at {_region(evidence.game, marked.holder, marked.card)}.",
            _RULES.get(proof.last.technique, _BY_SUPPOSING),
            numbered(mark, steps_of(evidence, proof)),
        ),
    )


def _region(game: Game, holder: str, card: str) -> str:
    """A player who is called after a card goes by their seat, so that no card is named."""
    number, category = game.setup.holder_number[holder], game.deck.category_of(card)
    if holder != game.me and card_index(game.deck).find(holder):
        return f"the {category}, in column {number + 1}"
    return f"the {category}, in {Phrases(game.setup).whose(number)} column"


def check_without_spoilers(game: Game) -> SpoilerFreeCheck:
    return without_spoilers(game, audit(game, None, None, quick=True, explained=False))


def without_spoilers(game: Game, result: Check) -> SpoilerFreeCheck:
    if not result.consistent:
        sentences = (
            "These cannot all be right: no deal fits them.",
            _where_it_slipped(game, result),
        )
        return SpoilerFreeCheck(False, False, 0, 0, None, False, sentences)
    wrong, unproven = (_cells_judged(game, result, each) for each in ("wrong", "unproven"))
    said = []
    for cells, verdict in ((wrong, "wrong"), (unproven, "not proven")):
        if cells:
            verb = "is" if len(cells) == 1 else "are"
            said.append(f"{len(cells)} of your marks {verb} {verdict}. {_look_at(game, cells)}")
    has_marks = bool(result.claims) or is_from_grid(game)
    said = said or ["Your marks are sound." if has_marks else "Your notes fit."]
    more = len(result.missed) if result.all_missed_found else None
    if more:
        said.append(f"{counted(more, 'more mark')} can be worked out.")
    elif more == 0 and has_marks:
        said.append("You have found every mark that follows.")
    elif more == 0:
        said.append("Nothing can be worked out yet beyond what you were told.")
    if result.solution:
        said += ["The case can be solved.", trust_of(result).brief]
    else:
        said.append("The case cannot be solved yet.")
    sound, solvable = not wrong and not unproven, result.solution is not None
    return SpoilerFreeCheck(True, sound, len(wrong), len(unproven), more, solvable, tuple(said))


def _cells_judged(game: Game, result: Check, verdict: str) -> list[tuple[str, str]]:
    events = game.events
    claims = [events[each.event] for each in result.claims if each.verdict == verdict]
    return [(each.holder, each.card) for each in claims if isinstance(each, Claim)]


def _where_it_slipped(game: Game, result: Check) -> str:
    slips = result.slips[:_PLACES_TO_LOOK]
    if cells := [cell for slip in slips for cell in slip.cells]:
        return _look_at(game, cells)
    lines = dict.fromkeys(line for slip in slips for line in slip.lines)
    return f"Look again at {result._citations.listed(list(lines))}."


def _look_at(game: Game, cells: list[tuple[str, str]]) -> str:
    regions = list(dict.fromkeys(_region(game, *cell) for cell in cells))[:_PLACES_TO_LOOK]
    return f"Look again at {'; '.join(regions)}."
