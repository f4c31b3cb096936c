import json
import os
import random
import shutil
import subprocess
import sys
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from portable import not_on_windows
from trees.samples import EMOJI, HINDI, YORUBA, bundled_tree, chain, greedy, small_game

import wordsieve
from wordsieve import export, verify
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.trees.bundle.player.stored import digest, load

PYTHON38 = os.environ.get("WORDSIEVE_PYTHON38")


@pytest.fixture(scope="module", params=["current", "3.8"])
def python(request):
    if request.param == "current":
        return sys.executable
    if not PYTHON38:
        pytest.skip("set WORDSIEVE_PYTHON38 to a Python 3.8")
    assert subprocess.check_output([PYTHON38, "-V"], text=True).startswith("Python 3.8.")
    return PYTHON38


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles") / "мой bundle"
    trees = [greedy(small_game(label="mine.txt").start())]
    export([*trees, bundled_tree("medical-7"), bundled_tree("old-english-312")], "bundle", folder)
    return folder


@pytest.fixture
def folder(shared, tmp_path):
    return Path(shutil.copytree(shared, tmp_path / "copy"))


def run(python, folder, *arguments, typed=""):
    """With no site packages, no locale and another working folder."""
    done = subprocess.run(
        [python, "-I", "-S", folder / "main.py", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder.anchor,
        env={**os.environ, "LC_ALL": "C"},
        timeout=60,
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout, done.stderr


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def player(game, tmp_path):
    export(greedy(game.start()), "bundle", tmp_path)
    return load(tmp_path, None)


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ([], "bank\n"),
        (["BBBG", "bggg"], "musk\n"),
        (["---g", "0222"], "musk\n"),
        (["⬛️⬜⬛🟧", "DUSK:⬛🟩🟩🟩"], "musk\n"),
        ([":black_large_square:" * 3 + ":large_green_square:"], "dusk\n"),
        (["BBBG", "dusk::white_large_square:" + ":green_square:" * 3], "musk\n"),
        (["BBBB", "--list", "mine", "GGGG"], "Solved in 2 guesses.\n"),
        (["--answer", "BA\u0308NK"], "bank GBGG\nbänk GGGG\nSolved in 2 guesses.\n"),
    ],
)
def test_it_answers_with_only_the_standard_library(python, shared, arguments, output):
    assert run(python, shared, *arguments) == (0, output, "")


@pytest.mark.parametrize("name", ["medical-7", "old-english-312"])
def test_check_gives_the_total_of_the_list_picked(python, shared, name):
    status, output, _ = run(python, shared, "--list", name, "--check")
    assert status == 0
    assert f"total: {verify(bundled_tree(name)).total}\n" in output


def test_the_prompt_survives_mistakes_and_undoes(python, shared):
    typed = "BBBB\nundo\nnonsense\nYYYY\n\n⬛⬛⬛🟩\nBGGG\nGGGG\n"
    status, output, errors = run(python, shared, "--play", typed=typed)
    assert (status, len(errors.splitlines())) == (0, 2)
    assert output.endswith("Guess 3: musk  colours? Solved in 3 guesses.\n")
    assert run(python, shared, "--play")[0] == 0


def test_a_batch_goes_on_past_a_word_that_is_no_answer(python, shared, file_of):
    words = file_of("# past games\r\nMusk, aunt\r\n\r\nbänk\r\n".encode("utf-16"))
    status, output, errors = run(python, shared, "--batch", words)
    assert (status, output) == (1, "bank,dusk,musk\nbank,bänk\n")
    assert errors.startswith("line 2: 'aunt' is not among")
    assert "total: 5\n" in errors
    assert run(python, shared, "--batch", "-", typed="dust")[:2] == (0, "bank,dust\n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["BBB"], 2, "not a pattern"),
        (["YYYY"], 1, "no answer of mine gives bank:YYYY"),
        (["GGGG", "BBBB"], 2, "after the game was won"),
        (["tank:BBBB"], 1, "the tree plays bank here"),
        (["--answer", "aunt"], 1, "not among the 4-letter answers"),
        (["--answer", ""], 2, "not among the 4-letter answers"),
        (["--list", "nyt"], 2, "mine, medical-7, old-english-312"),
        (["--batch", "missing.txt"], 2, "cannot read 'missing.txt'"),
        (["--batch", "-"], 2, "holds no words"),
    ],
)
def test_a_mistake_gets_one_line(shared, arguments, status, message):
    result = run(sys.executable, shared, *arguments)
    assert result[:2] == (status, "")
    assert message in result[2]
    assert result[2].count("\n") == 1


