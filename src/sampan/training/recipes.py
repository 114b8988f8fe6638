"""How each game's network is trained."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sampan.engine.ui.view_types import OptionValue


class Recipe(NamedTuple):
    generations: int
    # The matches of one task. They share their cards, their options and a few decks.
    matches: int
    # From one turn to the one before, this share of a return is what really followed. The rest is the network's view.
    trace_decay: float
    # How often a move is made without a look at all the options.
    exploration: float
    # Each task takes one of these.
    options: Sequence[Mapping[str, OptionValue]]


_OFFICIAL_GWENT: Mapping[str, OptionValue] = {"stratagem": True, "stack_hazards": True}
_CAUTIOUS_PUNCH: Mapping[str, OptionValue] = {
    "repeat_abilities": False,
    "first_turn_truce": True,
    "retire_new_arrivals": False,
}

RECIPES = {
    "gwent": Recipe(60, 50, 0.8, 0.05, [{}, {}, {}, _OFFICIAL_GWENT]),
    "gwent-beta": Recipe(50, 50, 0.8, 0.08, [{"choose_after_pass": True}, {"choose_after_pass": False}]),
    "pixel-tactics": Recipe(75, 15, 0.75, 0.05, [{}, {}, {}, {"lethal": "reaches", "operation_turns": 4}]),
    "one-punch": Recipe(60, 20, 0.7, 0.02, [{}, {}, {}, _CAUTIOUS_PUNCH, _CAUTIOUS_PUNCH, {"retaliation": True}]),
}
