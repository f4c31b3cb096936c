"""Show the bundled games. Choose one with --list NAME in any other command.

With --json, each also has its source and licence.

Examples:
    wordsieve lists
    wordsieve lists --json
"""

from argparse import Namespace

from wordsieve.cli import DONE, options, terminal
from wordsieve.cli.parsing import Parser
from wordsieve.cli.tables import Column, show_table
from wordsieve.wordlists.bundled import lists


def add_arguments(parser: Parser) -> None:
    options.add_json(parser)


def run(args: Namespace) -> int:
    games = lists()
    if args.json:
        terminal.say_json({"lists": [game.to_dict() for game in games]})
        return DONE
    show_table(
        {
            Column("name", "left"): [game.name for game in games],
            Column("letters", spare=1): [f"{game.length}" for game in games],
            Column("answers"): [f"{game.answers:,}" for game in games],
            Column("guesses", spare=2): [f"{game.guesses:,}" for game in games],
            Column("about", "left", spare=3): [game.description for game in games],
        }
    )
    return DONE
