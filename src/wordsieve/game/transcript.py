"""Piecing a game together from what a player gives: words, clues, the answers, a share text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from wordsieve.errors import BadClue, IllegalGuess, NoWordFits, within
from wordsieve.game.boards import Boards, Patterns, Problem, problem_with
from wordsieve.game.clues import Clue, Colouring, as_text, score, split_guess
from wordsieve.game.game import Game
from wordsieve.game.share import Share, parse_share
from wordsieve.game.typed import Answers, read_answers, split_text
from wordsieve.messages import Message, Option, Word, printable, say

Guesses = Iterable[str | Clue | tuple[str, Patterns]] | str
"""Words or clues: in a sequence, or in one text as people type them."""


class Step(NamedTuple):
    """A guess, and the positions around it. With a `problem`, the game would have refused it.

    `reason` says why in full. What cannot be coloured uses up its turn, and adds no clue.
    """

    number: int
    word: str
    before: Boards
    after: Boards
    problem: Problem | None = None
    reason: str = ""

    @property
    def is_coloured(self) -> bool:
        return len(self.after.guesses) > len(self.before.guesses)


class Transcript(NamedTuple):
    """A game from `start` on, under the rules that its share text gave, and the answers known."""

    start: Boards
    steps: tuple[Step, ...]
    answers: tuple[str | None, ...]
    notes: tuple[str, ...]

    @property
    def is_lost(self) -> bool:
        """Whether too few guesses are left for the open boards, or the win came too late."""
        last, limit = self.steps[-1], self.start.game.max_guesses
        return limit is not None and limit - last.number < len(last.after._open)


class _Entry(NamedTuple):
    """A guess as it was given. With a `fault`, it is no word of the game's length."""

    word: str
    colours: Patterns = ""
    fault: Message | None = None


def transcribe(
    start: Boards, guesses: Guesses, answer: Answers | None, share: str | None
) -> Transcript:
    """Colour each guess, checking every source of its colours against the others."""
    game, boards, skipped = start.game, len(start.positions), len(start.guesses)
    given = split_text(game, guesses) if isinstance(guesses, str) else [*guesses]
    shared = Share()
    if share is not None and (given or boards == 1):
        shared = parse_share(share, game, boards, skipped + len(given) if given else 0)
    if not (given := given or [*shared.words[skipped:]]):
        raise BadClue("there is nothing to review", fix="give the words that were guessed")
    entries = [_entry(game, n, guess) for n, guess in enumerate([*start.clues, *given], 1)]
    game, notes = _rules(game, shared, entries[0].word)
    at = Boards(game, (game.start(),) * boards)
    answers = _answers(at, answer, shared, entries)
    if (twin := _twin(at, answers, shared, entries)) is not None:
        notes.append(say("{} wins as a twin of {}", Word(entries[-1].word), Word(twin)))
        answers, entries[-1] = (twin,), entries[-1]._replace(word=twin)

    steps = []
    for number, entry in enumerate(entries, 1):
        steps.append(_step(at, number, entry, answers, shared))
        at = steps[-1].after
    at.require_candidates()
    for step in steps[skipped:]:
        _require_words_before(step)
    found = (p.clues[-1].word if p.won else a for p, a in zip(at.positions, answers, strict=True))
    return Transcript(steps[skipped].before, tuple(steps[skipped:]), tuple(found), tuple(notes))


def _entry(game: Game, number: int, guess: str | Clue | tuple[str, Patterns]) -> _Entry:
    text, colours = guess if isinstance(guess, tuple | list) else split_guess(str(guess))
    try:
        return _Entry(game.word(str(text)), colours)
    except IllegalGuess as error:
        if colours or not str(text).strip():
            raise IllegalGuess(f"guess {number}: ", error.message) from None
        return _Entry(printable(str(text).strip().lower()[:40]), fault=error.message)


def _rules(game: Game, shared: Share, opener: str) -> tuple[Game, list[str]]:
    """The game as the share text says that it was played, and notes on what that changed."""
    notes = list(shared.notes)
    if shared.hard and game.mode == "normal":
        game = game.with_rules(mode="hard")
        notes.append("the share text has a star, so the game is graded in hard mode")
    if shared.limit and shared.limit != game.max_guesses:
        game = game._with_usual_limit(shared.limit)
        used = "used" if game.max_guesses == shared.limit else "overruled by the one given"
        notes.append(f"the share text has a limit of {shared.limit} guesses, which is {used}")
    if shared.gives_first_letter and game.first_letter is None:
        game = game.with_rules(first_letter=game.tiles(opener)[0])
        notes.append(f"as in Sutom, every word starts with '{game.first_letter}'")
    return game, notes


