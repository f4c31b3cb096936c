"""Running the solver off the event loop: so many at once, for so long, while a client waits."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import Request

from wordsieve.cores import usable_cores
from wordsieve.solver.settings import Options
from wordsieve.web import limits
from wordsieve.web.refusals import Refusal

_Result = TypeVar("_Result")


class Workers:
    """A pool of threads for each kind of work in `limits.AT_ONCE`."""

    def __init__(self) -> None:
        self._pools = {kind: ThreadPoolExecutor(most) for kind, most in limits.AT_ONCE.items()}
        self._taken: Counter[str] = Counter()  # Changed only on the event loop.
        self._closed = False

    async def run(self, kind: str, request: Request, work: Callable[[Options], _Result]) -> _Result:
        """Call `work` with options that stop the solver once its answer is late or unwanted."""
        if self._taken[kind] >= limits.AT_ONCE[kind] + limits.WAITING:
            raise Refusal(503, "Busy", f"too many {kind}s are waiting; try again shortly")
        arrived = time.monotonic()
        # The body has been read, so the next message can only be that the client has gone.
        over = asyncio.ensure_future(request.receive())

        def check(_: object = None) -> None:
            if self._closed or over.done():
                raise Refusal(503, "Busy", "the server is stopping; start it again")

        def begin() -> _Result:
            check()
            return work(self._share(kind, time.monotonic() - arrived) | {"progress": check})

        self._taken[kind] += 1
        try:
            result = asyncio.wrap_future(self._pools[kind].submit(begin))
            return await asyncio.wait_for(result, limits.REQUEST_SECONDS)
        except asyncio.TimeoutError:
            late = f"this {kind} took over {limits.REQUEST_SECONDS} s"
            raise Refusal(503, "Busy", f"{late}; try again, or use the command line") from None
        finally:
            self._taken[kind] -= 1
            over.cancel()

    def _share(self, kind: str, waited: float) -> Options:
        """What one piece of work may use. A crowd shares its wait, and does not add to it."""
        seconds = limits.search_seconds(kind)
        if kind == "suggestion":
            seconds = max(round(seconds - waited, 1), limits.LEAST_SECONDS)
        threads = 1 if self._taken[kind] > usable_cores() else None
        return {"time_limit": seconds, "memory": limits.MEMORY, "threads": threads}

    def close(self) -> None:
        """Stop what is running, and refuse the rest."""
        self._closed = True
