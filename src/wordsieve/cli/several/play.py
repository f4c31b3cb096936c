"""`play --boards N`."""

from argparse import Namespace

from wordsieve.boards.batch import read_games
from wordsieve.boards.play import play, play_batch
from wordsieve.cli import terminal
from wordsieve.cli.game_options import load_game, load_game_beside
from wordsieve.cli.outcome import show_chart, show_tally
from wordsieve.cli.parsing import given
from wordsieve.cli.play import show_ending
from wordsieve.cli.several.screen import show_grid, show_title
from wordsieve.cli.several.starting import boards_of
from wordsieve.cli.solver_options import solving
from wordsieve.cli.status import DONE
from wordsieve.cli.terminal import RED
from wordsieve.errors import BadOption
from wordsieve.trees import Tally


def run(args: Namespace) -> int:
    if (args.answer is None) == (args.batch is None):
        raise BadOption("give either each board's answer, as in moist,vigor, or --batch FILE")
    (_play_one if args.batch is None else _play_many)(args)
    return DONE


def _play_one(args: Namespace) -> None:
    at = boards_of(load_game(args), args)
    with solving(args) as options:
        played = play(at, args.answer, opener=args.opener, **options)
    terminal.notes(played.notes)
    if args.json:
        terminal.say_json(played.to_dict())
        return
    show_title(at, args)
    show_grid(at.game, played.guesses, played.patterns)
    show_ending(len(played.guesses), played.over_limit)


def _play_many(args: Namespace) -> None:
    at = boards_of(load_game_beside(args, args.batch), args)
    answers, notes = read_games(at, args.batch, **given(args, "encoding"))
    terminal.notes(notes)
    with solving(args) as options:
        games = play_batch(at, answers, opener=args.opener, **options)
    tally = Tally.of((len(played.guesses) for played in games), at.game.max_guesses)
    terminal.notes(*(played.notes for played in games))
    if args.json:
        records = [played.to_dict() for played in games]
        heading = {"list": at.game.label, "boards": args.boards}
        terminal.say_json({**heading, **tally.to_dict(), "games": records})
        return
    show_title(at, args)
    terminal.say()
    for played in games:  # The guesses that solved no board are in brackets.
        words = (word if word in played.answers else f"({word})" for word in played.guesses)
        line = f"{len(played.guesses):>2}  {' '.join(words)}"
        terminal.paragraph(line, style=RED if played.over_limit else "", hang="    ")
    terminal.say()
    show_tally(tally, "Games")
    show_chart(tally, fewest=args.boards)
