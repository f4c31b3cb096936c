"""From a file's bytes to its text, refusing whatever would only be a guess."""

import codecs
import re
from contextlib import suppress

from wordsieve.errors import BadOption
from wordsieve.wordlists.letters import quoted
from wordsieve.wordlists.reading import Reading, line_at

_SAVE_AS_TEXT = "save it as CSV or plain text, in UTF-8"
_NOT_TEXT = (
    (rb"PK[\x03\x05]|\xd0\xcf\x11\xe0", f"a workbook, document or zip file; {_SAVE_AS_TEXT}"),
    (rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf", "compressed; unpack it first"),
    (rb"%PDF-", f"a PDF; copy the words out and {_SAVE_AS_TEXT}"),
    (rb"\{\\rtf", f"rich text; {_SAVE_AS_TEXT}"),
    (rb"version https://git-lfs", "a Git LFS pointer; fetch the list itself with git lfs pull"),
)
# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_WINDOWS_PAGES: dict[str | None, int] = {"tr": 1254, "az": 1254, "pl": 1250, "ro": 1250}
_CONTROLS = "[\0-\x08\x0e-\x1a\x1c-\x1f]"


def decode(data: bytes, encoding: str | None, language: str | None, reading: Reading) -> str:
    """The text of `data`, with LF line ends."""
    for signature, kind in _NOT_TEXT:
        if re.match(signature, data):
            raise reading.error(f"this file is {kind}")
    asked = encoding and _codec(encoding)
    evident = _evident_encoding(data, asked)
    if asked and evident and not asked.startswith(evident[:6]):
        reading.note(f"read as {evident.upper()}, which it plainly is, and not as {asked}")
    if codec := evident or asked:
        text = _decode_as(data, codec, reading)
    elif re.search(_CONTROLS.encode(), data.rstrip(b"\x1a")):
        text = "\0"
    else:
        text = _utf8_or_windows(data, language, reading)
    text = text.rstrip("\x1a")  # The end-of-file mark of DOS.
    if re.search(_CONTROLS, text):
        raise reading.error(f"this file is not text; {_SAVE_AS_TEXT}, or give --encoding")
    if "\ufffd" in text:
        raise reading.error(
            "a letter was lost when this file was saved (it shows as \ufffd); save it again from "
            "the original, in UTF-8",
            line_at(text, text.index("\ufffd")),
        )
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    return re.sub("[\r\v\f\x85\u2028\u2029]", "\n", _undo_double_encoding(text, reading))


def _codec(encoding: str) -> str:
    try:
        b"\0\0\0\0".decode(encoding)  # Refuses codecs that do not give text, such as base64.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise BadOption(
            f"{quoted(encoding)} is not an encoding; give one such as utf-8, cp1251 or shift_jis"
        ) from None


def _evident_encoding(data: bytes, asked: str | None) -> str | None:
    """The encoding that the bytes prove. It outranks --encoding, which serves several files."""
    for marks, codec in _MARKS:
        if data.startswith(marks):
            return codec
    if b"\0" in data:
        return None if asked and asked != "utf-16" else _unmarked_utf16(data)
    if asked:
        with suppress(UnicodeDecodeError):
            wide = len(data) - len(data.decode())
            if wide >= 8 or (asked.startswith(("utf-16", "utf-32")) and b"\n" in data):
                return "utf-8"
    return None


def _unmarked_utf16(data: bytes) -> str | None:
    """Any list has ASCII between its words, and only the right byte order shows it."""
    ascii_counts = {}
    for codec in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            ascii_counts[codec] = len(data.decode(codec).encode("ascii", "ignore"))
    best = max(ascii_counts, key=ascii_counts.__getitem__, default=None)
    return best if best and ascii_counts[best] * 40 >= len(data) else None


def _decode_as(data: bytes, codec: str, reading: Reading) -> str:
    try:
        return data.decode(codec)
    except UnicodeError as error:
        good = data[: getattr(error, "start", 0)]
        before = good.decode(codec if codec.startswith("utf") else "latin-1", "ignore")
        raise reading.error(
            f"this is not {codec} text; name its encoding with --encoding, or save it as UTF-8",
            line_at(before, len(before)),
        ) from None


def _utf8_or_windows(data: bytes, language: str | None, reading: Reading) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = line_at(data.decode("latin-1"), error.start)
    valid = data.decode(errors="ignore")
    invalid_bytes = len(data) - len(valid.encode())
    high_bytes = len(data) - len(data.decode("ascii", "ignore"))
    # Western words have an accent here and there. Other scripts are high bytes throughout.
    runs = len(data) - len(re.sub(rb"[\x80-\xff]{3,}", b"", data))
    if 2 * invalid_bytes > high_bytes and 2 * runs > high_bytes:
        raise reading.error(
            "this is neither UTF-8 nor Western text; name its encoding, such as --encoding cp1251",
            line,
        )
    if 2 * invalid_bytes <= high_bytes or re.search("[\xc0-\xff]", valid):
        raise reading.error(
            "this line is not UTF-8, though others are; retype it, or give --encoding", line
        )
    page = _WINDOWS_PAGES.get(language, 1252)
    text = _decode_as(data, f"cp{page}", reading)
    example = quoted(re.split("\r\n|\r|\n", text, maxsplit=line)[line - 1].strip())
    reading.note(
        f"not UTF-8, so read as Windows-{page}; if {example} is wrong, give --encoding", line
    )
    return text


def _undo_double_encoding(text: str, reading: Reading) -> str:
    """Mend UTF-8 that a spreadsheet opened as Windows-1252 and saved again: cafÃ© for café."""
    if re.search("[ÃÄÅÎÐÑ×][^\0-\x7f]", text):
        # Windows keeps the five bytes that its code page leaves out as control characters.
        pages = {ord(bytes([b]).decode("cp1252", "ignore") or chr(b)): b for b in range(128, 160)}
        with suppress(UnicodeError):
            mended = text.lstrip("\ufeff").translate(pages).encode("latin-1").decode()
            reading.note("its letters were garbled by being saved as UTF-8 twice, and were mended")
            return mended
    return text
