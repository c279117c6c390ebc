"""The prompt's read-and-answer loop."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.cli.prompt.commands import COMMANDS
from cluesolver.cli.prompt.conversation import AUTHOR, Conversation
from cluesolver.cli.prompt.interview import interview
from cluesolver.cli.prompt.keyboard import Prompt, keyboard
from cluesolver.cli.terminal import say, wrapped
from cluesolver.errors import ClueError, Contradiction, FileError, StaleError, as_clue_error
from cluesolver.notes.clean import quoted_if_needed
from cluesolver.session.journal import Journal
from cluesolver.storage.store import FileStore
from cluesolver.wording import counted, join


def play(store: FileStore) -> None:
    store.refuse_a_grid()
    keys, journal = keyboard(), Journal(store, AUTHOR)
    page = journal.snapshot()
    if page.is_blank:
        store.check_folder()
        try:
            interview(journal, keys)
        except EOFError:
            return
    else:
        game = page.readable_game()
        events = counted(len(game.events), "event")
        say(wrapped(f"Resuming {store.name}: {join(game.players)}, with {events}."))
    session = Conversation(store, keys)
    session.status.report(session.page, with_news=False)
    with suppress(EOFError):
        _converse(session)
    session.status.aside.stop()
    say(wrapped(f"Goodbye. To resume, run `cluesolver play` on {store.name} again."))


def _converse(session: Conversation) -> None:
    refused = ""
    while True:
        text = session.keys.read(_prompt(session, refused))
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
            say(wrapped(f"{lead}{error}"))
            refused = text
        except EOFError:
            raise
        except BaseException as error:
            say(wrapped(f"{as_clue_error(error)} `log` shows what is saved."))


def _prompt(session: Conversation, refused: str) -> Prompt:
    game, label, names = session.page.game, ">", list(COMMANDS)
    if game:
        label = "Your turn>" if session.asker == game.me else f"{session.asker}'s turn>"
        label = label if session.asker else "Game over>"
        names = [*map(quoted_if_needed, (*game.players, *game.deck.cards)), "Envelope", *names]
    if session.editing is not None:
        label = f"Line {session.editing}>"
        refused = refused or session.page.lines[session.editing - 1]
    return Prompt(label, refused, names, session.preview)
