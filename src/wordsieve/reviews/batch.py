"""`review_batch`: many games, each graded as a single unhurried review would grade it."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import chain, islice, repeat
from threading import Event, get_ident
from typing import Any

from wordsieve.errors import BadList, WordsieveError
from wordsieve.game.boards import Start
from wordsieve.game.clues import as_text
from wordsieve.game.transcript import Transcript, transcribe
from wordsieve.game.typed import split_text
from wordsieve.results import Json, Listing
from wordsieve.reviews.results import Reviewed
from wordsieve.reviews.review import Reviewer
from wordsieve.reviews.summary import Summary, Tallies
from wordsieve.solver.settings import Interrupted, Options, Progress
from wordsieve.system import Unpack
from wordsieve.wordlists.records import Record, heading_key, read_records

Games = str | os.PathLike[str] | Iterable[Mapping[str, Any] | Sequence[str]]
"""A file, or the games themselves: each as a row of that file would be, or as its guesses."""

_Read = tuple[Record, Transcript | str]
"""A row, and its game or why it has none."""

# Games are searched in lots. The first are small, so that an early stop has something to keep.
_FIRST_LOT, _LARGEST_LOT, _LOTS_AHEAD = 16, 256, 2
_TICK = 0.05  # Seconds between reports, while it waits for a search.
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
        done.extend(batch.review(games))
    except KeyboardInterrupt:
        raise Interrupted(BatchReview(tuple(done), batch.summary(), tuple(batch.notes))) from None
    return BatchReview(tuple(done), batch.summary(), tuple(batch.notes))


class Batch:
    """Grades games, and keeps only their summary.

    While it words the reviews of some, the core's threads search for those of the next.
    """

    def __init__(self, position: Start, boards: int | None, options: Options) -> None:
        self._progress, self._stopped, self._caller = options.get("progress"), Event(), get_ident()
        self._tallies, self._done, self._read = Tallies(), 0, 0
        self._reviewer = Reviewer(position, boards, options | {"progress": self._check}, None)
        self.notes = list(self._reviewer.notes)

    def review(self, games: Games, encoding: str | None = None) -> Iterator[Reviewed]:
        """In the order of `games`."""
        waiting, searcher = self._rows(games, encoding), ThreadPoolExecutor(1)
        ahead: deque[tuple[list[_Read], Future[None]]] = deque()
        try:
            for size in chain([_FIRST_LOT] * _LOTS_AHEAD, repeat(_LARGEST_LOT)):
                if some := [(row, self._transcript(row)) for row in islice(waiting, size)]:
                    sound = [game for _, game in some if isinstance(game, Transcript)]
                    ahead.append((some, searcher.submit(self._reviewer.prepare, sound)))
                    self._read += len(some)
                if not ahead:
                    return
                if len(ahead) > _LOTS_AHEAD or not some:
                    yield from self._graded(*ahead.popleft())
        finally:
            self._stopped.set()
            searcher.shutdown(cancel_futures=True)

    def summary(self) -> Summary:
        return self._tallies.summary(self.notes)

    def _rows(self, games: Games, encoding: str | None) -> Iterator[Record]:
        if isinstance(games, str | os.PathLike):
            return read_records(
                games,
                _HEADINGS,
                example="Guess 1, Guess 2 and Answer",
                encoding=encoding,
                language=self._reviewer.start.game.language,
                note=self.notes.append,
            )
        as_columns = (game if isinstance(game, Mapping) else {"guesses": game} for game in games)
        return (Record(number, dict(columns)) for number, columns in enumerate(as_columns, 1))

    def _graded(self, some: list[_Read], searched: Future[None]) -> Iterator[Reviewed]:
        while wait([searched], _TICK).not_done:
            self._report()
        searched.result()
        for row, game in some:
            own = {k: v for k, v in row.cells.items() if not re.fullmatch(_HEADINGS, _key(k))}
            review = None if isinstance(game, str) else self._reviewer.grade(game)
            reviewed = Reviewed(row.row, own, review, game if isinstance(game, str) else None)
            self._tallies.add(reviewed)
            yield reviewed
            self._done += 1
            self._report()

    def _transcript(self, row: Record) -> Transcript | str:
        try:
            return row.error or transcribe(self._reviewer.start, *self._game(row.cells), None)
        except WordsieveError as error:
            return error.message

    def _game(self, columns: Mapping[str, Any]) -> tuple[list[str], Any]:
        """The guesses and the answer."""
        named = {_key(name): value for name, value in columns.items() if not _is_empty(value)}
        numbered = {int(m[1]): named[m[0]] for m in map(_GUESS_COLUMN.fullmatch, named) if m}
        guesses: Any = named.get("guesses")
        if numbered:  # A column of guesses beside these is their count.
            guesses = [numbered[number] for number in sorted(numbered)]
        elif isinstance(guesses, str):
            listed = guesses.strip().removeprefix("[").removesuffix("]")  # As pandas saves arrays.
            guesses = split_text(self._reviewer.start.game, listed)
        if not _is_array(guesses) or not len(guesses):
            raise BadList("it has no guesses", fix="give them under guesses, or Guess 1 and so on")
        answer = next((named[name] for name in _ANSWER_COLUMNS if name in named), None)
        played = [_as_guess(guess) for guess in guesses if not _is_empty(guess)]
        return played, answer if answer is None or _is_array(answer) else str(answer)

    def _report(self) -> None:
        if self._progress:
            self._progress(Progress("reviewing", self._done, self._read))

    def _check(self, _: Progress) -> None:
        """Every search calls this now and then, on either thread."""
        if get_ident() == self._caller:
            self._report()
        elif self._stopped.is_set():
            raise KeyboardInterrupt


def _key(heading: object) -> str:
    return heading_key(str(heading))


def _as_guess(value: Any) -> str:
    """A word, a clue, or a pair of a word and its colours."""
    return ":".join(map(as_text, value)) if _is_array(value) else str(value)


def _is_array(value: object) -> bool:
    """A list, or one of the NumPy arrays that pandas gives for a column of them."""
    return isinstance(value, Collection) and not isinstance(value, str | Mapping)


def _is_empty(value: object) -> bool:
    """A spreadsheet's user may mark an unused turn with a dash, and pandas has marks of its own."""
    if isinstance(value, str):
        return not value.strip(" -–—")
    return not _is_array(value) and str(value) in ("None", "nan", "<NA>")
