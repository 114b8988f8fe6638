"""Other ways to word effects, and to join them."""

from sampan.cards.language.idioms import idiom, printed_idiom

_POWER = (
    printed_idiom("numeric", "damage {target} by {amount}", "damage {target} by {amount}"),
    printed_idiom("effect", "heal {target}", "heal {target}"),
    idiom("numeric", "boost self by {amount}", "{amount}만큼 스스로 증폭한다", "스스로 {amount}만큼 증폭한다"),
    idiom("numeric", "boost it by {amount}", "boost by {amount}", "{amount}만큼 증폭한다"),
    idiom("numeric", "damage self by {amount}", "{amount}만큼 스스로 피해를 준다"),
    idiom("numeric", "damage it by {amount}", "damage by {amount}", "{amount}만큼 피해를 준다"),
    idiom("numeric", "damage {target} by {amount}", "{amount}만큼 {target}에게 피해를 준다"),
    idiom(
        "numeric",
        "damage {target} by half its {stat} (rounding {rounding}) (ignoring Armor)",
        "damage {target} by half its {stat} (rounding {rounding} and ignoring Armor)",
    ),
    idiom(
        "numeric",
        "damage {target} by half each one's {stat} (rounding {rounding}) (ignoring Armor)",
        "damage {target} by half their {stat} (rounding {rounding} and ignoring Armor)",
    ),
    idiom(
        "numeric",
        "damage the three {wing} {noun} by {n}, {n2} and {n3} respectively",
        "damage the {wing} {noun} by {n}, {n2} and {n3}, respectively",
    ),
    idiom(
        "numeric", "weaken it by half its base power (rounding {rounding})", "weaken it by half (rounding {rounding})"
    ),
    idiom("numeric", "boost {target} by its {stat}", "boost {target} by 1 for each of its {stat}"),
    idiom(
        "numeric",
        "boost self by this unit's boost",
        "double the amount of boosts on self",
        "자기 자신의 증폭량이 두 배가 된다",
    ),
    idiom("effect", "heal self", "스스로 치유한다"),
    idiom("effect", "destroy self", "스스로 파괴된다"),
    idiom("effect", "set the power of self to its power", "copy its power"),
    idiom("effect", "set the power of {target} to {amount}", "set {target}<'s|'> power to {amount}"),
    idiom("effect", "set the power of it to {amount}", "set its power to {amount}"),
    idiom(
        "effect", "swap the power of self with {single}", "swap <this unit's|its own|own> power with {single}'s power"
    ),
    idiom(
        "effect",
        "swap the power of the highest {noun} with the lowest {noun}",
        "swap the power of the highest and lowest {noun}",
    ),
    idiom("effect", "reset {target}", "<reset|restore> {target}'s power"),
    idiom("effect", "damage {target} by {n} for each {counted}", "{target}에게 {counted} 하나당 {n}만큼 피해를 준다"),
    idiom(
        "clause",
        "damage a {noun} by {n}, then damage a {noun} by {n2}, then damage a {noun} by {n3}",
        "damage {noun} by {n}, {n2} and then {n3}",
    ),
)

_TWO_TARGETS = tuple(
    idiom(
        "clause",
        f"{verb} {{target}} by {{n}} and {verb} {{target2}} by {{n2}}",
        f"{verb} {{target}} by {{n}} and {{target2}} by {{n2}}",
    )
    for verb in ("damage", "boost")
)

