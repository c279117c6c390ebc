"""Plays one whole game by the rules, telling each bot only what its seat would see."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from cluesolver.analysis import Deal
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.board import Board, checked_dice
from cluesolver.model.deck import Deck, edition_deck, rooms_of
from cluesolver.model.names import ENVELOPE, UNHEARD, whole_number
from cluesolver.model.validate import one_per_category
from cluesolver.wording import excerpt, join

ROLL = "roll"
SEAT_NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Joe", "Kim", "Lou")


@dataclass(frozen=True)
class View:
    """All that one seat knows. Changing it changes nothing in the game."""

    notes: Game
    hand: tuple[str, ...]
    random: Random
    """This seat's own source of chance, which keeps a game repeatable by its seed."""
    board: Board | None
    dice: int
    token: str | None
    """The suspect that this seat moves, if there is a board."""
    places: Mapping[str, str]
    """Where each suspect's token stands."""


class Bot(Protocol):
    """A player. An answer that breaks the rules stops the game with an `InputError`."""

    def move(self, view: View, options: Sequence[str]) -> str:
        """Pick an option: first between `"roll"` and rooms that need none, then where to stop."""

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        """Name a card of each category, the last being one of `rooms`, or None not to ask."""

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        """Pick one of `cards`, the suggested cards that this seat holds."""

    def accuse(self, view: View) -> Sequence[str] | None:
        """At the end of a turn, name the envelope's cards, or None to play on."""


@dataclass(frozen=True)
class Rules:
    """How games are played."""

    edition: str | Deck = "classic"
    answers: str | None = None
    board: bool = True
    """False plays without movement, as happens anyway without a board or enough tokens."""
    dice: int = 2
    rooms_offered: int | None = None
    """Without movement, how many random rooms a player may choose from each turn. None is all."""
    max_rounds: int = 300

    @property
    def deck(self) -> Deck:
        return self.edition if isinstance(self.edition, Deck) else edition_deck(self.edition)

    def board_for(self, players: int) -> Board | None:
        wanted = self.board and self.rooms_offered is None
        board = Board.for_deck(self.deck) if wanted else None
        return board if board and players <= len(board.starts) else None


@dataclass(frozen=True)
class Outcome:
    """A finished game. `winner` is a seat, or None if all accused wrongly or the rounds ran out."""

    winner: int | None
    turns: int
    deal: Deal
    notes: tuple[Game, ...]
    """What each seat saw."""


def play_game(bots: Sequence[Bot], *, seed: int = 0, rules: Rules | None = None) -> Outcome:
    """One game, with the bots in seat order. The first plays Scarlett and starts."""
    return _Referee(bots, seed, rules or Rules()).play()


