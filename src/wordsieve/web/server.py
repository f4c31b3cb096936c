"""Listening on a port, and running the application there."""

import errno
import ipaddress
import socket
import threading

import uvicorn

from wordsieve import system
from wordsieve.errors import BadOption
from wordsieve.messages import Option, quoted
from wordsieve.web import limits
from wordsieve.web.app import create_app
from wordsieve.web.work import Workers

_POLL_SECONDS = 0.01
_WAKE_SECONDS = 0.2  # Not every system lets Ctrl-C break into a wait.


class Server:
    """Answers at `url` inside a `with` block.

    It has a thread of its own, so it also runs where an event loop already does, as in a notebook.
    """

    def __init__(self, host: str, port: int) -> None:
        self._listener = _listen(host, port)
        bound, port = self._listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        name = "localhost" if address.is_unspecified else host
        self.url = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
        self._workers = Workers()
        config = uvicorn.Config(
            create_app(self._workers, loopback_name=host if address.is_loopback else None),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="off",
            ws="none",
            limit_concurrency=limits.CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)
        self._ended = threading.Event()

    def __enter__(self) -> "Server":
        threading.Thread(target=self._run, name="wordsieve server", daemon=True).start()
        while not self._uvicorn.started:
            if self._ended.wait(_POLL_SECONDS):
                raise RuntimeError("the server failed to start")
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._uvicorn.should_exit = True
        self.wait()

    def wait(self) -> None:
        """Return once the server has stopped."""
        while not self._ended.wait(_WAKE_SECONDS):
            pass

    def _run(self) -> None:
        try:
            with self._listener:
                self._uvicorn.run([self._listener])
        finally:
            self._ended.set()


def _listen(host: str, port: int) -> socket.socket:
    if type(port) is not int or not 0 <= port <= 65535:
        raise BadOption(
            f"the port cannot be {port!r}", fix="give 1 to 65535, or 0 for any free one"
        )
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise BadOption(
            f"{quoted(host)} is no known host", fix="give one such as 127.0.0.1"
        ) from None
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0])  # IPv4 first.
    # Unless the protocol is named, asyncio leaves Nagle's algorithm on: 40 ms on every answer.
    listener = socket.socket(family, kind, protocol)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, system.REUSE_ADDRESS)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            mend = "give another, or ", Option("port", 0), " for any free one"
            raise BadOption(f"port {port} is taken", fix=mend) from None
        cause = f"cannot listen on {quoted(host)}, port {port}: {error.strerror}"
        raise BadOption(cause, fix="give another host or port") from None
    return listener
