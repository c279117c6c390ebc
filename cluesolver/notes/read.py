"""Whole notes as a game, or an error for every line that is malformed."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.game import Game, entries_of, source_of, with_entries
from cluesolver.model.deck import CLASSIC, edition_deck
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.header import HeaderLine, header_line
from cluesolver.notes.header_reader import HeaderReader
from cluesolver.notes.interpret import LineReader
from cluesolver.notes.syntax.grammar import misspelled_header
from cluesolver.notes.syntax.scanner import Mode, Scanner
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.source import Entry, Source

MAX_ERRORS = 500
_MAX_HEADER_LINES = 200
_MOST_STEPS_ON_ERRORS = 60_000
_TITLE_ADVICE = "If this is a title or a remark, start it with `#`."


def loads(text: str | bytes) -> Game:
    """Read notes. An `InputError` is about the first malformed line and lists the `others`.

    >>> loads("players: Ann, Bob\\nbob has the knife").events
    (Has(holder='Bob', cards=('Dagger',)),)
    """
    frame: list[tuple[str, str]] = []
    headers: list[HeaderLine] = []
    others: dict[int, Line] = {}
    errors: list[InputError] = []
    tokenized: dict[str, Line] = {}
    for number, raw in enumerate(split_lines(as_text(text)), start=1):
        try:
            line = tokenized.get(raw) or tokenized.setdefault(raw, tokenize(raw))
        except InputError as error:
            errors.append(InputError(error.message, line=number))
            continue
        header = header_line(number, line) if line.tokens else None
        frame.append((line.text if header else "", line.comment))
        if header:
            headers.append(header)
        elif line.tokens:
            others[number] = line
    if len(headers) > _MAX_HEADER_LINES:
        message = f"This is past the limit of {_MAX_HEADER_LINES} header lines."
        raise InputError(message, line=headers[_MAX_HEADER_LINES].number)

    reader = HeaderReader(headers, list(tokenized.values()))
    game = reader.game()
    errors += reader.errors
    if "players" not in reader.single and not errors:
        errors.append(_no_players(others, empty=not headers and not others))
    entries = _entries(game, others, headers[0].number, errors) if game else []
    if errors or game is None:
        first, *rest = sorted(errors, key=lambda error: error.line or 0)[: MAX_ERRORS + 1]
        raise InputError(first.message, line=first.line, choices=first.choices, others=rest)
    header_lines = {heading: line.number for heading, line in reader.single.items()}
    return with_entries(game, entries, Source(tuple(frame), header_lines))


def up_to_line(game: Game, last: int) -> Game:
    """The game as it stood after a line of its notes."""
    kept = [entry for entry in entries_of(game) if entry.line and entry.line <= last]
    return with_entries(game, kept, source_of(game))


def _entries(
    game: Game, lines: dict[int, Line], first_header: int, errors: list[InputError]
) -> list[Entry]:
    entries = []
    reader = LineReader(game.setup)
    known: dict[str, Entry] = {}
    wasted_steps = 0
    for number, line in lines.items():
        steps_before = reader.steps
        try:
            if line.text not in known:
                known[line.text] = reader.entry(line)
            entries.append(known[line.text]._replace(line=number))
        except InputError as error:
            advice = f" {_TITLE_ADVICE}" if number < first_header else ""
            errors.append(InputError(error.message + advice, line=number, choices=error.choices))
            wasted_steps += reader.steps - steps_before
            if len(errors) >= MAX_ERRORS or wasted_steps > _MOST_STEPS_ON_ERRORS:
                errors.append(InputError("Too many errors: reading stopped here.", line=number))
                break
    return entries


def _no_players(lines: dict[int, Line], *, empty: bool) -> InputError:
    example = "a line such as `players: Ann, Bob, Cat`"
    if empty:
        return InputError(f"The notes are empty. Start with {example}.")
    for number, line in list(lines.items())[:20]:
        if message := misspelled_header(Scanner(line, edition_deck(CLASSIC), Mode()), 0):
            return InputError(message, line=number)
    return InputError(f"No players are named. Add {example}.", line=next(iter(lines), None))
