"""What every game's phrase table starts from."""

from sampan.cards.language.phrase_table import Word
from sampan.effects import amounts, flow, nouns, selectors, triggers, zones
from sampan.i18n.text import bilingual

SHARED_PHRASES = (flow, zones, triggers, selectors, nouns, amounts)

WHOSE = (
    Word(0, "your", "내|아군|나의|당신의", stored_as="your"),
    Word(1, "the enemy|the opponent's|your opponent's", "적|상대|상대의", stored_as="enemy"),
)

REFERENCE_ERRORS = {
    "it": bilingual(
        "“It” has nothing to refer to: name a card earlier in the ability.",
        "“그 대상”이 가리킬 카드가 없습니다. 능력의 앞부분에서 카드를 먼저 정해 주세요.",
    ),
    "attack": bilingual(
        "“The attacker” and “that attack” need a trigger about an attack before them.",
        "“공격자”와 “그 공격”은 공격에 관한 조건 뒤에서만 쓸 수 있습니다.",
    ),
    "moment": bilingual(
        "“No abilities” needs a timing and a duration, such as “Order: … this round”.",
        "“능력을 잃는다”에는 “주문: 이번 라운드에 …”처럼 시점과 기간이 필요합니다.",
    ),
    "choice": bilingual(
        "A lasting ability cannot choose a card. Write “each …”, or give it a timing and a duration.",
        "지속 능력은 대상을 고를 수 없습니다. “모든 …”으로 쓰거나 시점과 기간을 정해 주세요.",
    ),
}
