"""The names of what a card can have, and of events' details, for card text and the log alike."""

# The flags that only this game has.
TRAITS = {
    "piercing": ("Ignores intercept", "도발 무시"),
    "any_wave": ("Attacks in any wave", "모든 웨이브에 공격"),
    "haste": ("Acts when recruited", "배치 즉시 행동"),
    "frail": ("Falls at once from lethal damage", "치명상에 즉시 쓰러짐"),
    "no_attacks": ("Cannot attack", "공격 불가"),
    "no_spells": ("Cannot cast spells", "마법 불가"),
    "unattackable": ("Cannot be attacked", "공격받지 않음"),
    "unhurt_by_attacks": ("No damage from attacks", "공격 피해 무효"),
    "unhurt_by_melee": ("No damage from melee attacks", "근접 공격 피해 무효"),
    "unhurt_by_ranged": ("No damage from ranged attacks", "원거리 공격 피해 무효"),
    "unhurt_by_spells": ("No damage from spells", "마법 피해 무효"),
    "unhurt_by_orders": ("No damage from orders", "주문 피해 무효"),
    "not_by_melee": ("Cannot be attacked in melee", "근접 공격을 받지 않음"),
    "not_by_range": ("Cannot be attacked at range", "원거리 공격을 받지 않음"),
    "loses_ranged": ("No ranged attack", "원거리 공격 불가"),
    "loses_intercept": ("No intercept", "도발 없음"),
    "cannot_fall": ("Cannot fall", "쓰러지지 않음"),
    "unaffected_by_orders": ("Not affected by orders", "주문의 영향을 받지 않음"),
    "attacks_for_free": ("Attacks as a free action", "행동 없이 공격"),
    "unclearable": ("Cannot be cleared", "매장 불가"),
}
DETAILS = {
    "vanguard": ("vanguard", "전방"),
    "flank": ("flank", "측방"),
    "rear": ("rear", "후방"),
    "attack": ("attack", "공격력"),
    "life": ("life", "생명력"),
    "left": ("left", "왼쪽"),
    "center": ("center", "가운데"),
    "right": ("right", "오른쪽"),
    "spell": ("spell", "마법"),
    "order": ("order", "주문"),
}
