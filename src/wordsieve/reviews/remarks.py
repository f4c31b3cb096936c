"""What a player did with the clues in hand, and whether that was good play."""

from collections.abc import Iterator

from wordsieve.game import Position
from wordsieve.game.demands import Demands
from wordsieve.reviews.coaching import joined, named, probe
from wordsieve.reviews.grading import Grade
from wordsieve.reviews.worth import Choice
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles


def remarks(choice: Choice, grade: Grade) -> tuple[str, ...]:
    position, word, best = choice.position, choice.played.guess, choice.best.guess
    if not position.clues:
        return ()
    if any(clue.word == word for clue in position.clues):
        return ("It had been played already, so it could tell nothing new.",)
    sound = grade in ("best", "excellent", "good")
    if word not in position.candidates:
        outcome = _outcome(position, word, best, sound)
        if done := joined(_departures(position, word)):
            return f"It {done}.", f"It could not be the answer{outcome}."
        return (
            "It fits the clues, but is not on the answer list.",
            f"It was unlikely to win{outcome}.",
        )
    if not sound and best not in position.candidates and _tells_more(position, best, word):
        lesson = f"{best} {probe(position, best)}"
        return (f"It could win at once, but this was the time to learn: {lesson}.",)
    return ()


def _outcome(position: Position, word: str, best: str, sound: bool) -> str:
    """Whether it paid to play a word that was no candidate."""
    groups = len(position.split(word))
    if groups == 1:
        return ", and could tell nothing new"
    if sound:
        return f", yet that was good play: it {probe(position, word)}"
    if _tells_more(position, best, word):
        more = f"{best} makes {len(position.split(best)):,}"
        return f", and it splits the words into only {groups:,} groups, where {more}"
    return f", while {best} could have won at once" if best in position.candidates else ""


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
    reword = bundled.colours(position.game.name).reword
    return (reword(text).format(named(position, found)) for text, found in kinds.items() if found)
