"""From a file to its rows, whatever shape it has."""

import re

from wordsieve.decoding import decode
from wordsieve.errors import BadList
from wordsieve.wordlists import arrays, hunspell, text, workbooks
from wordsieve.wordlists.reading import Reading, Sheet
from wordsieve.wordlists.sources import MAX_BYTES, Source
from wordsieve.wordlists.spelling import visible

_NO_LISTS = {
    rb"%PDF-|\{\\rtf": "a PDF or rich text; copy the words out, and save them as plain text",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or XML; save the words alone",
    rb"\xd0\xcf\x11\xe0": "an old or locked workbook; save it as CSV or a plain .xlsx",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": "compressed; unpack it first",
    rb"version https://git-lfs": "a Git LFS pointer; fetch the list itself with git lfs pull",
}


def sheet_of(source: Source, encoding: str | None, reading: Reading) -> Sheet:
    if len(source.data) > MAX_BYTES:
        limit = f"{MAX_BYTES // 10**6} MB"
        raise reading.error(f"the file is over the limit of {limit}; keep only the words in it")
    for signature, kind in _NO_LISTS.items():
        if re.match(signature, source.data):
            raise reading.error(f"this file is {kind}")
    if source.data.startswith(b"PK\x03\x04"):
        return workbooks.sheet(source.data, reading)
    reading.is_spreadsheet = source.name.lower().endswith((".csv", ".tsv"))
    encoding = encoding or hunspell.declared_encoding(source.affixes)
    try:
        content, notes = decode(source.data, encoding, reading.spelling.language)
    except BadList as error:
        raise reading.error(error.message) from None
    for note in notes:
        reading.note(note)
    content = visible(content).replace("\xa0", " ").replace("\r\r\n", "\n")
    if hunspell.is_dictionary(content, source.name):
        return hunspell.sheet(content, source.affixes, encoding, reading)
    return arrays.sheet(content, reading) or text.sheet(arrays.unwrapped(content, reading), reading)
