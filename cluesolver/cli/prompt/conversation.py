"""What each line typed at the prompt does."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches

from cluesolver.analysis import Mark
from cluesolver.cli import views
from cluesolver.cli.prompt.status import Status, learned_rows, outlook
from cluesolver.cli.terminal import say, wrapped
from cluesolver.errors import Contradiction, InputError
from cluesolver.game import Game
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import ENVELOPE
from cluesolver.notes.interpret import clean_line, interpret
from cluesolver.notes.mentions import mentioned_cards, mentioned_holder_and_cards
from cluesolver.notes.write import event_text
from cluesolver.reasons.check import check, chosen_fix
from cluesolver.reasons.proof.explain import explain
from cluesolver.session.changes import Change
from cluesolver.session.journal import Journal, retyping
from cluesolver.session.snapshot import Snapshot
from cluesolver.solved import solved
from cluesolver.strategy.advice import advise
from cluesolver.strategy.showing import choose_card
from cluesolver.wording import excerpt

EXAMPLES = """\
Type a turn as: asker, cards, who showed, and the card if you saw it.
The first letters of each name are enough, and `i` is you.
  b pl ro ha c        Bob suggests Plum, Rope, Hall: Cat shows
  i gr dag lou b dag  you suggest, and Bob shows you Dagger
  b pl ro ha none     nobody shows; `?` is a card or a player that you missed
  b pl ro ha wrong    a wrong accusation
  b has pl            or lacks, or has any of; end in ? for a hunch
