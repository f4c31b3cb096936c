"""The three modes, and which guesses each allows after some clues."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from wordsieve.game.clues import Clue
from wordsieve.game.demands import Demands
from wordsieve.messages import say
from wordsieve.wordlists.letters import tiles

Mode = Literal["normal", "hard", "ultra"]
MODES: tuple[Mode, ...] = get_args(Mode)


def mode_demands(mode: Mode, clues: Sequence[Clue]) -> Demands:
    """What a guess must meet: nothing, the greens and revealed letters, or all that is known."""
    demands = Demands.of(() if mode == "normal" else clues)
    return demands if mode == "ultra" else Demands(demands.placed, at_least=demands.at_least)


def violation(mode: Mode, clues: Sequence[Clue], guess: str) -> str | None:
    """Why `mode` forbids `guess`, a word of the clues' length, or None if it allows it."""
    if mode != "normal":
        for clue in clues:
            if rule := _broken_rule(_demands_of_one(mode, clue, tiles(clue.word)), tiles(guess)):
                return say("in {} mode, after {}, {}", mode, clue, rule)
    return None


@lru_cache(maxsize=1024)
def _demands_of_one(mode: Mode, clue: Clue, _tiles: Sequence[str]) -> Demands:
    """Two alphabets may cut one word differently, so its tiles are part of the key."""
    return mode_demands(mode, [clue])


def _broken_rule(demands: Demands, letters: Sequence[str]) -> str | None:
    for place, letter in sorted(demands.placed):
        if letters[place] != letter:
            return f"letter {place + 1} must be '{letter}'"
    for letter, count in demands.at_least.items():
        if letters.count(letter) < count:
            return f"a guess must use '{letter}'" + (f" {_times(count)}" if count > 1 else "")
    for letter, count in demands.at_most.items():
        if letters.count(letter) > count:
            return f"a guess cannot use '{letter}'" + (f" more than {_times(count)}" * (count > 0))
    for place, letter in sorted(demands.barred):
        if letters[place] == letter:
            return f"letter {place + 1} cannot be '{letter}'"
    return None


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