_STATUSES = (
    idiom("numeric", "give self {amount} Armor", "방어구 {amount}을/를 얻는다"),
    idiom("numeric", "give {target} {amount} Armor", "<add|give> {amount} Armor to {target}"),
    idiom("numeric", "give it {amount} Armor", "add {amount} Armor"),
    idiom("numeric", "give self {amount} Charge", "{amount} 충전을 획득한다"),
    idiom(
        "numeric",
        "give {target} {amount} Charge",
        "give {amount} Charge to {target}",
        "{target}에게 {amount} 충전을 준다",
    ),
    idiom("numeric", "give it {amount} Charge", "{amount} 충전을 준다"),
    idiom("numeric", "give self {counted_status} {amount}", "gain {counted_status} {amount}"),
    idiom("effect", "give it {status}", "{status}<| 능력>을/를 준다"),
    idiom("effect", "give it Zeal", "열의<| 능력>을/를 준다"),
    idiom("effect", "give {target} Zeal", "give Zeal to {target}"),
    idiom("effect", "give {target} Immune", "make {target} Immune"),
    idiom(
        "effect",
        "{target} has {status@held_status} {duration}",
        "give {target} {status@held_status} {duration}",
        "{duration} {target}에게 {status@held_status}을/를 <준다|부여한다>",
    ),
    idiom("effect", "lock it", "구속한다"),
    idiom("effect", "remove Lock from {target}", "unlock {target}"),
    idiom("effect", "toggle {any_status} on {target}", "toggle {target}<'s|'> {any_status}"),
    idiom("effect", "toggle {any_status} on it", "toggle <its|their> {any_status}"),
    idiom("effect", "remove {any_status} from {target}", "remove {target}<'s|'> {any_status}"),
    idiom("effect", "remove {any_status} from it", "remove <its|their> {any_status}", "{any_status}을/를 제거한다"),
    idiom("effect", "remove all Charges from self", "remove all Charges", "모든 <충전량|충전 횟수>을/를 제거한다"),
    idiom("effect", "refresh this ability", "refresh <{own_name}'s|its> Charge count"),
    idiom("effect", "trigger the {timing} of {target}", "<trigger|repeat> {target}'s {timing}<| ability>"),
    idiom(
        "effect",
        "trigger the {timing} of it",
        "<trigger|repeat> <its|their> {timing}<| ability>",
        "해당 유닛의 {timing} 능력이 발동된다",
    ),
    idiom("effect", "clear {weather} from all rows", "clear all {weather}<| from the board| from the battlefield>"),
)

_CARDS = (
    idiom(
        "scalable",
        "spawn {made} on {landing}",
        "spawn {made} and summon <it|them> <to|on> {landing}",
        "spawn and summon {made} <to|on> {landing}",
        "{made}을/를 생성하고 <|해당 아군을 >{landing}<(으)로|에> 소환한다",
    ),
    idiom("scalable", "spawn {made} on this row", "spawn {made} at the end of <the|this> row"),
    idiom("scalable", "spawn and play {made}", "spawn {made}<, then| and> play it"),
    idiom(
        "effect",
        "spawn {made} on {spot}",
        "<spawn|create> {made}<, then| and|.> <place|put|move|add> <it|them> <to|on|at|in|into> {spot}",
        "{made}을/를 <생성하고|생성하여|생성해> {spot}<에 놓는다|(으)로 옮긴다>",
    ),
    idiom(
        "effect",
        "spawn {made} in {spot@deck}",
        "<spawn|create> {made}<, then| and|.> shuffle <it|them> into {spot@deck}",
        "{made}을/를 <생성하고|생성하여|생성해> {spot@deck}에 <넣어 섞는다|섞어 넣는다>",
    ),
    idiom("effect", "repeat this ability once", "repeat the Deploy ability (one time only)"),
    idiom("effect", "clear {weather} from an allied row", "<clear|remove> a {weather} from your side"),
    # A row holds one row effect at most.
    idiom("effect", "clear {weather} from {rows}", "<clear|remove> a {weather} from {rows}"),
    idiom("effect", "create {created}", "create {created}<, then| and> play it"),
    idiom("effect", "play {group} from your hand", "play {group}", "{group}을/를 낸다"),
    idiom(
        "effect",
        "play {off_board}",
        "<immediately |>play {off_board} <again|immediately>",
        "immediately play {off_board}",
    ),
    idiom(
        "effect",
        "play {pile_selector} from your opponent's graveyard",
        "resurrect {pile_selector} from your opponent's graveyard",
    ),
    idiom(
        "effect", "summon {pile_selector} from {piles} to {landing}", "summon {pile_selector} to {landing} from {piles}"
    ),
    idiom("scalable", "discard {group} from your hand", "discard {group}", "{group}을/를 버린다"),
    idiom("effect", "banish it", "추방한다"),
    idiom("scalable", "draw a card", "카드 하나를 뽑는다"),
    idiom("effect", "draw the top unit from your deck", "draw a unit<| from your deck>"),
    idiom(
        "effect",
        "return self to your hand",
        "return this unit from the battlefield to your hand",
        "이 유닛을 전장에서 당신의 손으로 되돌린다",
    ),
    idiom(
        "effect",
        "move {pile_selector} from your opponent's graveyard to your graveyard",
        "move {pile_selector} from your opponent's graveyard to yours",
    ),
    idiom("effect", "move {group} on a row to the other row", "move {group} from one row to the other<| row>"),
    idiom("effect", "move {target} to the row behind", "push {target} to the row above <it|them>"),
    idiom("effect", "move self to {way}", "move to {way}"),
)

