"""A certificate is untrusted: whatever is done to it, it proves nothing false."""

import gzip
import random
from dataclasses import replace

import pytest
import second_checker
from brute_force import small_game

from wordsieve import BadOption, Game, solve, system, verify, verify_certificate
from wordsieve.game.rules import MODES
from wordsieve.solver import engine

ANSWERS = [f"{first}ight" for first in "bflmnrst"] + [f"{first}atch" for first in "bchlm"]
GUESSES = ["blimp", "crane", "fling", "north", "storm"]
GAME = Game.from_words(ANSWERS, GUESSES)


def changes(claims, words):
    """The claims with one of them raised, dropped, or given another word."""
    for i, (depth, guess, pattern, bound) in enumerate(claims):
        before, after = claims[:i], claims[i + 1 :]
        yield "raised", [*before, [depth, guess, pattern, bound + 1], *after]
        yield "dropped", [*before, [depth, guess, pattern, 0], *after]
        yield "removed", [*before, *after]
        yield "changed", [*before, [depth, (guess + 1) % words, pattern, bound], *after]


def test_the_two_checkers_agree_on_every_change_to_a_claim(file):
    rejected = set()
    for position in (
        *map(small_game, range(12)),
        *(GAME.with_rules(mode=m, max_guesses=None) for m in MODES),
    ):
        file.write(position)
        game = file.game
        for change, claims in [*changes(file.claims, len(game.guesses))][:24]:
            valid = file.forge(claims).valid
            assert valid == second_checker.holds(file.path.read_bytes(), game.answers, game.guesses)
            rejected |= set() if valid else {(game.mode, change)}
    assert len(rejected) == 3 * 4


@pytest.mark.parametrize("mode", MODES)
def test_no_claim_under_an_opener_can_be_raised_or_dropped(file, mode):
    file.write(GAME.with_rules(mode=mode, max_guesses=None), opener="crane")
    exact = [i for i, claim in enumerate(file.claims) if claim[0] == 1]
    assert exact
    for i in exact:
        for bound, problem in (file.claims[i][3] + 1, f"line {i + 2} fails"), (0, "falls short"):
            claims = [*file.claims[:i], [*file.claims[i][:3], bound], *file.claims[i + 1 :]]
            assert problem in file.forge(claims).problem


def test_a_claim_cannot_rest_on_itself(file):
    game = Game.from_words(ANSWERS[:3], ["crane", "crone", "ozone"], max_guesses=None)
    file.write(game)
    wasted = [1, game.guesses.index("ozone"), 0, 2**40]  # It leads back to the same position.
    assert "fails" in file.forge([[0, 0, 0, 2**40], wasted], total=None).problem


def test_a_forged_proof_of_a_worse_tree_is_rejected(file):
    best = file.write(GAME)
    worse = solve(GAME, opener="crane")
    assert worse.total > best.total
    verdict = verify(worse.tree, certificate=file.path)
    assert (verdict.valid, verdict.optimal) == (True, False)
    assert f"this tree's total is {worse.total}" in verdict.proof.problem
    raised = [[*claim[:3], claim[3] + worse.total - best.total] for claim in file.claims]
    file.forge(raised, total=worse.total)
    assert "nothing rules out" in verify(worse.tree, certificate=file.path).proof.problem


def test_a_proof_speaks_only_of_its_own_trees(file):
    def problem(tree, game=None):
        verdict = verify(tree, game, certificate=file.path)
        assert verdict.optimal is False
        assert verdict.to_dict()["proof"].keys() == {"valid", "problem"}
        return verdict.proof.problem

    tree = file.write(GAME).tree
    assert "normal mode, not hard" in problem(tree, GAME.with_rules(mode="hard"))
    assert "limit of 6, not none" in problem(tree, GAME.with_rules(max_guesses=None))
    assert "other guesses" in problem(tree, Game.from_words(ANSWERS, [*GUESSES, "flubs"]))
    assert "other answers" in problem(tree, Game.from_words([*ANSWERS[1:], "wight"], GUESSES))
    assert "by weight" in problem(solve(GAME, past=["bight"]).tree, GAME)
    assert "other clues" in problem(solve(GAME.start().after("crane:BBBBB")).tree)
    first, *rest = tree.nodes
    assert "is invalid" in problem(replace(tree, nodes=(replace(first, guess="zzzzz"), *rest)))
    file.write(GAME, opener=[tree.opener, "crane"])
    assert f"start with {tree.opener}, crane" in problem(tree)
    file.write(GAME, familiar=True)
    assert "only of familiar words" in problem(tree)
    tight = GAME.with_rules(max_guesses=2)
    file.write(tight)
    assert "within the limit" in problem(tree, tight)


