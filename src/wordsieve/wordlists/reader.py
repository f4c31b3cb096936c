"""Reading a user's lists: bytes to text, text to entries, entries to words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from wordsieve.errors import BadList, BadOption
from wordsieve.wordlists import hunspell
from wordsieve.wordlists.decoding import decode
from wordsieve.wordlists.languages import looks_turkish
from wordsieve.wordlists.letters import Spelling, quoted, some, tile_all, tiles
from wordsieve.wordlists.reading import Entry, Reading, counted
from wordsieve.wordlists.selection import MAX_LENGTH, MAX_LETTERS, MAX_WORDS, MIN_LENGTH, select
from wordsieve.wordlists.shapes import entries_of
from wordsieve.wordlists.sources import Source

Words = Source | Iterable[str]


@dataclass
class Reader:
    """Reads the files of one game. The first sets the length and language for the rest."""

    spelling: Spelling
    length: int | None = None
    encoding: str | None = None
    column: str | int | None = None
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        length = self.length
        if length is not None and not (type(length) is int and MIN_LENGTH <= length <= MAX_LENGTH):
            raise BadOption(
                f"--length cannot be {length!r}; the limit is {MIN_LENGTH} to {MAX_LENGTH} letters"
            )

    def game_words(
        self, answers: Words, guesses: Words | None, label: str
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The answers, and the guesses with the answers among them, each sorted."""
        hidden = self._distinct(answers, label)
        legal = hidden if guesses is None else self._distinct(guesses, "the guess list")
        if missing := sorted(hidden - legal):
            added = counted(len(missing), "answer")
            self.notes.append(f"added {added} missing from the guess list: {some(missing)}")
        if self.spelling.fold and self.spelling.language is None:
            self.notes.append("--fold dropped every accent but that of ñ; --language may keep more")
        allowed = tuple(sorted(hidden | legal))
        if len(allowed) > MAX_WORDS:
            raise BadList(
                f"{label}: the answers and guesses come to {len(allowed):,} words, over the limit "
                f"of {MAX_WORDS:,}; use shorter lists"
            )
        if (letters := len(set(chain.from_iterable(tile_all(allowed))))) > MAX_LETTERS:
            raise BadList(
                f"{label}: its words use {letters:,} different letters, over the limit of "
                f"{MAX_LETTERS:,}; use a shorter list"
            )
        return tuple(sorted(hidden)), allowed

    def read(self, words: Words, name: str, *, secondary: bool = False) -> list[str]:
        """The words in the order given, repeats included. `name` is for those not from a file."""
        column = None if self.column is None else str(self.column).strip()
        if isinstance(words, Source):
            reading = Reading(words.name, self.length, column, secondary)
            encoding = self.encoding or hunspell.declared_encoding(words.affixes)
            text = decode(words.data, encoding, self.spelling.language, reading)
            entries = entries_of(text, _affix_text(words.affixes), reading)
        else:
            reading = Reading(name, self.length, None, secondary, unit="item")
            given = list(_items(words, reading))
            text, entries = "".join(word for _, word in given), iter(given)
        if self.spelling.language is None and not secondary and looks_turkish(text):
            self.spelling = Spelling("tr", self.spelling.fold)
            reading.note("read as Turkish, where I is the capital of ı; --language overrides this")
        found = select(entries, self.spelling, reading)
        self.length = len(tiles(found[0])) if found else self.length
        self.notes += reading.notes()
        return found

    def _distinct(self, words: Words, name: str) -> set[str]:
        found = self.read(words, name)
        distinct = set(found)
        if repeats := len(found) - len(distinct):
            name = words.name if isinstance(words, Source) else name
            self.notes.append(f"{name}: left out {counted(repeats, 'duplicate')}")
        return distinct


def _items(words: Iterable[str], reading: Reading) -> Iterator[Entry]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise reading.error("give a list of words here, or use Game.from_files for a path")
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise reading.error(f"{quoted(repr(word))} is not a string; give only words", number)
        if word.strip():
            yield number, word


def _affix_text(affixes: bytes) -> str:
    try:
        return affixes.decode(hunspell.declared_encoding(affixes) or "latin-1", "replace")
    except (LookupError, ValueError):
        return affixes.decode("latin-1")
