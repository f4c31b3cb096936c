"""Writes build/site/. Every file but the three of `page.py` is named for its content.

So no cache, of a host or of a browser, can give a page the files of another build.
"""

import argparse
import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from website import icons, packs, page, toolchain
from website.core import compile_core
from website.licences import licences
from website.past import past_answers
from website.routes import routes
from website.toolchain import ROOT, WORK, pyodide
from wordsieve.web import page as served
from wordsieve.web.refusals import Json
from wordsieve.wordlists import bundled

SITE = ROOT / "build" / "site"


class Site(dict[str, bytes]):
    """Files by their addresses."""

    def add(self, name: str, data: bytes) -> str:
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}-{_digest(data)}"))
        self[url] = data
        return url

    def add_pack(self, name: str, data: bytes) -> Json:
        # Some hosts would declare a .gz file to be encoded, and the browser would then unpack it.
        return {"url": self.add(f"{name}.pack", data), "bytes": len(data)}

    def add_folder(self, name: str, files: packs.Files) -> str:
        folder = f"{name}-{served.digest(files)}"
        self.update((f"{folder}/{path}", data) for path, data in files.items())
        return folder

    def write(self, folder: Path) -> None:
        """An earlier build stays whole until this one is."""
        shutil.rmtree(draft := WORK / "draft", ignore_errors=True)
        for url, data in self.items():
            (draft / url).parent.mkdir(parents=True, exist_ok=True)
            (draft / url).write_bytes(data)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _add_engine(site: Site) -> tuple[Json, str]:
    """What the worker is to load, and the address of the licences."""
    with ThreadPoolExecutor(1) as pool:
        core = pool.submit(compile_core)
        needed, readers = map(toolchain.libraries, ("site-engine", "site-readers"))
        engine = {
            "loader": site.add_pack("engine/loader", packs.compress(pyodide("pyodide.mjs"))),
            "glue": site.add_pack("engine/glue", packs.compress(pyodide("pyodide.asm.js"))),
            "lock": {"info": json.loads(pyodide("pyodide-lock.json"))["info"], "packages": {}},
            "library": f"/lib/python{toolchain.PYTHON}",
            "python": site.add_pack("engine/python", packs.compress(pyodide("pyodide.asm.wasm"))),
            "stdlib": site.add_pack("engine/stdlib", packs.standard_library()),
            "readers": site.add_pack("engine/readers", packs.readers(readers)),
            "solver": site.add_pack("engine/solver", packs.solver(core.result(), needed)),
        }
    return engine, site.add("licences.txt", licences([needed, readers]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m website", description="Build the static site.")
    parser.add_argument("--past", type=Path, help="the past answers with which a player starts")
    file = parser.parse_args().past
    past = past_answers(file) if file else []
    site = Site()
    engine, terms = _add_engine(site)
    # The site's transport.js comes later, and so takes the place of the server's.
    own = Path(__file__).with_name("static").iterdir()
    static = {**served.files(), **{path.name: path.read_bytes() for path in own}}
    folder = site.add_folder("page", static)
    pngs = {n: site.add(f"icon-{n}.png", icons.png(static["icon.svg"], n)) for n in (192, 512)}
    always = list(site)
    lists = {name: site.add_pack(f"lists/{name}", packs.word_list(name)) for name in bundled.NAMES}

    build = {"engine": engine, "packs": lists, "routes": routes()}
    index, manifest = page.index(folder, pngs[192], terms, build, past), page.manifest(pngs)
    worker = page.service_worker(index, manifest, always, (one["url"] for one in lists.values()))
    named = {"index.html": index, "manifest.webmanifest": manifest, "service-worker.js": worker}
    site.update((name, text.encode()) for name, text in named.items())
    site.write(SITE)
    megabytes, where = sum(map(len, site.values())) / 1e6, SITE.relative_to(ROOT)
    print(f"Built {where}, {megabytes:.1f} MB. To try it: python3 -m http.server -d {where}")


if __name__ == "__main__":
    main()
