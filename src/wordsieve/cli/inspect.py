"""The `inspect` command."""

from typing import Annotated

from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_heading
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.cli.values import AsJson, Option
from wordsieve.solver.inspection import Inspection, inspect
from wordsieve.solver.tuning import as_text

_TUNE = Option(metavar="NAME=VALUE", help="Show the parameters with this override.")
_NAME_WIDTH = 23


def run(
    *, tune: Annotated[list[str] | None, _TUNE] = None, as_json: AsJson = False, game: GameOptions
) -> int:
    """Show a list's fingerprint, the template that it chooses for the adaptive strategy, and why.

    The parameters are shown as --tune takes them.

    Examples:
        wordsieve inspect --list old-english-312
        wordsieve inspect --answers words.txt --length 6 --json
        wordsieve inspect --tune template=sparse --tune threshold=off
    """
    chosen = game.load()
    with SolverOptions(tune=tune).running() as options:
        found = inspect(chosen, tuning=options.get("tuning"))
    if as_json:
        terminal.say_json(found.to_dict())
    else:
        _show(found)
    return DONE


def _show(found: Inspection) -> None:
    show_heading(found.game)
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
