"""The options that every solving function takes, and what it reports while it works."""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal, SupportsIndex, TypedDict, get_args

from wordsieve.cores import usable_cores
from wordsieve.errors import BadOption
from wordsieve.game import Position
from wordsieve.solver.objectives import OBJECTIVES, Objective, ObjectiveName

StrategyName = Literal["optimal", "adaptive", "entropy", "minimax", "frequency", "random"]
STRATEGIES: tuple[StrategyName, ...] = get_args(StrategyName)
StrategyOption = StrategyName | Callable[[Position], str]

POSITION_SECONDS = 2
"""The default time limit of the calls that ask about one position at a time."""

_LEAST_MEMORY = 1 << 20
_MOST_THREADS = 1024


@dataclass(frozen=True)
class Progress:
    """How far one stage of the work has come, and the best total and lower bound so far."""

    stage: str
    done: int
    total: int
    best: int | None = None
    lower_bound: int | None = None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the work. `result` is the best that it had, or None."""

    def __init__(self, result: Any = None) -> None:
        super().__init__()
        self.result = result


class Options(TypedDict, total=False):
    """Keyword options. Leave one out for its default."""

    strategy: StrategyOption
    objective: ObjectiveName
    familiar: bool
    weights: str | os.PathLike[str] | bytes | Mapping[str, float] | None
    weight_column: str | int | None
    past: str | os.PathLike[str] | bytes | Iterable[str] | None
    seed: SupportsIndex
    time_limit: float | None
    threads: SupportsIndex | None
    memory: int | str
    tuning: Mapping[str, object] | None
    progress: Callable[[Progress], None] | None


@dataclass(frozen=True)
class Settings:
    """Options, checked and filled in. `seconds` is infinite where there is no time limit."""

    strategy: StrategyOption
    objective: Objective
    familiar: bool
    seed: int
    seconds: float
    threads: int
    memory: int
    tuning: Mapping[str, object]
    progress: Callable[[Progress], None] | None

    @classmethod
    def of(cls, options: Options, *, time_limit: float | None) -> "Settings":
        """`time_limit` is the caller's default."""
        if unknown := sorted(options.keys() - Options.__optional_keys__):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        strategy = options.get("strategy", "optimal")
        if not callable(strategy) and strategy not in STRATEGIES:
            raise BadOption(f"{strategy!r} is not a strategy", fix=f"use {', '.join(STRATEGIES)}")
        objective = options.get("objective", "total")
        if objective not in tuple(OBJECTIVES):
            raise BadOption(
                f"{objective!r} is not an objective", fix=f"use {', '.join(OBJECTIVES)}"
            )
        seed = options.get("seed", 42)
        if not isinstance(seed, Integral):
            raise BadOption(f"the seed cannot be {seed!r}", fix="give a whole number")
        return cls(
            strategy,
            OBJECTIVES[objective],
            bool(options.get("familiar")),
            int(seed) % 2**64,
            _seconds(options.get("time_limit", time_limit)),
            _threads(options.get("threads")),
            parse_size(options.get("memory", "1GiB")),
            options.get("tuning") or {},
            options.get("progress"),
        )


def row_count(top: object) -> int:
    """The `top` of a table, checked."""
    if not isinstance(top, Integral) or int(top) < 1:
        raise BadOption(f"the table cannot have {top!r} rows", fix="ask for 1 or more")
    return int(top)


def parse_size(size: int | str) -> int:
    """Bytes, from a number or from text such as "500MB", "1.5GiB" or "2G" (binary, like GiB)."""
    match = re.fullmatch(r"(\d{1,20}(?:\.\d*)?) *(?:([kmgt])(i?b)?|b?)", str(size).strip().lower())
    if not match:
        raise BadOption(f"{size!r} is not an amount of memory", fix="write it like 500MB or 2GiB")
    number, prefix, unit = match.groups()
    amount = int(float(number) * (1000 if unit == "b" else 1024) ** " kmgt".index(prefix or " "))
    if amount < _LEAST_MEMORY:
        raise BadOption(f"{size} is too little memory", fix="give 1MiB or more, with its unit")
    return min(amount, 1 << 50)


def _seconds(limit: object) -> float:
    if limit is None:
        return math.inf
    if not isinstance(limit, Real) or not float(limit) >= 0:
        raise BadOption(
            f"the time limit cannot be {limit!r}", fix="give a number of seconds, or none"
        )
    return float(limit)


def _threads(threads: object) -> int:
    if threads is None:
        return min(usable_cores(), _MOST_THREADS)
    if not isinstance(threads, Integral) or not 1 <= int(threads) <= _MOST_THREADS:
        raise BadOption(f"there cannot be {threads!r} threads", fix=f"give 1 to {_MOST_THREADS}")
    return int(threads)
