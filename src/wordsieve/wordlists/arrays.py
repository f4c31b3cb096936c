"""Lists kept as data or code: JSON, JSON Lines, and array literals in a program."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordsieve.wordlists.columns import Column, choose
from wordsieve.wordlists.headings import is_heading
from wordsieve.wordlists.letters import quoted
from wordsieve.wordlists.reading import Entry, Reading, line_at

_COMMENT = r"(?://|#)[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_STRING = r"""[ur]?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\\\n]*`)"""
# A bracket and then a quote, at the start of a line or of an assignment's value.
_LITERAL = (
    r"""(?m)^(?:[^\n"'#=]{0,200}(?:=|<-|default|return)[^\n"'#]{0,80}?|\w+:)?\s{0,80}[\[({]"""
    r"""(?:\s|(?://|#)[^\n]*\n|/\*[^\n]{0,200}?\*/){0,200}[ur]?["'`]"""
)
_TOKEN = rf'(?P<skip>{_COMMENT}|"""[\s\S]*?(?:"""|\Z)|,)|(?P<string>{_STRING})|\w+|\S'
_FEW_FIELDS = 20


def parse_json(text: str) -> list[Any] | dict[str, Any] | None:
    """The array or object that `text` is, or its lines are; None if it is not JSON."""
    if re.match(r"\s*[\[{]", text):
        with suppress(ValueError, RecursionError):
            value: list[Any] | dict[str, Any] = json.loads(text)
            return value
        with suppress(ValueError, RecursionError):
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    return None


def json_rows(value: object) -> list[str] | None:
    """An array of arrays, as the lines of a table."""
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        return ["\t".join(re.sub('[\t\n"]', " ", _cell(cell)) for cell in row) for row in value]
    return None


def json_entries(value: object, reading: Reading) -> Iterator[Entry]:
    found = _flatten(value, "", depth=6)
    columns = [Column(n, name, cells) for n, (name, cells) in enumerate(found, 1)]
    chosen = columns if isinstance(value, list) and len(columns) == 1 else choose(columns, reading)
    return ((n, cell) for column in chosen for n, cell in enumerate(column.cells, 1) if cell)


def _flatten(value: object, name: str, depth: int) -> list[tuple[str, list[str]]]:
    """Each series of values in a document that could be the list, with its name."""
    if isinstance(value, list):
        if not value or not all(isinstance(item, dict) for item in value):
            return [(name, list(map(_cell, value)))]
        keys = list(dict.fromkeys(key for item in value for key in item))[:100]
        return [(key, [_cell(item.get(key)) for item in value]) for key in keys]
    if not isinstance(value, dict) or not depth:
        return []
    if len(value) <= _FEW_FIELDS and (
        _holds_array(value, depth)
        or any(is_heading(k) and isinstance(value[k], dict) for k in value)
    ):
        return [series for key in value for series in _flatten(value[key], key, depth - 1)]
    return [("keys", list(value)), *_flatten(list(value.values()), "values", depth - 1)]


def _holds_array(value: object, depth: int) -> bool:
    if isinstance(value, dict) and depth:
        return any(_holds_array(inner, depth - 1) for inner in value.values())
    return isinstance(value, list)


def _cell(value: object) -> str:
    """Only a string can be a word: JSON's true is not the word "true"."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list | dict):
        return "[…]"
    return "" if value is None else f"({value})"


def is_code(text: str) -> bool:
    return re.search(_LITERAL, text[:20_000]) is not None


def code_entries(text: str, reading: Reading) -> Iterator[Entry]:
    """The strings of a program's array. The program is scanned, never run."""
    arrays = list(_arrays(text, reading))
    columns = [Column(n, name, [cell for _, cell in a]) for n, (name, a) in enumerate(arrays, 1)]
    chosen = choose(columns, reading) if len(columns) > 1 else columns
    return (entry for column in chosen for entry in arrays[column.number - 1][1])


def _arrays(text: str, reading: Reading) -> Iterator[tuple[str, list[Entry]]]:
    name = previous = ""
    strings: list[Entry] = []
    line, counted_to = 1, 0
    for match in re.finditer(_TOKEN, text):
        token = match[0]
        if match["skip"]:
            continue
        if match["string"] and (strings or previous in ("[", "(", "{")):
            line += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            strings.append((line, _unescape(token.lstrip("ur")[1:-1])))
        elif strings and token in "])}":
            yield name, strings
            strings = []
        elif strings:
            raise reading.error(
                f"{quoted(token)} is not a quoted word, so this is neither JSON nor a plain array; "
                "mend it, or save the words one to a line",
                line_at(text, match.start()),
            )
        elif token in "=:" and not (token == "=" and name and _is_annotated(text, match.start())):
            name = previous
        previous = token
    if strings:
        raise reading.error("the array is never closed; the file may have been cut short", line)


def _is_annotated(text: str, equals: int) -> bool:
    """In `words: string[] = …` the name is what came before the colon."""
    return ":" in text[max(0, equals - 80) : equals].rpartition("\n")[2]


def _unescape(body: str) -> str:
    if "\\" in body:
        with suppress(ValueError):
            return str(json.loads('"' + body.replace("\\x", "\\u00").replace("\\'", "'") + '"'))
    return body
