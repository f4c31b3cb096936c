"""Play Wordle from a ready-made decision tree. Needs only Python 3.8 or later.

examples:
  python main.py                  the first guess
  python main.py BYBBG BBBYG      the guess after these colours
  python main.py --answer WORD    a whole game
  python main.py --play           prompts for the colours
  python main.py --check          every answer, and the total

A pattern has a letter a tile: G green, Y yellow, B grey. 2, 1 and 0, dots for grey and pasted
squares work too. Exit status: 0 done; 1 no answer fits; 2 bad input or a changed file.
"""

# wordsieve copies this file into each bundle, so it imports nothing of wordsieve.
from __future__ import annotations

import argparse
import codecs
import hashlib
import io
import json
import os
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, Sequence

MANIFEST = "bundle.json"


class Stop(Exception):
    """One line for the user, and the exit status."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace")


def digest(text: str) -> str:
    """SHA-256 of the text with each line, whatever its ending was, ended by one line feed."""
    lines = re.sub(r"\r*\n|\r", "\n", text).rstrip("\n")
    return hashlib.sha256(f"{lines}\n".encode()).hexdigest()


def read(path: Path, mend: str = "export the bundle again") -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise Stop(f"cannot read {str(path)!r}: {error.strerror}; {mend}") from error


class Player:
    """One tree and its words, checked against their checksums."""

    def __init__(self, folder: Path, entry: dict[str, str], digests: dict[str, str]) -> None:
        def checked(file: str, text: str, expected: str) -> str:
            if digest(text) != expected:
                raise Stop(
                    f"{file} has changed: its checksum is wrong; "
                    "restore it, or export the bundle again"
                )
            return text

        def document(file: str) -> Any:
            return json.loads(checked(file, read(folder / file), digests[file]))

        def words(kind: str) -> list[str]:
            listed = sorted(read(folder / entry[kind]).split())
            checked(entry[kind], "\n".join(listed), tree["game"][f"{kind}_sha256"])
            return listed

        tree, letters = document(entry["tree"]), document(entry["letters"])
        self.name = entry["name"]
        self.length: int = tree["game"]["length"]
        self.max_guesses: int | None = tree["game"]["max_guesses"]
        self.clues: list[str] = tree["game"]["clues"]
        self._nodes = [
            (
                node["guess_word"],
                {b["feedback_pattern"]: b["next_node_id"] for b in node["branches"]},
            )
            for node in tree["nodes"]
        ]
        self._capitals = str.maketrans(letters["capitals"])
        self._folds = str.maketrans(letters["folds"])
        self._colours: dict[str, str] = letters["colours"]
        self._shortcodes: dict[str, str] = letters["shortcodes"]
        # Where a tile ends depends only on what comes before and on the next character, so the
        # longest known tile is the right one.
        longest_first = sorted(letters["tiles"], key=len, reverse=True)
        self._tile = re.compile("|".join([*map(re.escape, longest_first), "."]))
        words("guesses")
        self.answers = set(words("answers"))
        for word, pattern in (clue.split(":") for clue in self.clues):
            self.answers = {a for a in self.answers if self.score(word, a) == pattern}

    def word(self, text: str) -> str:
        """`text` in the list's spelling: lower case, composed, and folded as the list is."""
        lower = unicodedata.normalize("NFC", text.strip()).translate(self._capitals).lower()
        return unicodedata.normalize("NFC", lower).translate(self._folds)

    def pattern(self, text: str, guess: str) -> str:
        """The colours that `text` gives to `guess`, alone or as word:colours."""
        plain = re.sub(r":\w+:", lambda code: self._shortcodes.get(code[0].lower(), "?"), text)
        word, colon, marks = plain.rpartition(":")
        if colon and self.word(word) != guess:
            raise Stop(f"the tree plays {guess} here, not {word!r}; it knows only its own line", 1)
        pattern = "".join(self._colours.get(mark, "?") for mark in "".join(marks.split()))
        if "?" in pattern or len(pattern) != self.length:
            raise Stop(
                f"{text!r} is not a pattern; give {self.length} of G (green), Y (yellow), B (grey)"
            )
        return pattern

    def score(self, guess: str, answer: str) -> str:
        """Greens first; then yellows from left to right, while the answer has copies to spare."""
        pairs = list(zip(self._tile.findall(guess), self._tile.findall(answer)))
        spare = [wanted for played, wanted in pairs if played != wanted]
        pattern = ""
        for played, wanted in pairs:
            if played != wanted and played in spare:
                spare.remove(played)
                pattern += "Y"
            else:
                pattern += "G" if played == wanted else "B"
        return pattern

    def guess(self, node: int) -> str:
        return str(self._nodes[node][0])

    def step(self, node: int, pattern: str) -> int | None:
        """The next node, or None for a win."""
        guess, branches = self._nodes[node]
        if pattern.strip("G") and pattern not in branches:
            raise Stop(
                f"no answer of {self.name} gives {guess}:{pattern} here; check the colours", 1
            )
        return int(branches[pattern]) if pattern in branches else None

    def game(self, text: str) -> list[tuple[str, str]]:
        """Each guess and its pattern, when `text` is the answer."""
        answer = self.word(text)
        if answer not in self.answers:
            after = f" after {' '.join(self.clues)}" if self.clues else ""
            status = 1 if len(self._tile.findall(answer)) == self.length else 2
            answers = f"the {self.length}-letter answers of {self.name}{after}"
            raise Stop(f"{text[:40]!r} is not among {answers}", status)
        turns = []
        node: int | None = 0
        while node is not None:
            guess = self.guess(node)
            turns.append((guess, self.score(guess, answer)))
            node = self.step(node, turns[-1][1])
        return turns


