"""The options that steer the solver. A command takes them all as `solver: SolverOptions`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, cast

from wordsieve.cli.progress import progress_bar
from wordsieve.cli.values import Option, limit, whole_number
from wordsieve.errors import BadOption

if TYPE_CHECKING:
    from wordsieve.solver.settings import Options

_option = partial(Option, section="Solver")

_STRATEGY = _option(
    metavar="NAME",
    parser=str.lower,
    help="optimal (the default), adaptive, entropy, minimax, frequency or random.",
)
_SEED = _option(metavar="N", parser=whole_number(0), help="For the random strategy. Default 42.")
_TIME_LIMIT = _option(
    metavar="SECONDS",
    parser=limit(float, 0, "a number of seconds"),
    help="When optimal settles for its best so far, or 'none'.",
)
_THREADS = _option(metavar="N", parser=whole_number(1), help="Default: all cores.")
_MEMORY = _option(metavar="SIZE", help="For tables and the cache. Default 1GiB.")
_TUNE = _option(metavar="NAME=VALUE", help="Override a parameter of adaptive. Repeatable.")


@dataclass(frozen=True)
class SolverOptions:
    """Each is None where it was not given, so that the defaults live in the solver alone."""

    strategy: Annotated[str | None, _STRATEGY] = None
    seed: Annotated[int | None, _SEED] = None
    time_limit: Annotated[float | None, _TIME_LIMIT] = None
    threads: Annotated[int | None, _THREADS] = None
    memory: Annotated[str | None, _MEMORY] = None
    tune: Annotated[list[str] | None, _TUNE] = None

    @contextmanager
    def running(self) -> Iterator["Options"]:
        """Yield the solver's keyword options, with a progress bar that lasts for the block."""
        options: dict[str, Any] = {k: v for k, v in vars(self).items() if v is not None}
        if self.time_limit == math.inf:
            options["time_limit"] = None
        if options.pop("tune", None):
            options["tuning"] = self._tuning()
        with progress_bar("preparing") as progress:
            if progress:
                options["progress"] = progress
            yield cast("Options", options)

    def refuse(self, reason: str) -> None:
        """Raise if any was given to a command that will not search, saying `reason`."""
        for name, value in vars(self).items():
            if value is not None:
                raise BadOption(f"--{name.replace('_', '-')} has no effect {reason}; leave it out")

    def _tuning(self) -> dict[str, str]:
        tuning: dict[str, str] = {}
        for setting in self.tune or ():
            name, _, value = (text.strip() for text in setting.partition("="))
            if not (name and value):
                raise BadOption(f"--tune takes NAME=VALUE, not {setting!r}")
            if tuning.setdefault(name, value) != value:
                raise BadOption(f"--tune sets {name} twice; keep one")
        return tuning
