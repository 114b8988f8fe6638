"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium import logger, spaces

from sampan.adapters.encoding import Encoding
from sampan.adapters.episodes import not_reset
from sampan.engine.api.options import unknown
from sampan.engine.feature_buffers import LARGEST
from sampan.engine.state import State

RENDER_MODES = ["ansi", "human"]


def registered_id(game_id: str) -> str:
    return f"sampan/{game_id}-v{Encoding.version}"


def observation_box(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Box(-LARGEST, np.iinfo(np.int16).max, (encoding.size,), np.int16)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown(("render mode", "그리기 방식"), mode, RENDER_MODES)
    return mode


def rendered(match: State | None, mode: str | None) -> str | None:
    if mode is None:
        logger.warn('Nothing is rendered. Make the environment with render_mode="ansi" or "human".')
    elif match is None:
        raise not_reset()
    elif mode == "human":
        print(match, end="\n\n")
    return str(match) if mode == "ansi" else None
