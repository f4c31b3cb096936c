"""Pictures of games, in fonts from which none of the reader's letter shapes was made."""

import io
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = {
    "Aileron": None,  # It is built into Pillow.
    "Lato": ("font_lato", "Lato-Bold.ttf"),
    "Lato Black": ("font_lato", "Lato-Black.ttf"),
    "Manrope": ("font_manrope", "Manrope-ExtraBold.ttf"),
    "Red Hat Display": ("font_rhd", "RedHatDisplay-Bold.ttf"),
}


class Theme(NamedTuple):
    page: str
    text: str
    outline: str
    key: str
    B: str
    G: str
    Y: str
    on_colour: str = "white"


LIGHT = Theme("white", "black", "#878a8c", "#d3d6da", "#787c7e", "#6aaa64", "#c9b458")
DARK = Theme("#121213", "white", "#565758", "#818384", "#3a3a3c", "#538d4e", "#b59f3b")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": LIGHT._replace(G="#f5793a", Y="#85c0f9"),
    "dark contrast": DARK._replace(G="#f5793a", Y="#85c0f9", on_colour="black"),
}


def font_of(name, size):
    if FONTS[name] is None:
        return ImageFont.load_default(size)
    package, file = FONTS[name]
    return ImageFont.truetype(str(files(package) / "files" / file), size)


def draw(clues, *, theme=LIGHT, font="Lato", size=60, phone=False, typed="", filled=None):
    """A board of (word, pattern) rows, or a phone's screen. Unplayed squares may be `filled`."""
    length, pitch = len(clues[0][0]) if clues else 5, round(size * 1.09)
    left, top = (pitch, 2 * pitch) if phone else (size // 8, size // 8)
    width, height = 2 * left + length * pitch, top + 6 * pitch + (5 * pitch if phone else top)
    image = Image.new("RGB", (width, height), theme.page)
    pen, letters = ImageDraw.Draw(image), font_of(font, size * 0.53)
    rows = [*clues, (typed, ""), *[("", "")] * 6][:6]
    for row, (word, pattern) in enumerate(rows):
        for place, letter in enumerate(word.upper().ljust(length)):
            x, y = left + place * pitch, top + row * pitch
            box, ink = (x, y, x + size - 1, y + size - 1), theme.text
            if pattern:
                pen.rectangle(box, getattr(theme, pattern[place]))
                ink = "white" if pattern[place] == "B" else theme.on_colour
            else:
                pen.rectangle(box, filled, filled or theme.outline, max(1, size // 30))
            pen.text((x + size / 2, y + size / 2), letter, ink, letters, "mm")
    if phone:
        pen.text((width / 2, pitch), "Wordle  12:04", theme.text, letters, "mm")
        _draw_keyboard(pen, clues, theme, font, width / 10.4, top + 7 * pitch)
    return image


def _draw_keyboard(pen, clues, theme, font, step, top):
    colours = {letter: colour for clue in clues for letter, colour in zip(*clue, strict=True)}
    small = font_of(font, step * 0.45)
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]):
        for place, key in enumerate(keys):
            x, y = step * (place + 5.25 - len(keys) / 2), top + row * step * 1.5
            box = x, y, x + step * 0.87, y + step * 1.35
            pen.rounded_rectangle(box, step / 10, getattr(theme, colours.get(key, "key")))
            pen.text((x + step * 0.43, y + step * 0.67), key.upper(), theme.text, small, "mm")


def saved(image, *, scale=1, quality=None):
    """The picture as a PNG file, or as a JPEG of this quality."""
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)
    how = (
        {"format": "JPEG", "quality": quality}
        if quality
        else {"format": "PNG", "compress_level": 1}
    )
    image.save(buffer := io.BytesIO(), **how)
    return buffer.getvalue()
