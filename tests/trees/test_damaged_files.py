import json
import struct
import zlib

import pytest
from hypothesis import given, strategies as st
from portable import ESCAPE_IN_NAME
from trees.samples import READABLE, bundled_tree, edited, greedy, small_game

from wordsieve import verify
from wordsieve.errors import BadTree
from wordsieve.trees.formats import loads
from wordsieve.trees.formats.native import MAGIC
from wordsieve.trees.tree import Tree

GAME = small_game()
TREE = greedy(GAME.start())
FILES = {format: TREE.dumps(format) for format in READABLE}


def refusal(path):
    with pytest.raises(BadTree) as caught:
        Tree.load(path).position(GAME)
    return one_line(str(caught.value))


def one_line(message):
    assert message.isprintable()
    assert len(message) < 600
    return message


def passes(data):
    """Whether the bytes are a valid tree. Anything but a verdict or a clear line is a failure."""
    try:
        tree = loads(data, GAME)
        verdict = verify(tree)
    except BadTree as error:
        one_line(str(error))
        return False
    assert tree._repr_html_()
    assert tree.dumps("dot")
    for problem in verdict.problems:
        one_line(problem)
    return verdict.valid


def resealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


@pytest.mark.parametrize("format", READABLE)
def test_no_truncated_file_passes(format):
    data = FILES[format]
    assert passes(data)
    assert not any(passes(data[:end]) for end in range(len(data) - 1))


def test_no_change_of_a_byte_in_binary_passes():
    data = FILES["binary"]
    assert not any(
        passes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]) for at in range(len(data))
    )


