"""The course of a match. Each answer leads from one state to the next."""

from __future__ import annotations

from dataclasses import replace

from cluesolver.errors import InputError
from cluesolver.game.turn import playing_after
from cluesolver.model.deck import rooms_of
from cluesolver.model.events import Accusation, KnockOut, Move, Suggestion
from cluesolver.model.names import ENVELOPE
from cluesolver.model.validate import validated
from cluesolver.play import legal, luck
from cluesolver.play.clue_cards import with_clue_card
from cluesolver.play.seat import ROLL, Accuse, Decision
from cluesolver.play.seating import Seating
from cluesolver.play.state import Action, Asking, Phase, State


def opening(seating: Seating) -> State:
    first, places = seating.setup.players[0], seating.board.starts if seating.board else {}
    if not seating.rules.max_rounds:
        return State(first, Phase.OVER, 0, 0, places)
    return State(first, Phase.START, 1, 1, places)


def next_decision(seating: Seating, state: State) -> tuple[State, Decision | None]:
    """Play on until someone has to decide.

    A player with one card to show is waited for all the same, or a wait would tell of two.
    """
    if state.phase is not Phase.SHOW and state.resigned - state.out:
        state = _without_the_resigned(seating, state)
    if state.out and state.phase is not Phase.OVER:
        state = _out_of_doorways(seating, state)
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
            if state.rooms:
                return state, Decision(player, "suggest", state.rooms)
            state = _without_suggesting(seating, state)
        case Phase.SHOW:
            assert state.asking is not None
            shower = waited_for(seating, state.asking)
            if shower is None:
                return next_decision(seating, _answered(seating, state, state.asking))
            held = seating.held(shower, state.asking.cards)
            if shower not in state.resigned:
                return state, Decision(shower, "show", held, player)
            state = _shown(seating, state, shower, luck.picked(seating.seed, state.turn, held))
        case Phase.ACCUSE:
            return state, Decision(player, "accuse", ())
    return next_decision(seating, state)


def after(seating: Seating, state: State, decision: Decision, answer: object) -> State:
    """The state that an answer leads to. An error's message begins with the player's name."""
    if isinstance(answer, Accuse):
        return accused(seating, state, answer.cards)
    setup = seating.setup
    match decision.kind:
        case "move":
            return _moved(seating, state, legal.option(setup, decision, "move to", answer))
        case "suggest" if answer is None:
            return _without_suggesting(seating, state)
        case "suggest":
            return _suggested(seating, state, legal.question(setup, decision, answer))
        case "show":
            card = legal.option(setup, decision, "show", answer)
            return _shown(seating, state, decision.player, card)
    return _next_turn(seating, state) if answer is None else accused(seating, state, answer)


def accused(seating: Seating, state: State, answer: object) -> State:
    """After an accusation, at any point of the turn but while a question is being answered."""
    player = state.player
    if state.phase is Phase.SHOW:
        raise InputError(f"{player} may not accuse until the suggestion has been answered.")
    cards = legal.accusation(seating.setup, player, answer)
    if state.phase is Phase.SUGGEST:
        state = _without_suggesting(seating, state)
    correct = cards == seating.deal[ENVELOPE]
    state = state.noting(Accusation(player, cards, correct))
    state = state.doing(Action("accusation", player, cards))._replace(out=state.out | {player})
    return state._replace(phase=Phase.OVER, roll=None) if correct else _next_turn(seating, state)


def waited_for(seating: Seating, asking: Asking) -> str | None:
    """Who is to show next, or None if the suggestion has been answered."""
    if asking.shows and seating.setup.show_ends_round:
        return None
    left = [name for name in asking.whom if name not in dict(asking.shows)]
    return next((name for name in left if seating.held(name, asking.cards)), None)


def answers_so_far(seating: Seating, asker: str, asking: Asking, event: int) -> list[Action]:
    """The passes and shows, up to the player who is waited for."""
    showers = dict(asking.shows)
    return [
        Action("show", name, (asker,), event) if name in showers else Action("pass", name)
        for name in _have_answered(seating, asking)
    ]


def passers_so_far(seating: Seating, asking: Asking) -> tuple[str, ...]:
    return tuple(name for name in _have_answered(seating, asking) if name not in dict(asking.shows))


def _have_answered(seating: Seating, asking: Asking) -> tuple[str, ...]:
    whom = asking.whom
    if shower := waited_for(seating, asking):
        return whom[: whom.index(shower)]
    if asking.shows and seating.setup.show_ends_round:
        return whom[: whom.index(asking.shows[0][0]) + 1]
    return whom


