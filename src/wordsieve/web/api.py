"""The page's API, as plain functions from a request's JSON to its answer's.

They need no server and none of its libraries. `models.py` describes the fields, and `options` are
the solver's, by which the caller bounds and stops the work. `Refusal.of` words any error.
"""

from collections.abc import Iterable

import wordsieve
from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, Position
from wordsieve.game.clues import split_clue
from wordsieve.solver import Options, Playthrough, tally_below
from wordsieve.web import shelf
from wordsieve.web.refusals import Json, Refusal, plain
from wordsieve.wordlists import bundled

_EXAMPLES = 6


def lists() -> Json:
    """The bundled lists, the default first."""
    return {"lists": [describe(name) for name in bundled.NAMES]}


def describe(id: str) -> Json:
    """One list, bundled or uploaded."""
    game = shelf.game({"list": id})
    return {
        "id": id,
        "name": game.label,
        "length": game.length,
        "answers": len(game.answers),
        "guesses": len(game.guesses),
        "language": game.language,
        "description": bundled.describe(game.name).description if game.name else "Your own list",
        "notes": plain(game.notes),
    }


def upload(asked: Json, options: Options) -> Json:
    """Hold a list in memory, until newer ones displace it. The same file gets the same id."""
    return describe(shelf.add(asked))


def suggest(asked: Json, options: Options) -> Json:
    """The best next guesses, and how each splits the candidates."""
    game, clues = shelf.game(asked), asked.get("clues", ())
    try:
        position = _after(game, clues)
        advice = wordsieve.suggest(position, **shelf.given(asked, "top"), **options)
    except (BadClue, NoWordFits) as error:
        raise Refusal.of(error, Position(game, _unchecked(game, clues)).corrections()) from None
    return advice.to_dict() | {
        "won": position.won,
        "notes": plain(position.notes + advice.notes),
        "suggestions": [vars(s) | {"split": _split(position, s.guess)} for s in advice],
    }


def review(asked: Json, options: Options) -> Json:
    """Grade a game, finished or not, against best play."""
    told = shelf.given(asked, "answer", "share")
    graded = wordsieve.review(shelf.game(asked), asked["guesses"], **told, **options)
    return graded.to_dict() | {
        "clues": [str(Clue(turn.guess, turn.pattern)) for turn in graded.turns],
        "notes": plain(graded.notes),
        "solver": _moves(graded.solver) if graded.solver else None,
    }


def explore(asked: Json, options: Options) -> Json:
    """One node of the game's best decision tree, with its branches and its wins by guess."""
    game, tree, proven, notes = shelf.tree(asked, options)
    position = _after(game, asked.get("clues", ()))
    here = tree.follow(position.clues)
    tally = tally_below(tree, here, position) if here else None
    if here is None or tally is None:
        raise BadClue(f"these clues leave the tree; start again from {tree.opener}")
    following = {pattern: tree.nodes[child].guess for pattern, child in here.branches.items()}
    return tally.to_dict() | {
        "list": game.label,
        "mode": game.mode,
        "clues": [str(clue) for clue in position.clues],
        "proven": proven,
        "notes": plain(notes),
        "guess": here.guess,
        "branches": [
            group | {"guess": following.get(group["pattern"])}
            for group in _split(position, here.guess)
        ],
    }


def tree(asked: Json, options: Options) -> bytes:
    """The whole of the tree that `explore` walks, as a file."""
    return shelf.tree(asked, options).tree.dumps(**shelf.given(asked, "format"))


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


def _split(position: Position, guess: str) -> list[Json]:
    groups = sorted(position.split(guess).items(), key=lambda group: -len(group[1]))
    return [
        {"pattern": pattern, "size": len(words), "examples": list(words[:_EXAMPLES])}
        for pattern, words in groups
    ]


def _moves(played: Playthrough) -> list[Json]:
    clues, moves = tuple(map(Clue, played.guesses, played.patterns)), []
    for turn, clue in enumerate(clues, 1):
        position = Position(played.position.game, clues[:turn])  # The solver's clues need no check.
        left = 0 if position.won else len(position.candidates)
        moves.append({"guess": clue.word, "pattern": clue.pattern, "candidates_after": left})
    return moves
