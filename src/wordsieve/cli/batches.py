"""The files of `review --batch` and `play --batch`: the games in, and their turns out."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from wordsieve.advice.adviser import Secret
from wordsieve.advice.play import legal_answers
from wordsieve.cli import DONE, INTERRUPTED, terminal
from wordsieve.cli.board import show_bars, show_title
from wordsieve.cli.clues import start_of
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import load_game_beside
from wordsieve.cli.parsing import file_format, given
from wordsieve.cli.solver_options import solving
from wordsieve.decoding import decode
from wordsieve.errors import BadClue, BadList, IllegalGuess
from wordsieve.files import name_of, write_atomically
from wordsieve.game import Boards
from wordsieve.game.typed import is_legal
from wordsieve.messages import Message, counted, quoted
from wordsieve.results import Json
from wordsieve.reviews import summary_page
from wordsieve.reviews.batch import Batch
from wordsieve.reviews.summary import Summary
from wordsieve.reviews.turn_rows import Reviewed, Spool
from wordsieve.wordlists.languages import code_page
from wordsieve.wordlists.reading import COMMENT, pieces
from wordsieve.wordlists.rows import open_source
from wordsieve.wordlists.spelling import visible

_ERRORS_SHOWN = 10


class TurnsFile:
    """The file that --out names, if any. It is checked at once, and written whole at the end."""

    def __init__(self, args: Namespace, formats: Iterable[str] = ("csv", "jsonl")) -> None:
        self._path, self._spool = args.out, Spool()
        self.format = args.out is not None and file_format(args.out, formats)
        if self.format:
            check_destination(args)

    def add(self, game: Reviewed) -> None:
        if self.format in ("csv", "jsonl"):
            for row in game._turns():
                self._spool.add(terminal.with_flags(row))

    def write(self) -> None:
        if self.format in ("csv", "jsonl"):
            lines = self._spool.as_csv() if self.format == "csv" else self._spool.as_jsonl()
            write_atomically(self._path, lines)
            terminal.notes([f"wrote a row for each turn to {self._path}"])


def review_file(args: Namespace) -> int:
    turns, games, status = TurnsFile(args, ("csv", "jsonl", "html")), Spool(), DONE
    at, errors = start_of(load_game_beside(args, args.batch), args), list[str]()
    with solving(args) as options:
        batch = Batch(at, None, options)
        try:
            for game in batch.review(args.batch, **given(args, "encoding")):
                turns.add(game)
                if args.json:
                    games.add(terminal.with_flags(game.to_dict()))
                if game.error and len(errors) < _ERRORS_SHOWN:
                    errors.append(Message(f"{name_of(args.batch)}, row {game.row}: ", game.error))
        except KeyboardInterrupt:
            status = INTERRUPTED
    summary = batch.summary()
    if status:
        batch.notes.append(f"interrupted after {counted(summary.games + summary.failed, 'row')}")
    terminal.notes(errors, batch.notes)
    if summary.games:  # A file from an earlier run is worth more than an empty one.
        turns.write()
    if summary.games and turns.format == "html":
        title = f"The games of {Path(name_of(args.batch)).name}, graded on {at.game.label}"
        write_atomically(args.out, summary_page.as_html(summary, title))
        terminal.notes([f"wrote the summary to {args.out}"])
    if args.json:
        heading = {"list": at.game.label, "mode": at.game.mode, "summary": summary.to_dict()}
        _say_with_games(heading | {"notes": batch.notes}, games.rows())
    else:
        show_title(at, args)
        _show(summary)
    return status


def read_answer_lines(at: Boards, args: Namespace) -> list[Secret]:
    """The file of `play --batch` on several boards, with the answers of a game on each line."""
    name, data, _ = open_source(args.batch)
    try:
        text, notes = decode(data, **given(args, "encoding"), usual=code_page(at.game.language))
    except BadList as error:
        raise BadList(f"{name}: ", error.message) from None
    terminal.notes(Message(f"{name}: ", note) for note in notes)
    games: list[Secret] = []
    for number, line in enumerate(text.splitlines(), 1):
        cells = pieces(*map(visible, pieces(COMMENT.split(line)[0])))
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


def _say_with_games(heading: Json, games: Iterable[Json]) -> None:
    """One object, whose games are never all in memory."""
    sys.stdout.write(terminal.as_json(heading).removesuffix("}") + ', "games": [')
    for number, game in enumerate(games):
        sys.stdout.write(", " * bool(number) + terminal.as_json(game))
    print("]}")


def _show(summary: Summary) -> None:
    terminal.say()
    for sentence in summary_page.sentences(summary):
        terminal.paragraph(sentence)
    for chart in summary_page.charts(summary):
        show_bars(*chart, "{:.2f}".format)
    if games := summary_page.costliest(summary):
        terminal.say()
        terminal.paragraph("The costliest games", style=terminal.BOLD)
    for game in games:
        terminal.paragraph(game, hang="  ")
