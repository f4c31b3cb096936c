"""A strategy from its name on a command line. This runs the user's code: no server may call it."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordsieve.errors import BadOption
from wordsieve.game import Position
from wordsieve.messages import printable, quoted
from wordsieve.solver.settings import STRATEGIES, StrategyOption


def load_strategy(text: str) -> StrategyOption:
    """A built-in strategy by its name, or the function at FILE.py:NAME or MODULE:NAME."""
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
            cause = printable(f"{type(error).__name__}: {error}".partition("\n")[0][:200])
            raise BadOption(f"cannot load {printable(source)} ({cause})", fix="check it") from error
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
