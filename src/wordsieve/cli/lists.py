"""Show the bundled games. Choose one with --list NAME in any other command.

With --json, each also has its source and licence.

Examples:
    wordsieve lists
    wordsieve lists --json
"""

from argparse import Namespace

from wordsieve.cli import DONE, terminal
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.tables import Column, show_table
from wordsieve.wordlists.bundled import lists


def add_arguments(parser: Parser) -> None:
    add_json(parser)


def run(args: Namespace) -> int:
    if args.json:
        terminal.say_json({"lists": [entry.to_dict() for entry in lists()]})
        return DONE
    show_table(
        [
            Column("name", "left"),
            Column("letters", spare=1),
            Column("answers"),
            Column("guesses", spare=2),
            Column("about", "left", spare=3),
        ],
        [
            (row.name, f"{row.length}", f"{row.answers:,}", f"{row.guesses:,}", row.description)
            for row in lists()
        ],
    )
    return DONE
