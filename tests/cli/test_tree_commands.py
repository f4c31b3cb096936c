"""solve, verify, export and lists."""

import json
import os
import re
import sys
from pathlib import Path

import pytest
from portable import not_on_windows

import wordsieve
from wordsieve.cli import main

SMALL = "--list sparse-100"


def test_solve_shows_the_figures_and_a_bar_for_each_guess(cli):
    ran = cli(f"solve {SMALL} --strategy entropy")
    assert ran.status == 0
    assert ran.out.startswith("sparse-100, normal mode, 6 guesses\n")
    assert re.search(r"Opener +snare\nAnswers +100\nTotal +254 guesses\nMean +2.5400", ran.out)
    bars = re.findall(r"^ (\d) +(\d+) +[\d.]+% (█+)$", ran.out, re.MULTILINE)
    assert [(turn, wins, len(bar)) for turn, wins, bar in bars] == [
        ("1", "1", 1),
        ("2", "46", 40),
        ("3", "51", 44),
        ("4", "2", 2),
    ]


def test_a_solved_tree_verifies_with_the_same_figures(cli):
    solved = cli(f"solve {SMALL} --out tree.json --json").json
    assert (solved["list"], solved["total"], solved["proven"]) == ("sparse-100", 252, True)
    verified = cli("verify tree.json --json").json
    assert verified["valid"]
    for figure in ("total", "mean", "worst", "distribution", "over_limit"):
        assert verified[figure] == solved[figure]


def test_solve_takes_clues_and_an_opener(cli):
    assert cli("solve --list original crane:BBBBB --json").json["total"] == 735
    assert cli(f"solve {SMALL} --opener SNARE --json").json["opener"] == "snare"


def test_where_no_tree_exists_the_answer_is_no_and_nothing_is_written(cli, family):
    ran = cli(f"solve {family} --max-guesses 4 --out tree.json")
    assert ran.status == 1
    assert "No tree wins all the answers of family.txt within 4 guesses." in ran.out
    assert not Path("tree.json").exists()
    assert cli(f"solve {family} --max-guesses 4 --json").json["feasible"] is False


def test_a_deep_trees_chart_stays_short(cli):
    words = " ".join(chr(0x4E00 + n) * 2 for n in range(100))
    ran = cli("solve --answers - --max-guesses none --strategy entropy", stdin=words)
    rows = [line.split() for line in ran.out.partition("Wins by guess\n")[2].splitlines()]
    assert (rows[0][0], rows[-1][0], len(rows)) == ("1-7", "99-100", 15)
    assert sum(int(row[1]) for row in rows) == 100


@pytest.mark.parametrize("out", ["missing/tree.json", ".", "new/", "-", "family.txt", "x" * 300])
def test_a_bad_destination_is_refused_before_the_search(cli, family, monkeypatch, out):
    monkeypatch.setattr("wordsieve.cli.solve.solve", lambda *_, **__: pytest.fail("it searched"))
    assert out in cli(f"solve {family} --out {out}").refusal()
    assert [path.name for path in Path().iterdir()] == ["family.txt"]


