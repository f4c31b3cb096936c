"""From a file's text to its entries, whatever shape it has."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from wordsieve.wordlists import arrays, hunspell
from wordsieve.wordlists.headings import Body, is_heading, skip_titles, tokens, unquote
from wordsieve.wordlists.letters import quoted
from wordsieve.wordlists.reading import SAMPLE, Entry, Reading, line_at
from wordsieve.wordlists.spelling import visible
from wordsieve.wordlists.tables import table_entries

# Bullets, and the numbers of a numbered list.
_MARKERS = (
    r"""(?m)(?:^ *(?:[-*+•·–] +|• *)(?:\[[ xX]\] +)?|(?<!\S)\(?\d{1,7}[.)] *)(?=[^\W\d]|["'])"""
)
# A program's WORDS = "cigar rebut".split()
_SPLIT_CALL = (
    r"""(?P<above>\s*)\w[\w ]{0,80}= *["'`]{1,3}(?P<words>[^"'`]+)["'`]{1,3}"""
    r"\.split\(.{0,9}\);?\s*"
)
# Not "Wordle #196", nor a column that is headed "#".
_COMMENT = re.compile(r'(?:^|\s)#(?![\d,;\t|"]| +\|)|^\s*//')


def entries_of(text: str, affixes: str, reading: Reading) -> Iterator[Entry]:
    """What should each be one word, in the file's order. `affixes` is a Hunspell .aff, if any."""
    text = visible(text).replace("\xa0", " ")
    if re.match(r"(?i)\s*<(!doctype|html|\?xml)", text):
        raise reading.error("this file is a web page or XML; save the words alone, as plain text")
    if hunspell.is_dictionary(text, reading.name):
        return hunspell.stems(text, affixes, reading)
    if (document := arrays.parse_json(text)) is not None:
        reading.unit = "item"
        rows = arrays.json_rows(document)
        return arrays.json_entries(document, reading) if rows is None else _read(rows, reading)
    if arrays.is_code(text):
        return arrays.code_entries(text, reading)
    if call := re.fullmatch(_SPLIT_CALL, text):
        text = call["above"] + call["words"]
    label = re.match(r"\s*(\w+) *[:=] *(?=[^\s\d])", text)
    if label and is_heading(label[1]) and text.count(":") + text.count("=") == 1:
        reading.note(f"skipped {quoted(label[1])} as a label", line_at(text, label.start(1)))
        text = text[: label.start(1)] + text[label.end() :]
    if bare := re.fullmatch(r"(\s*)\[([^][]*)\]\s*", text):
        text = bare[1] + bare[2]
    if re.search("[-*+•·–.)]", text):
        text = re.sub(_MARKERS, "", text)
    lines = text.split("\n")
    if "#" in text or "//" in text:
        lines = _without_comments(lines)
    _drop_footer(lines, reading)
    return _read(lines, reading)


def _without_comments(lines: list[str]) -> list[str]:
    # "#1 cigar" is a numbered word only where that is the list's habit.
    top = [line.lstrip() for line in lines[:SAMPLE] if line.strip()]
    is_numbered = 2 * sum(re.match(r"#\d", line) is not None for line in top) > len(top)

    def strip(line: str) -> str:
        if not is_numbered and re.match(r"\s*#\d", line):
            return ""
        comment = _COMMENT.search(line)
        if comment and line.count('"', 0, comment.start()) % 2 == 0:
            return line[: comment.start()]
        return line

    return [strip(line) if "#" in line or "//" in line else line for line in lines]


def _drop_footer(lines: list[str], reading: Reading) -> None:
    """Blank a last line such as "Total: 300 words", which would pass for a row of a table."""
    filled = (index for index in reversed(range(len(lines))) if lines[index].strip())
    last, *above = list(islice(filled, 4)) or [0]
    line = lines[last]
    if not above or len(line) > 100 or any(re.search(r"[\d:]", lines[i]) for i in above):
        return
    spacing = above[0] - above[1] if above[1:] else last
    stands_apart = last - above[0] > spacing or (":" in line and not is_heading(lines[above[0]]))
    if stands_apart and re.search(r"\d", line) and len(tokens(line)) > 1:
        reading.note(f"skipped {quoted(line)} as a footer", last + 1)
        lines[last] = ""


def _read(lines: Sequence[str], reading: Reading) -> Iterator[Entry]:
    filled = (
        (number, line.strip())
        for number, line in enumerate(lines, 1)
        if line.strip(' \t,;"') and not line.isspace()
    )
    head = list(islice(filled, SAMPLE))
    if (column := table_entries(lines, head, reading)) is not None:
        return column
    wanted = (reading.column or "1").lower()
    is_named = any(wanted in tokens(text[:1000].lower()) for _, text in head[:10])
    if wanted not in ("1", "all") and not is_named and not reading.secondary:
        reading.note("it has no columns, so --column was not used")
    head = skip_titles(head, reading, headed=reading.name.lower().endswith((".csv", ".tsv")))
    return _split(chain(head, filled), Body.of(head), reading)


def _split(lines: Iterator[Entry], body: Body, reading: Reading) -> Iterator[Entry]:
    """Every word of every line."""
    one_a_line = body.one_a_line
    for number, line in lines:
        if line.isalpha():
            yield number, line
        elif body.is_remark(line):
            yield number, line  # To be skipped whole, and noted, as no word.
        else:
            cells = [cell for cell in map(unquote, re.split("[,;|\t，、]", line)) if cell]
            pieces = [p for cell in cells for p in _pieces(cell, body, among_cells=len(cells) > 1)]
            if one_a_line and len(pieces) > 1:
                reading.tally("split {} holding several words", [(number, line)])
            yield from ((number, piece) for piece in pieces)


def _pieces(cell: str, body: Body, *, among_cells: bool) -> list[str]:
    """A space parts words, unless it is inside an entry such as "ice cream"."""
    pieces = [cell] if cell.isalpha() else tokens(cell)
    if len(pieces) > 1 and (body.length is None or body.share(pieces) < 1):
        is_phrase = body.one_a_line or (among_cells and len(pieces) <= 3)
        return [cell] if is_phrase else pieces
    return pieces
