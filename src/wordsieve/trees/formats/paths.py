"""`paths`: a line an answer, its guesses apart by commas. The patterns follow from the last."""

import re

from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Position, score
from wordsieve.trees.formats.lines import Lines, Merger, games
from wordsieve.trees.tree import Tree


def write(tree: Tree) -> bytes:
    # No word holds a comma or a quote, but one of figures or of an alphabet may start with a sign.
    for node in tree.nodes:
        if node.guess[0] in "=+-@":
            raise BadOption(
                f"a spreadsheet would run {node.guess} as a formula", fix="use selby or json"
            )
    lines = (",".join(guess for guess, _ in turns) + "\n" for _, turns in games(tree, "paths"))
    return "".join(lines).encode()


def read(lines: Lines, root: Position | None) -> Tree:
    merger = Merger(root)
    for line, text in lines:
        guesses = [
            merger.words.word(item, f"line {line}") for item in re.findall(r'[^\s,;"]+', text)
        ]
        if not guesses or guesses[-1] in guesses[:-1]:
            raise BadTree(f"line {line} does not end at the guess that wins")
        row, pattern = -1, ""
        letters, grey = set(guesses[-1]), "B" * merger.words.length
        for guess in guesses:
            row = merger.add(row, pattern, guess, line)
            # Long lines come of words that share few letters, so most guesses end at this test.
            pattern = grey if letters.isdisjoint(guess) else score(guess, guesses[-1])
        merger.end(row, line)
    return merger.tree()
