"""How One-Punch cards print some general phrases in Korean, where that game's own words read better."""

from sampan.cards.language.idioms import Idiom, printed_idiom
from sampan.cards.language.phrase_table import Lexicon, Word

_LARGEST = 20

# Korean puts a change's sign in the verb: 1 감소한다. A larger change is printed with its sign.
UNSIGNED_WORDS: Lexicon = {
    name: [Word(sign * size, str(size), str(size), stored_as=str(size)) for size in range(1, _LARGEST + 1)]
    for name, sign in (("rise", 1), ("fall", -1))
}


def _changes(way: str, happens: str, does: str) -> list[Idiom]:
    """The wordings for a rise or for a fall, with its verb for a stat that changes and for changing one."""
    size, size2 = f"{{signed@{way}}}", f"{{signed2@{way}}}"
    one, two = f"{{trait}}이/가 {size} {happens}", f"{{trait}}이/가 {size}, {{trait2}}이/가 {size2} {happens}"
    both = "{signed} {trait} and {signed2} {trait2}"
    return [
        printed_idiom("scalable", "give {target} {signed} {trait}", f"{{target}}의 {{trait}}을/를 {size} {does}"),
        printed_idiom("perk", "has {signed} {trait}", one),
        printed_idiom("perk", "has " + both, two),
        printed_idiom("perk", "has {signed} {trait} for each {counted}", "{counted} <하나당|한 장당> " + one),
        printed_idiom("passive", "{target} has {signed} {trait}", "{target:named}의 " + one),
        printed_idiom("effect", "{target} has {signed} {trait} {duration}", "{duration} {target:named}의 " + one),
        printed_idiom("effect", "{target} has " + both + " {duration}", "{duration} {target:named}의 " + two),
    ]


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
    *_changes("rise", "증가한다", "올린다"),
    *_changes("fall", "감소한다", "내린다"),
    *_WHEN_AND_IF,
    printed_idiom("ability", "{limit}: pay {n} energy: {body}", "{limit}, 에너지 {n@rise} 지불: {body}"),
    printed_idiom(
        "ability", "{limit}, {timing}: pay {n} energy: {body}", "{limit}, {timing} 에너지 {n@rise} 지불: {body}"
    ),
    printed_idiom("numeric", "heal {target} by {amount}", "{target}의 체력을 {amount:number} 회복한다"),
    printed_idiom("numeric", "heal {target} by {amount}", "{target}의 체력을 {amount}만큼 회복한다"),
    printed_idiom("effect", "fully heal {target}", "{target}의 체력을 모두 회복한다"),
    printed_idiom(
        "numeric", "give {target} {n} {counted_status}", "{target}에게 {counted_status} 카운터를 {n}개 놓는다"
    ),
    printed_idiom("scalable", "gain {count} deploy token", "출격 토큰을 {count@rise}개 얻는다"),
    printed_idiom("effect", "move {in_pile} to your hand", "{in_pile}을/를 패에 넣는다"),
)
