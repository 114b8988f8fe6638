"""Other ways to say what the general phrases do, in every game."""

from sampan.cards.language.idioms import idiom, printed_idiom

_JOINS = (
    printed_idiom("sentence", "if it is not true that {positive}, {clause}", "unless {positive}, {clause}"),
    printed_idiom("sentence", "{effect} if it is not true that {positive}", "{effect} unless {positive}"),
    idiom("clause", "{effect} and {effect2} and {clause}", "{effect}, {effect2}, and {clause}"),
    idiom("clause", "{effect}, then {sentence}", "{effect}. then {sentence}", "{effect}. 그 후, {sentence}"),
    idiom("options", "{effect}; or {effect2}", "{effect}, or {effect2}"),
    idiom("options", "{effect}; {effect2}; or {effect3}", "{effect}, {effect2}, or {effect3}"),
    idiom("clause", "{scalable} for each {counted}", "for <each|every> {counted}, {scalable}"),
    idiom("effect", "{scalable} for each such card", "{scalable} for each<| one| of them>"),
    idiom("sentence", "{effect}. repeat 1 more time", "{effect} twice"),
    idiom(
        "sentence",
        "if the roll is at least {n}, {clause}. otherwise, {sentence}",
        "on <|a >{n} or <more|higher>, {clause}. otherwise, {sentence}",
        "{n} 이상이면 {clause}. <그렇지 않으면|아니라면> {sentence}",
    ),
    idiom("reaction", "{limit}, {any_trigger}, {body}", "{any_trigger}, {limit}, {body}"),
)

_AMOUNTS = (
    printed_idiom(
        "effect",
        "draw a card for each point of {measure}",
        "draw cards equal to {measure}",
        "{measure}만큼 카드를 뽑는다",
        "카드를 {measure}만큼 뽑는다",
    ),
    idiom("effect", "draw a card for each point of that amount", "draw that many cards"),
    idiom("numeric", "damage {target} by {value}", "deal {value} to {target}", "{value}을/를 {target}에게 준다"),
    idiom("derived", "half each one's {stat}", "half <|of >their {stat}"),
    idiom("derived", "half each one's {stat} (rounding {rounding})", "half <|of >their {stat} (rounding {rounding})"),
    idiom("measure", "the number of {counter} on it", "the number of <its|their> {counter}"),
    idiom(
        "points",
        "point of the number of {counter} on {pronoun}",
        "{counter} on {pronoun}",
        "{pronoun}의 {counter} <하나|1개>",
    ),
    idiom("measure", "the {stat} of {ranked}", "{ranked}의 {stat}"),
    idiom("condition", "{measure} is at least {n}", "{measure} is {n} or <more|higher>"),
    idiom("condition", "{measure} is at most {n}", "{measure} is {n} or <less|fewer|lower>"),
    printed_idiom(
        "condition",
        "{measure} is greater than {amount}",
        "{measure}이/가 {amount}보다 <크다면|크면|높다면|높으면|많다면|많으면>",
    ),
    printed_idiom(
        "condition",
        "{measure} is less than {amount}",
        "{measure}이/가 {amount}보다 <작다면|작으면|낮다면|낮으면|적다면|적으면>",
    ),
    printed_idiom("condition", "{measure} is equal to {n}", "{measure}이/가 {n}이면/면"),
    printed_idiom("condition", "{measure} is equal to {amount}", "{measure}이/가 {amount}와/과 <같다면|같으면>"),
)

