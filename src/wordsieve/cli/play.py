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
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.destination import checked_format
from wordsieve.cli.parsing import Parser
from wordsieve.cli.terminal import RED
from wordsieve.errors import BadOption
from wordsieve.game import Boards
from wordsieve.game.typed import Answers
from wordsieve.messages import counted
from wordsieve.trees.tally import Tally


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s ANSWER | --batch FILE [OPTIONS]"
    add = parser.add_argument
    add("answer", metavar="ANSWER", nargs="?", help="the word, or one for each board")
    add("--batch", metavar="FILE", help="play each word, or each line of boards")
    add("--tree", metavar="FILE", help="play by this tree")
    add("--out", metavar="FILE", help="write a graded row for each turn, as .csv or .jsonl")
    options.add_json(parser)
    options.add_search(parser, opener="start with these guesses, whatever the colours", boards=True)


def run(args: Namespace) -> int:
    if (args.answer is None) == (args.batch is None):
        raise BadOption("give either an answer, as in wordsieve play vigor, or --batch FILE")
    form = checked_format(args, ("csv", "jsonl"))
    game, tree = inputs.load_game_and_tree(args)
    at = Boards.start(game, args.boards)
    answers = [args.answer] if args.batch is None else _read_games(at, args)
    with options.solving(args) as keywords:
        games = play_games(at, answers, args.opener, tree, None, keywords)
    if form:
        from wordsieve.cli.batches import write_graded

        write_graded(games, args, form)
    terminal.notes(*(played.notes for played in games))
    tally = _tally(games, at)
    if args.json and args.batch is None:
        terminal.say_json(games[0])
    elif args.json:
        heading = {"list": game.label, **({"boards": args.boards} if at._are_several else {})}
        terminal.say_json({**heading, **tally.to_dict(), "games": [g.to_dict() for g in games]})
    elif args.batch is None:
        _show_one(games[0], args)
    else:
        _show_many(games, tally, args)
    return DONE


def _read_games(at: Boards, args: Namespace) -> Sequence[Answers]:
    if not at._are_several:
        return inputs.read_words(at.game, args, args.batch)
    from wordsieve.cli.batches import read_answer_lines

    return read_answer_lines(at, args)


def _tally(games: Sequence[AnyPlaythrough], at: Boards) -> Tally:
    game, weights = at.game, None
    if game.weights and not at._are_several:  # An unlisted answer is as light as any.
        least = min(game.weights)
        weights = [game._weight_of.get(played._secret[0], least) for played in games]
    return Tally.of((len(played.guesses) for played in games), game.max_guesses, weights)


def _show_one(played: AnyPlaythrough, args: Namespace) -> None:
    screen.show_title(played._at, args)
    screen.show_guesses(played._at.game, played.guesses, played._patterns)
    terminal.say()
    taken = counted(len(played.guesses), "guess", "guesses")
    terminal.paragraph(f"Solved in {taken}{', over the limit' if played.over_limit else ''}.")


def _show_many(games: Sequence[AnyPlaythrough], tally: Tally, args: Namespace) -> None:
    boards = len(games[0]._secret)
    screen.show_title(games[0]._at, args)
    terminal.say()
    for played in games:
        # On several boards, the guesses that solved none are in brackets.
        words = (w if boards == 1 or w in played._secret else f"({w})" for w in played.guesses)
        answer = f"{played._secret[0]}  " if boards == 1 else ""
        line = f"{answer}{len(played.guesses):>2}  {' '.join(words)}"
        terminal.paragraph(line, style=RED if played.over_limit else "", hang="    ")
    terminal.say()
    screen.show_tally(tally, "Games" if boards > 1 else "Answers")
    screen.show_chart(tally, fewest=boards)
