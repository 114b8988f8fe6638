"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium import logger, spaces

from sampan.adapters.encoding import Encoding
from sampan.adapters.episodes import not_reset
from sampan.engine.api.options import unknown
from sampan.engine.encoder import LARGEST_INPUT
from sampan.engine.state import State

RENDER_MODES = ["ansi", "human"]


def registered_id(game_id: str) -> str:
    return f"sampan/{game_id}-v{Encoding.version}"


def observation_box(encoding: Encoding, seats: int = 1) -> spaces.Space[Any]:
    """The space of so many observations, one after another."""
    is_id = np.tile(encoding.is_id, seats)
    low, high = np.where(is_id, 0, -LARGEST_INPUT), np.where(is_id, len(encoding.card_ids) - 1, LARGEST_INPUT)
    return spaces.Box(low.astype(np.float32), high.astype(np.float32))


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
