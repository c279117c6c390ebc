"""How a question's time is shared out among its parts. `Budget.share` applies a row."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

_MEGABYTE = 2**20


class Share(NamedTuple):
    """A fraction of the time that is left, but no more than so many seconds or bytes."""

    fraction: float = 1.0
    seconds: float = inf
    memory: float = inf


MOST = Share(0.7)
"""For the best method, which must leave time for a lesser one or for the rest of the answer."""
HALF = Share(0.5)
"""For the first of two parts that matter equally."""
SEARCH = Share(0.2)
"""For marks by search, which is either quick or hopeless."""
QUICK_COUNT = Share(0.5, seconds=1, memory=24 * _MEGABYTE)
"""For a count while a player waits for the next turn."""
SMALL_COUNT = Share(memory=8 * _MEGABYTE)
"""For one count among many. A larger one is slower than an estimate."""
QUICK_RANKING = Share(0.7, seconds=0.5)
"""For ranking the envelopes while a player waits for the next turn."""
RANKING = Share(0.5, seconds=2)
"""For ranking the envelopes on the way to advice or a hunch."""
POLISH = Share(seconds=0.3)
"""For a shorter proof, once there is one."""
GLANCE = Share(0.5, seconds=1)
"""For a detail that the answer can do without."""
ASIDE = Share(0.7, seconds=4)
"""For a side question that is worth a wait."""

BYTES_COUNTED_A_SECOND = 100 * _MEGABYTE
"""A count's time grows with its memory, so a cap on the memory refuses a slow one at once."""
SECONDS_NOT_TO_LOSE_TWICE = 1
"""A count that took this long to give up is not tried again."""


def of_one_event(events_left: int) -> Share:
    """For one event of a timeline: four equal shares, since later events count faster."""
    return Share(min(1, 4 / events_left))
