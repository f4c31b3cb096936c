import re
from importlib.resources import files
from pathlib import Path

import pytest

from wordsieve.errors import BadList, BadOption
from wordsieve.game import Game
from wordsieve.wordlists.bundled import lists, word_size
from wordsieve.wordlists.generated import RULES

DATA = files("wordsieve.wordlists") / "data"


def test_the_lists_have_their_published_sizes():
    sizes = {entry.name: (entry.length, entry.answers, entry.guesses) for entry in lists()}
    assert len(sizes) == 24
    assert sizes["wordle"] == (5, 2936, 14813)
    assert sizes["absurdle"] == (5, 2311, 12927)
    assert sizes["original"] == (5, 2315, 12972)
    assert sizes["nyt"] == (5, 2309, 14855)
    assert sizes["nyt-extended"] == (5, 3158, 14855)
    assert sizes["nyt-all"] == (5, 14855, 14855)
    assert sizes["medical-7"] == (7, 846, 846)


@pytest.mark.parametrize("entry", lists(), ids=lambda entry: entry.name)
def test_a_bundled_list_is_as_clean_as_loading_assumes(entry):
    game = Game.load(entry.name)
    texts = ("\n".join(words).encode() for words in (game.answers, game.guesses))
    checked = Game.from_bytes(*texts, language=entry.language)
    assert (checked.answers, checked.guesses, checked.notes) == (game.answers, game.guesses, ())


def test_every_list_of_other_peoples_names_a_licence_and_every_licence_ships():
    theirs = [entry for entry in lists() if entry.name not in RULES]
    named = [re.findall(r"[\w-]+\.txt", entry.to_dict()["licence"]) for entry in theirs]
    assert all(named)
    assert set().union(*named) == {file.name for file in (DATA / "licenses").iterdir()}


def test_the_manual_gives_each_lists_size():
    manual = (Path(__file__).parents[2] / "docs" / "lists.md").read_text(encoding="utf-8")
    for entry in lists():
        row = f"| `{entry.name}` | {entry.length} | {entry.answers:,} | {entry.guesses:,} |"
        assert row in manual


def test_an_unknown_name_lists_the_real_ones():
    with pytest.raises(BadList, match=r"answers=.*nyt, nyt-extended"):
        Game.load("words.txt")


def test_a_length_that_the_list_lacks_is_refused():
    with pytest.raises(BadOption, match="5 letters, not 6"):
        Game.load(length=6)


def test_each_word_is_found_with_its_size():
    _, *rows = (row.split(",") for row in (DATA / "scowl-sizes.csv").read_text().split())
    assert [word_size(word) for word, _ in rows] == [int(size) for _, size in rows]
    assert (word_size("aaaaa"), word_size("word"), word_size("zzzzz")) == (None, None, None)
