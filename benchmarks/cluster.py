"""Two one-thread Dask workers against two local threads, on the same ranking.

    python -m benchmarks.cluster [rank options]

Both sides are timed as whole `wordsieve rank` processes, in turn. The cluster is up beforehand,
with cold caches.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import distributed

WORKERS = 2
DEFAULT_JOB = ["--list", "nyt-extended", "--top", "200"]
_START_SECONDS = 120
# Dask serves health checks over HTTP even with no dashboard, by default on every interface.
_LOOPBACK_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Loopback:
    """A real `dask scheduler` and its `dask worker` processes, which log to `folder`."""

    def __init__(self, folder: Path) -> None:
        self.processes: list[subprocess.Popen[bytes]] = []
        self.address = ""
        self._folder = folder

    def start_scheduler(self) -> subprocess.Popen[bytes]:
        contact = self._folder / "scheduler.json"
        process = self._start(["scheduler", "--port", "0", "--scheduler-file", str(contact)], {})
        deadline = time.monotonic() + _START_SECONDS
        while not (contact.exists() and contact.read_text().rstrip().endswith("\n}")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((self._folder / "log").read_text())
            time.sleep(0.05)
        self.address = json.loads(contact.read_text())["address"]
        return process

    def start_worker(self, threads: int = 1, **environment: str) -> subprocess.Popen[bytes]:
        options = ["--nthreads", str(threads), "--no-nanny", "--local-directory", str(self._folder)]
        return self._start(["worker", self.address, *options], environment)

    def wait_for_workers(self, count: int) -> None:
        dask: Any = distributed
        with dask.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=_START_SECONDS)

    def _start(self, arguments: list[str], environment: dict[str, str]) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *_LOOPBACK_ONLY],
                stdout=log,
                stderr=log,
                cwd=self._folder,
                env={**os.environ, **environment},
            )
        self.processes.append(process)
        return process


@contextmanager
def loopback(workers: int) -> Iterator[Loopback]:
    with tempfile.TemporaryDirectory() as folder:
        cluster = Loopback(Path(folder))
        try:
            cluster.start_scheduler()
            for _ in range(workers):
                cluster.start_worker()
            if workers:
                cluster.wait_for_workers(workers)
            yield cluster
        finally:
            for process in cluster.processes:
                process.kill()
                process.wait()


class Run(NamedTuple):
    result: dict[str, Any]
    seconds: float
    processor_seconds: float


def timed_rank(options: Sequence[str]) -> Run:
    command = [sys.executable, "-m", "wordsieve", "rank", *options, "--json"]
    before, started = os.times(), time.monotonic()
    process = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    seconds, after = time.monotonic() - started, os.times()
    if not process.stdout:
        sys.exit(process.returncode)
    used = after.children_user + after.children_system
    used -= before.children_user + before.children_system
    return Run(json.loads(process.stdout), seconds, used)


def main(options: Sequence[str]) -> None:
    if {"-h", "--help"} & set(options):
        print(__doc__)
        return
    if any(option.startswith(("--checkpoint", "--scheduler", "--threads")) for option in options):
        sys.exit("the benchmark sets --scheduler and --threads, and must start with no checkpoint")
    with loopback(WORKERS) as cluster:
        remote = timed_rank([*options, "--scheduler", cluster.address])
    local = timed_rank([*options, "--threads", str(WORKERS)])
    if remote.result["unsettled"] or local.result["unsettled"]:
        sys.exit("a run was stopped early, so the times cannot be compared")
    if remote.result["openers"] != local.result["openers"]:
        sys.exit("the two tables differ")

    use = remote.result["cluster"]
    outside = 1 - use["search_seconds"] / (WORKERS * remote.seconds)
    serial = remote.processor_seconds
    rows = {
        "Two local threads": f"{local.seconds:.1f} s",
        "Two one-thread workers": f"{remote.seconds:.1f} s, in {use['batches']:,} batches",
        "Ratio": f"{remote.seconds / local.seconds:.2f}",
        "Search, summed over the workers (W)": f"{use['search_seconds']:.1f} s",
        "Workers' time outside the search": f"{outside:.1%}",
        "Client's processor time (S)": f"{serial:.1f} s",
        "Serial share, S / (S + W)": f"{serial / (serial + use['search_seconds']):.1%}",
        "100 workers at best, S + W / 100": f"{serial + use['search_seconds'] / 100:.1f} s",
    }
    print(f"| `wordsieve rank {' '.join(options)}` | |\n|---|---|")
    for name, figure in rows.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main(sys.argv[1:] or DEFAULT_JOB)
