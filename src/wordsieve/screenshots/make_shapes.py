"""Draws the known letters into shapes.txt: `python -m wordsieve.screenshots.make_shapes`."""

from importlib.resources import files
from string import ascii_lowercase

from PIL import Image, ImageDraw, ImageFont

from wordsieve.files import write_atomically
from wordsieve.screenshots.letters import SHAPES, shape_of

_CREDIT = """\
# Capital letters on a grid of 12 by 12, row by row, from 0 for no ink to 9. They are drawn from
# Roboto (Google; Apache License 2.0), Source Sans Pro (Adobe; SIL Open Font License 1.1) and
# DejaVu (Bitstream and the DejaVu authors; Bitstream Vera License).
"""
_FONTS = (
    ("font_roboto", "files/Roboto-Medium.ttf"),
    ("font_roboto", "files/Roboto-Black.ttf"),
    ("font_source_sans_pro", "files/SourceSansPro-Bold.ttf"),
    ("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf"),
    ("matplotlib", "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf"),
    ("matplotlib", "mpl-data/fonts/ttf/DejaVuSansMono-Bold.ttf"),  # Its I and J have serifs.
)
# Any other Latin letter is one of these under an accent.
_LETTERS = ascii_lowercase + "æçðøþąęłş"
_SIZE = 120


def text_of_shapes() -> str:
    lines = []
    for package, path in _FONTS:
        font = ImageFont.truetype(str(files(package).joinpath(path)), _SIZE * 0.6)
        for letter in _LETTERS:
            image = Image.new("L", (_SIZE, _SIZE))
            ImageDraw.Draw(image).text((_SIZE / 2, _SIZE / 2), letter.upper(), 255, font, "mm")
            pixels = image.tobytes()
            shape = shape_of([pixels[y * _SIZE : (y + 1) * _SIZE] for y in range(_SIZE)])
            assert shape is not None
            lines.append(f"{letter} {''.join(str(round(9 * ink)) for ink in shape.ink)}\n")
    return _CREDIT + "".join(lines)


if __name__ == "__main__":
    write_atomically(SHAPES, text_of_shapes())
