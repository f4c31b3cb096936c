"""How openers are shared among workers."""

import pytest

from wordsieve.solver.job import Job
from wordsieve.solver.ranking.dealer import Dealer
from wordsieve.solver.ranking.ledger import Ledger
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.optimal import Optimal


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