@pytest.mark.parametrize(
    ("options", "out"),
    [
        ("--strategy mine.py:first", "mine.py"),
        ("--strategy mine.py:first", "helper_of_mine.py"),
        ("--strategy helper_of_mine:first", "helper_of_mine.py"),
        ("--checkpoint saved", "saved"),
        ("--exclude ~/gone.txt", "gone.txt"),
        ("--guesses more.dic", "more.aff"),
    ],
)
def test_no_file_that_solve_reads_is_written_over(cli, family, monkeypatch, tmp_path, options, out):
    files = {
        "mine.py": "from helper_of_mine import first",
        "helper_of_mine.py": "def first(position): return position.candidates[0]",
        "gone.txt": "bight",
        "more.dic": "1\nflimb\n",
        "more.aff": "SET UTF-8",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(sys, "path", [*sys.path])
    ran = cli(f"solve {family} {options} --out {out}")
    sys.modules.pop("helper_of_mine", None)
    assert (ran.status, f"{out} is also an input" in ran.err) == (2, True)
    assert {name: Path(name).read_text() for name in files} == files


def test_redirected_standard_input_is_not_written_over(family, monkeypatch, capsys):
    with Path("family.txt").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert main(["solve", "--answers", "-", "--out", "family.txt"]) == 2
    assert "is also an input" in capsys.readouterr().err
    assert Path("family.txt").read_text().startswith("bight")


@pytest.mark.parametrize("command", ["solve", "rank"])
def test_an_empty_input_is_not_taken_for_a_new_checkpoint(cli, family, command):
    Path("past.txt").touch()
    assert "also an input" in cli(f"{command} {family} --past past.txt --checkpoint past.txt").err
    assert not Path("past.txt").read_bytes()


@pytest.mark.parametrize("format", ["json", "binary", "paths"])
def test_an_unproven_tree_does_not_replace_a_better_one(cli, format):
    wordsieve.solve(wordsieve.Game.load("sparse-100")).tree.save("tree", format)
    best = Path("tree").read_bytes()
    ran = cli(f"solve {SMALL} --strategy frequency --out tree --json")
    assert (ran.status, Path("tree").read_bytes()) == (0, best)
    assert ran.json["notes"][0].startswith("kept tree, which holds a better tree of this game")
    assert "(total 252, worst " in ran.err
    assert "wrote" not in ran.err


def test_ctrl_c_keeps_a_better_tree_too(cli, monkeypatch):
    def interrupted(position, **_):
        raise wordsieve.Interrupted(wordsieve.solve(position, strategy="frequency"))

    cli(f"solve {SMALL} --out tree.json")
    monkeypatch.setattr("wordsieve.cli.solve.solve", interrupted)
    assert cli(f"solve {SMALL} --out tree.json").status == 130
    assert cli("verify tree.json --json").json["total"] == 252


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("--strategy frequency", "--strategy entropy"),
        ("", "--opener abhor"),
        ("", "--strategy frequency --mode hard"),
        ("", "--strategy frequency --objective worst"),
    ],
)
def test_a_better_or_proven_tree_or_one_of_another_game_is_written(cli, first, second):
    cli(f"solve {SMALL} {first} --out tree.json")
    total = cli(f"solve {SMALL} {second} --out tree.json --json").json["total"]
    assert cli("verify tree.json --json").json["total"] == total != 252


def test_solve_and_verify_name_the_answers_that_are_lost(cli, family):
    line = f"solve {family} --max-guesses 3 --objective wins --out tree.json"
    for command in (line, f"verify tree.json {family}"):
        assert cli(f"{command} --json").json["lost"] == ["might", "night"]
        assert "\nLost     might, night\n" in cli(command).out
    assert cli(f"verify tree.json {family} --max-guesses 5 --json").json["lost"] == []
    after_a_clue = cli(f"solve {family} night:BGGGG --max-guesses 4 --strategy entropy --json")
    assert after_a_clue.json["lost"] == ["might"]


@pytest.mark.parametrize("tree", ["counts.json", "counts.binary", "whole.json"])
def test_a_weighted_tree_from_1_1_verifies_with_its_weights_file(cli, tree):
    saved = Path(__file__).parents[1] / "trees/saved/1.1"
    table = str((saved / tree).with_suffix(".csv"))
    options = str(saved / tree), "--answers", table, "--column", "word"
    as_saved = cli("verify --json", *options).json
    assert (as_saved["valid"], as_saved["total"]) == (True, 222 if "whole" in tree else 301_128)
    again = cli("verify --json", *options, "--weights", table).json
    assert (again["valid"], again["mean"]) == (True, pytest.approx(as_saved["mean"], abs=1e-3))


