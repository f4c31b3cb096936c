"""The command line. It parses, calls the library, and shows the result.

A command is a row of `COMMANDS` and a module of that name with `add_arguments(parser)` and
`run(args)`, which returns the exit status. The module's docstring is its help. Only the invoked
command's module is imported, since start-up is most of a quick command's time.
"""

import gc
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from wordsieve import __version__, system
from wordsieve.cli import terminal
from wordsieve.cli.parsing import Parser
from wordsieve.errors import BadOption, NoWordFits, WordsieveError

# The exit statuses. The last two are what a shell gives for SIGINT and SIGPIPE.
DONE, NO, BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 0, 1, 2, 130, 141

COMMANDS = {
    "suggest": "show the best next guesses",
    "assist": "help with a game in progress, at a prompt",
    "hint": "give a nudge, without spoiling the game",
    "review": "grade a game guess by guess, or a file of games",
    "practice": "host a game, and review it at the end",
    "opener": "show what your own opener costs, and print its next guesses",
    "play": "watch the solver play one answer, or many",
    "absurdle": "find the shortest win against Absurdle's host",
    "solve": "build a whole decision tree",
    "rank": "rank openers, on one machine or many",
    "verify": "replay a tree against the rules",
    "export": "write a tree in another format",
    "lists": "show the bundled games",
    "inspect": "show a list's fingerprint, and how adaptive will search it",
    "report": "measure the strategies across lists, and write a page of charts",
    "serve": "serve the web page and its JSON API",
}
_ABOUT = """A fast, exact Wordle solver for any word list.

A clue is a word and its colours, as in crane:BYBBG, where G is green, Y yellow and B grey.

Examples:
    wordsieve suggest crane:BYBBG
    wordsieve review crane moist joist
    wordsieve solve --list original --out tree.json
    wordsieve verify tree.json
"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    terminal.prepare()
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except WordsieveError as error:
        terminal.error(error.message)
        return NO if isinstance(error, NoWordFits) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        terminal.error("out of memory; try a lower --memory or a smaller list")
        return BAD_INPUT
    except OSError as error:
        _discard_output()
        if system.is_broken_pipe(error):
            return BROKEN_PIPE
        terminal.error(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        return BAD_INPUT
    return status


def _dispatch(arguments: list[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name == "help":
        return _dispatch([*rest[:1], "--help"])
    if name == "--version":
        terminal.say(f"wordsieve {__version__}")
    elif name in ("--help", "-h"):
        _overview().print_help()
    elif name not in COMMANDS:
        raise _unknown(name)
    else:
        command = _load(name)
        parser = Parser(f"wordsieve {name}", command.__doc__ or "")
        command.add_arguments(parser)
        if {"--help", "-h"}.isdisjoint(rest):
            return int(command.run(parser.parse(rest)))
        parser.print_help()
    return DONE


@cache
def _load(command: str) -> ModuleType:
    module = import_module(f"{__name__}.{command}")
    gc.freeze()  # Searching the imports for garbage at exit is a tenth of a quick command's time.
    return module


def _overview() -> Parser:
    parser = Parser("wordsieve", _ABOUT)
    parser.usage = "%(prog)s COMMAND [OPTIONS]"
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_argument_group("commands")
    for name, summary in COMMANDS.items():
        commands.add_argument(name, help=summary)
    return parser


def _unknown(name: str) -> BadOption:
    from difflib import get_close_matches

    commands = f"the commands are {', '.join(COMMANDS)}"
    if name.startswith("-"):
        return BadOption(f"{name} must follow a command", fix=commands)
    close = get_close_matches(name, COMMANDS, n=1)
    mend = f"did you mean {close[0]}?" if close else commands
    return BadOption(f"there is no command {name!r}", fix=mend)


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
