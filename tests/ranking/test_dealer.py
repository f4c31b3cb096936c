"""How openers, and pieces of them, are shared among workers."""

import pickle
import re
from functools import partial

import pytest

from wordsieve import Game, solve
from wordsieve.solver import engine
from wordsieve.solver.engine import Lexicon
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.dealer import Dealer
from wordsieve.solver.ranking.evaluator import Evaluator
from wordsieve.solver.ranking.ledger import Ledger, Notebook
from wordsieve.solver.ranking.split import Split
from wordsieve.solver.ranking.worker import pack_brief
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.wordlists import letters


@pytest.fixture
def dealer(medical):
    job = Job.of(medical, Settings.of({}, time_limit=None))
    ledger = Ledger(Optimal(), job, job.aim, list(range(846)), 10)
    return Dealer(ledger, medical.allowed, ledger.enter, None)


def test_every_opener_is_dealt_once_though_a_worker_leaves(dealer):
    lost = dealer.deal("gone", 200, 2)
    dealt = dealer.deal("stays", 300, 2).openers
    dealer.dismiss("gone")
    dealer.take_back("gone", lost)
    while batch := dealer.deal("stays", 7, 1):
        dealt += batch.openers
    assert sorted(dealt) == list(range(846))


def test_batches_grow_with_a_workers_pace(dealer):
    sizes = {"fast": [], "slow": []}
    for _ in range(4):
        for worker, seconds_each in (("fast", 0.001), ("slow", 5)):
            batch = dealer.deal(worker, 2, 2)
            dealer.collect(worker, batch, [], seconds_each * len(batch.openers))
            sizes[worker].append(len(batch.openers))
    assert sizes == {"fast": [2, 8, 32, 128], "slow": [2, 2, 2, 2]}


def test_an_idle_worker_settles_a_slow_opener_by_its_pieces(medical, medical_table, monkeypatch):
    monkeypatch.setattr("wordsieve.solver.ranking.dealer._SLOW_SECONDS", -1)
    job = Job.of(medical, Settings.of({}, time_limit=None))
    rows = medical_table.openers[:3]
    ledger = Ledger(Optimal(), job, job.aim, job.lexicon.numbers(row.guess for row in rows), 3)
    split = partial(Split, job, job.aim, Notebook())
    dealer = Dealer(ledger, medical.allowed, ledger.enter, split)
    stuck = dealer.deal("slow", 3, 2)
    while not dealer.done():
        assert not dealer.is_stale(stuck)
        pieces = dealer.deal("idle", 1, 2)
        dealer.collect("idle", pieces, Evaluator(Optimal(), job).solve(pieces, lambda: None), 0)
    assert dealer.is_stale(stuck)
    assert [finding.total for finding in ledger.table()] == [row.total for row in rows]


def test_a_worker_that_would_cut_words_differently_gets_their_tiles(monkeypatch):
    words = [a + b for a in ("कि", "का", "मा", "नी") for b in ("रा", "ली", "मा", "सू")]
    start = Game.from_words(words, mode="hard").start()
    expected = solve(start, opener=words[0])
    job = Job.of(start, Settings.of({}, time_limit=None))
    brief, split = pack_brief(job), Split(job, job.aim, Notebook(), job.lexicon.number[words[0]])
    with monkeypatch.context() as patch:
        patch.setattr(letters, "_TILE", re.compile("."))
        patch.setattr(
            engine, "_lexicon_for_game", lambda game, kernel: Lexicon(game.guesses, 2, kernel)
        )
        assert len(letters.tiles(words[0])) == 4
        worker = Evaluator(Optimal(), Job.of(*pickle.loads(brief)))
        while pieces := split.deal(1):
            split.collect(pieces, worker.solve(pieces, lambda: None))
    assert job.lexicon.tree(start, "optimal", split.tree()) == expected.tree
