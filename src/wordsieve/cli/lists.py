"""The `lists` command."""

from wordsieve.cli import DONE, terminal
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.values import AsJson
from wordsieve.wordlists.bundled import lists


def run(as_json: AsJson = False) -> int:
    """Show the bundled games. Choose one with --list NAME in any other command.

    With --json, each also has its source and licence.

    Examples:
        wordsieve lists
        wordsieve lists --json
    """
    if as_json:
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
