"""Every failure as one shape of JSON, with one line that names the cause and the mend."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wordsieve.errors import WordsieveError
from wordsieve.game.position import Correction
from wordsieve.web import models
from wordsieve.wordlists.letters import printable


@dataclass
class Refusal(Exception):
    """A request that will not be answered, and why."""

    status: int
    kind: str
    message: str
    corrections: Sequence[Correction] = ()

    @classmethod
    def of(cls, error: WordsieveError, corrections: Sequence[Correction] = ()) -> "Refusal":
        message = str(error)
        if corrections:  # They are given as data, so the line need not spell them out.
            message = message.partition("; did you mean ")[0]
        return cls(422, type(error).__name__, without_flags(message), corrections)

    def response(self) -> JSONResponse:
        problem = models.Problem(
            kind=self.kind,
            error=printable(self.message),
            corrections=[models.Correction(**fix.to_dict()) for fix in self.corrections],
        )
        return JSONResponse(problem.model_dump(), self.status)


EXPECTED = (Refusal, WordsieveError, RequestValidationError, HTTPException, MemoryError)


async def refuse(_: Request, error: Exception) -> JSONResponse:
    """The response to an error of one of the EXPECTED classes."""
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
    return refusal.response()


def without_flags(message: str) -> str:
    """The library names options as the command line does. Here they are fields of an upload."""
    return re.sub(r"--(length|encoding|column|language|fold)\b", r"“\1”", message)
