"""Hunspell dictionaries: a count, then a stem a line with its affix flags."""

import re
from collections.abc import Iterator

from wordsieve.wordlists.reading import Entry, Reading

_FLAGGED = r"(?m)^[^\W\d][^\s/,;]*/\S"
_NOT_WORDS = r"(?m)^(?:NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND|FORBIDDENWORD)[ \t]+(\S+)"
_FLAG_FORMS = {"long": "..", "num": r"\d+"}


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that an .aff file gives for its dictionary, by Python's name."""
    match = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", affixes)
    return match[1].decode().replace("TIS620-2533", "tis-620") if match else None


def is_dictionary(text: str, name: str) -> bool:
    """Any two of these settle it: the suffix, a count on the first line, and flags."""
    has_count = re.match(r"\s*\d+[ \t]*(#.*)?\n", text) is not None
    has_flags = re.search(_FLAGGED, text[:100_000]) is not None
    return name.lower().endswith(".dic") + has_count + has_flags >= 2


def stems(text: str, affixes: str, reading: Reading) -> Iterator[Entry]:
    """The stems, less those that the .aff file marks as misspellings or as parts of words."""
    reading.note("read as a Hunspell dictionary: its stems only, with no affixes added")
    barred = set(re.findall(_NOT_WORDS, affixes))
    style = re.search(r"(?m)^FLAG[ \t]+(\w+)", affixes)
    flag = re.compile(_FLAG_FORMS.get(style[1] if style else "", "."))
    # The first AF line is the number of aliases, so the rest count from 1.
    aliases = {str(n): flags for n, flags in enumerate(re.findall(r"(?m)^AF[ \t]+(\S+)", affixes))}
    fields = re.compile(r"\t| +(?:\w\w:|#)")
    body = re.sub(r"\A(\s*)\d+[ \t]*(#.*)?$", r"\1", text, flags=re.MULTILINE)
    for number, line in enumerate(body.split("\n"), 1):
        stem, _, flags = fields.split(line, maxsplit=1)[0].strip().partition("/")
        if barred and not barred.isdisjoint(flag.findall(aliases.get(flags, flags))):
            reading.tally("skipped {} that the .aff file marks as no word", [(number, line)])
        elif stem and not stem.startswith("#"):
            yield number, stem
