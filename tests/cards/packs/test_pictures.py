import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageChops, PngImagePlugin

from sampan.cards.packs import pictures, png
from sampan.engine.api.errors import Unreadable
from sampan.printing.art import as_jpeg
from sampan.server.packs.pictures import all_checked, fitted


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def chunk(kind, content):
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def png_header(width, height, depth=8, interlace=0):
    header = struct.pack(">IIBBBBB", width, height, depth, 6, 0, 0, interlace)
    return png.SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", b"")


def noise(mode):
    """Smooth, so that the PNG's rows are stored as differences."""
    return Image.frombytes("RGBA", (9, 9), random.Random(1).randbytes(324)).resize((203, 151)).convert(mode)


@pytest.mark.parametrize(
    ("mode", "options"),
    [*((mode, {}) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")), ("P", {"bits": 4}), ("L", {"transparency": 90})],
)
def test_a_png_read_in_strips_is_the_png_read_whole(monkeypatch, mode, options):
    monkeypatch.setattr(pictures, "_STRIP_PIXELS", 2000)
    monkeypatch.setattr(png, "_BLOCK", 50)
    data = encoded(noise(mode), "PNG", **options)
    whole = Image.open(io.BytesIO(data)).convert("RGBA")
    assert pictures.shrunk(data, "a.png", 203).convert("RGBA").tobytes() == whole.tobytes()
    difference = ImageChops.difference(pictures.shrunk(data, "a.png", 50).convert("RGBA"), whole.resize((50, 37)))
    assert sum(difference.tobytes()) / (50 * 37 * 4) < 8


def test_the_usual_png_and_jpeg_are_never_whole_in_memory(monkeypatch):
    photo = Image.new("RGB", (4800, 1200), "red")
    files, sizes, new = [encoded(photo, kind) for kind in ("PNG", "JPEG")], [], Image.core.new
    monkeypatch.setattr(Image.core, "new", lambda mode, size: sizes.append(size) or new(mode, size))
    for data in files:
        fitted(data, "a")
        all_checked({"a": data})
        as_jpeg(data, "a")
    assert max(width * height for width, height in sizes) == 1200 * 300


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_that_is_cut_short_is_refused(kind):
    data = encoded(noise("RGB"), kind)
    with pytest.raises(Unreadable, match="not a whole"):
        pictures.check_whole(data[: len(data) * 3 // 4], "a")


def jpeg_header(width, height, one_scan=True, **options):
    data = bytearray(encoded(Image.new("RGB", (8, 8)), "JPEG", **options))
    frame = data.index(b"\xff\xc2" if options.get("progressive") else b"\xff\xc0")
    data[frame + 5 : frame + 9] = struct.pack(">HH", height, width)
    if not one_scan:
        scan = data.index(b"\xff\xda")
        data[scan : scan + 14] = b"\xff\xda\0\x08\x01\x01\0\0\x3f\0"
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: png_header(5000, 4001, interlace=1), "20 million"),
        (lambda: png_header(5000, 4001, depth=16), "20 million"),
        (lambda: png_header(30_001, 1), "30,000 pixels wide"),
        (lambda: jpeg_header(8000, 6000, progressive=True), "26 million"),
        (lambda: jpeg_header(8000, 6000, one_scan=False), "26 million"),
        (lambda: jpeg_header(5000, 3000, progressive=True, subsampling=0), "13 million"),
        (lambda: encoded(Image.new("RGB", (2501, 2000)), "WEBP", lossless=True, method=0), "5 million"),
    ],
)
def test_an_upload_that_would_take_much_memory_is_kept_as_it_is_and_not_decoded(make, said, monkeypatch):
    data = make()
    assert said in pictures.why_costly(pictures.opened(data, "a"), data)["en"]
    monkeypatch.setattr(Image.core, "new", lambda *_: pytest.fail("It was decoded."))
    assert fitted(data, "a")[1].data == all_checked({"a": data})["a"].data == data


def test_a_photo_that_cannot_be_rid_of_its_exif_goes_only_into_a_zip():
    data = jpeg_header(8000, 6000, progressive=True, exif=b"Exif\0\0MM\0*\0\0\0\x08" + bytes(6))
    with pytest.raises(Unreadable, match=r"EXIF.*26 million"):
        fitted(data, "a")
    assert all_checked({"a": data})["a"].data == data


def test_a_phones_photo_is_decoded_at_upload_and_a_picture_that_is_not_still_prints():
    photo = jpeg_header(8064, 6048)
    assert pictures.why_costly(pictures.opened(photo, "a"), photo) is None
    stored = encoded(Image.new("RGB", (2600, 2080)), "WEBP", lossless=True, method=0)
    assert Image.open(io.BytesIO(as_jpeg(stored, "a"))).size == (800, 640)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_mistyped_exif_tag_does_not_stop_a_photo_from_being_turned_upright(kind):
    # Orientation 6, and an XResolution that is text.
    tags = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + tags + bytes(4)
    data = encoded(Image.new("RGB", (80, 40)), kind, exif=exif)
    assert Image.open(io.BytesIO(as_jpeg(data, "a"))).size == (400, 800)
    kept = Image.open(io.BytesIO(fitted(data, "a")[1].data))
    assert (kept.size, dict(kept.getexif())) == ((40, 80), {})


def test_exif_that_is_rubbish_is_ignored():
    data = encoded(Image.new("RGB", (80, 40)), "PNG", exif=b"rubbish")
    assert pictures.shrunk(data, "a", 80).size == (80, 40)


def test_a_png_may_have_any_amount_of_xmp():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "<x/>" * 1_000_000, zip=True)
    data = encoded(Image.new("RGB", (80, 40)), "PNG", pnginfo=text)
    assert fitted(data, "a.png")[1].data == all_checked({"a.png": data})["a.png"].data == data
    assert Image.open(io.BytesIO(as_jpeg(data, "a.png"))).size == (800, 400)
