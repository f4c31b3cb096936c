"""Watch the solver play, seeing only the colours.

The answer may be any legal guess: where no listed answer fits, the solver widens its pool.

Examples:
    wordsieve play vigor
    wordsieve play balsa --mode hard --strategy entropy
    wordsieve play vigor --opener parse,clint --familiar
    wordsieve play --batch past-answers.txt --json
    wordsieve play --boards 2 moist,vigor
"""

from argparse import Namespace
from collections.abc import Sequence

from wordsieve.cli import terminal
from wordsieve.cli.board import show_heading, show_rows
from wordsieve.cli.game_options import add_game_options, load_game, load_game_and_words
from wordsieve.cli.outcome import show_chart, show_tally
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, goal, solving
from wordsieve.cli.status import DONE
from wordsieve.cli.terminal import RED, Styled
from wordsieve.errors import BadOption
from wordsieve.game import Clue, Game
from wordsieve.messages import counted
from wordsieve.solver.play import Playthrough, play, play_batch
from wordsieve.trees import Tally


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s ANSWER | --batch FILE [OPTIONS]"
    parser.add_argument(
        "answer", metavar="ANSWER", nargs="?", help="the word, or one for each board"
    )
    parser.add_argument("--batch", metavar="FILE", help="play each word, or each line of boards")
    add_json(parser)
    add_goal_options(parser, opener="start with these guesses, whatever the colours")
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.answer is not None and args.batch is None:
        _play_one(load_game(args), args)
    elif args.batch is not None and args.answer is None:
        _play_many(*load_game_and_words(args, args.batch), args)
    else:
        raise BadOption("give either an answer, as in wordsieve play vigor, or --batch FILE")
    return DONE


def _play_one(game: Game, args: Namespace) -> None:
    with solving(args) as options:
        played = play(game.start(), args.answer, opener=args.opener, **options)
    terminal.notes(played.notes)
    if args.json:
        terminal.say_json(played.to_dict())
        return
    show_heading(game, **goal(args))
    show_rows(played.position.game, map(Clue, played.guesses, played.patterns))
    show_ending(len(played.guesses), played.over_limit)


def show_ending(guesses: int, over_limit: bool) -> None:
    late = ", over the limit" if over_limit else ""
    terminal.say()
    terminal.paragraph(f"Solved in {counted(guesses, 'guess', 'guesses')}{late}.")


def _play_many(game: Game, answers: Sequence[str], args: Namespace) -> None:
    with solving(args) as options:
        games = play_batch(game.start(), answers, opener=args.opener, **options)
    tally = _tally(games, game)
    terminal.notes(*(played.notes for played in games))
    if args.json:
        records = [played.to_dict() for played in games]
        terminal.say_json({"list": game.label, **tally.to_dict(), "games": records})
        return
    show_heading(game, **goal(args))
    terminal.say()
    for played in games:  # Not a Rich table, which would take seconds over thousands of rows.
        count = Styled(f"{len(played.guesses):>2}", RED if played.over_limit else "")
        terminal.say(played.answer, "  ", count, "  ", " ".join(played.guesses))
    terminal.say()
    show_tally(tally)
    show_chart(tally)


def _tally(games: Sequence[Playthrough], game: Game) -> Tally:
    weights = None
    if game.weights:  # An unlisted answer is as light as any.
        weight_of, least = dict(zip(game.answers, game.weights, strict=True)), min(game.weights)
        weights = [weight_of.get(played.answer, least) for played in games]
    return Tally.of((len(played.guesses) for played in games), game.max_guesses, weights)
