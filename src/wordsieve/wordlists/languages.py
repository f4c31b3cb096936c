"""The languages whose games have a known rule for accents."""

import re

from wordsieve.errors import BadOption

NO_LANGUAGE = "zxx"  # ISO 639's code for what is in no language, such as an equation.
# Code, English name, and the accented letters that its games count as letters of their own.
_LANGUAGES = (
    ("ang", "old english", ""),
    ("ar", "arabic", ""),
    ("az", "azerbaijani", "çğöşü"),
    ("ca", "catalan", "ç"),
    ("da", "danish", "å"),
    ("de", "german", "äöü"),
    ("el", "greek", ""),
    ("en", "english", ""),
    ("es", "spanish", "ñ"),
    ("fi", "finnish", "åäö"),
    ("fr", "french", ""),
    ("he", "hebrew", ""),
    ("it", "italian", ""),
    ("la", "latin", ""),
    ("nb", "bokmål", "å"),
    ("nl", "dutch", ""),
    ("nn", "nynorsk", "å"),
    ("no", "norwegian", "å"),
    ("pl", "polish", "ąćęńóśźż"),
    ("pt", "portuguese", ""),
    ("ro", "romanian", "ăâîșț"),
    ("ru", "russian", ""),
    ("sv", "swedish", "åäö"),
    ("tr", "turkish", "çğöşü"),
    ("uk", "ukrainian", ""),
    (NO_LANGUAGE, "no language", ""),
)
KEPT_LETTERS: dict[str | None, str] = {code: kept for code, _, kept in _LANGUAGES}
KEPT_LETTERS[None] = "ñ"
# Letters that keyboards and old code pages mix up, and the one that the language means.
SAME_LETTERS: dict[str | None, dict[str, str]] = {
    "az": {"ș": "ş"},
    "fa": {"ي": "ی", "ك": "ک"},
    "ro": {"ş": "ș", "ţ": "ț"},
    "tr": {"ș": "ş"},
}
_CODES = {name: code for code, name, _ in _LANGUAGES} | {"tur": "tr", "aze": "az"}


def language_code(language: str | None) -> str | None:
    """The code for `tr`, `TR`, `tr_TR.UTF-8` or `Turkish`."""
    if language is None:
        return None
    name = str(language).strip().lower()
    if name in _CODES:
        return _CODES[name]
    if match := re.fullmatch(r"([a-z]{2,3})([-_][\w.-]+)?", name):
        return match[1]
    raise BadOption(f"{language!r} is not a language", fix="give a code such as en, es or tr")


def looks_turkish(text: str) -> bool:
    """Whether ı and İ, each several in a hundred letters of Turkish, are more than strays."""
    return 200 * (text.count("ı") + text.count("İ") + text.count("I\u0307")) > len(text)
