"""The answers' weights: from a file or a mapping, less for past answers, and made whole."""

import re
from collections.abc import Sequence
from decimal import Context, Decimal, localcontext

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Message, Option, counted, quoted, some
from wordsieve.wordlists.cells import is_number, value_of
from wordsieve.wordlists.reader import Reader, column_option
from wordsieve.wordlists.reading import Entry, Reading, Weights
from wordsieve.wordlists.spelling import Vocabulary
from wordsieve.wordlists.tables import Column, is_numbering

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
    asked = column_option("weight_column", column)
    reading = reader.reading("the weights", "weights", game)
    reading.weight_column = str(asked.value or "").lower()
    words, table = reader.read(weights, reading)
    numbers = table.weight_column(asked) if table else Column(2, "", [], has_gaps=False)
    distinct: dict[tuple[str, ...], tuple[str, Entry]] = {}
    for word, entry in words:
        distinct.setdefault((entry.text, *entry.cells), (word, entry))
    cells = [(entry.line, numbers.of(entry.cells)) for _, entry in distinct.values()]
    if table and column is None and _is_ranks(numbers.name, [text for _, text in cells]):
        fault = f"column {numbers} looks like ranks or row numbers, which are no weights"
        option = Option(asked.name, numbers.number)
        fix = "give counts instead, or use it all the same with ", option
        raise reading.error(fault, fix=fix)
    given: dict[str, Decimal] = {}
    for (spelled, entry), amount in zip(distinct.values(), _amounts(cells, reading), strict=True):
        if (word := game.respell(spelled)) in given:
            reading.tally("added {} to an earlier weight of the same word", entry.line, word)
        given[word] = given.get(word, 0) + Decimal(repr(amount))
    reader.notes += reading.notes()
    return given


def _is_ranks(name: str, cells: list[str]) -> bool:
    if _NOT_WEIGHTS.fullmatch(name):
        return True
    return not _WEIGHTS.search(name) and len(cells) > 2 and is_numbering(cells)


def _amounts(cells: list[tuple[int, str]], reading: Reading) -> list[float]:
    """The numbers of a column, given with their lines. One decimal mark must serve for all."""
    ways = ([value_of(text, point) for _, text in cells] for point in ".,")
    values, others = sorted(ways, key=lambda way: way.count(None))
    amounts = []
    for (line, text), value in zip(cells, values, strict=True):
        if value is None or value < 0:
            unread = "is not written as the others are" if is_number(text) else "is not a number"
            fault = f"{quoted(text)} {'is negative' if value else unread}" if text else "is missing"
            raise reading.error(f"the weight {fault}", fix="give a number, 0 or more", line=line)
        amounts.append(value)
    doubts = [place for place, other in enumerate(others) if other != amounts[place]]
    if doubts and None not in others:
        (line, text), taken = cells[doubts[0]], amounts[doubts[0]]
        # Where every number is in the same doubt, their proportions are not.
        has_both_marks = len({"." in cells[place][1] for place in doubts}) > 1
        if has_both_marks or len(doubts) < len(amounts) - amounts.count(0):
            low, high = sorted((taken, others[doubts[0]] or 0))
            fix = "save the weights with no mark between thousands, or with four decimals"
            raise reading.error(f"{quoted(text)} could be {high:g} or {low:g}", fix=fix, line=line)
        reading.note(f"read {quoted(text)} as {taken:g}, and the other weights alike", line=line)
    return amounts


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
    raised = f", and {counted(scaled.count(0), 'weight')} below 1 became 1" if 0 in scaled else ""
    reader.note(f"the weights were scaled to whole numbers with a sum of about 7e13{raised}")
    return tuple(max(weight, 1) for weight in scaled)
