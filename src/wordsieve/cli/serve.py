"""The `serve` command."""

import sys
from typing import Annotated

from wordsieve.cli import DONE, terminal
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.cli.values import Option, whole_number
from wordsieve.web import HOST, PORT, serve


def run(
    port: Annotated[
        int, Option(metavar="N", parser=whole_number(0, 65535), help="0 takes any free port.")
    ] = PORT,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="0.0.0.0 lets in anyone who can reach you.")
    ] = HOST,
) -> int:
    """Serve the web page and its JSON API, until Ctrl-C.

    The page suggests guesses, reviews games and walks decision trees. It loads nothing from the
    network, and by default only this machine can open it. The API is described at /openapi.json.

    Examples:
        wordsieve serve
        wordsieve serve --port 8080
        wordsieve serve --host 0.0.0.0
    """
    serve(host, port, ready=_announce)
    return DONE


def _announce(url: str) -> None:
    terminal.say("Open ", Styled(url, BOLD), " in a browser. Ctrl-C stops the server.")
    sys.stdout.flush()
