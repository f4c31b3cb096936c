import pytest
from trees.samples import HINDI, READABLE

from wordsieve import export, verify
from wordsieve.game import Game
from wordsieve.solver.settings import STRATEGIES
from wordsieve.solver.solve import solve
from wordsieve.trees.bundle import main
from wordsieve.trees.tree import Tree


def sample(name, step):
    game = Game.load(name)
    return Game.from_words(game.answers[::step], game.guesses[::step], language=game.language)


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    "make_game",
    [
        lambda: sample("english-11", 40),
        lambda: sample("russian", 50).with_rules(mode="hard"),
        lambda: Game.from_words(HINDI, mode="ultra"),
    ],
    ids=["long", "cyrillic", "devanagari"],
)
def test_every_strategys_tree_survives_every_format(make_game, strategy, file_of, tmp_path):
    game = make_game()
    solution = solve(game.start(), strategy=strategy, threads=1)
    tree = solution.tree
    for format in READABLE:
        loaded = Tree.load(file_of(tree.dumps(format)), game)
        assert (loaded.nodes, loaded.header) == (tree.nodes, tree.header)
        verdict = verify(loaded)
        assert (verdict.problems, verdict.total) == ((), solution.total)
    export(tree, "bundle", tmp_path / "bundle")
    player = main.load(tmp_path / "bundle", None)
    assert sum(len(player.game(answer)) for answer in game.answers) == solution.total
