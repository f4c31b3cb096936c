"""A user's own strategy: any function from a position to a word."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordsieve.errors import BadOption, within
from wordsieve.game import Position
from wordsieve.messages import Option, printable, quoted
from wordsieve.solver.fixed_opening import play_guess, play_opening
from wordsieve.solver.job import Job
from wordsieve.solver.settings import STRATEGIES, Progress, StrategyOption
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Outcome, Strategy

# A function with a fixed opening may waste some of these turns. Any later waste could be endless.
_PATIENCE = 6


class Own(Strategy):
    def __init__(self, function: Callable[[Position], str]) -> None:
        self.name = strategy_name(function)
        self._function = function

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        if (guess := job.opener) is None:
            guess = job.lexicon.number[self._ask(job.position)]
        ranked.enter(guess, Outcome())

    def build(self, job: Job, draft: Draft) -> None:
        rows, pending = play_opening(job.position, job.fixed)
        answers, won = len(job.position.candidates), sum(row[3] for row in rows)
        while pending:
            group = pending.pop()
            pending += play_guess(rows, group, self._ask(group.position))
            won += rows[-1][3]
            if job.settings.progress:
                job.settings.progress(Progress("building", won, answers))
        draft.offer(rows)

    def recipe(self) -> dict[str, object]:
        raise BadOption(
            f"{self.name} is your own function, which can be neither saved nor sent",
            fix=("leave out ", Option("checkpoint"), " and ", Option("scheduler")),
        )

    def _ask(self, position: Position) -> str:
        clues = " ".join(map(str, position.clues))
        where = f"{f'after {clues}' if clues else 'at the start'}, the strategy {self.name}"
        try:
            reply = self._function(position)
        except Exception as error:
            raise BadOption(f"{where} raised {_described(error)}") from error
        if not isinstance(reply, str):
            raise BadOption(f"{where} returned {printable(repr(reply)[:40])}", fix="return a word")
        with within(f"{where} chose an illegal word"):
            guess = position.check_guess(str(reply))
        played = [clue.word for clue in position.clues]
        if guess in played or (len(played) >= _PATIENCE and _tells_nothing(guess, position)):
            raise BadOption(
                f"{where} makes no progress: {guess} can neither win nor rule out a word",
                fix="have it prefer a candidate",
            )
        return guess


def strategy_name(strategy: object) -> str:
    """What results call a value of the `strategy` option."""
    if isinstance(strategy, str):
        return strategy
    return printable(str(getattr(strategy, "__name__", type(strategy).__name__)))


def load_strategy(text: str) -> StrategyOption:
    """A built-in strategy by its name, or the function at FILE.py:NAME or MODULE:NAME.

    This runs the user's code, so no server may call it.
    """
    for name in STRATEGIES:
        if name == text.lower():
            return name
    source, _, function = text.rpartition(":")
    if not (source and function.isidentifier()):
        raise BadOption(
            f"{quoted(text, 80)} is not a strategy",
            fix=f"use {', '.join(STRATEGIES)}, "
            "or FILE.py:NAME or MODULE:NAME for your own function",
        )
    return _Loaded(source, function)


class _Loaded:
    """It pickles as its address, so that another process can load the function for itself."""

    def __init__(self, source: str, name: str) -> None:
        self.__name__ = name
        self._source = source
        try:
            function = _names_in(source).get(name)
        except Exception as error:
            cause = f"cannot load {printable(source)} ({_first_line(error)})"
            raise BadOption(cause, fix="check it") from error
        if not callable(function):
            raise BadOption(f"{printable(source)} has no function {name}", fix="check the name")
        self._function: Callable[[Position], str] = function

    def __call__(self, position: Position) -> str:
        return self._function(position)

    def __reduce__(self) -> tuple[object, ...]:
        return _Loaded, (self._source, self.__name__)


def _names_in(source: str) -> dict[str, Any]:
    """As Python would, it lets a file import its neighbours, and finds a module where it is run."""
    from importlib import import_module
    from runpy import run_path

    is_file = source.endswith(".py")
    folder = str((Path(source).parent if is_file else Path()).resolve())
    if folder not in sys.path:
        sys.path.append(folder)
    return run_path(source) if is_file else vars(import_module(source))


def _described(error: BaseException) -> str:
    """An error of a user's code, with the line of that code from which it came."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    home = str(Path(__file__).parent)
    theirs = [frame for frame in frames if not frame.filename.startswith(home)]
    place = "".join(f" ({printable(f.filename)}, line {f.lineno})" for f in theirs[:1])
    return _first_line(error) + place


def _first_line(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": ")[:200])


def _tells_nothing(guess: str, position: Position) -> bool:
    return guess not in position.candidates and len(position.split(guess)) == 1
