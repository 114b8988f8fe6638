"""Staging an imported pack in short parts, to tell which cards have text that never takes effect."""

from collections.abc import Sequence

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.imported import NotedCard
from sampan.cards.staging.search import MOST_WORK, Staging

# A few seconds. Staging a whole file takes minutes, and nobody should wait for that to play.
MOST_PART_WORK = 2 * MOST_WORK


def idle_cards(staging: Staging, cards: Sequence[CardDefinition]) -> tuple[list[NotedCard], int]:
    """The idle ones among the first cards, and how many cards there was no work left for."""
    idle: list[NotedCard] = []
    work = 0
    for done, card in enumerate(cards):
        if work >= MOST_PART_WORK:
            return idle, len(cards) - done
        staged = staging.stage(card)
        work += staged.work
        if staged.idle:
            idle.append(NotedCard(card.id, card.name, staged.sentences()))
    return idle, 0
