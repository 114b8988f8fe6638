"""Wordings that Korean prints in place of a phrase's usual one, where that would read stiffly."""

from collections.abc import Iterator

from sampan.cards.language.idioms import Idiom, printed_idiom

# Korean counts heroes in 명 and corpses in 구. One of anything is 하나.
_COUNTED = (
    *((f"{en}heroes", f"{ko}영웅", "명") for en, ko in (("", ""), ("enemy ", "적 "), ("allied ", "아군 "))),
    *((f"{en}corpses", f"{ko}시체", "구") for en, ko in (("", ""), ("enemy ", "적 "), ("allied ", "아군 "))),
    ("enemies", "적", "명"),
    ("allies", "아군", "명"),
)


def _counting_idioms() -> Iterator[Idiom]:
    yield printed_idiom("group", "a {noun}", "{noun} <하나|한 장>")
    yield printed_idiom("group", "a random {noun}", "무작위 {noun} <하나|한 장>")
    for en, ko, counter in _COUNTED:
        yield printed_idiom("group", f"{{n}} {en}", f"{ko} {{n}}{counter}")
        yield printed_idiom("group", f"{{n}} random {en}", f"무작위 {ko} {{n}}{counter}")
        yield printed_idiom("group", f"up to {{n}} {en}", f"{ko} 최대 {{n}}{counter}")


_BARRED = {
    "take the draw action": "소집하지",
    "recruit": "영웅을 배치하지",
    "use orders": "주문을 사용하지",
    "start operations": "작전을 개시하지",
    "set traps": "함정을 설치하지",
    "attack": "공격하지",
    "cast spells": "마법을 사용하지",
    "take leader actions": "리더 행동을 하지",
    "move heroes": "영웅을 옮기지",
    "clear corpses": "시체를 매장하지",
}
_SIDES = (("", ""), ("enemy ", "적 "), ("allied ", "아군 "))

KOREAN_PRINT = (
    *_counting_idioms(),
    *(printed_idiom("group", f"each {en}hero or leader", f"모든 {ko}영웅과 리더") for en, ko in _SIDES),
    printed_idiom(
        "effect", "heal {n} damage divided among allies", "아군들의 피해를 {n}만큼 원하는 대로 나누어 회복한다"
    ),
    printed_idiom(
        "effect", "deal {n} damage divided among enemies", "적들에게 {n}만큼의 피해를 원하는 대로 나누어 준다"
    ),
    # Nobody "gains" a loss.
    *(
        printed_idiom("scalable", f"give {{target}} -{n} {{trait}}", f"{{target}}의 {{trait}}을/를 {n} 낮춘다")
        for n in range(1, 10)
    ),
    *(
        printed_idiom("rule_modifier", f"{en} cannot {verb}", f"{ko} {stem} 못한다")
        for en, ko in (("you", "나는"), ("your opponent", "상대는"))
        for verb, stem in _BARRED.items()
    ),
    *(
        printed_idiom("scalable", f"put a {{counter}} on {n} enemies", f"적 {n}명에게 {{counter}}을/를 한 개씩 놓는다")
        for n in (2, 3)
    ),
    printed_idiom(
        "reaction", "when this unit is attacked, self strikes back", "이 <영웅이|리더가> 공격받으면 반격한다"
    ),
    printed_idiom("clause", "cancel that order and copy that order", "그 주문을 취소하고 복사한다"),
    printed_idiom("perk", "cannot attack", "공격하지 못한다"),
    printed_idiom("perk", "must be attacked first", "가장 먼저 공격 대상이 된다"),
    # With a duration these need 있게 된다, since 있다 would be "you may".
    printed_idiom("ability", "your corpses can attack", "내 시체도 공격할 수 있다"),
    printed_idiom("ability", "you can recruit to any row", "어느 줄에나 영웅을 배치할 수 있다"),
    printed_idiom("passive", "{target} can attack in any wave", "{target:named}은/는 어느 웨이브에나 공격할 수 있다"),
    printed_idiom(
        "passive", "{target} can act as soon as it is recruited", "{target:named}은/는 배치된 웨이브에도 행동할 수 있다"
    ),
    printed_idiom("passive", "while self is damaged, self {perk}", "이 <영웅은|리더는> 피해를 입은 동안 {perk}"),
    printed_idiom("passive", "while self is undamaged, self {perk}", "이 <영웅은|리더는> 피해가 없는 동안 {perk}"),
    printed_idiom(
        "passive", "self has {trait} equal to {measure}", "이 <영웅|리더>의 {trait}은/는 {measure}와/과 같다"
    ),
    printed_idiom(
        "effect", "copy an order in the enemy discard pile", "상대의 버린 카드 더미에 있는 주문 하나를 복사한다"
    ),
)
