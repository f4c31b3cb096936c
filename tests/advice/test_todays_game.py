"""The game that people play today, and the other games as they really are."""

import pytest

from wordsieve import (
    BadOption,
    Boards,
    Game,
    IllegalGuess,
    absurdle,
    opener,
    practice,
    review,
    score,
    solve,
    suggest,
)
from wordsieve.web import api, cache
from wordsieve.wordlists import bundled

WORDLE, NYT = Game.load("wordle"), Game.load("nyt")


def after(game, *clues):
    position = game.start()
    for clue in clues:
        position = position.after(clue)
    return position


def test_the_list_is_made_by_its_documented_rule():
    weight = dict(zip(WORDLE.answers, WORDLE.weights, strict=True))
    assert {word for word in weight if weight[word] == 4} == set(NYT.answers)
    left_out = set(Game.load("nyt-extended").answers) - weight.keys()
    assert (len(left_out), {word[-2:] for word in left_out}) == (230, {"ed"})
    assert sum(weight.values()) == 9863


@pytest.mark.parametrize(
    ("mode", "best"), [("normal", ("tarse", 34016)), ("hard", ("salet", 34972))]
)
def test_the_first_move_is_immediate_and_proven(mode, best):
    advice = suggest(WORDLE.with_rules(mode=mode), time_limit=0)
    assert (advice.proven, (advice[0].guess, advice[0].total)) == (True, best)
    assert suggest(WORDLE.with_rules(mode=mode), time_limit=0, familiar=True).proven


@pytest.mark.parametrize(
    ("opening", "total"),
    [
        ("crane", 34153),
        ("parse,clint", 35727),
        pytest.param("adieu", 35978, marks=pytest.mark.long),
    ],
)
def test_the_totals_of_well_known_openings(opening, total):
    assert solve(WORDLE, opener=opening, time_limit=None).total == total


def test_answers_of_recent_years_are_candidates():
    assert "laser" in after(WORDLE, "slate:YYYBY").candidates
    hard = WORDLE.with_rules(mode="hard")
    clues = ["dealt:BYBBB", "rinse:YBBBY", "wreck:BYYBB", "homer:BGBGG", "boxer:BGBGG"]
    assert "gofer" in after(hard, *clues).candidates


def test_other_words_that_fit_come_commonest_first_and_the_claim_rests_on_the_list():
    advice = suggest(after(NYT, "slate:YYYBY"))
    assert (advice.remaining, advice.chances, advice.plausible) == (("easel",), (1,), ("laser",))
    sizes = [bundled.word_size(word) or 99 for word in advice.unlisted]
    assert sizes == sorted(sizes) != sizes[::-1]
    assert advice.claim == "Proven if the answer is on the list: no guess does better than easel."
    assert suggest(Game.from_words(["cigar"])).claim.startswith("Proven: ")


def test_chances_follow_the_weights_and_past_answers_are_marked():
    position = after(WORDLE, "slate:YYYBY")
    advice = suggest(position, past=["easel"])
    assert dict(zip(position.candidates, position.chances, strict=True))["easel"] > 0.5
    assert (advice.used, advice.position.likeliest[-1]) == (("easel",), "easel")
    assert sum(advice.chances) == pytest.approx(1)


def test_a_real_word_is_not_blamed_against_ones_that_nobody_knows():
    result = review(after(WORDLE, "crane:BYBBY"), "tiger kefir", familiar=True)
    assert result.turns[-1].grade in ("best", "excellent", "good", "inaccuracy")
    assert result.turns[-1].best_guess != "sevir"


def test_words_of_a_wider_pool_are_weighted_by_how_common_they_are():
    position = after(Game.load("original"), "caked:GGGGB")
    assert position.widened
    assert (suggest(position)[0].guess, position.likeliest[0]) == ("cakes", "cakes")
    at = Boards.start(Game.load("original"), 2).after("caked:GGGGB/BBBBB")
    advice = suggest(at)
    assert max(zip(advice.chances[0], advice.remaining[0], strict=True))[1] == "cakes"
    assert position.weights is None  # A tree still counts each word once.


def test_no_slur_is_volunteered():
    slurs = bundled.never_advised("wordle") | (set(NYT.guesses) - set(WORDLE.guesses))
    assert len(slurs) > 80
    for slur in sorted(slurs)[::6]:
        guess = next(w for w in WORDLE.answers if score(w, slur).count("G") >= 2)
        position = after(WORDLE, (guess, score(guess, slur)))
        advice = suggest(position, strategy="entropy", top=20)
        assert slurs.isdisjoint([*advice.remaining, *advice.unlisted, *(s.guess for s in advice)])


