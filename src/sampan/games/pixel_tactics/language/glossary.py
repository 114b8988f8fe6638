"""The keywords that Pixel Tactics' table explains."""

from sampan.cards.game_spec import keyword

GLOSSARY = {
    "order": keyword(
        "PT-7", ("Order", "주문"), "Use it from your hand, then discard it.", "손에서 사용한 뒤 버립니다."
    ),
    "operation": keyword(
        "PT-8",
        ("Operation", "작전"),
        "Works from your reserve until its time markers run out.",
        "시간 마커가 다할 때까지 예비열에서 효과를 냅니다.",
    ),
    "trap": keyword(
        "PT-9",
        ("Trap", "함정"),
        "Lies face down in your reserve. You may spring it when its condition is met.",
        "예비열에 뒷면으로 놓았다가 조건이 맞으면 발동할 수 있습니다.",
    ),
    "spell": keyword(
        "PT-11",
        ("Spell", "마법"),
        "Cast it as an action, in this hero's wave.",
        "이 영웅의 웨이브에 행동 하나로 사용합니다.",
    ),
    "action": keyword(
        "PT-12",
        ("Action", "리더 행동"),
        "The leader's own action, in any wave.",
        "어느 웨이브에나 쓸 수 있는 리더의 행동입니다.",
    ),
    "defeat": keyword(
        "PT-18",
        ("Defeat", "쓰러뜨리기"),
        "It falls at once, without waiting for the wave's end.",
        "웨이브가 끝나기를 기다리지 않고 바로 쓰러집니다.",
    ),
    "ranged": keyword(
        "PT-21",
        ("Ranged attack", "원거리 공격"),
        "Attacks from any slot, at any target.",
        "어느 자리에서든 어느 대상이든 공격합니다.",
    ),
    "intercept": keyword(
        "PT-22",
        ("Intercept", "도발"),
        "Ranged attacks cannot reach those behind it.",
        "같은 열의 뒤쪽은 원거리 공격의 대상이 되지 않습니다.",
    ),
    "forerunner": keyword(
        "PT-23", ("Forerunner", "선 영웅"), "The hero directly in front.", "바로 앞 칸의 영웅입니다."
    ),
    "supporter": keyword("PT-23", ("Supporter", "후 영웅"), "The hero directly behind.", "바로 뒤 칸의 영웅입니다."),
    "melee": keyword(
        "PT-10", ("In melee", "맨 앞"), "Foremost in its column, corpses aside.", "시체를 빼고 세로줄의 가장 앞입니다."
    ),
    "strike_back": keyword(
        "PT-10",
        ("Strike back", "반격"),
        "It attacks the attacker, from any slot. Nobody strikes back at a strike back on their own attack.",
        "어느 자리에서든 공격자를 공격합니다. 자기 공격에 대한 반격에는 다시 반격하지 않습니다.",
    ),
    "corpses_attack": keyword(
        "PT-10",
        ("Corpses attack", "시체의 공격"),
        "A corpse attacks as a hero in its slot would, with its printed attack and no abilities.",
        "시체가 능력 없이, 인쇄된 공격력으로 그 칸의 영웅처럼 공격합니다.",
    ),
    "lethal": keyword("PT-18", ("Lethal damage", "치명상"), "Enough damage to fall.", "쓰러질 만큼의 피해입니다."),
    "guard": keyword(
        "PT-18",
        ("Guarded", "보호"),
        "Its guard takes all damage in its place.",
        "받을 피해를 보호하는 쪽이 모두 대신 받습니다.",
    ),
    "free": keyword(
        "PT-2",
        ("Free action", "행동을 쓰지 않음"),
        "It costs no action. Take it before your last action, which ends your turn.",
        "행동이 들지 않습니다. 마지막 행동으로 턴이 끝나기 전에 하세요.",
    ),
    "copy": keyword(
        "PT-11",
        ("Copy", "복사"),
        "It happens as if it were this card's own. What is still resolving cannot be chosen.",
        "이 카드의 능력인 것처럼 처리합니다. 아직 처리 중인 능력은 고를 수 없습니다.",
    ),
    "search": keyword(
        "PT-5",
        ("Search", "찾기"),
        "Take the card into your hand in secret, then shuffle.",
        "카드를 보여 주지 않고 손에 넣은 뒤 덱을 섞습니다.",
    ),
    "marker": keyword(
        "PT-24",
        ("Marker", "마커"),
        "It stays until its card falls or leaves, and does only what abilities say of it.",
        "카드가 쓰러지거나 떠날 때까지 남으며, 능력에 적힌 효과만 냅니다.",
    ),
    "no_abilities": keyword(
        "PT-24",
        ("No abilities", "능력 없음"),
        "Its printed abilities are off. What it was granted stays.",
        "인쇄된 능력이 꺼집니다. 부여받은 효과는 남습니다.",
    ),
    "granted": keyword(
        "PT-41",
        ("Given abilities", "받은 능력"),
        "It works as if printed, and in it “this hero” is whoever has it.",
        "적힌 능력처럼 작동하며, 그 안의 “이 영웅”은 능력을 받은 카드입니다.",
    ),
    "timer": keyword(
        "PT-41",
        ("Timer", "타이머"),
        "Counts down on each of its player's turns, and acts at 0. Each timer on a card counts by itself.",
        "그 카드 주인의 턴마다 하나씩 줄어 0이 되면 발동합니다. 한 카드의 여러 타이머는 따로 셉니다.",
    ),
    "changed_number": keyword(
        "PT-41",
        ("Changed numbers", "수치 변경"),
        "Every such amount in the card's abilities changes by this much, until it falls or leaves.",
        "카드가 쓰러지거나 떠날 때까지, 그 능력에 있는 해당 수치가 모두 이만큼 바뀝니다.",
    ),
    "purify": keyword(
        "PT-41",
        ("Purify", "정화"),
        "It loses the abilities, keywords and “cannot”s that it was given. Bonuses and markers stay.",
        "받은 능력과 키워드, “하지 못한다”는 효과가 없어집니다. 수치 보너스와 마커는 남습니다.",
    ),
    "replacement": keyword(
        "PT-42",
        ("Replacement", "대체"),
        "The event does not happen, and this does instead. A card that is saved by it is left just alive.",
        "원래 일어날 일 대신 이 효과가 일어납니다. 그 덕에 살아남은 카드는 겨우 살아 있을 만큼만 피해가 줄어듭니다.",
    ),
    "reveal": keyword(
        "PT-43",
        ("Reveal", "공개"),
        "Show the card to everyone. It stays where it is.",
        "카드를 모두에게 보여 줍니다. 카드는 그 자리에 남습니다.",
    ),
    "attack_kind": keyword(
        "PT-50",
        ("Melee and ranged attacks", "근접 공격과 원거리 공격"),
        "Whoever has ranged attack makes ranged attacks, and the rest melee ones. A card can say which, from any slot.",
        "원거리 공격을 가진 쪽의 공격은 원거리, 나머지는 근접입니다. 카드가 종류를 정한 공격은 어느 칸에서나 합니다.",
    ),
    "also_hits": keyword(
        "PT-51",
        ("Also hits", "함께 맞히기"),
        "Each takes the attack's damage, but only its target counts as attacked.",
        "저마다 그 공격의 피해를 받지만, 공격받은 것으로 치는 것은 공격 대상뿐입니다.",
    ),
    "cannot_fall": keyword(
        "PT-61",
        ("Cannot fall", "쓰러지지 않음"),
        "It stands whatever its damage, and cannot be defeated. The damage stays.",
        "피해를 아무리 받아도, 쓰러뜨리는 능력에도 쓰러지지 않습니다. 피해는 남습니다.",
    ),
    "unaffected": keyword(
        "PT-61",
        ("Not affected by orders", "주문의 영향을 받지 않음"),
        "No order or copy of one chooses or changes it, not even yours.",
        "내 것을 포함해 어떤 주문도, 그 복사도 이 카드를 고르거나 바꾸지 못합니다.",
    ),
    "taunt": keyword(
        "PT-63",
        ("Must be attacked first", "먼저 공격받음"),
        "An attack that can reach it must choose it, or another such card.",
        "이 카드에 닿는 공격은 이 카드나 같은 능력을 가진 카드를 대상으로 골라야 합니다.",
    ),
    "more_attacks": keyword(
        "PT-63",
        ("Several attacks", "여러 번 공격"),
        "After attacking, it may attack again in that wave. Each attack costs an action.",
        "공격한 뒤에도 그 웨이브에 다시 공격할 수 있습니다. 공격마다 행동이 듭니다.",
    ),
    "kill": keyword(
        "PT-64",
        ("Killer", "쓰러뜨린 쪽"),
        "Whoever defeated the card, or last dealt it lethal damage.",
        "그 카드를 쓰러뜨렸거나 마지막으로 치명상을 입힌 카드입니다.",
    ),
    "pass_on": keyword(
        "PT-53",
        ("Pass damage on", "피해 넘기기"),
        "After all reductions, that part of the damage goes to the other card, and is not reduced again.",
        "감소를 모두 적용한 뒤 그만큼의 피해를 다른 카드가 받으며, 다시 줄어들지 않습니다.",
    ),
    "move_damage": keyword(
        "PT-54",
        ("Move damage", "피해 옮기기"),
        "It is neither dealt nor healed, so nothing reduces it or answers it.",
        "피해를 주는 것도 회복하는 것도 아니어서, 줄어들지 않고 능력도 발동시키지 않습니다.",
    ),
    "activate": keyword(
        "PT-55",
        ("Activate an order", "주문 발동"),
        "Show the card, and copy its order. The card stays where it is.",
        "카드를 보여 주고 그 주문을 복사합니다. 카드는 그 자리에 남습니다.",
    ),
    "rearrange": keyword(
        "PT-56",
        ("Rearrange", "자리 바꾸기"),
        "Move or switch them one at a time, each once at most.",
        "하나씩 옮기거나 맞바꿉니다. 한 카드는 한 번만 고릅니다.",
    ),
    "take_control": keyword(
        "PT-56",
        ("Take control", "데려오기"),
        "It moves to an empty slot of your unit, and fights for you. It still goes to its owner's piles.",
        "내 부대의 빈칸으로 와서 내 편으로 싸웁니다. 떠날 때는 주인의 더미로 갑니다.",
    ),
    "copied_leader": keyword(
        "PT-57",
        ("Same as the enemy leader", "리더 복사"),
        "It takes what is printed on the leader opposite. If that one copies too, neither does.",
        "맞은편 리더에 인쇄된 것을 따릅니다. 그쪽도 복사하는 리더라면 둘 다 복사하지 않습니다.",
    ),
}
