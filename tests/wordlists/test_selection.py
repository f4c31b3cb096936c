"""Lengths, limits, files and exclusions."""

import io
import itertools
import string
import tracemalloc

import numpy
import pandas
import pytest
from hypothesis import given, settings, strategies as st
from portable import ESCAPE_IN_NAME

from wordsieve.errors import BadList, BadOption, WordsieveError
from wordsieve.game import Game

WORDS = Game.load("sparse-100").answers


def lines(words):
    return "\n".join(words).encode()


def generated(count):
    words = itertools.product(string.ascii_lowercase, repeat=4)
    return list(map("".join, itertools.islice(words, count)))


def test_a_length_with_nine_entries_in_ten_is_used_and_the_rest_are_placed():
    game = Game.from_bytes(lines([*WORDS[:9], "cat", *WORDS[9:18], "kitten"]), label="pets")
    assert game.answers == WORDS[:18]
    assert game.notes == (
        "pets: skipped 2 entries not of 5 letters: line 10 'cat', line 20 'kitten'",
    )


def test_a_more_mixed_list_shows_its_lengths_and_asks():
    data = lines([*WORDS[:8], "cat"])
    with pytest.raises(BadList, match=r"line 9: .*3 letters: 1, 5 letters: 8.*length=5"):
        Game.from_bytes(data)
    assert Game.from_bytes(data, length=3).answers == ("cat",)
    with pytest.raises(BadList, match="no word has 4 letters"):
        Game.from_bytes(data, length=4)


def test_a_first_word_of_the_wanted_length_is_no_title():
    assert Game.from_bytes(lines(["cat", *WORDS]), length=3).answers == ("cat",)


def test_a_system_dictionary_needs_only_a_length():
    text = "A A's AOL Aaron Aaron's a abaci aback can't e-mail mp3s x-ray zebra zebras zoo éclat"
    game = Game.from_bytes(lines(text.split()), length=5)
    assert game.answers == ("aaron", "abaci", "aback", "zebra", "éclat")
    assert any("skipped 6 entries with a digit, space or punctuation" in n for n in game.notes)


def test_answers_missing_from_the_guesses_are_added():
    game = Game.from_bytes(b"cigar rebut", b"cat\ncigar\nkitten\nsoare")
    assert game.guesses == ("cigar", "rebut", "soare")
    assert game.notes[-1] == "added 1 answer missing from the guess list: rebut"


def test_guesses_of_another_length_are_refused():
    with pytest.raises(BadList, match="the guess list: no word has 5 letters"):
        Game.from_bytes(b"cigar", b"cat\ndog")


def test_one_word_is_a_game():
    assert Game.from_bytes(b"words", label="one.csv").answers == ("words",)


@pytest.mark.parametrize("length", [2, 15])
def test_the_shortest_and_longest_words_are_read(length):
    assert Game.from_bytes(lines(["a" * length, "b" * length])).length == length


@pytest.mark.parametrize("length", [1, 16])
def test_a_length_past_the_limit_is_refused(length):
    with pytest.raises(BadList, match="limit is 2 to 15"):
        Game.from_bytes(lines(["a" * length, "b" * length]))
    with pytest.raises(BadOption, match="limit is 2 to 15"):
        Game.from_bytes(b"cigar", length=length)


@pytest.mark.long
def test_a_list_may_hold_250_000_words_and_no_more():
    words = generated(250_001)
    assert len(Game.from_bytes(lines(words[1:])).answers) == 250_000
    with pytest.raises(BadList, match="over 250,000 words"):
        Game.from_bytes(lines(words))
    with pytest.raises(BadList, match="over the limit of 250,000"):
        Game.from_words(words[:1], words[1:])


@pytest.mark.long
def test_a_list_may_use_65_535_letters_and_no_more():
    letters = [chr(0xF0000 + n) for n in range(60_000)] + [chr(0x4E00 + n) for n in range(5_536)]
    words = [a + b for a, b in zip(letters[::2], letters[1::2], strict=True)]
    assert Game.from_words([*words[1:], letters[0] * 2]).length == 2
    with pytest.raises(BadList, match="65,536 different letters"):
        Game.from_words(words)


@pytest.mark.parametrize("end", ["\n", " ", ","])
def test_repeats_take_no_memory_beyond_a_few_times_their_bytes(end, monkeypatch):
    def peak(repeats):
        data = f"cigar{end}rebut{end}".encode() * repeats
        tracemalloc.start()
        try:
            assert Game.from_bytes(data).answers == ("cigar", "rebut")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    for small in "reader._BATCH", "tables._ROWS_TRIED", "rows._LINES_TRIED", "rows._LONGEST_ROW":
        monkeypatch.setattr(f"wordsieve.wordlists.{small}", 20)
    Game.from_bytes(b"cigar")  # What is imported is not counted.
    assert peak(3000) - peak(1000) < 6 * 2000 * len("cigar rebut ")


