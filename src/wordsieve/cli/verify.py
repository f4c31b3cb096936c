"""The `verify` command. Without --compare it never imports the solver."""

from typing import TYPE_CHECKING, Annotated

from wordsieve.cli import DONE, NO, terminal
from wordsieve.cli.board import show_heading
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.outcome import show_chart, show_figure, show_tally
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.terminal import BOLD, GREEN, RED
from wordsieve.cli.values import Argument, AsJson, Option
from wordsieve.trees import Tally, Verdict, verify
from wordsieve.wordlists.reading import counted

if TYPE_CHECKING:
    from wordsieve.analysis.compare import Comparison

_MOST_PROBLEMS, _MOST_LOSSES = 20, 10


def run(
    path: Annotated[
        str, Argument(metavar="TREE", help="A json, flat, binary, selby or paths file.")
    ],
    *,
    compare: Annotated[
        bool, Option("--compare", help="Also find where it loses to best play.")
    ] = False,
    as_json: AsJson = False,
    game: GameOptions,
    solver: SolverOptions,
) -> int:
    """Replay every answer through a tree by the plain rules, and name each problem.

    The game is the one that the file names, but for any game option that you give. The exit status
    is 1 if the tree is invalid. Answers over the guess limit are only a warning.

    Examples:
        wordsieve verify tree.json
        wordsieve verify tree.json --mode hard
        wordsieve verify mine.txt --list original --compare
    """
    if not compare:
        solver.refuse("without --compare")
    tree, chosen = game.load_tree(path)
    with progress_bar("replaying"):
        verdict = verify(tree, chosen)
    terminal.notes(verdict.notes)
    if verdict.over_limit:
        terminal.notes([f"the tree takes {counted(verdict.over_limit, 'answer')} over the limit"])
    if not as_json:
        show_heading(chosen)
        _show_verdict(verdict, len(tree.header.clues) if tree.header else 0)

    result = verdict.to_dict()
    if compare and not verdict.valid:
        terminal.notes(["an invalid tree is not compared"])
    elif compare:
        from wordsieve.analysis.compare import compare as compare_tree

        with solver.running() as options:
            comparison = compare_tree(tree, chosen, **options)
        result["comparison"] = comparison.to_dict()
        if not as_json:
            _show_comparison(comparison)
    if as_json:
        terminal.say_json(result)
    return DONE if verdict.valid else NO


def _show_verdict(verdict: Verdict, played: int) -> None:
    terminal.say()
    if verdict.valid:
        limit = verdict.max_guesses
        tally = Tally(verdict.distribution, None if limit is None else limit - played)
        terminal.paragraph("The tree is valid.", style=GREEN)
        show_figure("Opener", verdict.opener)
        show_tally(tally)
        show_chart(tally, played)
        return
    problems = verdict.problems
    terminal.paragraph(f"The tree is invalid: {counted(len(problems), 'problem')}.", style=RED)
    for problem in problems[:_MOST_PROBLEMS]:
        terminal.paragraph(f"- {problem}", hang="  ")
    if len(problems) > _MOST_PROBLEMS:
        terminal.paragraph(f"and {len(problems) - _MOST_PROBLEMS:,} more, which --json lists")


def _show_comparison(comparison: "Comparison") -> None:
    excess, losses = comparison.excess, comparison.losses
    terminal.say()
    terminal.paragraph(f"Against best play from {comparison.opener}", style=BOLD)
    proof = "proven" if comparison.proven else "the best found, not proven"
    lifted = ", with the limit lifted" * comparison.limit_lifted
    show_figure("Optimum", f"{comparison.optimum:,} ({proof}{lifted})")
    if not excess:
        show_figure("Excess", "none")
        return
    show_figure(
        "Excess",
        f"{counted(excess, 'guess', 'guesses')}, or {excess / comparison.answers:.4f} a game, "
        f"lost at {counted(len(losses), 'position')}",
    )
    terminal.say()
    columns = [Column("loss"), Column("words", spare=1)]
    columns += (Column(title, "left") for title in ("played", "best", "after"))
    show_table(
        columns,
        [
            (f"{x.loss:,}", f"{x.candidates:,}", x.guess, x.best_guess, " ".join(map(str, x.clues)))
            for x in losses[:_MOST_LOSSES]
        ],
    )
    if len(losses) > _MOST_LOSSES:
        terminal.paragraph(f"and {len(losses) - _MOST_LOSSES:,} more, which --json lists")
