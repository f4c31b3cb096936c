"""A fast, exact Wordle solver for any word list.

The names below are the public interface. Each is imported on first use, to keep start-up short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.1.0"

if TYPE_CHECKING:
    from wordsieve.analysis.compare import (
        Comparison as Comparison,
        Loss as Loss,
        compare as compare,
    )
    from wordsieve.analysis.review import Review as Review, Turn as Turn
    from wordsieve.analysis.study.report import Report as Report, report as report
    from wordsieve.boards.position import Boards as Boards
    from wordsieve.calls import (
        assess as assess,
        play as play,
        play_batch as play_batch,
        review as review,
        suggest as suggest,
    )
    from wordsieve.errors import (
        BadClue as BadClue,
        BadList as BadList,
        BadOption as BadOption,
        BadTree as BadTree,
        IllegalGuess as IllegalGuess,
        NoWordFits as NoWordFits,
        WordsieveError as WordsieveError,
    )
    from wordsieve.game import (
        Clue as Clue,
        Correction as Correction,
        Game as Game,
        Position as Position,
        score as score,
    )
    from wordsieve.solver import (
        Advice as Advice,
        Inspection as Inspection,
        Interrupted as Interrupted,
        Options as Options,
        Playthrough as Playthrough,
        Progress as Progress,
        RankedOpener as RankedOpener,
        Ranking as Ranking,
        ShortestWin as ShortestWin,
        Solution as Solution,
        Suggestion as Suggestion,
        absurdle as absurdle,
        inspect as inspect,
        patterns as patterns,
        rank as rank,
        solve as solve,
        verify as verify,
        verify_certificate as verify_certificate,
    )
    from wordsieve.trees import (
        Node as Node,
        Tree as Tree,
        Verdict as Verdict,
        export as export,
    )
    from wordsieve.trees.proof import Proof as Proof
    from wordsieve.web import serve as serve
    from wordsieve.wordlists.bundled import lists as lists

_HOMES = {
    "analysis.compare": "Comparison Loss compare",
    "analysis.review": "Review Turn",
    "analysis.study.report": "Report report",
    "boards.position": "Boards",
    "calls": "assess play play_batch review suggest",
    "errors": "BadClue BadList BadOption BadTree IllegalGuess NoWordFits WordsieveError",
    "game": "Clue Correction Game Position score",
    "solver": "Advice Inspection Interrupted Options Playthrough Progress RankedOpener Ranking "
    "ShortestWin Solution Suggestion absurdle inspect patterns rank solve "
    "verify verify_certificate",
    "trees": "Node Tree Verdict export",
    "trees.proof": "Proof",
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
