"""The files of `review --batch` and `play --batch`: the games in, and their turns out."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from wordsieve.advice.adviser import Secret
from wordsieve.advice.play import AnyPlaythrough, legal_answers
from wordsieve.cli import DONE, INTERRUPTED, inputs, options, screen, terminal
from wordsieve.cli.destination import checked_format
from wordsieve.cli.parsing import given
from wordsieve.errors import BadClue, BadList, IllegalGuess
from wordsieve.files import name_of, write_atomically
from wordsieve.game import Boards
from wordsieve.game.typed import is_legal
from wordsieve.messages import Message, counted, quoted
from wordsieve.results import Json
from wordsieve.reviews import summary_page
from wordsieve.reviews.batch import Batch
from wordsieve.reviews.results import TURN_COLUMNS
from wordsieve.reviews.summary import Summary
from wordsieve.spreadsheets import csv_lines
from wordsieve.wordlists.cells import COMMENT, pieces
from wordsieve.wordlists.rows import open_source, text_of

_ERRORS_SHOWN = 10


class _Spool:
    """JSON objects kept on disk, for output that cannot begin until the last has been seen."""

    def __init__(self) -> None:
        self._file = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (It goes with the spool.)
        self.columns: dict[str, None] = {}

    def add(self, rows: Iterable[Json]) -> None:
        for row in rows:
            self.columns |= dict.fromkeys(row)
            line = json.dumps(terminal.with_flags(row), default=str, ensure_ascii=False)
            self._file.write(line + "\n")

    def lines(self) -> Iterator[str]:
        with self._file:
            self._file.seek(0)
            yield from self._file


def review_file(args: Namespace) -> int:
    form, turns, games = checked_format(args, ("csv", "jsonl", "html")), _Spool(), _Spool()
    at, errors, status = inputs.load_position(args), list[str](), DONE
    with options.solving(args) as keywords:
        batch = Batch(at, None, keywords)
        try:
            for game in batch.review(args.batch, **given(args, "encoding")):
                if form in ("csv", "jsonl"):
                    turns.add(game._turns())
                if args.json:
                    games.add([game.to_dict()])
                if game.error and len(errors) < _ERRORS_SHOWN:
                    errors.append(Message(f"{name_of(args.batch)}, row {game.row}: ", game.error))
        except KeyboardInterrupt:
            status = INTERRUPTED
    summary = batch.summary()
    if status:
        batch.notes.append(f"interrupted after {counted(summary.games + summary.failed, 'row')}")
    terminal.notes(errors, batch.notes)
    if summary.games and form == "html":
        title = f"The games of {Path(name_of(args.batch)).name}, graded on {at.game.label}"
        write_atomically(args.out, summary_page.as_html(summary, title))
        terminal.notes([f"wrote the summary to {args.out}"])
    elif summary.games and form:  # A file from an earlier run is worth more than an empty one.
        _write_turns(turns, args.out, form)
    if args.json:
        heading = {"list": at.game.label, "mode": at.game.mode, "summary": summary.to_dict()}
        _say_with_games(heading | {"notes": batch.notes}, map(json.loads, games.lines()))
    else:
        screen.show_title(at, args)
        _show(summary)
    return status


def write_graded(games: Sequence[AnyPlaythrough], args: Namespace, form: str) -> None:
    """The turns of the solver's own games, for `play --out`."""
    turns, rows = _Spool(), ({"guesses": game.guesses, "answer": game._secret} for game in games)
    with options.solving(args) as keywords:
        for reviewed in Batch(games[0]._at, None, keywords).review(rows):
            turns.add(reviewed._turns())
    _write_turns(turns, args.out, form)


def read_answer_lines(at: Boards, args: Namespace) -> list[Secret]:
    """The file of `play --batch` on several boards, with the answers of a game on each line."""
    source, name = open_source(args.batch), name_of(args.batch)
    text, notes = text_of(source, getattr(args, "encoding", None), at.game.language)
    terminal.notes(Message(f"{name}: ", note) for note in notes)
    games: list[Secret] = []
    for number, line in enumerate(text.splitlines(), 1):
        cells = pieces(COMMENT.split(line)[0])
        try:
            games += [legal_answers(at, cells)] if cells else []
        except (BadClue, IllegalGuess) as error:
            # A heading may have a word or two of the list, as in "board 1, board 2".
            if games or 2 * len({cell for cell in cells if is_legal(at.game, cell)}) >= len(cells):
                raise BadList(f"{name}, line {number}: ", error.message) from None
            terminal.notes([f"{name}, line {number}: skipped {quoted(line)} as a heading"])
    if not games:
        raise BadList(f"{name}: it holds no games", fix="give the answers of one game on each line")
    return games


def _write_turns(turns: _Spool, path: str, form: str) -> None:
    lines = turns.lines()
    if form == "csv":
        own = [name for name in turns.columns if name not in ("row", *TURN_COLUMNS)]
        lines = csv_lines(["row", *own, *TURN_COLUMNS], map(json.loads, lines))
    write_atomically(path, lines)
    terminal.notes([f"wrote a row for each turn to {path}"])


def _say_with_games(heading: Json, games: Iterable[Json]) -> None:
    """One object, whose games are never all in memory."""
    sys.stdout.write(terminal.as_json(heading).removesuffix("}") + ', "games": [')
    for number, game in enumerate(games):
        sys.stdout.write((", " if number else "") + terminal.as_json(game))
    print("]}")


def _show(summary: Summary) -> None:
    terminal.say()
    for sentence in summary_page.sentences(summary):
        terminal.paragraph(sentence)
    for chart in summary_page.charts(summary):
        screen.show_bars(*chart, "{:.2f}".format)
    if games := summary_page.costliest(summary):
        terminal.say()
        terminal.paragraph("The costliest games", style=terminal.BOLD)
    for game in games:
        terminal.paragraph(game, hang="  ")
