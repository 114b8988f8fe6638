"""Abilities that can each be read, and cannot share a card."""

from collections.abc import Iterator

from sampan.cards.game_spec import CardDefinition
from sampan.cards.problems import Invalid
from sampan.games.gwent.rules.cards import ANY_ROW, DISLOYAL, HAS_AMBUSH, HAS_CHARGES, GwentFace, RowAbility
from sampan.i18n.text import Text, bilingual


def check_abilities(card: CardDefinition, face: GwentFace) -> None:
    if fault := next(_faults(face), None):
        raise Invalid([card.problem("text", fault)])


def _overlap(abilities: list[RowAbility]) -> bool:
    rows = [ability.row for ability in abilities]
    return len(rows) > 1 and (ANY_ROW in rows or len(set(rows)) < len(rows))


def _faults(face: GwentFace) -> Iterator[Text]:
    if _overlap(face.orders) or _overlap(face.fees):
        yield bilingual(
            "A card has one Order and one Fee for each row. Join these, or mark them (Melee) and (Ranged).",
            "명령과 요금은 전열마다 하나씩만 둘 수 있습니다. 하나로 합치거나 (근접)과 (원거리)로 나누어 주세요.",
        )
    if any(fee.fee == 0 for fee in face.fees):
        yield bilingual("A Fee costs at least 1 coin.", "요금은 동전 1개 이상이어야 합니다.")
    if (face.traits & HAS_CHARGES and not face.orders) or (face.cooldown and not face.orders + face.fees):
        yield bilingual(
            "Charges need an Order, and a Cooldown needs an Order or a Fee.",
            "충전은 명령과, 쿨다운은 명령이나 요금과 함께 써야 합니다.",
        )
    if face.traits & HAS_AMBUSH and (face.when_played or face.fees or face.traits & DISLOYAL or face.is_leader):
        yield bilingual(
            "An Ambush is played unseen, so it cannot be a spy or a leader, or have a Deploy or a Fee.",
            "매복 카드는 뒷면으로 내므로 첩보 카드나 리더일 수 없고, 배치나 요금 능력도 가질 수 없습니다.",
        )
