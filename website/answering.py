"""Runs in the browser's worker, in the server's place: checks a request, and calls its function."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import fastjsonschema

from wordsieve.errors import WordsieveError
from wordsieve.web import api, limits
from wordsieve.web.refusals import Json, Refusal

Reply = tuple[str, str | bytes]
"""Its kind, `json`, `file`, `problem` or `stopped`, and its content."""


class _Unwanted(Exception):
    pass


def answer(route: str, body: str, is_wanted: Callable[[], bool]) -> Reply:
    """`route` is the build's row for it, and `body` the request, both as JSON."""

    def check(_: object) -> None:
        if not is_wanted():
            raise _Unwanted

    function, validate, seconds = _prepared(route)
    options = {"time_limit": seconds, "memory": limits.MEMORY, "progress": check}
    try:
        result = function(validate(json.loads(body)), options)
        return ("file", result) if isinstance(result, bytes) else ("json", json.dumps(result))
    except _Unwanted:
        return "stopped", ""
    except fastjsonschema.JsonSchemaValueException as error:
        refusal = Refusal(422, "BadRequest", str(error))
    except MemoryError:
        refusal = Refusal(503, "Busy", "this device is out of memory; try a smaller list")
    except WordsieveError as error:
        refusal = Refusal.of(error)
    except Refusal as error:
        refusal = error
    return "problem", json.dumps(refusal.problem)


def describe(asked: Json, options: object) -> Json:
    """The one route that takes its request from its path."""
    return api.describe(asked["list"])


@cache
def _prepared(route: str) -> tuple[Callable[..., Any], Callable[[Json], Json], float]:
    """As on the server, no default is filled in, since one may hang on the game."""
    row = json.loads(route)
    function = getattr(import_module(row["module"]), row["function"])
    validate = fastjsonschema.compile(row["schema"], use_default=False, use_formats=False)
    return function, validate, row["seconds"]
