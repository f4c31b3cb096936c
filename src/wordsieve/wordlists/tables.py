"""Rules 3 to 5 of docs/lists.md: the titles, the header, and which cells hold the words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise, zip_longest
from pathlib import PurePath

from wordsieve.errors import BadList
from wordsieve.messages import Message, Option, joined, quoted
from wordsieve.wordlists.cells import (
    COMMENT,
    SEPARATORS,
    is_heading,
    is_number,
    pieces,
    rough_value,
    unquote,
)
from wordsieve.wordlists.letters import is_figures
from wordsieve.wordlists.reading import OFFER_OF_WEIGHTS, Entry, FileRows, Reading, Row

# A row's shape is a letter for the kind of each cell. Dates and ids count as numbers.
_WORD, _NUMBER, _TEXT, _EMPTY = "wnt-"
_ROWS_TRIED, _CELLS_TRIED = 2000, 500
_MOST_TITLES, _LONG_ROW, _FEW_COLUMNS, _MOST_OFFERED = 10, 12, 3, 8
_MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "inf", "null", "none", "unknown"}
_TRUE = {"true", "yes", "wahr", "vrai", "ja", "y", "x", "1", "✓", "✔", "✅"}
_FALSE = {"false", "no", "falsch", "faux", "nein", "n", "0", "never", "✗", "❌"}
_DAYS = {"today", "yesterday"}
_USED = re.compile(
    r"(?i)((is|was|has|been|already|previously|last|times|date)[ _]?)*"
    r"(used|played|past|excluded?)([ _]?(on|date|before|already))?\??"
)
_TOTALS = re.compile(
    r"(?i)(grand |sub)?totals?|totale|totaal|sum|summe|suma|gesamt|average|итого|всего"
)


@dataclass(frozen=True)
class Column:
    """The first cells of a table's column, or of an array. `number` counts from 1."""

    number: int
    name: str
    values: list[str]
    """Those that are filled."""
    has_gaps: bool

    def of(self, cells: list[str]) -> str:
        return cells[self.number - 1] if self.number <= len(cells) else ""

    def is_marked(self, cells: list[str]) -> bool:
        """Whether this row has anything here but a no."""
        return self.of(cells).lower().strip("()") not in _FALSE | _MISSING

    def is_summed_in(self, cells: list[str]) -> bool:
        """Whether this row, which is one of the column's, has about the sum of the others."""
        whole = sum(map(rough_value, self.values))
        return len(self.values) > 2 and 2 * rough_value(self.of(cells)) > 0.99 * whole

    def holds(self, test: Callable[[str], bool]) -> bool:
        """Whether most of its cells pass."""
        return 2 * sum(map(test, self.values)) >= len(self.values) > 0

    @property
    def marks_some(self) -> bool:
        """Whether it says yes of some rows, and no or nothing of the others."""
        said = {value.lower().strip("()") for value in self.values}
        has_no = self.has_gaps or not said <= _TRUE
        return said <= _TRUE | _FALSE and not said <= _FALSE and has_no

    @property
    def holds_labels(self) -> bool:
        """A few words over and over, such as parts of speech."""
        return 4 * len(set(self.values)) <= len(self.values)

    def __str__(self) -> str:
        return f"{self.number} ({quoted(self.name)})" if self.name else str(self.number)