_CONDITIONS = (
    printed_idiom("condition", "there is a {noun} in {piles}", "{piles}에 {noun}이/가 있다면"),
    printed_idiom("condition", "there are no {noun} in {piles}", "{piles}에 {noun}이/가 없다면"),
    printed_idiom("condition", "there are {n} or more {noun} in {piles}", "{piles}에 {noun}이/가 {n}장 이상 있다면"),
    *(
        printed_idiom(
            "condition",
            f"{{tested}} is a card with {en} {{stat}}",
            f"{{tested:named}} has/have {en} {{stat}}",
            f"{{tested:named}}의 현재 {{stat}}이/가 {ko}",
            f"{{tested:named}}이/가 {{stat}} {ko}",
        )
        for en, ko in (
            ("{n} or more", "{n} 이상이라면"),
            ("{n} or less", "{n} 이하라면"),
            ("exactly {n}", "정확히 {n}이라면"),
        )
    ),
    idiom(
        "condition",
        "there are {n} or more {noun} in {piles}",
        "you have <{n} or more|at least {n}> {noun} in {piles}",
        "{piles} <has|holds> {n} or more {noun}",
        "{piles}에 {noun}이/가 {n}<장|개|> 이상 <있다면|있으면>",
    ),
    idiom(
        "condition",
        "there are {n} or fewer {noun} in {piles}",
        "you have {n} or <fewer|less> {noun} in {piles}",
        "{piles} <has|holds> {n} or <fewer|less> {noun}",
        "{piles}에 {noun}이/가 {n}<장|개|> 이하<라면|이면>",
    ),
    idiom(
        "condition",
        "there is a {noun} in {piles}",
        "you have <a |>{noun} in {piles}",
        "<a |>{noun} is in {piles}",
        "{piles}에 {noun}이/가 <하나 |><있다면|있으면|있는 경우|있을 경우>",
    ),
    idiom(
        "condition",
        "there are no {noun} in {piles}",
        "you have no {noun} in {piles}",
        "{piles}에 {noun}이/가 <없다면|없으면>",
    ),
    idiom("condition", "there are no cards in {piles}", "{piles} is empty", "{piles}이/가 비어 <있다면|있으면>"),
    printed_idiom(
        "condition",
        "{tested} is a card with {ability_keyword}",
        "{tested:named} has/have {ability_keyword}",
        "{tested:named}에게 {ability_keyword}이/가 있다면",
    ),
    printed_idiom(
        "condition",
        "{tested} is a card with a {counter}",
        "{tested:named} has/have a {counter:singular}",
        "{tested:named}에게 {counter}이/가 있다면",
    ),
    idiom("condition", "{tested} is damaged", "{tested} has <any |>damage", "{tested}이/가 피해를 <입었다면|입었으면>"),
    idiom(
        "condition", "{tested} is undamaged", "{tested} has no damage", "{tested}이/가 피해를 입지 <않았다면|않았으면>"
    ),
    idiom("condition", "any of them was destroyed", "any <were|was|are> destroyed", "파괴되는 유닛이 있으면"),
    idiom("condition", "it was destroyed", "this <destroys|defeats|retires> it"),
    printed_idiom(
        "condition",
        "{tested} is a card next to {pronoun}",
        "{tested:named} is/are <next|adjacent> to {pronoun:named}",
        "{tested:named}이/가 {pronoun:named}에 인접해 있다면",
    ),
)

_PILES = (
    # "피해를 준 카드" would be the card that dealt the damage.
    printed_idiom("pronoun", "the damaged card", "그 피해를 받은 카드"),
    idiom("piles", "your {zones}", "<the |>{zones}", "<|자신의 >{zones}"),
    printed_idiom("in_pile", "the {depth} card from {piles}", "the {depth} card of {piles}", "{piles} {depth} 카드"),
    printed_idiom(
        "in_pile",
        "the {depth} {n} cards from {piles}",
        "the {depth} {n} cards of {piles}",
        "{piles} {depth} 카드 {n}장",
    ),
    idiom("in_pile", "{stacked} from {piles}", "{stacked} of {piles}", "{piles}<|의> {stacked}"),
    printed_idiom(
        "effect",
        "move {target} to its owner's hand",
        "return {target:named} to its owner's hand",
        "{target:named}을/를 주인의 <손|패>(으)로 되돌린다",
    ),
    printed_idiom("effect", "look at each card in {piles}", "look at {piles}", "{piles}을/를 <본다|확인한다>"),
    printed_idiom(
        "scalable",
        "discard each card in your hand",
        "discard your <|whole |entire >hand",
        "<손에 든 카드|손패|핸드|패>을/를 <모두|전부> 버린다",
    ),
    idiom(
        "scalable",
        "discard {n} cards from your hand",
        "<|you >discard {n@count} cards",
        "<|손에서 >카드를 {n@count} 장 버린다",
        "<|손에서 >카드 {n@count} 장을 버린다",
    ),
    idiom("scalable", "{player} discards {n} cards", "{player}<이/가|은/는> 카드를 {n@count} 장 <골라 |>버린다"),
    idiom(
        "scalable",
        "discard {n} random cards from your opponent's hand",
        "<your|the> <opponent|rival> discards {n@count} cards at random",
        "상대<가|는> 무작위 카드를 {n@count} 장 버린다",
        "상대<가|는> 카드를 무작위로 {n@count} 장 버린다",
    ),
    idiom(
        "scalable",
        "discard {n} random {noun} from your opponent's hand",
        "<your|the> <opponent|rival> discards {n@count} random {noun}<| from their hand>",
        "<상대|상대방><이/가|은/는> <|자기 손에서 |손에서 >무작위 {noun} {n}<개|명|장|>을/를 <|골라 >버린다",
    ),
    idiom(
        "scalable",
        "discard a random {noun} from your opponent's hand",
        "<상대|상대방><이/가|은/는> <|자기 손에서 |손에서 >무작위 {noun} 하나를 <|골라 >버린다",
    ),
    idiom("scalable", "discard the top {n} cards from {piles}", "{piles}<|의> 맨 위의 카드를 {n}장 버린다"),
    idiom(
        "scalable",
        "discard a card from your opponent's hand",
        "look at <your|the> <opponent|rival>'s hand and choose and discard <a|one> card<| from it>",
        "look at <your|the> <opponent|rival>'s hand and discard <a|one> card from it",
        "상대의 <손|손패|핸드|패>을/를 보고 카드 한 장을 <골라 |>버리게 한다",
    ),
    idiom(
        "effect",
        "move a {noun} from your deck to your hand",
        "search your deck for <a|any> {noun}<| and put it into your hand| and add it to your hand| and draw it>",
        "draw a {noun} of your choice from your deck",
        "덱에서 {noun} <한 장|하나>을/를 찾아 <손에 넣는다|손으로 가져온다|핸드로 가져온다|패에 넣는다>",
        "당신의 덱에서 원하는 {noun} 하나를 뽑는다",
    ),
    idiom("scalable", "draw {count} card", "draw {count} card from your deck"),
    idiom("effect", "shuffle the others into its owner's deck", "shuffle the <others|rest> back"),
    printed_idiom("scalable", "{player} discards each card", "{player} discards/discard their hand"),
)

