"""The web page and its JSON API. Only this module can be imported without the `web` extra."""

import sys
from collections.abc import Callable
from importlib.util import find_spec

from wordsieve.errors import BadOption

HOST, PORT = "127.0.0.1", 8000


def serve(
    host: str = HOST, port: int = PORT, *, ready: Callable[[str], None] | None = None
) -> None:
    """Serve the page and the API until Ctrl-C. Port 0 takes any free port.

    `ready` is given the page's address once it answers; by default that goes to standard error.
    Raises BadOption if the `web` extra is missing or the address cannot be used.
    """
    if not all(map(find_spec, ("fastapi", "uvicorn"))):
        raise BadOption("serve needs the web extra", fix="run pip install fastapi uvicorn")
    from wordsieve.web.server import Server

    with Server(host, port) as server:
        if ready:
            ready(server.url)
        else:
            print(f"wordsieve is at {server.url}", file=sys.stderr)
        server.wait()
