"""What is fixed when a match begins: the rules, the seats, the tokens and the deal."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game
from cluesolver.model.board import Board
from cluesolver.model.deal import Deal, check_envelope, checked_hands
from cluesolver.model.deck import card_index
from cluesolver.model.names import ENVELOPE, TABLE, NameIndex
from cluesolver.model.setup import Setup
from cluesolver.play import luck
from cluesolver.play.rules import Rules, checked_rules
from cluesolver.wording import counted, join


class Seating(NamedTuple):
    setup: Setup
    rules: Rules
    seed: int
    deal: Deal
    board: Board | None
    tokens: dict[str, str]
    """The suspect that each player moves."""
    seed_dealt: bool
    """False if the deal was given."""

    def held(self, player: str, cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(card for card in cards if card in self.deal[player])

    def first_notes(self, player: str | None) -> Game:
        """What a player, or a spectator, knows before the first turn."""
        setup = self.setup
        notes = Game(
            setup.given_sizes,
            me=player,
            edition=setup.deck,
            table=setup.table,
            token=self.tokens.get(player) if player and self.rules.moves else None,
            **setup.house_rules,
        )
        if player:
            notes.hand(player, self.deal[player])
        if setup.table and self.rules.face_up:
            notes.face_up(self.deal[TABLE])
        return notes


def seated(
    players: Iterable[str], given_rules: object, given_seed: object, deal: object
) -> Seating:
    rules, seed = checked_rules(given_rules), luck.checked_seed(given_seed)
    if isinstance(players, Mapping):
        raise WrongTypeError("Give a match its players as a list of names, and hands as `deal`.")
    setup = Setup(
        rules.deck, players, None, rules.table, rules.answers, rules.order, rules.questions
    )
    if deal is None:
        hands = luck.dealt(seed, setup.deck, setup.players, setup.table)
    else:
        hands = _whole_deal(setup, deal)
    sizes = {name: len(hands[name]) for name in setup.players}
    setup = setup.changed(players=sizes, table=len(hands.get(TABLE, ())))
    settled: dict[str, Any] = {"table": setup.table, **setup.house_rules}
    rules = replace(rules, edition=setup.deck.edition or setup.deck, **settled)
    board = rules.board_for(len(sizes))
    tokens = _tokens(setup, board) if board else {}
    return Seating(setup, rules, seed, hands, board, tokens, seed_dealt=deal is None)


def _whole_deal(setup: Setup, deal: object) -> Deal:
    """The envelope may be left out, and then has the cards that are left."""
    deck = setup.deck
    hands = checked_hands(deck, NameIndex([*setup.players, ENVELOPE, TABLE], {}), deal)
    if unseated := [name for name in setup.players if name not in hands]:
        raise InputError(f"The deal gives no hand for {join(unseated)}.")
    table = hands.pop(TABLE, ())
    if setup.table and len(table) != setup.table:
        aside = counted(setup.table, "card")
        raise InputError(f"The rules set {aside} aside, and the deal gives {TABLE} {len(table)}.")
    given = set(table).union(*hands.values())
    left = tuple(card for card in deck.cards if card not in given)
    if ENVELOPE not in hands:
        check_envelope(deck, left)
    elif left:
        raise InputError(f"The deal leaves out {join(left)}.")
    whole = {name: hands[name] for name in setup.players} | {ENVELOPE: hands.get(ENVELOPE, left)}
    return whole | ({TABLE: table} if table else {})


def _tokens(setup: Setup, board: Board) -> dict[str, str]:
    """A player called Plum moves Plum. The others take the free suspects in deck order."""
    free = list(board.starts)
    tokens = {}
    for name in setup.players:
        if (namesake := card_index(setup.deck).find(name)) in free:
            tokens[name] = namesake
            free.remove(namesake)
    return {name: tokens.get(name) or free.pop(0) for name in setup.players}
