import json
import re
from pathlib import Path

import pytest
from trees.samples import EMOJI, HINDI, READABLE, YORUBA, bundled_tree, chain, edited, greedy

from wordsieve import export, verify
from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Game, score
from wordsieve.trees.tree import Tree

SAVED = Path(__file__).with_name("saved")
FIFTEEN = [
    "characteristics",
    "internationally",
    "representatives",
    "straightforward",
    "ab" * 7 + "c",
]
every_format = pytest.mark.parametrize("format", READABLE)
text_formats = pytest.mark.parametrize("format", ["json", "flat", "selby", "paths"])


def assert_round_trip(tree, format, file_of):
    loaded = Tree.load(file_of(tree.dumps(format)), tree.position())
    assert (loaded.nodes, loaded.header) == (tree.nodes, tree.header)
    assert loaded.strategy == (None if format in ("selby", "paths") else tree.strategy)
    return loaded


@every_format
@pytest.mark.parametrize("words", [HINDI, YORUBA, EMOJI, FIFTEEN, ["go", "by", "gg"], ["one"]])
def test_any_words_round_trip(words, format, file_of):
    tree = greedy(Game.from_words(words).start())
    assert verify(assert_round_trip(tree, format, file_of)).answers == len(words)


@every_format
def test_a_tree_from_the_middle_of_a_game_round_trips(game, format, file_of):
    tree = greedy(game.with_rules(mode="hard", max_guesses=None).start().after("dumb:BBBB"))
    assert verify(assert_round_trip(tree, format, file_of)).valid


@every_format
def test_a_tree_hundreds_of_guesses_deep_round_trips(format, file_of):
    assert_round_trip(chain(300), format, file_of)


@pytest.mark.parametrize("format", ["json", "flat", "binary"])
def test_a_tree_thousands_of_guesses_deep_round_trips(format, file_of):
    loaded = assert_round_trip(chain(2000), format, file_of)
    assert loaded.next_guess(["BB"] * 1999) == loaded.nodes[-1].guess


def test_depth_past_the_recursion_limit_is_checked_and_written():
    tree = chain(1100)
    assert tree.dumps("selby").endswith(b"GG1\n")
    assert tree.dumps("dot").count(b"->") == 1099


def test_binary_widens_its_numbers_when_it_must(file_of):
    words = [chr(0x4E00 + n // 300) + chr(0x4E00 + n % 300) for n in range(2**16 + 1)]
    rows = [(number - 1, "BB", word) for number, word in enumerate(words)]
    tree = Tree.build(Game.from_words(words[:2]).start(), "wide", rows)
    assert_round_trip(tree, "binary", file_of)


@every_format
def test_files_of_version_one_open_forever(tree, game, format):
    loaded = Tree.load(SAVED / f"version-1.{format}", game)
    assert (loaded.nodes, loaded.header) == (tree.nodes, tree.header)
    assert verify(loaded).total == 26


@every_format
def test_what_is_written_is_version_one_to_the_byte(tree, format):
    assert tree.dumps(format) == (SAVED / f"version-1.{format}").read_bytes()


def test_the_binary_tree_of_the_original_game_is_small():
    assert len(bundled_tree("original").dumps("binary")) < 40_000


def test_the_documented_reader_of_binary_finds_every_guess():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    [source] = [code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "struct" in code]
    names = {}
    exec(source, names)
    tree = bundled_tree("old-english-312")
    data = tree.dumps("binary")
    for key, guess in json.loads(tree.dumps("flat"))["index"].items():
        assert names["next_guess"](data, key.split()) == guess


@text_formats
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("ä", "a\u0308").encode(),
        lambda text: f"\n\n{text.rstrip()}".replace("\n", "  \n\n").encode(),
    ],
    ids=["windows", "cr", "utf-16", "decomposed", "blanks"],
)
def test_text_saved_by_other_programs_reads_the_same(tree, format, save, file_of):
    assert Tree.load(file_of(save(tree.dumps(format).decode()))).nodes == tree.nodes


@pytest.mark.parametrize("format", ["selby", "paths"])
@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        lambda text: f"# my solver\n{text}",
        lambda text: re.sub("[ ,]+", "\t", text),
    ],
)
def test_lines_may_be_typed_loosely(tree, game, format, change, file_of):
    assert Tree.load(file_of(change(tree.dumps(format).decode())), game).nodes == tree.nodes


def test_paths_may_come_from_a_spreadsheet_in_any_order(tree, file_of):
    rows = [line.split(",") for line in sorted(tree.dumps("paths").decode().split(), key=len)]
    text = "".join(";".join(f'"{cell}"' for cell in [*row, "", ""][:3]) + "\n" for row in rows)
    assert Tree.load(file_of(text + ";;\n")).nodes == tree.nodes


def test_upper_case_lines_are_read_in_the_games_language(file_of):
    game = Game.from_words(["kır", "kir", "sır"], language="tr")
    assert verify(file_of("KIR\nKIR,KİR\nKIR,SIR\n"), game).valid


