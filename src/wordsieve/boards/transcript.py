"""Piecing a game of several boards together from words, clues, the answers and a share text."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsieve.boards.play import Answers, read_answers
from wordsieve.boards.position import Boards, on_board, open_boards, read_patterns
from wordsieve.boards.share import Share, parse_share
from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Game, score
from wordsieve.game.clues import split_clue
from wordsieve.game.patterns import parse_pattern
from wordsieve.messages import Option
from wordsieve.reviews.typed import split_guesses


class Transcript(NamedTuple):
    """The position before each guess, then the one after the last; and the answers known."""

    positions: list[Boards]
    answers: tuple[str | None, ...]


def transcribe(
    start: Boards, guesses: Iterable[str] | str, answers: Answers | None, share: str | None
) -> Transcript:
    """Colour each guess, checking every source of its colours against the others."""
    game, boards = start.game, len(start.positions)
    texts = filter(None, split_guesses(game, [guesses])) if isinstance(guesses, str) else guesses
    entries = [_entry(game, n, text) for n, text in enumerate([*start.clues, *texts], 1)]
    if len(entries) == len(start.guesses):
        raise BadClue("there is nothing to review", fix="give the words that were guessed")
    words = [word for word, _ in entries]
    shared = Share(None, None)
    if share is not None:
        shared = parse_share(share, boards, game.length, len(words))
    known = _answers(game, boards, answers, shared, words)

    positions = [Boards.start(game, boards)]
    for turn, (word, colours) in enumerate(entries):
        at, name = positions[-1], f"guess {turn + 1} ({word})"
        if at.won:
            raise BadClue(f"{name} comes after the game was won", fix="leave it out")
        if not (colours or share or game.is_legal(word) or word in known):
            raise IllegalGuess(
                f"{name} is not on the guess list of {game.label}",
                fix=f"check its spelling, or if the game took it, give it as {word}:COLOURS",
            )
        try:
            given = read_patterns(at, colours) if colours else {}
        except BadClue as error:
            raise BadClue(f"{name}: ", error.message) from None
        patterns = [""] * boards
        for board in open_boards(at):
            with on_board(board):
                sources = {"as given": parse_pattern(given[board])} if given else {}
                if shared.patterns and turn < len(shared.patterns[board]):
                    sources["in the share text"] = shared.patterns[board][turn]
                if answer := known[board]:
                    sources[f"against the answer {answer}"] = score(word, answer)
                patterns[board] = _agreed(name, sources)
        positions.append(at.after(word, patterns))
    end = positions[-1]
    end.require_candidates()
    found = (words[turn - 1] if turn else known[b] for b, turn in enumerate(end.solved))
    return Transcript(positions[len(start.guesses) :], tuple(found))


def _entry(game: Game, number: int, text: str) -> tuple[str, str]:
    try:
        word, colours = split_clue(text)
    except BadClue:
        word, colours = text, ""
    try:
        return game.word(word), colours
    except IllegalGuess as error:
        raise IllegalGuess(f"guess {number}: ", error.message) from None


def _answers(
    game: Game, boards: int, given: Answers | None, shared: Share, words: list[str]
) -> tuple[str | None, ...]:
    """Those given, or else the words that the share text says solved each board."""
    turns = shared.solved or [
        len(rows) if not rows[-1].strip("G") else None for rows in shared.patterns or ()
    ]
    if given is None:
        return tuple(words[turn - 1] if turn else None for turn in turns) or (None,) * boards
    answers = read_answers(game, boards, given)
    for board, answer in enumerate(answers):
        played = words.index(answer) + 1 if answer in words else None
        with on_board(board):
            if not (played or game.is_legal(answer)):
                raise IllegalGuess(
                    f"{answer} is not a word of {game.label}", fix="check its spelling"
                )
            if turns and turns[board] != played:
                raise BadClue(
                    f"the share text does not fit the answer {answer}", fix="check the words' order"
                )
    return answers


def _agreed(name: str, sources: dict[str, str]) -> str:
    if not sources:
        raise BadClue(
            f"{name} has no colours, and the answer is not known",
            fix=("give each board's in ", Option("answer"), ", or each guess with its colours"),
        )
    (source, pattern), *others = sources.items()
    for other, rival in others:
        if rival != pattern:
            raise BadClue(
                f"{name} is {pattern} {source}, but {rival} {other}",
                fix="check the words and their order",
            )
    return pattern
