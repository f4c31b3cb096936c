"""How openers, and pieces of them, are shared among workers."""

import pickle
import re

import pytest

from wordsieve import Game, solve
from wordsieve.solver import engine
from wordsieve.solver.engine import Lexicon
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.cluster import Batches, Worker, pack_job
from wordsieve.solver.ranking.pieces import OpenerInPieces
from wordsieve.solver.ranking.table import OpenerTable
from wordsieve.solver.settings import Settings
from wordsieve.wordlists import letters


@pytest.fixture
def batches(medical):
    job = Job.of(medical, Settings.of({}, time_limit=None))
    return Batches(OpenerTable(job, job.aim, list(range(846)), 10, None), medical.allowed)


def test_every_opener_goes_out_once_though_a_worker_leaves(batches):
    lost = batches.next_task(2, Worker("gone", threads=200))
    sent = batches.next_task(2, Worker("stays", threads=300)).openers
    batches.take_back(lost)
    while batch := batches.next_task(1, Worker("stays", threads=7)):
        sent += batch.openers
    assert sorted(sent) == list(range(846))


def test_batches_grow_with_a_workers_pace(batches):
    sizes = {"fast": [], "slow": []}
    fast, slow = Worker("fast", threads=2), Worker("slow", threads=2)
    for _ in range(4):
        for worker, seconds_each in ((fast, 0.001), (slow, 5)):
            size = len(batches.next_task(2, worker).openers)
            worker.last_size, worker.last_seconds = size, seconds_each * size
            sizes[worker.address].append(size)
    assert sizes == {"fast": [2, 8, 32, 128], "slow": [2, 2, 2, 2]}


def test_a_worker_that_would_cut_words_differently_gets_their_tiles(monkeypatch):
    words = [a + b for a in ("कि", "का", "मा", "नी") for b in ("रा", "ली", "मा", "सू")]
    start = Game.from_words(words, mode="hard").start()
    expected = solve(start, opener=words[0])
    job = Job.of(start, Settings.of({}, time_limit=None))
    packed, split = pack_job(job), OpenerInPieces(job, job.aim, job.lexicon.number[words[0]], None)
    with monkeypatch.context() as patch:
        patch.setattr(letters, "_TILE", re.compile("."))
        patch.setattr(
            engine, "_lexicon_for_game", lambda game, kernel: Lexicon(game.guesses, 2, kernel)
        )
        assert len(letters.tiles(words[0])) == 4
        theirs = Job.of(*pickle.loads(packed))
        while pieces := split.next_task(1):
            split.record([(piece, piece.solve(theirs, lambda: None)) for piece in pieces])
    assert job.lexicon.tree(start, "optimal", split.tree()) == expected.tree
