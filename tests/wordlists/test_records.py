"""Tables of records, as people and spreadsheets save them."""

import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest

from wordsieve.errors import BadList
from wordsieve.wordlists.records import heading_key, read_records

CASES = Path(__file__).with_name("cases")
HEADINGS = r"guess(es|\d+)|answer"
GAMES = [
    {"Who": "Zoë; Al", "Guesses": "crane pivot vigor", "Answer": "vigor"},
    {"Who": "=1+1 # 007", "Guesses": "adieu", "Answer": "moist"},
]
CSV = 'Who,Guesses,Answer\n"Zoë; Al",crane pivot vigor,vigor\n=1+1 # 007,adieu,moist\n'
LINES = "".join(json.dumps(game, ensure_ascii=False) + "\n" for game in GAMES)


def read(data, **options):
    return list(read_records(data.encode() if isinstance(data, str) else data, HEADINGS, **options))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (CSV, [2, 3]),
        (CSV.replace("\n", "\r"), [2, 3]),
        ("sep=;\r\n" + CSV.replace(",", ";").replace("\n", "\r\n"), [3, 4]),
        (CSV.replace(",", "\t").replace("\n", "\t\t\n"), [2, 3]),
        ("[Export] of my games, 2026\nAnswer\n\n" + CSV.replace("\n", "\n,,\n"), [6, 8]),
        (CSV.replace("\n=", "\n# later\nWho,Guesses,Answer\n="), [2, 5]),
        (LINES, [1, 2]),
        (f"```jsonl\n{LINES}```", [2, 3]),
        (f"```csv\n{CSV} , ,\n```", [3, 4]),
        (LINES.replace("\n", "\r\n\r\n"), [1, 3]),
        (json.dumps(GAMES), [1, 2]),
        (json.dumps(GAMES, indent=1), [1, 2]),
        (json.dumps({"version": 1, "games": GAMES}), [1, 2]),
        (json.dumps({"games": GAMES}, indent=0), [1, 2]),
    ],
    ids=range(14),
)
def test_each_way_of_saving_gives_the_same_records(text, rows, encoding):
    records = read(text.encode(encoding), language="fr")
    assert [(r.row, r.cells, r.error) for r in records] == [
        (row, game, None) for row, game in zip(rows, GAMES, strict=True)
    ]


def test_a_spreadsheets_export_keeps_its_row_numbers_and_its_text():
    records = list(read_records(CASES / "games.csv", HEADINGS))
    assert [record.row for record in records] == [2, 3, 5]
    assert records[0].cells["Date"] == "03.01.2026"
    assert [heading_key(heading) for heading in records[0].cells][:2] == ["date", "guess1"]


def test_json_values_stay_as_they_are(monkeypatch):
    data = (CASES / "games.jsonl").read_bytes()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    cells = [record.cells for record in read_records("-", HEADINGS)]
    assert cells == list(map(json.loads, data.splitlines()))


def test_a_workbook_is_read_from_the_sheet_with_the_headings():
    book, notes = openpyxl.Workbook(), []
    book.active.append(["About these games"])
    sheet = book.create_sheet("Games")
    for row in ["2026"], ["Day", "ANSWER"], [datetime.date(2026, 1, 3), False], [7, "=A1"]:
        sheet.append(row)
    book.save(buffer := io.BytesIO())
    first, second = read(buffer.getvalue(), note=notes.append)
    assert (first.row, first.cells) == (3, {"Day": "2026-01-03", "ANSWER": "false"})
    assert "no saved value" in second.error
    assert notes == ["the table: read only the sheet 'Games'"]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b'{"answer": "a"}\n{"answer": \n{"answer": "c"}', "not whole JSON"),
        (b'{"answer": "a"}\n[1]\n{"answer": "c"}', "not a JSON object"),
        (b'{"answer": "a"}\n{"answer": "\\ud800"}\n{"answer": "c"}', "cannot be read"),
        (b'[{"answer": "a"}, null, {"answer": "c"}]', "not a JSON object"),
        (b"answer,n\na,1\nb,2,3\nc,4\n", "more cells than the header"),
    ],
)
def test_a_row_that_cannot_be_read_stops_no_other(data, fault):
    first, broken, last = read(data)
    assert (first.cells["answer"], last.cells["answer"], last.error) == ("a", "c", None)
    assert fault in broken.error


def test_a_stray_quote_swallows_no_row():
    assert [r.cells["answer"] for r in read('answer,n\na,"5 inch\nb,1\nc,2\n')] == ["a", "b", "c"]


def test_no_column_is_lost_to_a_repeated_or_empty_heading():
    [record] = read(",answer,note,note\n0,a,b,c\n")
    assert record.cells == {"column 1": "0", "answer": "a", "note": "b", "note 2": "c"}


@pytest.mark.parametrize("text", [CSV + "x,adieu,moist\n" * 300_000, LINES * 30_000], ids=range(2))
def test_the_first_record_comes_before_the_file_is_read(text, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(pipe := io.BytesIO(text.encode())))
    records = read_records("-", HEADINGS)
    assert next(records).cells == GAMES[0]
    assert pipe.tell() < len(text) / 3


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ("", "no row names the columns"),
        ("crane,pivot\n", "no row names the columns"),
        ('[{"answer": "a"}\n{', "not JSON .line 2, column 1"),
        ("%PDF-1.7", "PDF"),
    ],
)
def test_a_file_that_is_no_table_is_refused(data, fault):
    with pytest.raises(BadList, match=fault):
        read(data)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadList, match="gone: no such file"):
        list(read_records(tmp_path / "gone", HEADINGS))
