"""Yes-or-no facts about many deals at once, packed 64 deals to a word along the last axis."""

from __future__ import annotations

import numpy as np

from cluesolver.engine import Array

EVERY = np.uint64(2**64 - 1)
DEALS_PER_WORD = 64


def packed(facts: Array) -> Array:
    return np.ascontiguousarray(np.packbits(facts, axis=-1)).view(np.uint64)


def unpacked(words: Array) -> Array:
    """A byte for each deal, 0 or 1."""
    return np.unpackbits(np.ascontiguousarray(words).view(np.uint8), axis=-1)


def everywhere(facts: Array) -> Array:
    """Words for facts that are the same in all deals, with a last axis to broadcast."""
    return np.where(facts, EVERY, np.uint64(0))[..., None]


def any_of(words: Array, axis: int = 0) -> Array:
    some: Array = np.bitwise_or.reduce(words, axis=axis)
    return some


def exactly_one(words: Array) -> Array:
    """The deals in which just one fact holds, along the first axis."""
    some, several = words[0].copy(), np.zeros_like(words[0])
    for row in words[1:]:
        several |= some & row
        some |= row
    single: Array = some & ~several
    return single


def count_of(words: Array) -> Array:
    """Along the first axis, how many facts hold in each deal."""
    counts: Array = unpacked(words).sum(axis=0, dtype=np.uint8)
    return counts
