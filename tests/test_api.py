"""The public API: documented, and forgiving of the wrong argument."""

import doctest
import inspect
import re
import typing
from importlib import import_module
from pathlib import Path

import pytest

import cluesolver
from cluesolver import Game, InputError
from tests.support import ROOT
from tests.surface import fields_of, members_of

EXPORTED = {name: getattr(cluesolver, name) for name in cluesolver.__all__}
CLASSES = {name: value for name, value in EXPORTED.items() if inspect.isclass(value)}
FUNCTIONS = {name: value for name, value in EXPORTED.items() if inspect.isfunction(value)}
MEMBERS = {
    f"{name}.{key}": member
    for name, kind in CLASSES.items()
    for key, member in members_of(kind).items()
}


def test_every_public_member_has_a_docstring():
    def has_one(name, value):
        # A dataclass or a named tuple makes one up from its signature.
        text = value.__doc__ if inspect.isclass(value) else inspect.getdoc(value)
        return text and not text.startswith(f"{name}(")

    def inherits_one(name):
        kind, _, key = name.partition(".")
        return key and inspect.getdoc(getattr(CLASSES[kind], key))

    everything = CLASSES | FUNCTIONS | MEMBERS
    bare = [name for name, value in everything.items() if not has_one(name, value)]
    assert [name for name in bare if not inherits_one(name)] == []


def test_every_type_that_a_public_call_returns_is_exported():
    annotations = [
        getattr(each, "fget", each).__annotations__.get("return")
        for each in (FUNCTIONS | MEMBERS).values()
    ]
    for kind in CLASSES.values():
        hints = typing.get_type_hints(kind) if fields_of(kind) else {}
        annotations += [re.sub(r"[\w.]+\.", "", str(hints[field])) for field in fields_of(kind)]
    named = set(re.findall(r"\b[A-Z]\w+", " ".join(map(str, annotations))))
    from_elsewhere = {
        "Any",
        "Fraction",
        "Literal",
        "Mapping",
        "None",
        "NoneType",
        "Optional",
        "Path",
        "Problem",
        "Random",
        "Self",
        "Sequence",
        "True",
        "Union",
    }
    plain_unions = {"Chance", "Json", "Probability"}
    assert named - EXPORTED.keys() - from_elsewhere - plain_unions == {"Setup"}, "which is internal"


def modules_with_examples():
    sources = sorted((ROOT / "cluesolver").rglob("*.py"))
    paths = [path for path in sources if ">>> " in path.read_text(encoding="utf-8")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    return [name.removesuffix(".__init__") for name in names]


@pytest.mark.parametrize("module", modules_with_examples())
def test_the_examples_in_docstrings_run(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testmod(import_module(module))
    assert (failed, attempted > 0) == (0, True)


TAKING_A_GAME = [
    name
    for name, call in FUNCTIONS.items()
    if "game" in list(inspect.signature(call).parameters)[:1]
]


@pytest.mark.parametrize("name", TAKING_A_GAME)
@pytest.mark.parametrize(
    ("wrong", "remedy"),
    [
        ("x.clue", r"load\(path\)"),
        (Path("x.clue"), r"load\(path\)"),
        ("players: Ann, Bob\n", r"loads\(text\)"),
        (Game(["Ann", "Bob"]).solve(), "game itself"),
        (Game(["Ann", "Bob"]).to_dict(), "from_dict"),
        (cluesolver.Match(["Ann", "Bob"]).view("Ann"), "notes"),
        (None, r"Game\(players\)"),
    ],
    ids=["name", "path", "text", "analysis", "dict", "view", "none"],
)
def test_a_call_says_what_it_expected_in_the_place_of_a_game(name, wrong, remedy, tmp_path):
    call = FUNCTIONS[name]
    required = [p for p in inspect.signature(call).parameters.values() if p.default is p.empty]
    with pytest.raises(InputError, match=f"`{name}` takes a Game.*{remedy}") as caught:
        call(wrong, *[str(tmp_path / "x")] * (len(required) - 1))
    assert isinstance(caught.value, TypeError)
