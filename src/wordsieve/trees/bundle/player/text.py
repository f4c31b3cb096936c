"""Reading a file, and stopping with one line when that or anything else cannot be done."""

from __future__ import annotations

import codecs
import hashlib
import re
from pathlib import Path


class Stop(Exception):
    """One line for the user, and the exit status."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace")


def digest(text: str) -> str:
    """SHA-256 of the text with each line, whatever its ending was, ended by one line feed."""
    lines = re.sub(r"\r*\n|\r", "\n", text).rstrip("\n")
    return hashlib.sha256(f"{lines}\n".encode()).hexdigest()


def read(path: Path, mend: str = "export the bundle again") -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise Stop(f"cannot read {str(path)!r}: {error.strerror}; {mend}") from error


def require_unicode(file: str, text: str) -> None:
    if "\ufffd" in text or "\0" in text:
        raise Stop(f"{file!r} is not UTF-8 text; save it as UTF-8")
