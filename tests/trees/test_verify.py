import json
from dataclasses import replace

import pytest
from trees.samples import WORDS, bundled_tree, edited, greedy, small_game

from wordsieve import verify
from wordsieve.errors import BadTree
from wordsieve.game import Game
from wordsieve.trees.tree import Tree


def with_guess(tree, number, guess):
    nodes = list(tree.nodes)
    nodes[number] = replace(nodes[number], guess=guess)
    return replace(tree, nodes=tuple(nodes))


def test_a_sound_tree_gets_its_figures(tree, game):
    assert json.loads(json.dumps(verify(tree).to_dict())) == {
        "list": game.label,
        "valid": True,
        "mode": "normal",
        "max_guesses": 6,
        "opener": "bank",
        "answers": 12,
        "total": 26,
        "mean": 26 / 12,
        "worst": 3,
        "distribution": [1, 8, 3],
        "wins": 12,
        "over_limit": 0,
        "lost": [],
        "problems": [],
        "notes": [],
    }


def test_answers_over_the_limit_are_a_warning(tree, game):
    verdict = verify(tree, game.with_rules(max_guesses=2))
    assert (verdict.valid, verdict.over_limit) == (True, 3)
    assert verdict.notes == (
        "the tree was built for normal mode with a limit of 6, "
        "and is checked for normal mode with a limit of 2",
    )


def test_the_limit_counts_the_clues_and_the_total_does_not():
    verdict = verify(greedy(small_game(max_guesses=2).start().after("bank:BBBG")))
    assert (verdict.valid, verdict.total, verdict.over_limit) == (True, 3, 1)


def test_an_illegal_guess_is_named():
    [problem] = verify(greedy(Game.from_words(WORDS, label="mine").start(), "dumb")).problems
    assert problem == "at the start: dumb is not a legal guess in mine"


def test_an_answer_not_reached_is_named_and_leaves_no_total(tree):
    verdict = verify(with_guess(tree, 1, "dumb"))
    assert verdict.problems == (
        "after bank:BBBB: dumb has no branch for GGBB, so dust is not reached",
    )
    assert (verdict.valid, verdict.total, verdict.mean, verdict.worst) == (False, None, None, None)


def test_every_change_of_a_guess_is_noticed(tree):
    for number, node in enumerate(tree.nodes):
        for word in {"aunt", "dumb", "zzzz"} - {node.guess}:
            assert not verify(with_guess(tree, number, word)).valid


def test_a_branch_that_no_answer_takes_is_a_problem(tree, game, file_of):
    path = file_of(edited(tree, lambda file: file["index"].update(YYYY="aunt"), "flat"))
    assert verify(path, game).problems == (
        "at the start: bank has a branch for YYYY, which no answer takes",
    )


@pytest.mark.parametrize(
    ("mode", "guess", "allowed"),
    [
        ("normal", "aunt", True),
        ("hard", "aunt", False),
        ("hard", "bank", True),
        ("ultra", "bank", False),
    ],
)
def test_a_guess_is_held_to_the_mode_after_the_trees_clues(game, mode, guess, allowed):
    tree = greedy(game.start().after("bank:BBBG"), guess)
    problems = verify(tree, game.with_rules(mode=mode)).problems
    assert len(problems) == (not allowed)
    assert all(f"{guess} is not allowed: in {mode} mode" in line for line in problems)


def test_a_guess_is_held_to_the_clues_of_its_own_path_only(tree, game, file_of):
    lines = tree.dumps("paths").decode()
    path = file_of(lines.replace("bank,band,bane\nbank,band\n", "bank,dumb,band\nbank,dumb,bane\n"))
    assert verify(path, game).valid
    [problem] = verify(path, game.with_rules(mode="hard")).problems
    assert problem.startswith("after bank:GGGB: dumb is not allowed")


def test_another_lists_checksum_is_named():
    problems = verify(bundled_tree("original"), Game.load("nyt")).problems
    assert "other answers" in problems[0]
    assert "other guesses" in problems[1]
    assert "from original" in problems[0]
    assert "nyt" in problems[0]


@pytest.mark.parametrize("format", ["json", "paths"])
def test_a_game_of_another_length_is_a_problem(tree, file_of, format):
    verdict = verify(file_of(tree.dumps(format)), Game.load("sparse-100"))
    assert verdict.problems[-1] == "the tree's words have 4 letters, and those of sparse-100 5"


@pytest.mark.parametrize(
    ("clues", "problem"),
    [(["bank:GGGY"], "cannot be played"), (["zzzz:GBBB"], "fits the tree's clues")],
)
def test_edited_clues_are_a_problem(tree, game, file_of, clues, problem):
    path = file_of(edited(tree, lambda file: file["game"].update(clues=clues)))
    assert problem in verify(path, game).problems[0]


@pytest.mark.parametrize("format", ["selby", "paths"])
def test_every_missing_line_is_noticed(tree, game, file_of, format):
    lines = tree.dumps(format).splitlines(keepends=True)
    for gone in range(len(lines)):
        try:
            valid = verify(file_of(b"".join(lines[:gone] + lines[gone + 1 :])), game).valid
        except BadTree:
            valid = False
        assert not valid


def test_a_line_for_a_word_that_is_no_answer_is_a_problem(game, file_of):
    path = file_of(greedy(game.start(), "aunt").dumps("paths") + b"aunt\n")
    assert verify(path, game).problems == ("at the start: aunt ends a line, but cannot win there",)


def test_a_file_without_a_header_needs_a_game(tree, file_of):
    with pytest.raises(BadTree, match="names no game"):
        verify(file_of(tree.dumps("selby")))


def test_a_path_that_goes_nowhere_is_given_up_in_a_short_line(game):
    rows = [(-1, "", "bank"), *((row, "BBBB", "bank") for row in range(50_000))]
    problems = verify(Tree.build(game.start(), "idle", rows), game.with_rules(mode="hard")).problems
    assert problems[-1].endswith("guesses have told nothing new")
    assert len(problems[-1]) < 150
