"""The routes."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from wordsieve import __version__
from wordsieve.game import Game
from wordsieve.web import answers, models, refusals
from wordsieve.web.guard import Guard
from wordsieve.web.shelf import HeldTree, Shelf
from wordsieve.web.work import Workers
from wordsieve.wordlists import bundled

_STATIC = Path(__file__).with_name("static")
_FILE_TYPE = "application/octet-stream"
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": models.Problem, "description": "The request cannot be answered as it is"},
    503: {"model": models.Problem, "description": "Too much work; the same may succeed later"},
}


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
    for kind in refusals.EXPECTED:
        app.add_exception_handler(kind, refusals.refuse)
    app.include_router(_api(workers, Shelf()))
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    return app


def _api(workers: Workers, shelf: Shelf) -> APIRouter:
    api = APIRouter(prefix="/api", responses=_PROBLEMS)

    def game_of(asked: models.GameRequest) -> Game:
        return shelf.game(asked.list, asked.mode, asked.max_guesses)

    async def tree_of(asked: models.TreeRequest, request: Request) -> HeldTree:
        game = game_of(asked)
        opener = None if asked.opener is None else game.start().check_guess(asked.opener)
        held = await workers.run("lookup", request, lambda _: shelf.held_tree(game, opener))
        return held or await workers.run(
            "tree", request, lambda options: shelf.solve_tree(game, opener, options)
        )

    @api.get("/lists")
    def lists() -> models.WordLists:
        """The bundled lists, the default first."""
        return models.WordLists(lists=[describe(name) for name in bundled.NAMES])

    @api.get("/lists/{id}")
    def describe(id: str) -> models.WordList:
        """One list, bundled or uploaded."""
        return answers.word_list(id, shelf.game(id))

    @api.post("/lists")
    async def upload(asked: models.Upload, request: Request) -> models.WordList:
        """Hold a list in memory, until newer ones displace it. The same file gets the same id."""
        return answers.word_list(*await workers.run("upload", request, lambda _: shelf.add(asked)))

    @api.post("/suggest")
    async def suggest(asked: models.SuggestRequest, request: Request) -> models.Advice:
        """The best next guesses, and how each splits the candidates."""
        return await workers.run(
            "suggestion", request, lambda options: answers.advice(game_of(asked), asked, options)
        )

    @api.post("/review")
    async def review(asked: models.ReviewRequest, request: Request) -> models.Review:
        """Grade a game, finished or not, against best play."""
        return await workers.run(
            "review", request, lambda options: answers.graded(game_of(asked), asked, options)
        )

    @api.post("/explore")
    async def explore(asked: models.ExploreRequest, request: Request) -> models.Node:
        """One node of the game's best decision tree, with its branches and its wins by guess."""
        held = await tree_of(asked, request)
        return await workers.run("lookup", request, lambda _: answers.node(held, asked.clues))

    @api.post("/tree", response_class=Response, responses={200: {"content": {_FILE_TYPE: {}}}})
    async def tree(asked: models.DownloadRequest, request: Request) -> Response:
        """The whole of the tree that `/api/explore` walks, as a file."""
        held = await tree_of(asked, request)
        data = await workers.run("lookup", request, lambda _: held.tree.dumps(asked.format))
        return Response(data, media_type=_FILE_TYPE)

    return api
