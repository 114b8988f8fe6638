"""The words for the slots of raises, history and the other mechanics of the published game's later years."""

from sampan.cards.language.history_words import deed_word, since_words
from sampan.cards.language.phrase_table import Lexicon, Word
from sampan.cards.language.shared_words import SHARED_WORDS
from sampan.effects import piles, players
from sampan.effects.damage import MEANT, WOUNDED
from sampan.effects.stats import THIS_ROUND, THIS_TURN
from sampan.engine.card import GRAVE, HAND
from sampan.games.gwent.phrases import amendments, orders
from sampan.games.gwent.phrases.card_sources import OPTION_PLACE
from sampan.games.gwent.phrases.modern_keywords import LEFT_OF_HAND
from sampan.games.gwent.phrases.movement import MOVED_CARDS
from sampan.games.gwent.phrases.placing import PASSED_CARDS
from sampan.games.gwent.phrases.power import LOST_BOOST
from sampan.games.gwent.rules import events
from sampan.games.gwent.rules.cards import WOULD_BE_HIT
from sampan.games.gwent.rules.position import STATUSES_REMOVED

_RAISED = {
    "value": ("this value|the value|that value|the values", "이 수치"),
    "damage": ("the damage|this damage|damage|the damage dealt", "피해량"),
    "boost": ("the boost|this boost|boost|the boost value", "증폭량"),
    "duration": ("the duration|Bleeding|the Bleeding duration", "지속 턴 수"),
    "limit": (
        "the limit|the power limit|the maximum value|the maximum power|the cost|the provision cost|"
        "the provision value|the power",
        "기준 수치",
    ),
    "targets": ("the number of targets", "대상의 수"),
    "number": ("the number spawned|the number of copies", "생성하는 수"),
    "charges": ("the number of Charges", "얻는 충전의 수"),
    "profit": ("the Profit|Profit|this unit's Profit|this card's Profit|this unit's initial Profit", "수익"),
    "tribute": ("the Tribute cost|this card's Tribute cost|this unit's Tribute cost", "공물 비용"),
    "fee": ("the Fee cost|this card's Fee cost|its cost", "요금 비용"),
    "growth": ("this card's growth|this card's Intimidate|this card's Thrive|this card's Harmony", "성장량"),
}
_NOTED = {
    "spent": ("the number of coins spent", "쓴 동전 수"),
    MEANT: ("the full amount of that damage", "그 피해의 원래 수치"),
    WOUNDED: ("the number of units that lost power", "전력을 잃은 유닛 수"),
    MOVED_CARDS: ("the number of cards that moved", "실제로 이동한 카드 수"),
    STATUSES_REMOVED: ("the number of statuses removed", "없앤 상태 수"),
    LOST_BOOST: ("the amount of boost it lost", "초기화로 사라진 증폭량"),
    PASSED_CARDS: ("the number of cards it passed", "지나친 카드 수"),
    OPTION_PLACE: ("the place of the chosen option", "고른 선택지의 순서"),
}


def _words(*spellings: tuple[int, str, str]) -> list[Word]:
    return [Word(value, en, ko, stored_as=en.split("|")[0].casefold().replace(" ", "_")) for value, en, ko in spellings]


