"""What a typed line answers to the decision that a match waits for."""

from __future__ import annotations

import re
from contextlib import suppress

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.names import fold
from cluesolver.notes.interpret import one_line
from cluesolver.notes.mentions import UnsuitableError, mentioned_cards, mentioned_holder
from cluesolver.play import legal
from cluesolver.play.seat import ROLL, Answer, Ask, Decision, View
from cluesolver.wording import excerpt, join

_VERBS = {
    "move": r"(?:move|go|walk|enter)(?: (?:in)?to)?",
    "suggest": r"(?:suggest|ask)(?: for| about)?",
    "show": r"show",
    "accuse": r"accuse",
}
_DECLINING = re.compile(
    r"n|nope|none|nothing|done|no(?:,? (?:thanks|suggestion|accusation))?|not (?:yet|now)"
    r"|(?:i )?(?:pass|skip|end)(?: (?:my )?turn)?",
    re.I,
)


def typed_answer(view: View, decision: Decision, typed: str) -> Answer:
    """Raises `InputError` unless the line means one answer, and that one is legal."""
    text = _without_verb(decision, one_line(typed).text.strip(" .!"))
    game, setup = view.notes, view.notes.setup
    if decision.kind in ("move", "show"):
        verb = "show" if decision.kind == "show" else "move to"
        return legal.option(setup, decision, verb, _option(view, decision, text))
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
        cards = mentioned_cards(game, text, bool)
    asking = legal.question(setup, decision, Ask(cards, whom) if whom else cards)
    return Ask(asking.cards, asking.whom) if whom else asking.cards


def _without_verb(decision: Decision, text: str) -> str:
    """A suggestion must never pass for an accusation, nor the other way round."""
    for kind, verb in _VERBS.items():
        if found := re.fullmatch(rf"(?:i )?{verb}:? (.*)", text, re.I):
            if kind != decision.kind:
                raise InputError(f"{decision.player} is asked to {decision.kind}, not to {kind}.")
            return found[1]
    return text


def _option(view: View, decision: Decision, text: str) -> str:
    """The one option that the text can stand for, or else the text."""
    words, options = set(text.lower().split()), decision.options
    if view.board and view.token and ROLL in options:
        here = view.places[view.token]
        if words & {"r", ROLL}:
            return ROLL
        if words & {"stay", "passage"}:
            return here if "stay" in words else view.board.passages.get(here, text)
    if fold(text) not in map(fold, options):
        singly = [(each,) for each in options]
        with suppress(InputError):
            return mentioned_cards(view.notes, text, lambda cards: cards in singly)[0]
    return text


def _one_of_each(game: Game, text: str, rooms: tuple[str, ...]) -> tuple[str, ...]:
    """A room that goes without saying may be left out."""
    deck = game.deck
    categories = list(deck.categories)
    wanted = [sorted(categories), *[sorted(categories[:-1])] * (len(rooms) == 1)]
    try:
        cards = mentioned_cards(game, text, lambda c: sorted(map(deck.category_of, c)) in wanted)
    except UnsuitableError:
        raise InputError(f"`{excerpt(text)}` is not one each of the {join(categories)}.") from None
    return (*cards, *rooms)[: len(categories)]
