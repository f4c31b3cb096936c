"""`suggest` and `assess`: the best next guesses, and how good any one word is."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, overload

from wordsieve.advice.adviser import Adviser
from wordsieve.advice.one_board import OneBoard
from wordsieve.advice.results import (
    Advice,
    AnyAdvice,
    AnySuggestion,
    BoardsAdvice,
    BoardsSuggestion,
    Suggestion,
)
from wordsieve.game import Boards, Game, Position
from wordsieve.game.boards import boards_of, problem_with
from wordsieve.messages import Option
from wordsieve.solver.question import refuse_if_won, take_weights
from wordsieve.solver.settings import POSITION_SECONDS, Options, Settings, row_count
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

Start = Game | Position | Boards
"""Where a call begins. A game stands for its start."""
One = Literal[1] | None
TreeOrFile = Tree | str | os.PathLike[str]


def consult(
    position: Start, boards: int | None, options: Options, seconds: float | None = POSITION_SECONDS
) -> tuple[Boards, Adviser, tuple[str, ...]]:
    """What every call does first: it gives the boards under any new weights, their adviser, and
    notes from reading the weights. `seconds` is the default time limit of one board.
    """
    at, rest = boards_of(position, boards), options.copy()
    game, notes = take_weights(at.game, rest)
    at = at._in(game)
    at.require_candidates()
    if len(at.positions) == 1:
        return at, OneBoard(game, Settings.of(rest, time_limit=seconds)), notes
    from wordsieve.advice.several_boards import SeveralBoards, for_one_board

    if "seed" in rest:
        raise for_one_board(Option("seed"))
    return at, SeveralBoards(game, Settings.of(rest, time_limit=None)), notes


@overload
def suggest(  # type: ignore[overload-overlap]
    position: Position | Game,
    *,
    top: int = 5,
    tree: TreeOrFile | None = None,
    boards: One = None,
    **options: Unpack[Options],
) -> Advice: ...
@overload
def suggest(
    position: Boards | Game, *, top: int = 5, boards: int | None = None, **options: Unpack[Options]
) -> BoardsAdvice: ...
def suggest(
    position: Start,
    *,
    top: int = 5,
    tree: TreeOrFile | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> AnyAdvice:
    """The best `top` guesses; or the one that `tree` makes here, unless the clues have left it.

    `optimal` proves the first, then the others as `time_limit` allows, 2 seconds by default.
    Raises NoWordFits if there is no candidate.
    """
    return advice_at(position, top, tree, boards, options)


def advice_at(
    position: Start, top: int, tree: TreeOrFile | None, boards: int | None, options: Options
) -> AnyAdvice:
    """`suggest`, for a caller that takes the advice on any number of boards."""
    at, adviser, notes = consult(position, boards, options)
    if tree and not isinstance(tree, Tree) and not at.positions[1:]:
        tree = Tree.load(tree, at.game)
    advice = adviser.advise(at, row_count(top), tree)  # type: ignore[arg-type]
    return replace(advice, notes=(*notes, *advice.notes))


@overload
def assess(  # type: ignore[overload-overlap]
    position: Position | Game, guess: str, *, boards: One = None, **options: Unpack[Options]
) -> Suggestion: ...
@overload
def assess(
    position: Boards | Game, guess: str, *, boards: int | None = None, **options: Unpack[Options]
) -> BoardsSuggestion: ...
def assess(
    position: Start, guess: str, *, boards: int | None = None, **options: Unpack[Options]
) -> AnySuggestion:
    """How good `guess` is here, and its `regret` beside the best guess.

    It may be any word of the right length. One that the game would refuse has a `problem`.
    """
    at, adviser, _ = consult(position, boards, options)
    refuse_if_won(at)
    word = at.game.word(guess)
    regret = adviser.compare(at, word).regret(at.game.max_guesses)
    return replace(adviser.assess(at, word), regret=regret, problem=problem_with(at, word)[0])
