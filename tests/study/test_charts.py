"""Each chart plots the values of results.json, under the name of their list."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from wordsieve import Report
from wordsieve.study import charts


@pytest.fixture(scope="module", params=["one list", "two lists, from release 1.0"])
def results(request, study, saved):
    return study if request.param == "one list" else Report.load(saved)


@pytest.fixture(scope="module")
def data(results, study, folder):
    return (
        json.loads((folder / "results.json").read_bytes())
        if results is study
        else results.to_dict()
    )


def by_row(data, value):
    found = {(row["list"], row["strategy"]): value(row) for row in data["rows"]}
    return {key: approx(value) for key, value in found.items() if value is not None}


def curves(figure):
    return {(a.get_title(), line.get_label()): line for a in figure.axes for line in a.lines}


def points(figure, panel=0):
    """Each marker, by the name of the line that it stands on and its strategy."""
    names = [label.get_text().partition("\n")[0] for label in figure.axes[0].get_yticklabels()]
    marks = [line for line in figure.axes[panel].lines if not line.get_label().startswith("_")]
    return {(names[round(m.get_ydata().mean())], m.get_label()): m for m in marks}


def places(figure, panel=0):
    return {key: mark.get_xdata()[0] for key, mark in points(figure, panel).items()}


@pytest.mark.parametrize(
    ("chart", "field", "turns"),
    [(charts.uncertainty, "bits_left", range(7)), (charts.bits, "bits_by_turn", range(1, 7))],
)
def test_a_curve_is_a_rows_bits(results, data, chart, field, turns):
    lines = curves(chart(results))
    plotted = {key: [*line.get_ydata()] for key, line in lines.items()}
    assert plotted == by_row(data, lambda row: row[field][: len(turns)])
    assert {line.get_xdata()[0] for line in lines.values()} == {turns[0]}


def test_the_bars_are_the_shares_of_games_won_on_each_guess(results, data):
    def shares(row):
        wins = [*row["distribution"], 0, 0, 0]
        return [100 * won / sum(wins) for won in [*wins[:5], sum(wins[5:])]]

    panels = charts.distribution(results).axes
    bars = {(a.get_title(), b.get_label()): [*b.datavalues] for a in panels for b in a.containers}
    assert bars == by_row(data, shares)


def test_the_means_are_plotted_and_randoms_has_its_error_bar(results, data):
    figure = charts.guesses(results)
    assert places(figure) == by_row(data, lambda row: row["mean"])
    bars = [[*bar.get_segments()[0][:, 0]] for bar in figure.axes[0].collections]
    random = [row for row in data["rows"] if row["strategy"] == "random"]
    assert bars == [approx([r["mean"] - r["margin"], r["mean"] + r["margin"]]) for r in random]


@pytest.mark.parametrize(("panel", "guesses"), [(0, 3), (1, 4)])
def test_early_wins_stand_beside_the_most_possible(results, data, panel, guesses):
    answers = {about["list"]: about["answers"] for about in data["lists"]}
    expected = by_row(data, lambda r: 100 * sum(r["distribution"][:guesses]) / answers[r["list"]])
    for name, most in data["most_wins"].items():
        expected[name, "most possible"] = approx(100 * most[str(guesses)]["wins"] / answers[name])
    assert places(charts.wins(results), panel) == expected


def test_each_gap_and_time_stands_on_the_line_of_its_list(results, data):
    figure = charts.gap(results)
    assert places(figure) == by_row(data, lambda row: 100 * row["gap"])
    assert places(figure, 1) == by_row(data, lambda row: row["seconds"])


def test_a_marker_means_the_same_in_every_chart(results, data):
    over = {(row["list"], row["strategy"]): row["over_limit"] > 0 for row in data["rows"]}
    marks = [points(chart(results)) for chart in (charts.guesses, charts.wins, charts.gap)]
    marks += [curves(chart(results)) for chart in (charts.uncertainty, charts.bits)]
    stars = {
        (r["list"], "optimal")
        for r in data["rows"]
        if r["strategy"] == "optimal" and not r["proven"]
    }
    assert all((m[key].get_marker() == "*") == (key in stars) for m in marks for key in over)
    looks = {
        (k[1], m[k].get_marker(), m[k].get_color()) for m in marks for k in over.keys() - stars
    }
    assert len(looks) == len({look[1] for look in looks}) == len(data["settings"]["strategies"])
    assert all(
        (m[key].get_markerfacecolor() == "white") == over[key] for m in marks for key in over
    )


def test_every_chart_of_the_strategies_marks_a_proof_that_was_cut_short(study, game):
    cut_short = replace(study, rows=tuple(replace(row, proven=False) for row in study.rows))
    for results, is_marked in (study, False), (cut_short, True):
        for chart in (charts.uncertainty, charts.guesses, charts.distribution):
            key = [text.get_text() for text in chart(results).legends[0].texts]
            assert ("optimal, not proven" in key) == is_marked
    assert points(charts.guesses(cut_short))[game.label, "optimal"].get_marker() == "*"
    assert charts.tree(cut_short).axes[0].get_title("left").endswith("not proven")


def test_the_users_own_lists_get_the_large_panels(saved):
    results = Report.load(saved)
    assert results.featured == ("original",)
    own = {**results.lists["old-english-312"], "own": True}
    results = replace(results, lists={**results.lists, "old-english-312": own})
    large, small = charts.bits(results).axes
    assert (large.get_title(), small.get_title()) == ("old-english-312", "original")


def test_a_letter_is_drawn_in_a_font_that_has_it_and_never_as_a_box(study, game):
    in_another_font, in_none = "\u29bf", "\U000e0fff"
    fonts, fontless = charts._fonts_for(frozenset(f"a{in_another_font}{in_none}"))
    assert (len(fonts), fontless) == (2, {in_none})
    legible = charts._with_stand_ins(study, frozenset(game.label[0]))
    assert charts.bits(legible).axes[0].get_title() == "list 1 (no font)"


def best_row(data, name):
    rows = [row for row in data["rows"] if row["list"] == name]
    return min(rows, key=lambda row: (row["over_limit"], row["total"], not row["proven"]))


def test_the_gains_are_the_best_trees_falls_in_uncertainty(results, data):
    widths = [bar.get_width() for bar in charts.gain(results).axes[0].patches]
    for line, about in enumerate(data["lists"]):
        left = [*best_row(data, about["list"])["bits_left"], 0, 0, 0][:7]
        assert widths[6 * line : 6 * line + 6] == approx([a - b for a, b in pairwise(left)])


def test_the_pruning_map_shows_the_mean_that_each_layer_leaves(results, data):
    for axes, (name, found) in zip(
        charts.pruning(results).axes, data["funnels"].items(), strict=True
    ):
        assert axes.get_title().startswith(name)
        assert [text.get_text() for text in axes.texts] == [
            f"{count / turn['positions']:,.0f}"
            for turn in found["turns"]
            for count in (turn["before"], *turn["in_sequence"], *turn["alone"][1:])
        ]


def test_the_tree_shows_the_best_rows_largest_branches(study, game, folder):
    top = best_row(json.loads((folder / "results.json").read_bytes()), game.label)["top"]
    shown = [text.get_text().split()[:2] for text in charts.tree(study).axes[0].texts]
    assert shown == [[guess, f"({words}"] for _, _, guess, words in top]
    groups = {pattern: len(words) for pattern, words in game.start().split(top[0][2]).items()}
    branches = {pattern: words for depth, pattern, _, words in top if depth == 1}
    assert branches.items() <= groups.items()
    assert [*branches.values()] == sorted(groups.values(), reverse=True)[:6]
