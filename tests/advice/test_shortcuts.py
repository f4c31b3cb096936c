"""What advice knows without a search, or from a whole tree, is what the search would have said."""

import random

import pytest
from reviews.best_play import small_game

from wordsieve import Game, Tree, assess, play, play_batch, review, score, solve, suggest
from wordsieve.advice import few_words

ORIGINAL = Game.load("original")
GAME = Game.from_words(ORIGINAL.answers[::12], ORIGINAL.guesses[::20])


def test_evident_guesses_and_totals_are_those_of_the_search():
    evident = totals = 0
    for seed in range(60):
        rng = random.Random(seed)
        rules = {"mode": rng.choice(["normal", "hard", "ultra"])}
        game = small_game(seed, max_guesses=rng.choice([None, 2, 3, 4]), **rules)
        if seed % 2:
            game = game.with_weights({word: rng.choice([1, 1, 4]) for word in game.answers})
        first, answer = rng.sample(game.answers, 2)
        position = game.start().after(first, score(first, answer))
        if best := few_words.best_guess(position):
            searched = suggest(position, top=2)[0]  # A table of two is always searched.
            assert best == (searched.guess, searched.total)
            evident += 1
        for word in position.allowed[::4]:
            if total := few_words.total_after(position, word):
                assert total == solve(position, opener=word).total
                totals += 1
    assert evident > 15
    assert totals > 40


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
