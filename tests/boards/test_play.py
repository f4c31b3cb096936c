"""Whole games, where the advice rests on games played out."""

import random
from statistics import fmean

import pytest

from wordsieve import Boards, Game, play, play_batch, score, suggest

ORIGINAL = Game.load("original")
GAME = Game.from_words(ORIGINAL.answers[::6], ORIGINAL.guesses[::10])


def draw(boards, games):
    chance = random.Random(boards)
    return [chance.sample(GAME.answers, boards) for _ in range(games)]


@pytest.mark.parametrize("boards", [2, 5, 12])
def test_a_batch_plays_the_first_suggestion_whatever_the_threads(boards):
    for played in play_batch(GAME, draw(boards, 2), boards=boards, threads=2):
        at = Boards.start(GAME, boards)
        for guess, patterns in zip(played.guesses, played.patterns, strict=True):
            assert suggest(at, top=1 + boards % 2, threads=1)[0].guess == guess
            at = at.after(guess, patterns)
        assert at.won
        assert not played.over_limit


def test_the_advice_is_the_same_with_no_room_for_a_table():
    at = Boards.start(ORIGINAL, 2).after("crane:BBYBG/BBGBB")  # Their table takes over 1 MiB.
    assert suggest(at, top=2, memory="1MiB")[:2] == suggest(at, top=3)[:2]


@pytest.mark.long
def test_a_list_too_wide_for_its_rows_to_be_kept_is_estimated_as_well():
    game = Game.load("primel")
    chance = random.Random(1)
    games = play_batch(game, [chance.sample(game.answers, 2) for _ in range(500)], boards=2)
    assert 0 < suggest(game, boards=2)[0].mean - fmean(len(g.guesses) for g in games) < 0.3


def test_the_most_boards_are_solved_within_the_limit():
    assert 32 <= len(play(GAME, draw(32, 1)[0], boards=32).guesses) <= 37


def test_the_estimate_is_a_little_over_what_play_takes():
    advice = suggest(GAME, boards=3)
    assert (advice.exact, advice.proven, advice.assured) == (False, False, None)
    assert [s.mean for s in advice] == sorted(s.mean for s in advice)
    games = play_batch(GAME, draw(3, 150), boards=3)
    assert 0 < advice[0].mean - fmean(len(game.guesses) for game in games) < 0.3


def test_a_sure_answer_is_proven_best_where_the_figures_are_not_exact():
    at = Boards.start(ORIGINAL, 3).after("vigil:BBBBB/GGGBB/BBBBB")
    advice = suggest(at)
    assert [(s.guess, s.hit, s.boards) for s in advice] == [("vigor", 1, (2,))]
    assert (advice.proven, advice.exact) == (True, False)


def test_the_order_of_the_boards_does_not_matter():
    start = Boards.start(GAME, 2)
    one, other = (suggest(start.after("crane", p)) for p in ("BBBBB/BYBBB", "BYBBB/BBBBB"))
    assert [(s.guess, s.mean) for s in one] == [(s.guess, s.mean) for s in other]


def test_heavy_words_are_played_first():
    heavy = GAME.answers[100], GAME.answers[200]
    weights = {word: 60000 if word in heavy else 1 for word in GAME.answers}
    assert sorted(play(GAME, heavy, boards=2, weights=weights).guesses) == sorted(heavy)


def test_a_close_limit_puts_winning_before_a_short_game():
    # With no miss to spare only a candidate can win, though another word makes the game shorter.
    clue = "crane:BYBBG/BBBBB/GYBBB/BBGBB"
    free, tight = (
        suggest(Boards.start(ORIGINAL.with_rules(max_guesses=limit), 4).after(clue))
        for limit in (None, 5)
    )
    assert not tight.exact
    assert (free[0].boards, tight[0].boards) == ((), (3,))  # The third has the fewest words.
    assert 0 < tight[0].chance <= tight[0].hit
    assert free[0].mean < tight[0].mean


def test_an_opening_is_played_whatever_the_colours_until_the_game_is_won():
    opening = GAME.answers[5], GAME.answers[50], GAME.guesses[1]
    won, other = play_batch(GAME, [opening[:2], draw(2, 1)[0]], boards=2, opener=opening)
    assert (won.guesses, other.guesses[:3]) == (opening[:2], opening)


def test_familiar_play_keeps_to_the_answers():
    games = play_batch(GAME, draw(2, 10), boards=2, familiar=True)
    assert {guess for game in games for guess in game.guesses} <= set(GAME.answers)


def test_an_unlisted_answer_is_found():
    stranger = next(word for word in GAME.guesses[500:] if word not in GAME.answers)
    played = play(GAME, [GAME.answers[7], stranger], boards=2)
    assert played.widened
    assert set(played.answers) <= set(played.guesses)
    assert played.patterns[0] == tuple(score(played.guesses[0], a) for a in played.answers)


@pytest.mark.parametrize("name", ["mini-nerdle", "english-11"])
def test_any_list_plays(name):
    whole = Game.load(name)
    game = Game.from_words(whole.answers[:200])
    played = play(game, ",".join(game.answers[::70]), boards=3)
    assert set(played.answers) <= set(played.guesses)
    assert len(played.guesses) <= 5
