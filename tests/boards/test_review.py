"""Reviews of several boards, and the share texts that they read."""

import pytest

from wordsieve import BadClue, Boards, Game, review, score
from wordsieve.game.share import parse_share

WORDS = "bight fight light might night crane moist vigor rigor shady plumb"
GAME = Game.from_words(WORDS.split(), [*WORDS.split(), "flame"])
GUESSES = ["crane", "flame", "moist", "vigor", "might"]
ANSWERS = ["moist", "might", "crane", "vigor"]
SCORES = "3️⃣5️⃣\n1️⃣4️⃣\n"


def grid(answers, guesses=GUESSES, filler="⬛" * 5):
    """Two boards side by side, down to the last win of the two."""
    rows = []
    for turn, guess in enumerate(guesses):
        if set(answers) <= set(guesses[:turn]):
            break
        shown = (filler if a in guesses[:turn] else score(guess, a) for a in answers)
        rows.append(" ".join(shown).translate(str.maketrans("GYB", "🟩🟨⬜")) + "\n")
    return "".join(rows)


GRIDS = f"{grid(ANSWERS[:2])}\n{grid(ANSWERS[2:])}"
QUORDLE = f"🙂 Daily Quordle 12\n{SCORES}m-w.com/games/quordle/\n{GRIDS}"


@pytest.mark.parametrize(
    "given",
    [
        {"share": QUORDLE},
        {"share": QUORDLE.replace("\n\n", "\n")},
        {"share": QUORDLE.replace("\n", "\r\n\r\n")},
        {"share": QUORDLE.replace("🟩", ":large_green_square:").replace("3️⃣", ":three:")},
        {"share": f"Daily Quordle 12\n{SCORES}"},
        {"share": GRIDS},
        {"share": f"{grid(ANSWERS[:2], filler='')}\n{grid(ANSWERS[2:], filler='')}"},
        {"share": QUORDLE, "answer": "moist might crane vigor"},
    ],
)
def test_each_form_of_a_share_text_gives_the_same_review(given):
    expected = review(GAME, GUESSES, answer=ANSWERS, boards=4)
    assert [turn.solves for turn in expected.turns] == [3, None, 1, 4, 2]
    assert review(GAME, GUESSES, boards=4, **given) == expected


def test_a_lost_dordle_needs_no_answer():
    game, guesses = GAME.with_rules(max_guesses=3), ["crane", "bight", "fight"]
    text = f"Daily Dordle #0078 1&X/3\n{grid(['crane', 'might'], guesses)}zaratustra.itch.io/dordle"
    result = review(game, guesses, share=text, boards=2)
    assert (result.answers, result.won, result.lost) == (("crane", None), False, True)
    assert result.solver is None


def test_the_scores_of_larger_games_are_read():
    octordle = "Daily Octordle #501\n6️⃣🟥\n5️⃣🕚\n3️⃣🕛\n🕐🔟\nScore: 74"
    assert parse_share(octordle, GAME, 8, 13).solved == (6, None, 5, 11, 3, 12, 13, 10)
    turns = [*range(36, 5, -1), None]
    marks = ("".join(f"{d}\ufe0f\u20e3" for d in f"{n:02}") if n else "🟥🟥" for n in turns)
    text = f"Daily Duotrigordle #367\nGuesses: X/37\n{' '.join(marks)}"
    assert parse_share(text, GAME, 32, 37).solved == tuple(turns)


@pytest.mark.parametrize(
    ("guesses", "given", "message"),
    [
        (GUESSES[:4], {"share": QUORDLE}, "5 rows for 4 guesses"),
        (GUESSES, {"share": SCORES[:6]}, "scores for 2 boards, not 4"),
        (GUESSES, {"share": grid(ANSWERS[:2])}, "grids for 2 boards, not 4"),
        (GUESSES, {"share": QUORDLE.replace("3️⃣", "2️⃣")}, "board 1: its score and its grid"),
        (["crane", "shady", *GUESSES[2:]], {"share": QUORDLE}, r"board 1: guess 2 \(shady\) is"),
        (GUESSES, {"share": SCORES, "answer": ANSWERS[::-1]}, "board 1: .* the answer vigor"),
        (GUESSES, {"share": SCORES.replace("1️⃣", "🟥")}, "board 3: guess 1 .* has no colours"),
        (GUESSES, {"answer": "moist"}, "1 answer cannot fill 4 boards"),
        ([*GUESSES, "shady"], {"answer": ANSWERS}, "after the game was won"),
    ],
)
def test_sources_that_disagree_are_refused(guesses, given, message):
    with pytest.raises(BadClue, match=message):
        review(GAME, guesses, boards=4, **given)