MODERN_WORDS: Lexicon = {
    "happening": (
        *SHARED_WORDS["happening"],
        Word(
            WOULD_BE_HIT,
            "take damage from another card",
            "다른 카드에게 피해를 받게 되면",
            stored_as="be_hit",
            gives=("hurt",),
        ),
    ),
    "raised": [Word(name, en, ko, stored_as=name) for name, (en, ko) in _RAISED.items()],
    "noted": [Word(name, en, ko, stored_as=name) for name, (en, ko) in _NOTED.items()],
    "offset": _words((1, "more", "높은"), (-1, "less", "낮은")),
    "one_player": (
        Word(players.YOU, "you", "내|당신", stored_as="you", plural=True),
        Word(players.OPPONENT, "your opponent|the opponent|opponent", "상대", stored_as="opponent"),
    ),
    "one_holder": (
        Word(piles.MINE, "your", "내|나의", stored_as="your"),
        Word(piles.THEIRS, "your opponent's|the opponent's", "상대의|상대", stored_as="your_opponent"),
    ),
    "opening_pile": (
        *_words((HAND, "hand", "손"), (GRAVE, "graveyard", "무덤")),
        Word(LEFT_OF_HAND, "hand's leftmost position", "손의 맨 왼쪽", stored_as="left_of_hand"),
    ),
    "likeness": _words((0, "primary category", "주 태그"), (1, "color|border color", "색"), (2, "name", "이름")),
    "grouping": (
        Word(0, "primary category/categories", "주 태그", "primary", stored_as="primary"),
        Word(1, "Gang/Gangs|Gang category", "갱단", "gang", stored_as="gang"),
    ),
    "fired": _words(
        (events.GRACE, "Grace", "기품|은총 달성"),
        (events.PATIENCE, "Patience", "인내"),
        (events.SYMBIOSIS, "Symbiosis", "공생"),
        (events.FEE_PAID, "Fee", "요금"),
    ),
    "always": _words((amendments.DEATHBLOW, "Deathblow", "결정타"), (amendments.CONSPIRACY, "Conspiracy", "음모")),
    "cost": _words((0, "Fee", "요금"), (1, "Tribute", "공물")),
    "part": _words(
        (orders.END_OF_TURN, "end of turn", "턴 종료"),
        (orders.PROFIT, "Profit", "수익"),
        (orders.VETERAN, "Veteran", "베테랑"),
        (orders.VITALITY, "Vitality", "활력"),
    ),
    "chosen_row": _words(
        (0, "the chosen row", "고른 전열"), (1, "the row opposite the chosen one", "고른 전열의 맞은편")
    ),
    "spot_side": _words((1, "the left", "왼쪽"), (2, "the right", "오른쪽"), (3, "each side|both sides", "양옆")),
    "since": since_words(THIS_TURN, THIS_ROUND),
    "deed": (
        deed_word("you_played", "you played|played by you", "내가 낸", "play", "you"),
        deed_word("opponent_played", "your opponent played|played by your opponent", "상대가 낸", "play", "opponent"),
        deed_word("destroyed", "that died|destroyed", "죽은", "destroy"),
        deed_word("your_grave", "that went to your graveyard", "내 무덤으로 간", "enter_grave", "you"),
        deed_word(
            "their_grave", "that went to your opponent's graveyard", "상대 무덤으로 간", "enter_grave", "opponent"
        ),
        deed_word("made_spy", "you gave Spying to", "내가 첩보를 준", "made_spy", "you"),
        deed_word("bounty", "that died with a Bounty", "현상금이 걸린 채 죽은", "bounty_paid"),
    ),
    "past": (
        deed_word("played", "was/were played", "나온", "play"),
        deed_word("ordered", "used its/their Order", "명령을 쓴", "ordered"),
    ),
    "not_past": (deed_word("played", "was/were not played|wasn't played", "나온", "play"),),
    "total": (
        deed_word("spent", "the coins you spent", "내가 쓴 동전 수", "coins", "you", detail="spent"),
        deed_word("damage", "the amount of damage dealt to enemy units", "적 유닛이 받은 피해량", "damage", "opponent"),
        deed_word("boost", "the amount of boost given to allied units", "아군 유닛이 받은 증폭량", "boost", "you"),
    ),
    "occasion": (
        deed_word("hurt_ally", "you damaged an allied unit", "내가 아군 유닛에게 피해를 준", "hurt_ally", "you"),
        deed_word("leader", "you used your leader|you used your leader ability", "내가 리더를 쓴", "leader", "you"),
        deed_word("order", "you used an Order|you used an Order ability", "내가 명령을 쓴", "ordered", "you"),
    ),
}
