"""A position as HTML, for notebooks."""

from html import escape

from wordsieve.game.clues import Clue
from wordsieve.game.position import Position
from wordsieve.messages import some
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles

_SHOWN = 30
_TILE = (
    "display:inline-block;width:2em;line-height:2em;margin:2px;border-radius:3px;"
    "text-align:center;font-weight:bold;font-size:1.15em"
)
_COLOURS = {
    "green": "background:#3a7d34;color:#fff",
    "yellow": "background:#e3c544;color:#000",
    "purple": "background:#820458;color:#fff",
    "grey": "background:#63676a;color:#fff",
    "black": "background:#262626;color:#fff",
}


def position_html(position: Position) -> str:
    """The board, the state of the game, and the first few words that fit."""
    game, left = position.game, position.guesses_left
    if position.won:
        state = f"won on guess {len(position.clues)}"
    elif left is None:
        state = "no guess limit"
    else:
        state = f"{max(left, 0)} of {game.max_guesses} guesses left"
    lines = list(position.notes)
    if not position.candidates and not position.won:
        lines.append(f"No word fits; {position._mend()}")
    elif not position.won:
        lines.append(_sample("Candidates", position.likeliest))
        if position.clues and position.unlisted:
            lines.append(_sample("Unlisted words that fit", position.unlisted))
    return (
        '<div style="font-family:system-ui,sans-serif;max-width:44em">'
        f"<p><b>{escape(game.label)}</b>, {game.mode} mode, {state}</p>"
        + "".join(clue_html(clue, game.name) for clue in position.clues)
        + "".join(f"<p>{escape(line)}</p>" for line in lines)
        + "</div>"
    )


def clue_html(clue: Clue, list_name: str | None) -> str:
    """A row of coloured tiles, which a screen reader can speak."""
    names = dict(zip("GYB", bundled.spec(list_name).colours, strict=True))
    cells = [
        (escape(letter), names[colour])
        for letter, colour in zip(tiles(clue.word), clue.pattern, strict=True)
    ]
    spoken = ", ".join(f"{letter} {name}" for letter, name in cells)
    row = "".join(
        f'<span title="{name}" style="{_TILE};{_COLOURS[name]}">{letter}</span>'
        for letter, name in cells
    )
    return f'<div role="img" dir="auto" aria-label="{spoken}">{row}</div>'


def _sample(title: str, words: tuple[str, ...]) -> str:
    return f"{title} ({len(words):,}): {some(words, _SHOWN)}"
