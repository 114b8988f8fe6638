"""The One-Punch Man TCG's own words for general phrases."""

from sampan.cards.language.combat_idioms import COMBAT_IDIOMS
from sampan.cards.language.idioms import idiom, printed_idiom

IDIOMS = (
    printed_idiom("pronoun", "self", "this unit", "이 유닛"),
    printed_idiom("effect", "destroy {target}", "retire {target}", "{target}을/를 리타이어시킨다"),
    printed_idiom("numeric", "heal {target} by {amount}", "{target}을/를 {amount}만큼 회복한다"),
    printed_idiom("effect", "fully heal {target}", "{target}을/를 완전히 회복한다"),
    printed_idiom("effect", "move {target} to its owner's hand", "{target}을/를 주인의 패로 되돌린다"),
    printed_idiom(
        "effect", "purify {target}", "remove all status counters from {target}", "{target}의 상태 이상을 모두 없앤다"
    ),
    printed_idiom(
        "numeric",
        "give {target} {amount} {status@counted_status}",
        "give {target} {amount:number} {status@counted_status}",
    ),
    printed_idiom("noun", "{noun} with {n} or less cost", "{noun} that costs/cost {n} or less"),
    printed_idiom("noun", "{noun} with {n} or more cost", "{noun} that costs/cost {n} or more"),
    idiom("kind", "{tag}", "{tag} unit", "{tag} 유닛"),
    idiom("scalable", "discard {group} from your hand", "discard {group}", "{group}을/를 버린다"),
    # A status is a pile of counters (OP-24).
    idiom(
        "numeric",
        "give {target} {n} {counted_status}",
        "<put|place> {n@count} {counted_status} <counter|token> on {target}",
        "give {target} {n@count} {counted_status} <counter|token>",
        "{target}<에게|에> {counted_status} 카운터를 {n@count} 개 <놓는다|올린다|준다>",
        "{target}<에게|에> {counted_status} 카운터 {n@count} <개|>을/를 <놓는다|올린다|준다>",
    ),
    idiom(
        "effect",
        "remove {any_status} from {target}",
        "remove all {any_status} counters from {target}",
        "{target}의 {any_status} 카운터를 모두 <없앤다|제거한다>",
    ),
    idiom(
        "noun", "{noun} with {any_status}", "{noun} with a {any_status} counter", "{any_status} 카운터가 있는 {noun}"
    ),
    *COMBAT_IDIOMS,
)
