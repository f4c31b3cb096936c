import hashlib
import pickle
from dataclasses import replace

import pytest

from wordsieve.errors import BadOption, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, Position, score

NYT = Game.load()


def played(game, answer, *guesses):
    position = game.start()
    for guess in guesses:
        position = position.after(guess, score(guess, answer))
    return position


@pytest.mark.parametrize("answer", ["balsa", "guano", "metre"])
def test_an_answer_off_the_list_is_still_found(answer):
    assert answer not in NYT.answers
    position = NYT.start()
    while not position.won:
        guess = position.require_candidates()[0]
        position = position.after(guess, score(guess, answer))
    assert (position.candidates, position.widened) == ((answer,), True)


@pytest.mark.parametrize(
    ("game", "answer", "pool"),
    [
        (Game.load(exclude=["cigar"]), "cigar", "the excluded answers"),
        (NYT, "guano", "the nyt-extended answers"),
        (Game.load("original"), "guano", "the legal guesses"),
        (NYT, "aahed", "the legal guesses"),
    ],
)
def test_widening_takes_the_first_pool_that_fits_and_says_which(game, answer, pool):
    position = played(game, answer, answer)
    assert position.candidates == (answer,)
    assert position.notes[0].endswith(pool)


def test_widening_leaves_the_wider_pools_unlisted():
    game = Game.from_words(["bumpy", "crane"], ["dumpy"], exclude=["bumpy"])
    position = game.start().after("crane:BBBBB")
    assert (position.candidates, position.unlisted) == (("bumpy",), ("dumpy",))


def test_unlisted_words_are_shown_apart_while_an_answer_fits():
    position = played(NYT, "vigor", "crane", "rigor")
    assert (position.candidates, position.widened, position.notes) == (("vigor",), False, ())
    position = NYT.start().after("crane:BYBBG")
    fitting = set(filter(position.clues[0].fits, NYT.guesses))
    assert set(position.unlisted) == fitting - set(NYT.answers) != set()


def test_a_clue_may_use_a_word_that_could_not_be_guessed():
    assert "not on the guess list" in NYT.start().after("aeiou:YBBBB").notes[0]
    with pytest.raises(IllegalGuess, match="not on the guess list of nyt"):
        NYT.start().check_guess("aeiou")


def test_corrections_are_every_one_tile_change_that_leaves_a_word():
    game = Game.load("sparse-100")
    position = game.start().after("snare:BBYBY").after("cloth:GBBBG")
    assert position.candidates == ()
    expected = set()
    for index, clue in enumerate(position.clues):
        others = [other for other in position.clues if other != clue]
        words = [word for word in game.guesses if all(other.fits(word) for other in others)]
        patterns = [score(clue.word, word) for word in words]
        for pattern in patterns:
            tiles = [i for i in range(5) if pattern[i] != clue.pattern[i]]
            if len(tiles) == 1:
                expected.add((index, tiles[0], Clue(clue.word, pattern), patterns.count(pattern)))
    assert {(c.index, c.tile, c.clue, c.count) for c in position.corrections()} == expected != set()


def test_when_nothing_fits_the_line_offers_listed_answers_first():
    position = NYT.start().after("fjord:GGGGB")
    with pytest.raises(NoWordFits, match=r"did you mean fjord:GBGGB \(1 word\) or fjord:GGGGG"):
        position.require_candidates()
    widened = [fix.widened for fix in NYT.start().after("crane:GGGGB").corrections()]
    assert widened == sorted(widened)
    assert set(widened) == {False, True}


def test_a_split_groups_the_candidates_by_pattern():
    assert len(Game.load("original").start().split("CRANE")) == 142
    position = Game.from_words(["bumpy", "dumpy", "jumpy"]).start()
    assert position.split("bumpy") == {"BGGGG": ("dumpy", "jumpy"), "GGGGG": ("bumpy",)}


def test_guesses_are_counted_from_the_start_and_may_run_out():
    game = NYT.with_rules(max_guesses=1)
    assert played(game, "cigar", "crane", "moist").guesses_left == -1
    assert game.with_rules(mode="hard").max_guesses == 1
    assert game.with_rules(max_guesses=None).start().guesses_left is None


@pytest.mark.parametrize("rules", [{"mode": "easy"}, {"max_guesses": 0}, {"max_guesses": "6"}])
def test_impossible_rules_are_refused(rules):
    with pytest.raises(BadOption):
        Game.load(**rules)


def test_equal_positions_are_one_key_and_survive_pickling():
    position = NYT.start().after("crane", "BYBBG")
    same = Game.load().start().after(Clue("CRANE", "01002"))
    assert len({position, same, pickle.loads(pickle.dumps(position))}) == 1
    assert position != Position(NYT.with_rules(mode="hard"), position.clues)


def test_a_checksum_ignores_order_case_and_line_ends():
    game = Game.from_bytes("Zorro\r\nañejo".encode(), b"cigar")
    assert game.answers_sha256 == hashlib.sha256("añejo\nzorro\n".encode()).hexdigest()
    assert game.guesses_sha256 == hashlib.sha256("añejo\ncigar\nzorro\n".encode()).hexdigest()


def test_a_notebook_shows_the_board_and_the_words():
    html = NYT.start().after("rigor:BGGGG")._repr_html_()
    assert 'aria-label="r grey, i green, g green, o green, r green"' in html
    assert "5 of 6 guesses left" in html
    assert "Candidates (1): vigor" in html
    assert "did you mean" in NYT.start().after("fjord:GGGGB")._repr_html_()


def test_a_notebook_shows_markup_as_text():
    game = replace(NYT, label="<script>")
    html = Position(game, (Clue('<i>"&', "BBBBB"),))._repr_html_()
    assert "<script>" not in html
    assert "<i>" not in html
    assert "&lt;script&gt;" in html


def test_familiar_words_are_the_answers_the_excluded_and_the_wider_lists():
    nyt, extended = Game.load(exclude=["cigar"]), Game.load("nyt-extended")
    assert nyt.familiar == tuple(sorted({*Game.load().answers, *extended.answers}))
    assert extended.familiar == extended.answers


def test_a_win_with_an_unlisted_word_is_a_win():
    position = Game.load("spanish").start().after("casas:GGGGG")
    assert (position.won, position.require_candidates()) == (True, ("casas",))
    assert "not on the guess list" in position.notes[0]


def test_a_word_that_hard_mode_forbids_points_to_an_earlier_slip():
    position = Game.load(mode="hard").start().after("crane:BBYGB").after("tians:YYYGB")
    with pytest.raises(IllegalGuess, match=r"not allowed.*did you mean tians:YBYGB"):
        position.after("daunt:BGGGG")


def test_a_word_that_differs_only_in_accents_is_offered():
    assert Game.from_words(["camión", "camino"])._vocabulary.spellings("camion") == ("camión",)


def test_admitting_a_word_keeps_the_candidates_their_weights_and_the_familiar_words():
    weights = {"fight": 5, "light": 3, "crane": 3}
    game = Game.from_words(list(weights), weights=weights)
    position = game.start().after("might:BGGGG")
    legal, likely = position._allowing("flows"), position._admitting("sight")
    assert (legal.candidates, legal.weights) == (("fight", "light"), (5, 3))
    assert (legal.game.is_legal("flows"), legal.game.familiar) == (True, game.familiar)
    assert (likely.candidates, likely.weights) == (("fight", "light", "sight"), (5, 3, 3))
