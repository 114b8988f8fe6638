"""The One-Punch Man TCG's own words for general phrases."""

from sampan.cards.language.combat_idioms import COMBAT_IDIOMS
from sampan.cards.language.idioms import Idiom, idiom, printed_idiom

_GENERAL = (
    printed_idiom("pronoun", "self", "this unit", "이 유닛"),
    printed_idiom("effect", "destroy {target}", "retire {target}", "{target}을/를 리타이어시킨다"),
    idiom("effect", "fully heal {target}", "{target}을/를 완전히 회복한다"),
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
    printed_idiom(
        "perk", "cannot be destroyed by abilities", "cannot be retired by abilities", "능력으로는 리타이어하지 않는다"
    ),
    printed_idiom(
        "condition",
        "{tested} was destroyed",
        "{tested:named} <retired|was retired>",
        "{tested:named}이/가 리타이어<했다면|되었다면|하면>",
    ),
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
)

_ATTACKS = (
    printed_idiom("effect", "cancel that attack", "negate that attack", "그 공격을 무효로 한다"),
    idiom(
        "pronoun",
        "the killer",
        "its killer",
        "the <unit|card|enemy|enemy unit> that <retired|killed> <it|this unit>",
        "<이 유닛|자신>을/를 <리타이어시킨|처치한> <유닛|적|적 유닛|카드>",
    ),
    printed_idiom("perk", "can attack 2 times each turn", "<can|may> attack twice <each|a|per> turn"),
    idiom("perk", "can attack 2 times each turn", "<can|may> attack twice"),
    idiom("perk", "can attack {n} times each turn", "{n}번 공격할 수 있다"),
    printed_idiom("perk", "cannot attack a {noun}", "<cannot|can't> attack {noun:plural}"),
    idiom(
        "perk",
        "cannot attack the enemy nexus",
        "<cannot|can't> attack <the|a|> nexus",
        "<can only attack|can attack only> <|enemy >units",
        "넥서스를 <공격할 수 없다|공격하지 못한다>",
    ),
    idiom(
        "perk",
        "cannot attack a unit",
        "<can only attack|can attack only> the <|enemy >nexus",
        "<|적 >넥서스만 공격할 수 있다",
    ),
    printed_idiom("perk", "cannot be attacked by a {noun}", "<cannot|can't> be attacked by {noun:plural}"),
    printed_idiom(
        "perk", "deals {n} more damage to a {noun}", "deals/deal {n} <more|extra|additional> damage to {noun:plural}"
    ),
    idiom(
        "perk",
        "deals {n} more damage to the enemy nexus",
        "deals {n} <more|extra|additional> damage to <the|a|> nexus",
        "넥서스<에게|에> 주는 피해가 {n} 증가한다",
    ),
    printed_idiom(
        "perk", "deals double damage to a unit or nexus", "deals/deal double damage", "주는 피해가 <두|2> 배가 된다"
    ),
    printed_idiom("perk", "deals double damage to a {noun}", "deals/deal double damage to {noun:plural}"),
    idiom(
        "perk",
        "deals double damage to the enemy nexus",
        "deals double damage to <the|a|> nexus",
        "넥서스<에게|에> <두|2> 배의 피해를 준다",
    ),
    printed_idiom("perk", "takes {n} less damage from a {noun}", "takes/take {n} less damage from {noun:plural}"),
    idiom(
        "passive",
        "this unit must be attacked first",
        "<enemies|enemy units> must attack this unit <first|if able|if they can>",
        "적<| 유닛>은 이 유닛을 <먼저|우선> 공격해야 한다",
    ),
    idiom(
        "trigger",
        "when {watched2} attacks {watched}",
        "when {watched} is attacked by {watched2}",
        "{watched}이/가 {watched2}에게 공격받는다",
    ),
    idiom(
        "trigger",
        "when {watched} attacks the enemy nexus",
        "when {watched} attacks <the|a> nexus",
        "{watched}이/가 넥서스를 공격한다",
    ),
    idiom("trigger", "when {watched} attacks", "after {watched} attacks", "{watched}이/가 공격한 <후|뒤><|에>"),
    printed_idiom(
        "trigger",
        "when {watched} defeats {watched2}",
        "when {watched} retires {watched2}",
        "{watched}이/가 {watched2}을/를 리타이어시킨다",
    ),
    printed_idiom(
        "trigger",
        "when {watched} defeats {watched2} with an attack",
        "when {watched} retires {watched2} <with an attack|with its attack|in combat|in battle>",
        "{watched}이/가 <공격으로|전투로> {watched2}을/를 리타이어시킨다",
    ),
    idiom(
        "perk",
        "can attack 2 times each turn",
        "<can|may> attack <an additional time|one more time|once more> each turn",
        "<매 턴|턴마다> <추가로 |>한 번 더 공격할 수 있다",
    ),
    idiom("effect", "{target} can {action} again", "{target} <can|may> {action} once more<| this turn>"),
    idiom(
        "passive",
        "this unit must be attacked first",
        "<enemies|enemy units> that can attack this unit <cannot|can't> attack <any other target|anything else>",
        "이 유닛을 공격할 수 있는 적<| 유닛>은 다른 대상을 공격할 수 없다",
    ),
    idiom("passive", "{target} deals double damage with attacks", "{target}'s attacks deal double damage"),
    idiom(
        "passive",
        "while {test}, this unit deals double damage with attacks",
        "<while|if> {test}, its attacks deal double damage",
    ),
    idiom(
        "reaction",
        "before this unit attacks {watched}, that attack deals {n} more damage",
        "this unit deals {n} <more|extra|additional> damage when <it attacks|attacking> {watched}",
        "이 유닛은 {watched}을/를 공격할 때 <추가 피해를 {n}|피해를 {n} 더> 준다",
    ),
    idiom(
        "effect",
        "that attack deals no damage",
        "<it|this unit> takes no damage from that attack",
        "그 공격<으로|의|으로는> 피해를 받지 않는다",
    ),
    idiom(
        "reaction",
        "before {watched} is attacked, redirect that attack to this unit",
        "if {watched} would be attacked, this unit is attacked instead",
        "{watched}이/가 공격받으려 <하면|한다면> 대신 이 유닛이 공격받는다",
    ),
    printed_idiom(
        "passive",
        "if {watched} would take damage, prevent that damage instead",
        "<if|when> {watched} would <take|be dealt> damage, prevent <that damage|it>",
        "{watched}이/가 피해를 받게 되면 그 피해를 막는다",
    ),
    printed_idiom(
        "passive",
        "{limit_or_none}, if {watched} would take damage, prevent that damage instead",
        "{limit_or_none}, <if|when> {watched} would <take|be dealt> damage, prevent <that damage|it>",
        "{limit_or_none}, {watched}이/가 피해를 받게 되면 그 피해를 막는다",
    ),
    idiom(
        "passive",
        "once a game, if {watched} would take damage, prevent that damage instead",
        "the first time {watched} would <take|be dealt> damage, prevent <that damage|it>",
        "{watched}이/가 처음<|으로> 피해를 <받게 되면|받게 될 때|받을 때> 그 피해를 막는다",
    ),
    idiom(
        "passive",
        "once a turn, if {watched} would take damage, prevent that damage instead",
        "the first time {watched} would <take|be dealt> damage each turn, prevent <that damage|it>",
    ),
    idiom(
        "passive",
        "this unit takes {n} less damage",
        "if this unit would <take|be dealt> damage, prevent {n} of <that damage|it>",
    ),
    *(
        idiom("perk", f"is immune to {status}", f"<cannot|can't> be {suffering}")
        for status, suffering in (
            ("Stun", "stunned"),
            ("Bind", "bound"),
            ("Silence", "silenced"),
            ("Weak", "weakened"),
            ("Burn", "burned"),
        )
    ),
    idiom("perk", "is immune to {some_status}", "{some_status} 상태가 <될 수 없다|되지 않는다>"),
)


