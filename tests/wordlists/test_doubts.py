"""Files that could mean two things: each is read rightly, asked about, or noted."""

import pytest

from wordsieve.errors import BadList
from wordsieve.game import Game
from wordsieve.messages import Option

THREE = ("cigar", "rebut", "sissy")
PAIRS = "start,final\ncigar,rebut\nsissy,humph\nawake,blush\n"
TWO_ARRAYS = '{"daily": ["maple", "otter", "quilt"], "extra": ["fjord", "nymph"]}'


def read(text, label="words.txt", **options):
    return Game.from_bytes(text.encode(), label=label, **options)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ('word,note\ncigar,"first line\nother, words"\nrebut,plain\nsissy,plain\n', "word"),
        ('word,note\ncigar,"first\n# other\n\nwords"\nrebut,a # b\nsissy,"""a"""\n', "word"),
        ("note,word\nsee #tag,cigar\nplain text,rebut\nmore text,sissy\n", None),
        ("note,word\n#tag,cigar\nsee // this,rebut\n1. a thing,sissy\n# no, other\n", None),
        ("link;word\nhttp://a.b/#c;cigar\nhttp://a.b;rebut\n//a.b/c;sissy\n", None),
        ("cigar\nrebut // too hard\nsissy\n", None),
        ("cigar #easy\nrebut # hard, truly\nsissy\n", None),
        ("const words = `cigar\nrebut\nsissy`;", None),
        ('[{"word": "cigar"}, {"word": "rebut"}, {"word": "sissy",},]', None),
        ('{"word": {"0": "cigar", "1": "rebut", "2": "sissy"}, "n": {"0": 7}}', None),
        ('```json\n// mine\n[{"w": "cigar"}, {"w": "rebut"}, {"w": "sissy"}]\n```', None),
        ('{"data": [["cigar", 5], ["rebut", 9], ["sissy", 2]]}', None),
        ("pool = {'a': ['maple'], 'b': ['cigar', 'rebut', 'sissy']}", "b"),
        ("const pool = {\n  a: ['maple'],\n  b: ['cigar', 'rebut', 'sissy']\n};", "b"),
        ('const pool = {\n  "b": ["cigar", "rebut", "sissy"],\n  "a": ["maple"]\n};', "b"),
    ],
)
def test_nothing_is_gained_or_lost_to_a_files_own_syntax(text, column):
    assert read(text, column=column).answers == THREE


def test_a_short_first_row_is_words():
    assert len(read("cigar rebut\n\nsissy humph awake\nblush focal evade\n").answers) == 8


@pytest.mark.parametrize("text", [PAIRS, PAIRS.replace(",", "\t"), "cigar;puro\nsissy;gallina\n"])
def test_a_word_beside_another_needs_a_choice_and_each_is_offered(text):
    with pytest.raises(BadList, match="cannot tell which column") as caught:
        read(text)
    offers = [part for part in caught.value.message.fix if isinstance(part, Option)]
    assert offers == [Option("column", 1), Option("column", 2), Option("column", "all")]


def test_all_takes_both_columns_and_a_name_takes_one_below_its_header():
    both = read(PAIRS, column="all")
    assert len(both.answers) == 8
    assert "took 'start' as a word; if it is a header" in both.notes[0]
    assert read(PAIRS, column="final").answers == ("blush", "humph", "rebut")


@pytest.mark.parametrize("text", ["bàn ghế\nhọc tập\nbạn học\n", "abc,def,ghi\njkl,mno,pqr\n"])
def test_lines_that_are_split_are_noted(text):
    assert any("line 1: split " in note for note in read(text).notes)


@pytest.mark.parametrize("case", [str, str.swapcase])
def test_headings_among_the_words_are_named(case):
    notes = read(case("March\nCIGAR\nREBUT\n\nApril\nSISSY\nHUMPH\n")).notes
    assert f"line 1 '{case('March')}', line 5 '{case('April')}'" in notes[-1]


@pytest.mark.parametrize("first", ["guess", "value", "title"])
def test_a_first_word_skipped_as_a_header_can_be_had_back(first):
    text = f"{first}\ncigar\nrebut\n"
    assert f"skipped '{first}' as a header; if it is a word, put" in read(text, "a.csv").notes[0]
    assert first in read(f"word\n{text}", "a.csv").answers
    assert first in read(f"{first},7\ncigar,3\nrebut,9\n", "a.csv").answers


