"""What Pixel Tactics' text can ask about the turn, the wave, the round or the game so far (PT-59)."""

from sampan.cards.language.history_words import deed_word, since_words
from sampan.cards.language.idioms import idiom, printed_idiom
from sampan.cards.language.phrase_table import Lexicon
from sampan.effects.stats import THIS_ROUND, THIS_TURN, THIS_WAVE
from sampan.games.pixel_tactics.rules.declarations import BLOW
from sampan.games.pixel_tactics.rules.position import SWITCHED

# Each as its name, its English and the negative of that, its Korean, its events, and the card's part in them.
_PASTS = (
    (
        "attacked",
        "has/have attacked|attacked|has already attacked|already attacked",
        "has/have not attacked|hasn't attacked|did not attack|didn't attack|has not yet attacked",
        "공격한",
        BLOW,
        "source",
    ),
    (
        "was_attacked",
        "has/have been attacked|was attacked|were attacked",
        "has/have not been attacked|hasn't been attacked|was not attacked|wasn't attacked|were not attacked",
        "공격받은",
        BLOW,
        "card",
    ),
    (
        "took_damage",
        "has/have taken damage|took damage|was damaged|were damaged|has been damaged|was dealt damage",
        "has/have not taken damage|hasn't taken damage|took no damage|did not take damage|didn't take damage",
        "피해를 받은",
        "damage",
        "card",
    ),
    (
        "dealt_damage",
        "has/have dealt damage|dealt damage",
        "has/have not dealt damage|hasn't dealt damage|dealt no damage|did not deal damage",
        "피해를 준",
        "damage",
        "source",
    ),
    (
        "was_healed",
        "has/have been healed|was healed|were healed",
        "has/have not been healed|was not healed|were not healed",
        "회복한",
        "heal",
        "card",
    ),
    (
        "was_recruited",
        "has/have been recruited|was recruited|were recruited|entered play",
        "has/have not been recruited|was not recruited|wasn't recruited|were not recruited",
        "배치된",
        "recruit",
        "card",
    ),
    (
        "moved",
        "has/have moved|moved|was moved|were moved",
        "has/have not moved|hasn't moved|did not move|didn't move",
        "이동한",
        f"move transfer switch {SWITCHED}",
        "card",
    ),
    (
        "cast",
        "has/have cast a spell|cast a spell",
        "has/have not cast a spell|hasn't cast a spell|did not cast a spell",
        "마법을 쓴",
        "spell",
        "card",
    ),
)
# What a player does: its name, its English after "have" and in the past, its Korean, and its event.
_ACTS = (
    ("order", ("used an order", "played an order"), "주문을 쓴", "order"),
    ("recruit", ("recruited a hero", "recruited"), "영웅을 배치한", "recruit"),
    ("attack", ("attacked", "made an attack"), "공격한", "attack"),
    ("spell", ("cast a spell",), "마법을 쓴", "spell"),
    ("draw", ("drew a card", "drawn a card"), "카드를 뽑은", "draw"),
    ("clear", ("cleared a corpse",), "시체를 매장한", "clear"),
)
_PLAYERS = (("you", ("you",), "내가"), ("opponent", ("your opponent", "the opponent", "an opponent"), "상대가"))
_FALLEN = (("", "a", ""), ("you", "an allied", "아군 "), ("opponent", "an enemy", "적 "))
_FELL = ("fell", "was defeated", "has been defeated", "has fallen", "died", "was killed")

