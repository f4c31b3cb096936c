"""`review_batch`: many games, each graded as a single unhurried review would grade it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from threading import Event
from typing import TYPE_CHECKING, Any

from wordsieve.advice.suggest import Start
from wordsieve.errors import BadList, WordsieveError
from wordsieve.game.clues import split_guess
from wordsieve.game.typed import split_guesses
from wordsieve.results import Json, Listing
from wordsieve.reviews.review import Reviewer
from wordsieve.reviews.summary import Summary, Tallies
from wordsieve.reviews.turn_rows import Reviewed
from wordsieve.solver.settings import Interrupted, Options, Progress, Settings
from wordsieve.wordlists.records import Record, heading_key, read_records

if TYPE_CHECKING:
    from typing_extensions import Unpack

Games = str | os.PathLike[str] | Iterable[Mapping[str, Any] | Sequence[str]]
"""A file, or the games themselves: each as a row of that file would be, or as its guesses."""

_AT_ONCE = 500  # Games that are read ahead, so that the threads can share them.
_GUESS_COLUMN = re.compile(r"(?:guess|word|try|turn)(\d{1,3})")
_ANSWER_COLUMNS = ("answer", "answers", "secret", "solution")
_HEADINGS = "|".join(("guesses", _GUESS_COLUMN.pattern, *_ANSWER_COLUMNS))


@dataclass(frozen=True)
class BatchReview(Listing[Reviewed]):
    """The `games` in their order, and their `summary`. `to_rows()` gives a row for each turn."""

    games: tuple[Reviewed, ...]
    summary: Summary
    notes: tuple[str, ...]

    @property
    def _items(self) -> tuple[Reviewed, ...]:
        return self.games

    def to_rows(self) -> list[Json]:
        rows = [row for game in self.games for row in game.to_rows()]
        columns = dict.fromkeys(name for row in rows for name in row)
        return [columns | row for row in rows]


def review_batch(
    position: Start, games: Games, *, boards: int | None = None, **options: Unpack[Options]
) -> BatchReview:
    """Grade each of `games`. One that cannot be read gets its `error`, and the rest go on.

    There is no time limit unless one is given. Ctrl-C raises Interrupted with the games so far.
    """
    batch, done = Batch(position, boards, options), list[Reviewed]()
    try:
        done.extend(batch.review(rows_of(games, batch.notes)))
    except KeyboardInterrupt:
        raise Interrupted(BatchReview(tuple(done), batch.summary(), tuple(batch.notes))) from None
    return BatchReview(tuple(done), batch.summary(), tuple(batch.notes))


def rows_of(games: Games, notes: list[str], encoding: str | None = None) -> Iterator[Record]:
    """Notes from reading a file are added to `notes`."""
    if isinstance(games, str | os.PathLike):
        example = "Guess 1, Guess 2 and Answer"
        return read_records(games, _HEADINGS, example=example, encoding=encoding, note=notes.append)
    as_columns = (game if isinstance(game, Mapping) else {"guesses": game} for game in games)
    return (Record(number, dict(columns)) for number, columns in enumerate(as_columns, 1))


class Batch:
    """Grades games on every thread, and keeps only their summary."""

    def __init__(self, position: Start, boards: int | None, options: Options) -> None:
        settings = Settings.of(options, time_limit=None)
        self._threads, self._progress, self._stopped = settings.threads, settings.progress, Event()
        memory = max(settings.memory // settings.threads, 1 << 20)
        each: Options = {"threads": 1, "memory": memory, "progress": self._check}
        self.reviewer = Reviewer(position, boards, options | each, seconds=None)
        self.notes = list(self.reviewer.notes)
        self._tallies = Tallies()

    def review(self, rows: Iterable[Record]) -> Iterator[Reviewed]:
        """In the order of `rows`."""
        waiting, pool, done = iter(rows), ThreadPoolExecutor(self._threads), 0
        try:
            solvers, _ = self.reviewer.adviser.next_guess(self.reviewer.start)
            while some := list(islice(waiting, _AT_ONCE)):
                read = done + len(some)
                openers = dict.fromkeys([solvers, *filter(None, map(self._opener, some))])
                for _prepared in pool.map(self.reviewer.prepare, openers):
                    self._report(done, read)
                for game in pool.map(self._review, some):
                    self._tallies.add(game)
                    yield game
                    self._report(done := done + 1, read)
        finally:
            self._stopped.set()
            pool.shutdown(cancel_futures=True)

    def summary(self) -> Summary:
        return self._tallies.summary(self.notes)

    def _review(self, row: Record) -> Reviewed:
        own = {
            name: value
            for name, value in row.cells.items()
            if not re.fullmatch(_HEADINGS, heading_key(str(name)))
        }
        if row.error:
            return Reviewed(row.row, own, None, row.error)
        try:
            return Reviewed(row.row, own, self.reviewer.review(*self._game(row.cells)), None)
        except WordsieveError as error:
            return Reviewed(row.row, own, None, error.message)

    def _game(self, columns: Mapping[str, Any]) -> tuple[list[str], Any]:
        """The guesses and the answer."""
        named = {
            heading_key(str(name)): value for name, value in columns.items() if not _is_empty(value)
        }
        numbered = {int(m[1]): named[m[0]] for m in map(_GUESS_COLUMN.fullmatch, named) if m}
        guesses = named.get("guesses")
        if numbered:  # A column of guesses beside these is their count.
            guesses = [numbered[number] for number in sorted(numbered)]
        elif isinstance(guesses, str):
            listed = guesses.strip().removeprefix("[").removesuffix("]")  # As pandas saves arrays.
            guesses = list(filter(None, split_guesses(self.reviewer.start.game, [listed])))
        if not isinstance(guesses, list | tuple) or not guesses:
            raise BadList("it has no guesses", fix="give them under guesses, or Guess 1 and so on")
        answer = next((named[name] for name in _ANSWER_COLUMNS if name in named), None)
        texts = [str(guess) for guess in guesses if not _is_empty(guess)]
        return texts, answer if isinstance(answer, list | tuple | None) else str(answer)

    def _opener(self, row: Record) -> str | None:
        with suppress(WordsieveError, IndexError):
            return self.reviewer.start.check_guess(split_guess(self._game(row.cells)[0][0])[0])
        return None

    def _report(self, done: int, total: int) -> None:
        if self._progress:
            self._progress(Progress("reviewing", done, total))

    def _check(self, _: Progress) -> None:
        if self._stopped.is_set():
            raise KeyboardInterrupt


def _is_empty(value: object) -> bool:
    """A spreadsheet's user may mark an unused turn with a dash, and pandas does so with NaN."""
    return value is None or value != value or (isinstance(value, str) and not value.strip(" -–—"))
