"""Further Korean wordings. Each holds in the games that can say what it means, with any ending and word order."""

from sampan.cards.language.idioms import idiom

_CARDS = (
    idiom("group", "{n} {noun}", "{n}<개|명|장><의|> {noun}"),
    idiom("group", "a {noun}", "<하나의|한> {noun}", "목표 {noun}<| 하나>"),
    idiom("group", "2 {noun}", "두 {noun}"),
    idiom("group", "a random {noun}", "{noun} 무작위 하나", "무작위 {noun}"),
    idiom("group", "{n} random {noun}", "{noun} 무작위 {n}<개|명|장>", "무작위 {n}<개|명|장>의 {noun}"),
    idiom("group", "each {noun}", "모든 {noun} <모두|각각>"),
    idiom(
        "ranked",
        "the {noun} with the {extent} {stat}",
        "{noun} 중<|에서> {stat}이/가 가장 {extent} <유닛|영웅|것|카드><| 하나>",
    ),
    idiom("ranked", "the {end} {noun}", "{noun} 중<|에서> 가장 {end@strength} <유닛|영웅|것|카드><| 하나>"),
    idiom(
        "noun",
        "{noun} with {n} or less {stat}",
        "{stat}<|이/가> {n} 이하<|의|인> {noun}",
        "{n} 이하의 {stat}을/를 가진 {noun}",
    ),
    idiom(
        "noun",
        "{noun} with {n} or more {stat}",
        "{stat}<|이/가> {n} 이상<|의|인> {noun}",
        "{n} 이상의 {stat}을/를 가진 {noun}",
    ),
    idiom("noun", "{noun} with {n} {stat}", "{stat} {n}<의|인|짜리> {noun}"),
    idiom(
        "noun",
        "{noun} with {stat} less than this unit's {stat}",
        "이 유닛보다 {stat}이/가 <낮은|적은> {noun}",
        "{stat}이/가 이 유닛보다 <낮은|적은> {noun}",
    ),
    idiom(
        "noun",
        "{noun} with {stat} greater than this unit's {stat}",
        "이 유닛보다 {stat}이/가 <높은|많은> {noun}",
        "{stat}이/가 이 유닛보다 <높은|많은> {noun}",
    ),
    idiom("noun", "allied {kinds}", "{kinds} 아군"),
    idiom("noun", "enemy {kinds}", "{kinds} 적"),
    idiom("pronoun", "self", "{own_name}"),
    idiom("watched", "this unit", "{own_name}"),
    idiom("noun", "allied {noun}", "<내|내 전장|내 전장의|내 전장에서|내 진영의|내가 조종하는|아군의> {noun}"),
    idiom("noun", "enemy {noun}", "<상대|상대 전장|상대 전장의|상대 전장에서|상대 진영의|상대가 조종하는|적의> {noun}"),
    idiom("ranked", "the {noun} with the {extent} {stat}", "가장 {stat}이/가 {extent} {noun}<| 하나>"),
    idiom("noun", "{noun} that {past} {since}", "{since} {past} {noun}"),
    idiom("ranked", "the {n} {noun} with the {extent} {stat}", "{stat}이/가 가장 {extent} {noun} {n}<|개|명>"),
    idiom("ranked", "the {n} {noun} with the {extent} power", "가장 {extent@strength} {noun} {n}<|개|명>"),
)

