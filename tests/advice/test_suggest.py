import pytest

from wordsieve import (
    BadClue,
    Game,
    IllegalGuess,
    NoWordFits,
    assess,
    play,
    play_batch,
    rank,
    solve,
    suggest,
)
from wordsieve.solver import openings
from wordsieve.solver.patterns import split


@pytest.fixture(scope="module")
def nyt():
    return Game.load("nyt").start()


def test_the_first_move_needs_no_time(nyt):
    advice = suggest(nyt, time_limit=0)
    assert advice.proven
    assert [(s.guess, s.total) for s in advice[:3]] == [
        ("tarse", 7883),
        ("salet", 7894),
        ("reast", 7896),
    ]


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize(("name", "mode"), openings.GAMES)
def test_shipped_trees_equal_what_the_search_finds(name, mode, familiar):
    game = Game.load(name, mode=mode)
    opener, total = openings.best_guesses(game.start(), familiar=familiar)[0]
    solution = solve(game, opener=opener, familiar=familiar)
    assert (solution.tree, solution.total) == (openings.tree(game, familiar=familiar), total)


@pytest.mark.long
@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize(("name", "mode"), openings.GAMES)
def test_shipped_openers_are_the_best(name, mode, familiar):
    start = Game.load(name, mode=mode).start()
    ranked = [(row.guess, row.total) for row in rank(start, familiar=familiar)]
    assert ranked == openings.best_guesses(start, familiar=familiar)


@pytest.mark.long
def test_advice_goes_on_where_the_shipped_openers_end(nyt):
    advice = suggest(nyt, top=12, time_limit=None)
    assert [(s.guess, s.total) for s in advice] == [(r.guess, r.total) for r in rank(nyt, top=12)]


def test_rows_beyond_the_shipped_openers_say_that_time_ran_out(nyt):
    advice = suggest(nyt, top=12, time_limit=0)
    assert (advice.proven, [s.proven for s in advice]) == (True, [True] * 10 + [False] * 2)
    assert "later guesses are the best so far" in advice.notes[0]


def test_openings_serve_only_their_own_game():
    for game in (
        Game.load("nyt", exclude=["crane"]),
        Game.load("nyt", max_guesses=5),
        Game.load("nyt", mode="ultra"),
    ):
        assert openings.best_guesses(game.start()) == []


def test_solve_never_reads_the_openings(nyt, monkeypatch):
    monkeypatch.setattr(openings, "_openers", None)
    monkeypatch.setattr(openings, "_tree", None)
    assert solve(nyt.after("tarse:BBBBB")).proven
    assert not solve(nyt, time_limit=0).proven


def test_shipped_moves_equal_searched_ones(nyt):
    for pattern in list(nyt.split("tarse"))[::8]:
        position = nyt.after("tarse", pattern)
        assert suggest(position, top=1)[0] == suggest(position, top=2, time_limit=None)[0]


def test_entropys_advice_is_given_when_time_runs_out():
    advice = suggest(Game.load("spanish"), time_limit=0)
    assert advice.suggestions == suggest(Game.load("spanish"), strategy="entropy").suggestions
    assert (len(advice), advice.proven, advice.assured) == (5, False, None)
    assert "time limit" in advice.notes[0]


@pytest.mark.parametrize("strategy", ["optimal", "adaptive"])
def test_advice_is_given_where_a_win_cannot_be_assured(strategy):
    position = Game.load("original", mode="hard").start().after("might:BGGGG")
    advice = suggest(position, strategy=strategy)
    assert (advice.candidates, advice.assured, advice[0].wins, advice[0].total) == (
        8,
        False,
        5,
        None,
    )
    assert "wins most often" in advice.notes[0]


def test_advice_is_given_past_the_limit():
    advice = suggest(Game.load("original", max_guesses=1).start().after("crane:BBBBB"))
    assert (advice[0].guess, advice.assured) == ("sloth", False)
    assert "run out" in advice.notes[0]


def test_the_cores_split_is_the_positions(nyt):
    position = nyt.after("crane:BYBBG")
    assert list(split(position, "fuzzy").items()) == list(position.split("fuzzy").items())


def test_no_word_fits(nyt):
    with pytest.raises(NoWordFits):
        suggest(nyt.after("xylyl:GGGGB"))


def test_any_word_can_be_assessed(nyt):
    position = nyt.after("crane:BYBBG")
    assert assess(position, "FUZZY").total == solve(position, opener="fuzzy").total
    assert assess(position, "fuzzy", strategy="entropy").total is None


def test_a_tree_answers_until_the_clues_leave_it():
    start = Game.load("sparse-100").start()
    solution = solve(start, strategy="frequency")
    advice = suggest(start, tree=solution.tree)
    assert [(s.guess, s.total) for s in advice] == [(solution.opener, solution.total)]
    other = next(word for word in start.candidates if word != solution.opener)
    advice = suggest(start.after(other, next(iter(start.split(other)))), tree=solution.tree)
    assert "leave the tree" in advice.notes[0]
    assert advice.proven


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "random"])
def test_playing_every_answer_gives_the_trees_total(strategy):
    start = Game.load("old-english-312", mode="hard").start()
    games = play_batch(start, start.candidates, strategy=strategy)
    assert sum(len(game.guesses) for game in games) == solve(start, strategy=strategy).total


@pytest.mark.parametrize("answer", ["balsa", "guano", "metre", "zoeae"])
def test_an_unlisted_answer_is_still_found(nyt, answer):
    game = play(nyt, answer)
    assert (game.guesses[-1], game.patterns[-1], game.widened) == (answer, "GGGGG", True)
    assert "no listed answer fits" in game.notes[0]


def test_an_impossible_answer_is_refused(nyt):
    with pytest.raises(IllegalGuess, match="qqqqq"):
        play(nyt, "qqqqq")
    with pytest.raises(BadClue, match="does not fit"):
        play(nyt.after("crane:BBBBB"), "crate")


@pytest.mark.long
def test_every_legal_word_is_found_and_nearly_all_in_time(nyt):
    games = play_batch(nyt, nyt.game.guesses)
    late = {game.answer for game in games if game.over_limit}
    assert tuple(game.guesses[-1] for game in games) == nyt.game.guesses
    assert len(late) <= 0.03 * len(games)
    assert len(late & set(Game.load("nyt-extended").answers)) <= 5
