"""The answers' weights: from a file or a mapping, less for past answers, and made whole."""

from collections.abc import Sequence

from wordsieve.errors import BadList, BadOption
from wordsieve.messages import Option, counted, some
from wordsieve.wordlists.reader import Reader
from wordsieve.wordlists.sources import Weights, Words
from wordsieve.wordlists.vocabulary import MAX_WEIGHT, Vocabulary

_NEW_TO_PAST = 10


def weigh(
    reader: Reader,
    game: Vocabulary,
    answers: tuple[str, ...],
    own: tuple[int, ...] | None,
    weights: Weights | None,
    column: str | int | None,
    past: Words | None,
) -> tuple[int, ...] | None:
    """Each answer's weight, or None if all are 1. `own` are kept unless `weights` is given."""
    amounts: Sequence[float] = own or [1] * len(answers)
    if weights is not None:
        amounts = _of_answers(reader, answers, reader.weights(weights, column, game), game.label)
    elif column is not None:
        mend = " picks from a file; name it with "
        raise BadOption(Option("weight_column"), mend, Option("weights"))
    if past is not None:
        played = set(reader.further(past, "the past answers", game))
        if strangers := sorted(played.difference(answers)):
            reader.note(f"past words that are not among the answers: {some(strangers)}")
        elif not played:
            reader.note("the list of past answers is empty")
        if not played.isdisjoint(answers):
            pairs = zip(answers, amounts, strict=True)
            amounts = [n if word in played else n * _NEW_TO_PAST for word, n in pairs]
    if not all(amount <= MAX_WEIGHT and amount == int(amount) for amount in amounts):
        amounts = _scaled(reader, amounts)
    return tuple(map(int, amounts)) if max(amounts) > 1 else None


def _of_answers(
    reader: Reader, answers: tuple[str, ...], given: dict[str, float], label: str
) -> Sequence[float]:
    if not any(map(given.get, answers)):
        raise BadList(
            f"no answer of {label} has a weight above 0", fix=("check ", Option("weights"))
        )
    smallest = min(filter(None, given.values()))
    if missing := [word for word in answers if not given.get(word)]:
        reader.note(
            f"gave the smallest weight, {smallest:g}, to {counted(len(missing), 'answer')} "
            f"with 0 or none: {some(missing)}"
        )
    return [given.get(word) or smallest for word in answers]


def _scaled(reader: Reader, amounts: Sequence[float]) -> Sequence[float]:
    """In proportion, with the largest at the top of the range."""
    largest = max(amounts)
    scaled = [round(amount / largest * MAX_WEIGHT) for amount in amounts]
    raised = f"; {counted(scaled.count(0), 'weight')} that fell below 1 became 1" * (0 in scaled)
    reader.note(f"the weights were scaled to whole numbers, the largest to {MAX_WEIGHT:,}{raised}")
    return [max(weight, 1) for weight in scaled]
