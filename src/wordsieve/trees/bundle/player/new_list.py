"""A tree for a list that the bundle has never seen: fingerprint, template, search."""

from __future__ import annotations

import sys
from collections import defaultdict
from pathlib import Path

from wordsieve.method.fingerprint import fingerprint
from wordsieve.method.patterns import Word
from wordsieve.method.search import Group, Plan, plan
from wordsieve.method.templates import TEMPLATES, TURNS, choose
from wordsieve.trees.bundle.player.spelling import Spelling
from wordsieve.trees.bundle.player.text import Stop
from wordsieve.trees.bundle.player.tree import Node, Player
from wordsieve.trees.bundle.player.word_files import read_text, words_in


def build(answers_file: str, guesses_file: str | None, stored: Player, *, borrow: bool) -> Player:
    """`stored` says how colours are typed. To `borrow` is to take its guesses and spelling too."""
    texts = {file: read_text(file) for file in (answers_file, guesses_file) if file is not None}
    spelling = stored.spelling if borrow else _plain_spelling("".join(texts.values()), stored)
    answers = tuple(sorted(words_in(answers_file, texts[answers_file], spelling)))
    guesses, length = set(answers), len(answers[0])
    if guesses_file is not None:
        guesses |= words_in(guesses_file, texts[guesses_file], spelling, length)
    if borrow:
        if stored.length != length:
            raise Stop(
                f"the words of {stored.name} have length {stored.length}, and those of "
                f"{answers_file!r} length {length}; leave out --list"
            )
        guesses.update(tuple(spelling.tiles(word)) for word in stored.guesses)

    long_tiles = {tile for word in guesses for tile in word if len(tile) > 1}
    spelling = Spelling({**spelling.tables, "tiles": [*long_tiles, *spelling.tables["tiles"]]})
    nodes = _nodes(answers, _search(answers, sorted(guesses)), spelling)
    weights = dict.fromkeys(map("".join, answers), 1)
    legal = sorted(map("".join, guesses))
    return Player(Path(answers_file).name, nodes, weights, legal, spelling, max_guesses=TURNS)


def _plain_spelling(text: str, stored: Player) -> Spelling:
    capitals = {}
    if "İ" in text or "ı" in text:
        _say("The list has İ or ı, so I is read as the capital of ı, as in Turkish.")
        capitals = {"I": "ı", "İ": "i"}
    folds = {"ς": "σ"}  # Or lower case would make two letters of Σ.
    return Spelling({**stored.spelling.tables, "tiles": [], "capitals": capitals, "folds": folds})


def _search(answers: Group, guesses: list[Word]) -> Plan:
    found = fingerprint(answers, len(guesses))
    template, reason = choose(found)
    _say(
        f"Fingerprint: answers {found.answers:,}, guesses {found.guesses:,}, "
        f"length {found.length}, letter entropy {found.letter_entropy:.2f}, "
        f"specificity {found.positional_specificity:.3f}, divergence {found.divergence:.3f}.\n"
        f"Template: {template}, because {reason}."
    )
    step, shown = 1 if sys.stderr.isatty() else 20, 0  # Per cent. A log gets few lines.

    def progress(done: int, total: int) -> None:
        nonlocal shown
        if (now := 100 * done // total // step * step) > shown:
            shown = now
            _say(f"Building the tree: {now}%", end="\r" if step == 1 and now < 100 else "\n")

    return plan(answers, guesses, TEMPLATES[template].parameters(len(answers)), progress)


def _nodes(answers: Group, guesses: Plan, spelling: Spelling) -> list[Node]:
    nodes, positions = [], [answers]
    for words in positions:  # The list grows as it is walked.
        guess, groups = "".join(guesses[words]), defaultdict(list)
        for word in words:
            if word != guesses[words]:
                groups[spelling.score(guess, "".join(word))].append(word)
        nodes.append(Node(guess, {key: n for n, key in enumerate(groups, len(positions))}))
        positions += map(tuple, groups.values())
    return nodes


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)
