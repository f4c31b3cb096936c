"""A progress bar on standard error, for work that lasts over a second on a terminal."""

from __future__ import annotations

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsieve.cli import terminal

if TYPE_CHECKING:
    from rich.table import Table

    from wordsieve.solver.settings import Progress

_PATIENCE = 1.0  # Seconds before the bar appears; Rich is not imported until then.
_FRAME_SECONDS = 0.1
_BAR_WIDTHS = (8, 30)
_LEAST_SECONDS = 2  # Of watching, before an estimate means anything.


@contextmanager
def progress_bar(stage: str, *inputs: str | None) -> Iterator[Callable[[Progress], None] | None]:
    """Show `stage` for a block that prints nothing, or what it reports to the callback yielded.

    There is no bar and no callback off a terminal, or where one of `inputs` is being typed.
    """
    typed = sys.stdin.isatty() and {"-", "/dev/stdin", "/dev/tty"}.intersection(inputs)
    if typed or not terminal.is_live(sys.stderr):
        yield None
        return
    from threading import Event, Thread

    started, finished = time.monotonic(), Event()
    latest: Progress | None = None

    def report(progress: Progress) -> None:
        nonlocal latest
        latest = progress

    def animate() -> None:
        if finished.wait(_PATIENCE):
            return
        from rich.console import Console
        from rich.live import Live

        with Live(
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ) as live:
            while not finished.is_set():
                line = _line(stage, latest, time.monotonic() - started, live.console.width)
                live.update(line, refresh=True)
                finished.wait(_FRAME_SECONDS)

    # On its own thread, the bar also moves through work that reports nothing, such as reading.
    thread = Thread(target=animate, daemon=True)
    thread.start()
    try:
        yield report
    finally:
        finished.set()
        thread.join()


def with_time_left(
    show: Callable[[Progress], None], clock: Callable[[], float] = time.monotonic
) -> Callable[[Progress], None]:
    """Adds an estimate to the stage's name. The pace drifts, so it is that of the latest half."""
    stage, began = "", 0.0
    marks: deque[tuple[float, int]] = deque()

    def update(progress: Progress) -> None:
        nonlocal stage, began
        now = clock()
        if progress.stage != stage:
            stage, began = progress.stage, now
            marks.clear()
        if not marks or progress.done != marks[-1][1]:
            marks.append((now, progress.done))
        while len(marks) > 2 and marks[1][0] <= (began + now) / 2:
            marks.popleft()
        then, done_then = marks[0]
        if now - began >= _LEAST_SECONDS and progress.done > done_then:
            seconds = (progress.total - progress.done) * (now - then) / (progress.done - done_then)
            progress = replace(progress, stage=f"{stage}, about {_spoken(seconds)} left")
        show(progress)

    return update


def _spoken(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


def with_means(show: Callable[[Progress], None], weight: int) -> Callable[[Progress], None]:
    """Puts means in the stage's name, in place of totals by weight."""

    def update(progress: Progress) -> None:
        means = "".join(f", {name} {n / weight:.4f}" for name, n in _totals(progress).items())
        show(replace(progress, stage=progress.stage + means, best=None, lower_bound=None))

    return update


def _totals(progress: Progress) -> dict[str, int]:
    totals = {"best": progress.best, "lower bound": progress.lower_bound}
    return {name: total for name, total in totals.items() if total is not None}


def _line(stage: str, progress: Progress | None, seconds: float, columns: int) -> Table:
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    done, total, tail = 0, 0, f"{seconds:.0f} s"
    if progress:
        stage = terminal.render([progress.stage], sys.stderr)
        done, total = progress.done, progress.total
        tail += "".join(f"  {name} {n:,}" for name, n in _totals(progress).items())
    count = f"{done:,}/{total:,}" if total else ""
    room = columns - len(f"{stage} {count} {tail} ^C") - 1  # An echoed Ctrl-C must not wrap it.
    line = Table.grid(padding=(0, 1))
    if room < _BAR_WIDTHS[0]:
        line.add_row(Text(tail, no_wrap=True, overflow="crop"))
    else:
        bar = ProgressBar(total or None, done, width=min(room, _BAR_WIDTHS[1]))
        line.add_row(Text(stage), bar, Text(count), Text(tail))
    return line
