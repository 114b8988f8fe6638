"""Whether a card works for value or for control."""

from typing import cast

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import instantiate
from sampan.cards.packs.card_pool import CardPool
from sampan.effects.nouns import Adjacent
from sampan.effects.selectors import Neighbours
from sampan.engine.phrase import Phrase
from sampan.games.gwent.phrases.movement import Move, Seize
from sampan.games.gwent.phrases.power import Damage, Drain, Duel, Reset, SplitDamage, Weaken
from sampan.games.gwent.phrases.removal import Banish, Destroy
from sampan.games.gwent.phrases.rows import ThisRow
from sampan.games.gwent.phrases.selectors import Beside, is_own
from sampan.games.gwent.phrases.statuses import VITALITY, GiveStatus, GiveTimedStatus, Lock, Poison
from sampan.games.gwent.rules.cards import LOCK, POISON, SPYING, GwentFace

_HARMS = (Damage, Drain, SplitDamage, Duel, Weaken, Reset, Destroy, Banish, Lock, Poison, Seize, Move)
_NEARBY = (Adjacent, Neighbours, Beside, ThisRow)


def is_control(pool: CardPool, card: CardDefinition) -> bool:
    """Whether it can harm or hinder the opponent's cards, itself or through a hazard or a special that it names."""
    named = pool.named_by(card)
    if any(other["type"] == "hazard" for other in named):
        return True
    return any(_can_harm(pool, each) for each in (card, *(other for other in named if other["type"] == "special")))


def _can_harm(pool: CardPool, card: CardDefinition) -> bool:
    tree = card.programs["text"]
    stands_at_home = card["type"] != "special" and not cast(GwentFace, pool.faces[card.id]).statuses & SPYING
    targets = [part.target for part in (instantiate(tree).walk() if tree else ()) if _is_harm(part)]
    return any(
        not is_own(target) and not (stands_at_home and any(isinstance(part, _NEARBY) for part in target.walk()))
        for target in targets
    )


def _is_harm(phrase: Phrase) -> bool:
    if isinstance(phrase, GiveTimedStatus):
        return phrase.timed != VITALITY
    return phrase.status in (LOCK, POISON) if isinstance(phrase, GiveStatus) else isinstance(phrase, _HARMS)
