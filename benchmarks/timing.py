"""Timing shared by the benchmarks."""

from collections.abc import Callable, Sequence
from statistics import median
from time import perf_counter


def milliseconds(call: Callable[..., object], *arguments: object, repeats: int = 1) -> float:
    """The quickest of `repeats` calls."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        call(*arguments)
        times.append(1000 * (perf_counter() - start))
    return min(times)


def spread(values: Sequence[float]) -> str:
    return f"median {median(values):8.2f}   worst {max(values):9.2f}"


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [mine / other for mine, other in zip(ours, theirs, strict=True)]
