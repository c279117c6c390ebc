"""What each line typed at the prompt does to the notes."""

from __future__ import annotations

from collections.abc import Callable

from cluesolver.cli.prompt.asking import ANSWERS, SPOILERS
from cluesolver.cli.prompt.choices import Choices
from cluesolver.cli.prompt.commands import (
    COMMANDS,
    check_arguments,
    command_in,
    explained,
    help_text,
    switched,
    whole_number_in,
)
from cluesolver.cli.prompt.interview import mended_form, renamed_form
from cluesolver.cli.prompt.keyboard import Keyboard
from cluesolver.cli.prompt.status import Status
from cluesolver.cli.terminal import say, wrapped
from cluesolver.cli.views.reasons import changes
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.turn import TurnEvent, missing_turn
from cluesolver.model.events import player_of
from cluesolver.notes.interpret import clean_lines, interpret
from cluesolver.notes.write import line_numbers
from cluesolver.paragraphs import rows_of
from cluesolver.reasons.check import chosen_fix
from cluesolver.session.changes import Change
from cluesolver.session.examples import shorthand_example
from cluesolver.session.journal import Journal, Standing
from cluesolver.session.labels import label_of
from cluesolver.session.lines import game_before, retyping, seen_line
from cluesolver.session.setup_form import SetupForm, form_of
from cluesolver.storage.store import FileStore

AUTHOR = "prompt"
_MOST_LINES_SHOWN = 3
_COACHING = (
    "The coach is on, and gives nothing away. Make a mark by ending a line in `?`. `grid` shows "
    "your marks, `check` says whether they are sound, and `hint` nudges you."
)


