"""The commands with --boards."""

from pathlib import Path

import pytest

WORDS = "bight fight light might night crane moist vigor rigor shady flame"
LIST = "--answers words.txt"


@pytest.fixture(autouse=True)
def words():
    Path("words.txt").write_text(WORDS.replace(" ", "\n"), encoding="utf-8")


def test_suggest_says_when_it_is_exact(cli):
    line = f"suggest {LIST} --boards 3 crane GGGGG/BBBBB/BYBBB moist /BBYBG/BYYBB"
    ran = cli(line)
    assert "words.txt, 3 boards, 8 guesses" in ran.out
    assert " 2  moist        BBYBG BYYBB\n" in ran.out
    assert "Board 3, 2 candidates: rigor vigor" in ran.out
    assert "Proven: no guess does better than rigor." in ran.out
    found = cli(line, "--json", "--max-guesses", "6").json
    assert (found["candidates"], found["solved"]) == ([0, 3, 2], [1, None, None])
    assert (found["max_guesses"], found["exact"], found["proven"]) == (6, True, True)


def test_an_equations_slash_is_not_a_boards(cli):
    clue = "24/3=8:BBBBGB/GGGGGG"
    found = cli("suggest --list mini-nerdle --boards 2 --json", clue).json
    assert (found["clues"], found["solved"]) == ([clue], [None, 1])


def test_play_and_review_agree(cli):
    played = cli(f"play {LIST} --boards 2 moist,vigor --json").json
    assert {"moist", "vigor"} <= set(played["guesses"])
    line = f"review {LIST} --boards 2 --answer moist,vigor"
    graded = cli(line, "--json", *played["guesses"]).json
    assert [turn["patterns"] for turn in graded["turns"]] == played["patterns"]
    assert (graded["skill"], graded["solver"]) == (100, played)
    assert "No guess could have been better" in cli(line, *played["guesses"]).out


def test_a_batch_over_the_limit_is_refused_and_not_cut_short(cli, monkeypatch):
    monkeypatch.setattr("wordsieve.wordlists.rows.MAX_BYTES", 10)
    Path("games.csv").write_text("cigar rebut\n")
    assert "games.csv: it is over the limit" in cli("play --boards 2 --batch games.csv").refusal()


def test_a_line_of_a_batch_is_a_game(cli):
    text = '\ufeffLeft;Right\r\n"MOIST";"vigor"\r\n\r\n# Hard\r\nnight light\r\n'
    Path("games.csv").write_bytes(text.encode())
    ran = cli(f"play {LIST} --boards 2 --batch games.csv --json")
    assert [game["answers"] for game in ran.json["games"]] == [
        ["moist", "vigor"],
        ["night", "light"],
    ]
    assert "line 1: skipped 'Left;Right' as a heading" in ran.err
    assert "Games    2" in cli(f"play {LIST} --boards 2 --batch games.csv").out


def test_assist_takes_colours_board_by_board_or_together(cli):
    lines = [
        "crane",
        "GGGGG",
        "YYYYY",
        "BBBBB",
        "/undo",
        "BBBBB",
        "BYBBB",
        "/try flame",
        "moist /GGGGG/BYYBB",
        "vigor",
        "//GGGGG",
    ]
    ran = cli(f"assist {LIST} --boards 3", stdin="\n".join(lines))
    assert ran.err.startswith("error: board 2: no word")
    assert ran.err.count("\n") == 1
    assert ran.out.count("Colours of crane on board 2: ") == 3
    assert ran.out.endswith("Solved in 3 guesses.\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("suggest --boards 0", "from 1 to 32"),
        ("suggest --boards 2 --mode hard", "leave out --mode"),
        ("suggest --boards 2 --tree tree.json", "--tree is for one board"),
        ("assist --boards 2 --strategy entropy", "--strategy is for one board"),
        ("play --boards 2 moist,vigor --tune alpha=1", "--tune is for one board"),
        ("suggest --boards 2 --time-limit 5", "--time-limit is for one board"),
        ("play --boards 2 moist", "1 answer cannot fill 2 boards"),
        ("play --boards 2 --batch words.txt", "words.txt, line 1: 1 answer"),
        ("review --boards 2 crane moist", "the answer is not known; give --answer"),
        ("solve --boards 2", "no such option"),
        ("suggest crane:BBBBB/BYBBB", "give --boards too"),
    ],
)
def test_a_mistake_gets_one_line(cli, line, message):
    assert message in cli(f"{line} {LIST}").refusal()
