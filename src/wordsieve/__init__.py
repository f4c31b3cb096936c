"""A fast, exact Wordle solver for any word list.

The names below are the public interface. Each is imported on first use, to keep start-up short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"

if TYPE_CHECKING:
    from wordsieve.advice.hint import Hint as Hint, hint as hint
    from wordsieve.advice.opener import Opening as Opening, opener as opener
    from wordsieve.advice.play import (
        Playthrough as Playthrough,
        play as play,
        play_batch as play_batch,
    )
    from wordsieve.advice.results import Advice as Advice, Suggestion as Suggestion
    from wordsieve.advice.suggest import assess as assess, suggest as suggest
    from wordsieve.errors import (
        BadClue as BadClue,
        BadList as BadList,
        BadOption as BadOption,
        BadPicture as BadPicture,
        BadTree as BadTree,
        IllegalGuess as IllegalGuess,
        NoWordFits as NoWordFits,
        WordsieveError as WordsieveError,
    )
    from wordsieve.game import (
        Boards as Boards,
        Clue as Clue,
        Game as Game,
        Position as Position,
        score as score,
    )
    from wordsieve.game.position import Correction as Correction
    from wordsieve.reviews.batch import BatchReview as BatchReview, review_batch as review_batch
    from wordsieve.reviews.practice import Practice as Practice, practice as practice
    from wordsieve.reviews.results import Review as Review, Turn as Turn
    from wordsieve.reviews.review import review as review
    from wordsieve.screenshots.reader import read_screenshot as read_screenshot
    from wordsieve.solver.absurdle import ShortestWin as ShortestWin, absurdle as absurdle
    from wordsieve.solver.certificates import Proof as Proof
    from wordsieve.solver.compare import Comparison as Comparison, Loss as Loss, compare as compare
    from wordsieve.solver.inspect import Inspection as Inspection, inspect as inspect
    from wordsieve.solver.patterns import patterns as patterns
    from wordsieve.solver.rank import RankedOpener as RankedOpener, Ranking as Ranking, rank as rank
    from wordsieve.solver.settings import (
        Interrupted as Interrupted,
        Options as Options,
        Progress as Progress,
    )
    from wordsieve.solver.solve import Solution as Solution, solve as solve
    from wordsieve.solver.verify import (
        Verdict as Verdict,
        verify as verify,
        verify_certificate as verify_certificate,
    )
    from wordsieve.study.report import Report as Report, report as report
    from wordsieve.trees.exporting import export as export
    from wordsieve.trees.tree import Node as Node, Tree as Tree
    from wordsieve.web import serve as serve
    from wordsieve.wordlists.bundled import lists as lists

_HOMES = {
    "advice.hint": "Hint hint",
    "advice.opener": "Opening opener",
    "advice.play": "Playthrough play play_batch",
    "advice.results": "Advice Suggestion",
    "advice.suggest": "assess suggest",
    "errors": "BadClue BadList BadOption BadPicture BadTree IllegalGuess NoWordFits WordsieveError",
    "game": "Boards Clue Game Position score",
    "game.position": "Correction",
    "reviews.batch": "BatchReview review_batch",
    "reviews.practice": "Practice practice",
    "reviews.results": "Review Turn",
    "reviews.review": "review",
    "screenshots.reader": "read_screenshot",
    "solver.absurdle": "ShortestWin absurdle",
    "solver.certificates": "Proof",
    "solver.compare": "Comparison Loss compare",
    "solver.inspect": "Inspection inspect",
    "solver.patterns": "patterns",
    "solver.rank": "RankedOpener Ranking rank",
    "solver.settings": "Interrupted Options Progress",
    "solver.solve": "Solution solve",
    "solver.verify": "Verdict verify verify_certificate",
    "study.report": "Report report",
    "trees.exporting": "export",
    "trees.tree": "Node Tree",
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
