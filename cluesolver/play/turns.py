"""The course of a match. A state is a value, and each answer leads from one to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, cast

from cluesolver.errors import InputError
from cluesolver.model.deck import room_of, rooms_of
from cluesolver.model.events import Accusation, Suggestion
from cluesolver.model.named_cards import one_per_category, suggested_cards
from cluesolver.model.names import ENVELOPE, UNHEARD, check_distinct, one_or_many
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.play import luck
from cluesolver.play.seat import ROLL, Ask, Decision
from cluesolver.play.seating import Seating
from cluesolver.wording import excerpt, join


class Phase(StrEnum):
    START = "start"
    """Roll, take a passage, or stay where a suggestion pulled the token."""
    WALK = "walk"
    SUGGEST = "suggest"
    SHOW = "show"
    ACCUSE = "accuse"
    OVER = "over"


class Asking(NamedTuple):
    """A suggestion that is being answered."""

    cards: tuple[str, ...]
    whom: tuple[str, ...]
    """Who is asked, in order."""
    shown: tuple[str, ...] = ()
    """The cards shown so far. The deal says by whom."""


class State(NamedTuple):
    player: str
    phase: Phase
    turn: int
    round: int
    """Both count from 1."""
    places: Mapping[str, str]
    pulled: frozenset[str] = frozenset()
    asking: Asking | None = None
    events: tuple[Suggestion | Accusation, ...] = ()
    """With every card that was shown."""
    accusers: frozenset[str] = frozenset()


def opening(seating: Seating) -> State:
    first, places = seating.setup.players[0], seating.board.starts if seating.board else {}
    if not seating.rules.max_rounds:
        return State(first, Phase.OVER, 0, 0, places)
    return State(first, Phase.START, 1, 1, places)


def next_decision(seating: Seating, state: State) -> tuple[State, Decision | None]:
    """Play on until someone has to decide.

    A player with one card to show is waited for all the same, or a wait would tell of two.
    """
    player = state.player
    match state.phase:
        case Phase.OVER:
            return state, None
        case Phase.START | Phase.WALK:
            options = _moves(seating, state)
            if options[1:]:
                return state, Decision(player, "move", options)
            state = _moved(seating, state, options[0] if options else None)
        case Phase.SUGGEST:
            if rooms := _rooms(seating, state):
                return state, Decision(player, "suggest", rooms)
            state = state._replace(phase=Phase.ACCUSE)
        case Phase.SHOW:
            assert state.asking is not None
            showers = showers_of(seating, state.asking)
            for shower in showers[len(state.asking.shown) :]:
                held = tuple(card for card in state.asking.cards if card in seating.deal[shower])
                return state, Decision(shower, "show", held, player)
            state = _answered(seating, state, state.asking, showers)
        case Phase.ACCUSE:
            return state, Decision(player, "accuse", ())
    return next_decision(seating, state)


def after(seating: Seating, state: State, decision: Decision, answer: object) -> State:
    """The state that an answer leads to. An error's message begins with the player's name."""
    match decision.kind:
        case "move":
            return _moved(seating, state, _one_of(decision, "move to", answer))
        case "suggest":
            return _suggested(seating, state, decision, answer)
        case "show":
            assert state.asking is not None
            shown = (*state.asking.shown, _one_of(decision, "show", answer))
            return state._replace(asking=state.asking._replace(shown=shown))
    if answer is None:
        return _next_turn(seating, state)
    cards = _named(seating.setup, state.player, "accuse", one_per_category, answer)
    accusation = Accusation(state.player, cards, cards == seating.deal[ENVELOPE])
    state = state._replace(
        events=(*state.events, accusation), accusers=state.accusers | {state.player}
    )
    return state._replace(phase=Phase.OVER) if accusation.correct else _next_turn(seating, state)


def roll_in(seating: Seating, state: State) -> int | None:
    """The roll that is still to be walked."""
    if state.phase is not Phase.WALK:
        return None
    return luck.rolled(seating.seed, state.turn, seating.rules.dice)


def showers_of(seating: Seating, asking: Asking) -> list[str]:
    cards = set(asking.cards)
    able = [name for name in asking.whom if not cards.isdisjoint(seating.deal[name])]
    return able[:1] if seating.setup.show_ends_round else able


def winner_in(state: State) -> str | None:
    last = state.events[-1] if state.events else None
    return last.accuser if isinstance(last, Accusation) and last.correct else None


def checked_whom(setup: Setup, asker: str, whom: object) -> tuple[str, ...]:
    names = tuple(map(setup.player, one_or_many(whom)))
    check_distinct(names)
    if not names or asker in names:
        raise InputError("Ask at least one player, and only other players.")
    if setup.fixed_order and names != setup.answering_order[asker]:
        raise InputError("The asker picks whom to ask only under `order: chosen`.")
    return names


def _moves(seating: Seating, state: State) -> tuple[str, ...]:
    board = seating.board
    if board is None:
        return ()
    token = seating.tokens[state.player]
    here = state.places[token]
    if roll := roll_in(seating, state):
        return tuple(board.destinations(here, roll, state.places.values()))
    stay = [here] if token in state.pulled else []
    passage = [board.passages[here]] if here in board.passages else []
    return (ROLL, *stay, *passage)


def _moved(seating: Seating, state: State, place: str | None) -> State:
    """`place` is None without a board, or for a token that is boxed in."""
    if seating.board is None:
        return state._replace(phase=Phase.SUGGEST)
    token = seating.tokens[state.player]
    state = state._replace(pulled=state.pulled - {token})
    if place is None:
        return state._replace(phase=Phase.ACCUSE)
    if place == ROLL and state.phase is Phase.START:
        return state._replace(phase=Phase.WALK)
    return state._replace(phase=Phase.SUGGEST, places={**state.places, token: place})


def _rooms(seating: Seating, state: State) -> tuple[str, ...]:
    rooms = rooms_of(seating.setup.deck)
    if seating.board is None:
        return luck.offered(seating.seed, state.turn, rooms, seating.rules.rooms_offered)
    here = state.places[seating.tokens[state.player]]
    return (here,) if here in rooms else ()


def _suggested(seating: Seating, state: State, decision: Decision, answer: object) -> State:
    if answer is None:
        return state._replace(phase=Phase.ACCUSE)
    setup, asker = seating.setup, state.player
    whom = setup.answering_order[asker]
    if isinstance(answer, Ask):
        try:
            whom = checked_whom(setup, asker, answer.whom)
        except InputError as error:
            message = f"{asker} may not ask {excerpt(answer.whom)}. {error.message}"
            raise InputError(message) from None
        answer = answer.cards
    cards = _named(setup, asker, "suggest", suggested_cards, answer)
    if setup.one_of_each:
        _one_of(decision, "suggest in", room_of(cards))
    room = decision.options[0]
    pulled = [card for card in cards if state.places.get(card, room) != room]
    return state._replace(
        phase=Phase.SHOW,
        asking=Asking(cards, whom),
        places={**state.places, **dict.fromkeys(pulled, room)},
        pulled=state.pulled.union(pulled),
    )


def _answered(seating: Seating, state: State, asking: Asking, showers: list[str]) -> State:
    setup, reached = seating.setup, asking.whom
    event = Suggestion(state.player, asking.cards, tuple(zip(showers, asking.shown, strict=True)))
    if not setup.fixed_order:
        if showers and setup.show_ends_round:
            reached = reached[: reached.index(showers[0])]
        passes = tuple(name for name in reached if name not in showers)
        unasked = len(asking.whom) < len(setup.players) - 1
        written = replace(event, passes=passes, rest_unknown=unasked)
        event = cast(Suggestion, validated(setup, written))
    return state._replace(phase=Phase.ACCUSE, asking=None, events=(*state.events, event))


def _next_turn(seating: Seating, state: State) -> State:
    setup = seating.setup
    for player in (*setup.turn_order[state.player], state.player):
        if player not in state.accusers:
            wrapped = setup.holder_number[player] <= setup.holder_number[state.player]
            if wrapped and state.round >= seating.rules.max_rounds:
                break
            turn, round_ = state.turn + 1, state.round + wrapped
            return state._replace(player=player, phase=Phase.START, turn=turn, round=round_)
    return state._replace(phase=Phase.OVER)


def _named(
    setup: Setup,
    player: str,
    verb: str,
    read: Callable[[Setup, object], tuple[str, ...]],
    answer: object,
) -> tuple[str, ...]:
    try:
        cards = read(setup, answer)
        if UNHEARD in cards:
            raise InputError("Every card must be named.")
    except InputError as error:
        raise InputError(f"{player} may not {verb} {excerpt(answer)}. {error.message}") from None
    return cards


def _one_of(decision: Decision, verb: str, chosen: object) -> str:
    if not isinstance(chosen, str) or chosen not in decision.options:
        allowed = join(decision.options, "or")
        raise InputError(f"{decision.player} may not {verb} {excerpt(chosen)}, only {allowed}.")
    return str(chosen)
