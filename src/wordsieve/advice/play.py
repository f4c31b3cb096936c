"""`play`: the solver plays whole games against known answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from wordsieve.advice.adviser import Adviser, Secret
from wordsieve.advice.suggest import One, Start, TreeOrFile, consult
from wordsieve.errors import BadClue, BadOption, IllegalGuess
from wordsieve.game import Boards, Game, Position, score
from wordsieve.game.typed import Answers, read_answers
from wordsieve.messages import Option, Word, say
from wordsieve.results import Json, Result, Table
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.question import refuse_if_won
from wordsieve.solver.settings import Options, Progress
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class _Playthrough(Result, Table):
    """One game, from `position` on. `widened` says that an answer was not a listed candidate."""

    _at: Boards
    _secret: Secret
    guesses: tuple[str, ...]
    widened: bool
    notes: tuple[str, ...]

    _hidden = ("position",)

    @property
    def label(self) -> str:
        return self._at.game.label

    @property
    def over_limit(self) -> bool:
        return self._at.guesses_left is not None and len(self.guesses) > self._at.guesses_left

    @property
    def _patterns(self) -> tuple[tuple[str, ...], ...]:
        rows, played = [], set(self._at.guesses)
        for guess in self.guesses:
            rows.append(tuple("" if a in played else score(guess, a) for a in self._secret))
            played.add(guess)
        return tuple(rows)

    def _summary(self, answers: str) -> Json:
        first = {answers: " ".join(self._secret), "turns": len(self.guesses)}
        return first | self._row("guesses", "widened", "over_limit")

    def _turns(self, patterns: str) -> list[Json]:
        turns = enumerate(zip(self.guesses, self._patterns, strict=True), 1)
        return [{"turn": n, "guess": word, patterns: "/".join(row)} for n, (word, row) in turns]


class Playthrough(_Playthrough):
    """A game on one board."""

    @property
    def position(self) -> Position:
        return self._at.positions[0]

    @property
    def answer(self) -> str:
        return self._secret[0]

    @property
    def patterns(self) -> tuple[str, ...]:
        return tuple(row[0] for row in self._patterns)

    def to_rows(self) -> list[Json]:
        return self._turns("pattern")


class BoardsPlaythrough(_Playthrough):
    """A game on several boards."""

    @property
    def position(self) -> Boards:
        return self._at

    @property
    def boards(self) -> int:
        return len(self._secret)

    @property
    def answers(self) -> Secret:
        return self._secret

    @property
    def patterns(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's; "" for a board that was solved before it."""
        return self._patterns

    def to_rows(self) -> list[Json]:
        return self._turns("patterns")


AnyPlaythrough = Playthrough | BoardsPlaythrough
_Game = TypeVar("_Game", bound=_Playthrough)


class Playthroughs(tuple[_Game, ...], Table, Generic[_Game]):
    """The games of a batch, in their order."""

    def to_rows(self) -> list[Json]:
        return [game._summary("answers" if game._secret[1:] else "answer") for game in self]


