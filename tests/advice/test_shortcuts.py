"""Play by a whole tree, and the grade of one word, agree with the calls that they stand for."""

import pytest

from wordsieve import Game, Tree, assess, play, play_batch, review, solve, suggest

ORIGINAL = Game.load("original")
GAME = Game.from_words(ORIGINAL.answers[::12], ORIGINAL.guesses[::20])


@pytest.mark.parametrize(
    "options",
    [{}, {"familiar": True}, {"strategy": "entropy"}, {"strategy": "random"}, {"opener": "aback"}],
    ids=str,
)
def test_a_batch_plays_as_each_game_alone_would(options):
    game = GAME.with_weights({word: 1 + len(set(word)) % 3 for word in GAME.answers})
    stranger = next(word for word in game.guesses if word not in game.answers)
    answers = [*game.answers[::16], stranger]
    assert list(play_batch(game, answers, **options)) == [play(game, a, **options) for a in answers]


def test_a_batch_follows_a_tree_until_the_colours_leave_it(tmp_path):
    solve(GAME, strategy="frequency").tree.save(file := tmp_path / "tree.json")
    stranger = next(word for word in GAME.guesses if word not in GAME.answers)
    *listed, other = play_batch(GAME, [*GAME.answers[::20], stranger], tree=file)
    tree = Tree.load(file, GAME)
    for game in listed:
        assert game.guesses == tuple(
            tree.next_guess(game.patterns[:turn]) for turn in range(len(game.guesses))
        )
    assert (other.guesses[0], other.guesses[-1], other.widened) == (tree.opener, stranger, True)


@pytest.mark.parametrize(
    ("mode", "word", "problem"),
    [
        ("normal", "aback", None),
        ("normal", "qzqzq", "not a word"),
        ("hard", "aback", "breaks the mode"),
    ],
)
def test_assess_grades_any_word_as_a_review_does(mode, word, problem):
    position = GAME.with_rules(mode=mode).start().after("crane:BBBBG")
    turn = review(position, [word], answer=position.candidates[0]).turns[0]
    found = assess(position, word)
    assert (found.regret, found.problem) == (turn.regret, problem) == (found.regret, turn.problem)
    assert found.regret > 0 == assess(position, suggest(position)[0].guess).regret
