"""The certificate's file: gzip around a line of JSON, which says what is proved, and the claims."""

import gzip
import io
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from wordsieve.errors import BadOption, BadTree
from wordsieve.files import name_of, read_bytes
from wordsieve.solver.engine import NO_TREE
from wordsieve.trees import Header, fields
from wordsieve.trees.formats.document import parse
from wordsieve.trees.header import parse_header

FORMAT, VERSION = "wordsieve-certificate", 1
_MOST_BYTES = 1 << 30
_MOST_HEAD = 1 << 24
_PIECE = 1 << 16
_LONGEST_LINE = 100


class Rejected(Exception):
    """Why a certificate proves nothing."""


@dataclass(frozen=True)
class Head:
    """What a certificate sets out to prove. `Proof` explains the fields."""

    game: Header
    opening: tuple[str, ...]
    familiar: bool
    total: int | None


def dumps(head: Head, body: bytes) -> bytes:
    members = {"format": FORMAT, "version": VERSION, **vars(head), "game": head.game.to_dict()}
    first = json.dumps(members, ensure_ascii=False).encode()
    return gzip.compress(b"\n".join((first, body)), compresslevel=6, mtime=0)


class CertificateFile:
    """A file that cannot be opened is an error at once. Whatever it holds can only be Rejected."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = name_of(path)
        try:
            self._data = read_bytes(os.fspath(path), _MOST_BYTES)
        except OSError as error:
            raise BadOption(
                f"cannot read {self.name}: {error.strerror or error}", fix="name a certificate file"
            ) from error
        if len(self._data) > _MOST_BYTES:
            raise BadOption(
                f"cannot read {self.name}: it is over 1 GiB", fix="name a certificate file"
            )
        self.size = len(self._data)

    @cached_property
    def head(self) -> Head:
        if not self._data.startswith(b"\x1f\x8b"):
            raise Rejected("it is not a certificate, which is a gzip file")
        with _unpacked(io.BytesIO(self._data)) as file:
            first = file.readline(_MOST_HEAD)
        try:
            return _head(first.decode(errors="replace"))
        except BadTree as error:
            raise Rejected(f"its first line is wrong: {str(error).partition(';')[0]}") from error

    def pieces(self) -> Iterator[tuple[bytes, int]]:
        """The claims, some whole lines at a time, and how much of the file has been read."""
        packed = io.BytesIO(self._data)
        with _unpacked(packed) as file:
            file.readline(_MOST_HEAD)
            while piece := file.read(_PIECE):
                yield piece + file.readline(_LONGEST_LINE), packed.tell()


def opened(file: str | os.PathLike[str] | CertificateFile) -> CertificateFile:
    return file if isinstance(file, CertificateFile) else CertificateFile(file)


@contextmanager
def _unpacked(packed: io.BytesIO) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(fileobj=packed) as file:
            yield file
    except EOFError:
        raise Rejected("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Rejected("it is damaged, and cannot be unpacked") from None


def _head(line: str) -> Head:
    if FORMAT not in line:
        raise Rejected("it is a gzip file, but not a certificate")
    members, where = parse(line), "the line"
    if fields.member(members, "format", str, where) != FORMAT:
        raise BadTree(f'"format" is not {FORMAT}')
    if (version := fields.member(members, "version", int, where)) != VERSION:
        raise Rejected(
            f"it is of version {fields.quote(version)}, and this wordsieve reads only {VERSION}"
        )
    game = parse_header(fields.member(members, "game", dict, where))
    opening = (game.word(w, '"opening"') for w in fields.member(members, "opening", list, where))
    total = None if members.get("total", 0) is None else fields.member(members, "total", int, where)
    if total is not None and not 0 < total < NO_TREE:
        raise BadTree(f'"total" is {fields.quote(total)}, which no tree can have')
    return Head(game, tuple(opening), fields.member(members, "familiar", bool, where), total)