_DAMAGE = (
    idiom(
        "numeric",
        "damage {target} by {amount}",
        "{target}이/가 피해를 {amount}<만큼|> 받는다",
    ),
    idiom(
        "clause",
        "damage {target} by {n} and damage {target2} by {n2}",
        "{target}에게 {n}<|의 피해| 피해><|를>, {target2}에게 {n2}<|의> 피해를 준다",
    ),
    idiom(
        "numeric",
        "heal {target} by {amount}",
        "{target}의 체력을 {amount}<만큼|> 회복한다",
        "{target}<이/가|에게> 체력을 {amount}<만큼|> 회복한다",
        "{target}이/가 {amount}<만큼|> 회복한다",
        "{target}에게서 피해를 {amount}<만큼|> <제거한다|회복한다>",
    ),
    idiom(
        "effect",
        "fully heal {target}",
        "{target}의 체력을 모두 회복한다",
        "{target}이/가 체력을 모두 회복한다",
        "{target}의 모든 <피해를|체력을> <회복한다|제거한다>",
    ),
    idiom("effect", "destroy {target}", "{target}이/가 파괴된다"),
    idiom("effect", "destroy self", "이 유닛을 <희생한다|제물로 바친다>"),
    idiom("effect", "destroy an allied {noun}", "<|아군 >{noun@kinds} 하나를 <희생한다|제물로 바친다>"),
    idiom("effect", "destroy an ally", "아군 하나를 <희생한다|제물로 바친다>"),
    idiom("effect", "destroy another ally", "다른 아군<| 유닛> 하나를 <희생한다|제물로 바친다>"),
    idiom("effect", "split {n} damage randomly among {target}", "{target}에게 피해를 {n} 무작위로 <나누어|나눠> 준다"),
    idiom(
        "effect",
        "deal {n} damage divided among {noun}",
        "{noun}에게 피해를 {n}<|만큼> <|원하는 대로 ><나누어|나눠|나눠서|분배해> 준다",
    ),
    idiom(
        "perk",
        "takes {n} less damage",
        "받는 <|모든 >피해<가|를> {n}<|만큼> <감소한다|감소시킨다>",
        "받는 피해 -{n}을/를 얻는다",
        "모든 피해를 {n}<|만큼> <덜|적게> 받는다",
    ),
    idiom(
        "perk",
        "takes {n} more damage",
        "받는 <|모든 >피해<가|를> {n}<|만큼> <증가한다|증가시킨다>",
        "받는 피해 +{n}을/를 얻는다",
    ),
    idiom(
        "perk",
        "deals {n} more damage",
        "<주는|입히는> <|모든 >피해<가|를> {n}<|만큼> <증가한다|증가시킨다>",
        "추가 피해를 {n}<|만큼> 준다",
        "<주는|입히는> 피해 +{n}을/를 얻는다",
    ),
    idiom(
        "perk",
        "takes {n} less damage from attacks",
        "공격<으로|으로 인해|에 의해> 받는 피해<가|를> {n}<|만큼> <감소한다|감소시킨다>",
        "받는 공격 피해<가|를> {n}<|만큼> <감소한다|감소시킨다>",
    ),
    idiom(
        "perk", "takes no damage", "<모든|어떤|어떠한> 피해<를|도> 받지 않는다", "피해에 면역<이다|이 된다|을 얻는다>"
    ),
    idiom(
        "perk",
        "takes at most {n} damage at a time",
        "한 번에 <|최대 >{n}<까지만|까지의|의> 피해<만|를> 받는다",
        "한 번에 {n}<을|를> <넘는|초과하는> 피해를 받지 않는다",
    ),
    idiom(
        "passive",
        "{target} is guarded by this unit",
        "{target}이/가 <받을|받는> 피해를 <|이 유닛이 >대신 받는다",
        "{target}이/가 피해를 받을 때 이 유닛이 <|그 >피해를 대신 받는다",
        "{target}이/가 피해를 받을 때 이 유닛이 대신 <|그 ><|피해를 >받는다",
    ),
    idiom(
        "perk",
        "cannot be chosen by enemy abilities",
        "<상대|적><|의> <능력|효과|카드>의 대상<이 되지|으로 지정되지|으로 선택되지> 않는다",
        "<상대|적><|의> 대상<이 되지|으로 지정되지|으로 선택되지> 않는다",
    ),
    idiom(
        "passive",
        "{target} cannot be chosen by enemy abilities",
        "상대는 {target}을/를 대상으로 <선택할|지정할|삼을> 수 없다",
    ),
    idiom("effect", "{effect}", "이 <유닛|카드|영웅|리더|넥서스|인공물>은/는 {effect}"),
    idiom(
        "passive",
        "{target} takes no damage",
        "{target}에게 <가해지는|입혀질|주어지는> <|모든 >피해를 <막는다|무효로 한다>",
    ),
    idiom("passive", "{target} takes {n} less damage", "{target}이/가 피해를 받게 되면 그 피해 중 {n}을/를 막는다"),
    idiom("effect", "destroy self", "자폭한다"),
    idiom("perk", "takes no damage from {harm}", "{harm}<| 피해><에|> 면역이다"),
    idiom(
        "reaction",
        "when a {noun} attacks this unit, damage the attacker by {amount}",
        "이 유닛을 공격한 {noun}은/는 피해를 {amount}<|만큼> 받는다",
        "이 유닛을 공격한 {noun}에게 피해를 {amount}<|만큼> 준다",
    ),
    idiom(
        "passive",
        "{limit_or_none}, if this unit would be destroyed, this unit survives with {n} life instead",
        "{limit_or_none}, <|이 유닛이 >파괴되려 하면 <|대신 >체력<이 {n}이/가 된다| {n}(으)로 살아남는다>",
        "{limit_or_none}, <|이 유닛이 ><죽을|치명적인> 피해를 받으면 <|대신 >체력 {n}(으)로 살아남는다",
    ),
    idiom(
        "numeric",
        "damage the attacker by {amount}",
        "{amount}<|의> 피해로 반격한다",
        "반격<으로|해> 피해를 {amount} 준다",
    ),
    idiom("numeric", "damage {target} by the excess", "초과 피해량을 {target}<에게 준다|이/가 받는다>"),
)

