"""The argument parser, and the kinds of value that options take."""

import argparse
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from wordsieve.cli import terminal
from wordsieve.errors import BadOption

# Colours may open with a dash, as in -Y--G. So does a negative number, which argparse knows.
_DASHED_COLOURS = r"(?!-\d+$)-[-/._bygxwBYGXW012\u2b1b\u2b1c\ufe0f\U0001f7e6-\U0001f7e9]+"
# Put before a word that argparse would take for an option. No real argument can hold it.
_SHIELD = "\0"


class _Once(argparse.Action):
    """Stores an option's value, and refuses a different second one."""

    def __call__(self, parser: Any, args: Any, value: Any, flag: str | None = None) -> None:
        if flag and parser.seen.setdefault(self.dest, value) != value:
            raise BadOption(f"{flag} is given twice, with different values", fix="give it once")
        setattr(args, self.dest, value)


class Parser(argparse.ArgumentParser):
    """A parser whose mistakes are one line. `about` is its description, then "Examples:"."""

    def __init__(self, prog: str, about: str = "") -> None:
        description, _, self._examples = about.partition("Examples:\n")
        super().__init__(
            prog,
            usage="%(prog)s [OPTIONS]",
            description=description,
            allow_abbrev=False,
            formatter_class=partial(argparse.HelpFormatter, width=80),  # Or it imports shutil.
        )
        self.seen: dict[str, object] = {}
        self.register("action", None, _Once)
        self.register("action", "store", _Once)
        self.register("type", None, lambda text: text.removeprefix(_SHIELD))

    def parse(self, arguments: list[str]) -> argparse.Namespace:
        """Parse options and words, in any order."""
        end = arguments.index("--") if "--" in arguments else len(arguments)
        shielded = [_SHIELD + a if re.fullmatch(_DASHED_COLOURS, a) else a for a in arguments[:end]]
        shielded += (_SHIELD + word for word in arguments[end + 1 :])
        args, extra = self.parse_known_intermixed_args(shielded)
        if flags := [word.partition("=")[0] for word in extra if word.startswith("-")]:
            self.error(f"no such option: {flags[0]}{self._hint(flags[0])}")
        if extra:
            self.error(f"unexpected extra argument: {' '.join(extra).replace(_SHIELD, '')}")
        if [] in vars(args).values():  # How --option=-- arrives, before Python 3.13.
            self.error("-- is not a value")
        return args

    def error(self, message: str) -> NoReturn:
        raise BadOption(f"{message.removeprefix('argument ')}", fix=f"see {self.prog} --help")

    def print_help(self, file: object = None) -> None:
        from rich_argparse import RichHelpFormatter

        # Shown here, since argparse does not wrap a usage line of our own.
        usage = str(self.usage) % {"prog": self.prog}
        terminal.paragraph(f"Usage: {usage}", style=terminal.BOLD, hang="  ")
        terminal.say()
        self.usage = argparse.SUPPRESS
        self.formatter_class = partial(RichHelpFormatter, width=min(terminal.width() or 80, 100))
        print(self.format_help())
        terminal.paragraph("Examples:", style=terminal.BOLD)
        for example in self._examples.splitlines():
            terminal.say("  ", example.strip())  # Never wrapped, so that it can be copied.

    def _hint(self, flag: str) -> str:
        from difflib import get_close_matches

        names = re.findall(r"(?m)^  --([a-z-]+)", self.format_help())
        close = get_close_matches(flag.lstrip("-"), names, n=1, cutoff=0.7)
        return f" (did you mean --{close[0]}?)" if close else ""


def given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of `names` that were given. The shared options have no defaults: the library does."""
    return {name: getattr(args, name) for name in names if name in args}


def values(args: argparse.Namespace, *names: str) -> Iterator[str]:
    """The texts that these options were given, whether or not each may be repeated."""
    for name in names:
        value = getattr(args, name, None)
        yield from (text for text in (value if isinstance(value, list) else [value]) if text)


def whole_number(least: int, most: float = math.inf) -> Callable[[str], float]:
    span = f"of {least} or more" if most == math.inf else f"from {least} to {most}"
    return partial(_number, int, least, most, f"not a whole number {span}")


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def choice(text: str) -> str:
        if text.lower() not in choices:
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(choices)}")
        return text.lower()

    return choice


def limit(kind: Callable[[str], float], least: int, wanted: str) -> Callable[[str], float | None]:
    """A number, or `none`."""
    number = partial(_number, kind, least, math.inf, f"neither {wanted} nor 'none'")
    return lambda text: None if text.lower() == "none" else number(text)


def _number(kind: Callable[[str], float], least: int, most: float, fault: str, text: str) -> float:
    with suppress(ValueError):
        if least <= (value := kind(text)) <= most:
            return value
    raise argparse.ArgumentTypeError(f"{text!r} is {fault}")
