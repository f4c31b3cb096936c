"""Other solvers' trees: JSON objects, nested one in another."""

import pytest

from wordsieve import verify
from wordsieve.errors import BadTree
from wordsieve.game import Game
from wordsieve.trees.tree import Tree

GAME = Game.from_words(["maple", "otter", "quilt"])
DIGITS = '{"guess":"maple","map":{"00020":"quilt","00001":"otter"}}'


@pytest.mark.parametrize(
    "content",
    [
        DIGITS,
        DIGITS.encode("utf-16"),
        f"// made by a script\nexport default {DIGITS};\n",
        f"const tree = {DIGITS}",
        '{"word":"maple","next":{"bbbgb":{"word":"quilt"},"bbbby":{"word":"otter"}}}',
        '{"guess":"MAPLE","children":{"⬛⬛⬛🟩⬛":{"guess":"QUILT","children":{"GGGGG":null}},'
        '"....Y":"otter","22222":"maple"},"total":5}',
    ],
    ids=range(6),
)
def test_a_nested_tree_is_read_in_any_spelling(content, file_of):
    verdict = verify(file_of(content), GAME)
    assert (verdict.valid, verdict.total) == (True, 5)


def test_a_missing_branch_is_a_problem(file_of):
    [problem] = verify(file_of('{"guess":"maple","map":{"00020":"quilt"}}'), GAME).problems
    assert "otter is not reached" in problem


@pytest.mark.parametrize(
    ("branches", "fault"),
    [
        ('{"00020":7}', "the node after maple:BBBGB is 7, not a word"),
        ('{"00020":{"map":{}}}', 'has no "guess"'),
        ('{"0002":"quilt"}', "not 5 of"),
        ('{"first":"quilt"}', "not a pattern"),
        ('{"00020":"quilt","BBBGB":"otter"}', "two branches for BBBGB"),
        ('["quilt"]', "not an object"),
    ],
)
def test_a_damaged_nested_tree_is_named(branches, fault, file_of):
    with pytest.raises(BadTree, match=fault):
        Tree.load(file_of(f'{{"guess":"maple","map":{branches}}}'))
