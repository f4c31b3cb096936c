"""Build a decision tree: the word to guess in every position that can arise.

By default it finds the tree that needs the fewest guesses, and proves that none needs fewer. After
60 seconds, or on Ctrl-C, it gives its best tree so far and says that this is not proven. Such a
tree never replaces a better one of the same game in --out.

The exit status is 1 if no tree wins every game within the guess limit. It is 2 if a certificate
was asked for and could not be made, though the tree is still given.

Examples:
    wordsieve solve --list original --out tree.json
    wordsieve solve --list original --opener salet --mode hard
    wordsieve solve --opener salet --out tree.json --certificate tree.cert
    wordsieve solve --objective wins --max-guesses 4 --opener tenor
    wordsieve solve --opener parse,clint --past past-answers.txt
    wordsieve solve --strategy entropy crane:BBBBB
    wordsieve solve --answers words.txt --length 6 --json
"""

from argparse import Namespace
from dataclasses import replace

from wordsieve.cli import BAD_INPUT, DONE, INTERRUPTED, NO, inputs, options, screen, terminal
from wordsieve.cli.destination import check_destination, refuse_inputs, same_file
from wordsieve.cli.parsing import Parser
from wordsieve.errors import BadOption
from wordsieve.messages import Message
from wordsieve.solver.settings import Interrupted
from wordsieve.solver.solve import NO_CERTIFICATE, Solution, better_tree_in, solve

_BETTER = {
    "total": "has a lower {measure}",
    "wins": "wins more often",
    "worst": "has a smaller worst case, or the same and a lower {measure}",
}


def add_arguments(parser: Parser) -> None:
    options.add_clues(parser)
    parser.add_argument("--out", metavar="FILE", help="save the tree in this file")
    parser.add_argument("--certificate", metavar="FILE", help="save a proof for verify to check")
    options.add_json(parser)
    options.add_search(parser, opener="start with these guesses, whatever the colours")
    options.add_long_run(parser)


def run(args: Namespace) -> int:
    at, status = inputs.load_position(args), DONE
    position = at.positions[0]
    try:
        with options.solving(args, position.weights) as keywords:
            _check_files(args)
            solution = solve(
                position,
                opener=args.opener,
                checkpoint=args.checkpoint,
                scheduler=args.scheduler,
                certificate=args.certificate,
                **keywords,
            )
    except Interrupted as interrupt:
        if interrupt.result is None:
            terminal.notes(["interrupted before any tree was found"])
            raise
        solution, status = interrupt.result, INTERRUPTED

    written: list[str] = []
    if args.out is not None:
        solution, written = _saved(solution, args.out)
    if solution.certified:
        written.append(f"wrote {args.certificate}")
    refusals = [note for note in solution.notes if Message(note).kind == NO_CERTIFICATE]
    terminal.notes(position.notes, (note for note in solution.notes if note not in refusals))
    if args.json:
        terminal.say_json(solution)
    else:
        screen.show_title(at, args)
        screen.show_so_far(at)
        _show(solution, familiar="familiar" in args)
    terminal.notes(written)
    if refusals:
        terminal.error(refusals[0])
        return status or BAD_INPUT
    return NO if solution.feasible is False else status


def _check_files(args: Namespace) -> None:
    check_destination(args)
    check_destination(args, "certificate")
    refuse_inputs(args, filter(None, [args.checkpoint]), but="checkpoint")
    if args.out and args.certificate and same_file(args.out, args.certificate):
        raise BadOption("--out and --certificate name the same file", fix="give each its own")


def _saved(solution: Solution, path: str) -> tuple[Solution, list[str]]:
    """Saves the tree. Gives the result, with a note if the file was kept, and what was written."""
    if not solution.tree:
        return solution, [f"{path} was not written"]
    if solution.proven or not (better := better_tree_in(path, solution.tree)):
        solution.tree.save(path)
        return solution, [f"wrote {path}"]
    figures = f"mean {better.mean:.4f}" if better.weighted else f"total {better.total:,}"
    lost = f", {better.over_limit:,} lost" if better.over_limit else ""
    figures += f", worst {better.worst}{lost}"
    kept = f"kept {path}, which holds a better tree of this game ({figures})"
    note = Message(kept, fix="to save this tree instead, delete that file or name another")
    return replace(solution, notes=(note, *solution.notes)), []


def _show(solution: Solution, familiar: bool) -> None:
    position, tally = solution.position, solution._tally
    tree = "tree of familiar words" if familiar else "tree"
    if solution.opening:
        tree += f" that starts with {', '.join(solution.opening)}"
    if solution.feasible is False:
        screen.show_no_tree(position, f"No {tree}")
    if solution.opener is None or solution.lower_bound is None:
        return
    screen.show_figure("Opener", ", ".join(solution.opening) or solution.opener)
    screen.show_tally(tally, lost=solution.lost)
    better = _BETTER[solution.objective].format(measure=screen.measure(position))
    if solution.proven:
        screen.show_figure("Proven", f"yes: no {tree} {better} (on {screen.basis(position)})")
    elif solution.objective != "total":
        screen.show_figure("Proven", f"no: perhaps another {tree} {better}")
    elif tally.weighted:  # Rounded down, so that it is still a bound.
        least = solution.lower_bound * 10**4 // tally.weight / 10**4
        screen.show_figure("Proven", f"no: the lower bound is a mean of {least:.4f}")
    else:
        screen.show_figure("Proven", f"no: the lower bound is {solution.lower_bound:,}")
    screen.show_figure(
        "Search", f"{solution.strategy}, {solution.seconds:.2f} s, {solution.kernel} kernel"
    )
    screen.show_chart(tally, len(position.clues))
