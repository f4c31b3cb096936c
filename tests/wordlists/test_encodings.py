import codecs
import gzip
import io
import zipfile
from pathlib import Path

import pytest

from wordsieve.errors import BadList, BadOption
from wordsieve.game import Game

CASES = Path(__file__).with_name("cases")
WESTERN = ("añejo", "cigar", "größe", "œuvré")
RUSSIAN = ("катер", "книга", "слово")
CHINESE = ("一帆风顺", "一鸣惊人", "画蛇添足")


def saved(words, encoding):
    return "\r\n".join(words).encode(encoding)


@pytest.mark.parametrize("words", [WESTERN, RUSSIAN, CHINESE, ("cigar", "rebut")])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_needs_no_option_and_no_note(words, encoding):
    game = Game.from_bytes(saved(words, encoding))
    assert (game.answers, game.notes) == (words, ())


def test_excels_unicode_text_export_is_read():
    text = "Wort\tAnzahl\r\ngröße\t3\r\nañejo\t4\r\n"
    data = codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    assert Game.from_bytes(data).answers == ("añejo", "größe")


def test_files_joined_with_their_marks_are_read():
    data = "cigar\n".encode("utf-8-sig") + "rebut\n".encode("utf-8-sig")
    assert Game.from_bytes(data).answers == ("cigar", "rebut")


def test_windows_1252_is_read_with_a_note_that_shows_the_result():
    game = Game.from_bytes(saved(WESTERN, "cp1252"))
    assert game.answers == WESTERN
    assert "cp1252; if 'añejo' on line 1 is wrong, give encoding=" in game.notes[0]


@pytest.mark.parametrize(
    ("words", "encoding", "language"),
    [
        (("ağaçlı", "şaşkın"), "cp1254", "tr"),
        (("erdők", "gyűrű"), "cp1250", "hu"),
        (("κόσμο", "σοφία"), "cp1253", "el"),
        (("さくら", "すずめ"), "cp932", "ja"),
    ],
)
def test_the_language_picks_its_own_windows_page(words, encoding, language):
    assert Game.from_bytes(saved(words, encoding), language=language).answers == words


@pytest.mark.parametrize(("words", "encoding"), [(RUSSIAN, "cp1251"), (CHINESE, "gbk")])
def test_another_script_is_read_with_the_same_note(words, encoding):
    game = Game.from_bytes(saved(words, encoding))
    assert game.answers == words
    assert f"if '{words[0]}' on line 1 is wrong" in game.notes[0]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [(RUSSIAN, "koi8-r"), (WESTERN, "mac_roman"), (("crème", "façon"), "mac_roman")],
)
def test_a_rarer_encoding_is_never_misread_in_silence(words, encoding):
    data = saved(words, encoding)
    try:
        said = " ".join(Game.from_bytes(data).notes)
    except BadList as error:
        said = str(error)
    assert "not UTF-8" in said
    assert Game.from_bytes(data, encoding=encoding).answers == words


@pytest.mark.parametrize(
    ("data", "language", "word"),
    [
        ((CASES / "polish-cp1250.txt").read_bytes(), "pl", "słowo"),
        (saved(["ławka", "kwiat", "rzeka", "wiatr"], "cp1250"), "pl", "ławka"),
        (saved(["město", "černý", "příze", "kůzle", "škola"], "cp1250"), "cs", "příze"),
        (saved(["κόσμο", "σοφία", "ήλιος", "πόρτα", "αγάπη"], "cp1253"), "el", "αγάπη"),
        (saved(["ΚΟΣΜΟ", "ΣΟΦΙΑ", "ΗΛΙΟΣ", "ΠΟΡΤΑ", "ΑΓΑΠΗ"], "cp1253"), "el", "αγαπη"),
        (saved(["çiçek", "ışığı", "güneş", "kapak"], "cp1254"), "tr", "güneş"),
        (saved(["erdők", "gyűrű", "könyv", "tükör"], "cp1250"), "hu", "gyűrű"),
        (saved(["さくら", "すずめ", "ひかり"], "cp932"), "ja", "さくら"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_words_that_make_no_sense_in_the_likeliest_code_page_need_their_language(
    data, language, word
):
    with pytest.raises(BadList, match=r"line \d+: the file is not UTF-8.*language="):
        Game.from_bytes(data)
    assert word in Game.from_bytes(data, language=language, length=len(word)).answers


@pytest.mark.parametrize(("name", "encoding"), [("spanish", "cp1252"), ("russian", "cp1251")])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_real_list_in_a_usual_code_page_needs_no_option(name, encoding, case):
    words = Game.load(name).answers[::9]
    assert Game.from_bytes(saved(map(case, words), encoding)).answers == words


def test_no_word_mixes_scripts():
    assert Game.from_files(CASES / "short-spanish.csv").answers == ("niñez", "señor")
    with pytest.raises(BadList, match=r"gives 'seсor'.*language="):
        Game.from_bytes(saved(RUSSIAN, "cp1251") + "\nseñor".encode("cp1252"))


def test_one_line_in_another_encoding_is_mended_with_a_note():
    game = Game.from_bytes(saved(WESTERN[:3], "utf-8") + b"\ncaf\xe9s\n")
    assert game.answers == tuple(sorted((*WESTERN[:3], "cafés")))
    assert "not UTF-8" in game.notes[0]


def test_a_wrong_encoding_names_the_line():
    with pytest.raises(BadList, match="line 2 has a letter that is lost, or is not utf-8"):
        Game.from_bytes(b"cigar\rcaf\xe9s", encoding="UTF8")


def test_the_encoding_option_does_not_garble_a_second_file_in_utf8():
    game = Game.from_bytes(saved(RUSSIAN[:1], "cp1251"), saved(RUSSIAN, "utf-8"), encoding="cp1251")
    assert game.guesses == RUSSIAN
    assert "read as UTF-8" in game.notes[0]


@pytest.mark.parametrize("words", [WESTERN, RUSSIAN[1:2]])
def test_text_saved_as_utf8_twice_is_mended(words):
    game = Game.from_bytes(saved(words, "utf-8").decode("cp1252").encode())
    assert game.answers == words
    assert "mended" in game.notes[0]


def test_a_lost_letter_is_refused():
    with pytest.raises(BadList, match="line 2 has a letter that is lost"):
        Game.from_bytes("cigar\ncaf\ufffds".encode())


@pytest.mark.parametrize("encoding", ["klingon", "base64", "a\0b"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(BadOption, match="not an encoding"):
        Game.from_bytes(b"cigar", encoding=encoding)


def workbook():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("xl/workbook.xml", "cigar")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (workbook(), "workbook.*save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook.*save it as CSV"),
        (gzip.compress(b"cigar"), "unpack"),
        (b"%PDF-1.7\ncigar", "PDF"),
        (b"{\\rtf1 cigar}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (bytes(100), "not text"),
    ],
    ids=["xlsx", "xls", "gzip", "pdf", "rtf", "png", "zeros"],
)
def test_a_binary_file_is_told_how_to_become_text(data, advice):
    with pytest.raises(BadList, match=advice):
        Game.from_bytes(data)
