"""Figures and names as a reader is shown them."""

from collections.abc import Iterable

from wordsieve.study.results import Row

MARKS = {
    "*": "not proven",
    "†": "some games go over the guess limit",
    "±": "the 95% confidence interval",
}


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def number(value: float) -> str:
    """A whole number, or a mean of several."""
    return f"{value:,.1f}".removesuffix(".0")


def share(value: float, places: int = 1) -> str:
    """A percentage that shows as 0 or 100 only if it is exactly that."""
    step = 10 ** -(places + 2)
    return f"{min(max(value, step), 1 - step) if 0 < value < 1 else value:.{places}%}"


def seconds(value: float | None) -> str:
    return "–" if value is None else f"{value:.{3 if value < 1 else 2 if value < 10 else 1}f} s"


def marks(row: Row) -> str:
    return "*" * (row.strategy == "optimal" and not row.proven) + "†" * bool(row.over_limit)


def mean(row: Row) -> str:
    """A mean over seeds is given only to the places that its margin leaves some meaning."""
    return (f"{row.mean:.2f}±{row.margin:.2f}" if row.margin else f"{row.mean:.4f}") + marks(row)
