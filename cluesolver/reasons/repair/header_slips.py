"""Slips in the header: the seats, the hand sizes, and who answers in which order."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.events import Suggestion
from cluesolver.model.setup import Setup
from cluesolver.notes.write import header_line_numbers, players_text, text_lines
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.hand_slips import listed_hands
from cluesolver.reasons.repair.readings import Variant
from cluesolver.reasons.repair.suspects import Fix, Suspect


class _Change(NamedTuple):
    """Another value for one line of the header."""

    heading: str
    value: str | Mapping[str, int | None]
    prior: float
    text: str


def header_variants(evidence: Evidence) -> Iterator[Variant]:
    """Of changes that come to the same, as a reversal and a swap of four seats do, the first."""
    listed = {hand.holder for hand in listed_hands(evidence)}
    meanings = []
    for change in (*_other_answering(evidence), *_other_sizes(evidence.setup, listed)):
        with suppress(InputError):
            setup = evidence.setup.changed(**{change.heading: change.value})
            meaning = (setup.answering_order, setup.sizes, setup.answers)
            if meaning not in meanings:
                meanings.append(meaning)
                yield Variant(setup, partial(_suspect, evidence, change))


def _other_answering(evidence: Evidence) -> Iterator[_Change]:
    setup, phrases = evidence.setup, Phrases(evidence.setup)
    names, sizes = setup.players, setup.given_sizes
    if not setup.fixed_order or len(names) == 2:
        return  # nobody is passed over, so no pass hangs on the seats
    if not setup.show_ends_round:
        yield _Change("answers", "first", priors.WRONG_RULE, "the round may end at the first show")
        return
    askers = [event.asker for event in evidence.events if isinstance(event, Suggestion)]
    backwards = [names[0], *reversed(names[1:])]
    # The two readings say the same of the cards, so only the order of turns tells them apart.
    if _turns_in_order(askers, names) > _turns_in_order(askers, backwards):
        other = "counterclockwise" if setup.order == "clockwise" else "clockwise"
        yield _Change("order", other, priors.OTHER_DIRECTION, f"the answers may go {other}")
    else:
        text = "the seats may be listed the wrong way round"
        yield _Change("players", {n: sizes[n] for n in backwards}, priors.REVERSED_SEATS, text)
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
        yield _Change("players", {name: sizes[name] for name in swapped}, prior, text)


def _turns_in_order(askers: Sequence[str], seats: Sequence[str]) -> int:
    """How many suggestions came from the seat after the last asker's."""
    neighbours = set(pairwise([*seats, seats[0]]))
    return sum(pair in neighbours for pair in pairwise(askers))


def _other_sizes(setup: Setup, listed: Collection[str]) -> Iterator[_Change]:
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
            yield _Change("players", seats, prior / len(sizes) ** 2, text)


def _suspect(evidence: Evidence, change: _Change) -> Suspect:
    text = f"The {'set-up' if any(evidence.citations) else 'header'}: {change.text}."
    return Suspect([Fix(change.prior, text, header=_new_line(evidence, change))])


def _new_line(evidence: Evidence, change: _Change) -> dict[int, str]:
    """A rule that has no line yet takes a blank one, or else goes after the players."""
    header = header_line_numbers(evidence.game)
    if not isinstance(change.value, str):
        return {header["players"]: players_text(change.value)}
    rule = f"{change.heading}: {change.value}"
    if change.heading in header:
        return {header[change.heading]: rule}
    lines = text_lines(evidence.game)
    if "" in lines:
        return {lines.index("") + 1: rule}
    return {header["players"]: f"{players_text(evidence.setup.given_sizes)}\n{rule}"}
