import _thread
import itertools
import random

import pytest

from wordsieve import BadClue, BadOption, Game, IllegalGuess, Interrupted, solve, suggest, verify
from wordsieve.solver.engine import kernels
from wordsieve.solver.settings import STRATEGIES, Settings, parse_size


def position_of(name, *clues, **rules):
    position = Game.load(name, **rules).start()
    for clue in clues:
        position = position.after(clue)
    return position


def assert_proven(position, opener, total):
    solution = solve(position, opener=opener, time_limit=None)
    assert solution.proven
    assert solution.feasible == (total is not None)
    if total:
        verdict = verify(solution.tree)
        assert (verdict.valid, verdict.over_limit, verdict.total) == (True, 0, total)
        assert solution.total == solution.lower_bound == total
    return solution


@pytest.mark.parametrize(
    ("name", "mode", "limit", "opener", "total"),
    [
        ("original", "normal", 6, "salet", 7920),
        pytest.param("original", "normal", 6, "crane", 7930, marks=pytest.mark.long),
        pytest.param("original", "normal", 6, "raise", 8014, marks=pytest.mark.long),
        pytest.param("original", "normal", 6, "adieu", 8370, marks=pytest.mark.long),
        pytest.param("original", "normal", 5, "salet", 7920, marks=pytest.mark.long),
        ("original", "hard", 6, "salet", 8122),
        pytest.param("original", "hard", 6, "crane", 8155, marks=pytest.mark.long),
        ("original", "hard", 6, "slate", None),
        ("original", "hard", 5, "palet", 8206),
        ("nyt", "normal", 6, "tarse", 7883),
        pytest.param("nyt", "normal", 6, "salet", 7894, marks=pytest.mark.long),
        pytest.param("nyt", "normal", 6, "reast", 7896, marks=pytest.mark.long),
        ("nyt", "hard", 6, "salet", 8097),
        pytest.param("nyt-extended", "normal", 6, "tarse", 11219, marks=pytest.mark.long),
        pytest.param("nyt-extended", "hard", 6, "tarse", 11627, marks=pytest.mark.long),
        ("sparse-100", "normal", 6, None, 252),
        ("sparse-100", "hard", 6, None, 252),
        ("old-english-312", "normal", 6, None, 906),
        ("old-english-312", "hard", 6, None, 911),
    ],
)
def test_published_optima(name, mode, limit, opener, total):
    assert_proven(position_of(name, mode=mode, max_guesses=limit), opener, total)


@pytest.mark.long
def test_the_best_of_all_original_openers():
    assert assert_proven(position_of("original"), None, 7920).opener == "salet"


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "mode", "limit", "total"),
    [
        ("original", "normal", 5, 7920),
        ("original", "normal", 4, None),
        ("original", "hard", 6, 8122),
        ("original", "hard", 5, 8206),
        ("nyt", "normal", 6, 7883),
        ("nyt", "hard", 6, 8097),
        ("nyt-extended", "normal", 6, 11219),
    ],
)
def test_published_optima_over_all_openers(name, mode, limit, total):
    assert_proven(position_of(name, mode=mode, max_guesses=limit), None, total)


@pytest.mark.long
def test_every_nyt_word_can_be_won_within_six_guesses():
    solution = solve(position_of("nyt-all"), opener="lanes", time_limit=120)
    verdict = verify(solution.tree)
    assert (verdict.valid, verdict.worst) == (True, 6)


def test_optima_after_clues():
    assert assert_proven(position_of("original", "crane:BBBBB"), None, 735).opener == "sloth"
    assert (
        assert_proven(position_of("original", "parse:BBYBB", "clint:BBYYB"), None, 5).opener
        == "groin"
    )


def test_of_equal_totals_the_guess_that_splits_all_is_preferred():
    game = Game.from_words(["bumpy", "dumpy", "jumpy"], Game.load("original").guesses)
    best = suggest(game.start())[0]
    assert (best.total, best.groups, best.is_candidate) == (6, 3, False)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_files_do_not_depend_on_threads_kernel_memory_or_order(strategy, mode, monkeypatch):
    words = list(Game.load("old-english-312").answers)
    files = set()
    for threads, kernel in zip((1, 2, 5), itertools.cycle(kernels())):
        monkeypatch.setenv("WORDSIEVE_KERNEL", kernel)
        random.Random(threads).shuffle(words)
        start = Game.from_words(words, mode=mode).start()
        solution = solve(start, strategy=strategy, threads=threads, memory=f"{threads**3}MiB")
        assert solution.kernel == kernel
        files.add(solution.tree.dumps())
    assert len(files) == 1


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_table_and_cache_that_do_not_fit_change_nothing(mode):
    position = position_of("original", "adieu:BBBYB", mode=mode)
    assert solve(position, memory="1MiB").tree == solve(position).tree


