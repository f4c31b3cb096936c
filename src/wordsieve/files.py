"""Writing a file so that a failure never harms the one that was there."""

import os
import stat
from pathlib import Path

from wordsieve.errors import BadOption


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8 with LF line ends."""
    data = content.encode() if isinstance(content, str) else content
    given = Path(path)
    try:
        if given.exists() and not given.is_file():
            given.write_bytes(data)  # A pipe or a device cannot be replaced; a folder fails here.
        else:
            _replace(given.resolve(), data)
    except OSError as error:
        raise BadOption(
            f"cannot write {given}: {error.strerror}; name a file in a folder you can write to"
        ) from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".wordsieve-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