def as_windows_saves_it(folder):
    for path in folder.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))


def test_crlf_and_a_bom_change_nothing(python, shared, folder):
    as_windows_saves_it(folder)
    assert run(python, folder, "--check") == run(python, shared, "--check")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("wordlist/mine-answers.txt", b"dust", b"aunt"),
        ("wordlist/mine-guesses.txt", b"aunt\n", b""),
        ("wordlist/mine-guesses.txt", "ä".encode(), b"\xe4"),
        ("wordlist/medical-7-answers.txt", b"a", b"e"),
        ("wordlist/mine-letters.json", b"{", b"["),
        ("strategy/decision_tree.json", b'"next_node_id": 9', b'"next_node_id": 0'),
        ("bundle.json", b'"lists"', b'"other"'),
        ("bundle.json", b"}", b""),
    ],
)
def test_a_changed_file_stops_it_with_a_line(folder, file, old, new):
    (folder / file).write_bytes((folder / file).read_bytes().replace(old, new, 1))
    status, output, errors = run(sys.executable, folder)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert errors.startswith(file)


def test_tiles_of_several_code_points_are_played_as_one(python, tmp_path):
    trees = [
        greedy(Game.from_words(words, label="same").start()) for words in (HINDI, YORUBA, EMOJI)
    ]
    export(trees, "bundle", tmp_path)
    for name, tree in zip(["same", "same-2", "same-3"], trees, strict=True):
        paths = tree.dumps("paths").decode()
        answers = "\n".join(line.split(",")[-1] for line in paths.split())
        typed = unicodedata.normalize("NFD", answers.upper())
        assert run(python, tmp_path, "--list", name, "--batch", "-", typed=typed)[:2] == (0, paths)


@pytest.mark.parametrize(
    ("words", "language", "fold", "typed"),
    [
        (["kır", "kir"], "tr", False, ["KIR", "KİR", "KI\u0307R"]),
        (["maße", "mase"], "de", False, ["MAẞE", "Maße", "ma\u00adse"]),
        (["años", "anos", "afín"], "es", True, ["AÑOS", "ÁNOS", "AFÍN", "aﬁn"]),
        (["arbol", "añejo"], "es", False, ["Árbol", "AÑEJO"]),
        (["ёлка", "йога"], "ru", True, ["ЁЛКА", "ЙО\u0301ГА"]),
        (["φως", "σαν"], "el", True, ["ΦΏΣ", "φως", "ΣΑΝ"]),
        (["φως", "σαν"], "el", False, ["ΦΩΣ", "ΣΑΝ"]),
        (["שלום", "מלכה"], "he", True, ["שָׁלוֹם"]),
    ],
)
def test_it_spells_a_typed_word_as_the_game_does(tmp_path, words, language, fold, typed):
    game = Game.from_words(words, language=language, fold=fold)
    bundle = player(game, tmp_path)
    assert [bundle.game(text)[-1][0] for text in typed] == [game.word(text) for text in typed]


@pytest.mark.parametrize(
    ("words", "alphabet", "typed"),
    [
        (["chata", "cest", "ticha", "hecha"], "a c ch e h i s t", "TICHA"),
        (["하늘", "바람", "사람"], "ㅎ ㅏ ㄴ ㅡ ㄹ ㅂ ㅁ ㅅ", "사람"),
        (["4*7=28", "9+8=17", "7*4=28"], None, "7×4=28"),
    ],
)
def test_it_plays_the_tiles_of_an_alphabet_or_an_equation(tmp_path, words, alphabet, typed):
    game = Game.from_words(words, alphabet=alphabet)
    turns, answer = player(game, tmp_path).game(typed), game.word(typed)
    assert turns[-1] == (answer, "G" * game.length)
    assert all(pattern == wordsieve.score(game.word(guess), answer) for guess, pattern in turns)


def test_a_tree_with_weights_and_an_objective_is_checked_by_weight(game, tmp_path):
    weighted = game.with_weights(weights={word: n + 1 for n, word in enumerate(game.answers)})
    solution = wordsieve.solve(weighted.with_rules(max_guesses=2).start(), objective="wins")
    export(solution.tree, "bundle", tmp_path)
    output = run(sys.executable, tmp_path, "--check")[1]
    assert f"weight: 78\ntotal: {solution.total}\nmean: {solution.mean:.4f}\n" in output


def test_a_deep_tree_is_played_to_its_end(tmp_path):
    tree = chain(300)
    export(tree, "bundle", tmp_path)
    assert len(load(tmp_path, None).game(tree.nodes[-1].guess)) == 300


