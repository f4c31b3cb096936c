"""Decision trees: looking up a guess, replaying every answer, and the file formats."""

from wordsieve.trees.header import Header
from wordsieve.trees.nodes import Node
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree

__all__ = ["Header", "Node", "Tally", "Tree"]
