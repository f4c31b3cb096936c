"""What the docs of release 1.1 show still works: its calls, members, options and JSON keys."""

import inspect
import json
from pathlib import Path

import pytest

import wordsieve
from wordsieve.cli import main

SHOWN = json.loads((Path(__file__).parent / "release-1.1.json").read_bytes())


@pytest.mark.parametrize("name", SHOWN["calls"])
def test_a_call_takes_its_parameters(name):
    old, now = SHOWN["calls"][name].split(), inspect.signature(getattr(wordsieve, name)).parameters
    assert set(old) <= now.keys()
    placed = [p for p in now if now[p].kind != inspect.Parameter.KEYWORD_ONLY and p in old]
    assert placed == old[: len(placed)]


@pytest.mark.parametrize("name", SHOWN["classes"])
def test_a_class_has_its_members(name):
    kind = getattr(wordsieve, name)
    members = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
    assert set(SHOWN["classes"][name].split()) <= members


@pytest.mark.parametrize("command", SHOWN["options"])
def test_a_command_has_its_options(command, capsys):
    main([command, "--help"])
    assert set(SHOWN["options"][command].split()) <= set(capsys.readouterr().out.split())


def test_each_result_has_its_json_keys(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("w.txt").write_text("bight\nfight\nlight\nmight\nnight\ncrane\n")
    for line, paths in SHOWN["json"].items():
        assert main([*line.split(), "--answers", "w.txt", "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        for path in paths.split():
            value = result
            for key in path.split("."):
                value = value[0] if isinstance(value, list) else value
                assert key in value, (line, path)
                value = value[key]
