import io
import json
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import pytest
from hypothesis import given, settings, strategies as st

import wordsieve
from wordsieve.errors import BadList, BadOption
from wordsieve.game import Game

CASES = Path(__file__).with_name("cases")
GAME = Game.from_words(["cigar", "rebut", "sissy"], ["soare"])
COUNTS = {"cigar": 30, "rebut": 1200, "sissy": 7}


def column(*cells, by="\t"):
    rows = zip(GAME.answers, cells, strict=True)
    return "\n".join(f"{word}{by}{cell}" for word, cell in rows).encode()


@pytest.mark.parametrize(
    "weights",
    [
        COUNTS,
        {"CIGAR": numpy.float32(30), "Rebut": Fraction(1200), "sissy": numpy.int64(7)},
        pandas.Series(COUNTS),
        b"cigar 30\nrebut 1200\nsissy 7\n",
        b"     30 cigar\n   1200 rebut\n      7 sissy\n",
        b"sissy: 7\ncigar: 30.0\nrebut: 1.2e3\ncat: 5\n",
        b"My counts\n\nword,count\ncigar,30\nrebut,1200\nsissy,7\n,\nTotal,1237\n",
        b'Wort;Anzahl;Art\ncigar;30,0;"ein Ding"\nrebut;1.200,00;ein Verb\nsissy;7;ein Name\n',
        b"cigar\t30\nrebut\t1 200\nsissy\t7\n",
        b"cigar 30,0\nrebut 1,2E+03\nsissy 7,0\n",
        b'cigar,30.0\nrebut,"1,200"\nsissy,7\n',
        b"cigar 30\nrebut 1200\nsissy 7\n" * 2,
        b"| word | n |\n|---|---|\n| cigar | 30 |\n| rebut | 1200 |\n| sissy | 7 |\n",
        json.dumps(COUNTS).encode(),
        json.dumps(list(COUNTS.items())).encode(),
        json.dumps([{"word": word, "n": n} for word, n in COUNTS.items()]).encode(),
        json.dumps({word: {"n": n} for word, n in COUNTS.items()}).encode(),
        json.dumps({"words": list(COUNTS), "n": list(COUNTS.values())}).encode(),
        "cigar\t30\r\nrebut\t1200\r\nsissy\t7".encode("utf-16"),
    ],
    ids=range(19),
)
def test_whole_weights_are_used_as_they_are_in_any_form(weights):
    assert GAME.with_weights(weights).weights == (30, 1200, 7)


@pytest.mark.parametrize(
    "cells",
    [
        ("0.25", "1", "0.125"),
        ("0,25", "1", "0,125"),
        ("25%", "100 %", "12,5%"),
        ("2.5e-300", "1E-299", "1.25e-300"),
        ("250,000", "1,000,000", "125,000"),
        ("2,50,000", "10,00,000", "1,25,000"),
        ("2.000", "8.000", "1.000"),
    ],
)
def test_other_weights_keep_their_proportions(cells):
    game = GAME.with_weights(column(*cells))
    assert [Fraction(weight, game.weights[2]) for weight in game.weights] == [2, 8, 1]


def test_a_weight_too_small_for_the_range_becomes_one():
    game = GAME.with_weights(column("3e30", 1, "1e30"))
    assert game.weights[1] == 1
    assert game.weights[0] / game.weights[2] == pytest.approx(3, rel=1e-12)
    assert "1 weight below 1 became 1" in game.notes[-1]


def test_real_counts_keep_their_proportions_among_the_words_that_are_left():
    counts = CASES / "weights-span.csv"
    game = Game.from_files(counts, weights=counts, max_guesses=2)
    position = game.start().after("about:BBBBG")
    assert position.weights == (9000, 9000, 18_000, 27_000, 100)
    assert wordsieve.suggest(position)[0].guess == "night"


def test_probabilities_keep_their_proportions_over_nine_orders_of_magnitude():
    words = Game.load("sparse-100").answers
    shares = {word: 10 ** (-9 * place / 99) / 3 for place, word in enumerate(words)}
    weights = Game.from_words(words, weights=shares, past=[]).weights
    ratios = [weight / share for weight, share in zip(weights, shares.values(), strict=True)]
    assert max(ratios) / min(ratios) < 1.0001


def test_fractions_become_whole_by_a_power_of_ten_with_a_note():
    game = GAME.with_weights(column("1.1%", "0.1", "2"))
    assert game.weights == (11, 100, 2000)
    assert game.notes[-1] == "the weights were multiplied by 1,000 to make them whole"


