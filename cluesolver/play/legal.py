"""A player's answer in the game's own spelling, or an error that starts with their name."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.model.deck import card_index, room_of
from cluesolver.model.named_cards import one_per_category, suggested_cards
from cluesolver.model.names import UNHEARD, check_distinct, fold, one_or_many
from cluesolver.model.setup import Setup
from cluesolver.play.seat import Ask, Decision
from cluesolver.play.state import Asking
from cluesolver.wording import excerpt, join

_MOST_OPTIONS_NAMED = 4


def option(setup: Setup, decision: Decision, verb: str, chosen: object) -> str:
    """One of the decision's options, by any of its names."""
    if isinstance(chosen, str):
        if chosen in decision.options:
            return str(chosen)
        spellings = (fold(excerpt(chosen)), fold(card_index(setup.deck).find(chosen) or ""))
        for each in decision.options:
            if fold(each) in spellings:
                return each
    allowed = _a_few(setup, decision.options)
    raise InputError(f"{decision.player} may not {verb} {excerpt(chosen)}, only {allowed}.")


def question(setup: Setup, decision: Decision, answer: object) -> Asking:
    asker = decision.player
    whom = setup.answering_order[asker]
    if isinstance(answer, Ask):
        try:
            whom = checked_whom(setup, asker, answer.whom)
        except InputError as error:
            message = f"{asker} may not ask {excerpt(answer.whom)}. {error.message}"
            raise InputError(message) from None
        answer = answer.cards
    cards = _named(setup, asker, "suggest", suggested_cards, answer)
    if setup.one_of_each:
        option(setup, decision, "suggest in", room_of(cards))
    return Asking(cards, whom)


def accusation(setup: Setup, player: str, answer: object) -> tuple[str, ...]:
    return _named(setup, player, "accuse", one_per_category, answer)


def checked_whom(setup: Setup, asker: str, whom: object) -> tuple[str, ...]:
    names = tuple(map(setup.player, one_or_many(whom)))
    check_distinct(names)
    if not names or asker in names:
        raise InputError("Ask at least one player, and only other players.")
    if setup.fixed_order and names != setup.answering_order[asker]:
        raise InputError("The asker picks whom to ask only under `order: chosen`.")
    return names


def _a_few(setup: Setup, options: Sequence[str]) -> str:
    """Rooms come first, since a move can have scores of squares."""
    named = sorted(options, key=lambda each: each not in setup.card_bit)
    if len(named) > _MOST_OPTIONS_NAMED + 1:
        named[_MOST_OPTIONS_NAMED:] = [f"{len(named) - _MOST_OPTIONS_NAMED} other places"]
    return join(named, "or")


def _named(
    setup: Setup,
    player: str,
    verb: str,
    read: Callable[[Setup, object], tuple[str, ...]],
    answer: object,
) -> tuple[str, ...]:
    try:
        cards = read(setup, answer)
        if UNHEARD in cards:
            raise InputError("Every card must be named.")
    except InputError as error:
        # The remedies for notes, such as `?` for a missed card, do not hold in a match.
        remedy = error.remedy if isinstance(error, UnknownNameError) else ""
        cause = f"{player} may not {verb} {excerpt(answer)}. {error.cause}"
        raise InputError(cause, remedy=remedy) from None
    return cards
