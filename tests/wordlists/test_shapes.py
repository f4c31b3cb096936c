"""Every ordinary way to save a list gives the clean file's words, or a line that says why not."""

import json
import random

import pytest

from wordsieve.errors import BadList
from wordsieve.game import Game

# The tests watch for these two, so they must not be there by chance.
POOL = random.Random(1).sample(Game.load(exclude=["cream", "fruit"]).answers, 300)


def each(form, end="\n"):
    return lambda words: "".join(form.format(w, n=n) + end for n, w in enumerate(words, 1))


def under(top, shape, bottom=""):
    return lambda words: top + shape(words) + bottom


def wrapped(separator, width):
    def shape(words):
        return "\n".join(separator.join(words[i : i + width]) for i in range(0, len(words), width))

    return shape


def as_json(build):
    return lambda words: json.dumps(build(words), indent=1)


LINES = each("{}")
QUOTED = each('  "{}",')
SHAPES = {
    "no last line end": "\n".join,
    "CRLF": each("{}", "\r\n"),
    "CR": each("{}", "\r"),
    "CRCRLF": each("{}", "\r\r\n"),
    "blank lines": each("\n{}\n \t"),
    "stray spaces": each("\xa0 {}\u202f\t"),
    "invisible marks": each("\u200e{}\u200b"),
    "upper case": lambda words: LINES(words).upper(),
    "title case": lambda words: LINES(words).title(),
    "duplicates": lambda words: LINES(words) * 2,
    "comments": under(
        "# five letter words\n#1 source\n// other notes\n", each("{} # fresh, today")
    ),
    "spaces": " ".join,
    "commas": ",".join,
    "commas and spaces": ", ".join,
    "semicolons": ";".join,
    "tabs": "\t".join,
    "pipes": "|".join,
    "wide commas": "，".join,
    "trailing commas": each("{},"),
    "empty columns": each(",{},,"),
    "two to a line": wrapped(" ", 2),
    "three to a line": wrapped(", ", 3),
    "seven to a line": wrapped("\t", 7),
    "mixed separators": lambda words: "".join(w + " ,\n;\t"[i % 5] for i, w in enumerate(words)),
    "double quotes": each('"{}"'),
    "single quotes": each("'{}',", " "),
    "curly quotes": each("“{}”"),
    "quotes on a line": each('"{}"', " "),
    "numbered with stops": each("{n}. {}"),
    "numbered tightly": each("{n}){}"),
    "numbered with tabs": each("{n:6}\t{}"),
    "numbered with colons": each("{n}: {}"),
    "numbered with hashes": each("#{n} {}"),
    "numbered along a line": each("{n}. {}", " "),
    "bullets": each("• {}"),
    "YAML": under("---\nwords:\n", each("  - {}")),
    "Markdown": under("# Words\n\n", each("* {}")),
    "title": under("My favourite words\n\n", LINES),
    "title of five-letter words": under("Daily Words\n", LINES),
    "lower-case title of five-letter words": under("valid words\n", LINES),
    "underlined title": under("Wordlist\n========\n", LINES),
    "title with a colon": under("Words:\n", LINES),
    "title with commas": under("Words, five letters, March 2024\n", LINES),
    "title over one line": under("Daily Words\n", " ".join),
    "title over commas": under("Valid words list\n", ",".join),
    "title over rows": under("Daily Words\n", wrapped(" ", 4)),
    "label": under("Words: ", ", ".join),
    "label and brackets": under("words = [", ", ".join, "]"),
    "code fence": under("```csv\nword\n", LINES, "```"),
    "footer under one line": under("", " ".join, "\n\nTotal: 300"),
    "count above": under("300\n", LINES),
    "footer": under("", LINES, "\nTotal: 300 words\n"),
    "footer under rows": under("", wrapped(" ", 3), "\nTotal: 300 words\n"),
    "header of another length": under("word\n", LINES),
    "capitalised header of the same length": under("Words\n", LINES),
    "small header over capitalised words": lambda words: "words\n" + LINES(words).title(),
    "header set apart": under("words\n\n", LINES),
    "CSV": under("word,count\n", each("{},{n}")),
    "CSV with no header": each("{},{n}"),
    "CSV, words second": under("date,answer\n", each("2024-01-{n:02},{}")),
    "CSV, header of the same length": under("words,count\n", each("{},{n}")),
    "CSV, unknown header of the same length": under("fruit,price\n", each("{},${n}.50")),
    "CSV, years in the header": under("Words,2023,2024\n", each("{},{n},{n}")),
    "CSV, all quoted": under('"word","count"\r\n', each('"{}","1,{n:03}"', "\r\n")),
    "CSV, semicolons": under("sep=;\nWort;Anteil\n", each("{};0,{n}")),
    "CSV under a title": under("Words,,\nMarch 2024,,\n,,\nid,word,count\n", each("{n},{},7")),
    "CSV with two headers": under("Details,Values\nword,count\n", each("{},{n}")),
    "CSV with empty rows": under("word,count\n", each("{},{n}\n,")),
    "CSV with a total": under("word,count\n", each("{},{n}"), "Total,999\n"),
    "CSV with a plain total": lambda ws: under("word,n\n", each("{},2"), f"total,{2 * len(ws)}")(
        ws
    ),
    "CSV twice over": lambda words: under("words,count\n", each("{},{n}"))(words) * 2,
    "CSV with a word for a figure": under(
        "word,n\n", lambda ws: each("{},{n}")(ws).replace(",1\n", ",many\n")
    ),
    "CSV with flags": under("word,used\n", each("{},FALSE")),
    "CSV with flags and no header": lambda ws: each("{},false")(ws).replace("false", "true", 1),
    "CSV with meanings": under("word,meaning\n", each('{},"a thing, or; other # {n}"')),
    "CSV with cells of two lines": under("word,hint\n", each('{},"first, line\nother"')),
    "CSV with stray quotes": under("word,hint\n", each('{},"a {n} inch nail')),
    "CSV with an empty column": under("word,note\n", each("{},")),
    "CSV with a # column": under("#,word\n", each("{n},{}")),
    "data frame": under(",words\n", each("{n},{}")),
    "data frame with no names": under(",0\n", each("{n},{}")),
    "TSV": under("Wordle #\tDate\tWord\n", each("{n}\tJun {n}, 2021\t{}")),
    "frequencies": each("{} {n}"),
    "frequencies with commas": under("word frequency\n", each("{} 1,{n:03}")),
    "uniq -c": each("{n:7} {}"),
    "key and value": each("{}: {n}"),
    "glossary": each("{}: a thing, often found there"),
    "glossary with dashes": each("{} - a thing often found there"),
    "Markdown table": under("| # | Words |\n|---|---|\n", each("| {n} | {} |")),
    "JSON": json.dumps,
    "JSON, indented": as_json(list),
    "JSON with a last comma": under("[\n", QUOTED, "]"),
    "JSON in an object": as_json(lambda ws: {"title": "daily", "data": {"words": ws}}),
    "JSON records": as_json(lambda ws: [{"word": w, "n": 1, "used": False} for w in ws]),
    "JSON counts": as_json(lambda ws: dict.fromkeys(ws, 1)),
    "JSON by date": as_json(lambda ws: {f"2024-{n}": w for n, w in enumerate(ws)}),
    "JSON rows": as_json(lambda ws: [["words", "count"], *([w, 1] for w in ws)]),
    "JSON Lines": each('{{"word": "{}", "rank": {n}}}'),
    "Python list": repr,
    "Python tuple": under('"""Daily words."""\nimport other\nWORDS = (  # first\n', QUOTED, ")"),
    "JavaScript": under("'use strict';\nconst words = [\n // 'never'\n", QUOTED, "];\n"),
    "TypeScript": under("export const WORDS: string[] = [\n", QUOTED, "] as const\n"),
    "module": under("/* daily */ export default [", each("'{}',", ""), "]"),
    "set": under("const valid = new Set([", each("`{}`,", ""), "]);"),
    "split string": under("words = '", " ".join, "'.split()\n"),
    "split block": under('WORDS = """\n', LINES, '""".split()\n'),
    "split by commas": under('const all = "', ",".join, '".split(",");'),
    "bare brackets": lambda words: f"[{', '.join(words)}]",
    "Hunspell": under("300\n\tA notice about these words\n", each("{}/AB po:noun")),
}


