"""Opening a card's picture, which may be anything."""

import io
import struct
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PIL import Image

from sampan.cards.edition import Design
from sampan.cards.files import read_bytes, unreadable
from sampan.cards.problems import Problem
from sampan.engine.errors import Error
from sampan.engine.words import clipped

MOST_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        # Pillow warns of large pictures, for which there is a lower limit here.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        en, ko = "It has more than {most} pixels.", "화소가 {most}개를 넘습니다."
        raise unreadable(clipped(name), en, ko, most=f"{MOST_PIXELS:,}") from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        en, ko = "It is not a whole PNG, JPEG or WebP picture.", "온전한 PNG, JPEG, WebP 그림이 아닙니다."
        raise unreadable(clipped(name), en, ko) from None


def opened(data: bytes, name: str) -> Image.Image:
    """This reads only its header."""
    with reading(name):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        return image


def decoded(data: bytes, name: str) -> Image.Image:
    image = opened(data, name)
    with reading(name):
        image.load()
    return image


def picture_faults(cards: Iterable[Design]) -> Iterator[Problem]:
    for card in cards:
        try:
            if card.picture:
                decoded(read_bytes(card.picture), card["picture"])
        except Error as error:
            yield card.problem("picture", error.text)
