"""Exact integers of any size, from passes over arrays of machine numbers."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, gcd, log2
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array

FLOAT_LIMIT = 2.0**53
FLOAT_BITS = 36
"""The leading bits of a float count that are trusted. Rounding spoils far fewer than the rest."""
FIRST_MODULUS = 2**64
LONGEST_DOT = 1 << 15
"""The most products of two residues whose sum fits in 64 bits."""
_LATER_MODULI_BELOW = 1 << 24


class Numbers(NamedTuple):
    """The arithmetic of one pass: floats, or integers modulo `modulus`."""

    dtype: type
    modulus: int | None = None

    def reduced(self, values: Array) -> Array:
        """Brings `values` back into range, in place. Modulo 2**64, uint64 wraps by itself."""
        if self.modulus and self.modulus < 2**64:
            values %= np.uint64(self.modulus)
        return values


FLOATS = Numbers(np.float64)


def passes_for(total: int) -> int:
    """The passes that `exact_counts` is likely to need, the one in floats included."""
    if total < FLOAT_LIMIT:
        return 1
    return 2 + max(0, ceil((total.bit_length() - FLOAT_BITS - 64) / log2(_LATER_MODULI_BELOW)))


def exact_counts(total: float, estimates: Array, run: Callable[[Numbers], Array]) -> list[int]:
    """The exact counts behind the `estimates` from `run(FLOATS)`, none of which exceeds `total`.

    Floats are exact below 2**53. Above, they give the high bits, and residues give the low ones by
    the Chinese remainder theorem. The two must overlap and agree, or another residue is taken.
    """
    if total < FLOAT_LIMIT:
        counts: list[int] = estimates.astype(np.int64).tolist()
        return counts
    rough = [int(estimate) for estimate in estimates.tolist()]
    errors, known = [0] * len(rough), 1
    modulus, untried = FIRST_MODULUS, _LATER_MODULI_BELOW
    while True:
        residues = run(Numbers(np.uint64, modulus)).tolist()
        inverse = pow(known, -1, modulus)
        for index, residue in enumerate(residues):
            errors[index] += (residue - rough[index] - errors[index]) * inverse % modulus * known
        known *= modulus
        errors = [(error + known // 2) % known - known // 2 for error in errors]
        if int(total) >> FLOAT_BITS < known and all(abs(error) < known >> 3 for error in errors):
            return [high + error for high, error in zip(rough, errors, strict=True)]
        modulus = untried = next(n for n in range(untried - 1, 1, -1) if gcd(n, known) == 1)