def test_verify_names_a_problem_and_answers_no(cli):
    cli(f"solve {SMALL} --out tree.json")
    tree = json.loads(Path("tree.json").read_text())
    tree["nodes"][-1]["guess_word"] = "zzzzz"
    Path("tree.json").write_text(json.dumps(tree))
    ran = cli("verify tree.json --compare")
    assert ran.status == 1
    assert "invalid" in ran.out
    assert "zzzzz" in ran.out


def test_verify_takes_the_files_game_but_for_the_options_given(cli, tmp_path):
    (tmp_path / "past.txt").write_text("snare")
    cli(f"solve {SMALL} --mode hard --exclude past.txt --out tree.json")
    for options in ("", SMALL):
        verdict = cli(f"verify tree.json {options} --json").json
        assert (verdict["valid"], verdict["mode"], verdict["answers"]) == (True, "hard", 99)
    assert "checksum" in cli("verify tree.json --list original").out
    late = cli("verify tree.json --max-guesses 2")
    assert late.status == 0
    assert "over the limit" in late.err


@pytest.mark.parametrize("words", [SMALL, "--answers words.txt"])
def test_a_first_letter_stays_with_a_tree_and_its_certificate(cli, words):
    Path("words.txt").write_text("\n".join(wordsieve.Game.load("sparse-100").answers))
    solved = cli(f"solve {words} --first-letter S --out tree.json --certificate proof --json").json
    assert 1 < solved["answers"] < 100
    cli("export tree.json --format binary --out tree.bin")
    verdict = cli(f"verify tree.bin {words} --certificate proof --json").json
    assert (verdict["optimal"], verdict["total"]) == (True, solved["total"])
    assert "with the first letter s," in cli(f"verify {words} --certificate proof").out
    assert cli(f"export tree.json {words} --format bundle --out solver").status == 0


def test_a_tree_of_a_weighted_list_is_verified_by_its_own_weights(cli):
    Path("past.txt").write_text("vigor")
    line = "solve --list wordle crane:BYBBB moist:BYYBB --past past.txt --out tree.json --json"
    assert cli(line).json["total"] == cli("verify tree.json --json").json["total"]


def test_a_tree_of_own_words_asks_for_them(cli, family):
    cli(f"solve {family} --max-guesses none --out tree.json")
    assert "--answers" in cli("verify tree.json").refusal()
    verdict = cli(f"verify tree.json {family} --json").json
    assert (verdict["total"], verdict["max_guesses"]) == (15, None)


@pytest.mark.parametrize("format", ["json", "flat", "binary", "selby", "paths"])
def test_an_exported_tree_verifies(cli, format):
    cli(f"solve {SMALL} --out tree.json")
    assert cli(f"export tree.json --format {format} --out copy")[:2] == (0, "")
    assert cli(f"verify copy {SMALL} --json").json["total"] == 252


def test_a_file_that_names_no_game_says_which_was_assumed(cli):
    cli(f"solve {SMALL} --out tree.json")
    cli("export tree.json --format paths --out paths.txt")
    ran = cli("verify paths.txt")
    assert ran.status == 1
    assert "nyt is assumed" in ran.err


@not_on_windows("has no /dev")
def test_a_file_that_names_no_game_can_come_through_a_pipe(cli, family):
    cli(f"solve {family} --out tree.json")
    cli(f"export tree.json {family} --format paths --out paths.txt")
    reader, writer = os.pipe()
    os.write(writer, Path("paths.txt").read_bytes())
    os.close(writer)
    assert cli(f"verify /dev/fd/{reader} {family} --json").json["total"] == 15
    os.close(reader)


@pytest.mark.parametrize("option", ["--list nyt", "--mode hard", "--max-guesses none"])
def test_export_refuses_an_option_that_the_file_contradicts(cli, option):
    cli(f"solve {SMALL} --out tree.json")
    assert option.split()[0] in cli(f"export tree.json {option} --format flat --out x").refusal()


