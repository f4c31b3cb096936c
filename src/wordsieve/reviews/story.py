"""The sentences of a review: its verdict, and why each turn has its skill.

Each states as fact only what is proved, and only what was true of the game that was played.
`rival` is what the best guess is the best of, such as "familiar guess".
"""

from collections.abc import Callable, Sequence

from wordsieve.advice.adviser import Choice, Outlook
from wordsieve.advice.sentences import counts_wins, percent, record, rounded
from wordsieve.game import Boards
from wordsieve.game.transcript import Transcript
from wordsieve.messages import Message, Word, counted, joined, say
from wordsieve.reviews.grading import GRADES, Judged


def verdict(game: Transcript, turns: Sequence[Judged], rival: str) -> str:
    """Any answer that the list lacks, then the result, then the guess that mattered most."""
    refused = dict.fromkeys(Word(step.word) for step in game.steps if step.problem)
    slip = say(" The game would have refused {}.", joined(refused)) if refused else ""
    return Message(_unlisted(game), _result(game), slip, " ", _lesson(game, turns, rival))


def skill_reason(turn: Judged, rival: str) -> str:
    choice = turn.choice
    played, best = choice.played, choice.best
    if turn.left_no_sure_win:
        odds = _record(choice) if choice.risk and played.settled else _left(turn.after)
        return say("It gave up a sure win: it {}, and {}.", odds, _always_wins(choice))
    if turn.gambles:
        return say("It gambled a sure win: it {}, and {}.", _record(choice), _always_wins(choice))
    if played == best and choice.proven:
        return f"No {rival} does better{_on_what(turn)}."
    if played == best:
        return f"No better {rival} was found."
    if choice.is_best:
        found = _on_what(turn) if choice.proven else " found"
        good = "At least as good" if played.beats(best) else "As good"
        return say("{} as {}, the best{}.", good, Word(best.guess), found)
    it = "It" if choice.proven else "By the best play found, it"
    if _is_small_risk(turn):
        odds = say("it {}, and {}", _record(choice), _always_wins(choice))
        risk = say("It got away with a small risk: {}.", odds)
        return say("{} {}. {}", it, _means(choice), risk) if choice.cost else risk
    return say("{} {}.", it, _shortfall(choice) or _means(choice))


def _unlisted(game: Transcript) -> str:
    start, end = game.start, game.steps[-1].after
    listed, label = start.game._weight_of, start.game.label
    graded = ", so the guesses are graded on the words that seemed likely then. "
    if words := [Word(word) for word in game.answers if word and word not in listed]:
        are = "are" if len(words) > 1 else "is"
        return say("{} {} not on the answer list of {}{}", joined(words), are, label, graded)
    if end._widened:
        return f"An answer is not on the answer list of {label}{graded}"
    return ""


def _result(game: Transcript) -> str:
    last, boards = game.steps[-1], len(game.answers)
    end, taken = last.after, counted(last.number, "guess", "guesses")
    if boards > 1 and end.won:
        return f"Solved {boards} boards in {taken}{', over the limit' if game.is_lost else ''}."
    if boards > 1:
        solved, lost = boards - len(end._open), ", and lost" if game.is_lost else ""
        return f"Solved {solved} of {boards} boards in {taken}{lost}."
    mode, answer, position = f"in {end.game.mode} mode", game.answers[0], end.positions[0]
    if end.won and game.is_lost:
        limit = game.start.game.max_guesses
        return say("Lost {}: {} took {}, and the limit is {}.", mode, Word(answer), taken, limit)
    if end.won:
        return say("Won {}: {} took {}.", mode, Word(answer), taken)
    state = f"Lost {mode}" if game.is_lost else f"Unfinished after {taken} {mode}"
    if answer:
        return say("{}: the answer was {}.", state, Word(answer))
    if len(position.candidates) > 1:
        return f"{state}: {counted(len(position.candidates), position._noun)} still fit."
    only = Word(position.candidates[0])
    return say("{}: {} is the only {} that still fits.", state, only, position._noun)