@pytest.mark.parametrize("value", [0, 1, 12, 13, 80, 81, 2**16 - 1])
def test_binary_arrays_are_checked_even_under_a_right_checksum(value):
    body, new = FILES["binary"][:-4], struct.pack("<H", value)
    entries = 3 * len(TREE.nodes) + 1
    for at in [*range(8, 24, 2), *range(len(body) - 2 * entries, len(body), 2)]:
        changed = body[:at] + new + body[at + 2 :]
        assert passes(resealed(changed)) == (changed == body)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"PK\x03\x04\x00\x00", "is not text"),
        ("bank\nbank,b\ufffdnk\n", "line 2 has a letter that is lost"),
        (b"[" * 200_000, "nested"),
        (b'{"a":' * 200_000, "nested"),
        (b'{"version": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'["bank"]', "not an object"),
        (b'{"name": "x"}', "name a tree file"),
        (FILES["json"][:-9], "cut short or damaged at line 18"),
        (FILES["flat"].replace(b'"BBGB"', b'"BBBB"'), "'BBBB' twice"),
        (FILES["binary"][:-9], "checksum is wrong"),
        (FILES["binary"].replace(b"\r\n", b"\n"), "as if it were text"),
        (MAGIC + b"\3" + FILES["binary"][9:], "version 3.*upgrade wordsieve"),
        (FILES["json"].replace(b'"version": 1', b'"version": 3'), "version 3.*upgrade wordsieve"),
        (FILES["flat"].replace(b'"version": 1', b'"version": 3'), "version 3.*upgrade wordsieve"),
        (FILES["flat"].replace(b'"": "bank",', b""), "no opener"),
        (FILES["flat"].replace(b'"BBBG": "dusk",', b""), "follows 'BBBG', which \"index\" lacks"),
        (FILES["flat"].replace(b'"BBGB"', b'" BBBB"'), "lacks"),
        (TREE.dumps("dot"), "drawing"),
        (b"bank\ndust\n", "line 2 plays dust first, but line 1 plays bank"),
        (b"bank,dusk\nbank,musk\n", "line 2 plays musk after bank:BBBG, but line 1 plays dusk"),
        (b"bank\n\nbank\n", "line 3 repeats line 1"),
        (b"bank,bank\n", "line 1 does not end at the guess that wins"),
        (b"bank,dusty\n", "line 1 has 'dusty', but the file's first word, 'bank', has 4"),
        (b"Guesses\nbank\n", "start a title line with #"),
        (b"bank,ba_k\n", "not a word"),
        (b"a" * 5000, "from 2 to 15"),
        (b"bank BBBB1 dust", "line 1 ends with 'dust', not with a win"),
        (b"bank BBBB1 dust GGGG3", "turn 3 where turn 2 belongs"),
        (b"bank BBBB1 dust GGGG", "'GGGG', not a pattern and a turn"),
        (b"bank BBB1 dust GGGG2", "'BBB', which is not 4 of"),
        (b"bank GGGG1 dust GGGG2", "goes on after GGGG"),
        (b"   BBBB1 dust GGGG2", "starts at turn 1, which no line above leads to"),
        (b"bank GGGG1\n GGGG2", "line 2 starts at turn 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_name_its_fault_and_a_mend(file_of, content, message):
    path = file_of(content)
    with pytest.raises(BadTree, match=message) as caught:
        Tree.load(path)
    assert one_line(str(caught.value)).startswith(f"cannot read {path}: ")
    assert "; " in str(caught.value)


@pytest.mark.parametrize(
    ("place", "change", "message"),
    [
        (("nodes", 2, "branches", 0), {"next_node_id": 0}, "a cycle"),
        (("nodes", 2, "branches", 0), {"next_node_id": 2}, "a cycle"),
        (("nodes", 2, "branches", 0), {"next_node_id": 10}, "a join"),
        (("nodes", 2, "branches", 0), {"next_node_id": -1}, "to node -1, which is missing"),
        (("nodes", 2, "branches", 0), {"next_node_id": True}, "not a whole number"),
        (("nodes", 2, "branches", 0), {"feedback_pattern": "GGGG"}, "which wins"),
        (("nodes", 0, "branches", 1), {"feedback_pattern": "BBBB"}, "two branches for BBBB"),
        (("nodes", 2), {"branches": []}, "leads to node 9"),
        (("nodes", 2), {"id": 1}, "two nodes have the id 1"),
        (("nodes", 0), {"id": 99}, "no root"),
        (("nodes", 1), {"guess_word": "=a+b"}, "not a word"),
        (("nodes", 1), {"guess_word": "abc\ud800"}, "not a word"),
        (("game",), {"mode": "easy"}, "not one of normal, hard, ultra"),
        (("game",), {"max_guesses": 0}, "not 1 or more"),
        (("game",), {"list": "../lists"}, "no bundled list is named"),
        (("game",), {"list": "nyt", "language": "?"}, "not a language"),
        (("game",), {"clues": ["bank"]}, "not word:pattern"),
        (("game",), {"clues": ["bank:GGGY"]}, "clues cannot be played"),
        (("game",), {"answers_sha256": "abc"}, "not 64"),
        ((), {"strategy": "\x1b]0;x\x07"}, "not a name"),
        ((), {"version": 0}, "no format version 0"),
    ],
)
def test_an_edited_tree_file_gets_a_line_that_names_the_edit(file_of, place, change, message):
    path = file_of(edited(TREE, lambda file: part(file, place).update(change)))
    assert message in refusal(path)


def part(document, place):
    for key in place:
        document = document[key]
    return document


def test_a_folder_or_a_missing_file_gets_a_line(tmp_path):
    assert "name a tree file" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / f"{ESCAPE_IN_NAME}[2J")


def places(value, place=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [each for key in keys for each in [(*place, key), *places(value[key], (*place, key))]]


@pytest.mark.parametrize("format", ["json", "flat"])
@pytest.mark.parametrize("value", [None, True, -1, 10**40, 1.5, "", "\x1b" * 999, [], [[]], {}])
def test_any_value_anywhere_gets_a_verdict_or_a_line(format, value):
    harmless = {"strategy", "list", "max_guesses", "clues", "excluded", "language", "fold"}
    for *parent, key in places(json.loads(FILES[format])):
        file = json.loads(FILES[format])
        same = json.dumps(part(file, parent)[key]) == json.dumps(value)
        part(file, parent)[key] = value
        assert not passes(json.dumps(file).encode()) or same or key in harmless


def test_a_bundled_list_that_has_changed_since_is_noticed(file_of):
    change = {"answers_sha256": "0" * 64}
    path = file_of(edited(bundled_tree("sparse-100"), lambda file: file["game"].update(change)))
    assert "other answers" in verify(path).problems[0]


@given(st.sampled_from([b"", b"{", MAGIC, b"bank BBBB1 ", b"bank,", b"\xff\xfe"]), st.binary())
def test_generated_bytes_never_pass(start, rest):
    assert not passes(start + rest)


@pytest.mark.parametrize("format", READABLE)
@given(data=st.data())
def test_a_generated_edit_passes_only_if_it_leaves_the_same_tree(format, data):
    file = FILES[format]
    start = data.draw(st.integers(0, len(file)))
    new = data.draw(st.binary(max_size=4) | st.text('BYG0129 ,\n"abkd', max_size=6).map(str.encode))
    file = file[:start] + new + file[start + data.draw(st.integers(0, 12)) :]
    if format == "binary":
        file = resealed(file[:-4])
    if passes(file):
        assert loads(file, GAME).nodes == TREE.nodes