def test_giving_up_a_sure_win_is_the_turning_point():
    at = Boards.start(GAME.with_rules(max_guesses=4), 2).after("crane", ["GGGGG", "BBBBB"])
    at = at.after("moist:/BBYBG")  # Bight, fight or light, with two guesses left.
    result = review(at, ["bight", "fight", "light"], answer="crane,light")
    first = result.turns[0]
    assert (first.grade, first.best_guess, first.proven) == ("blunder", "flame", True)
    assert (first.chance, first.best_chance) == (pytest.approx(2 / 3), 1)
    assert (result.turning_point, result.won, result.lost) == (3, True, True)
    assert "over the limit. The turning point was guess 3, bight: " in result.verdict
    assert (first.risk, first.regret) == pytest.approx((1 / 3, first.cost + 4 / 3))
    assert result.solver.guesses == ("flame", "light")
    lucky = review(at, ["bight"], answer="crane,bight")
    assert (lucky.turns[0].grade, lucky.turning_point, lucky.lost) == ("blunder", None, False)


def test_words_that_the_list_lacks_are_graded():
    result = review(GAME, ["zzzzz:BBBBB/BBBBB", "flame", "crane"], answer="crane,flame", boards=2)
    wasted, unlisted, _ = result.turns
    assert (wasted.cost, wasted.grade) == (pytest.approx(1), "blunder")
    assert unlisted.solves == 2
    assert "no listed answer" in unlisted.remarks[0]


@pytest.mark.parametrize(
    ("title", "boards", "limit"),
    [
        ("😎 Daily Chill 301", 4, 12),
        ("🥵Daily Extreme 273", 4, 8),
        ("🙂 Daily Quordle 12", 4, None),
        ("Daily Duotrigordle Jumble #5\nGuesses: 36/38", 32, 38),
        ("Daily Duotrigordle #5\nGuesses: X/37", 32, 37),
        ("Perfect Duotrigordle", 32, 32),
    ],
)
def test_a_text_gives_its_own_limit(title, boards, limit):
    scores = "".join(
        f"{digit}\u20e3" for n in range(boards) for digit in f"{n + 1:0{boards // 16}}"
    )
    assert parse_share(f"{title}\n{scores}", GAME, boards, boards).limit == limit


def test_a_win_within_the_limit_of_the_text_is_no_loss():
    guesses = ["bight", "fight", "light", "night", "rigor", *GUESSES]
    result = review(GAME, guesses, share="😎 Daily Chill 301\n8️⃣🔟\n6️⃣9️⃣", boards=4)
    assert (result.max_guesses, result.won, result.lost) == (12, True, False)


@pytest.mark.parametrize(
    "title", ["Daily Sequence Quordle 1190", "Daily Rescue 12", "Daily Duotrigordle Sequence #3"]
)
@pytest.mark.parametrize("boards", [1, 4])
def test_a_game_that_hides_boards_is_refused_by_name(title, boards):
    with pytest.raises(BadClue, match=r"a (Sequence|Rescue) game"):
        review(GAME, GUESSES, share=f"{title}\n{SCORES}", boards=boards)


def test_circles_are_read_as_on_one_board():
    circles = GRIDS.translate(str.maketrans("🟩🟨⬜⬛", "🟢🟡⚪⚫"))
    assert review(GAME, GUESSES, share=circles, boards=4) == review(
        GAME, GUESSES, share=GRIDS, boards=4
    )
