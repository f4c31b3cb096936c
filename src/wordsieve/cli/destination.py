"""Refusing an output file before the work that would fill it."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress

from wordsieve.cli.options import GAME_FILES, OTHER_FILES
from wordsieve.cli.parsing import values
from wordsieve.errors import BadOption
from wordsieve.files import check_writable
from wordsieve.messages import Option, joined, quoted


def check_destination(args: Namespace, name: str = "out") -> None:
    """Raise unless the file that this option names, if any, can be written and is no input."""
    if (path := getattr(args, name)) is None:
        return
    if path in ("", "-"):
        raise BadOption(Option(name), f" needs the name of a file, not {path!r}")
    check_writable(path)
    refuse_inputs(args, [path], but=name)


def checked_format(args: Namespace, formats: Iterable[str]) -> str | None:
    """The one of `formats` that the name of the --out file ends with, if there is such a file."""
    if args.out is None:
        return None
    for name in formats:
        if args.out.lower().endswith(f".{name}"):
            check_destination(args)
            return name
    endings = joined((f".{name}" for name in formats), "or")
    cause = f"--out cannot tell the format of {quoted(args.out)}"
    raise BadOption(cause, fix=f"end it with {endings}")


def refuse_inputs(
    args: Namespace, outputs: Iterable[str | os.PathLike[str]], but: str = ""
) -> None:
    """Raise if the command reads one of these files. `but` is the option that names them.

    Call it once any strategy of the user's own is loaded, so that what that imports is known.
    """
    inputs = {_identity(file) for file in _inputs(args, but)} - {None}
    for path in outputs:
        if _identity(path) in inputs:
            raise BadOption(f"{path} is also an input, and would be lost", fix="name another file")


def same_file(one: str, other: str) -> bool:
    return _identity(one) is not None and _identity(one) == _identity(other)


def _inputs(args: Namespace, but: str) -> Iterator[str | int]:
    with suppress(OSError, ValueError):  # Standard input may be redirected from a file.
        yield sys.stdin.fileno()
    for path in values(args, *({*GAME_FILES, *OTHER_FILES, "checkpoint"} - {but})):
        yield from (path, os.path.expanduser(path))  # noqa: PTH111 (Path's may raise)
        if path.lower().endswith(".dic"):
            yield os.path.expanduser(path[:-3] + "aff")  # noqa: PTH111
    if sources := [text.rpartition(":")[0] for text in values(args, "strategy") if ":" in text]:
        yield from sources
        modules = (getattr(module, "__dict__", {}) for module in [*sys.modules.values()])
        yield from filter(None, (names.get("__file__") for names in modules))


def _identity(file: str | int | os.PathLike[str]) -> object:
    """What is the same for every name of a file. None for a pipe or a device, which is not lost."""
    try:
        found = os.stat(file)  # noqa: PTH116 (It may be a descriptor.)
    except FileNotFoundError:  # A checkpoint is an input even before it exists.
        return None if isinstance(file, int) else os.path.realpath(file)
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
