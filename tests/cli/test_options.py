"""What every command shares: help, usage errors, and the game and solver options."""

import shlex
import sys
from dataclasses import replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from unittest.mock import Mock

import pytest
from portable import WINDOWS

from wordsieve import Game, solve
from wordsieve.cli import COMMANDS, main
from wordsieve.cli.parsing import Parser
from wordsieve.errors import BadList
from wordsieve.messages import Message, Option
from wordsieve.solver.settings import STRATEGIES


def test_version_is_the_packages(cli):
    assert cli("--version") == (0, f"wordsieve {version('wordsieve')}\n", "")


@pytest.mark.parametrize("line", ["", "--help", "-h", "help"])
def test_the_overview_lists_every_command(cli, line):
    ran = cli(line)
    assert ran.status == 0
    assert all(f"\n  {name} " in ran.out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_example_in_the_help_parses(cli, monkeypatch, name):
    examples = cli(f"{name} --help").out.partition("Examples:\n")[2].splitlines()
    assert examples
    monkeypatch.setattr(f"wordsieve.cli.{name}.run", lambda _: 7)
    for example in examples:
        program, called, *arguments = shlex.split(example)
        assert (program, called) == ("wordsieve", name)
        assert main([name, *arguments]) == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sovle", "did you mean solve?"),
        ("xyzzy", "the commands are suggest"),
        ("--list nyt solve", "--list must follow a command"),
        ("solve --opner salet", "did you mean --opener?"),
        ("solve -json", "did you mean --json?"),
        ("solve --version", "no such option: --version; see"),
        ("solve --opener", "--opener: expected one argument"),
        ("solve --open salet", "no such option: --open "),
        ("solve --opener --json", "--opener: expected one argument"),
        ("solve --json=yes", "--json: ignored explicit argument"),
        ("suggest --top=--", "is not a"),
        ("verify a b", "extra argument: b"),
        ("verify -- --json", "cannot read --json"),
        ("verify", "required: TREE"),
        ("review", "guess"),
        ("export tree.json --out x", "--format"),
        ("lists extra", "extra"),
        ("suggest --top 0", "'0' is not a whole number of 1 or more"),
        ("suggest --top -1", "'-1' is not a whole number"),
        ("suggest --threads two", "--threads"),
        ("suggest --mode easy", "normal, hard, ultra"),
        ("suggest --strategy best", "optimal, adaptive"),
        ("suggest --strategy missing.py:best", "cannot load missing.py"),
        ("suggest --objective best", "total, wins, worst"),
        ("suggest --opener crane", "no such option: --opener"),
        ("solve --opener crane,crane", "leave one out of --opener"),
        ("solve --opener parse,clint --mode hard", "--mode normal"),
        ("assist crane:BBBBG --opener moist --mode hard", "must be 'e'"),
        ("solve --out same --checkpoint ./same", "also an input"),
        ("suggest --guesses-column all", "--guesses-column goes with --answers"),
        ("suggest --weights - --past -", "only once"),
        ("verify tree.json --objective wins", "--objective has no effect without --compare"),
        ("suggest --max-guesses 0", "nor 'none'"),
        ("suggest --max-guesses 2.5", "nor 'none'"),
        ("suggest --time-limit nan", "--time-limit"),
        ("suggest --memory lots", "lots"),
        ("suggest --tune width", "NAME=VALUE"),
        ("suggest --tune a=1 --tune a=2", "twice"),
        ("suggest --list nyt --answers a.txt", "--list and --answers"),
        ("suggest --guesses g.txt", "--guesses goes with --answers"),
        ("suggest --column word", "--column"),
        ("suggest --encoding cp1251", "--encoding"),
        ("suggest --answers - --exclude -", "only once"),
        ("review crane --exclude - --share -", "only once"),
        ("assist --answers -", "standard input"),
        ("verify tree.json --threads 1", "without --compare"),
        ("suggest --list nope", "no bundled list"),
        ("suggest --answers missing.txt", "missing.txt"),
        ("suggest --list nyt --length 6", "6"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(cli, line, cause):
    assert cause in cli(line).refusal()


@pytest.mark.parametrize("name", COMMANDS)
def test_an_option_of_one_value_is_refused_twice_unless_the_values_agree(cli, monkeypatch, name):
    command, parser = import_module(f"wordsieve.cli.{name}"), Parser(name)
    command.add_arguments(parser)
    monkeypatch.setattr(command, "run", lambda _: 7)
    example = cli(f"{name} --help").out.partition("Examples:\n")[2].splitlines()[0]
    words = shlex.split(example)[1:]
    values = {"--mode": ("hard", "ultra"), "--objective": ("wins", "worst")}
    values["--format"] = ("json", "flat")
    values["--strategy"] = ("entropy", "random")
    several = {"--list", "--answers", "--guesses", "--tree", "--strategy"}
    repeatable = {"--tune", "--opener", *(several if name in ("report", "export") else ())}
    for flag in {
        action.option_strings[0]
        for action in parser._actions
        if action.option_strings and action.nargs != 0
    } - repeatable:
        one, other = values.get(flag, ("2", "3"))
        given = words[words.index(flag) + 1] if flag in words else one
        assert main([*words, flag, given, flag, given]) == 7, flag
        assert f"{flag} is given twice" in cli("", *words, flag, one, flag, other).refusal()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("hint crane:GGGBB", "wordle"),
        ("suggest crane:GGGBB", "wordle"),
        ("suggest --boards 1 crane:GGGBB", "wordle"),
        ("suggest --boards 2 crane:GGGBB/GGGGG", "original"),
        ("absurdle crane moist plumb dwarf --time-limit 0", "absurdle"),
        ("solve crane:GGGBB", "nyt"),
    ],
)
def test_each_command_has_its_default_list(cli, line, name):
    assert cli(f"{line} --json").json["list"] == name


