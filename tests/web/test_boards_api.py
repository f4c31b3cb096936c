"""The routes, on several boards."""

import pytest

from wordsieve import Boards, Game, score, suggest
from wordsieve.web import models

GAME = {"list": "sparse-100", "boards": 2}


def clue(word, *answers):
    return f"{word}:{'/'.join(answer and score(word, answer) for answer in answers)}"


def test_advice_is_the_librarys_with_just_the_fields_that_are_described(api):
    first = clue("alert", "cover", "daisy")
    served = api.ask("suggest", **GAME, clues=[first.upper()])
    expected = suggest(Boards.start(Game.load("sparse-100"), 2).after(first))
    assert served["suggestions"] == expected.to_dict()["suggestions"]
    assert (served["clues"], served["max_guesses"]) == ([first], 7)
    assert (
        models.BoardsAdvice.model_validate(served).model_dump(mode="json", exclude_unset=True)
        == served
    )
    assert api.ask("suggest", **GAME, clues=[first], max_guesses=6)["max_guesses"] == 6


def test_a_review_gives_the_clues_and_just_the_fields_that_are_described(api):
    served = api.ask("review", **GAME, guesses="cover daisy", answer="cover,daisy")
    assert served["clues"] == [clue("cover", "cover", "daisy"), "daisy:/GGGGG"]
    assert (
        models.BoardsReview.model_validate(served).model_dump(mode="json", exclude_unset=True)
        == served
    )


def test_a_contradiction_names_its_board_and_each_correction_mends_it(api):
    clues = [clue("alert", "cover", "daisy"), "cover:GGGGG/BBBGB", "china:/BBGBY"]
    problem = api.refusal(422, "suggest", **GAME, clues=clues)
    assert problem["error"].startswith("board 2: ")
    assert {fix["board"] for fix in problem["corrections"]} == {2}
    for fix in problem["corrections"]:
        mended = [fix["clue"] if i == fix["index"] else old for i, old in enumerate(clues)]
        assert api.ask("suggest", **GAME, clues=mended)["candidates"] == [0, fix["count"]]


@pytest.mark.parametrize("text", ["daisy /bybbb", "daisy:BYBBB"])
def test_a_typed_guess_is_read_for_the_open_boards(api, text):
    read = api.ask("guess", **GAME, clues=["alert:GGGGG/YBBBB"], text=text)
    assert read == {"word": "daisy", "pattern": "/BYBBB", "fault": None, "wording": {}}


@pytest.mark.parametrize("body", [{"boards": 33}, {"mode": "hard"}, {"clues": ["alert:BBBBB"]}])
def test_a_game_that_cannot_be_is_refused(api, body):
    assert "board" in api.refusal(422, "suggest", **GAME | body)["error"]
