"""The manual's Python passes a type checker, so the types accept every form that it shows."""

import doctest
import subprocess
import sys

import pytest

from tests.support import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
FORMS_IN_THE_TABLES = """
from cluesolver import Accusation, Claim, Game, Hand, Has, HasAny, HasCount, Lacks, NobodyHas
from cluesolver import Suggestion

game, cards = Game({"Ann": 9, "Bob": None}), ["Plum", "Rope", "Hall"]
game.chance(Has("Envelope", "Dagger") & ~Lacks("Bob", cards) | HasAny("Bob", {"Rope"}))
game.solve(given=HasCount("Bob", "rooms", least=1) & Hand("Ann", cards, shown_to=True))
game.add(Suggestion("Ann", cards, {"Bob": None}, skips="Cat", passes=["Dan"]))
game.add(Suggestion("Ann", cards, [("Bob", "Rope")]))
game.add(Accusation("Ann", cards, correct=False))
game.add(Claim("Bob", "Rope", others=["Hall"]))
held: tuple[str, ...] = game.add(NobodyHas(cards)).cards
"""


def code_of(page):
    """The page's examples, each on its own line number, less those that show an error."""
    lines = []
    for example in doctest.DocTestParser().get_examples(page.read_text(encoding="utf-8")):
        if example.exc_msg is None:
            lines += [""] * (example.lineno - len(lines)) + example.source.splitlines()
    return "\n".join(lines)


@pytest.mark.slow
def test_the_manuals_code_passes_mypy(tmp_path):
    sources = {page.stem.replace("-", "_"): code_of(page) for page in PAGES}
    assert 'Has("' in "".join(sources.values())
    for name, code in (sources | {"tables": FORMS_IN_THE_TABLES}).items():
        (tmp_path / f"page_{name}.py").write_text(code, encoding="utf-8")
    options = [
        "--config-file=",
        "--follow-imports=silent",
        "--ignore-missing-imports",
        "--allow-redefinition",  # a page uses one name again from example to example
        # An example reads a result without first checking that it is not None.
        "--disable-error-code=union-attr",
        "--disable-error-code=index",
        f"--cache-dir={ROOT / '.mypy_cache' / 'manual'}",
    ]
    command = [sys.executable, "-m", "mypy", *options, *tmp_path.glob("*.py")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
