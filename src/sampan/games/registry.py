"""The one list of games. A new game gets an entry here, and the rest of Sampan finds its parts through it."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Family:
    """A game with its editions and modes. Each part is given as `module:name`, and imported when first needed."""

    # Its `GameSpec` for each game id.
    specs: Mapping[str, str]
    # Its `DeckBuilder` for each game id that has decks of its own.
    deck_builders: Mapping[str, str]
    # Its `Arranger`, which makes up positions for staging.
    arranger: str
    # For learning agents: its `Observer` and its `CardFeatures`.
    observer: str
    card_features: str
    print_layout: str
    # Its `Goal`, which the search for puzzles goes by.
    puzzle_goal: str
    # The function that turns a file of published cards into a pack.
    importer: str | None = None


FAMILIES: Mapping[str, Family] = {
    "gwent": Family(
        specs={
            "gwent": "games.gwent.spec.homecoming:Homecoming",
            "gwent-beta": "games.gwent.spec.open_beta:OpenBeta",
        },
        deck_builders={
            "gwent": "games.gwent.spec.deck_builder:HomecomingBuilder",
            "gwent-beta": "games.gwent.spec.deck_builder:BetaBuilder",
        },
        arranger="games.gwent.spec.arranger:GwentArranger",
        observer="games.gwent.ai.observation:GwentObserver",
        card_features="games.gwent.spec.card_features:CARD_FEATURES",
        print_layout="printing.gwent:GwentLayout",
        puzzle_goal="puzzles.gwent:GwentGoal",
        importer="games.gwent.importer.packing:import_published",
    ),
    "pixel-tactics": Family(
        specs={
            "pixel-tactics": "games.pixel_tactics.spec.base:PixelTactics",
            "pixel-tactics-draft": "games.pixel_tactics.spec.modes:Draft",
            "pixel-tactics-siege": "games.pixel_tactics.spec.modes:Siege",
            "pixel-tactics-duel": "games.pixel_tactics.spec.modes:Duel",
            "pixel-tactics-kings": "games.pixel_tactics.spec.modes:Kings",
        },
        deck_builders={"pixel-tactics": "games.pixel_tactics.spec.deck_builder:PixelBuilder"},
        arranger="games.pixel_tactics.spec.arranger:PixelArranger",
        observer="games.pixel_tactics.ai.observation:PixelObserver",
        card_features="games.pixel_tactics.spec.card_features:CARD_FEATURES",
        print_layout="printing.pixel_tactics:PixelLayout",
        puzzle_goal="puzzles.pixel_tactics:PixelGoal",
    ),
    "one-punch": Family(
        specs={"one-punch": "games.one_punch.spec.base:OnePunch"},
        deck_builders={"one-punch": "games.one_punch.spec.deck_builder:PunchBuilder"},
        arranger="games.one_punch.spec.arranger:PunchArranger",
        observer="games.one_punch.ai.observation:PunchObserver",
        card_features="games.one_punch.spec.card_features:CARD_FEATURES",
        print_layout="printing.one_punch:PunchLayout",
        puzzle_goal="puzzles.one_punch:PunchGoal",
    ),
}


def import_part(name: str) -> Any:
    """The class or value that one of a `Family`'s fields names."""
    return pkgutil.resolve_name(f"sampan.{name}")
