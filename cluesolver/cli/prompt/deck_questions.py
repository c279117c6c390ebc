"""The questions that choose an edition, or take down a deck of one's own."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cluesolver.cli.prompt.forms import FormStep, Reply
from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views.editions import edition_menu
from cluesolver.errors import InputError
from cluesolver.model.catalogue import catalogue
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.names import check_distinct, fold
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import one_line
from cluesolver.paragraphs import rows_of
from cluesolver.wording import listed

_OWN = "own"
_USUAL_CATEGORIES = ("suspects", "weapons", "rooms")
_ROOMS_ON_THE_BOARD = 9

_Next = Callable[[Deck], FormStep]
_Categories = Mapping[str, list[str]]


def edition_question(then: _Next) -> FormStep:
    def read(text: str) -> Reply:
        if fold(text) == _OWN:
            return Reply("Type in the cards of your box.", _category_question({}, then))
        deck = edition_deck(_edition_id(text))
        entry = catalogue()[str(deck.edition)]
        return Reply(f"{entry.title}: {listed(next(iter(entry.cards.values())))}", then(deck))

    intro = rows_of([edition_menu(), wrapped(f"For any other box: {_OWN}", "  ")])
    return FormStep("Edition [classic]:", read, intro, [*catalogue(), _OWN])


def _edition_id(text: str) -> str:
    """From a language, the start of an id, or the start of a word of a title."""
    typed, editions = fold(text), catalogue()
    in_language = [name for name, edition in editions.items() if edition.language[:2] == typed]
    by_id = [name for name in editions if name.startswith(typed)]
    by_title = [
        name
        for name, edition in editions.items()
        if any(fold(word.strip("()")).startswith(typed) for word in edition.title.split())
    ]
    return next(iter([*in_language, *by_id, *by_title]), text)


def _category_question(known: _Categories, then: _Next) -> FormStep:
    usual = _USUAL_CATEGORIES[len(known)]

    def read(text: str) -> Reply:
        name, cards = _category(
            text if ":" in text.partition('"')[0] else f"{usual}: {text}", known
        )
        categories = {**known, name: cards}
        ask = _category_question if len(categories) < len(_USUAL_CATEGORIES) else _more_question
        return Reply(f"{len(cards)} {name}: {listed(cards)}", ask(categories, then))

    intro = "List the cards, with commas. To rename a category, start as in `places: ...`."
    return FormStep(f"{usual.capitalize()}:", read, "" if known else wrapped(intro))


def _more_question(known: _Categories, then: _Next) -> FormStep:
    def read(text: str) -> Reply:
        *others, rooms = known.items()
        if fold(text) in ("", "no", "n"):
            on_board = len(rooms[1]) == _ROOMS_ON_THE_BOARD
            return Reply(counts, _board_question(known, then) if on_board else then(Deck(known)))
        if ":" not in text:
            raise InputError("Start with its name, as in `motives: Greed, Envy`.")
        name, cards = _category(text, known)
        categories = dict([*others, (name, cards), rooms])
        return Reply(f"{len(cards)} {name}: {listed(cards)}", _more_question(categories, then))

    counts = f"The deck has {listed(f'{len(cards)} {name}' for name, cards in known.items())}."
    return FormStep("Another category? (Enter for no):", read, wrapped(counts))


def _board_question(categories: _Categories, then: _Next) -> FormStep:
    def read(text: str) -> Reply:
        if "no".startswith(fold(text)):
            return Reply("No board: advice asks which rooms are in reach.", then(Deck(categories)))
        if not "yes".startswith(fold(text)):
            raise InputError("Reply yes or no.")
        return Reply("On the classic board.", then(Deck(categories, board="classic")))

    *_, classic_rooms = catalogue()["classic"].cards.values()
    intro = (
        f"The classic board fits if your rooms stand for these in order: {listed(classic_rooms)}."
    )
    return FormStep("Use that board? [no]:", read, wrapped(intro))


def _category(text: str, known: _Categories) -> tuple[str, list[str]]:
    """The name and the cards in `weapons: Rope, Dagger`, checked against the other categories."""
    header = header_line(0, one_line(f"category {text}"))
    cards = [header.text_of(item) for item in header.items()] if header else []
    if header is None or len(cards) < 2:
        raise InputError("List two cards or more, with commas between them.")
    name = header.text_of(header.label)
    check_distinct([*known, name])
    Deck({**known, name: cards})
    return name, cards
