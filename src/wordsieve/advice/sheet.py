"""The sheet of an opening, to print: the next guess after each colouring."""

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING

from wordsieve.game import Clue
from wordsieve.spreadsheets import csv_lines
from wordsieve.wordlists.letters import tiles

if TYPE_CHECKING:
    from wordsieve.advice.opener import Opening

# A printer may leave out colours, so each tile also has a border of its own.
STYLE = """
@page { margin: 10mm }
body { font: 10pt system-ui, sans-serif; margin: 1em; color: #000; background: #fff }
h1 { font-size: 1.4em; margin: 0 }
p { margin: .4em 0; max-width: 60em }
ol { columns: 12.5em; column-gap: 1.2em; column-rule: 1px solid #ccc; margin: 1em 0; padding: 0 }
ol.wide { columns: 19em; font-size: 7.5pt }
li { display: flex; align-items: center; gap: .45em; padding: .12em 0; break-inside: avoid }
li b { text-transform: uppercase; margin-inline-start: auto }
small { color: #444 }
span { display: inline-flex; gap: 1px }
i { font: 600 .8em/1.25em system-ui, sans-serif; width: 1.25em; text-align: center;
  text-transform: uppercase; border: 1px solid transparent; print-color-adjust: exact;
  -webkit-print-color-adjust: exact }
.G { background: #2f6b2a; color: #fff; border-color: #000 }
.Y { background: #f5d94e; border: 1px dashed #000 }
.B { background: #eee; color: #666 }
@media print { body { margin: 0 } }
"""
_SQUARES = str.maketrans("GYB", "🟩🟨⬜")
_KEY = "Find your colours; beside them stand the number of words left and the next guess."


def as_html(opening: "Opening") -> str:
    def row(clue: Clue) -> str:
        cells = zip(clue.pattern, map(escape, tiles(clue.word)), strict=True)
        letters = "".join(f'<i class="{colour}">{letter}</i>' for colour, letter in cells)
        return f'<span role="img" aria-label="{escape(str(clue))}">{letters}</span>'

    items = "\n".join(
        f"<li>{''.join(map(row, map(Clue, opening.opening, reply.patterns)))}"
        f"<small>{reply.candidates:,}</small><b>{escape(reply.guess)}</b></li>"
        for reply in opening.replies
    )
    title = escape(_title(opening))
    text = "".join(f"<p>{escape(remark)}</p>" for remark in (*opening.remarks, _KEY))
    is_wide = len(opening.opening) * opening._game.length > 6
    return (
        f'<!doctype html>\n<html lang="{escape(opening._game.language or "en")}">'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">\n'
        f"<title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1>{text}\n"
        f'<ol class="{"wide" * is_wide}">\n{items}\n</ol></html>\n'
    )


def as_markdown(opening: "Opening") -> str:
    def plain(text: str) -> str:
        return "".join(f"\\{c}" if c in "\\`*_[]<>|#&~" else c for c in text)

    lines = [f"# {plain(_title(opening))}", "", *map(plain, opening.remarks), _KEY, ""]
    lines.append(f"| {' | '.join(map(plain, opening.opening))} | Words left | Next guess |")
    lines.append(f"|{'---|' * len(opening.opening)}--:|---|")
    for reply in opening.replies:
        colours = " | ".join(reply.patterns).translate(_SQUARES)
        lines.append(f"| {colours} | {reply.candidates:,} | {plain(reply.guess)} |")
    return "\n".join([*lines, ""])


def as_csv(opening: "Opening") -> str:
    return "".join(csv_lines(["patterns", "candidates", "guess"], opening.to_rows()))


def _title(opening: "Opening") -> str:
    return f"After {', '.join(opening.opening)}: {opening.label}, {opening.mode} mode"


FORMATS: dict[str, Callable[["Opening"], str]] = {"html": as_html, "md": as_markdown, "csv": as_csv}
