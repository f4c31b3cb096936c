"""Show the best next guesses after some clues.

A guess's mean is the number of guesses that you can still expect to make, with that one and then
the best play. Colours may also be 0, 1 and 2, the coloured squares, or X, W, . - _ for grey.

Examples:
    wordsieve suggest
    wordsieve suggest crane:BYBBG
    wordsieve suggest crane -y--g --mode hard --top 10
    wordsieve suggest --image screenshot.png
    wordsieve suggest --familiar --past past-answers.txt
    wordsieve suggest --tree tree.json salet:BBYBB
    wordsieve suggest --boards 2 crane:BYBBG/GBBBB
"""

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordsieve.advice.results import Advice, AnyAdvice, AnySuggestion, Suggestion, other_words
from wordsieve.advice.sentences import cautions, counts_wins, percent, price
from wordsieve.advice.suggest import advice_at
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser
from wordsieve.cli.tables import Column, figure, show_table
from wordsieve.game import Boards, Position
from wordsieve.game.boards import named
from wordsieve.messages import counted

if TYPE_CHECKING:
    from wordsieve.advice.several_boards import BoardsSuggestion

_SHOWN = 24  # Words that a glance can take, on all the boards together.
_WITH_CHANCES = 8


def add_arguments(parser: Parser) -> None:
    options.add_clues(parser)
    options.add_image(parser)
    options.add_top(parser)
    parser.add_argument("--tree", metavar="FILE", help="look the guess up in this tree")
    options.add_json(parser)
    options.add_search(parser, boards=True)


def run(args: Namespace) -> int:
    game, tree = inputs.load_game_and_tree(args)
    if tree and tree.header:
        terminal.notes(tree.header.mismatches(game))
    if tree and "objective" not in args:
        args.objective = tree.objective  # For when the clues leave the tree.
    at = inputs.position_in(game, args, tree)
    with options.solving(args) as keywords:
        advice = advice_at(at, args.top, tree, None, keywords)
    terminal.notes(at.notes, advice.notes)
    if args.json:
        terminal.say_json(advice)
    else:
        screen.show_title(at, args)
        screen.show_so_far(at)
        if not at.won:
            show_advice(advice)
    return DONE