class Conversation:
    """A refused line raises `ClueError` and changes nothing. `quit` raises `EOFError`."""

    def __init__(self, store: FileStore, keys: Keyboard) -> None:
        self.store, self.keys = store, keys
        self.editing: int | None = None
        self._open(Journal(store, AUTHOR).standing())

    def _open(self, standing: Standing) -> None:
        self.journal = Journal(self.store, AUTHOR, game_id=standing.game_id)
        choices = Choices(self.store.path, standing.game_id)
        if choices.had_coach and not standing.snapshot.errors:
            self.journal.coach(True, undoable=False)
            choices.choose(coach=False)
            standing = self.journal.standing()
        self.status = Status(standing.game_id, choices)
        self.page = standing.snapshot
        """The notes as the player last saw them, which is what line numbers refer to."""
        self._expected_undo = standing.undo.id if standing.undo and standing.undo.mine else None

    @property
    def asker(self) -> str | None:
        """Whose turn the prompt shows."""
        game = self.page.game
        return game.turn.player if game else None

    def enter(self, text: str) -> None:
        command, rest = command_in(self.page.game, text)
        if self.editing is not None and self._ends_edit(text, command):
            return
        asker = self.asker
        if command not in ("restore", "help", "quit"):
            # The numbers in these refer to the page last seen.
            self._catch_up(keep_page=command in ("edit", "delete", "fix", "insert"))
        if command in SPOILERS and self.page.is_coached:
            raise InputError(f"`{command}` would give marks away. Try `hint`, or `coach off`.")
        if command and command in ANSWERS:
            say(ANSWERS[command](self.page, self.status, rest))
        elif command:
            check_arguments(command, rest)
            handler: Callable[[str], None] = getattr(self, f"_{command}")
            handler(rest)
        elif text:
            self._add(text, asker)

    def preview(self, text: str) -> str:
        """How the line would be read, for showing before Enter."""
        game = self.page.game
        command, _ = command_in(game, text)
        if command:
            return self._command_preview(command)
        if game is None:
            return "`help` lists the commands."
        if not text.strip():
            example = shorthand_example(game).typed
            return f"Asker, cards, who showed: `{example}`. Tab completes. `help` lists commands."
        try:
            return "→ " + "; ".join(clean_lines(game, text, None if self.editing else self.asker))
        except InputError as error:
            return explained(error, text).message

    def _command_preview(self, command: str) -> str:
        if command == "undo" and self.editing is not None:
            return f"Leaves line {self.editing} as it was."
        if command not in ("undo", "redo"):
            return ": ".join(COMMANDS[command])
        try:
            standing = self.journal.standing()
        except InputError as error:
            return error.message
        if command == "undo" and standing.undo:
            return f"Takes back {_described(standing.undo.change.reversed())}"
        if command == "redo" and standing.redo:
            return f"Puts back {_described(standing.redo.change)}"
        return f"Nothing to {command}."

    def _ends_edit(self, text: str, command: str | None) -> bool:
        """Whether the line was for the edit in hand. Any other command just drops the edit."""
        number = self.editing
        assert number is not None
        if text and not command:
            self._catch_up(keep_page=True)
            self._retype({number: text})
        elif command in (None, "undo"):
            say(f"Line {number} is left as it was.")
        self.editing = None
        return command in (None, "undo")

    def _catch_up(self, *, keep_page: bool) -> None:
        standing, name = self.journal.standing(), self.store.name
        if not standing.snapshot.lines:
            raise InputError(f"{name} is missing or empty. Put it back, or type `restore`.")
        if standing.game_id != self.journal.game_id:
            self.status.aside.stop()
            self.editing = None
            self._open(standing)
            self.status.report(self.page, with_news=False)
            raise InputError(
                f"{name} has another set-up or first line now, so it may be another game. "
                "Nothing was done: see `log`, or enter the line again."
            )
        if standing.snapshot.lines != self.page.lines and not keep_page:
            change = Change(self.page.lines, standing.snapshot.lines)
            say(wrapped(f"{name} was changed elsewhere, and is read again."))
            self._show(change, changes(change, _MOST_LINES_SHOWN))

    def _saved(self, change: Change, echo: str) -> None:
        self._show(change, echo)
        try:
            offer = self.journal.standing().undo
        except InputError:
            offer = None
        self._expected_undo = offer.id if offer and offer.mine else None

    def _show(self, change: Change, echo: str) -> None:
        self.status.aside.stop()
        self.page, self.editing = change.snapshot, None
        say(rows_of([echo, wrapped(change.notice)]))
        self.status.report(self.page)

    def _add(self, text: str, asker: str | None) -> None:
        try:
            change = self.journal.add(text, asker)
        except InputError as error:
            raise explained(error, text) from None
        self._saved(change, rows_of([f"Line {n}: {new}" for n, _, new in change.differences()]))

    def _retype(self, texts: dict[int, str], version: str | None = None) -> None:
        change = self.journal.rewrite(retyping(self.page, texts), version)
        self._saved(change, changes(change))

    def _line_number(self, text: str) -> int:
        number = whole_number_in(text, "Give a line number. `log` shows them.")
        self.page.check_line(number)
        return number

    def _fix(self, text: str) -> None:
        number = whole_number_in(text or "1", "Give the number of a slip, as in `fix 1`.")
        self._retype(chosen_fix(self.status.summary(self.page).audit, number), self.page.version)

    def _edit(self, text: str) -> None:
        number, _, line = text.partition(" ")
        if line:
            self._retype({self._line_number(number.rstrip(":")): line})
        else:
            self.editing = self._line_number(number)

    def _insert(self, text: str) -> None:
        game, (first, _, rest) = self.page.readable_game(), text.partition(" ")
        if first.rstrip(":").isdigit():
            number, text = self._line_number(first.rstrip(":")), rest
        else:
            number = _place_of_turn(game, text)
        asker = game_before(game, number - 1).turn.player
        change = self.journal.add(text, asker, before=seen_line(self.page, number))
        self._saved(change, changes(change))

    def _delete(self, text: str) -> None:
        self._retype({self._line_number(text): ""})

    def _undo(self, _: str) -> None:
        offer = self.journal.standing().undo
        if offer is None:
            raise InputError("There is nothing to undo.")
        made = offer.change.reversed()
        if offer.id != self._expected_undo and self.keys.is_a_person:
            self._expected_undo = offer.id
            warning = f"That would take back {label_of(made)}, which was not entered here."
            say(
                wrapped(
                    f"{warning}\n{changes(made, _MOST_LINES_SHOWN)}\nType `undo` again to go ahead."
                )
            )
            return
        change = self.journal.undo(offer.id)
        heading = wrapped(f"Took back {label_of(made)}. `redo` puts it back.")
        self._saved(change, f"{heading}\n{changes(change, _MOST_LINES_SHOWN)}")

    def _redo(self, _: str) -> None:
        offer = self.journal.standing().redo
        if offer is None:
            raise InputError("There is nothing to redo.")
        change = self.journal.redo(offer.id)
        self._saved(change, f"Put back {label_of(change)}.\n{changes(change, _MOST_LINES_SHOWN)}")

    def _coach(self, text: str) -> None:
        wanted = switched("coach", text, self.page.is_coached)
        self._saved(
            self.journal.coach(wanted), wrapped(_COACHING) if wanted else "The coach is off."
        )

    def _setup(self, _: str) -> None:
        form = mended_form(self.page.readable_game(), self.keys)
        if form is None:
            say("The set-up is left as it was.")
        else:
            self._mend(form)

    def _rename(self, text: str) -> None:
        self._mend(renamed_form(self.page.readable_game(), text))

    def _mend(self, form: SetupForm) -> None:
        change = self.journal.mend_setup(form, [form_of(self.page.readable_game())])
        if change.before == change.after:
            say("Nothing changed.")
        else:
            self._saved(change, changes(change, _MOST_LINES_SHOWN))

    def _restore(self, _: str) -> None:
        journal = Journal(self.store, AUTHOR)
        if journal.snapshot().lines:
            raise InputError(f"{self.store.name} is still there.")
        journal.start(self.page.lines)
        say("The notes are saved again.")
        self._open(journal.standing())

    def _help(self, _: str) -> None:
        say(help_text(self.page.game))

    def _quit(self, _: str) -> None:
        raise EOFError


def _described(change: Change) -> str:
    return f"{label_of(change)}. {changes(change, _MOST_LINES_SHOWN)}"


def _place_of_turn(game: Game, text: str) -> int:
    """The line that a forgotten turn belongs before."""
    event = interpret(game, text) if text else None
    if not isinstance(event, TurnEvent):
        raise InputError("Give the turn with its player, or a line to go before: `insert 7 LINE`.")
    index = missing_turn(game.setup, game.events, player_of(event))
    if index is None:
        raise InputError(
            f"No turn of {player_of(event)} is missing. Give the line that it goes before, "
            "as in `insert 7 LINE`. `log` shows the numbers."
        )
    return line_numbers(game)[index]
