"""Refusing an output file before the work that would fill it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordsieve.errors import BadOption


def check_destination(path: str, inputs: Iterable[str | None] = ()) -> None:
    """Raise unless a file can be written at `path` without replacing one of `inputs`."""
    import tempfile

    if path in ("", "-"):
        raise BadOption(f"--out needs the name of a file, not {path!r}")
    target = Path(path)
    try:
        with suppress(FileNotFoundError):
            target.stat()  # From Python 3.14, is_dir and the like hide a name that is too long.
        if target.is_dir() or path.endswith(os.sep):
            raise BadOption(f"cannot write {path}: it is a folder; name a file in it")
        if target.is_file():
            if any(name and Path(name).exists() and target.samefile(name) for name in inputs):
                raise BadOption(f"{path} is also an input, and would be lost; name another file")
        elif target.exists() and os.access(target, os.W_OK):
            return  # A pipe or a device is written in place.
        # Permission bits do not tell of a read-only disk, so try it.
        tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()  # noqa: PTH120
    except OSError as error:
        raise BadOption(
            f"cannot write {path}: {error.strerror}; name a file in a folder you can write to"
        ) from error
