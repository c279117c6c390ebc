"""The styles of asking that a rival may have. Which one they have is learned during the game."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.engine.lattice import Array


class Styles(NamedTuple):
    """A row per style."""

    prior: Array
    """How common the style is."""
    overlooks: Array
    """The chance of not accusing although the solution can be deduced."""
    motives: Array
    """How often each `Motive` picks the card."""


def _styles(*rows: tuple[float, ...]) -> Styles:
    table = np.array(rows, dtype=np.float32)
    motives = table[:, 2:] / table[:, 2:].sum(axis=1, keepdims=True)
    return Styles(table[:, 0] / table[:, 0].sum(), table[:, 1], motives)


# fmt: off
CARD_STYLES = _styles(
    # prior overlooks test chase bluff cover repeat reach unseen whim
    (18,    0.03,     86,  3,    0.5,  8,    1,     0,    0.5,   1),   # methodical
    (12,    0.03,     5,   25,   2,    50,   16,    0,    1,     1),   # after information
    (8,     0.03,     8,   65,   2,    3,    20,    0,    1,     1),   # chases
    (16,    0.03,     15,  35,   17,   8,    23,    0,    1,     1),   # bluffs now and then
    (16,    0.03,     12,  28,   38,   5,    15,    0,    1,     1),   # bluffs often
    (14,    0.03,     14,  18,   60,   3,    3,     0,    1,     1),   # bluffs mostly
    (6,     0.7,      2,   2,    3,    1,    2,     0,    88,    2),   # only ticks off
    (6,     0.3,      10,  10,   15,   5,    10,    0,    25,    25),  # loose
    (4,     0.5,      1,   1,    2,    1,    1,     0,    2,     92),  # unreadable
)
ROOM_STYLES = _styles(
    (25,    1,        8,   4,    1,    6,    1,     78,   1,     1),   # a few in reach
    (25,    1,        2,   12,   18,   2,    4,     56,   1,     5),   # the same, and bluffs
    (15,    1,        10,  45,   2,    13,   22,    1,    6,     1),   # any in reach
    (10,    1,        20,  22,   35,   5,    12,    2,    2,     2),   # the same, and bluffs
    (5,     1,        1,   1,    1,    1,    1,     28,   62,    5),   # only ticks off
    (12,    1,        18,  8,    4,    3,    4,     35,   3,     25),  # led by the board
    (8,     1,        2,   2,    4,    1,    4,     5,    2,     80),  # unreadable
)
# fmt: on
