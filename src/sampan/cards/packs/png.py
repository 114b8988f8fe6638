"""Reading a PNG in little memory: without its text chunks, and a strip at a time, neither of which Pillow can do."""

import io
import struct
import zlib
from collections.abc import Iterator

from PIL import Image, ImageFile

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_END = b"\0\0\0\0IEND\xaeB`\x82"
_EIGHT_BIT_MODES = ("L", "LA", "P", "RGB", "RGBA")
_BLOCK = 65_536


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each one's type, and all of it: length, type, content and checksum."""
    view, start = memoryview(data), len(SIGNATURE)
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        if kind == b"IEND":
            return
        yield kind, view[start : start + length + 12]
        start += length + 12


def stripped(data: bytes) -> bytes:
    """A PNG with only what shows, its EXIF first. Pillow refuses text that unpacks to over 1 MB, as XMP may."""
    head, pixels = dict[bytes, memoryview](), bytearray()
    for kind, chunk in _chunks(data):
        if kind in (b"IHDR", b"PLTE", b"tRNS", b"iCCP", b"eXIf"):
            head.setdefault(kind, chunk)
        elif kind == b"IDAT":
            pixels += chunk
    return b"".join([SIGNATURE, *head.values(), pixels, _END])


def has_strips(image: ImageFile.ImageFile) -> bool:
    """Whether it is a PNG of the usual kind: 8 bits a sample, and not interlaced."""
    has_eight_bits = any(tile.args in _EIGHT_BIT_MODES for tile in image.tile)
    return image.format == "PNG" and has_eight_bits and not image.info.get("interlace")


def strips(image: Image.Image, data: bytes, step: int) -> Iterator[Image.Image]:
    """A PNG's rows from the top, as images of `step` rows each."""
    packed = io.BytesIO()
    packed.writelines(chunk[8:-4] for kind, chunk in _chunks(data) if kind == b"IDAT")
    packed.seek(0)
    inflater = zlib.decompressobj()
    width = image.width
    above = bytes(width * len(image.getbands()))
    for top in range(0, image.height, step):
        height = min(step, image.height - top)
        # A row may be stored as its difference from the one above, so that one goes first, with filter 0: none.
        rows = bytearray(b"\0" + above)
        while missing := (height + 1) * (len(above) + 1) - len(rows):
            block = inflater.unconsumed_tail or packed.read(_BLOCK)
            rows += (more := inflater.decompress(block, missing))
            if not more and (not block or inflater.eof):
                raise EOFError
        strip = Image.frombytes(image.mode, (width, height + 1), zlib.compress(rows, 0), "zip", image.mode)
        above = strip.crop((0, height, width, height + 1)).tobytes()
        strip = strip.crop((0, 1, width, height + 1))
        if image.palette:
            strip.putpalette(image.palette)
        strip.info = image.info
        yield strip
