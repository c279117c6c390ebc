"""A whole match from what one seat knows and a guess at the deal, for tree search."""

from __future__ import annotations

from dataclasses import replace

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
from cluesolver.play.turns import passers_so_far, waited_for


def without_secrets(state: State, witness: str | None) -> State:
    """A card that the witness did not see is empty text. The events are left to their notes."""
    asking = state.asking
    if asking:
        shows = [(n, card if witness in (n, state.player) else "") for n, card in asking.shows]
        asking = asking._replace(shows=tuple(shows))
    return state._replace(events=(), asking=asking)


def answers_as_facts(seating: Seating, seen: State, witness: str | None) -> list[Event]:
    """What the others' answers have told so far, in a state that is `without_secrets`.

    All can see who is being waited for, and so know that this player has one of the cards.
    """
    asking = seen.asking
    if asking is None:
        return []
    facts: list[Fact] = [Lacks(name, asking.cards) for name in passers_so_far(seating, asking)]
    for name, card in asking.shows:
        facts.append(Has(name, (card,)) if card else HasAny(name, asking.cards))
    if shower := waited_for(seating, asking):
        facts.append(HasAny(shower, asking.cards))
    return [validated(seating.setup, fact) for fact in facts if fact.holder != witness]


def imagined(view: View, deal: object, seed: object) -> tuple[Seating, State]:
    if not isinstance(view, View):
        raise WrongTypeError("`from_view` takes a view that a match gave, as `match.view(name)`.")
    notes, known, state = view.notes, view._known, view._known.state
    seating = seated(notes.players, known.rules, seed, deal)
    check_fit(Log(notes.setup, entries_of(notes)), seating.deal)
    random = luck.random_for(seating.seed, "unseen cards")
    noted = notes.events[len(seating.first_notes(notes.me).events) : known.settled]

    def with_cards(asked: Suggestion | Asking) -> tuple[tuple[str, str], ...]:
        shows = asked.shows
        return tuple((n, card or random.choice(seating.held(n, asked.cards))) for n, card in shows)

    events = [replace(e, shows=with_cards(e)) if isinstance(e, Suggestion) else e for e in noted]
    for kind, holder, viewer, index in state.actions:
        if kind == "reveal" and viewer and notes.me not in (holder, *viewer):
            events.insert(index or 0, Has(holder, (random.choice(seating.deal[holder]),), *viewer))
    asking = state.asking and state.asking._replace(shows=with_cards(state.asking))
    return seating, state._replace(events=tuple(events), asking=asking)