class _Referee:
    def __init__(self, bots: Sequence[Bot], seed: int, rules: Rules) -> None:
        if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
            raise InputError(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}.")
        if rules.rooms_offered is not None and not whole_number(rules.rooms_offered, "Rooms"):
            raise InputError("Offer at least one room.")
        self.rules, self.deck, self.dice = rules, rules.deck, checked_dice(rules.dice)
        self.names = SEAT_NAMES[: len(bots)]
        self.bots = dict(zip(self.names, bots, strict=True))
        self.random = Random(f"referee {seed}")
        self.randoms = {name: Random(f"{name} {seed}") for name in self.names}
        self.rooms = rooms_of(self.deck)
        self.board = rules.board_for(len(bots))
        self.places = dict(self.board.starts) if self.board else {}
        self.tokens = dict(zip(self.names, self.places, strict=False))
        self.pulled: set[str] = set()
        self.deal = self._dealt()
        sizes = {name: len(self.deal[name]) for name in self.names}
        self.notes = {n: Game(sizes, me=n, edition=self.deck, answers=rules.answers) for n in sizes}
        for name, notes in self.notes.items():
            notes.hand(name, self.deal[name])

    def play(self) -> Outcome:
        playing, turns = list(self.names), 0
        for _ in range(whole_number(self.rules.max_rounds, "The number of rounds")):
            for name in playing.copy():
                turns += 1
                if rooms := self._move(name):
                    self._suggest(name, rooms)
                correct = self._accuse(name)
                if correct:
                    return self._outcome(self.names.index(name), turns)
                if correct is False:
                    playing.remove(name)
        return self._outcome(None, turns)

    def _outcome(self, winner: int | None, turns: int) -> Outcome:
        return Outcome(winner, turns, self.deal, tuple(self.notes.values()))

    def _dealt(self) -> Deal:
        envelope = tuple(map(self.random.choice, self.deck.categories.values()))
        rest = [card for card in self.deck.cards if card not in envelope]
        self.random.shuffle(rest)
        players = len(self.names)
        dealer = self.random.randrange(players)
        hands = {
            name: tuple(
                sorted(rest[(seat + dealer) % players :: players], key=self.deck.cards.index)
            )
            for seat, name in enumerate(self.names)
        }
        return {**hands, ENVELOPE: envelope}

    def _view(self, name: str) -> View:
        notes, token, places = self.notes[name].copy(), self.tokens.get(name), dict(self.places)
        return View(
            notes, self.deal[name], self.randoms[name], self.board, self.dice, token, places
        )

    def _move(self, name: str) -> tuple[str, ...]:
        """Move the player's token. Returns the rooms in which they may now suggest."""
        if self.board is None:
            offered = min(self.rules.rooms_offered or len(self.rooms), len(self.rooms))
            return tuple(sorted(self.random.sample(self.rooms, offered), key=self.rooms.index))
        token = self.tokens[name]
        here = self.places[token]
        options = [ROLL, *([here] if token in self.pulled else [])]
        options += [self.board.passages[here]] if here in self.board.passages else []
        self.pulled.discard(token)
        place = self._choice(name, options)
        if place == ROLL:
            roll = sum(self.random.randint(1, 6) for _ in range(self.dice))
            ends = self.board.destinations(here, roll, self.places.values())
            if not ends:
                return ()
            place = self._choice(name, ends)
        self.places[token] = place
        return (place,) if place in self.rooms else ()

    def _choice(self, name: str, options: list[str]) -> str:
        if len(options) == 1:
            return options[0]
        chosen = self.bots[name].move(self._view(name), tuple(options))
        return self._one_of(name, "move to", chosen, options)

    def _suggest(self, name: str, rooms: tuple[str, ...]) -> None:
        asked = self.bots[name].suggest(self._view(name), rooms)
        if asked is None:
            return
        cards = self._named_cards(name, "suggest", asked)
        room = self._one_of(name, "suggest in", cards[-1], rooms)
        if self.places.get(cards[0], room) != room:
            self.places[cards[0]] = room
            self.pulled.add(cards[0])
        shows = {}
        for other in self.notes[name].setup.answering_order[name]:
            if held := tuple(card for card in cards if card in self.deal[other]):
                shown = (
                    self.bots[other].show(self._view(other), name, held) if held[1:] else held[0]
                )
                shows[other] = self._one_of(other, "show", shown, held)
                if self.notes[name].answers == "first":
                    break
        for seat, notes in self.notes.items():
            seen = {other: card if seat in (name, other) else None for other, card in shows.items()}
            notes.suggest(name, cards, shows=seen)

    def _accuse(self, name: str) -> bool | None:
        accused = self.bots[name].accuse(self._view(name))
        if accused is None:
            return None
        cards = self._named_cards(name, "accuse", accused)
        correct = cards == self.deal[ENVELOPE]
        for notes in self.notes.values():
            notes.accuse(name, cards, correct=correct)
        return correct

    def _named_cards(self, name: str, verb: str, cards: Iterable[str]) -> tuple[str, ...]:
        try:
            named = one_per_category(self.notes[name].setup, cards)
            if UNHEARD in named:
                raise InputError("Every card must be named.")
        except InputError as error:
            raise self._illegal(name, f"{verb} {excerpt(cards)}. {error.message}") from None
        return named

    def _one_of(self, name: str, verb: str, chosen: object, allowed: Sequence[str]) -> str:
        if not isinstance(chosen, str) or chosen not in allowed:
            raise self._illegal(name, f"{verb} {excerpt(chosen)}, only {join(allowed, 'or')}.")
        return chosen

    def _illegal(self, name: str, what: str) -> InputError:
        return InputError(f"{type(self.bots[name]).__name__}, playing {name}, may not {what}")