def read(text, label="words.txt", **options):
    return Game.from_bytes(text.encode(), label=label, **options)


@pytest.mark.parametrize("size", [4, 8, 120])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_reads_as_the_clean_file(shape, size):
    words = POOL[:size]
    assert read(SHAPES[shape](words)).answers == tuple(sorted(words))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_keeps_its_order_as_a_further_list(shape, tmp_path):
    path = tmp_path / "batch.txt"
    path.write_bytes(SHAPES[shape](POOL[:20]).encode())
    assert Game.load().read_words(path)[0][:20] == tuple(POOL[:20])


def test_a_clean_file_needs_no_note():
    assert read(LINES(POOL)).notes == ()


def test_a_title_a_header_and_the_column_are_noted():
    assert read("Past answers\nday,word\n1,cigar\n2,rebut\n").notes == (
        "words.txt, line 1: skipped 'Past answers' as a title or header",
        "words.txt: took the words from column 2 ('word')",
    )


@pytest.mark.parametrize(
    ("label", "words"), [("list.csv", POOL), ("list.txt", sorted(POOL))], ids=["CSV", "sorted"]
)
def test_a_header_of_the_lists_length_is_known_by_its_setting(label, words):
    game = read(LINES(["words", *words]), label)
    assert "words" not in game.answers
    assert "line 1: skipped 'words'" in game.notes[0]


