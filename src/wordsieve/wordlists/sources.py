"""Getting a list's bytes from a path or standard input."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordsieve.errors import BadList
from wordsieve.messages import printable

FilePath = str | os.PathLike[str]
Words = FilePath | bytes | Iterable[str]
"""A file's path, its contents, or the words themselves."""
Weights = FilePath | bytes | Mapping[str, float]

MAX_BYTES = 64_000_000
_TOO_LARGE = f"the file is over the limit of {MAX_BYTES // 10**6} MB; keep only the words in it"


@dataclass(frozen=True)
class Source:
    """A file's name for messages, its bytes, and those of the .aff beside a Hunspell .dic."""

    name: str
    data: bytes
    affixes: bytes = b""

    def __post_init__(self) -> None:
        if len(self.data) > MAX_BYTES:
            raise BadList(f"{self.name}: {_TOO_LARGE}")


def open_source(path: FilePath) -> Source:
    """The file at `path`, or standard input for "-"."""
    given = os.fspath(path)
    name = "standard input" if given == "-" else printable(given)
    try:
        if given == "-":
            return Source(name, _standard_input())
        if not given:
            raise BadList("a word list's path is empty; name a file, or - for standard input")
        file = Path(os.path.expanduser(given))  # noqa: PTH111 (Path's raises for an unknown user)
        if file.is_dir():
            raise BadList(f"{name}: this is a folder; name a file of words in it")
        if file.stat().st_size > MAX_BYTES:
            raise BadList(f"{name}: {_TOO_LARGE}")
        affixes = file.with_suffix(".aff")
        has_affixes = file.suffix.lower() == ".dic" and affixes.is_file()
        return Source(name, _read(file), _read(affixes) if has_affixes else b"")
    except FileNotFoundError:
        raise BadList(f"{name}: no such file; check the path") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadList(f"{name}: cannot be read ({cause}); name a file you can open") from None


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)  # A pipe or a device tells no size, and may never end.


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise OSError("it is closed")
    if hasattr(sys.stdin, "buffer"):
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    return sys.stdin.read(MAX_BYTES + 1).encode()