def _bars(nexus: str, en: str, ko: str) -> list[Idiom]:
    """What a player cannot do is a modifier on their nexus."""
    means, cannot, cannot_ko = (
        nexus + " does not let its player {play}",
        en + " <cannot|can't> {play}",
        ko + " {play} 수 없다",
    )
    return [
        printed_idiom("passive", means, cannot, cannot_ko),
        printed_idiom("effect", means + " {duration}", cannot + " {duration}", "{duration} " + cannot_ko),
        printed_idiom(
            "passive",
            "while it is your turn, " + means,
            cannot + " <during|on> your turn",
            "내 턴<에| 동안> " + cannot_ko,
        ),
        printed_idiom("passive", "while {test}, " + means, "<while|if> {test}, " + cannot, "{test} " + cannot_ko),
    ]


def _plays(side: str, en: str, ko: str) -> list[Idiom]:
    """What a player does is what happens to their cards."""
    return [
        idiom(
            "trigger",
            f"when an {side} {{noun}} is deployed",
            f"when {en} deploys a {{noun}}",
            ko + " {noun}을/를 <출격시킨다|출격한다>",
        ),
        idiom(
            "trigger",
            f"when an {side} {{noun}} is summoned",
            f"when {en} summons a {{noun}}",
            ko + " {noun}을/를 소환한다",
        ),
        idiom(
            "trigger",
            f"when an {side} unit or nexus uses {{use}}",
            f"when {en} <uses|activates> {{use}}",
            ko + " {use}을/를 <쓴다|사용한다|발동한다>",
        ),
    ]


