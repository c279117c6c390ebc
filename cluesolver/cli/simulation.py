"""The `simulate` command."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from cluesolver.cli.options import json_option
from cluesolver.cli.terminal import complain, say, say_json, wrapped
from cluesolver.cli.workers import MOST_WORKERS, core_count, worker_processes
from cluesolver.errors import Contradiction, EngineError, InputError
from cluesolver.model.house_rules import HOUSE_RULES
from cluesolver.notes.write import dumps
from cluesolver.play.bots import BOTS
from cluesolver.play.entrants import bot_for
from cluesolver.play.rules import Outcome, Rules
from cluesolver.play.seat import Bot
from cluesolver.play.simulation import Series, Standings, label_of
from cluesolver.storage.files import file_error
from cluesolver.storage.outputs import write_new
from cluesolver.wording import counted, excerpt

_Command = Callable[..., None]


def _house_rule(rule: str, summary: str) -> Callable[[_Command], _Command]:
    choices = click.Choice(HOUSE_RULES[rule])
    return click.option(f"--{rule}", type=choices, default=getattr(Rules, rule), help=summary)


@click.command("simulate")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", show_default=True)
@click.option(
    "--bots",
    default="expert,careful,careful,careful",
    metavar="A,B,C",
    show_default=True,
    help=f"One per player: {', '.join(BOTS)}, or your own class as module:Class.",
)
@click.option("--seed", type=int, default=0, metavar="N", show_default=True)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes. One a core, if left out."
)
@click.option("--out", metavar="DIR", help="Write each seat's notes of each game here.")
@click.option("--edition", default="classic", metavar="ID", show_default=True)
@_house_rule("answers", "Who shows a card. The edition's rule, if left out.")
@_house_rule("order", "In which order players answer.")
@_house_rule("questions", "Whether a suggestion may name any cards.")
@click.option("--table", type=click.IntRange(0), default=0, metavar="N", help="Cards set aside.")
@click.option("--face-up", is_flag=True, help="Everyone sees the cards that are set aside.")
@click.option("--dice", type=int, default=2, metavar="N", help="1 or 2 (the default).")
@click.option("--clue-cards", is_flag=True, help="Play with the Clue cards that reveal something.")
@click.option("--board/--no-board", default=True, help="Without it, players ask in any room.")
@click.option(
    "--offer",
    "rooms_offered",
    type=click.IntRange(1),
    metavar="N",
    help="No board; N random rooms a turn.",
)
@json_option
def simulate_command(
    games: int, bots: str, seed: int, jobs: int | None, out: str | None, as_json: bool, **rules: Any
) -> None:
    """Let bots play whole games, and count their wins."""
    entrants = [_OwnBot(name) if ":" in name else name for name in map(str.strip, bots.split(","))]
    series = Series.checked(entrants, games, seed, Rules(**rules), with_notes=out is not None)
    workers = min(jobs or core_count(), games, MOST_WORKERS)
    renamed: list[Path] = []
    with (
        worker_processes(workers) if workers > 1 else nullcontext() as executor,
        _progress(games) as advance,
    ):

        def on_game(number: int, outcome: Outcome) -> None:
            if out is not None:
                stem = f"game-{number + 1:0{len(str(games))}}"
                renamed.extend(_write_notes(Path(out), stem, outcome))
            advance(number + 1)

        try:
            # The workers are killed instead, which Python 3.11 cannot do once a task is cancelled.
            standings = series.play(executor, on_game, cancel=False)
        except Contradiction as error:  # its exit status is only for the user's notes
            raise EngineError(f"A bot met a contradiction in its own notes. {error}") from None
    if renamed:
        files = counted(len(renamed), "file")
        complain(f"To keep the notes in {out}, {files} took another name, as in {renamed[0].name}.")
    if as_json:
        say_json(standings.to_dict())
    else:
        say(_table(standings))


class _OwnBot:
    """Makes the bot `module:Class`. Each worker loads it by name, so it need not be pickled."""

    def __init__(self, name: str) -> None:
        sys.path.insert(0, os.getcwd())
        try:
            self.__name__ = label_of(resolve_name(name))
        except Exception as error:
            raise InputError(f"Cannot load the bot {excerpt(name)}: {error}.") from None
        self._name = name

    def __call__(self) -> Bot:
        return bot_for(resolve_name(self._name))


def _write_notes(folder: Path, stem: str, outcome: Outcome) -> list[Path]:
    """Returns the files that had to take another name."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("create", folder, error) from error
    wishes = {folder / f"{stem}-{notes.me}.clue": dumps(notes) for notes in outcome.notes}
    written = [write_new(wish, text.encode()) for wish, text in wishes.items()]
    return [path for path in written if path not in wishes]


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


def _table(standings: Standings) -> str:
    names = standings.bots
    where = "on the board" if standings.board else "without movement"
    rows = [f"{counted(standings.games, 'game')} {where}, with the seats changing each game."]
    for name, wins, rate, error in zip(
        names, standings.wins, standings.rates, standings.errors, strict=True
    ):
        rows.append(f"  {name:<{max(map(len, names))}} {wins:>6} wins  {rate:6.1%} ± {error:.1%}")
    if unfinished := standings.games - sum(standings.wins):
        rows.append(f"Nobody won {counted(unfinished, 'game')}.")
    rows.append(wrapped(f"± is one standard error. A fair share is {1 / len(names):.1%}."))
    return "\n".join(rows)
