"""Proofs: by direct rules if they reach, then by counting, then by supposing the opposite."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cluesolver.engine.puzzle import Constraint, cell_is, members
from cluesolver.errors import TooLargeError
from cluesolver.limits import MAX_CARDS, Budget
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.counting import hall_arguments, hands_taken_up
from cluesolver.reasons.proof.inference import Cell, Fact, Given, Inference, Technique
from cluesolver.reasons.proof.notepad import Notepad

_CELLS_TO_TRY = 24
_SHORT = 24
_EASY_HALL_CARDS = 3
_SECONDS_FOR_BETTER = 0.3
_DEEPEST = 60


class Proof(NamedTuple):
    events: list[int]
    """A minimal set of events that proves the goal."""
    last: Inference
    fact: Fact | None
    """What settles the goal: the goal itself, or another holder's tick. None for a conflict."""


class _Search(NamedTuple):
    budget: Budget
    hall_cards: int = MAX_CARDS
    """The most cards that one counting argument may be about."""


def short_proof(evidence: Evidence, goal: Cell | None) -> Proof:
    """Prove a cell that follows from the notes or, with no goal, that they conflict."""
    denial = [cell_is(goal[0], goal[1], not goal[2])] if goal else []
    proofs: list[Proof] = []
    budget = evidence.budget

    def attempt(events: list[int], hall_cards: int) -> None:
        # Once there is a proof, a better one is worth only a short wait.
        allowed = Budget(min(_SECONDS_FOR_BETTER, budget.left)) if proofs else budget.share(0.5)
        with suppress(TooLargeError):
            proofs.append(_prove(evidence, events, goal, _Search(allowed, hall_cards)))

    with suppress(TooLargeError):
        for order in _orders_of_preference(evidence, goal):
            events = evidence.minimal_conflict(order, denial)
            if all(events != proof.events for proof in proofs):
                attempt(events, MAX_CARDS)
            if proofs and (proofs[-1].last.effort <= _SHORT or budget.left < budget.seconds / 2):
                break
    if not proofs:
        raise TooLargeError("Gave up looking for a proof in steps at the time limit.")
    best = min(proofs, key=_effort)
    if any(step.cards.bit_count() > _EASY_HALL_CARDS for step in best.last.steps):
        attempt(best.events, _EASY_HALL_CARDS)  # a few cases may be easier than one large count
    return min(proofs, key=_effort)


def _effort(proof: Proof) -> int:
    return proof.last.effort


def _orders_of_preference(evidence: Evidence, goal: Cell | None) -> Iterator[list[int]]:
    """Lists of events that each prove the goal. A minimal set keeps the earlier ones."""
    pad = _notepad(evidence, evidence.facts)
    cell = goal and goal[:2]
    if _reason(pad, cell, _Search(evidence.budget, 0)):
        yield sorted((pad.contradiction or pad.reasons[cell or (0, 0)].source).events)
    elif goal:
        trial, _ = _supposing(pad, (goal[0], goal[1], not goal[2]))
        if _reason(trial, None, _Search(evidence.budget)) and trial.contradiction:
            yield sorted(trial.contradiction.events)

    def plainness(index: int) -> tuple[bool, bool]:
        constraints = evidence.constraints[index]
        about_card = goal is not None and any(
            cards >> goal[1] & 1 for _, cards, _, _ in constraints
        )
        return all(least < cards.bit_count() for _, cards, least, _ in constraints), not about_card

    yield sorted(evidence.facts, key=plainness)
    yield evidence.facts
    yield sorted(evidence.facts, key=lambda index: (plainness(index), -index))


def _notepad(evidence: Evidence, events: Iterable[int]) -> Notepad:
    first_said: dict[Constraint, int] = {}
    for index in events:
        for constraint in evidence.constraints[index]:
            first_said.setdefault(constraint, index)
    return Notepad(evidence.header, map(Given._make, first_said.items()))


def _prove(evidence: Evidence, events: list[int], goal: Cell | None, search: _Search) -> Proof:
    pad = _notepad(evidence, events)
    if goal is None:
        return Proof(events, _contradiction(pad, search, 0), None)
    holder, card, held = goal
    if not _reason(pad, (holder, card), search):
        pad.offer(_refute(pad, (holder, card, not held), search, 0))
        pad.fill_in((holder, card))
    fact = pad.reasons[holder, card]
    return Proof(events, fact.source, fact)


def _reason(pad: Notepad, until: tuple[int, int] | None, search: _Search) -> bool:
    """Deduce without supposing. True if that marks the cell or finds a contradiction."""
    while not pad.fill_in(until):
        search.budget.check_time()
        found = list(hands_taken_up(pad)) or hall_arguments(pad, search.hall_cards)
        if not found:
            return False
        for inference in found:
            pad.offer(inference)
    return True


def _supposing(pad: Notepad, cell: Cell) -> tuple[Notepad, Inference]:
    trial, supposition = pad.copy(), Inference(Technique.SUPPOSE, [cell])
    trial.offer(supposition)
    return trial, supposition


def _refute(pad: Notepad, cell: Cell, search: _Search, depth: int) -> Inference:
    """The opposite of a cell that no deal allows, or a contradiction that holds without it."""
    if depth > _DEEPEST:
        raise TooLargeError("The proof would need too many suppositions within each other.")
    trial, supposition = _supposing(pad, cell)
    contradiction = _contradiction(trial, search, depth + 1)
    if supposition not in contradiction.suppositions:
        return contradiction
    opposite = (cell[0], cell[1], not cell[2])
    return Inference(Technique.REFUTED, [opposite], inner=(supposition, contradiction))


def _contradiction(pad: Notepad, search: _Search, depth: int) -> Inference:
    """Show that no deal fits the notepad, ruling out one case after another."""
    _reason(pad, None, search)
    while pad.contradiction is None:
        pad.offer(_refute(pad, _best_case(pad, search), search, depth))
        _reason(pad, None, search)
    return pad.contradiction


def _best_case(pad: Notepad, search: _Search) -> Cell:
    """The supposition to refute next: best if both it and its opposite fail in a few steps."""
    scored: list[tuple[tuple[int, int], Cell]] = []
    for hall_cards in (0, search.hall_cards):
        for holder, card in _undecided_cells(pad):
            failures, progress = [], 1
            for held in (True, False):
                trial, _ = _supposing(pad, (holder, card, held))
                _reason(trial, None, _Search(search.budget, hall_cards))
                if trial.contradiction:
                    failures.append((trial.contradiction.effort, held))
                else:
                    progress *= len(trial.reasons) - len(pad.reasons)
            cost = sum(effort for effort, _ in failures) if len(failures) == 2 else -progress
            scored.append(((-len(failures), cost), (holder, card, min(failures or [(0, True)])[1])))
        if min(scored)[0][0] == -2:
            break
    return min(scored)[1]


def _undecided_cells(pad: Notepad) -> list[tuple[int, int]]:
    """Those of the narrowest open constraints first."""
    sets = [
        (cards & pad.open_cards(holder), holder)
        for waiting in pad.waiting
        for (holder, cards, _, _), _ in waiting
    ]
    sets.sort(key=lambda entry: entry[0].bit_count())
    cells = dict.fromkeys((holder, card) for cards, holder in sets for card in members(cards))
    return list(cells)[:_CELLS_TO_TRY]
