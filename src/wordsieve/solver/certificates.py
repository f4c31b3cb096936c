"""Certificates: why no tree has a lower total, in a file that can be checked without the search.

The file is gzip around a line of JSON, which says what is proved, and then the claims.
"""

from __future__ import annotations

import gzip
import io
import json
import os
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordsieve import system
from wordsieve.errors import BadOption, BadTree, WordsieveError
from wordsieve.files import check_writable, name_of, read_bytes, reading, write_atomically
from wordsieve.game import Game, Position
from wordsieve.game.rules import MODES
from wordsieve.messages import Message, Option, counted
from wordsieve.results import Json, Result
from wordsieve.solver import engine
from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.settings import Options, Progress, Settings
from wordsieve.solver.strategies.protocol import Draft
from wordsieve.trees import fields
from wordsieve.trees.fields import Members
from wordsieve.trees.header import Header
from wordsieve.wordlists.letters import tile_all

if TYPE_CHECKING:
    from wordsieve.solver.job import Job
    from wordsieve.solver.strategies.protocol import Strategy
    from wordsieve.trees.replay import Replay

_FORMAT, _VERSION = "wordsieve-certificate", 1
_MOST_BYTES = 1 << 30
_MOST_HEAD = 1 << 24
_PIECE = 1 << 16
_LONGEST_LINE = 100
_NO_LIMIT = 1 << 60
_TICK = 0.05  # Seconds between reports of progress.
_TASKS_PER_THREAD, _FEWEST_CLAIMS = 4, 16
_Failure = tuple[int, int] | None
"""The line of a claim that fails, and a guess that it does not rule out."""


@dataclass(frozen=True)
class Proof(Result):
    """From `position`, no tree that wins every game within the limit has a total below `total`.

    A `total` of None says that there is no such tree at all. The proof speaks only of trees that
    start with `opening`, and with `familiar`, whose own guesses are familiar words.
    A certificate that fails proves nothing: it has only its `problem`.
    """

    problem: str | None
    position: Position | None = None
    opening: tuple[str, ...] = ()
    familiar: bool = False
    total: int | None = None
    claims: int = 0

    @property
    def valid(self) -> bool:
        return self.problem is None

    @property
    def statement(self) -> str | None:
        """What was proved, in one sentence."""
        if self.position is None:
            return None
        game, clues = self.position.game, " ".join(map(str, self.position.clues))
        limit, games = game.max_guesses, len(self.position.candidates)
        parts = (
            f"In {game.label}",
            f" less {counted(len(game.excluded), 'excluded answer')}" if game.excluded else "",
            f", with the first letter {game.first_letter}" if game.first_letter else "",
            f", with {game.mode} mode and ",
            f"a limit of {counted(limit, 'guess', 'guesses')}" if limit else "no guess limit",
            f", after {clues}" if clues else "",
            ", no tree of familiar words" if self.familiar else ", no tree",
            f" that starts with {', '.join(self.opening)}" if self.opening else " with any opener",
            f" wins all {games:,} games" if games > 1 else " wins the one game",
            "" if self.total is None else f" with a total below {self.total:,}",
        )
        return "".join(parts) + "."

    def to_dict(self) -> Json:
        if self.position is None:
            return {"valid": False, "problem": self.problem}
        game = Header.of(self.position).to_dict() | {"list": self.position.game.label}
        shown = "list", "answers_sha256", "guesses_sha256", "mode", "max_guesses", "clues"
        return super().to_dict() | {key: game[key] for key in shown}


class Rejected(Exception):
    """Why a certificate proves nothing."""


@dataclass(frozen=True)
class Head:
    """What a certificate sets out to prove. `Proof` explains the fields."""

    game: Header
    opening: tuple[str, ...]
    familiar: bool
    total: int | None


