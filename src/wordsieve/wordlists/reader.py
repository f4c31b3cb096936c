"""Reading a game's lists: a file to rows, rows to entries, entries to words."""

import os
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from wordsieve.errors import BadList, BadOption, Message, Option
from wordsieve.messages import counted, printable, quoted, some
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, tile_all, tiles
from wordsieve.wordlists.numbers import as_cell, read_weights
from wordsieve.wordlists.reading import Entry, Reading
from wordsieve.wordlists.selection import MAX_WORDS, select
from wordsieve.wordlists.sources import FilePath, Source, Weights, Words, open_source
from wordsieve.wordlists.spelling import Spelling
from wordsieve.wordlists.vocabulary import Vocabulary

_MAX_LETTERS = 65_535
_Column = str | int | None


class Reader:
    """Reads the lists of one game. The first sets the length and the spelling for the rest."""

    def __init__(
        self, spelling: Spelling, length: int | None, encoding: str | None, column: _Column
    ) -> None:
        if length is not None and not (type(length) is int and MIN_LENGTH <= length <= MAX_LENGTH):
            limits = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters"
            raise BadOption(Option("length", length), f" cannot be used; {limits}")
        self._spelling, self._length, self._figures = spelling, length, False
        self._encoding, self._column = encoding, _option("column", column)
        self._sources: dict[str, Source] = {}
        self.vocabulary: Vocabulary
        self.notes: tuple[str, ...] = ()

    def resume(self, vocabulary: Vocabulary) -> None:
        """Go on to further lists, for a game that has its words."""
        self.vocabulary, self._figures = vocabulary, vocabulary.figures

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
        if any(isinstance(words, str | bytes | os.PathLike) for words in (answers, guesses)):
            mend = "give a list of words here, or use Game.from_files for a path"
            raise BadList(f"{printable(label)}: {mend}")
        return self.game_words(answers, guesses, label)

    def game_words(
        self,
        answers: Words | Source,
        guesses: Words | None,
        label: str = "",
        guesses_column: _Column = None,
    ) -> tuple[tuple[str, ...], Vocabulary]:
        """The sorted answers, and the guesses with the answers among them."""
        label = Path(answers.name).name if isinstance(answers, Source) else printable(label)
        legal = hidden = self._distinct(answers, label, first=True)
        if guesses_column is not None:
            column = _option("guesses_column", guesses_column)
            legal = self._distinct(guesses or answers, "the guess list", column=column)
        elif guesses is not None:
            legal = self._distinct(guesses, "the guess list")
        if missing := sorted(hidden - legal):
            added = counted(len(missing), "answer")
            self.note(f"added {added} missing from the guess list: {some(missing)}")
        if self._spelling.fold and self._spelling.language is None:
            dropped = " dropped every accent but that of ñ; "
            self.note(Option("fold", True), dropped, Option("language"), " may keep more")
        allowed = tuple(sorted(hidden | legal))
        letters = set(chain.from_iterable(tile_all(allowed)))
        for count, what, limit in (
            (len(allowed), "words", MAX_WORDS),
            (len(letters), "different letters", _MAX_LETTERS),
        ):
            if count > limit:
                raise BadList(
                    f"{label}: the answers and guesses come to {count:,} {what}, over the limit "
                    f"of {limit:,}; use shorter lists"
                )
        self.resume(Vocabulary(label, allowed, len(tiles(allowed[0])), self._spelling))
        return tuple(sorted(hidden)), self.vocabulary

    def further(self, words: Words, name: str, *, may_be_empty: bool = True) -> list[str]:
        """Another list's words in the game's spelling, in their order and with their repeats."""
        found, reading = self._read(words, name, further=True)
        if not (found or may_be_empty):
            raise reading.error("it holds no words; give one word a line")
        self.notes += tuple(reading.notes())
        return [self.vocabulary.respell(word) for word, _ in found]

    def weights(self, given: Weights, column: _Column) -> dict[str, float]:
        """Each word's weight. Those of rows that differ, but give one word, are added."""
        asked = _option("weight_column", column)
        found, reading = self._read(given, "the weights", further=True, weight_column=asked)
        numbers = read_weights([(line, cell) for _, (line, _, cell) in found], reading)
        weights: dict[str, float] = {}
        rows = set()
        for (word, (line, text, _)), number in zip(found, numbers, strict=True):
            if (text, number) not in rows:
                rows.add((text, number))
                if (word := self.vocabulary.respell(word)) in weights:
                    reading.tally("added {} to an earlier weight of the same word", line, text)
                weights[word] = weights.get(word, 0) + number
        self.notes += tuple(reading.notes())
        return weights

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

    def _distinct(self, words: Words | Source, name: str, **role: Any) -> set[str]:
        found, reading = self._read(words, name, **role)
        distinct = {word for word, _ in found}
        self._spelling, self._figures = reading.spelling, reading.figures
        self._length = len(tiles(found[0][0]))
        self.notes += tuple(reading.notes())
        if repeats := len(found) - len(distinct):
            self.note(f"{reading.name}: left out {counted(repeats, 'duplicate')}")
        return distinct

    def _read(
        self, given: Words | Weights | Source, name: str, **role: Any
    ) -> tuple[list[tuple[str, Entry]], Reading]:
        if isinstance(given, str | os.PathLike):
            given = self.source(given)
        elif isinstance(given, bytes):
            given = Source(name, given)
        name = given.name if isinstance(given, Source) else name
        role.setdefault("column", self._column)
        reading = Reading(name, self._spelling, self._length, self._figures, **role)
        if not isinstance(given, Source):
            return select(_items(given, reading), reading), reading
        from wordsieve.wordlists import layout, shapes  # Words in memory need neither.

        sheet = shapes.sheet_of(given, self._encoding, reading)
        assumed = [Message(" (", note, ")") for note in reading.notes()]
        try:
            return select(layout.entries(sheet, reading), reading), reading
        except BadList as error:
            # The wrong encoding, or the wrong sheet, shows up as some other fault.
            raise BadList(error.message, *assumed) from None


def _option(name: str, value: _Column) -> Option:
    return Option(name, None if value is None else str(value).strip())


def _items(given: Any, reading: Reading) -> list[Entry]:
    """The entries of words in memory, or of a mapping from words to their weights."""
    reading.unit = "item"
    if hasattr(given, "columns"):
        raise reading.error('this is a table; give one of its columns, such as frame["word"]')
    if not hasattr(given, "items" if reading.weight_column else "__iter__"):
        wanted = "a mapping from words to weights" if reading.weight_column else "a list of words"
        raise reading.error(f"give {wanted} here, or a file's path")
    pairs = given.items() if reading.weight_column else ((word, None) for word in given)
    entries = []
    for number, (word, weight) in enumerate(pairs, 1):
        if not isinstance(word, str):
            fault = f"{quoted(repr(word))} is not a string; give only words"
            raise reading.error(fault, line=number)
        if word.strip():
            entries.append((number, word, as_cell(weight)))
    reading.look_for_figures([word for _, word, _ in entries[:200]])
    return entries
