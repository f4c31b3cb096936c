"""A file of games, with the answers of one on each line."""

from wordsieve.boards.play import read_legal_answers
from wordsieve.boards.position import Boards
from wordsieve.decoding import decode
from wordsieve.errors import BadClue, BadList, IllegalGuess
from wordsieve.messages import Message, quoted
from wordsieve.reviews.typed import is_legal
from wordsieve.wordlists.languages import code_page
from wordsieve.wordlists.reading import COMMENT, pieces
from wordsieve.wordlists.rows import open_source
from wordsieve.wordlists.spelling import visible


def read_games(
    at: Boards, path: str, encoding: str | None = None
) -> tuple[list[tuple[str, ...]], list[str]]:
    """The games, and notes on what was skipped or assumed."""
    name, data, _ = open_source(path)
    try:
        text, assumed = decode(data, encoding, usual=code_page(at.game.language))
    except BadList as error:
        raise BadList(f"{name}: ", error.message) from None
    games: list[tuple[str, ...]] = []
    notes: list[str] = [Message(f"{name}: ", note) for note in assumed]
    for number, line in enumerate(text.splitlines(), 1):
        if not (cells := pieces(*map(visible, pieces(COMMENT.split(line)[0])))):
            continue
        try:
            games.append(read_legal_answers(at.game, len(at.positions), cells))
        except (BadClue, IllegalGuess) as error:
            if games or _could_be_a_game(at, cells):
                raise BadList(f"{name}, line {number}: ", error.message) from None
            notes.append(f"{name}, line {number}: skipped {quoted(line)} as a heading")
    if not games:
        raise BadList(f"{name}: it holds no games", fix="give the answers of one game on each line")
    return games, notes


def _could_be_a_game(at: Boards, cells: list[str]) -> bool:
    """A heading may have a word or two of the list, as in "board 1, board 2"."""
    words = {cell for cell in cells if is_legal(at.game, cell)}
    return 2 * len(words) >= len(cells)
