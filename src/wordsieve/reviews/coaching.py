"""What there is to say of a suggestion, in the same words for the terminal, the page and Python."""

from collections.abc import Iterable

from wordsieve.game import Position
from wordsieve.solver.suggest import Advice, Suggestion
from wordsieve.wordlists.letters import tiles


def caution(advice: Advice, suggestion: Suggestion) -> str | None:
    """A warning, if `suggestion` may lose a game that the first one of `advice` always wins."""
    return next(iter(cautions(advice, [suggestion])), None)


def cautions(advice: Advice, suggestions: Iterable[Suggestion]) -> list[str]:
    """The same for several. Those that win as often share a sentence."""
    alike: dict[tuple[str, bool], list[str]] = {}
    for each in suggestions:
        if advice.assured and each.wins not in (None, advice.candidates):
            wins = record(advice.position, each.wins, each.chance)
            alike.setdefault((wins, each.proven), []).append(each.guess)
    sentences = []
    for (wins, proven), words in alike.items():
        it = "it" if len(words) == 1 else "each"
        can, subject = ("can", it) if proven else ("may", "the best play found")
        sentences.append(f"{joined(words)} {can} lose a game that is a sure win: {subject} {wins}.")
    return sentences


def purpose(advice: Advice, suggestion: Suggestion) -> str | None:
    """Why a word that goes against the clues is worth playing."""
    position, word = advice.position, suggestion.guess
    if suggestion.groups == 1 or all(clue.fits(word) for clue in position.clues):
        return None
    return f"{word} cannot be the answer, but it {probe(position, word)}."


def price(advice: Advice, suggestion: Suggestion) -> str:
    """What it costs to play `suggestion` and not the first of `advice`, to follow "which"."""
    best = advice[0]
    if suggestion.wins is not None:
        return record(advice.position, suggestion.wins, suggestion.chance)
    if suggestion.mean is None or best.mean is None:
        return f"gives {suggestion.bits:.2f} bits, against {best.bits:.2f} for {best.guess}"
    if suggestion.worst and best.worst and suggestion.worst > best.worst:
        return f"can take {suggestion.worst} guesses, against {best.worst} for {best.guess}"
    proven = suggestion.proven and advice.proven
    if suggestion.mean <= best.mean:
        return f"{'is' if proven else 'seems'} as good as {best.guess}"
    extra = rounded(suggestion.mean - best.mean)
    return f"takes {'' if proven else 'about '}{extra} guesses more than {best.guess} on average"


def familiar_choice(advice: Advice) -> str | None:
    """The best familiar word and its price, where none of the suggestions is familiar."""
    if not (familiar := advice.best_familiar):
        return None
    found = " found" * (not familiar.proven)
    return f"The best familiar word{found} is {familiar.guess}, which {price(advice, familiar)}."


def record(position: Position, wins: int | None, chance: float | None) -> str:
    """How often a guess wins, to follow "it"."""
    text = f"wins {wins:,} of {len(position.candidates):,} within the limit"
    return f"{text} ({chance:.2%} by weight)" if chance and position.weights else text


def probe(position: Position, word: str) -> str:
    """What a word that cannot be the answer is good for, to follow "it"."""
    count, patterns = len(position.candidates), position.split(word)
    if len(patterns) < count:
        split = f"splits the {count:,} words into {len(patterns):,} groups"
    else:
        split = f"tells all {count:,} words apart" if count > 2 else "tells the two words apart"
    tested = [x for place, x in enumerate(tiles(word)) if len({p[place] for p in patterns}) > 1]
    return f"tests {named(position, tested)}, and {split}"


def named(position: Position, letters: Iterable[str]) -> str:
    """Letters in capitals, unless that would make another letter of one: ß, or Turkish i."""
    dotted = position.game.language in ("tr", "az")
    return joined(
        x.upper() if x.upper().lower() == x and not (dotted and x == "i") else x
        for x in dict.fromkeys(letters)
    )


def joined(items: Iterable[str]) -> str:
    *most, final = list(items) or [""]
    comma = "," * any(" and " in item for item in most)
    return f"{', '.join(most)}{comma} and {final}" if most else final


def rounded(guesses: float) -> str:
    """A difference of means, with enough places to show that there is one."""
    places = 2 if guesses >= 0.05 else next((n for n in range(3, 9) if round(guesses, n)), 3)
    return f"{guesses:.{places}f}"