def test_the_largest_number_can_be_a_weight_beside_past_answers():
    game = GAME.with_weights(CASES / "weights-1e308.csv", past=["rebut"])
    assert game.weights[0] > 10**13
    assert wordsieve.suggest(game.start())[0].guess == "cigar"


@pytest.mark.parametrize(
    ("cell", "fault"),
    [
        ("-3", "'-3' is negative"),
        ("−0,5", "is negative"),
        ("", "is missing"),
        ("many", "'many' is not a number"),
        ("NaN", "is not a number"),
        ("1e999", "is not a number"),
        ("1,234", "could be 1234 or 1.234"),
        ("1.234", "could be 1234 or 1.234"),
    ],
)
def test_a_bad_or_doubtful_weight_names_its_line(cell, fault):
    with pytest.raises(BadList, match=f"^the weights, line 2: .*{fault}"):
        GAME.with_weights(column(5, cell, 7))


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"word,n\ncigar,many\nrebut,2\nsissy,3", "line 2: the weight 'many'"),
        (b"cigar,-1\nrebut,2\nsissy,3", "line 1: the weight '-1'"),
        (b"cigar\nrebut 2\nsissy 3", "line 1: the weight is missing"),
        (b"word,n\ncigar,0,5\nrebut,1\nsissy,2", "line 2: this row has more cells"),
        (b"cigar 1 200\nrebut 2\nsissy 3", "line 1: this row has more cells"),
        (column("1.5", "2.5", "3,5"), "line 3: the weight '3,5' is not written as the others are"),
        (b"cigar\nrebut\n", "no column of numbers"),
        (column(0, 0, 0), "no answer of words has a weight above 0"),
        (b"", "no column of numbers"),
        ({"cigar": -1}, "item 1: the weight '-1' is negative"),
        ({"cigar": float("nan")}, "is not a number"),
        ([1, 2, 3], "give a mapping"),
        (pandas.DataFrame({"cigar": [1]}), "this is a table"),
    ],
)
def test_weights_that_cannot_be_used_say_why(data, fault):
    with pytest.raises(BadList, match=fault):
        GAME.with_weights(data)


def test_an_answer_with_no_weight_or_zero_gets_a_tenth_of_the_smallest_given():
    game = GAME.with_weights({"cigar": 9, "rebut": 0, "soare": 4})
    assert game.weights == (90, 4, 4)
    assert game.notes[-2].endswith("weight, 0.4, to 2 answers with 0 or none: rebut, sissy")
    zero = CASES / "weights-zero.csv"
    assert wordsieve.suggest(Game.from_files(zero, weights=zero).start())[0].guess == "light"


def test_rows_that_differ_only_in_another_column_are_added():
    assert GAME.with_weights(CASES / "weights-pos.csv").weights == (10, 7, 7)


@pytest.mark.parametrize(
    "data",
    [
        (CASES / "weights-rank.csv").read_bytes(),
        b",word\n0,cigar\n1,rebut\n2,sissy\n",
        b"3 cigar\n1 rebut\n2 sissy\n",
        b"Wordle #,word\n200,cigar\n431,rebut\n977,sissy\n",
        b"Frequency rank,word\n900,cigar\n4000,rebut\n7000,sissy\n",
    ],
)
def test_ranks_and_row_numbers_are_asked_about(data):
    with pytest.raises(BadList, match=r"looks like ranks or row numbers.*weight_column=1"):
        GAME.with_weights(data)
    assert GAME.with_weights(data, weight_column=1).weights


def test_the_column_of_weights_is_named_and_its_heading_is_believed():
    game = GAME.with_weights(b"word,count\ncigar,1\nrebut,2\nsissy,3\n")
    assert game.weights == (1, 2, 3)
    assert game.notes[-1] == "the weights: took the weights from column 2 ('count')"


def test_rows_that_give_one_word_are_added():
    game = GAME.with_weights(b"cigar 5\nCigar 2\nrebut 1\nsissy 1")
    assert game.weights == (7, 1, 1)
    assert any("to an earlier weight of the same word: line 2" in note for note in game.notes)


def test_several_columns_of_numbers_need_a_choice():
    data = b"rank,word,count\n1,rebut,1200\n2,cigar,30\n3,sissy,7\n"
    with pytest.raises(BadList, match=r"weight_column='rank'.*weight_column='count'"):
        GAME.with_weights(data)
    for choice in ("Count", 3):
        assert GAME.with_weights(data, weight_column=choice).weights == (30, 1200, 7)
    with pytest.raises(BadOption, match="name it with weights="):
        GAME.with_weights(weight_column="count")


