"""Hunspell dictionaries: a count, then a stem a line with its affix flags."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache

from wordsieve.wordlists.reading import FileRows, Reading, Row

_FLAG_FORMS = {"long": "..", "num": r"\d+"}
# An affix rule: its side, its flag, what it takes off, what it adds, more flags, its condition.
_AFFIX = r"(?m)^([SP])FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+([^\s/]+)/?(\S*)[ \t]+([^\s#]+)"


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that an .aff file gives for its dictionary, by Python's name."""
    match = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", affixes)
    return match[1].decode().replace("TIS620-2533", "tis-620") if match else None


def is_dictionary(text: str, name: str) -> bool:
    """Any two of these settle it: the suffix, a count on the first line, and flags."""
    has_count = re.match(r"\s*\d+[ \t]*(#.*)?[\r\n]", text) is not None
    has_flags = re.search(r"(?m)^[^\W\d][^\s/,;]*/\S", text[:100_000]) is not None
    return name.lower().endswith(".dic") + has_count + has_flags >= 2


def stems_of(text: str, affixes: bytes, encoding: str | None, reading: Reading) -> FileRows:
    reading.note("read as a Hunspell dictionary: its stems only, with no affixes added")
    body = re.sub(r"\A(\s*)\d+[ \t]*(#.*)?(?=[\r\n])", r"\1", text)
    entries = re.sub(r"(\t| \w\w:|(?<!\S)#)[^\r\n]*", "", body).splitlines()
    stems = [entry.strip().partition("/")[::2] for entry in entries]
    rules = _Rules(affixes.decode(encoding or "latin-1", "replace"), stems)

    def rows() -> Iterator[Row]:
        for line, (stem, flags) in enumerate(stems, 1):
            if flags and not rules.is_word(stem, flags):
                reading.tally("skipped {} that the .aff file marks as no word", line, stem)
            elif stem:
                yield line, [stem]

    return FileRows(rows(), [""])


class _Rules:
    """What an .aff file says of which stems are words by themselves."""

    def __init__(self, text: str, stems: list[tuple[str, str]]) -> None:
        def values(keys: str) -> list[str]:
            return re.findall(rf"(?m)^(?:{keys})[ \t]+(\S+)", text)

        flag = re.compile(_FLAG_FORMS.get("".join(values("FLAG")[:1]), "."))
        # The first AF line is the number of aliases, so the rest count from 1.
        aliases = {str(number): flags for number, flags in enumerate(values("AF"))}
        self._flags = cache(lambda written: set(flag.findall(aliases.get(written) or written)))
        # A stem with a barred flag is never a word, and one with a bound flag needs an affix.
        self._barred = set(values("ONLYINCOMPOUND|FORBIDDENWORD"))
        self._bound = self._barred | set(values("NEEDAFFIX|PSEUDOROOT"))
        # By what a suffix adds, and then by what it takes off: its flag, and the stems it suits.
        self._suffixes: dict[str, dict[str, list[tuple[str, str]]]] = {}
        for side, name, off, on, further, condition in re.findall(_AFFIX, text):
            is_suffix = side == "S" or (off, on, condition) == ("0", "0", ".")  # Or as good as.
            if is_suffix and self._flags(further).isdisjoint(self._bound):
                ending = "*" + condition.replace(".", "?").replace("[^", "[!")
                by_end = self._suffixes.setdefault(on.removesuffix("0"), {})
                by_end.setdefault(off.removesuffix("0"), []).append((name, ending))
        self._flags_of: dict[str, set[str]] = {}
        for stem, written in stems if self._bound else ():
            if self._barred.isdisjoint(flags := self._flags(written)):
                self._flags_of[stem] = flags | self._flags_of.get(stem, set())

    def is_word(self, stem: str, written: str) -> bool:
        """A stem that needs an affix is a word if a suffix, even an empty one, gives that word."""
        if self._bound.isdisjoint(flags := self._flags(written)):
            return True
        return self._barred.isdisjoint(flags) and any(
            name in self._flags_of[root] and fnmatchcase(root, ending)
            for cut in range(len(stem), 0, -1)
            for off, rules in self._suffixes.get(stem[cut:], {}).items()
            if (root := stem[:cut] + off) in self._flags_of
            for name, ending in rules
        )
