"""What the manual names is there: calls with their arguments, classes, fields and flags."""

import builtins
import inspect
import re

import click

import cluesolver
from cluesolver.cli.main import commands
from tests.support import ROOT
from tests.surface import fields_of, members_of

FOR_OTHER_READERS = {
    "how-the-app-works.md",
    "app.md",
    "contributing.md",
    "how-it-works.md",
    "javascript.md",
    "page.md",
}
PAGES = [page for page in ROOT.glob("docs/*.md") if page.name not in FOR_OTHER_READERS]
PROSE = "\n".join(
    re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S) for page in PAGES
)
SPANS = set(re.findall(r"`([^`\n]+)`", PROSE))

EXPORTED = {name: getattr(cluesolver, name) for name in cluesolver.__all__}
CLASSES = [value for value in EXPORTED.values() if inspect.isclass(value)]
OWNERS = {kind.__name__: kind for kind in CLASSES}
OWNERS |= {name.lower(): kind for name, kind in OWNERS.items()}
CALLBACKS = {"on_game"}


def callables_named(name):
    methods = [members_of(kind).get(name) for kind in CLASSES]
    return [each for each in (EXPORTED.get(name), *methods) if callable(each)]


def test_every_call_takes_the_arguments_that_the_manual_gives_it():
    calls = [re.fullmatch(r"(?:(\w+)\.)?(\w+)\((.*)\)", span) for span in SPANS]
    calls = [call for call in calls if call and (call[1] is None or call[1] in OWNERS)]
    assert len(calls) > 40
    missing = []
    for call in calls:
        if hasattr(builtins, call[2]) or call[2] in CALLBACKS:
            continue
        keywords = set(re.findall(r"(?:^|, )(\w+)=", call[3]))
        taken = [inspect.signature(each).parameters for each in callables_named(call[2])]
        if not any(keywords <= parameters.keys() for parameters in taken):
            missing.append(call[0])
    assert missing == []


def test_every_field_and_property_is_there():
    named = [re.match(r"(\w+)\.(\w+)$", span) for span in SPANS]
    named = [each for each in named if each and each[1] in OWNERS]
    assert named
    missing = []
    for each in named:
        kind = OWNERS[each[1]]
        if not hasattr(kind, each[2]) and each[2] not in fields_of(kind):
            missing.append(each[0])
    assert missing == []


def test_every_flag_belongs_to_a_command():
    context = click.Context(commands)
    each_one = [commands.get_command(context, name) for name in commands.list_commands(context)]
    flags = {
        flag
        for command in (commands, *each_one)
        for parameter in command.get_params(context)
        for flag in (*parameter.opts, *parameter.secondary_opts)
    }
    named = {flag for span in SPANS for flag in re.findall(r"(?<![\w-])--[a-z][a-z-]*", span)}
    assert len(named) > 20
    assert named - flags == set()
