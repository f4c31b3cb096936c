"""What a review says of a game: its verdict, its turning point, its grades and its remarks."""

import random

import pytest
from reviews.best_play import most_wins, small_game, wins_after

from wordsieve import Game, review, score

NYT = Game.load("nyt")
TRAP = ["night", "might", "fight", "right", "tight"]
WORDS = ["bight", "fight", "light", "might", "night"]
FAMILY = Game.from_words(WORDS, [*WORDS, "flame", "blimp", "sight"])


def after(game, *clues):
    position = game.start()
    for clue in clues:
        position = position.after(clue)
    return position


def graded(position, words, **given):
    return review(position, words, time_limit=None, **given)


def test_a_lost_game_names_the_guess_that_lost_it_and_not_an_earlier_small_risk():
    result = graded(NYT.with_rules(mode="hard"), ["slate", *TRAP], answer="wight")
    assert (result.lost, result.turning_point) == (True, 2)
    assert result.verdict.startswith(
        "Lost in hard mode: the answer was wight. The turning point was guess 2, night: "
        "it left 5 listed answers for 4 guesses, and turon wins with every listed answer"
    )
    assert [turn.grade for turn in result.turns] == ["good", "blunder", *["best"] * 4]
    assert "small risk: it wins 2,308 of 2,309" in result.turns[0].skill_reason
    assert "gave up a sure win: it wins 85 of 86" in result.turns[1].skill_reason


def test_skill_is_scaled_by_the_wins_that_a_guess_keeps():
    result = graded(after(NYT, "slate:BBBYB"), TRAP, answer="wight")
    turn = result.turns[3]
    assert (result.turning_point, turn.guess, turn.grade) == (5, "right", "blunder")
    assert (turn.cost, turn.wins, turn.best_wins, turn.skill) == (0, 2, 3, 66.6)


def test_a_gamble_is_a_blunder_even_when_it_wins():
    game = Game.from_words(["bight", "light", "night"], ["blimp"], max_guesses=2)
    result = graded(game, ["night"])
    assert (result.won, result.turning_point, result.turns[0].grade) == (True, None, "blunder")
    assert "gambled a sure win, and blimp wins with every listed answer" in result.verdict


@pytest.mark.parametrize("seed", range(60))
def test_wins_and_the_turning_point_equal_brute_force(seed):
    rng = random.Random(seed)
    limit = rng.choice([2, 3, 3, 4])
    game = small_game(seed, max_guesses=limit)
    answer = rng.choice(game.answers)
    words = rng.sample([word for word in game.guesses if word != answer], limit)
    result = graded(game, words, answer=answer)
    candidates, sure = game.answers, []
    for left, turn in zip(range(limit, 0, -1), result.turns, strict=True):
        wins = wins_after(turn.guess, candidates, game.guesses, left)
        most = most_wins(candidates, game.guesses, left)
        assert (turn.wins, turn.best_wins) == (wins, most)
        sure.append(most == len(candidates))
        assert turn.grade == "blunder" or not (sure[-1] and wins < most)
        assert (turn.grade == "best") == (turn.skill == 100)
        candidates = tuple(w for w in candidates if score(turn.guess, w) == turn.pattern)
    assert result.turning_point == max((n for n, had in enumerate(sure, 1) if had), default=None)


@pytest.mark.parametrize(
    ("clues", "word", "count"),
    [(["slate:BBGBB", "crony:BBYGB"], "guano", 2), (["crane:BYBBY", "spilt:BBYBB"], "kefir", 9)],
)
def test_an_unlisted_winning_word_is_graded_among_the_candidates(clues, word, count):
    position = after(NYT, *clues)
    result = graded(position, [word])
    turn, wasted = result.turns[0], graded(position, ["fuzzy"], answer=word).turns[0]
    assert (turn.candidates, word in turn.remaining) == (count, True)
    assert turn.skill > wasted.skill
    assert result.notes[0].startswith(f"{word} is not on the answer list of nyt")
    assert not any("come from" in note for note in result.notes)


def test_a_game_lost_to_an_unlisted_answer_blames_no_guess():
    result = graded(
        after(FAMILY.with_rules(max_guesses=3), "blimp:BBYBB", "flame:BBBBB"),
        ["night"],
        answer="sight",
    )
    assert (result.lost, result.turning_point, result.turns[0].grade) == (True, None, "best")
    assert result.verdict.startswith("sight is not on the answer list of words")