def test_a_tree_from_the_middle_of_a_game_plays_only_its_candidates(game, tmp_path):
    export(greedy(game.start().after("bank:BBBG")), "bundle", tmp_path)
    status, output, errors = run(sys.executable, tmp_path, "--check")
    assert (status, errors) == (0, "This tree starts after bank:BBBG.\n")
    assert "answers: 2\ntotal: 3\n" in output
    with pytest.raises(BadOption, match="only listed answers"):
        export(greedy(game.start().after("zunt:BGGG")), "bundle", tmp_path)


def test_the_original_game_fits_in_a_megabyte_with_its_licence(tmp_path):
    export(bundled_tree("original"), "bundle", tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.rglob("*.*")) < 1_000_000
    assert "Permission is hereby" in (tmp_path / "wordlist/original-licence.txt").read_text("utf-8")
    assert (tmp_path / "strategy/decision_tree.json").read_bytes() == bundled_tree(
        "original"
    ).dumps()
    assert (tmp_path / "requirements.txt").read_text().startswith("#")


def test_two_trees_of_one_list_get_two_names(tmp_path):
    trees = [bundled_tree("sparse-100"), bundled_tree("sparse-100", mode="hard")]
    export(trees, "bundle", tmp_path)
    assert load(tmp_path, "sparse-100-hard").name == "sparse-100-hard"


def names_in(folder):
    return [entry["name"] for entry in json.loads((folder / "bundle.json").read_bytes())["lists"]]


def test_a_new_tree_comes_first_and_the_other_lists_and_files_stay(shared, folder):
    as_windows_saves_it(folder)
    kept = ["notes.txt", "wordlist/more.txt", "strategy/ideas.json"]
    for file in kept:
        (folder / file).write_text("my work")
    [note] = export(bundled_tree("sparse-100"), "bundle", folder)
    assert "also keeps mine, medical-7 and old-english-312;" in note
    assert [(folder / file).read_text() for file in kept] == ["my work"] * len(kept)
    assert names_in(folder) == ["sparse-100", *names_in(shared)]
    assert load(folder, "mine").nodes == load(shared, "mine").nodes
    assert (folder / "wordlist/medical-7-licence.txt").exists()
    assert not list(folder.glob(".*"))


def test_only_a_tree_of_the_same_game_that_is_no_worse_takes_anothers_place(tmp_path):
    game = Game.load("sparse-100")
    poor, best = (wordsieve.solve(game, strategy=name).tree for name in ("frequency", "optimal"))
    for tree in (poor, best, best):
        assert export(tree, "bundle", tmp_path) == ()
    assert names_in(tmp_path) == ["sparse-100"]
    [note] = export(poor, "bundle", tmp_path)
    assert "the earlier sparse-100 (now sparse-100-old)" in note
    assert (tmp_path / "strategy/sparse-100-old.json").read_bytes() == best.dumps()
    export(bundled_tree("sparse-100", mode="hard"), "bundle", tmp_path)
    assert names_in(tmp_path) == ["sparse-100-hard", "sparse-100", "sparse-100-old"]


def test_a_list_that_cannot_be_kept_stops_the_export(tree, folder):
    (folder / "wordlist/mine-answers.txt").write_text("my work")
    before = contents(folder)
    with pytest.raises(BadOption, match=r"the list mine in .* is missing or changed"):
        export(tree, "bundle", folder)
    assert contents(folder) == before


def test_a_list_keeps_a_name_in_any_script(python, tmp_path):
    export(greedy(small_game(label="古英语.txt").start()), "bundle", tmp_path)
    export(bundled_tree("sparse-100"), "bundle", tmp_path)
    assert (tmp_path / "wordlist/古英语-answers.txt").exists()
    assert run(python, tmp_path, "--list", "古英语", "--check")[1].startswith("list: 古英语\n")


@pytest.mark.parametrize("file", ["main.py", "requirements.txt", "bundle.json", "wordlist"])
def test_a_users_file_in_the_way_stops_everything(tree, tmp_path, file):
    (tmp_path / file).write_text('{"my": "work"}')
    before = contents(tmp_path)
    with pytest.raises(BadOption, match=f"{file} is .*nothing was written"):
        export(tree, "bundle", tmp_path)
    assert contents(tmp_path) == before


def test_a_bundles_file_that_the_user_has_changed_is_never_replaced(tree, folder):
    with (folder / "main.py").open("a") as file:
        file.write("# my change\n")
    before = contents(folder)
    with pytest.raises(BadOption, match="one that you have changed"):
        export(tree, "bundle", folder)
    assert contents(folder) == before


