"""What a player did with the clues in hand, and whether that was good play."""

from collections.abc import Iterator
from typing import NamedTuple

from wordsieve.advice.sentences import capitals, probe
from wordsieve.game import Position
from wordsieve.game.boards import named
from wordsieve.game.rules import Demands
from wordsieve.game.transcript import Step
from wordsieve.messages import Word, joined, say
from wordsieve.reviews.grading import Judged
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles

HABITS = {
    "reused-grey": "reusing a grey letter",
    "extra-copy": "too many copies of a letter",
    "dropped-green": "leaving out a green letter",
    "moved-green": "moving a green letter",
    "dropped-yellow": "leaving out a yellow letter",
    "yellow-in-place": "a yellow letter in the same place",
    "repeated-guess": "playing a word again",
    "unlikely-word": "guessing an unlikely word",
    "guessed-too-soon": "trying to win too soon",
    "skipped-sure-answer": "passing over a sure answer",
    "refused-guess": "a guess that the game refuses",
}
"""The fixed name of each habit, and what it means."""


class Remark(NamedTuple):
    sentence: str
    habits: tuple[str, ...] = ()


def remarks(step: Step, turn: Judged) -> Iterator[Remark]:
    at, word, best = turn.choice.at, step.word, turn.choice.best.guess
    if step.problem:
        yield Remark(say("The game would have refused it: {}.", step.reason), ("refused-guess",))
    if at.guesses and at != step.before and at._are_several:
        yield Remark("It is no listed answer, so it is graded as if it were one.")
    if not (at.guesses and step.is_coloured):
        return
    if word in at.guesses:
        repeat = "It had been played already, so it could tell nothing new."
        yield Remark(repeat, ("repeated-guess",))
    elif len(at._open) == 1:
        said = _on_one_board(at.positions[at._open[0]], turn)
        yield from (remark for remark in said if remark.habits or not step.problem)
    elif not turn.choice.is_best and (boards := at._sure_boards(best)):
        count = len(boards)
        which = "the only candidate" if count == 1 else f"one of just {count} candidates"
        sure = say("{} was {} of {}, and its colours come free.", Word(best), which, named(boards))
        yield Remark(sure, ("skipped-sure-answer",))


def _on_one_board(position: Position, turn: Judged) -> Iterator[Remark]:
    word, best = turn.choice.played.guess, turn.choice.best.guess
    sound = turn.grade in ("best", "excellent", "good")
    if word not in position.candidates:
        outcome = _outcome(position, word, best, sound)
        if done := dict(_departures(position, word)):
            yield Remark(f"It {joined(done.values())}.", tuple(done))
            yield Remark(say("It could not be the answer{}.", outcome))
        else:
            yield Remark("It fits the clues, but is not on the answer list.", ("unlikely-word",))
            yield Remark(say("It was unlikely to win{}.", outcome))
    elif not sound and best not in position.candidates and _tells_more(position, best, word):
        lesson = say("this was the time to learn: {} {}", Word(best), probe(position, best))
        yield Remark(say("It could win at once, but {}.", lesson), ("guessed-too-soon",))


def _outcome(position: Position, word: str, best: str, sound: bool) -> str:
    """Whether it paid to play a word that was no candidate."""
    groups, noun = len(position._split(word)), position._noun
    if groups == 1:
        is_last = len(position.candidates) == 1
        return "" if is_last else f", and could tell nothing new about the {noun}s"
    if sound:
        return f", yet that was good play: it {probe(position, word)}"
    if _tells_more(position, best, word):
        split = f", and it splits the {noun}s into only {groups:,} groups"
        return say("{}, where {} makes {:,}", split, Word(best), len(position._split(best)))
    return say(", while {} had a chance to win", Word(best)) if best in position.candidates else ""


def _tells_more(position: Position, one: str, other: str) -> bool:
    return len(position._split(one)) > len(position._split(other))


def _departures(position: Position, word: str) -> Iterator[tuple[str, str]]:
    """Each way in which `word` goes against the clues: the habit, and the words for it."""
    known, letters = Demands.of(position.clues), tiles(word)
    astray = [letter for place, letter in sorted(known.placed) if letters[place] != letter]
    missing = [letter for letter, least in known.at_least.items() if letters.count(letter) < least]
    surplus = [x for x in letters if letters.count(x) > known.at_most.get(x, len(letters))]
    present = [x for x in surplus if x in known.at_least]
    ruled_out = [
        x
        for place, x in enumerate(letters)
        if (place, x) in known.barred and x in known.at_least and x not in surplus
    ]
    reword = bundled.spec(position.game.name).colours.reword
    for habit, text, found in (
        ("reused-grey", "reuses the grey {}", [x for x in surplus if x not in present]),
        ("extra-copy", "has more of {} than the answer does", present),
        ("dropped-green", "drops the green {}", [x for x in astray if x in missing]),
        ("moved-green", "moves the green {}", [x for x in astray if x not in missing]),
        ("dropped-yellow", "drops the yellow {}", [x for x in missing if x not in astray]),
        ("yellow-in-place", "leaves the yellow {} where it was ruled out", ruled_out),
    ):
        if found:
            yield habit, reword(text).format(capitals(position, found))