_PLAYERS = (
    *_bars("the enemy nexus", "<your|the> opponent", "상대는"),
    *_bars("your nexus", "you", "나는"),
    *_plays("allied", "you", "<내가|자신이>"),
    *_plays("enemy", "<your|the|an> opponent", "상대가"),
)

_TOKENS = (
    idiom("ability", "special ({n}): {body}", "special - pay {n} energy: {body}", "필살기 - 에너지 {n} 지불: {body}"),
    idiom(
        "body",
        "you may pay {n} {token}. if you don't, {effect}",
        "{effect} unless you pay {n} {token}",
        "{token} {n}<|개>을/를 지불하지 않으면 {effect}",
    ),
    idiom("paid_effect", "pay {n} energy: {clause}", "<pay|spend> {n} energy<| token> to {clause}"),
    idiom("ability", "pay {n} energy: {clause}", "<pay|spend> {n} energy<| token> to {clause}"),
    idiom("scalable", "pay 1 {token}", "<pay|spend> a {token}"),
    idiom("scalable", "{player} loses 1 {token}", "{player} loses a {token}"),
    idiom("scalable", "steal 1 {token}", "steal a {token}<| from your opponent>"),
    idiom(
        "scalable",
        "your opponent loses {n} {token}",
        "<remove|destroy> {n} <of your opponent's {token}|{token} from your opponent>",
        "상대<의|> {token}을/를 {n}<개|> <제거한다|없앤다>",
        "상대<의|> {token} {n}<개|>을/를 <제거한다|없앤다>",
    ),
    idiom(
        "effect",
        "gain 1 energy for each point of {measure}",
        "gain energy<| tokens> equal to {measure}",
        "{measure}만큼 에너지<| 토큰>을/를 얻는다",
    ),
    idiom(
        "effect",
        "gain a deploy token for each point of {measure}",
        "gain deploy tokens equal to {measure}",
        "{measure}만큼 출격 토큰을 얻는다",
    ),
    idiom("counted", "{token} that you have", "<|of >your {token}", "<내|자신의> {token}"),
    idiom("counted", "{token} that your opponent has", "<|of >your opponent's {token}", "상대<의|> {token}"),
    idiom("measure", "the number of {token} that you have", "your {token}"),
    printed_idiom("measure", "the number of energy that {doer} has", "the amount of energy that {doer} has/have"),
    printed_idiom(
        "condition",
        "there are {n} or more {token} that {doer} has",
        "{doer} has/have <{n} or more|at least {n}> {token:plural}",
        "{doer} {token}을/를 {n}개 이상 가지고 <있다면|있으면>",
    ),
    printed_idiom(
        "condition",
        "there are no {token} that {doer} has",
        "{doer} has/have no {token:plural}",
        "{doer} 가진 {token}이/가 없다면",
    ),
    printed_idiom(
        "condition",
        "there are {n} or fewer {token} that {doer} has",
        "{doer} has/have {n} or <less|fewer> {token:plural}",
    ),
)