@pytest.mark.parametrize("first", ["guess", "Fruit"])
def test_a_first_word_that_may_be_a_header_is_kept_and_noted(first):
    game = read(LINES([first, *POOL]))
    assert first.lower() in game.answers
    assert f"line 1: took '{first}' as a word" in game.notes[0]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (LINES(["fruit", *sorted(POOL)]), "words.txt"),
        (LINES(["fruit", "", *POOL]), "words.txt"),
        (LINES(["fruit", *POOL]), "Fruits.csv"),
        (LINES(["fruit", *POOL]), "Fruits.txt"),
        (LINES(["fruit", " ".join(POOL)]), "words.txt"),
    ],
    ids=["out of order", "a gap", "a spreadsheet", "the file's name", "over one line"],
)
def test_a_title_that_looks_like_the_words_is_noted_where_its_setting_tells(text, label):
    game = read(text, label)
    assert "fruit" in game.answers
    assert "line 1: took 'fruit" in game.notes[0]


@pytest.mark.parametrize("words", [POOL, sorted(POOL)], ids=["shuffled", "sorted"])
@pytest.mark.parametrize("shape", [LINES, each("{}\n"), " ".join])
def test_an_ordinary_first_line_raises_no_doubt(shape, words):
    assert read(shape(words)).notes == ()


def test_naming_the_header_settles_it():
    assert "fruit" not in read(LINES(["fruit", *POOL]), column="fruit").answers
    assert read("fruit,color\napple,green\nlemon,amber\n", column="Color").answers == (
        "amber",
        "green",
    )


@pytest.mark.parametrize("header", ["Texto;Tema", "texto;tema", "Fruta;Tipo"])
@pytest.mark.parametrize("more", ["", ";Bajo;Alto"])
def test_a_header_is_no_word_where_the_column_is_given_by_number(header, more):
    text = under(f"{header}{more}\n", each("{};cosa" + more))(POOL[:8])
    assert read(text, column=1).answers == tuple(sorted(POOL[:8]))


def test_the_word_total_is_kept_where_it_is_no_sum():
    assert "total" in read("word,count\nabout,9\ncigar,5\ntotal,3\n").answers


