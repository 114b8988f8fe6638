"""Whether a card works for value or for control."""

from typing import cast

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.cards.packs.card_pool import CardPool
from sampan.effects.selectors import is_own
from sampan.effects.statuses import GiveCounted, GiveStatus
from sampan.effects.targets import OnCards
from sampan.engine.phrase import HARMS, Phrase
from sampan.games.gwent.phrases.movement import Move
from sampan.games.gwent.phrases.power import Reset
from sampan.games.gwent.rules.cards import IS_BLEEDING, LOCK, POISON, SPYING, GwentFace


def is_control(pool: CardPool, card: CardDefinition) -> bool:
    """Whether it can harm or hinder the opponent's cards, itself or through a hazard or a special that it names."""
    named = pool.named_by(card)
    if any(other["type"] == "hazard" for other in named):
        return True
    return any(_can_harm(pool, each) for each in (card, *(other for other in named if other["type"] == "special")))


def _can_harm(pool: CardPool, card: CardDefinition) -> bool:
    tree = card.programs["text"]
    stands_at_home = card["type"] != "special" and not cast(GwentFace, pool.faces[card.id]).statuses & SPYING
    parts = instantiate(tree).walk() if tree else ()
    targets = [part.target for part in parts if isinstance(part, OnCards) and _is_harm(part)]
    return any(not is_own(target) and not (stands_at_home and target.may_read("neighbours")) for target in targets)


def _is_harm(phrase: Phrase) -> bool:
    if isinstance(phrase, GiveStatus | GiveCounted):
        return phrase.status in (LOCK, POISON, IS_BLEEDING)
    return phrase.intent == HARMS or isinstance(phrase, Reset | Move)
