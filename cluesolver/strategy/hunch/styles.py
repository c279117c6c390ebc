"""The styles of asking that a rival may have. Which one they have is learned during the game."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array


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
    # prior overlooks test chase bluff cover repeat insist reach unseen whim
    (19,    0.03,     88,  2,    0.4,  8,    1,     0,     0,    0.3,   0.5),  # methodical
    (12,    0.03,     5,   25,   2,    50,   16,    0,     0,    1,     1),    # after information
    (8,     0.03,     8,   65,   2,    3,    18,    2,     0,    1,     1),    # chases
    (13,    0.03,     18,  35,   17,   8,    18,    2,     0,    1,     1),    # bluffs now and then
    (13,    0.03,     14,  28,   38,   5,    11,    2,     0,    1,     1),    # bluffs often
    (12,    0.03,     14,  18,   60,   3,    2,     1,     0,    1,     1),    # bluffs mostly
    (9,     0.03,     18,  20,   25,   3,    2,     28,    0,    1,     3),    # stubborn
    (5,     0.7,      2,   2,    3,    1,    2,     1,     0,    87,    2),    # only ticks off
    (5,     0.3,      10,  10,   15,   5,    5,     5,     0,    25,    25),   # loose
    (4,     0.5,      1,   1,    2,    1,    1,     1,     0,    2,     91),   # unreadable
)
ROOM_STYLES = _styles(
    (27,    1,        8,   4,    1,    6,    1,     0,     78,   1,     1),    # a few in reach
    (25,    1,        2,   12,   18,   2,    3,     2,     55,   1,     5),    # ... and bluffs
    (14,    1,        10,  45,   2,    13,   22,    0,     1,    6,     1),    # any in reach
    (10,    1,        20,  22,   33,   5,    7,     7,     2,    2,     2),    # ... and bluffs
    (5,     1,        1,   1,    1,    1,    1,     0,     28,   62,    5),    # only ticks off
    (12,    1,        18,  8,    4,    3,    3,     3,     35,   3,     23),   # led by the board
    (7,     1,        2,   2,    4,    1,    2,     4,     5,    2,     78),   # unreadable
)
# fmt: on