_CHANGES = (
    # In Korean, nobody "gains" a loss.
    *(printed_idiom("perk", f"has -{n} {{trait}}", f"{{trait}}이/가 {n} 감소한다") for n in range(1, 10)),
    printed_idiom("effect", "self has {ability_keyword} from now on", "gain {ability_keyword}"),
    printed_idiom(
        "effect",
        "{target} has {ability_keyword} from now on",
        "give {target} {ability_keyword}",
        "{target}에게 {ability_keyword}을/를 <준다|부여한다>",
    ),
    printed_idiom(
        "effect",
        "{target} has {ability_keyword} {n} from now on",
        "give {target} {ability_keyword} <{n}|({n})>",
        "{target}에게 {ability_keyword} <{n}|({n})>을/를 <준다|부여한다>",
    ),
    printed_idiom(
        "effect",
        '{target} has "{text}" from now on',
        'give {target} "{text}<|.>"',
        '{target}에게 "{text}<|.>"< 능력을|을|를> <준다|부여한다>',
    ),
    idiom("effect", '{target} has "{text}" {duration}', 'give {target} "{text}<|.>" {duration}'),
    idiom("effect", "{target} has {signed} {trait} {duration}", "give {target} {signed} {trait} {duration}"),
    idiom("effect", "{target} takes no damage {duration}", "prevent all damage <to|dealt to> {target} {duration}"),
    idiom("numeric", "{change_sign} the {number} of it by {amount}", "{change_sign} <its|their> {number} by {amount}"),
    idiom("passive", "{target} takes {n} less damage", "reduce <|all >damage <to|dealt to> {target} by {n}"),
    idiom("passive", "{target} takes no damage", "prevent all damage <to|dealt to> {target}"),
)

# A plural with no "each" can begin a sentence. Anywhere else it could be a singular that has lost its "a".
_BARE_PLURALS = tuple(
    each
    for means, en, ko in (
        ("each enemy {noun}", "<enemy|rival|opposing> {noun}", "적 {noun@kinds}<|들>"),
        ("each allied {noun}", "<allied|friendly> {noun}", "아군 {noun@kinds}<|들>"),
        ("each other {noun}", "other {noun}", "다른 {noun}<|들>"),
        ("each enemy", "enemies", "적들"),
        ("each ally", "allies", "아군들"),
    )
    for each in (
        idiom("passive", means + " {perk}", en + " {perk}", ko + "은/는 {perk}"),
        idiom("effect", means + " {perk} {duration}", en + " {perk} {duration}", "{duration} " + ko + "은/는 {perk}"),
    )
)

SHARED_IDIOMS = (*_JOINS, *_AMOUNTS, *_CONDITIONS, *_PILES, *_CHANGES, *_BARE_PLURALS)
