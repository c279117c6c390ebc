"""A game as notes, line for line where it was read from notes."""

from __future__ import annotations

from collections.abc import Mapping

from cluesolver.game import Game, entries_of, expect_game, source_of
from cluesolver.game.log import Source
from cluesolver.model.deck import board_must_be_named, usual_answers
from cluesolver.model.events import is_face_up
from cluesolver.model.house_rules import HOUSE_RULES
from cluesolver.notes.clean import event_text, listed, player_text, quoted_if_needed
from cluesolver.notes.header import header_line
from cluesolver.notes.sheet_comments import sheet_comment
from cluesolver.notes.tokens import tokenize


def dumps(game: Game) -> str:
    """The game as notes. Comments and line numbers of notes that it was read from are kept.

    >>> print(dumps(Game(["Ann", "Bob"], order="chosen")), end="")
    edition: classic
    players: Ann, Bob
    order: chosen
    """
    return "".join(f"{line}\n" for line in text_lines(expect_game(game, "dumps")))


def text_lines(game: Game) -> list[str]:
    """The lines of `dumps(game)`."""
    setup, entries, source = game.setup, entries_of(game), source_of(game)
    frame = _frame(game)
    for entry, number in zip(entries, line_numbers(game), strict=True):
        frame += [("", "")] * (number - len(frame))
        comment = frame[number - 1][1] or sheet_comment(entry)
        frame[number - 1] = (event_text(setup, entry.as_written), comment)
    if source:
        frame += [(text, "") for text in _missing_header(game, source)]
    return [text + comment if text else comment.lstrip() for text, comment in frame]


def line_numbers(game: Game) -> list[int]:
    """Each event's line in `dumps(game)`, which is the line it was read from if there is one."""
    entries = entries_of(game)
    numbers = [entry.line for entry in entries if entry.line]
    last = max([len(_frame(game)), *numbers])
    if source_of(game) is None:
        last += 1  # a blank line after the header
    return [*numbers, *range(last + 1, last + 1 + len(entries) - len(numbers))]


def header_line_numbers(game: Game) -> Mapping[str, int]:
    """The line of `players:`, `answers:` and so on in `dumps(game)`."""
    if source := source_of(game):
        return source.header_lines
    return {text.partition(":")[0]: n for n, (text, _) in enumerate(_frame(game), start=1)}


def players_text(sizes: Mapping[str, int | None]) -> str:
    """The `players:` line for these seats."""
    seats = (player_text(name) + ("" if n is None else f" {n}") for name, n in sizes.items())
    return f"players: {', '.join(seats)}"


def _frame(game: Game) -> list[tuple[str, str]]:
    """The text and comment of each line up to the last that is not just an event or a blank."""
    source = source_of(game)
    if source is None:
        return [(text, "") for text in _header(game)]
    frame = list(source.lines)
    if source.outdated:
        frame = [(_refreshed(game, text, source.outdated), comment) for text, comment in frame]
    while frame and frame[-1] == ("", ""):
        frame.pop()
    return frame


def _refreshed(game: Game, text: str, outdated: frozenset[str]) -> str:
    header = header_line(0, tokenize(text))
    if header and header.heading in outdated:
        return _settings(game).get(header.heading, "")
    return text


def _header(game: Game) -> list[str]:
    deck = game.deck
    own_deck = [
        f"{heading} {quoted_if_needed(label)}: {listed(names, quoted_if_needed)}"
        for heading, lists in (("category", deck.categories), ("alias", deck.aliases))
        for label, names in lists.items()
        if not deck.edition
    ]
    return own_deck + [text for heading, text in _settings(game).items() if _needed(game, heading)]


def _settings(game: Game) -> dict[str, str]:
    """The text of each header line that the game could have, but for those of an own deck."""
    deck = game.deck
    lines = {
        "edition": deck.edition and f"edition: {deck.edition}",
        "board": deck.board and f"board: {deck.board}",
        "players": players_text(game.hand_sizes),
        "table": f"table: {game.table}",
        **{rule: f"{rule}: {value}" for rule, value in game.setup.house_rules.items()},
        "me": game.me and f"me: {player_text(game.me)}",
        "token": game.token and f"token: {quoted_if_needed(game.token)}",
        "coach": "coach: on" if game.setup.coach else None,
    }
    return {heading: text for heading, text in lines.items() if text}


def _needed(game: Game, heading: str) -> bool:
    """Whether a header line says more than goes without saying."""
    if heading == "board":
        return not game.deck.edition and board_must_be_named(game.deck)
    if heading == "table":
        return game.table > 0
    if heading == "answers" and usual_answers(game.deck) != HOUSE_RULES[heading][0]:
        return True
    if heading in HOUSE_RULES:
        return game.setup.house_rules[heading] != HOUSE_RULES[heading][0]
    return True


def _missing_header(game: Game, source: Source) -> list[str]:
    """What edits have made necessary. It goes last, so that no line changes its number."""
    face_up = {card for event in game.events if is_face_up(event) for card in event.cards}
    needed = {heading for heading in source.outdated - {"table"} if _needed(game, heading)}
    if len(face_up) != game.table:
        needed.add("table")
    missing = needed - set(source.header_lines)
    return [text for heading, text in _settings(game).items() if heading in missing]
