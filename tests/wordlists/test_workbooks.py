import datetime
import io
import random
import re
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from wordsieve.errors import BadList
from wordsieve.game import Game

THREE = ("cigar", "false", "rebut")
DAY = datetime.date(2021, 6, 19)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def edited(data, change):
    """The workbook with its first sheet's XML changed."""
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        members = {name: old.read(name) for name in old.namelist()}
    members["xl/worksheets/sheet1.xml"] = change(members["xl/worksheets/sheet1.xml"])
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, content in members.items():
            new.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        [["cigar"], [False], ["rebut"]],
        [["CIGAR"], [False], ["REBUT"]],
        [["cigar", False, "rebut"]],
        [["Words"], ["cigar "], ["false"], ["\xa0rebut"]],
        [[], [None, "My list"], [], [None, "words"], *([None, word] for word in THREE)],
        [["date", "answer", "used"], *([DAY, word, True] for word in THREE)],
        [["word", "n"], *([word, 2.5] for word in THREE), ["Total", 7.5]],
        [["# a remark", "other"], *([word] for word in THREE)],
    ],
)
def test_a_sheet_reads_as_the_clean_file(rows):
    assert Game.from_bytes(workbook(a=rows)).answers == THREE


def test_numbers_are_words_or_weights_as_they_were_typed():
    assert Game.from_bytes(workbook(a=[[10007], [10009.0]])).answers == ("10007", "10009")
    data = workbook(a=[["cigar", 1.234], ["rebut", 617]])
    assert Game.from_bytes(data, weights=data).weights == (1234, 617_000)


def test_the_first_filled_sheet_is_read_and_the_others_can_be_named():
    two = [["en", "es"], ["soare", "perro"], ["roate", "gatos"]]
    data = workbook(empty=[], hidden=[["never"]], daily=[["cigar"]], extra=[["rebut"]], two=two)
    game = Game.from_bytes(data)
    assert game.answers == ("cigar",)
    assert "read the sheet 'daily', and not 'extra', 'two'" in game.notes[0]
    game = Game.from_bytes(data, column="Extra", guesses_column="two!es")
    assert game.guesses == ("gatos", "perro", "rebut")


def test_a_sheet_is_not_chosen_for_being_named_none():
    assert Game.from_bytes(workbook(daily=[["cigar"]], none=[["rebut"]])).answers == ("cigar",)


def test_a_first_sheet_with_no_list_points_to_the_others():
    with pytest.raises(BadList, match=r"is not a word.*column='list'"):
        Game.from_bytes(workbook(about=[["Made in March 2024"]], list=[["cigar"]]))


def test_a_wrong_record_of_the_sheets_size_hides_no_word():
    data = workbook(a=[[word] for word in THREE])
    assert Game.from_bytes(edited(data, lambda xml: xml.replace(b"A1:A3", b"A1"))).answers == THREE


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unread():
    data = edited(workbook(a=[["cigar"]]), lambda _: bytes(64_000_000))
    assert len(data) < 1_000_000
    with pytest.raises(BadList, match="unpacks to over the limit of 64 MB"):
        Game.from_bytes(data)


def test_cells_far_apart_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr("wordsieve.wordlists.rows._MOST_CELLS", 100_000)
    rows = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(2, 1000))
    data = edited(workbook(a=[["cigar"]]), lambda xml: xml.replace(b"</row>", b"</row>" + rows))
    with pytest.raises(BadList, match="100,000 cells"):
        Game.from_bytes(data)


def test_a_row_longer_than_any_spreadsheets_is_refused_before_it_is_parsed(monkeypatch):
    row = b"</row><row>" + b"<c/>" * 200_000 + b"</row>"
    data = edited(workbook(a=[["cigar"]]), lambda xml: xml.replace(b"</row>", row))
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(BadList, match="a row too long"):
        Game.from_bytes(data)


def test_a_formula_with_no_saved_value_is_refused_among_the_words_and_noted_elsewhere():
    words = [[word, 1] for word in THREE]
    mend = "row 4 has a formula with no saved value; open the workbook"
    for rows in [*words, ['=LOWER("HUMPH")', 1]], [[w] for w in (*THREE, '=LOWER("HUMPH")')]:
        with pytest.raises(BadList, match=mend):
            Game.from_bytes(workbook(a=rows))
    game = Game.from_bytes(workbook(a=[*words, ["humph", "=B1"]]))
    assert len(game.answers) == 4
    assert mend in game.notes[0]


@pytest.mark.parametrize(("saved", "words"), [(b"humph", ("humph",)), (b"", ())])
def test_a_formula_gives_its_saved_value(saved, words):
    def calculated(xml):
        cell = b'<c r="A2" t="str"><f>B1</f><v>%s</v></c>' % saved
        return re.sub(b'<c r="A2".*?</c>', cell, xml)

    game = Game.from_bytes(edited(workbook(a=[["cigar"], ["=B1"]]), calculated))
    assert game.answers == ("cigar", *words)
    assert not any("formula" in note for note in game.notes)


def test_an_escaped_line_end_in_a_cell_loses_no_word():
    assert Game.from_bytes(workbook(a=[[f"{word}_x000D_"] for word in THREE])).answers == THREE


def test_a_damaged_workbook_gives_its_words_or_one_line():
    data, chance, refused = workbook(a=[[word] for word in THREE]), random.Random(1), 0
    for _ in range(40):
        at = chance.randrange(4, len(data))
        try:
            assert Game.from_bytes(data[:at] + b"\xff" + data[at + 1 :]).answers == THREE
        except BadList as error:
            assert str(error).isprintable()
            refused += 1
    assert refused > 10


def test_a_bundled_game_imports_no_library_for_reading():
    code = (
        "import sys, wordsieve; wordsieve.Game.load('russian', past=['слово']).word('Слово');"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"chardet", "ftfy", "openpyxl", "csv"}.isdisjoint(loaded)
