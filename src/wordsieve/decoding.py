"""A file's bytes as text, for word lists, trees and share texts alike."""

import codecs
import re

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, quoted

GUESSED = "guessed encoding"
"""The kind of the note which says that a file is not in Unicode, and how it was read."""

_UNICODE = ["ascii", "utf-8", "utf-8-sig"]
_UNICODE += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
# Detection among all encodings misreads short Western lists. Among these few it does not.
_LEGACY = ["cp1252", "cp1251", "gb18030", "cp949"]


def encoding_of(data: bytes, encoding: str | None = None, *, usual: str | None = None) -> str:
    """The Unicode form of `data`; failing that `encoding`, the `usual` one, or the likeliest."""
    import chardet

    asked = encoding and _codec(encoding)
    legacy = [usual] if usual else _LEGACY
    found = chardet.detect(
        data,
        include_encodings=_UNICODE + legacy,
        no_match_encoding=legacy[0],
        compat_names=False,
        max_bytes=len(data) + 1,
    )["encoding"]
    codec = found if found in _UNICODE else asked or found
    if not codec:
        fix = "save it as CSV or plain text, or give ", Option("encoding")
        raise BadList("this file is not text", fix=fix)
    return codec


def decode(
    data: bytes, encoding: str | None = None, *, usual: str | None = None
) -> tuple[str, list[Message]]:
    """The text, and notes on what was assumed. Raises BadList, which does not name the file."""
    codec = encoding_of(data, encoding, usual=usual)
    text = data.decode(codec, "replace").removeprefix("\ufeff")
    if text.isascii():
        return text, []
    if "\ufffd" in text:
        line, _ = _first(text, "\ufffd")
        fix = "save it as UTF-8, or give ", Option("encoding")
        raise BadList(f"line {line} has a letter that is lost, or is not {codec}", fix=fix)
    notes = []
    if not encoding and codec not in _UNICODE:
        line, word = _first(text, r"[^\s,;]{0,15}[^\0-\x7f][^\s,;]*")
        fix = f"if {quoted(word)} on line {line} is wrong, give ", Option("encoding")
        notes.append(Message(f"not UTF-8, so read as {codec}", fix=fix, kind=GUESSED))
    elif encoding and not codec.startswith(_codec(encoding)[:6]):  # Byte orders aside.
        notes.append(Message(f"read as {codec.upper()}, which it plainly is, not as {encoding}"))
    import ftfy

    if (mended := ftfy.fix_encoding(text)) != text:
        notes.append(Message("letters that were garbled by being saved twice were mended"))
    return mended, notes


def _codec(encoding: str) -> str:
    try:
        b"\0\0\0\0".decode(encoding, "replace")  # Refuses codecs that give no text, as base64.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        fix = "give one such as utf-8, cp1251 or shift_jis"
        raise BadOption(f"{quoted(encoding)} is not an encoding", fix=fix) from None


def _first(text: str, pattern: str) -> tuple[int, str]:
    """The line of the first match, and its text."""
    match = re.search(pattern, text)
    return (len(text[: match.end()].splitlines()), match[0]) if match else (1, "")
