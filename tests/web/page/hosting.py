"""The static site on a plain file server, which adds no headers and compresses nothing."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

SITE = os.getenv("WORDSIEVE_SITE")
"""The built site's folder, where the tests are to run against that and not against the server."""

PATH = "some/where/"


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        host = self.server
        host.asked.append(f"{self.command} {self.path}")
        if self.path.endswith(".pack"):
            host.gate.wait()
        if host.is_up:
            return super().send_head()
        self.close_connection = True
        return None

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a copy of the site. While `gate` is shut, packs wait; unless `is_up`, all is lost."""

    request_queue_size = 64

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.folder = shutil.copytree(SITE, root / PATH)
        self.url = f"http://127.0.0.1:{self.server_port}/{PATH}"
        self.asked, self.is_up, self.gate = [], True, threading.Event()
        self.gate.set()
        # No search is cut short, so a busy machine changes no answer.
        self.rewrite(r'(seconds\\?":)\d+', r"\g<1>600")
        (self.folder / "blank.html").write_text('<link rel="icon" href="data:,">')

    def rewrite(self, pattern, replacement):
        """Change the page, and the service worker that holds it, as a new build would."""
        for path in self.folder / "index.html", self.folder / "service-worker.js":
            later = path.stat().st_mtime + 2  # The server's dates are in whole seconds.
            text, changes = re.subn(pattern, replacement, path.read_text("utf-8"))
            assert changes
            path.write_text(text, "utf-8")
            os.utime(path, (later, later))

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()


def kept_files(page):
    """The addresses of what the browser holds for use offline, as one text."""
    return page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url).join(" ");
    }""")


def wait_until(page, condition):
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(50)
    raise TimeoutError


def expect_kept(page):
    expect(page.locator("#foot")).to_contain_text("It works offline")
