"""The same game with its players renamed or reseated, or its coach switched."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game.log import Entry, Log, Source
from cluesolver.limits import interruptible
from cluesolver.model.events import Event, Suggestion, fields_of
from cluesolver.model.names import check_distinct, check_name
from cluesolver.model.setup import Setup, in_seat_order
from cluesolver.model.validate import validated
from cluesolver.wording import excerpt, join

_HOLDER_FIELDS = ("holder", "shown_to", "asker", "accuser", "player")


def renamed(log: Log, names: object) -> Log:
    old = log.setup
    new_name = _new_names(old, names)
    sizes = {new_name[player]: size for player, size in old.given_sizes.items()}
    setup = old.changed(players=sizes, me=old.me and new_name[old.me])
    entries = [
        entry._replace(
            event=with_names(entry.event, new_name),
            written=with_names(entry.as_written, new_name),
        )
        for entry in interruptible(log.entries)
    ]
    return Log(setup, entries, _outdating(log.source, "players", "me"))


def reseated(log: Log, names: object) -> Log:
    old = log.setup
    setup = old.changed(players={name: old.given_sizes[name] for name in _seats(old, names)})
    entries, errors = [], []
    for index, entry in enumerate(interruptible(log.entries)):
        try:
            entries.append(_answered_again(setup, entry))
        except InputError as error:
            where = "this line" if entry.line else f"event {index}"
            cause = f"The new seats do not fit {where}, so mend it first. {error.cause}"
            errors.append(error.changed(cause=cause, line=entry.line, event=index))
    if errors:
        first, *others = errors
        raise first.changed(others=tuple(others))
    return Log(setup, entries, _outdating(log.source, "players"))


def coached(log: Log, on: bool) -> Log:
    return Log(log.setup.changed(coach=on), log.entries.copy(), _outdating(log.source, "coach"))


def _new_names(setup: Setup, names: object) -> dict[str, str]:
    """What every holder is called afterwards."""
    if not isinstance(names, Mapping):
        raise WrongTypeError(f"`renamed` takes {{old name: new name}}, not {excerpt(names)}.")
    given: dict[str, str] = {}
    for old, new in names.items():
        player = setup.player(old)
        if player in given:
            raise InputError(f"{player} is renamed twice.")
        given[player] = check_name(new, "player")
    check_distinct(given.get(player, player) for player in setup.players)
    return {holder: given.get(holder, holder) for holder in setup.holders}


def with_names(event: Event, names: Mapping[str, str]) -> Event:
    """The event with these holders renamed, `{old: new}`."""

    def new_name(name: str) -> str:
        return names.get(name, name)

    fields = fields_of(event)
    changes: dict[str, Any] = {
        key: new_name(fields[key]) for key in _HOLDER_FIELDS if key in fields
    }
    if isinstance(event, Suggestion):
        changes["shows"] = [(new_name(name), card) for name, card in event.shows]
        changes["skips"] = map(new_name, event.skips)
        changes["passes"] = map(new_name, event.passes)
    return replace(event, **changes)


def _seats(setup: Setup, names: object) -> list[str]:
    seats = [setup.player(name) for name in in_seat_order(names)]
    check_distinct(seats)
    if missing := [player for player in setup.players if player not in seats]:
        raise InputError(f"Give every player a seat: there is none for {join(missing)}.")
    return seats


def _answered_again(setup: Setup, entry: Entry) -> Entry:
    """A skip that now falls after the show stays in `written`, in case the seats change again."""
    if not isinstance(entry.event, Suggestion):
        return entry
    written = entry.as_written
    return entry._replace(event=validated(setup, written), written=written)


def _outdating(source: Source | None, *headings: str) -> Source | None:
    return source and source._replace(outdated=source.outdated.union(headings))
