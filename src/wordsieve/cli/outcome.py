"""How well a tree or a batch of games does: its figures, and a chart of wins by guess."""

from collections.abc import Sequence

from wordsieve.cli import terminal
from wordsieve.cli.terminal import BOLD, GREEN, RED, Styled
from wordsieve.game import Position
from wordsieve.messages import counted, some
from wordsieve.trees.tally import Tally

_MOST_ROWS = 16  # A tree can be hundreds of guesses deep; then a row stands for several.
_LONGEST_BAR = 44
_MOST_LOST = 24


def show_figure(name: str, value: str) -> None:
    terminal.paragraph(f"{name:<8} {value}", hang=" " * 9)


def show_tally(tally: Tally, counting: str = "Answers", lost: Sequence[str] = ()) -> None:
    """With weights, a total means nothing to a reader, so only chances and means are shown."""
    show_figure(counting, f"{tally.answers:,}")
    if tally.over_limit:
        share = f"{tally.weight_won / tally.weight:.2%}"
        share = f"which is a {share} chance" if tally.weighted else f"or {share}"
        show_figure("Wins", f"{tally.wins:,} within the limit, {share}")
    if tally.weighted:
        show_figure("Mean", f"{tally.mean:.4f} guesses, with likelier answers counting for more")
    else:
        show_figure("Total", counted(tally.total, "guess", "guesses"))
        show_figure("Mean", f"{tally.mean:.4f}")
    late = counted(tally.over_limit, counting.lower().removesuffix("s"))
    over = f", with {late} over the limit" * bool(tally.over_limit)
    show_figure("Worst", f"{tally.worst}{over}")
    if lost:
        show_figure(
            "Lost", some(lost, _MOST_LOST) + ", which --json lists" * bool(lost[_MOST_LOST:])
        )


def measure(position: Position) -> str:
    """What the lowest total is called for a reader."""
    return "mean" if position.weights else "total"


def answers_of(position: Position) -> str:
    """The words that a proof rests on."""
    game = position.game
    remaining = "remaining " * bool(position.clues or game.first_letter or game.excluded)
    return f"the {remaining}{'words' if position.widened else 'answers'} of {game.label}"


def within_limit(position: Position) -> str:
    """The limit that a proof rests on."""
    limit = position.game.max_guesses
    return f"within {counted(limit, 'guess', 'guesses')}" if limit else "with no guess limit"


def show_chart(tally: Tally, played: int = 0, fewest: int = 1) -> None:
    """Chart the wins on each guess from `fewest`, numbered as on the board after `played`."""
    step = -(-(tally.worst - fewest + 1) // _MOST_ROWS)
    rows = []
    for start in range(fewest - 1, tally.worst, step):
        wins = tally.distribution[start : start + step]
        first, last = played + start + 1, played + start + len(wins)
        late = tally.guesses_left is not None and start + len(wins) > tally.guesses_left
        share = sum((tally.weighted or tally.distribution)[start : start + step]) / tally.weight
        rows.append((f"{first}-{last}" if last > first else f"{first}", sum(wins), share, late))
    labels, counts, shares, _ = zip(*rows, strict=True)
    left, right = max(2, *map(len, labels)), len(f"{max(counts):,}")
    room = min(_LONGEST_BAR, max(1, (terminal.width() or 80) - left - right - 13))
    block = "█" if terminal.is_unicode() else "#"
    terminal.say()
    terminal.say(Styled("Wins by guess" + ", and their chances" * bool(tally.weighted), BOLD))
    for label, count, share, late in rows:
        figures = f"{label:>{left}}  {count:>{right},}  {share:>6.1%}"
        bar = f" {block * max(1, round(room * share / max(shares)))}" if count else ""
        terminal.say(figures, Styled(bar, RED if late else GREEN))
