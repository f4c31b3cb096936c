"""suggest, play and review."""

import re
from pathlib import Path

import pytest

from wordsieve.game import Game, score

SMALL = "--list sparse-100"
SHARE = "Wordle 1,921 3/6*\n\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"


def test_suggest_shows_the_candidates_apart_from_unlisted_words(cli):
    ran = cli("suggest --list original parse:BBYBB clint:BBYYB --top 2")
    assert " 1  parse BBYBB\n 2  clint BBYYB\n" in ran.out
    others = "Not on the list, but plausible: bruin\n7 other unlisted words also fit: "
    assert f"\n3 candidates: groin minor robin\n{others}" in ran.out
    assert re.search(r"^guess .*\ngroin +1.6667 +5 .* yes\n.*\n\nProven", ran.out, re.M)


@pytest.mark.parametrize(
    "clue",
    [
        "CRANE:bybbg",
        "crane:.Y..G",
        "crane:-y--g",
        "crane -y--g",
        "crane: -Y__G",
        "crane 01002",
        "crane:XYXWG",
        "crane:⬛🟨⬛⬛🟩",
        "crane ⬜🟦⬜⬜🟧",
        "-- crane -Y--G",
    ],
)
def test_a_clue_may_be_written_in_many_ways(cli, clue):
    expected = Game.load().start().after("crane:BYBBG").candidates
    ran = cli(f"suggest --list nyt --strategy entropy --top 1 --json {clue}")
    assert tuple(ran.json["remaining"]) == expected


@pytest.mark.parametrize("colours", ["-----", "--y-g", "----G"])
def test_colours_that_look_like_an_option_are_colours(cli, colours):
    options = f"{SMALL} --strategy entropy --json"
    assert cli(f"suggest crane {colours} {options}") == cli(f"suggest crane:{colours} {options}")
    assert cli(f"suggest crane {colours} {options}").status == 0


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ("crane", "clue 1"),
        ("-Y--G", "clue 1"),
        ("crane:BYBBG moist:BYB", "clue 2"),
        ("rigor:YGGGG", "no word can give"),
        ("crane:GBBBB moist:GBBBB", "contradicts"),
    ],
)
def test_a_wrong_clue_is_named(cli, clues, cause):
    assert cause in cli(f"suggest {clues}").refusal()


def test_when_nothing_fits_the_answer_is_no_with_corrections(cli):
    assert "did you mean" in cli("suggest fjord:GGGGB --list nyt").refusal(status=1)


def test_widening_is_said_once_and_on_standard_error(cli):
    ran = cli("suggest guano:GGGGB --list nyt --json")
    assert ran.json["widened"]
    assert ran.err.count("no listed answer fits") == 1


def test_a_tree_gives_its_own_game_and_guess(cli):
    cli(f"solve {SMALL} --strategy random --out tree.json")
    game = cli(f"play snare {SMALL} --strategy random --json").json
    for clue in (f"{game['guesses'][0]}:{game['patterns'][0]}", game["patterns"][0]):
        advice = cli(f"suggest --tree tree.json {clue} --json").json
        assert advice["list"] == "sparse-100"
        assert advice["suggestions"][0]["guess"] == game["guesses"][1]
    assert "tree" in cli("suggest --tree tree.json snare:BBBBB").err
    assert "checksum" in cli("suggest --tree tree.json --list original").err


def test_play_shows_each_guess_with_its_colours(cli):
    game = cli("play BALSA --list original --strategy entropy --json").json
    assert game["guesses"][-1] == "balsa"
    assert game["patterns"] == [score(guess, "balsa") for guess in game["guesses"]]
    ran = cli("play balsa --list original --strategy entropy")
    for guess, pattern in zip(game["guesses"], game["patterns"], strict=True):
        assert f"{guess} {pattern}" in ran.out
    assert "no listed answer" in ran.err


def test_a_batch_keeps_the_files_order_and_repeats(cli):
    words = [*Game.load("sparse-100").answers[::-1], "snare"]
    Path("batch.txt").write_bytes("\r\n".join(words).upper().encode("utf-16"))
    games = cli(f"play --batch batch.txt {SMALL} --json").json["games"]
    assert [game["guesses"][-1] for game in games] == words
    assert sum(len(game["guesses"]) for game in games[:100]) == 252


def test_a_batch_from_standard_input_ends_with_its_figures(cli, family):
    ran = cli(f"play --batch - {family} --strategy entropy", stdin="light\nbight\n")
    assert re.search(r"^light +3 +bight fight light$", ran.out, re.M)
    assert re.search(r"Total +4 guesses", ran.out)


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("play", "", "--batch"),
        ("play crane --batch -", "crane", "--batch"),
        ("play zzzzz", "", "zzzzz"),
        ("play --batch -", "snare\nzzzzz\n", "zzzzz"),
        ("play --batch missing.txt", "", "missing.txt"),
        ("review crane --share missing.txt", "", "missing.txt"),
        ("review crane --share .", "", "folder"),
        ("review crane --share -", "x" * 70_000, "KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_game_that_cannot_be_played_is_refused(cli, line, stdin, cause):
    assert cause in cli(f"{line} {SMALL}", stdin=stdin).refusal()


def test_review_shows_grades_sentences_and_the_solvers_game(cli, family):
    ran = cli(f"review night night might {family}")
    assert re.search(
        r"^night BGGGG +blunder +4 +4 +0.00 +0.00 +bight +1.000 +71 +50$", ran.out, re.M
    )
    assert "   It takes 3.500 guesses on average from here, against 2.500" in ran.out
    assert ran.out.split("\n\n")[1].startswith("Won in normal mode: might took 3 guesses. The")
    assert "2. night: blunder\n" in ran.out
    assert "   bight splits them: fight light might | bight\n" in ran.out
    assert "Solved in 3 guesses" in ran.out
    assert "The solver would have taken 4:\n 1  bight BGGGG\n" in ran.out


def test_review_takes_an_unfinished_game_in_either_form(cli, family):
    by_answer = cli(f"review night might --answer bight {family} --json").json
    by_clues = cli(f"review night:BGGGG might -GGGG {family} --json").json
    assert by_answer["turns"] == by_clues["turns"]
    assert (by_answer["answer"], by_clues["answer"]) == ("bight", None)


def test_a_share_text_is_the_same_as_an_argument_a_file_or_a_paste(cli, family):
    line = f"review night might light {family} --json --share"
    given = cli(line, SHARE)
    assert given.json["mode"] == "hard"
    assert cli(line, "-", stdin=SHARE) == given
    assert cli(line, SHARE + "and a long remark " * 30) == given
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        Path("share.txt").write_text(SHARE, encoding=encoding, newline="\r\n")
        assert cli(line, "share.txt") == given