PAST_WORDS: Lexicon = {
    "since": since_words(THIS_TURN, THIS_WAVE, THIS_ROUND),
    "deed": [
        deed_word(f"recruited_by_{whose}", f"{names[0]} recruited", f"{ko} 배치한", "recruit", whose)
        for whose, names, ko in _PLAYERS
    ],
    "past": [
        *(deed_word(name, en, ko, kinds, role=role) for name, en, _, ko, kinds, role in _PASTS),
        *(
            deed_word(
                kind, f"has/have made a {kind} attack|made a {kind} attack", f"{ko} 공격을 한", BLOW, "", "source", kind
            )
            for kind, ko in (("melee", "근접"), ("ranged", "원거리"))
        ),
    ],
    "not_past": [deed_word(name, en, ko, kinds, role=role) for name, _, en, ko, kinds, role in _PASTS],
    "past_with_self": [
        deed_word("its_target", "this hero has attacked|this hero attacked", "이 영웅이 공격한", BLOW),
        deed_word(
            "its_attacker", "has/have attacked this hero|attacked this hero", "이 영웅을 공격한", BLOW, role="source"
        ),
        deed_word("its_victim", "this hero has damaged|this hero damaged", "이 영웅이 피해를 준", "damage"),
    ],
    "total": [
        deed_word("damage_to_you", "the damage that your unit has taken", "내 부대가 받은 피해량", "damage", "you"),
        deed_word(
            "damage_to_opponent",
            "the damage that the enemy unit has taken",
            "적 부대가 받은 피해량",
            "damage",
            "opponent",
        ),
    ],
    "occasion": [
        *(
            deed_word(
                f"{whose}_{name}",
                "|".join(f"{player} {have}{verb}" for have in ("", "have ") for player in names for verb in verbs),
                f"{who} {ko}",
                kind,
                whose,
            )
            for whose, names, who in _PLAYERS
            for name, verbs, ko, kind in _ACTS
        ),
        *(
            deed_word(
                f"{whose or 'any'}_fall",
                "|".join(f"{en} hero {verb}" for verb in _FELL),
                f"{ko}영웅이 쓰러진",
                "fall",
                whose,
            )
            for whose, en, ko in _FALLEN
        ),
    ],
}

PAST_IDIOMS = (
    printed_idiom(
        "condition",
        "{tested} is a card that {past} {since}",
        "{tested:named} {past} {since}",
        "{tested:named}이/가 {since} {past} 적이 있다면",
    ),
    printed_idiom(
        "condition",
        "{tested} is a card that {not_past} {since}",
        "{tested:named} {not_past} {since}",
        "{tested:named}이/가 {since} {not_past} 적이 없다면",
    ),
    printed_idiom(
        "condition", "there is a time {occasion} {since}", "{occasion} {since}", "{since} {occasion} 적이 있다면"
    ),
    *(
        idiom("noun", f"{{noun}} that {means} {{since}}", f"{{noun}} {en} <|in >{{since}}", f"{{since}} {ko} {{noun}}")
        for means, en, ko in (
            (
                "this hero has attacked",
                "<that this leader has attacked|that this hero attacked|attacked by this hero>",
                "이 <영웅이|리더가> 공격한",
            ),
            ("has attacked this hero", "that <has attacked|attacked> this leader", "이 <영웅을|리더를> 공격한"),
            (
                "this hero has damaged",
                "<that this leader has damaged|damaged by this hero>",
                "이 <영웅이|리더가> 피해를 준",
            ),
        )
    ),
    idiom("noun", "{noun} that has been recruited {since}", "{noun} recruited {since}"),
    idiom("noun", "{noun} that has taken damage {since}", "{noun} damaged {since}"),
    idiom("noun", "{noun} that {past} {since}", "{noun} <who|which> {past} {since}"),
    idiom("noun", "{noun} that {not_past} {since}", "{noun} <who|which> {not_past} {since}"),
    idiom("counted", "time you used an order {since}", "order <you|you have|you've> <played|used> {since}"),
    idiom("condition", "there is a time you used an order {since}", "{since} 내가 주문을 <사용했다면|썼다면>"),
    idiom("counted", "time you attacked {since}", "attack <you|you have|you've> made {since}"),
    *(
        idiom(
            "counted",
            f"time {en} hero fell {{since}}",
            en.partition(" ")[2] + " hero <defeated|killed|that fell|that died|that was defeated> {since}",
        )
        for _, en, _ in _FALLEN
    ),
)
