"""Tiles that are not Unicode's letters: digits and operators, and a game's own alphabet."""

import pickle
import string

import pytest

from wordsieve.errors import BadList, BadOption, IllegalGuess
from wordsieve.game import Game, score

SUMS = ("10+20=30", "12+35=47", "9*8-2=70")
PRIMES = ("10007", "10009", "10037", "20011")
LATIN = " ".join(string.ascii_lowercase)
JAMO = "ㄱ ㄴ ㄷ ㄹ ㅁ ㅂ ㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ ㅏ ㅑ ㅓ ㅕ ㅗ ㅛ ㅜ ㅠ ㅡ ㅣ"


@pytest.mark.parametrize("words", [SUMS, PRIMES])
@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{}\n"),
        ("", "{} "),
        ("", '"{}",'),
        ("answer\n", "{}\r\n"),
        ("", "{n}. {}\n"),
        ("", "{n}\t{}\n"),
        ("day,answer\n", "{n},{}\n"),
        ("answer,count\n", "{},{count}\n"),
    ],
)
def test_numbers_and_equations_are_words(words, top, row):
    text = top + "".join(row.format(w, n=n, count=9**n) for n, w in enumerate(words, 1))
    assert Game.from_bytes(text.encode()).answers == Game.from_words(words).answers == words


def test_json_numbers_are_words():
    assert Game.from_bytes(f"[{', '.join(PRIMES)}]".encode()).answers == PRIMES


@pytest.mark.parametrize(
    "text", ["cigar 10007\nrebut 20011", "10001,cigar\n10002,rebut", "cigar\n10007\nrebut\n20011"]
)
def test_counts_beside_words_are_no_words(text):
    assert Game.from_bytes(text.encode()).guesses == ("cigar", "rebut")


def test_a_game_has_letters_or_figures_and_never_both():
    with pytest.raises(IllegalGuess, match="use letters only"):
        Game.load("sparse-100").word("10007")
    with pytest.raises(IllegalGuess, match="use digits and operators only"):
        Game.from_words(PRIMES).word("cigar")
    with pytest.raises(BadList, match="no word has 5 letters"):
        Game.from_words(["cigar"], PRIMES)


@pytest.mark.parametrize("clue", ["9*8-2=70:BBBBYGYY", "9×8−2=70 00001211", "9*8-2=70=BBBBYGYY"])
def test_an_equations_clue_keeps_its_own_equals_sign(clue):
    game = Game.from_words([*SUMS, "20+27=47"])
    assert game.start().after(clue).candidates == ("20+27=47",)


def test_an_apostrophe_is_a_tile_where_the_alphabet_says_so():
    data = "melok\nturak\nda'ar\nVO’LA\n".encode()
    assert "alphabet=" in " ".join(Game.from_bytes(data).notes)
    game = Game.from_bytes(data, alphabet=f"{LATIN} '")
    assert (game.answers, game.length) == (("da'ar", "melok", "turak", "vo'la"), 5)


@pytest.mark.parametrize(
    "text", ["'obe'\nbatlh\n'epil\n", "'obe' batlh 'epil", "\"'obe'\",batlh,'epil"]
)
def test_apostrophes_that_are_tiles_are_no_quotes(text):
    game = Game.from_bytes(text.encode(), alphabet="' a b e h i l o p t")
    assert game.answers == ("'epil", "'obe'", "batlh")


def test_tiles_are_matched_longest_first_in_scores_clues_and_modes():
    game = Game.from_words(["chola", "calle", "hacha", "lacho"], alphabet=f"{LATIN} CH,ll")
    assert (game.length, game.tiles("chola")) == (4, ("ch", "o", "l", "a"))
    assert score(game.word("HACHA"), game.word("calle")) == "BGBB"
    position = game.with_rules(mode="hard").start().after("hacha:BGGB")
    assert (position.candidates, position.allowed) == (("lacho",), ("hacha", "lacho"))
    copy = pickle.loads(pickle.dumps(position))
    assert copy.split("chola") == {"YYYY": ("lacho",)}
    assert score(*copy.allowed) == "BGGB"


def test_hangul_is_spelled_in_the_jamo_that_the_alphabet_has():
    game = Game.from_words(["하늘", "바람", "구름", "사랑", "가을"], alphabet=JAMO)
    assert (len(game.answers), game.length) == (5, 5)
    assert game.word("하늘") == game.word("ㅎㅏㄴㅡㄹ") == "ㅎㅏㄴㅡㄹ"
    assert game.start().after("바람:BGGGB").candidates == ("ㅅㅏㄹㅏㅇ",)
    assert "".join(game.tiles("꽤")) == "ㄱㄱㅗㅏㅣ"
    assert Game.from_words(["꽤"], alphabet=f"{JAMO} ㄲ ㅐ").answers == ("ㄲㅗㅐ",)


def test_a_word_with_another_tile_is_skipped_or_refused():
    game = Game.from_words(["ab", "ba", "ac"], alphabet=["a", "b"])
    assert game.answers == ("ab", "ba")
    assert "that is no tile: item 3 'ac'" in game.notes[0]
    with pytest.raises(IllegalGuess, match="the tiles of the alphabet"):
        game.word("ac")


@pytest.mark.parametrize("alphabet", ["", "abc", "a b :", "a b \x1b"])
def test_an_alphabet_that_cannot_work_is_refused(alphabet):
    with pytest.raises(BadOption, match="alphabet="):
        Game.from_words(["ab"], alphabet=alphabet)


def test_a_bundled_list_takes_only_an_alphabet_that_spells_it():
    assert Game.load("sparse-100", alphabet=LATIN).answers == Game.load("sparse-100").answers
    with pytest.raises(BadOption, match="is not 5 of these tiles"):
        Game.load("sparse-100", alphabet=f"{LATIN} er")