_COSTS = (
    idiom(
        "cost_rule",
        "enemy {noun} cost {cost_change}",
        "{noun} <your|the> opponent deploys cost {cost_change}",
        "상대가 출격시키는 {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "cost_rule",
        "allied {noun} cost {cost_change}",
        "your {noun}<| in hand> cost {cost_change}",
        "<|each >{noun} in your hand cost {cost_change}",
        "{noun} you deploy cost {cost_change}",
        "<내|내 패의|패의|내가 출격시키는> {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "cost_rule",
        "enemy {noun} cost {cost_change}",
        "your opponent's {noun} cost {cost_change}",
        "<상대|상대의|상대 패의> {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "effect",
        "allied {noun} cost {cost_change} {duration}",
        "your {noun} cost {cost_change} {duration}",
        "{duration} 내 {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "effect",
        "enemy {noun} cost {cost_change} {duration}",
        "your opponent's {noun} cost {cost_change} {duration}",
        "{duration} 상대<|의> {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "effect",
        "the next {noun} you deploy costs {cost_change}",
        "your next {noun} costs {cost_change}",
        "<다음에|다음으로> <출격시키는|출격하는|내는> {noun}<의|은/는> {cost_change}",
    ),
    idiom(
        "effect",
        "the next {noun} you deploy {duration} costs {cost_change}",
        "your next {noun} {duration} costs {cost_change}",
        "{duration} <다음에|다음으로> <출격시키는|출격하는|내는> {noun}<의|은/는> {cost_change}",
    ),
    printed_idiom("scalable", "{change_sign} the cost of it by {n}", "{change_sign} its <|deploy >cost by {n}"),
    idiom(
        "scalable",
        "reduce the cost of it by {n}",
        "it costs {n} less<| to deploy>",
        "그 <카드|유닛>의 <출격 비용|비용>이 {n} 감소한다",
    ),
    idiom(
        "scalable",
        "increase the cost of it by {n}",
        "it costs {n} more<| to deploy>",
        "그 <카드|유닛>의 <출격 비용|비용>이 {n} 증가한다",
    ),
    idiom(
        "passive",
        "each ally pays {n} {direction} energy for specials",
        "<your|allied|your units'> specials cost {n} {direction}<| energy>",
    ),
    idiom(
        "passive",
        "each enemy pays {n} {direction} energy for specials",
        "<enemy|your opponent's> specials cost {n} {direction}<| energy>",
    ),
    idiom(
        "passive",
        "{target} pays {n} {direction} energy for specials",
        "{target}'s special costs {n} {direction}<| energy>",
    ),
)

