"""Pixel Tactics' own words for the general phrases, and everyday wordings of its phrases."""

from sampan.cards.language.combat_idioms import COMBAT_IDIOMS
from sampan.cards.language.idioms import idiom, printed_idiom

_HEROES = (
    printed_idiom("pronoun", "self", "this <hero|leader>", "이 <영웅|리더>"),
    printed_idiom("watched", "this unit", "this <hero|leader>", "이 <영웅|리더>"),
    printed_idiom("simple_measure", "this unit's {stat}", "this <hero|leader>'s {stat}", "이 <영웅|리더>의 {stat}"),
    printed_idiom(
        "perk", "is guarded by this unit", "is/are guarded by this <hero|leader>", "이 <영웅|리더>의 보호를 받는다"
    ),
    printed_idiom(
        "perk", "cannot be destroyed by abilities", "cannot be defeated by abilities", "능력으로는 쓰러지지 않는다"
    ),
    printed_idiom("effect", "destroy {target}", "defeat {target}", "{target}을/를 <쓰러뜨린다|사망시킨다|물리친다>"),
    printed_idiom(
        "numeric",
        "heal {target} by {amount}",
        "heal {amount:number} damage from {target}",
        "{target}의 피해를 {amount}만큼 회복한다",
    ),
    printed_idiom("effect", "fully heal {target}", "heal all damage from {target}", "{target}의 피해를 모두 회복한다"),
    printed_idiom(
        "scalable", "discard {n} cards from your hand", "discard {n@count} card/cards", "카드를 {n@count} 장 버린다"
    ),
    printed_idiom(
        "effect",
        "move a {noun} from your deck to your hand",
        "search your deck for a {noun:singular}",
        "덱에서 {noun} 한 장을 찾아 손에 넣는다",
    ),
    printed_idiom(
        "effect",
        "move {n} {noun} from your discard pile to your hand",
        "return {n@count} {noun} from your discard pile to your hand",
        "버린 카드 더미에서 {noun} {n@count} 장을 내 손으로 가져온다",
    ),
    printed_idiom("noun", "{noun} in the same {line} as it", "{noun} in its {line}"),
    printed_idiom("trigger", "at the start of each round", "라운드가 시작될 때마다"),
    printed_idiom("trigger", "at the end of each round", "라운드가 끝날 때마다"),
    printed_idiom(
        "scalable",
        "discard a card from your opponent's hand",
        "look at <your|the> <opponent|rival>'s hand and <|choose and >discard <a|one> card< from it|>",
        "상대의 손을 보고 카드 한 장을 골라 버리게 한다",
    ),
    idiom("effect", "move {target} to its owner's discard pile", "discard {target}", "{target}을/를 버린다"),
    # A "card" that is discarded is in the hand, unless the text says otherwise.
    idiom("scalable", "discard a card from your hand", "카드 하나를 버린다"),
    idiom("scalable", "discard {n} cards from your hand", "카드 {n}개를 버린다"),
    idiom(
        "scalable",
        "discard up to {n} cards from your hand",
        "discard up to {n} cards",
        "카드<|를> 최대 {n}<장|개><|을|를> 버린다",
        "최대 {n}<장|개>의 카드를 버린다",
    ),
    idiom(
        "scalable",
        "discard each card in your hand",
        "discard <all|each|every|all your> cards",
        "모든 카드를 버린다",
        "카드<|를> <모두|전부><|를> 버린다",
    ),
    idiom(
        "scalable",
        "discard {n} random cards from your hand",
        "discard {n@count} <random cards|cards at random>",
        "<무작위 카드를|카드를 무작위로> {n@count} 장 버린다",
        "무작위 카드 {n@count}<| 장| 개>을/를 버린다",
    ),
    idiom("noun", "hero", "unit", "유닛"),
    idiom(
        "condition",
        "there are {n} or more cards in {whose} reserve",
        "{whose} reserve<| row> has {n} or more cards",
        "{whose} 예비열에 카드가 {n}장 이상 <있다면|있으면>",
    ),
    idiom(
        "condition",
        "there are {n} or fewer cards in {whose} reserve",
        "{whose} reserve<| row> has {n} or <fewer|less> cards",
        "{whose} 예비열에 카드가 {n}장 이하<라면|이면>",
    ),
    idiom(
        "condition",
        "there are no cards in {whose} reserve",
        "{whose} reserve<| row> is empty",
        "{whose} 예비열이 비어 <있다면|있으면>",
    ),
    *(
        idiom(
            "reaction",
            f"once per {period}, {{trigger}}, {{body}}",
            f"{{trigger}} for the first time <each|in a> {period}, {{body}}",
        )
        for period in ("turn", "wave", "round")
    ),
)

