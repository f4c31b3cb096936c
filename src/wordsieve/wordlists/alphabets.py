"""A game's own alphabet, for tiles that are not Unicode's letters: ch, an apostrophe, a jamo."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from wordsieve.errors import BadOption
from wordsieve.messages import Option, quoted
from wordsieve.wordlists.letters import Tiled

# Each compound Hangul letter, and the two that it is typed as.
_COMPOUND_JAMO: dict[str, str] = {
    entry[0]: entry[1:]
    for entry in re.findall(
        r"\S+",
        "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ "
        "ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ ㅐㅏㅣ ㅒㅑㅣ "
        "ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ",
    )
}


def parse_alphabet(given: str | Iterable[str], normalise: Callable[[str], str]) -> tuple[str, ...]:
    """The distinct tiles of "a b ch", or of a sequence, in the list's spelling and in order."""
    text = given if isinstance(given, str) else " ".join(map(str, given))
    found = {"".join(map(_jamo, normalise(tile))) for tile in re.split(r"[\s,]+", text)} - {""}
    for tile in sorted(found):
        if re.search(r'[:;|"#\0-\x1f\x7f-\x9f\ud800-\udfff]', tile):
            raise BadOption(
                f"{quoted(tile)} cannot be a tile, as lists and clues give it another meaning",
                fix=("leave it out of ", Option("alphabet")),
            )
    if len(found) < 2:
        example = Option("alphabet", "a b ch")
        raise BadOption("an alphabet is two or more tiles, apart by spaces, as in ", example)
    return tuple(sorted(found))


class Alphabet:
    """Cuts words into the given tiles, the longest first."""

    def __init__(self, tiles: tuple[str, ...]) -> None:
        self.tiles = frozenset(tiles)
        self._characters = frozenset("".join(tiles))
        longest_first = sorted(tiles, key=len, reverse=True)
        self._tile = re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL)

    def tiled(self, text: str) -> Tiled:
        """`text` with its tiles. A character that is in none is a tile too, and not of `tiles`."""
        word = Tiled(text if self._characters.issuperset(text) else "".join(map(self._apart, text)))
        word.tiles = tuple(self._tile.findall(word))
        return word

    def _apart(self, character: str) -> str:
        """A character that the alphabet lacks, as its parts if it has those: 하 is ㅎ and ㅏ."""
        if character in self._characters or (parts := _parts(character)) == character:
            return character
        spelled = "".join(map(self._apart, parts))
        return spelled if self._characters.issuperset(spelled) else character


def _parts(character: str) -> str:
    if "가" <= character <= "힣":
        return "".join(map(_jamo, unicodedata.normalize("NFD", character)))
    codes = unicodedata.decomposition(character)
    if codes and not codes.startswith("<"):
        return "".join(chr(int(code, 16)) for code in codes.split())
    return _COMPOUND_JAMO.get(character, character)


def _jamo(character: str) -> str:
    """A Hangul letter as it is typed, whatever its place in a syllable."""
    if re.match("[\u1100-\u1112\u1161-\u1175\u11a8-\u11c2]", character):
        return unicodedata.lookup("HANGUL LETTER " + unicodedata.name(character).split()[-1])
    return character
