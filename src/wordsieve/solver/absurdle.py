"""`absurdle`: the shortest wins against a host who picks no answer, and keeps the largest group."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from types import EllipsisType

from wordsieve.errors import BadClue, BadOption, within
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.boards import boards_of
from wordsieve.game.clues import split_guess
from wordsieve.game.results import OnOneBoard
from wordsieve.messages import Message, Option
from wordsieve.results import Json, Table
from wordsieve.solver.engine import Stopped, lexicon_of
from wordsieve.solver.job import Job
from wordsieve.solver.question import Question
from wordsieve.solver.settings import Interrupted, Progress, Settings

_TIME_LIMIT = 60
_BYTES_A_SOLUTION = 1024  # In the core, in Python and as JSON, with room for the search.


@dataclass(frozen=True)
class ShortestWin(OnOneBoard, Table):
    """`guesses` are those of the whole game, and empty if no win was found.

    No win takes fewer than `lower_bound`, which is None where there is no win at all. `proven` says
    that none is shorter than this one, and that `solutions`, if they were asked for, lack none.
    """

    target: str | None
    guesses: tuple[str, ...] = ()
    solutions: tuple[tuple[str, ...], ...] | None = None
    lower_bound: int | None = None
    proven: bool = True
    notes: tuple[str, ...] = ()

    _hidden = ("max_guesses",)
    _optional = ("solutions",)

    @property
    def patterns(self) -> tuple[str, ...]:
        return tuple(score(guess, self.guesses[-1]) for guess in self.guesses)

    @property
    def feasible(self) -> bool | None:
        """Whether there is a win; None if the search was stopped before it knew."""
        return bool(self.guesses) if self.guesses or self.proven else None

    def __repr__(self) -> str:
        found = " ".join(self.guesses) or "no win"
        return f"<ShortestWin: {found}, {'proven' if self.proven else 'not proven'}>"

    def to_rows(self) -> list[Json]:
        wins = filter(None, self.solutions or [self.guesses])
        return [{f"guess_{turn}": word for turn, word in enumerate(win, 1)} for win in wins]

    def _caption(self) -> str:
        return repr(self).strip("<>")


def absurdle(
    position: Position | Game,
    guesses: Iterable[str | Clue] | str = (),
    *,
    target: str | None = None,
    all: bool = False,
    familiar: bool = False,
    time_limit: float | EllipsisType | None = ...,
    threads: int | None = None,
    memory: int | str = "1GiB",
    progress: Callable[[Progress], None] | None = None,
) -> ShortestWin:
    """The shortest win after `guesses`; or that which ends on `target`; with `all`, every one.

    The host colours each of `guesses` that is no clue. The game's limit and weights play no part.
    `time_limit` is 60 seconds by default, or none with `all`.
    Ctrl-C raises Interrupted, whose `result` is the best so far.
    """
    usual_limit = None if all else _TIME_LIMIT
    settings = Settings.of(
        {"familiar": familiar, "threads": threads, "memory": memory, "progress": progress},
        time_limit=usual_limit if isinstance(time_limit, EllipsisType) else time_limit,
    )
    start = Question.of(position, {}).at.positions[0]
    at = Position(start.game.with_rules(max_guesses=None), start.clues)
    for guess in guesses.split() if isinstance(guesses, str) else guesses:
        at = _after(at, str(guess))
    target = None if target is None else _checked_target(at, target)
    blank = ShortestWin(target, solutions=() if all else None, notes=at.notes, _at=boards_of(at))
    if target is not None and target not in at.candidates:
        number, clue = next((n, c) for n, c in enumerate(at.clues, 1) if not c.fits(target))
        return _noted(blank, f"guess {number} ({clue}) has ruled out {target}")
    if len(at.candidates) == 1:
        ending = () if at.won else at.candidates
        return _with(blank, [ending], len(ending))
    return _search(Job.of(at, settings), blank)


def _after(position: Position, text: str) -> Position:
    """The position after a clue, or after a word and the host's reply."""
    if split_guess(text)[0] != text:
        position = position.after(text)
        position.require_candidates()
        return position
    name = f"guess {len(position.clues) + 1}"
    if position.won:
        raise BadClue(f"{name} comes after the game was won", fix="leave it out")
    with within(name):
        word = position.check_guess(text)
    return position.after(word, lexicon_of(position.game).host_reply(word, position.candidates))


def _checked_target(position: Position, text: str) -> str:
    game = position.game
    target = game.word(text)
    if target not in game.answers and target not in position.candidates:
        raise BadOption(
            f"{target} is not an answer of {game.label}, so no game ends on it",
            fix=("give another ", Option("target"), " or ", Option("list")),
        )
    return target


def _search(job: Job, blank: ShortestWin) -> ShortestWin:
    wins = job.engine.absurdle(blank.target)
    most = 1 if blank.solutions is None else job.settings.memory // _BYTES_A_SOLUTION

    def so_far(cause: str | None) -> ShortestWin:
        word = job.lexicon.guesses.__getitem__
        result = _with(blank, (tuple(map(word, win)) for win in wins.found), wins.at_least)
        if cause is None:
            return result
        if not result.guesses:
            doubt = "no win was found, and there may be none"
        elif len(result.guesses) == result.lower_bound:
            doubt = "no win is shorter, but there may be more"
        else:
            doubt = "there may be a shorter win"
        return _noted(replace(result, proven=False), Message(cause, f": {doubt}"))

    try:
        wins.find(most, job.control("searching"))
    except Stopped:
        return so_far(f"stopped at the time limit of {job.settings.seconds:g} s")
    except KeyboardInterrupt:
        raise Interrupted(so_far("interrupted")) from None
    is_full = most > 1 and len(wins.found) == most
    return so_far(Message("stopped at the limit of ", Option("memory")) if is_full else None)


def _with(
    blank: ShortestWin, endings: Iterable[tuple[str, ...]], at_least: int | None
) -> ShortestWin:
    played = tuple(clue.word for clue in blank.position.clues)
    wins = tuple(sorted(played + ending for ending in endings))
    return replace(
        blank,
        guesses=wins[0] if wins else (),
        solutions=None if blank.solutions is None else wins,
        lower_bound=None if at_least is None else len(played) + at_least,
    )


def _noted(result: ShortestWin, note: str) -> ShortestWin:
    return replace(result, notes=(*result.notes, note))
