"""The solver in the browser gives what the native one gives."""

import inspect
import json
import re
from pathlib import Path

import pytest

from wordsieve.solver.engine import kernels

from .hosting import SITE

pytestmark = pytest.mark.site_only

RUN_PYTHON = """async ([script, engine, lists, source]) => {
  const { startPython } = await import(new URL(`${script}/python.js`, location));
  const { fetchPack } = await import(new URL(`${script}/store.js`, location));
  const { pyodide, install } = await startPython(engine);
  for (const pack of lists) install(await fetchPack(pack));
  return pyodide.runPython(source);
}"""
CALL = """async (requests) => {
  const main = document.querySelector("script[src$='main.js']");
  const { call } = await import(new URL("transport.js", main.src));
  const answers = [];
  for (const [route, body] of requests) answers.push(await call(route, body).catch((e) => e.kind));
  return answers;
}"""


def trees():
    """Runs here, and from its source in the browser."""
    from wordsieve import Game, solve

    original, small = Game.load("original"), Game.load("sparse-100")
    weights = {word: 1 + at % 7 for at, word in enumerate(small.answers)}
    chain = Game.from_words([f"a{chr(0x4E00 + at)}" for at in range(200)], max_guesses=None)
    jobs = [
        (original, {"opener": "salet"}),
        (original.with_rules(mode="hard"), {"opener": "salet"}),
        (original.with_rules(mode="ultra"), {"opener": "salet", "strategy": "adaptive"}),
        (small, {"weights": weights}),
        (small, {"strategy": "random"}),
        (small.with_rules(max_guesses=2), {"objective": "wins"}),
        (Game.load("old-english-312"), {"objective": "worst"}),
        (Game.load("english-11"), {"opener": "considerate"}),  # More patterns than a byte holds.
        (chain, {"strategy": "entropy"}),  # As deep as the page allows.
    ]
    return [solve(game, time_limit=None, **job).tree.dumps().decode() for game, job in jobs]


def test_the_webassembly_kernel_gives_the_same_trees_as_the_others(page, monkeypatch):
    index = Path(SITE, "index.html").read_text("utf-8")
    build = json.loads(re.search(r'id="build">(.*)</script>', index)[1])
    names = "original", "sparse-100", "old-english-312", "english-11"
    source = f"""{inspect.getsource(trees)}
import json, wordsieve.solver.engine
json.dumps([wordsieve.solver.engine.kernels()[0], trees()])"""
    page.goto("blank.html")
    script, lists = re.search(r"page-\w+", index)[0], [build["packs"][name] for name in names]
    kernel, found = json.loads(page.evaluate(RUN_PYTHON, [script, build["engine"], lists, source]))
    assert kernel == "simd128"
    for native in {kernels()[0], "baseline"}:
        monkeypatch.setenv("WORDSIEVE_KERNEL", native)
        assert found == trees()


def test_each_request_is_answered_or_refused_as_the_server_does_it(page, api):
    small = {"list": "sparse-100"}
    requests = [
        ("lists/turkish", None),
        ("lists/nothing", None),
        ("guess", {"text": "Crane bybbg"}),
        ("suggest", {"clues": ["crane:BYBBG"]}),
        ("suggest", small | {"top": 21}),
        ("suggest", small | {"mode": "easy"}),
        ("suggest", small | {"tree": "tree.json"}),
        ("suggest", small | {"clues": ["crane:GGGGY"]}),
        ("suggest", {"list": "constructor"}),
        ("review", {"guesses": "adieu stare trace", "mode": "hard"}),
        ("review", small),
        ("hint", small | {"clues": ["crane:BYBBB"], "level": 2}),
        ("practice", small | {"seed": 1, "boards": 4, "guesses": ["cover"]}),  # Its limit is 9.
        ("explore", small | {"max_guesses": 1}),
        ("explore", small | {"max_guesses": None, "objective": "worst"}),
    ]

    def served(route, body):
        response = api.request("POST" if body else "GET", f"/api/{route}", json=body)
        answer = response.json()
        wording = answer.pop("wording", {})
        return worded(answer, wording) if response.is_success else answer["kind"]

    def worded(value, wording):  # As the page takes a response in.
        if isinstance(value, dict):
            return {name: worded(part, wording) for name, part in value.items()}
        if isinstance(value, list):
            return [worded(part, wording) for part in value]
        return {"text": value, **wording[value]} if value in wording else value

    def rounded(answer):  # Two systems' logarithms may differ in the last bit.
        return json.loads(json.dumps(answer), parse_float=lambda text: round(float(text), 9))

    page.goto("?view=review")
    for request, answer in zip(requests, page.evaluate(CALL, requests), strict=True):
        assert rounded(answer) == rounded(served(*request)), request
