"""A match as JSON, and back with every part checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cluesolver.game.codec.decks import deck_to_dict, read_deck
from cluesolver.game.codec.events import event_to_dict, read_event
from cluesolver.game.codec.fields import FORMAT, TAGS, Field
from cluesolver.game.codec.games import MAX_EVENTS
from cluesolver.game.log import Entry, Log
from cluesolver.game.views import check_fit
from cluesolver.limits import MAX_PLAYERS
from cluesolver.model.board import checked_roll
from cluesolver.model.deck import rooms_of
from cluesolver.model.events import (
    Accusation,
    Event,
    Has,
    KnockOut,
    Move,
    NobodyHas,
    Suggestion,
    player_of,
)
from cluesolver.model.house_rules import HOUSE_RULES
from cluesolver.model.named_cards import suggested_cards
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.play import luck
from cluesolver.play.legal import checked_whom
from cluesolver.play.rules import Rules, checked_rules
from cluesolver.play.seating import Seating, seated
from cluesolver.play.state import Asking, Phase, State
from cluesolver.play.stored_actions import actions_behind, read_actions
from cluesolver.play.turns import rooms_on_offer, waited_for
from cluesolver.wording import Json

_RULE_READERS: Mapping[str, Callable[[Field], Any]] = {
    "board": Field.flag,
    "dice": Field.number,
    "rooms_offered": Field.optional_number,
    "max_rounds": Field.number,
    "table": Field.number,
    "face_up": Field.flag,
    "moves": Field.flag,
    "clue_cards": Field.flag,
}
_FIXED = (*TAGS, "deck", "rules", "players", "seed", "deal")
_CHANGING = ("player", "phase", "turn", "round", "places", "pulled", "asking", "events")
_OPTIONAL = ("seed_dealt", "roll", "rooms", "resigned", "actions")


def match_to_dict(seating: Seating, state: State) -> Json:
    """The seed is text, since JavaScript would round so large a number."""
    setup, asking = seating.setup, state.asking
    return {
        "kind": "match",
        "format": FORMAT,
        "deck": deck_to_dict(setup.deck),
        "rules": {name: getattr(seating.rules, name) for name in (*_RULE_READERS, *HOUSE_RULES)},
        "players": list(setup.players),
        "seed": str(seating.seed),
        "deal": {holder: list(cards) for holder, cards in seating.deal.items()},
        "player": state.player,
        "phase": state.phase.value,
        "turn": state.turn,
        "round": state.round,
        "places": dict(state.places),
        "pulled": sorted(state.pulled),
        "asking": asking and _asking_to_dict(asking),
        "events": [event_to_dict(event) for event in state.events],
        "seed_dealt": seating.seed_dealt,
        "roll": state.roll,
        "rooms": list(state.rooms),
        "resigned": sorted(state.resigned),
        "actions": [[kind, name, list(words), event] for kind, name, words, event in state.actions],
    }


def _asking_to_dict(asking: Asking) -> Json:
    shown = [card for _, card in asking.shows]
    return {"cards": list(asking.cards), "whom": list(asking.whom), "shown": shown}


def read_match(match: Field) -> tuple[Seating, State]:
    match.check_tags("match")
    match.members([*_FIXED, *_CHANGING, *_OPTIONAL])
    seating = _read_seating(match)
    player = match.at("player").one_of(seating.setup.players)
    phase = Phase(match.at("phase").one_of(list(Phase)))
    places = _read_places(seating, match.at("places"))
    pulled = frozenset(token.one_of(places) for token in match.at("pulled").items(len(places)))
    asking = match.at("asking")
    if (phase is Phase.SHOW) != (asking.value is not None):
        raise asking.error("is given in the phase `show`, and null in any other.")
    events = _read_events(seating, match.at("events"))
    state = State(
        player,
        phase,
        match.at("turn").number(),
        match.at("round").number(seating.rules.max_rounds),
        places,
        pulled,
        asking=None if asking.value is None else _read_asking(seating, player, asking),
        events=events,
        out=frozenset(player_of(e) for e in events if isinstance(e, Accusation | KnockOut)),
    )
    if phase is not Phase.OVER and (player in state.out or state.winner):
        raise match.at("player").error("cannot have a turn after the accusations in `events`.")
    return seating, _with_optional_parts(match, seating, state)


def _with_optional_parts(match: Field, seating: Seating, state: State) -> State:
    """What a stored match leaves out follows from its seed and its events."""
    players, rooms, dice = seating.setup.players, rooms_of(seating.setup.deck), seating.rules.dice
    if state.phase is Phase.WALK:
        roll = match.given("roll", luck.rolled(seating.seed, state.turn, dice))
        with roll.blamed():
            state = state._replace(roll=checked_roll(roll.value, dice))
    if state.phase is Phase.SUGGEST:
        offered = match.given("rooms", rooms_on_offer(seating, state)).items(len(rooms))
        state = state._replace(rooms=tuple(room.one_of(rooms) for room in offered))
    resigned = match.given("resigned", ()).items(len(players))
    stored = match.get("actions")
    known = stored.value is not None
    return state._replace(
        resigned=frozenset(name.one_of(players) for name in resigned),
        actions=read_actions(stored, seating, state) if known else actions_behind(seating, state),
    )


def _read_seating(match: Field) -> Seating:
    rules = _read_rules(match.at("rules"), Rules(read_deck(match.at("deck"))))
    players, seed = match.at("players").texts(MAX_PLAYERS), match.at("seed").text()
    if not (seed.isascii() and seed.isdigit()):
        raise match.at("seed").error("must be a whole number, written as text.")
    hands = match.at("deal").entries(MAX_PLAYERS + 2)
    deal = {holder: cards.texts() for holder, cards in hands.items()}
    with match.at("players").blamed():
        Setup(rules.deck, players)
    with match.at("deal").blamed():
        seating = seated(players, rules, int(seed), deal)
    return seating._replace(seed_dealt=match.get("seed_dealt", True).flag())


def _read_rules(field: Field, rules: Rules) -> Rules:
    for name, member in field.members([*_RULE_READERS, *HOUSE_RULES]).items():
        value: Any = (
            member.one_of(HOUSE_RULES[name]) if name in HOUSE_RULES else _RULE_READERS[name](member)
        )
        with member.blamed():
            rules = checked_rules(replace(rules, **{name: value}))
    return rules


def _read_places(seating: Seating, field: Field) -> dict[str, str]:
    board = seating.board
    if board is None:
        field.entries(0)
        return {}
    field.members(board.starts)
    places = {}
    for token in board.starts:
        name = field.at(token).text()
        with field.at(token).blamed():
            places[token] = board.place(name)
    return places


def _read_asking(seating: Seating, asker: str, field: Field) -> Asking:
    field.members(["cards", "whom", "shown"])
    cards, whom = field.at("cards").texts(), field.at("whom").texts()
    with field.at("cards").blamed():
        cards = suggested_cards(seating.setup, cards)
    if UNHEARD in cards:
        raise field.at("cards").error("must name every card.")
    with field.at("whom").blamed():
        asking = Asking(cards, checked_whom(seating.setup, asker, whom))
    for card in field.at("shown").items(len(whom)):
        if (shower := waited_for(seating, asking)) is None:
            raise field.at("shown").error("has more cards than there are players to show them.")
        shows = (*asking.shows, (shower, card.one_of(seating.held(shower, cards))))
        asking = asking._replace(shows=shows)
    return asking


def _read_events(seating: Seating, field: Field) -> tuple[Event, ...]:
    events: list[Event] = []
    for item in field.items(MAX_EVENTS):
        event = read_event(item)
        with item.blamed():
            event = validated(seating.setup, event)
        is_reveal = isinstance(event, NobodyHas) or (isinstance(event, Has) and event.shown_to)
        if not is_reveal and not isinstance(event, Suggestion | Accusation | Move | KnockOut):
            raise item.error("must be a suggestion or an accusation, a move or a reveal.")
        if events and isinstance(events[-1], Accusation) and events[-1].correct:
            raise item.error("comes after the match was won.")
        events.append(event)
    with field.blamed():
        check_fit(Log(seating.setup, list(map(Entry, events))), seating.deal)
    return tuple(events)
