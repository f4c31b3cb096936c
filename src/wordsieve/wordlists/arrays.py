"""Lists kept as arrays: in JSON, or in a program's source, which is scanned and never run."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from wordsieve.messages import quoted
from wordsieve.wordlists.cells import as_cell, is_heading
from wordsieve.wordlists.reading import FileRows, Reading, Row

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


_JSON_OBJECT = r'\s*(\[\s*)?\{\s*"'  # How it starts, perhaps in an array.
_FEW_FIELDS, _MOST_FIELDS, _DEEPEST = 20, 100, 6


def rows_of(text: str, reading: Reading) -> FileRows | None:
    """Each array of JSON or of a program, as a column; None if `text` is neither."""
    try:
        document = _parsed(text)
    except (ValueError, RecursionError) as error:
        if not (re.search(_LITERAL, text[:20_000]) or re.match(_JSON_OBJECT, text)):
            return None
        if not (arrays := list(_program_arrays(text, reading))):
            fault = f"this is not JSON or a plain array{json_fault(error)}"
            raise reading.error(fault, fix="mend it") from None
    else:
        if is_list_of(list, document):
            reading.unit = "item"
            return FileRows(_rows(document))
        arrays = _json_arrays(document, "", _DEEPEST)
    reading.unit = "item"
    rows = zip_longest(*(values for _, values in arrays))
    return FileRows(_rows(rows), [name for name, _ in arrays])


def unwrapped(text: str, reading: Reading) -> str:
    """The words of `words = "cigar rebut".split()`, `[cigar, rebut]` or `Words: cigar`."""
    if match := re.fullmatch(_WRAPPED, text):
        return "".join(match.groups(""))
    label = re.match(r"(\s*)(\w+) *[:=] *(?=[^\s\d])", text)
    if label and is_heading(label[2]) and text.count(":") + text.count("=") == 1:
        reading.note(f"skipped {quoted(label[2])} as a label")
        return label[1] + text[label.end() :]
    return text


def json_fault(error: Exception) -> str:
    """Where and how the JSON is broken, to follow a sentence that says that it is."""
    if not isinstance(error, json.JSONDecodeError):
        return ""
    return f" (line {error.lineno}, column {error.colno}: {error.msg.lower()})"


def is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, kind) for v in value)


def _parsed(text: str) -> Any:
    """The arrays or objects of JSON, of JSON Lines, or of JSON as it is pasted from code."""
    text = re.sub(r"(?m)^[ \t]*(?://|```).*", "", text) if "{" in text or "[" in text else ""
    if not re.match(r"\s*[\[{]", text):
        raise ValueError("no array or object")
    with suppress(ValueError):
        return json.loads(text)
    with suppress(ValueError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    return json.loads(re.sub(r",(?=\s*[\]}])", " ", text))


def _rows(rows: Iterable[Iterable[object]]) -> Iterator[Row]:
    def cell(value: object) -> str:
        if isinstance(value, bool):
            return f"({value})"  # JSON's true is not the word "true".
        return "[…]" if isinstance(value, list | dict) else as_cell(value)

    numbered = ((number, list(map(cell, row))) for number, row in enumerate(rows, 1))
    return (row for row in numbered if any(row[1]))


def _json_arrays(value: Any, name: str, depth: int) -> list[tuple[str, list[Any]]]:
    """Each series of values in a document that could be the list, with its name."""
    if is_list_of(list, value):
        value = [dict(enumerate(row, 1)) for row in value]
    if is_list_of(dict, value):
        keys = list(dict.fromkeys(key for item in value for key in item))[:_MOST_FIELDS]
        return [(str(key), [item.get(key) for item in value]) for key in keys]
    if isinstance(value, list):
        return [(name, value)]
    if not isinstance(value, dict) or not depth:
        return []
    if _has_fields(value, depth):
        return [array for key in value for array in _json_arrays(value[key], key, depth - 1)]
    return [("keys", list(value)), *_json_arrays(list(value.values()), name or "values", depth - 1)]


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


def _program_arrays(text: str, reading: Reading) -> Iterator[tuple[str, list[str]]]:
    """Each array of strings, with its name."""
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
            line = code[: match.end()].rstrip().count("\n") + 1
            fault = f"{quoted(end)} is not a quoted word" if end else "the array is never closed"
            raise reading.error(fault, fix="mend it, or save the words one to a line", line=line)
        if strings:
            yield name.strip("\"'"), strings


def _unescape(body: str) -> str:
    if "\\" in body:
        with suppress(ValueError):
            return str(json.loads('"' + body.replace("\\x", "\\u00").replace("\\'", "'") + '"'))
    return body
