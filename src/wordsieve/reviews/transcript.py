"""Piecing a game together from what a player gives: words, clues, the answer, a share text."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.clues import split_clue
from wordsieve.reviews.share import parse_share
from wordsieve.reviews.typed import split_guesses
from wordsieve.wordlists import bundled


@dataclass(frozen=True)
class Transcript:
    """The position before each guess, then the one after the last."""

    positions: tuple[Position, ...]
    answer: str | None
    notes: tuple[str, ...]


def transcribe(
    start: Position,
    guesses: Iterable[str | Clue] | str,
    answer: str | None,
    share: str | None,
) -> Transcript:
    """Colour each guess, checking every source of its colours against the others."""
    game, skipped = start.game, len(start.clues)
    notes: list[str] = []
    if isinstance(guesses, str):
        guesses = filter(None, split_guesses(game, [guesses]))
    entries = [*start.clues, *guesses]
    if len(entries) == skipped:
        raise BadClue("there is nothing to review", fix="give the words that were guessed")
    rows = [_Row.of(game, number, entry) for number, entry in enumerate(entries, 1)]

    if share is not None:
        grid = parse_share(share, game.length, bundled.colours(game.name))
        if len(grid.patterns) != len(rows):
            raise BadClue(
                f"the share text has {len(grid.patterns)} rows for {len(rows)} guessed",
                fix="give one word for each row",
            )
        for row, pattern in zip(rows, grid.patterns, strict=True):
            row.colour(pattern, "in the share text")
        notes += grid.notes
        if grid.hard and game.mode == "normal":
            game = game.with_rules(mode="hard")
            notes.append("the share text has a star, so the game is graded in hard mode")

    for row in rows:
        # Colours show that some game took the word. Without them it is likelier a slip.
        if row.pattern is None and not game.is_legal(row.word):
            raise IllegalGuess(
                f"guess {row.number} ({row.word}) is not on the guess list of {game.label}",
                fix=f"{_respell(game, row.word)}, or if the game took it, "
                f"give it as {row.word}:COLOURS",
            )

    if answer is not None:
        answer = game.word(answer)
    elif rows[-1].pattern in (None, "G" * game.length):
        answer = rows[-1].word
    if answer is not None:
        if not game.is_legal(answer) and answer != rows[-1].word:
            mend = _respell(game, answer)
            raise IllegalGuess(f"the answer, {answer}, is not a word of {game.label}", fix=mend)
        for row in rows:
            row.colour(score(row.word, answer), f"against the answer {answer}")

    positions = [game.start()]
    for row in rows:
        if row.pattern is None:
            raise BadClue(
                f"guess {row.number} ({row.word}) has no colours, and the answer is not known",
                fix="give the answer, or each guess as a clue such as "
                f"{row.word}:{'B' * game.length}",
            )
        positions.append(positions[-1].after(row.word, row.pattern))
    positions[-1].require_candidates()
    return Transcript(tuple(positions[skipped:]), answer, tuple(notes))


def _respell(game: Game, word: str) -> str:
    others = game._vocabulary.spellings(word)
    return f"write it as {' or '.join(others)}" if others else "check its spelling"


@dataclass
class _Row:
    """A guess, with its colours and where they came from once they are known."""

    number: int
    word: str
    pattern: str | None = None
    source: str = "as given"

    @classmethod
    def of(cls, game: Game, number: int, entry: str | Clue) -> "_Row":
        try:
            word, colours = split_clue(str(entry))
        except BadClue:
            word, colours = str(entry), None
        try:
            word = game.word(word)
            return cls(number, word, None if colours is None else Clue(word, colours).pattern)
        except (BadClue, IllegalGuess) as error:
            raise type(error)(f"guess {number}: ", error.message) from None

    def colour(self, pattern: str, source: str) -> None:
        if self.pattern is None:
            self.pattern, self.source = pattern, source
        elif pattern != self.pattern:
            raise BadClue(
                f"guess {self.number} ({self.word}) is {self.pattern} {self.source}, but {pattern} "
                f"{source}",
                fix="check the words and their order",
            )
