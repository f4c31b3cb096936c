"""Reading a game's lists by the rules of docs/lists.md.

rows.py turns a file into rows (rules 1 and 2), and tables.py finds the entries among them (3 to 5).
Here the entries become words of one length (6 and 7). Each step passes on a row at a time.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from wordsieve.decoding import GUESSED
from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, counted, printable, quoted, some
from wordsieve.wordlists.cells import UNSAVED, as_cell
from wordsieve.wordlists.languages import code_page, garbled, looks_turkish
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, tile_all, tiles
from wordsieve.wordlists.reading import Entry, Reading, Role, Weights, Words
from wordsieve.wordlists.spelling import Spelling, Vocabulary
from wordsieve.wordlists.tables import WordTable

if TYPE_CHECKING:
    from wordsieve.wordlists.rows import Source

MAX_WORDS = 250_000
_MAX_LETTERS = 65_535
_BATCH = 20_000
_Word = tuple[str, Entry]
"""A word in the game's spelling, and where it was found."""


class Reader:
    """Reads the lists of one game, and gathers the notes on them."""

    def __init__(self, encoding: str | None = None, column: str | int | None = None) -> None:
        self.notes: list[str] = []
        self._encoding, self._column = encoding, column_option("column", column)
        self._opened: dict[str, Source] = {}  # A pipe is read only once, and may hold two lists.

    def note(self, *cause: object, fix: object = ()) -> None:
        self.notes.append(Message(*cause, fix=fix))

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
        first = Reading(label, "answers", spelling, length, self._column)
        legal = hidden = self._distinct(answers, first)
        spelling, length = first.spelling, len(tiles(min(hidden)))
        if guesses is not None or guesses_column is not None:
            own = column_option("guesses_column", guesses_column)
            column = self._column if own.value is None else own
            second = Reading("the guess list", "guesses", spelling, length, column, first.figures)
            legal = self._distinct(answers if guesses is None else guesses, second)
        if missing := sorted(hidden - legal):
            added = counted(len(missing), "answer")
            self.note(f"added {added} missing from the guess list: {some(missing)}")
        if spelling.fold and spelling.language is None:
            fix = Option("language"), " may keep more"
            self.note(Option("fold", True), " dropped every accent but that of ñ", fix=fix)
        allowed = tuple(sorted(hidden | legal))
        letters = set(chain.from_iterable(tile_all(allowed)))
        _check_limit(label, len(allowed), "words", MAX_WORDS)
        _check_limit(label, len(letters), "different letters", _MAX_LETTERS)
        return tuple(sorted(hidden)), Vocabulary(label, allowed, length, spelling)

    def further(
        self, given: Words, name: str, game: Vocabulary, *, marked: bool = False
    ) -> list[str]:
        """Another list's words in the game's spelling, in their order and with their repeats.

        With `marked`, a column such as "used" says which rows count.
        """
        reading = self.reading(name, "other", game)
        words, table = self.read(given, reading)
        if marked and table and (marks := table.marking_column()):
            words = ((word, entry) for word, entry in words if marks.is_marked(entry.cells))
        respell = cache(game.respell)  # Repeats then share one string.
        found = [respell(word) for word, _ in words]
        self.notes += reading.notes()
        return found

    def exclude(self, given: Words, answers: tuple[str, ...], game: Vocabulary) -> set[str]:
        """The answers that are among the words `given`."""
        words = set(self.further(given, "the words to exclude", game, marked=True))
        if words.issuperset(answers):
            raise BadList(f"every answer of {game.label} is excluded", fix="leave at least one")
        if strangers := sorted(words.difference(answers)):
            self.note(f"not among the answers, so not excluded: {some(strangers)}")
        elif not (words or isinstance(given, list | tuple)):
            self.note("the list of words to exclude is empty")
        return words.intersection(answers)

    def reading(self, name: str, role: Role, game: Vocabulary) -> Reading:
        """A reading of a further list for this game."""
        return Reading(name, role, game.spelling, game.length, self._column, game.figures)

    def read(
        self, given: Words | Weights, reading: Reading
    ) -> tuple[Iterator[_Word], WordTable | None]:
        """The words with their entries, and the table that they come from, if it is a file's."""
        if not isinstance(given, str | os.PathLike | bytes):
            return _words(_in_memory(given, reading), reading), None
        from wordsieve.wordlists import rows  # Words in memory need no parser.

        if isinstance(given, bytes):
            source = rows.Source(reading.name, given)
        else:
            path = os.fspath(given)
            source = self._opened[path] = self._opened.get(path) or rows.open_source(path)
        reading.name = source.name
        table = WordTable(rows.read_rows(source, self._encoding, reading), reading)
        entries = table.entries()
        is_guessed = any(note.kind == GUESSED for note in reading.assumed)
        if is_guessed and not code_page(reading.spelling.language):
            entries = _unless_garbled(entries, table, reading)
        return _words(entries, reading), table

    def _distinct(self, given: Words, reading: Reading) -> set[str]:
        counts = Counter(word for word, _ in self.read(given, reading)[0])
        self.notes += reading.notes()
        if repeats := counts.total() - len(counts):
            self.note(f"{reading.name}: left out {counted(repeats, 'duplicate')}")
        return set(counts)


