"""The positions that cost most, shared by the benchmarks of the tail."""

import random
from dataclasses import replace
from pathlib import Path

from cluesolver import Deck, Game, Suggestion, load
from tests.random_games import random_game
from tests.support import numbered_deck

SIXTY_CARDS = numbered_deck(20, 20, 20)
HUNDRED_CARDS = numbered_deck(17, 17, 17, 17, 16, 16)


def slowest_ordinary() -> Game:
    return load(Path(__file__).with_name("slowest-ordinary.clue"))


def onlooker(seed: int, players: int, turns: int, edition: str | Deck = "master-detective") -> Game:
    """No hand is known, hand sizes are open, and only the first player who can show does."""
    options = {"answers": "first", "own_hand": False, "open_sizes": True}
    return random_game(seed, players, turns, edition, **options)[0]


def half_heard(
    seed: int, players: int, turns: int, edition: str | Deck = "master-detective"
) -> Game:
    """An onlooker who missed a card of every fourth turn, and saw three wrong accusations."""
    options = {"answers": "first", "own_hand": False, "open_sizes": True}
    game, deal = random_game(seed, players, turns, edition, **options)
    rng = random.Random(seed)
    for index, event in list(enumerate(game.events))[3::4]:
        assert isinstance(event, Suggestion)
        cards = list(event.cards)
        cards[rng.randrange(len(cards))] = "?"
        game.replace(index, replace(event, cards=tuple(cards)))
    for accuser in game.players[1:4]:
        cards = [rng.choice(group) for group in game.deck.categories.values()]
        if cards != deal["Envelope"]:
            game.accuse(accuser, cards, correct=False)
    return game


def hard_ordinary_games() -> list[Game]:
    """Forty games of Master Detective with seven to ten players."""
    return [
        half_heard(100 * players + turns, players, turns)
        for players in range(7, 11)
        for turns in range(4, 24, 2)
    ]
