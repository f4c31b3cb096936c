"""The answers' weights: from a file or a mapping, less for past answers, and made whole."""

import re
from collections.abc import Sequence
from decimal import Context, Decimal, localcontext

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, counted, some
from wordsieve.wordlists.numbers import is_number, read_weights
from wordsieve.wordlists.reader import Reader, option
from wordsieve.wordlists.reading import Reading, Weights
from wordsieve.wordlists.spelling import Vocabulary
from wordsieve.wordlists.tables import Column, WordTable, choice, is_numbering, named_column

# Half of what the core takes, which leaves room for words that later join the candidates.
MOST_IN_ALL = 2**46
_NOT_WEIGHTS = re.compile(
    r"(?i)(.*[ _])?(rank|ranking|rang|index|idx|id|no\.?|nr\.?|#|№|puzzle|day|date|year|length"
    r"|position|order|row)|(puzzle|wordle|game|day)[ _]?(#|num|number)?|unnamed: 0"
)
_WEIGHTS = re.compile(r"(?i)weight|count|freq|prob|likel|prior|chance|^n$")


def answer_weights(
    reader: Reader,
    game: Vocabulary,
    answers: tuple[str, ...],
    own: tuple[int, ...] | None,
    weights: Weights | None,
    column: str | int | None,
    past: Sequence[str] | None,
) -> tuple[int, ...] | None:
    """Each answer's weight, or None if all are 1. `own` are kept unless `weights` is given."""
    if weights is None and column is not None:
        fix = "name it with ", Option("weights")
        raise BadOption(Option("weight_column"), " picks from a file", fix=fix)
    # Decimals neither overflow nor turn 0.1 + 0.2 into something else.
    with localcontext(Context(prec=40, Emin=-9999, Emax=9999)):
        amounts = list(map(Decimal, own or [1] * len(answers)))
        if weights is not None:
            amounts = _of_answers(reader, answers, _given(reader, weights, column, game), game)
        if past is not None and (played := _played(reader, past, answers)):
            pairs = zip(answers, amounts, strict=True)
            amounts = [amount if word in played else 10 * amount for word, amount in pairs]
        whole = _made_whole(reader, amounts)
    return whole if max(whole) > 1 else None


def _given(
    reader: Reader, weights: Weights, column: str | int | None, game: Vocabulary
) -> dict[str, Decimal]:
    """Each word's weight. Those of rows that differ in anything, but give one word, are added."""
    asked, reading = option("weight_column", column), reader.reading("the weights", game)
    reading.role, reading.weight_column = "weights", str(asked.value or "")
    words, table = reader.read(weights, reading)
    numbers = _column(table, asked, reading) if table else Column(2, "", [], has_gaps=False)
    rows: dict[tuple[str, ...], tuple[str, int, str]] = {}
    for word, (line, text, cells) in words:
        rows.setdefault((text, *cells), (word, line, numbers.of(cells)))
    cells = [cell for _, _, cell in rows.values()]
    if table and column is None and _is_ranks(numbers.name, cells):
        fault = f"column {numbers} looks like ranks or row numbers, which are no weights"
        fix = (
            "give counts instead, or use it all the same with ",
            Option(asked.name, numbers.number),
        )
        raise reading.error(fault, fix=fix)
    given: dict[str, Decimal] = {}
    amounts = read_weights([(line, cell) for _, line, cell in rows.values()], reading)
    for (spelled, line, _), amount in zip(rows.values(), amounts, strict=True):
        if (word := game.respell(spelled)) in given:
            reading.tally("added {} to an earlier weight of the same word", line, word)
        given[word] = given.get(word, 0) + Decimal(repr(amount))
    reader.notes += reading.notes()
    return given


def _column(table: WordTable, asked: Option, reading: Reading) -> Column:
    """Of the columns beside the words, the one that the user named, or the only one of numbers."""
    if not (filled := [column for column in table.beside if column.values]):
        fix = "give a word and a weight on each row"
        raise reading.error("it has no column of numbers", fix=fix)
    if asked.value is not None:
        return named_column(filled, asked, reading)
    first, *others = [column for column in filled if column.holds(is_number)] or filled
    if others:
        raise choice(
            "cannot tell which column has the weights", [first, *others], asked.name, reading
        )
    reading.note(f"took the weights from column {first}")
    return first


def _is_ranks(name: str, cells: list[str]) -> bool:
    if _NOT_WEIGHTS.fullmatch(name):
        return True
    return not _WEIGHTS.search(name) and len(cells) > 2 and is_numbering(cells)


def _of_answers(
    reader: Reader, answers: tuple[str, ...], given: dict[str, Decimal], game: Vocabulary
) -> list[Decimal]:
    if not any(map(given.get, answers)):
        fault = f"no answer of {game.label} has a weight above 0"
        raise BadList(fault, fix=("check ", Option("weights")))
    least = min(filter(None, given.values())) / 10
    if missing := [word for word in answers if not given.get(word)]:
        reader.note(
            f"gave a tenth of the smallest weight, {float(least):g}, to "
            f"{counted(len(missing), 'answer')} with 0 or none: {some(missing)}"
        )
    return [given.get(word) or least for word in answers]


def _played(reader: Reader, past: Sequence[str], answers: tuple[str, ...]) -> set[str]:
    played = set(past)
    if strangers := sorted(played.difference(answers)):
        text = f"past words that are not among the answers: {some(strangers)}"
        reader.note(Message(text, kind="past strangers"))
    elif not played:
        reader.note("the list of past answers is empty")
    return played.intersection(answers)


def _made_whole(reader: Reader, amounts: Sequence[Decimal]) -> tuple[int, ...]:
    """The same proportions in whole numbers: exactly, unless their sum would be too large."""
    decimals = max(0, *(-int(amount.normalize().as_tuple().exponent) for amount in set(amounts)))
    factor, total = Decimal(10) ** decimals, sum(amounts, Decimal(0))
    if total * factor <= MOST_IN_ALL:
        if decimals:
            shown = f"{factor:,}" if decimals < 10 else f"1e{decimals}"
            reader.note(f"the weights were multiplied by {shown} to make them whole")
        return tuple(int(amount * factor) for amount in amounts)
    factor = (MOST_IN_ALL - len(amounts)) / total
    scaled = [round(amount * factor) for amount in amounts]
    raised = f", and {counted(scaled.count(0), 'weight')} below 1 became 1" * (0 in scaled)
    reader.note(f"the weights were scaled to whole numbers with a sum of about 7e13{raised}")
    return tuple(max(weight, 1) for weight in scaled)