def path(tree, answer):
    guesses = []
    while guess := tree.next_guess([score(each, answer) for each in guesses]):
        guesses.append(guess)
    return guesses


def test_no_slur_is_on_a_sheet_or_in_the_pages_tree():
    slurs, sheet, shown = (
        bundled.never_advised("wordle"),
        opener(WORDLE, "slate"),
        cache.tree(WORDLE, (), {}),
    )
    assert slurs.isdisjoint(each.guess for each in (*sheet.replies, *shown.clean.nodes))
    assert sheet.proven
    answer = next(w for w in WORDLE.answers if slurs & set(path(shown.tree, w)))
    clues = [f"{guess}:{score(guess, answer)}" for guess in path(shown.clean, answer)]
    nodes = [api.explore({"clues": clues[:turn]}, {}) for turn in range(len(clues))]
    assert slurs.isdisjoint(node["guess"] for node in nodes)
    assert (nodes[0]["proven"], nodes[-1]["proven"]) == (True, False)


def test_a_win_at_absurdle_has_only_words_that_it_takes():
    game = Game.load("absurdle")
    assert not game.is_legal("olate")
    assert set(absurdle(game, "abhor sidle").guesses) <= set(game.guesses)


def test_a_first_letter_binds_every_answer_and_guess():
    game = Game.load("wordle", first_letter="V")
    assert {word[0] for word in (*game.guesses, *game.familiar)} == {"v"}
    assert dict(zip(game.answers, game.weights, strict=True))["vigor"] == 4
    assert {s.guess[0] for s in suggest(game)} == {"v"}
    with pytest.raises(IllegalGuess, match="every guess starts with 'v'"):
        game.start().after("crane:BBBBB")
    with pytest.raises(BadOption, match="starts with the one letter 'vv'"):
        Game.load(first_letter="vv")


@pytest.mark.parametrize(
    "given",
    [
        {"guesses": "4*7=28 2*5=10", "answer": "5*2=10"},
        {"guesses": "2*8=16 2*5=10", "share": "2/6\n🟪🟩⬛🟩🟩⬛\n🟩🟩🟩🟩🟩🟩"},
        {"guesses": "2*8=16:PGBGGB 2*5=10:GGGGGG"},
    ],
)
def test_nerdle_takes_a_twin_of_the_answer(given):
    result = review(Game.load("mini-nerdle"), **given)
    assert (result.won, result.answer, len(result.turns)) == (True, "5*2=10", 2)
    assert "2*5=10 wins as a twin of 5*2=10" in result.notes


def test_practice_reviews_a_twin_as_it_coloured_it():
    game = Game.from_words(["2*5=10", "5*2=10"], max_guesses=1)
    assert practice(game, answer="5*2=10").guess("2*5=10").review().lost


def test_an_equation_with_another_value_or_sign_is_no_twin():
    game = Game.from_words(["9-2+1=8", "9+1-2=8", "9+2-3=8", "8/4*2=4", "8/2*1=4"])
    assert review(game, ["9+1-2=8"], answer="9-2+1=8").won
    assert not review(game, ["9+2-3=8"], answer="9-2+1=8").won
    assert not review(game, ["8/2*1=4"], answer="8/4*2=4").won


@pytest.mark.parametrize(
    "clue",
    [("crane:XYXXG",), ("crane wywwg",), ("crane", list("BYBBG")), (("crane", [0, 1, 0, 0, 2]),)],
)
def test_a_pattern_has_more_spellings(clue):
    assert NYT.start().after(*clue) == after(NYT, "crane:BYBBG")
    assert Boards.start(NYT, 1).after(*clue).positions == (after(NYT, "crane:BYBBG"),)


def test_one_board_is_a_number_of_boards():
    game = Game.load("sparse-100")
    assert suggest(game, boards=1) == suggest(game)
    assert review(game, game.answers[:2], boards=1) == review(game, game.answers[:2])


def test_games_that_differ_on_several_boards_are_not_equal():
    assert Game.load() == Game.load() != Game.load(max_guesses=6)


def test_an_opener_that_beats_a_quick_strategys_is_not_said_to_trail_the_best():
    game = Game.from_words(["bight", "fight", "light", "crane"], ["zebus"])
    openings = (opener(game, "bight", strategy="random", seed=seed) for seed in range(10))
    better = [opening.remarks[0] for opening in openings if opening.excess < 0]
    assert better
    assert all("The solver's own choice" in remark for remark in better)


def test_an_opener_that_always_wins_at_once_takes_one_guess():
    assert "in 1 guess at most" in opener(Game.from_words(["crane"]), "crane").remarks[1]
