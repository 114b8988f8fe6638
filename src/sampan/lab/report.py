"""A result as one HTML page that needs no other file, no script and no network."""

import base64
import json
import zlib
from itertools import groupby
from math import ceil
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.games.records import replay_record, story_of
from sampan.i18n.text import LANGUAGES, Language, Text, bilingual, joined
from sampan.lab import formatting
from sampan.lab.fonts import font_faces
from sampan.lab.intervals import is_enough

# Where `sampan` serves unless it is told otherwise.
USUAL_SERVER = "http://127.0.0.1:8338"
_MOST_BARS = 16

Row = dict[str, Any]


def report(result: dict[str, Any], language: Language = "en") -> str:
    """The HTML report of a result from `simulate`, `measure_card` or `compare`."""
    if language not in LANGUAGES:
        raise unknown(("language", "언어"), language, LANGUAGES)
    return _page(result, language, _replays(result, USUAL_SERVER))


def pages(result: Row, server: str) -> Text:
    """The HTML report in each language, with replay links that open at `server`."""
    replays = _replays(result, server)
    return bilingual(_page(result, "en", replays), _page(result, "ko", replays))


def _page(result: Row, language: Language, replays: list[Row]) -> str:
    templates = Environment(loader=PackageLoader("sampan.lab"), autoescape=True, undefined=StrictUndefined)
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.globals |= {
        "language": language,
        "wording": formatting,
        "say": lambda en, ko: ko if language == "ko" else en,
        "local": lambda text: text[language],
        "title": lambda deck: formatting.deck_title(result, deck)[language],
        "found": {(finding["kind"], *finding["about"]) for finding in result["findings"]},
        "is_enough": is_enough,
        "bars": _bars,
        "address_of": _address_of,
    }
    page = templates.get_template("report.html").render(result=result, replays=replays)
    return page.replace("</style>", f"{font_faces(page)}</style>", 1)


def _replays(result: Row, server: str) -> list[Row]:
    return [
        kept | {"link": f"{server}/replay#{_packed(kept['record'])}", "story": _story(kept["record"])}
        for kept in result["outliers"]
    ]


def _packed(record: Row) -> str:
    """A record compressed for a link, as web/src/replay/LinkedReplay.tsx reads it."""
    return base64.b64encode(zlib.compress(json.dumps(record).encode())).decode()


def _story(record: Row) -> list[Text]:
    """A record's log as sentences, or none if this release's rules cannot replay it."""
    try:
        told = story_of(replay_record(record))
    except Error:
        return []
    runs = ((line, len(list(same))) for line, same in groupby(told))
    return [line if times == 1 else joined([line, bilingual(f"×{times}", f"×{times}")], " ") for line, times in runs]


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