def test_words_with_more_patterns_than_a_byte_holds():
    words = Game.load("english-11").answers[::3]
    start = Game.from_words(words).start()
    solution = assert_proven(start, None, solve(start, memory="1MiB").total)
    assert solution.total <= solve(start, strategy="entropy").total


def test_more_words_than_sixteen_bits_number():
    words = ["".join(letters) for letters in itertools.product("abcdefghijklmnopq", repeat=4)]
    answers = [word for word in words if word[2:] == "qq" and word[0] in "apq"][::3]
    start = Game.from_words(answers, words).start()
    solution = solve(start, opener="qqqq")
    assert solution.proven
    assert (
        verify(solution.tree).total
        == solution.total
        <= solve(start, opener="qqqq", strategy="entropy").total
    )


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_words_that_can_only_be_tried_one_at_a_time(strategy):
    words = [chr(0x4E00 + i) * 2 for i in range(600)]
    solution = solve(Game.from_words(words, max_guesses=None).start(), strategy=strategy)
    assert (solution.total, solution.worst) == (600 * 601 // 2, 600)
    assert solution.proven == (strategy == "optimal")
    assert verify(solution.tree).valid


def test_no_tree_is_an_answer():
    start = Game.from_words([letter * 2 for letter in "abcdefgh"]).start()
    solution = solve(start)
    assert (solution.feasible, solution.proven, solution.tree) == (False, True, None)
    adaptive, entropy = solve(start, strategy="adaptive"), solve(start, strategy="entropy")
    assert (adaptive.over_limit, adaptive.feasible, entropy.feasible) == (2, None, True)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_one_word(strategy):
    solution = solve(Game.from_words(["crane"]).start(), strategy=strategy)
    assert (solution.opener, solution.total) == ("crane", 1)


@pytest.mark.parametrize("seconds", [0, 1])
def test_a_time_limit_gives_the_best_tree_so_far(seconds):
    solution = solve(position_of("spanish"), time_limit=seconds)
    assert not solution.proven
    assert solution.lower_bound < solution.total == verify(solution.tree).total
    assert "time limit" in solution.notes[0]


def test_a_stopped_search_claims_neither_that_a_tree_exists_nor_that_none_does():
    solution = solve(position_of("original", mode="hard", max_guesses=4), time_limit=0)
    assert (solution.to_dict()["feasible"], solution.proven) == (None, False)
    assert solution.over_limit > 0
    assert "objective='wins'" in solution.notes[-1]


def test_ctrl_c_gives_the_best_tree_so_far():
    seen = []

    def interrupt_once(progress):
        if progress.stage == "proving" and not seen:
            seen.append(progress)
            _thread.interrupt_main()

    with pytest.raises(Interrupted) as stop:
        solve(position_of("spanish", max_guesses=7), time_limit=None, progress=interrupt_once)
    solution = stop.value.result
    assert not solution.proven
    assert seen[0].lower_bound <= solution.lower_bound < solution.total <= seen[0].best
    assert verify(solution.tree).valid


def test_an_opener_must_be_legal():
    with pytest.raises(IllegalGuess, match="caput"):
        solve(position_of("original", "cacti:GGYYB", mode="hard"), opener="caput")


def test_a_won_game_has_no_tree():
    with pytest.raises(BadClue, match="already won"):
        solve(position_of("original", "crane:GGGGG"))


@pytest.mark.parametrize(
    "options",
    [
        {"strategy": "best"},
        {"threads": 0},
        {"time_limit": -1},
        {"time_limit": float("nan")},
        {"memory": "lots"},
        {"memory": 512},
        {"seed": "x"},
        {"tuning": {"alpha": 1}},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(BadOption):
        solve(position_of("sparse-100"), **options)


@pytest.mark.parametrize(
    ("files", "threads"),
    [
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({}, 64),
    ],
)
def test_the_threads_keep_to_a_containers_quota(files, threads, tmp_path, monkeypatch):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr("wordsieve.cores._CGROUP", tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    assert Settings.of({}, time_limit=None).threads == threads


def test_sizes():
    sizes = [parse_size(text) for text in ("1GiB", "1.5 G", "500MB", "2048kib", 1 << 21)]
    assert sizes == [2**30, 3 * 2**29, 500_000_000, 2**21, 2**21]
