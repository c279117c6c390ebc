"""Slips in the header: the seats, the hand sizes, and who answers in which order."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine.feasibility import fits
from cluesolver.engine.puzzle import Puzzle
from cluesolver.errors import InputError
from cluesolver.game import entries_of
from cluesolver.model.events import Event, Suggestion
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.write import header_line_numbers, players_text, text_lines
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.hand_slips import listed_hands
from cluesolver.reasons.repair.slips import Slip, Weighed, likeliest_first, quick_count

_MOST_OFFERED = 3


class _Variant(NamedTuple):
    """Another value for one line of the header."""

    heading: str
    value: str | Mapping[str, int | None]
    prior: float
    text: str


def header_slips(evidence: Evidence, conflict: Sequence[int]) -> Iterator[Weighed]:
    """The likeliest changes to the header that make the notes fit."""
    # As written, since a pass that is spelled out forbids some seats.
    written = [entry.as_written for entry in entries_of(evidence.game)]
    mending = []
    for variant, setup in _distinct_setups(evidence, conflict):
        if not _fitting(evidence, setup, [written[index] for index in conflict]):
            continue
        if puzzle := _fitting(evidence, setup, dict.fromkeys(written)):
            tally = quick_count(puzzle, evidence.budget)
            deals = tally.deals if tally else None
            mending.append(Weighed([_slip(evidence, variant)], variant.prior, deals))
    yield from likeliest_first(mending)[:_MOST_OFFERED]


def _distinct_setups(
    evidence: Evidence, conflict: Sequence[int]
) -> Iterator[tuple[_Variant, Setup]]:
    """Of variants that come to the same, as a reversal and a swap of four seats do, the first."""
    listed = {hand.holder for hand in listed_hands(evidence, conflict)}
    meanings = []
    for variant in (*_other_answering(evidence), *_other_sizes(evidence.setup, listed)):
        with suppress(InputError):
            setup = evidence.setup.changed(**{variant.heading: variant.value})
            meaning = (setup.answering_order, setup.sizes, setup.answers)
            if meaning not in meanings:
                meanings.append(meaning)
                yield variant, setup


def _other_answering(evidence: Evidence) -> Iterator[_Variant]:
    setup, phrases = evidence.setup, Phrases(evidence.setup)
    names, sizes = setup.players, setup.given_sizes
    if not setup.fixed_order or len(names) == 2:
        return  # nobody is passed over, so no pass hangs on the seats
    if not setup.show_ends_round:
        yield _Variant("answers", "first", priors.WRONG_RULE, "the round may end at the first show")
        return
    askers = [event.asker for event in evidence.events if isinstance(event, Suggestion)]
    backwards = [names[0], *reversed(names[1:])]
    # The two readings say the same of the cards, so only the order of turns tells them apart.
    if _turns_in_order(askers, names) > _turns_in_order(askers, backwards):
        other = "counterclockwise" if setup.order == "clockwise" else "clockwise"
        yield _Variant("order", other, priors.OTHER_DIRECTION, f"the answers may go {other}")
    else:
        text = "the seats may be listed the wrong way round"
        yield _Variant("players", {n: sizes[n] for n in backwards}, priors.REVERSED_SEATS, text)
    swaps = {
        (one, other): [{one: other, other: one}.get(name, name) for name in names]
        for one, other in combinations(names, 2)
    }
    most_in_turn = max(_turns_in_order(askers, seats) for seats in (names, *swaps.values()))
    for (one, other), swapped in swaps.items():
        text = f"{phrases.name(one)} and {phrases.name(other)} may sit in each other's seats"
        prior = priors.SWAPPED_SEATS / len(swaps)
        if _turns_in_order(askers, swapped) < most_in_turn:
            prior *= priors.OUT_OF_TURN
        yield _Variant("players", {name: sizes[name] for name in swapped}, prior, text)


def _turns_in_order(askers: Sequence[str], seats: Sequence[str]) -> int:
    """How many suggestions came from the seat after the last asker's."""
    neighbours = set(pairwise([*seats, seats[0]]))
    return sum(pair in neighbours for pair in pairwise(askers))


def _other_sizes(setup: Setup, listed: Collection[str]) -> Iterator[_Variant]:
    """A card moved between two hands. A listed hand can change only with its cards."""
    sizes, phrases = setup.given_sizes, Phrases(setup)
    for giver, taker in permutations([name for name in setup.players if name not in listed], 2):
        given, taken = sizes[giver], sizes[taker]
        if given:
            seats = sizes | {giver: given - 1, taker: None if taken is None else taken + 1}
            fair = given > setup.sizes[taker][0]
            prior = priors.WRONG_EXTRA_CARD if fair else priors.UNEVEN_DEAL
            text = (
                f"{phrases.name(taker)} may hold a card more, and {phrases.name(giver)} one fewer"
            )
            yield _Variant("players", seats, prior / len(sizes) ** 2, text)


def _fitting(evidence: Evidence, setup: Setup, events: Iterable[Event]) -> Puzzle | None:
    """The events' puzzle under another set-up, if they are well formed there and a deal fits."""
    try:
        puzzle = puzzle_of(setup, [validated(setup, event) for event in events])
    except InputError:
        return None
    return puzzle if fits(puzzle, evidence.budget) else None


def _slip(evidence: Evidence, variant: _Variant) -> Slip:
    """A rule that has no line yet takes a blank one, or else goes after the players."""
    header = header_line_numbers(evidence.game)
    text = f"The {'set-up' if any(evidence.citations) else 'header'}: {variant.text}."
    if not isinstance(variant.value, str):
        return Slip((header["players"],), text, (players_text(variant.value),))
    rule = f"{variant.heading}: {variant.value}"
    if variant.heading in header:
        return Slip((header[variant.heading],), text, (rule,))
    lines = text_lines(evidence.game)
    if "" in lines:
        return Slip((lines.index("") + 1,), text, (rule,))
    players = players_text(evidence.setup.given_sizes)
    return Slip((header["players"],), text, (f"{players}\n{rule}",))
