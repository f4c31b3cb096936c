"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234, 1.2e3, 12%."""

import math
import re
import sys
from collections.abc import Sequence
from decimal import Decimal
from numbers import Real

from wordsieve.messages import quoted
from wordsieve.wordlists.reading import Reading

_GROUPS = " '’_\xa0\u2009\u202f"
# For each decimal mark, the numbers that can be written with it.
_FORMS = {
    point: re.compile(
        rf"([-+−]?)([1-9]\d{{0,2}}(?:[{other}{_GROUPS}]\d\d\d?)*[{other}{_GROUPS}]\d{{3}}|\d*)"
        rf"(?:[{point}](\d*))?(?:[eE]([-+]?\d{{1,4}}))?\s?(%?)"
    )
    for point, other in (".,", ",.")
}


def as_cell(value: object) -> str:
    """A value from JSON, a workbook or Python as text, with no doubt about a decimal point."""
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        return "inf"
    if isinstance(value, Real | Decimal) and not isinstance(value, int):
        text = repr(float(value)).removesuffix(".0")
        return text + "0" * bool(re.fullmatch(r"-?\d+\.\d{3}", text))
    return "" if value is None else str(value).strip()


def is_number(text: str) -> bool:
    return any(_value(text, point) is not None for point in _FORMS)


def rough_value(text: str) -> float:
    """A cell's number, near enough to know a sum by; 0 if it has none."""
    return _value(text, ".") or _value(text, ",") or 0


def read_weights(cells: Sequence[tuple[int, str]], reading: Reading) -> list[float]:
    """The numbers of a column, given with their lines. One decimal mark must serve for all."""
    ways = {point: [_value(text, point) for _, text in cells] for point in _FORMS}
    values, others = sorted(ways.values(), key=lambda way: way.count(None))
    for (line, text), value in zip(cells, values, strict=True):
        if value is None or value < 0:
            fault = "is negative" if value else "is not a number"
            fault = "is not written as the others are" if not value and is_number(text) else fault
            shown = f"{quoted(text)} {fault}" if text else "is missing"
            raise reading.error(f"the weight {shown}", fix="give a number, 0 or more", line=line)
    weights = [value or 0 for value in values]
    doubts = [i for i, other in enumerate(others) if other != values[i]]
    if doubts and None not in others:
        line, text = cells[doubts[0]]
        low, high = sorted((weights[doubts[0]], others[doubts[0]] or 0))
        # Where every number is in the same doubt, their proportions are not.
        if len(doubts) < sum(map(bool, weights)) or len({"." in cells[i][1] for i in doubts}) > 1:
            fix = "save the weights with no mark between thousands, or with four decimals"
            raise reading.error(f"{quoted(text)} could be {high:g} or {low:g}", fix=fix, line=line)
        read = f"read {quoted(text)} as {weights[doubts[0]]:g}, and the other weights alike"
        reading.note(read, line=line)
    return weights


def _value(text: str, point: str) -> float | None:
    match = _FORMS[point].fullmatch(text)
    if not match or not (match[2] or match[3]):
        return None
    sign, whole, fraction, exponent, percent = match.groups("")
    digits, power = re.sub(r"\D", "", whole), int(exponent or 0) - 2 * len(percent)
    value = float(f"{sign.replace('−', '-')}{digits}.{fraction}e{power}")
    return value if math.isfinite(value) else None
