"""What the words of a lasting ability would give away of hidden cards, since their result is always on show."""

from sampan.effects.amounts import HighestAmong
from sampan.effects.nouns import Allied, AnyCard, Enemy
from sampan.effects.piles import CountedInPiles, Piles
from sampan.engine.card import GRAVE
from sampan.engine.phrase import Phrase


def tells_cards_apart(noun: Phrase) -> bool:
    """Whether it asks more of a card than whose it is. Every card in a pile is a unit."""
    return any(not isinstance(part, (AnyCard, Allied, Enemy)) and not type(part).card_kinds for part in noun.walk())


def piles_read(phrase: Phrase, reads_stats: bool = False) -> list[Piles]:
    """The piles of which a phrase tells more than their size. Text in quotes is another card's."""
    if isinstance(phrase, CountedInPiles) and (reads_stats or tells_cards_apart(phrase.noun)):
        return [phrase.piles, *piles_read(phrase.noun)]
    parts = [] if type(phrase).is_quote else phrase.parts
    return [piles for part in parts for piles in piles_read(part, isinstance(phrase, HighestAmong))]


def retire_zones_read(phrase: Phrase) -> int:
    """The same for retire zones alone, as the bits of a pile's holder."""
    holders = 0
    for piles in piles_read(phrase):
        holders |= piles.holder if piles.zones >> GRAVE & 1 else 0
    return holders
