import sys
import unicodedata

import pytest
from hypothesis import given, strategies as st

from wordsieve.errors import BadOption
from wordsieve.game import Game, score
from wordsieve.wordlists.letters import tile_all, tiles
from wordsieve.wordlists.spelling import Spelling

JOINERS = "aé\u0301\u200dकि्षกำ각\u1100\u1161\u11a8\u0d4eｶﾞ🇫🇷👍🏽"


@pytest.mark.parametrize(
    ("word", "letters"),
    [
        ("किताब", "कि ता ब"),
        ("नमस्ते", "न म स्ते"),
        ("क्\u200cष", "क्\u200c ष"),
        ("ខ្មែរ", "ខ្មែ រ"),
        ("தமிழ்", "த மி ழ்"),
        ("ทำนา", "ท ำ น า"),
        ("น้ำ", "น้ ำ"),
        ("ຄຳ", "ຄ ຳ"),
        ("ẹ́kọ́", "ẹ́ k ọ́"),
        ("👍🏽🍎", "👍🏽 🍎"),
        ("👩\u200d🚀🇫🇷🇩🇪", "👩\u200d🚀 🇫🇷 🇩🇪"),
    ],
)
def test_a_tile_is_a_letter_with_its_marks(word, letters):
    assert list(tiles(word)) == letters.split()
    assert Game.from_words([word]).length == len(letters.split())


@given(st.lists(st.text(JOINERS, min_size=1, max_size=4), max_size=3))
def test_tiling_together_equals_tiling_apart(words):
    assert list(tile_all(words)) == [tiles(word) for word in words]
    assert ["".join(tiles(word)) for word in words] == words


def test_no_letter_on_the_quick_path_can_join_another():
    text = "".join(f"a{c}{c}" for c in map(chr, range(0xD4E)) if c.isalpha()) + "a"
    assert len(tiles(text + "字")) == len(text) + 1  # The last letter is off the quick path.


def test_marked_letters_are_scored_and_sifted_whole():
    game = Game.from_words(["किताब", "कातिब", "कमरा"])
    assert score("किताब", "कातिब") == "BBG"
    assert game.start().after("किताब:BBG").candidates == ("कातिब",)


def test_composed_and_decomposed_accents_are_one_word():
    decomposed = unicodedata.normalize("NFD", "AÑEJO")
    game = Game.from_bytes(f"{decomposed}\nañejo\nanexo\n".encode())
    assert game.answers == ("anexo", "añejo")
    assert game.start().after(decomposed, "GGGGG").candidates == ("añejo",)


@pytest.mark.parametrize("language", [None, "tr"])
def test_changing_case_never_changes_a_length(language):
    capitals = [c for c in map(chr, range(sys.maxunicode + 1)) if c.lower() != c]
    assert {len(tiles(w)) for w in Spelling(language).normalise_all(capitals)} == {1}


@pytest.mark.parametrize("language", [None, "el"])
@pytest.mark.parametrize("words", [["ΛΟΓΟΣ", "ΣΟΦΙΑ", "ΚΟΣΜΟ"], ["λογος", "σοφια", "κοσμο"]])
def test_both_sigmas_are_one_letter(words, language):
    game = Game.from_words(words, language=language)
    assert game.start().after("ΣΟΦΙΑ:YGBBB").candidates == ("κοσμο", "λογοσ")


@pytest.mark.parametrize("fold", [False, True])
@pytest.mark.parametrize(("listed", "typed"), [("peşte", "pește"), ("țară", "ŢARĂ")])
def test_romanian_commas_and_cedillas_are_one(listed, typed, fold):
    game = Game.from_words([listed], language="ro", fold=fold)
    assert game.is_legal(game.word(typed))


def test_sharp_s_stays_one_letter():
    assert Game.from_words(["GRÖẞE", "Maßen", "masse"]).answers == ("größe", "masse", "maßen")


def test_turkish_keeps_its_two_letters_i_apart():
    assert Game.from_words(["KIRIK", "KİRİK"], language="tr_TR").answers == ("kirik", "kırık")
    assert Game.load("turkish").word("KIRIK") == "kırık"
    assert Game.from_words(["KIRIK"]).answers == ("kirik",)


def test_upper_case_turkish_is_recognised_without_the_option():
    words = Game.load("turkish").answers
    game = Game.from_bytes("\n".join(words).replace("i", "İ").upper().encode())
    assert (game.answers, game.language) == (words, "tr")
    assert "Turkish" in game.notes[0]


@pytest.mark.parametrize(
    ("language", "word", "folded"),
    [
        ("es", "ÁRBOL", "arbol"),
        ("es", "pingüiño", "pinguiño"),
        ("fr", "façon", "facon"),
        ("de", "Cafébär", "cafebär"),
        ("tr", "KÂĞIT", "kağıt"),
        ("ru", "Ёжи\u0301ный", "ежиный"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("el", "ΛΌΓΟΣ", "λογοσ"),
        (None, "ñandú", "ñandu"),
        (None, "がっこう", "がっこう"),
    ],
)
def test_folding_follows_the_languages_game(language, word, folded):
    game = Game.from_words([word], language=language, fold=True)
    assert game.answers == (folded,)
    assert game.word(word) == folded


def test_nothing_is_folded_unasked():
    assert len(Game.from_words(["papás", "papas"], language="es").answers) == 2
    assert any("ё" in word for word in Game.load("russian").answers)
    assert not any("ё" in word for word in Game.load("russian", fold=True).answers)


def test_an_accent_that_the_list_never_uses_is_dropped_from_a_clue():
    assert Game.load("spanish").word("Árbol") == "arbol"
    assert Game.from_words(["λογοσ"]).word("ΛΟΓΟΣ") == "λογοσ"
    assert Game.from_words(["papas", "mamás"]).word("papás") == "papás"


def test_a_word_typed_in_full_width_letters_is_the_plain_word():
    assert Game.load("sparse-100").word("ＳＮＡＲＥ") == "snare"


def test_ligatures_from_a_pdf_are_spelled_out():
    assert Game.from_words(["ﬁeld", "ﬂoor"]).answers == ("field", "floor")


def test_a_language_is_a_code_or_a_known_name():
    assert Spelling("Spanish").language == "es"
    assert Spelling("sw").language == "sw"
    with pytest.raises(BadOption, match="not a language"):
        Spelling("elvish")
    with pytest.raises(BadOption, match="no rule for the language sw"):
        Spelling("sw", fold=True)


@given(st.lists(st.text("aIİΣ \0\u0301\u200bé", max_size=4)), st.booleans())
def test_normalising_together_equals_normalising_apart(texts, fold):
    spelling = Spelling("tr", fold)
    apart = [spelling.normalise(text).strip() for text in texts]
    assert spelling.normalise_all(texts) == apart
