"""Running a task in a process of its own, whose memory is its own and whose failure is too."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

from wordsieve import system
from wordsieve.errors import WordsieveError

Task = Callable[[], dict[str, Any]]

# Not multiprocessing, which would run the caller's script again, or fork the caller's memory.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import _serve; _serve()"
_PULSE = b"\0"


def run_alone(task: Task, waiting: Callable[[], None]) -> dict[str, Any]:
    """What `task` returns, or a status of "failed" and the error. `waiting` is called meanwhile."""
    request, pipe = pickle.dumps(task), subprocess.PIPE
    command = [sys.executable, "-c", _START, *sys.path]
    # In its own session, so that Ctrl-C reaches this process alone.
    with (
        subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
            creationflags=system.DEAF_TO_CTRL_C,
        ) as child,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            exchange = pool.submit(child.communicate, request)
            waiting()
            while wait([exchange], 0.1).not_done:
                waiting()
        except BaseException:
            child.kill()
            raise
    reply, complaint = exchange.result()
    if child.returncode < 0:
        return _failure(f"the process was ended: {signal.strsignal(-child.returncode)}")
    if child.returncode:
        lines = complaint.replace(_PULSE, b"").decode(errors="replace").strip().splitlines()
        return _failure(lines[-1] if lines else f"the process left with status {child.returncode}")
    return dict(pickle.loads(reply))


def run_here(task: Task, waiting: Callable[[], None] = lambda: None) -> dict[str, Any]:
    """The same in this process, for a user's own function, which may exist nowhere else."""
    waiting()
    try:
        return task()
    except MemoryError:
        return _failure("out of memory; allow the search less")
    except WordsieveError as error:
        return _failure(error.message)


def with_peak_memory(task: Task) -> dict[str, Any]:
    """What `task` returns, and the most bytes that this process has held at once."""
    return {**task(), "peak_memory": system.peak_memory()}


def _failure(error: str) -> dict[str, Any]:
    return {"status": "failed", "error": error}


def _serve() -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    pickle.dump(run_here(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)


def _leave_with_parent() -> None:
    with suppress(OSError):  # A pipe breaks when its reader has gone, however that happened.
        while os.write(sys.stderr.fileno(), _PULSE):
            time.sleep(0.5)
    os._exit(1)
