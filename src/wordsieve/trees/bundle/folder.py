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
from typing import NamedTuple

from wordsieve.errors import BadOption
from wordsieve.files import write_atomically, writing
from wordsieve.trees.bundle.player.stored import MANIFEST, decode, digest

FORMAT = "wordsieve-bundle"
_OTHER_FOLDER = "name a folder that you can write to"
# A manifest can be edited, so it has no say over a path that a bundle would not have.
_OWN_PATH = (
    r"(main|cores|letters)\.py|requirements\.txt|(method|player)/[a-z_]+\.py"
    r"|(strategy|wordlist)/[^./\\:]+\.(json|txt)"
)


class OldBundle(NamedTuple):
    """The entries of its manifest's `lists`, and the text of each file that is unchanged."""

    lists: list[dict[str, str]]
    files: dict[str, str]


def old_bundle(folder: Path) -> OldBundle:
    """What the folder holds of an earlier export, which may be nothing."""
    damage = ValueError, LookupError, TypeError, AttributeError, RecursionError
    with writing(folder, _OTHER_FOLDER), suppress(*damage):
        manifest = json.loads(text := _text(folder / MANIFEST) or "")
        if manifest["format"] == FORMAT:
            files = {MANIFEST: text}
            for path, expected in manifest["files"].items():
                found = _text(folder / path) if re.fullmatch(_OWN_PATH, path) else None
                if found is not None and digest(found) == expected:
                    files[path] = found
            keys = "name", "tree", "answers", "guesses", "letters"
            return OldBundle(
                [{k: str(entry[k]) for k in keys} for entry in manifest["lists"]], files
            )
    return OldBundle([], {})


def install(folder: Path, files: Mapping[str, str], old: OldBundle) -> None:
    with writing(folder, _OTHER_FOLDER):
        parents = sorted({(folder / path).parent for path in files})
        for parent in parents:
            linked = parent != folder and parent.is_symlink()
            if linked or (os.path.lexists(parent) and not parent.is_dir()):
                raise _in_the_way(parent, "is not a plain folder")
        replaced = [*old.files]
        for path, text in files.items():
            target = folder / path
            if path not in old.files and os.path.lexists(target):
                if (found := _text(target)) is None or digest(found) != digest(text):
                    raise _in_the_way(target, "is your own file, or one that you have changed")
                replaced.append(path)
        _swap(folder, parents, replaced, files)


def _text(path: Path) -> str | None:
    return decode(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def _in_the_way(path: Path, why: str) -> BadOption:
    return BadOption(f"{path} {why}, so nothing was written", fix="move it, or name another folder")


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