def test_the_first_letter_binds_answers_and_guesses(cli):
    advice = cli("suggest --list sparse-100 --first-letter S --json").json
    words = advice["remaining"] + [suggestion["guess"] for suggestion in advice["suggestions"]]
    assert {word[0] for word in words} == {"s"}
    assert "first letter s" in cli("suggest --list sparse-100 --first-letter s").out
    assert cli("play cover --list sparse-100 --first-letter s").refusal()


def test_clues_and_options_may_come_in_any_order(cli):
    ran = cli("suggest --top 1 crane --json ----- --top=1 --list nyt moist -- --y--")
    assert ran.json["clues"] == ["crane:BBBBB", "moist:BBYBB"]
    assert len(ran.json["suggestions"]) == 1


@pytest.mark.parametrize(
    "game",
    ["crane:BBBBB moist:BBYBB", "CRANE bbbbb, MOIST ..y..", "crane:0,0,0,0,0;moist B B Y B B"],
)
def test_one_argument_may_hold_a_whole_game(cli, game):
    ran = cli("suggest --list NYT --strategy Entropy --json", game)
    assert ran.json["clues"] == ["crane:BBBBB", "moist:BBYBB"]


def test_the_help_names_every_strategy(cli):
    assert all(name in cli("solve --help").out for name in STRATEGIES)


def test_solver_options_reach_the_solver_under_its_own_names(cli, monkeypatch):
    def record(_, **options):
        seen.update(options)
        raise KeyboardInterrupt

    seen = {}
    monkeypatch.setattr("wordsieve.cli.solve.solve", record)
    cli("solve --strategy adaptive --seed 0 --time-limit none --tune a=1 --tune", " b = x=y")
    assert seen == {
        **dict.fromkeys(["opener", "checkpoint", "scheduler", "certificate"]),
        "strategy": "adaptive",
        "seed": 0,
        "time_limit": None,
        "tuning": {"a": "1", "b": "x=y"},
    }


def test_the_librarys_options_are_spelled_as_flags_in_errors_notes_and_json(
    cli, monkeypatch, family
):
    parts = ("give ", Option("guesses_column", "my words"), " or ", Option("fold", True))
    quote = '"' if WINDOWS else "'"
    spelled = f"give --guesses-column {quote}my words{quote} or --fold"
    solution = replace(solve(Game.from_words(["bight"])), notes=(Message(*parts),))
    monkeypatch.setattr("wordsieve.cli.solve.solve", lambda *_, **__: solution)
    ran = cli(f"solve {family} --json")
    assert (ran.json["notes"], ran.err) == ([spelled], f"note: {spelled}\n")
    monkeypatch.setattr("wordsieve.cli.solve.solve", Mock(side_effect=BadList(*parts)))
    assert cli(f"solve {family}").refusal() == f"error: {spelled}\n"


def test_game_options_shape_a_users_own_list(cli, tmp_path):
    (tmp_path / "a.csv").write_bytes(
        "слово;часть\nЁжик;имя\nкоты;имя\nлиса;имя\nволки;имя\n".encode("cp1251")
    )
    (tmp_path / "past.txt").write_bytes("лиса\n".encode("cp1251"))
    ran = cli(
        "suggest --answers a.csv --encoding cp1251 --column слово --length 4 --language ru --fold "
        "--exclude past.txt --json"
    )
    assert ran.json["remaining"] == ["ежик", "коты"]
    assert ran.json["list"] == "a.csv"


def test_answers_can_come_from_standard_input(cli):
    assert cli("solve --answers - --json", stdin="bight fight light").json["total"] == 6


@pytest.mark.parametrize("address", ["Mine.py:Last", "Mine:Last"])
@pytest.mark.parametrize("line", ["solve", "suggest", "play light", "review light", "rank"])
def test_a_users_strategy_is_loaded_from_a_file_or_a_module(
    cli, family, monkeypatch, address, line
):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("Mine.py").write_text("def Last(position):\n    return position.candidates[-1]\n")
    ran = cli(f"{line} {family} --strategy {address} --json")
    assert ran.status == 0
    assert '"Last"' in ran.out or '["night", "might", "light"]' in ran.out


@pytest.mark.parametrize("colours", ["BGGGG", "-GGGG"])
def test_past_answers_stay_candidates_and_the_heading_says_so(cli, family, colours):
    Path("past.txt").write_text("fight\n")
    ran = cli(f"suggest bight {colours} {family} --past past.txt")
    assert ran.out.startswith("family.txt, normal mode, 6 guesses, weighted\n")
    assert "4 candidates: light (32.3%) might (32.3%) night (32.3%) fight (3.2%, used)" in ran.out