def show_candidates(at: Boards, whole: bool = False) -> None:
    """Each board's candidates, likeliest first, and apart from them the other words that fit."""
    most = None if whole else max(_SHOWN // len(at._alike), 6)
    for boards in at._alike:
        position = at.positions[boards[0]]
        words, title = position.likeliest, counted(len(position.candidates), "candidate")
        if at._are_several and at.guesses:
            title = f"{named(boards).capitalize()}, {title}"
        elif at._are_several:
            title += " on each board"
        if not at.guesses and len(words) > (most or len(words)):
            terminal.say(title)
            continue
        _show_words(title, _marked(position), most)
        _show_others(position, "  " if at._are_several else "", most and most // 2)


def _marked(position: Position) -> list[str]:
    """The candidates, likeliest first: with their chances if few, and marked if used before."""
    chances, used = sorted(position.chances, reverse=True), set(position._used)
    has_chances = len(set(chances)) > 1 and len(chances) <= _WITH_CHANCES
    marked = []
    for word, chance in zip(position.likeliest, chances, strict=True):
        marks = [percent(chance)] if has_chances else []
        if word in used:
            marks.append("used")
        marked.append(f"{word} ({', '.join(marks)})" if marks else word)
    return marked


def _show_others(position: Position, indent: str, most: int | None) -> None:
    unlisted = other_words(position)
    if plausible := position._plausible_among(unlisted):
        _show_words(f"{indent}Not on the list, but plausible", plausible, most, terminal.YELLOW)
    shown = set(plausible)
    if rest := [word for word in unlisted if word not in shown]:
        kind = "other unlisted" if plausible else "unlisted"
        fit = counted(len(rest), f"{kind} word also fits", f"{kind} words also fit")
        _show_words(indent + fit, rest, most)


def _show_words(title: str, words: Sequence[str], most: int | None, style: str = "") -> None:
    shown = words[:most]
    more = f" and {len(words) - len(shown):,} more" if len(shown) < len(words) else ""
    terminal.paragraph(f"{title}: {' '.join(shown)}{more}", style=style, hang="  ")


def show_advice(advice: AnyAdvice, own: AnySuggestion | None = None) -> None:
    """The table, with the best familiar word and a player's `own` beneath; then what to know."""
    show_candidates(advice._at)
    terminal.say()
    familiar = advice.best_familiar if isinstance(advice, Advice) else None
    shown = {s.guess: s for s in (*advice.suggestions, familiar, own) if s}
    remarks = list(advice.remarks)
    if own and own.guess != advice[0].guess:
        is_priced = isinstance(advice, Advice) and isinstance(own, Suggestion)
        cost = f", which {price(advice, own)}" if is_priced else ""  # type: ignore[arg-type]
        remarks.append(f"Your opening has {own.guess}{cost}.")
    show_suggestions(advice, list(shown.values()), remarks)


def show_suggestions(advice: AnyAdvice, shown: Sequence[Any], remarks: Sequence[str] = ()) -> None:
    is_one = isinstance(advice, Advice)
    figures = _on_one_board(advice._at, shown) if is_one else _on_several_boards(shown)
    show_table({Column("guess", "left"): [s.guess for s in shown], **figures})
    warnings = cautions(advice, shown) if isinstance(advice, Advice) else []
    if remarks or warnings:
        terminal.say()
    for remark in remarks:
        terminal.paragraph(remark)
    for warning in warnings:
        terminal.paragraph(warning, style=terminal.YELLOW)


def _on_one_board(at: Boards, shown: Sequence[Suggestion]) -> dict[Column, list[str]]:
    count, columns = len(at._likelihoods[0]), {}
    if any(s.wins is not None for s in shown) and counts_wins(at):
        wins = [count if s.wins is None and s.total else s.wins for s in shown]
        columns[Column("wins")] = ["-" if won is None else f"{won:,}/{count:,}" for won in wins]
    elif any(s.wins is not None for s in shown):
        chances = [1 if s.chance is None and s.total else s.chance for s in shown]
        columns[Column("wins")] = ["-" if c is None else percent(c) for c in chances]
    has_totals = max(at._likelihoods[0].values()) == 1  # A sum of weights tells a player nothing.
    return columns | {
        Column("worst"): [figure(s.worst) for s in shown],
        Column("mean", spare=1): [figure(s.mean, ".4f") for s in shown],
        Column("total", spare=4): [figure(s.total if has_totals else None) for s in shown],
        Column("bits", spare=3): [figure(s.bits, ".3f") for s in shown],
        Column("groups", spare=6): [figure(s.groups) for s in shown],
        Column("largest", spare=5): [figure(s.largest_group) for s in shown],
        Column("candidate", "left", 2): ["yes" if s.is_candidate else "no" for s in shown],
    }


def _on_several_boards(shown: Sequence["BoardsSuggestion"]) -> dict[Column, list[str]]:
    def boards(numbers: Sequence[int]) -> str:
        if len(numbers) > 3:
            return f"any of {len(numbers)}"
        return " or ".join(map(str, numbers)) or "-"

    chances = [percent(s.chance) if s.proven else f"~{s.chance:.0%}" for s in shown]
    return {
        Column("wins"): chances if any(s.risky for s in shown) else ["-"] * len(shown),
        Column("mean"): [f"{s.mean:.4f}" if s.proven else f"~{s.mean:.2f}" for s in shown],
        Column("bits", spare=3): [f"{s.bits:.2f}" for s in shown],
        Column("solves", spare=1): [percent(s.hit) if s.hit else "-" for s in shown],
        Column("board", "left", 2): [boards(s.boards) for s in shown],
    }
