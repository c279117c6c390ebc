"""A game as JSON: its set-up and its events, without comments or line numbers."""

from __future__ import annotations

from cluesolver.game.codec.decks import deck_to_dict, read_deck
from cluesolver.game.codec.events import event_to_dict, read_event
from cluesolver.game.codec.fields import FORMAT, TAGS, Field
from cluesolver.game.log import Entry, Log, checked_entry, with_late_skips
from cluesolver.limits import MAX_NOTES_BYTES, MAX_PLAYERS, interruptible
from cluesolver.model.house_rules import HOUSE_RULES
from cluesolver.model.setup import Setup
from cluesolver.wording import Json

MAX_EVENTS = MAX_NOTES_BYTES // len("A has B\n")
"""As many as the longest notes can hold."""


def game_to_dict(log: Log) -> Json:
    setup = log.setup
    return {
        "kind": "game",
        "format": FORMAT,
        "deck": deck_to_dict(setup.deck),
        "players": [{"name": name, "size": size} for name, size in setup.given_sizes.items()],
        "me": setup.me,
        **({"token": setup.token} if setup.token else {}),
        **({"coach": True} if setup.coach else {}),
        "table": setup.table,
        **setup.house_rules,
        "events": [event_to_dict(with_late_skips(setup, entry)) for entry in log.entries],
    }


def read_game(game: Field) -> Log:
    game.check_tags("game")
    settings = ["me", "token", "coach", "table", *HOUSE_RULES]
    game.members([*TAGS, "deck", "players", *settings, "events"])
    setup = _read_setup(game)
    events = interruptible(game.at("events").items(MAX_EVENTS))
    return Log(setup, [_read_entry(setup, event, index) for index, event in enumerate(events)])


def _read_entry(setup: Setup, field: Field, index: int) -> Entry:
    event = read_event(field)
    with field.blamed(event=index):
        return checked_entry(setup, event)


def _read_setup(game: Field) -> Setup:
    """Built up a field at a time, so that an error is blamed on the right one."""
    deck, players = read_deck(game.at("deck")), game.at("players")
    seats = players.items(MAX_PLAYERS)
    for seat in seats:
        seat.members(["name", "size"])
    names = [seat.at("name").text() for seat in seats]
    sizes = [seat.get("size").optional_number() for seat in seats]
    coach = game.get("coach", False).flag()
    with players.blamed():
        setup = Setup(deck, names, coach=coach)
    table = game.get("table", 0).number()
    with game.get("table").blamed():
        setup = setup.changed(table=table)
    with players.blamed():
        setup = setup.changed(players=dict(zip(names, sizes, strict=True)))
    for name in ("me", "token", *HOUSE_RULES):
        if (value := game.get(name).optional_text()) is not None:
            with game.get(name).blamed():
                setup = setup.changed(**{name: value})
    return setup
