"""Writing the certificate of a search that has finished."""

import os

from wordsieve.errors import BadOption
from wordsieve.files import check_writable, write_atomically
from wordsieve.messages import Message, Option
from wordsieve.solver.certificates.file import Head, dumps
from wordsieve.solver.certificates.numbering import plain_game
from wordsieve.solver.engine import NO_TREE, Disproved, Stopped, TooLarge, write_certificate
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import Draft, Strategy
from wordsieve.trees.header import header_of

_REFUSED = "no certificate was written: "
_MORE_TIME = "; raise ", Option("time_limit"), ", or set it to none"
INTERRUPTED = _REFUSED + "the work was interrupted"


def refuse_unless_certifiable(job: Job, strategy: Strategy, path: str | os.PathLike[str]) -> None:
    """Raises, before the search, for all that can be known then."""
    instead = ", or leave out ", Option("certificate")
    if not strategy.proves:
        cause = f"the {strategy.name} strategy proves nothing, so it has no certificate; use "
        raise BadOption(cause, Option("strategy", "optimal"), *instead)
    if job.objective.name != "total":
        cause = "only the lowest total can be certified; use "
        raise BadOption(cause, Option("objective", "total"), *instead)
    if job.position.game.weights:
        cause = "a total by weight cannot be certified; do without "
        raise BadOption(cause, Option("weights"), " and ", Option("past"), *instead)
    check_writable(path)


def certify(job: Job, draft: Draft, path: str | os.PathLike[str]) -> str | None:
    """Writes the file, or else gives a note that says why not."""
    if not draft.proven:
        return Message(_REFUSED, "the result is not proven", *_MORE_TIME)
    settings, total = job.settings, draft.tally.total if draft.rows else None
    try:
        body = write_certificate(
            plain_game(job.position, job.fixed, settings.familiar),
            NO_TREE if total is None else total,
            job.engine.exact_search(job.aim),
            settings.memory,
            job.control("writing the certificate"),
        )
        head = Head(header_of(job.position), job.fixed, settings.familiar, total)
        write_atomically(path, dumps(head, body))
    except Stopped:
        return Message(_REFUSED, "the time ran out while it was being made", *_MORE_TIME)
    except (TooLarge, MemoryError):
        return Message(_REFUSED, "its claims do not fit the memory; raise ", Option("memory"))
    except BadOption as error:
        return Message(_REFUSED, error.message)
    except Disproved:
        draft.proven, draft.lower_bound = False, Draft(job).lower_bound
        return _REFUSED + "the search's proof does not hold, which is a fault in wordsieve"
    return None
