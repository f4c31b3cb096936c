"""What a player did with the clues in hand, and whether that was good play."""

from collections.abc import Iterable, Iterator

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

    done = _joined(_departures(position, word))
    fact = f"It {done}." if done else "It fits the clues, but is not on the answer list."
    if len(position.split(word)) == 1:
        return fact, "It could not win, and could tell nothing new."
    if sound:
        return fact, f"It could not win, yet that was good play: it {probe(position, word)}."
    if len(position.candidates) == 2:
        return fact, f"It could not win, and {_joined(position.candidates, 'or')} could."
    if _tells_more(position, best, word):
        few, many = len(position.split(word)), len(position.split(best))
        groups = f"only {few:,} groups, where {best} makes {many:,}"
        return fact, f"It could not win, and it splits the words into {groups}."
    return fact, f"It could not win{f', and {best} could' * (best in position.candidates)}."


def probe(position: Position, word: str) -> str:
    """What a word that cannot be the answer is good for, to follow "it"."""
    count, patterns = len(position.candidates), position.split(word)
    if len(patterns) < count:
        split = f"splits the {count:,} words into {len(patterns):,} groups"
    else:
        split = f"tells all {count:,} words apart" if count > 2 else "tells the two words apart"
    tested = [x for place, x in enumerate(tiles(word)) if len({p[place] for p in patterns}) > 1]
    return f"tests {_named(position, tested)}, and {split}"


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
    return (text.format(_named(position, found)) for text, found in kinds.items() if found)


def _named(position: Position, letters: Iterable[str]) -> str:
    """Letters in capitals, unless that would make another letter of one: ß, or Turkish i."""
    dotted = position.game.language in ("tr", "az")
    return _joined(
        x.upper() if x.upper().lower() == x and not (dotted and x == "i") else x
        for x in dict.fromkeys(letters)
    )


def _joined(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    comma = "," * any(" and " in item for item in most)
    return f"{', '.join(most)}{comma} {last} {final}" if most else final
