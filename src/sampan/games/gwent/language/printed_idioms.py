"""Wordings that are printed in place of a phrase's usual one, where that would read stiffly."""

from sampan.cards.language.idioms import printed_idiom

_EFFECTS = (
    printed_idiom("known_rows", "the row of it", "its row"),
    printed_idiom("effect", "set the power of it to {amount}", "set its power to {amount}"),
    printed_idiom("effect", "set the base power of it to {amount}", "set its base power to {amount}"),
    printed_idiom("effect", "set the Cooldown of it to {n}", "set its Cooldown to {n}"),
    printed_idiom("effect", "swap the positions of them", "swap their positions"),
    printed_idiom("effect", "set the power of self to {amount}", "set this unit's power to {amount}"),
    printed_idiom("effect", "set the base power of self to {amount}", "set this unit's base power to {amount}"),
    printed_idiom("effect", "swap the power of self with {group}", "swap this unit's power with {group}"),
    printed_idiom("effect", "trigger the {timing} of it", "trigger its {timing} ability"),
    printed_idiom("effect", "spend coins equal to your coins", "spend all your coins", "내 동전을 모두 쓴다"),
    # "A copy of a unit in your hand" would say where that unit is.
    printed_idiom(
        "scalable",
        "spawn a base copy of {group} on {spot}",
        "spawn a base copy of {group} and put it into {spot@whole_pile}",
    ),
    printed_idiom("scalable", "spawn {made} on {spot}", "spawn {made} in {spot@whole_pile}"),
    printed_idiom("numeric", "give {in_pile} {n} Armor", "give {n} Armor to {in_pile:within}"),
    printed_idiom("numeric", "give {in_pile} {n} Charges", "give {n} Charge/Charges to {in_pile:within}"),
    printed_idiom(
        "numeric",
        "remove boost equal to each one's boost from {anywhere}",
        "remove all boosts from {anywhere:within}",
        "{anywhere:within}의 증폭을 남김없이 없앤다",
    ),
    printed_idiom(
        "numeric", "remove boost equal to this unit's boost from self", "lose all boosts", "증폭을 모두 잃는다"
    ),
    printed_idiom(
        "numeric",
        "give a {noun} {counted_status} equal to its own {stat}",
        "{noun} 하나에게 {counted_status}을/를 그 자신의 {stat}만큼 준다",
    ),
    # "자신을 공개한 카드의 전력만큼" would begin as "the card that revealed self".
    printed_idiom("numeric", "boost self by {measure}", "{measure}만큼 자신을 증폭한다"),
    printed_idiom("numeric", "boost self by {derived}", "{derived}만큼 자신을 증폭한다"),
    printed_idiom(
        "numeric", "boost {target} by the {result} card's {stat}", "{result} 카드의 {stat}만큼 {target}을/를 증폭한다"
    ),
    *(
        printed_idiom("scalable", f"spawn a {{card}} on {en}", f"{ko}에 {{card}}을/를 하나씩 생성한다")
        for en, ko in (
            ("each {side} row", "각 {side} 전열"),
            ("both sides of this card", "이 카드의 양옆"),
            ("each side of {pronoun}", "{pronoun:named}의 양옆"),
        )
    ),
)

