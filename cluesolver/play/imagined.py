"""A whole match from what one seat knows and a guess at the deal, for tree search."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import entries_of
from cluesolver.game.log import Log
from cluesolver.game.views import check_fit
from cluesolver.model.events import Event, Has, Suggestion
from cluesolver.play import luck
from cluesolver.play.seat import Known, View
from cluesolver.play.seating import Seating, seated
from cluesolver.play.state import Asking, State
from cluesolver.play.turns import showers_of


def known_to(player: str, seating: Seating, state: State) -> Known:
    """The state without its secrets. The events are in the seat's notes."""
    asking, showers = state.asking, []
    if asking:
        showers = showers_of(seating, asking)[: len(asking.shown) + 1]
        pairs = zip(showers, asking.shown, strict=False)
        shown = tuple(card if player in (name, state.player) else "" for name, card in pairs)
        asking = asking._replace(shown=shown)
    return Known(seating.rules, state._replace(events=(), asking=asking), tuple(showers))


def imagined(view: View, deal: object, seed: object) -> tuple[Seating, State]:
    if not isinstance(view, View):
        raise WrongTypeError("`from_view` takes a view that a match gave, as `match.view(name)`.")
    notes, (rules, state, showers) = view.notes, view._known
    seating = seated(notes.players, rules, seed, deal)
    check_fit(Log(notes.setup, entries_of(notes)), seating.deal)
    random = luck.random_for(seating.seed, "unseen cards")
    noted = notes.events[len(seating.first_notes(str(notes.me)).events) :]
    events = [_with_cards(seating, event, random) for event in noted]
    for kind, holder, viewer, index in state.actions:
        if kind == "reveal" and viewer and notes.me not in (holder, *viewer):
            events.insert(index or 0, Has(holder, (random.choice(seating.deal[holder]),), *viewer))
    asking = state.asking and _asking_with_cards(seating, state.asking, showers, random)
    return seating, state._replace(events=tuple(events), asking=asking)


def _with_cards(seating: Seating, event: Event, random: Random) -> Event:
    if not isinstance(event, Suggestion):
        return event
    shows = [
        (name, card or random.choice(_held(seating, name, event.cards)))
        for name, card in event.shows
    ]
    return replace(event, shows=tuple(shows))


def _asking_with_cards(
    seating: Seating, asking: Asking, showers: tuple[str, ...], random: Random
) -> Asking:
    seen = list(zip(showers, asking.shown, strict=False))
    same_showers = tuple(showers_of(seating, asking)[: len(showers)]) == showers
    if not same_showers or any(card not in ("", *seating.deal[name]) for name, card in seen):
        raise InputError("The deal does not fit the answers to the suggestion that is under way.")
    shown = [card or random.choice(_held(seating, name, asking.cards)) for name, card in seen]
    return asking._replace(shown=tuple(shown))


def _held(seating: Seating, name: str, cards: tuple[str, ...]) -> list[str]:
    return [card for card in cards if card in seating.deal[name]]
