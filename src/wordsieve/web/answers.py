"""Calling the library for a request, and putting what it returns into the API's models."""

from collections.abc import Iterable
from typing import Any

from wordsieve.analysis.review import review
from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, Position
from wordsieve.game.clues import split_clue
from wordsieve.solver import Playthrough, suggest
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.settings import Options
from wordsieve.web import models
from wordsieve.web.refusals import Refusal, without_flags
from wordsieve.web.shelf import HeldTree
from wordsieve.wordlists import bundled

_EXAMPLES = 6


def word_list(list_id: str, game: Game) -> models.WordList:
    return models.WordList(
        id=list_id,
        name=game.label,
        length=game.length,
        answers=len(game.answers),
        guesses=len(game.guesses),
        language=game.language,
        description=bundled.describe(game.name).description if game.name else "Your own list",
        notes=[without_flags(note) for note in game.notes],
    )


def advice(game: Game, asked: models.SuggestRequest, options: Options) -> models.Advice:
    try:
        position = _after(game, asked.clues)
        found = suggest(position, top=asked.top, **options)
    except (BadClue, NoWordFits) as error:
        clues = _unchecked(game, asked.clues)
        raise Refusal.of(error, Position(game, clues).corrections()) from None
    return models.Advice.model_validate(
        found.to_dict()
        | {
            "won": position.won,
            "notes": position.notes + found.notes,
            "suggestions": [s.to_dict() | {"split": _split(position, s.guess)} for s in found],
        }
    )


def graded(game: Game, asked: models.ReviewRequest, options: Options) -> models.Review:
    found = review(game, asked.guesses, answer=asked.answer, share=asked.share, **options)
    return models.Review.model_validate(
        found.to_dict()
        | {
            "clues": [str(Clue(turn.guess, turn.pattern)) for turn in found.turns],
            "solver": _moves(found.solver) if found.solver else None,
        }
    )


def node(held: HeldTree, clues: Iterable[str]) -> models.Node:
    position = _after(held.game, clues)
    here = held.tree.follow(position.clues)
    tally = tally_below(held.tree, here, position) if here else None
    if here is None or tally is None:
        raise BadClue(f"these clues leave the tree; start again from {held.tree.opener}")
    following = {pattern: held.tree.nodes[child].guess for pattern, child in here.branches.items()}
    return models.Node(
        list=held.game.label,
        mode=held.game.mode,
        clues=[str(clue) for clue in position.clues],
        proven=held.proven,
        notes=list(held.notes),
        guess=here.guess,
        branches=[
            models.Branch(**group, guess=following.get(group["pattern"]))
            for group in _split(position, here.guess)
        ],
        **tally.to_dict(),
    )


def _after(game: Game, clues: Iterable[str]) -> Position:
    position = game.start()
    for clue in clues:
        position = position.after(clue)
    return position


def _unchecked(game: Game, clues: Iterable[str]) -> tuple[Clue, ...]:
    """The clues, even if they contradict each other; none if one cannot be read."""
    try:
        return tuple(Clue(game.word(word), colours) for word, colours in map(split_clue, clues))
    except (BadClue, IllegalGuess):
        return ()


def _split(position: Position, guess: str) -> list[dict[str, Any]]:
    groups = sorted(position.split(guess).items(), key=lambda group: -len(group[1]))
    return [
        {"pattern": pattern, "size": len(words), "examples": words[:_EXAMPLES]}
        for pattern, words in groups
    ]


def _moves(game: Playthrough) -> list[models.Move]:
    clues, moves = tuple(map(Clue, game.guesses, game.patterns)), []
    for turn, (guess, pattern) in enumerate(zip(game.guesses, game.patterns, strict=True), 1):
        position = Position(game.position.game, clues[:turn])  # The solver's clues need no check.
        left = 0 if position.won else len(position.candidates)
        moves.append(models.Move(guess=guess, pattern=pattern, candidates_after=left))
    return moves
