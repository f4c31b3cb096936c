"""A progress bar on standard error, for work that lasts over a second on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from wordsieve.cli import terminal

if TYPE_CHECKING:
    from rich.live import Live

    from wordsieve.solver.settings import Progress

_PATIENCE = 1.0  # Seconds before the bar appears; Rich is not imported until then.
_FRAME_SECONDS = 0.1
_BAR_WIDTHS = (8, 30)


@contextmanager
def progress_bar() -> Iterator[Callable[["Progress"], None] | None]:
    """Yield the `progress` callback, or None off a terminal. The bar is erased at the end."""
    with closing(_Bar()) as bar:
        yield bar.update if terminal.is_live(sys.stderr) else None


@contextmanager
def working(stage: str, *inputs: str | None) -> Iterator[None]:
    """A bar for a block that reports no progress and prints nothing, unless `inputs` are typed."""
    typed = sys.stdin.isatty() and {"-", "/dev/stdin", "/dev/tty"}.intersection(inputs)
    if typed or not terminal.is_live(sys.stderr):
        yield
        return
    from threading import Event, Thread

    def animate() -> None:
        with closing(_Bar()) as bar:
            while not finished.wait(_FRAME_SECONDS):
                bar.draw(stage)

    finished, thread = Event(), Thread(target=animate, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


class _Bar:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.live: Live | None = None

    def close(self) -> None:
        if self.live:
            self.live.stop()

    def update(self, progress: "Progress") -> None:
        bounds = {"best": progress.best, "lower bound": progress.lower_bound}
        figures = [f"{name} {value:,}" for name, value in bounds.items() if value is not None]
        self.draw(progress.stage, progress.done, progress.total, figures)

    def draw(self, stage: str, done: int = 0, total: int = 0, figures: Sequence[str] = ()) -> None:
        seconds = time.monotonic() - self.started
        if seconds < _PATIENCE:
            return
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        if not self.live:
            self.live = Live(
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self.live.start()
        stage = terminal.render([stage], sys.stderr)
        count = f"{done:,}/{total:,}" if total else ""
        tail = "  ".join([f"{seconds:.0f} s", *figures])
        room = self.live.console.width - len(f"{stage} {count} {tail}") - 2
        line = Table.grid(padding=(0, 1))
        if room < _BAR_WIDTHS[0]:
            line.add_row(Text(tail, no_wrap=True, overflow="crop"))
        else:
            width = min(room, _BAR_WIDTHS[1])
            bar = ProgressBar(total or None, done, width=width)
            line.add_row(Text(stage), bar, Text(count), Text(tail))
        self.live.update(line, refresh=True)
