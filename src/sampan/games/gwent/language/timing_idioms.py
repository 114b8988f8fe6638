"""Other ways to say when an ability happens, and on what condition."""

from sampan.cards.language.idioms import idiom

_EXISTS = "<하나 |><있다면|있으면|있는 경우|있을 경우>"

_CONDITIONS = (
    idiom(
        "condition",
        "you have Dominance",
        "you control the highest unit",
        "당신의 전장에 전력이 가장 높은 유닛이 있으면",
    ),
    idiom("condition", "you control a {noun}", "당신의 전장에 {noun}<| 하나>이/가 <하나 |>있는 경우"),
    idiom("condition", "you control {n} or more {noun}", "당신의 전장에 {noun}이/가 {n}개 이상이면"),
    idiom("condition", "there is a {noun}", f"전장에 {{noun}}이/가 {_EXISTS}"),
    idiom("condition", "there are no {noun}", "전장에 {noun}이/가 <없다면|없으면>"),
    idiom("condition", "there is a {noun} on this row", f"이 전열에 {{noun}}이/가 {_EXISTS}"),
    idiom(
        "condition",
        "there are {n} or more adjacent {noun}",
        "<played |>adjacent to {n} {noun}",
        "{n}개 {noun}에 인접하게 낸 경우",
    ),
    idiom("condition", "there is an adjacent {noun}", "<played |>adjacent to a {noun}"),
    idiom(
        "condition",
        "there are no other {kinds} on this row",
        "this <|unit >is the only {kinds} on <this|the|its> row",
        "이 <카드|유닛>이/가 이 전열에 있는 유일한 {kinds}이면/면",
    ),
    idiom("condition", "{pronoun} is a {color} card", "{pronoun}< is|'s> {color}"),
    idiom("condition", "{pronoun} is a unit under {row_effect}", "{pronoun}< is|'s> under {row_effect}"),
    idiom("condition", "{pronoun} is a card with 1 or more Armor", "{pronoun} has Armor"),
    idiom("condition", "{pronoun} is a card with 0 Armor", "{pronoun} has no Armor"),
    idiom("condition", "that unit survived", "유닛이 <살아남았다면|살아남으면>"),
    idiom("condition", "that enemy survived", "적이 <살아남았다면|살아남으면>"),
    idiom("condition", "you have Hoard {n}", "you have <{n} or more|at least {n}> coins"),
)

_TRIGGERS = (
    idiom(
        "trigger",
        "at the start of your turn",
        "<every turn, |every allied turn, |>on turn start",
        "every turn, at the start of your turn",
        "<매 |>턴 시작 시",
    ),
    idiom(
        "trigger",
        "at the end of your turn",
        "<every turn, |every allied turn, |>on turn end",
        "every turn, at the end of your turn",
        "<매 |>턴 종료 시",
    ),
    idiom(
        "trigger",
        "when you discard this unit",
        "when this <unit|card> is discarded",
        "이 <유닛|카드>이/가 <버려진다|버려지는 경우>",
    ),
    idiom(
        "trigger",
        "when {watched} moves",
        "every time {watched} <is moved|moves>",
        "when {watched} <moves|is moved> to <the other|another> row",
        "{watched}이/가 다른 전열로 <이동한다|옮겨진다>",
    ),
    idiom("trigger", "when {watched} is revealed", "when either player reveals {watched}"),
    idiom("trigger", "when a {noun} on this row appears", "when a {noun} <is placed|appears> on <this|the> row"),
    idiom("trigger", "when a {noun} on this row is played", "when a {noun} is played on <this|the> row"),
    idiom("trigger", "whenever you play a {noun} on this row", "<당신이 |>이 전열에 {noun} 하나를 낼 때마다"),
    idiom("trigger", "whenever you play a {name}", "whenever you play {name}"),
    idiom("trigger", "whenever you play a {name} or {name2}", "whenever you play {name} or {name2}"),
    idiom("trigger", "whenever you play a {noun} from your graveyard", "whenever you resurrect a {noun}"),
)