def test_an_edited_manifest_cannot_have_other_files_removed(tree, folder):
    manifest = json.loads((folder / "bundle.json").read_text())
    others = ["../outside.txt", "notes.txt", "wordlist/../notes.txt"]
    for file in others:
        (folder / file).write_text("my work")
        manifest["files"][file] = digest("my work")
    (folder / "bundle.json").write_text(json.dumps(manifest))
    export(tree, "bundle", folder)
    assert all((folder / file).exists() for file in others)


@not_on_windows("makes links only with a privilege, and Wine not at all")
@pytest.mark.parametrize("link", ["wordlist", "main.py"])
def test_nothing_is_written_through_a_link(tree, folder, tmp_path, link):
    (folder / link).symlink_to((folder / link).rename(tmp_path / "elsewhere"))
    before = contents(tmp_path)
    with pytest.raises(BadOption, match="nothing was written"):
        export(tree, "bundle", folder)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("fault", "seen"), [(OSError(5, "I/O"), BadOption), (KeyboardInterrupt(), KeyboardInterrupt)]
)
@pytest.mark.parametrize(
    ("out", "failing_move"), [("copy", 2), ("copy", 48), ("copy", 80), ("new", 9)]
)
def test_a_failed_write_leaves_everything_as_it_was(
    tree, folder, monkeypatch, fault, seen, out, failing_move
):
    moves, replace = iter(range(1000)), Path.replace

    def move(source, target):
        if next(moves) == failing_move:
            raise fault
        return replace(source, target)

    before = contents(folder.parent)
    monkeypatch.setattr(Path, "replace", move)
    with pytest.raises(seen):
        export(tree, "bundle", folder.with_name(out))
    assert contents(folder.parent) == before


def test_a_bundle_of_release_1_still_plays_and_can_be_replaced(tree, tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("saved") / "bundle-1.0.zip", tmp_path)
    assert run(sys.executable, tmp_path, "--answer", "musk")[1].endswith("Solved in 2 guesses.\n")
    assert len(load(tmp_path, None).game("musk")) == 2
    export(tree, "bundle", tmp_path)
    assert "--answers" in run(sys.executable, tmp_path, "--help")[1]


def lines_of(words):
    return "".join(f"{word}\n" for word in words)


def total_in(output):
    return int(output.partition("total: ")[2].split()[0])


@pytest.fixture(scope="module")
def sample():
    return sorted(random.Random(0).sample(Game.load("original").answers, 60))


def test_a_new_list_is_fingerprinted_as_the_solver_does_it_and_played(python, folder, file_of):
    game, before = Game.load("sparse-100"), contents(folder)
    status, output, errors = run(
        python, folder, "--answers", file_of(lines_of(game.answers)), "--check"
    )
    found = wordsieve.inspect(game)
    assert (status, total_in(output)) == (0, wordsieve.solve(game.start()).total)
    assert f"specificity {found.positional_specificity:.3f}" in errors
    assert f"Template: {found.template}, because {found.reason}." in errors
    assert errors.endswith("Building the tree: 100%\n")
    assert contents(folder) == before


def test_a_new_lists_tree_is_valid_and_guesses_from_both_files(shared, file_of, tmp_path):
    family = [f"{letter}ight" for letter in "beflmnrstw"]
    answers, guesses = file_of(lines_of(family)), tmp_path / "guesses.txt"
    guesses.write_text("flews\nbrown\n")
    arguments = "--answers", answers, "--batch", answers
    paths = run(sys.executable, shared, *arguments, "--guesses", guesses)[1]
    (tmp_path / "paths").write_text(paths)
    game = Game.from_words(family, ["flews", "brown"])
    verdict = verify(wordsieve.Tree.load(tmp_path / "paths", game))
    assert (verdict.problems, verdict.total) == ((), wordsieve.solve(game.start()).total)
    assert "over the limit of 6: 4" in run(sys.executable, shared, *arguments)[2]


@pytest.mark.parametrize(
    ("arguments", "typed", "ending"),
    [
        ([], "", "bake\n"),
        (["⬛🟩🟩🟩"], "", "cake\n"),
        (["--answer", "CAKE"], "", "bake BGGG\ncake GGGG\nSolved in 2 guesses.\n"),
        (["--play"], "BGGG\nGGGG\n", "Solved in 2 guesses.\n"),
        (["--batch", "-"], "cake", "bake,cake\n"),
    ],
)
def test_a_new_list_takes_the_other_options(shared, file_of, arguments, typed, ending):
    words = file_of("cake\nbake\n")
    status, output, _ = run(sys.executable, shared, "--answers", words, *arguments, typed=typed)
    assert (status, output.endswith(ending)) == (0, True)


