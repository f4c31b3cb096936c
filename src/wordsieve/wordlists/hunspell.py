"""Hunspell dictionaries: a count, then a stem a line with its affix flags."""

import re
from collections.abc import Iterator
from contextlib import suppress

from wordsieve.wordlists.reading import Reading, Row, Sheet

_FLAG_FORMS = {"long": "..", "num": r"\d+"}
# An affix that takes nothing off and adds nothing: its side, flag, further flags and condition.
_EMPTY_AFFIX = r"(?m)^(PFX|SFX)[ \t]+(\S+)[ \t]+0[ \t]+0(?:/(\S+))?(?!\S)[ \t]*(\S*)"


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that an .aff file gives for its dictionary, by Python's name."""
    match = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", affixes)
    return match[1].decode().replace("TIS620-2533", "tis-620") if match else None


def is_dictionary(text: str, name: str) -> bool:
    """Any two of these settle it: the suffix, a count on the first line, and flags."""
    has_count = re.match(r"\s*\d+[ \t]*(#.*)?[\r\n]", text) is not None
    has_flags = re.search(r"(?m)^[^\W\d][^\s/,;]*/\S", text[:100_000]) is not None
    return name.lower().endswith(".dic") + has_count + has_flags >= 2


def sheet(text: str, affixes: bytes, encoding: str | None, reading: Reading) -> Sheet:
    reading.note("read as a Hunspell dictionary: its stems only, with no affixes added")
    rules = _Rules(affixes.decode(encoding or "latin-1", "replace"))
    return Sheet(_stems(text, rules, reading), [""])


def _stems(text: str, rules: "_Rules", reading: Reading) -> Iterator[Row]:
    fields = re.compile(r"\t| +(?:\w\w:|#)")
    body = re.sub(r"\A(\s*)\d+[ \t]*(#.*)?(?=[\r\n])", r"\1", text)
    for line, entry in enumerate(body.splitlines(), 1):
        stem, _, flags = fields.split(entry, maxsplit=1)[0].strip().partition("/")
        if flags and not rules.is_word(stem, flags):
            reading.tally("skipped {} that the .aff file marks as no word", line, entry)
        elif stem and not stem.startswith("#"):
            yield line, [stem]


class _Rules:
    """What an .aff file says of which stems are words by themselves."""

    def __init__(self, text: str) -> None:
        def values(keys: str) -> list[str]:
            return re.findall(rf"(?m)^(?:{keys})[ \t]+(\S+)", text)

        self._flag = re.compile(_FLAG_FORMS.get("".join(values("FLAG")[:1]), "."))
        # The first AF line is the number of aliases, so the rest count from 1.
        self._aliases = {str(number): flags for number, flags in enumerate(values("AF"))}
        self._barred = set(values("ONLYINCOMPOUND|FORBIDDENWORD"))
        self._needs_affix = set(values("NEEDAFFIX|PSEUDOROOT"))
        self._empty: dict[str, list[re.Pattern[str]]] = {}
        for side, flag, further, condition in re.findall(_EMPTY_AFFIX, text):
            if self._flags(further).isdisjoint(self._barred | self._needs_affix):
                plain = re.sub(r"[^][^.]", lambda letter: re.escape(letter[0]), condition)
                with suppress(re.error):
                    fits = re.compile(f"^{plain}" if side == "PFX" else f"{plain}$")
                    self._empty.setdefault(flag, []).append(fits)

    def is_word(self, stem: str, written: str) -> bool:
        """A stem that needs an affix is a word if an empty one serves."""
        flags = self._flags(written)
        return flags.isdisjoint(self._barred) and (
            flags.isdisjoint(self._needs_affix)
            or any(fits.search(stem) for flag in flags for fits in self._empty.get(flag, ()))
        )

    def _flags(self, written: str) -> set[str]:
        return set(self._flag.findall(self._aliases.get(written, written)))
