"""The promised names: what the package exports, what its types say, and what the manual lists."""

import ast
import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

import wordsieve

PAGE = Path(__file__).parents[1] / "docs" / "python.md"
TEXT = PAGE.read_text(encoding="utf-8")
TABLES = [table.splitlines() for table in re.findall(r"(?m)(?:^\|.*\n)+", TEXT)]
EXPORTS = {name: getattr(wordsieve, name) for name in wordsieve.__all__}
CLASSES = [n for n, v in EXPORTS.items() if inspect.isclass(v) and not issubclass(v, BaseException)]
# Shared between the package's own parts, and not promised.
INTERNAL = {"Tree": "build header", "Report": "settings machine lists funnels probes"}


def test_type_checkers_see_the_names_that_are_exported():
    imports = ast.walk(ast.parse(inspect.getsource(wordsieve)))
    typed = {
        alias.asname: getattr(import_module(node.module), alias.name)
        for node in imports
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wordsieve")
        for alias in node.names
    }
    assert typed == EXPORTS


def test_the_page_lists_the_names_that_are_exported():
    functions = re.findall(r"(?m)^\| `(\w+)\(", TEXT.partition("## Options")[0])
    classes = re.findall(r"(?m)^\| `([A-Z]\w+)` \|", TEXT)
    assert sorted(functions + classes) == wordsieve.__all__


@pytest.mark.parametrize("name", [n for n, v in EXPORTS.items() if inspect.isfunction(v)])
def test_the_page_gives_a_functions_parameters(name):
    parameters = re.search(rf"(?m)^\| `{name}\((.*?)\)`", TEXT)[1]
    shown = re.findall(r"(?:^|, )\**(\w+)", parameters)
    assert shown == list(inspect.signature(EXPORTS[name]).parameters)


@pytest.mark.parametrize("name", CLASSES)
def test_the_page_lists_the_members_of_a_class(name):
    cells = []
    for table in TABLES:
        if f"`{name}`" in table[0]:
            cells += (row.split("|")[1] for row in table[2:])
        cells += (row.split("|")[2] for row in table[2:] if row.startswith(f"| `{name}` |"))
    shown = set(re.findall(rf"`(?:{name}\.)?([a-z]\w*)[`(]", " ".join(cells)))
    members = {*vars(EXPORTS[name]), *EXPORTS[name].__dataclass_fields__}
    public = {member for member in members if not member.startswith("_")}
    assert shown == public - {"to_dict", *INTERNAL.get(name, "").split()}


def test_the_pages_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", TEXT))
    test = doctest.DocTestParser().get_doctest(examples, {}, PAGE.name, None, None)
    outcome = doctest.DocTestRunner(verbose=False).run(test)
    assert (outcome.failed, outcome.attempted) == (0, TEXT.count("\n>>> "))