def test_selby_is_read_with_nothing_blanked_in_any_order(tree, file_of):
    lines = [
        " ".join(f"{word} {score(word, path[-1])}{turn}" for turn, word in enumerate(path, 1))
        for path in (line.split(",") for line in tree.dumps("paths").decode().split())
    ]
    assert Tree.load(file_of("\n".join(sorted(lines, key=len)))).nodes == tree.nodes


def test_selby_keeps_its_columns_past_turn_nine():
    lines = chain(12).dumps("selby").decode().splitlines()
    assert [line.index("GG") for line in lines[1:4]] == [
        lines[0].index(f"BB{turn} ") for turn in (11, 10, 9)
    ]


def test_json_from_another_writer_may_number_and_order_nodes_freely(tree, file_of):
    def shuffle(file):
        del file["game"]["language"], file["game"]["fold"]
        file["comment"] = "unknown members are ignored"
        file["nodes"].reverse()
        for node in file["nodes"]:
            node["id"] *= 7
            node["branches"].reverse()
            for branch in node["branches"]:
                branch["next_node_id"] *= 7

    assert Tree.load(file_of(edited(tree, shuffle))) == tree


def test_dot_draws_to_a_depth_and_counts_the_rest(tree, tmp_path):
    export(tree, "dot", tmp_path / "tree.dot", depth=2)
    text = (tmp_path / "tree.dot").read_text(encoding="utf-8")
    assert text.count("->") == 8
    assert '0 -> 2 [label="BBBG"]' in text
    assert '2 [label="dusk +1"' in text
    assert "musk" not in text


def test_dot_shows_text_as_text(game):
    drawn = Tree.build(game.start(), "test", [(-1, "", '"];\\N&lt;')]).dumps("dot").decode()
    assert r'[label="\"];\\N&amp;lt;"]' in drawn


def test_export_gives_a_headerless_file_the_header_of_its_game(tree, game, file_of, tmp_path):
    assert export(file_of(tree.dumps("paths")), "binary", tmp_path / "out", game=game) == ()
    assert Tree.load(tmp_path / "out").header == tree.header


def test_export_changes_format_without_the_words_where_it_can(tree, file_of, tmp_path):
    export([file_of(tree.dumps())], "flat", tmp_path / "out", game=Game.load("sparse-100"))
    assert Tree.load(tmp_path / "out") == tree
    with pytest.raises(BadTree, match="answers="):
        export(tmp_path / "out", "paths", tmp_path / "paths")


def test_export_never_writes_over_the_file_that_it_reads(tree, file_of):
    path = file_of(tree.dumps())
    with pytest.raises(BadOption, match="is the tree being exported"):
        export(path, "dot", f"{path.parent}/./{path.name}")
    assert path.read_bytes() == tree.dumps()


def test_export_says_when_the_clues_are_lost(game, tmp_path):
    [note] = export(greedy(game.start().after("bank:BBBG")), "paths", tmp_path / "out")
    assert "bank:BBBG" in note


@pytest.mark.parametrize("format", [*READABLE, "bundle"])
def test_export_refuses_a_tree_that_is_wrong_for_its_game(format, file_of, tmp_path):
    source = file_of(bundled_tree("sparse-100").dumps("paths"))
    with pytest.raises(BadTree, match="not valid for old-english-312"):
        export(source, format, tmp_path / "out", game=Game.load("old-english-312"))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("count", "format", "depth", "message"),
    [
        (1, "yaml", None, "use one of json, flat"),
        (0, "json", None, "no tree"),
        (2, "json", None, "holds one tree"),
        (1, "json", 2, "depth="),
        (1, "dot", 0, "1 or more"),
    ],
)
def test_export_refuses_options_that_do_not_fit(tree, tmp_path, count, format, depth, message):
    with pytest.raises(BadOption, match=message):
        export([tree] * count, format, tmp_path / "out", depth=depth)


@every_format
def test_what_could_not_be_read_back_is_not_written(tree, format, file_of, monkeypatch):
    path = file_of(tree.dumps(format))
    monkeypatch.setattr("wordsieve.trees.fields.MOST_BYTES", 100)
    with pytest.raises(BadOption, match="would pass"):
        tree.save(path, format)
    with pytest.raises(BadTree, match="is over"):
        Tree.load(path)


def test_a_selby_file_is_held_to_the_size_that_its_spacing_would_give_it(file_of, monkeypatch):
    lines = ["cigar GGGGG1", *(f"BBBBB{turn} cigar GGGGG{turn + 1}" for turn in range(1, 100))]
    path = file_of("\n".join(lines))
    assert len(Tree.load(path).nodes) == 100
    monkeypatch.setattr("wordsieve.trees.fields.MOST_BYTES", 10_000)
    with pytest.raises(BadTree, match="with its spacing, it would be over"):
        Tree.load(path)


def test_a_failed_write_leaves_the_old_file_whole(tree, file_of, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = file_of("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(BadOption, match="No space"):
        tree.save(path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]
