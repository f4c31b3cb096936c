"""Telling titles and a header from the words beneath them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath

from wordsieve.messages import quoted
from wordsieve.wordlists.cells import EMPTY, FEW_COLUMNS, NUMBER, TEXT, WIDEST, WORD, kinds, pieces
from wordsieve.wordlists.reading import Reading, Row

_MOST_TITLES, _LONGEST_TITLE = 10, 12
_HEADINGS = re.compile(
    r"(word|answer|solution|term|lemma|token|name|value|item|target|headword|wordlist|list)s?"
    r"|guess(es)?|entry|entries|text|wordle|vocab(ulary)?|column|header|title"
    r"|palabras?|palavras?|mots?|wort|wörter|woord(en)?|parol[ae]|ord|sanat?|słow[oa]|slov[oa]"
    r"|слов[оа]|kelime(ler)?|sözcük|λέξη|λέξεις|מילה|מילים"
)


def is_heading(text: str) -> bool:
    """Whether `text` is what people usually call a column of words."""
    return _HEADINGS.fullmatch(text.lower()) is not None


def odd_case(text: str, others: Sequence[str]) -> bool:
    """Whether `others` are all in lower or all in upper case, and `text` is not."""
    rest = "".join(others)
    return (rest.islower() and text != text.lower()) or (rest.isupper() and text != text.upper())


def count_titles(head: list[Row], usual: str, words: list[str], reading: Reading) -> int:
    """How many rows stand above data of the `usual` kinds, with such `words`. Each is noted."""
    is_sampled = len(words) > 1 or is_heading(head[0][1][0])  # One word sets no length for another.
    sizes = {reading.usual_size(words) if is_sampled else None, reading.length or 0}
    for count, (line, row) in enumerate(head[:_MOST_TITLES]):
        cells = row[:WIDEST]
        shape = kinds(cells, reading)
        is_named = any(map(reading.names_column, cells))
        stands_out = any(map(is_heading, pieces(*cells))) or odd_case("".join(cells), words)
        is_title = is_named or _misfits(cells, shape, usual, sizes, reading)
        if count == len(head) - 1 or not (is_title or (stands_out and shape != usual)):
            return count + _is_header(head[count:], usual, reading)
        reading.note(
            f"skipped {quoted(reading.delimiter.join(cells))} as a title or header", line=line
        )
        is_full = len(shape) == len(usual) and shape.count(EMPTY) <= usual.count(EMPTY)
        if is_full and (is_named or any(map(is_heading, cells))):
            return count + 1  # It names the columns, so data follows.
    return min(len(head), _MOST_TITLES)


def _misfits(
    cells: list[str], shape: str, usual: str, sizes: set[int | None], reading: Reading
) -> bool:
    """Whether a row has text where the others have numbers, or lacks words like theirs."""
    over_numbers = {kind for kind, below in zip(shape, usual, strict=False) if below == NUMBER}
    if over_numbers & {WORD, TEXT}:
        return True
    if NUMBER in over_numbers and WORD in shape:
        return False
    if set(usual) - {WORD, EMPTY}:
        cells = [cell for cell, below in zip(cells, usual, strict=False) if below == WORD]
    found = list(map(reading.size, pieces(*cells)))
    fitting = sum(size > 0 and not sizes.isdisjoint({size, None}) for size in found)
    return 2 * fitting <= len(found) <= _LONGEST_TITLE


def _is_header(rows: list[Row], usual: str, reading: Reading) -> bool:
    """Whether a first row that could be data is not. In any doubt, a note says how it was read."""
    line, cells = rows[0]
    # A few delimited columns are likely to have a header, whatever the file is called.
    is_grid = 1 < len(usual.strip(EMPTY)) <= FEW_COLUMNS and reading.delimiter != " "
    places = [i for i, kind in enumerate(usual[: len(cells)]) if kind == WORD and cells[i]]
    if not places or (len(places) > 1 and not is_grid and not reading.is_spreadsheet):
        return False
    place = max(places, key=lambda i: is_heading(cells[i]))
    word, below = cells[place], [row[place] for _, row in rows[1:50] if place < len(row)]
    gaps = [lower[0] - upper[0] for upper, lower in pairwise(rows[:50])]
    stands_apart = len(gaps) > 1 and gaps[0] > max(gaps[1:])
    lower = [text.lower() for text in below]
    is_sorted = len(lower) >= 6 and lower == sorted(lower)
    is_out_of_order = is_sorted and word.lower() > lower[0]
    is_likely = (reading.is_spreadsheet or is_grid) and NUMBER not in kinds(cells, reading)
    signs = stands_apart, odd_case(word, below), is_out_of_order, is_likely and not is_sorted
    if below and (any(signs) if is_heading(word) else all(signs[:2])):
        mend = 'if it is a word, put a header such as "word" above it'
        reading.note(f"skipped {quoted(word)} as a header; {mend}", line=line)
        return True
    is_file_name = PurePath(reading.name).stem.lower() in (word.lower(), word.lower() + "s")
    is_narrow = len(cells) < len(usual.strip(EMPTY))
    if is_heading(word) or is_likely or any(signs) or is_file_name or is_narrow:
        mend = "if it is a header, put # and a space before it"
        reading.note(f"took {quoted(word)} as a word; {mend}", line=line)
    return False
