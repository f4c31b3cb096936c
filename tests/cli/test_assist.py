"""The assistant, driven as a player would drive it."""

import re
from pathlib import Path

import pexpect
import pytest

from wordsieve.game import score


def converse(child, *exchanges):
    for typed, expected in exchanges:
        child.sendline(typed)
        child.expect(expected)


def exit_status(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    return child.wait()


def test_pressing_enter_and_giving_colours_wins_the_game(spawn):
    child, guesses = spawn("assist --list original"), []
    while guesses[-1:] != ["vigor"]:
        child.expect(rf"Guess {len(guesses) + 1} \[(\w+)\]: ")
        guesses.append(child.match[1])
        converse(child, ("", f"Colours of {guesses[-1]}: "))
        child.sendline(score(guesses[-1], "vigor"))
    child.expect(f"Solved in {len(guesses)} guesses")
    assert exit_status(child) == 0


def test_no_typing_mistake_ends_the_game(spawn):
    child = spawn("assist --list nyt --mode hard crane:BYBBG", NO_COLOR="1")
    child.expect("Guess 2 ")
    converse(
        child,
        ("rout", "(?s)has 4 letters.*Guess 2 "),
        ("rxute", "(?s)not on the guess list.*Guess 2 "),
        ("moist", "(?s)letter 5 must be 'e'.*Guess 2 "),
        ("/oops", "(?s)no command /oops.*Guess 2 "),
        ("/try", "(?s)give the word.*Guess 2 "),
        ("ROUTE", "Colours of route: "),
        ("GGQ", "(?s)'Q' is not a colour.*Colours of route: "),
        ("GGB", "(?s)the pattern has 3.*Colours of route: "),
        ("BBBBB", "(?s)contradicts.*Colours of route: "),
        ("", "Colours of route: "),
        ("22202", r"Guess 3 \[rou.e\]: "),
    )
    child.sendeof()
    assert exit_status(child) == 0


def test_undo_list_try_and_new(spawn, family):
    child = spawn(f"assist {family}", NO_COLOR="1")
    child.expect(r"Guess 1 \[bight\]: ")
    converse(
        child,
        ("undo", "no guess to take back"),
        ("?", "/undo +take back"),
        ("-GGGG", r"Guess 2 \[fight\]: "),
        ("night BGGGG", "Guess 3 "),
        ("list", "3 candidates: fight light might"),
        ("?night", r"\nnight +3.0000 .*\nfight +2.0000 "),
        ("light", "Colours of light: "),
        ("undo", "Guess 3 "),
        ("/undo", "(?s)4 candidates.*Guess 2 "),
        ("/new", "Guess 1 "),
    )
    child.sendline("quit")
    assert exit_status(child) == 0


def test_ctrl_c_leaves_quietly(spawn, family):
    child = spawn(f"assist {family}")
    child.expect("Guess 1 ")
    child.sendintr()
    assert exit_status(child) == 130


def test_an_earlier_clue_can_be_corrected_by_number(cli):
    # The answer is vigor, and the r of the first clue should have been yellow.
    typed = "crane BBBBB\nvigor GGGGG\n"
    number = re.search(
        r"(\d)\) crane BYBBB", cli("assist --list original --strategy entropy", stdin=typed).out
    )[1]
    assert (
        "Solved in 2"
        in cli("assist --list original --strategy entropy", stdin=f"{typed}{number}\n").out
    )


def test_a_command_that_is_a_word_of_the_game_needs_its_slash(cli):
    Path("words.txt").write_text("undo quit list")
    ran = cli("assist --answers words.txt", stdin="quit\n/undo\n/quit\nlist\n")
    assert "Colours of quit: /undo" in ran.out
    assert ran.out.endswith(": /quit\n")


def test_advice_goes_on_past_the_limit(cli, family):
    ran = cli(f"assist {family} --max-guesses 2", stdin="BGGGG\n" * 4 + "GGGGG\n")
    assert "Solved in 5 guesses" in ran.out
    assert "limit" in ran.err


@pytest.mark.parametrize(
    "line", ["\x1b[2J", "?\x00", ":", "crane:", "/", "١٢٣", "a" * 9999], ids=len
)
def test_stray_input_is_survived(cli, family, line):
    ran = cli(f"assist {family}", stdin=f"{line}\n\n{line}\nGGGGG\n")
    assert "Solved in 1 guess." in ran.out
    assert "\x1b" not in ran.out + ran.err
