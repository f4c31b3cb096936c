"""Figures and names as a reader is shown them."""

from collections.abc import Iterable


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def count(value: float) -> str:
    """A whole number, or a mean of several."""
    return f"{value:,.1f}".removesuffix(".0")


def share(value: float, places: int = 1) -> str:
    """A percentage that shows as 0 or 100 only if it is exactly that."""
    step = 10 ** -(places + 2)
    return f"{min(max(value, step), 1 - step) if 0 < value < 1 else value:.{places}%}"


def seconds(value: float) -> str:
    return f"{value:.{3 if value < 1 else 2 if value < 10 else 1}f} s"
