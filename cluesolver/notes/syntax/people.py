"""Reading who is meant: a name, `I` or `me`."""

from __future__ import annotations

from cluesolver.model.setup import Setup
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.prefixes import NameFound
from cluesolver.notes.syntax.scanner import Scanner

_IN_A_TITLE = words.TITLES | words.OTHER_TITLES | {"."}


def holders_at(scanner: Scanner, setup: Setup, position: int) -> list[NameFound]:
    """Each holder that may be named here, the envelope and the table included."""
    word = scanner.word(position)
    if word in words.PRONOUNS and setup.me:
        return [(setup.me, position + 1), *scanner.exact_names(position, setup.holder_index)]
    found = scanner.names(position, setup.holder_index)
    if len({name for name, _ in found}) > 1:
        # `e` is Eve rather than the envelope, and `t` Tom rather than the table.
        exact = scanner.exact_names(position, setup.holder_index)
        found = [match for match in found if match[0] in setup.players or match in exact]
    after_titles = scanner.skip(position, _IN_A_TITLE) if scanner.loose and not found else position
    if after_titles > position:  # only a player who goes by a suspect's name has a title
        titled = scanner.names(after_titles, setup.holder_index)
        return [(name, end) for name, end in titled if setup.holder_index.aliases[name]]
    if word == "the":
        return found + scanner.exact_names(position + 1, setup.holder_index)
    return found


def first_players(scanner: Scanner, setup: Setup) -> list[str]:
    """Each player whom the line may start with."""
    named = [name for at in scanner.line.starts() for name, _ in holders_at(scanner, setup, at)]
    return [name for name in setup.players if name in named]
