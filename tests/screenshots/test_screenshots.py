"""Games are drawn in fonts that the reader has not seen, and read back."""

import io
import itertools
import random
import struct
import subprocess
import sys
import zlib

import pytest
from drawn_games import DARK, FONTS, LIGHT, THEMES, draw, saved
from PIL import Image, ImageDraw

from wordsieve import BadOption, BadPicture, Clue, Game, read_screenshot, score
from wordsieve.screenshots.letters import SHAPES
from wordsieve.screenshots.make_shapes import text_of_shapes
from wordsieve.screenshots.picture import Picture

GAME = Game.load("nyt")


def played(*words, answer=None):
    return [(word, score(word, answer or words[-1])) for word in words]


WON = played("crane", "pivot", "vigor")


def read(image, game=GAME, **how):
    return [(clue.word, clue.pattern) for clue in read_screenshot(saved(image, **how), game)]


@pytest.mark.parametrize("rounds", [1, pytest.param(20, marks=pytest.mark.long)])
def test_99_rows_in_100_are_right_and_no_wrong_one_is_sure(rounds):
    chance, right, sure = random.Random(1), [], []
    for _, font, theme in itertools.product(range(rounds), FONTS, THEMES.values()):
        answer = chance.choice(GAME.answers)
        clues = played(*chance.sample(GAME.guesses, 5), answer)[: chance.choice([5, 6])]
        size, phone = chance.choice([40, 62, 90]), chance.random() < 0.5
        image = draw(clues, theme=theme, font=font, size=size, phone=phone, typed="crane")
        how = {"scale": chance.choice([1, 0.77, 0.55]), "quality": chance.choice([None, 85, 55])}
        found = read_screenshot(saved(image, **how), GAME)
        right += [clue == Clue(*drawn) for clue, drawn in zip(found, clues, strict=True)]
        sure += found.sure
    assert sum(right) >= 0.99 * len(right)
    assert sum(sure) >= 0.95 * len(sure)
    assert all(itertools.compress(right, sure))


def test_a_path_gives_clues_that_a_position_takes(tmp_path):
    (tmp_path / "game.png").write_bytes(saved(draw(WON[:2])))
    clues = read_screenshot(tmp_path / "game.png", GAME)
    assert (clues, clues.sure, clues.notes) == (tuple(Clue(*c) for c in WON[:2]), (True, True), ())
    assert "vigor" in GAME.start().after(clues[0]).after(clues[1]).candidates


def test_a_small_board_on_a_large_screen_is_read():
    screen = Image.new("RGB", (2560, 1440), DARK.page)
    screen.paste(draw(WON, theme=DARK, size=62, phone=True), (1000, 200))
    assert read(screen, quality=80) == WON


def test_a_crop_may_touch_the_squares():
    assert read(draw(WON).crop((7, 7, 327, 197))) == WON


def test_a_picture_that_is_stored_on_its_side_is_turned():
    exif, buffer = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    draw(WON).rotate(90, expand=True).save(buffer, "JPEG", exif=exif)
    assert len(read_screenshot(buffer.getvalue(), GAME)) == 3


@pytest.mark.parametrize("typed", ["", "mo", "moist"])
def test_filled_squares_that_are_not_played_are_no_clues(typed):
    assert read(draw(WON[:2], typed=typed, filled="#d3d6da")) == WON[:2]
    with pytest.raises(BadPicture, match="no row of the picture has been played"):
        read(draw([], typed=typed, filled="#d3d6da"))


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Game.from_words(["kırık", "kirik"], language="tr"), ["kırık"]),
        (Game.load("english-6"), ["jumble", "wizard"]),
        (Game.from_words(["canto", "cañon", "canon", "niñez"]), ["cañon", "canon", "niñez"]),
        (Game.from_words(["größe", "blåst", "færge", "maçon"]), ["blåst", "færge", "maçon"]),
    ],
)
def test_other_lengths_and_accents_are_read(game, words):
    assert read(draw(played(*words)), game) == played(*words)


