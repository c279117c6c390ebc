"""Proofs: by direct rules if they reach, then by counting, then by supposing the opposite."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import cluesolver.shares as shares
from cluesolver.engine.puzzle import Constraint, holds_not_all, holds_some, members
from cluesolver.errors import TooLargeError
from cluesolver.limits import MAX_CARDS, Budget, interruptible
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.counting import hall_arguments, hands_taken_up
from cluesolver.reasons.proof.inference import Cell, Fact, Inference, Technique
from cluesolver.reasons.proof.notepad import Notepad

_CELLS_TO_TRY = 24
_SHORT = 24
_EASY_HALL_CARDS = 3
_DEEPEST = 60


class Proof(NamedTuple):
    """The inferences that lead to some goals or, with no goals, to a contradiction."""

    goals: Sequence[Cell]
    events: list[int]
    """A minimal set of events that proves the goals."""
    last: Inference
    facts: Sequence[Fact] = ()
    """What settles each goal: the goal itself, or another holder's tick."""


class _Search(NamedTuple):
    budget: Budget
    hall_cards: int = MAX_CARDS
    """The most cards that one counting argument may be about."""


class _Case(NamedTuple):
    """A supposition that could be refuted next. The least is the best."""

    open_sides: int
    """Of the cell and its opposite, how many lead to no contradiction by themselves."""
    cost: int
    """The effort of refuting both sides or, failing that, minus the marks that they gain."""
    cell: Cell


def short_proof(evidence: Evidence, goals: Sequence[Cell]) -> Proof:
    """Prove cells that follow from the notes or, with no goals, that the notes conflict.

    Several goals must be ticks of one holder.
    """
    proofs: list[Proof] = []
    budget = evidence.budget

    def attempt(events: list[int], hall_cards: int) -> None:
        with budget.attempt(shares.POLISH if proofs else shares.HALF) as allowed:
            proofs.append(_prove(evidence, events, goals, _Search(allowed, hall_cards)))

    with suppress(TooLargeError):
        for order in _orders_of_preference(evidence, goals):
            events = evidence.minimal_conflict(order, _denial(goals))
            if all(events != proof.events for proof in proofs):
                attempt(events, MAX_CARDS)
            if proofs and (proofs[-1].last.effort <= _SHORT or budget.has_used(shares.HALF)):
                break
    if not proofs:
        raise TooLargeError("Gave up looking for a proof in steps at the time limit.")
    best = min(proofs, key=_effort)
    if any(step.cards.bit_count() > _EASY_HALL_CARDS for step in best.last.steps):
        attempt(best.events, _EASY_HALL_CARDS)  # a few cases may be easier than one large count
    return min(proofs, key=_effort)


def efforts(evidence: Evidence) -> dict[tuple[int, int], int]:
    """How hard each cell is that the notes settle without supposing anything."""
    pad = _notepad(evidence, evidence.facts)
    _reason(pad, None, _Search(evidence.budget))
    return {cell: fact.source.effort for cell, fact in pad.reasons.items()}


def _effort(proof: Proof) -> int:
    return proof.last.effort


def _denial(goals: Sequence[Cell]) -> list[Constraint]:
    """What holds unless all the goals do."""
    if not goals:
        return []
    holder, cards, held = goals[0][0], _cards_of(goals), goals[0][2]
    return [holds_not_all(holder, cards) if held else holds_some(holder, cards)]


def _cards_of(goals: Sequence[Cell]) -> int:
    return sum(1 << card for _, card, _ in goals)


def _orders_of_preference(evidence: Evidence, goals: Sequence[Cell]) -> Iterator[list[int]]:
    """Lists of events that each prove the goals. A minimal set keeps the earlier ones."""
    if (easiest := _events_of_an_easy_proof(evidence, goals)) is not None:
        yield sorted(easiest)
    wanted = _cards_of(goals)

    def plainness(index: int) -> tuple[bool, bool]:
        """Lines that give a tick come first, and then lines about the goals' cards."""
        constraints = evidence.constraints[index]
        gives_tick = any(least == cards.bit_count() for _, cards, least, _ in constraints)
        about_goal = any(cards & wanted for _, cards, _, _ in constraints)
        return not gives_tick, not about_goal

    ranks = {index: plainness(index) for index in interruptible(evidence.facts)}
    yield sorted(evidence.facts, key=ranks.__getitem__)
    yield evidence.facts
    latest_first = evidence.facts[::-1]
    yield sorted(latest_first, key=ranks.__getitem__)


