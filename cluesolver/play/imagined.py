"""A whole match from what one seat knows and a guess at the deal, for tree search."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from cluesolver.errors import WrongTypeError
from cluesolver.game import entries_of
from cluesolver.game.log import Log
from cluesolver.game.views import check_fit
from cluesolver.model.events import Event, Fact, Has, HasAny, Lacks, Suggestion
from cluesolver.model.validate import validated
from cluesolver.play import luck
from cluesolver.play.seat import View
from cluesolver.play.seating import Seating, seated
from cluesolver.play.state import Asking, State
from cluesolver.play.turns import answers_so_far, showers_of


def without_secrets(seating: Seating, state: State, witness: str | None) -> State:
    """A card that the witness did not see is empty text. The events are left to their notes."""
    asking = state.asking
    if asking:
        pairs = zip(showers_of(seating, asking), asking.shown, strict=False)
        shown = tuple(card if witness in (name, state.player) else "" for name, card in pairs)
        asking = asking._replace(shown=shown)
    return state._replace(events=(), asking=asking)


def answers_as_facts(seating: Seating, seen: State, witness: str | None) -> list[Event]:
    """What the others' answers have told so far, in a state that is `without_secrets`.

    All can see who is being waited for, and so know that this player has one of the cards.
    """
    asking = seen.asking
    if asking is None:
        return []
    answers = answers_so_far(seating, seen.player, asking, 0)
    facts: list[Fact] = [
        Lacks(each.player, asking.cards) for each in answers if each.kind == "pass"
    ]
    for name, card in zip(showers_of(seating, asking), (*asking.shown, ""), strict=False):
        facts.append(Has(name, (card,)) if card else HasAny(name, asking.cards))
    return [validated(seating.setup, fact) for fact in facts if fact.holder != witness]


def imagined(view: View, deal: object, seed: object) -> tuple[Seating, State]:
    if not isinstance(view, View):
        raise WrongTypeError("`from_view` takes a view that a match gave, as `match.view(name)`.")
    notes, known, state = view.notes, view._known, view._known.state
    seating = seated(notes.players, known.rules, seed, deal)
    check_fit(Log(notes.setup, entries_of(notes)), seating.deal)
    random = luck.random_for(seating.seed, "unseen cards")
    noted = notes.events[len(seating.first_notes(notes.me).events) : known.settled]
    events = [_with_cards(seating, event, random) for event in noted]
    for kind, holder, viewer, index in state.actions:
        if kind == "reveal" and viewer and notes.me not in (holder, *viewer):
            events.insert(index or 0, Has(holder, (random.choice(seating.deal[holder]),), *viewer))
    asking = state.asking and _asking_with_cards(seating, state.asking, random)
    return seating, state._replace(events=tuple(events), asking=asking)


def _with_cards(seating: Seating, event: Event, random: Random) -> Event:
    if not isinstance(event, Suggestion):
        return event
    shows = [
        (name, card or random.choice(_held(seating, name, event.cards)))
        for name, card in event.shows
    ]
    return replace(event, shows=tuple(shows))


def _asking_with_cards(seating: Seating, asking: Asking, random: Random) -> Asking:
    seen = zip(showers_of(seating, asking), asking.shown, strict=False)
    shown = [card or random.choice(_held(seating, name, asking.cards)) for name, card in seen]
    return asking._replace(shown=tuple(shown))


def _held(seating: Seating, name: str, cards: tuple[str, ...]) -> list[str]:
    return [card for card in cards if card in seating.deal[name]]
