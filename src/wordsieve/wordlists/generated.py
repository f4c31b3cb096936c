"""The bundled games that follow from a rule: `python -m wordsieve.wordlists.generated`."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import isqrt
from pathlib import Path

from wordsieve.files import write_atomically


def equations(length: int) -> Iterator[str]:
    """Nerdle's answers: a calculation, `=`, and its exact value, a whole number from zero up.

    The calculation has positive whole numbers, and at least one of `+ - * /` between them.
    """
    for size in range(3, length - 1):
        for left in _calculations(size):
            value = _value(left)
            if value >= 0 and value.denominator == 1 and len(f"{left}={value}") == length:
                yield f"{left}={value}"


def primes(length: int) -> Iterator[str]:
    """Primel's answers."""
    for number in _numbers(length):
        if number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1)):
            yield str(number)


RULES: dict[str, Callable[[], Iterator[str]]] = {
    "nerdle": partial(equations, 8),
    "mini-nerdle": partial(equations, 6),
    "primel": partial(primes, 5),
}


def text_of(name: str) -> str:
    """The file of this game."""
    return "".join(f"{word}\n" for word in sorted(RULES[name]()))


def _numbers(digits: int) -> range:
    return range(10 ** (digits - 1), 10**digits)


def _calculations(size: int) -> Iterator[str]:
    """Each of `size` symbols."""
    for digits in range(1, size - 1):
        rest = size - digits - 1
        for right in (*_numbers(rest), *_calculations(rest)):
            yield from (f"{left}{sign}{right}" for left in _numbers(digits) for sign in "+-*/")


def _value(calculation: str) -> int | Fraction:
    total: int | Fraction = 0
    for term in re.findall(r"-?[\d*/]+", calculation):
        above = below = 1
        for sign, number in re.findall(r"(/?)(-?\d+)", term):
            above, below = (above, below * int(number)) if sign else (above * int(number), below)
        total += Fraction(above, below) if above % below else above // below
    return total


if __name__ == "__main__":
    for game in RULES:
        write_atomically(Path(__file__).with_name("data") / f"{game}.txt", text_of(game))
