"""Serve the web page and its JSON API, until Ctrl-C.

The page suggests guesses, reviews games and walks decision trees. It loads nothing from the
network, and by default only this machine can open it. The API is described at /openapi.json.

Examples:
    wordsieve serve
    wordsieve serve --port 8080
    wordsieve serve --host 0.0.0.0
"""

import sys
from argparse import Namespace

from wordsieve.cli import DONE, terminal
from wordsieve.cli.parsing import Parser, whole_number
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.web import HOST, PORT, serve


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    about = "0 takes any free port (default: %(default)s)"
    add("--port", metavar="N", type=whole_number(0, 65535), default=PORT, help=about)
    about = "0.0.0.0 lets in anyone who can reach you (default: %(default)s)"
    add("--host", metavar="ADDRESS", default=HOST, help=about)


def run(args: Namespace) -> int:
    serve(args.host, args.port, ready=_announce)
    return DONE


def _announce(url: str) -> None:
    terminal.say("Open ", Styled(url, BOLD), " in a browser. Ctrl-C stops the server.")
    sys.stdout.flush()