_JOINS = (
    printed_idiom(
        "clause",
        "{effect}, then if you do, {clause}",
        "{effect}, and if you do, {clause}",
        "{effect:and}, 그렇게 했다면 {clause}",
    ),
    printed_idiom(
        "clause", "{effect}, then {effect2}, then {sentence}", "{effect:then} 다음 {effect2:then} 후, {sentence}"
    ),
    printed_idiom(
        "clause",
        "give {pronoun} {status} and give {pronoun} {status2}",
        "give {pronoun} {status} and {status2}",
        "{pronoun}에게 {status}와/과 {status2}을/를 준다",
    ),
    printed_idiom(
        "clause",
        "give {target} Spying and give it {counted_status} {n}",
        "give {target:short} Spying and {counted_status} {n}",
    ),
    printed_idiom("clause", "give it Zeal and give it {n} Charges", "give it Zeal and {n} Charge/Charges"),
    printed_idiom("state_gate", "provided it is not true that {positive}", "unless {positive}"),
    *(
        printed_idiom(
            "sentence",
            f"one time {{duration}}, when {en} a {{noun}}, {{sentence}}",
            f"the next time {en} a {{noun:singular}} {{duration}}, {{sentence}}",
            f"{{duration}} {ko} 다음번에 {{noun}}을/를 내면 {{sentence}}",
        )
        for en, ko in (("you play", "내가"), ("your opponent plays", "상대가"))
    ),
)

_CARDS = (
    printed_idiom("kinds", "{tag} or {tag2} or {tag3}", "{tag}, {tag2} or {tag3}", "{tag}, {tag2} 또는 {tag3}"),
    printed_idiom(
        "pair",
        "an allied {kind} and an allied {kind2} and an allied {kind3}",
        "an allied {kind:singular}, an allied {kind2:singular} and an allied {kind3:singular}",
        "아군 {kind}, {kind2}, {kind3} 하나씩",
    ),
    printed_idiom("noun", "{noun} with power less than this unit's power", "{noun} with less power than this unit"),
    printed_idiom("noun", "{noun} with power greater than this unit's power", "{noun} with more power than this unit"),
    printed_idiom("noun", "{noun} with {stat} equal to the {stat} that it has", "{noun} with the same {stat} as it"),
    printed_idiom(
        "noun",
        "{noun} other than the first target other than the second target",
        "{noun} other than the first two targets",
    ),
    printed_idiom("target", "the {noun} at both ends on {some_rows}", "the {noun:plural} at both ends of {some_rows}"),
    printed_idiom(
        "in_pile",
        "as many {noun} as {simple_measure} from {piles}",
        "as many {noun:plural} from {piles} as {simple_measure}",
        "{simple_measure}만큼 {piles}에서 {noun}",
    ),
)

_COUNTS = (
    printed_idiom("counted", "cards among the triggering card", "triggering card/cards", "이 효과를 일으킨 카드"),
    printed_idiom("counted", "{noun} among the first target", "{noun} among the first targets"),
    printed_idiom("counted", "unique {noun} in {piles}", "{piles}에 있는 서로 이름이 다른 {noun}"),
    printed_idiom("counted", "unique {noun} in your starting deck", "내 시작 덱에 있는 서로 이름이 다른 {noun}"),
    printed_idiom(
        "measure",
        "the amount by which the {stat} of {pronoun} is below {n}",
        "the amount that {pronoun:named} is short of {n} {stat}",
    ),
    printed_idiom("measure", "its lost power", "그 대상이 받은 피해량"),
    printed_idiom("simple_measure", "this unit's lost power", "이 유닛이 받은 피해량"),
    printed_idiom("measure", "the number of times {occasion} {since}", "{since} {occasion} 총 횟수"),
    printed_idiom("points", "{n} full points of your coins", "{n} coin/coins you have", "내 동전 {n}개"),
    *(
        printed_idiom("points", "point of " + means, en, ko)
        for means, en, ko in (
            ("your coins", "coin you have", "내 동전 하나"),
            ("the excess", "point of excess damage", "초과 피해량 1"),
            ("the number of coins spent", "coin spent this way", "이렇게 쓴 동전 하나"),
            ("the number of statuses removed", "status removed", "없앤 상태 하나"),
            ("the number of units that lost power", "unit that lost power", "전력을 잃은 유닛 하나"),
            ("the number of cards that moved", "card that moved", "실제로 이동한 카드 한 장"),
            ("the number of cards it passed", "card it passed", "지나친 카드 한 장"),
            (
                "the number of units on a chosen {side} row",
                "unit on a chosen {side} row",
                "{side} 전열 하나를 골라 그 전열의 유닛 하나",
            ),
            ("the {result} card's statuses", "status on the {result} card", "{result} 카드의 상태 하나"),
        )
    ),
    printed_idiom(
        "points",
        "point of the amount by which the {stat} of {pronoun} is below {n}",
        "point that {pronoun:named} is short of {n} {stat}",
    ),
)

