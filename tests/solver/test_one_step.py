import math
import random
from collections import Counter

import pytest
from brute_force import small_game

from wordsieve import BadOption, Game, score, solve, suggest, verify
from wordsieve.solver.engine import kernels, lexicon_of


@pytest.mark.parametrize("kernel", kernels())
@pytest.mark.parametrize(
    "alphabet", ["ab", "abcde", "aæðþñя", "".join(map(chr, range(0x4E00, 0x5E00)))], ids=len
)
def test_each_kernel_equals_the_plain_rule(kernel, alphabet, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_KERNEL", kernel)
    dice = random.Random(len(alphabet))
    for length in range(2, 16):
        words = ["".join(dice.choices(dice.choices(alphabet, k=4), k=length)) for _ in range(70)]
        game = Game.from_words(words)
        lexicon = lexicon_of(game)
        everything = range(len(game.guesses))
        assert lexicon.kernel == kernel
        for guess, groups in zip(
            game.guesses, lexicon.words.groups(everything[:12], everything), strict=False
        ):
            found = {lexicon.pattern(code): size for code, size in groups}
            assert found == Counter(score(guess, answer) for answer in game.guesses)


def test_an_unknown_kernel_is_refused(monkeypatch):
    monkeypatch.setenv("WORDSIEVE_KERNEL", "mmx")
    with pytest.raises(BadOption, match="baseline"):
        solve(Game.load("sparse-100").start())


def test_gains_on_the_original_lists():
    advice = suggest(Game.load("original").start(), strategy="entropy", top=31)
    gains = [(s.guess, round(s.bits, 4)) for s in advice]
    assert gains[:5] == [
        ("soare", 5.886),
        ("roate", 5.8828),
        ("raise", 5.8779),
        ("raile", 5.8657),
        ("reast", 5.8655),
    ]
    assert (*gains[30], advice[30].groups) == ("crane", 5.7428, 142)


@pytest.mark.parametrize(
    ("name", "opener", "total", "wins"),
    [
        ("original", "soare", 8020, (0, 44, 1217, 990, 63, 1)),
        ("nyt", "tarse", 7915, (0, 61, 1256, 937, 53, 2)),
        ("sparse-100", "snare", 254, (1, 46, 51, 2)),
        ("old-english-312", "feran", 907, (1, 64, 210, 37)),
        ("medical-7", "cations", 2131, (1, 405, 440)),
        ("russian", "катер", 18270, (1, 77, 1468, 2761, 525, 7)),
        ("old-english", "feran", 10201, None),
        ("spanish", "careo", 18007, None),
        ("ing-7", "salting", 4749, None),
    ],
)
def test_entropy_trees(name, opener, total, wins):
    solution = solve(Game.load(name).start(), strategy="entropy")
    verdict = verify(solution.tree)
    assert (solution.opener, solution.total) == (opener, total)
    assert (verdict.valid, verdict.distribution) == (True, wins or solution.distribution)
    if name == "spanish":
        assert (solution.worst, solution.over_limit) == (7, 2)


@pytest.mark.parametrize(("opener", "total"), [("crane", 7960), ("salet", 7946)])
def test_entropy_from_a_given_opener(opener, total):
    assert solve(Game.load("original").start(), strategy="entropy", opener=opener).total == total


def penalty(strategy, guess, candidates):
    sizes = Counter(score(guess, word) for word in candidates).values()
    if strategy == "entropy":
        return math.prod(size**size for size in sizes)  # Orders splits as gain does, in integers.
    if strategy == "minimax":
        return max(sizes)
    return -sum(g == w for word in candidates for g, w in zip(guess, word, strict=True))


@pytest.mark.parametrize("strategy", ["entropy", "minimax", "frequency"])
def test_every_node_follows_the_rule_and_its_ties(strategy):
    for seed in range(120):
        start = small_game(seed)
        tree = solve(start, strategy=strategy).tree
        todo = [(start, tree.nodes[0])]
        while todo:
            position, node = todo.pop()
            words = position.candidates
            pool = words if strategy == "frequency" else position.allowed
            best = min(pool, key=lambda g: (penalty(strategy, g, words), g not in words, g))
            assert node.guess == best == suggest(position, strategy=strategy)[0].guess
            todo += [(position.after(best, p), tree.nodes[i]) for p, i in node.branches.items()]


def test_random_play_depends_on_the_seed_and_the_position_alone():
    start = Game.load("sparse-100").start()
    tree = solve(start, strategy="random").tree
    assert (tree.opener, verify(tree).total) == ("cheap", 284)
    assert solve(start, strategy="random", seed=7).tree != tree
    for pattern, child in tree.nodes[0].branches.items():
        position = start.after(tree.opener, pattern)
        assert suggest(position, strategy="random")[0].guess == tree.nodes[child].guess
