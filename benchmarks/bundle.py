"""A bundle's plain-Python search on each bundled list of up to 5,000 answers, given as files.

    python -m benchmarks.bundle [--python PATH] [--selby PATH] [LIST ...]

P is Selby's time for the opener SALET on `original`, taken in turn with the bundle's for that list.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

import wordsieve
from benchmarks.timing import Command, heading, in_turn, row, selby_on_salet, write_words

_MOST_ANSWERS = 5000


def measure(name: str, python: str, selby: Path | None, folder: Path) -> None:
    game = wordsieve.Game.load(name)
    answers = write_words(folder / "answers.txt", game.answers)
    guesses = write_words(folder / "guesses.txt", game.guesses)
    program = folder / "bundle" / "main.py"
    commands = [Command([python, program, "--answers", answers, "--guesses", guesses, "--check"])]
    if selby and name == "original":
        commands.append(selby_on_salet(selby, folder))
    ours, *unit = in_turn(commands, 3 if commands[1:] else 1)
    total = int(re.findall(r"total: (\d+)", ours.output)[0])
    entropy = wordsieve.solve(game.start(), strategy="entropy").total
    ratio = "".join(f"{ours.seconds / p.seconds:.2f}" for p in unit)
    figures = f"{total:,}", f"{entropy:,}", f"{total / entropy - 1:+.2%}", f"{ours.seconds:.1f} s"
    row(f"`{name}`", *figures, ratio)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lists", nargs="*", metavar="LIST")
    parser.add_argument("--python", default=sys.executable, help="the Python that runs the bundle")
    parser.add_argument("--selby", type=Path, help="the path of Selby's program")
    options = parser.parse_args()
    names = [about.name for about in wordsieve.lists() if about.answers <= _MOST_ANSWERS]
    with tempfile.TemporaryDirectory() as folder:
        tree = wordsieve.solve(wordsieve.Game.load("sparse-100").start()).tree
        assert tree is not None
        wordsieve.export(tree, "bundle", Path(folder, "bundle"))
        heading("List", "Total", "Entropy's", "Difference", "Time", "In P")
        for name in options.lists or names:
            measure(name, options.python, options.selby, Path(folder))


if __name__ == "__main__":
    main()