def test_export_passes_on_depth_and_several_trees(cli, family):
    cli(f"solve {SMALL} --out a.json")
    cli(f"solve {family} --out b.json")
    cli("export a.json --format dot --depth 1 --out top.dot")
    cli("export a.json --format dot --out all.dot")
    assert Path("top.dot").stat().st_size < Path("all.dot").stat().st_size
    assert cli(f"export a.json b.json {family} --format bundle --out both").status == 0
    assert Path("both/main.py").is_file()


@pytest.fixture
def two_lists(cli):
    """Trees of two lists of the user's own, each with guesses of its own."""
    lists = {"a": "bight fight", "g": "flimb", "b": "cat hat mat", "h": "hem"}
    for name, words in lists.items():
        Path(f"{name}.txt").write_text(words)
    cli("solve --answers a.txt --guesses g.txt --out a.json")
    cli("solve --answers b.txt --guesses h.txt --out b.json")


def test_a_bundle_takes_several_lists_each_with_its_guesses(cli, two_lists):
    own = "--answers b.txt --guesses h.txt --answers a.txt --guesses g.txt"
    assert cli(f"export a.json b.json {own} --format bundle --out both").status == 0
    assert Path("both/wordlist/a-guesses.txt").read_text() == "bight\nfight\nflimb\n"
    assert Path("both/wordlist/b-guesses.txt").read_text() == "cat\nhat\nhem\nmat\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--answers a.txt --guesses g.txt", "b.json: the tree is not valid for a.txt"),
        (
            "--answers a.txt --guesses g.txt --answers b.txt --guesses b.txt",
            "b.json is valid for none",
        ),
        ("", "a.json: the tree was built from word files"),
        ("--guesses g.txt --answers a.txt --guesses h.txt", "--guesses g.txt has no --answers"),
        ("--answers a.txt --guesses g.txt --guesses h.txt", "--guesses h.txt has no --answers"),
    ],
)
def test_a_bundles_error_names_the_tree_or_file_at_fault(cli, two_lists, options, cause):
    ran = cli(f"export a.json b.json {options} --format bundle --out both")
    assert f"error: {cause}" in ran.err
    assert (ran.status, Path("both").exists()) == (2, False)


def test_compare_shows_the_excess_and_where_it_arises(cli):
    line = "solve --list old-english-312 --opener feran"
    total = cli(f"{line} --strategy random --out tree.json --json").json["total"]
    optimum = cli(f"{line} --json").json["total"]
    comparison = cli("verify tree.json --compare --json").json["comparison"]
    assert (comparison["optimum"], comparison["excess"]) == (optimum, total - optimum)
    worst, screen = comparison["losses"][0], cli("verify tree.json --compare").out
    assert f"Optimum  {optimum} (proven)" in screen
    assert re.search(f"{worst['guess']} +{worst['best_guess']} +{worst['clues'][0]}", screen)


def test_lists_shows_each_games_size(cli):
    games = {game["name"]: game for game in cli("lists --json").json["lists"]}
    assert [games["original"][key] for key in ("length", "answers", "guesses")] == [5, 2315, 12972]
    assert re.search(r"^original +5 +2,315 +12,972 ", cli("lists").out, re.MULTILINE)


def test_export_will_not_write_over_the_tree_that_it_reads(cli, tmp_path):
    cli("solve --list sparse-100 --out tree.json")
    before = (tmp_path / "tree.json").read_bytes()
    assert "also an input" in cli("export tree.json --format dot --out ./tree.json").refusal()
    assert (tmp_path / "tree.json").read_bytes() == before


def test_a_tree_from_1_0_is_followed_in_todays_spelling(cli):
    saved = Path(__file__).parents[1] / "trees/saved/1.0"
    advice = cli(
        "suggest --json --tree",
        str(saved / "romanian.json"),
        "--answers",
        str(saved / "romanian.txt"),
    ).json
    assert (advice["suggestions"][0]["guess"], advice["notes"]) == ("țigan", [])
