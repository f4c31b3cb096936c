"""What the report says of a setting or a claim follows from its figures."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from wordsieve import Report, report
from wordsieve.study.pages import change, effect, share
from wordsieve.study.results import Trial

BASE = Trial("words", "", {}, total=1000, tried=10_000, seconds=1, lookups=100, hits=20)


@pytest.fixture(scope="module")
def original(saved):
    return Report.load(saved)


def verdicts(found):
    return {claim["claim"]: SimpleNamespace(**claim) for claim in found.to_dict()["claims"]}


@pytest.mark.parametrize(
    ("figures", "verdict", "detail"),
    [
        ({"tried": 10_150, "seconds": 1.3}, "does nothing", ""),
        ({"total": 1003}, "helps", "total -3"),
        ({"total": 997}, "harms", "total +3"),
        ({"total": 997, "turned_on": True}, "helps", "total -3"),
        ({"total": 997, "tried": 20_000}, "trades", "total +3, guesses tried -50%"),
        ({"tried": 8000}, "harms", "guesses tried +25%"),
        ({"tried": 8000, "seconds": 4}, "helps", "guesses tried +25%, time -75%"),
        ({"total": 990, "over_limit": 2}, "helps", "-2 games over the limit, total +10"),
        (
            {"status": "stopped", "seconds": 9},
            "helps",
            "without it, the search was stopped after 9 s",
        ),
    ],
)
def test_an_effect_is_that_of_having_the_setting_on(figures, verdict, detail):
    assert effect(replace(BASE, setting="cache", **figures), BASE) == (verdict, detail)


def test_a_row_of_the_table_says_what_its_own_change_does():
    assert change(replace(BASE, setting="cache", tried=20_000), BASE) == "guesses tried +100%"


def test_the_report_says_where_a_setting_harms_or_does_nothing(study, folder):
    summary = (folder / "summary.md").read_text("utf-8")
    lines = dict(re.findall(r"(?m)^- \*\*(.*?)\*\* (.*)", summary))
    assert lines["Legality"].startswith("does nothing measurable on")
    assert lines["Laplace smoothing"].startswith("harms on")
    assert "It is off" in lines["Laplace smoothing"]


@pytest.mark.long
def test_the_claims_are_measured_as_release_1_measured_them(original):
    found = report("original", strategies=["entropy"], time_limit=600).probes
    # The saved run had one second, too little to prove that four guesses are not enough.
    expected = {**original.probes, "four_is_settled": True}
    steady = [name for name in expected if not name.endswith(("seconds", "object_bytes"))]
    assert found.keys() == expected.keys()
    assert {name: found[name] for name in steady} == {name: expected[name] for name in steady}


def test_the_claims_are_recomputed_on_the_original_lists(original):
    found = verdicts(original)
    crane = found["CRANE has the most gain, about 5.8 bits"]
    assert crane.holds is False
    assert crane.finding == "SOARE has, with 5.886 bits. CRANE has 5.743, and is number 31."
    assert found["A 5.0-bit threshold removes 85% of openers"].finding == "It removes 82.8%."
    assert "7.8 bits" in found["The threshold is 70% of the remaining entropy"].finding
    assert found["Every game ends within 4 guesses"].holds is False
    for untrue in ("α changes the choice", "Merging equal subtrees shrinks the tree"):
        assert found[untrue].holds is False
    assert 2315 < original.probes["tree_nodes"] < 2600
    assert len(found) == 18


@pytest.mark.parametrize(("hits", "slowdown", "holds"), [(20, 1.2, False), (70, 3.5, True)])
def test_a_verdict_turns_with_the_figures(original, hits, slowdown, holds):
    base = replace(BASE, list="original", hits=hits)
    ablation = base, replace(base, setting="cache", seconds=slowdown)
    found = verdicts(replace(original, ablation=ablation))
    assert found["A cache by candidates and guess hits 60%"].holds is holds
    assert found["The cache triples the speed"].holds is holds


def test_no_claim_is_judged_on_another_list(study):
    assert not verdicts(study)


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [share(x) for x in (0, 1e-6, 0.99999, 1)] == ["0.0%", "0.1%", "99.9%", "100.0%"]
