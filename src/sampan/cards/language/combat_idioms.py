"""How One-Punch and Pixel Tactics both word some general phrases."""

from dataclasses import replace

from sampan.cards.language.idioms import printed_idiom
from sampan.cards.language.shared_words import SHARED_WORDS
from sampan.effects.piles import MINE

COMBAT_HOLDERS = [
    replace(word, ko=f"{word.ko}|아군") if word.value == MINE else word for word in SHARED_WORDS["holder"]
]

COMBAT_IDIOMS = (
    printed_idiom("trigger", "when {watched} is healed", "{watched}이/가 회복한다"),
    printed_idiom("condition", "{tested} is damaged", "{tested:named}이/가 피해를 입었다면"),
    printed_idiom("condition", "{tested} is undamaged", "{tested:named}이/가 피해를 입지 않았다면"),
    printed_idiom("condition", "there are {n} or more {noun} in {piles}", "{piles} holds {n} or more {noun:plural}"),
    printed_idiom("scalable", "{player} discards {n} cards", "{player}이/가 카드를 {n@count} 장 골라 버린다"),
    printed_idiom(
        "scalable",
        "discard a random card from your opponent's hand",
        "your opponent discards a random card",
        "상대가 무작위 카드를 한 장 버린다",
    ),
    printed_idiom(
        "scalable",
        "discard {n} random cards from your opponent's hand",
        "your opponent discards {n@count} random card/cards",
        "상대가 무작위 카드를 {n@count} 장 버린다",
    ),
)
