"""Objectives, weights, openings and familiar words, on the commands' screens and in their JSON."""

import re
from pathlib import Path

import pytest

SMALL = "--list sparse-100"
DAUNT = "--mode hard crane:BBYGB tians:YBYGB --time-limit none"


@pytest.fixture
def counts():
    """A table whose last word is by far the likeliest."""
    Path("counts.csv").write_text("word,count\nbight,1\nfight,1\nlight,2\nnight,96\n")
    return "--answers counts.csv --column word --weights counts.csv"


def test_where_no_tree_keeps_to_the_limit_solve_and_rank_point_to_wins(cli):
    for command in ("solve", "rank"):
        ran = cli(f"{command} {SMALL} --max-guesses 2 --json")
        assert (ran.status, ran.json["feasible"]) == (1, False)
        assert "--objective wins" in ran.json["notes"][-1]
        assert "--objective wins" in ran.err


def test_the_tree_with_most_wins_is_written_and_verified_as_such(cli):
    line = f"solve {SMALL} --max-guesses 2 --objective wins --out tree.json"
    solved = cli(f"{line} --json").json
    assert (solved["objective"], solved["feasible"], solved["proven"]) == ("wins", True, True)
    for ran in (cli(line), cli("verify tree.json --compare")):
        assert ran.out.startswith("sparse-100, normal mode, 2 guesses, for the most wins\n")
        assert f"Wins     {solved['wins']} within the limit, or {solved['wins']}.00%" in ran.out
    assert f"Optimum  {solved['wins']} wins (proven)\nExcess   none" in ran.out


def test_a_tree_over_the_limit_that_may_be_bettered_is_neither_feasible_nor_not(cli):
    line = "solve --mode hard --max-guesses 4 --time-limit 0 --out tree.json"
    ran = cli(f"{line} --json")
    assert (ran.status, ran.json["feasible"], Path("tree.json").exists()) == (0, None, True)


def test_rank_shows_the_figure_of_its_objective(cli):
    line = f"rank {SMALL} --top 1 --objective wins --max-guesses 2"
    best = cli(f"{line} --json").json["openers"][0]
    assert re.search(rf"opener +wins +chance.*\n1 +{best['guess']} +{best['wins']} ", cli(line).out)
    assert cli(f"{line} --csv").out.endswith(f",true,{best['wins']},{best['chance']:.6f}\n")
    assert re.search(r"opener +worst +total", cli(f"rank {SMALL} --objective worst").out)


def test_weights_steer_each_command_and_are_carried_by_a_tree(cli, counts):
    assert cli(f"suggest {counts} --json").json["suggestions"][0]["guess"] == "night"
    assert cli(f"rank {counts} --json").json["openers"][0]["total"] == 107
    assert cli(f"review bight night {counts} --json").json["turns"][0]["best_total"] == 107
    assert cli(f"play --batch counts.csv {counts} --json").json["total"] == 107
    screens = [cli(f"solve {counts} --out tree.json").out, cli(f"rank {counts}").out]
    ran = cli("verify tree.json --answers counts.csv --column word --compare")
    assert "Optimum  a mean of 1.0700 (proven)" in ran.out
    for screen in (*screens, ran.out):
        assert "1.0700" in screen
        assert not re.search("107|[Tt]otal", screen)
    assert " 1  1   96.0% " in ran.out


def test_one_piped_table_may_hold_the_answers_and_their_weights(cli, counts):
    table = Path("counts.csv").read_text()
    assert (
        cli(f"solve {counts.replace('counts.csv', '-')} --json", stdin=table).json["total"] == 107
    )


def test_an_opening_may_be_one_option_or_several(cli):
    words = cli(f"rank {SMALL} --top 2 --json").json["openers"]
    first, second = (row["guess"] for row in words)
    joined = cli(f"solve {SMALL} --opener {first},{second} --json").json
    repeated = cli(f"solve {SMALL} --opener {first} --opener {second}").out
    assert joined["opening"] == [first, second]
    assert f"Opener   {first}, {second}\nAnswers  100\nTotal    {joined['total']} " in repeated
    assert (
        cli(f"play afire {SMALL} --opener {first},{second} --json").json["guesses"][:2]
        == joined["opening"]
    )
    assert (
        f"guesses after {first} (on the answers of sparse-100, within 6"
        in cli(f"rank {SMALL} --opener {first}").out
    )


def test_assist_proposes_the_opening_until_the_player_leaves_it(cli, family):
    line = f"assist {family} --opener night,might"
    followed = cli(line, stdin="BGGGG\nBGGGG\n").out
    assert re.findall(r"Guess \d \[(\w+)", followed) == ["night", "might", "bight"]
    assert "Your opening has night, which is as good as bight." in followed
    left = cli(line, stdin="bight BGGGG\n/new\n").out
    assert re.findall(r"Guess \d \[(\w+)", left) == ["night", "fight", "night"]
    assert "Guess 2 [might]" in cli(f"{line} night:BGGGG").out


def test_the_best_familiar_word_comes_beneath_obscure_ones_with_its_cost(cli):
    line = "suggest --list nyt adieu:BBGYB --top 1 --time-limit none"
    shown = cli(line).out
    assert re.search(r"\ncrwth .*\nprong .*\n\n", shown)
    assert "best familiar word is prong, which takes 0.038 guesses more than crwth" in shown
    only = cli(f"{line} --familiar").out
    assert ": no familiar guess does better" in only
    assert "crwth" not in only


def test_a_suggestion_that_can_lose_a_sure_win_says_how_often_it_wins(cli):
    warning = (
        "lose a game that is a sure win if the answer is on the list: "
        "{} wins 4 of 5 listed answers within the limit."
    )
    assert f"daunt, gaunt and haunt can {warning.format('each')}" in cli(f"suggest {DAUNT}").out
    assert f"vaunt can {warning.format('it')}" in cli(f"assist {DAUNT}", stdin="?vaunt\n").out
    assert "sure win" not in cli(f"suggest {DAUNT} --max-guesses 4").out


def test_solve_resumes_from_a_checkpoint(cli):
    first, again = (cli(f"solve {SMALL} --checkpoint saved --json").json for _ in range(2))
    assert (first["total"], again["total"], again["proven"]) == (252, 252, True)
    assert any("resum" in note for note in again["notes"])


def test_a_table_may_have_a_column_of_guesses_and_a_game_its_own_alphabet(cli):
    Path("both.json").write_text('{"daily": ["chat", "bach"], "all": ["chat", "bach", "tab"]}')
    options = ["--answers", "both.json", "--column", "daily", "--guesses-column", "all"]
    ran = cli("review tab chat --json", *options, "--alphabet", "a b ch t")
    assert [turn["pattern"] for turn in ran.json["turns"]] == ["YGB", "GGG"]


@pytest.mark.parametrize(
    "game", ["10+20=30 10+21=31", "10+20=30 GGGGBGGB\n10+21=31", "10+20=30 22220220, 10+21=31"]
)
def test_equations_are_told_from_their_colours(cli, game):
    Path("sums.txt").write_text("10+20=30\n10+21=31\n12*4/6=8\n")
    ran = cli("review --answers sums.txt --json", game)
    assert [turn["pattern"] for turn in ran.json["turns"]] == ["GGGGBGGB", "GGGGGGGG"]
