"""Reading a game's lists: a file to rows, rows to entries, entries to words."""

import os
from functools import cache
from itertools import chain
from typing import Any

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, counted, printable, quoted, some
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, tile_all, tiles
from wordsieve.wordlists.numbers import as_cell, read_weights
from wordsieve.wordlists.reading import Entry, Reading
from wordsieve.wordlists.selection import MAX_WORDS, select
from wordsieve.wordlists.sources import Source, Weights, Words, open_source
from wordsieve.wordlists.spelling import Spelling
from wordsieve.wordlists.vocabulary import Vocabulary

_MAX_LETTERS = 65_535


class Reader:
    """Reads the lists of one game, and gathers the notes on them."""

    def __init__(self, encoding: str | None = None, column: str | int | None = None) -> None:
        self.notes: list[str] = []
        self._encoding, self._column = encoding, _option("column", column)
        self._open = cache(open_source)  # A pipe can be read only once, and may hold several lists.

    def note(self, *parts: str | Option) -> None:
        self.notes.append(Message(*parts))

    def game_words(
        self,
        answers: Words,
        guesses: Words | None,
        spelling: Spelling,
        length: int | None,
        label: str,
        guesses_column: str | int | None = None,
    ) -> tuple[tuple[str, ...], Vocabulary]:
        """The sorted answers, and the guesses with the answers among them."""
        if length is not None and not (type(length) is int and MIN_LENGTH <= length <= MAX_LENGTH):
            limits = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters"
            raise BadOption(Option("length", length), " cannot be used", fix=limits)
        label = printable(label)
        first = Reading(label, spelling, length, self._column, first=True)
        legal = hidden = self._distinct(answers, first)
        spelling, length = first.spelling, len(tiles(min(hidden)))
        if guesses is not None or guesses_column is not None:
            own = _option("guesses_column", guesses_column)
            column = self._column if own.value is None else own
            second = Reading("the guess list", spelling, length, column, first.figures)
            legal = self._distinct(answers if guesses is None else guesses, second)
        if missing := sorted(hidden - legal):
            added = counted(len(missing), "answer")
            self.note(f"added {added} missing from the guess list: {some(missing)}")
        if spelling.fold and spelling.language is None:
            dropped = " dropped every accent but that of ñ; "
            self.note(Option("fold", True), dropped, Option("language"), " may keep more")
        allowed = tuple(sorted(hidden | legal))
        letters = set(chain.from_iterable(tile_all(allowed)))
        _check_limit(label, len(allowed), "words", MAX_WORDS)
        _check_limit(label, len(letters), "different letters", _MAX_LETTERS)
        return tuple(sorted(hidden)), Vocabulary(label, allowed, length, spelling)

    def further(self, given: Words, name: str, game: Vocabulary) -> list[str]:
        """Another list's words in the game's spelling, in their order and with their repeats."""
        reading = Reading(
            name, game.spelling, game.length, self._column, game.figures, further=True
        )
        words = [game.respell(word) for word, _ in self._read(given, reading)]
        self.notes += reading.notes()
        return words

    def weights(
        self, given: Weights, column: str | int | None, game: Vocabulary
    ) -> dict[str, float]:
        """Each word's weight. Those of rows that differ, but give one word, are added."""
        reading = Reading("the weights", game.spelling, game.length, self._column, game.figures)
        reading.further, reading.weight_column = True, _option("weight_column", column)
        found = self._read(given, reading)
        numbers = read_weights([(line, cell) for _, (line, _, cell) in found], reading)
        rows = {
            (text, n): (word, line)
            for (word, (line, text, _)), n in zip(found, numbers, strict=True)
        }
        weights: dict[str, float] = {}
        for (text, number), (word, line) in rows.items():
            if (word := game.respell(word)) in weights:
                reading.tally("added {} to an earlier weight of the same word", line, text)
            weights[word] = weights.get(word, 0) + number
        self.notes += reading.notes()
        return weights

    def exclude(self, given: Words, answers: tuple[str, ...], game: Vocabulary) -> set[str]:
        """The answers that are among the words `given`."""
        words = set(self.further(given, "the words to exclude", game))
        if words.issuperset(answers):
            raise BadList(f"every answer of {game.label} is excluded", fix="leave at least one")
        if strangers := sorted(words.difference(answers)):
            self.note(f"not among the answers, so not excluded: {some(strangers)}")
        elif not (words or isinstance(given, list | tuple)):
            self.note("the list of words to exclude is empty")
        return words.intersection(answers)

    def _distinct(self, given: Words, reading: Reading) -> set[str]:
        words = [word for word, _ in self._read(given, reading)]
        self.notes += reading.notes()
        if repeats := len(words) - len(distinct := set(words)):
            self.note(f"{reading.name}: left out {counted(repeats, 'duplicate')}")
        return distinct

    def _read(self, given: Words | Weights, reading: Reading) -> list[tuple[str, Entry]]:
        if isinstance(given, str | os.PathLike):
            source = self._open(os.fspath(given))
        elif isinstance(given, bytes):
            source = Source(reading.name, given)
        else:
            return select(_items(given, reading), reading)
        from wordsieve.wordlists import layout, shapes  # Words in memory need neither.

        reading.name = source.name
        sheet = shapes.sheet_of(source, self._encoding, reading)
        assumed = [Message(" (", note, ")") for note in reading.notes()]
        try:
            return select(layout.entries(sheet, reading), reading)
        except BadList as error:
            # The wrong encoding, or the wrong sheet, shows up as some other fault.
            raise BadList(error.message, *assumed) from None


def _option(name: str, value: str | int | None) -> Option:
    return Option(name, None if value is None else str(value).strip())


def _check_limit(label: str, count: int, what: str, limit: int) -> None:
    if count > limit:
        raise BadList(
            f"{label}: the answers and guesses come to {count:,} {what}, over the limit "
            f"of {limit:,}",
            fix="use shorter lists",
        )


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
