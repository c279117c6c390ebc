"""Slips in the header: the seat order, the hand sizes and the answering rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from cluesolver.constraints import puzzle_of
from cluesolver.engine.puzzle import Puzzle
from cluesolver.engine.witness import fits
from cluesolver.errors import InputError
from cluesolver.model.events import Event, Hand
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.read import loads
from cluesolver.notes.write import header_line_numbers, players_text, text_lines
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.slips import Slip, Weighed, quick_count

# On the scale of the priors in edits.py.
REVERSED_SEATS = 0.1
SWAPPED_SEATS = 0.15
WRONG_EXTRA_CARD = 0.2
UNEVEN_DEAL = 0.02
WRONG_RULE = 0.3

_MOST_OFFERED = 3


class _Variant(NamedTuple):
    seats: dict[str, int | None]
    answers: str
    prior: float
    text: str


def header_slips(evidence: Evidence, conflict: Sequence[int]) -> Iterator[Weighed]:
    """The likeliest changes to the header that make the notes fit."""
    conflicting = [evidence.events[index] for index in conflict]
    mending = []
    for variant in _variants(evidence.setup):
        setup = _setup(evidence.setup, variant)
        if setup and _fitting(evidence, setup, conflicting):
            puzzle = _fitting(evidence, setup, evidence.events)
            if puzzle:
                tally = quick_count(puzzle, evidence.budget)
                mending.append((variant, tally.deals if tally else None))
    mending.sort(key=lambda entry: -entry[0].prior * (entry[1] or 1))
    lines = text_lines(evidence.game) if mending else []
    for variant, deals in mending[:_MOST_OFFERED]:
        evidence.budget.check_time()
        if slip := _slip(evidence, variant, lines):
            yield Weighed([slip], variant.prior, deals)


def _variants(setup: Setup) -> Iterator[_Variant]:
    names, sizes, rule = list(setup.players), setup.given_sizes, setup.answers
    if rule == "all":
        yield _Variant(sizes, "first", WRONG_RULE, "the round may end at the first show")
    if len(names) > 2 and rule == "first":
        backwards = {name: sizes[name] for name in [names[0], *names[:0:-1]]}
        yield _Variant(backwards, rule, REVERSED_SEATS, "the seats may be listed anticlockwise")
        pairs = list(combinations(names, 2)) if len(names) > 3 else []
        for one, other in pairs:
            seats = {n: sizes[n] for n in [{one: other, other: one}.get(n, n) for n in names]}
            text = f"{one} and {other} may sit in each other's seats"
            yield _Variant(seats, rule, SWAPPED_SEATS / len(pairs), text)
    for giver, taker in permutations(names, 2):
        (least, most), (other_least, other_most) = setup.sizes[giver], setup.sizes[taker]
        if most and sizes[giver] is not None:
            fair = least > other_least
            seats = sizes | {
                giver: most - 1,
                taker: None if sizes[taker] is None else other_most + 1,
            }
            prior = (WRONG_EXTRA_CARD * 3 if fair else UNEVEN_DEAL) / len(names) ** 2
            yield _Variant(
                seats, rule, prior, f"{taker} may hold a card more, and {giver} one less"
            )


def _setup(setup: Setup, variant: _Variant) -> Setup | None:
    try:
        return Setup(setup.deck, variant.seats, setup.me, setup.table, variant.answers)
    except InputError:
        return None


def _fitting(evidence: Evidence, setup: Setup, events: Sequence[Event]) -> Puzzle | None:
    """The events' puzzle under another set-up, if they are well formed there and a deal fits."""
    same_rule = setup.answers == evidence.setup.answers
    try:
        checked = [
            e if same_rule and not isinstance(e, Hand) else validated(setup, e) for e in events
        ]
    except InputError:
        return None
    puzzle = puzzle_of(setup, checked)
    return puzzle if fits(puzzle, evidence.budget) else None


def _slip(evidence: Evidence, variant: _Variant, lines: list[str]) -> Slip | None:
    """The variant as a line to replace, unless answers that are spelled out forbid it."""
    header = header_line_numbers(evidence.game)
    line, fix = header["players"], players_text(variant.seats)
    if variant.answers != evidence.setup.answers:
        rule = f"answers: {variant.answers}"
        blank = lines.index("") + 1 if "" in lines else None
        line, fix = (
            (spare, rule) if (spare := header.get("answers", blank)) else (line, f"{fix}\n{rule}")
        )
    try:
        loads("\n".join([*lines[: line - 1], fix, *lines[line:]]))
    except InputError:
        return None
    return Slip((line,), f"The header: {variant.text}.", (fix,))
