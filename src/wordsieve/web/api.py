"""The page's API, as plain functions from a request's JSON to its answer's.

They need no server and none of its libraries. `models.py` describes the fields, and `options` are
the solver's, by which the caller bounds and stops the work. `Refusal.of` words any error.
"""

from functools import lru_cache

import wordsieve
from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, Position
from wordsieve.reviews.coaching import caution, purpose
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.patterns import split
from wordsieve.solver.play import Playthrough
from wordsieve.solver.settings import Options
from wordsieve.solver.suggest import Advice, Suggestion
from wordsieve.web import boards, clues, limits, shelf
from wordsieve.web.refusals import Json, Refusal, plain
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tile_all

_EXAMPLES = 6


def lists() -> Json:
    """The bundled lists, the default first."""
    return {"lists": [describe(name) for name in bundled.NAMES]}


def describe(id: str) -> Json:
    """One list, bundled or uploaded."""
    game = shelf.word_list(id)
    return {
        "id": id,
        "name": game.label + ", weighted" * bool(game.weights),
        "length": game.length,
        "answers": len(game.answers),
        "guesses": len(game.guesses),
        "language": game.language,
        "tiles": list(_tiles(game)),
        "colours": dict(zip("GYB", bundled.colours(game.name), strict=True)),
        "description": bundled.describe(game.name).description if game.name else "Your own list",
        "notes": _notes(game.notes),
    }


def upload(asked: Json, options: Options) -> Json:
    """Hold a list in memory, until newer ones displace it. The same files get the same id."""
    return describe(shelf.add(asked))


def guess(asked: Json, options: Options) -> Json:
    """Read a guess that is being typed. It may well be unfinished, so a fault is no refusal."""
    try:
        return (boards.guess if _has_boards(asked) else _guess)(asked) | {"fault": None}
    except (BadClue, IllegalGuess) as error:
        return dict.fromkeys(("word", "pattern", "known")) | {"fault": plain(error.message)}


def suggest(asked: Json, options: Options) -> Json:
    """The best next guesses, and how each splits the candidates."""
    if _has_boards(asked):
        return boards.suggest(asked, options)
    game, given = shelf.game(asked), asked.get("clues", ())
    if len(given) > limits.CLUES:
        raise Refusal(422, "BadRequest", f"clues: one board takes at most {limits.CLUES}")
    played = clues.unchecked(game, given)
    spellings = clues.respellings(game, played)
    try:
        position = clues.checked(game, given)
        advice = wordsieve.suggest(position, **shelf.given(asked, "top", *shelf.AIMS), **options)
    except (BadClue, IllegalGuess, NoWordFits) as error:
        if spellings:  # Then the colours are probably right.
            line = f"{played[spellings[0]['index']].word} has other accents in {game.label}"
            raise Refusal(422, type(error).__name__, line, spellings=spellings) from None
        fixes = [fix.to_dict() for fix in Position(game, played).corrections()]
        raise Refusal.of(error, fixes) from None
    return advice.to_dict() | {
        "won": position.won,
        "notes": _notes(game.notes + position.notes + advice.notes),
        "spellings": spellings,
        "suggestions": [_suggestion(advice, suggestion) for suggestion in advice],
        "best_familiar": advice.best_familiar and _suggestion(advice, advice.best_familiar),
    }


def review(asked: Json, options: Options) -> Json:
    """Grade a game, finished or not, against best play."""
    if _has_boards(asked):
        return boards.review(asked, options)
    game = shelf.game(asked)
    guesses = clues.guesses(game, asked["guesses"], limits.CLUES)
    told = shelf.given(asked, "answer", "share", *shelf.AIMS)
    graded = wordsieve.review(game, guesses, **told, **options)
    return graded.to_dict() | {
        "clues": [str(Clue(turn.guess, turn.pattern)) for turn in graded.turns],
        "notes": _notes(game.notes + graded.notes),
        "solver": _moves(graded.solver) if graded.solver else None,
    }


def explore(asked: Json, options: Options) -> Json:
    """One node of the game's best decision tree, with its branches and its wins by guess."""
    game, tree, proven, notes = shelf.tree(asked, options)
    position = clues.checked(game, asked.get("clues", ()))
    here = tree.follow(position.clues)
    tally = tally_below(tree, here, position) if here else None
    if here is None or tally is None:
        raise BadClue("these clues leave the tree", fix=f"start again from {tree.opener}")
    following = {pattern: tree.nodes[child].guess for pattern, child in here.branches.items()}
    return tally.to_dict() | {
        "list": game.label,
        "mode": game.mode,
        "clues": [str(clue) for clue in position.clues],
        "weight": tally.weight,
        "proven": proven,
        "notes": _notes(game.notes + notes),
        "guess": here.guess,
        "branches": [
            group | {"guess": following.get(group["pattern"])}
            for group in _split(position, here.guess)
        ],
    }


def tree(asked: Json, options: Options) -> bytes:
    """The whole of the tree that `explore` walks, as a file."""
    return shelf.tree(asked, options).tree.dumps(**shelf.given(asked, "format"))


def _has_boards(asked: Json) -> bool:
    return bool(asked.get("boards", 1) > 1)


def _guess(asked: Json) -> Json:
    game = shelf.game(asked)
    word, colours = clues.typed(game, asked["text"])
    known = clues.known_colours(game.tiles(word), clues.unchecked(game, asked.get("clues", ())))
    return {
        "word": word,
        "pattern": Clue(word, colours).pattern if colours else None,
        "known": known,
    }


@lru_cache(maxsize=len(bundled.NAMES))
def _tiles(game: Game) -> tuple[str, ...]:
    return tuple(sorted(set[str]().union(*tile_all(game.guesses))))


def _notes(notes: tuple[str, ...]) -> list[str]:
    return list(map(plain, notes))


def _suggestion(advice: Advice, suggestion: Suggestion) -> Json:
    return vars(suggestion) | {
        "caution": caution(advice, suggestion),
        "purpose": purpose(advice, suggestion),
        "split": _split(advice.position, suggestion.guess),
    }


def _split(position: Position, guess: str) -> list[Json]:
    if position.clues:
        return _groups(position, guess)
    return _first_groups(position.game.with_rules(mode="normal", max_guesses=None), guess)


@lru_cache(maxsize=64)
def _first_groups(game: Game, guess: str) -> list[Json]:
    """A first move's groups are the most work, and the same for every player of its list."""
    return _groups(game.start(), guess)


def _groups(position: Position, guess: str) -> list[Json]:
    groups = sorted(split(position, guess).items(), key=lambda group: -len(group[1]))
    return [
        {"pattern": pattern, "size": len(words), "examples": list(words[:_EXAMPLES])}
        for pattern, words in groups
    ]


def _moves(played: Playthrough) -> list[Json]:
    made, moves = tuple(map(Clue, played.guesses, played.patterns)), []
    for turn, clue in enumerate(made, 1):
        position = Position(played.position.game, made[:turn])  # The solver's clues need no check.
        left = 0 if position.won else len(position.candidates)
        moves.append({"guess": clue.word, "pattern": clue.pattern, "candidates_after": left})
    return moves
