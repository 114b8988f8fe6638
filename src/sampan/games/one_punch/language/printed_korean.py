"""How One-Punch cards print some general phrases in Korean, where that game's own words read better."""

from sampan.cards.language.idioms import printed_idiom
from sampan.cards.language.phrase_table import Lexicon, Word

_LARGEST = 20

# Korean puts a change's sign in the verb: 1 감소한다. A larger change is printed with its sign.
UNSIGNED_WORDS: Lexicon = {
    name: [Word(sign * size, str(size), str(size), stored_as=str(size)) for size in range(1, _LARGEST + 1)]
    for name, sign in (("rise", 1), ("fall", -1))
}

_CHANGES = tuple(
    printed_idiom(
        category, means, wording.replace("{signed}", f"{{signed@{way}}}").replace("{signed2}", f"{{signed2@{way}}}")
    )
    for way, changes, change in (("rise", "증가한다", "올린다"), ("fall", "감소한다", "내린다"))
    for one, two in [("{trait}이/가 {signed} " + changes, "{trait}이/가 {signed}, {trait2}이/가 {signed2} " + changes)]
    for both in ["{signed} {trait} and {signed2} {trait2}"]
    for category, means, wording in (
        ("scalable", "give {target} {signed} {trait}", "{target}의 {trait}을/를 {signed} " + change),
        ("perk", "has {signed} {trait}", one),
        ("perk", "has " + both, two),
        ("perk", "has {signed} {trait} for each {counted}", "{counted} 하나당 " + one),
        ("passive", "{target} has {signed} {trait}", "{target:named}의 " + one),
        ("effect", "{target} has {signed} {trait} {duration}", "{duration} {target:named}의 " + one),
        ("effect", "{target} has " + both + " {duration}", "{duration} {target:named}의 " + two),
    )
)

# Two clauses that both end in 면 would read badly.
_WHEN_AND_IF = tuple(
    printed_idiom(
        "reaction", f"when {{watched}} {en}, if {{test}}, {{clause}}", f"{{watched}}이/가 {ko} 때 {{test}} {{clause}}"
    )
    for en, ko in (
        ("arrives", "전장에 나왔을"),
        ("is deployed", "출격했을"),
        ("is summoned", "소환되었을"),
        ("retires", "리타이어했을"),
        ("attacks", "공격했을"),
        ("is attacked", "공격받았을"),
    )
)

PRINTED_KOREAN = (
    *_CHANGES,
    *_WHEN_AND_IF,
    printed_idiom("numeric", "heal {target} by {amount}", "{target}의 체력을 {amount:number} 회복한다"),
    printed_idiom("numeric", "heal {target} by {amount}", "{target}의 체력을 {amount}만큼 회복한다"),
    printed_idiom("effect", "fully heal {target}", "{target}의 체력을 모두 회복한다"),
    printed_idiom(
        "numeric", "give {target} {n} {counted_status}", "{target}에게 {counted_status} 카운터를 {n}개 놓는다"
    ),
    printed_idiom("scalable", "gain {count} deploy token", "출격 토큰을 {count@rise}개 얻는다"),
    printed_idiom("effect", "move {in_pile} to your hand", "{in_pile}을/를 패에 넣는다"),
    printed_idiom("condition", "there is a {noun} that retired {since}", "{since} {noun}이/가 리타이어했다면"),
)
