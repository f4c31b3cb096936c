"""A fast, exact Wordle solver for any word list.

The names below are the public interface. Each is imported on first use, to keep start-up short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from wordsieve.analysis.compare import Comparison as Comparison, compare as compare
    from wordsieve.analysis.review import Review as Review, review as review
    from wordsieve.analysis.study.results import Report as Report
    from wordsieve.analysis.study.running import report as report
    from wordsieve.errors import (
        BadClue as BadClue,
        BadList as BadList,
        BadOption as BadOption,
        BadTree as BadTree,
        IllegalGuess as IllegalGuess,
        NoWordFits as NoWordFits,
        WordsieveError as WordsieveError,
    )
    from wordsieve.game import Clue as Clue, Game as Game, Position as Position, score as score
    from wordsieve.solver import (
        Advice as Advice,
        Playthrough as Playthrough,
        Solution as Solution,
        Suggestion as Suggestion,
        assess as assess,
        play as play,
        play_batch as play_batch,
        solve as solve,
        suggest as suggest,
    )
    from wordsieve.solver.inspection import Inspection as Inspection, inspect as inspect
    from wordsieve.solver.ranking import (
        RankedOpener as RankedOpener,
        Ranking as Ranking,
        rank as rank,
    )
    from wordsieve.solver.settings import Interrupted as Interrupted, Progress as Progress
    from wordsieve.trees import Tree as Tree, Verdict as Verdict, export as export, verify as verify
    from wordsieve.web import serve as serve
    from wordsieve.wordlists.bundled import lists as lists

_HOMES = {
    "analysis.compare": "Comparison compare",
    "analysis.review": "Review review",
    "analysis.study.results": "Report",
    "analysis.study.running": "report",
    "errors": "BadClue BadList BadOption BadTree IllegalGuess NoWordFits WordsieveError",
    "game": "Clue Game Position score",
    "solver": "Advice Playthrough Solution Suggestion assess play play_batch solve suggest",
    "solver.inspection": "Inspection inspect",
    "solver.ranking": "RankedOpener Ranking rank",
    "solver.settings": "Interrupted Progress",
    "trees": "Tree Verdict export verify",
    "web": "serve",
    "wordlists.bundled": "lists",
}

if not TYPE_CHECKING:
    __all__ = sorted(" ".join(_HOMES.values()).split())

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                value = globals()[name] = getattr(import_module(f"wordsieve.{home}"), name)
                return value
        raise AttributeError(f"module 'wordsieve' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
