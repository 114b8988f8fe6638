"""The game-icons.net emblems that a card's `icon` names. They come with the built client."""

import json
from functools import cache
from pathlib import Path
from typing import Any

STATIC = Path(__file__).resolve().parents[2] / "server" / "static"
_UNKNOWN = "card-random"


@cache
def _collection() -> Any:
    return json.loads((STATIC / "emblems.json").read_bytes())


def emblems() -> dict[str, Any]:
    """The emblems by name. There are none until the client is built."""
    return _collection()["icons"] if (STATIC / "emblems.json").is_file() else {}


def emblem_svg(name: str) -> str | None:
    """An emblem as SVG, drawn in `currentColor`. An unknown name gets a question mark."""
    icon = emblems().get(name) or emblems().get(_UNKNOWN)
    if icon is None:
        return None
    width, height = (icon.get(side, _collection()[side]) for side in ("width", "height"))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{icon["body"]}</svg>'
