"""Where typed lines come from: a terminal with completion and a preview, or a pipe."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle

from cluesolver.cli.terminal import say, width, wrapped
from cluesolver.errors import InputError, as_clue_error
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.model.names import fold
from cluesolver.notes.encoding import as_text
from cluesolver.wording import printable

_WIDE_ENOUGH_FOR_TWO_ROWS = 60


class Prompt(NamedTuple):
    label: str
    start: str = ""
    """Text that is already in the prompt."""
    names: Sequence[str] = ()
    preview: Callable[[str], str] = str
    """How the line so far would be read."""


class Keyboard(ABC):
    is_a_person = True
    """False for a script, which cannot react to what it is told."""

    @abstractmethod
    def read(self, prompt: Prompt) -> str:
        """One line. Raises `EOFError` when there are no more."""

    def answer(self, prompt: Prompt) -> str:
        """The line that answers a question."""
        return self.read(prompt)


def keyboard() -> Keyboard:
    if sys.stdin is None or not sys.stdin.isatty():
        return _Script()
    return _Terminal() if sys.stdout.isatty() else _Plain()


class _Script(Keyboard):
    is_a_person = False

    def read(self, prompt: Prompt) -> str:
        return _next_line()

    def answer(self, prompt: Prompt) -> str:
        say(prompt.label)
        return _next_line()


class _Plain(Keyboard):
    """Someone types, and the output goes through a pipe, as with `| tee log`."""

    def read(self, prompt: Prompt) -> str:
        say(f"{prompt.label} ", end="")
        return _next_line()


def _next_line() -> str:
    line = sys.stdin and sys.stdin.buffer.readline(MAX_NOTES_BYTES)
    if not line:
        raise EOFError
    try:
        return as_text(line).strip()
    except InputError:  # it is refused like any line that cannot be read
        return printable(line.decode(errors="replace").strip())


class _Terminal(Keyboard):
    """Text that is already in the prompt gives way to a letter, as the start of a new line.

    Otherwise someone who has not noticed a refusal would type the next turn onto its end.
    """

    def __init__(self) -> None:
        self._untouched = False
        bindings = KeyBindings()
        bindings.add(Keys.Any, filter=Condition(lambda: self._untouched))(self._first_key)
        self.session: PromptSession[str] = PromptSession(
            complete_while_typing=False,
            complete_style=CompleteStyle.READLINE_LIKE,
            key_bindings=bindings,
        )
        self.session.app.key_processor.after_key_press += self._touch

    def read(self, prompt: Prompt) -> str:
        start = printable(prompt.start)
        while True:
            self._untouched = bool(start)
            try:
                with patch_stdout(raw=True):  # what another thread says goes above the prompt
                    return self.session.prompt(
                        f"{prompt.label} ",
                        default=start,
                        completer=_NameCompleter(prompt.names),
                        bottom_toolbar=lambda: self._toolbar(prompt),
                    ).strip()
            except KeyboardInterrupt:
                # As in a shell, Ctrl-C drops what was typed; on an empty line it leaves.
                if not self.session.default_buffer.text:
                    raise EOFError from None
                start = ""

    def _toolbar(self, prompt: Prompt) -> str:
        try:
            reading = prompt.preview(self.session.default_buffer.text)
        except Exception as error:  # prompt_toolkit would print a traceback at every key
            reading = str(as_clue_error(error))
        reading = printable(reading.replace("\n", " "))
        hint = " Mend the line, or type a new one." if self._untouched else ""
        rows = wrapped(reading + hint).split("\n")
        height = 2 if width() >= _WIDE_ENOUGH_FOR_TWO_ROWS else 3
        return "\n".join([*rows, "", ""][:height])

    def _first_key(self, event: KeyPressEvent) -> None:
        if event.data.isalpha():
            event.current_buffer.text = ""
        if event.data.isprintable():
            event.current_buffer.insert_text(event.data)

    def _touch(self, _: object) -> None:
        self._untouched = False


class _NameCompleter(Completer):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = names

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.replace(",", " ").replace(":", " ").split(" ")
        for size in (3, 2, 1):
            stem = " ".join(typed[-size:])
            found = [
                name
                for name in self.names
                if stem.strip() and any(fold(tail).startswith(fold(stem)) for tail in _tails(name))
            ]
            if found and not stem.startswith(" "):
                yield from (Completion(name, -len(stem)) for name in found)
                return


def _tails(name: str) -> list[str]:
    words = name.strip('"').split()
    return [" ".join(words[start:]) for start in range(len(words))]
