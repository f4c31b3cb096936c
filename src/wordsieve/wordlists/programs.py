"""Lists kept in a program's source, which is scanned and never run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from wordsieve.messages import quoted
from wordsieve.wordlists.reading import Reading, is_heading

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


def is_program(text: str) -> bool:
    return re.search(_LITERAL, text[:20_000]) is not None


def arrays(text: str, reading: Reading) -> Iterator[tuple[str, list[str]]]:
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


def unwrapped(text: str, reading: Reading) -> str:
    """The words of `words = "cigar rebut".split()`, `[cigar, rebut]` or `Words: cigar`."""
    if match := re.fullmatch(_WRAPPED, text):
        return "".join(match.groups(""))
    label = re.match(r"(\s*)(\w+) *[:=] *(?=[^\s\d])", text)
    if label and is_heading(label[2]) and text.count(":") + text.count("=") == 1:
        reading.note(f"skipped {quoted(label[2])} as a label")
        return label[1] + text[label.end() :]
    return text


def _unescape(body: str) -> str:
    if "\\" in body:
        with suppress(ValueError):
            return str(json.loads('"' + body.replace("\\x", "\\u00").replace("\\'", "'") + '"'))
    return body
