"""The calls that take one board or several, and hand their work to `solver` or to `boards`.

Several boards are given as a `Boards`, or as a game and `boards=N`. Each side is imported only when
it is needed, to keep start-up short.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from wordsieve.boards.position import Boards, for_one_board
from wordsieve.errors import BadOption
from wordsieve.game import Clue, Game, Position
from wordsieve.messages import Option
from wordsieve.solver import play as solver_play, suggest as solver

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.boards import advice, play as playing, review as grading
    from wordsieve.boards.play import Answers
    from wordsieve.reviews.review import Review
    from wordsieve.solver.fixed_opening import Opener
    from wordsieve.solver.settings import Options
    from wordsieve.trees import Tree


@overload
def suggest(
    position: Position | Game,
    *,
    top: int = 5,
    tree: Tree | str | os.PathLike[str] | None = None,
    boards: None = None,
    **options: Unpack[Options],
) -> solver.Advice: ...
@overload
def suggest(
    position: Game, *, top: int = 5, boards: int, **options: Unpack[Options]
) -> advice.Advice: ...
@overload
def suggest(position: Boards, *, top: int = 5, **options: Unpack[Options]) -> advice.Advice: ...
def suggest(
    position: Any,
    *,
    top: int = 5,
    tree: Tree | str | os.PathLike[str] | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Any:
    """The best `top` guesses; or the one that `tree` makes here, unless the clues have left it.

    `optimal` proves the first, then the others as `time_limit` allows, 2 seconds by default.
    Raises NoWordFits if there is no candidate.
    """
    if at := _several(position, boards):
        from wordsieve.boards.advice import suggest

        if tree is not None:
            raise for_one_board(Option("tree"))
        return suggest(at, top=top, **options)
    return solver.suggest(position, top=top, tree=tree, **options)


@overload
def assess(
    position: Position | Game, guess: str, *, boards: None = None, **options: Unpack[Options]
) -> solver.Suggestion: ...
@overload
def assess(
    position: Game, guess: str, *, boards: int, **options: Unpack[Options]
) -> advice.Suggestion: ...
@overload
def assess(position: Boards, guess: str, **options: Unpack[Options]) -> advice.Suggestion: ...
def assess(
    position: Any, guess: str, *, boards: int | None = None, **options: Unpack[Options]
) -> Any:
    """How good `guess` is here. Raises IllegalGuess unless it may be played."""
    if at := _several(position, boards):
        from wordsieve.boards.advice import assess

        return assess(at, guess, **options)
    return solver.assess(position, guess, **options)


@overload
def play(
    position: Position | Game,
    answer: str,
    *,
    opener: Opener = None,
    boards: None = None,
    **options: Unpack[Options],
) -> solver_play.Playthrough: ...
@overload
def play(
    position: Game,
    answer: Answers,
    *,
    opener: Opener = None,
    boards: int,
    **options: Unpack[Options],
) -> playing.Playthrough: ...
@overload
def play(
    position: Boards, answer: Answers, *, opener: Opener = None, **options: Unpack[Options]
) -> playing.Playthrough: ...
def play(
    position: Any,
    answer: Any,
    *,
    opener: Opener = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Any:
    """Plays `opener`, then the first suggestion each turn, until it finds each board's `answer`."""
    if at := _several(position, boards):
        from wordsieve.boards.play import play

        return play(at, answer, opener=opener, **options)
    return solver_play.play(position, answer, opener=opener, **options)


@overload
def play_batch(
    position: Position | Game,
    answers: Iterable[str],
    *,
    opener: Opener = None,
    boards: None = None,
    **options: Unpack[Options],
) -> solver_play.Playthroughs: ...
@overload
def play_batch(
    position: Game,
    answers: Iterable[Answers],
    *,
    opener: Opener = None,
    boards: int,
    **options: Unpack[Options],
) -> playing.Playthroughs: ...
@overload
def play_batch(
    position: Boards,
    answers: Iterable[Answers],
    *,
    opener: Opener = None,
    **options: Unpack[Options],
) -> playing.Playthroughs: ...
def play_batch(
    position: Any,
    answers: Any,
    *,
    opener: Opener = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Any:
    """`play` for each answer, or with several boards for each game's answers."""
    if at := _several(position, boards):
        from wordsieve.boards.play import play_batch

        return play_batch(at, answers, opener=opener, **options)
    return solver_play.play_batch(position, answers, opener=opener, **options)


@overload
def review(
    position: Position | Game,
    guesses: Iterable[str | Clue] | str,
    *,
    answer: str | None = None,
    share: str | None = None,
    boards: None = None,
    **options: Unpack[Options],
) -> Review: ...
@overload
def review(
    position: Game,
    guesses: Iterable[str] | str,
    *,
    answer: Answers | None = None,
    share: str | None = None,
    boards: int,
    **options: Unpack[Options],
) -> grading.Review: ...
@overload
def review(
    position: Boards,
    guesses: Iterable[str] | str,
    *,
    answer: Answers | None = None,
    share: str | None = None,
    **options: Unpack[Options],
) -> grading.Review: ...
def review(
    position: Any,
    guesses: Any,
    *,
    answer: Any = None,
    share: str | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Any:
    """Grade `guesses`, played from `position` or from the start of a game.

    Each guess is a word or a clue. Words take their colours from `answer`, or from `share`, a
    pasted share text. Failing those, on one board, the last guess is taken as the answer.
    """
    if at := _several(position, boards):
        from wordsieve.boards.review import review

        return review(at, guesses, answer=answer, share=share, **options)
    from wordsieve.reviews.review import review as review_one

    return review_one(position, guesses, answer=answer, share=share, **options)


def _several(position: Position | Game | Boards, boards: int | None) -> Boards | None:
    if isinstance(position, Boards):
        if boards not in (None, len(position.positions)):
            count = len(position.positions)
            raise BadOption(
                f"this position has {count} boards", fix=("leave out ", Option("boards"))
            )
        return position
    if boards is None:
        return None
    if isinstance(position, Position) and position.clues:
        raise BadOption(
            "these clues are of one board", fix="give them to Boards.start(game, N).after"
        )
    return Boards.start(position.game if isinstance(position, Position) else position, boards)
