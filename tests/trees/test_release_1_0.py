"""Trees that release 1.0 saved, in scripts whose letters or tiles have since been looked at again.

The files are never written again. `hindi-unjoined` has its conjuncts cut apart, as 1.0 cut them
with the oldest library that it allowed.
"""

import json
from pathlib import Path

import pytest

from wordsieve import compare, export, verify
from wordsieve.errors import BadTree
from wordsieve.game import Game, score
from wordsieve.trees.tree import Tree

SAVED = Path(__file__).with_name("saved") / "1.0"
FORMATS = ("json", "flat", "binary")
STILL_VALID = ("hindi", "korean", "accents", "romanian")
OUTDATED = {
    "thai": "counted 3 tiles in",
    "greek": "told ς from σ",
    "hindi-unjoined": "counted 4 tiles in",
}


def its_list(name):
    header = Tree.load(SAVED / f"{name}.json").header
    length = 4 if name == "thai" else 3 if name == "hindi-unjoined" else None
    return Game.from_files(SAVED / f"{name}.txt", language=header.language, length=length)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", [*STILL_VALID, *OUTDATED])
def test_a_tree_opens_and_changes_format_exactly_as_it_was_saved(name, format, tmp_path):
    for other in FORMATS:
        export(SAVED / f"{name}.{format}", other, tmp_path / other)
        assert (tmp_path / other).read_bytes() == (SAVED / f"{name}.{other}").read_bytes()


@pytest.mark.parametrize("name", [*STILL_VALID, *OUTDATED])
def test_a_tree_plays_by_the_tiles_that_it_was_saved_with(name):
    tree = Tree.load(SAVED / f"{name}.binary")
    for patterns, guess in json.loads((SAVED / f"{name}.flat").read_bytes())["index"].items():
        assert tree.next_guess(patterns) == guess
    for pattern, child in tree.nodes[0].branches.items():
        assert tree.follow([f"{tree.opener}:{pattern}"]) == tree.nodes[child]
        assert score(tree.opener, tree.nodes[child].guess) == pattern


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", STILL_VALID)
def test_a_tree_whose_patterns_still_hold_is_valid_for_its_list(name, format):
    assert verify(Tree.load(SAVED / f"{name}.{format}", its_list(name))).valid


def test_renamed_letters_are_migrated_when_the_tree_meets_its_list(tmp_path):
    saved = Tree.load(SAVED / "romanian.json")
    game = Game.from_files(SAVED / "romanian.txt", **saved.header.settings())
    assert verify(saved, game).valid
    export(saved, "json", tmp_path / "new.json", game=Game.from_files(SAVED / "romanian.txt"))
    new = Tree.load(tmp_path / "new.json")
    assert sorted(node.guess for node in new.nodes) == list(game.answers)
    assert (new.header.excluded, new.position(game).game) == (("șarpe",), game)


def test_a_migrated_tree_is_compared_in_todays_spelling():
    saved = Tree.load(SAVED / "romanian.json")
    game = Game.from_files(SAVED / "romanian.txt", **saved.header.settings())
    assert compare(saved, game) == compare(SAVED / "romanian.json", game)


def test_another_list_is_not_taken_for_the_trees_own():
    own = its_list("romanian")
    game = Game.from_words(own.answers, [*own.guesses, "carte"], language="ro")
    assert not verify(SAVED / "romanian.json", game).valid


@pytest.mark.parametrize("name", OUTDATED)
def test_a_tree_whose_patterns_have_changed_gets_one_line_with_the_cause(name, tmp_path):
    path, game, cause = SAVED / f"{name}.json", its_list(name), f"1.0, which {OUTDATED[name]}"
    [problem] = verify(path, game).problems
    assert cause in problem
    with pytest.raises(BadTree, match=cause):
        Tree.load(path).position(game)
    with pytest.raises(BadTree, match=f"^the tree was saved by wordsieve {cause}"):
        export(path, "paths", tmp_path / "out", game=game)


def test_a_list_that_1_0_may_have_read_otherwise_is_said_to_be_one():
    game = Game.from_words(["ทำนา", "คำขอ"])
    assert "counted no tile for ำ" in verify(SAVED / "korean.json", game).problems[0]
