"""Finding the lines that a player saw, and replacing them by what was typed. Comments stay."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.game import Game
from cluesolver.game.mending import with_names
from cluesolver.notes.clean import event_text
from cluesolver.notes.encoding import Lines, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import clean_lines, interpret
from cluesolver.notes.tokens import tokenize
from cluesolver.notes.write import line_numbers
from cluesolver.session.history import History
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.wording import excerpt


class SeenLine(NamedTuple):
    """A line as the player saw it. It may have moved since, and its players may be renamed."""

    number: int
    texts: tuple[str, ...]
    """What it said, and then what the player's own waiting changes will make it say."""
    id: int | None = None
    """Its id in the ledger, which names it better than its number."""
    is_unique: bool = True
    """Whether no other line said the same, so that its text alone may find it."""
    naming: int | None = None
    """How many renamings the game had had. None is all of them."""


def seen_line(seen: Snapshot, number: int) -> SeenLine:
    seen.check_line(number)
    text = seen.lines[number - 1]
    return SeenLine(number, (text,), is_unique=bool(text.strip()) and seen.lines.count(text) == 1)


def retyping(seen: Snapshot, typed: Mapping[int, str]) -> dict[SeenLine, str]:
    """New texts for lines of the notes that the player last saw, by their numbers there."""
    return {seen_line(seen, number): text for number, text in typed.items()}


def index_of(line: SeenLine, history: History) -> int:
    """Where the line is now, provided that it still says what the player saw."""
    lines, ids, game = history.ledger.lines, history.ledger.ids, history.snapshot.game
    names = history.names_since(line.naming)
    meanings = {_meaning(game, text, names) for text in line.texts}

    def matches(index: int) -> bool:
        return _meaning(game, lines[index], {}) in meanings

    index = ids.index(line.id) if line.id in ids else line.number - 1
    if line.id in (None, *ids) and 0 <= index < len(lines) and matches(index):
        return index
    if line.is_unique and len(found := list(filter(matches, range(len(lines))))) == 1:
        return found[0]
    text = excerpt(line.texts[0])
    raise StaleError(f"`{text}` was changed somewhere else, so it was left as it is.")


def index_before(line: SeenLine | None, history: History) -> int:
    """The place before a line, even if that was edited meanwhile. With no line, the end."""
    ids = history.ledger.ids
    if line is None:
        return len(ids)
    try:
        return index_of(line, history)
    except StaleError:
        if line.id not in ids:
            raise
        return ids.index(line.id)


def retyped_lines(history: History, texts: Mapping[SeenLine, str], with_comment: bool) -> Lines:
    lines = history.ledger.lines
    seen = {index_of(line, history): line for line in texts}
    typed = {index: split_lines(texts[line].strip()) for index, line in seen.items()}
    # The new header comes first, since a hand and its size can only change together.
    headers = {index: list(filter(_is_header, rows)) for index, rows in typed.items()}
    game = snapshot_of(_replaced(lines, {i: rows for i, rows in headers.items() if rows})).game
    if game:
        for index, rows in typed.items():
            earlier, names = game_before(game, index), history.names_since(seen[index].naming)
            typed[index] = [line for text in rows for line in lines_for(earlier, text, names)]
    bare = {index for index in typed if with_comment and typed[index]}
    return _replaced(tuple("" if i in bare else line for i, line in enumerate(lines)), typed)


def lines_for(
    game: Game, text: str, names: Mapping[str, str], asker: str | None = None
) -> list[str]:
    """The lines to save for a text that was typed before the players got these `names`."""
    if not names or _is_header(text) or not tokenize(text).tokens:
        return clean_lines(game, text, asker)
    as_seen = game.renamed({new: old for old, new in names.items() if new in game.players})
    return [
        keeping_comment(line, event_text(game.setup, with_names(interpret(as_seen, line), names)))
        for line in clean_lines(as_seen, text, asker)
    ]


def game_before(game: Game, index: int) -> Game:
    """The game as it stood above the line with this index."""
    return game.at(bisect_right(line_numbers(game), index))


def keeping_comment(old: str, new: str) -> str:
    comment = _comment_of(old)
    if not new:
        return "" if comment == old.strip() else comment
    return f"{new} {comment}" if comment and not _comment_of(new) else new


def _comment_of(line: str) -> str:
    try:
        return tokenize(line).comment.strip() if "#" in line else ""
    except InputError:  # a line that is being mended may have a quote left open
        _, mark, comment = line.partition("#")
        return (mark + comment).strip()


def _meaning(game: Game | None, text: str, names: Mapping[str, str]) -> object:
    """The same for two spellings of one line."""
    if game:
        with suppress(InputError):
            return interpret(game, lines_for(game, text, names)[0]), _comment_of(text)
    return text.strip()


def _replaced(lines: Lines, texts: dict[int, list[str]]) -> Lines:
    result = list(lines)
    for index in sorted(texts, reverse=True):
        first, *more = texts[index] or [""]
        result[index : index + 1] = [keeping_comment(lines[index], first), *more]
    return tuple(result)


def _is_header(text: str) -> bool:
    line = tokenize(text)
    return bool(line.tokens and header_line(0, line))
