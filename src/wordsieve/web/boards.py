"""What the routes of `api.py` do for a request that has several `boards`."""

from collections.abc import Iterator
from itertools import takewhile

from wordsieve.boards import advice, review as reviewing
from wordsieve.boards.position import Boards, open_boards, read_patterns
from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.contradictions import contradiction
from wordsieve.solver.settings import Options
from wordsieve.web import clues, limits, shelf
from wordsieve.web.refusals import Json, Refusal, plain

_SOLVERS_GAME = ("answers", "guesses", "patterns", "over_limit")


def guess(asked: Json) -> Json:
    """`pattern` and `known` have one for each board, apart by slashes; empty if it is solved."""
    at = _unchecked(shelf.game(asked), asked)
    word, colours = clues.typed(at.game, asked["text"])
    boards = range(len(at.positions))
    known = {board: _known(at.positions[board], word) for board in open_boards(at)}
    given = read_patterns(at, colours) if colours else {}
    patterns = (Clue(word, given[b]).pattern if b in given else "" for b in boards)
    return {
        "word": word,
        "pattern": "/".join(patterns) if given else None,
        "known": "/".join(known.get(board, "") for board in boards),
    }


def suggest(asked: Json, options: Options) -> Json:
    at = start = _start(asked)
    try:
        for clue in asked.get("clues", ()):
            at = at.after(clue)
        advised = advice.suggest(at, **shelf.given(asked, "top", *shelf.AIMS), **_untimed(options))
    except (BadClue, IllegalGuess, NoWordFits) as error:
        raise Refusal.of(error, list(_corrections(start.game, asked))) from None
    notes = list(map(plain, at.game.notes + at.notes + advised.notes))
    return advised.to_dict() | {"won": at.won, "notes": notes, "spellings": []}


def review(asked: Json, options: Options) -> Json:
    start = _start(asked)
    guesses = clues.guesses(start.game, asked["guesses"], limits.SHARED_CLUES)
    told = shelf.given(asked, "answer", "share", *shelf.AIMS)
    graded = reviewing.review(start, guesses, **told, **_untimed(options))
    return graded.to_dict() | {
        "clues": [f"{turn.guess}:{'/'.join(turn.patterns)}" for turn in graded.turns],
        "solver": graded.solver and shelf.given(graded.solver.to_dict(), *_SOLVERS_GAME),
        "notes": list(map(plain, start.game.notes + graded.notes)),
    }


def _untimed(options: Options) -> Options:
    """Several boards take no time limit. The caller can still stop them through `progress`."""
    return options | {"time_limit": None}


def _known(position: Position, word: str) -> str:
    """A board with one word left needs no colouring."""
    if len(position.candidates) == 1:
        return score(word, position.candidates[0])
    return clues.known_colours(position.game.tiles(word), position.clues)


def _start(asked: Json) -> Boards:
    return Boards.start(shelf.game(asked), asked["boards"])


def _rows(asked: Json) -> list[tuple[str, list[str]]]:
    """Each clue's word and patterns, if all are written out as the page does; else none."""
    parts = (clue.partition(":") for clue in asked.get("clues", ()))
    rows = [(word, colours.split("/")) for word, _, colours in parts]
    return rows if all(len(patterns) == asked["boards"] for _, patterns in rows) else []


def _unchecked(game: Game, asked: Json) -> Boards:
    """Each board's clues up to its win, even if they contradict each other."""

    def position(board: int) -> Position:
        shown = takewhile(lambda row: row[1][board], _rows(asked))
        played = clues.unchecked(game, (f"{word}:{patterns[board]}" for word, patterns in shown))
        steps = (Position(game, played[:turn]) for turn in range(len(played)))
        return next((step for step in steps if step.won), Position(game, played))

    return Boards(game, tuple(map(position, range(asked["boards"]))))


def _corrections(game: Game, asked: Json) -> Iterator[Json]:
    """Those of the first board that no word fits, each as a whole clue."""
    for board, position in enumerate(_unchecked(game, asked).positions):
        if contradiction(position.clues) or not position.candidates:
            for fix in position.corrections():
                word, patterns = _rows(asked)[fix.index]
                patterns[board] = fix.clue.pattern
                yield fix.to_dict() | {"board": board + 1, "clue": f"{word}:{'/'.join(patterns)}"}
            return
