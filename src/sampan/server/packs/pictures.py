"""Cards' pictures. A worker process decodes each one to check it, unless that would take much memory."""

import hashlib
import io
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from PIL import Image

from sampan.cards.packs.pictures import check_whole, opened, shrunk, why_costly
from sampan.cards.sheets.files import unreadable
from sampan.engine.api.errors import Error
from sampan.i18n.text import clipped, localized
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
    kinds, pixels, cheap = {}, 0, []
    for name, data in files.items():
        image = opened(data, name)
        kinds[name], pixels = _kind(image), pixels + image.width * image.height
        if why_costly(image, data) is None:
            cheap.append(name)
    if pixels > MOST_PIXELS_IN_ALL:
        en = "The pictures have more than {most} pixels in all. Make them smaller."
        raise Error(
            localized(
                en, "그림의 화소가 모두 합쳐 {most}개를 넘습니다. 그림을 줄여 주세요.", most=f"{MOST_PIXELS_IN_ALL:,}"
            )
        )
    for name in cheap:
        check_whole(files[name], name)
    return {name: _stored(data, kinds[name]) for name, data in files.items()}


def fitted(data: bytes, file_name: str) -> tuple[str, StoredPicture]:
    """A picture for one card, and its name in the pack. A photo is turned upright, shrunk, and rid of its EXIF."""
    image = opened(data, file_name)
    kind, has_exif = _kind(image), "exif" in image.info or _TEXT_EXIF.search(data)
    if (why := why_costly(image, data)) is None:
        small = shrunk(data, file_name, _LONGEST_SIDE)
        if len(data) > _SMALL_BYTES or max(image.size) > _LONGEST_SIDE or has_exif:
            packed = io.BytesIO()
            small.save(packed, "WEBP", quality=85, icc_profile=small.info["icc_profile"])
            data, kind = packed.getvalue(), "WEBP"
    elif has_exif:
        # Kept as it is, it might tell guests where it was taken.
        en, ko = "It is too large to have its EXIF data removed. {why}", "너무 커서 EXIF 정보를 지울 수 없습니다. {why}"
        raise unreadable(clipped(file_name), en, ko, why=why)
    picture = _stored(data, kind)
    stem = re.sub(r"\W+", "-", PurePosixPath(file_name).stem)[:40].strip("-") or "picture"
    return f"pictures/{stem}-{picture.digest[:8]}.{_SUFFIXES[kind]}", picture


def address_of(digest: str) -> str:
    """A picture's URL. It does not tell the pack's id, so guests may have it."""
    return f"/api/client/pictures/{digest}"