_CHANGES = (
    idiom(
        "effect",
        "summon a {noun} from your deck",
        "search your deck for a {noun} and summon it",
        "덱에서 {noun} <하나|1장|한 장>을/를 찾아 소환한다",
    ),
    idiom(
        "scalable",
        "{player} discards {group}",
        "{player} retires {group} from their hand",
        "{player}<이/가|은/는> <|자신의 |자기 ><패|손>에서 {group}을/를 리타이어시킨다",
    ),
    idiom("effect", "discard that card", "your opponent retires that card", "상대는 그 카드를 리타이어시킨다"),
    idiom("effect", "swap this unit with {target}", "swap the <positions|places> of this unit and {target}"),
    idiom("destination", "up to 1 square", "<one|1> square", "<한|1> 칸"),
    idiom("destination", "to a free square within {n} squares", "to <a|an> <free|empty> square up to {n} squares away"),
    idiom("clause", "you may move self {destination}", "this unit <may|can> move {destination}"),
    idiom("clause", "you may move it {destination}", "it <may|can> move {destination}"),
    idiom(
        "trigger",
        "when an adjacent {noun} moves",
        "when a {noun} moves <to a square adjacent|next|adjacent> to this unit",
        "{noun}이/가 이 유닛<과|에> 인접한 칸으로 이동한다",
    ),
    idiom(
        "effect",
        "set the {trait} of {target} to {amount}",
        "{target}'s {trait} becomes <|equal to >{amount}",
        "{target}의 {trait}<이/가|은/는> {amount}<이/가 된다|와/과 같아진다>",
    ),
    idiom("effect", "set the {trait} of it to {amount}", "its {trait} becomes <|equal to >{amount}"),
    idiom(
        "numeric",
        "damage {target} by the number of its own {some_status} counters",
        "deal damage to {target} equal to the number of {some_status} counters on it",
        "deal 1 damage to {target} for each {some_status} counter on it",
    ),
    idiom("effect", "set the {trait} of it to {amount}", "set <its|their> {trait} to {amount}"),
    idiom("effect", "set the {trait} of it to {amount} {duration}", "set <its|their> {trait} to {amount} {duration}"),
    idiom("numeric", "give {target} {trait} equal to {worked_out}", "{target} gains {trait} equal to {worked_out}"),
    idiom(
        "numeric",
        "give {target} {trait} equal to {worked_out} {duration}",
        "{target} gains {trait} equal to {worked_out} {duration}",
    ),
    printed_idiom(
        "numeric",
        "give {target} attack equal to its own attack",
        "double <the attack of {target:named}|{target}'s attack>",
        "{target}의 공격력<을 두 배로 만든다|을 2배로 만든다|을 2배로 한다>",
    ),
    printed_idiom(
        "numeric",
        "give {target} attack equal to its own attack {duration}",
        "double <the attack of {target:named}|{target}'s attack> {duration}",
        "{duration} {target}의 공격력<을 두 배로 만든다|을 2배로 만든다|을 2배로 한다|이 2배가 된다>",
    ),
    idiom(
        "passive",
        "once a game, if {watched} would {happening}, {clause} instead",
        "the first time {watched} would {happening}, {clause} instead",
    ),
    idiom(
        "effect",
        "move self {destination}",
        "<this unit |><moves|teleports|jumps> {destination}",
        "<|이 유닛은 |이 유닛이 >{destination} <이동한다|순간이동한다>",
    ),
    idiom(
        "effect",
        "move {target} to a free square in {area}",
        "<return|send> {target} <|back >to {area}",
        "{target}을/를 {area}(으)로 <되돌린다|돌려보낸다>",
    ),
    idiom(
        "destination", "to a free square within 1 square", "to an adjacent <|empty |free >square", "인접한 빈 칸으로"
    ),
    idiom("scalable", "discard {in_pile}", "retire {in_pile}", "{in_pile}을/를 리타이어시킨다"),
)

_CONDITIONS = (
    printed_idiom(
        "condition",
        "{tested} is a card that {past} {since}",
        "{tested:named} {past} {since}",
        "{tested:named}이/가 {since} {past} 적이 <있다면|있으면>",
    ),
    printed_idiom(
        "condition",
        "{tested} is a card that {not_past} {since}",
        "{tested:named} {not_past} {since}",
        "{tested:named}이/가 {since} {not_past} 적이 <없다면|없으면>",
    ),
    printed_idiom(
        "condition",
        "{tested} is a card in {area}",
        "{tested:named} is/are <in|on> {area}",
        "{tested:named}이/가 {area}에 <있다면|있으면>",
    ),
    idiom(
        "condition",
        "{tested} is a card with a status",
        "{tested} has <a|any> status<| counter| effect>",
        "{tested}이/가 상태 이상<이라면|이면|에 걸려 있다면|에 걸려 있으면>",
    ),
    printed_idiom(
        "condition",
        "there is a {noun} that retired {since}",
        "a {noun:singular} <retired|was retired|has retired|has been retired> {since}",
        "{since} {noun}이/가 리타이어<했다면|했으면|되었다면>",
    ),
)

IDIOMS = (*_GENERAL, *_ATTACKS, *_PLAYERS, *_TOKENS, *_COSTS, *_CHANGES, *_CONDITIONS, *COMBAT_IDIOMS)
