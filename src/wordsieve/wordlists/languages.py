"""What is known of each language: its game's accents, its old code page, and its letters."""

import re
from collections import Counter
from collections.abc import Collection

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
_CODE_PAGES = {
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru uk",
    "cp1252": "ang ca da de es fi fr is it nb nl nn no pt sv",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "gb18030": "zh",
}
# The letters beyond a to z in each language of Windows-1252.
_WESTERN_LETTERS = (
    "[àâäæçéèêëîïôöœùûüÿ]",  # French.
    "[áàâäåæçéèêëíîïñóôöœüß]",  # German, and what it, Dutch and English borrow.
    "[áàçéèíìïóòúùüñ]",  # Spanish, Catalan and Italian.
    "[áâàçéêíóôúü]|ã[oes]|õe|(?<=[çfhmnv])ã",  # Portuguese.
    "[åäæøöüé]",  # The Scandinavian languages.
    "[áðéíóúýþæö]",  # Icelandic and Old English.
    "[áðíóúýæø]",  # Faroese.
    "[äõöüšž]",  # Estonian and Finnish.
)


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


def code_page(language: str | None) -> str | None:
    """The encoding in which Windows saves this language's text, if it is known."""
    return next((page for page, codes in _CODE_PAGES.items() if language in codes.split()), None)


def looks_turkish(text: str) -> bool:
    """Whether ı and İ, each several in a hundred letters of Turkish, are more than strays."""
    return 200 * (text.count("ı") + text.count("İ") + text.count("I\u0307")) > len(text)


def garbled(texts: Collection[str]) -> str | None:
    """One of these texts, none of them ASCII, if they seem to be read in the wrong code page.

    Read rightly, nearly all are in one script, and in the letters of one language.
    """
    # Dashes, quotes and the like are the same in every code page.
    bare = {text: re.sub("[\u2010-\u2027«»©®°€]", "", text).lower() for text in texts}
    words = {text: word for text, word in bare.items() if not word.isascii()}
    letters = Counter("".join(words.values()))
    if re.search("[а-я]", "".join(letters)):
        # Greek, Hebrew and Arabic come out as Cyrillic with far too few vowels.
        if 10 * sum(letters[vowel] for vowel in "аеёиоуыэюяіїє") < 3 * letters.total():
            return next(iter(words))
        patterns = ["(?![ъыь])[^a-z\x80-\u03ff\u0460-\u048f]+"]
    else:
        patterns = [f"(?:[\0-\x7f]|{western})+" for western in _WESTERN_LETTERS]
    strays = [[text for text in words if not re.fullmatch(p, words[text])] for p in patterns]
    strays.append([text for text in words if not _is_everyday_chinese_or_korean(text)])
    fewest = min(strays, key=len)
    return fewest[0] if 20 * len(fewest) > len(words) else None


def _is_everyday_chinese_or_korean(text: str) -> bool:
    """Each national standard puts its everyday characters first, from the byte 0xB0 on."""
    return any(
        re.fullmatch(b"(?s)(?:[\xb0-%c].)+" % last, text.encode(standard, "replace"))
        for standard, last in (("gb2312", 0xD7), ("euc_kr", 0xC8))
    )
