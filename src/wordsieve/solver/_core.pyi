"""The compiled core. Words are numbers here; core/ documents each call."""

import enum
from collections.abc import Callable, Sequence

NO_TREE: int
MOST_WEIGHT: int

class Stopped(Exception): ...

class Mode(enum.Enum):
    normal = 0
    hard = 1
    ultra = 2

class Rule(enum.Enum):
    entropy = 0
    minimax = 1
    frequency = 2
    random = 3

class Objective(enum.Enum):
    total = 0
    losses = 1

class Control:
    def __init__(
        self, threads: int, seconds: float, tick: Callable[[int, int], None], /
    ) -> None: ...

class Words:
    def __init__(self, kernel: int, length: int, letters: bytes, /) -> None: ...
    def groups(
        self, guesses: Sequence[int], candidates: Sequence[int], /
    ) -> list[list[tuple[int, int]]]: ...
    def patterns(self, guesses: Sequence[int], candidates: Sequence[int], /) -> memoryview: ...

class Position:
    def __init__(
        self,
        words: Words,
        mode: Mode,
        candidates: Sequence[int],
        guesses: Sequence[int],
        weights: Sequence[int] = (),
        opening: Sequence[int] = (),
    ) -> None: ...

class Shortlist:
    def __init__(
        self,
        levels: Sequence[tuple[int, int, int]],
        legality: bool,
        equivalence: bool,
        cache: bool,
        alpha: int,
        laplace: int,
        position_weight: int,
        answers: Sequence[int],
    ) -> None: ...

class Shortlister:
    def __init__(self, position: Position, shortlist: Shortlist, /) -> None: ...
    def funnels(
        self, position: Position, depth: int, /
    ) -> tuple[tuple[int, int, int, int], tuple[int, int, int, int]]: ...

class Root:
    def __init__(self, position: Position, memory: int, /) -> None: ...
    def reserved_bytes(self) -> int: ...
    def used_bytes(self) -> int: ...

class Feasibility:
    def __init__(self, root: Root, threads: int, memory: int, /) -> None: ...

class Search:
    def __init__(
        self,
        root: Root,
        guesses_left: int | None,
        objective: Objective,
        shortlist: Shortlist | None,
        cache_bytes: int,
    ) -> None: ...
    @staticmethod
    def beam(
        root: Root,
        guesses_left: int | None,
        objective: Objective,
        width: int,
        feasibility: Feasibility | None,
        cache_bytes: int,
    ) -> Search: ...
    def seek_trees(
        self, openers: Sequence[int], feasibility: Feasibility, width: int, control: Control, /
    ) -> None: ...
    def has_tree(self, opener: int, /) -> bool: ...
    def openers(self, control: Control, /) -> list[int]: ...
    def rank(self, openers: Sequence[int], top: int, cutoff: int, control: Control, /) -> None: ...
    def tree(self, opener: int, control: Control, /) -> list[tuple[int, int, int, bool]]: ...
    def shorten(
        self, rows: Sequence[tuple[int, int, int, bool]], control: Control, /
    ) -> list[tuple[int, int, int, bool]]: ...
    def grade_turns(
        self,
        turns: Sequence[tuple[Sequence[tuple[int, int]], Sequence[int]]],
        is_familiar: Sequence[bool],
        control: Control,
        /,
    ) -> list[tuple[tuple[int, int] | None, tuple[int, int] | None, list[tuple[int, int]]]]: ...
    def standing(self, opener: int, /) -> tuple[int, bool]: ...
    def leaders(self, top: int, /) -> list[tuple[int, int]]: ...
    def lower_bound(self) -> int: ...
    def cached_bytes(self) -> int: ...
    def counters(self) -> tuple[int, int, int, int, int]: ...

class Wins:
    def __init__(self, position: Position, target: int | None, memory: int) -> None: ...
    def find(self, most: int, control: Control, /) -> None: ...
    @property
    def found(self) -> list[list[int]]: ...
    @property
    def at_least(self) -> int | None: ...

def host_reply(words: Words, guess: int, candidates: Sequence[int], /) -> int: ...

class Adviser:
    def __init__(
        self,
        words: Words,
        boards: Sequence[Sequence[int]],
        spare: int,
        candidates: Sequence[int],
        weights: Sequence[int],
        guesses: Sequence[int],
        memory: int,
        /,
    ) -> None: ...
    def advise(
        self, top: int, control: Control, /
    ) -> tuple[list[tuple[int, float, float]], bool]: ...
    def rate(
        self, guesses: Sequence[int], control: Control, /
    ) -> tuple[list[tuple[int, float, float]], bool]: ...
    def play(
        self, opening: Sequence[int], games: Sequence[Sequence[int]], control: Control, /
    ) -> list[list[int]]: ...

class Malformed(Exception): ...
class TooLarge(Exception): ...
class Disproved(Exception): ...

class PlainGame:
    def __init__(
        self,
        length: int,
        letters: Sequence[int],
        mode: int,
        candidates: Sequence[int],
        left: int,
        guesses: Sequence[int],
        opening: Sequence[int],
        has_avx2: bool,
        /,
    ) -> None: ...

class Checker:
    BATCH: int
    def __init__(self, game: PlainGame, memory: int, /) -> None: ...
    def read(self, lines: bytes, /) -> None: ...
    def close(self) -> int: ...
    def check(self, first: int, last: int, /) -> tuple[int, int] | None: ...
    def bound(self) -> int: ...
    def stop(self) -> None: ...

def write_certificate(
    game: PlainGame, total: int, search: Search, memory: int, control: Control, /
) -> bytes: ...
def kernels() -> list[str]: ...
def one_step_ranking(
    position: Position, rule: Rule, seed: int, top: int, control: Control, /
) -> list[int]: ...
def one_step_tree(
    position: Position, rule: Rule, seed: int, opener: int | None, control: Control
) -> list[tuple[int, int, int, bool]]: ...
