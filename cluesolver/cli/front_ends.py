"""The commands that start another front end, each imported only when it is asked for."""
# ruff: noqa: PLC0415

from __future__ import annotations

from datetime import date
from pathlib import Path

import click

from cluesolver.cli.options import needing_extra, notes_argument, read_page, real_file
from cluesolver.cli.terminal import complain, say
from cluesolver.errors import InputError
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.deck import edition_deck
from cluesolver.session.journal import Journal
from cluesolver.storage.files import write_atomically
from cluesolver.storage.folder import FolderShelf
from cluesolver.storage.store import FileStore, unused_path


@click.command("play")
@notes_argument
def play_command(file: str) -> None:
    """Keep notes during a game, in shorthand, at a prompt.

    A new FILE starts with a few questions; an existing one resumes. Every line is saved at once.
    """
    from cluesolver.cli.prompt.loop import play

    play(Journal(FileStore(real_file(file, "`play`")), "prompt"))


@click.command("serve")
@click.argument("file", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8221, metavar="N", show_default=True)
@click.option("--lan", is_flag=True, help="Let a phone on this network in, with a secret link.")
def serve_command(file: str | None, port: int, lan: bool) -> None:
    """Serve the notepad as a page, for a phone or a laptop.

    Without FILE, a new notes file is made in the current folder.
    """
    with needing_extra("web"):
        from cluesolver.page.handlers import Handlers
        from cluesolver.server.listening import Server

    new_file = unused_path(Path(f"game-{date.today()}.clue"))
    store = FileStore(new_file if file is None else real_file(file, "`serve`"))
    store.read()
    server = Server(Handlers(FolderShelf(store.path.parent, store.name), store.name), port, lan=lan)
    if not store.path.exists():
        store.change(lambda lines, history: (lines, history))
    say(f"The notes are saved in {store.path.resolve()}")
    say(server.greeting())
    server.run()


@click.command("sheet")
@click.argument("file", required=False)
@click.option("-o", "--output", required=True, metavar="OUT.pdf", help="Where to write the PDF.")
@click.option("--edition", metavar="ID", help="The deck of a blank sheet (classic).")
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    metavar="N",
    help="Columns of a blank sheet.",
)
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
def sheet_command(
    file: str | None, output: str, edition: str | None, players: int | None, paper: str
) -> None:
    """Make printable detective notes: blank, or filled in from FILE."""
    with needing_extra("pdf"):
        from cluesolver.sheet import blank_sheet, filled_sheet

    if file is None:
        sheet = blank_sheet(edition_deck(edition or "classic"), players, paper)
    else:
        game = read_page(file).readable_game()
        if players or (edition and edition_deck(edition) != game.deck):
            raise InputError("--edition and --players are for a blank sheet: notes have their own.")
        if Path(output).resolve() == Path(file).resolve():
            raise InputError("The sheet would overwrite the notes. Choose another name for it.")
        sheet = filled_sheet(game, paper)
    write_atomically(output, sheet.pdf)
    for warning in sheet.warnings:
        complain(f"Warning: {warning}")
    say(f"Wrote {output}")
