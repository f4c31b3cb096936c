"""A tree for a list that the bundle has never seen: its words, fingerprint, template and search."""

from __future__ import annotations

import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

from wordsieve.method.patterns import LONGEST, Group, Word
from wordsieve.method.search import Plan, plan
from wordsieve.method.templates import TEMPLATES, TURNS, choose, fingerprint
from wordsieve.trees.bundle.player.stored import read, require_unicode
from wordsieve.trees.bundle.player.tree import Node, Player, Spelling, Stop
from wordsieve.wordlists.letters import is_figures, is_word, tiles

_MOST_WORDS = 250_000


def build(
    answers_file: str, guesses_file: str | None, stored: Player, *, borrow: bool, full: bool
) -> Player:
    """`stored` says how colours are typed. To `borrow` is to take its guesses and spelling too.

    A `full` search has the template's own widths and the rescue, and may take many minutes.
    """
    texts = {file: _read_text(file) for file in (answers_file, guesses_file) if file is not None}
    text = "\n".join(texts.values())
    words = set(text.split())
    if (count := len({word.lower() for word in words})) > _MOST_WORDS:
        raise Stop(f"the game has {count:,} words; give at most {_MOST_WORDS:,}")
    spelling = stored.spelling if borrow else _plain_spelling(text, stored)
    long_tiles = {tile for word in words for tile in tiles(spelling.word(word)) if len(tile) > 1}
    spelling = Spelling({**spelling.tables, "tiles": [*long_tiles, *spelling.tables["tiles"]]})
    answers = tuple(sorted(_words_in(answers_file, texts[answers_file], spelling)))
    guesses, length = set(answers), len(answers[0])
    if guesses_file is not None:
        guesses |= _words_in(guesses_file, texts[guesses_file], spelling, length)
    if borrow:
        if stored.length != length:
            raise Stop(
                f"the words of {stored.name} have length {stored.length}, and those of "
                f"{answers_file!r} length {length}; leave out --list"
            )
        guesses.update(tuple(spelling.tiles(word)) for word in stored.guesses)

    nodes = _nodes(answers, _search(answers, sorted(guesses), full), spelling)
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


def _search(answers: Group, guesses: list[Word], full: bool) -> Plan:
    found = fingerprint(answers, len(guesses))
    template, reason = choose(found)
    _say(
        f"Fingerprint: answers {found.answers:,}, guesses {found.guesses:,}, "
        f"length {found.length}, letter entropy {found.letter_entropy:.2f}, "
        f"specificity {found.positional_specificity:.3f}, divergence {found.divergence:.3f}.\n"
        f"Template: {template}, because {reason}."
    )
    parameters = TEMPLATES[template].parameters(len(answers))
    if not full:
        parameters, whole = parameters.narrowed(len(answers)), parameters
        if parameters.by_gain != whole.by_gain:
            widths = parameters.by_letters, parameters.by_gain
            letters, gain = (",".join(map(str, each or ())) for each in widths)
            _say(f"Narrowed to by_letters={letters} and by_gain={gain}, for speed; see --full.")
    step, shown = 1 if sys.stderr.isatty() else 20, 0  # Per cent. A log gets few lines.

    def progress(done: int, total: int) -> None:
        nonlocal shown
        now = 100 * done // total // step * step
        if now > shown or (shown == 100 and now < 100):  # A rescue starts again.
            shown = now
            _say(f"Building the tree: {now}%", end="\r" if step == 1 and now < 100 else "\n")

    return plan(answers, guesses, parameters, progress)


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


def _read_text(file: str) -> str:
    text = read(Path(file), "name a file with a word on each line")
    require_unicode(file, text)
    return unicodedata.normalize("NFC", text)


def _words_in(file: str, text: str, spelling: Spelling, length: int | None = None) -> set[Word]:
    """The words of `text`. All must have `length` tiles, or else as many as most of them."""
    lines = {}
    for number, line in enumerate(text.splitlines(), 1):
        if word := spelling.word(line):
            if not (is_word(word) or is_figures(word) or word.isalnum()):
                raise Stop(
                    f"line {number} of {file!r} is {line.strip()[:40]!r}, not a word; "
                    "give one word a line, and nothing else"
                )
            lines[number] = tuple(spelling.tiles(word))
    if not lines:
        raise Stop(f"{file!r} holds no words; give one a line")
    length = length or Counter(map(len, lines.values())).most_common(1)[0][0]
    for number, cut in lines.items():
        if len(cut) != length:
            raise Stop(
                f"line {number} of {file!r} is {''.join(cut)[:40]!r}, of length {len(cut)}, "
                f"in a game of length {length}; give words of one length"
            )
    if not 2 <= length <= LONGEST:
        raise Stop(f"the words of {file!r} have length {length}; give words of 2 to {LONGEST}")
    return set(lines.values())