def load(folder: Path, name: str | None) -> Player:
    """The tree of this name, or the first. Every list is checked, whichever is played."""
    try:
        manifest = json.loads(read(folder / MANIFEST))
        players = [Player(folder, entry, manifest["files"]) for entry in manifest["lists"]]
        names = [player.name.lower() for player in players]
        wanted = names[0] if name is None else name.lower()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Stop(f"{MANIFEST} is damaged; restore it, or export the bundle again") from error
    if wanted not in names:
        raise Stop(f"this bundle has no list {name!r}; use one of {', '.join(names)}")
    return players[names.index(wanted)]


def solved(guesses: int) -> str:
    return f"Solved in {guesses} guess{'es' * (guesses != 1)}."


def next_guess(player: Player, patterns: Sequence[str]) -> None:
    node: int | None = 0
    for text in patterns:
        if node is None:
            raise Stop(f"{text!r} comes after the game was won; leave it out")
        node = player.step(node, player.pattern(text, player.guess(node)))
    print(solved(len(patterns)) if node is None else player.guess(node))


def prompt(player: Player) -> None:
    print("Play each guess, then type its colours: G green, Y yellow, B grey. Also: undo, quit.")
    path = [0]
    while True:
        guess = player.guess(path[-1])
        try:
            text = input(f"Guess {len(path)}: {guess}  colours? ").strip()
        except EOFError:
            print()
            return
        if text.lower() in ("q", "quit", "exit"):
            return
        if text.lower() in ("u", "undo"):
            path = path[:-1] or [0]
        elif text:
            try:
                node = player.step(path[-1], player.pattern(text, guess))
            except Stop as stop:
                print(stop, file=sys.stderr)
                continue
            if node is None:
                print(solved(len(path)))
                return
            path.append(node)


def batch(player: Player, file: str) -> int:
    """A line of guesses for each word. One that is no answer is named, and the rest go on."""
    text = decode(sys.stdin.buffer.read()) if file == "-" else read(Path(file), "name a word file")
    if "\ufffd" in text or "\0" in text:
        raise Stop(f"{file!r} is not UTF-8 text; save it as UTF-8")
    counts, status = [], 0
    for number, line in enumerate(text.splitlines(), 1):
        for word in re.findall(r'[^\s,;"]+', line.partition("#")[0]):
            try:
                turns = player.game(word)
            except Stop as stop:
                print(f"line {number}: {stop}", file=sys.stderr)
                status = max(status, stop.status)
                continue
            print(",".join(guess for guess, _ in turns))
            counts.append(len(turns))
    if counts:
        print(summary(player, counts), file=sys.stderr)
    elif not status:
        raise Stop(f"{file!r} holds no words; give one a line")
    return status


def summary(player: Player, counts: Sequence[int]) -> str:
    wins, total, worst = Counter(counts), sum(counts), max(counts)
    lines = [
        f"list: {player.name}",
        f"answers: {len(counts)}",
        f"total: {total}",
        f"mean: {total / len(counts):.4f}",
        f"worst: {worst}",
        f"distribution: {' '.join(str(wins[turn]) for turn in range(1, worst + 1))}",
    ]
    if player.max_guesses is not None:
        left = player.max_guesses - len(player.clues)
        lines.append(f"over the limit of {player.max_guesses}: {sum(n > left for n in counts)}")
    return "\n".join(lines)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", help="the colours so far")
    parser.add_argument("--list", metavar="NAME", help="which tree to play; default: the first")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--answer", metavar="WORD", help="play a game against this answer")
    action.add_argument("--play", action="store_true", help="prompt for each guess's colours")
    action.add_argument("--batch", metavar="FILE", help="play each word of a file, or of - (stdin)")
    action.add_argument("--check", action="store_true", help="play every answer; print the total")
    # A pattern such as --y-g would be taken for an option.
    dashed = re.compile(r"(?!--?$)-[-._BYGbyg012]*$")
    options = parser.parse_intermixed_args(
        [text.replace("-", ".") if dashed.match(text) else text for text in arguments]
    )
    whole_games = options.play or options.check or {options.answer, options.batch} != {None}
    if options.patterns and whole_games:
        parser.error("patterns ask for the next guess, so they go with no option but --list")
    return options


def run(options: argparse.Namespace) -> int:
    player = load(Path(__file__).resolve().parent, options.list)
    if player.clues:
        print(f"This tree starts after {' '.join(player.clues)}.", file=sys.stderr)
    if options.batch is not None:
        return batch(player, options.batch)
    if options.answer is not None:
        turns = player.game(options.answer)
        print(*(f"{guess} {pattern}" for guess, pattern in turns), solved(len(turns)), sep="\n")
    elif options.check:
        print(summary(player, [len(player.game(answer)) for answer in player.answers]))
    elif options.play:
        prompt(player)
    else:
        next_guess(player, options.patterns)
    return 0


def main() -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe's default encoding may lack the letters.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = run(parse(sys.argv[1:]))
        sys.stdout.flush()
    except Stop as stop:
        print(stop, file=sys.stderr)
        return stop.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Python flushes again as it exits, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


if __name__ == "__main__":
    sys.exit(main())
