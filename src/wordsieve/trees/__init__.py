"""Decision trees: looking up a guess, checking a tree, and its file formats."""

from wordsieve.trees.checker import Verdict, verify
from wordsieve.trees.exporting import export
from wordsieve.trees.formats import FORMATS
from wordsieve.trees.header import Header
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Node, Tree

__all__ = ["FORMATS", "Header", "Node", "Tally", "Tree", "Verdict", "export", "verify"]
