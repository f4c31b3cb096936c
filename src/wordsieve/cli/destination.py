"""Refusing an output file before the work that would fill it."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.files import check_writable


def check_destination(path: str, inputs: Iterable[str]) -> None:
    """Raise unless a file can be written at `path` without replacing one of `inputs`."""
    if path in ("", "-"):
        raise BadOption(f"--out needs the name of a file, not {path!r}")
    check_writable(path)
    present = filter(os.path.isfile, inputs)
    if Path(path).is_file() and any(map(Path(path).samefile, present)):
        raise BadOption(f"{path} is also an input, and would be lost; name another file")
