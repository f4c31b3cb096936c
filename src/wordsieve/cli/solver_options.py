"""The options that steer the solver, and the keywords that they become."""

from __future__ import annotations

from argparse import SUPPRESS, Namespace, _ArgumentGroup
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from wordsieve.cli.parsing import Parser, given, limit, whole_number
from wordsieve.cli.progress import progress_bar, with_means
from wordsieve.errors import BadOption
from wordsieve.messages import Option

if TYPE_CHECKING:
    from wordsieve.solver.settings import Options

_GOAL = ("objective", "familiar")
_KEYWORDS = (*_GOAL, "strategy", "seed", "time_limit", "threads", "memory")
_STRATEGIES = (
    "optimal, adaptive, entropy, minimax, frequency, random, "
    "or your own function as FILE.py:NAME or MODULE:NAME"
)


def add_goal_options(parser: Parser, opener: str | None = None) -> None:
    """The options that say what is best. `opener` is the help of --opener, where it applies."""
    add = parser.add_argument_group("what is best", argument_default=SUPPRESS).add_argument
    about = "the lowest total (the default), the most wins, or the smallest worst case"
    add("--objective", metavar="total|wins|worst", type=str.lower, help=about)
    add("--familiar", action="store_true", help="guess only words of the answer lists")
    if opener:
        add("--opener", metavar="WORD,...", action="append", default=None, help=opener)


def goal(args: Namespace) -> dict[str, Any]:
    return given(args, *_GOAL)


def add_solver_options(parser: Parser, *, several: bool = False) -> None:
    """With `several`, --strategy may be repeated, and is a list."""
    group = parser.add_argument_group("solver", argument_default=SUPPRESS)
    add = group.add_argument
    about = f"{_STRATEGIES} ({'repeatable; default: all' if several else 'default: optimal'})"
    add("--strategy", metavar="NAME", action="append" if several else "store", help=about)
    add("--seed", metavar="N", type=whole_number(0), help="for random (default: 42)")
    add_resource_options(group)
    about = "set a parameter of adaptive (repeatable)"
    add("--tune", metavar="NAME=VALUE", action="append", help=about)


def add_resource_options(group: _ArgumentGroup) -> None:
    add = group.add_argument
    about = "when the exact search settles for its best so far, or none"
    add("--time-limit", metavar="SECONDS", type=limit(float, 0, "a number of seconds"), help=about)
    add("--threads", metavar="N", type=whole_number(1), help="how many (default: all cores)")
    add("--memory", metavar="SIZE", help="for tables and the cache (default: 1GiB)")


def add_long_run_options(parser: Parser) -> None:
    add = parser.add_argument_group("long runs").add_argument
    add("--checkpoint", metavar="FILE", help="save work here, and resume from it")
    add("--scheduler", metavar="ADDRESS", help="use the workers of this Dask scheduler")


@contextmanager
def solving(args: Namespace, weights: Sequence[int] | None = None) -> Iterator[Options]:
    """Yield the solver's keywords, with a progress bar that lasts for the block.

    Where the answers have `weights`, the bar shows means in place of totals.
    """
    from wordsieve.solver.strategies.own import (
        load_strategy,  # Not above, since verify does without the solver.
    )

    options = given(args, *_KEYWORDS)
    if isinstance(names := options.get("strategy"), list):
        options["strategy"] = list(map(load_strategy, names))
    elif names is not None:
        options["strategy"] = load_strategy(names)
    if "tune" in args:
        options["tuning"] = tuning(args.tune)
    with progress_bar("preparing") as progress:
        if progress:
            options["progress"] = with_means(progress, sum(weights)) if weights else progress
        yield cast("Options", options)


def refuse_solver_options(args: Namespace, reason: str, but: Iterable[str] = ()) -> None:
    """Raise if any was given to a command that will not search."""
    for name in given(args, *_KEYWORDS, "tune"):
        if name not in but:
            raise BadOption(Option(name), f" has no effect {reason}", fix="leave it out")


def tuning(settings: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for setting in settings:
        name, _, value = (text.strip() for text in setting.partition("="))
        if not (name and value):
            raise BadOption(f"--tune takes NAME=VALUE, not {setting!r}")
        if found.setdefault(name, value) != value:
            raise BadOption(f"--tune sets {name} twice", fix="keep one")
    return found
