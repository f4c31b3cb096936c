"""Check a tree by playing every answer through it, and name each problem.

The game is the one that the file names, changed by any game option that you give. The exit status
is 1 if the tree is invalid. An answer that takes more guesses than the limit is listed as lost, but
leaves the tree valid.

With --certificate, it also checks the proof that no tree has a lower total, and the status is 1
unless that holds. Leave out TREE to check a certificate which says that there is no tree.

Examples:
    wordsieve verify tree.json
    wordsieve verify tree.json --mode hard
    wordsieve verify mine.txt --list original --compare
    wordsieve verify tree.json --certificate tree.cert
    wordsieve verify --certificate no-tree.cert
"""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from wordsieve.cli import DONE, NO, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser, given
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.terminal import BOLD, GREEN, RED
from wordsieve.errors import BadOption
from wordsieve.messages import counted
from wordsieve.solver.verify import Verdict, verify, verify_certificate

if TYPE_CHECKING:
    from wordsieve.solver.certificates import Proof
    from wordsieve.solver.compare import Comparison

_MOST_PROBLEMS, _MOST_LOSSES = 20, 10


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s TREE [OPTIONS]"
    about = "a tree file, or - for standard input"
    parser.add_argument("tree", metavar="TREE", nargs="?", help=about)
    parser.add_argument("--certificate", metavar="FILE", help="a proof saved by solve")
    parser.add_argument("--compare", action="store_true", help="find where it loses to best play")
    options.add_json(parser)
    options.add_search(parser)


def run(args: Namespace) -> int:
    if args.tree is None and (args.certificate is None or args.compare):
        raise BadOption(
            "the following arguments are required: TREE", fix="see wordsieve verify --help"
        )
    if not args.compare:
        options.refuse_solver(args, "without --compare", but=_checking(args))
    if args.tree is None:
        return _run_without_tree(args)
    game, tree = inputs.load_game_and_tree(args)
    assert tree
    with progress_bar("replaying") as progress:
        checking = _checking(args)
        verdict = verify(tree, game, certificate=args.certificate, progress=progress, **checking)
    terminal.notes(verdict.notes)
    if verdict.over_limit and tree.objective != "wins":
        terminal.notes([f"the tree takes {counted(verdict.over_limit, 'answer')} over the limit"])
    if not args.json:
        screen.show_heading(game, tree.objective)
        _show_verdict(verdict, len(tree.clues))
        if verdict.proof:
            _show_proof(verdict.proof, _conclusion(verdict.proof, tree.objective))

    result = verdict.to_dict()
    if args.compare and not verdict.valid:
        terminal.notes(["an invalid tree is not compared"])
    elif args.compare:
        from wordsieve.solver.compare import compare

        with options.solving(args) as keywords:
            comparison = compare(tree, game, **keywords)
        result["comparison"] = comparison.to_dict()
        if not args.json:
            _show_comparison(comparison)
    if args.json:
        terminal.say_json(result)
    return DONE if verdict.valid and verdict.optimal is not False else NO


def _checking(args: Namespace) -> dict[str, Any]:
    return {} if args.certificate is None else given(args, "threads", "memory")


def _run_without_tree(args: Namespace) -> int:
    from wordsieve.solver.certificates import CertificateFile, Proof, Rejected

    inputs.check_stdin(args)
    file = CertificateFile(args.certificate)
    try:
        header = file.head.game
    except Rejected as reason:
        proof = Proof(str(reason))
    else:
        if header.name is None and not given(args, "list", "answers"):
            raise BadOption(f"{file.name} was made from word files", fix="name them with --answers")
        game = inputs.load_game(args, header)
        with progress_bar("preparing") as progress:
            proof = verify_certificate(file, game, progress=progress, **_checking(args))
        if not args.json:
            screen.show_heading(game)
    if args.json:
        terminal.say_json(proof)
    else:
        _show_proof(proof, "The certificate holds.")
    return DONE if proof.valid else NO


