"""Clues as a player gives them to the page: half typed, or perhaps at odds with each other."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Clue, Game, Position
from wordsieve.game.clues import split_clue
from wordsieve.game.demands import Demands
from wordsieve.reviews.typed import split_guesses
from wordsieve.web.refusals import Json


def checked(game: Game, clues: Iterable[str]) -> Position:
    position = game.start()
    for clue in clues:
        position = position.after(clue)
    return position


def unchecked(game: Game, clues: Iterable[str]) -> tuple[Clue, ...]:
    """The clues, even if they contradict each other; none if one cannot be read."""
    try:
        return tuple(Clue(game.word(word), colours) for word, colours in map(split_clue, clues))
    except (BadClue, IllegalGuess):
        return ()


def typed(game: Game, text: str) -> tuple[str, str]:
    """A word, and the colours that follow it as they were typed, or ""."""
    try:
        word, colours = split_clue(text)
    except BadClue:
        word, colours = text, ""
    return game.word(word), colours


def guesses(game: Game, given: str | list[str], most: int) -> list[str]:
    """A game to review, which may have come as one text."""
    entries = list(filter(None, split_guesses(game, [given]))) if isinstance(given, str) else given
    if len(entries) > most:
        raise BadClue(f"that is {len(entries)} guesses", fix=f"give at most {most}")
    return entries


def known_colours(letters: Sequence[str], clues: Iterable[Clue]) -> str:
    """Green where a clue had it, and yellow for each other letter that is known to be there."""
    demands = Demands.of(clues)
    colours = ["G" if tile in demands.placed else "B" for tile in enumerate(letters)]
    greens = Counter(letter for tile, letter in enumerate(letters) if colours[tile] == "G")
    spare = Counter(demands.at_least) - greens
    for tile, letter in enumerate(letters):
        if colours[tile] == "B" and spare[letter]:
            colours[tile] = "Y"
            spare[letter] -= 1
    return "".join(colours)


def respellings(game: Game, clues: Iterable[Clue]) -> list[Json]:
    """For each clue whose word is on the list but for its accents, that clue with them."""
    return [
        {"index": index, "clue": f"{word}:{clue.pattern}"}
        for index, clue in enumerate(clues)
        for word in game._vocabulary.spellings(clue.word)
    ]
