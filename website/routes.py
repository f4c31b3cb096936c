"""The server's table of routes, as data for a worker that has neither FastAPI nor pydantic."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from wordsieve.web import limits, models
from wordsieve.web.app import POSTS
from wordsieve.web.refusals import Json


def routes() -> Json:
    """By path. `describe` stands for `GET /api/lists/{id}`."""
    rows = {path[1:]: _post(function, takes, kind) for path, function, takes, _, kind in POSTS}
    return rows | {"describe": _row("answering", "describe", models.ListRequest, "lookup")}


def _post(function: Callable[..., Any], takes: type[BaseModel], kind: str) -> Json:
    return _row(function.__module__, function.__name__, takes, kind)


def _row(module: str, function: str, takes: type[BaseModel], kind: str) -> Json:
    return {
        "module": module,
        "function": function,
        "kind": kind,
        "seconds": limits.search_seconds(kind),
        "schema": takes.model_json_schema(),
    }