_CONDITIONS = (
    printed_idiom(
        "condition",
        "{tested} is a card on the {line} row",
        "{tested:named} is/are on the {line} row",
        "{tested:named}이/가 {line} 전열에 있다면",
    ),
    printed_idiom("condition", "there is a {noun} on this row", "이 전열에 {noun}이/가 있다면"),
    printed_idiom("condition", "there are no {noun} on this row", "이 전열에 {noun}이/가 없다면"),
    printed_idiom("condition", "there are {n} or more {noun} on this row", "이 전열에 {noun}이/가 {n}개 이상 있다면"),
    printed_idiom("condition", "there are no {noun} in your starting deck", "내 시작 덱에 {noun}이/가 없다면"),
    printed_idiom(
        "condition", "there are no {noun} in your opponent's starting deck", "상대의 시작 덱에 {noun}이/가 없다면"
    ),
    printed_idiom(
        "condition", "there are {n} or more {noun} in your starting deck", "내 시작 덱에 {noun}이/가 {n}장 이상 있다면"
    ),
    printed_idiom(
        "condition",
        "there are {n} or more times {occasion} {since}",
        "{occasion} {n} or more times {since}",
        "{since} {occasion} 적이 {n}번 이상 있다면",
    ),
    printed_idiom(
        "condition",
        "{tested} is a unit under {row_effect}",
        "{tested:named} is/are under {row_effect:singular}",
        "{tested:named}이/가 {row_effect} 아래에 있다면",
    ),
    printed_idiom("condition", "you have Inspired", "this unit is Inspired"),
    printed_idiom("condition", "you have Bonded", "this unit is Bonded"),
    printed_idiom(
        "condition", "this card is a card without Doomed", "this card is not Doomed", "이 카드에게 소멸이 없다면"
    ),
    printed_idiom("condition", "your coins is at most 0", "you have 0 coins", "내 동전이 없다면"),
    printed_idiom("condition", "the Counter is at least 1", "카운터가 남아 있다면"),
    printed_idiom("negation", "it is not true that you control a {noun}", "내가 {noun}을/를 조종하고 있지 않다면"),
)

_TIMES = (
    printed_idiom(
        "trigger", "when {watched} takes damage from {weathers}", "when {watched} takes damage from {weathers}"
    ),
    printed_idiom(
        "trigger",
        "when a {noun} on this row arrives there",
        "when a {noun} enters this row",
        "{noun}이/가 이 전열에 들어온다",
    ),
    printed_idiom(
        "trigger",
        "when your opponent plays an enemy {kinds}",
        "when your opponent plays a {kinds} on their side",
        "상대가 자기 진영에 {kinds}을/를 낸다",
    ),
    printed_idiom(
        "placed",
        "while this card is in your hand and deck: {reaction}",
        "while this card is in your hand or deck: {reaction}",
        "이 카드가 내 손이나 덱에 있는 동안: {reaction}",
    ),
    printed_idiom(
        "placed",
        "while this card is in your hand, deck, graveyard or side of the board: {reaction}",
        "wherever this card is: {reaction}",
        "이 카드가 어디에 있든: {reaction}",
    ),
    printed_idiom("passive", "each {noun} cannot be boosted", "no {noun:singular} can be boosted"),
    printed_idiom("passive", "self has a power that cannot be changed", "this card's power cannot be changed"),
)

IDIOMS = (*_EFFECTS, *_JOINS, *_CARDS, *_COUNTS, *_CONDITIONS, *_TIMES)
