"""`play`: the solver plays whole games against known answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, overload

from wordsieve.advice.adviser import Adviser, Secret
from wordsieve.advice.by_tree import TreeOrFile
from wordsieve.advice.suggest import One, consult
from wordsieve.errors import BadClue, BadOption, IllegalGuess
from wordsieve.game import Boards, Game, Position, score
from wordsieve.game.boards import Start
from wordsieve.game.results import GameResult, OnOneBoard, OnSeveralBoards
from wordsieve.game.typed import Answers, read_answers
from wordsieve.messages import Option, Word, say
from wordsieve.results import Json, Table
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.settings import Options, Progress
from wordsieve.system import Unpack


@dataclass(frozen=True)
class AnyPlaythrough(GameResult, Table):
    """One game, from `position` on. `widened` says that an answer was not a listed candidate."""

    _secret: Secret
    guesses: tuple[str, ...]
    widened: bool
    notes: tuple[str, ...]

    _hidden = ("mode", "max_guesses", "clues")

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

    def to_rows(self) -> list[Json]:
        key = "patterns" if self._at._are_several else "pattern"
        turns = enumerate(zip(self.guesses, self._patterns, strict=True), 1)
        return [{"turn": n, "guess": word, key: "/".join(row)} for n, (word, row) in turns]

    def _summary(self) -> Json:
        answers = {"answers" if self._at._are_several else "answer": " ".join(self._secret)}
        turns = {"turns": len(self.guesses)}
        return answers | turns | self._row("guesses", "widened", "over_limit")


class Playthrough(AnyPlaythrough, OnOneBoard):
    """A game on one board."""

    @property
    def answer(self) -> str:
        return self._secret[0]

    @property
    def patterns(self) -> tuple[str, ...]:
        return tuple(row[0] for row in self._patterns)


class BoardsPlaythrough(AnyPlaythrough, OnSeveralBoards):
    """A game on several boards."""

    @property
    def answers(self) -> Secret:
        return self._secret

    @property
    def patterns(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's; "" for a board that was solved before it."""
        return self._patterns


_Game = TypeVar("_Game", bound=AnyPlaythrough)


class Playthroughs(tuple[_Game, ...], Table, Generic[_Game]):
    """The games of a batch, in their order."""

    def to_rows(self) -> list[Json]:
        return [game._summary() for game in self]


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
    return play_games(position, [answer], opener, None, boards, options)[0]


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
    games = [answers] if isinstance(answers, str) else answers
    return Playthroughs(play_games(position, games, opener, tree, boards, options))


def play_games(
    position: Start,
    games: Iterable[Answers],
    opener: Opener,
    tree: TreeOrFile | None,
    boards: int | None,
    options: Options,
) -> list[AnyPlaythrough]:
    """`play_batch`, for a caller that takes games on any number of boards."""
    if tree and opener:
        raise BadOption(Option("tree"), " does not go with ", Option("opener"), fix="leave one out")
    adviser = consult(position, boards, options, tree=tree)
    adviser.question.refuse_if_won()
    start, notes, _ = adviser.question
    opening = read_opening(start.game.start() if start._are_several else start.positions[0], opener)
    secrets, played = [_checked(start, answers) for answers in games], list[AnyPlaythrough]()
    for game in playthroughs(adviser, start, secrets, opening, notes):
        played.append(game)
        if progress := options.get("progress"):
            progress(Progress("playing", len(played), len(secrets)))
    return played


def playthroughs(
    adviser: Adviser,
    start: Boards,
    secrets: Sequence[Secret],
    opening: tuple[str, ...] = (),
    notes: tuple[str, ...] = (),
) -> Iterator[AnyPlaythrough]:
    """The adviser's game for each of `secrets`: by its plan, or else move by move."""
    kind = BoardsPlaythrough if start._are_several else Playthrough
    planned = adviser.plan(start, opening, secrets)
    for secret in secrets:
        if guesses := planned.get(secret):
            yield kind(secret, guesses, bool(start._widened), (*notes, *start.notes), _at=start)
            continue
        at, said, widened, fixed = start, [*notes], False, iter(opening)
        while not at.won:
            at.require_candidates()
            widened |= bool(at._widened)
            word = next(fixed, None)  # It is checked, as an unlisted answer can give any colours.
            guess, remarks = (at.check_guess(word), ()) if word else adviser.next_guess(at)
            said += *at.notes, *remarks
            at = at._against(guess, secret)
        guesses = at.guesses[len(start.guesses) :]
        yield kind(secret, guesses, widened, tuple(dict.fromkeys(said)), _at=start)


def _checked(at: Boards, given: Answers) -> Secret:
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
