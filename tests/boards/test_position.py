"""Clues on several boards, and what is refused."""

import pickle

import pytest

from wordsieve import BadClue, BadOption, Boards, Game, NoWordFits, play, review, suggest

GAME = Game.load("original")
START = Boards.start(GAME, 3)
ONE_SOLVED = START.after("crane:BBBBB/GGGGG/BYBBB")


@pytest.mark.parametrize(
    "clue",
    [
        ("moist:BGGGG//BYYBB",),
        ("MOIST bgggg / / byybb",),
        ("moist:BGGGG/BYYBB",),
        ("moist:BGGGG/BBBBB/BYYBB",),
        ("moist ⬛🟩🟩🟩🟩 ⬛🟨🟨⬛⬛",),
        ("moist", ["02222", "", ".yy.."]),
    ],
)
def test_a_clue_has_many_spellings(clue):
    at = ONE_SOLVED.after(*clue)
    assert at.clues == ("crane:BBBBB/GGGGG/BYBBB", "moist:BGGGG//BYYBB")
    assert at.candidates == (("foist", "hoist", "joist"), (), ("ivory", "rigor", "vigor"))
    assert (at.solved, at.guesses_left, at.won) == ((None, 1, None), 6, False)
    assert pickle.loads(pickle.dumps(at)) == at


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        ("moist:BGGGG", "clue 2 .*1 pattern for 3 boards"),
        ("moist:BGGGG//", "board 3: .*colours are missing"),
        ("moist:BGGGG//BYYB", "board 3: .*the pattern has 4"),
        ("rusty:BBBBB//BBBBB", r"board 3: clue 2 \(rusty:BBBBB\) contradicts clue 1"),
    ],
)
def test_a_bad_clue_names_its_board(clue, message):
    with pytest.raises(BadClue, match=message):
        ONE_SOLVED.after(clue)


def test_no_two_boards_have_one_answer():
    with pytest.raises(BadClue, match="solves boards 1 and 3"):
        START.after("crane:GGGGG/BBBBB/GGGGG")
    with pytest.raises(BadClue, match="moist is the answer twice"):
        play(GAME, "moist,MOIST", boards=2)


def test_a_board_that_no_word_fits_is_named():
    with pytest.raises(NoWordFits, match=r"^board 2: no word"):
        suggest(START.after("fuzzy:BBBBB/GGGGB/BBBBB"))


def test_boards_with_the_same_colours_need_a_word_each():
    game = Game.from_words(["crane", "moist", "vigor"], ["crane", "moist", "joist", "vigor"])
    advice = suggest(Boards.start(game, 2).after("crane:BBBBB/BBBBB"))
    assert advice.remaining == (("joist", "moist"),) * 2
    board = advice.position.positions[1]
    assert (board.candidates, board.chances, board.unlisted) == (("joist", "moist"), (0.5, 0.5), ())
    assert board.notes[0].startswith("too few listed answers fit")
    assert (advice.widened, advice[0].mean, advice[0].hit) == ((True, True), 2, 1)
    with pytest.raises(NoWordFits, match="boards 1 and 2 have the same colours, and only 1 word"):
        suggest(Boards.start(game, 2).after("crane:BYBBB/BYBBB"))


def test_the_limit_is_five_more_than_the_boards_unless_one_is_chosen():
    assert Boards.start(GAME, 8).guesses_left == 13
    assert Boards.start(GAME.with_rules(max_guesses=10), 8).guesses_left == 10
    assert Boards.start(GAME.with_rules(max_guesses=6), 2).guesses_left == 6
    assert Boards.start(Game.load("original", max_guesses=6), 2).guesses_left == 6
    assert (
        suggest(Game.from_words(["ab", "ba"], max_guesses=6), boards=2).position.guesses_left == 6
    )
    assert (
        Boards.start(GAME.with_rules(mode="normal").with_weights(past=["crane"]), 2).guesses_left
        == 7
    )
    assert Boards.start(GAME.with_rules(max_guesses=None), 2).guesses_left is None


@pytest.mark.parametrize(
    ("position", "options", "message"),
    [
        (GAME, {"boards": 33}, "give 1 to 32"),
        (GAME, {"boards": 2.0}, "give 1 to 32"),
        (GAME.with_rules(mode="hard"), {"boards": 2}, "hard mode on every board"),
        (Game.from_words(["crane", "moist"]), {"boards": 3}, "has only 2"),
        (GAME.start().after("crane:BBBBB"), {"boards": 2}, "clues are of one board"),
        (START, {"boards": 2}, "has 3 boards"),
        (START, {"strategy": "entropy"}, "strategy=… is for one board"),
        (START, {"objective": "worst"}, "objective='worst' is for one board"),
        (START, {"tree": "tree.json"}, "tree=… is for one board"),
    ],
)
def test_what_makes_no_sense_is_refused(position, options, message):
    with pytest.raises(BadOption, match=message):
        suggest(position, **options)


def test_a_share_text_of_several_boards_is_not_read_as_one():
    with pytest.raises(BadClue, match="of 2 boards; give boards=2"):
        review(GAME, ["crane"], share="Daily Dordle #0078 1&X/7\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜")
