"""The `play` command."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_heading, show_rows
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.outcome import show_chart, show_tally
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.terminal import RED, Styled
from wordsieve.cli.values import Argument, AsJson, Option
from wordsieve.errors import BadOption
from wordsieve.game import Clue, Game
from wordsieve.solver import Playthrough, play, play_batch
from wordsieve.trees import Tally
from wordsieve.wordlists.reading import counted


def run(
    answer: Annotated[str | None, Argument(metavar="[ANSWER]", help="The word to find.")] = None,
    *,
    batch: Annotated[
        str | None, Option(metavar="FILE", help="Play each word of this list instead.")
    ] = None,
    as_json: AsJson = False,
    game: GameOptions,
    solver: SolverOptions,
) -> int:
    """Watch the solver play, seeing only the colours.

    The answer may be any legal guess: where no listed answer fits, the solver widens its pool.

    Examples:
        wordsieve play vigor
        wordsieve play balsa --mode hard --strategy entropy
        wordsieve play --batch past-answers.txt --json
    """
    if answer is not None and batch is None:
        _play_one(game.load(), answer, solver, as_json)
    elif batch is not None and answer is None:
        chosen, answers = game.load_with_words(batch)
        _play_many(chosen, answers, solver, as_json)
    else:
        raise BadOption("give either an answer, as in wordsieve play vigor, or --batch FILE")
    return DONE


def _play_one(game: Game, answer: str, solver: SolverOptions, as_json: bool) -> None:
    with solver.running() as options:
        played = play(game.start(), answer, **options)
    terminal.notes(played.notes)
    if as_json:
        terminal.say_json(played.to_dict())
        return
    show_heading(game)
    show_rows(map(Clue, played.guesses, played.patterns))
    late = ", over the limit" if played.over_limit else ""
    terminal.say()
    terminal.paragraph(f"Solved in {counted(len(played.guesses), 'guess', 'guesses')}{late}.")


def _play_many(game: Game, answers: Sequence[str], solver: SolverOptions, as_json: bool) -> None:
    with solver.running() as options:
        games = play_batch(game.start(), answers, **options)
    tally = _tally(games, game)
    terminal.notes(*(played.notes for played in games))
    if as_json:
        records = [played.to_dict() for played in games]
        terminal.say_json({"list": game.label, **tally.to_dict(), "games": records})
        return
    show_heading(game)
    terminal.say()
    for played in games:  # Not a Rich table, which would take seconds over thousands of rows.
        count = Styled(f"{len(played.guesses):>2}", RED if played.over_limit else "")
        terminal.say(played.answer, "  ", count, "  ", " ".join(played.guesses))
    terminal.say()
    show_tally(tally)
    show_chart(tally)


def _tally(games: Sequence[Playthrough], game: Game) -> Tally:
    wins = Counter(len(played.guesses) for played in games)
    return Tally(tuple(wins[turn] for turn in range(1, max(wins) + 1)), game.max_guesses)
