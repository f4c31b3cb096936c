"""Share texts as they arrive from the game, and through chat programs."""

from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from wordsieve import Game, review
from wordsieve.errors import BadClue
from wordsieve.reviews.share import Share, parse_share

GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
PATTERNS = ("BYBBG", "GGGGG")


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
    assert parse_share(text, 5) == Share(PATTERNS, hard=False)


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
    share = parse_share(f"Game #5 2/6\n\n{recoloured(*colours)}", 5)
    assert share.patterns == PATTERNS
    assert legend in share.notes[0]


def test_a_sutom_game_is_reviewed():
    game = Game.from_words(["maison", "moulin", "marche", "raison", "saison"])
    result = review(game, "moulin maison", share="SUTOM #5 2/6\n\n🟥🟡🟦🟦🟡🟥\n🟥🟥🟥🟥🟥🟥\n")
    assert [turn.pattern for turn in result.turns] == ["GYBBYG", "GGGGGG"]


@pytest.mark.parametrize("score", ["X/2", "-/2"])
def test_a_remark_may_follow_a_lost_game(score):
    assert parse_share(f"{score}\n⬛🟩🟩\n⬛🟩🟩\n🟥🟥\nugh 🟥", 3).patterns == ("BGG", "BGG")


@pytest.mark.parametrize("star", ["*", r"\*"])
def test_a_star_means_hard_mode(star):
    assert parse_share(f"Wordle 1,921 2/6{star}\n{GRID}", 5).hard


def test_a_lost_game_has_a_row_for_each_guess():
    assert parse_share("Wordle 9 X/6*\n" + "⬛🟩🟩🟩\n" * 6, 4) == Share(("BGGG",) * 6, hard=True)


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
        parse_share(text, 5)


@given(st.lists(st.sampled_from(["🟩", "⬛", "\n", "X/6", "1/6*", ":blue_square:"]) | st.text()))
def test_any_text_gives_whole_rows_or_the_projects_own_error(pieces):
    with suppress(BadClue):
        assert {len(pattern) for pattern in parse_share("".join(pieces), 2).patterns} == {2}
