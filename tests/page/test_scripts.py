"""The page's scripts, read as text."""

import re
from pathlib import Path

import networkx as nx

import cluesolver.page

STATIC = Path(cluesolver.page.__file__).resolve().with_name("static")


def test_no_scripts_import_each_other_in_a_circle():
    imports = nx.DiGraph()
    for script in STATIC.rglob("*.js"):
        for target in re.findall(r'from "(\.[^"]+)"', script.read_text(encoding="utf-8")):
            imports.add_edge(script, (script.parent / target).resolve())
    assert imports.has_edge(STATIC / "main.js", STATIC / "state.js")
    assert [[script.name for script in circle] for circle in nx.simple_cycles(imports)] == []
