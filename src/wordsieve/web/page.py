"""The page's files, as the server and the static site both give them out."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_STATIC = Path(__file__).with_name("static")

# The system's own table is not used: the Windows registry may say that a script is plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def files() -> Mapping[str, bytes]:
    """Its scripts, styles and icon, by their names."""
    return {path.name: path.read_bytes() for path in _STATIC.iterdir() if path.suffix in TYPES}


def digest(files: Mapping[str, bytes]) -> str:
    """A name that changes whenever one of `files` does, so that a browser may keep them."""
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]


def index(folder: str) -> str:
    """The page itself, which is to find its files in `folder`."""
    return (_STATIC / "index.html").read_text("utf-8").replace('="static/', f'="{folder}/')
