"""Share texts as they arrive from the game, and through chat programs."""

from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from wordsieve import Game, review
from wordsieve.errors import BadClue
from wordsieve.game.share import Share, parse_share

GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
PATTERNS = ("BYBBG", "GGGGG")


def read(text, length=5):
    return parse_share(text, Game.from_words(["z" * length]))


def recoloured(grey, yellow, green):
    return GRID.translate({ord("⬛"): grey, ord("🟨"): yellow, ord("🟩"): green})


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,921 2/6\n\n{GRID}",
        f"Wordle 1.921 🎉 2/6\r\n\r\n{GRID}\r\n",
        f"Wordle 1\u202f921 2/6 {GRID.replace(chr(10), ' ')}",
        f"Wordle 921 2/6{GRID.replace(chr(10), '')}",
        f"Won 3/4 this week, on 12/25/2026\nWordle 921 2/6\n{GRID}\nSkill 88/99\nhttps://a.example/1/2",
        GRID,
        f"{GRID}\nso close 🟨",
        f"{GRID} 🟩 at last\n🟩\n🟥🟥\n🟪🟪🟪🟪🟪",
        f"Wordle 🟩 921 2/6\n{GRID}\n🟩🟩🟩🟩🟩 yes",
        GRID.replace("\n", " crane\n\n🟨 lucky\n"),
        recoloured("⚫", "🟡", "🟢"),
        recoloured("⬜\ufe0f", "🟦", "🟧"),
        recoloured(":black_large_square:", ":large_yellow_square:", ":large_green_square:"),
        recoloured(":white_large_square: ", ":blue_square: ", ":orange_square: "),
    ],
)
def test_every_form_gives_the_same_patterns(text):
    share = read(text)
    assert (share.grids, share.hard, share.notes) == ((PATTERNS,), False, ())


@pytest.mark.parametrize(
    ("colours", "legend"),
    [
        ("🟦🟡🟥", "red as right, yellow as misplaced, blue as absent"),
        ((":blue_square:", ":large_yellow_circle:", ":red_square:"), "red as right"),
        ("⬛🟪🟩", "green as right, purple as misplaced, black as absent"),
        ("🟥🟨🟩", "red as absent"),
    ],
)
def test_another_games_colours_are_read_with_a_note(colours, legend):
    share = read(f"Game #5 2/6\n\n{recoloured(*colours)}")
    assert share.grids == (PATTERNS,)
    assert legend in share.notes[0]


def test_a_sutom_game_is_reviewed():
    game = Game.from_words(["maison", "moulin", "marche", "raison", "saison"])
    result = review(game, "moulin maison", share="SUTOM #5 2/6\n\n🟥🟡🟦🟦🟡🟥\n🟥🟥🟥🟥🟥🟥\n")
    assert [turn.pattern for turn in result.turns] == ["GYBBYG", "GGGGGG"]
    assert (result.first_letter, result.turns[0].candidates) == ("m", 3)


@pytest.mark.parametrize("form", [">!{}!< (412)", "||{}||", "{}", "*{}* 12"])
def test_a_text_whose_rows_have_their_words_needs_nothing_else(form):
    game = Game.from_words(["crane", "pivot", "vigor", "visor"])
    rows = zip(["⬜🟨⬜⬜⬜", "⬜🟩🟨🟩⬜", "🟩" * 5], ["CRANE", "PIVOT", "VIGOR"], strict=True)
    text = "Scoredle 3/6\n\n14,855\n" + "\n".join(f"{r} {form.format(w)}" for r, w in rows)
    assert review(game, share=text) == review(game, "crane pivot vigor")


def test_the_limit_of_the_text_is_used_unless_one_was_chosen():
    game, words = Game.from_words(["crane", "hedge"]), "crane hedge"
    text = "2/8\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩"
    assert review(game, words, share=text).max_guesses == 8
    assert review(game.with_rules(max_guesses=6), words, share=text).max_guesses == 6


@pytest.mark.parametrize("score", ["X/2", "-/2"])
def test_a_remark_may_follow_a_lost_game(score):
    assert read(f"{score}\n⬛🟩🟩\n⬛🟩🟩\n🟥🟥\nugh 🟥", 3).grids == (("BGG", "BGG"),)


@pytest.mark.parametrize("score", ["2/6*", r"2/6\*", "*2/6 🔥 1"])
def test_a_star_means_hard_mode(score):
    assert read(f"Wordle 1,921 {score}\n{GRID}").hard


def test_a_lost_game_has_a_row_for_each_guess():
    share = read("Wordle 9 X/6*\n" + "⬛🟩🟩🟩\n" * 6, 4)
    assert share == Share((("BGGG",) * 6,), solved=(None,), limit=6, hard=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 921 2/6", "no coloured squares"),
        (f"{GRID}🟩", "row 2 of the share text has 6 squares"),
        (f"⬛⬛\n{GRID}", "row 1 of the share text has 2 squares"),
        ("🟥🟪🟦🟩🟨", "row 1 of the share text mixes colours"),
        (f"3/6\n{GRID}", "says 3/6, but its grid ends with a win on row 2"),
        (f"X/2\n{GRID}", "says X/2"),
        ("1/6\n⬛⬛⬛⬛⬛", "without a win"),
        ("X/6\n⬛⬛⬛⬛⬛", "says X/6"),
    ],
)
def test_a_damaged_text_is_refused(text, cause):
    with pytest.raises(BadClue, match=cause):
        read(text)


@given(st.lists(st.sampled_from(["🟩", "⬛", "\n", "X/6", "1/6*", ":blue_square:"]) | st.text()))
def test_any_text_gives_whole_rows_or_the_projects_own_error(pieces):
    with suppress(BadClue):
        assert {len(pattern) for pattern in read("".join(pieces), 2).grids[0]} == {2}
