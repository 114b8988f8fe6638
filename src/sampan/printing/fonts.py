"""The fonts that the client's build brings. No other is used, so that every machine prints the same."""

import io
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont
from typst import Fonts

from sampan.cards.packs.emblems import STATIC
from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual

FOLDER = STATIC / "fonts"
_TEXT_FONT = "Pretendard-Regular.otf"


def fonts_in(folder: Path) -> Fonts:
    """The fonts for Typst. It reads no WOFF, so those are unpacked into `folder`."""
    if not (FOLDER / _TEXT_FONT).is_file():
        en = "The fonts come with the client, which is not built. Run “npm ci” and “npm run build” in web/."
        ko = "글꼴이 들어 있는 클라이언트가 빌드되지 않았습니다. web/에서 “npm ci”와 “npm run build”를 실행하세요."
        raise Error(bilingual(en, ko))
    for packed in FOLDER.glob("*.woff"):
        font = TTFont(io.BytesIO(packed.read_bytes()), recalcTimestamp=False)
        font.flavor = None
        font.save(folder / f"{packed.stem}.ttf")
    return Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[FOLDER, folder])


def with_glyphs(text: str) -> tuple[str, list[str]]:
    """The text with a box for each character that the fonts lack, and those characters."""
    missing = sorted(set(text) - _printable())
    return text.translate(dict.fromkeys(map(ord, missing), "□")), missing


@cache
def _printable() -> frozenset[str]:
    """The characters of the text font, which the others fall back on."""
    with TTFont(FOLDER / _TEXT_FONT) as font:
        return frozenset(map(chr, font.getBestCmap()))
