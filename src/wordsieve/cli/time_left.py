"""An estimate of the time that a stage of work has left, for its progress bar."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from wordsieve.solver.settings import Progress

_LEAST_SECONDS = 2  # Of watching, before an estimate means anything.


def with_time_left(
    show: Callable[[Progress], None], clock: Callable[[], float] = time.monotonic
) -> Callable[[Progress], None]:
    """Adds the estimate to the stage's name. The pace drifts, so it is that of the latest half."""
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
