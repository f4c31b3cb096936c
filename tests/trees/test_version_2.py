"""Trees that hold more than version 1 can say: an objective, weights, an alphabet, figures."""

import json
import string
from dataclasses import replace
from pathlib import Path

import pytest
from trees.samples import READABLE, WORDS, edited, greedy, small_game

from wordsieve import export, verify
from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Game
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree

SAVED = Path(__file__).with_name("saved")
WITH_HEADERS = ("json", "flat", "binary")
WEIGHTS = {word: number for number, word in enumerate(WORDS, 1)}
SPANISH = {"answers": ["chola", "calle", "hacha", "lacho", "llama"]}
ALPHABET = [*string.ascii_lowercase, "ch", "ll"]
GAMES = {
    "weights": small_game(weights=WEIGHTS),
    "alphabet": Game.from_words(**SPANISH, alphabet=ALPHABET),
    "figures": Game.from_words(["10+20=30", "12+35=47", "9*8-2=70", "20+27=47"]),
}


def everything():
    game = Game.from_words(**SPANISH, alphabet=ALPHABET, past=["calle"], max_guesses=2)
    return replace(greedy(game.start()), objective="wins")


@pytest.mark.parametrize("format", READABLE)
@pytest.mark.parametrize("kind", GAMES)
def test_a_tree_comes_back_with_all_that_it_held(kind, format, file_of):
    tree = greedy(GAMES[kind].start())
    loaded = Tree.load(file_of(tree.dumps(format)), GAMES[kind])
    assert (loaded.nodes, loaded.header) == (tree.nodes, tree.header)
    assert verify(loaded) == verify(tree)
    assert verify(loaded).valid


def test_only_a_tree_that_needs_version_2_says_so(tree):
    def version(tree):
        return json.loads(tree.dumps())["version"], tree.dumps("binary")[8]

    later = [replace(tree, objective="worst"), *(greedy(game.start()) for game in GAMES.values())]
    assert version(tree) == (1, 1)
    assert set(map(version, later)) == {(2, 2)}


@pytest.mark.parametrize("format", WITH_HEADERS)
def test_the_saved_files_of_version_2_still_open_and_are_still_written(format):
    path, tree = SAVED / f"version-2.{format}", everything()
    assert Tree.load(path) == tree
    assert path.read_bytes() == tree.dumps(format)


def test_the_header_brings_its_alphabet_and_weights_to_plain_words():
    tree = Tree.load(SAVED / "version-2.json")
    game = tree.game(Game.from_words(**SPANISH))
    assert (game.length, game.weights, tree.objective) == (4, (1, 10, 10, 10, 10), "wins")
    assert tree.follow([f"{tree.opener}:{next(iter(tree.nodes[0].branches))}"]) == tree.nodes[1]
    assert "same alphabet" in verify(tree, Game.from_words(**SPANISH)).problems[-1]


def test_a_verdict_weighs_the_total_and_counts_the_wins(game):
    tree = greedy(GAMES["weights"].with_rules(max_guesses=2).start())
    turns = {
        line.split(",")[-1]: line.count(",") + 1 for line in tree.dumps("paths").decode().split()
    }
    total = sum(WEIGHTS[word] * turns[word] for word in WORDS)
    for verdict in (verify(tree), verify(tree, game.with_rules(max_guesses=2))):
        assert (verdict.valid, verdict.total, verdict.mean) == (True, total, total / 78)
        assert (verdict.distribution, verdict.wins, verdict.over_limit) == ((1, 8, 3), 9, 3)


def test_a_games_own_weights_outrank_the_trees(tree):
    verdict = verify(tree, small_game(weights=dict.fromkeys(WORDS, 7)))
    assert verdict.total == 7 * verify(tree).total
    assert verdict.notes == ("the tree was built with no weights, and is checked with these",)


def test_a_tally_goes_by_weight_where_it_has_one():
    tally = Tally.of([1, 3, 2, 3], 2, [5, 1, 10, 4])
    assert (tally.total, tally.mean, tally.weight_won) == (40, 2, 15)
    assert (tally.distribution, tally.wins, tally.over_limit) == ((1, 1, 2), 2, 2)


def test_a_fixed_opening_may_waste_a_guess():
    game = Game.from_words(["bank", "tank"], ["dumb", "zzzz"])
    rows = [(-1, "", "zzzz"), (0, "BBBB", "bank"), (1, "BGGG", "dumb"), (2, "BBBB", "tank")]
    verdict = verify(Tree.build(game.start(), "fixed", rows))
    assert (verdict.valid, verdict.total) == (True, 6)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"weights": [0] * 12}, "not a whole number of 1 or more"),
        ({"weights": [1.5] * 12}, "not a whole number"),
        ({"weights": [1, 2]}, "2 weights for 12 answers"),
        ({"alphabet": ["a"]}, "not a list of tiles"),
        ({"alphabet": ["a", "b"]}, "not a word"),
    ],
)
def test_a_damaged_header_is_named(tree, game, file_of, change, fault):
    path = file_of(edited(tree, lambda file: file["game"].update(change)))
    with pytest.raises(BadTree, match=fault):
        Tree.load(path).position(game)


def test_an_unknown_objective_is_refused(tree, file_of):
    with pytest.raises(BadTree, match="not one of total, wins, worst"):
        Tree.load(file_of(edited(tree, lambda file: file.update(objective="luck"))))


def test_a_format_with_no_header_says_what_it_leaves_out(tmp_path):
    notes = export(everything(), "selby", tmp_path / "out")
    assert [note.split()[6].strip(",;") for note in notes] == ["objective", "weights", "alphabet"]


def test_paths_never_starts_a_cell_with_a_formula():
    with pytest.raises(BadOption, match="as a formula"):
        greedy(Game.from_words(["-1+2=1", "-2+3=1"]).start()).dumps("paths")
