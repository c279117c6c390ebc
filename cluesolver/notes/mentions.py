"""Names in shorthand outside an event, as in `why b ro` or `advise kit lib`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import card_index
from cluesolver.model.names import UNHEARD
from cluesolver.notes.grammar import closing_lists
from cluesolver.notes.interpret import one_line
from cluesolver.notes.people import holders_at
from cluesolver.notes.scanner import Scanner
from cluesolver.wording import excerpt, join

Names = tuple[str, ...]

_LINKS = ("has", "have", "lacks", "suggests", "asks", ",", ":")


def mentioned_cards(game: Game, text: str, accept: Callable[[Names], bool]) -> Names:
    return _cards(Scanner(one_line(text), game.deck, shorthand=True), accept)


def spelled_cards(game: Game, arguments: Sequence[str]) -> Sequence[str]:
    """Cards on a command line, where a shell may have split `Lead Pipe` in two."""
    heard = [text for text in arguments if text.strip(", ") != UNHEARD]
    if all(map(card_index(game.deck).find, heard)):
        return heard
    return _cards(Scanner(one_line(" ".join(heard)), game.deck), bool)


def _cards(scanner: Scanner, accept: Callable[[Names], bool]) -> Names:
    return _only(scanner, [each.cards for each in closing_lists(scanner, 0)], accept)


def mentioned_holder(game: Game, text: str) -> str:
    scanner, setup = Scanner(one_line(text), game.deck, shorthand=True), game.setup
    found = [(name,) for name, end in holders_at(scanner, setup, 0) if scanner.at_end(end)]
    scanner.complain(0, lambda: setup.unknown_holder(text))
    return _only(scanner, found, bool)[0]


def mentioned_holder_and_cards(game: Game, text: str, accept: Callable[[Names], bool]) -> Names:
    """A holder, then at most one card of each category."""
    scanner, setup = Scanner(one_line(text), game.deck, shorthand=True), game.setup
    found = [
        (holder, *cards)
        for holder, after in holders_at(scanner, setup, 0)
        for cards, end, _ in scanner.card_lists(scanner.skip(after, _LINKS), question=True)
        if scanner.at_end(end)
    ]
    scanner.complain(0, lambda: setup.unknown_holder(scanner.unread(0)))

    def fits(names: Names) -> bool:
        categories = [game.deck.category_of(card) for card in names[1:] if card != UNHEARD]
        return len(set(categories)) == len(categories) and accept(names)

    return _only(scanner, found, fits)


def _only(scanner: Scanner, readings: Iterable[Names], accept: Callable[[Names], bool]) -> Names:
    found = list(dict.fromkeys(readings))
    accepted = sorted(filter(accept, found))
    if len(accepted) == 1:
        return accepted[0]
    if not found:
        raise scanner.error()
    if not accepted:
        raise InputError(f"That reads as {join(found[0])}, which does not suit here. Try `help`.")
    choices = [", ".join(names) for names in accepted]
    listed = join([f"`{choice}`" for choice in choices[:4]], "or")
    raise InputError(f"`{excerpt(scanner.line.text)}` could be {listed}.", choices=choices)
