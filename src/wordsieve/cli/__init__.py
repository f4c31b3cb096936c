"""The command line. It parses, calls the library, and shows the result.

A command is a row of `COMMANDS` and a module of the same name in this package. The module's `run`
declares the arguments as `command` describes, and returns the exit status. Its docstring is the
help, ending with "Examples:". Only the invoked command's module is imported, since start-up is most
of a quick command's time.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wordsieve import __version__
from wordsieve.cli import terminal
from wordsieve.errors import BadOption, NoWordFits, WordsieveError

COMMANDS = {
    "suggest": "Show the best next guesses.",
    "assist": "Help with a game in progress, at a prompt.",
    "review": "Grade a game, guess by guess.",
    "play": "Watch the solver play one answer, or many.",
    "solve": "Build a whole decision tree.",
    "rank": "Rank openers, on one machine or many.",
    "verify": "Replay a tree against the rules.",
    "export": "Write a tree in another format.",
    "lists": "Show the bundled games.",
    "inspect": "Show a list's fingerprint, and how adaptive will search it.",
    "report": "Measure the strategies across lists, and write a page of charts.",
    "serve": "Serve the web page and its JSON API.",
}

DONE, NO, BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 0, 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    terminal.prepare()
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except WordsieveError as error:
        terminal.error(str(error))
        return NO if isinstance(error, NoWordFits) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        terminal.error("out of memory; try a lower --memory or a smaller list")
        return BAD_INPUT
    except BrokenPipeError:
        _discard_output()
        return BROKEN_PIPE
    except OSError as error:
        _discard_output()
        terminal.error(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        return BAD_INPUT
    return status


def _dispatch(arguments: list[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name == "--version":
        terminal.say(f"wordsieve {__version__}")
        return DONE
    if name == "help":
        return _dispatch([*rest[:1], "--help"])
    if name in ("--help", "-h"):
        from wordsieve.cli.usage import show_overview

        show_overview(COMMANDS)
        return DONE
    if name not in COMMANDS:
        raise BadOption(_unknown(name))

    from wordsieve.cli.command import invoke

    return invoke(name, import_module(f"{__name__}.{name}").run, rest)


def _unknown(name: str) -> str:
    from difflib import get_close_matches

    if name.startswith("-"):
        return f"{name} must follow a command; the commands are {', '.join(COMMANDS)}"
    close = get_close_matches(name, COMMANDS, n=1)
    mend = f"did you mean {close[0]}?" if close else f"the commands are {', '.join(COMMANDS)}"
    return f"there is no command {name!r}; {mend}"


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
