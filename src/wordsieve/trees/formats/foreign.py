"""Other solvers' formats, which name no game: `selby`, `paths` and nested JSON."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordsieve.errors import BadClue, BadOption, BadTree, IllegalGuess
from wordsieve.game import Position, score
from wordsieve.game.clues import parse_pattern
from wordsieve.trees import fields
from wordsieve.trees.header import Header
from wordsieve.trees.nodes import Row, TreeData, number_rows
from wordsieve.trees.replay import Replay
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling

_Lines = list[tuple[int, str]]
"""The lines that are neither blank nor comments, each with its number."""

_OUTCOME = re.compile(r"([BYGbyg]+)([1-9][0-9]{0,8})")
_GUESS_KEYS = ("guess", "word")
_BRANCH_KEYS = ("map", "next", "children", "branches")


def read_lines(text: str, root: Position | None) -> TreeData:
    """The tree of a `selby` or `paths` file."""
    stripped = (line.strip() for line in re.split(r"\r*\n|\r", text))
    lines = [
        (number, line)
        for number, line in enumerate(stripped, 1)
        if line.strip(',;\t" ') and not line.startswith("#")
    ]
    if not lines:
        raise BadTree("it is empty", fix="name a tree file")
    is_selby = any(map(_OUTCOME.fullmatch, lines[0][1].split(maxsplit=2)[:2]))
    return _read_selby(lines, root) if is_selby else _read_paths(lines, root)


class _Words:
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

    def tree(self, rows: Sequence[Row]) -> TreeData:
        root = self._root
        # No header may speak for words of another length; verify reports the difference.
        header = Header.of(root) if root and root.game.length == self.length else None
        return TreeData(number_rows(rows), None, header)


class _Merger:
    """Joins the lines of a file into one tree, and names two that disagree."""

    def __init__(self, root: Position | None) -> None:
        self.words = _Words(root)
        self._rows: list[Row] = []
        self._first_seen: dict[tuple[int, str], tuple[int, int]] = {}
        self._line_ending_at: dict[int, int] = {}

    def add(self, parent: int, pattern: str, guess: str, line: int) -> int:
        """The row of `guess`, played when the row `parent` got `pattern`."""
        row, first = self._first_seen.setdefault((parent, pattern), (len(self._rows), line))
        if row == len(self._rows):
            self._rows.append((parent, pattern, guess))
        elif (other := self._rows[row][2]) != guess:
            place = f"after {self._rows[parent][2]}:{pattern}" if pattern else "first"
            raise BadTree(
                f"line {line} plays {guess} {place}, but line {first} plays {other}",
                fix="a tree has a line an answer, and one guess for each position",
            )
        return row

    def end(self, row: int, line: int) -> None:
        if (first := self._line_ending_at.setdefault(row, line)) != line:
            raise BadTree(f"line {line} repeats line {first}", fix="keep one line an answer")

    def tree(self) -> TreeData:
        tree = self.words.tree(self._rows)
        numbers = [0]
        for parent, pattern, _ in self._rows[1:]:
            numbers.append(tree.nodes[numbers[parent]].branches[pattern])
        return replace(tree, line_ends=frozenset(numbers[row] for row in self._line_ending_at))


def _games(replay: Replay, format: str) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Each answer's turns as (guess, pattern), in the order of the patterns.

    With them comes the index of the first turn whose pattern differs from the game before. The list
    is reused from one game to the next.
    """
    tree, length = replay.tree, replay.game.length
    turn_bytes = 2 * length + 3 if format == "selby" else length + 1
    fields.check_size(replay.tally().total * turn_bytes, format)

    def outcomes(number: int) -> Iterator[tuple[str, str, int | None]]:
        node = tree.nodes[number]
        patterns = [*node.branches, *["G" * length] * (number in replay.wins)]
        return ((node.guess, pattern, node.branches.get(pattern)) for pattern in sorted(patterns))

    stack = [outcomes(0)]
    turns: list[tuple[str, str]] = []
    shared = 0
    while stack:
        if (outcome := next(stack[-1], None)) is None:
            stack.pop()
            continue
        guess, pattern, child = outcome
        shared = min(shared, len(stack) - 1)
        turns[len(stack) - 1 :] = [(guess, pattern)]
        if child is None:
            yield shared, turns
            shared = len(turns)
        else:
            stack.append(outcomes(child))


