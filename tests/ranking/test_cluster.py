"""Real `dask scheduler` and `dask worker` processes, on loopback."""

import runpy
import socket
import subprocess
import sys
import time
from pathlib import Path

import distributed
import psutil
import pytest
from portable import KILL, KILLED

from wordsieve import BadOption, Game, Interrupted, rank, solve, verify
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking import cluster as client_side, table
from wordsieve.solver.ranking.pieces import OpenerInPieces
from wordsieve.solver.settings import Settings

benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "cluster.py"))
loopback = benchmark["loopback"]


@pytest.fixture(scope="module")
def pair():
    """Two workers, for tests that leave them alive."""
    with loopback(2) as cluster:
        yield cluster


@pytest.fixture
def empty():
    with loopback(0) as cluster:
        yield cluster


@pytest.fixture(autouse=True)
def prompt_progress(monkeypatch):
    monkeypatch.setattr(table, "_RECOUNT_SECONDS", 0)


@pytest.fixture
def mid_run(monkeypatch):
    """Sets an action for when two workers have each finished a batch, and hold another.

    Until then batches stay small, so that there is work left however fast either worker is.
    """
    actions, assign = [], client_side.Cluster._assign

    def assign_and_act(self, *arguments):
        assign(self, *arguments)
        if actions and sum(w.has_job and bool(w.task) for w in self._workers.values()) == 2:
            monkeypatch.undo()
            actions.pop()()

    monkeypatch.setattr(client_side.Cluster, "_assign", assign_and_act)
    monkeypatch.setattr(client_side, "_GROWTH", 1)
    return actions.append


def once(condition, action):
    """A progress callback that acts the first time that its condition holds."""
    pending = [action]
    return lambda progress: pending and condition(progress) and pending.pop()()


def fake_wordsieve(folder, source):
    (folder / "wordsieve.py").write_text(source)
    # An editable install finds its package ahead of the path.
    (folder / "sitecustomize.py").write_text(
        "import importlib.machinery, sys\nsys.meta_path.insert(0, importlib.machinery.PathFinder)"
    )
    return {"PYTHONPATH": str(folder)}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (Game.load("medical-7"), {"top": 12}),
        (Game.load("old-english-312", mode="hard", max_guesses=4), {"top": 300}),
        (Game.from_words(["bight", "fight", "light"], max_guesses=2), {}),
        (Game.load("sparse-100"), {"strategy": "random", "seed": 3}),
        (Game.load("sparse-100"), {"strategy": "adaptive", "openers": ["snare", "abhor"]}),
        (Game.load("sparse-100", max_guesses=3), {"objective": "worst", "top": 30}),
        (Game.load("sparse-100", max_guesses=2), {"objective": "wins", "past": ["snare"]}),
        (Game.load("sparse-100"), {"opener": "abhor", "familiar": True}),
        (Game.load("medical-7"), {"openers": [Game.load("medical-7").answers[0]]}),
    ],
)
def test_a_cluster_gives_the_local_table_and_gets_the_lists_once(pair, game, options):
    ranking = rank(game.start(), scheduler=pair.address, **options)
    assert ranking == rank(game.start(), **options)
    use = ranking.to_dict()["cluster"]
    assert 1 <= use["lists_sent"] <= use["workers"] <= 2


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (Game.load("old-english-312", mode="hard"), {}),
        (Game.load("sparse-100"), {"objective": "worst", "past": ["snare"]}),
        (Game.load("sparse-100"), {"opener": "abhor,snare"}),
        (Game.from_words(["bight", "fight", "light"], max_guesses=2), {}),
    ],
)
def test_a_cluster_solves_to_the_local_tree(pair, game, options):
    solution = solve(game, scheduler=pair.address, **options)
    local = solve(game, **options)
    assert (solution, solution.tree) == (local, local.tree)
    assert solution.to_dict()["cluster"]["batches"] > 0


