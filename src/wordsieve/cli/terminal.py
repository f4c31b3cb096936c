"""Lines, colour and JSON, without the cost of importing Rich.

Everything printed passes through `render`, so a user's text can never act as an escape sequence.
"""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from wordsieve import system
from wordsieve.messages import Option, reworded, spelled
from wordsieve.results import Json, Result

# Select Graphic Rendition codes.
BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "31", "32", "33"
_JOINERS = "\u200c\u200d"  # Not printable, but part of ordinary Persian and Indic words.
_FLAGS = {"tuning": "tune", "strategies": "strategy"}  # Where a flag is not its keyword.


class Styled(NamedTuple):
    """Text that takes a style where there is colour."""

    text: str
    style: str


Part = str | Styled


def prepare() -> None:
    """Make the standard streams take any text, whatever their encoding, even if closed."""
    encoding = None if os.environ.get("PYTHONIOENCODING") else system.PIPE_ENCODING
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            errors = "replace" if mode == "r" else "backslashreplace"
            stream.reconfigure(encoding=encoding, errors=errors)
            if mode == "r" and stream.encoding == "utf-8" and not stream.isatty():
                stream.reconfigure(encoding="utf-8-sig", errors=errors)  # PowerShell sends a BOM.


def is_live(stream: TextIO) -> bool:
    """Whether `stream` is a terminal that understands escape sequences."""
    return stream.isatty() and os.environ.get("TERM") != "dumb" and system.enable_escapes(stream)


def has_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return os.environ.get("FORCE_COLOR", "") not in ("", "0") or is_live(stream)


def is_unicode() -> bool:
    return (sys.stdout.encoding or "utf-8").lower().startswith("utf")


def width() -> int | None:
    """The terminal's columns, or None where output goes to a file or a pipe and is not fitted."""
    if not sys.stdout.isatty():
        return None
    import shutil

    return shutil.get_terminal_size().columns


def render(parts: Iterable[Part], stream: TextIO) -> str:
    """The parts as one string that is safe to write to `stream`."""
    colour, encoding = has_colour(stream), stream.encoding or "utf-8"
    pieces = []
    for part in parts:
        text, style = (part, "") if isinstance(part, str) else part
        text = spelled(text, _flag)
        if not text.isprintable():
            text = "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)
        text = text.encode(encoding, "backslashreplace").decode(encoding)
        pieces.append(f"\x1b[{style}m{text}\x1b[0m" if style and colour else text)
    return "".join(pieces)


def say(*parts: Part) -> None:
    """Print one line of a result."""
    print(render(parts, sys.stdout))


def paragraph(text: str, *, style: str = "", indent: str = "", hang: str = "") -> None:
    """Print prose, broken between words to fit a terminal. `hang` indents the later lines more."""
    for line in _wrap(render([text], sys.stdout), width(), indent, hang):
        say(Styled(line, style))


def notes(*groups: Iterable[str]) -> None:
    """Print each different note once, on standard error."""
    label = "note: "
    for note in dict.fromkeys(note for group in groups for note in group):
        columns = width() if sys.stderr.isatty() else None
        first, *rest = _wrap(render([label, note], sys.stderr), columns, "", " " * len(label))
        _aside(Styled(first[: len(label)], YELLOW), first[len(label) :])
        for line in rest:
            _aside(line)


def error(message: str) -> None:
    _aside(Styled("error: ", f"{BOLD};{RED}"), message)


def _aside(*parts: Part) -> None:
    sys.stdout.flush()  # Keeps the two streams in order where they share a pipe.
    print(render(parts, sys.stderr), file=sys.stderr)


def _wrap(text: str, columns: int | None, indent: str, hang: str) -> list[str]:
    if not columns or len(indent + text) <= columns:
        return [indent + text]
    import textwrap

    columns = max(columns, len(indent + hang) + 1)
    return textwrap.wrap(
        text,
        columns,
        initial_indent=indent,
        subsequent_indent=indent + hang,
        break_on_hyphens=False,
    )


def say_json(result: Result | Json) -> None:
    print(as_json(result.to_dict() if isinstance(result, Result) else result))


def as_json(result: Json) -> str:
    import json

    return json.dumps(with_flags(result), ensure_ascii=not is_unicode())


def with_flags(value: Any) -> Any:
    """JSON, with each option that its messages name as it is typed here."""
    return reworded(value, lambda message: spelled(message, _flag))


def _flag(option: Option) -> str:
    """An option of the library, as it is typed here."""
    flag = "--" + _FLAGS.get(option.name, option.name).replace("_", "-")
    if option.value is None or option.value is True:
        return flag
    return f"{flag} {system.for_shell(str(option.value))}"
