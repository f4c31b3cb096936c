"""Putting a bundle's files into a folder that may hold an older bundle, or a user's own files.

A file is replaced or removed only if the older bundle's manifest lists it and its text is as
listed. Any other file stays; if it is in the way, nothing is written.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.files import write_atomically
from wordsieve.trees.bundle.player.stored import MANIFEST
from wordsieve.trees.bundle.player.text import decode, digest

# A manifest can be edited, so it has no say over a path that a bundle would not have.
_OWN_PATH = (
    r"main\.py|requirements\.txt|(method|player)/[a-z_]+\.py"
    r"|(strategy|wordlist)/[a-z0-9_-]+\.(json|txt)"
)


def install(folder: Path, files: Mapping[str, str]) -> None:
    try:
        parents = sorted({(folder / path).parent for path in files})
        for parent in parents:
            linked = parent != folder and parent.is_symlink()
            if linked or (os.path.lexists(parent) and not parent.is_dir()):
                raise _in_the_way(parent, "is not a plain folder")
        old = _unchanged_files(folder)
        for path, text in files.items():
            target = folder / path
            if path not in old and os.path.lexists(target):
                if not _holds(target, digest(text)):
                    raise _in_the_way(target, "is your own file, or one that you have changed")
                old.append(path)
        _swap(folder, parents, old, files)
    except OSError as error:
        raise BadOption(
            f"cannot write {folder}: {error.strerror}", fix="name a folder that you can write to"
        ) from error


def _in_the_way(path: Path, why: str) -> BadOption:
    return BadOption(f"{path} {why}, so nothing was written", fix="move it, or name another folder")


def _holds(path: Path, expected: str) -> bool:
    return (
        path.is_file() and not path.is_symlink() and digest(decode(path.read_bytes())) == expected
    )


def _unchanged_files(folder: Path) -> list[str]:
    """The older bundle's files that are still as it wrote them."""
    file = folder / MANIFEST
    if file.is_file() and not file.is_symlink():
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            manifest = json.loads(decode(file.read_bytes()))
            if manifest["format"] == "wordsieve-bundle":
                return [MANIFEST] + [
                    path
                    for path, expected in manifest["files"].items()
                    if re.fullmatch(_OWN_PATH, path) and _holds(folder / path, expected)
                ]
    return []


def _swap(folder: Path, parents: list[Path], old: list[str], files: Mapping[str, str]) -> None:
    """Write everything aside, then only rename; a failure or Ctrl-C undoes each step in reverse."""
    with ExitStack() as undo:
        for parent in parents:
            if not parent.exists():
                parent.mkdir(parents=True)
                undo.callback(parent.rmdir)
        aside = Path(tempfile.mkdtemp(prefix=".wordsieve-", dir=folder))
        undo.callback(shutil.rmtree, aside)
        moves = [(folder / path, aside / f"old-{number}") for number, path in enumerate(old)]
        for number, (path, text) in enumerate(files.items()):
            write_atomically(aside / f"new-{number}", text)
            moves.append((aside / f"new-{number}", folder / path))
        for source, target in moves:
            source.replace(target)
            undo.callback(target.replace, source)
        undo.pop_all()
    shutil.rmtree(aside)