_CHANGES, _IS_CHANGED = "<증가시킨다|감소시킨다>", "<증가한다|감소한다>"
_TWO = "{signed} {trait} and {signed2} {trait2}"
# Ways to say that two stats change: what the meaning is, and the words before the verb.
_TWO_CHANGES = (
    ("{signed} {trait} and {signed} {trait2}", "{trait}와/과 {trait2}<이/가|을/를> <|각각 >{signed}<|만큼> "),
    (_TWO, "{trait}<이/가|을/를> {signed}, {trait2}<이/가|을/를> {signed2}<|만큼> "),
)
_ANY_CHANGE = "<증가한다|감소한다|증가시킨다|감소시킨다|얻는다>"

_BONUSES = (
    idiom(
        "perk",
        "has {signed} {trait}",
        "{trait}이/가 {signed}<|만큼> " + _IS_CHANGED,
        "{trait}을/를 {signed}<|만큼> <증가시킨다|감소시킨다|잃는다>",
    ),
    idiom(
        "perk",
        "has {signed} {trait} for each {counted}",
        "{counted} 하나당 {trait}<이/가|을/를> {signed}<|만큼> " + _ANY_CHANGE,
    ),
    idiom(
        "perk",
        "has +1 {trait} for each {counted}",
        "{counted} 수만큼 {trait}<이/가|을/를> <증가한다|증가시킨다|얻는다>",
        "{trait}<이/가|을/를> {counted} 수만큼 <증가한다|증가시킨다|얻는다>",
    ),
    *(idiom("perk", "has " + means, words + _ANY_CHANGE) for means, words in _TWO_CHANGES),
    idiom(
        "passive",
        "{target} has {signed} {trait} for each {counted}",
        "{counted} 하나당 {target}은/는 {trait}<이/가|을/를> {signed}<|만큼> " + _ANY_CHANGE,
        "{target}은/는 {trait}<이/가|을/를> {counted} 하나당 {signed}<|만큼> " + _ANY_CHANGE,
    ),
    idiom("passive", "{target} has {signed} {trait}", "{target}에게 {trait} {signed}을/를 준다"),
    idiom("passive", "{target} has {held_status}", "{target}에게 {held_status}을/를 준다"),
    idiom(
        "scalable",
        "give {target} {signed} {trait}",
        "<|영구히 >{target}의 {trait}을/를 {signed}<|만큼> " + _CHANGES,
        "<|영구히 >{target}의 {trait}이/가 {signed}<|만큼> " + _IS_CHANGED,
        "{target}이/가 {trait} {signed}을/를 <얻는다|잃는다>",
        "영구히 {target}에게 {trait} {signed}을/를 준다",
    ),
    *(
        idiom("effect", "{target} has " + means + " from now on", "{target}이/가 " + words + _ANY_CHANGE)
        for means, words in _TWO_CHANGES
    ),
    idiom(
        "effect",
        "{target} has " + _TWO + " from now on",
        "{target}에게 {trait} {signed}와/과 {trait2} {signed2}을/를 준다",
        "{target}이/가 {trait} {signed}와/과 {trait2} {signed2}을/를 얻는다",
    ),
    idiom(
        "effect",
        "{target} has " + _TWO + " {duration}",
        "{duration} {target}에게 {trait} {signed}와/과 {trait2} {signed2}을/를 준다",
    ),
    idiom("effect", "{target} has {signed} {trait} {duration}", "{duration} {target}에게 {trait} {signed}을/를 준다"),
    idiom("effect", "{target} has {held_status} {duration}", "{duration} {target}에게 {held_status}을/를 준다"),
    idiom("effect", "give {target} {held_status}", "{target}이/가 {held_status}을/를 얻는다"),
    idiom("effect", "give {target} {ability_keyword}", "{target}이/가 {ability_keyword}을/를 얻는다"),
    idiom("text", "{target} {perk}. {target} {perk2}", "{target}은/는 {perk:and} {perk2}"),
    idiom("text", "self {perk}. self {perk2}", "{perk:and} {perk2}"),
    idiom(
        "clause", "{target} {perk} {duration} and it {perk2} {duration}", "{duration} {target}은/는 {perk:and} {perk2}"
    ),
    idiom(
        "passive", "while it is your turn, {target} {perk}", "내 턴<에|에는| 동안| 동안에는| 중에> {target}은/는 {perk}"
    ),
    idiom(
        "passive",
        "while it is not true that it is your turn, {target} {perk}",
        "상대 턴<에|에는| 동안| 동안에는| 중에|이면> {target}은/는 {perk}",
    ),
    idiom(
        "passive",
        "{target} has +1 {trait} for each {counted}",
        "{counted} 수만큼 {target}은/는 {trait}<이/가|을/를> <증가한다|증가시킨다|얻는다>",
    ),
    idiom(
        "effect",
        "give {target} +1 {trait} for each {counted}",
        "{counted} 수만큼 {target}의 {trait}<이/가|을/를> <증가한다|증가시킨다|얻는다>",
        "{target}의 {trait}<이/가|을/를> {counted} 수만큼 <증가한다|증가시킨다|얻는다>",
    ),
    idiom(
        "text",
        "while {test}, {target} {perk}. while {test}, {target} {perk2}",
        "{test} {target}은/는 {perk:and} {perk2}",
    ),
    idiom("text", "while {test}, self {perk}. while {test}, self {perk2}", "{test} {perk:and} {perk2}"),
)

