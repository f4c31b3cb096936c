"""Reaching a Dask scheduler, or saying in one line why not."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from wordsieve.errors import BadOption
from wordsieve.messages import printable, quoted

try:
    import distributed
except ImportError:
    raise BadOption("a scheduler needs Dask", fix="run pip install distributed") from None

_dask: Any = distributed
CONNECT_SECONDS = 10


@contextmanager
def connect(address: str) -> Iterator[Any]:
    """A client of the scheduler. Closing it cancels whatever it has left on the workers."""
    try:
        host, port = _dask.comm.addressing.get_address_host_port(address)
    except (ValueError, TypeError, NotImplementedError):
        host, port = "", 0
    if not host or not 0 < port < 1 << 16:
        raise BadOption(
            f"{quoted(str(address), 80)} is not a scheduler's address",
            fix="write it as tcp://HOST:PORT",
        )
    if address.startswith("tls://") and not _dask.Security().tls_ca_file:
        raise BadOption(
            f"{printable(address)} needs TLS settings, and Dask has none",
            fix="set distributed.comm.tls in its configuration, or use tcp://",
        )
    with _quiet():
        client = _client(address)
        try:
            yield client
        finally:
            with suppress(Exception):
                client.close(timeout=2)


def cause_of(error: BaseException) -> str:
    """The end of an error's message, where Dask puts the root cause."""
    text = str(error).rpartition(": ")[2].partition("\n")[0]
    return printable(text[:200]) or type(error).__name__


def _client(address: str) -> Any:
    replies: SimpleQueue[Any] = SimpleQueue()

    def dial() -> None:
        try:
            replies.put(_dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except Exception as error:  # What answers at a wrong port can make Dask raise anything.
            replies.put(error)

    # Dask's timeout misses a port that accepts and then says nothing, as a web server's does.
    Thread(target=dial, daemon=True).start()
    try:
        reply = replies.get(timeout=CONNECT_SECONDS + 1)
    except Empty:
        reply = TimeoutError("no reply")
    if isinstance(reply, Exception):
        raise BadOption(
            f"cannot reach a Dask scheduler at {printable(address)} "
            f"({cause_of(reply.__cause__ or reply)})",
            fix="start one with `dask scheduler`, or check the address",
        ) from reply
    return reply


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs a traceback, or warns, for each failure that is also explained here."""
    levels = {
        log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))
    }
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", _dask.versions.VersionMismatchWarning)
            yield
    finally:
        for log, level in levels.items():
            log.setLevel(level)