def test_one_openers_largest_group_is_shared_among_workers(pair, monkeypatch):
    sent, next_task = [], OpenerInPieces.next_task

    def spy(self, *arguments):
        sent.extend(task := next_task(self, *arguments))
        return task

    monkeypatch.setattr(OpenerInPieces, "next_task", spy)
    game = Game.from_words(Game.load("original").answers[::6], ["fuzzy"])
    remote = solve(game, opener="fuzzy", scheduler=pair.address)
    assert remote.tree == solve(game, opener="fuzzy").tree
    assert {(piece.path[0][1], piece.share) for piece in sent if piece.shares > 1} == {
        ("BBBBB", 0),
        ("BBBBB", 1),
    }


@pytest.mark.long
def test_a_worker_drops_a_task_that_is_called_off_while_the_client_stays(pair):
    def busy():
        return any(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())

    def stop_once_busy(_):
        if any(worker.task for worker in cluster._workers.values()) and busy():
            raise Stopped

    job = Job.of(Game.load("nyt-all").start(), Settings.of({}, time_limit=None))
    openers = table.OpenerTable(job, job.aim, job.lexicon.numbers(["qajaq"]), 1, None)
    with client_side.connect(pair.address, job) as cluster:
        client = cluster._client
        with pytest.raises(Stopped):
            cluster.finish(job, client_side.Batches(openers, job.lexicon.guesses), stop_once_busy)
        deadline = time.monotonic() + 30
        while busy():
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_a_cluster_finds_the_most_wins(pair):
    game, options = Game.load("old-english-312", max_guesses=3), {"objective": "wins"}
    solution = solve(game, scheduler=pair.address, **options)
    assert (solution.proven, verify(solution.tree).wins) == (True, solve(game, **options).wins)


def test_a_scheduler_with_another_dask_is_refused_with_both_releases(pair, sparse, monkeypatch):
    monkeypatch.setitem(client_side._VERSIONS, "distributed", "2024.8.0")
    with pytest.raises(BadOption, match=f"has distributed {distributed.__version__}, not 2024.8.0"):
        rank(sparse, scheduler=pair.address)


def test_a_frozen_scheduler_is_an_error(pair, medical, monkeypatch):
    monkeypatch.setattr(client_side, "_CONNECT_SECONDS", 1)
    monkeypatch.setattr(client_side, "_UPDATE_SECONDS", 0)
    scheduler = psutil.Process(pair.processes[0].pid)
    freeze = once(lambda _: True, scheduler.suspend)
    try:
        with pytest.raises(BadOption, match="lost the scheduler"):
            rank(medical, top=None, scheduler=pair.address, progress=freeze)
    finally:
        scheduler.resume()


def test_tls_with_no_settings_gets_one_line(pair, sparse):
    with pytest.raises(BadOption, match="needs TLS settings"):
        rank(sparse, scheduler=pair.address.replace("tcp", "tls"))


def test_a_worker_that_another_job_has_used_gets_the_lists_again(
    pair, medical, medical_table, sparse, mid_run
):
    mid_run(lambda: rank(sparse, scheduler=pair.address, strategy="entropy"))
    ranking = rank(medical, top=None, scheduler=pair.address)
    assert ranking == medical_table
    assert ranking.to_dict()["cluster"]["lists_sent"] > 2


@pytest.mark.long
def test_a_killed_client_resumes_from_a_torn_checkpoint(pair, medical, medical_table, cut_short):
    path, _, status = cut_short(KILL, "--scheduler", pair.address)
    assert status == KILLED
    path.write_bytes(path.read_bytes().rstrip(b"\n")[:-12])
    records = path.read_text().split("\n")[:-1]
    finished = len({line.split()[0] for line in records if " total " in line})
    ranking = rank(medical, top=None, scheduler=pair.address, checkpoint=path)
    assert ranking == medical_table
    assert 0 < finished < 846
    assert ranking.notes == (f"resumed from {path}, with {finished} of 846 openers settled",)


@pytest.mark.long
def test_workers_report_mid_batch_and_drop_their_work_when_the_client_stops(pair, tmp_path):
    def busy():
        return any(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())

    def interrupt(_):
        if b" at-least " in path.read_bytes() and busy():
            raise KeyboardInterrupt

    endless, path = Game.load("nyt-all", max_guesses=None).start(), tmp_path / "checkpoint"
    options = {"checkpoint": path, "progress": interrupt, "time_limit": 60}
    with distributed.Client(pair.address, set_as_default=False) as client:
        with pytest.raises(Interrupted) as caught:
            rank(endless, openers=["qajaq", "xviii"], scheduler=pair.address, **options)
        assert caught.value.result.unsettled == 2
        deadline = time.monotonic() + 20
        while busy():
            assert time.monotonic() < deadline


