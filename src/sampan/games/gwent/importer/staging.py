"""Staging the imported cards, to tell which of them have text that never takes effect."""

from collections.abc import Sequence

from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.imported import IdleCard
from sampan.cards.staging.search import MOST_WORK, Staging
from sampan.games.gwent.importer.rows import Candidate
from sampan.games.gwent.spec.arranger import GwentArranger

# For a whole file, so that one full of idle cards still ends within a server's time for a job.
MOST_IMPORT_WORK = 30 * MOST_WORK


def idle_cards(pool: CardPool, playable: Sequence[Candidate]) -> tuple[list[IdleCard], int]:
    """Also gives how many published cards there was no work left for."""
    published = [(each.card, pool.cards[each.cells["id"]]) for each in playable if each.card]
    staging, work = Staging(GwentArranger(pool)), 0
    idle: list[IdleCard] = []
    for done, (source, card) in enumerate(published):
        if work >= MOST_IMPORT_WORK:
            return idle, len(published) - done
        staged = staging.stage(card)
        work += staged.work
        if staged.idle:
            idle.append(IdleCard(source.id, source.name, staged.sentences()))
    return idle, 0
