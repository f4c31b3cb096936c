"""Kinds of value that options take, each a Typer `parser` that says what it wanted."""

import math
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            value = int(text)
        except ValueError:
            value = least - 1
        if value < least or (most is not None and value > most):
            span = f"of {least} or more" if most is None else f"from {least} to {most}"
            raise typer.BadParameter(f"{text!r} is not a whole number {span}")
        return value

    return number


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def choice(text: str) -> str:
        if text.lower() not in choices:
            raise typer.BadParameter(f"{text!r} is not one of {', '.join(choices)}")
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
            raise typer.BadParameter(f"{text!r} is neither {wanted} nor 'none'")
        return value

    return bound