@overload
def play(  # type: ignore[overload-overlap]
    position: Position | Game,
    answer: str,
    *,
    opener: Opener = None,
    boards: One = None,
    **options: Unpack[Options],
) -> Playthrough: ...
@overload
def play(
    position: Boards | Game,
    answer: Answers,
    *,
    opener: Opener = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> BoardsPlaythrough: ...
def play(
    position: Start,
    answer: Answers,
    *,
    opener: Opener = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> AnyPlaythrough:
    """Plays `opener`, then the first suggestion each turn, until it finds each board's `answer`.

    That may be any legal word.
    """
    return Player(*consult(position, boards, options), opener).play([answer])[0]


@overload
def play_batch(  # type: ignore[overload-overlap]
    position: Position | Game,
    answers: Iterable[str],
    *,
    opener: Opener = None,
    tree: TreeOrFile | None = None,
    boards: One = None,
    **options: Unpack[Options],
) -> Playthroughs[Playthrough]: ...
@overload
def play_batch(
    position: Boards | Game,
    answers: Iterable[Answers],
    *,
    opener: Opener = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Playthroughs[BoardsPlaythrough]: ...
def play_batch(
    position: Start,
    answers: Iterable[Answers],
    *,
    opener: Opener = None,
    tree: TreeOrFile | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> Playthroughs[Any]:
    """`play` for each answer, or with several boards for each game's answers.

    With a `tree`, its guesses are played for as long as the colours stay in it.
    """
    player = Player(*consult(position, boards, options), opener, tree)
    games = [answers] if isinstance(answers, str) else answers
    return Playthroughs(player.play(games, options.get("progress")))


class Player:
    """Plays games from one start, with one adviser. `notes` go into every game."""

    def __init__(
        self,
        start: Boards,
        adviser: Adviser,
        notes: tuple[str, ...] = (),
        opener: Opener = None,
        tree: TreeOrFile | None = None,
    ) -> None:
        refuse_if_won(start)
        if tree and (opener or start.positions[1:]):
            other = Option("opener") if opener else Option("boards")
            raise BadOption(Option("tree"), " does not go with ", other, fix="leave one out")
        self._start, self._adviser, self._notes = start, adviser, notes
        self._opening = read_opening(
            start.positions[0] if len(start.positions) == 1 else start.game.start(), opener
        )
        self._tree = tree if tree is None or isinstance(tree, Tree) else Tree.load(tree, start.game)

    def play(
        self, games: Iterable[Answers], progress: Callable[[Progress], None] | None = None
    ) -> list[AnyPlaythrough]:
        start, secrets = self._start, list(map(self._checked, games))
        if self._tree:
            planned = {s: self._tree._guesses_against(start.positions[0], s[0]) for s in secrets}
        else:
            planned = self._adviser.plan(start, self._opening, secrets)
        kind = BoardsPlaythrough if start.positions[1:] else Playthrough
        widened, notes = any(map(start._is_widened, start._open)), (*self._notes, *start.notes)
        played: list[AnyPlaythrough] = []
        for secret in secrets:
            if guesses := planned.get(secret):
                played.append(kind(start, secret, guesses, widened, notes))
            else:
                played.append(kind(start, secret, *self._move_by_move(secret)))
            if progress:
                progress(Progress("playing", len(played), len(secrets)))
        return played

    def _move_by_move(self, secret: Secret) -> tuple[tuple[str, ...], bool, tuple[str, ...]]:
        """The guesses, whether a board's pool had to widen, and the notes."""
        at, notes, widened = self._start, [*self._notes], False
        while not at.won:
            at.require_candidates()
            widened |= any(map(at._is_widened, at._open))
            guess, remarks = self._choose(at)
            notes += *at.notes, *remarks
            at = at._against(guess, secret)
        return at.guesses[len(self._start.guesses) :], widened, tuple(dict.fromkeys(notes))

    def _choose(self, at: Boards) -> tuple[str, Sequence[str]]:
        if opening := self._opening[len(at.guesses) - len(self._start.guesses) :]:
            return at.check_guess(opening[0]), ()  # An unlisted answer can give any colours.
        if self._tree:
            advice = self._adviser.advise(at, 1, self._tree)
            return advice[0].guess, advice.notes
        return self._adviser.next_guess(at)

    def _checked(self, given: Answers) -> Secret:
        at = self._start
        secret = legal_answers(at, given)
        for board, word in enumerate(secret):
            for clue in at.positions[board].clues:
                if not clue.fits(word):
                    with at._naming(board):
                        cause = say("{} does not fit the clue {}", Word(word), clue)
                        raise BadClue(cause, fix="check one or the other")
        return secret


def legal_answers(at: Boards, given: Answers) -> Secret:
    secret = read_answers(at.game, len(at.positions), given)
    for word in secret:
        if not at.game._may_be_answer(word):
            cause = f" is not a word of {at.game.label}, so no game can end on it"
            raise IllegalGuess(Word(word), cause, fix="try another")
    return secret