# selby: Alex Selby's text format. Each turn of a line is its guess, pattern and number.


def write_selby(replay: Replay) -> bytes:
    lines: list[str] = []
    pattern_columns: list[int] = []
    for shared, turns in _games(replay, "selby"):
        line = " " * pattern_columns[shared] if lines else f"{replay.tree.opener} "
        del pattern_columns[shared:]
        for turn, (guess, pattern) in enumerate(turns[shared:], shared + 1):
            if turn > shared + 1:
                line += f" {guess} "
            pattern_columns.append(len(line))
            line += f"{pattern}{turn}"
        lines.append(f"{line}\n")
    return "".join(lines).encode()


def _read_selby(lines: _Lines, root: Position | None) -> TreeData:
    """Turn numbers, not columns, say what a line shares, so lost or changed spacing is harmless."""
    merger = _Merger(root)
    above: list[tuple[int, str]] = []  # The row and the pattern of each turn of the last line.
    for line, text in lines:
        items, where = text.split(), f"line {line}"
        if _OUTCOME.fullmatch(items[0]) and not (root and root.game.is_legal(items[0])):
            items.insert(0, "")  # The guess is left blank.
        turns = [_outcome(item, line) for item in items[1::2]]
        if len(items) % 2 or turns[-1][0].strip("G"):
            raise BadTree(f"line {line} ends with {fields.quote(items[-1])}, not with a win")
        start = turns[0][1]
        if start > max(len(above), bool(items[0])):
            raise BadTree(f"line {line} starts at turn {start}, which no line above leads to")
        for index, (pattern, turn) in enumerate(turns):
            if turn != start + index:
                raise BadTree(f"line {line} has turn {turn} where turn {start + index} belongs")
            if guess := items[2 * index]:
                parent, before = above[turn - 2] if turn > 1 else (-1, "")
                if before:
                    fields.branch(before, merger.words.length, where)
                row = merger.add(parent, before, merger.words.word(guess, where), line)
            else:
                row = above[turn - 1][0]
            above[turn - 1 :] = [(row, fields.pattern(pattern, merger.words.length, where))]
        merger.end(above[-1][0], line)
    return merger.tree()


def _outcome(item: str, line: int) -> tuple[str, int]:
    if not (match := _OUTCOME.fullmatch(item)):
        raise BadTree(f"line {line} has {fields.quote(item)}, not a pattern and a turn, as BYBBG2")
    return match[1].upper(), int(match[2])


# paths: an answer's guesses on each line, with commas between. The last one gives the patterns.


def write_paths(replay: Replay) -> bytes:
    # No word holds a comma or a quote, but one of figures or of an alphabet may start with a sign.
    for node in replay.tree.nodes:
        if node.guess[0] in "=+-@":
            raise BadOption(
                f"a spreadsheet would run {node.guess} as a formula", fix="use selby or json"
            )
    lines = (",".join(guess for guess, _ in turns) + "\n" for _, turns in _games(replay, "paths"))
    return "".join(lines).encode()


def _read_paths(lines: _Lines, root: Position | None) -> TreeData:
    merger = _Merger(root)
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


# Nested JSON, which is only read: a guess, and under each pattern the node that follows.


def read_nested(file: dict[str, Any], root: Position | None) -> TreeData:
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
    branches = fields.member(node, branch_key, dict, where) if branch_key else {}
    return fields.member(node, guess_key, str, where), branches


def _colours(key: str, where: str) -> str:
    try:
        return parse_pattern(key)
    except BadClue as error:
        raise BadTree(f"{where} has {fields.quote(key)}, which is not a pattern") from error
