"""Play Wordle from a decision tree: a stored one, or one built for your own list.

examples:
  python main.py                  the first guess
  python main.py BYBBG BBBYG      the guess after these colours
  python main.py --answer WORD    a whole game
  python main.py --play           prompts for the colours
  python main.py --check          every answer, and the total
  python main.py --answers words.txt --check
                                  the same for a new list, with a word on each line

A pattern gives the colour of each tile: G for green, Y for yellow and B for grey. The digits 2, 1
and 0 work too, as do pasted squares and dots for grey.

The exit status is 1 if no answer fits, and 2 for bad input or a changed file.
It needs only Python 3.8 or later. method/ builds a tree, and player/ plays it.
"""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

if not __package__:  # In a bundle: find its folders under `python -I` too, and leave them clean.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    sys.dont_write_bytecode = True

from wordsieve.trees.bundle.player.stored import decode, load, read, require_unicode
from wordsieve.trees.bundle.player.tree import Player, Stop


def solved(guesses: int) -> str:
    return f"Solved in {guesses} {'guess' if guesses == 1 else 'guesses'}."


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
    require_unicode(file, text)
    games, status = [], 0
    for number, line in enumerate(text.splitlines(), 1):
        for word in re.findall(r'[^\s,;"]+', line.partition("#")[0]):
            try:
                turns = player.game(word)
            except Stop as stop:
                print(f"line {number}: {stop}", file=sys.stderr)
                status = max(status, stop.status)
                continue
            print(",".join(guess for guess, _ in turns))
            games.append((turns[-1][0], len(turns)))
    if games:
        print(player.summary(games), file=sys.stderr)
    elif not status:
        raise Stop(f"{file!r} holds no words; give one a line")
    return status


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", help="the colours so far")
    parser.add_argument(
        "--list",
        metavar="NAME",
        help="which stored tree to play (default: the first); with --answers, whose guesses to add",
    )
    parser.add_argument("--answers", metavar="FILE", help="build a tree for these words, to play")
    parser.add_argument("--guesses", metavar="FILE", help="more words that such a tree may guess")
    parser.add_argument("--full", action="store_true", help="search as widely as wordsieve does")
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
    names_answers = options.answer is not None or options.batch is not None
    if options.patterns and (options.play or options.check or names_answers):
        parser.error("patterns ask for the next guess, so they cannot go with whole games")
    if (options.guesses is not None or options.full) and options.answers is None:
        parser.error("--guesses and --full go with --answers; give that too")
    return options


def run(options: argparse.Namespace) -> int:
    player = load(Path(__file__).resolve().parent, options.list)
    if options.answers is not None:
        from wordsieve.trees.bundle.player.new_list import build  # Slow to import.

        borrow = options.list is not None
        player = build(options.answers, options.guesses, player, borrow=borrow, full=options.full)
    if player.clues:
        print(f"This tree starts after {' '.join(player.clues)}.", file=sys.stderr)
    if options.batch is not None:
        return batch(player, options.batch)
    if options.answer is not None:
        turns = player.game(options.answer)
        print(*(f"{guess} {pattern}" for guess, pattern in turns), solved(len(turns)), sep="\n")
    elif options.check:
        print(player.summary([(answer, len(player.game(answer))) for answer in player.answers]))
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
