"""The page's API, as plain functions from a request's JSON to its answer's.

They need no server and none of its libraries. `models.py` describes the fields, and `options` are
the solver's, by which the caller bounds and stops the work. `Refusal.of` words any error.
"""

import base64
from functools import lru_cache, reduce

from wordsieve.advice.hint import hint_from
from wordsieve.advice.opener import study_opening
from wordsieve.advice.play import AnyPlaythrough, Playthrough
from wordsieve.advice.results import Advice, AnyAdvice, Suggestion
from wordsieve.advice.sentences import cautions, purpose
from wordsieve.advice.shown_tree import ShownTree
from wordsieve.advice.suggest import advice_at
from wordsieve.errors import BadClue, BadList, IllegalGuess, NoWordFits
from wordsieve.game import Boards, Game, Position
from wordsieve.game.clues import split_guess
from wordsieve.game.share import parse_share
from wordsieve.game.typed import split_text
from wordsieve.messages import Message, Option, Word, joined, say, some
from wordsieve.reviews.practice import Practice, practice as start_practice
from wordsieve.reviews.review import Reviewer
from wordsieve.solver.patterns import split
from wordsieve.solver.settings import Options
from wordsieve.trees.tree import Tree
from wordsieve.web import cache, clues, limits
from wordsieve.web.refusals import Json, Refusal, worded
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tile_all

_EXAMPLES = 6
_NO_SLUR = "the best tree plays a slur on this branch, so this is the best without one"


def lists() -> Json:
    """The bundled lists, the default first."""
    return {"lists": [describe(name) for name in bundled.NAMES]}


def describe(id: str) -> Json:
    """One list, bundled or uploaded."""
    game = cache.word_list(id)
    about = bundled.spec(game.name).description
    return worded(
        {
            "id": id,
            "name": game.label + (", weighted" if game.weights and id != game.name else ""),
            "length": game.length,
            "answers": len(game.answers),
            "guesses": len(game.guesses),
            "weighted": bool(game.weights),
            "all_familiar": len(game.answers) + len(game.excluded) == len(game.guesses),
            "language": game.language,
            "tiles": _tiles(game),
            "colours": dict(zip("GYB", bundled.spec(game.name).colours, strict=True)),
            "description": about,
            "notes": game.notes,
        }
    )


def upload(asked: Json, options: Options) -> Json:
    """Hold a list in memory, until newer ones displace it. The same files get the same id."""
    return describe(cache.add(asked))


def words(asked: Json, options: Options) -> Json:
    """Read a file of past answers, in a list's spelling. The server does not keep them."""
    game = cache.game(asked)
    reading = cache.given(asked, "column", "encoding")
    read = game.with_weights(past=base64.b64decode(asked["file"]), **reading)
    if not any(map(game.is_legal, read.past)):
        raise BadList(f"it holds no word of {game.label}", fix="choose another file, or list")
    notes = [note for note in read.notes if Message(note).kind != "past strangers"]
    if strangers := [word for word in read.past if not game.is_legal(word)]:
        notes.append(f"these are not words of {game.label}: {some(strangers)}")
    return worded({"words": read.past, "notes": notes})


def screenshot(asked: Json, options: Options) -> Json:
    """Read the rows of a game from a picture of it. The server does not keep the picture."""
    from wordsieve.screenshots.picture import Picture
    from wordsieve.screenshots.reader import read_screenshot

    file, pixels = asked.get("picture"), asked.get("pixels")
    if (file is None) == (pixels is None):
        raise Refusal(422, "BadRequest", "give either picture or pixels; see /openapi.json")
    data = base64.b64decode(file or pixels or "")
    size = asked.get("width", 0), asked.get("height", 0)
    read = read_screenshot(data if pixels is None else Picture(*size, data), cache.game(asked))
    rows = zip(read, read.sure, strict=True)
    return {"rows": [vars(clue) | {"sure": sure} for clue, sure in rows]}


