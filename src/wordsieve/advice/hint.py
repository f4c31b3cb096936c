"""`hint`: a nudge that does not give the game away, unless that is asked for."""

from collections import Counter
from dataclasses import dataclass, replace

from wordsieve.advice.results import AnyAdvice
from wordsieve.advice.sentences import basis, capitals
from wordsieve.advice.suggest import consult
from wordsieve.errors import BadOption
from wordsieve.game import Boards
from wordsieve.game.boards import Start
from wordsieve.game.results import GameResult
from wordsieve.game.rules import Demands
from wordsieve.messages import Word, counted, joined, say
from wordsieve.solver.settings import Options
from wordsieve.system import Unpack
from wordsieve.wordlists.letters import tiles

LEVELS = 3
_MOST_LETTERS = 3


@dataclass(frozen=True)
class Hint(GameResult):
    """`letters` are None below level 2, and `guess` below level 3. `remarks` say it all in words.

    On several boards, `candidates` has a count for each. `assured` says whether the game can be won
    whatever candidate is the answer, and is None if that is not known.
    """

    level: int
    won: bool
    candidates: int | tuple[int, ...]
    assured: bool | None
    letters: tuple[str, ...] | None
    guess: str | None
    remarks: tuple[str, ...]
    notes: tuple[str, ...]

    _hidden = ("mode", "max_guesses")


def hint(
    position: Start, level: int = 1, *, boards: int | None = None, **options: Unpack[Options]
) -> Hint:
    """Level 1 counts the words left, 2 adds letters worth testing, and 3 the best guess."""
    if level not in range(1, LEVELS + 1):
        raise BadOption(f"there is no hint of level {level!r}", fix=f"give 1 to {LEVELS}")
    adviser = consult(position, boards, options)
    found = hint_from(adviser.advise(adviser.question.at, 1), level)
    return replace(found, notes=(*adviser.question.notes, *found.notes))


def hint_from(advice: AnyAdvice, level: int) -> Hint:
    at, counts = advice._at, tuple(map(len, advice._at.candidates))
    letters = _worth_testing(at) if level >= 2 else None
    guess = advice[0].guess if level >= 3 and advice else None
    remarks = [] if at.won else [_words_left(at), _prospect(advice)]
    if letters:
        remarks.append(f"Worth testing: {capitals(at.positions[0], letters)}.")
    elif level == 2 and not at.won:
        remarks.append("No letter can be named without giving too much away.")
    if guess:
        best = f"The best {advice._rival}{'' if advice.proven else ' found'}"
        remarks.append(say("{} is {}.", best, Word(guess)))
    return Hint(
        _at=at,
        level=level,
        won=at.won,
        candidates=counts if at._are_several else len(at.positions[0].candidates),
        assured=advice.assured,
        letters=letters,
        guess=guess,
        remarks=tuple(filter(None, remarks)),
        notes=(*at.notes, *(advice.notes if guess or at.won else ())),  # They speak of the guess.
    )


def _words_left(at: Boards) -> str:
    counts = [len(at._likelihoods[board]) for board in at._open]
    if at._are_several:
        each = (f"{count:,} on board {b + 1}" for b, count in zip(at._open, counts, strict=True))
        return f"Candidates left: {joined(each)}."
    position = at.positions[0]
    left = f"{counted(counts[0], position._noun)} {'fits' if counts == [1] else 'fit'}"
    others = position.plausible if position.clues else ()
    also = f", and {counted(len(others), 'other word')} that people know" if others else ""
    return f"{left}{also}."


def _prospect(advice: AnyAdvice) -> str:
    at = advice._at
    if advice.assured is None or at.guesses_left is None:
        return ""
    if at._is_lost:
        return "Too few guesses are left to win."
    if advice.assured:
        return f"A win is still sure with the best play{basis(at)}."
    if advice.proven:
        return f"No {advice._rival} can assure a win: it will take some luck."
    return "No sure win was found."


def _worth_testing(at: Boards) -> tuple[str, ...]:
    """The unseen letters that best halve the candidates, but never all that a word still hides."""
    hidden: list[set[str]] = []
    halving: Counter[str] = Counter()
    for board in at._open:
        seen, weight_of = Demands.of(at.positions[board].clues).at_least, at._likelihoods[board]
        shares: Counter[str] = Counter()
        for word, weight in weight_of.items():
            hidden.append(set(tiles(word)).difference(seen))
            shares.update(dict.fromkeys(hidden[-1], weight))
        whole = sum(weight_of.values())
        halving.update({x: 1 + 1000 * min(n, whole - n) // whole for x, n in shares.items()})
    named: set[str] = set()
    for letter in sorted(halving, key=lambda letter: (-halving[letter], letter)):
        if len(named) < min(_MOST_LETTERS, len(hidden)):
            named |= {letter} if all(word - {letter, *named} for word in hidden if word) else set()
    return tuple(sorted(named))
