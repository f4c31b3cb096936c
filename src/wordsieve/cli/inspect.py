"""Show a list's fingerprint, the template that it chooses for the adaptive strategy, and why.

The parameters are shown as --tune takes them.

Examples:
    wordsieve inspect --list old-english-312
    wordsieve inspect --answers words.txt --length 6 --json
    wordsieve inspect --tune template=sparse --tune threshold=off
"""

from argparse import Namespace

from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.solver.inspect import Inspection, inspect
from wordsieve.solver.strategies.tuning import as_text

_NAME_WIDTH = 23


def add_arguments(parser: Parser) -> None:
    about = "show the parameters with this override"
    parser.add_argument("--tune", metavar="NAME=VALUE", action="append", help=about)
    options.add_json(parser)
    options.add_game(parser)


def run(args: Namespace) -> int:
    game = inputs.load_game(args)
    with progress_bar("inspecting"):
        found = inspect(game, tuning=options.tuning(args.tune or ()))
    if args.json:
        terminal.say_json(found)
    else:
        _show(found)
    return DONE


def _show(found: Inspection) -> None:
    screen.show_heading(found.game)
    terminal.say()
    _line("Answers", f"{found.answers:,}")
    _line("Guesses", f"{found.guesses:,}")
    _line("Length", f"{found.length}")
    _line("Different letters", f"{found.letters:,}")
    _line("Letter entropy", f"{found.letter_entropy:.3f} bits")
    for name, value, chance in (
        ("Positional specificity", found.positional_specificity, found.chance_specificity),
        ("Divergence from English", found.divergence, found.chance_divergence),
    ):
        _line(name, f"{value:.3f} ({chance:.3f} by chance)")
    _line("Template", f"{found.template}, because {found.reason}")
    terminal.say()
    terminal.say(Styled("Parameters of adaptive", BOLD))
    for name, value in vars(found.parameters).items():
        _line(name, as_text(value))


def _line(name: str, value: str) -> None:
    terminal.paragraph(f"{name:<{_NAME_WIDTH}}  {value}", hang=" " * (_NAME_WIDTH + 2))
