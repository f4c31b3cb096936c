"""What a player did with the clues in hand, and whether that was good play."""

from collections.abc import Iterator

from wordsieve.analysis.coaching import joined, named, probe
from wordsieve.analysis.grading import Grade
from wordsieve.analysis.worth import Choice
from wordsieve.game import Position
from wordsieve.game.demands import Demands
from wordsieve.wordlists.letters import tiles


def remarks(choice: Choice, grade: Grade) -> tuple[str, ...]:
    position, word, best = choice.position, choice.played.guess, choice.best.guess
    if not position.clues:
        return ()
    if any(clue.word == word for clue in position.clues):
        return ("It had been played already, so it could tell nothing new.",)
    sound = grade in ("best", "excellent", "good")
    if word in position.candidates:
        if sound or best in position.candidates or not _tells_more(position, best, word):
            return ()
        lesson = f"{best} {probe(position, best)}"
        return (f"It could win at once, but this was the time to learn: {lesson}.",)

    done = joined(_departures(position, word))
    fact = f"It {done}." if done else "It fits the clues, but is not on the answer list."
    if len(position.split(word)) == 1:
        return fact, "It could not win, and could tell nothing new."
    if sound:
        return fact, f"It could not win, yet that was good play: it {probe(position, word)}."
    if len(position.candidates) == 2:
        return fact, f"It could not win, and {joined(position.candidates, 'or')} could."
    if _tells_more(position, best, word):
        few, many = len(position.split(word)), len(position.split(best))
        groups = f"only {few:,} groups, where {best} makes {many:,}"
        return fact, f"It could not win, and it splits the words into {groups}."
    return fact, f"It could not win{f', and {best} could' * (best in position.candidates)}."


def _tells_more(position: Position, one: str, other: str) -> bool:
    return len(position.split(one)) > len(position.split(other))


def _departures(position: Position, word: str) -> Iterator[str]:
    """Each way in which `word` goes against the clues."""
    known, letters = Demands.of(position.clues), tiles(word)
    astray = [letter for place, letter in sorted(known.placed) if letters[place] != letter]
    missing = [letter for letter, least in known.at_least.items() if letters.count(letter) < least]
    surplus = [x for x in letters if letters.count(x) > known.at_most.get(x, len(letters))]
    kinds = {
        "reuses the grey {}": [x for x in surplus if x not in known.at_least],
        "has more of {} than the answer does": [x for x in surplus if x in known.at_least],
        "drops the green {}": [x for x in astray if x in missing],
        "moves the green {}": [x for x in astray if x not in missing],
        "drops the yellow {}": [x for x in missing if x not in astray],
        "leaves the yellow {} where it was ruled out": [
            x
            for place, x in enumerate(letters)
            if (place, x) in known.barred and x in known.at_least and x not in surplus
        ],
    }
    return (text.format(named(position, found)) for text, found in kinds.items() if found)
