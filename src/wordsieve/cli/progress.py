"""A progress bar on standard error, for work that lasts over a second on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordsieve.cli import terminal
from wordsieve.solver.settings import Progress

if TYPE_CHECKING:
    from rich.live import Live

_PATIENCE = 1.0  # Seconds before the bar appears; Rich is not imported until then.
_BAR_WIDTHS = (8, 30)


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None] | None]:
    """Yield the `progress` callback, or None off a terminal. The bar is erased at the end."""
    bar = _Bar()
    try:
        yield bar.update if terminal.is_live(sys.stderr) else None
    finally:
        if bar.live:
            bar.live.stop()


class _Bar:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.live: Live | None = None

    def update(self, progress: Progress) -> None:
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
        figures = [f"{seconds:.0f} s"]
        if progress.best is not None:
            figures.append(f"best {progress.best:,}")
        if progress.lower_bound is not None:
            figures.append(f"lower bound {progress.lower_bound:,}")
        stage, tail = terminal.render([progress.stage], sys.stderr), "  ".join(figures)
        count = f"{progress.done:,}/{progress.total:,}" if progress.total else ""
        room = self.live.console.width - len(f"{stage} {count} {tail}") - 2
        line = Table.grid(padding=(0, 1))
        if room < _BAR_WIDTHS[0]:
            line.add_row(Text(tail, no_wrap=True, overflow="crop"))
        else:
            width = min(room, _BAR_WIDTHS[1])
            bar = ProgressBar(progress.total or None, progress.done, width=width)
            line.add_row(Text(stage), bar, Text(count), Text(tail))
        self.live.update(line, refresh=True)
