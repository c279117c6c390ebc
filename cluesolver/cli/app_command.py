"""The command that builds the offline app. The builder is imported only when it is asked for."""
# ruff: noqa: PLC0415

from __future__ import annotations

from pathlib import Path

import click

from cluesolver.cli.terminal import say
from cluesolver.errors import FileError
from cluesolver.storage.files import file_error


@click.command("app")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--serve", is_flag=True, help="Then preview it on this computer.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8222,
    metavar="N",
    show_default=True,
    help="The preview's port.",
)
def app_command(folder: Path, serve: bool, port: int) -> None:
    """Build the notepad as an app that works offline on a phone.

    FOLDER becomes a static site with the whole solver in it. It must be new, empty or an earlier
    build. Building needs Node.js with npm, and pip; the first build downloads 30 MB.
    """
    from cluesolver.app.folder import earlier_build, write_site
    from cluesolver.app.preview import SiteHandler, preview_server
    from cluesolver.app.site import site_files

    try:
        earlier_build(folder)  # so that a wrong folder is refused before the slow part
        write_site(folder, site_files(say))
    except FileError:
        raise
    except OSError as error:
        raise file_error("use", error.filename or folder, error) from error
    say(f"Wrote the app to {folder}. Publish that folder on any static host with HTTPS.")
    if serve:
        with preview_server(folder, port) as server:
            url = f"http://127.0.0.1:{server.server_port}{SiteHandler.prefix}"
            say(f"Preview it at {url} (Ctrl-C stops)")
            server.serve_forever()