def _answers(
    at: Boards, given: Answers | None, shared: Share, entries: Sequence[_Entry]
) -> tuple[str | None, ...]:
    """Those given; or the words that solved each board; or on one board, a last bare word."""
    game, words, last = at.game, [entry.word for entry in entries], entries[-1]
    if given is not None:
        answers = read_answers(game, len(at.positions), given)
        for board, answer in enumerate(answers):
            played = words.index(answer) + 1 if answer in words else None
            with at._naming(board):
                if not (played or game.is_legal(answer)):
                    cause = say("the answer, {}, is not a word of {}", Word(answer), game.label)
                    spelling = game._vocabulary.how_to_spell(answer)
                    raise IllegalGuess(cause, fix=spelling or "check its spelling")
                if not shared.grids and shared.solved and shared.solved[board] != played:
                    cause = say("the share text does not fit the answer {}", Word(answer))
                    raise BadClue(cause, fix="check the words' order")
        return answers
    if shared.solved:
        solving = [entries[turn - 1] if turn else None for turn in shared.solved]
        return tuple(entry.word if entry and not entry.fault else None for entry in solving)
    if at._are_several:
        return (None,) * len(at.positions)
    if last.colours:
        return (last.word if _pattern(len(words), last.word, last.colours) == _won(game) else None,)
    # Every colour would rest on this word, so one that is likely a slip is refused.
    if last.fault:
        raise IllegalGuess(f"guess {len(words)}: ", last.fault)
    if not game.is_legal(last.word):
        spelling = game._vocabulary.how_to_spell(last.word) or "check its spelling"
        fix = spelling, ", or if it won, give it as ", Option("answer")
        unlisted = f" is not on the guess list of {game.label}"
        raise IllegalGuess(_name(len(words), last.word), unlisted, fix=fix)
    return (last.word,)


def _twin(
    at: Boards, answers: tuple[str | None, ...], shared: Share, entries: Sequence[_Entry]
) -> str | None:
    """The answer, if the last guess is a twin of it.

    Unless a setting is off, Nerdle takes a twin of the answer as a win, and shows the answer.
    """
    answer, last = answers[0], entries[-1]
    if at._are_several or answer is None or not _are_twins(last.word, answer):
        return None
    grid = shared.grids[0] if shared.grids else [entry.colours for entry in entries]
    rows = enumerate(zip(entries, grid, strict=True), 1)
    clues = {n: Clue(e.word, _pattern(n, e.word, colours)) for n, (e, colours) in rows if colours}
    if (final := clues.pop(len(entries), None)) and final.pattern != _won(at.game):
        return None
    twins = chain([answer], (word for word in at.game.answers if _are_twins(answer, word)))
    fitting = (word for word in twins if all(clue.fits(word) for clue in clues.values()))
    found = next(fitting, last.word) if answer == last.word else answer
    return None if found == last.word else found


def _step(
    at: Boards, number: int, entry: _Entry, answers: tuple[str | None, ...], shared: Share
) -> Step:
    word, name = entry.word, _name(number, entry.word)
    if at.won:
        raise BadClue(name, " comes after the game was won", fix="leave it out")
    if entry.fault:
        if shared.solved:
            raise IllegalGuess(f"guess {number}: ", entry.fault)
        limit = at.game.max_guesses
        after = at._in(replace(at.game, max_guesses=limit and max(limit - 1, 1)))
        has_length = len(at.game.tiles(word)) == at.game.length
        fault: Problem = "not a word" if has_length else "wrong length"
        return Step(number, word, at, after, fault, entry.fault.without_fix())
    with within(name):
        typed = at._read_patterns(entry.colours) if entry.colours else {}
    patterns = [""] * len(at.positions)
    for board in at._open:
        with at._naming(board):
            sources: dict[str, str] = {}
            if typed:
                sources["as given"] = _pattern(number, word, typed[board])
            if shared.grids and number <= len(shared.grids[board]):
                sources["in the share text"] = shared.grids[board][number - 1]
            if answer := answers[board]:
                sources[say("against the answer {}", Word(answer))] = score(word, answer)
            patterns[board] = _agreed(name, word, sources)
    if typed or shared.solved:  # Colours show that the game took the word.
        return Step(number, word, at, at.after(word, patterns))
    problem, reason = problem_with(at, word)
    if problem == "not a word" and word in answers:
        problem, reason = None, ""
    return Step(number, word, at, at._coloured(word, patterns), problem, reason)


def _require_words_before(step: Step) -> None:
    """A game can be won on a word that no list has, but each guess needs words to be graded on."""
    at = step.before
    for boards in at._alike:
        solving = [step.word for board in boards if step.after.positions[board].won]
        if len({*at._likelihoods[boards[0]], *solving}) < len(boards):
            words = "no word of {} fits" if len(boards) == 1 else "too few words of {} fit"
            cause = say(words + " the clues before ", at.game.label), _name(step.number, step.word)
            with at._naming(boards[0]):
                raise NoWordFits(*cause, fix="check them, or use a list that has the answer")


def _pattern(number: int, word: str, colours: Colouring) -> str:
    with within(f"guess {number}"):
        return Clue(word, as_text(colours)).pattern


def _agreed(name: Message, word: str, sources: dict[str, str]) -> str:
    if not sources:
        raise BadClue(
            name,
            " has no colours, and the answer is not known",
            fix=("give ", Option("answer"), ", or each guess with its colours"),
        )
    (source, pattern), *others = sources.items()
    for other, rival in others:
        if rival != pattern:
            one, another = Clue(word, pattern), Clue(word, rival)
            cause = say("{} is {} {}, but {} {}", name, one, source, another, other)
            raise BadClue(cause, fix="check the words and their order")
    return pattern


def _name(number: int, word: str) -> Message:
    return say("guess {} ({})", number, Word(word))


def _won(game: Game) -> str:
    return "G" * game.length


def _are_twins(one: str, other: str) -> bool:
    """Whether two equations differ only in the order of their terms and factors."""
    return "=" in one and _unordered(one) == _unordered(other)


def _unordered(equation: str) -> tuple[list[tuple[str, list[str]]], str]:
    left, _, value = equation.partition("=")
    terms = re.findall(r"([+-])([^+-]+)", f"+{left}")
    return sorted((sign, sorted(re.findall(r"[*/][^*/]+", f"*{t}"))) for sign, t in terms), value
