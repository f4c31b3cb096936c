"""A list with colours of its own."""

import pytest

import wordsieve
from wordsieve import Game


@pytest.mark.parametrize("colours", [":PBGPBB", " ybgybb", "🟪⬛🟩🟪⬛⬛"])
def test_purple_is_misplaced(colours):
    assert Game.load("mini-nerdle").start().after(f"4*7=28{colours}").clues[0].pattern == "YBGYBB"


def test_a_share_text_in_the_lists_own_colours_needs_no_note():
    share = "mini nerdlegame 728 2/6\n\n⬛⬛🟪🟪⬛🟪\n🟩🟩🟩🟩🟩🟩"
    words = ["4*7=28", "15-8=7"]
    review = wordsieve.review(Game.load("mini-nerdle"), words, share=share)
    assert (review.won, review.notes) == (True, ())


def test_a_contradiction_speaks_of_the_lists_own_colours():
    with pytest.raises(wordsieve.BadClue, match="a purple '4' cannot follow a black one"):
        Game.load("mini-nerdle").start().after("4*4=16:BBPGBB")


def test_a_notebook_shows_the_lists_own_colours():
    game = Game.load("mini-nerdle")
    for shown in (game.start().after("4*7=28:BBPPBP"), wordsieve.solve(game).tree):
        html = shown._repr_html_()
        assert 'title="purple"' in html
        assert "yellow" not in html
