"""Reading a game's lists: bytes to rows, rows to entries, entries to words."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from wordsieve.errors import BadList, BadOption, Message, Option
from wordsieve.messages import counted, printable, quoted, some
from wordsieve.wordlists import hunspell
from wordsieve.wordlists.decoding import decode
from wordsieve.wordlists.languages import looks_turkish
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, tile_all, tiles
from wordsieve.wordlists.reading import Entry, Reading
from wordsieve.wordlists.selection import MAX_LETTERS, MAX_WORDS, select
from wordsieve.wordlists.shapes import entries_of
from wordsieve.wordlists.sources import FilePath, Source, Words, open_source
from wordsieve.wordlists.spelling import Spelling
from wordsieve.wordlists.vocabulary import Vocabulary


class Reader:
    """Reads the files of one game. The first sets the length and the spelling for the rest."""

    def __init__(
        self, spelling: Spelling, length: int | None, encoding: str | None, column: str | int | None
    ) -> None:
        if length is not None and not (type(length) is int and MIN_LENGTH <= length <= MAX_LENGTH):
            limits = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters"
            raise BadOption(Option("length", length), f" cannot be used; {limits}")
        self._spelling, self._length = spelling, length
        self._encoding, self._column = encoding, column
        self._sources: dict[str, Source] = {}
        self.vocabulary: Vocabulary
        self.notes: tuple[str, ...] = ()

    def resume(self, vocabulary: Vocabulary) -> None:
        """Read further lists for a game that has its words."""
        self.vocabulary = vocabulary

    def note(self, *parts: str | Option) -> None:
        self.notes += (Message(*parts),)

    def source(self, path: FilePath) -> Source:
        """The file, read once however many lists it holds, as a pipe must be."""
        if (key := os.fspath(path)) not in self._sources:
            self._sources[key] = open_source(path)
        return self._sources[key]

    def words_in_memory(
        self, answers: Iterable[str], guesses: Iterable[str] | None, label: str
    ) -> tuple[tuple[str, ...], Vocabulary]:
        for words in (answers, guesses):
            if isinstance(words, str | bytes | os.PathLike):
                raise BadList(f"{label}: give a list of words, or use Game.from_files for a path")
        return self.game_words(answers, guesses, label)

    def game_words(
        self,
        answers: Words | Source,
        guesses: Words | None,
        label: str | None = None,
        guesses_column: str | int | None = None,
    ) -> tuple[tuple[str, ...], Vocabulary]:
        """The sorted answers, and the guesses with the answers among them."""
        label = Path(answers.name).name if isinstance(answers, Source) else printable(str(label))
        hidden = self._distinct(answers, label)
        legal = hidden if guesses is None else self._distinct(guesses, "the guess list")
        if missing := sorted(hidden - legal):
            added = counted(len(missing), "answer")
            self.note(f"added {added} missing from the guess list: {some(missing)}")
        if self._spelling.fold and self._spelling.language is None:
            dropped = " dropped every accent but that of ñ; "
            self.note(Option("fold", True), dropped, Option("language"), " may keep more")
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
        self.vocabulary = Vocabulary(label, allowed, len(tiles(allowed[0])), self._spelling)
        return tuple(sorted(hidden)), self.vocabulary

    def further(self, words: Words, name: str, *, may_be_empty: bool = True) -> list[str]:
        """Another list's words in the game's spelling, in their order and with their repeats."""
        found = self._read(words, name, secondary=True)
        if not found and not may_be_empty:
            raise BadList(f"{printable(str(words))}: it holds no words; give one word a line")
        return list(map(self.vocabulary.respell, found))

    def exclude(
        self, answers: tuple[str, ...], words: Words | None
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The answers that are not among `words`, and those that are."""
        if words is None or (isinstance(words, list | tuple) and not words):
            return answers, ()
        given = set(self.further(words, "the words to exclude"))
        if given.issuperset(answers):
            label = self.vocabulary.label
            raise BadList(f"every answer of {label} is excluded; leave at least one")
        if strangers := sorted(given.difference(answers)):
            self.note(f"not among the answers, so not excluded: {some(strangers)}")
        elif not given:
            self.note("the list of words to exclude is empty")
        kept = tuple(word for word in answers if word not in given)
        return kept, tuple(word for word in answers if word in given)

    def _read(self, words: Words | Source, name: str, *, secondary: bool = False) -> list[str]:
        column = None if self._column is None else str(self._column).strip()
        if isinstance(words, str | os.PathLike):
            words = self.source(words)
        elif isinstance(words, bytes):
            words = Source(name, words)
        if isinstance(words, Source):
            reading = Reading(words.name, self._length, column, secondary)
            encoding = self._encoding or hunspell.declared_encoding(words.affixes)
            text = decode(words.data, encoding, self._spelling.language, reading)
            entries = entries_of(
                text,
                words.affixes.decode(
                    hunspell.declared_encoding(words.affixes) or "latin-1", "replace"
                ),
                reading,
            )
        else:
            reading = Reading(name, self._length, None, secondary, unit="item")
            given = list(_items(words, reading))
            text, entries = "".join(word for _, word in given), iter(given)
        if self._spelling.language is None and not secondary and looks_turkish(text):
            self._spelling = Spelling("tr", self._spelling.fold)
            reading.note("read as Turkish, where I is the capital of ı; --language overrides this")
        found = select(entries, self._spelling, reading)
        self._length = len(tiles(found[0])) if found else self._length
        self.notes += tuple(reading.notes())
        return found

    def _distinct(self, words: Words | Source, name: str) -> set[str]:
        found = self._read(words, name)
        distinct = set(found)
        if repeats := len(found) - len(distinct):
            name = words.name if isinstance(words, Source) else name
            self.note(f"{name}: left out {counted(repeats, 'duplicate')}")
        return distinct


def _items(words: Iterable[str], reading: Reading) -> Iterator[Entry]:
    if not isinstance(words, Iterable):
        raise reading.error("give a list of words here, or use Game.from_files for a path")
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise reading.error(f"{quoted(repr(word))} is not a string; give only words", number)
        if word.strip():
            yield number, word