def _lesson(game: Transcript, turns: Sequence[Judged], rival: str) -> str:
    for turn in reversed(turns):
        if turn.left_no_sure_win:
            loss = say("it {}, and {}", _left(turn.after), _always_wins(turn.choice))
            return say("The turning point was {}: {}.", _name(turn), loss)
    turn = max(turns, key=lambda t: (GRADES.index(t.grade), t.choice.cost, t.choice.risk))
    if turn.grade != "best" and len(turns) == 1:
        return say("The one guess was {}: {}.", Word(turn.choice.played.guess), _fault(turn))
    if turn.grade != "best":
        return say("The costliest was {}: {}.", _name(turn), _fault(turn))
    if not all(turn.choice.proven for turn in turns):
        return f"No better {rival} was found at any turn."
    if not all(turn.foreseen for turn in turns):
        return f"On those words, no {rival} could have been better."
    cause = ": none gave a sure win" if game.is_lost else ""
    return f"No {rival} could have been better{cause}."


def _fault(turn: Judged) -> str:
    choice = turn.choice
    played, best, familiar = choice.played, choice.best, choice.familiar
    if turn.gambles:
        return say("it gambled a sure win, and {}", _always_wins(choice))
    if (shortfall := _shortfall(choice)) and not (_is_small_risk(turn) and choice.cost):
        return say("{}it {}", "" if choice.proven else "by the best play found, ", shortfall)
    saves = "would have saved" if choice.proven else "seems to save about"
    text = say("{} {} {} guesses on average", Word(best.guess), saves, rounded(choice.cost))
    if not (familiar and familiar.beats(played) and familiar.mean < played.mean):
        return text
    extra = choice.cost_of(familiar)
    saving = rounded(choice.cost - extra) if extra else "as many"
    return say("{}, and the more familiar {} {}", text, Word(familiar.guess), saving)


def _is_small_risk(turn: Judged) -> bool:
    return bool(turn.choice.risk) and turn.had_sure_win and turn.choice.played.settled


def _shortfall(choice: Choice) -> str | None:
    """Where the guess is behind in its wins or its worst case, to follow "it"."""
    if choice.risk and counts_wins(choice.at):
        return _against(_record(choice), choice, lambda its: its.wins and f"{its.wins:,}")
    if choice.risk:
        return _against(_record(choice), choice, lambda its: its.chance and percent(its.chance))
    if choice.stretch:
        longest = f"can take {choice.played.worst} guesses from here"
        return _against(longest, choice, lambda its: its.worst)
    return None


def _means(choice: Choice) -> str:
    best, played = choice.best.mean, choice.played.mean
    places = next((n for n in range(3, 9) if round(best, n) != round(played, n)), 3)
    mean = f"takes {played:.{places}f} guesses on average from here"
    return _against(mean, choice, lambda its: f"{its.mean:.{places}f}")


def _against(own: str, choice: Choice, figure: Callable[[Outlook], object]) -> str:
    """With the figure for the best guess, and for the best familiar word beside an obscure one."""
    best, familiar = choice.best, choice.familiar
    text = say("{}, against {} for {}", own, figure(best), Word(best.guess))
    if not familiar or figure(familiar) is None:
        return text
    if not familiar.beats(choice.played):
        proven = familiar.proven and choice.proven
        return Message(text, ", but no familiar word does better" if proven else "")
    if figure(familiar) == figure(best):
        return say("{} or the more familiar {}", text, Word(familiar.guess))
    return say("{} and {} for the more familiar {}", text, figure(familiar), Word(familiar.guess))


def _always_wins(choice: Choice) -> str:
    at, familiar = choice.at, choice.familiar
    noun = at.positions[at._open[0]]._noun if len(at._open) == 1 else "candidate"
    wins = "always wins" if at._is_complete else f"wins with every {noun}"
    text = say("{} {}", Word(choice.best.guess), wins)
    if familiar and familiar.sure:
        return say("{}, as does the more familiar {}", text, Word(familiar.guess))
    return text


def _on_what(turn: Judged) -> str:
    return "" if turn.foreseen else " on the words that seemed likely"


def _record(choice: Choice) -> str:
    return record(choice.at, choice.played.wins, choice.played.chance)


def _left(after: Boards) -> str:
    left, position = after.guesses_left, after.positions[0]
    guesses = f"for {counted(left, 'guess', 'guesses')}" if left else "and no guess"
    if after._are_several:
        return f"left {counted(len(after._open), 'board')} {guesses}"
    return f"left {counted(len(position.candidates), position._noun)} {guesses}"


def _name(turn: Judged) -> str:
    return say("guess {}, {}", turn.number, Word(turn.choice.played.guess))
