"""A card's picture made fit for a PDF, and emblems redrawn as sprites."""

import io
import zlib
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageColor, ImageOps

from sampan.cards.packs.pictures import shrunk

# Over 300 dots an inch across a card.
_PICTURE_SIDE = 800
# Enlarged here, since many viewers and printers would blur it.
_SPRITE_ZOOM = 8
_OUTLINE = "#1a1230"
GOLD_HUE = 36


def as_jpeg(data: bytes, name: str) -> bytes:
    """A picture as a JPEG: upright, on white, and no larger than print can show."""
    picture = shrunk(data, name, _PICTURE_SIDE).convert("RGBA")
    zoom = _PICTURE_SIDE / max(picture.size)
    size = (max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1))
    # A tiny picture is pixel art.
    picture = picture.resize(size, Image.Resampling.NEAREST if zoom > _SPRITE_ZOOM else Image.Resampling.LANCZOS)
    paper = Image.new("RGB", size, "white")
    paper.paste(picture, mask=picture)
    return _saved(paper, "JPEG")


def hue_of(card_id: str) -> int:
    return zlib.crc32(card_id.encode()) % 360


def sprite(emblem: bytes, hue: int) -> bytes:
    """An emblem as pixel art, with a short palette, light from above and an outline.

    `emblem` is a PNG, black on white, at the sprite's size.
    """
    solid = Image.open(io.BytesIO(emblem)).convert("L").point(lambda level: 255 * (level < 135))
    above, below, left, right = (ImageChops.offset(solid, *step) for step in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    layers: Sequence[tuple[str, Image.Image]] = (
        *((_OUTLINE, beside) for beside in (above, below, left, right)),
        (f"hsl({hue % 360}, 85%, 65%)", solid),
        (f"hsl({(hue - 15) % 360}, 62%, 50%)", ImageChops.subtract(solid, ImageChops.darker(below, right))),
        (f"hsl({(hue + 25) % 360}, 100%, 88%)", ImageChops.subtract(solid, above)),
    )
    drawn = Image.new("RGBA", solid.size)
    for colour, mask in layers:
        drawn.paste(ImageColor.getcolor(colour, "RGBA"), mask=mask)
    return _saved(ImageOps.scale(drawn, _SPRITE_ZOOM, Image.Resampling.NEAREST), "PNG")


def _saved(image: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=90)
    return file.getvalue()
