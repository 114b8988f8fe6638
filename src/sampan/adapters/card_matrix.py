"""What each card prints, as a matrix with a row for each id."""

import zlib
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from sampan.cards.card_features import CardFeatures, scaled
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree, Value
from sampan.engine.card_ids import FIRST_CARD, HIDDEN_CARD

_HASHED = 64


def columns(features: CardFeatures) -> tuple[str, ...]:
    return ("hidden", *features.of_card, *(f"words_{number}" for number in range(_HASHED)))


def rows(features: CardFeatures, cards: Iterable[CardDefinition]) -> NDArray[np.float32]:
    numbers = [[0.0, *map(scaled, (*features.card(card), *_hashed(card)))] for card in cards]
    matrix = np.zeros((FIRST_CARD + len(numbers), len(columns(features))), np.float32)
    matrix[HIDDEN_CARD, 0] = 1.0
    matrix[FIRST_CARD:] = numbers
    return matrix


def _hashed(card: CardDefinition) -> list[int]:
    """Feature hashing: each word counts in the column that its checksum picks, so a pack's words need no new ones."""
    counts = [0] * _HASHED
    for word in _words(card):
        counts[zlib.crc32(word.encode()) % _HASHED] += 1
    return counts


def _words(card: CardDefinition) -> Iterator[str]:
    """A card's tags, and what fills each slot of its text. The named features only sum the text up."""
    yield from card.get("tags") or ()
    for column, program in card.programs.items():
        if program is None:
            continue
        yield f"{column} {_word(program)}"
        for tree in program.walk():
            yield from (f"{column} {_word(tree)} {slot} {_word(part)}" for slot, part in tree.parts)


def _word(part: Value) -> str:
    # A phrase's stored name stays as it is when its class is renamed.
    return part.phrase.stored_as if isinstance(part, Tree) else str(part)
