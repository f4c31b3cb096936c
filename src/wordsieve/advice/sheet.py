"""The sheet of an opening, to print: the next guess after each colouring."""

from collections.abc import Callable
from html import escape
from itertools import groupby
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
main { columns: 12.5em; column-gap: 1em; column-rule: 1px solid #ccc; margin-top: 1em }
ol { margin: 0; padding: 0 }
h2, li { display: flex; align-items: center; gap: .45em; padding: .12em 0; break-inside: avoid }
h2 { font-size: 1em; margin: .3em 0 0; border-block: 1px solid #000; break-after: avoid }
h2 + ol { padding-inline-start: .5em }
b { text-transform: uppercase }
small { color: #444 }
span { display: inline-flex; gap: 1px }
i { font: 600 .8em/1.25em system-ui, sans-serif; width: 1.25em; text-align: center;
  text-transform: uppercase; border: 1px solid transparent; print-color-adjust: exact;
  -webkit-print-color-adjust: exact }
.G { background: #2f6b2a; color: #fff; border-color: #000 }
.Y { background: #f5d94e; border: 1px dashed #000 }
.B { background: #eee; color: #666 }
@media print {
  body { margin: 0 }
  .dense { font-size: 6.2pt; columns: 7; column-gap: .5em; line-height: 1.05 }
  .dense h2, .dense li { padding: 0; gap: .3em }
  .dense h2 { margin: 0 }
  .dense span { gap: 0 }
  .dense i { line-height: 1; width: 1.05em }
}
"""
_SQUARES = str.maketrans("GYB", "🟩🟨⬜")
_KEY = "Find your colours. Beside them stand the next guess and the number of words left."
_ROOMY = 350  # Replies that fit on two pages in the usual type.


def as_html(opening: "Opening") -> str:
    def row(clue: Clue) -> str:
        cells = zip(clue.pattern, map(escape, tiles(clue.word)), strict=True)
        letters = "".join(f'<i class="{colour}">{letter}</i>' for colour, letter in cells)
        return f'<span role="img" aria-label="{escape(str(clue))}">{letters}</span>'

    # With several words, a heading has the colours of all but the last, to save room.
    *earlier, last = opening.opening
    groups = []
    for patterns, replies in groupby(opening.replies, lambda reply: reply.patterns[: len(earlier)]):
        heading = "".join(map(row, map(Clue, earlier, patterns)))
        items = "\n".join(
            f"<li>{''.join(map(row, map(Clue, [last], reply.patterns[len(earlier) :])))}"
            f"<b>{escape(reply.guess)}</b><small>{reply.candidates:,}</small></li>"
            for reply in replies
        )
        groups.append(f"{heading and f'<h2>{heading}</h2>'}<ol>\n{items}\n</ol>")
    title = escape(_title(opening))
    text = "".join(f"<p>{escape(remark)}</p>" for remark in (*opening.remarks, _KEY))
    is_dense = len(opening.replies) > _ROOMY and opening._at.game.length <= 5
    return (
        f'<!doctype html>\n<html lang="{escape(opening._at.game.language or "en")}">'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">\n'
        f"<title>{title}</title><style>{STYLE}</style>\n<h1>{title}</h1>{text}\n"
        f'<main class="{"dense" if is_dense else ""}">{"".join(groups)}</main></html>\n'
    )


def as_markdown(opening: "Opening") -> str:
    def plain(text: str) -> str:
        return "".join(f"\\{c}" if c in "\\`*_[]<>|#&~" else c for c in text)

    lines = [f"# {plain(_title(opening))}", "", *map(plain, opening.remarks), _KEY, ""]
    lines.append(f"| {' | '.join(map(plain, opening.opening))} | Next guess | Words left |")
    lines.append(f"|{'---|' * len(opening.opening)}---|--:|")
    for reply in opening.replies:
        colours = " | ".join(reply.patterns).translate(_SQUARES)
        lines.append(f"| {colours} | {plain(reply.guess)} | {reply.candidates:,} |")
    return "\n".join([*lines, ""])


def as_csv(opening: "Opening") -> str:
    return "".join(csv_lines(["patterns", "candidates", "guess"], opening.to_rows()))


def _title(opening: "Opening") -> str:
    return f"After {', '.join(opening.opening)}: {opening.label}, {opening.mode} mode"


FORMATS: dict[str, Callable[["Opening"], str]] = {"html": as_html, "md": as_markdown, "csv": as_csv}
