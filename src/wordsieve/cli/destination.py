"""Refusing an output file before the work that would fill it."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.files import check_writable


def check_destination(path: str, inputs: Iterable[str], flag: str = "--out") -> None:
    """Raise unless a file can be written at `path` without replacing one of `inputs`."""
    if path in ("", "-"):
        raise BadOption(f"{flag} needs the name of a file, not {path!r}")
    check_writable(path)
    if any(same_file(path, name) for name in inputs):
        raise BadOption(f"{path} is also an input, and would be lost", fix="name another file")


def same_file(one: str, other: str) -> bool:
    if os.path.isfile(one) and os.path.isfile(other):  # noqa: PTH113 (Path's raises on a long name.)
        return Path(one).samefile(other)
    # A checkpoint is an input even before it exists. A pipe or a device is never replaced.
    return os.path.realpath(one) == os.path.realpath(other) and not Path(one).exists()
