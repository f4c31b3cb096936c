"""The three files whose names never change: the page, its manifest and its service worker."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template

from website.icons import BACKGROUND
from wordsieve.web import page as served
from wordsieve.web.guard import POLICY
from wordsieve.web.refusals import Json

_HERE = Path(__file__).parent


def index(folder: str, icon: str, licences: str, build: Json, past: Sequence[str]) -> str:
    """The server's page, with its scripts in `folder`, and `build` for them to read."""
    additions = Template((_HERE / "additions.html").read_text("utf-8")).substitute(
        policy=f"{POLICY}; manifest-src 'self'",
        folder=folder,
        icon=icon,
        licences=licences,
        build=served.script_json(build),
    )
    head, foot = additions.split("\n\n")
    return _before("  <title>", f"{head}\n", _before("  </main>", foot, served.index(folder, past)))


def manifest(icons: Mapping[int, str]) -> str:
    described = {
        "name": "wordsieve",
        "description": "An exact Wordle solver for any word list",
        "start_url": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, url in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(described, indent=2)


def service_worker(page: str, manifest: str, files: Iterable[str], lists: Iterable[str]) -> str:
    """It holds the page itself, so that the page it keeps always matches the files it keeps."""
    build = {"page": page, "manifest": manifest, "files": list(files), "lists": list(lists)}
    script = (_HERE / "service-worker.js").read_text("utf-8")
    return f"const BUILD = {json.dumps(build)};\n\n{script}"


def _before(mark: str, addition: str, page: str) -> str:
    start, end = page.split(mark)
    return start + addition + mark + end
