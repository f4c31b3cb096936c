"""A file's bytes as text, for word lists, trees and share texts alike."""

import codecs
import re

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, quoted

_PLAIN = b"\t\n\r" + bytes(range(32, 127))
_UNICODE = ["ascii", "utf-8", "utf-8-sig"]
_UNICODE += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
# Detection among all encodings misreads short Western lists. Among these few it does not.
_LEGACY = ["cp1252", "cp1251", "gb18030"]
_LEGACY_OF: dict[str | None, str] = {
    language: encoding
    for encoding, languages in {
        "cp874": "th",
        "cp932": "ja",
        "cp949": "ko",
        "cp1250": "bs cs hr hu pl ro sk sl sq",
        "cp1251": "be bg mk ru uk",
        "cp1252": "ca da de es fi fr is it nb nl nn no pt sv",
        "cp1253": "el",
        "cp1254": "az tr",
        "cp1255": "he",
        "cp1256": "ar fa ur",
        "cp1257": "et lt lv",
        "cp1258": "vi",
    }.items()
    for language in languages.split()
}
_MEND = Message("save it as UTF-8, or give ", Option("encoding"))


def decode(
    data: bytes, encoding: str | None = None, language: str | None = None
) -> tuple[str, list[Message]]:
    """The text, and notes on what was assumed. Raises BadList, which does not name the file.

    `encoding`, or the one usual for `language`, is that of a file that is not in Unicode.
    """
    asked = encoding and _codec(encoding)
    if not data.translate(None, _PLAIN):
        return data.decode(), []  # Spares most commands a slow import.
    import chardet

    legacy = [_LEGACY_OF[language]] if language in _LEGACY_OF else _LEGACY
    found = chardet.detect(
        data,
        include_encodings=_UNICODE + legacy,
        no_match_encoding=legacy[0],
        compat_names=False,
        max_bytes=len(data) + 1,
    )["encoding"]
    if not (codec := found if found in _UNICODE else asked or found):
        raise BadList(
            "this file is not text",
            fix=("save it as CSV or plain text, or give ", Option("encoding")),
        )
    text = data.decode(codec, "replace").removeprefix("\ufeff")
    if "\ufffd" in text:
        line, _ = _first(text, "\ufffd")
        raise BadList(f"line {line} has a letter that is lost, or is not {codec}", fix=(_MEND))
    notes = []
    if not asked and codec not in _UNICODE:
        line, word = _first(text, r"[^\s,;]{0,15}[^\0-\x7f][^\s,;]*")
        read = f"not UTF-8, so read as {codec}; if {quoted(word)} on line {line} is wrong, give "
        notes.append(Message(read, Option("encoding"), ", such as mac_roman or cp1250"))
    elif asked and codec != "ascii" and not codec.startswith(asked[:6]) and codec != asked:
        notes.append(Message(f"read as {codec.upper()}, which it plainly is, and not as {asked}"))
    if not text.isascii():
        import ftfy

        # Mending takes a second for each megabyte, so the start says whether it is needed.
        if ftfy.fix_encoding(start := text[:100_000]) != start:
            text = ftfy.fix_encoding(text)
            notes.append(Message("letters that were garbled by being saved twice were mended"))
    return text, notes


def _codec(encoding: str) -> str:
    try:
        b"\0\0\0\0".decode(encoding, "replace")  # Refuses codecs that give no text, as base64.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise BadOption(
            f"{quoted(encoding)} is not an encoding",
            fix="give one such as utf-8, cp1251 or shift_jis",
        ) from None


def _first(text: str, pattern: str) -> tuple[int, str]:
    """The line of the first match, and its text."""
    match = re.search(pattern, text)
    return (len(text[: match.end()].splitlines()), match[0]) if match else (1, "")
