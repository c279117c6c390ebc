"""The `cluesolver` command: its subcommands, and how every failure reaches the user."""

from __future__ import annotations

import gc
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from io import StringIO
from itertools import pairwise

import click

from cluesolver import __version__
from cluesolver.cli.terminal import complain, say_json
from cluesolver.errors import (
    ClueError,
    Contradiction,
    InputError,
    MissingOptionError,
    as_clue_error,
)
from cluesolver.wording import Json

_INTERRUPTED = 130
_PIPE_CLOSED = 141


_MODULES = {
    "solve_command": ["solve"],
    "question_commands": ["why", "chance", "check", "hint", "advise", "show", "review", "editions"],
    "simulation": ["simulate"],
    "front_ends": ["play", "serve", "sheet"],
    "app_command": ["app"],
}


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(name for names in _MODULES.values() for name in names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        wanted = [module for module, names in _MODULES.items() if cmd_name in names]
        # After a slip, click suggests the nearest of all the commands.
        for module in wanted or _MODULES:
            for name in _MODULES[module]:
                self.add_command(
                    getattr(import_module(f"{__package__}.{module}"), f"{name}_command")
                )
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cluesolver", message="%(prog)s %(version)s")
def commands() -> None:
    """Exact deduction for Clue (Cluedo), from notes like these:

    \b
      players: Ann 6, Bob 6, Cat 6
      me: Ann
      Ann has only Peacock, Plum, Rope, Ballroom, Hall, Study
      Bob suggests Peacock, Candlestick, Ballroom: Cat shows

    Exit status: 0 if all is well, 1 if the notes contradict themselves, 2 for bad input, a
    question that is too large, or any other failure.
    """
    if not gc.isenabled():  # the command's modules are loaded by now
        gc.freeze()
        gc.enable()


def main() -> None:
    """Most of a command's time is start-up, so spare it the work that gains nothing."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are too small for threads
    gc.disable()  # importing makes many objects and little garbage
    status = run(sys.argv[1:])
    gc.freeze()  # or Python would search all objects for garbage just before it exits
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    try:
        return _run_command(arguments)
    except (KeyboardInterrupt, click.Abort):
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output on exit, and would fail there a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        complain(f"Cannot go on: {error.strerror or error}.")
        return 2


def _run_command(arguments: Sequence[str]) -> int:
    as_json = "--json" in arguments
    try:
        _refuse_empty(arguments)
        with commands.make_context("cluesolver", list(arguments)) as context:
            return int(commands.invoke(context) or 0)
    except click.exceptions.Exit as finished:
        return finished.exit_code
    except click.ClickException as error:
        if as_json:
            return _fail(InputError(error.format_message()), as_json)
        shown = StringIO()
        error.show(shown)  # click repeats the arguments as they were typed
        complain(shown.getvalue().rstrip("\n"))
        return 2
    except MissingOptionError as error:
        return _fail(error.changed(terminal_remedy=f"Use `--{error.option}`."), as_json)
    except ClueError as error:
        return _fail(error, as_json)
    except (KeyboardInterrupt, click.Abort, OSError):
        raise
    except BaseException as error:  # Python would exit with 1, the status of a contradiction
        return _fail(as_clue_error(error), as_json)


def _refuse_empty(arguments: Sequence[str]) -> None:
    """An empty value is mostly a script's unset variable, so it never counts as left out."""
    for before, argument in pairwise(["cluesolver", *arguments]):
        if not argument:
            raise InputError(f"The argument after `{before}` is empty.")
        if re.fullmatch("--[a-z-]+=", argument):
            raise InputError(f"The argument after `{argument}` is empty.")


def _fail(error: ClueError, as_json: bool) -> int:
    if as_json:
        say_json(_error_json(error))
    else:
        complain(str(error))
    return 1 if isinstance(error, Contradiction) else 2


def _error_json(error: ClueError) -> Json:
    """To a script that runs a command, a file that it named and that fails is bad input."""
    fields = error.to_dict()
    if isinstance(error, InputError):
        fields["error"]["kind"] = InputError.kind
    return fields
