"""Bipartite matching of cards to places in hands, on networkx: the pigeonhole deductions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import networkx as nx

from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Bin, Hands, members


class HallSet(NamedTuple):
    """Left vertices of a bipartite graph ("choosers"), and the mask of all their neighbours."""

    choosers: frozenset[int]
    options: int

    @property
    def is_short(self) -> bool:
        return self.options.bit_count() < len(self.choosers)


def maximum_matching(options: Sequence[int]) -> dict[int, int]:
    """A maximum matching, as {chooser: option}. `options` has a mask for each chooser."""
    graph: nx.Graph[int] = nx.Graph()
    choosers = [~index for index in range(len(options))]
    graph.add_nodes_from(choosers)
    graph.add_edges_from(
        (~index, option) for index, mask in enumerate(options) for option in members(mask)
    )
    matching = nx.bipartite.hopcroft_karp_matching(graph, choosers)
    return {~node: partner for node, partner in matching.items() if node < 0}


def hall_sets(options: Sequence[int]) -> list[HallSet]:
    """The sets that break Hall's condition, or if none does, those that meet it exactly."""
    matched = maximum_matching(options)
    chooser_of = {option: chooser for chooser, option in matched.items()}
    rivals: nx.DiGraph[int] = nx.DiGraph()
    rivals.add_nodes_from(range(len(options)))
    rivals.add_edges_from(
        (chooser, chooser_of[option])
        for chooser, mask in enumerate(options)
        for option in members(mask)
        if option in chooser_of
    )
    unmatched = [chooser for chooser in range(len(options)) if chooser not in matched]
    found = []
    for start in unmatched or [min(part) for part in nx.strongly_connected_components(rivals)]:
        choosers = frozenset({start, *nx.descendants(rivals, start)})
        union = 0
        for chooser in choosers:
            union |= options[chooser]
        if union.bit_count() <= len(choosers):
            found.append(HallSet(choosers, union))
    return found


def matchable(bins: Sequence[Bin], residual: Residual) -> Hands | None:
    """Régin's filter: the pairs that are in some deal which meets the bins. None if none does."""
    can = [cards & ~residual.undecided for cards in residual.can]
    places: list[tuple[int, int]] = []
    optional = []
    for holder, cards, least, most in bins:
        held = (can[holder] & cards).bit_count()
        for rank in range(held, most):
            if rank >= least:
                optional.append(len(places))
            places.append((holder, residual.can[holder] & cards & residual.undecided))

    # Blank cards fill the places that hands of open size leave empty.
    blanks = len(places) - residual.undecided.bit_count()
    if blanks < 0:
        return None
    options = [cards for _, cards in places]
    for index in optional:
        options[index] |= ((1 << blanks) - 1) << residual.undecided.bit_length()
    matched = maximum_matching(options)
    if len(matched) < len(places):
        return None

    # A place can swap its card for another only along a cycle of such swaps.
    swaps: nx.DiGraph[int] = nx.DiGraph()
    swaps.add_edges_from(
        (matched[index], card) for index, mask in enumerate(options) for card in members(mask)
    )
    cycle_of = {}
    for component in nx.strongly_connected_components(swaps):
        cycle_of.update(dict.fromkeys(component, sum(1 << card for card in component)))
    for index, (holder, cards) in enumerate(places):
        can[holder] |= cards & cycle_of[matched[index]]
    return can
