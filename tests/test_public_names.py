"""The promised names: what the package exports, what its types say, and what the manual lists."""

import ast
import dataclasses
import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

import wordsieve

PAGE = Path(__file__).parents[1] / "docs" / "python.md"
TEXT = PAGE.read_text(encoding="utf-8")
FUNCTIONS = TEXT.partition("## Games")[0]
EXPORTS = {name: getattr(wordsieve, name) for name in wordsieve.__all__}
CLASSES = [name for name, value in EXPORTS.items() if dataclasses.is_dataclass(value)]
# Shared between the package's own parts, and not promised.
INTERNAL = {"Tree": "build header line_ends", "Report": "settings machine lists funnels probes"}


def test_type_checkers_see_the_names_that_are_exported():
    imports = ast.walk(ast.parse(inspect.getsource(wordsieve)))
    typed = {
        alias.asname: getattr(import_module(node.module), alias.name)
        for node in imports
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wordsieve")
        for alias in node.names
    }
    assert typed == EXPORTS


@pytest.mark.parametrize("name", EXPORTS)
def test_the_page_names_each_export(name):
    assert re.search(rf"`{name}[`(]", TEXT)


@pytest.mark.parametrize(("name", "parameters"), re.findall(r"(?m)^\| `(\w+)\((.*?)\)`", FUNCTIONS))
def test_the_page_gives_a_functions_parameters(name, parameters):
    shown = re.findall(r"(?:^|, )\**(\w+)", parameters)
    real = list(inspect.signature(EXPORTS[name]).parameters)
    assert shown == (real[: len(shown)] if parameters.endswith("…") else real)


@pytest.mark.parametrize("name", CLASSES)
def test_the_page_names_the_members_of_a_class(name):
    shown = set(re.findall(r"[`.](\w+)[`(]", TEXT))
    members = {*vars(EXPORTS[name]), *EXPORTS[name].__dataclass_fields__}
    public = {member for member in members if not member.startswith("_")}
    assert public - shown - set(INTERNAL.get(name, "").split()) == set()


@pytest.mark.parametrize("page", ["python.md", "batches.md"])
def test_the_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGE.with_name(page).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", text))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, None, None)
    outcome = doctest.DocTestRunner(verbose=False).run(test)
    assert (outcome.failed, outcome.attempted) == (0, text.count("\n>>> "))