def test_a_file_over_64_mb_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(64_000_001)
    with pytest.raises(BadList, match="limit of 64 MB"):
        Game.from_files(tmp_path / "big")


def test_a_folder_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(BadList, match="is a folder"):
        Game.from_files(tmp_path)
    with pytest.raises(BadList, match=r"gone\?\[2J.txt: no such file"):
        Game.from_files(tmp_path / f"gone{ESCAPE_IN_NAME}[2J.txt")


def test_standard_input_is_read_once(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("añejo\n".encode("utf-16"))))
    with pytest.raises(BadOption, match="only once"):
        Game.from_files("-", "-")
    game = Game.from_files("-")
    assert (game.answers, game.label, game.name) == (("añejo",), "standard input", None)


@pytest.mark.parametrize("words", ["cigar", [5], None, b"cigar"])
def test_words_in_memory_must_be_a_list_of_strings(words):
    with pytest.raises(BadList, match="give"):
        Game.from_words(words)


def test_a_data_frame_is_refused_and_its_column_is_read():
    frame = pandas.DataFrame({"words": WORDS, "count": 1})
    with pytest.raises(BadList, match="this is a table; give one of its columns"):
        Game.from_words(frame)
    assert Game.from_words(frame["words"]).answers == WORDS


def test_excluded_words_stay_legal_and_strangers_are_noted(tmp_path):
    path = tmp_path / "past.csv"
    path.write_text("Day,Date,Answer\nSaturday,2021-06-19,CIGAR\nSunday,2021-06-20,GUANO\n")
    game = Game.load(exclude=path)
    assert game.excluded == ("cigar",)
    assert "cigar" not in game.answers
    assert game.guesses == Game.load().guesses
    assert game.notes[-1] == "not among the answers, so not excluded: guano"
    assert game == Game.load(exclude=game.excluded)


def test_words_may_come_from_an_array(tmp_path):
    (tmp_path / "list").write_bytes(lines(WORDS))
    from_file = Game.from_files(tmp_path / "list", exclude=numpy.array(WORDS[:2]))
    assert from_file.answers == Game.from_words(numpy.array(WORDS[2:])).answers == WORDS[2:]


def test_nothing_may_be_excluded_but_not_everything(tmp_path):
    (tmp_path / "none.txt").touch()
    assert Game.load(exclude=tmp_path / "none.txt") == Game.load()
    with pytest.raises(BadList, match="every answer"):
        Game.load("sparse-100", exclude=WORDS)
    with pytest.raises(BadList, match="holds no words"):
        Game.load().read_words(tmp_path / "none.txt")


def test_a_further_list_keeps_order_and_repeats_in_the_games_spelling(tmp_path):
    (tmp_path / "batch").write_bytes("Zorro\nÁRBOL\nsol\nzorro\n".encode())
    words, notes = Game.load("spanish").read_words(tmp_path / "batch")
    assert words == ("zorro", "arbol", "zorro")
    assert "line 3 'sol'" in notes[0]


CELLS = ["cigar", "rebut", "words", "Total", "12", "1.", "0,5", "1+1=2", "é", "\u0301", "İ"]
CODE = ["字", "\x1b[2J", "null", "\\u12", "\\ud800", "word/A", "x=", "//", "/*"]
PIECES = [*CELLS, *CODE, *"\n\n\n\r,,,;\t |\"'[]{}():#-\0\ufeff"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
ROWS = st.lists(st.lists(st.sampled_from(["", *CELLS]), max_size=4), max_size=14)
DATA = st.one_of(
    st.binary(max_size=40),
    st.builds(str.encode, TEXTS, st.sampled_from(["utf-8", "utf-16-le"])),
    st.builds(lambda rows, by: lines(map(by.join, rows)), ROWS, st.sampled_from(", \t:")),
)


@settings(max_examples=300)
@given(
    DATA,
    st.sampled_from(["a.txt", "a.csv", "a.dic"]),
    st.sampled_from([None, None, 1, 2, "words", "all", ""]),
    st.sampled_from([None, None, None, "utf-16", "shift_jis", "utf-7"]),
    st.sampled_from([None, None, "a b c e g i r t u 1 2 ' ="]),
    st.booleans(),
)
def test_any_bytes_give_a_sound_game_or_one_plain_line(
    data, label, column, encoding, alphabet, weigh
):
    options = {"column": column, "encoding": encoding, "alphabet": alphabet}
    try:
        game = Game.from_bytes(data, label=label, weights=data if weigh else None, **options)
    except WordsieveError as error:
        assert str(error).isprintable()
        assert str(error).startswith((label, "the weights", "no answer of"))
    else:
        assert all(note.isprintable() for note in game.notes)
        assert tuple(map(game.word, game.answers)) == game.answers
