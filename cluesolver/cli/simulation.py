"""The `simulate` command."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cluesolver.cli.options import json_option
from cluesolver.cli.terminal import complain, say, say_json, wrapped
from cluesolver.play.referee import Outcome, Rules
from cluesolver.play.simulation import Standings, simulate
from cluesolver.storage.files import file_error, save
from cluesolver.wording import counted


@click.command("simulate")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", show_default=True)
@click.option(
    "--bots",
    default="expert,careful,careful,careful",
    metavar="A,B,C",
    show_default=True,
    help="One per player: novice, careful or expert.",
)
@click.option("--seed", type=int, default=0, metavar="N", show_default=True)
@click.option("--out", metavar="DIR", help="Write each seat's notes of each game here.")
@click.option("--edition", default="classic", metavar="ID", show_default=True)
@click.option("--answers", type=click.Choice(["first", "all"]), help="The edition's, if left out.")
@click.option("--dice", type=int, default=2, metavar="N", help="1 or 2 (the default).")
@click.option("--no-board", is_flag=True, help="Play without movement, in any room.")
@click.option(
    "--offer", type=click.IntRange(1), metavar="N", help="No board; N random rooms a turn."
)
@json_option
def simulate_command(
    games: int,
    bots: str,
    seed: int,
    out: str | None,
    edition: str,
    answers: str | None,
    dice: int,
    no_board: bool,
    offer: int | None,
    as_json: bool,
) -> None:
    """Let bots play whole games, and count their wins."""
    names = [name.strip() for name in bots.split(",")]
    rules = Rules(edition, answers, board=not no_board, dice=dice, rooms_offered=offer)
    with _progress(games) as advance:

        def on_game(number: int, outcome: Outcome) -> None:
            if out is not None:
                _write_notes(Path(out), f"game-{number + 1:0{len(str(games))}}", outcome)
            advance(number + 1)

        standings = simulate(names, games, seed=seed, rules=rules, on_game=on_game)
    on_board = rules.board_for(len(names)) is not None
    if as_json:
        wins, errors = list(standings.wins), list(standings.errors)
        say_json({"games": games, "wins": wins, "bots": names, "errors": errors, "board": on_board})
    else:
        say(_table(names, standings, on_board))


def _write_notes(folder: Path, stem: str, outcome: Outcome) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("create", folder, error) from error
    for notes in outcome.notes:
        save(notes, folder / f"{stem}-{notes.me}.clue")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and elsewhere a line for each tenth of a long run."""
    if not sys.stderr.isatty():
        every = max(50, games // 10)
        yield lambda done: None if done % every else complain(f"{done} of {games} games played")
        return
    from rich.console import Console  # noqa: PLC0415 - slow to import
    from rich.progress import Progress  # noqa: PLC0415

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done)


def _table(names: list[str], standings: Standings, on_board: bool) -> str:
    where = "on the board" if on_board else "without movement"
    rows = [f"{counted(standings.games, 'game')} {where}, with the seats rotating."]
    for name, wins, rate, error in zip(
        names, standings.wins, standings.rates, standings.errors, strict=True
    ):
        rows.append(f"  {name:<8} {wins:>6} wins  {rate:6.1%} ± {error:.1%}")
    if unfinished := standings.games - sum(standings.wins):
        rows.append(f"Nobody won {counted(unfinished, 'game')}.")
    rows.append(wrapped(f"± is one standard error. A fair share is {1 / len(names):.1%}."))
    return "\n".join(rows)
