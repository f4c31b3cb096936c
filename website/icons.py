"""The page's icon as the PNG files that a phone's home screen needs."""

import io
from xml.etree import ElementTree

from PIL import Image, ImageDraw

BACKGROUND = "#f5f4ef"
_SHARE = 0.58  # Of the width. The rest may be cropped to a circle.
_SMOOTHING = 4


def png(svg: bytes, size: int) -> bytes:
    """`svg` is a square of rounded rectangles, each filled by itself or by its parent."""
    root, large = ElementTree.fromstring(svg), size * _SMOOTHING
    scale = large * _SHARE / float(root.attrib["viewBox"].split()[2])
    margin = large * (1 - _SHARE) / 2
    image = Image.new("RGB", (large, large), BACKGROUND)
    for parent in root.iter():
        for rect in parent.findall("{*}rect"):
            x, y, width, height, radius = (
                scale * float(rect.get(name, 0)) for name in ("x", "y", "width", "height", "rx")
            )
            box = margin + x, margin + y, margin + x + width, margin + y + height
            ImageDraw.Draw(image).rounded_rectangle(
                box, radius, rect.get("fill", parent.get("fill"))
            )
    saved = io.BytesIO()
    image.reduce(_SMOOTHING).save(saved, "PNG", optimize=True)
    return saved.getvalue()