def test_a_spreadsheets_first_word_is_noted_and_can_be_left_out():
    text = "Nombre\nCarlos\nAndrés\nMiguel\n"
    assert "took 'Nombre' as a word; if it is a header" in read(text, "a.csv").notes[0]
    assert len(read(f"# {text}", "a.csv").answers) == 3
    assert len(read(text, "a.csv", column="nombre").answers) == 3


@pytest.mark.parametrize(
    "text",
    [
        "import base from './base.js';\nexport default [ ...base, 'cigar', 'rebut', 'sissy' ];",
        "WORDS = ['cigar', *base, 'rebut', 'sissy']",
    ],
)
def test_a_spread_is_left_out_with_a_note(text):
    game = read(text)
    assert game.answers == THREE
    assert "base', whose words are not written in the array" in game.notes[0]


def test_broken_json_names_its_fault():
    with pytest.raises(BadList, match="line 2, column 1: expecting ',' delimiter"):
        read('[{"word": "cigar"}\n{"word": "rebut"}]')


@pytest.mark.parametrize("guesses", [TWO_ARRAYS.encode(), None])
def test_two_arrays_of_one_file_are_the_answers_and_the_guesses(guesses):
    game = Game.from_bytes(TWO_ARRAYS.encode(), guesses, column="daily", guesses_column="extra")
    assert (len(game.answers), len(game.guesses)) == (3, 5)


def test_a_wrong_column_of_guesses_offers_its_own_option():
    with pytest.raises(BadList, match="guesses_column='daily'"):
        read(TWO_ARRAYS, column="daily", guesses_column="other")


def test_the_answers_column_yields_in_a_file_that_has_no_need_of_it():
    game = Game.from_bytes(PAIRS.encode(), b"id,mot\n1,soare\n2,roate\n", column="final")
    assert {"soare", "roate"} < set(game.guesses)


@pytest.mark.parametrize(
    ("rule", "is_word"),
    [
        ("SFX S. 0 0 [^sxz]", True),
        ("SFX S. le le/L1 b.e", True),
        ("PFX S. 0 0 .", True),
        ("SFX S. 0 0 [sxz]", False),
        ("SFX S. 0 0/() .", False),
        ("SFX S. 0 s .", False),
        ("SFX X. 0 0 .", False),
    ],
)
def test_a_stem_that_needs_an_affix_is_a_word_if_an_empty_one_serves(tmp_path, rule, is_word):
    (tmp_path / "fr.aff").write_text(f"SET UTF-8\nFLAG long\nNEEDAFFIX ()\nSFX S. Y 1\n{rule}\n")
    (tmp_path / "fr.dic").write_text("2\ntable/S.()\ntemps\n")
    assert Game.from_files(tmp_path / "fr.dic").answers == ("table", "temps")[not is_word :]


@pytest.mark.parametrize(
    "text",
    [
        "cigar, rebut # hard, truly\nsissy, cigar, rebut\ncigar, rebut, sissy\n",
        "1. cigar, 2. rebut, 3. sissy\n",
        "Daily Crane\ncigar\nrebut\nsissy\n",
        "Words, by use\ncigar 7\nrebut 9\nsissy 2\n",
        "cigar: a roll, smoked\nrebut: to deny, argued\nsissy: an insult, unkind\n",
        "cat dog cigar ox mouse7 rebut elk hen sissy yak gnu ant bee owl\n",
        "cat dog cigar ox\nelk hen rebut yaks\nkitten sissy gnus ant\n",
        "word;n\ncigar;1;x\nrebut;2\nsissy\nsissy;3;4;5\n",
        "the,90\nof,70\ncigar,9\nrebut,5\nsissy,4\n",
    ],
)
def test_comments_numbering_titles_and_other_lengths_add_no_word(text):
    assert read(text, length=5).answers == THREE


def test_a_first_row_with_its_count_is_data_whatever_its_length():
    notes = read("the,90\ncigar,9\nrebut,5\n", length=5).notes
    assert not any("as a title" in note for note in notes)


def test_a_column_of_labels_is_not_taken_for_the_list():
    with pytest.raises(BadList, match="cannot tell which column"):
        read("".join(f"a thing {n},plain\n" for n in range(8)))


def test_a_further_list_passes_over_a_column_of_labels(tmp_path):
    game = Game.load("sparse-100")
    (tmp_path / "past").write_text("word,kind\n" + "".join(f"{w},daily\n" for w in game.answers))
    assert game.read_words(tmp_path / "past")[0] == game.answers
