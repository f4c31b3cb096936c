"""What is checked before a request reaches a route, and the headers on every response."""

import asyncio
import base64
import hashlib
import ipaddress
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.advice import sheet
from wordsieve.web import limits
from wordsieve.web.refusals import Refusal

# An opener's sheet opens from the page, and so under its policy, but must also stand alone.
_SHEET_STYLE = base64.b64encode(hashlib.sha256(sheet.STYLE.encode()).digest()).decode()

POLICY = (
    "default-src 'none'; script-src 'self'; "
    f"style-src 'self' 'sha256-{_SHEET_STYLE}'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
"""What the page may load and run. The static site has it too."""

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """ASGI middleware. `loopback_name` is the host that was asked for, if that is loopback."""

    def __init__(self, app: ASGIApp, loopback_name: str | None) -> None:
        self._app = app
        self._loopback_name = loopback_name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        request = Request(scope, receive)
        try:
            self._check_host(request.headers)
            unread = [{"type": "http.request", "body": await _body(request)}]
        except Refusal as refusal:
            await JSONResponse(refusal.problem, refusal.status)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, replay, send_with_headers)

    def _check_host(self, headers: Headers) -> None:
        """A site can point its own name at 127.0.0.1; its requests then carry that name."""
        if self._loopback_name is None:
            return
        name = re.sub(r":\d*$", "", headers.get("host", "")).strip("[]").lower()
        if name not in ("localhost", self._loopback_name.lower()) and not _is_loopback(name):
            raise Refusal(403, "ForeignHost", "this server is for its own machine; use localhost")


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


async def _body(request: Request) -> bytes:
    # A browser lets another site post a form or plain text here unasked, but never JSON.
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if request.method == "POST" and media_type != "application/json":
        raise Refusal(415, "BadRequest", "the body must be JSON, sent as application/json")
    most = limits.body_bytes(request.scope["path"] if request.method == "POST" else "")
    try:
        return await asyncio.wait_for(_read(request, most), limits.BODY_SECONDS)
    except asyncio.TimeoutError:
        raise Refusal(408, "BadRequest", "the body came too slowly; send it again") from None


async def _read(request: Request, most: int) -> bytes:
    """The body, counted as it comes, since a chunked one declares no length."""
    too_large = Refusal(413, "TooLarge", f"the request is over {most >> 10:,} KiB; send less")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)