_PASSIVES = (
    idiom("reaction", "{any_trigger}, {effect}", "{effect} {any_trigger}"),
    idiom(
        "reaction",
        "only once, when {watched} takes damage, {body}",
        "the next time {watched} takes damage, {body}",
        "다음에 {watched}이/가 피해를 받는 경우, {body}",
    ),
    idiom("reaction", "only once, whenever you play a {noun}, {body}", "the next time you play a {noun}, {body}"),
    *(
        idiom(
            "reaction",
            f"at the {edge} of your turn, if {{condition}}, {{clause}}",
            f"if at the {edge} of your turn {{condition}}, {{clause}}",
            f"if {{condition}} at the {edge} of your turn, {{clause}}",
        )
        for edge in ("start", "end")
    ),
    idiom("reaction", "when you lose a round, {effect}", "at the end of the round, {effect} if you lost"),
    idiom("reaction", "when you win a round, {effect}", "at the end of the round, {effect} if you won"),
    idiom(
        "reaction",
        "{trigger}, if this unit is in {piles}, {effect}",
        "if this unit is in {piles}, {effect} {trigger}",
        "이 유닛이 {piles}에 있는 경우, {trigger:when} {effect}",
    ),
    idiom("reaction", "on round start, refresh this ability", "이 리더의 능력은 매 라운드 사용할 수 있다"),
    idiom(
        "passive", "{passive}", "while this unit is on the battlefield, {passive}", "이 유닛이 전장에 있으면 {passive}"
    ),
    idiom(
        "ability",
        "while this card is in your {zones}: {trigger}, {effect}",
        "{trigger}, {effect} while <|it is |this unit is >in your {zones}",
        "{trigger} while this unit is in your {zones}, {effect}",
    ),
    *(
        idiom(
            "ability",
            f"{en}: at the end of this turn, {{clause}}",
            f"{en}: on turn end, {{clause}}",
            f"{ko}: 턴 종료 시, {{clause}}",
        )
        for en, ko in (("deploy", "배치"), ("deathwish", "유언"))
    ),
    idiom("ability", "order: {body}", "order: flip over and {body}", "명령: 카드 앞면을 드러내고 {body}"),
    idiom("instant", "gain {n} coins", "profit<|:> {n}", "수익<|:> {n}"),
)

_FLIP = "<turn this unit over|turn {own_name} over|flip over>"
_AMBUSHES = (
    idiom("ambush_reaction", "{any_trigger}, {clause}", f"{{any_trigger}}, {_FLIP} and {{clause}}"),
    idiom(
        "ambush_reaction",
        "when {watched} appears, before its Deploy, {clause}",
        f"when {{watched}} appears, {_FLIP} and {{clause}} before its Deploy ability resolves",
    ),
    idiom(
        "ambush_reaction",
        "when your opponent plays a special card, before it takes effect, destroy it",
        "<destroy|cancel> the next special card <|that ><your opponent plays|"
        "the opponent plays|played by your opponent>",
    ),
    idiom(
        "ambush_reaction",
        "whenever your opponent plays a {noun}, damage it by {amount}",
        "damage the next {noun} <your opponent plays|played by your opponent> by {amount}",
        "다음에 상대가 내는 {noun}에게 {amount}만큼 피해를 준다",
    ),
    *(
        idiom(
            "ambush_reaction",
            f"when your opponent plays a {{noun}}, before it takes effect, {verb} it",
            f"{verb} the next {{noun}} <your opponent plays|played by your opponent>"
            "< before it triggers any abilities| before it takes effect>",
        )
        for verb in ("destroy", "lock", "banish")
    ),
)

# Korean puts a row effect's whole text in front of its noun.
_VICTIMS = (
    ("the highest unit", "전력이 가장 높은 유닛"),
    ("the lowest unit", "전력이 가장 낮은 유닛"),
    ("each unit", "모든 유닛"),
    ("{n2} random units", "무작위 유닛 {n2}개"),
)
_ROW_EFFECTS = tuple(
    idiom(
        "instant",
        f"apply this row effect to an enemy row: {en_span}, on turn start, damage {en} on this row by {{amount}}",
        f"선택된 전열의 {ko}에게 <매 |>턴 시작 시 {{amount}}만큼 피해를 주는 전열 효과를 {ko_span}적용한다",
    )
    for en, ko in _VICTIMS
    for en_span, ko_span in (("every turn", ""), ("for {n} turns", "{n}턴 동안 "))
)

IDIOMS = (*_CONDITIONS, *_TRIGGERS, *_PASSIVES, *_AMBUSHES, *_ROW_EFFECTS)