def _conclusion(proof: Proof, objective: str) -> str:
    terms = [f"start with {', '.join(proof.opening)}"] if proof.opening else []
    if proof.familiar:
        terms.append("guess familiar words")
    among = f" among those that {' and '.join(terms)}" if terms else ""
    if objective == "worst":  # A lowest total also has the most wins, but not the best worst case.
        return f"The tree has the lowest total{among}. Its worst case is not certified."
    return f"The tree is optimal{among}."


def _show_proof(proof: Proof, success: str) -> None:
    terminal.say()
    if proof.statement is None:
        terminal.paragraph(f"The certificate fails: {proof.problem}.", style=RED)
        return
    terminal.paragraph(success, style=GREEN)
    screen.show_figure("Proved", proof.statement)
    screen.show_figure("Checked", counted(proof.claims, "claim"))


def _show_verdict(verdict: Verdict, played: int) -> None:
    terminal.say()
    if verdict.valid:
        terminal.paragraph("The tree is valid.", style=GREEN)
        screen.show_figure("Opener", verdict.opener)
        screen.show_tally(verdict._tally, lost=verdict.lost)
        screen.show_chart(verdict._tally, played)
        return
    problems = verdict.problems
    terminal.paragraph(f"The tree is invalid: {counted(len(problems), 'problem')}.", style=RED)
    for problem in problems[:_MOST_PROBLEMS]:
        terminal.paragraph(f"- {problem}", hang="  ")
    if len(problems) > _MOST_PROBLEMS:
        terminal.paragraph(f"and {len(problems) - _MOST_PROBLEMS:,} more, which --json lists")


def _show_comparison(comparison: Comparison) -> None:
    excess, losses, weight = comparison.excess, comparison.losses, comparison.weight
    by_wins, is_weighted = comparison.objective == "wins", weight != comparison.answers

    def amount(value: int) -> str:
        """With weights, a chance or a mean."""
        return format(value / weight, ".2%" if by_wins else ".4f") if is_weighted else f"{value:,}"

    terminal.say()
    terminal.paragraph(f"Against best play from {comparison.opener}", style=BOLD)
    proof = "proven" if comparison.proven else "the best found, not proven"
    lifted = ", with the limit lifted" if comparison.limit_lifted else ""
    if comparison.best_worst:
        screen.show_figure(
            "Worst", f"{comparison.best_worst}, against the tree's {comparison.worst}"
        )
        lifted = f", within {counted(comparison.worst, 'guess', 'guesses')}"
    optimum = amount(comparison.optimum)
    if is_weighted:
        optimum = f"a {optimum} chance of winning" if by_wins else f"a mean of {optimum}"
    elif by_wins:
        optimum += " wins"
    screen.show_figure("Optimum", f"{optimum} ({proof}{lifted})")
    if not excess:
        screen.show_figure("Excess", "none")
        return
    share = f"{excess / weight:.2%} of games" if by_wins else f"{excess / weight:.4f} a game"
    count = counted(excess, "win") if by_wins else counted(excess, "guess", "guesses")
    places = f"lost at {counted(len(losses), 'position')}"
    screen.show_figure(
        "Excess", f"{share}, {places}" if is_weighted else f"{count}, or {share}, {places}"
    )
    terminal.say()
    shown = losses[:_MOST_LOSSES]
    show_table(
        {
            Column("loss"): [amount(loss.loss) for loss in shown],
            Column("words", spare=1): [f"{loss.candidates:,}" for loss in shown],
            Column("played", "left"): [loss.guess for loss in shown],
            Column("best", "left"): [loss.best_guess for loss in shown],
            Column("after", "left"): [" ".join(map(str, loss.clues)) for loss in shown],
        }
    )
    if len(losses) > _MOST_LOSSES:
        terminal.paragraph(f"and {len(losses) - _MOST_LOSSES:,} more, which --json lists")
