"""Other solvers' formats, which name no game: `selby`, `paths` and nested JSON."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordsieve.errors import BadClue, BadOption, BadTree, IllegalGuess
from wordsieve.game import Position, score
from wordsieve.game.clues import parse_pattern
from wordsieve.trees import fields
from wordsieve.trees.fields import Members
from wordsieve.trees.header import Header
from wordsieve.trees.replay import valid_replay
from wordsieve.trees.tree import Row, Tree, number_rows
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling

_Lines = list[tuple[int, str]]
"""The lines that are neither blank nor comments, each with its number."""
_Turns = Sequence[tuple[str, str]]
"""One game, as each guess with its pattern."""

_OUTCOME = re.compile(r"([BYGbyg]+)([1-9][0-9]{0,8})")
_GUESS_KEYS = ("guess", "word")
_BRANCH_KEYS = ("map", "next", "children", "branches")


def read_lines(text: str, root: Position | None) -> Tree:
    """The tree of a `selby` or `paths` file."""
    stripped = (line.strip() for line in re.split(r"\r*\n|\r", text))
    lines = [
        (number, line)
        for number, line in enumerate(stripped, 1)
        if line.strip(',;\t" ') and not line.startswith("#")
    ]
    if not lines:
        raise BadTree("it is empty", fix="name a tree file")
    _, first_line = lines[0]
    is_selby = any(map(_OUTCOME.fullmatch, first_line.split()[:2]))
    words = _Words(root)
    return _merged(_read_selby(lines, words) if is_selby else _read_paths(lines, words), words)


class _Words:
    """Brings each word to the spelling of the game at `root`. The first sets their length."""

    def __init__(self, root: Position | None) -> None:
        self.length = 0
        self.root = root
        self._spelling = Spelling(alphabet=root.game.alphabet if root else None)
        self._words: dict[str, str] = {}

    def word(self, text: str, where: str) -> str:
        if text not in self._words:
            word = self._spelling.normalise(text)
            if self.root:
                with suppress(IllegalGuess):  # The checks below, or verify, say it better.
                    word = self.root.game.word(text)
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
        root = self.root
        # No header may speak for words of another length; verify reports the difference.
        header = Header.of(root) if root and root.game.length == self.length else None
        return Tree(number_rows(rows), None, header)


def _merged(games: Iterable[tuple[int, _Turns]], words: _Words) -> Tree:
    """One tree of the games, each with the number of its line. An error names two that disagree."""
    rows: list[Row] = []
    first_seen: dict[tuple[int, str], tuple[int, int]] = {}  # A branch's row, and its first line.
    line_ending_at: dict[int, int] = {}
    for line, turns in games:
        parent, pattern = -1, ""
        for guess, outcome in turns:
            row, first = first_seen.setdefault((parent, pattern), (len(rows), line))
            if row == len(rows):
                rows.append((parent, pattern, guess))
            elif (other := rows[row][2]) != guess:
                place = f"after {rows[parent][2]}:{pattern}" if pattern else "first"
                raise BadTree(
                    f"line {line} plays {guess} {place}, but line {first} plays {other}",
                    fix="a tree has a line an answer, and one guess for each position",
                )
            parent, pattern = row, outcome
        if (first := line_ending_at.setdefault(row, line)) != line:
            raise BadTree(f"line {line} repeats line {first}", fix="keep one line an answer")
    tree = words.tree(rows)
    node_of_row = [0]
    for parent, pattern, _ in rows[1:]:
        node_of_row.append(tree.nodes[node_of_row[parent]].branches[pattern])
    return replace(tree, line_ends=frozenset(node_of_row[row] for row in line_ending_at))


def _games(tree: Tree, format: str) -> Sequence[_Turns]:
    """The game of each answer, in the order of the patterns. The tree must be valid."""
    replay, length = valid_replay(tree), tree.length
    turn_bytes = 2 * length + 3 if format == "selby" else length + 1
    fields.check_size(sum(replay.wins.values()) * turn_bytes, format)
    paths, nodes = replay.paths(), replay.tree.nodes
    return sorted((*paths[number], (nodes[number].guess, "G" * length)) for number in replay.wins)


# selby: Alex Selby's text format. Each turn of a line is its guess, pattern and number.


def write_selby(tree: Tree) -> bytes:
    lines: list[str] = []
    above: list[str] = []
    for turns in _games(tree, "selby"):
        items: list[str] = []
        for turn, (guess, pattern) in enumerate(turns, 1):
            items += guess, f"{pattern}{turn}"
        shared = next((place for place, item in enumerate(above) if item != items[place]), 0)
        blanks = [" " * len(item) for item in items[:shared]]
        lines.append(" ".join(blanks + items[shared:]) + "\n")
        above = items
    return "".join(lines).encode()


def _read_selby(lines: _Lines, words: _Words) -> Iterator[tuple[int, _Turns]]:
    """Turn numbers, not columns, say what a line shares, so lost or changed spacing is harmless."""
    turns: list[tuple[str, str]] = []  # Those of the line above, until this line replaces them.
    played = 0
    for line, text in lines:
        items, where = text.split(), f"line {line}"
        if _OUTCOME.fullmatch(items[0]) and not (words.root and words.root.game.is_legal(items[0])):
            items.insert(0, "")  # The guess is left blank.
        outcomes = [_outcome(item, line) for item in items[1::2]]
        if len(items) % 2 or outcomes[-1][0].strip("G"):
            raise BadTree(f"line {line} ends with {fields.quote(items[-1])}, not with a win")
        start = outcomes[0][1]
        is_opening = start == 1 and items[0]
        if start > len(turns) and not is_opening:
            raise BadTree(f"line {line} starts at turn {start}, which no line above leads to")
        for index, (pattern, turn) in enumerate(outcomes):
            if turn != start + index:
                raise BadTree(f"line {line} has turn {turn} where turn {start + index} belongs")
            if turn > 1:
                fields.branch(turns[turn - 2][1], words.length, where)
            written = items[2 * index]
            guess = words.word(written, where) if written else turns[turn - 1][0]
            turns[turn - 1 :] = [(guess, fields.pattern(pattern, words.length, where))]
        if (played := played + len(turns)) * 2 * words.length > fields.MOST_BYTES:
            raise BadTree(f"with its spacing, it would be over {fields.MOST_BYTES >> 20} MiB")
        yield line, turns


def _outcome(item: str, line: int) -> tuple[str, int]:
    if not (match := _OUTCOME.fullmatch(item)):
        raise BadTree(f"line {line} has {fields.quote(item)}, not a pattern and a turn, as BYBBG2")
    return match[1].upper(), int(match[2])


# paths: an answer's guesses on each line, with commas between. The last one gives the patterns.


def write_paths(tree: Tree) -> bytes:
    games = _games(tree, "paths")
    # No word holds a comma or a quote, but one of figures or of an alphabet may start with a sign.
    for node in tree.nodes:
        if node.guess[0] in "=+-@":
            raise BadOption(
                f"a spreadsheet would run {node.guess} as a formula", fix="use selby or json"
            )
    return "".join(",".join(guess for guess, _ in turns) + "\n" for turns in games).encode()


def _read_paths(lines: _Lines, words: _Words) -> Iterator[tuple[int, _Turns]]:
    for line, text in lines:
        guesses = [words.word(item, f"line {line}") for item in re.findall(r'[^\s,;"]+', text)]
        if not guesses or guesses[-1] in guesses[:-1]:
            raise BadTree(f"line {line} does not end at the guess that wins")
        answer, letters, grey = guesses[-1], set(guesses[-1]), "B" * words.length
        # Long lines come of words that share few letters, so most guesses need no scoring.
        yield line, [(g, grey if letters.isdisjoint(g) else score(g, answer)) for g in guesses]


# Nested JSON, which is only read: a guess, and under each pattern the node that follows.


def read_nested(file: dict[str, Any], root: Position | None) -> Tree:
    if file.keys().isdisjoint(_GUESS_KEYS):
        raise BadTree('it is JSON, but has no "format", "guess" or "word"', fix="name a tree file")
    words = _Words(root)
    rows: list[Row] = []
    work: list[tuple[int, str, object, str]] = [(-1, "", file, "the root")]
    for row, (parent, pattern, node, where) in enumerate(work):  # The list grows as it is walked.
        text, branches = _parts(node, where)
        rows.append((parent, pattern, guess := words.word(text, where)))
        seen = {"G" * words.length}  # Some solvers give the win a branch; it leads nowhere.
        for key, child in branches.items():
            colours = fields.pattern(_colours(key, where), words.length, where)
            if colours not in seen:
                work.append((row, colours, child, f"the node after {guess}:{colours}"))
            elif colours.strip("G"):
                raise BadTree(f"{where} has two branches for {colours}")
            seen.add(colours)
    return words.tree(rows)


def _parts(node: object, where: str) -> tuple[str, dict[str, Any]]:
    """A node's guess and branches. One with no branches may be its word alone."""
    if isinstance(node, str):
        return node, {}
    if not isinstance(node, dict):
        raise BadTree(f"{where} is {fields.quote(node)}, not a word or an object")
    guess_key = next((key for key in _GUESS_KEYS if key in node), _GUESS_KEYS[0])
    branch_key = next((key for key in _BRANCH_KEYS if node.get(key)), None)
    members = Members(node, where)
    branches = members.required(branch_key, dict) if branch_key else {}
    return members.required(guess_key, str), branches


def _colours(key: str, where: str) -> str:
    try:
        return parse_pattern(key)
    except BadClue as error:
        raise BadTree(f"{where} has {fields.quote(key)}, which is not a pattern") from error
