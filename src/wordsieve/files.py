"""Reading a file up to a limit, and writing one so that a failure never harms the old one."""

import errno
import io
import os
import stat
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice
from pathlib import Path
from typing import IO

from wordsieve import system
from wordsieve.errors import BadOption, WordsieveError
from wordsieve.messages import printable

_PLAIN_CAUSES: dict[type[Exception], str] = {
    FileNotFoundError: "no such file",
    IsADirectoryError: "it is a folder",
}


def name_of(path: str | os.PathLike[str]) -> str:
    """What a message calls the file."""
    return "standard input" if path == "-" else printable(os.fsdecode(path))


def safe_name(text: str) -> str:
    """Part of a file's name for any system: the letters and digits, in lower case, and hyphens."""
    plain = unicodedata.normalize("NFC", text.lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return "-".join(kept.split()) or "words"


@contextmanager
def reading(
    path: str | os.PathLike[str], refusal: type[WordsieveError], fix: str
) -> Iterator[None]:
    """Turns a failure to open or read the file, within the block, into a `refusal`."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = _PLAIN_CAUSES.get(type(error)) or getattr(error, "strerror", None) or error
        raise refusal(f"cannot read {name_of(path)}: {cause}", fix=fix) from error


def open_bytes(path: str | os.PathLike[str]) -> AbstractContextManager[IO[bytes]]:
    """A file, or for "-" standard input, which is left open."""
    if path != "-":
        path = os.path.expanduser(path)  # noqa: PTH111 (Path's may raise.)
        if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a long name.)
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
        return Path(path).open("rb")
    if sys.stdin is None:
        raise OSError("it is closed")
    if not hasattr(sys.stdin, "buffer"):  # As in a notebook.
        return io.BytesIO(sys.stdin.read().encode())
    return nullcontext(sys.stdin.buffer)


def read_bytes(path: str | os.PathLike[str], most: int) -> bytes:
    """A file, or standard input for "-". It stops a little past `most`: a pipe may never end."""
    with open_bytes(path) as file:
        # In pieces: one large read would reserve the whole limit, however small the file.
        return b"".join(islice(iter(lambda: file.read(2**20), b""), most // 2**20 + 1))


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise what `write_atomically` would, before the work that is to fill the file."""
    given = Path(path)
    with writing(path):
        if given.is_dir() or os.fspath(path).endswith(("/", os.sep)):
            raise BadOption(f"cannot write {path}: it is a folder", fix="name a file in it")
        if not (_is_special(given) and os.access(given, os.W_OK)):
            _check_free(given)
            # Only trying tells of a read-only disk, or of a name that the disk cannot hold.
            target = given.resolve()
            draft = _draft(target) if target.exists() else target
            draft.touch(exist_ok=False)
            draft.unlink()


def write_atomically(path: str | os.PathLike[str], content: str | bytes | Iterable[str]) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8 with LF line ends."""
    pieces = [content] if isinstance(content, str | bytes) else content
    data = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    given = Path(path)
    with writing(path):
        if _is_special(given):
            with given.open("wb") as file:  # A pipe or a device cannot be replaced.
                file.writelines(data)
        else:
            _check_free(given)
            _replace(given.resolve(), data)


@contextmanager
def writing(
    path: str | os.PathLike[str], fix: str = "name a file in a folder you can write to"
) -> Iterator[None]:
    """Turns a failure to write there, within the block, into a BadOption."""
    try:
        yield
    except OSError as error:
        raise BadOption(f"cannot write {path}: {error.strerror}", fix=fix) from error


def _check_free(path: Path) -> None:
    if system.is_held(path):
        raise BadOption(
            f"cannot write {path}: it is open in another program, or read-only",
            fix="close it, or name another file",
        )


def _is_special(path: Path) -> bool:
    # Not Path.exists, which from Python 3.14 hides every error, such as a name that is too long.
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False


def _draft(target: Path) -> Path:
    return target.with_name(f".wordsieve-{os.urandom(6).hex()}.tmp")


def _replace(target: Path, data: Iterable[bytes]) -> None:
    draft = _draft(target)
    try:
        with draft.open("xb") as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