_PILES = (
    idiom("scalable", "draw {count} card", "<|내 >덱에서 카드를 {count} 장 뽑는다"),
    idiom("scalable", "{player} draws {count} card", "{player}이/가 덱에서 카드를 {count} 장 뽑는다"),
    idiom("effect", "draw a card for each point of {measure}", "덱에서 카드를 {measure}만큼 뽑는다"),
    idiom("scalable", "discard {n} cards from your hand", "<|내 >손<에서|의> 카드를 {n@count} 장 버린다"),
    idiom(
        "scalable",
        "{player} discards {n} cards",
        "{player}이/가 <|자기 >손<에서|의> 카드를 {n@count} 장 <|골라 >버린다",
        "{player}에게 카드를 {n@count} 장 버리게 한다",
    ),
    idiom(
        "scalable",
        "discard {n} random cards from your opponent's hand",
        "상대가 <|손에서 |손의 >카드를 무작위로 {n@count} 장 버린다",
        "상대가 <손에서|손의> 무작위 카드를 {n@count} 장 버린다",
        "상대의 손<에서|의> 카드를 무작위로 {n@count} 장 <버린다|버리게 한다>",
    ),
    idiom("scalable", "discard {n} random cards from your hand", "<|손에서 |손의 >카드를 무작위로 {n@count} 장 버린다"),
    idiom(
        "effect",
        "move {pile_selector} from {piles} to your hand",
        "{piles}에서 {pile_selector}을/를 <찾아 |>손으로 가져온다",
        "{piles}에서 {pile_selector}을/를 <찾아 |>손에 넣는다",
    ),
    idiom(
        "effect",
        "move {pile_selector} from your deck to your hand",
        "<|내 >덱에서 {pile_selector}을/를 찾는다",
    ),
    idiom(
        "effect",
        "move {target} to its owner's hand",
        "{target}을/를 바운스한다",
        "{target}이/가 <|주인의 >손으로 <돌아간다|돌아온다|되돌아간다>",
    ),
    idiom(
        "effect", "move {pile_selector} from {piles} to {spot}", "{piles}에서 {pile_selector}을/를 {spot}(으)로 옮긴다"
    ),
    idiom(
        "effect",
        "move {pile_selector} from {piles} to your hand",
        "{piles}에서 {pile_selector}을/를 <가져와|찾아서> <|내 >손에 넣는다",
    ),
    idiom("effect", "move {pronoun} to your hand", "{pronoun}을/를 가져온다"),
    idiom("effect", "move self to your hand", "<|이 유닛이 ><|내 >손으로 <돌아간다|돌아온다|되돌아간다>"),
    idiom(
        "scalable",
        "discard {n} random cards from your opponent's hand",
        "상대의 손의 무작위 카드를 {n@count} 장 버리게 한다",
    ),
    idiom("clause", "you may {effect} to {effect2}", "{effect:that} 대가로 {effect2}"),
    idiom("effect", "draw until you have {n} cards", "<|내 >손이 {n}장이 될 때까지 <|덱에서 ><|카드를 >뽑는다"),
    idiom("scalable", "discard {in_pile}", "{in_pile}을/를 <버리게 한다|갈아 버린다>"),
    idiom("effect", "shuffle {anywhere} into {deck}", "{anywhere}을/를 {deck}(으)로 되돌리고 <|덱을 >섞는다"),
    idiom("scalable", "discard each card in your hand", "내 손<을|의 카드를> 모두 버린다", "손의 모든 카드를 버린다"),
    idiom("scalable", "draw {count} card", "덱<| 맨 위>에서 {count} 장을 뽑는다"),
    idiom("scalable", "draw a card", "<|덱에서 >카드를 뽑는다"),
    idiom("effect", "move {in_pile} to your hand", "{in_pile}을/를 회수한다"),
    idiom("effect", "move {n} cards from your graveyard to your hand", "버린 카드 {n}장을 <회수한다|손으로 가져온다>"),
    idiom("effect", "shuffle self into your deck", "<|이 유닛이 ><|내 >덱으로 <돌아간다|되돌아간다>"),
)

