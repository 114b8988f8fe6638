"""Words that are read and then refused, and that mostly stand for something else than any repair of them says."""

import re
from collections.abc import Iterator

from sampan.cards.language.loose.slips import own_words
from sampan.cards.language.phrase_table import PhraseTable

_THIS = "this (?:unit|hero|card)"
_THIS_KO = "(?:이 (?:유닛|영웅|카드)|자신)"
_IN_ATTACK = (
    rf"\bwhen(?:ever)? ({_THIS}) attacks ([^,.\n]+), (?:it |{_THIS} )?"
    r"(?:gets?|gains?|has) \+(\d+) (?:attack|atk)(?=\.|$)"
)
_IN_ATTACK_KO = (
    rf"(?:^|(?<=\. ))(?:{_THIS_KO}[이가] )?([^,.:\n]+)[을를] 공격(?:하면|할 때),? (?:{_THIS_KO}[의은는] )?"
    r"공격력[이을]? \+?(\d+)(?:[을를]? (?:증가|상승|올라|오[른릅]|얻)\w*)?(?=\.|$)"
)
# A word that the game must have, a pattern, and its replacement.
_REPHRASINGS = [
    (word, re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for word, pattern, replacement in (
        # A bonus in an attack on certain cards is for that attack alone. The games have different words for that.
        ("corpse", _IN_ATTACK, r"\1 has +\3 attack against \2"),
        ("corpse", _IN_ATTACK_KO, r"이 영웅은 \1을 공격할 때 공격력 +\2를 얻는다"),
        ("nexus", _IN_ATTACK, r"\1 deals \3 more damage to \2"),
        ("nexus", _IN_ATTACK_KO, r"이 유닛은 \1에게 주는 피해가 \2 증가한다"),
        # Where there are boosts, power that is gained once is a boost.
        ("boost", r"(?<=[.:,] )([^,.:\n]+) (?:gets?|gains?) \+?(\d+) power(?=\.|$)", r"boost \1 by \2"),
        ("boost", r"[은는이가] 전력 ?\+(\d+)[을를]? 얻\w+(?=\.|$)", r"을 \1만큼 증폭한다"),
    )
]


def rephrasings(table: PhraseTable, text: str) -> Iterator[str]:
    for word, pattern, replacement in _REPHRASINGS:
        if word in own_words(table) and pattern.search(text):
            yield pattern.sub(replacement, text)
