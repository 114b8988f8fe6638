"""Cards' pictures. One is kept only if all of it decodes, so a worker process does this."""

import hashlib
import io
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from PIL import Image

from sampan.cards.packs.pictures import check_whole, opened_upload, shrunk
from sampan.engine.api.errors import Error
from sampan.i18n.text import localized
from sampan.server.packs.queries import StoredPicture

MOST_PIXELS_IN_ALL = 1_000_000_000
# Enough to print a card at 300 dots an inch.
_LONGEST_SIDE = 1200
_SMALL_BYTES = 200_000
# EXIF data as some programs write it, in a text chunk or in XMP.
_TEXT_EXIF = re.compile(rb"Raw profile type exif|tiff:Orientation")
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp"}


def _stored(data: bytes, kind: str) -> StoredPicture:
    return StoredPicture(hashlib.sha256(data).hexdigest(), f"image/{kind.lower()}", data)


def _kind(image: Image.Image) -> str:
    # Phones write JPEGs with a second frame, which Pillow calls MPO.
    return image.format if image.format in _SUFFIXES else "JPEG"


def all_checked(files: Mapping[str, bytes]) -> dict[str, StoredPicture]:
    """The pictures of a zipped folder, which stay as they are, byte for byte."""
    kinds, pixels = {}, 0
    for name, data in files.items():
        image = opened_upload(data, name)
        kinds[name], pixels = _kind(image), pixels + image.width * image.height
    if pixels > MOST_PIXELS_IN_ALL:
        en = "The pictures have more than {most} pixels in all. Make them smaller."
        raise Error(
            localized(
                en, "그림의 화소가 모두 합쳐 {most}개를 넘습니다. 그림을 줄여 주세요.", most=f"{MOST_PIXELS_IN_ALL:,}"
            )
        )
    for name, data in files.items():
        check_whole(data, name)
    return {name: _stored(data, kinds[name]) for name, data in files.items()}


def fitted(data: bytes, file_name: str) -> tuple[str, StoredPicture]:
    """A picture for one card, and its name in the pack. A photo is turned upright, shrunk, and rid of its EXIF."""
    image = opened_upload(data, file_name)
    kind, small = _kind(image), shrunk(data, file_name, _LONGEST_SIDE)
    if len(data) > _SMALL_BYTES or max(image.size) > _LONGEST_SIDE or "exif" in image.info or _TEXT_EXIF.search(data):
        packed = io.BytesIO()
        small.save(packed, "WEBP", quality=85, icc_profile=small.info["icc_profile"])
        data, kind = packed.getvalue(), "WEBP"
    picture = _stored(data, kind)
    stem = re.sub(r"\W+", "-", PurePosixPath(file_name).stem)[:40].strip("-") or "picture"
    return f"pictures/{stem}-{picture.digest[:8]}.{_SUFFIXES[kind]}", picture


def address_of(digest: str) -> str:
    """A picture's URL. It does not tell the pack's id, so guests may have it."""
    return f"/api/client/pictures/{digest}"