def guess(asked: Json, options: Options) -> Json:
    """Read a guess that is being typed. It may well be unfinished, so a fault is no refusal."""
    at = clues.unchecked(cache.start(asked), asked.get("clues", ()))
    text, colours = split_guess(asked["text"])
    try:
        word = at.game.word(text)
        pattern = "/".join(clues.patterns_of(at, word, colours)) if colours else None
    except (BadClue, IllegalGuess) as error:
        return worded({"word": None, "pattern": None, "fault": error.message})
    return worded({"word": word, "pattern": pattern, "fault": None})


def suggest(asked: Json, options: Options) -> Json:
    """The best next guesses, and on one board how each splits the candidates."""
    advice = _advice(asked, options, asked.get("top", 5))
    at, answer = advice._at, advice.to_dict()
    if isinstance(advice, Advice):
        answer["suggestions"] = [_suggestion(advice, suggestion) for suggestion in advice]
        answer["best_familiar"] = advice.best_familiar and _suggestion(advice, advice.best_familiar)
    notes = at.game.notes + at.notes + advice.notes
    return worded(answer | {"won": at.won, "notes": notes, "spellings": clues.respellings(at)})


def hint(asked: Json, options: Options) -> Json:
    """A nudge. Below level 3, no field has a word that fits."""
    advice = _advice(asked, options, 1)
    found = hint_from(advice, asked.get("level", 1)).to_dict()
    return worded(found | {"spellings": clues.respellings(advice._at)})


def review(asked: Json, options: Options) -> Json:
    """Grade a game, finished or not, against best play."""
    start, guesses = cache.start(asked), asked.get("guesses", ())
    if isinstance(guesses, str):
        guesses = split_text(start.game, guesses)
    if not guesses and asked.get("share") and not start._are_several:
        guesses = parse_share(asked["share"], start.game).words
    if len(guesses) > _most(start):
        raise BadClue(f"that is {len(guesses)} guesses", fix=f"give at most {_most(start)}")
    reviewer = Reviewer(start, None, _aims(asked, start, options))
    graded = reviewer.review(guesses, asked.get("answer"), asked.get("share"))
    played = {
        "clues": [f"{turn.guess}:{turn._colours}" for turn in graded.turns if turn._colours],
        "notes": start.game.notes + graded.notes,
        "solver": graded.solver and _solvers_game(graded.solver),
    }
    return worded(graded.to_dict() | played)


def practice(asked: Json, options: Options) -> Json:
    """Colour the guesses against the answers that `seed` draws. They show once the game is over."""
    game = start_practice(cache.start(asked).game, **cache.given(asked, "seed", "boards"))
    return worded(reduce(Practice.guess, asked.get("guesses", ()), game).to_dict())


def opener(asked: Json, options: Options) -> Json:
    """What an opening costs beside the best one, with its `sheet` as a page to print."""
    game = (start := cache.start(asked)).game
    found = study_opening(game, asked["words"], _aims(asked, start, options), cache.tree)
    return worded(found.to_dict() | {"notes": game.notes + found.notes, "sheet": found.sheet()})


def explore(asked: Json, options: Options) -> Json:
    """One node of the game's best decision tree, with its branches and its wins by guess."""
    held, tree = _tree(asked, options)
    position = reduce(Position.after, asked.get("clues", ()), held.game.start())
    clean = held.clean or tree
    best, here = tree.follow(position.clues), clean.follow(position.clues)
    is_best = bool(best and here and best.guess == here.guess)
    counted, top = (tree, best) if is_best else (clean, here)
    tally = counted._tally_below(top, position) if top else None
    if here is None or tally is None:
        raise BadClue("these clues leave the tree", fix=("start again from ", Word(tree.opener)))
    following = {pattern: clean.nodes[child].guess for pattern, child in here.branches.items()}
    groups = _split(position, here.guess)
    node = {
        "list": held.game.label,
        "mode": held.game.mode,
        "clues": [str(clue) for clue in position.clues],
        "weight": tally.weight,
        "chance": tally.weight_won / tally.weight,
        "chances": [part / tally.weight for part in tally.weighted or tally.distribution],
        "proven": held.proven and is_best,
        "notes": held.game.notes + held.notes + (() if is_best else (_NO_SLUR,)),
        "guess": here.guess,
        "forced": len(position.clues) < len(held.opening),
        "branches": [group | {"guess": following.get(group["pattern"])} for group in groups],
    }
    return worded(tally.to_dict() | node)


