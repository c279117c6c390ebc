"""Twelve-player games at the edge of what a phone can count, and past it."""

from tests.random_games import random_game
from tests.support import numbered_deck

CROWDED, _ = random_game(
    2, 12, 14, "master-detective", answers="first", own_hand=False, open_sizes=True
)
TOO_LARGE, _ = random_game(1, 12, 40, numbered_deck(17, 17, 17, 17, 16, 16))
