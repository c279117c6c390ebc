"""The questions that set up a new game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from cluesolver.cli.prompt.keyboard import Keyboard, Prompt
from cluesolver.cli.terminal import say, wrapped
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck, edition_deck, editions
from cluesolver.model.names import fold
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import clean_line, one_line
from cluesolver.notes.mentions import mentioned_holder
from cluesolver.notes.read import loads
from cluesolver.notes.write import quoted_if_needed, text_lines
from cluesolver.session.journal import Journal
from cluesolver.wording import join

_T = TypeVar("_T")


def interview(journal: Journal, keys: Keyboard) -> None:
    """Ask for the edition, the players, who I am and my cards. Saving starts with the header."""
    names = list(editions())
    say(wrapped(f"A new game, saved in {journal.store.name}. The editions are {join(names)}."))
    deck = _ask(keys, Prompt("Edition [classic]:", names=names), _deck, _deck_summary)
    seated = _ask_players(keys, deck)
    deck = seated.deck

    def header_for(text: str) -> list[str]:
        me = mentioned_holder(seated, text) if text else None
        sizes, table, answers = seated.hand_sizes, seated.table, seated.answers
        return [*text_lines(Game(sizes, me=me, edition=deck, table=table, answers=answers)), ""]

    prompt = Prompt("Which one are you? (Enter to look on):", names=seated.players)
    started = journal.start(_ask(keys, prompt, header_for, lambda lines: lines[-2]))
    game = started.snapshot.readable_game()
    if game.me:
        prompt = Prompt(
            "Your cards (Enter to skip):", names=[quoted_if_needed(card) for card in deck.cards]
        )
        line = _ask(keys, prompt, lambda text: text and clean_line(game, f"my hand: {text}"), str)
        if line:
            say(f"Line {len(journal.add(line).after)}: {line}")


def _ask_players(keys: Keyboard, deck: Deck) -> Game:
    """A `table:` or an `answers:` line may be given first, since the hand sizes depend on it."""
    header = {"edition": f"edition: {deck.edition}"}

    def read(text: str) -> tuple[str, str, Game]:
        given = header_line(0, one_line(text)) if text else None
        heading, line = (given.heading, text) if given else ("players", f"players: {text}")
        lines = {"players": "players: A, B", **header, heading: line}
        return heading, line, loads("\n".join(lines.values()))

    def summary(answer: tuple[str, str, Game]) -> str:
        heading, line, game = answer
        aside = " If cards are set aside, enter `table: N` first." * (len(game.players) == 2)
        return f"Clockwise: {join(game.players)}.{aside}" if heading == "players" else line

    say(wrapped("List the players clockwise, with commas, and hand sizes if you know them."))
    while True:
        heading, line, game = _ask(keys, Prompt("Players (Ann 6, Bob 6, ...):"), read, summary)
        if heading == "players":
            return game
        header[heading] = line


def _ask(
    keys: Keyboard, prompt: Prompt, read: Callable[[str], _T], summary: Callable[[_T], str]
) -> _T:
    def preview(text: str) -> str:
        try:
            return summary(read(text.strip())) if text.strip() else ""
        except InputError as error:
            return error.message

    while True:
        text = keys.read(prompt._replace(preview=preview))
        if fold(text) == "quit":
            raise EOFError
        try:
            return read(text)
        except InputError as error:
            say(wrapped(error.message))
            prompt = prompt._replace(start=text)


def _deck(text: str) -> Deck:
    """An edition from its id, or from the start of it."""
    matching = [name for name in editions() if name.startswith(fold(text))]
    shortest_leads = matching and all(name.startswith(matching[0]) for name in matching)
    return edition_deck(matching[0] if shortest_leads or not text else text)


def _deck_summary(deck: Deck) -> str:
    return f"{deck.edition}: {', '.join(next(iter(deck.categories.values())))}"
