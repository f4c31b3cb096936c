"""Starting and stopping the server."""

import asyncio
import mimetypes
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from portable import not_on_windows
from starlette.responses import Response

import wordsieve
from wordsieve.cli import main
from wordsieve.web.guard import Guard
from wordsieve.web.server import Server


@not_on_windows("sends Ctrl-C only through a console")
def test_the_command_says_where_it_is_and_stops_quietly_on_ctrl_c():
    command = [sys.executable, "-m", "wordsieve", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell leaves SIGINT ignored in a job that it starts in the background.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, **pipes) as process:
        signal.signal(signal.SIGINT, previous)
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert "<title>wordsieve" in httpx.get(url, trust_env=False, timeout=30).text
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == ("", "")
        finally:
            process.kill()
    assert process.returncode == 130


def test_the_pages_files_have_our_types_whatever_the_system_says(api, monkeypatch):
    mimetypes.init()
    for suffix in ".js", ".css", ".svg", ".html":  # As some Windows registries have it.
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    index = api.get("/")
    files = map(api.get, re.findall(r'="(static/[^"]+)"', index.text))
    types = {one.url.path.rpartition(".")[2]: one.headers["Content-Type"] for one in files}
    assert index.headers["Content-Type"] == "text/html; charset=utf-8"
    assert types == {
        "js": "text/javascript; charset=utf-8",
        "css": "text/css; charset=utf-8",
        "svg": "image/svg+xml",
    }


def test_stopping_ends_the_work_in_hand(stall):
    held = stall("suggest")
    with ThreadPoolExecutor(1) as pool:
        with Server("127.0.0.1", 0) as server:
            url = f"{server.url}api/suggest"
            pending = pool.submit(httpx.post, url, json={}, trust_env=False, timeout=30)
            assert held.entered.acquire(timeout=30)
        assert "stopping" in pending.result().json()["error"]


def test_a_taken_port_gives_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert re.fullmatch(rf"error: port {port} is taken; .*\n", capsys.readouterr().err)


@pytest.mark.parametrize("missing", ["fastapi", "uvicorn"])
def test_a_missing_extra_gives_one_line(capsys, monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    assert main(["serve"]) == 2
    assert re.fullmatch(r"error: .*pip install fastapi uvicorn\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("host", "port", "words"),
    [("127.0.0.1", 65536, "port cannot be"), ("127.0.0.1", "80", "port"), ("a..b", 0, "host")],
)
def test_an_unusable_address_is_a_bad_option(host, port, words):
    with pytest.raises(wordsieve.BadOption, match=words):
        wordsieve.serve(host, port)


def test_off_loopback_any_host_header_is_answered():
    async def status(loopback_name):
        transport = httpx.ASGITransport(Guard(Response(), loopback_name))
        async with httpx.AsyncClient(transport=transport) as client:
            return (await client.get("http://desk.test/")).status_code

    assert [asyncio.run(status(name)) for name in (None, "desk.test", "::1")] == [200, 200, 403]
