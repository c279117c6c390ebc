"""The name of the rule that each step uses."""

import re

import pytest

from cluesolver import check, explain, explain_solution, loads
from cluesolver.reasons.proof.inference import Technique
from tests.support import ROOT, THREE_PLAYERS


def test_the_manual_lists_every_rule():
    page = (ROOT / "docs" / "proofs.md").read_text(encoding="utf-8").partition("## The rules")[2]
    assert re.findall(r"(?m)^\| `([a-z-]+)` \|", page) == [each.value for each in Technique]


@pytest.mark.parametrize(
    ("lines", "holder", "card", "rules"),
    [
        ("Bob has Dagger", "Bob", "Dagger", ["noted"]),
        ("Ann suggests Plum, Dagger, Hall: nobody shows", "Envelope", "Dagger", ["only-holder"]),
        ("Bob suggests Plum, Dagger, Hall: Cat shows", "Cat", "Dagger", ["only-cards"]),
        ("Envelope has Dagger", "Envelope", "Wrench", ["full"]),
        ("Ann suggests Plum, Dagger, Hall: someone shows", "Envelope", "Dagger", ["shared"]),
        (
            "Bob has Green, White, Mustard, Lounge, Library\nBob has any of Dagger, Wrench",
            "Bob",
            "Kitchen",
            ["hand-taken-up"],
        ),
        (
            "Bob has any of Dagger, Wrench\nCat has any of Dagger, Wrench",
            "Envelope",
            "Dagger",
            ["needs", "needs", "need-them-all"],
        ),
        (
            "Bob has any of Dagger, Green\nBob has at most 1 of Dagger, Green, White",
            "Bob",
            "White",
            ["suppose", "full", "only-cards", "refuted"],
        ),
        ("", "Bob", "Dagger", ["odds"]),
    ],
)
def test_the_rules_of_a_mark(lines, holder, card, rules):
    explanation = explain(loads(THREE_PLAYERS + lines), holder, card)
    assert [step.rule for step in explanation.steps] == rules
    assert [step["rule"] for step in explanation.to_dict()["steps"]] == rules


def test_the_rules_of_a_solution_and_of_a_conflict():
    solved = loads(THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: nobody shows")
    rules = [step.rule for step in explain_solution(solved).steps]
    assert rules == ["only-holder"] * 3 + ["summing-up"]
    assert [step.rule for step in check(loads(THREE_PLAYERS + "Bob has Plum")).steps] == ["clash"]
