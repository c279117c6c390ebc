"""What a typed line answers to the decision that a match waits for."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.game import Game
from cluesolver.model.names import NameIndex, fold
from cluesolver.notes.interpret import one_line
from cluesolver.notes.mentions import Names, mentioned_cards, mentioned_holder
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.words import Keywords
from cluesolver.play import legal
from cluesolver.play.seat import ROLL, Accuse, Answer, Ask, Decision, View, standing
from cluesolver.wording import excerpt, join


def _any_of(*tables: Keywords) -> str:
    """A pattern for the phrases that notes take, longest first."""
    groups = [group for table in tables for group in table.by_first_word.values()]
    phrases = [" ".join(phrase) for group in groups for phrase in group]
    return "|".join(sorted(phrases, key=len, reverse=True))


_SUGGESTS = _any_of(words.SUGGESTS, words.SUGGESTS_SHORT, words.SAYS_CARDS)
_VERBS = {
    "toward": r"(?:(?:move|moving|go|going|walk|head|heading) )?towards?|(?:head|make) for|head to",
    "move": rf"{_any_of(*words.MOVES_TO)}|move|go|walk|to|(?:use )?(?:the )?(?:secret )?passage to",
    "suggest": rf"(?:(?:think|suggest) (?:that )?)?it was|{_SUGGESTS}",
    "show": rf"{_any_of(words.SHOWS, words.HAD)}|here is|here['’]?s",
    "accuse": _any_of(words.ACCUSES, words.ACCUSES_SHORT),
}
_WHAT_TO_SAY = {
    "move": "Say where to move.",
    "suggest": "Make a suggestion, or say `no`.",
    "show": "Say which card you show.",
    "accuse": "Accuse, or say `no` to end the turn.",
}
_I = r"i(?: will| can| want to|['’]?(?:ll|ve|m))?"
_DECLINING = re.compile(
    r"n|nope|none|nothing|done|no(?:,? (?:thanks|thank you|suggestion|accusation))?|not (?:yet|now)"
    r"|(?:i )?(?:pass|skip|end)(?: (?:my )?turn)?",
    re.I,
)
_PLEASE = re.compile(r"^please,? |,? please(?=\??$)", re.I)
_BESIDE_A_WAY = re.compile(
    rf"\b(?:{_I}|let['’]?s|take|use|the|secret|dice|die|again|here|put)\b|,", re.I
)
"""What may stand beside `roll`, `stay` or `passage`. Any other word could be a `no`."""


def typed_answer(view: View, decision: Decision, typed: str) -> Answer:
    """Raises `InputError` unless the line means one answer, and that one is legal."""
    line = " ".join(one_line(typed).text.strip(" .!`").split())
    verb, text = _verb_and_rest(decision, _PLEASE.sub("", line))
    if verb != "accuse":  # an accusation cannot be taken back, so it must be sure
        text = text.rstrip(" ?")
    game, setup = view.notes, view.notes.setup
    if not text:
        missing = "place" if verb in ("move", "toward") else "card"
        raise InputError(f"A {missing} is missing from the answer.")
    if verb == "accuse" and decision.kind in ("move", "suggest"):
        return Accuse(legal.accusation(setup, decision.player, _one_of_each(game, text, ())))
    # A suggestion must never pass for an accusation, nor the other way round.
    if (kind := "move" if verb == "toward" else verb) != decision.kind:
        cause = f"{decision.player} may not {kind} now."
        raise InputError(cause, remedy=_WHAT_TO_SAY[decision.kind])
    if verb == "toward":
        return _toward(view, decision.options, text)
    if verb == "move":
        return _move(view, decision, text)
    if verb == "show":
        asker = rf"(?:you|{re.escape(str(decision.asker))})"
        text = re.sub(rf"^{asker} | to {asker}$", "", text, flags=re.I)
        return legal.option(setup, decision, "show", _card_or_text(game, text, decision.options))
    if _DECLINING.fullmatch(text):
        return None
    if decision.kind == "accuse":
        return legal.accusation(setup, decision.player, _one_of_each(game, text, ()))
    whom: list[str] = []
    if not setup.fixed_order and " to " in text:
        text, _, names = text.rpartition(" to ")
        whom = [mentioned_holder(game, name) for name in re.split(r",| and | then ", names) if name]
    if setup.one_of_each:
        cards = _one_of_each(game, text, decision.options)
    else:
        cards = _cards(game, text, bool, "a list of cards")
    asking = legal.question(setup, decision, Ask(cards, whom) if whom else cards)
    return Ask(asking.cards, asking.whom) if whom else asking.cards


def _verb_and_rest(decision: Decision, text: str) -> tuple[str, str]:
    """With no verb, the line is taken for what the player is asked to do."""
    if fold(text) not in map(fold, decision.options) and not _DECLINING.fullmatch(text):
        subject = rf"(?:(?:{_I}|{re.escape(decision.player)}) )?"
        for verb, phrases in _VERBS.items():
            if found := re.fullmatch(rf"{subject}(?:{phrases})(?:[:,]? (.*))?", text, re.I):
                return verb, found[1] or ""
    return decision.kind, text


def _move(view: View, decision: Decision, text: str) -> str:
    board, here = standing(view)
    ways = {"r": ROLL, ROLL: ROLL, "stay": here, "passage": board.passages.get(here)}
    way = ways.get(_BESIDE_A_WAY.sub("", text).strip().lower())
    place = way or _card_or_text(view.notes, text, decision.options)
    try:
        return legal.option(view.notes.setup, decision, "move to", place)
    except InputError as error:
        room = _card_or_text(view.notes, text, board.rooms)
        goal = next(each for each in (room, *board.rooms) if each in board.rooms and each != here)
        raise error.changed(remedy=f"To get nearer a room, say `toward {goal}`.") from None


def _toward(view: View, options: Sequence[str], text: str) -> str:
    """The option that leaves the fewest steps to a room."""
    board, here = standing(view)
    goal = _card_or_text(view.notes, text, board.rooms)
    if goal not in board.rooms:
        hint = NameIndex(board.rooms, {}).hint(text)
        raise InputError(f"Cannot tell which room `{excerpt(text)}` is.{hint}")
    if goal in options:
        return goal
    average_roll = 3.5 * view.dice
    other_end = board.passages.get(goal)

    def steps_left(option: str) -> float:
        if option == ROLL:
            return steps_left(here) - average_roll
        steps = board.steps(option) | {option: 0}
        # A passage takes a turn, as a roll does.
        return min(steps[goal], steps[other_end] + average_roll) if other_end else steps[goal]

    # A room wins a tie, as it allows a suggestion.
    return min(options, key=lambda option: (steps_left(option), option not in board.rooms))


def _card_or_text(game: Game, text: str, wanted: Sequence[str]) -> str:
    """The one wanted card that the text can stand for, or else the text."""
    if spelled := [each for each in wanted if fold(each) == fold(text)]:
        return spelled[0]
    singly = [(each,) for each in wanted]
    with suppress(InputError):
        return mentioned_cards(game, text, lambda cards: cards in singly)[0]
    return text


def _one_of_each(game: Game, text: str, rooms: tuple[str, ...]) -> tuple[str, ...]:
    """A room that goes without saying may be left out."""
    deck = game.deck
    categories = list(deck.categories)
    wanted = [sorted(categories), *[sorted(categories[:-1])] * (len(rooms) == 1)]

    def suits(cards: Names) -> bool:
        return sorted(map(deck.category_of, cards)) in wanted

    cards = _cards(game, text, suits, f"one each of the {join(categories)}")
    return (*cards, *rooms)[: len(categories)]


def _cards(game: Game, text: str, suits: Callable[[Names], bool], wanted: str) -> Names:
    """The remedies for notes, such as `?` for a missed card, do not hold in a match."""
    try:
        return mentioned_cards(game, text, suits)
    except InputError as error:
        if error.choices or isinstance(error, UnknownNameError):
            raise
        raise InputError(f"`{excerpt(text)}` is not {wanted}.") from None
