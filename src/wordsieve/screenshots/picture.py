"""A picture as plain pixels, and getting one from a PNG or JPEG file."""

import io
import os
import warnings
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from wordsieve.errors import BadOption, BadPicture
from wordsieve.files import name_of, read_bytes, reading

MOST_PIXELS = 1_500_000
"""A larger picture is scaled down to this many before it is read."""
_MOST_BYTES, _MOST_PIXELS_IN_A_FILE = 30_000_000, 40_000_000
_SMALLER = "crop it to the board, or scale it down"


@dataclass(frozen=True)
class Picture:
    """`pixels` has a byte each of red, green, blue and opacity, row by row, as a canvas gives."""

    width: int
    height: int
    pixels: bytes

    def __post_init__(self) -> None:
        if self.width * self.height > MOST_PIXELS:
            raise BadPicture(f"the picture has over {MOST_PIXELS:,} pixels", fix=_SMALLER)
        if min(self.width, self.height) < 1 or len(self.pixels) != 4 * self.width * self.height:
            fault = f"{len(self.pixels):,} bytes are not {self.width} by {self.height} pixels"
            raise BadPicture(fault, fix="give four bytes for each")

    @cached_property
    def brightness(self) -> bytes:
        """A byte for each pixel. JPEG blurs colour, but keeps the edges of this sharp."""
        total = 0
        for channel, share in enumerate((0.299, 0.587, 0.114)):
            shares = self.pixels[channel::4].translate(bytes(int(n * share) for n in range(256)))
            total += int.from_bytes(shares, "big")  # Adds all pixels at once, as none carries over.
        return total.to_bytes(self.width * self.height, "big")

    def colour(self, x: float, y: float) -> bytes:
        """The red, green and blue of the nearest pixel."""
        start = 4 * (_within(y, self.height - 1) * self.width + _within(x, self.width - 1))
        return self.pixels[start : start + 3]

    def crop(self, left: float, top: float, right: float, bottom: float) -> list[bytes]:
        """The rows of brightness in a box."""
        first, last = _within(left, self.width), _within(right, self.width)
        rows = range(_within(top, self.height), _within(bottom, self.height))
        return [self.brightness[y * self.width + first : y * self.width + last] for y in rows]


def open_picture(source: str | os.PathLike[str] | bytes) -> Picture:
    """A PNG or JPEG file, given by its path, "-" for standard input, or its contents."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        fault = "reading a screenshot needs the images extra"
        raise BadOption(fault, fix="run pip install pillow") from None

    if isinstance(source, bytes):
        name, data = "the picture", source
    else:
        with reading(source, BadPicture, "check the path"):
            name, data = name_of(source), read_bytes(os.fspath(source), _MOST_BYTES)
    limits = f"{_MOST_BYTES // 10**6} MB or {_MOST_PIXELS_IN_A_FILE // 10**6} million pixels"
    too_large = BadPicture(f"{name} is over the limit of {limits}", fix=_SMALLER)
    if len(data) > _MOST_BYTES:
        raise too_large
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of great sizes and odd metadata.
            file = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if file.width * file.height > _MOST_PIXELS_IN_A_FILE:  # Only the header is read yet.
                raise too_large
            image = (ImageOps.exif_transpose(file) or file).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        fault = f"{name} is not a whole PNG or JPEG file"
        raise BadPicture(fault, fix="save the screenshot as one of those") from error
    if (scale := sqrt(MOST_PIXELS / (image.width * image.height))) < 1:
        width, height = (max(1, int(side * scale)) for side in image.size)
        image = image.resize((width, height), Image.Resampling.BOX)
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture(image.width, image.height, image.tobytes())


def _within(place: float, most: int) -> int:
    return min(max(round(place), 0), most)