_OPPONENT = (
    idiom(
        "effect",
        "summon {automatic_selector} from your opponent's deck to {landing}",
        "your opponent summons {automatic_selector} from their deck <to|on> {landing@plain_rows}",
        "상대<가|는> 자신의 덱 {automatic_selector}을/를 {landing@plain_rows}(으)로 소환한다",
    ),
    idiom(
        "effect", "discard {ranked} from your opponent's hand", "your opponent discards {ranked} <from|in> their hand"
    ),
    idiom(
        "clause",
        "destroy the lowest allied {kinds} and destroy the lowest enemy {kinds}",
        "each player destroys their lowest {kinds}",
        "두 플레이어 모두의 전력이 가장 낮은 {kinds}을/를 파괴한다",
    ),
    idiom(
        "clause",
        "destroy the highest allied {kinds} and destroy the highest enemy {kinds}",
        "each player destroys their highest {kinds}",
    ),
    idiom(
        "clause",
        "summon {automatic_selector} from your deck to the allied {line} row "
        "and summon {automatic_selector} from your opponent's deck to the enemy {line} row",
        "each player summons {automatic_selector} from their deck to the {line} row",
        "양 플레이어의 덱에서 {automatic_selector}을/를 {line} 전열로 소환한다",
    ),
)

_JOINS = (
    idiom("effect", "{effect}", "if possible, {effect}", "가능한 경우 {effect}"),
    idiom("body", "{sentence}. {body}", "{sentence}; {body}"),
    idiom(
        "sentence",
        "transform {target} into {made} without changing power",
        "{target}을/를 {made}(으)로 변이한다. 전력은 변하지 않는다",
    ),
    idiom("sentence", "transform into {made} without changing power", "{made}(으)로 변이한다. 전력은 변하지 않는다"),
    idiom("sentence", "{sentence}", "{sentence}. the others remain on top"),
    idiom(
        "sentence",
        "play {pile_selector} from your deck",
        "play {pile_selector} from your deck. shuffle the others back",
    ),
    idiom(
        "sentence", "{effect}. if it is {state}, {effect2} instead", "{effect}. if it was {state}, {effect2} instead"
    ),
    idiom(
        "sentence",
        "{effect}. if it is a unit whose power is a multiple of {n}, {effect2} instead",
        "{effect}. if its power <was|is> a multiple of {n}, {effect2} instead",
    ),
    idiom(
        "sentence",
        "if it is {state}, {clause}. otherwise, if it is {state2}, {clause2}",
        "if it<'s| is> {state}, {clause}. if it<'s| is> {state2}, {clause2}",
        "해당 유닛이 {state} 경우, {clause}. 해당 유닛이 {state2} 경우, {clause2}",
    ),
    idiom(
        "sentence",
        "{numeric}. increase that amount by {n} for each point of adjacent Crewmen",
        "{numeric}. Fresh Crew: increase the damage dealt by {n}",
    ),
    *(
        idiom(
            "sentence",
            f"{verb} the {{noun}} among them by {{amount}}",
            f"if <they are |>{{noun}}, {verb} them by {{amount}}<| as well>",
        )
        for verb in ("boost", "damage", "strengthen", "weaken")
    ),
    *(
        idiom(
            "sentence",
            f"if there are no other {{kinds}} on this row, {verb} self by {{amount}}",
            f"{verb} <self|this unit> by {{amount}} if it is the only {{kinds}} on <the|this> row",
        )
        for verb in ("boost", "strengthen")
    ),
)

IDIOMS = (*_POWER, *_TWO_TARGETS, *_STATUSES, *_CARDS, *_OPPONENT, *_JOINS)
