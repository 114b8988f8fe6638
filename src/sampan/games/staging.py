"""Staging a game's cards: finding the words that never take effect."""

from typing import Any

from sampan.cards.packs.card_pool import CardPool
from sampan.cards.staging.arranger import Arranger
from sampan.cards.staging.search import Staging
from sampan.games.registry import FAMILIES, import_part


def staging_for(pool: CardPool) -> Staging:
    arranger: type[Arranger[Any]] = import_part(FAMILIES[pool.spec.family].arranger)
    return Staging(arranger(pool))