class WordTable:
    """A file's rows below its titles, as a plain list or as columns of which some hold words.

    The first rows settle everything. `_usual` is their commonest shape, and `_alike` have it.
    """

    def __init__(self, rows: FileRows, reading: Reading) -> None:
        self._reading, self._delimiter = reading, rows.delimiter
        self._alphabet = reading.spelling.alphabet
        head = list(islice(rows.each, _ROWS_TRIED))
        reading.look_for_figures([" ".join(cells) for _, cells in head])
        self._usual, self._alike = self._usual_rows(head if rows.names is None else [])
        self._sample = self._alike[len(self._alike) // 2 :]  # Far enough down to be no header.
        self._word_places = [place for place, kind in enumerate(self._usual) if kind == _WORD]
        count = self._count_titles(head) if self._usual else 0
        self.titles, self._head = head[:count], head[count:]
        self._rows = chain(self._head, rows.each)
        self._header = self._column_names()
        names = rows.names or self._header
        self._width = len(names or self._usual)
        columns = _columns(self._head, names)
        self._is_plain = rows.names is None and not self._is_table(columns)
        self._chosen = [] if self._is_plain else self._word_columns(columns)
        others = [] if self._is_plain else columns[: self._width]
        self._beside = [column for column in others if column not in self._chosen]

    def entries(self) -> Iterator[Entry]:
        """What should each be one word, in the file's order."""
        return self._every_word() if self._is_plain else self._chosen_cells()

    def marking_column(self) -> Column | None:
        """In a list of past or excluded words, the column that says which rows count."""
        reading = self._reading
        if used := [column for column in self._beside if _USED.fullmatch(column.name)]:
            reading.note(f"took only the words that column {used[0]} marks")
            return used[0]
        marking = [column for column in self._beside if column.marks_some]
        if marking and reading.asked_column is None:
            every = Option("column", self._chosen[0].name or self._chosen[0].number)
            fix = 'to take only those, head it "used"; to take all, give ', every
            raise reading.error(f"column {marking[0]} marks only some of the words", fix=fix)
        return None

    def weight_column(self, asked: Option) -> Column:
        """Of the columns beside the words, the one asked for, or the only one of numbers."""
        reading = self._reading
        if not (filled := [column for column in self._beside if column.values]):
            fix = "give a word and a weight on each row"
            raise reading.error("it has no column of numbers", fix=fix)
        if asked.value is not None:
            return self._named(filled, asked)
        counts = [column for column in filled if column.holds(is_number)] or filled
        if len(counts) > 1:
            raise self._choice("cannot tell which column has the weights", counts, asked.name)
        reading.note(f"took the weights from column {counts[0]}")
        return counts[0]

    # Rule 3: titles.

    def _shape(self, cells: list[str]) -> str:
        def kind(cell: str) -> str:
            if self._reading.size(cell):
                return _WORD
            if re.search(r"\d", cell):
                return _NUMBER
            return _EMPTY if cell.lower() in _MISSING else _TEXT

        return "".join(map(kind, cells[:_CELLS_TRIED]))

    def _usual_rows(self, rows: list[Row]) -> tuple[str, list[list[str]]]:
        """The commonest shape among the rows that have a word, and the last rows of that shape.

        A long row counts as several, so that a list on one line outweighs the remarks around it.
        """
        groups: dict[str, list[list[str]]] = {}
        votes: Counter[str] = Counter()
        for _, cells in rows:
            if _WORD in (shape := self._shape(cells)):
                groups.setdefault(shape, []).append(cells[:_CELLS_TRIED])
                votes[shape] += 1 + len(cells) // _LONG_ROW
        # In a tie, the cleaner, the fewer numbers but some, and the later, as titles come first.
        merit = {s: (n, _TEXT not in s, _NUMBER in s, -s.count(_NUMBER)) for s, n in votes.items()}
        usual = max(reversed(merit), key=merit.__getitem__, default="")
        return usual, groups.get(usual, [])[-200:]

    def _count_titles(self, head: list[Row]) -> int:
        """How many rows stand above the data. Each is noted, unless it plainly names columns."""
        words = [row[place] for row in self._sample for place in self._word_places]
        is_sampled = len(words) > 1 or is_heading(head[0][1][0])  # One word sets no length.
        size = self._reading.usual_size(words) if is_sampled else None
        for count, (line, cells) in enumerate(head[:_MOST_TITLES]):
            if count == len(head) - 1 or not self._is_title(cells, words, size):
                return count + 1 if self._is_header(head[count:]) else count
            below = head[count + 1][1]
            is_last = self._names_columns(cells) and not (
                self._names_columns(below) and self._is_title(below, words, size)
            )
            if not is_last or len(cells) == 1:
                shown = quoted(self._delimiter.join(cells))
                self._reading.note(f"skipped {shown} as a title or header", line=line)
            if is_last:
                return count + 1
        return _MOST_TITLES

    def _names_columns(self, cells: list[str]) -> bool:
        """Whether a row is as full as the usual one, and has a known heading."""
        shape, usual = self._shape(cells), self._usual
        is_full = len(shape) == len(usual) and shape.count(_EMPTY) <= usual.count(_EMPTY)
        return is_full and any(is_heading(c) or self._reading.names_column(c) for c in cells)

    def _is_title(self, cells: list[str], words: list[str], size: int | None) -> bool:
        """Whether a row has text where others have numbers, or lacks words like `words`."""
        cells, usual = cells[:_CELLS_TRIED], self._usual
        if any(map(self._reading.names_column, cells)):
            return True
        shape = self._shape(cells)
        placed = list(zip(cells, shape, usual, strict=False))
        over_words = [cell for cell, _, below in placed if below == _WORD]
        over_numbers = [cell for cell, kind, below in placed if below == _NUMBER and kind != _EMPTY]
        has_heading = any(map(is_heading, pieces(*cells)))
        if labels := [cell for cell in over_numbers if not re.search(r"\d", cell)]:
            # In "Today CIGAR" over "March 2 REBUT", the word is like the others, the label not.
            is_word = not any(is_heading(cell) or _odd_case(cell, words) for cell in over_words)
            is_day = all(c.lower() in _DAYS or _odd_case(c, over_words) for c in labels)
            if not (is_word and is_day):
                return True
        elif shape != usual and (has_heading or _odd_case("".join(cells), words)):
            return True
        elif over_numbers and _WORD in shape:
            return False
        texts = over_words if set(usual) - {_WORD, _EMPTY} else cells
        texts = [text for text in texts if text.lower() not in ("true", "false")] or texts
        found = list(map(self._reading.size, pieces(*texts, alphabet=self._alphabet)))
        fitting = [n for n in found if n and (size is None or n in (size, self._reading.length))]
        return 2 * len(fitting) <= len(found) <= _LONG_ROW

    # Rule 4: a first word that may be a header.

    def _is_header(self, rows: list[Row]) -> bool:
        """Whether a first row that could be data is not. In any doubt, a note says which."""
        (line, cells), reading, width = rows[0], self._reading, len(self._usual.strip(_EMPTY))
        is_exported = reading.unit == "row" or reading.name.lower().endswith((".csv", ".tsv"))
        has_columns = width > 1 and (width <= _FEW_COLUMNS or reading.asked_column is not None)
        is_sheet = is_exported or (has_columns and self._delimiter != " ")
        places = [place for place in self._word_places if place < len(cells) and cells[place]]
        if not places or (len(places) > 1 and not is_sheet):
            return False
        place = max(places, key=lambda i: is_heading(cells[i]))
        word, below = cells[place], [row[place] for _, row in rows[1:50] if place < len(row)]
        gaps = [lower[0] - upper[0] for upper, lower in pairwise(rows[:50])]
        stands_apart = len(gaps) > 1 and gaps[0] > max(gaps[1:])
        lower = [text.lower() for text in below]
        is_sorted = len(lower) >= 6 and lower == sorted(lower)
        tops_column = is_sheet and _NUMBER not in self._shape(cells)
        breaks_order = word.lower() > lower[0] if is_sorted else tops_column
        are_labels = len(places) > 1 and all(cells[i][0].isupper() for i in places)
        is_odd = _odd_case(word, below)
        if is_heading(word):
            is_header = stands_apart or is_odd or breaks_order
        else:
            is_header = is_odd and (stands_apart or are_labels)
        if below and is_header:
            fix = 'if it is a word, put a header such as "word" above it'
            reading.note(f"skipped {quoted(word)} as a header", fix=fix, line=line)
            return True
        names_file = PurePath(reading.name).stem.lower() in (word.lower(), word.lower() + "s")
        signs = stands_apart, is_odd, breaks_order, tops_column, names_file, len(cells) < width
        if is_heading(word) or any(signs):
            fix = "if it is a header, put # and a space before it"
            reading.note(f"took {quoted(word)} as a word", fix=fix, line=line)
        return False

    def _column_names(self) -> list[str]:
        last = self.titles[-1][1] if self.titles else []
        # Names with spaces in them would not line up with columns that spaces part.
        extra = len(last) - len(self._usual)
        return last if extra == 0 or (extra > 0 and self._delimiter != " ") else []

    # Rule 5: a table's column, or every word of a plain list.

    def _is_table(self, columns: list[Column]) -> bool:
        """Whether it has a header, two cells in every row, or columns that hold unlike things."""
        reading, usual, alike = self._reading, self._usual, self._alike
        if reading.role == "weights":
            return True
        if sum(bool(column.values) for column in columns) < 2:
            return False
        if (reading.asked_column or "").isdigit() or sum(map(bool, self._header)) > 1:
            return True
        is_pairs = len(self._head) > 1 and all(len(cells) == 2 for _, cells in self._head)
        if is_pairs and self._delimiter != " " and _TEXT not in usual:
            return True
        if len(usual.strip(_EMPTY)) < 2 or (len(alike) == 1 and usual.count(_WORD) > 1):
            return False
        found = pieces(*chain(*alike), alphabet=self._alphabet)
        if not all(map(reading.size, found)):
            return True
        has_one_size = any(map(reading.usual_size, zip(*alike, strict=True)))
        return not reading.usual_size(found) and (len(usual) <= _FEW_COLUMNS or has_one_size)

    def _holds_words(self, column: Column) -> bool:
        reading = self._reading
        # In a game of figures, the words differ from counts by their one length.
        is_counts = is_numbering(column.values) or not reading.usual_size(column.values)
        if is_counts and column.holds(is_figures):
            return False
        return column.holds(lambda c: reading.size(c) > 1 and c.lower() not in _TRUE | _FALSE)

    def _word_columns(self, columns: list[Column]) -> list[Column]:
        """The column that the user named, or else the only one of words, which is noted."""
        if len(columns) < 2:
            return columns
        reading, asked = self._reading, self._reading.column
        worded = list(filter(self._holds_words, columns))
        is_extra = reading.role in ("weights", "other")
        is_named = any(reading.names_column(column.name) for column in worded)
        if reading.role != "answers" and asked.name == "column" and not is_named:
            # `column` serves all of a game's files, so it yields where this one has no need of it.
            fitting = [c for c in worded if reading.usual_size(c.values) == reading.length]
            fitting = [column for column in fitting if not column.holds_labels]
            worded = fitting if is_extra and len(fitting) == 1 else worded
            asked = Option("column") if len(worded) == 1 else asked
        if str(asked.value).lower() == "all":
            return worded
        if asked.value is not None:
            return [self._named(columns, asked)]
        if len(worded) != 1 or (worded[0].holds_labels and not is_extra):
            offered = worded if worded[1:] else columns
            fault = "cannot tell which column is the list"
            raise self._choice(fault, offered, asked.name, Option(asked.name, "all"))
        reading.note(f"took the words from column {worded[0]}")
        return worded

    def _named(self, columns: list[Column], asked: Option) -> Column:
        """The column that an option gives by its number or its name."""
        wanted = str(asked.value).lower()
        numbered = [column for column in columns if str(column.number) == wanted]
        if len(found := numbered or [c for c in columns if c.name.lower() == wanted]) != 1:
            fault = f"{'several columns are' if found else 'no column is'} named {quoted(wanted)}"
            raise self._choice(fault, columns, asked.name)
        return found[0]

    def _choice(self, fault: str, columns: list[Column], option: str, *further: Option) -> BadList:
        """An error that offers each column as a value of the option."""
        names = [column.name.lower() for column in columns]
        offers: list[object] = []
        for column, name in zip(columns[:_MOST_OFFERED], names, strict=False):
            is_named = name.isidentifier() and len(name) < 30 and names.count(name) == 1
            value = column.name if is_named else column.number
            sample = f" (with {quoted(column.values[0], 15)})" if column.values else ""
            offers.append(Message(Option(option, value), sample))
        if len(columns) > _MOST_OFFERED:
            offers.append("…")
        return self._reading.error(fault, fix=("give ", joined([*offers, *further], "or")))

    def _chosen_cells(self) -> Iterator[Entry]:
        reading, chosen = self._reading, self._chosen
        counts = [column for column in self._beside if column.holds(is_number)]
        if reading.role == "answers":
            reading.figures |= bool(chosen) and all(column.holds(is_figures) for column in chosen)
            if not all(is_numbering(column.values) for column in counts):
                fix = "if they say how likely each word is, give it as ", Option("weights"), " too"
                reading.note("it has a column of numbers", fix=fix, kind=OFFER_OF_WEIGHTS)
        for line, cells in self._rows:
            picked = [word for column in chosen if (word := column.of(cells))]
            is_wide = any(cells[self._width :])
            if is_wide and reading.role == "weights":
                fault = "this row has more cells than the others"
                raise reading.error(fault, fix="quote a weight that has a comma", line=line)
            if cells == self._header:
                fault = "repeating the header"
            elif is_wide and any(column.of(cells).isalpha() for column in counts):
                fault = "out of line with the columns"
            elif picked and counts and _is_total(cells, chosen[0], counts):
                fault = "as a total"
            elif picked or reading.unit == "item":  # Arrays may differ in length.
                yield from (Entry(line, word, cells) for word in picked)
                continue
            else:
                fault = "with nothing in that column"
            reading.tally(f"skipped {{}} {fault}", line, self._delimiter.join(cells))

    def _every_word(self) -> Iterator[Entry]:
        reading, alphabet = self._reading, self._alphabet
        titles = [cell.lower() for _, cells in self.titles for cell in cells]
        if reading.role == "answers" and reading.asked_column not in (None, "1", "all", *titles):
            reading.note("it has no columns, so ", reading.column, " was not used")
        size = reading.usual_size(pieces(*chain(*self._sample), alphabet=alphabet))
        must_say = len(self._head) > 1

        def split(cell: str, *, is_alone: bool) -> list[str]:
            """A space parts words, but not in a phrase such as "ice cream"."""
            if cell.isalnum() or len(found := pieces(cell, alphabet=alphabet)) < 2:
                return [cell]
            if size is None:
                return found if len(self._usual) > 1 and is_alone else [cell]
            return found if 2 * sum(reading.size(p) == size for p in found) > len(found) else [cell]

        for line, row in self._rows:
            if len(row) == 1 and row[0].isalnum():
                yield Entry(line, row[0], row)
                continue
            text = COMMENT.split((" " if self._delimiter == " " else ",").join(row))[0]
            cells = [unquote(cell, alphabet) for cell in re.split(f"[{SEPARATORS}]", text)]
            cells = list(filter(None, cells))
            found = [piece for cell in cells for piece in split(cell, is_alone=len(cells) == 1)]
            if must_say and len(found) > 1:
                must_say = False
                said = f"split {quoted(text)}, and any line like it, into words"
                reading.note(said, fix=("for one column, give ", Option("column")), line=line)
            yield from (Entry(line, piece, row) for piece in found)


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether these are distinct whole numbers that mostly follow each other, in any order."""
    numbers = sorted(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 8)
    steps = [higher - lower for lower, higher in pairwise(numbers)]
    return 0 not in steps and 2 * steps.count(1) >= len(cells)


def _columns(rows: list[Row], names: list[str]) -> list[Column]:
    cut = (cells[:_CELLS_TRIED] for cells in (names, *(cells for _, cells in rows)))
    return [
        Column(number, name, [c for c in cells if c.lower() not in _MISSING], "" in cells)
        for number, (name, *cells) in enumerate(zip_longest(*cut, fillvalue=""), 1)
    ]


def _odd_case(text: str, others: Sequence[str]) -> bool:
    """Whether `others` are all in lower case, upper case or capitalised, and `text` is not."""
    rest = "".join(others)
    if text.islower() and rest and all(map(str.istitle, others)):
        return True
    return (rest.islower() and text != text.lower()) or (rest.isupper() and text != text.upper())


def _is_total(cells: list[str], words: Column, counts: list[Column]) -> bool:
    """Whether "total", which is also a word, is set in another case or has a column's sum."""
    if not _TOTALS.fullmatch(label := words.of(cells)):
        return False
    is_odd = _odd_case(label, [word for word in words.values if word != label])
    return is_odd or any(column.is_summed_in(cells) for column in counts)