def test_a_word_off_the_list_is_kept_as_it_stands_and_marked():
    clues = played("crane", "pivok", "vigor")
    found = read_screenshot(saved(draw(clues)), GAME)
    assert (found[1].word, found.sure) == ("pivok", (True, False, True))
    assert found.notes == (
        "row 2 of the picture is in doubt, and was read as pivok:BGYGB; check it",
    )


def test_a_row_under_a_message_is_marked_and_the_others_are_read():
    image = draw(played("fluty", "pivot", "vigor"))
    ImageDraw.Draw(image).rectangle((90, 0, 250, 60), "black")
    found = read_screenshot(saved(image), GAME)
    assert (found.sure[0], found[1:]) == (False, tuple(Clue(*clue) for clue in WON[1:]))


def test_rows_that_contradict_each_other_are_marked():
    found = read_screenshot(saved(draw([("crane", "GBBBB"), ("clout", "BBBBB")])), GAME)
    assert found.sure == (False, False)


def side_by_side(gap):
    one = draw(WON)
    both = Image.new("RGB", (2 * one.width + gap, one.height), LIGHT.page)
    both.paste(one), both.paste(one, (one.width + gap, 0))
    return both


@pytest.mark.parametrize(
    ("image", "fault"),
    [
        (Image.new("RGB", (1, 1)), "no coloured squares"),
        (Image.effect_mandelbrot((300, 300), (-2, -1.5, 1, 1.5), 50), "no coloured squares"),
        (draw([], typed="crane"), "no coloured squares"),
        (draw([("     ", "BYBBG"), ("     ", "GGGGG")]), "have no letters"),
        (draw([("abcde", "BBBBB"), ("fghij", "BBYBB"), ("klmno", "BBBBY")]), "not words of nyt"),
        (draw(played("jumble", "wizard")), "rows of 6 squares, and the words of nyt have 5"),
        (side_by_side(40), "several boards"),
    ],
    ids=range(7),
)
def test_a_picture_that_is_no_game_is_refused(image, fault):
    with pytest.raises(BadPicture, match=fault):
        read(image)


def test_a_list_in_another_script_is_refused():
    with pytest.raises(BadPicture, match="only in Latin letters"):
        read(draw(WON), Game.load("russian"))


@pytest.mark.parametrize("side", [7_000, 60_000])
def test_a_picture_that_is_too_large_is_refused_from_its_header(side):
    data = saved(Image.new("RGB", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    with pytest.raises(BadPicture, match="over the limit of 30 MB or 40 million pixels"):
        read_screenshot(data, GAME)


def test_a_file_that_is_no_picture_is_named(tmp_path):
    for data in b"", b"crane:BYBBG", saved(draw(WON))[:900]:
        with pytest.raises(BadPicture, match="not a whole PNG or JPEG"):
            read_screenshot(data, GAME)
    with pytest.raises(BadPicture, match=r"gone\.png: no such file"):
        read_screenshot(tmp_path / "gone.png", GAME)


def test_plain_pixels_must_fill_their_size_and_keep_to_the_limit():
    with pytest.raises(BadPicture, match="7 bytes are not 2 by 1 pixels"):
        Picture(2, 1, bytes(7))
    with pytest.raises(BadPicture, match="over 1,500,000 pixels"):
        Picture(2000, 2000, b"")


def test_a_file_needs_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(BadOption, match="needs the images extra"):
        read_screenshot(b"", GAME)


def test_plain_pixels_need_no_library():
    image = draw(WON).convert("RGBA")
    code = (
        "import sys; sys.modules['PIL'] = sys.modules['numpy'] = None; import wordsieve;"
        "from wordsieve.screenshots.picture import Picture;"
        f"picture = Picture(*{image.size}, sys.stdin.buffer.read());"
        "print(wordsieve.read_screenshot(picture, wordsieve.Game.load())[-1])"
    )
    said = subprocess.check_output([sys.executable, "-c", code], input=image.tobytes())
    assert said.strip() == b"vigor:GGGGG"


def test_the_shapes_are_those_that_their_command_draws():
    kept, drawn = SHAPES.read_text(encoding="utf-8"), text_of_shapes()
    # Versions of FreeType shade an edge a little differently.
    for old, new in zip(kept, drawn, strict=True):
        assert old == new or abs(int(old) - int(new)) <= 2
