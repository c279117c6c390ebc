"""Names in shorthand outside an event, as in `why b ro` or `advise kit lib`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import card_index
from cluesolver.model.named_cards import heard_cards
from cluesolver.model.names import UNHEARD
from cluesolver.notes.interpret import one_line
from cluesolver.notes.syntax.cards import closing_lists, questions
from cluesolver.notes.syntax.people import holders_at
from cluesolver.notes.syntax.scanner import IN_NOTES, IN_SHORTHAND, Scanner
from cluesolver.wording import excerpt, join

Names = tuple[str, ...]

_LINKS = ("has", "have", "lacks", "suggests", "asks", ",", ":")


class UnsuitableError(InputError):
    """The names can be read, but are not of the kinds that are wanted."""


def mentioned_cards(game: Game, text: str, accept: Callable[[Names], bool]) -> Names:
    """The one list of cards that the text can mean and that `accept` takes."""
    return _only(game, text, _card_lists, accept)


def spelled_cards(game: Game, arguments: Sequence[str]) -> Sequence[str]:
    """Cards on a command line, where a shell may have split `Lead Pipe` in two."""
    heard = [text for text in arguments if text.strip(", ") != UNHEARD]
    if all(map(card_index(game.deck).find, heard)):
        return heard
    return _only(game, " ".join(heard), _card_lists, bool, shorthand=False)


def mentioned_holder(game: Game, text: str) -> str:
    """The one holder that the text can mean."""

    def holders(scanner: Scanner) -> list[Names]:
        scanner.complain(0, lambda: game.setup.unknown_holder(text))
        return [(name,) for name, end in holders_at(scanner, game.setup, 0) if scanner.at_end(end)]

    return _only(game, text, holders, bool)[0]


def mentioned_holder_and_cards(game: Game, text: str, accept: Callable[[Names], bool]) -> Names:
    """A holder, then cards that one suggestion could name together."""
    setup = game.setup

    def holders_and_cards(scanner: Scanner) -> Iterator[Names]:
        scanner.complain(0, lambda: setup.unknown_holder(scanner.unread(0)))
        for holder, after in holders_at(scanner, setup, 0):
            start = scanner.skip(after, _LINKS)
            for cards, end, _ in questions(scanner, start, one_of_each=setup.one_of_each):
                if not scanner.at_end(end):
                    continue
                try:
                    heard_cards(setup, cards)
                except InputError as error:
                    scanner.refuse(error)
                else:
                    yield (holder, *cards)

    return _only(game, text, holders_and_cards, accept)


def _card_lists(scanner: Scanner) -> list[Names]:
    return [listed.cards for listed in closing_lists(scanner, 0)]


def _only(
    game: Game,
    text: str,
    read: Callable[[Scanner], Iterable[Names]],
    accept: Callable[[Names], bool],
    *,
    shorthand: bool = True,
) -> Names:
    for mode in IN_SHORTHAND if shorthand else IN_NOTES:
        scanner = Scanner(one_line(text), game.deck, mode)
        found = list(dict.fromkeys(read(scanner)))
        if accepted := sorted(filter(accept, found)):
            break
    if len(accepted) == 1:
        return accepted[0]
    if not found:
        raise scanner.error()
    if not accepted:
        raise UnsuitableError(f"That reads as {join(found[0])}, which does not suit here.")
    choices = [", ".join(names) for names in accepted]
    listed = join([f"`{choice}`" for choice in choices[:4]], "or")
    raise InputError(f"`{excerpt(scanner.line.text)}` could be {listed}.", choices=choices)
