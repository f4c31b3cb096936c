"""From entries to the words of one length, with an account of whatever is left out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from wordsieve.messages import Option, counted, quoted
from wordsieve.wordlists.languages import looks_turkish
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, tile_all
from wordsieve.wordlists.reading import Entry, Reading
from wordsieve.wordlists.spelling import Spelling

MAX_WORDS = 250_000
_NO_WORDS = "it holds no words; give one word a line"
_BATCH = 20_000
_Sized = tuple[int, str, Entry]


def select(entries: Iterable[Entry], reading: Reading) -> list[tuple[str, Entry]]:
    """The words of the wanted or the usual length with their entries, in order, with repeats."""
    sized: Iterable[_Sized] = _sized(iter(entries), reading)
    if (length := reading.length) is None:
        sized = list(sized)
        length = _usual_length(sized, reading)
    of_letters = not (reading.spelling.alphabet or reading.figures)
    stray = "a digit, space or punctuation" if of_letters else "a character that is no tile"
    kept, others = [], Counter[int]()
    for size, word, entry in sized:
        if size == length:
            kept.append((word, entry))
        else:
            others[size] += 1
            why = f"not of {length} letters" if size else f"with {stray}"
            reading.tally(f"skipped {{}} {why}", *entry[:2])
    if others and not kept:
        fault = f"no word has {length} letters ({_spread(others)}); check the file and "
        raise reading.error(fault, Option("length"))
    if not (kept or reading.further):
        raise reading.error(_NO_WORDS)
    if others[0] and not reading.spelling.alphabet and 5 * others[0] > len(kept):
        reading.note("if those with other characters are words too, give ", Option("alphabet"))
    _note_odd_case([entry for _, entry in kept], reading)
    return kept


def _sized(entries: Iterator[Entry], reading: Reading) -> Iterator[_Sized]:
    """Each entry with its word and that word's length, or 0 if it is none."""
    batch = list(islice(entries, _BATCH))
    spelling = reading.spelling
    if reading.first and not spelling.language and looks_turkish("".join(e[1] for e in batch)):
        spelling = reading.spelling = Spelling("tr", spelling.fold, spelling.alphabet)
        turkish = "read as Turkish, where I is the capital of ı; "
        reading.note(turkish, Option("language"), " overrides this")
    distinct: dict[int, set[str]] = {}
    # In batches, so that a list far past the limit is refused before most of it is read.
    while batch:
        words = spelling.normalise_all([text for _, text, _ in batch])
        for entry, word, letters in zip(batch, words, tile_all(words), strict=True):
            size = len(letters) if spelling.is_word(word, figures=reading.figures) else 0
            if size and reading.length in (None, size):
                distinct.setdefault(size, set()).add(word)
            yield size, word, entry
        for size, found in distinct.items():
            if len(found) > MAX_WORDS:
                fault = f"over {MAX_WORDS:,} words of {size} letters, which is the limit for a list"
                raise reading.error(f"{fault}; use a shorter list, or another ", Option("length"))
        batch = list(islice(entries, _BATCH))


def _usual_length(sized: list[_Sized], reading: Reading) -> int:
    """The length of nine words in ten."""

    def refusal(size: int, *fault: str | Option) -> Exception:
        line, text, _ = next(entry for its_size, _, entry in sized if its_size == size)
        return reading.error(f"{quoted(text)} ", *fault, line=line)

    lengths = Counter(size for size, _, _ in sized)
    if (strays := lengths.pop(0, 0)) > lengths.total():
        more = f" ({strays:,} of the {len(sized):,} entries are not)" * (strays > 1)
        mend = "; give one word a line, of letters only or of the tiles in "
        raise refusal(0, f"is not a word{more}{mend}", Option("alphabet"))
    if not lengths:
        raise reading.error(_NO_WORDS)
    (length, count), *rest = lengths.most_common()
    is_allowed = MIN_LENGTH <= length <= MAX_LENGTH
    if 10 * count < 9 * lengths.total():
        fault = f"is one of several lengths in the list ({_spread(lengths)}); choose one, such as "
        raise refusal(rest[0][0], fault, Option("length", length if is_allowed else 5))
    if not is_allowed:
        limits = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters a word"
        raise refusal(length, f"has {counted(length, 'letter')}; {limits}")
    return length


def _spread(lengths: Counter[int]) -> str:
    commonest = sorted(lengths.most_common(MAX_LENGTH))
    return ", ".join(f"{counted(n, 'letter') if n else 'no word'}: {k:,}" for n, k in commonest)


def _note_odd_case(entries: list[Entry], reading: Reading) -> None:
    """A few capitals among small letters, or the reverse, may be names or headings."""
    cases = [(text == text.lower(), text == text.upper()) for _, text, _ in entries]
    usual = max(set(cases), key=lambda case: (cases.count(case), case), default=None)
    for (line, text, _), case in zip(entries, cases, strict=True):
        if case != usual and not all(case):
            reading.tally("kept {} in another case, as a name or a heading would be", line, text)
