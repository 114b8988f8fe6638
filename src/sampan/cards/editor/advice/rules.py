"""How guesses are written: as synonyms that cost more than the loose reading's own."""

from sampan.cards.language.synonyms import Synonym, synonym

_GUESS_COST = 3
# More than all the guesses that one place in a text could need.
_GAP_COST = 12


def guess(pattern: str, *readings: str, cost: int = _GUESS_COST, not_after: str = "") -> Synonym:
    return synonym(pattern, *readings, cost=cost, not_after=not_after)


def gap(pattern: str, *readings: str, not_after: str = "") -> Synonym:
    """Words for something that the text does not say at all, which are tried last."""
    return synonym(pattern, *readings, cost=_GAP_COST, not_after=not_after)
