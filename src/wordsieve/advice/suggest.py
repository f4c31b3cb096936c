"""`suggest` and `assess`: the best next guesses, and how good any one word is."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, overload

from wordsieve.advice.adviser import Adviser
from wordsieve.advice.one_board import OneBoard
from wordsieve.advice.results import Advice, AnyAdvice, AnySuggestion, Suggestion
from wordsieve.game import Boards, Game, Position
from wordsieve.game.boards import Start, for_one_board, problem_with
from wordsieve.messages import Option
from wordsieve.solver.question import Question
from wordsieve.solver.settings import POSITION_SECONDS, Options, row_count
from wordsieve.system import Unpack

if TYPE_CHECKING:
    from wordsieve.advice.by_tree import TreeOrFile
    from wordsieve.advice.several_boards import BoardsAdvice, BoardsSuggestion

One = Literal[1] | None


def consult(
    position: Start,
    boards: int | None,
    options: Options,
    time_limit: float | None = POSITION_SECONDS,
    tree: TreeOrFile | None = None,
) -> Adviser:
    """The adviser for a call. `time_limit` is its default, on one board."""
    question = Question.of(position, options, boards)
    if question.at._are_several:
        from wordsieve.advice.several_boards import SeveralBoards

        if tree:
            raise for_one_board(Option("tree"))
        return SeveralBoards(question)
    if tree:
        from wordsieve.advice.by_tree import ByTree

        return ByTree(question, time_limit, tree)
    return OneBoard(question, time_limit)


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
    adviser = consult(position, boards, options, tree=tree)
    advice = adviser.advise(adviser.question.at, row_count(top))
    return replace(advice, notes=(*adviser.question.notes, *advice.notes))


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
    adviser = consult(position, boards, options)
    adviser.question.refuse_if_won()
    at = adviser.question.at
    word = at.game.word(guess)
    regret = adviser.compare(at, word).regret(at.game.max_guesses)
    return replace(adviser.assess(at, word), regret=regret, problem=problem_with(at, word)[0])
