"""Decision trees: looking up a guess, checking a tree, and its file formats.

Checking and exporting are imported on first use, since most commands need neither.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsieve.trees.header import Header
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Node, Tree

__all__ = ["FORMATS", "Header", "Node", "Tally", "Tree", "Verdict", "export", "verify"]
_HOMES = {"FORMATS": "formats", "Verdict": "checker", "export": "exporting", "verify": "checker"}

if TYPE_CHECKING:
    from wordsieve.trees.checker import Verdict, verify
    from wordsieve.trees.exporting import export
    from wordsieve.trees.formats import FORMATS
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
