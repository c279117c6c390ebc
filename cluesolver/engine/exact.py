"""Exact integers from array passes, in the cheapest number type that can hold them."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from cluesolver.engine.lattice import Array

FLOAT_LIMIT = 2.0**53
PAIR_LIMIT = 2.0**100
_WORD = 1 << 64
_TRUSTED_ERROR = 1 << 61


def exact_counts(total: float, estimates: Array, run: Callable[[type], Array]) -> list[int]:
    """Make exact the `estimates` that `run(float64)` gave, none of which exceeds `total`.

    Floats are exact below 2**53. Above, wrapping uint64 gives the low bits exactly and the floats
    give the high bits, as long as their error stays far below a word. Python integers do the rest.
    """
    if total < FLOAT_LIMIT:
        counts: list[int] = estimates.astype(np.int64).tolist()
        return counts
    if total < PAIR_LIMIT:
        rough = [int(estimate) for estimate in estimates.tolist()]
        errors = [
            (low - high + _WORD // 2) % _WORD - _WORD // 2
            for high, low in zip(rough, run(np.uint64).tolist(), strict=True)
        ]
        if all(abs(error) < _TRUSTED_ERROR for error in errors):
            return [high + error for high, error in zip(rough, errors, strict=True)]
    return [int(count) for count in run(object).tolist()]


def bytes_per_number(dtype: type) -> int:
    return 72 if dtype is object else 8
