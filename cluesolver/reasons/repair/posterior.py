"""The weighed scenarios of some notes, pooled into one distribution over the deals."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from heapq import nlargest
from math import prod
from operator import itemgetter

import numpy as np

import cluesolver.shares as shares
from cluesolver.analysis import DEFAULT_CANDIDATES, Odds, policy
from cluesolver.analysis.odds import envelopes_in, shares_of
from cluesolver.engine import Array
from cluesolver.engine.puzzle import holds_not_all, members
from cluesolver.model.events import Fact, is_face_up
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.search import Scenario
from cluesolver.reasons.repair.slips import Slip, likely_slips
from cluesolver.reasons.repair.weighing import (
    Explained,
    Weighed,
    as_noted,
    explain_contradiction,
    further_slips,
)

_UNFORESEEN = 0.01
"""Times the rate, the chance that no scenario is right, and only what I see myself is true."""
_UNFORESEEN_IF_INCOMPLETE = 0.3
_TOO_LITTLE_TO_SHOW = 0.03

Envelope = tuple[int, ...]


class Posterior:
    """A mixture of three parts: the plain odds, sampled deals with slips, and a thin floor."""

    def __init__(self, evidence: Evidence, rate: float, rng: np.random.Generator) -> None:
        self.setup, budget = evidence.setup, evidence.budget
        at_first_hand = [index for index in evidence.facts if _is_at_first_hand(evidence, index)]
        seen = _odds_by(evidence, at_first_hand)
        plain = None
        if evidence.fit(evidence.facts):
            plain = policy.best_odds(self.setup, evidence.events, budget.share(shares.MOST))
        fitting = float(plain.deals) if plain else 0.0
        explained = Explained([], True) if plain else explain_contradiction(evidence, rate, rng)
        self._explanations, self.complete = explained
        known = {each.scenario: each.weight for each in self._explanations}
        known = known or {Scenario(as_noted(evidence)): fitting}
        lines = _lines_to_doubt(evidence, plain)
        further = further_slips(known, lines, rate, rng, budget) if self.complete else []
        weighed = [*self._explanations, *further]

        unforeseen = rate * _UNFORESEEN if self.complete else _UNFORESEEN_IF_INCOMPLETE
        seen_in_doubt = any(each.slipped.intersection(at_first_hand) for each in known)
        self._floor = unforeseen * (_odds_by(evidence, []) if seen_in_doubt else seen)
        self._least_doubts = dict.fromkeys(evidence.facts, 0.0)
        self._least_doubts |= dict.fromkeys(lines, unforeseen * rate)
        scale = (1 - unforeseen) / (fitting + sum(each.weight for each in weighed))
        self._pool(weighed, scale)
        self._plain_share = fitting * scale
        self._plain = plain and policy.ranked(plain, DEFAULT_CANDIDATES, budget, shares.RANKING)

        cells = self._floor + self._sampled_cells(self.weights)
        cells += self._plain_share * shares_of(plain) if plain else 0
        self.cells: Array = cells / cells.sum(axis=0)
        """Per holder and card, the chance that the holder has it."""
        self.shown: Array = np.where(_borne_out(seen, self.cells), seen, self.cells)
        """The same, but what I can see myself is 0 or 1 unless the notes really doubt it."""

    def _pool(self, weighed: list[Weighed], scale: float) -> None:
        owners = [np.empty((len(self.setup.deck.cards), 0), np.int8)]
        for each in weighed:
            holders = each.scenario.reading.evidence.setup.holders  # the seats may differ
            numbers = np.array([self.setup.holder_number[name] for name in holders], np.int8)
            owners.append(numbers.take(each.owners))
        self.owners: Array = np.concatenate(owners, axis=1)
        """The holder of each card in the sampled deals, as a row per card."""
        self.weights: Array = np.concatenate([[], *(w.parts * w.weight * scale for w in weighed)])
        self._untrue = [(each.scenario.slipped, len(each.parts)) for each in weighed]
        in_header = [each.weight for each in weighed if each.scenario.reading.in_header]
        self.header_doubt = scale * sum(in_header)

    @cached_property
    def slips(self) -> tuple[Slip, ...]:
        return likely_slips(self._explanations)

    def doubts(self, where: Array | bool = True) -> dict[int, float]:
        """For each line, the chance that it is untrue. `where` picks out some sampled deals."""
        doubts, weights, end = self._least_doubts.copy(), self.weights * where, 0
        for untrue, size in self._untrue:
            start, end = end, end + size
            for index in untrue:
                doubts[index] += float(weights[start:end].sum())
        return dict(sorted(doubts.items(), key=itemgetter(1), reverse=True))

    @cached_property
    def envelopes(self) -> dict[Envelope, float]:
        """The likeliest first. Of more than a thousand, the unlikely ones are left out.

        An envelope that was drawn just once says little of itself, and much of those that were
        never drawn. So its weight is spread over all, as if their cards were independent.
        """
        setup = self.setup
        groups = [members(mask) for mask in setup.category_masks]
        met, labels = envelopes_in(setup, self.owners)
        once = np.bincount(labels, self.weights > 0).take(labels) == 1
        loose = (self._floor + self._sampled_cells(self.weights * once))[setup.envelope]
        repeated = np.bincount(labels, self.weights * ~once).tolist()

        chances = defaultdict(float, zip(map(tuple, met.tolist()), repeated, strict=True))
        for names, chance in self._plain.candidates(DEFAULT_CANDIDATES) if self._plain else ():
            cards = tuple(setup.card_number[name] for name in names)
            chances[cards] += self._plain_share * float(chance)
        spread = float(loose[groups[0]].sum())
        by_card = (loose / spread).tolist()
        for envelope in {*chances, *_likeliest(groups, by_card)}:
            chances[envelope] += spread * prod(by_card[card] for card in envelope)
        ranked = sorted(chances.items(), key=lambda item: (-item[1], item[0]))
        return {envelope: min(chance, 1.0) for envelope, chance in ranked if chance}

    def _sampled_cells(self, weights: Array) -> Array:
        holders = len(self.setup.holders)
        return np.array([np.bincount(row, weights, holders) for row in self.owners]).T


def _lines_to_doubt(evidence: Evidence, plain: Odds | None) -> list[int]:
    """In case the time runs out, those that prove a solution come first, and then the latest."""
    proof = []
    if plain and plain.solution:
        otherwise = holds_not_all(evidence.setup.envelope, evidence.setup.mask(plain.solution))
        proof = evidence.minimal_conflict(evidence.facts, [otherwise])
    ordered = dict.fromkeys([*proof, *reversed(evidence.facts)])
    return [index for index in ordered if not _is_at_first_hand(evidence, index)]


def _is_at_first_hand(evidence: Evidence, index: int) -> bool:
    """Whether the line is about the cards in my hand or face up, which I can see at any time."""
    event = evidence.events[index]
    return is_face_up(event) or (isinstance(event, Fact) and event.holder == evidence.setup.me)


def _odds_by(evidence: Evidence, lines: list[int]) -> Array:
    """By these lines alone, or by none if they do not fit."""
    events = [evidence.events[index] for index in lines]
    odds = policy.best_odds(evidence.setup, events, evidence.budget)
    return shares_of(odds) if odds else _odds_by(evidence, [])


def _borne_out(seen: Array, cells: Array) -> Array:
    """The ticks and crosses that I can see myself. A tick in doubt takes its crosses with it."""
    agrees = abs(cells - seen) < _TOO_LITTLE_TO_SHOW
    tick_in_doubt = ((seen == 1) & ~agrees).any(axis=0)
    kept: Array = np.isin(seen, (0, 1)) & agrees & ~tick_in_doubt
    return kept


def _likeliest(groups: list[list[int]], by_card: list[float]) -> list[Envelope]:
    """The envelopes whose cards' chances have the largest products."""
    best: list[tuple[float, Envelope]] = [(1.0, ())]
    for group in groups:
        longer = [(chance * by_card[c], (*cards, c)) for chance, cards in best for c in group]
        best = nlargest(DEFAULT_CANDIDATES, longer)
    return [cards for _, cards in best]
