"""The actions of a stored match, from which its feeds are told."""

from __future__ import annotations

from typing import cast, get_args

from cluesolver.analysis.constraints import passers
from cluesolver.game.codec.fields import Field
from cluesolver.game.codec.games import MAX_EVENTS
from cluesolver.model.events import Accusation, Suggestion
from cluesolver.play.seating import Seating
from cluesolver.play.state import Action, Kind, State
from cluesolver.play.turns import answers_so_far

_MOST_ACTIONS = 20 * MAX_EVENTS
_WITHOUT_WORDS = ("pass", "reveal", "resignation")


def read_actions(field: Field, seating: Seating, state: State) -> tuple[Action, ...]:
    actions = []
    for item in field.items(_MOST_ACTIONS):
        if len(parts := item.items(len(Action._fields))) < len(Action._fields):
            raise item.error("must have a kind, a player, words and an event.")
        kind = cast(Kind, parts[0].one_of(get_args(Kind)))
        player, words, event = parts[1].one_of(seating.setup.players), parts[2].texts(), None
        if not words and kind not in _WITHOUT_WORDS:
            raise parts[2].error("is empty.")
        if kind in ("show", "reveal"):
            event = parts[3].number(len(state.events) - (state.asking is None))
        actions.append(Action(kind, player, words, event))
    return tuple(actions)


def actions_behind(seating: Seating, state: State) -> tuple[Action, ...]:
    """For a match that was stored without its actions. Its rolls and moves are not known."""
    setup, actions = seating.setup, []
    for index, event in enumerate(state.events):
        if isinstance(event, Accusation):
            actions.append(Action("accusation", event.accuser, event.cards))
        elif isinstance(event, Suggestion):
            answers = {name: Action("pass", name) for name in passers(setup, event)}
            answers |= {
                name: Action("show", name, (event.asker,), index) for name, _ in event.shows
            }
            actions.append(Action("suggestion", event.asker, event.cards))
            actions += [
                answers[name] for name in setup.answering_order[event.asker] if name in answers
            ]
    if state.asking:
        actions.append(Action("suggestion", state.player, state.asking.cards))
        actions += answers_so_far(seating, state.player, state.asking, len(state.events))
    return tuple(actions)