@pytest.mark.long
def test_a_worker_killed_mid_run_costs_nothing_but_time(medical, medical_table, mid_run):
    with loopback(2) as cluster:
        mid_run(cluster.processes[1].kill)
        ranking = rank(medical, top=None, scheduler=cluster.address)
    assert ranking == medical_table
    assert [note.split(" at ")[0] for note in ranking.notes] == ["lost the worker"]


@pytest.mark.long
def test_late_workers_are_used_but_not_one_of_another_version(
    empty, medical, medical_table, tmp_path
):
    def replace_the_worker():
        empty.processes[1].kill()
        empty.start_worker(**fake_wordsieve(tmp_path, "__version__ = '0.9'"))
        empty.start_worker(threads=2)
        while len(client.nthreads()) < 2:
            time.sleep(0.05)

    first = once(lambda progress: progress.stage == "waiting for a worker", empty.start_worker)
    later = once(lambda now: now.stage == "ranking" and now.done > 0, replace_the_worker)
    with distributed.Client(empty.address, set_as_default=False) as client:
        ranking = rank(
            medical, top=None, scheduler=empty.address, progress=lambda p: first(p) or later(p)
        )
    assert ranking == medical_table
    assert any("left out" in note and "has wordsieve 0.9" in note for note in ranking.notes)


@pytest.mark.long
def test_a_cluster_that_cannot_do_the_work_says_why(empty, sparse, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(BadOption, match=r"no worker.*dask worker"):
        patch.setattr(client_side, "_WORKERLESS_SECONDS", 0.2)
        rank(sparse, scheduler=empty.address)
    assert rank(sparse, scheduler=empty.address, time_limit=0.3).unsettled == 100

    for source, message in [
        ("__version__ = '0.9'", r"the worker at tcp://127.0.0.1:\d+ has wordsieve 0.9, not"),
        ("raise ImportError", r"the worker at .* cannot import wordsieve; install"),
    ]:
        worker = empty.start_worker(**fake_wordsieve(tmp_path, source))
        with pytest.raises(BadOption, match=message):
            rank(sparse, scheduler=empty.address)
        worker.kill()
        worker.wait()


@pytest.mark.long
def test_a_lost_scheduler_gets_one_line_and_no_log(empty):
    job = ["rank", "--list", "sparse-100", "--scheduler", empty.address]
    command = [sys.executable, "-m", "wordsieve", *job]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        with distributed.Client(empty.address, set_as_default=False) as client:
            # Once connected, the run asks the scheduler for its wordsieve, which imports it.
            while not client.run_on_scheduler(lambda: "wordsieve" in sys.modules):
                assert process.poll() is None
                time.sleep(0.05)
        empty.processes[0].kill()
        errors = process.communicate()[1]
    assert (process.returncode, errors.count("\n")) == (2, 1)
    assert errors.startswith("error: lost the scheduler")


@pytest.mark.parametrize("port", ["closed", "silent"])
def test_an_unreachable_scheduler_gets_one_line(command, monkeypatch, port):
    monkeypatch.setattr(client_side, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        if port == "silent":
            reserved.listen()
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        status, output, errors = command(f"--list sparse-100 --scheduler {address}")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert errors.startswith(f"error: cannot reach a Dask scheduler at {address}")


@pytest.mark.parametrize("address", ["", "no-port", "what://127.0.0.1:x", "127.0.0.1:99999", 7])
def test_what_is_no_address_is_refused(sparse, address):
    with pytest.raises(BadOption, match="tcp://HOST:PORT"):
        rank(sparse, scheduler=address)


@pytest.mark.long
def test_the_benchmark_prints_its_table(capsys):
    benchmark["main"](["--list", "sparse-100"])
    rows = dict(line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[2:])
    assert float(rows["Ratio"]) > 0
    assert 0 < float(rows["Workers' time outside the search"].rstrip("%")) <= 100
