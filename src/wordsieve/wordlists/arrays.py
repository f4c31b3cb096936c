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
_TOKEN = rf"(?P<skip>{_COMMENT}|,)|(?P<string>{_STRING})|(?P<spread>(?:\.\.\.|\*)\w[\w.]*)|\w+|\S"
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
    document = _json(text)
    if _is_list_of(list, document):
        reading.unit = "item"
        return Sheet(_filled([_cell(cell) for cell in row] for row in document))
    if document is not None:
        arrays = _flatten(document, "", _DEEPEST)
    elif re.search(_LITERAL, text[:20_000]) or re.match(r"\s*(\[\s*)?\{\s*\"", text):
        arrays = list(_program(text, reading))
        if not arrays:
            raise reading.error(f"this is not JSON or a plain array{_json_fault(text)}; mend it")
    else:
        return None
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
    """The value of JSON, of JSON Lines, or of JSON as it is pasted from code; else None."""
    text = re.sub(r"(?m)^[ \t]*(?://|```).*", "", text) if "{" in text or "[" in text else ""
    if re.match(r"\s*[\[{]", text):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
        with suppress(ValueError, RecursionError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        with suppress(ValueError, RecursionError):
            return json.loads(re.sub(r",(?=\s*[\]}])", "", text))
    return None


def _json_fault(text: str) -> str:
    with suppress(ValueError, RecursionError):
        try:
            json.loads(text)
        except json.JSONDecodeError as error:
            return f" (line {error.lineno}, column {error.colno}: {error.msg.lower()})"
    return ""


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
    name = previous = ""
    is_typed = False  # In `words: string[] = …` the name is what came before the colon.
    strings: list[str] = []
    for match in re.finditer(_TOKEN, text):
        token = match[0]
        if match["spread"] and (strings or previous in ("[", "(")):
            reading.note(f"left out {quoted(token)}, whose words are not written in the array")
        elif match["string"] and (strings or previous in ("[", "(", "{")):
            strings.append(_unescape(token.lstrip("ur")[1:-1]))
        elif match["skip"]:
            continue
        elif token == ":" and len(strings) == 1:
            name, strings = strings[0], []  # It was an object's first key.
        elif strings and token in "])}":
            yield name, strings
            strings, is_typed = [], False
        elif strings:
            raise reading.error(
                f"{quoted(token)} is not a quoted word, so this is neither JSON nor a plain array; "
                "mend it, or save the words one to a line",
                line=text.count("\n", 0, match.start()) + 1,
            )
        elif token in "=:":
            name = name if is_typed and token == "=" else previous.strip("\"'")
            is_typed = token == ":"
        previous = previous if match["spread"] else token
    if strings:
        line = text.rstrip().count("\n") + 1
        raise reading.error("the array is never closed; the file may be cut short", line=line)


def _unescape(body: str) -> str:
    if "\\" in body:
        with suppress(ValueError):
            return str(json.loads('"' + body.replace("\\x", "\\u00").replace("\\'", "'") + '"'))
    return body