def tree(asked: Json, options: Options) -> bytes:
    """The whole of the tree that `explore` walks, as a file."""
    return _tree(asked, options)[1].dumps(**cache.given(asked, "format"))


def _advice(asked: Json, options: Options, top: int) -> AnyAdvice:
    start, given = cache.start(asked), asked.get("clues", ())
    if len(given) > _most(start):
        raise Refusal(422, "BadRequest", f"clues: one board takes at most {_most(start)}")
    try:
        at = reduce(Boards.after, given, start)
        return advice_at(at, top, None, None, _aims(asked, start, options))
    except (BadClue, IllegalGuess, NoWordFits) as error:
        typed = clues.unchecked(start, given)
        if spellings := clues.respellings(typed):  # Then the colours are probably right.
            word = Word(typed.guesses[spellings[0]["index"]])
            line = say("{} has other accents in {}", word, start.game.label)
            raise Refusal(422, type(error).__name__, line, spellings=spellings) from None
        raise Refusal.of(error, list(clues.corrections(typed))) from None


def _most(start: Boards) -> int:
    return limits.SHARED_CLUES if start._are_several else limits.CLUES


def _aims(asked: Json, start: Boards, options: Options) -> Options:
    """Several boards take no time limit. The caller can still stop them through `progress`."""
    untimed = {"time_limit": None} if start._are_several else {}
    return options | cache.given(asked, *cache.AIMS) | untimed  # type: ignore[return-value]


def _tree(asked: Json, options: Options) -> tuple[ShownTree, Tree]:
    held = cache.tree(*cache.tree_wanted(asked, options))
    if held.tree:
        return held, held.tree
    game, familiar = held.game, asked.get("familiar")
    opening = Message(" that opens with ", joined(map(Word, held.opening))) if held.opening else ""
    cause = "no tree", " of familiar words" if familiar else "", opening
    limit = f" wins with every {game.start()._noun} within the limit of {game.max_guesses}"
    other = Message("allow any word with ", Option("familiar", False), ", ") if familiar else ""
    fix = other, "allow more guesses, or aim for the most wins"
    raise Refusal(422, "NoTree", Message(*cause, limit, fix=fix))


@lru_cache(maxsize=len(bundled.NAMES))
def _tiles(game: Game) -> tuple[str, ...]:
    return tuple(sorted(set[str]().union(*tile_all(game.guesses))))


def _suggestion(advice: Advice, suggestion: Suggestion) -> Json:
    return vars(suggestion) | {
        "caution": next(iter(cautions(advice, [suggestion])), None),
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
    weight_of = position._likelihoods
    whole = sum(weight_of.values())
    return [
        {
            "pattern": pattern,
            "size": len(words),
            "chance": sum(map(weight_of.__getitem__, words)) / whole,
            "examples": sorted(words, key=weight_of.__getitem__, reverse=True)[:_EXAMPLES],
        }
        for pattern, words in sorted(split(position, guess).items(), key=lambda g: -len(g[1]))
    ]


def _solvers_game(played: AnyPlaythrough) -> Json | list[Json]:
    if not isinstance(played, Playthrough):
        return cache.given(played.to_dict(), "answers", "guesses", "patterns", "over_limit")
    at, moves = played._at, []
    for word, pattern in zip(played.guesses, played.patterns, strict=True):
        at = at._coloured(word, [pattern])
        moves.append({"guess": word, "pattern": pattern, "candidates_after": len(at.candidates[0])})
    return moves