IDIOMS = (
    *_HEROES,
    *COMBAT_IDIOMS,
    # Cards
    idiom("noun", "allied {noun}", "{noun} you control"),
    idiom("noun", "hero", "living hero", "살아 있는 영웅"),
    idiom("noun", "damaged {noun}", "<wounded|injured> {noun}"),
    idiom("noun", "{noun} in melee", "foremost {noun}"),
    idiom(
        "group",
        "a {noun}",
        "<any|any one|a single|target> {noun}",
        "<a|one> {noun} of your choice",
        "원하는 {noun} 하나",
    ),
    idiom("group", "an allied {noun}", "one of your {noun}"),
    idiom("group", "a random {noun}", "a {noun} <at random|chosen at random>"),
    idiom("group", "each enemy {noun} in one {line}", "<each|every|all> {noun} in <an|one> <enemy|rival> {line}"),
    idiom("group", "each allied {noun} in one {line}", "<each|every|all> {noun} in one of your {line}"),
    idiom("group", "each enemy hero in one {line}", "<an|one> <enemy|rival> {line}", "적 {line} 하나"),
    idiom("group", "each hero in one {line}", "a {line} of <heroes|your choice>", "{line} 하나"),
    idiom("pronoun", "the enemy leader", "<enemy|rival|opposing> leader"),
    idiom("watched", "an allied {noun}", "one of your {noun}"),
    idiom("watched", "the enemy leader", "<enemy|rival|opposing> leader"),
    # Whole abilities
    idiom("text", "{status}. {status2}", "{status}<,| and> {status2}"),
    idiom("ability", "self has {signed} {trait}", "{signed} {trait}", "{trait} {signed}"),
    idiom("ability", "self {perk}", "{perk}"),
    idiom(
        "ability",
        "self has {trait} equal to {amount}",
        "this <hero|leader>'s {trait} <is|is equal to|equals> {amount}",
        "이 <영웅|리더>의 {trait}은/는 {amount}와/과 같다",
    ),
    idiom(
        "ability",
        "{target} is guarded by this unit",
        "<|all |any >damage <|that would be >dealt to {target} is <dealt|redirected> to this <hero|leader><| instead>",
        "redirect <|all >damage <from|dealt to> {target} to this <hero|leader>",
        "this <hero|leader> takes <|all >damage <for|in place of|instead of> {target}",
        "this <hero|leader> guards {target}",
        "{target}이/가 받을 피해를 이 <영웅이|리더가> 대신 받는다",
    ),
    idiom(
        "ability",
        "each hero falls at once from lethal damage",
        "casualties are checked <immediately|at once|after every action|after each action>",
        "사망을 즉시 판정한다",
    ),
    idiom(
        "ability",
        "while it is the {row} wave, {target} {perk}",
        "during the {row} wave, {target} {perk}",
        "{target} {perk} during the {row} wave",
    ),
    idiom(
        "hand",
        "trap: {trigger}, {body}",
        "trap: <|you may ><reveal|spring|activate> <this|this card|this trap> {trigger}. {body}",
    ),
    idiom(
        "rule_modifier",
        "{action_type} is a free action",
        "you <may|can> {action_type@verb} <as a free action|for free>",
    ),
    idiom(
        "rule_modifier",
        "once per turn, {action_type} is a free action",
        "once <per|each> <turn|wave>, you <may|can> {action_type@verb} <as a free action|for free>",
    ),
    # Triggers
    idiom(
        "trigger",
        "when an allied {noun} is recruited",
        "<when|after> you recruit a {noun}",
        "내가 {noun}을/를 배치한다",
    ),
    idiom(
        "trigger",
        "when an enemy {noun} is recruited",
        "<when|after> <your|the> <opponent|rival> recruits a {noun}",
        "상대가 {noun}을/를 배치한다",
    ),
    idiom("trigger", "when this unit is recruited", "when recruited", "<when|after> you recruit this hero", "배치 시"),
    idiom("trigger", "when this unit falls", "when defeated", "사망 시"),
    idiom("trigger", "when {watched} takes damage", "when {watched} is dealt damage", "after {watched} takes damage"),
    idiom("trigger", "when {watched} attacks", "before {watched} attacks", "when {watched} <makes|declares> an attack"),
    idiom(
        "trigger",
        "when an enemy attacks",
        "when <your|the> <opponent|rival> <attacks|declares an attack>",
        "상대가 공격한다",
    ),
    idiom(
        "trigger",
        "when an enemy casts a spell",
        "when <your|the> <opponent|rival> <casts|uses> a spell",
        "상대가 마법을 <쓴다|사용한다>",
    ),
    idiom("trigger", "when an ally casts a spell", "when you <cast|use> a spell", "내가 마법을 <쓴다|사용한다>"),
    # Conditions
    *(
        printed_idiom(
            "condition", "{tested} is a hero or leader " + means, "{tested:named} " + en, "{tested:named}" + ko
        )
        for means, en, ko in (
            ("in melee", "is/are in melee", "이/가 맨 앞에 있다면"),
            ("in the {row}", "is/are in the {row}", "이/가 {row}에 있다면"),
            ("with lethal damage", "has/have lethal damage", "이/가 치명상을 입었다면"),
        )
    ),
    # Effects
    idiom(
        "scalable",
        "damage {target} by {amount}",
        "{target} <takes|suffers> {amount} damage",
        "<inflict|do> {amount} damage <on|to> {target}",
        "{target}이/가 {amount}<만큼|의|> 피해를 <받는다|입는다>",
    ),
    idiom(
        "scalable",
        "heal {target} by {amount}",
        "<heal|remove> up to {amount} damage from {target}",
        "<heal|remove> damage <from {target} equal to {amount}|equal to {amount} from {target}>",
        "heal {amount} damage on {target}",
        "{target} heals {amount}<| damage>",
        "restore {amount} <life|health> to {target}",
    ),
    idiom(
        "scalable",
        "damage each hero in {whose} {row} by {amount}",
        "deal {amount} damage to {whose} {row}<| row>",
        "{whose} {row}에 {amount}<만큼|의|> 피해를 준다",
    ),
    idiom(
        "scalable",
        "damage each enemy hero in one {line} by {amount}",
        "적 {line} 하나에 {amount}<만큼|의|> 피해를 준다",
    ),
    idiom(
        "effect", "deal {n} damage divided among enemy heroes", "deal {n} damage <divided|split> as you <choose|wish>"
    ),
    idiom("effect", "{target} has {held_status} {duration}", "give {target} {held_status} {duration}"),
    idiom(
        "effect",
        "{target} has {held_status} from now on",
        "give {target} {held_status}",
        "{target}에게 {held_status}을/를 <준다|부여한다>",
    ),
    idiom(
        "effect",
        "{target} has {signed} {trait} and {signed2} {trait2} from now on",
        "give {target} {signed} {trait} and {signed2} {trait2}",
    ),
    idiom(
        "effect",
        "{target} makes an attack",
        "<make an attack|attack> with {target}",
        "{target} attacks <immediately|at once>",
    ),
    idiom("effect", "switch {target} with {target2}", "{target} <switches|swaps|trades> places with {target2}"),
    idiom("effect", "copy the spell of {target}", "<copy|cast> {target}'s spell"),
    idiom("effect", "copy the order of {target}", "<copy|use> {target}'s order"),
    idiom("effect", "discard a trap in the enemy reserve", "<discard|destroy> <an enemy|a rival> trap"),
    idiom("effect", "discard an operation in the enemy reserve", "<discard|destroy> <an enemy|a rival> operation"),
)
