"""What a cell may hold: a comment, a heading, several words, or a number as people write them."""

import math
import re
import sys
from decimal import Decimal
from numbers import Real

COMMENT = re.compile(r"^\s*(?:#|//)|\s(?:#(?!\d)|//)")  # Not "Wordle #196".
SEPARATORS = ",;|\t，、"
UNSAVED = "=formula"
"""What stands in a workbook's cell whose formula has no saved value."""
_QUOTES = "\"'`“”‘’„«»"
_HEADINGS = re.compile(
    r"(word|answer|solution|term|lemma|token|name|value|item|target|headword|wordlist|list)s?"
    r"|guess(es)?|entry|entries|texto?|wordle|vocab(ulary)?|column|header|title"
    r"|palabras?|palavras?|mots?|wort|wörter|woord(en)?|parol[ae]|ord|sanat?|słow[oa]|slov[oa]"
    r"|слов[оа]|kelime(ler)?|sözcük|λέξη|λέξεις|מילה|מילים"
)

_GROUPS = " '’_\xa0\u2009\u202f"  # What may stand between thousands.
# For each decimal mark, the numbers that can be written with it.
_NUMBERS = {
    point: re.compile(
        rf"([-+−]?)([1-9]\d{{0,2}}(?:[{other}{_GROUPS}]\d\d\d?)*[{other}{_GROUPS}]\d{{3}}|\d*)"
        rf"(?:[{point}](\d*))?(?:[eE]([-+]?\d{{1,4}}))?\s?(%?)"
    )
    for point, other in (".,", ",.")
}


def is_heading(text: str) -> bool:
    """Whether `text` is what people usually call a column of words."""
    return _HEADINGS.fullmatch(text.lower()) is not None


def unquote(text: str, alphabet: tuple[str, ...] | None = None) -> str:
    """`text` without the quotes around it, unless they are among the game's tiles."""
    text = text.strip()
    if len(text) < 2 or text[0] not in _QUOTES or text[-1] not in _QUOTES:
        return text
    quotes = _QUOTES if "'" not in "".join(alphabet or ()) else '"`“”„«»'
    inner = text.strip(quotes)
    return text if text[0] in inner else inner.strip()  # In "cigar" "rebut", no pair is outside.


def pieces(*cells: str, alphabet: tuple[str, ...] | None = None) -> list[str]:
    """What stands between spaces or any other separators, without its quotes."""
    found = re.findall(rf"[^\s{SEPARATORS}]+", " ".join(cells))
    return list(filter(None, (unquote(piece, alphabet) for piece in found)))


def as_cell(value: object) -> str:
    """A value from JSON, a workbook or Python as text, with no doubt about a decimal point."""
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        return "inf"
    if isinstance(value, Real | Decimal) and not isinstance(value, int):
        text = repr(float(value)).removesuffix(".0")
        return text + "0" if re.fullmatch(r"-?\d+\.\d{3}", text) else text  # 1.234 could be 1234.
    return "" if value is None else str(value).strip()


def is_number(text: str) -> bool:
    return value_of(text, ".") is not None or value_of(text, ",") is not None


def rough_value(text: str) -> float:
    """A cell's number, near enough to know a sum by; 0 if it has none."""
    return value_of(text, ".") or value_of(text, ",") or 0


def value_of(text: str, point: str) -> float | None:
    """1234.5, 1,234.5, 1.234,5, 1 234, 1.2e3 or 12%, if it is one with this decimal mark."""
    match = _NUMBERS[point].fullmatch(text)
    if not match or not (match[2] or match[3]):
        return None
    sign, whole, fraction, exponent, percent = match.groups("")
    digits, power = re.sub(r"\D", "", whole), int(exponent or 0) - 2 * len(percent)
    value = float(f"{sign.replace('−', '-')}{digits}.{fraction}e{power}")
    return value if math.isfinite(value) else None
