"""Who witnessed what. Every view, match and model of a rival goes by this one definition."""

from __future__ import annotations

from dataclasses import replace

from cluesolver.model.events import (
    EVERYONE,
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    KnockOut,
    Move,
    NobodyHas,
    Suggestion,
)


def witnessed(event: Event, witness: str | None) -> Event | None:
    """What a player saw of an event, or None if nothing. With no `witness`, what everyone saw.

    It does not ask who wrote the notes: a private look is known to its writer too.
    """
    match event:
        case Suggestion():
            return _answers_seen(event, witness)
        case Accusation() | NobodyHas() | Move() | KnockOut():
            return event
        case Claim():
            return None
        case Has() | Hand() if event.shown_to and event.shown_to in (EVERYONE, witness):
            return event
    return event if event.holder == witness else None  # everyone knows their own hand


def _answers_seen(suggestion: Suggestion, witness: str | None) -> Suggestion:
    """Only the asker and whoever shows a card see it."""
    if witness == suggestion.asker:
        return suggestion
    shows = tuple((name, card if name == witness else None) for name, card in suggestion.shows)
    if shows == suggestion.shows and not suggestion.someone_card:
        return suggestion
    return replace(suggestion, shows=shows, someone_card=None)
