"""All the chance in a match: the deal, the dice, the rooms on offer and the bots' whims.

Each draw is a one-way hash of the seed and its purpose. So there is no generator to store, the
dice are the same in every Python, and no draw helps to predict another.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from hashlib import sha256
from random import Random

from cluesolver.errors import WrongTypeError
from cluesolver.model.deal import Deal
from cluesolver.model.deck import Deck
from cluesolver.model.names import ENVELOPE, TABLE
from cluesolver.wording import excerpt

SEED_BITS = 256
_SEARCHABLE_BITS = 64


def checked_seed(seed: object) -> int:
    """A whole number or text as a seed. None draws one that nobody can guess."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if isinstance(seed, str):
        return _draw(seed)
    if not hasattr(seed, "__index__"):
        raise WrongTypeError(f"A seed is a whole number, text or None, not {excerpt(seed)}.")
    return int(seed.__index__()) % (1 << SEED_BITS)


def dealt(seed: int, deck: Deck, players: Sequence[str], table: int) -> Deal:
    """A fair deal, in which any seat may get the first card."""
    random = Random(f"referee {seed}")
    envelope = tuple(map(random.choice, deck.categories.values()))
    rest = [card for card in deck.cards if card not in envelope]
    random.shuffle(rest)
    seats = len(players)
    dealer = random.randrange(seats)
    piles = {name: rest[table:][(n + dealer) % seats :: seats] for n, name in enumerate(players)}
    piles[ENVELOPE] = list(envelope)
    if table:
        piles[TABLE] = rest[:table]
    return {holder: tuple(sorted(pile, key=deck.cards.index)) for holder, pile in piles.items()}


def rolled(seed: int, turn: int, dice: int) -> int:
    return sum(_draw(f"{seed} turn {turn} die {die}") % 6 + 1 for die in range(dice))


def shows_the_glass(seed: int, turn: int) -> bool:
    """With Clue cards, the first die has a magnifying glass, which counts as 1."""
    return rolled(seed, turn, 1) == 1


def picked(seed: int, turn: int, cards: Sequence[str]) -> str:
    return cards[_draw(f"{seed} turn {turn} pick") % len(cards)]


def random_for(seed: int, purpose: str) -> Random:
    return Random(_draw(f"{seed} {purpose}"))


def offered(seed: int, turn: int, rooms: tuple[str, ...], count: int | None) -> tuple[str, ...]:
    if count is None:
        return rooms
    lots = {room: _draw(f"{seed} turn {turn} room {n}") for n, room in enumerate(rooms)}
    drawn = sorted(rooms, key=lots.__getitem__)[:count]
    return tuple(room for room in rooms if room in drawn)


def seat_random(seed: int, known: str) -> Random:
    """Chance that follows from what a seat knows, and tells nothing of a seed that can be searched.

    Only the high bits of a long seed go in, so that with one nobody can foresee a bot's choices.
    """
    return Random(_draw(f"{seed >> _SEARCHABLE_BITS} seat {known}"))


def _draw(purpose: str) -> int:
    return int.from_bytes(sha256(purpose.encode(errors="replace")).digest())
