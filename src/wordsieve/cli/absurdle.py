"""Find the shortest win at Absurdle, whose host keeps as many words as it can.

The host colours each guess that you give, unless you give it as a clue. There is no guess limit.
Without --all, the search stops after 60 seconds. The exit status is 1 if there is no win.

Examples:
    wordsieve absurdle
    wordsieve absurdle abhor sidle --list original --all
    wordsieve absurdle --target vigor --familiar
"""

from argparse import SUPPRESS, Namespace

from wordsieve.cli import DONE, INTERRUPTED, NO, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser, given
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import BadOption
from wordsieve.game.typed import split_guesses
from wordsieve.messages import Option, counted
from wordsieve.solver.absurdle import ShortestWin, absurdle
from wordsieve.solver.settings import Interrupted

_KEYWORDS = ("target", "all", "familiar", "time_limit", "threads", "memory")


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s [GUESS...] [OPTIONS]"
    parser.add_argument("words", metavar="GUESS", nargs="*", default=(), help="a guess so far")
    options.add_json(parser)
    add = parser.add_argument_group("which wins", argument_default=SUPPRESS).add_argument
    add("--target", metavar="WORD", help="end on this word")
    add("--all", action="store_true", help="list every shortest win")
    add("--familiar", action="store_true", help="guess only words of the answer lists")
    options.add_game(parser, default="absurdle")
    options.add_resources(parser)


def run(args: Namespace) -> int:
    for name in given(args, "max_guesses", "weights", "weight_column", "past"):
        raise BadOption(Option(name), " has no effect on Absurdle's host", fix="leave it out")
    game, status = inputs.load_game(args), DONE
    try:
        with progress_bar("searching") as progress:
            guesses = split_guesses(game, args.words)
            win = absurdle(game, guesses, **given(args, *_KEYWORDS), progress=progress)
    except Interrupted as interrupt:
        win, status = interrupt.result, INTERRUPTED
    terminal.notes(win.notes)
    if args.json:
        terminal.say_json(win)
    else:
        screen.show_title(win._at, args)
        _show(win, familiar="familiar" in args)
    return status or (NO if win.feasible is False else DONE)


def _show(win: ShortestWin, familiar: bool) -> None:
    if win.solutions:
        terminal.say()
        for solution in win.solutions:
            terminal.say(" ".join(solution))
    else:
        patterns = [(pattern,) for pattern in win.patterns] or win._at.patterns
        screen.show_guesses(win._at.game, win.guesses or win._at.guesses, patterns)
    terminal.say()
    terminal.paragraph(_verdict(win, familiar))


def _verdict(win: ShortestWin, familiar: bool) -> str:
    terms = " from here" if win.position.clues else ""
    if familiar:
        terms += " with familiar words"
    if win.feasible is None:
        return "No win was found in the time."
    if not win.feasible:
        return f"Proven: no game{terms} ends on {win.target}."
    taken = counted(len(win.guesses), "guess", "guesses")
    found = counted(len(win.solutions), "win") if win.solutions else "A win"
    found += f" on {win.target} in {taken}." if win.target else f" in {taken}."
    if len(win.guesses) != win.lower_bound:
        return f"{found} Not proven: the shortest{terms} takes at least {win.lower_bound}."
    if not win.proven:
        return f"{found} None{terms} is shorter, but there may be more."
    only = ", and there is no other" if win.solutions else ""
    return f"{found} Proven: none{terms} is shorter{only}."