def test_a_new_list_can_borrow_a_stored_lists_guesses(shared, file_of):
    words = file_of("dump\nlump\nbump\nrump\n")
    assert run(sys.executable, shared, "--answers", words)[1] == "bump\n"
    assert run(sys.executable, shared, "--answers", words, "--list", "mine")[1] == "band\n"
    status, _, errors = run(sys.executable, shared, "--answers", words, "--list", "medical-7")
    assert (status, errors.endswith("length 4; leave out --list\n")) == (2, True)


def test_a_list_of_too_many_words_is_refused(shared, file_of):
    words = file_of(lines_of(range(100_000, 350_001)))
    status, _, errors = run(sys.executable, shared, "--answers", words)
    assert (status, errors) == (2, "the game has 250,001 words; give at most 250,000\n")


@pytest.mark.long
def test_the_workers_do_not_outlive_a_killed_parent(shared, file_of):
    words = file_of(lines_of(Game.load("original").answers))
    command = [sys.executable, shared / "main.py", "--answers", words, "--full"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as parent:
        while not (workers := psutil.Process(parent.pid).children()):
            time.sleep(0.05)
        parent.kill()
    deadline = time.monotonic() + 30
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.05)


def test_the_tree_is_the_same_on_one_spawned_process(python, shared, file_of, sample):
    words = file_of(lines_of(sample))
    arguments = ["--answers", words, "--batch", words]
    script = (
        "import multiprocessing, os, runpy, sys; multiprocessing.set_start_method('spawn'); "
        "os.sched_getaffinity = lambda _: [0]; del sys.argv[0]; "
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    command = [python, "-I", "-S", "-c", script, shared / "main.py", *arguments]
    spawned = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (spawned.returncode, spawned.stdout) == run(python, shared, *arguments)[:2]
    assert spawned.stdout.count("\n") == len(sample)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_as_people_save_it_gives_the_clean_lists_tree(shared, file_of, sample, encoding):
    def played(content):
        arguments = "--answers", file_of(content), "--batch", "-"
        return run(sys.executable, shared, *arguments, typed=lines_of(sample))

    untidy = "\r\n\r\n".join(f" {word.upper()}\t" for word in [*sample[::-1], sample[0]])
    assert played(untidy.encode(encoding)) == played(lines_of(sample))


@pytest.mark.parametrize(
    "words",
    [
        HINDI,
        ["हिन्दी", "मन्त्र", "मन्द"],
        ["คำถาม", "ทำงาน"],
        YORUBA,
        EMOJI,
        ["KIR", "KİR"],
        ["ΣΟΦΙΑ", "ΛΟΓΟΣ"],
        ["1+2=3", "2*3=6", "9-6=3"],
        ["one"],
    ],
)
def test_a_new_list_of_any_tiles_is_coloured_as_the_game_does_it(shared, file_of, words):
    arguments = "--answers", file_of(lines_of(words)), "--answer", words[-1]
    status, output, _ = run(sys.executable, shared, *arguments)
    turns = [line.split() for line in output.splitlines()[:-1]]
    assert status == 0
    assert [pattern for _, pattern in turns] == [
        wordsieve.score(guess, turns[-1][0]) for guess, _ in turns
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cigar\nrebut,sissy\n", "line 2 of"),
        ("# my words\ncigar\n", "'# my words', not a word"),
        ("word\ncigar\nrebut\n", "'word', of length 4, in a game of length 5"),
        ("co-op\n", "not a word"),
        ("\x1b[2J\n", r"'\x1b[2J', not a word"),
        ("a\nb\n", "give words of 2 to 20"),
        ("\n \n", "holds no words"),
        ("añejo\n".encode("cp1252"), "save it as UTF-8"),
    ],
)
def test_any_other_list_gets_one_line(shared, file_of, content, message):
    status, output, errors = run(sys.executable, shared, "--answers", file_of(content))
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.long
@pytest.mark.parametrize("name", [a.name for a in wordsieve.lists() if a.answers <= 5000])
def test_a_new_lists_total_is_within_a_hundredth_of_entropys(shared, tmp_path, name):
    game = Game.load(name)
    arguments = ["--check"]
    for kind, words in (("answers", game.answers), ("guesses", game.guesses)):
        (tmp_path / kind).write_text(lines_of(words), "utf-8")
        arguments += [f"--{kind}", tmp_path / kind]
    total = total_in(run(PYTHON38 or sys.executable, shared, *arguments)[1])
    assert total <= 1.01 * wordsieve.solve(game.start(), strategy="entropy").total
