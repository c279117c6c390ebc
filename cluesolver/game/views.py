"""A game as it stood earlier, or as someone else witnessed it."""

from __future__ import annotations

from dataclasses import replace

from cluesolver.analysis.constraints import constraints_of, named_cards
from cluesolver.engine.puzzle import holders_in
from cluesolver.errors import InputError
from cluesolver.game.log import Entry, Log, checked_entry, with_late_skips
from cluesolver.game.witness import witnessed
from cluesolver.limits import interruptible
from cluesolver.model.deal import Deal, checked_hands
from cluesolver.model.events import Hand, Suggestion
from cluesolver.model.names import whole_number
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.wording import counted, join


def first_events(log: Log, number: object) -> Log:
    """The header stays wherever it stands, and comments up to the first event that goes."""
    kept = whole_number(number, "The number of events")
    if kept > len(log.entries):
        raise InputError(f"The game has only {counted(len(log.entries), 'event')}.")
    source = log.source
    cut = log.entries[kept].line if kept < len(log.entries) else None
    if source and cut:
        later = [(text, comment if text else "") for text, comment in source.lines[cut - 1 :]]
        source = source._replace(lines=(*source.lines[: cut - 1], *later))
    return Log(log.setup, log.entries[:kept], source)


def public(log: Log) -> Log:
    return Log(log.setup.changed(me=None, token=None, coach=False), _witnessed(log, None))


def seen_by(log: Log, name: object, deal: object) -> Log:
    player = log.setup.player(name)
    setup = log.setup
    if player != setup.me:
        setup = setup.changed(me=player, token=None, coach=False)
    entries = _witnessed(log, player)
    if deal is not None:
        hands = checked_hands(setup.deck, setup.holder_index, deal)
        if player not in hands:
            raise InputError(f"The deal gives no hand for {player}.")
        check_fit(log, hands)
        hand = Hand(player, hands[player])
        entries = [Entry(hand), *(_settled(setup, e, hands) for e in entries if e.event != hand)]
    return Log(setup, entries)


def _witnessed(log: Log, witness: str | None) -> list[Entry]:
    """The entries that a player, or an onlooker, could have noted."""
    wrote_the_notes = witness is not None and witness == log.setup.me
    entries = []
    for entry in interruptible(log.entries):
        noted = with_late_skips(log.setup, entry)
        seen = noted if wrote_the_notes else witnessed(noted, witness)
        if seen is not None:
            entries.append(Entry(seen) if noted is entry.event else checked_entry(log.setup, seen))
    return entries


def check_fit(log: Log, hands: Deal) -> None:
    """Refuse hands of the wrong size, or that an event rules out."""
    setup = log.setup
    for name, hand in hands.items():
        validated(setup, Hand(name, hand))
    held = {setup.holder_number[holder]: setup.mask(cards) for holder, cards in hands.items()}
    for index, entry in enumerate(interruptible(log.entries)):
        for holder, cards, least, most in constraints_of(setup, entry.event):
            group = holders_in(holder)
            if not group or not held.keys() >= set(group):
                continue
            if not least <= sum((held[member] & cards).bit_count() for member in group) <= most:
                names = join([setup.holders[member] for member in group])
                where = "this line" if entry.line else f"event {index}"
                message = f"The deal's cards for {names} do not fit {where}."
                raise InputError(message, line=entry.line, event=index)


def _settled(setup: Setup, entry: Entry, hands: Deal) -> Entry:
    """With each card that `me` showed or was shown, if its holder had no other to show."""
    event = with_late_skips(setup, entry)
    if not isinstance(event, Suggestion):
        return entry
    _, possible = named_cards(setup, event.cards)
    shows = []
    for name, card in event.shows:
        choices = setup.cards_in(possible & setup.mask(hands.get(name, ())))
        settled = setup.me in (event.asker, name) and len(choices) == 1
        shows.append((name, choices[0] if settled else card))
    return checked_entry(setup, replace(event, shows=tuple(shows)))