def rooms_on_offer(seating: Seating, state: State) -> tuple[str, ...]:
    rooms = rooms_of(seating.setup.deck)
    if seating.board is None:
        return luck.offered(seating.seed, state.turn, rooms, seating.rules.rooms_offered)
    here = state.places[seating.tokens[state.player]]
    return (here,) if here in rooms else ()


def _moves(seating: Seating, state: State) -> tuple[str, ...]:
    board = seating.board
    if board is None:
        return ()
    token = seating.tokens[state.player]
    here = state.places[token]
    if state.roll:
        return tuple(board.destinations(here, state.roll, state.places.values()))
    stay = [here] if token in state.pulled else []
    passage = [board.passages[here]] if here in board.passages else []
    return (ROLL, *stay, *passage)


def _moved(seating: Seating, state: State, place: str | None) -> State:
    """`place` is None without a board, or for a token that is boxed in."""
    if seating.board is None:
        state = with_clue_card(seating, state)
        return state._replace(phase=Phase.SUGGEST, rooms=rooms_on_offer(seating, state))
    token = seating.tokens[state.player]
    state = state._replace(pulled=state.pulled - {token}, roll=None)
    if place is None:
        return _without_suggesting(seating, state)
    if place == ROLL and state.phase is Phase.START:
        roll = luck.rolled(seating.seed, state.turn, seating.rules.dice)
        state = with_clue_card(seating, state.doing(Action("roll", state.player, (str(roll),))))
        return state._replace(phase=Phase.WALK, roll=roll)
    state = state.doing(Action("move", state.player, (place,)))
    state = state._replace(phase=Phase.SUGGEST, places={**state.places, token: place})
    return state._replace(rooms=rooms_on_offer(seating, state))


def _without_suggesting(seating: Seating, state: State) -> State:
    if seating.rules.moves:
        place = state.places[seating.tokens[state.player]] if seating.board else None
        state = state.noting(Move(state.player, place))
    return state._replace(phase=Phase.ACCUSE, rooms=())


def _suggested(seating: Seating, state: State, asking: Asking) -> State:
    room = state.rooms[0]
    pulled = [card for card in asking.cards if state.places.get(card, room) != room]
    passes = answers_so_far(seating, state.player, asking, len(state.events))
    return state.doing(Action("suggestion", state.player, asking.cards), *passes)._replace(
        phase=Phase.SHOW,
        rooms=(),
        asking=asking,
        places={**state.places, **dict.fromkeys(pulled, room)},
        pulled=state.pulled.union(pulled),
    )


def _shown(seating: Seating, state: State, shower: str, card: str) -> State:
    assert state.asking is not None
    asking = state.asking._replace(shows=(*state.asking.shows, (shower, card)))
    before = len(_have_answered(seating, state.asking))
    answers = answers_so_far(seating, state.player, asking, len(state.events))
    return state.doing(*answers[before:])._replace(asking=asking)


def _answered(seating: Seating, state: State, asking: Asking) -> State:
    setup, event = seating.setup, Suggestion(state.player, asking.cards, asking.shows)
    state = state._replace(phase=Phase.ACCUSE, asking=None)
    if setup.fixed_order:
        return state.noting(event)
    unasked = len(asking.whom) < len(setup.players) - 1
    passes = passers_so_far(seating, asking)
    return state.noting(validated(setup, replace(event, passes=passes, rest_unknown=unasked)))


def _without_the_resigned(seating: Seating, state: State) -> State:
    leaving = [name for name in seating.setup.players if name in state.resigned - state.out]
    state = state.noting(*map(KnockOut, leaving))._replace(out=state.out.union(leaving))
    return _next_turn(seating, state) if state.player in leaving else state


def _out_of_doorways(seating: Seating, state: State) -> State:
    """The token of a player who is out would block a door for good, so it goes into the room."""
    doors = seating.board.doors if seating.board else {}
    for player, token in seating.tokens.items():
        if player in state.out and (room := doors.get(state.places[token])):
            state = state.doing(Action("move", player, (room,)))
            state = state._replace(places={**state.places, token: room})
    return state


def _next_turn(seating: Seating, state: State) -> State:
    setup = seating.setup
    state = state._replace(roll=None, rooms=())
    playing = playing_after(setup, state.player, state.out)
    if not playing:
        return state._replace(phase=Phase.OVER)
    wrapped = setup.holder_number[playing[0]] <= setup.holder_number[state.player]
    if wrapped and state.round >= seating.rules.max_rounds:
        return state._replace(phase=Phase.OVER)
    turn, round_ = state.turn + 1, state.round + wrapped
    return state._replace(player=playing[0], phase=Phase.START, turn=turn, round=round_)
