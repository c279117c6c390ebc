"""The commands that start another front end, each imported only when it is asked for."""
# ruff: noqa: PLC0415

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from cluesolver.cli.options import (
    at_option,
    cross_option,
    header_option,
    needing_extra,
    notes_argument,
    notes_in,
    real_file,
)
from cluesolver.cli.terminal import complain, say
from cluesolver.errors import FileError, InputError
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.deck import edition_deck
from cluesolver.storage.folder import FolderShelf, shelf_around
from cluesolver.storage.outputs import write_output
from cluesolver.storage.store import FileStore


@click.command("play")
@notes_argument
def play_command(file: str) -> None:
    """Keep notes during a game, in shorthand, at a prompt.

    A new FILE starts with a few questions; an existing one resumes. Every line is saved at once.
    """
    from cluesolver.cli.prompt.loop import play

    play(FileStore(real_file(file, "`play`")))


@click.command("serve")
@click.argument("file", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8221, metavar="N", show_default=True)
@click.option("--lan", is_flag=True, help="Let a phone on this network in, with a secret link.")
@click.option("--new-link", is_flag=True, help="With --lan: renew the link, so the old one fails.")
@click.option(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    help="Let pages from this site use /api/, but never your games. May be repeated.",
)
def serve_command(
    file: str | None, port: int, lan: bool, new_link: bool, allow_origin: tuple[str, ...]
) -> None:
    """Serve the notepad as a page, for a phone or a laptop.

    The page lists the games in FILE's folder. Without FILE, it opens the latest game in the
    current folder.
    """
    with needing_extra("web"):
        from cluesolver.page.handlers import Handlers
        from cluesolver.server.lan import qr_code
        from cluesolver.server.listening import Server
        from cluesolver.server.origins import checked_origin

    if new_link and not lan:
        raise InputError("Only --lan has a link to renew. Give both --lan and --new-link.")
    origins = [checked_origin(origin) for origin in allow_origin]
    shelf = FolderShelf(Path()) if file is None else shelf_around(real_file(file, "`serve`"))
    server = Server(port, partial(_lan_token, new_link) if lan else None)
    say(_where_notes_go(shelf))
    for origin in origins:
        say(f"Pages from {origin} may use /api/.")
    with needing_extra("web"):
        links = server.lan_links()
    if links:
        with suppress(UnicodeEncodeError):  # where there are no block characters, the link will do
            print(qr_code(links[0]))  # `say` would take out its colours
    say(server.greeting(links))
    server.run(Handlers(shelf, shelf.first, shelf.home), origins)


def _lan_token(renew: bool) -> str:
    from cluesolver.server.link import kept_token, new_token

    try:
        return kept_token(Path(click.get_app_dir("cluesolver"), "lan-link"), renew=renew)
    except FileError as error:
        complain(f"Warning: {error} This link will last only until the server stops.")
        return new_token()


def _where_notes_go(shelf: FolderShelf) -> str:
    folder, names = shelf.folder.resolve(), shelf.names()
    if shelf.first:
        return f"The notes are saved in {folder / shelf.first}"
    latest = f"\nThe latest is {names[0]}" if names else ""
    return f"Games are saved in {folder}{latest}"


@click.command("sheet")
@click.argument("file", required=False)
@click.option("-o", "--output", required=True, metavar="OUT.pdf", help="Where to write the PDF.")
@at_option
@header_option
@cross_option
@click.option("--edition", metavar="ID", help="The deck of a blank sheet (classic).")
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    metavar="N",
    help="Columns of a blank sheet.",
)
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
def sheet_command(
    file: str | None,
    output: str,
    at: int | None,
    header: tuple[str, ...],
    cross: str | None,
    edition: str | None,
    players: int | None,
    paper: str,
) -> None:
    """Make printable detective notes: blank, or filled in from FILE."""
    with needing_extra("pdf"):
        from cluesolver.pdf import blank_sheet, filled_sheet

    if file is None:
        if at is not None or header:
            raise InputError("--at and --header are for a sheet that is filled in from a FILE.")
        sheet = blank_sheet(edition_deck(edition or "classic"), players, paper)
    else:
        with notes_in(file, at, header, cross) as notes:
            if players or (edition and edition_deck(edition) != notes.game.deck):
                raise InputError(
                    "--edition and --players are for a blank sheet: notes have theirs."
                )
            sheet = filled_sheet(notes.game, paper)
    write_output(output, sheet.pdf, "PDF")
    for warning in sheet.warnings:
        complain(f"Warning: {warning}")
    say(f"Wrote {output}")