def _events_of_an_easy_proof(evidence: Evidence, goals: Sequence[Cell]) -> set[int] | None:
    """What the whole notes use to reach each goal directly, or by one supposition."""
    pad = _notepad(evidence, evidence.facts)
    direct = _Search(evidence.budget, hall_cards=0)
    if not goals:
        _reason(pad, None, direct)
        return pad.contradiction.events if pad.contradiction else None
    events: set[int] = set()
    for holder, card, held in goals:
        if _reason(pad, (holder, card), direct):
            events |= pad.reasons[holder, card].source.events
            continue
        trial, _ = _supposing(pad, (holder, card, not held))
        _reason(trial, None, _Search(evidence.budget))
        if trial.contradiction is None:
            return None
        events |= trial.contradiction.events
    return events


def _notepad(evidence: Evidence, events: Iterable[int]) -> Notepad:
    first_said: dict[Constraint, int] = {}
    for index in interruptible(events):
        for constraint in evidence.constraints[index]:
            first_said.setdefault(constraint, index)
    return Notepad(evidence.header, first_said)


def _prove(evidence: Evidence, events: list[int], goals: Sequence[Cell], search: _Search) -> Proof:
    pad = _notepad(evidence, events)
    if not goals:
        return Proof(goals, events, _contradiction(pad, search, 0))
    for holder, card, held in goals:
        if not _reason(pad, (holder, card), search):
            pad.offer(_refute(pad, (holder, card, not held), search, 0))
            pad.fill_in((holder, card))
    facts = [pad.reasons[holder, card] for holder, card, _ in goals]
    if len({fact.source for fact in facts}) == 1:
        return Proof(goals, events, facts[0].source, facts)
    summary = Inference(Technique.SUMMING_UP, goals, premises=facts)
    return Proof(goals, events, summary, [Fact(*goal, summary) for goal in goals])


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
    cases: list[_Case] = []
    for hall_cards in (0, search.hall_cards):
        trial_search = _Search(search.budget, hall_cards)
        cases += [_case(pad, holder, card, trial_search) for holder, card in _undecided_cells(pad)]
        if min(cases).open_sides == 0:
            break
    return min(cases).cell


def _case(pad: Notepad, holder: int, card: int, search: _Search) -> _Case:
    """Try a cell both ways, and choose the side that is the easier to refute."""
    efforts: dict[bool, int] = {}
    progress = 1
    for held in (False, True):
        trial, _ = _supposing(pad, (holder, card, held))
        _reason(trial, None, search)
        if trial.contradiction:
            efforts[held] = trial.contradiction.effort
        else:
            progress *= len(trial.reasons) - len(pad.reasons)
    open_sides = 2 - len(efforts)
    cost = -progress if open_sides else sum(efforts.values())
    side = min(efforts, key=efforts.__getitem__, default=True)
    return _Case(open_sides, cost, (holder, card, side))


def _undecided_cells(pad: Notepad) -> list[tuple[int, int]]:
    """Those of the narrowest open constraints first."""
    sets = [
        (cards & pad.open_cards(holder), holder)
        for waiting in pad.waiting
        for (holder, cards, _, _), _ in waiting
    ]
    sets += [
        (cards & pad.open_cards(holder), holder)
        for (group, cards, _, _), _ in pad.shared
        for holder in group
    ]
    sets.sort(key=lambda entry: entry[0].bit_count())
    cells = dict.fromkeys((holder, card) for cards, holder in sets for card in members(cards))
    return list(cells)[:_CELLS_TO_TRY]
