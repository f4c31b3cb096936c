"""What can be certified is, with exactly the right claim; the rest is refused."""

import math
import os
import random
from pathlib import Path

import pytest
import second_checker
from brute_force import BruteForce, small_game

from wordsieve import BadOption, Game, Interrupted, solve, verify, verify_certificate
from wordsieve.solver.engine import Engine

GAMES = int(os.environ.get("WORDSIEVE_GAMES", 120))
SAVED = Path(__file__).parent / "saved"
FAMILY = ["bight", "fight", "light", "might", "night"]


def test_generated_games_are_certified_at_the_total_of_brute_force(file):
    kinds = set()
    for seed in range(GAMES):
        position, dice = small_game(seed), random.Random(seed)
        game, familiar = position.game, dice.random() < 0.25
        brute, opening = BruteForce(position, familiar), []
        for word in dice.sample(
            position.allowed, min(dice.choice([0, 0, 1, 3]), 1 + seed % 3, len(position.allowed))
        ):
            if brute.may_follow(brute.start, opening, word):
                opening.append(word)
        best = brute.total(brute.start, *opening)

        solution = file.write(position, opener=opening, familiar=familiar, threads=1 + seed % 2)
        proof = file.check()
        assert proof.valid, (seed, proof.problem)
        assert (proof.position, proof.opening, proof.familiar) == (position, (*opening,), familiar)
        assert (proof.total or math.inf) == best, seed
        assert second_checker.holds(file.path.read_bytes(), game.answers, game.guesses), seed
        if solution.tree:
            assert verify(solution.tree, certificate=file.path).optimal, seed
            assert not file.forge(total=best + 1).valid, seed
            assert not file.forge(total=None).valid, seed
        kinds |= {(game.mode, solution.feasible), len(opening)}
    assert len(kinds) == 3 * 2 + 4


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("limit", [3, 6, None])
def test_deeper_games_are_certified(file, deep_game, mode, limit):
    solution = file.write(deep_game(limit or 0, mode=mode, max_guesses=limit), threads=2)
    proof = file.check()
    assert (proof.valid, proof.total) == (True, solution.total or None)
    assert proof.claims > 20


@pytest.mark.long
def test_salet_is_certified_in_hard_mode(file):
    solution = file.write(Game.load("original", mode="hard"), opener="salet")
    assert verify(solution.tree, certificate=file.path).proof.statement == (
        "In original, with hard mode and a limit of 6 guesses, "
        "no tree that starts with salet wins all 2,315 games with a total below 8,122."
    )


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
def test_long_words_in_a_large_alphabet_are_certified(file, mode):
    dice, letters = random.Random(1), [chr(0x4E00 + i) for i in range(400)]
    stems = ["".join(dice.choices(letters, k=14)) for _ in range(8)]
    words = [stem + last for stem in stems for last in dice.sample(letters, 3)]
    game = Game.from_words(words, mode=mode)
    solution = file.write(game, opener=words[0])
    assert verify(solution.tree, certificate=file.path).optimal
    assert second_checker.holds(file.path.read_bytes(), game.answers, game.guesses)


def test_tiles_of_several_letters_are_certified(file):
    game = Game.from_words(["chas", "chat", "bat", "cat", "hat"], alphabet="a b c ch h s t")
    solution = file.write(game, opener="chat")
    assert verify(solution.tree, game, certificate=file.path).optimal


def test_candidates_from_a_wider_pool_are_certified(file):
    game = Game.from_words(["crane"], FAMILY)
    solution = file.write(game.start().after("bight:BGGGG"), familiar=True)
    assert verify(solution.tree, certificate=file.path).proof.total == 1 + 2 + 3 + 4


def test_a_game_with_no_guess_left_has_no_tree(file):
    file.write(Game.from_words(FAMILY, max_guesses=1).start().after("bight:BGGGG"))
    assert file.check().statement == (
        "In words, with normal mode and a limit of 1 guess, after bight:BGGGG, "
        "no tree with any opener wins all 4 games."
    )


def test_a_saved_file_of_version_1_still_holds():
    path, game = SAVED / "version-1.cert", Game.load("old-english-312", mode="hard")
    proof = verify_certificate(path)
    assert (proof.valid, proof.position) == (True, game.start())
    assert proof.total == solve(game, opener=proof.opening).total
    assert second_checker.holds(path.read_bytes(), game.answers, game.guesses)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "entropy"}, "entropy strategy proves nothing"),
        ({"strategy": "adaptive"}, "adaptive strategy proves nothing"),
        ({"objective": "wins"}, "only the lowest total"),
        ({"objective": "worst"}, "only the lowest total"),
        ({"past": ["bight"]}, "have weights cannot be certified"),
        ({"certificate": "no/such/folder/proof.cert"}, "cannot write"),
    ],
)
def test_what_cannot_be_certified_is_refused_before_the_search(file, monkeypatch, options, cause):
    monkeypatch.delattr(Engine, "one_step_tree")
    with pytest.raises(BadOption, match=cause):
        solve(Game.from_words(FAMILY), **{"certificate": file.path, **options})
    assert not file.path.exists()


def test_an_unproven_result_keeps_its_tree_and_the_old_file(file):
    file.path.write_text("old")
    solution = solve(Game.load("ing-7"), time_limit=0, certificate=file.path)
    assert (solution.certified, file.path.read_text()) == (False, "old")
    assert "the result is not proven" in solution.notes[-1]
    assert verify(solution.tree).valid


def test_claims_that_do_not_fit_the_memory_are_refused(file):
    game = Game.from_words(Game.load("ing-7").answers[::3])
    solution = solve(game, memory="1MiB", threads=1, certificate=file.path)
    assert (solution.proven, solution.certified, file.path.exists()) == (True, False, False)
    assert "do not fit the memory" in solution.notes[-1]


def test_a_stop_while_writing_keeps_the_proven_tree(file):
    def stop(progress):
        if progress.stage == "writing the certificate":
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        solve(
            Game.load("original"), opener="salet", threads=1, certificate=file.path, progress=stop
        )
    solution = stopped.value.result
    assert (solution.total, solution.proven, solution.certified) == (7920, True, False)
    assert not file.path.exists()


def test_a_search_that_skips_guesses_is_caught(file, deep_game, monkeypatch):
    games = [deep_game(seed) for seed in range(3)]
    best = [solve(game, threads=1).total for game in games]
    monkeypatch.setattr(
        Engine, "search", lambda self, aim, *_: self.beam(aim, 1, self.feasibility(1))
    )
    caught = 0
    for game, total in zip(games, best, strict=True):
        if (fooled := solve(game, threads=1)).total > total:
            assert fooled.proven
            solution = solve(game, threads=1, certificate=file.path)
            assert (solution.proven, solution.certified, file.path.exists()) == (False,) * 3
            assert "proof does not hold" in solution.notes[-1]
            assert solution.lower_bound <= total
            caught += 1
    assert caught
