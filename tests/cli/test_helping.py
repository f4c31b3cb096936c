"""hint, practice, opener and --image: help that need not spoil the game."""

import csv
import re
from pathlib import Path

import pytest
from drawn_games import draw, saved

from wordsieve import Game, score

SMALL = "--list sparse-100"
GAME = Game.load("sparse-100")


def words_in(ran):
    return set(re.findall("[a-z]+", (ran.out + ran.err).lower()))


@pytest.mark.parametrize("form", ["", "--json"])
@pytest.mark.parametrize("clue", ["crane:BYGBB", "vigor:BGGGG", "guano:GGGGB", "slate:YYYBY"])
def test_the_first_two_hints_name_no_word_that_fits(cli, clue, form):
    position = Game.load("nyt").start().after(clue)
    for level in 1, 2:
        ran = cli(f"hint {clue} --list nyt --level {level} {form}")
        assert ran.status == 0
        assert words_in(ran).isdisjoint(position.candidates + position.unlisted)


def test_each_level_of_hint_adds_one_thing(cli):
    first, second, third = (cli(f"hint {SMALL} --level {n} --json").json for n in (1, 2, 3))
    assert [first[key] for key in ("candidates", "assured", "letters", "guess")] == [
        100,
        True,
        None,
        None,
    ]
    assert (len(second["letters"]), second["guess"]) == (3, None)
    assert third["guess"] == cli(f"suggest {SMALL} --json").json["suggestions"][0]["guess"]


def test_a_hint_says_what_it_rests_on_and_nothing_of_a_guess_that_it_hides(cli):
    line = "hint slate:BBBYB night:BGGGG --list nyt --familiar --max-guesses 3"
    ran = cli(line)
    assert "No familiar guess can assure a win" in ran.out
    assert not ran.err
    assert "The best familiar guess is" in cli(f"{line} --level 3").out


def test_letters_worth_testing_never_complete_the_last_word(cli):
    assert cli("hint vigor:BGGGG --list nyt --level 2 --json").json["letters"] == []


def test_assist_without_spoilers_shows_a_word_only_at_the_last_hint(cli, family):
    line = f"assist bight:BGGGG {family} --no-spoilers"
    quiet = cli(line, stdin="\n/hint\n/undo\nbight BGGGG\n/hint\n")
    assert "4 words fit" in quiet.out
    assert "no word is suggested" in quiet.err
    assert words_in(quiet).isdisjoint({"fight", "light", "might", "night"})
    told = cli(line, stdin="/hint\n/hint\n\nGGGGG\n")
    assert "The best guess is fight." in told.out
    assert "Solved in 2 guesses" in told.out


def test_practice_keeps_the_rules_and_ends_with_the_review(cli):
    typed = "zzzzz\ncat\nsnare\ndaisy\n/hint\ncover\n"
    ran = cli(f"practice {SMALL} --mode hard --answer cover", stdin=typed)
    assert [line.split()[1] for line in ran.err.splitlines()[:3]] == ["zzzzz", "'cat'", "daisy"]
    assert "Guess 3" not in ran.out
    assert f"snare {score('snare', 'cover')}" in ran.out
    assert re.search(r"/hint\n\d+ words? fits?", ran.out)
    assert "Won in hard mode: cover took 2 guesses" in ran.out


def test_a_seed_gives_the_same_puzzle_and_hides_it_until_the_end(cli):
    def lost(options):
        return cli(f"practice {SMALL} --max-guesses 1 --json {options}", stdin="snare\n")

    first = lost("")
    again = lost(f"--seed {first.json['seed']}")
    assert again.json == first.json
    seeded = [lost(f"--seed {seed}") for seed in range(4)]
    assert len({ran.json["answer"] for ran in seeded}) > 1
    assert all(ran.json["answer"] not in ran.err for ran in seeded)


def test_practice_on_several_boards_goes_on_until_all_are_solved(cli):
    ran = cli(
        f"practice {SMALL} --boards 2 --answer cover,daisy --json", stdin="daisy\n/hint\ncover\n"
    )
    assert "on board 1" in ran.err
    assert (ran.json["won"], len(ran.json["turns"])) == (True, 2)


