"""Telling a title or a header from the words beneath it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import PurePath
from typing import TypeVar

from wordsieve.wordlists.letters import is_word, quoted, tiles
from wordsieve.wordlists.reading import Entry, Reading

_T = TypeVar("_T")

MOST_TITLES = 10
_LONGEST_TITLE = 12
_QUOTES = "\"'`“”‘’„«»"
_TITLE_WORDS = re.compile("words?|wordle|list|wordlist|answers|guesses|solutions")
_HEADINGS = re.compile(
    r"(word|answer|solution|term|lemma|token|name|value|item|target|headword|wordlist|list)s?"
    r"|guess(es)?|entry|entries|text|wordle|vocab(ulary)?|column|header|title"
    r"|palabras?|palavras?|mots?|wort|wörter|woord(en)?|parol[ae]|ord|sanat?|słow[oa]|slov[oa]"
    r"|слов[оа]|kelime(ler)?|sözcük|λέξη|λέξεις|מילה|מילים"
)


def is_heading(text: str) -> bool:
    """Whether `text` is what people usually call a column of words."""
    return _HEADINGS.fullmatch(text.lower()) is not None


def unquote(text: str) -> str:
    text = text.strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        inner = text.strip(_QUOTES)
        if text[0] not in inner:  # In "cigar" "rebut", the outer two are no pair.
            return inner.strip()
    return text


def tokens(line: str) -> list[str]:
    """The pieces of `line` between any of the separators, without their quotes."""
    return [token for piece in re.findall(r"[^\s,;|]+", line) if (token := unquote(piece))]


def below_titles(lines: Sequence[_T]) -> Sequence[_T]:
    """The lines far enough down to be the list itself."""
    return lines[min(MOST_TITLES, len(lines) // 2) :]


def main_line(lines: Sequence[Entry]) -> list[Entry]:
    """The line that is nearly the whole file, alone in a list, if there is one."""
    if not 0 < len(lines) <= 2 * MOST_TITLES:
        return []
    sizes = [len(tokens(text[:10_000])) for _, text in lines]
    is_main = max(sizes) > _LONGEST_TITLE and 3 * max(sizes) > 2 * sum(sizes)
    return [lines[sizes.index(max(sizes))]] if is_main else []


def usual_length(texts: Sequence[str]) -> int | None:
    """The length of nine in ten of `texts`, if that many are words of one length."""
    for length, count in Counter(len(tiles(t)) for t in texts if is_word(t)).most_common(1):
        if 10 * count >= 9 * len(texts):
            return length
    return None


def odd_case(text: str, others: Sequence[str]) -> bool:
    """Whether `others` are all in lower or all in upper case, and `text` is not."""
    rest = "".join(others)
    if rest.isupper():
        return text != text.upper()
    return bool(rest) and rest == rest.lower() and text != text.lower()


@dataclass(frozen=True)
class Body:
    """What the lines of a list look like, for judging one that may not belong to it."""

    length: int | None
    widths: Counter[int]
    words: list[str]
    has_gaps: bool

    @classmethod
    def of(cls, lines: Sequence[Entry]) -> "Body":
        lines = main_line(lines) or below_titles(lines)
        rows = [tokens(text[:10_000]) for _, text in lines]
        words = [word for row in rows for word in row if is_word(word)]
        has_gaps = any(below - above > 1 for (above, _), (below, _) in pairwise(lines))
        return cls(usual_length(words), Counter(map(len, rows)), words[:200], has_gaps)

    @cached_property
    def one_a_line(self) -> bool:
        return 2 * self.widths[1] > self.widths.total()

    def share(self, pieces: Sequence[str]) -> float:
        """How many of `pieces` could be words of this list, from 0 to 1."""
        fitting = [p for p in pieces if is_word(p) and self.length in (None, len(tiles(p)))]
        return len(fitting) / max(len(pieces), 1)

    def is_remark(self, line: str) -> bool:
        """Whether a line among the words is prose, such as "Total: 2315 words"."""
        pieces = tokens(line[:1000])
        if not 1 < len(pieces) <= _LONGEST_TITLE or self.share(pieces) >= 0.75:
            return False
        return bool(re.search(r"[\d:]", line)) or odd_case(line, self.words)


def skip_titles(lines: list[Entry], reading: Reading, *, headed: bool = False) -> list[Entry]:
    """`lines` without the titles above the list, each noted. `headed`: a header is likely."""
    body = Body.of(lines)
    lone_words = 0
    for index, (number, text) in enumerate(lines[: min(MOST_TITLES, len(lines) - 1)]):
        gap = lines[index + 1][0] > number + 1 and not body.has_gaps
        pieces = tokens(text[:10_000])
        if len(pieces) == 1 and is_word(word := pieces[0]):
            lone_words += 1
            # A run of odd words is a list of mixed lengths, not a run of titles.
            is_title = lone_words <= 1 + is_heading(word) and _is_lone_title(
                (number, word), lines[index + 1 :], body, reading, gap=gap, headed=headed
            )
        else:
            is_title = _is_title(text, pieces, body, gap)
        if not is_title:
            if body.share(pieces) == 1 and _stands_apart(lines[index:], reading.name, gap):
                _doubt((number, text), reading)
            return lines[index:]
        reading.note(f"skipped {quoted(text)} as a title or header", number)
    if len(lines) == 1 and is_heading(lines[0][1]):
        _doubt(lines[0], reading)
    return lines[max(0, min(MOST_TITLES, len(lines) - 1)) :]


def _doubt(entry: Entry, reading: Reading) -> None:
    number, text = entry
    kind = "a word" if len(tokens(text)) == 1 else "words"
    reading.note(f"took {quoted(text)} as {kind}; if it is a header, put # before it", number)


def _stands_apart(lines: list[Entry], file_name: str, gap: bool) -> bool:
    """Whether the first line, though made of words like the rest, is set off as a title is."""
    first, *rest = (tokens(text[:10_000].lower()) for _, text in lines[:51])
    following = [word for row in rest for word in row]
    if len(following) < 6 or not 0 < len(first) <= 3:
        return False
    stem = PurePath(file_name).stem.lower()
    is_narrow = len(first) < len(rest[0]) and len({len(row) for row in rest[:-1]}) <= 1
    is_file_name = stem in (first[0], f"{first[0]}s")
    return gap or is_narrow or is_file_name or _breaks_order(first[-1], following)


def _is_sorted(words: list[str]) -> bool:
    return len(words) >= 6 and words == sorted(words)


def _breaks_order(word: str, following: list[str]) -> bool:
    return _is_sorted(following) and word > following[0]


def _is_title(line: str, pieces: list[str], body: Body, gap: bool) -> bool:
    if len(pieces) == 1:  # A count, a rule or "Words:"; an odd entry is noted as one later.
        return bool(re.search(r"[:=`]|^[\[*_<]", line)) or not any(map(str.isalpha, line))
    share = body.share(pieces)
    if share < 0.5 or line.endswith(":"):
        return len(line) < 1000 and bool(body.words)
    if len(pieces) > _LONGEST_TITLE or (share == 1 and re.search("[,;|\t]", line)):
        return False
    signs = (
        share < 0.75,
        len(pieces) not in body.widths,
        body.length is None and body.one_a_line,
        len(body.words) >= 3 and odd_case(line, body.words),
        any(_TITLE_WORDS.fullmatch(piece.lower()) for piece in pieces),
        gap,
    )
    return sum(signs) >= 2


def _is_lone_title(
    first: Entry, rest: list[Entry], body: Body, reading: Reading, *, gap: bool, headed: bool
) -> bool:
    word = first[1]
    length = len(tiles(word))
    if reading.column and word.lower() == reading.column.lower():
        return True
    wanted = reading.length or body.length
    if wanted and length != wanted:
        return is_heading(word) or (len(rest) >= 2 and body.length == wanted)
    # It has the list's length, so only its looks can tell, and a doubt is reported.
    stands_out = odd_case(word, body.words)
    if not is_heading(word) and not (stands_out and len(rest) >= 3):
        return False
    following = [unquote(text).lower() for _, text in rest[:50]]
    out_of_order = _breaks_order(word.lower(), following)
    if is_heading(word):
        if stands_out or gap or out_of_order or (headed and not _is_sorted(following)):
            return True
    elif gap:
        return True
    _doubt(first, reading)
    return False
