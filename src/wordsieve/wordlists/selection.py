"""From entries to the words of one length, with an account of whatever is left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from wordsieve.wordlists.letters import is_word, quoted, tile_all
from wordsieve.wordlists.reading import Entry, Reading, counted
from wordsieve.wordlists.spelling import Spelling

MIN_LENGTH, MAX_LENGTH = 2, 15
MAX_WORDS = 250_000
MAX_LETTERS = 65_535
_BATCH = 20_000
_NO_WORD = 0  # In place of a length.
_EXAMPLES = 10


def select(entries: Iterable[Entry], spelling: Spelling, reading: Reading) -> list[str]:
    """The words of the wanted or the usual length, in the file's order, repeats included."""
    words: defaultdict[int, list[str]] = defaultdict(list)
    examples: defaultdict[int, list[Entry]] = defaultdict(list)
    counts: Counter[int] = Counter()
    distinct: defaultdict[int, set[str]] = defaultdict(set)
    capitalised = 0
    stream = iter(entries)
    # In batches, so that a list far past the limit is refused before most of it is read.
    while batch := list(islice(stream, _BATCH)):
        spelled = spelling.normalise_all([text for _, text in batch])
        for entry, word, letters in zip(batch, spelled, tile_all(spelled), strict=True):
            length = len(letters) if word.isalpha() or is_word(word) else _NO_WORD
            counts[length] += 1
            if counts[length] <= _EXAMPLES:
                examples[length].append(entry)
            if length and reading.length in (None, length):
                words[length].append(word)
                distinct[length].add(word)
                capitalised += entry[1].istitle()
        for length, found in distinct.items():
            if len(found) > MAX_WORDS:
                raise reading.error(
                    f"over {MAX_WORDS:,} words of {length} letters, which is the limit for a list; "
                    "use a shorter list, or another --length"
                )
    if not counts and reading.secondary:
        return []
    length = _choose_length(counts, examples, reading)
    kept = words[length]
    if strays := counts.pop(_NO_WORD, 0):
        reading.tally("skipped {} with a digit, space or punctuation", examples[_NO_WORD], strays)
    if others := counts.total() - len(kept):
        found_at = sorted(e for other in counts if other != length for e in examples[other])
        reading.tally(f"skipped {{}} not of {length} letters", found_at, others)
    if others > len(kept) > capitalised > 0:
        reading.note(f"kept {counted(capitalised, 'capitalised word')}, which may include names")
    return kept


def _choose_length(counts: Counter[int], examples: dict[int, list[Entry]], reading: Reading) -> int:
    if not counts:
        raise reading.error("it holds no words; give one word a line")
    lengths = Counter({length: count for length, count in counts.items() if length != _NO_WORD})
    strays = counts[_NO_WORD]
    if not lengths or (reading.length is None and strays > lengths.total()):
        line, text = examples[_NO_WORD][0]
        more = f" ({strays:,} of the {counts.total():,} entries are not)" * (strays > 1)
        raise reading.error(
            f"{quoted(text)} is not a word{more}; give one word a line, of letters only", line
        )
    commonest = lengths.most_common(MAX_LENGTH)
    found = ", ".join(f"{counted(n, 'letter')}: {count:,}" for n, count in sorted(commonest))
    if reading.length is not None:
        if reading.length not in lengths:
            raise reading.error(
                f"no word has {reading.length} letters ({found}); check the file and --length"
            )
        return reading.length
    length, count = commonest[0]
    if 10 * count < 9 * lengths.total():
        line, text = min(examples[commonest[1][0]])
        raise reading.error(
            f"{quoted(text)} is one of several lengths in the list ({found}); "
            f"choose one, such as --length {length if MIN_LENGTH <= length <= MAX_LENGTH else 5}",
            line,
        )
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        line, text = examples[length][0]
        raise reading.error(
            f"{quoted(text)} has {counted(length, 'letter')}; the limit is {MIN_LENGTH} to "
            f"{MAX_LENGTH} letters a word",
            line,
        )
    return length
