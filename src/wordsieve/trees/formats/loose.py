"""The words of a file with no header, which other programs write as they please."""

from collections.abc import Sequence
from contextlib import suppress

from wordsieve.errors import BadTree, IllegalGuess
from wordsieve.game import Position
from wordsieve.trees import fields
from wordsieve.trees.header import header_of
from wordsieve.trees.tree import Row, Tree, number_rows
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling


class LooseWords:
    """Brings each word to the spelling of the game at `root`. The first sets their length."""

    def __init__(self, root: Position | None) -> None:
        self.length = 0
        self._root = root
        self._spelling = Spelling(alphabet=root.game.alphabet if root else None)
        self._words: dict[str, str] = {}

    def word(self, text: str, where: str) -> str:
        if text not in self._words:
            word = self._spelling.normalise(text)
            if self._root:
                with suppress(IllegalGuess):  # The checks below, or verify, say it better.
                    word = self._root.game.word(text)
            self.length = self.length or fields.word_length(len(tiles(word)), where)
            if self._words and len(tiles(word)) != self.length:
                raise BadTree(
                    f"{where} has {fields.quote(word)}, but the file's first word, "
                    f"{fields.quote(next(iter(self._words)))}, has {self.length} letters",
                    fix="keep to one length, and start a title line with #",
                )
            self._words[text] = fields.word(word, self.length, where, self._spelling.alphabet)
        return self._words[text]

    def tree(self, rows: Sequence[Row]) -> Tree:
        root = self._root
        # No header may speak for words of another length; verify reports the difference.
        header = header_of(root) if root and root.game.length == self.length else None
        return Tree(number_rows(rows), None, header, root.game if root else None)