def column_option(name: str, value: str | int | None) -> Option:
    """An option that gives a column by its name or its number, as text."""
    return Option(name, None if value is None else str(value).strip())


def _check_limit(label: str, count: int, what: str, limit: int) -> None:
    if count > limit:
        fault = f"the answers and guesses come to {count:,} {what}, over the limit of {limit:,}"
        raise BadList(f"{label}: {fault}", fix="use shorter lists")


def _in_memory(given: Any, reading: Reading) -> Iterator[Entry]:
    """The entries of a list of words, or of a mapping from words to their weights."""
    reading.unit, has_weights = "item", reading.role == "weights"
    if hasattr(given, "columns"):
        raise reading.error("this is a table", fix='give one of its columns, such as frame["word"]')
    if not hasattr(given, "items" if has_weights else "__iter__"):
        wanted = "a mapping from words to weights" if has_weights else "a list of words"
        raise reading.error(f"give {wanted} here, or a file's path")
    pairs = given.items() if has_weights else ((word, None) for word in given)
    for number, (word, weight) in enumerate(pairs, 1):
        if not isinstance(word, str):
            fault = f"{quoted(repr(word))} is not a string"
            raise reading.error(fault, fix="give only words", line=number)
        if word.strip():
            yield Entry(number, word, [word, as_cell(weight)])


def _unless_garbled(
    entries: Iterator[Entry], table: WordTable, reading: Reading
) -> Iterator[Entry]:
    """The entries of a file whose encoding was guessed. Then asks, if they make no sense."""
    # A garbled first word looks like a title.
    titles = ((line, cells[0]) for line, cells in table.titles if cells[0][:1].isalnum())
    lines = {text: line for line, text in titles if not (text.isascii() or " " in text)}
    for entry in entries:
        if not entry.text.isascii() and len(lines) < _BATCH:
            lines.setdefault(entry.text, entry.line)
        yield entry
    if not (reading.figures or reading.spelling.alphabet) and (text := garbled(lines)):
        reading.assumed.clear()
        fault = f"the file is not UTF-8, and its likeliest encoding gives {quoted(text)}"
        language = () if reading.spelling.language else ("its ", Option("language"), " or ")
        fix = "give ", *language, "its ", Option("encoding"), ", or save it as UTF-8"
        raise reading.error(fault, fix=fix, line=lines[text])


def _words(entries: Iterator[Entry], reading: Reading) -> Iterator[_Word]:
    """The words of the wanted or the usual length, in order. The first entries settle the rest."""
    first = list(islice(entries, _BATCH))
    _settle_spelling([entry.text for entry in first], reading)
    sized = _sized(chain(first, entries), reading)
    head = list(islice(sized, _BATCH))
    head_sizes = Counter(size for size, _, _ in head if size)
    length = reading.length or max(head_sizes, key=head_sizes.__getitem__, default=None)
    cases = Counter(_case(entry.text) for size, _, entry in head if size == length)
    usual_case = max(cases, key=lambda case: (cases[case], case), default=None)
    of_letters = not (reading.spelling.alphabet or reading.figures)
    stray = "a digit, space or punctuation" if of_letters else "a character that is no tile"
    sizes, examples, distinct = Counter[int](), dict[int, Entry](), set[str]()
    for size, word, entry in chain(head, sized):
        line, text, _ = entry
        sizes[size] += 1
        examples.setdefault(size, entry)
        if text == UNSAVED and reading.unit == "row":
            raise reading.error("this word cannot be read", line=line)
        if size != length:
            why = f"not of {length} letters" if size else f"with {stray}"
            reading.tally(f"skipped {{}} {why}", line, text)
            continue
        distinct.add(word)
        if len(distinct) > MAX_WORDS:
            fault = f"over {MAX_WORDS:,} words of {size} letters, which is the limit for a list"
            raise reading.error(fault, fix=("use a shorter list, or another ", Option("length")))
        if (case := _case(text)) != usual_case and not all(case):
            reading.tally("kept {} in another case, as a name or a heading would be", line, text)
        yield word, entry
    _check_sizes(length or 0, sizes, examples, reading)


