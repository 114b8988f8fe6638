"""What One-Punch text can ask of the past."""

from sampan.cards.language.history_words import deed_word, since_words
from sampan.cards.language.phrase_table import Lexicon
from sampan.effects.stats import THIS_TURN

# A stored name, the events, which card of theirs, English for "did" and for "did not", and Korean.
_DEEDS = (
    (
        "deployed",
        "deploy",
        "card",
        "was/were deployed|were deployed|has been deployed",
        "was/were not deployed|were not deployed",
        "출격한",
    ),
    (
        "summoned",
        "summon",
        "card",
        "was/were summoned|were summoned|has been summoned",
        "was/were not summoned|were not summoned",
        "소환된",
    ),
    ("arrived", "deploy summon", "card", "arrived|has arrived", "did not arrive", "전장에 나온|등장한"),
    (
        "attacked",
        "attack",
        "source",
        "attacked|has attacked",
        "did not attack|has not attacked|hasn't attacked|didn't attack",
        "공격한",
    ),
    (
        "was_attacked",
        "attack",
        "card",
        "was/were attacked|were attacked|has been attacked",
        "was/were not attacked|were not attacked",
        "공격받은",
    ),
    (
        "moved",
        "move",
        "card",
        "moved|has moved",
        "did not move|has not moved|hasn't moved|didn't move",
        "이동한|움직인",
    ),
    (
        "damaged",
        "damage",
        "card",
        "took damage|has taken damage|was damaged",
        "took no damage|has not taken damage",
        "피해를 받은|피해를 입은",
    ),
    (
        "used_special",
        "special",
        "card",
        "used a special|has used a special|used its special",
        "did not use a special",
        "필살기를 쓴|필살기를 사용한",
    ),
)
PAST_WORDS: Lexicon = {
    "since": since_words(THIS_TURN),
    "past": [deed_word(name, en, ko, kinds, role=role) for name, kinds, role, en, _, ko in _DEEDS],
    "not_past": [deed_word(name, en, ko, kinds, role=role) for name, kinds, role, _, en, ko in _DEEDS],
    "deed": (
        deed_word("you_deployed", "you deployed|you have deployed", "내가 출격시킨|내가 낸", "deploy", "you"),
        deed_word("opponent_deployed", "your opponent deployed", "상대가 출격시킨|상대가 낸", "deploy", "opponent"),
        deed_word("you_summoned", "you summoned|you have summoned", "내가 소환한", "summon", "you"),
        deed_word(
            "retired",
            "that retired|that has retired|that was retired|that has been retired",
            "전장에서 리타이어한",
            "fall",
        ),
    ),
    "total": (deed_word("energy_gained", "the energy you gained", "내가 얻은 에너지 수", "energy", "you"),),
    "occasion": (
        deed_word("you_attacked", "you attacked|you have attacked", "내가 공격한", "attack", "you"),
        deed_word(
            "you_used_special", "you used a special|you have used a special", "내가 필살기를 쓴", "special", "you"
        ),
    ),
}
