"""An earlier commit of the package, extracted with git, for before-and-after ratios."""

import os
import subprocess
import sys
import zipfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "ffc8fa3"
"""The last release."""
ROOT = Path(__file__).parent.parent


@contextmanager
def released(commit: str = COMMIT) -> Iterator[Path]:
    """A temporary folder that holds the `cluesolver` package as it was at `commit`."""
    command = ["git", "archive", "--format=zip", commit, "cluesolver"]
    archive = subprocess.check_output(command, cwd=ROOT)
    with TemporaryDirectory() as folder, zipfile.ZipFile(BytesIO(archive)) as files:
        files.extractall(folder)
        yield Path(folder)


@contextmanager
def commit_to_compare(description: str | None) -> Iterator[Path | None]:
    """The folder of the commit that the command line names with `--against`, if it names one."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--against", metavar="COMMIT", help="also measure this commit")
    if commit := parser.parse_args().against:
        with released(commit) as folder:
            yield folder
    else:
        yield None


def run_python(folder: Path, *arguments: str, stdin: str = "") -> str:
    """What Python prints when `cluesolver` is the one in `folder`: `ROOT`, or a `released` one."""
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, input=stdin, cwd=folder, env=environment, text=True)
