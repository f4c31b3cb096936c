"""Getting a list's bytes from a path or standard input."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from wordsieve.errors import BadList
from wordsieve.files import name_of, read_bytes

FilePath = str | os.PathLike[str]
Words = FilePath | bytes | Iterable[str]
"""A file's path, its contents, or the words themselves."""
Weights = FilePath | bytes | Mapping[str, float]

MAX_BYTES = 64_000_000


class Source(NamedTuple):
    """A file's name for messages, its bytes, and those of the .aff beside a Hunspell .dic."""

    name: str
    data: bytes
    affixes: bytes = b""


def open_source(given: str) -> Source:
    """The file at this path, or standard input for "-"."""
    if not given:
        raise BadList("a word list's path is empty", fix="name a file, or - for standard input")
    name, path = name_of(given), os.path.expanduser(given)  # noqa: PTH111 (Path's may raise)
    try:
        has_affixes = path.lower().endswith(".dic") and Path(path[:-3] + "aff").is_file()
        affixes = read_bytes(path[:-3] + "aff", MAX_BYTES) if has_affixes else b""
        return Source(name, read_bytes(path, MAX_BYTES), affixes)
    except IsADirectoryError:
        raise BadList(f"{name}: this is a folder", fix="name a file of words in it") from None
    except FileNotFoundError:
        raise BadList(f"{name}: no such file", fix="check the path") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadList(f"{name}: cannot be read ({cause})", fix="name a file you can open") from None
