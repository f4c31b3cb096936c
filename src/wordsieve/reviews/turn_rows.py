"""One game of a batch, and its row for each turn, as a table or a file has them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any

from wordsieve.results import Json, Result, cell
from wordsieve.reviews.results import AnyReview, AnyTurn
from wordsieve.spreadsheets import csv_lines

_FIGURES = (
    *("candidates", "candidates_after", "bits", "best_guess", "grade"),
    *("cost", "risk", "regret", "skill", "luck", "problem", "habits", "proven"),
)
_COLUMNS = ("answer", "turn", "clues", "guess", "pattern", *_FIGURES, "error")


@dataclass(frozen=True)
class Reviewed(Result):
    """The game in this `row`, with the row's other `columns`, and its `review` or an `error`."""

    row: int
    columns: Mapping[str, Any]
    review: AnyReview | None
    error: str | None

    def to_dict(self) -> Json:
        return self._beside_own(self.review.to_dict() if self.review else {"error": self.error})

    def to_rows(self) -> list[Json]:
        return [{name: cell(value) for name, value in row.items()} for row in self._turns()]

    def _turns(self) -> Iterator[Json]:
        if self.review is None:
            yield self._beside_own(dict.fromkeys(_COLUMNS) | {"error": self.error})
            return
        answer, clues = " ".join(filter(None, self.review._answers)), self.review._at.clues
        turns: Sequence[AnyTurn] = self.review.turns
        for number, turn in enumerate(turns, len(clues) + 1):
            played = answer or None, number, clues, turn.guess, turn._colours
            values = (*played, *(getattr(turn, name) for name in _FIGURES), None)
            yield self._beside_own(dict(zip(_COLUMNS, values, strict=True)))
            clues += (f"{turn.guess}:{turn._colours}",) * bool(turn._colours)

    def _beside_own(self, ours: Json) -> Json:
        """A user's column that has the name of one of ours gets "own_" before it."""
        taken, own = {"row", "error", *ours}, {}
        for heading, value in self.columns.items():
            name = str(heading)
            while name in taken or (name != str(heading) and name in self.columns):
                name = f"own_{name}"
            own[name] = value
        return {"row": self.row, **own, **ours}


class Spool:
    """JSON objects kept on disk, for output that cannot begin until the last has been seen."""

    def __init__(self) -> None:
        self._file = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (It goes with the spool.)
        self._columns: dict[str, None] = {}

    def add(self, row: Json) -> None:
        self._columns |= dict.fromkeys(row)
        self._file.write(json.dumps(row, default=str) + "\n")

    def rows(self) -> Iterator[Json]:
        with self._file:
            self._file.seek(0)
            yield from map(json.loads, self._file)

    def as_jsonl(self) -> Iterator[str]:
        return (json.dumps(row, ensure_ascii=False) + "\n" for row in self.rows())

    def as_csv(self) -> Iterator[str]:
        own = [name for name in self._columns if name not in ("row", *_COLUMNS)]
        return csv_lines(["row", *own, *_COLUMNS], self.rows())
