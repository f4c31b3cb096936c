"""Clues as a player gives them to the page, which may be at odds with each other or the list."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Boards, Clue
from wordsieve.game.clues import split_clue
from wordsieve.game.rules import contradiction, keeps_to_mode
from wordsieve.results import Json


def patterns_of(at: Boards, word: str, colours: str) -> list[str]:
    """Each board's; "" for one that is solved."""
    given = at._read_patterns(colours)
    boards = range(len(at.positions))
    return [Clue(word, given[b]).pattern if b in given else "" for b in boards]  # type: ignore[arg-type]


def unchecked(start: Boards, clues: Iterable[str]) -> Boards:
    """After the clues, even if they contradict each other; or `start` if one cannot be read."""
    at = start
    with suppress(BadClue, IllegalGuess):
        for text, colours in map(split_clue, clues):
            word = at.game.word(text)
            at = at._coloured(word, patterns_of(at, word, colours))
        return at
    return start


def corrections(at: Boards) -> Iterator[Json]:
    """Those of the first board that is at fault, each as a whole clue."""
    for board, position in enumerate(at.positions):
        is_sound = keeps_to_mode(at.game.mode, position.clues) and not contradiction(position.clues)
        if not (is_sound and position.candidates):
            for fix in position.corrections():
                patterns = list(at.patterns[fix.index])
                patterns[board] = fix.clue.pattern
                place = {"board": board + 1} if at._are_several else {}
                yield fix.to_dict() | place | {"clue": f"{fix.clue.word}:{'/'.join(patterns)}"}
            return


def respellings(at: Boards) -> list[Json]:
    """For each clue whose word is on the list only with other accents, that clue with them."""
    return [
        {"index": index, "clue": f"{word}:{'/'.join(at.patterns[index])}"}
        for index, guess in enumerate(at.guesses)
        if not at.game.is_legal(guess)
        for word in at.game._vocabulary.spellings(guess)
    ]
