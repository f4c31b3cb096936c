"""The server's routes: each checks a request, and hands it to a function of `api.py`."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from wordsieve import __version__
from wordsieve.errors import WordsieveError
from wordsieve.solver.settings import Options
from wordsieve.web import api, cache, models, page
from wordsieve.web.guard import Guard
from wordsieve.web.refusals import Json, Refusal
from wordsieve.web.work import Workers

_FILE_TYPE = "application/octet-stream"
_PROBLEMS: dict[int | str, Json] = {
    "4XX": {"model": models.Problem, "description": "The request cannot be answered as it is"},
    503: {"model": models.Problem, "description": "Too much work; the same may succeed later"},
}
# Each POST's path, function, request, response (None for a file) and kind of work.
# The static site is built from this table too.
POSTS = (
    ("/lists", api.upload, models.Upload, models.WordList, "upload"),
    ("/words", api.words, models.WordsRequest, models.ReadWords, "upload"),
    ("/screenshot", api.screenshot, models.ScreenshotRequest, models.Screenshot, "screenshot"),
    ("/hint", api.hint, models.HintRequest, models.Hint, "suggestion"),
    ("/practice", api.practice, models.PracticeRequest, models.Practice, "lookup"),
    ("/opener", api.opener, models.OpenerRequest, models.Opening, "tree"),
    ("/guess", api.guess, models.GuessRequest, models.Guess, "lookup"),
    (
        "/suggest",
        api.suggest,
        models.SuggestRequest,
        models.Advice | models.BoardsAdvice,
        "suggestion",
    ),
    ("/review", api.review, models.ReviewRequest, models.Review | models.BoardsReview, "review"),
    ("/explore", api.explore, models.ExploreRequest, models.Node, "tree"),
    ("/tree", api.tree, models.DownloadRequest, None, "tree"),
)


def create_app(workers: Workers, loopback_name: str | None) -> FastAPI:
    app = FastAPI(
        title="wordsieve",
        summary="An exact Wordle solver for any word list.",
        version=__version__,
        docs_url=None,  # Both of FastAPI's pages load their scripts from the network.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(Guard, loopback_name=loopback_name)
    for kind in Refusal, WordsieveError, RequestValidationError, HTTPException, MemoryError:
        app.add_exception_handler(kind, _refuse)
    routes = APIRouter(prefix="/api", responses=_PROBLEMS)
    routes.get("/lists", response_model=models.WordLists)(api.lists)
    routes.get("/lists/{id}", response_model=models.WordList)(api.describe)
    for post in POSTS:
        _add_post(routes, workers, *post)
    app.include_router(routes)
    _add_page(app)
    return app


def _add_page(app: FastAPI) -> None:
    route = partial(app.api_route, methods=["GET", "HEAD"], include_in_schema=False)
    version = page.digest(page.files())

    @route("/")
    def index() -> Response:
        return HTMLResponse(page.index(f"static/{version}"))

    @route("/static/{name}")
    async def file(name: str) -> Response:
        if name not in page.files():
            raise HTTPException(404)
        return Response(page.files()[name], media_type=page.TYPES[PurePath(name).suffix])

    @route(f"/static/{version}/{{name}}")
    async def lasting_file(name: str) -> Response:
        response: Response = await file(name)
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def _add_post(
    routes: APIRouter,
    workers: Workers,
    path: str,
    function: Callable[[Json, Options], Json | bytes],
    takes: Any,
    gives: Any,
    kind: str,
) -> None:
    async def answer(body: takes, request: Request) -> Response:
        asked = body.model_dump(mode="json", exclude_unset=True)  # A default may hang on the game.
        # A step down a tree that is held must not wait behind the searches for others.
        held = kind == "tree" and await workers.run(
            "lookup", request, lambda _: cache.held_tree(*cache.tree_wanted(asked, {})) is not None
        )
        result = await workers.run("lookup" if held else kind, request, partial(function, asked))
        return JSONResponse(result) if gives else Response(result, media_type=_FILE_TYPE)

    file: Json = {"response_class": Response, "responses": {200: {"content": {_FILE_TYPE: {}}}}}
    described = {"response_model": gives} if gives else file
    routes.post(path, name=function.__name__, description=function.__doc__, **described)(answer)


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            refusal = error
        case WordsieveError():
            refusal = Refusal.of(error)
        case RequestValidationError():
            fault = error.errors()[0]
            field = ".".join(map(str, fault["loc"][1:]))[:60]
            where = field if field and fault["type"] != "json_invalid" else "the body"
            refusal = Refusal(422, "BadRequest", f"{where}: {fault['msg']}; see /openapi.json")
        case HTTPException():
            refusal = Refusal(error.status_code, "BadRequest", f"{error.detail}; see /openapi.json")
        case _:
            refusal = Refusal(503, "Busy", "the server is out of memory; try a smaller list")
    return JSONResponse(refusal.problem, refusal.status)
