"""A certificate's file, as something that a test can take apart."""

import gzip
import json
import random

import pytest

from wordsieve import Game, solve, verify_certificate


class File:
    def __init__(self, path):
        self.path = path

    def write(self, position, **options):
        self.game = getattr(position, "game", position)
        solution = solve(position, certificate=self.path, **{"threads": 1, **options})
        assert solution.certified, solution.notes
        first, *lines = gzip.decompress(self.path.read_bytes()).splitlines()
        self.head, self.claims = json.loads(first), [[*map(int, line.split())] for line in lines]
        return solution

    def forge(self, claims=None, **members):
        """Rewrites it with other claims or members of its first line, in a sound wrapping."""
        lines = (" ".join(map(str, claim)) for claim in (self.claims if claims is None else claims))
        text = "".join(f"{line}\n" for line in (json.dumps(self.head | members), *lines))
        self.path.write_bytes(gzip.compress(text.encode()))
        return self.check()

    def check(self):
        return verify_certificate(self.path, self.game, threads=1)


@pytest.fixture
def file(tmp_path):
    return File(tmp_path / "proof.cert")


@pytest.fixture
def deep_game():
    """Makes games of words so alike that a proof needs hundreds of claims, on several levels."""
    words = Game.load("ing-7").answers
    return lambda seed, **rules: Game.from_words(random.Random(seed).sample(words, 160), **rules)
