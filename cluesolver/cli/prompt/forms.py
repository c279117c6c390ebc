"""A run of questions in which each answer picks the next one, and `back` returns to the last."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cluesolver.cli.prompt.keyboard import Keyboard, Prompt
from cluesolver.cli.terminal import say, wrapped
from cluesolver.errors import InputError
from cluesolver.model.deck import Deck
from cluesolver.model.names import fold
from cluesolver.session.setup_form import SetupForm


class Plan(NamedTuple):
    """What the answers add up to."""

    deck: Deck
    form: SetupForm


class Reply(NamedTuple):
    reading: str
    """How it was understood, which is shown while it is typed."""
    then: FormStep | Plan


class FormStep(NamedTuple):
    label: str
    read: Callable[[str], Reply]
    """Raises `InputError` for an answer that will not do."""
    intro: str = ""
    names: Sequence[str] = ()
    start: str = ""
    so_far: Plan | None = None
    """What is worth keeping if the player leaves at this question."""


class LeftEarlyError(Exception):
    def __init__(self, so_far: Plan | None) -> None:
        self.so_far = so_far


def fill_in(keys: Keyboard, question: FormStep) -> Plan:
    answered: list[FormStep] = []
    _introduce(question)
    while True:
        prompt = Prompt(question.label, question.start, question.names, partial(_preview, question))
        try:
            text = keys.answer(prompt)
        except EOFError:
            text = "quit"
        word = _keyword(question, text)
        if word == "back":
            question = answered.pop() if answered else question
            continue
        if word:
            raise LeftEarlyError(question.so_far)
        question = question._replace(start=text)
        try:
            following = question.read(text).then
        except InputError as error:
            say(wrapped(error.message))
            continue
        if isinstance(following, Plan):
            return following
        answered.append(question)
        question = following
        _introduce(question)


def _introduce(question: FormStep) -> None:
    if question.intro:
        say(question.intro)


def _keyword(question: FormStep, text: str) -> str | None:
    word = fold(text)
    is_a_name = word in map(fold, question.names)
    return word if word in ("back", "quit", "cancel") and not is_a_name else None


def _preview(question: FormStep, text: str) -> str:
    if word := _keyword(question, text.strip()):
        return "To the question before." if word == "back" else "Leave these questions."
    try:
        return question.read(text.strip()).reading
    except InputError as error:
        return error.message if text.strip() else "`back` returns to the question before."