@pytest.mark.parametrize(
    "shape",
    [
        under("answer,guess\n", each("{},crane")),
        under("english,spanish\n", each("{0},{0}")),
        under("day,word,opener\n", each("{n},{0},{0}")),
        each("{},noun"),
        lambda ws: "words,notes\n" + LINES(ws).replace(ws[30], f"{ws[30]},tough"),
        each("{}\tvalid"),
        each("{} June {n} 2021"),
        each("{} a thing often found there"),
        lambda words: "".join(f"{w},{'tough' * (i == 30)}\n" for i, w in enumerate(words)),
        as_json(lambda words: {"answers": words, "guesses": POOL}),
        lambda words: f"var La = {words}, Ta = {POOL};",
    ],
)
def test_several_columns_of_words_need_a_choice(shape):
    text = shape(POOL[:40])
    with pytest.raises(BadList, match="column="):
        read(text)
    column = 2 if text.startswith("day") else 1
    assert read(text, column=column).answers == tuple(sorted(POOL[:40]))


def test_columns_of_different_heights_are_read_by_name_or_together():
    text = "answers,guesses\ncigar,aahed\n,aalii\n,aargh\n,aarti\n"
    assert read(text, column="answers").answers == ("cigar",)
    assert len(read(text, column="guesses").answers) == 4
    assert len(read(text, column="all").answers) == 5


def test_an_array_is_chosen_by_its_name_in_the_program():
    text = "const answers: string[] = ['cigar'];\nlet other = ['caf\\u00e9s', 'na\\xefve'];"
    assert read(text, column="answers").answers == ("cigar",)
    assert read(text, column="other").answers == ("cafés", "naïve")


def test_an_unknown_column_lists_the_real_ones():
    with pytest.raises(BadList, match=r"no column is named 'mot'.*column='word'.*column='count'"):
        read("word,count\ncigar,1\n", column="mot")


def test_a_list_on_one_long_line_outweighs_the_text_around_it():
    game = read(f"Words:\n{' '.join(POOL)}\nSource: 2021\nTotal: 300\n")
    assert game.answers == tuple(sorted(POOL))


def test_a_phrase_is_not_split_into_words():
    game = read(LINES([*POOL[:20], "ice cream", *POOL[20:]]))
    assert "cream" not in game.answers
    assert "line 21 'ice cream'" in game.notes[0]


def test_a_row_out_of_line_is_skipped_and_noted():
    game = read(each("{} {n}")(POOL[:20]) + "aahed pie 7\n" + each("{} {n}")(POOL[20:]))
    assert "aahed" not in game.answers
    assert "line 21 'aahed pie 7'" in game.notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no words"),
        ("# only a comment\n\n", "holds no words"),
        ('{"words": "cigar rebut"}', "holds no words"),
        ("[]", "holds no words"),
        ("$1.50\n$2.50\n", "is not a word"),
        ('[\n"cigar",\n"rebut",\n', "line 3: the array is never closed"),
        ('[\n"cigar",\nrebut",\n"sissy"]', "line 3: 'rebut' is not a quoted word"),
        ("2024-01-01\n2024-01-02\n", "is not a word"),
        ("[true, false, null]", "is not a word"),
        ("<!DOCTYPE html>\n<p>cigar</p>", "web page"),
    ],
)
def test_a_file_that_is_no_list_is_refused_by_name(text, message):
    with pytest.raises(BadList, match=f"^words.txt.*{message}"):
        read(text)


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [("NEEDAFFIX h", "Ah"), ("FLAG long\nNEEDAFFIX hh", "AAhh"), ("AF 1\nAF h\nNEEDAFFIX h", "1")],
)
def test_a_hunspell_dictionary_follows_its_aff_file(tmp_path, affixes, flags):
    (tmp_path / "ru.aff").write_text(f"SET KOI8-R\n{affixes}\n")
    (tmp_path / "ru.dic").write_bytes(f"3\nкатер/AhhB\nслово\nкнижк/{flags}\n".encode("koi8-r"))
    kept = ("катер", "слово") if "long" in affixes else ("слово",)
    assert Game.from_files(tmp_path / "ru.dic").answers == kept