def test_a_column_of_counts_is_offered_until_it_is_used():
    data = column(30, 1200, 7)
    offered = Game.from_bytes(data)
    assert (offered.weights, "weights=" in offered.notes[-1]) == (None, True)
    for game in (offered.with_weights(data), Game.from_bytes(data, weights=data)):
        assert game.weights == (30, 1200, 7)
        assert "weights=" not in " ".join(game.notes)
    assert "weights=" not in " ".join(Game.from_bytes(column(1, 2, 3)).notes)


def test_standard_input_may_be_the_answers_and_their_weights(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(column(30, 1200, 7))))
    assert Game.from_files("-", weights="-").weights == (30, 1200, 7)


def test_past_answers_stay_at_a_tenth_of_their_weight():
    assert GAME.with_weights(past=["REBUT"]).weights == (10, 1, 10)
    assert GAME.with_weights(COUNTS, past=b"rebut\n").weights == (300, 1200, 70)
    assert GAME.with_weights(COUNTS).with_weights(past=["rebut"]).weights == (300, 1200, 70)
    assert GAME.with_weights(COUNTS | {"cigar": 10**9}, past=["rebut"]).weights[0] == 10**10


@pytest.mark.parametrize(
    "data",
    [
        (CASES / "past-flags.csv").read_bytes(),
        b"word;Used?\ncigar;x\nrebut;\nsissy;\n",
        b"word,played\ncigar,yes\nrebut,no\nsissy,no\n",
        b"word,times used\ncigar,2\nrebut,0\nsissy,0\n",
        b"word,last_used\nrebut,\ncigar,2021-06-19\nsissy,never\n",
        b'[{"word": "cigar", "used": true}, {"word": "rebut", "used": false}]',
    ],
)
def test_only_the_words_marked_as_used_are_past_or_excluded(data):
    assert GAME.with_weights(past=data).weights == (1, 10, 10)
    assert Game.from_words(GAME.answers, exclude=data).excluded == ("cigar",)


@pytest.mark.parametrize(
    "data",
    [b"word,won\ncigar,yes\nrebut,no\n", b"cigar,1\nrebut,0\n", b'{"cigar": true, "rebut": false}'],
)
def test_another_column_of_yes_and_no_is_asked_about(data):
    with pytest.raises(BadList, match=r"marks only some of the words.*column="):
        GAME.with_weights(past=data)
    assert GAME.with_weights(past=data, column=1).weights == (1, 1, 10)


@pytest.mark.parametrize("first", ["Today", "TODAY", "Latest"])
def test_a_word_in_place_of_the_first_date_makes_no_header(first):
    data = (CASES / "past-today.txt").read_bytes().replace(b"Today", first.encode())
    assert Game.load(exclude=data).excluded == ("cigar", "humph", "rebut", "sissy")


NUMBERS = st.one_of(
    st.floats(),
    st.floats(0, 1),
    st.integers(-1, 10**15),
    st.sampled_from(
        [0, 5e-324, 1e308, 10**400, True, None, "", "1,5", "1e-9999", "1.234", "9" * 5000]
    ),
)


@settings(max_examples=150)
@given(
    st.dictionaries(st.sampled_from([*GAME.guesses, "CIGAR"]), NUMBERS),
    st.booleans(),
    st.booleans(),
)
def test_any_weights_give_advice_or_our_own_error(weights, is_file, has_past):
    data = "\n".join(f"{word}\t{number}" for word, number in weights.items()).encode()
    try:
        game = GAME.with_weights(data if is_file else weights, past=["rebut"] * has_past)
    except BadList as error:
        assert str(error).isprintable()
    else:
        assert all(type(weight) is int and weight > 0 for weight in game.weights or ())
        assert wordsieve.suggest(game.start(), threads=1)[0].guess in GAME.guesses


def test_past_words_that_are_no_answers_change_nothing_but_the_notes():
    game = GAME.with_weights(past=["soare"])
    assert game == GAME
    assert game.notes[-1].endswith("not among the answers: soare")


def test_weights_of_one_are_no_weights():
    assert GAME.with_weights(column(1, 1, 1)) == GAME.with_weights(past=GAME.answers) == GAME
    assert GAME.with_weights(column(7, 7, 7)).weights == (7, 7, 7)


def test_weights_stand_beside_the_answers_that_are_left():
    game = Game.from_words(GAME.answers, GAME.guesses, exclude=["cigar"], weights=COUNTS)
    assert game.start().weights == game.weights == (1200, 7)
    assert game.start().after("sissy:BBBBB").weights == (1200,)
    assert game.start().after("cigar:GGGGG").weights is None
