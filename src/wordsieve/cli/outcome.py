"""How well a tree or a batch of games does: its figures, and a chart of wins by guess."""

from wordsieve.cli import terminal
from wordsieve.cli.terminal import BOLD, GREEN, RED, Styled
from wordsieve.messages import counted
from wordsieve.trees import Tally

_MOST_ROWS = 16  # A tree can be hundreds of guesses deep; then a row stands for several.
_LONGEST_BAR = 44


def show_figure(name: str, value: str) -> None:
    terminal.paragraph(f"{name:<8} {value}", hang=" " * 9)


def show_tally(tally: Tally, counting: str = "Answers") -> None:
    by_weight = " by weight" * bool(tally.weighted)
    show_figure(counting, f"{tally.answers:,}")
    if tally.over_limit:
        share = f"{tally.weight_won / tally.weight:.2%}{by_weight}"
        show_figure("Wins", f"{tally.wins:,} within the limit, or {share}")
    show_figure("Total", counted(tally.total, "guess", "guesses") + by_weight)
    show_figure("Mean", f"{tally.mean:.4f}{by_weight}")
    late = counted(tally.over_limit, counting.lower().removesuffix("s"))
    over = f", with {late} over the limit" * bool(tally.over_limit)
    show_figure("Worst", f"{tally.worst}{over}")


def show_chart(tally: Tally, played: int = 0, fewest: int = 1) -> None:
    """Chart the wins on each guess from `fewest`, numbered as on the board after `played`."""
    step = -(-(tally.worst - fewest + 1) // _MOST_ROWS)
    rows = []
    for start in range(fewest - 1, tally.worst, step):
        wins = tally.distribution[start : start + step]
        first, last = played + start + 1, played + start + len(wins)
        late = tally.guesses_left is not None and start + len(wins) > tally.guesses_left
        rows.append((f"{first}-{last}" if last > first else f"{first}", sum(wins), late))
    most = max(wins for _, wins, _ in rows)
    left, right = max(2, *(len(label) for label, _, _ in rows)), len(f"{most:,}")
    room = min(_LONGEST_BAR, max(1, (terminal.width() or 80) - left - right - 13))
    block = "█" if terminal.is_unicode() else "#"
    terminal.say()
    terminal.say(Styled("Wins by guess", BOLD))
    for label, count, late in rows:
        figures = f"{label:>{left}}  {count:>{right},}  {count / tally.answers:>6.1%}"
        bar = f" {block * max(1, round(room * count / most))}" if count else ""
        terminal.say(figures, Styled(bar, RED if late else GREEN))
