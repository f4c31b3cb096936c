"""`solve --certificate` and `verify --certificate`."""

import re
from pathlib import Path

from test_readme import examples, missing

ROOT = Path(__file__).parents[2]


def test_the_manuals_example_prints_what_is_shown(cli):
    found = list(examples((ROOT / "docs" / "certificates.md").read_text(encoding="utf-8")))
    assert len(found) == 2
    for command, shown in found:
        ran = cli(command[-1].removeprefix("wordsieve "))
        assert (ran.status, missing(shown, ran.out)) == (0, []), ran.out


def test_only_the_best_tree_is_optimal(cli):
    solved = cli("solve --list sparse-100 --out best.json --certificate proof.cert --json")
    assert (solved.status, solved.json["certified"]) == (0, True)
    ran = cli("verify best.json --certificate proof.cert --threads 1 --json")
    assert (ran.status, ran.json["optimal"]) == (0, True)
    assert ran.json["proof"]["total"] == solved.json["total"]

    cli("solve --list sparse-100 --strategy random --out worse.json")
    ran = cli("verify worse.json --certificate proof.cert --json")
    assert (ran.status, ran.json["valid"], ran.json["optimal"]) == (1, True, False)
    assert "The certificate fails" in cli("verify worse.json --certificate proof.cert").out


def test_the_verdict_names_the_trees_that_the_certificate_speaks_of(cli, family):
    for options, among in {
        "": "",
        "--opener bight,fight": " among those that start with bight, fight",
        "--familiar": " among those that guess familiar words",
    }.items():
        assert cli(f"solve {family} {options} --out tree.json --certificate proof.cert").status == 0
        ran = cli(f"verify tree.json --certificate proof.cert {family}")
        assert f"The tree is optimal{among}.\n" in ran.out


def test_a_certificate_says_nothing_of_the_worst_case(cli):
    Path("words.txt").write_text("belle belly dally dolly gully hilly rally sully tulle villa")
    solved = cli("solve --answers words.txt --out tree.json --certificate total.cert --json").json
    assert solved["worst"] > cli("solve --answers words.txt --objective worst --json").json["worst"]
    labelled = Path("tree.json").read_text().replace('"game"', '"objective": "worst", "game"')
    Path("tree.json").write_text(labelled)
    ran = cli("verify tree.json --answers words.txt --certificate total.cert")
    assert "The tree has the lowest total. Its worst case is not certified." in ran.out
    assert "optimal" not in ran.out
    assert "speaks only of the total" in ran.err


def test_that_there_is_no_tree_is_checked_without_one(cli, family):
    assert cli(f"solve {family} --max-guesses 4 --certificate none.cert").status == 1
    ran = cli(f"verify --certificate none.cert {family}")
    assert ran.status == 0
    assert "limit of 4 guesses, no tree with any opener wins all 5 games." in ran.out
    ran = cli(f"verify --certificate none.cert {family} --max-guesses 5 --json")
    assert (ran.status, ran.json["valid"]) == (1, False)
    assert "--answers" in cli("verify --certificate none.cert").refusal()
    assert cli("verify --certificate family.txt").status == 1


def test_a_certificate_that_cannot_be_made_leaves_the_tree(cli):
    ran = cli("solve --list ing-7 --time-limit 0 --out tree.json --certificate proof.cert")
    assert ran.status == 2
    assert ran.err.splitlines()[-1].startswith("error: no certificate was written: the result is")
    assert (cli("verify tree.json").status, Path("proof.cert").exists()) == (0, False)


def test_mistakes_are_one_line(cli, family):
    for line, cause in {
        f"solve {family} --certificate family.txt": "also an input",
        f"solve {family} --certificate -": "--certificate needs the name of a file",
        f"solve {family} --certificate one --out one": "name the same file",
        f"solve {family} --certificate one --objective wins": "use --objective total",
        "verify": "TREE",
        "verify --certificate missing.cert": "cannot read missing.cert",
        "verify --certificate one --seed 1": "--seed has no effect",
        "verify - --certificate -": "only once",
    }.items():
        assert cause in cli(line).refusal(), line


def test_the_checker_includes_nothing_from_the_rest_of_the_core():
    text = "".join(path.read_text() for path in (ROOT / "core" / "checker").iterdir())
    assert re.findall(r'#include "(.*)"', text) == ["checker.hpp"]
    assert "sieve::" not in text
