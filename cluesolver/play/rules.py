"""How a game is played, and how it ended."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game
from cluesolver.game.codec.fields import LARGEST_NUMBER
from cluesolver.game.codec.results import JsonResult, in_json
from cluesolver.model.board import Board, checked_dice
from cluesolver.model.deal import Deal
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.names import whole_number
from cluesolver.wording import excerpt_of_repr


@dataclass(frozen=True)
class Rules:
    """How games are played. `answers`, `table`, `order` and `questions` are those of `Game`."""

    edition: str | Deck = "classic"
    answers: str | None = None
    board: bool = True
    """False plays without movement, as happens anyway without a board or enough tokens."""
    dice: int = 2
    rooms_offered: int | None = None
    """Without movement, how many random rooms a player may choose from each turn. None is all."""
    max_rounds: int = 300
    table: int = 0
    face_up: bool = False
    """Whether everyone sees the table's cards. If not, nobody does."""
    order: str = "clockwise"
    questions: str = "usual"
    moves: bool = False
    """Whether the seats' notes have their token and each turn with no suggestion."""
    clue_cards: bool = False
    """Whether one roll in six draws a Clue card that reveals something. It implies `moves`."""

    @property
    def deck(self) -> Deck:
        """The cards of the `edition`."""
        return self.edition if isinstance(self.edition, Deck) else edition_deck(self.edition)

    def board_for(self, players: int) -> Board | None:
        """The board that so many players move on, or None if they play without movement."""
        wanted = self.board and self.rooms_offered is None
        board = Board.for_deck(self.deck) if wanted else None
        return board if board and players <= len(board.starts) else None


@dataclass(frozen=True)
class Outcome(JsonResult):
    """A finished game. `winner` is a seat, or None if all accused wrongly or the rounds ran out."""

    winner: int | None
    turns: int
    deal: Deal
    notes: tuple[Game, ...]
    """What each seat saw."""
    entrants: tuple[int, ...]
    """From `simulate`: for each seat, the index of its bot. Otherwise empty."""

    @property
    @in_json
    def winner_name(self) -> str | None:
        """The winner's name, or None."""
        return None if self.winner is None else self.notes[0].players[self.winner]

    @property
    @in_json
    def ending(self) -> Literal["won", "all-out", "round-limit"]:
        """Why the game ended."""
        if self.winner is not None:
            return "won"
        return "round-limit" if self.notes[0].turn.player else "all-out"


def checked_rules(rules: object) -> Rules:
    """The rules with their numbers checked. The house rules are left to `Setup`."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise WrongTypeError(f"`rules` takes `Rules(...)`, not {excerpt_of_repr(rules)}.")
    offered = rules.rooms_offered
    if offered is not None and not (offered := whole_number(offered, "The number of rooms")):
        raise InputError("Offer at least one room.")
    return replace(
        rules,
        board=bool(rules.board),
        dice=checked_dice(rules.dice),
        rooms_offered=offered,
        max_rounds=min(whole_number(rules.max_rounds, "The number of rounds"), LARGEST_NUMBER),
        table=whole_number(rules.table, "The number of cards on the table"),
        face_up=bool(rules.face_up),
        moves=bool(rules.moves or rules.clue_cards),
        clue_cards=bool(rules.clue_cards),
    )
