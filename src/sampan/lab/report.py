"""A result as one HTML page that needs no other file, no script and no network."""

import base64
import json
from math import ceil
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sampan.engine.options import unknown
from sampan.engine.shapes import Language
from sampan.engine.words import LANGUAGES
from sampan.lab import wording

_MOST_BARS = 24


def report(result: dict[str, Any], language: Language = "en") -> str:
    """The page for what `simulate` gave."""
    if language not in LANGUAGES:
        raise unknown(("language", "언어"), language, LANGUAGES)
    pages = Environment(loader=PackageLoader("sampan.lab"), autoescape=True, undefined=StrictUndefined)
    pages.trim_blocks = pages.lstrip_blocks = True
    pages.globals |= {
        "language": language,
        "wording": wording,
        "say": lambda en, ko: ko if language == "ko" else en,
        "local": lambda text: text[language],
        "found": {(finding["kind"], *finding["about"]) for finding in result["findings"]},
        "bars": _bars,
        "address_of": _address_of,
    }
    return pages.get_template("report.html").render(result=result)


def _bars(lengths: list[dict[str, int]]) -> list[tuple[str, int]]:
    """A histogram's labels and heights."""
    least, most = lengths[0]["turns"], lengths[-1]["turns"]
    width = ceil((most - least + 1) / _MOST_BARS)
    return [
        (
            f"{start}–{start + width - 1}" if width > 1 else str(start),
            sum(each["games"] for each in lengths if start <= each["turns"] < start + width),
        )
        for start in range(least, most + 1, width)
    ]


def _address_of(record: dict[str, Any]) -> str:
    return "data:application/json;base64," + base64.b64encode(json.dumps(record).encode()).decode()
