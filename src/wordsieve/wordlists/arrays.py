"""Lists kept as data or code: JSON, JSON Lines, and the arrays of strings in a program."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from wordsieve.messages import quoted
from wordsieve.wordlists.headings import is_heading
from wordsieve.wordlists.numbers import as_cell
from wordsieve.wordlists.reading import Reading, Sheet

_Array = tuple[str, list[str]]
_COMMENT = r'(?://|#)[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|"""[\s\S]*?(?:"""|\Z)'
_STRING = r"""[ur]?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\\\n]*`)"""
_ITEM = rf"{_STRING}|(?:\.\.\.|\*)\w[\w.]*"  # A string, or a spread such as ...others.
_PIECE = rf"""(?x)
    (?P<name>\b\w+|{_STRING}) \s* (?: :[^=\n"']{{0,80}}= | [:=] )  # Perhaps with its type.
    | [\[({{] [\s,]* (?P<items>(?: (?:{_ITEM}) (?!\s*:) [\s,]* )+) (?P<end>\w+|\S|)
    | {_STRING}
"""
# A bracket and then a string, at the start of a line, of an assignment's value or of a member's.
_LITERAL = (
    r"""(?m)^(?:[^\n"'#=]{0,200}(?:=|<-|default|return)[^\n"'#]{0,80}?|\s{0,80}\w+:)?\s{0,80}"""
    r"""[\[({](?:\s|(?://|#)[^\n]*\n|/\*[^\n]{0,200}?\*/|(?:\.\.\.|\*)[\w.]+,){0,200}[ur]?["'`]"""
)
# The whole text is one string or one pair of brackets, perhaps given a name, perhaps then split.
_WRAPPED = (
    r"""(\s*)(?:\w[\w ]{0,80}= *["'`]{1,3}([^"'`]+)["'`]{1,3}(?:\.\w+\(.{0,9}\))*"""
    r"|(?:\w[\w ]{0,80}[=:] *)?\[([^][]*)\]);?\s*"
)
_FEW_FIELDS, _MOST_FIELDS, _DEEPEST = 20, 100, 6


def sheet(text: str, reading: Reading) -> Sheet | None:
    """Each array of JSON or of a program, as a column; None if `text` is neither."""
    try:
        document = _json(text)
    except (ValueError, RecursionError) as error:
        if not (re.search(_LITERAL, text[:20_000]) or re.match(r"\s*(\[\s*)?\{\s*\"", text)):
            return None
        if not (arrays := list(_program(text, reading))):
            fault = "this is not JSON or a plain array"
            if isinstance(error, json.JSONDecodeError):
                fault += f" (line {error.lineno}, column {error.colno}: {error.msg.lower()})"
            raise reading.error(f"{fault}; mend it") from None
    else:
        if _is_list_of(list, document):
            reading.unit = "item"
            return Sheet(_filled(list(map(_cell, row)) for row in document))
        arrays = _flatten(document, "", _DEEPEST)
    reading.unit = "item"
    rows = map(list, zip_longest(*(cells for _, cells in arrays), fillvalue=""))
    return Sheet(_filled(rows), [name for name, _ in arrays])


def unwrapped(text: str, reading: Reading) -> str:
    """The words of `words = "cigar rebut".split()`, `[cigar, rebut]` or `Words: cigar`."""
    if match := re.fullmatch(_WRAPPED, text):
        return "".join(match.groups(""))
    label = re.match(r"(\s*)(\w+) *[:=] *(?=[^\s\d])", text)
    if label and is_heading(label[2]) and text.count(":") + text.count("=") == 1:
        reading.note(f"skipped {quoted(label[2])} as a label")
        return label[1] + text[label.end() :]
    return text


def _filled(rows: Iterable[list[str]]) -> Iterator[tuple[int, list[str]]]:
    return ((number, cells) for number, cells in enumerate(rows, 1) if any(cells))


def _json(text: str) -> Any:
    """The arrays or objects of JSON, of JSON Lines, or of JSON as it is pasted from code."""
    text = re.sub(r"(?m)^[ \t]*(?://|```).*", "", text) if "{" in text or "[" in text else ""
    if not re.match(r"\s*[\[{]", text):
        raise ValueError("no array or object")
    with suppress(ValueError):
        return json.loads(text)
    with suppress(ValueError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    return json.loads(re.sub(r",(?=\s*[\]}])", " ", text))


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, kind) for v in value)


def _flatten(value: Any, name: str, depth: int) -> list[_Array]:
    """Each series of values in a document that could be the list, with its name."""
    if _is_list_of(list, value):
        value = [dict(enumerate(row, 1)) for row in value]
    if _is_list_of(dict, value):
        keys = list(dict.fromkeys(key for item in value for key in item))[:_MOST_FIELDS]
        return [(str(key), [_cell(item.get(key)) for item in value]) for key in keys]
    if isinstance(value, list):
        return [(name, list(map(_cell, value)))]
    if not isinstance(value, dict) or not depth:
        return []
    if _has_fields(value, depth):
        return [array for key in value for array in _flatten(value[key], key, depth - 1)]
    return [("keys", list(value)), *_flatten(list(value.values()), name or "values", depth - 1)]


def _has_fields(value: object, depth: int) -> bool:
    """Whether an object's keys name its parts, and are not themselves the data."""
    if not isinstance(value, dict) or len(value) > _FEW_FIELDS or not depth:
        return False
    return any(
        isinstance(inner, list)
        or (isinstance(inner, dict | str) and is_heading(key))
        or _has_fields(inner, depth - 1)
        for key, inner in value.items()
    )


def _cell(value: object) -> str:
    """JSON's true is not the word "true"."""
    return "[…]" if isinstance(value, list | dict | bool) else as_cell(value)


def _program(text: str, reading: Reading) -> Iterator[_Array]:
    """The arrays of strings in a program, which is scanned and never run."""
    # Comments go, but their lines stay. Strings are matched so that a # in one starts none.
    code = re.sub(
        f"({_COMMENT})|{_STRING}", lambda m: "\n" * m[1].count("\n") if m[1] else m[0], text
    )
    name = ""
    for match in re.finditer(_PIECE, code):
        name, end = match["name"] or name, match["end"]
        strings = []
        for item in re.findall(_ITEM, match["items"] or ""):
            if item[0] in ".*":
                reading.note(f"left out {quoted(item)}, whose words are not written in the array")
            else:
                strings.append(_unescape(item.lstrip("ur")[1:-1]))
        if strings and end not in ("]", ")", "}"):
            stray = f"{quoted(end)} is not a quoted word; mend it, or save the words one to a line"
            fault = stray if end else "the array is never closed; the file may be cut short"
            raise reading.error(fault, line=match.string[: match.end()].rstrip().count("\n") + 1)
        if strings:
            yield name.strip("\"'"), strings


def _unescape(body: str) -> str:
    if "\\" in body:
        with suppress(ValueError):
            return str(json.loads('"' + body.replace("\\x", "\\u00").replace("\\'", "'") + '"'))
    return body
