"""How likely each scenario is.

A deal's weight is a product over the lines: 1 for a line that is true of it, and for one that is
not, the odds of a slip times the priors of the fixes that are. The deals of a scenario are counted,
and their weights are sampled.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

import cluesolver.shares as shares
from cluesolver.analysis.policy import drawn
from cluesolver.engine import Array
from cluesolver.engine.propagate import residual_of
from cluesolver.engine.sample import SampledDeals
from cluesolver.limits import Budget
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.hand_slips import hand_variants, listed_hands
from cluesolver.reasons.repair.header_slips import header_variants
from cluesolver.reasons.repair.readings import Reading
from cluesolver.reasons.repair.search import MOST_SLIPS, Scenario, explanations, misfits
from cluesolver.reasons.repair.suspects import Fix, Suspect

_MOST_SAMPLES = 2048
_FEWEST_SAMPLES = 256
_SAMPLES_IN_ALL = 8192
_USUAL_PRIOR = 0.05
"""Roughly what the fixes that fit a deal add up to, where there was a slip."""
_FAR_FETCHED = 0.15
"""If every scenario's prior is under this share of the usual, those with more slips compete."""
_FEWEST_TRIED = 24
"""A round tries about one scenario for each line, but no fewer than this."""
_MOST_CONSIDERED = 50_000
"""A round chooses among no more scenarios than this, which bounds its memory."""
_WORTH_ANOTHER_ROUND = 1 / 3
"""A round that comes to this share of the weight is followed by another."""


class Weighed(NamedTuple):
    """A scenario's total weight, and a weighted sample of its deals."""

    scenario: Scenario
    weight: float
    owners: Array
    """The holder of each card, as a row per card. Holders are numbered as in the reading."""
    parts: Array
    """Each sampled deal's part of the weight."""
    prior: float = 1.0
    """The chance of these very slips, averaged over the deals."""


class Explained(NamedTuple):
    """The scenarios with the fewest slips that explain a contradiction, likeliest first."""

    weighed: list[Weighed]
    complete: bool
    """False if the slips were too many, or the time too short, to weigh them all."""


def as_noted(evidence: Evidence) -> Reading:
    return Reading(evidence, {index for hand in listed_hands(evidence) for index in hand.events})


def explain_contradiction(evidence: Evidence, rate: float, rng: np.random.Generator) -> Explained:
    found: list[Weighed] = []
    complete = False
    with evidence.budget.attempt(shares.HALF) as allowed:
        noted = as_noted(evidence.within(allowed))
        variants = [*hand_variants(noted.evidence), *header_variants(noted.evidence)]
        for slips, scenarios in enumerate(explanations(noted, variants), start=1):
            size = _SAMPLES_IN_ALL // max(1, len(scenarios))
            size = min(max(size, _FEWEST_SAMPLES), _MOST_SAMPLES)
            for scenario in scenarios:
                if weighed := _weigh(scenario, rate, size, rng, allowed):
                    found.append(weighed)
            if any(each.prior >= _FAR_FETCHED * _USUAL_PRIOR**slips for each in found):
                break
        complete = bool(found)
    found = found or [_last_resort(evidence, rate, rng)]
    return Explained(sorted(found, key=lambda each: each.weight, reverse=True), complete)


def _last_resort(evidence: Evidence, rate: float, rng: np.random.Generator) -> Weighed:
    scenario = Scenario(as_noted(evidence), misfits(evidence))
    if len(scenario.untrue) <= MOST_SLIPS:
        weighed = _weigh(scenario, rate, _MOST_SAMPLES, rng, evidence.budget)
        assert weighed is not None
        return weighed
    puzzle = evidence.puzzle(evidence.without(scenario.untrue))
    found = drawn(puzzle, _MOST_SAMPLES, rng, evidence.budget)
    assert found is not None
    return Weighed(scenario, 1.0, found[1], np.full(_MOST_SAMPLES, 1 / _MOST_SAMPLES))


