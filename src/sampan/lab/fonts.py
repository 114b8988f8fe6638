"""The Korean letters of a report, so that it reads the same on a machine that has no font for them."""

import base64
import re
from collections.abc import Iterator

from sampan.cards.packs.emblems import STATIC

_FACE = re.compile(r"@font-face\{[^}]*url\(/(assets/Pretendard[^)]+)\)[^}]*unicode-range:([^;}]+)")


def font_faces(text: str) -> str:
    """CSS that holds those of the client's subsets of Pretendard which have the text's Hangul."""
    wanted = {ord(letter) for letter in re.findall("[가-힣]", text)}
    styles = "".join(file.read_text("utf-8") for file in sorted(STATIC.glob("assets/*.css"))) if wanted else ""
    return "".join(
        f'@font-face{{font-family:"Pretendard Variable";font-weight:45 920;unicode-range:{ranges};'
        f"src:url(data:font/woff2;base64,{base64.b64encode((STATIC / file).read_bytes()).decode()})}}\n"
        for file, ranges in _FACE.findall(styles)
        if not wanted.isdisjoint(_letters(ranges))
    )


def _letters(ranges: str) -> Iterator[int]:
    for first, last in re.findall(r"U\+([0-9A-F]+)(?:-([0-9A-F]+))?", ranges.upper()):
        yield from range(int(first, 16), int(last or first, 16) + 1)