def _settle_spelling(texts: list[str], reading: Reading) -> None:
    """The answers show whether a game is of figures, and whether it is in Turkish."""
    if reading.unit == "item":
        reading.look_for_figures(texts[:200])
    spelling = reading.spelling
    if reading.role == "answers" and not spelling.language and looks_turkish("".join(texts)):
        reading.spelling = Spelling("tr", spelling.fold, spelling.alphabet)
        fix = Option("language"), " overrides this"
        reading.note("read as Turkish, where I is the capital of ı", fix=fix)


def _sized(entries: Iterator[Entry], reading: Reading) -> Iterator[tuple[int, str, Entry]]:
    """Each entry, after its number of tiles, or 0 if it is no word, and its spelling."""
    spelling = reading.spelling
    while batch := list(islice(entries, _BATCH)):  # Several times faster than one by one.
        words = spelling.normalise_all([entry.text for entry in batch])
        for entry, word, letters in zip(batch, words, tile_all(words), strict=True):
            is_word = spelling.is_word(word, figures=reading.figures)
            yield len(letters) if is_word else 0, word, entry


def _check_sizes(
    length: int, sizes: Counter[int], examples: dict[int, Entry], reading: Reading
) -> None:
    """Unless a length was given, most entries must be words, and nine words in ten of one length.

    `sizes` counts the entries of each size, where 0 is no word, and `examples` has the first.
    """

    def refusal(size: int, fault: str, fix: object) -> BadList:
        line, text, _ = examples[size]
        return reading.error(f"{quoted(text)} {fault}", fix=fix, line=line)

    if not sizes:
        if reading.role in ("answers", "guesses"):
            raise reading.error("it holds no words", fix="give one word a line")
        return
    lengths = Counter({size: count for size, count in sizes.items() if size})
    if reading.length:
        if not sizes[length]:
            fault = f"no word has {length} letters ({_spread(sizes)})"
            raise reading.error(fault, fix=("check the file and ", Option("length")))
    elif sizes[0] > lengths.total() or not length:
        more = f" ({sizes[0]:,} of the {sizes.total():,} entries are not)" if sizes[0] > 1 else ""
        fix = "give one word a line, of letters only or of the tiles in ", Option("alphabet")
        raise refusal(0, f"is not a word{more}", fix)
    elif 10 * lengths[length] < 9 * lengths.total():
        (commonest, _), (second, _) = lengths.most_common(2)
        example = Option("length", commonest if MIN_LENGTH <= commonest <= MAX_LENGTH else 5)
        fault = f"is one of several lengths in the list ({_spread(lengths)})"
        raise refusal(second, fault, ("choose one, such as ", example))
    elif not MIN_LENGTH <= length <= MAX_LENGTH:
        limits = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters a word"
        raise refusal(length, f"has {counted(length, 'letter')}", limits)
    if 5 * sizes[0] > sizes[length] and not reading.spelling.alphabet:
        reading.note("if those with other characters are words too, give ", Option("alphabet"))


def _spread(lengths: Counter[int]) -> str:
    commonest = sorted(lengths.most_common(MAX_LENGTH))
    return ", ".join(f"{counted(n, 'letter') if n else 'no word'}: {k:,}" for n, k in commonest)


def _case(text: str) -> tuple[bool, bool]:
    """Whether it is in lower case, and in upper case. A script with no cases is in both."""
    return text == text.lower(), text == text.upper()
