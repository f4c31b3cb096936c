"""Replay every answer through a tree by the plain rules, and name each problem.

The game is the one that the file names, but for any game option that you give. The exit status
is 1 if the tree is invalid. Answers over the guess limit are only a warning.

With --certificate, it also checks that no tree is better, and the status is 1 unless that holds.
One made with --opener or --familiar speaks only of such trees, and the verdict says so. TREE may
be left out, as it must be where the certificate says that there is no tree.

Examples:
    wordsieve verify tree.json
    wordsieve verify tree.json --mode hard
    wordsieve verify mine.txt --list original --compare
    wordsieve verify tree.json --certificate tree.cert
    wordsieve verify --certificate no-tree.cert
"""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from wordsieve.cli import terminal
from wordsieve.cli.board import show_heading
from wordsieve.cli.game_options import (
    add_game_options,
    check_stdin,
    game_files,
    load_game,
    load_game_and_tree,
)
from wordsieve.cli.outcome import show_chart, show_figure, show_tally
from wordsieve.cli.parsing import Parser, add_json, given
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.solver_options import (
    add_goal_options,
    add_solver_options,
    refuse_solver_options,
    solving,
)
from wordsieve.cli.status import DONE, NO
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.terminal import BOLD, GREEN, RED
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.messages import counted
from wordsieve.trees import Tally, Tree, Verdict
from wordsieve.trees.checker import Replay, verify
from wordsieve.trees.proof import Proof

if TYPE_CHECKING:
    from wordsieve.solver.compare import Comparison

_MOST_PROBLEMS, _MOST_LOSSES = 20, 10


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s TREE [OPTIONS]"
    about = "a tree file, or - for standard input"
    parser.add_argument("tree", metavar="TREE", nargs="?", help=about)
    parser.add_argument("--certificate", metavar="FILE", help="check by this that none is better")
    parser.add_argument("--compare", action="store_true", help="find where it loses to best play")
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.tree is None and (args.certificate is None or args.compare):
        raise BadOption(
            "the following arguments are required: TREE", fix="see wordsieve verify --help"
        )
    if not args.compare:
        refuse_solver_options(args, "without --compare", but=_checking(args))
    check_stdin(args.tree, args.certificate, *game_files(args))
    if args.tree is None:
        return _run_without_tree(args)
    game, tree = load_game_and_tree(args, args.tree)
    verdict = verify(tree, game) if args.certificate is None else _certified(tree, game, args)
    terminal.notes(verdict.notes)
    if verdict.over_limit and tree.objective != "wins":
        terminal.notes([f"the tree takes {counted(verdict.over_limit, 'answer')} over the limit"])
    if not args.json:
        show_heading(game, tree.objective)
        _show_verdict(verdict, tree, game)
        if verdict.proof:
            _show_proof(verdict.proof, _optimal_among(verdict.proof))

    result = verdict.to_dict()
    if args.compare and not verdict.valid:
        terminal.notes(["an invalid tree is not compared"])
    elif args.compare:
        from wordsieve.solver.compare import compare

        with solving(args) as options:
            comparison = compare(tree, game, **options)
        result["comparison"] = comparison.to_dict()
        if not args.json:
            _show_comparison(comparison)
    if args.json:
        terminal.say_json(result)
    return DONE if verdict.valid and verdict.optimal is not False else NO


def _checking(args: Namespace) -> dict[str, Any]:
    return {} if args.certificate is None else given(args, "threads", "memory")


def _certified(tree: Tree, game: Game, args: Namespace) -> Verdict:
    from wordsieve.solver import verify as solver  # A tree alone is checked with none of it loaded.

    with progress_bar("replaying") as progress:
        return solver.verify(
            tree, game, certificate=args.certificate, progress=progress, **_checking(args)
        )


def _run_without_tree(args: Namespace) -> int:
    from wordsieve.solver.certificates.file import CertificateFile, Rejected
    from wordsieve.solver.verify import verify_certificate

    file = CertificateFile(args.certificate)
    try:
        header = file.head.game
    except Rejected as reason:
        proof = Proof(str(reason))
    else:
        if header.name is None and not given(args, "list", "answers"):
            raise BadOption(f"{file.name} was made from word files", fix="name them with --answers")
        game = load_game(args, header)
        with progress_bar("preparing") as progress:
            proof = verify_certificate(file, game, progress=progress, **_checking(args))
        if not args.json:
            show_heading(game)
    if args.json:
        terminal.say_json(proof.to_dict())
    else:
        _show_proof(proof, "The certificate holds.")
    return DONE if proof.valid else NO


def _optimal_among(proof: Proof) -> str:
    terms = [f"start with {', '.join(proof.opening)}"] * bool(proof.opening)
    terms += ["guess familiar words"] * proof.familiar
    among = f" among those that {' and '.join(terms)}" if terms else ""
    return f"The tree is optimal{among}."


def _show_proof(proof: Proof, success: str) -> None:
    terminal.say()
    if proof.statement is None:
        terminal.paragraph(f"The certificate fails: {proof.problem}.", style=RED)
        return
    terminal.paragraph(success, style=GREEN)
    show_figure("Proved", proof.statement)
    show_figure("Checked", counted(proof.claims, "claim"))


def _show_verdict(verdict: Verdict, tree: Tree, game: Game) -> None:
    terminal.say()
    if verdict.valid:
        limit, played = verdict.max_guesses, len(tree.header.clues) if tree.header else 0
        tally = Tally(verdict.distribution, None if limit is None else limit - played)
        if game.weights:
            tally = Replay(tree, game).tally()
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
    by_wins, weighted = comparison.objective == "wins", comparison.weight != comparison.answers
    if comparison.best_worst:
        show_figure("Worst", f"{comparison.best_worst}, against the tree's {comparison.worst}")
        lifted = f", within {counted(comparison.worst, 'guess', 'guesses')}"
    unit = f"{' wins' * by_wins}{' by weight' * weighted}"
    show_figure("Optimum", f"{comparison.optimum:,}{unit} ({proof}{lifted})")
    if not excess:
        show_figure("Excess", "none")
        return
    share, places = excess / comparison.weight, counted(len(losses), "position")
    if by_wins:
        show_figure("Excess", f"{excess:,} more lost, or {share:.2%} of games, at {places}")
    else:
        guesses = counted(excess, "guess", "guesses")
        show_figure("Excess", f"{guesses}, or {share:.4f} a game, lost at {places}")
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
