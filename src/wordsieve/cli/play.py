"""Watch the solver play, seeing only the colours.

The answer may be any legal guess: where no listed answer fits, the solver widens its pool.

Examples:
    wordsieve play vigor
    wordsieve play balsa --mode hard --strategy entropy
    wordsieve play vigor --opener parse,clint --familiar
    wordsieve play --batch past-answers.txt --out turns.jsonl
    wordsieve play --boards 2 moist,vigor
"""

from argparse import Namespace
from collections.abc import Sequence

from wordsieve.advice.play import AnyPlaythrough, play_games
from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_guesses, show_title
from wordsieve.cli.clues import start_of
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import (
    add_game_options,
    load_game,
    load_game_and_tree,
    load_game_beside,
)
from wordsieve.cli.outcome import show_chart, show_tally
from wordsieve.cli.parsing import Parser, add_json, given
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, solving
from wordsieve.cli.terminal import RED
from wordsieve.errors import BadOption
from wordsieve.game import Boards, Game
from wordsieve.game.typed import Answers
from wordsieve.messages import counted
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s ANSWER | --batch FILE [OPTIONS]"
    add = parser.add_argument
    add("answer", metavar="ANSWER", nargs="?", help="the word, or one for each board")
    add("--batch", metavar="FILE", help="play each word, or each line of boards")
    add("--tree", metavar="FILE", help="play by this tree")
    add("--out", metavar="FILE", help="write a graded row for each turn, as .csv or .jsonl")
    add_json(parser)
    add_goal_options(parser, opener="start with these guesses, whatever the colours")
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if (args.answer is None) == (args.batch is None):
        raise BadOption("give either an answer, as in wordsieve play vigor, or --batch FILE")
    if args.out is not None:
        check_destination(args)
    game, tree = _game_and_tree(args)
    at = start_of(game, args)
    answers = [args.answer] if args.batch is None else _read_games(at, args)
    games = _play(at, answers, tree, args)
    terminal.notes(*(played.notes for played in games))
    tally = _tally(games, at)
    if args.json and args.batch is None:
        terminal.say_json(games[0].to_dict())
    elif args.json:
        heading = {"list": game.label, **({"boards": args.boards} if at._are_several else {})}
        terminal.say_json({**heading, **tally.to_dict(), "games": [g.to_dict() for g in games]})
    elif args.batch is None:
        _show_one(games[0], args)
    else:
        _show_many(games, tally, args)
    return DONE


def _game_and_tree(args: Namespace) -> tuple[Game, Tree | None]:
    if args.tree is not None:
        return load_game_and_tree(args, args.tree)
    return load_game(args) if args.batch is None else load_game_beside(args, args.batch), None


def _play(
    at: Boards, answers: Sequence[Answers], tree: Tree | None, args: Namespace
) -> list[AnyPlaythrough]:
    turns = None
    if args.out is not None:
        from wordsieve.cli.batches import TurnsFile

        turns = TurnsFile(args)
    with solving(args) as options:
        games = play_games(at, answers, args.opener, tree, None, options)
        if turns:
            from wordsieve.reviews.batch import Batch

            rows = ({"guesses": game.guesses, "answer": game._secret} for game in games)
            for reviewed in Batch(at, None, options).review(rows):
                turns.add(reviewed)
    if turns:
        turns.write()
    return games


def _read_games(at: Boards, args: Namespace) -> Sequence[Answers]:
    if not at._are_several:
        with progress_bar("reading words", args.batch):
            words, notes = at.game.read_words(args.batch, **given(args, "encoding", "column"))
        terminal.notes(notes)
        return words
    from wordsieve.cli.batches import read_answer_lines

    return read_answer_lines(at, args)


def _tally(games: Sequence[AnyPlaythrough], at: Boards) -> Tally:
    game, weights = at.game, None
    if game.weights and not at._are_several:  # An unlisted answer is as light as any.
        least = min(game.weights)
        weights = [game._weight_of.get(played._secret[0], least) for played in games]
    return Tally.of((len(played.guesses) for played in games), game.max_guesses, weights)


def _show_one(played: AnyPlaythrough, args: Namespace) -> None:
    show_title(played._at, args)
    show_guesses(played._at.game, played.guesses, played._patterns)
    terminal.say()
    taken = counted(len(played.guesses), "guess", "guesses")
    terminal.paragraph(f"Solved in {taken}{', over the limit' * played.over_limit}.")


def _show_many(games: Sequence[AnyPlaythrough], tally: Tally, args: Namespace) -> None:
    boards = len(games[0]._secret)
    show_title(games[0]._at, args)
    terminal.say()
    for played in games:  # Not a Rich table, which would take seconds over thousands of rows.
        # On several boards, the guesses that solved none are in brackets.
        words = (w if boards == 1 or w in played._secret else f"({w})" for w in played.guesses)
        line = (
            f"{f'{played._secret[0]}  ' * (boards == 1)}{len(played.guesses):>2}  {' '.join(words)}"
        )
        terminal.paragraph(line, style=RED if played.over_limit else "", hang="    ")
    terminal.say()
    show_tally(tally, "Games" if boards > 1 else "Answers")
    show_chart(tally, fewest=boards)
