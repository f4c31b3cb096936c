"""`play` on several boards: whole games against known answers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordsieve.boards.asking import Question
from wordsieve.boards.counsel import Counsel
from wordsieve.boards.position import Boards, on_board, open_boards
from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Game, score
from wordsieve.messages import counted
from wordsieve.results import Table
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.settings import Options, Settings
from wordsieve.wordlists.reading import pieces

if TYPE_CHECKING:
    from typing_extensions import Unpack

Answers = str | Iterable[str]
"""A word for each board: in a sequence, or in one text with commas or spaces between them."""


@dataclass(frozen=True)
class Playthrough(Table):
    """One game, from `position` on. `widened` says that some answer was not a candidate."""

    position: Boards
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    widened: bool
    notes: tuple[str, ...]

    @cached_property
    def patterns(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's; "" for a board that was solved before it."""
        played, rows = set(self.position.guesses), []
        for guess in self.guesses:
            rows.append(tuple("" if a in played else score(guess, a) for a in self.answers))
            played.add(guess)
        return tuple(rows)

    @property
    def over_limit(self) -> bool:
        left = self.position.guesses_left
        return left is not None and len(self.guesses) > left

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.position.game.label,
            "boards": len(self.answers),
            "answers": list(self.answers),
            "guesses": list(self.guesses),
            "patterns": list(map(list, self.patterns)),
            "widened": self.widened,
            "over_limit": self.over_limit,
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        turns = enumerate(zip(self.guesses, self.patterns, strict=True), 1)
        return [{"turn": n, "guess": word, "patterns": "/".join(row)} for n, (word, row) in turns]


class Playthroughs(tuple[Playthrough, ...], Table):
    """The games of a batch, in their order."""

    def to_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "answers": " ".join(game.answers),
                "turns": len(game.guesses),
                "guesses": " ".join(game.guesses),
                "widened": game.widened,
                "over_limit": game.over_limit,
            }
            for game in self
        ]


def play(
    at: Boards, answers: Answers, *, opener: Opener = None, **options: Unpack[Options]
) -> Playthrough:
    """Plays `opener`, then the first suggestion each turn. The answers may be any legal words."""
    return play_batch(at, [answers], opener=opener, **options)[0]


def play_batch(
    at: Boards, games: Iterable[Answers], *, opener: Opener = None, **options: Unpack[Options]
) -> Playthroughs:
    """`play` for each game, on all the threads."""
    at, settings, notes = Question.of(at, options)
    if at.won:
        raise BadClue("the game is already won", fix="leave out the last clue")
    hidden = [_fitting(at, game) for game in ([games] if isinstance(games, str) else games)]
    counsel, boards = Counsel(at, settings), open_boards(at)
    opening = read_opening(at.game.start(), opener) or (counsel.best(1)[0].guess,)
    candidates = list(map(frozenset, at.candidates))
    listed = [game for game in hidden if all(game[b] in candidates[b] for b in boards)]
    played = counsel.play(opening, ([game[board] for board in boards] for game in listed))
    guesses_of = dict(zip(listed, played, strict=True))
    return Playthroughs(
        Playthrough(at, game, guesses_of[game], False, (*notes, *at.notes))
        if game in guesses_of
        else _play_widening(Question(at, settings, notes), opening, game)
        for game in hidden
    )


def read_answers(game: Game, boards: int, given: Answers) -> tuple[str, ...]:
    """The answers in the list's spelling. Raises unless there is one for each board, all unlike."""
    texts = pieces(*([given] if isinstance(given, str) else given))
    if not game._vocabulary.figures:  # An equation may hold a slash of its own.
        texts = [part for text in texts for part in re.findall("[^/]+", text)]
    if len(texts) != boards:
        raise BadClue(
            f"{counted(len(texts), 'answer')} cannot fill {boards} boards",
            fix="give one for each, with commas between them",
        )
    words = tuple(map(game.word, texts))
    for board, word in enumerate(words):
        if word in words[:board]:
            raise BadClue(
                f"{word} is the answer twice, but the boards' answers differ", fix="change one"
            )
    return words


def read_legal_answers(game: Game, boards: int, given: Answers) -> tuple[str, ...]:
    words = read_answers(game, boards, given)
    for word in words:
        if not game.is_legal(word):
            raise IllegalGuess(
                f"{word} is not a word of {game.label}, so no game can end on it", fix="try another"
            )
    return words


def _fitting(at: Boards, given: Answers) -> tuple[str, ...]:
    words = read_legal_answers(at.game, len(at.positions), given)
    for board, word in enumerate(words):
        for clue in at.positions[board].clues:
            if not clue.fits(word):
                with on_board(board):
                    raise BadClue(
                        f"{word} does not fit the clue {clue}", fix="check one or the other"
                    )
    return words


def _play_widening(
    question: Question, opening: Sequence[str], answers: tuple[str, ...]
) -> Playthrough:
    """Move by move, since a board whose candidates run out takes new ones from a wider pool."""
    start, settings, notes = question
    at, guesses = start, list[str]()
    while not at.won:
        guesses.append(_next_guess(at, settings, opening[len(guesses) :]))
        at = at.after(guesses[-1], [score(guesses[-1], answer) for answer in answers])
        notes += at.notes
    return Playthrough(start, answers, tuple(guesses), True, tuple(dict.fromkeys(notes)))


def _next_guess(at: Boards, settings: Settings, opening: Sequence[str]) -> str:
    return opening[0] if opening else Counsel(at, settings).best(1)[0].guess
