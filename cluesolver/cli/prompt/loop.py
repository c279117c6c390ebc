"""The prompt's read-and-answer loop."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.cli.prompt.conversation import COMMANDS, Conversation
from cluesolver.cli.prompt.interview import interview
from cluesolver.cli.prompt.keyboard import Keyboard, Prompt, keyboard
from cluesolver.cli.terminal import say, wrapped
from cluesolver.constraints import next_player
from cluesolver.errors import ClueError, Contradiction, FileError, InputError, StaleError
from cluesolver.notes.write import quoted_if_needed
from cluesolver.session.journal import Journal
from cluesolver.wording import counted, join


def play(journal: Journal) -> None:
    keys, page = keyboard(), journal.snapshot()
    if page.is_blank:
        try:
            interview(journal, keys)
        except EOFError:
            if journal.snapshot().is_blank:
                raise InputError("No game was set up, so nothing was saved.") from None
            return
    else:
        game = page.readable_game()
        events = counted(len(game.events), "event")
        say(wrapped(f"Resuming {journal.store.name}: {join(game.players)}, with {events}."))
    session = Conversation(journal)
    session.report()
    with suppress(EOFError):
        _converse(session, keys)
    say(f"Goodbye. To resume, run `cluesolver play` on {journal.store.name} again.")


def _converse(session: Conversation, keys: Keyboard) -> None:
    refused = ""
    while True:
        text = keys.read(_prompt(session, refused))
        refused = ""
        try:
            session.enter(text)
        except KeyboardInterrupt:
            say("Stopped. `log` shows what is saved.")
        except Contradiction as error:
            say(wrapped(f"{error} Type `check`."))
        except StaleError as error:
            say(wrapped(f"Not saved. {error}"))
            session.editing = None
            with suppress(ClueError):  # the next line entered meets the same error and reports it
                session.enter("")
        except ClueError as error:
            lead = "Not saved. " if isinstance(error, FileError) else ""
            say("\n".join(map(wrapped, f"{lead}{error}".split("\n"))))
            refused = text


def _prompt(session: Conversation, refused: str) -> Prompt:
    game, label, names = session.page.game, ">", list(COMMANDS)
    if game:
        player = next_player(game.setup, game.events)
        label = "Your turn>" if player == game.me else f"{player}'s turn>"
        names = [*map(quoted_if_needed, (*game.players, *game.deck.cards)), "Envelope", *names]
    if session.editing is not None:
        label = f"Line {session.editing}>"
        refused = refused or session.page.lines[session.editing - 1]
    return Prompt(label, refused, names, session.preview)
