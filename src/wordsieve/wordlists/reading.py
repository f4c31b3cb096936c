"""The state of reading one list: what the user asked for, and what they must be told."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from wordsieve.errors import BadList
from wordsieve.wordlists.letters import quoted

# A line number, and the text there that should be one word.
Entry = tuple[int, str]
# A list's shape is judged from this many of its first lines.
SAMPLE = 5000
_MOST_NAMED = 10


@dataclass
class Reading:
    """Every stage reports here, so that each note and error names the file and the line.

    `length` is the word length wanted, where known. A `secondary` file, such as the words to
    exclude, shares its options with the main list, so needs `column` only as a last resort.
    """

    name: str
    length: int | None = None
    column: str | None = None
    secondary: bool = False
    unit: str = "line"
    _notes: list[str] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)
    _examples: dict[str, list[Entry]] = field(default_factory=dict)

    def error(self, message: str, line: int | None = None) -> BadList:
        place = "" if line is None else f", {self.unit} {line}"
        return BadList(f"{self.name}{place}: {message}")

    def note(self, message: str, line: int | None = None) -> None:
        self._notes.append(str(self.error(message, line)))

    def tally(self, message: str, entries: Iterable[Entry], count: int = 1) -> None:
        """Count `entries` toward one note, whose `message` has {} where their number goes."""
        self._counts[message] += count
        examples = self._examples.setdefault(message, [])
        examples += islice(entries, _MOST_NAMED - len(examples))

    def places(self, entries: list[Entry], count: int) -> str:
        """Where some of `count` entries are, and what they say."""
        shown = entries if count <= _MOST_NAMED else entries[:3]
        more = f" and {count - len(shown):,} more" if count > len(shown) else ""
        return ", ".join(f"{self.unit} {line} {quoted(text)}" for line, text in shown) + more

    def notes(self) -> list[str]:
        tallies = [
            f"{self.name}: {message.format(counted(count, 'entry', 'entries'))}: "
            + self.places(self._examples[message], count)
            for message, count in self._counts.items()
        ]
        return [*dict.fromkeys(self._notes), *tallies]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def line_at(text: str, offset: int) -> int:
    """The number of the line that holds `offset`, whichever line ends `text` has."""
    before = text[:offset]
    return 1 + before.count("\n") + before.count("\r") - before.count("\r\n")
