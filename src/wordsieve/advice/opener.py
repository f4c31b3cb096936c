"""`opener`: what a player's own opening costs beside the best one, and how to follow it."""

from collections.abc import Callable
from dataclasses import dataclass

from wordsieve.advice.sentences import percent, rounded
from wordsieve.advice.shown_tree import ShownTree
from wordsieve.advice.suggest import consult
from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.game.results import GameResult
from wordsieve.messages import Message, Word, counted, joined, say
from wordsieve.results import Json, Result, Table
from wordsieve.solver.fixed_opening import Opener, play_opening, read_opening
from wordsieve.solver.settings import Options
from wordsieve.system import Unpack
from wordsieve.trees.tally import Tally

_TIME_LIMIT = 60
_NAMED = 8  # Lost answers that a sentence names.


Solver = Callable[[Game, tuple[str, ...], Options], ShownTree]
"""Gives a game's best tree after an opening."""


@dataclass(frozen=True)
class Reply(Result):
    """With these `patterns` for the opening, `candidates` are left, and `guess` is next."""

    patterns: tuple[str, ...]
    candidates: int
    guess: str


@dataclass(frozen=True, kw_only=True)
class Opening(GameResult, Table):
    """A fixed opening with the best play after it, beside the best opener.

    `distribution` counts the answers won on each guess, and `chances` gives their share of the
    weight. `lost` are those over the limit. `remarks` say it all in words.
    """

    opening: tuple[str, ...]
    mean: float
    best_opener: str
    best_mean: float
    distribution: tuple[int, ...]
    chances: tuple[float, ...]
    lost: tuple[str, ...]
    proven: bool
    replies: tuple[Reply, ...]
    remarks: tuple[str, ...]
    notes: tuple[str, ...]

    _hidden = ("clues",)

    @property
    def excess(self) -> float:
        return self.mean - self.best_mean

    def to_rows(self) -> list[Json]:
        return [reply._row() for reply in self.replies]

    def sheet(self, format: str = "html") -> str:
        """The next guess after each colouring, to print: as `html`, `md` or `csv`."""
        from wordsieve.advice.sheet import FORMATS

        if format not in FORMATS:
            raise BadOption(f"a sheet cannot be {format!r}", fix=f"use {joined(FORMATS, 'or')}")
        return FORMATS[format](self)

    def _caption(self) -> str:
        return " ".join(self.remarks)


def opener(game: Game, words: Opener, **options: Unpack[Options]) -> Opening:
    """What it costs to open with `words`, whatever their colours. Each search has 60 seconds."""
    return study_opening(game, words, options, ShownTree.solved)


def study_opening(game: Game, words: Opener, options: Options, solved: Solver) -> Opening:
    """`opener`, for a caller that keeps its own trees."""
    adviser = consult(game, None, options, _TIME_LIMIT)
    at, notes, options = adviser.question
    start = at.positions[0]
    if not (opening := read_opening(start, words)):
        raise BadOption("there is no opening", fix="give a word, or several with commas between")
    solution = solved(at.game, opening, options)
    if solution.tree is None:  # It cannot win every game, so it is to win as many as it can.
        solution = solved(at.game, opening, options | {"objective": "wins"})
    tree, choice = solution.tree, adviser.compare(at, adviser.next_guess(at)[0])
    assert tree and solution.clean, "some tree wins most"
    turns = {word: len(tree._guesses_against(start, word)) for word in start.candidates}
    tally = Tally.of(turns.values(), start.guesses_left, start.weights)
    lost = tuple(
        word for word in start.likeliest if turns[word] > (start.guesses_left or tally.worst)
    )
    replies = (
        Reply(tuple(clue.pattern for clue in after.clues), len(after.candidates), node.guess)
        for *_, after in play_opening(start, opening)[1]
        if (node := solution.clean.follow(after.clues))
    )
    best, proven = choice.best, solution.proven and choice.proven
    return Opening(
        _at=at,
        opening=opening,
        mean=tally.mean,
        best_opener=best.guess,
        best_mean=best.mean,
        distribution=tally.distribution,
        chances=tuple(part / tally.weight for part in tally.weighted or tally.distribution),
        lost=lost,
        proven=proven,
        replies=tuple(replies),
        remarks=(
            _cost(opening, tally.mean, best.guess, best.mean, proven, adviser.rival),
            _safety(start, tally, lost, solution.proven, adviser.rival),
        ),
        notes=(*notes, *solution.notes),
    )


def _cost(
    opening: tuple[str, ...], mean: float, best: str, best_mean: float, proven: bool, rival: str
) -> str:
    play = f"the best {rival}{'' if proven else ' found'} at each later turn"
    name, excess = joined(map(Word, opening), "then"), mean - best_mean
    own = say("With {}, and {}, a game takes {:.3f} guesses on average.", name, play, mean)
    champion = f"The best {rival.replace('guess', 'opener')}{'' if proven else ' found'}"
    if opening == (best,):
        return Message(own, f" It is {champion.lower()}.")
    if excess < 0 and not proven:  # A quick strategy, or a search cut short, can miss the better.
        return say("{} The solver's own choice, {}, takes {:.3f}.", own, Word(best), best_mean)
    if excess <= 0:
        safer = ", but it is safer" if excess < 0 else ""
        return say("{} {}, {}, takes {:.3f}{}.", own, champion, Word(best), best_mean, safer)
    games = round(1 / excess)
    habit = f"about one more guess in {games:,} games" if games > 1 else "a guess in most games"
    extra = f"so yours costs {rounded(excess)}: {habit}"
    return say("{} {}, {}, takes {:.3f}, {}.", own, champion, Word(best), best_mean, extra)


def _safety(start: Position, tally: Tally, lost: tuple[str, ...], proven: bool, rival: str) -> str:
    if not lost:
        most = counted(tally.worst, "guess", "guesses")
        return f"It wins with every {start._noun}, in {most} at most."
    more = [f"{len(lost) - _NAMED:,} more"] if len(lost) > _NAMED else []
    words, play = joined([*map(Word, lost[:_NAMED]), *more]), f"the best {rival} at each turn"
    cause = f"Even with {play}" if proven else "By the best play found"
    share = f"{counted(len(lost), start._noun)}, or {percent(1 - tally.weight_won / tally.weight)}"
    return say("{}, it loses {} of games: in this plan, {}.", cause, share, words)