_CONDITIONS = (
    idiom(
        "condition",
        "it was destroyed",
        "<이 피해로|그 피해로|이 효과로|이로 인해|이것으로> <|그 대상이 >파괴되면",
        "<|이 피해로 |이 효과로 >그 대상을 파괴하면",
    ),
    idiom(
        "condition",
        "{pronoun} was destroyed",
        "<이 피해로|그 피해로|이 효과로|이로 인해> {pronoun}이/가 파괴되면",
        "{pronoun}이/가 <이 피해로|그 피해로|이 효과로|이로 인해> 파괴되면",
    ),
    idiom("condition", "there are no cards in {piles}", "{piles}이/가 <없다면|0장이면|비었다면>"),
    idiom("condition", "there are {n} or more cards in {piles}", "{piles}이/가 {n}장 이상<이면| 있다면>"),
    idiom("condition", "there are {n} or fewer cards in {piles}", "{piles}이/가 {n}장 이하<이면| 있다면>"),
    idiom("condition", "there are {n} or more {noun} in {piles}", "{piles}에 {noun}이/가 {n}장 이상이면"),
    idiom(
        "condition",
        "the number of cards in your hand is less than the number of cards in your opponent's hand",
        "<|내 >손<이|의 카드가|의 카드 수가> 상대보다 적다면",
        "상대의 손<이|의 카드가> <나|내 손>보다 많다면",
    ),
    idiom("condition", "you control {n} or more {noun}", "내 전장에 {noun}이/가 {n}<개|> 이상이면"),
    idiom("condition", "you control a {noun}", "<내게|나에게> {noun}이/가 있다면"),
    idiom("condition", "there are no enemy {noun}", "<상대 전장에|상대에게> {noun}이/가 없다면"),
    idiom("condition", "there are no {counted}", "{counted}이/가 하나도 없다면"),
    idiom("condition", "there is a {counted}", "{counted}이/가 하나<라도| 이상> 있다면"),
    idiom(
        "condition",
        "you control fewer {noun} than your opponent",
        "적 {noun}이/가 <아군|나|내 유닛|아군 유닛>보다 많다면",
        "아군 {noun}<이/가| 수가> <적|상대|적 유닛>보다 적다면",
    ),
    idiom("condition", "there is an adjacent {noun}", "<|이 유닛이 >{noun}<와/과|에> 인접해 있다면"),
    idiom("condition", "this unit's {stat} is {relation} {amount}", "{stat}이/가 {amount} {relation}이면"),
    idiom("condition", "{tested} is undamaged", "{tested}의 체력이 <가득 차 있다면|최대이면>"),
    idiom(
        "sentence", "if the roll is equal to {n}, {clause}", "<|눈이 >{n}이/가 나오면 {clause}", "눈이 {n}이면 {clause}"
    ),
    idiom(
        "sentence",
        "if the roll is at least {n}, {clause}. otherwise, {sentence}",
        "<|눈이 >{n} 이상<이면|이 나오면> {clause:and} 그렇지 않으면 {sentence}",
        "<|눈이 >{n} 이상<이면|이 나오면> {clause}. 그렇지 않으면 {sentence}",
    ),
    idiom("sentence", "if {test}, {clause}. otherwise, {sentence}", "{test} {clause:and} 그렇지 않으면 {sentence}"),
    idiom("body", "roll a die. {body}", "주사위를 굴리고 {body}"),
    idiom("body", "{effect}. if {test}, {clause}", "{effect:and} {test} {clause}"),
    idiom("timed_trigger", "{trigger} during your turn", "내 턴<에| 중에| 중> {trigger}"),
    idiom("clause", "{effect}, then {sentence}", "{effect:and} 그 후 {sentence}"),
    idiom("condition", "you control a {noun}", "<|내가 >{noun}을/를 조종한다면"),
    idiom("condition", "you control no {noun}", "<|내가 >{noun}을/를 <조종하지 않는다면|조종하고 있지 않다면>"),
    idiom(
        "condition",
        "you control {n} or more {noun}",
        "<|내가 >{noun}을/를 {n}<|개> 이상 <조종한다면|조종하고 있다면|가지고 있다면>",
    ),
    idiom("condition", "your opponent controls a {noun}", "상대가 {noun}을/를 <조종한다면|조종하고 있다면>"),
    idiom(
        "condition",
        "your opponent controls {n} or more {noun}",
        "상대가 {noun}을/를 {n}<|개> 이상 <조종한다면|조종하고 있다면>",
    ),
    idiom("condition", "you control no other units", "내 전장에 이 유닛<뿐이면|만 있다면|밖에 없다면>"),
    idiom(
        "condition",
        "you control fewer {noun} than your opponent",
        "상대가 <나|내>보다 <|더 >많은 {noun}을/를 <조종한다면|조종하고 있다면>",
        "상대<|의| 전장의> {noun}<이/가| 수가> <나|내>보다 많다면",
        "내 {noun}<이/가| 수가> 상대보다 적다면",
    ),
    idiom(
        "condition",
        "the number of cards in your hand is greater than the number of cards in your opponent's hand",
        "<|내 >손<이|의 카드가|의 카드 수가> 상대보다 많다면",
    ),
    idiom("condition", "{tested} has {any_status}", "{tested}이/가 {any_status} <상태이면|중이면>"),
    idiom("condition", "there are {n} or more {counted}", "{counted}이/가 {n}<개|명|장> 있다면"),
    idiom(
        "condition",
        "the {stat} of {pronoun} is less than the {stat} of {pronoun2}",
        "{pronoun}의 {stat}이/가 {pronoun2}보다 <낮다면|적다면>",
    ),
    idiom(
        "condition",
        "the {stat} of {pronoun} is greater than the {stat} of {pronoun2}",
        "{pronoun}의 {stat}이/가 {pronoun2}보다 <높다면|많다면>",
    ),
    idiom("condition", "{tested} is a card with {n} or more damage", "{tested}이/가 받은 피해가 {n} 이상이면"),
    *(
        idiom(
            "sentence",
            f"if the roll is equal to {one} or the roll is equal to {two} or the roll is equal to {three}, {{clause}}",
            f"<|눈이 >{ko}<가 나오면|이면> {{clause}}",
        )
        for ko, one, two, three in (("짝수", 2, 4, 6), ("홀수", 1, 3, 5))
    ),
    idiom(
        "sentence",
        "if the roll is at least {n}, {clause}. otherwise, if the roll is at most {n2}, {clause2}",
        "<|눈이 >{n} 이상<이면|이 나오면> {clause:and} {n2} 이하<이면|가 나오면> {clause2}",
    ),
    idiom(
        "sentence",
        "if the roll is at most {n}, {clause}. otherwise, if the roll is at least {n2}, {clause2}",
        "<|눈이 >{n} 이하<이면|가 나오면> {clause:and} {n2} 이상<이면|이 나오면> {clause2}",
    ),
    idiom("reaction", "{any_trigger}, you may {effect}", "{any_trigger:when} 발동할 수 있다. {effect}"),
    idiom(
        "reaction", "{limit}, {any_trigger}, you may {effect}", "{limit}, {any_trigger:when} 발동할 수 있다. {effect}"
    ),
    idiom(
        "condition",
        "{tested} is a card next to {pronoun}",
        "{tested}이/가 {pronoun}<|의> 옆<에 있다면|이면>",
    ),
)

IDIOMS = (*_CARDS, *_DAMAGE, *_BONUSES, *_PILES, *_CONDITIONS)