"""
COMMANDS = {
    "grid": ("grid", "the notepad and the likeliest envelopes"),
    "why": ("why [HOLDER] CARD", "the reason for a mark"),
    "check": ("check", "slips, pencil marks, and what a solution rests on"),
    "fix": ("fix N", "apply one of the likely slips"),
    "advise": ("advise [ROOM...]", "what to ask; or: advise from PLACE [roll N]"),
    "show": ("show ASKER CARDS", "which of your cards to show"),
    "log": ("log", "the notes, with their line numbers"),
    "edit": ("edit N", "retype line N"),
    "delete": ("delete N", "blank line N"),
    "undo": ("undo", "take back the last change"),
    "redo": ("redo", "make it again"),
    "restore": ("restore", "write the notes again if their file is gone"),
    "what": ("what if LINE", "try a line without saving it"),
    "help": ("help", "this list"),
    "quit": ("quit", "leave; every line is saved already"),
}
_SAME_COMMAND = {"?": "help", "exit": "quit", "q": "quit", "advice": "advise", "del": "delete"}


class Conversation:
    """A refused line raises `ClueError` and changes nothing. `quit` raises `EOFError`."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.page = journal.snapshot()
        """The notes as the player last saw them, which is what line numbers refer to."""
        self.status = Status()
        self.editing: int | None = None

    @property
    def game(self) -> Game:
        return self.page.readable_game()

    def enter(self, text: str) -> None:
        command, rest = self._command(text)
        on_disk = self.page if command in ("restore", "help", "quit") else self._page_on_disk()
        if self.editing is not None and text and not command:
            self._saved(self.journal.rewrite(retyping(self.page, {self.editing: text})))
            self.editing = None
            return
        self.editing = None
        if command not in ("edit", "delete", "fix"):  # their numbers refer to the page last seen
            self._pick_up_outside_edits(on_disk)
        if command:
            handler: Callable[[str], None] = getattr(self, f"_{command}")
            handler(rest)
        elif text:
            self._add(text)

    def preview(self, text: str) -> str:
        """How the line would be read, for showing before Enter."""
        command, _ = self._command(text)
        if command:
            return ": ".join(COMMANDS[command])
        if not text.strip() or self.page.game is None:
            return "Asker, cards, who showed: `b pl ro ha c`. Tab completes. `help` lists commands."
        try:
            return f"→ {clean_line(self.page.game, text)}"
        except InputError as error:
            return error.message

    def report(self) -> None:
        say(self.status.after(self.page))

    def _command(self, text: str) -> tuple[str | None, str]:
        first, _, rest = text.strip().partition(" ")
        name = _SAME_COMMAND.get(first.lower(), first.lower())
        if name not in COMMANDS:
            return None, text
        if rest and self.page.game:
            with suppress(InputError):  # a player may be called Log, or go by `q`
                interpret(self.page.game, text)
                return None, text
        return (None, text) if name == "quit" and rest else (name, rest.strip())

    def _page_on_disk(self) -> Snapshot:
        page = self.journal.snapshot()
        if not page.lines:
            raise InputError(
                f"{self.journal.store.name} is missing or empty. Put it back, or type `restore`."
            )
        return page

    def _pick_up_outside_edits(self, page: Snapshot) -> None:
        if page.lines != self.page.lines:
            self.page = page
            say(f"{self.journal.store.name} was changed elsewhere, and is read again.")
            self.report()

    def _add(self, text: str) -> None:
        try:
            change = self.journal.add(text)
        except InputError as error:
            near = get_close_matches(text.lower(), COMMANDS, n=1)
            if near and " " not in text:
                raise InputError(
                    f"No command {excerpt(text)}. Did you mean `{near[0]}`?"
                ) from error
            raise
        self._saved(change, f"Line {len(change.after)}: {change.after[-1]}")

    def _saved(self, change: Change, echo: str | None = None) -> None:
        say(echo or views.changes(change))
        self.page = change.snapshot
        self.report()

    def _line_number(self, text: str) -> int:
        if not _is_number(text):
            raise InputError("Give a line number. `log` shows them.")
        self.page.check_line(int(text))
        return int(text)

    def _grid(self, _: str) -> None:
        say(views.notepad(solved(self.game, top=3)))

    def _why(self, text: str) -> None:
        if not text:
            raise InputError("Why what? Name a card, or a holder and a card: `why bob rope`.")
        try:
            holder, card = mentioned_holder_and_cards(
                self.game, text, lambda names: len(names) == 2
            )
        except InputError as error:
            try:
                (card,) = mentioned_cards(self.game, text, lambda names: len(names) == 1)
            except InputError:
                if " " in text:
                    raise error from None
                raise
            marks = solved(self.game, top=0).marks
            holder = next((h for h in marks.holders if marks.mark(h, card) is Mark.MUST), ENVELOPE)
        say(views.why(explain(self.game, holder, card)))

    def _check(self, _: str) -> None:
        how_to_fix = "Type `fix N` to apply one, or `undo`."
        say(views.check(check(self.game), self.page.lines, how_to_fix))

    def _fix(self, text: str) -> None:
        if text and not _is_number(text):
            raise InputError("Give the number of a slip, as in `fix 1`.")
        fix = chosen_fix(check(self.game), int(text or 1))
        self._saved(self.journal.rewrite(retyping(self.page, fix), self.page.version))

    def _advise(self, text: str) -> None:
        words = [word.lstrip("-").lower() for word in text.split()]
        roll = int(words.pop()) if words[-2:-1] == ["roll"] and _is_number(words[-1]) else None
        words = words if roll is None else words[:-1]
        if words[:1] == ["from"] and words[1:]:
            advice = advise(self.game, place=self._place(" ".join(words[1:])), roll=roll)
        elif roll is not None or words == ["from"]:
            raise InputError("Say where you stand, as in `advise from hall roll 7`.")
        else:
            advice = advise(self.game, rooms=self._rooms(text) if text else None)
        say(views.advice(advice, most=3))

    def _rooms(self, text: str) -> tuple[str, ...]:
        rooms = set(rooms_of(self.game.deck))
        return mentioned_cards(self.game, text, rooms.issuperset)

    def _place(self, text: str) -> str:
        with suppress(InputError):
            return self._rooms(text)[0]
        with suppress(InputError):
            return mentioned_cards(self.game, text, lambda names: len(names) == 1)[0]
        return text

    def _show(self, text: str) -> None:
        if not text:
            raise InputError("Name the asker and the cards: `show bob plum rope hall`.")
        others = set(self.game.players) - {self.game.me}
        asker, *cards = mentioned_holder_and_cards(
            self.game, text, lambda names: names[0] in others
        )
        say(views.showing(*choose_card(self.game, asker, cards)))

    def _log(self, _: str) -> None:
        written = [number for number, line in enumerate(self.page.lines, start=1) if line.strip()]
        say("\n".join(views.quoted(written, self.page.lines)))

    def _edit(self, text: str) -> None:
        number, _, line = text.partition(" ")
        if line:
            self._saved(
                self.journal.rewrite(
                    retyping(self.page, {self._line_number(number.rstrip(":")): line})
                )
            )
        else:
            self.editing = self._line_number(number)

    def _delete(self, text: str) -> None:
        self._saved(self.journal.rewrite(retyping(self.page, {self._line_number(text): ""})))

    def _undo(self, _: str) -> None:
        self._saved(self.journal.undo())

    def _redo(self, _: str) -> None:
        self._saved(self.journal.redo())

    def _restore(self, _: str) -> None:
        if self.journal.snapshot().lines:
            raise InputError(f"{self.journal.store.name} is still there.")
        self._saved(self.journal.start(self.page.lines), "The notes are saved again.")

    def _what(self, text: str) -> None:
        word, _, line = text.partition(" ")
        if word.lower() != "if" or not line:
            raise InputError("Give a line to try: `what if bob has rope`.")
        trial = self.game.copy()
        event = trial.add(interpret(trial, line))
        say(f"If {event_text(trial.setup, event)} (not saved)")
        try:
            now = solved(trial, top=1)
        except Contradiction:
            say("No deal would fit.")
        else:
            say("\n".join([*learned_rows(trial, self.status.last, now), outlook(now)]))

    def _help(self, _: str) -> None:
        say(
            EXAMPLES
            + "\n".join(wrapped(does, f"  {usage:<20}") for usage, does in COMMANDS.values())
        )

    def _quit(self, _: str) -> None:
        raise EOFError


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 9