def further_slips(
    known: dict[Scenario, float],
    lines: Sequence[int],
    rate: float,
    rng: np.random.Generator,
    budget: Budget,
) -> list[Weighed]:
    """The scenarios that add some of `lines` to those `known`, which come with their weights.

    Nothing in the notes shows such slips, but together they can be likely. Each round adds one,
    until a round adds little weight or the time is up.
    """
    found: list[Weighed] = []
    total, parents = sum(known.values()), known
    with budget.attempt(shares.ASIDE) as allowed:
        while sum(parents.values()) >= _WORTH_ANOTHER_ROUND * total:
            tried, parents = _with_one_more(parents, lines, rng, allowed), {}
            for scenario, chance in tried:
                if weighed := _weigh(scenario, rate, _FEWEST_SAMPLES, rng, allowed):
                    found.append(weighed._replace(weight=weighed.weight / chance))
                    parents[scenario] = found[-1].weight
            total += sum(parents.values())
    return found


def _with_one_more(
    parents: dict[Scenario, float], lines: Sequence[int], rng: np.random.Generator, budget: Budget
) -> Iterator[tuple[Scenario, float]]:
    """A sample, by their parents' weights, with the chance that each had to be in it."""
    per_line = max(1, _FEWEST_TRIED / max(1, len(lines))) / sum(parents.values())
    chances: dict[Scenario, float] = defaultdict(float)
    origins = {}
    for index in lines[: max(1, _MOST_CONSIDERED // len(parents))]:
        for parent, weight in parents.items():
            if index not in parent.untrue:
                scenario = parent.also(index)
                chances[scenario] += weight * per_line
                origins[scenario] = parent

    @cache
    def left_open(scenario: Scenario) -> object:
        evidence = scenario.reading.evidence
        residual = residual_of(evidence.puzzle(evidence.without(scenario.untrue)), budget)
        return residual and (residual.can, set(residual.constraints))

    for scenario, chance in chances.items():
        budget.check_time()
        # A line that the others imply cannot be untrue by itself.
        if rng.random() < chance and left_open(scenario) != left_open(origins[scenario]):
            yield scenario, min(chance, 1)


def _weigh(
    scenario: Scenario, rate: float, size: int, rng: np.random.Generator, budget: Budget
) -> Weighed | None:
    """None if no deal was drawn of which just these lines are untrue."""
    evidence = scenario.reading.evidence
    found = drawn(evidence.puzzle(evidence.without(scenario.untrue)), size, rng, budget)
    if found is None:
        return None
    deals, owners = found
    samples = SampledDeals(owners)
    unfit = samples.everything
    for index in scenario.untrue:
        unfit &= ~samples.meeting(evidence.constraints[index])
    if not unfit:
        return None
    suspects = scenario.reading.suspects(scenario.untrue)
    priors = _as_rows([unfit], size)[0].astype(np.float64)
    for suspect in suspects:
        priors *= fixes_that_fit(suspect, samples).priors
    if not (prior := float(priors.mean())):
        return None
    weight = deals * prior * (rate / (1 - rate)) ** len(suspects)
    return Weighed(scenario, weight, owners, priors / priors.sum(), prior)


class Fitting(NamedTuple):
    """A suspect's fixes against a sample of deals."""

    fixes: list[Fix]
    """Those that fit any."""
    fit: Array
    """Per fix and deal, whether it fits."""
    priors: Array
    """Per deal, the chance that a slip turned what happened there into what was noted."""


def fixes_that_fit(suspect: Suspect, samples: SampledDeals) -> Fitting:
    met = [(fix, deals) for fix in suspect.fixes if (deals := samples.meeting(fix.rules))]
    fixes, fit = [fix for fix, _ in met], _as_rows([deals for _, deals in met], samples.size)
    priors = np.einsum("f,fd->d", np.array([fix.prior for fix in fixes], np.float64), fit)
    return Fitting(fixes, fit, priors + (suspect.vague.prior if suspect.vague else 0))


def _as_rows(bit_sets: Sequence[int], size: int) -> Array:
    """A row of `size` zeros and ones for each."""
    length = (size + 7) // 8
    packed = np.frombuffer(b"".join(bits.to_bytes(length, "little") for bits in bit_sets), np.uint8)
    return np.unpackbits(packed.reshape(-1, length), axis=1, count=size, bitorder="little")