@pytest.mark.parametrize("opener", ["pizza", "ouija"])
def test_a_search_that_was_cut_short_claims_no_risk(opener):
    result = review(NYT.with_rules(mode="hard"), [f"{opener}:BBBBB"], time_limit=0)
    turn = result.turns[0]
    assert (turn.proven, result.turning_point, turn.best_wins) == (False, None, 2309)
    assert turn.wins in (None, 2309)
    assert turn.skill_reason.startswith("By the best play found")
    assert "seems to save" in result.verdict
    assert "sure win" not in result.verdict + turn.skill_reason


def test_remarks_name_what_a_guess_ignored_and_few_words_are_shown_split():
    result = graded(after(NYT, "adieu:BBGYB"), ["stare", "tribe"])
    stare, tribe = result.turns
    assert stare.remarks[0] == "It reuses the grey A and drops the green I."
    assert (stare.remaining, stare.split, stare.best_split) == (None, None, None)
    assert tribe.remaining == ("tribe", "trice", "tripe", "trite", "write")
    assert next(iter(tribe.split.items())) == ("GGGBG", ("trice", "tripe", "trite"))
    assert tribe.best_split == after(NYT, "adieu:BBGYB", "stare:BYBYG").split(tribe.best_guess)
    assert "The costliest was guess 2, stare: crwth would have saved 0.31" in result.verdict


def test_a_guess_that_tells_almost_nothing_is_a_blunder():
    turn = graded(after(NYT, "adieu:YBBYB"), ["audio"], answer="trace").turns[0]
    assert (turn.candidates, turn.candidates_after, turn.grade) == (187, 182, "blunder")
    assert turn.remarks == (
        "It reuses the grey U, D and I, drops the yellow E, "
        "and leaves the yellow A where it was ruled out.",
        "It could not be the answer, "
        "and it splits the listed answers into only 2 groups, where clart makes 53.",
    )


@pytest.mark.parametrize(
    ("clue", "word", "remark"),
    [
        ("abcd:GBBB", "eafg", "It moves the green A."),
        ("abcd:GBBB", "efgh", "It drops the green A."),
        ("bacd:BYBB", "eafg", "It leaves the yellow A where it was ruled out."),
        ("aacd:GBBB", "aefa", "It has more of A than the answer does."),
        ("eabc:YYBB", "aßgh", "It drops the yellow E."),
        ("aßcd:GBBB", "aeßg", "It reuses the grey ß."),
        ("abcd:GBBB", "aefh", "It fits the clues, but is not on the answer list."),
        ("abcd:GBBB", "abcd", "It had been played already, so it could tell nothing new."),
    ],
)
def test_each_way_to_go_against_the_clues_has_its_remark(clue, word, remark):
    game = Game.from_words(["aefg", "aegf", "afeg"], [word, clue[:4]])
    assert graded(after(game, clue), [word], answer="aefg").turns[0].remarks[0] == remark


def test_remarks_say_when_a_word_that_cannot_win_was_good_play_and_when_it_was_missed():
    position = after(FAMILY, "sight:BGGGG")
    probe, stab = (graded(position, [w], answer="light").turns[0] for w in ("blimp", "night"))
    assert probe.grade == "best"
    assert probe.remarks[1] == (
        "It could not be the answer, yet that was good play: "
        "it tests B, L and M, and splits the 5 words into 4 groups."
    )
    assert "this was the time to learn: blimp tests B, L and M" in stab.remarks[0]


@pytest.mark.parametrize(
    ("guesses", "given", "opening"),
    [
        ("blimp bight", {}, "Won in normal mode: bight took 2 guesses."),
        ("bight fight light", {}, "Lost in normal mode: light took 3 guesses, and the limit is 2."),
        ("bight:BGGGG fight:BGGGG", {}, "Lost in normal mode: 3 listed answers still fit."),
        (
            "blimp:GBYBB",
            {},
            "Unfinished after 1 guess in normal mode: bight is the only word that still fits.",
        ),
        (
            "bight",
            {"answer": "night"},
            "Unfinished after 1 guess in normal mode: the answer was night.",
        ),
    ],
)
def test_the_verdict_opens_with_the_result(guesses, given, opening):
    assert graded(FAMILY.with_rules(max_guesses=2), guesses, **given).verdict.startswith(opening)


def test_grades_follow_the_documented_thresholds():
    limits = {"best": 0, "excellent": 0.05, "good": 0.15, "inaccuracy": 0.35, "mistake": 0.7}
    position, seen = Game.load("sparse-100", max_guesses=None).start(), set()
    for word in [*position.candidates[::3], "snare", "fuzzy", "qqqqq"]:
        turn = graded(position, [f"{word}:{score(word, 'snare')}"]).turns[0]
        assert turn.grade == next((g for g in limits if turn.cost <= limits[g]), "blunder")
        seen.add(turn.grade)
    assert seen == {*limits, "blunder"}