class CertificateFile:
    """A file that cannot be opened is an error at once. Whatever it holds can only be Rejected."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = name_of(path)
        with reading(path, BadOption, "name a certificate file"):
            self._data = read_bytes(os.fspath(path), _MOST_BYTES)
            if len(self._data) > _MOST_BYTES:
                raise OSError("it is over 1 GiB")
        self.size = len(self._data)

    @cached_property
    def head(self) -> Head:
        if not self._data.startswith(b"\x1f\x8b"):
            raise Rejected("it is not a certificate, which is a gzip file")
        with _unpacked(io.BytesIO(self._data)) as file:
            first = file.readline(_MOST_HEAD)
        try:
            return _head(first.decode(errors="replace"))
        except BadTree as error:
            raise Rejected(f"its first line is wrong: {error.message.without_fix()}") from error

    def game(self) -> Game:
        """The bundled game that it names."""
        header = self.head.game
        if header.name is None:
            mend = "give them as ", Option("game")
            raise BadOption(f"{self.name} was made from word files", fix=mend)
        try:
            return header.game(None)
        except BadTree as error:
            raise Rejected(f"it names the list {header.name}, which cannot be set up") from error

    def pieces(self) -> Iterator[tuple[bytes, int]]:
        """The claims, some whole lines at a time, and how much of the file has been read."""
        packed = io.BytesIO(self._data)
        with _unpacked(packed) as file:
            file.readline(_MOST_HEAD)
            while piece := file.read(_PIECE):
                yield piece + file.readline(_LONGEST_LINE), packed.tell()


Certificate = str | os.PathLike[str] | CertificateFile


@contextmanager
def _unpacked(packed: io.BytesIO) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(fileobj=packed) as file:
            yield file
    except EOFError:
        raise Rejected("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Rejected("it is damaged, and cannot be unpacked") from None


def _head(line: str) -> Head:
    if _FORMAT not in line:
        raise Rejected("it is a gzip file, but not a certificate")
    members = Members(fields.parse_json(line), "the line")
    if members.required("format", str) != _FORMAT:
        raise BadTree(f'"format" is not {_FORMAT}')
    if (version := members.required("version", int)) != _VERSION:
        raise Rejected(
            f"it is of version {fields.quote(version)}, and this wordsieve reads only {_VERSION}"
        )
    game = Header.parse(members)
    opening = (game.word(word, '"opening"') for word in members.required("opening", list))
    members.expect("total")  # Null says that there is no tree, so it is never assumed.
    total = members.optional("total", int)
    if total is not None and not 0 < total < NO_TREE:
        raise BadTree(f'"total" is {fields.quote(total)}, which no tree can have')
    return Head(game, tuple(opening), members.required("familiar", bool), total)


# Writing.


def refuse_unless_certifiable(job: Job, strategy: Strategy, path: str | os.PathLike[str]) -> None:
    """Raises, before the search, for all that can be known then."""
    instead = ", or leave out ", Option("certificate")
    if not strategy.is_exact:
        raise BadOption(
            f"the {strategy.name} strategy proves nothing, so it has no certificate",
            fix=("use ", Option("strategy", "optimal"), *instead),
        )
    if job.objective.name != "total":
        raise BadOption(
            "only the lowest total can be certified",
            fix=("use ", Option("objective", "total"), *instead),
        )
    if job.position.game.weights:
        without = "choose a list with no weights, and do without "
        raise BadOption(
            "a game whose answers have weights cannot be certified",
            fix=(without, Option("weights"), " and ", Option("past"), *instead),
        )
    check_writable(path)


def certify(job: Job, draft: Draft, path: str | os.PathLike[str]) -> Message | None:
    """Writes the certificate of a search that has ended, or else says why it cannot."""
    more_time = "raise ", Option("time_limit"), ", or set it to none"
    if not draft.proven:
        return Message("the result is not proven", fix=more_time)
    settings, total = job.settings, draft.tally.total if draft.rows else None
    try:
        claims = engine.write_certificate(
            _plain_game(job.position, job.fixed, settings.familiar),
            NO_TREE if total is None else total,
            job.engine.exact_search(job.aim),
            settings.memory,
            job.control("writing the certificate"),
        )
        game = Header.of(job.position).to_dict()
        head = {"game": game, "opening": job.fixed, "familiar": settings.familiar, "total": total}
        first = json.dumps({"format": _FORMAT, "version": _VERSION, **head}, ensure_ascii=False)
        write_atomically(path, gzip.compress(b"\n".join((first.encode(), claims)), 6, mtime=0))
    except engine.Stopped:
        return Message("the time ran out while it was being made", fix=more_time)
    except (engine.TooLarge, MemoryError):
        return Message("its claims do not fit the memory", fix=("raise ", Option("memory")))
    except BadOption as error:
        return error.message
    except engine.Disproved:
        draft.proven, draft.lower_bound = False, Draft(job).lower_bound
        return Message("the search's proof does not hold, which is a fault in wordsieve")
    return None


# Checking.


def check(given: Certificate, game: Game | None, replay: Replay | None, options: Options) -> Proof:
    """What a certificate proves of exactly `game`, or else of its own, and of any tree replayed."""
    file = given if isinstance(given, CertificateFile) else CertificateFile(given)
    settings = Settings.of(options, time_limit=None)
    try:
        position = _position(file.head, game or file.game())
        if replay:
            _require_match(file.head, position, replay)
        return _check_claims(file, position, settings)
    except Rejected as reason:
        return Proof(str(reason))


def _check_claims(file: CertificateFile, position: Position, settings: Settings) -> Proof:
    head = file.head
    checker = engine.Checker(_plain_game(position, head.opening, head.familiar), settings.memory)
    report = settings.progress or (lambda _: None)
    try:
        for lines, done in file.pieces():
            checker.read(lines)
            report(Progress("reading the certificate", done, file.size))
    except engine.Malformed as error:
        raise Rejected(str(error)) from None
    except engine.TooLarge:
        cause = f"the claims of {file.name} do not fit the memory"
        raise BadOption(cause, fix=("raise ", Option("memory"))) from None
    if checker.bound() < (head.total or NO_TREE):
        wanted = f"a total of {head.total:,}" if head.total else "there being no tree"
        raise Rejected(f"its claims add up to {checker.bound():,}, which falls short of {wanted}")

    claims = checker.close()
    with closing(_run(checker, claims, settings.threads)) as outcomes:
        for done, failure in outcomes:
            if failure:
                line, guess = failure
                word = position.game.guesses[guess]
                raise Rejected(f"the claim on line {line:,} fails: nothing rules out {word} there")
            report(Progress("checking the certificate", done, claims))
    return Proof(None, position, head.opening, head.familiar, head.total, claims)


def _require_match(head: Head, position: Position, replay: Replay) -> None:
    """Raises Rejected unless the tree is among those that the head speaks of, and has its total."""
    tree, game, tally = replay.tree, replay.game, replay.tally()
    if replay.problems:
        raise Rejected("the tree is invalid")
    if tally.over_limit:
        raise Rejected("the tree does not win every game within the limit")
    if tree.clues != position.clues:
        raise Rejected("it starts from other clues than the tree does")
    level = [tree.nodes[0]]
    for word in head.opening:
        if any(node.guess != word for node in level):
            opening = ", ".join(head.opening)
            raise Rejected(f"it speaks only of trees that start with {opening}, and this does not")
        level = [tree.nodes[child] for node in level for child in node.branches.values()]
    pool = {*game.familiar, *position.candidates} if head.familiar else None
    for node in level:  # The list grows as it is walked.
        if pool and node.guess not in pool:
            raise Rejected(f"it speaks only of familiar words, and the tree plays {node.guess}")
        level += (tree.nodes[child] for child in node.branches.values())
    if tally.total != head.total:
        said = f"the lowest total is {head.total:,}" if head.total else "there is no tree"
        raise Rejected(f"it says that {said}, and this tree's total is {tally.total:,}")


def _position(head: Head, game: Game) -> Position:
    made = head.game
    for what, theirs, ours in (
        ("other answers", made.answers_sha256, game.answers_sha256),
        ("other guesses", made.guesses_sha256, game.guesses_sha256),
        ("another alphabet", (made.length, made.alphabet), (game.length, game.alphabet)),
    ):
        if theirs != ours:
            raise Rejected(f"it was made for {what} than {game.label} has")
    if made.mode != game.mode:
        raise Rejected(f"it was made for {made.mode} mode, not {game.mode}")
    if made.max_guesses != game.max_guesses:
        limits = made.max_guesses or "none", game.max_guesses or "none"
        raise Rejected("it was made for a guess limit of {}, not {}".format(*limits))
    if made.weights or game.weights:
        raise Rejected("a certificate cannot speak of a total by weight")
    position = game.start()
    try:
        for clue in made.clues:
            position = position.after(clue)
        position.require_candidates()
    except WordsieveError as error:
        raise Rejected(f"its clues cannot be played: {error.message.without_fix()}") from None
    if position.won:
        raise Rejected("its clues have won the game already")
    if len({*filter(game.is_legal, head.opening)}) < len(head.opening):
        raise Rejected("its opening repeats a word, or has one that is not a legal guess")
    return position


def _run(
    checker: engine.Checker, claims: int, threads: int
) -> Generator[tuple[int, _Failure], None, None]:
    """Checks every claim. Now and then, it gives how many are done and any that has failed."""
    size = min(max(claims // (_TASKS_PER_THREAD * threads), _FEWEST_CLAIMS), engine.Checker.BATCH)
    firsts = range(0, claims, size)
    if not system.HAS_THREADS:
        yield from ((first, checker.check(first, first + size)) for first in firsts)
        return
    from concurrent.futures import ThreadPoolExecutor, wait

    pool = ThreadPoolExecutor(threads)
    try:
        tasks = [pool.submit(checker.check, first, first + size) for first in firsts]
        for first, task in zip(firsts, tasks, strict=True):
            while not wait([task], _TICK).done:
                yield first, None
            yield min(first + size, claims), task.result()
    finally:
        checker.stop()
        pool.shutdown(cancel_futures=True)


def _plain_game(position: Position, opening: tuple[str, ...], familiar: bool) -> engine.PlainGame:
    """The position in the checker's numbers, taken from the game and not from the search."""
    game, left = position.game, position.guesses_left
    number = {word: place for place, word in enumerate(game.guesses)}
    letters: dict[str, int] = {}
    pool = {*game.familiar, *position.candidates} if familiar else number
    return engine.PlainGame(
        game.length,
        [letters.setdefault(x, len(letters)) for word in tile_all(game.guesses) for x in word],
        MODES.index(game.mode),
        sorted(number[word] for word in position.candidates),
        _NO_LIMIT if left is None else min(left, _NO_LIMIT),
        [number[word] for word in position.allowed if word in pool],
        [number[word] for word in opening],
        "avx2" in engine.kernels(),
    )
