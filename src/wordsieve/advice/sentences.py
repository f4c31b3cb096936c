"""What there is to say of the advice, in the same words for the terminal, the page and Python."""

from collections.abc import Iterable

from wordsieve.advice.results import Advice, Suggestion
from wordsieve.game import Boards, Position
from wordsieve.game.boards import named
from wordsieve.messages import Message, Word, counted, joined, say
from wordsieve.wordlists.letters import tiles

WON = Message("the game is already won", kind="won")


def basis(at: Boards) -> str:
    """What a claim about the candidates rests on, to follow it; "" if no other word fits."""
    if at._is_complete:
        return ""
    subject = "every answer" if len(at._open) > 1 else "the answer"
    return f" if {subject} is {'a candidate' if bool(at._widened) else 'on the list'}"


def claim(at: Boards, guess: str, rival: str) -> Message:
    opening = f"Proven{basis(at)}: "
    if at._are_several and (boards := at._sure_boards(guess)):
        which = named(boards) if len(boards) == 1 else f"one of {named(boards)}"
        solves = say("{} solves {}", Word(guess), which)
        return Message(opening, solves, f", and no {rival} does better.")
    return Message(opening, f"no {rival} does better than ", Word(guess), ".")


def remarks_on(advice: Advice) -> tuple[str, ...]:
    familiar = advice.best_familiar
    remarks = [advice.claim, purpose(advice, advice[0])]
    if familiar:
        best = f"The best familiar word{'' if familiar.proven else ' found'}"
        remarks.append(
            say("{} is {}, which {}.", best, Word(familiar.guess), price(advice, familiar))
        )
    return tuple(filter(None, remarks))


def cautions(advice: Advice, suggestions: Iterable[Suggestion]) -> list[str]:
    """Warnings of those that may lose a game which the first of `advice` always wins."""
    alike: dict[tuple[str, bool], list[Word]] = {}
    for each in suggestions:
        if advice.assured and each.wins not in (None, advice.candidates):
            wins = record(advice._at, each.wins, each.chance)
            alike.setdefault((wins, each.proven), []).append(Word(each.guess))
    sentences: list[str] = []
    for (wins, proven), words in alike.items():
        it = "it" if len(words) == 1 else "each"
        can, subject = ("can", it) if proven else ("may", "the best play found")
        loss = f" {can} lose a game that is a sure win{basis(advice._at)}: {subject} {wins}."
        sentences.append(Message(joined(words), loss))
    return sentences


def purpose(advice: Advice, suggestion: Suggestion) -> str | None:
    """Why a word that goes against the clues is worth playing."""
    position, word = advice.position, suggestion.guess
    if suggestion.groups == 1 or all(clue.fits(word) for clue in position.clues):
        return None
    return say("{} cannot be the answer, but it {}.", Word(word), probe(position, word))


def price(advice: Advice, suggestion: Suggestion) -> str:
    """What it costs to play `suggestion` and not the first of `advice`, to follow "which"."""
    best, name = advice[0], Word(advice[0].guess)
    if suggestion.wins is not None:
        return record(advice._at, suggestion.wins, suggestion.chance)
    if suggestion.mean is None or best.mean is None:
        return say("gives {:.2f} bits, against {:.2f} for {}", suggestion.bits, best.bits, name)
    if suggestion.worst and best.worst and suggestion.worst > best.worst:
        return say("can take {} guesses, against {} for {}", suggestion.worst, best.worst, name)
    proven = suggestion.proven and advice.proven
    if suggestion.mean <= best.mean:
        return say("{} as good as {}", "is" if proven else "seems", name)
    extra = ("" if proven else "about ") + rounded(suggestion.mean - best.mean)
    return say("takes {} guesses more than {} on average", extra, name)


def counts_wins(at: Boards) -> bool:
    """Whether a count of the words won tells the chance of winning."""
    return not at._are_several and len(set(at._likelihoods[0].values())) == 1


def record(at: Boards, wins: int | None, chance: float | None) -> str:
    """How often a guess wins, to follow "it"."""
    if not counts_wins(at):
        return f"wins {percent(chance or 0)} of games within the limit"
    position = at.positions[0]
    return f"wins {wins:,} of {counted(len(position.candidates), position._noun)} within the limit"


def probe(position: Position, word: str) -> str:
    """What a word that cannot be the answer is good for, to follow "it"."""
    count, noun, patterns = len(position.candidates), position._noun, position._split(word)
    if len(patterns) < count:
        split = f"splits the {count:,} {noun}s into {len(patterns):,} groups"
    else:
        split = (
            f"tells all {count:,} {noun}s apart" if count > 2 else f"tells the two {noun}s apart"
        )
    tested = [x for place, x in enumerate(tiles(word)) if len({p[place] for p in patterns}) > 1]
    return f"tests {capitals(position, tested)}, and {split}"


def capitals(position: Position, letters: Iterable[str]) -> str:
    """Letters in capitals, unless that would make another letter of one: ß, or Turkish i."""
    dotted = position.game.language in ("tr", "az")
    return joined(
        x.upper() if x.upper().lower() == x and not (dotted and x == "i") else x
        for x in dict.fromkeys(letters)
    )


def rounded(guesses: float) -> str:
    """A difference of means, with enough places to show that there is one."""
    places = 2 if guesses >= 0.05 else next((n for n in range(3, 9) if round(guesses, n)), 3)
    return f"{guesses:.{places}f}"


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if not 0 < chance < 1:
        return f"{chance:.0%}"
    return f"{chance:.1%}" if 0.001 <= chance <= 0.999 else f"{min(max(chance, 1e-4), 0.9999):.2%}"
