"""Opening a card's picture, which may be anything. It is shrunk as it is decoded, wherever its format allows."""

import io
import math
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageFile, ImageOps, JpegImagePlugin

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs import png
from sampan.cards.problems import Problem
from sampan.cards.sheets.files import read_bytes, unreadable
from sampan.engine.api.errors import Error
from sampan.i18n.text import Text, clipped, localized

MOST_PIXELS = 64_000_000
# For a picture that cannot be shrunk until all of it is in memory.
_MOST_DECODER_BYTES = 80_000_000
_LONGEST_SIDE = 30_000
_STRIP_PIXELS = 250_000
_FORMATS = ("PNG", "JPEG", "WEBP")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        # Pillow warns of large pictures, for which there is a lower limit here.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        en, ko = "It has more than {most} pixels.", "화소가 {most}개를 넘습니다."
        raise unreadable(clipped(name), en, ko, most=f"{MOST_PIXELS:,}") from None
    # On a damaged file, Pillow raises errors of nearly every class.
    except Exception as error:
        en, ko = "It is not a whole PNG, JPEG or WebP picture.", "온전한 PNG, JPEG, WebP 그림이 아닙니다."
        raise unreadable(clipped(name), en, ko) from error


def opened(data: bytes, name: str) -> ImageFile.ImageFile:
    """This reads only its header."""
    with _reading(name):
        image = Image.open(io.BytesIO(png.stripped(data) if data.startswith(png.SIGNATURE) else data), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        return image


def why_costly(image: ImageFile.ImageFile, data: bytes) -> Text | None:
    """Why a picture that was just opened would take much memory to decode, if it would."""
    if max(image.size) > _LONGEST_SIDE:
        en, ko = "It is more than {most} pixels wide or high.", "가로나 세로가 {most}화소를 넘습니다."
        return localized(en, ko, most=f"{_LONGEST_SIDE:,}")
    each = _decoder_bytes_per_pixel(image, data)
    if image.width * image.height * each > _MOST_DECODER_BYTES:
        en = "Saved this way, its limit is {most} million pixels. Shrink it, or save it as a non-progressive JPEG."
        ko = "이 방식으로 저장한 그림은 {most}00만 화소까지입니다. 줄이거나, 프로그레시브가 아닌 JPEG로 저장해 주세요."
        return localized(en, ko, most=int(_MOST_DECODER_BYTES / each / 1_000_000))
    return None


def _decoder_bytes_per_pixel(image: ImageFile.ImageFile, data: bytes) -> float:
    """0 for a picture that is shrunk as it is decoded."""
    if not isinstance(image, JpegImagePlugin.JpegImageFile):
        # Pillow holds four copies of a WebP.
        return 16 if image.format == "WEBP" else 0 if png.has_strips(image) else 4
    # Pillow has read up to the end of the first scan's header. Unless that scan has everything, all scans are held.
    assert image.fp is not None
    whole_scan = bytes([0xFF, 0xDA, 0, 6 + 2 * image.layers, image.layers])
    if data.startswith(whole_scan, image.fp.tell() - 8 - 2 * image.layers) and not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * sum(samples) / max([1, *samples])


def shrunk(data: bytes, name: str, side: int) -> Image.Image:
    """Upright, in RGB or RGBA, and at most `side` pixels each way. All of it must decode."""
    image = opened(data, name)
    with _reading(name):
        scale = max(image.size) / side
        image.draft(None, (math.ceil(image.width / scale), math.ceil(image.height / scale)))
        factor = max(max(image.size) // side, 1)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        small, top = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor))), 0
        rows = factor * max(_STRIP_PIXELS // (image.width * factor), 1)
        for strip in png.strips(image, data, rows) if png.has_strips(image) else _strips(image, rows):
            # Converting 16-bit grey would clip it to white.
            eight_bit = strip.point(lambda level: level / 256) if strip.mode.startswith("I") else strip
            small.paste(eight_bit.convert(mode).reduce(factor), (0, top))
            top += rows // factor
        exif, profile = image.info.get("exif", b""), image.info.get("icc_profile") if image.mode != "CMYK" else None
        image.close()
        small.thumbnail((side, side), Image.Resampling.LANCZOS)
        # Only this tag is carried over: Pillow would write the others out again, and fails on a mistyped one.
        small.getexif()[ExifTags.Base.Orientation] = _orientation(exif)
        ImageOps.exif_transpose(small, in_place=True)
        small.info = {"icc_profile": profile}
        return small


def _strips(image: Image.Image, rows: int) -> Iterator[Image.Image]:
    """Converting a strip at a time saves a second copy of the whole."""
    return (image.crop((0, top, image.width, min(top + rows, image.height))) for top in range(0, image.height, rows))


def _orientation(exif: bytes) -> int:
    """Damaged EXIF data is no reason to refuse a picture."""
    with suppress(Exception):
        tags = Image.Exif()
        tags.load(exif)
        return int(tags[ExifTags.Base.Orientation])
    return 1


def check_whole(data: bytes, name: str) -> None:
    shrunk(data, name, 100)


def picture_faults(cards: Iterable[CardDefinition]) -> Iterator[Problem]:
    for card in cards:
        try:
            if card.picture:
                check_whole(read_bytes(card.picture), card["picture"])
        except Error as error:
            yield card.problem("picture", error.text)