def test_a_proof_cannot_be_widened(file):
    file.write(GAME, opener="crane")
    assert not file.forge(opening=[]).valid
    file.write(GAME, familiar=True)
    assert not file.forge(familiar=False).valid
    file.write(GAME.with_rules(mode="ultra", max_guesses=None))
    file.game = file.game.with_rules(mode="normal")
    assert "fails" in file.forge(game=file.head["game"] | {"mode": "normal"}).problem


def test_a_file_that_is_cut_or_damaged_is_rejected(file):
    file.write(GAME, opener="crane")
    whole = file.path.read_bytes()
    flipped = (
        whole[:i] + bytes([whole[i] ^ 16]) + whole[i + 1 :] for i in range(10, len(whole) - 9, 7)
    )
    text = gzip.decompress(whole)
    cut_inside = (gzip.compress(text[:size]) for size in range(0, len(text), 13))
    cut = (whole[:size] for size in [*range(0, len(whole), 7), len(whole) - 1])
    for data in (*cut, *flipped, *cut_inside, whole + b"more", text):
        file.path.write_bytes(data)
        assert not file.check().valid


@pytest.mark.parametrize(
    "claim",
    [
        [1, 0, 0],
        [1, 0, 0, 0, 0],
        [1, 0, 0, -1],
        [1, 0, 0, "x"],
        [1, 0, 0, 2**64],
        [1, 0, 0, "0" * 100_000 + "x"],
        [99, 0, 0, 0],
        [1, 18, 0, 0],
        [1, 2**32, 0, 0],
        [1, 0, 242, 0],
        [1, 0, 2**32, 0],
        [],
    ],
    ids=lambda claim: str(claim)[:30],
)
def test_a_malformed_line_is_named(file, claim):
    file.write(GAME)
    assert f"line {len(file.claims) + 2} " in file.forge([*file.claims, claim]).problem


def test_no_member_of_the_first_line_can_crash_the_check(file):
    file.write(GAME.start().after("crane:BBBBB"), opener="blimp")
    assert "version 2" in file.forge(version=2).problem
    for wrong in ("x", -1, 1.5, 10**30, [[]], ["zzzzz"], ["fling", "fling"], {}):
        for member in file.head:
            assert not file.forge(**{member: wrong}).valid, (member, wrong)
    for clues in (["crane:GGGGB"], ["bight:GGGGG"], ["crane:BBBBB", "crane:BBBBY"], ["x"]):
        assert not file.forge(game=file.head["game"] | {"clues": clues}).valid, clues


def test_an_absurd_number_of_clues_is_not_replayed(file):
    file.write(GAME)
    forged = file.forge(game=file.head["game"] | {"clues": ["crane:BBBBB"] * 1200})
    assert "1,200 entries" in forged.problem


def test_with_no_game_the_file_must_name_a_bundled_one(file):
    file.write(GAME)
    with pytest.raises(BadOption, match="made from word files"):
        verify_certificate(file.path)
    for name, problem in ("sparse-100", "other answers"), ("nothing", "cannot be set up"):
        file.forge(game=file.head["game"] | {"list": name})
        assert problem in verify_certificate(file.path).problem


def test_claims_beyond_the_memory_are_an_error_and_no_verdict(file):
    file.write(GAME)
    assert file.forge(file.claims + [[0, 0, 0, 0]] * 10_000).valid
    with pytest.raises(BadOption, match="do not fit the memory"):
        verify_certificate(file.path, GAME, memory="1MiB")


@pytest.mark.parametrize("threads", [0, 1, 3])
@pytest.mark.parametrize("wide", [False, True])
def test_every_claim_is_checked_on_any_threads_and_processor(
    file, deep_game, monkeypatch, threads, wide
):
    if not wide:
        monkeypatch.setattr(engine, "kernels", lambda: ["baseline"])
    game = deep_game(1, mode="hard", max_guesses=None)
    file.write(game)
    assert len(file.claims) > 100
    monkeypatch.setattr(system, "HAS_THREADS", threads > 0)
    assert verify_certificate(file.path, game, threads=threads or 1).valid
    for i in random.Random(threads).sample(range(len(file.claims)), 3):
        file.forge([*file.claims[:i], [*file.claims[i][:3], 2**40], *file.claims[i + 1 :]])
        proof = verify_certificate(file.path, game, threads=threads or 1)
        assert f"line {i + 2:,} fails" in proof.problem


def test_the_check_shows_progress_and_can_be_stopped(file, deep_game):
    file.write(deep_game(0))
    seen = []
    proof = verify_certificate(file.path, file.game, progress=seen.append)
    assert (seen[-1].stage, seen[-1].done) == ("checking the certificate", proof.claims)

    def stop(progress):
        if progress.stage == "checking the certificate":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify_certificate(file.path, file.game, progress=stop)
