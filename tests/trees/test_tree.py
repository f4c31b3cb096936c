import pickle
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from trees.samples import WORDS, bundled_tree, chain, greedy, small_game

from wordsieve.errors import BadClue, BadTree
from wordsieve.game import Clue, Game
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Node, Tree


def test_the_order_of_siblings_does_not_change_the_tree(game, tree):
    rows, waiting = [], [(-1, "", 0)]
    shuffler = random.Random(1)
    while waiting:
        parent, pattern, number = waiting.pop(shuffler.randrange(len(waiting)))
        waiting += [(len(rows), *branch) for branch in tree.nodes[number].branches.items()]
        rows.append((parent, pattern, tree.nodes[number].guess))
    assert [guess for *_, guess in rows] != [node.guess for node in tree.nodes]
    assert Tree.build(game.start(), "greedy", rows).dumps() == tree.dumps()


@pytest.mark.parametrize(
    "rows",
    [
        [],
        [(0, "", "bank")],
        [(-1, "", "bank"), (-1, "", "dust")],
        [(-1, "", "bank"), (1, "BBBB", "dust")],
        [(-1, "", "bank"), (0, "BBBB", "dust"), (0, "BBBB", "dusk")],
    ],
)
def test_rows_that_are_not_a_tree_are_refused(game, rows):
    with pytest.raises(BadTree, match="row"):
        Tree.build(game.start(), "test", rows)


@pytest.mark.parametrize(
    "branches", [[], [{"BBBB": 0}], [{"BBBB": 1}], [{}, {"BBBB": 1}], [{"BBBB": 1, "BBBG": 1}, {}]]
)
def test_nodes_that_are_not_a_tree_are_refused(tree, branches):
    with pytest.raises(BadTree, match="not one tree"):
        replace(tree, nodes=tuple(Node("bank", each) for each in branches))


def test_a_lookup_takes_patterns_in_any_spelling(tree):
    assert tree.next_guess() == tree.opener == "bank"
    assert tree.next_guess(["BBBG", "BGGG"]) == "musk"
    assert tree.next_guess(["...g", "⬛🟩🟩🟩"]) == "musk"
    assert tree.next_guess("0002 0222") == "musk"


def test_a_lookup_gives_nothing_after_a_win_or_off_the_tree(tree):
    assert tree.next_guess(["GGGG"]) is None
    assert tree.next_guess(["YYYY"]) is None


@pytest.mark.parametrize("pattern", ["BBB", "BBQB"])
def test_a_malformed_pattern_is_not_mistaken_for_leaving_the_tree(tree, pattern):
    with pytest.raises(BadClue):
        tree.next_guess([pattern])


def test_following_clues_needs_the_trees_own_words(tree):
    assert tree.follow([Clue("bank", "BBBG")]).guess == "dusk"
    assert tree.follow([Clue("tank", "BBBG")]) is None
    assert tree.follow([Clue("bank", "GGGG")]) is None


def test_a_tree_from_the_middle_of_a_game_is_followed_from_the_start(game):
    position = game.start().after("bank:BBBG")
    tree = greedy(position)
    assert tree.follow(position.clues) == tree.nodes[0]
    assert tree.follow([*position.clues, Clue("dusk", "BGGG")]).guess == "musk"
    assert tree.follow([]) is None
    assert tree.follow([Clue("bank", "BBBB")]) is None


def test_a_file_alone_restores_a_bundled_position(file_of):
    game = Game.load("sparse-100", mode="hard", max_guesses=None)
    game = Game.load("sparse-100", mode="hard", max_guesses=None, exclude=game.answers[:3])
    position = game.start().after("snare:BBBBB")
    path = file_of(greedy(position).dumps())
    assert Tree.load(path).position() == position
    assert Tree.load(path, Game.load("nyt")).position() == position


def test_own_words_take_the_options_that_the_tree_records(file_of):
    built = small_game(mode="ultra", max_guesses=4, exclude=["dust"], fold=True, language="fr")
    loaded = Tree.load(file_of(greedy(built.start()).dumps()))
    assert loaded.position(small_game()) == built.start()


def test_a_tree_of_own_words_asks_for_them(tree, file_of):
    loaded = Tree.load(file_of(tree.dumps()))
    with pytest.raises(BadTree, match="answers="):
        loaded.position()
    with pytest.raises(BadTree, match="other answers"):
        loaded.position(Game.from_words(WORDS[1:]))


def test_a_tree_is_a_value(tree):
    copy = pickle.loads(pickle.dumps(tree))
    assert copy == tree
    assert hash(copy) == hash(tree)
    assert repr(copy) == "<Tree: 'bank', 12 nodes, strategy 'greedy'>"


@pytest.mark.parametrize(("left", "over"), [(None, 0), (3, 0), (2, 4), (0, 7), (-2, 7)])
def test_a_tally_follows_from_its_distribution(left, over):
    assert Tally([1, 2, 4, 0], left).to_dict() == {
        "answers": 7,
        "total": 17,
        "mean": 17 / 7,
        "worst": 3,
        "distribution": [1, 2, 4],
        "wins": 7 - over,
        "over_limit": over,
    }


def test_a_notebook_shows_every_guess_of_a_small_tree(tree):
    assert sorted(re.findall("<b>(.*?)</b>", tree._repr_html_())) == sorted(WORDS)


def test_a_notebook_shows_text_as_text(game):
    html = Tree.build(
        game.start(), "<script>", [(-1, "", '<u>"'), (0, "BBBB", "<hr>")]
    )._repr_html_()
    assert not re.search("<script|<u>|<hr", html)
    assert "&lt;hr&gt;" in html


def test_a_notebook_shows_only_the_top_of_a_large_tree():
    wide, deep = bundled_tree("original")._repr_html_(), chain(3000)._repr_html_()
    assert len(wide) < 300_000
    assert "more not shown" in wide
    assert deep.count("<details") < 10
    assert "2,998 more" in deep


def test_saving_json_imports_no_foreign_format_and_never_the_solver():
    script = (
        "import sys; from wordsieve import Game, Tree;"
        "Tree.build(Game.load().start(), 'test', [(-1, '', 'crane')]).dumps(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "wordsieve.trees.formats.native" in modules
    assert not re.search(r"wordsieve\S*\.(solver|_core|bundle|replay|foreign|drawings)\b", modules)
