"""Nerdle's twins: equations that differ only in the order of their terms and factors.

Unless a setting is off, Nerdle takes a twin of the answer as a win, and shows the answer itself.
"""

import re


def are_twins(one: str, other: str) -> bool:
    return "=" in one and _unordered(one) == _unordered(other)


def _unordered(equation: str) -> tuple[list[tuple[str, list[str]]], str]:
    left, _, value = equation.partition("=")
    terms = re.findall(r"([+-])([^+-]+)", f"+{left}")
    return sorted((sign, sorted(re.findall(r"[*/][^*/]+", f"*{t}"))) for sign, t in terms), value
