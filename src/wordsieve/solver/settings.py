"""The options that every solving function takes, and what it reports while it works."""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, get_args

from wordsieve.errors import BadOption

Strategy = Literal["optimal", "adaptive", "entropy", "minimax", "frequency", "random"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)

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

    strategy: Strategy
    seed: int
    time_limit: float | None
    threads: int | None
    memory: int | str
    tuning: Mapping[str, object] | None
    progress: Callable[[Progress], None] | None


@dataclass(frozen=True)
class Settings:
    """Options, checked and filled in. `seconds` is infinite where the clock plays no part."""

    strategy: Strategy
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
        if strategy not in STRATEGIES:
            raise BadOption(f"{strategy!r} is not a strategy; use {', '.join(STRATEGIES)}")
        seed = options.get("seed", 42)
        if not isinstance(seed, int):
            raise BadOption(f"the seed cannot be {seed!r}; give a whole number")
        tuning = options.get("tuning") or {}
        if tuning and strategy != "adaptive":
            raise BadOption(f"the {strategy} strategy has nothing to tune; use adaptive")
        seconds = _seconds(options.get("time_limit", time_limit))
        return cls(
            strategy,
            seed % 2**64,
            seconds if strategy == "optimal" else math.inf,
            _threads(options.get("threads")),
            parse_size(options.get("memory", "1GiB")),
            tuning,
            options.get("progress"),
        )


def parse_size(size: int | str) -> int:
    """Bytes, from a number or from text such as "500MB", "1.5GiB" or "2G" (binary, like GiB)."""
    match = re.fullmatch(r"(\d{1,20}(?:\.\d*)?) *(?:([kmgt])(i?b)?|b?)", str(size).strip().lower())
    if not match:
        raise BadOption(f"{size!r} is not an amount of memory; write it like 500MB or 2GiB")
    number, prefix, unit = match.groups()
    amount = int(float(number) * (1000 if unit == "b" else 1024) ** " kmgt".index(prefix or " "))
    if amount < _LEAST_MEMORY:
        raise BadOption(f"{size} is too little memory; give 1MiB or more, with its unit")
    return min(amount, 1 << 50)


def _seconds(limit: float | None) -> float:
    if limit is None:
        return math.inf
    if not isinstance(limit, int | float) or not limit >= 0:
        raise BadOption(f"the time limit cannot be {limit!r}; give a number of seconds, or none")
    return limit


def _threads(threads: int | None) -> int:
    if threads is None:
        usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
        return len(usable) or os.cpu_count() or 1
    if not isinstance(threads, int) or not 1 <= threads <= _MOST_THREADS:
        raise BadOption(f"there cannot be {threads!r} threads; give 1 to {_MOST_THREADS}")
    return threads
