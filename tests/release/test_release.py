"""Release 1.0, as programs rely on it. What it gave may gain names and fields, but lose none.

1.0.json was recorded from that release and is never regenerated: when a test here fails, mend the
code. The tests go through the public names, the command line and the server's address alone.
"""

import contextlib
import hashlib
import inspect
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import wordsieve
from wordsieve.cli import main

RECORD = json.loads(Path(__file__).with_name("1.0.json").read_text(encoding="utf-8"))
# Stands in the record for a value that may differ, such as a time or a sentence, but not vanish.
ANY = "*"
# Defaults whose values have changed on purpose.
CHANGED = {
    "report.seeds",  # Five put random's mean out by a tenth of a guess.
    "result.output.parameters.laplace",  # The sparse template smooths, and builds the same trees.
}


def assert_kept(old, new, where="result"):
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{where} has lost {key}"
            assert_kept(value, new[key], f"{where}.{key}")
    elif isinstance(old, list):
        open_ended = old[-1:] == [ANY]
        assert len(new) >= len(old) - 1 if open_ended else len(new) == len(old), where
        for index, (was, now) in enumerate(zip(old, new, strict=False)):
            assert_kept(was, now, f"{where}[{index}]")
    elif old != ANY and where not in CHANGED:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), where


def run(line):
    """A command's exit status and standard output."""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            status = main(line.split())
        except SystemExit as exit:
            status = exit.code
    return status, out.getvalue()


def evaluate(expression):
    return eval(expression, {"wordsieve": wordsieve, "family": family})


def family():
    return wordsieve.Game.from_files("family.txt", "flame.txt")


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("release"))
        patch.setenv("NO_COLOR", "1")
        for name, text in RECORD["files"].items():
            Path(name).write_text(text, encoding="utf-8")
        yield


@pytest.fixture(scope="module")
def api():
    command = [sys.executable, "-m", "wordsieve", "serve", "--port", "0", "--host", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def test_every_name_is_still_exported():
    assert set(RECORD["names"]) <= set(wordsieve.__all__)
    assert all(hasattr(wordsieve, name) for name in [*RECORD["names"], "__version__"])


def test_errors_are_still_caught_by_their_bases():
    for name, base in RECORD["errors"].items():
        assert issubclass(getattr(wordsieve, name), evaluate(base)), name


@pytest.mark.parametrize("name", RECORD["signatures"])
def test_a_function_takes_its_arguments(name):
    old = RECORD["signatures"][name]
    signature = inspect.signature(evaluate(f"wordsieve.{name}"))
    assert list(signature.parameters)[: len(old["positional"])] == old["positional"]
    signature.bind(*old["positional"], **dict.fromkeys(old["keywords"]))
    required = [p for p in old["positional"] + old["keywords"] if p not in old["defaults"]]
    signature.bind(**dict.fromkeys(required))
    for parameter in signature.parameters.values():
        default = old["defaults"].get(parameter.name, ANY)
        if default != ANY and f"{name}.{parameter.name}" not in CHANGED:
            assert parameter.default == default, parameter.name


@pytest.mark.parametrize("expression", RECORD["attributes"])
def test_a_value_has_its_attributes(expression):
    value = evaluate(expression)
    assert [
        name for name in RECORD["attributes"][expression].split() if not hasattr(value, name)
    ] == []


@pytest.mark.parametrize("expression", RECORD["calls"])
def test_a_call_gives_its_result(expression):
    assert_kept(RECORD["calls"][expression], json.loads(json.dumps(evaluate(expression))))


@pytest.mark.parametrize("command", RECORD["flags"])
def test_a_command_has_its_flags(command):
    status, text = run(f"{command} --help")
    assert status == 0
    assert set(RECORD["flags"][command].split()) <= set(re.findall(r"(?m)^ +(--[a-z-]+)", text))


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(line, marks=pytest.mark.long) if line.startswith("report") else line
        for line in RECORD["commands"]
    ],
)
def test_a_command_gives_its_status_and_fields(line):
    status, text = run(line)
    output = json.loads(text) if "--json" in line else text.splitlines()
    assert_kept(RECORD["commands"][line], {"status": status, "output": output})


@pytest.mark.parametrize("options", RECORD["trees"])
def test_a_tree_keeps_its_bytes_in_each_format(options):
    assert run(f"solve {options} --out built.json")[0] == 0
    tree = wordsieve.Tree.load("built.json")
    for form, checksum in RECORD["trees"][options].items():
        assert hashlib.sha256(tree.dumps(form)).hexdigest() == checksum, form


def test_each_route_takes_its_fields(api):
    description = api.get("/openapi.json").json()
    for route, fields in RECORD["routes"].items():
        method, path = route.split()
        operation = description["paths"][path][method.lower()]
        if fields:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            if "$ref" in schema:
                schema = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
            assert set(fields.split()) <= set(schema["properties"]), route


@pytest.mark.parametrize("asked", RECORD["requests"])
def test_a_route_gives_its_status_and_fields(api, asked):
    path, _, body = asked.partition(" ")
    response = api.post(path, json=json.loads(body)) if body else api.get(path)
    assert_kept(
        RECORD["requests"][asked], {"status": response.status_code, "output": response.json()}
    )
