"""How a command declares its arguments, and the kinds of value that they take."""

import math
from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple


class Option(NamedTuple):
    """Annotates a parameter as an option. One with no `metavar` is a switch.

    `flag` is by default the parameter's name. `parser` raises ValueError to say what it wanted.
    """

    flag: str = ""
    metavar: str = ""
    help: str = ""
    parser: Callable[[str], object] = str
    section: str = "Options"


class Argument(NamedTuple):
    """Annotates the one parameter that takes the words which belong to no option."""

    metavar: str
    help: str


AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            value = int(text)
        except ValueError:
            value = least - 1
        if value < least or (most is not None and value > most):
            span = f"of {least} or more" if most is None else f"from {least} to {most}"
            raise ValueError(f"{text!r} is not a whole number {span}")
        return value

    return number


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def choice(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"{text!r} is not one of {', '.join(choices)}")
        return text.lower()

    return choice


def limit(kind: Callable[[str], float], least: int, wanted: str) -> Callable[[str], float]:
    """A number, or `none`, read as infinity to tell it from an absent option."""

    def bound(text: str) -> float:
        if text.lower() == "none":
            return math.inf
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not value >= least:
            raise ValueError(f"{text!r} is neither {wanted} nor 'none'")
        return value

    return bound