@pytest.mark.parametrize("typed", ["/quit\n", "snare\n/quit\n"])
def test_giving_up_shows_the_answer(cli, typed):
    assert "cover" in words_in(cli(f"practice {SMALL} --answer cover", stdin=typed))


def test_an_opener_costs_what_its_tree_does_beside_the_best(cli):
    own, best = (cli(f"solve {SMALL} --json {opener}").json for opener in ("--opener cover", ""))
    found = cli(f"opener cover {SMALL} --json").json
    assert (found["mean"], found["best_mean"]) == (own["mean"], best["mean"])
    assert found["excess"] == pytest.approx(own["mean"] - best["mean"])
    assert (found["distribution"], found["lost"]) == (own["distribution"], [])
    groups = GAME.start().split("cover")
    del groups["GGGGG"]
    assert {r["patterns"][0]: r["candidates"] for r in found["replies"]} == {
        pattern: len(words) for pattern, words in groups.items()
    }


def test_an_opener_names_the_answers_that_it_loses(cli, family):
    ran = cli(f"opener bight,fight {family} --max-guesses 3")
    assert re.search(
        r"loses 2 words, or 40.0% of games: in this plan, \w+ and \w+\.", " ".join(ran.out.split())
    )


def test_the_sheet_has_each_reply_in_every_format(cli):
    replies = cli(f"opener snare,cover {SMALL} --json --out sheet.csv").json["replies"]
    rows = list(csv.DictReader(Path("sheet.csv").read_text().splitlines()))
    assert [row["guess"] for row in rows] == [reply["guess"] for reply in replies]
    for name, start in ("sheet.html", "<li>"), ("sheet.md", r"\n\| [🟩🟨⬜]"):
        cli(f"opener snare,cover {SMALL} --out {name}")
        assert len(re.findall(start, Path(name).read_text(encoding="utf-8"))) == len(replies)
    assert ".html, .md or .csv" in cli(f"opener snare {SMALL} --out sheet.pdf").refusal()


def test_a_lists_own_text_stays_text_on_the_sheet(cli):
    Path("a&b.txt").write_text("<b>\n=b>\n<=b\n")
    line = "opener <b> --answers a&b.txt --alphabet <,>,=,b --out"
    for name in "sheet.html", "sheet.md", "sheet.csv":
        assert cli(line, name).status == 0
    page = Path("sheet.html").read_text(encoding="utf-8")
    assert "After &lt;b&gt;: a&amp;b.txt" in page
    assert "<b>=b&gt;</b>" in page
    assert r"After \<b\>" in Path("sheet.md").read_text(encoding="utf-8")
    assert ",'=b>" in Path("sheet.csv").read_text()


def pictured(*words):
    clues = [(word, score(word, "cover")) for word in words]
    Path("game.png").write_bytes(saved(draw(clues, size=40)))
    return " ".join(map(":".join, clues))


@pytest.mark.parametrize("command", ["suggest --json", "hint", "assist", "review --json"])
def test_a_screenshot_is_the_same_as_its_clues_typed(cli, command):
    typed = pictured("snare", "daisy")
    more = f"alert:{score('alert', 'cover')} {SMALL}"
    ran = cli(f"{command} --image game.png {more}")
    assert (ran.status, ran) == (0, cli(f"{command} {typed} {more}"))


def test_a_row_in_doubt_gets_a_note(cli):
    pictured("snare", "daisk")
    assert "note: row 2 of the picture is in doubt" in cli(f"hint --image game.png {SMALL}").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("suggest --image family.txt", "family.txt is not a whole PNG or JPEG"),
        ("suggest --image game.png --boards 2", "one board only"),
        ("assist --image -", "standard input"),
        ("review --image - --share -", "only once"),
        ("review --image game.png --batch games.csv", "--batch takes its games from the file"),
    ],
)
def test_a_screenshot_that_cannot_be_used_gets_one_line(cli, family, line, cause):
    assert cause in cli(f"{line} {family}").refusal()
