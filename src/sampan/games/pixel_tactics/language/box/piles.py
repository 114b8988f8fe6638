"""Orders, hands and decks; recruiting and moving; and a player's actions."""

from sampan.cards.language.idioms import idiom, printed_idiom
from sampan.games.pixel_tactics.language.box.words import OPPONENT

_ITS_ORDER = "<use|activate|execute|resolve|perform> its order<| effect| ability>"
_PILES = (
    printed_idiom(
        "effect",
        "activate the order of an order in {piles}",
        "activate an order in {piles}",
        "{piles}에 있는 주문 하나를 발동한다",
    ),
    printed_idiom("effect", "activate the order of it", "activate its order"),
    idiom("effect", "activate the order of it", "<|you >" + _ITS_ORDER),
    idiom(
        "effect",
        "activate the order of {pronoun}",
        "<activate|execute|resolve> {pronoun}'s order<| effect| ability>",
        "<use|copy> {pronoun}'s order <effect|ability>",
    ),
    idiom("effect", "activate the order of {anywhere}", "<use|copy> the order <effect|ability> of {anywhere}"),
    idiom("effect", "activate the order of {in_pile}", "<use|copy> the order of {in_pile}"),
    idiom(
        "effect",
        "activate the order of an order in {piles}",
        "reveal an order <from|in> {piles} and <use|activate|execute|resolve> <it|its effects>",
        "<activate|execute|resolve> an order <from|in> {piles}",
        "<use|play> an order from {piles} without discarding it",
    ),
    idiom(
        "clause",
        "activate the order of a random card in {piles}, then discard it",
        "<randomly take a card|take a random card|take a card at random> from {piles}<,| and> "
        + _ITS_ORDER
        + "<, then| and| and then> discard it",
    ),
    idiom(
        "effect",
        "your opponent reveals a card of their choice from their hand",
        OPPONENT + " <must |><choose and |>reveal a card from <their|his|her|his or her> hand",
        OPPONENT + " <must |>reveal a card of <their|his|her> choice",
    ),
    idiom(
        "effect",
        "reveal each card in your opponent's hand",
        OPPONENT + " <must |>reveal <their|his|her|his or her> hand",
    ),
    idiom(
        "scalable",
        "{player} discards {group}",
        "{player} <must |><choose and |>discard {group}<| from their hand| from his hand| from his or her hand>",
    ),
    idiom(
        "scalable",
        "discard {n} random cards from your opponent's hand",
        OPPONENT + " <must |><randomly discard {n@count} cards|discard {n@count} cards at random>",
    ),
    idiom("scalable", "discard {n} random cards from {piles}", "randomly discard {n@count} cards from {piles}"),
    idiom(
        "effect",
        "move {target} to its owner's hand",
        "<return|send> {target} to <their owners'|his owner's|the owner's> hand",
        "{target} <returns|is returned> to <its|their> owner's hand",
    ),
    idiom("effect", "move {target} to its owner's discard pile", "{target} is discarded"),
    idiom(
        "effect",
        "use {pronoun} as an order",
        "<use|play> {pronoun} as an order <as a free action|for free|immediately>",
        "immediately <use|play> {pronoun} as an order",
    ),
    idiom(
        "effect",
        "use up to 1 order from your hand",
        "<use|play> an order<| from your hand><| as a free action| for free>",
    ),
    idiom(
        "effect",
        "use up to {n} orders from your hand",
        "<use|play> <|up to >{n} orders<| from your hand><| as free actions| for free>",
    ),
    idiom(
        "effect",
        "use any number of orders from your hand",
        "<use|play> <any number of orders|as many orders as you wish|as many orders as you like><|"
        " from your hand><| as free actions>",
    ),
    idiom(
        "scalable",
        "discard up to 18 cards from your hand",
        "discard <any number of cards|as many cards as you wish|as many cards as you like>",
    ),
    idiom("scalable", "{player} discards each card", "{player} discards <their|his|his or her> <|whole |entire >hand"),
    idiom(
        "clause",
        "each player discards each card, then each player draws {count} cards",
        "both players discard their hands <and|then> draw {count} <|new >cards",
    ),
    idiom(
        "effect",
        "draw until you have {n} cards",
        "draw <|cards ><until you have {n} in your hand|until you have {n} in hand|until your hand has {n} cards|"
        "up to a hand of {n}>",
    ),
    idiom("scalable", "draw {count} cards", "draw {count} <additional|extra|more> cards"),
    *(
        idiom("effect", f"discard {means} in the enemy reserve", *wordings)
        for en, ko in (("trap", "함정"), ("operation", "작전"))
        for means, wordings in (
            (
                f"a {en}",
                (f"<discard|destroy> one of <your|the> opponent's {en}s", f"<상대의|적> {ko} <하나를|한 장을> 버린다"),
            ),
            (
                f"each {en}",
                (f"<discard|destroy> all <enemy|opposing|of your opponent's> {en}s", f"<상대의|적> 모든 {ko}을 버린다"),
            ),
        )
    ),
    idiom(
        "clause",
        "reveal a {noun} from your deck and recruit it",
        "search your deck for a {noun} and recruit it",
        "덱에서 {noun} <하나를|한 장을> 찾아 <빈칸에 |>배치한다",
    ),
    idiom("scalable", "draw {count} cards", "카드를 {count} 장 소집한다", "카드 {count} 장을 소집한다"),
    idiom("effect", "move one of them to your hand", "<draw|take> one<| of them>", "add 1 of them to your hand"),
    idiom("counted", "such card", "<corpse|corpses> cleared this way", "<hero|card> returned this way"),
    idiom("effect", "shuffle each card in {piles} into your deck", "shuffle {piles} <|back >into your deck"),
    idiom("effect", "shuffle your deck", "<reshuffle|then shuffle|then reshuffle> <your|the> deck"),
    idiom(
        "effect",
        "move a {noun} from your deck to your hand",
        "name a {noun}<.| and> search your deck for it<. if you find it,| and> <place|put> it <in|into> your hand",
        "search your deck for <a|any> {noun}<,| and> <place|put> it in your hand",
    ),
    idiom(
        "effect",
        "put {pronoun} back in any order",
        "<return|replace> {pronoun} in any order",
        "<reorder|rearrange|arrange> {pronoun} in any order",
        "<put|place|return> {pronoun} <|back ><on|to the> top of <the|your|that> deck in any order",
    ),
    idiom(
        "clause",
        "look at {in_pile} and put them back in any order",
        "<reorder|rearrange> {in_pile}<| in any order>",
        "look at and <reorder|rearrange> {in_pile}",
    ),
    idiom(
        "effect",
        "put one of them {destination}, one {destination2}, and one {destination3}",
        "<put|place> one {destination}, one {destination2}, and one {destination3}",
    ),
    idiom(
        "effect",
        "put one of them {destination}, one {destination2}, and one into the discard pile",
        "<put|place> one<| of them> {destination}, <|put |place >one {destination2}, and discard <one|the other|"
        "the last|the third>",
    ),
)

_ROW = "<row|wave|slot|space|place|position|empty slot|empty space|empty place>"
_UNITS = (
    idiom(
        "effect",
        "recruit a hero from your {source}",
        f"recruit a hero from your {{source}} <to|into|in> <any|an> {_ROW}<| in your unit>",
        "recruit a hero from your {source} <for free|as a free action>",
    ),
    idiom(
        "effect",
        "recruit a hero from your hand",
        f"recruit a hero <to|into|in> any {_ROW}<| in your unit>",
        "recruit a hero<| for free| as a free action>",
    ),
    idiom(
        "effect",
        "recruit any number of heroes from your hand to {recruit_rows}",
        "recruit <any number of heroes|as many heroes as you wish|as many heroes as you like> <to|"
        "into> {recruit_rows}<| in your unit>",
    ),
    idiom(
        "effect",
        "recruit up to {n} heroes from your hand to {recruit_rows}",
        "recruit <|up to >{n} heroes <to|into> {recruit_rows}<| in your unit>",
    ),
    idiom(
        "effect",
        "recruit up to {n} heroes from your {source} to any rows",
        "recruit <|up to >{n} heroes from your {source}",
    ),
    idiom("effect", "recruit up to {n} heroes from your hand to any rows", "recruit <|up to >{n} heroes"),
    idiom("clause", "reveal {stacked} from {piles} and recruit it", "recruit {stacked} <of|from> {piles}"),
    idiom(
        "effect",
        "recruit {pronoun}",
        f"recruit {{pronoun}} <to|into> <any|an> {_ROW}<| in your unit>",
        "put {pronoun} into play",
    ),
    idiom(
        "effect",
        "take control of {target}",
        "<move|place|put> {target} <to|into|in> an empty <slot|space|place|position> <in|of> your unit",
        "<move|place|put> {target} into your unit",
    ),
    idiom(
        "effect",
        "move {target} to an empty slot",
        "move {target} to <an|any|another> <empty|open> <slot|space|place|position> in <its|their|the same> unit",
    ),
    idiom("effect", "rearrange {target}", "rearrange {target} <freely|as you wish|as you like|however you like>"),
    idiom("effect", "rearrange each {noun}", "<|freely >rearrange <|the >{noun}<| freely| as you wish| as you like>"),
    *(
        idiom(
            "effect",
            f"rearrange each {side}{{noun}} in one {{line}}",
            f"<|freely >rearrange {words}{{noun}} in <one|a|a single> {{line@line_or_wave}}<| freely>",
        )
        for side, words in (("", "<|the >"), ("allied ", "your "), ("enemy ", "<your opponent's|the opponent's> "))
    ),
    idiom(
        "effect", "rearrange each enemy {noun}", "<|freely >rearrange <your opponent's|the opponent's> {noun}<| freely>"
    ),
    idiom("effect", "rearrange {target}", "freely rearrange {target}"),
    idiom(
        "effect",
        "move {target} to an empty slot",
        "{target} moves to <an|any> <empty|open> <slot|space|place|position>",
    ),
    printed_idiom(
        "clause",
        "you may move {pronoun} to an empty slot",
        "you may move {pronoun} to an empty slot",
        "{pronoun} <may|can> move<| to an empty slot| to an empty space| to any empty space>",
    ),
    idiom("effect", "move {target} to your hand", "{target} <returns|is returned> to your hand"),
    idiom(
        "effect",
        "destroy an enemy {noun} of your opponent's choice",
        OPPONENT + " <must |><chooses and defeats|defeats> one of <his|their|his or her> {noun}",
        OPPONENT + " chooses one of <his|their|his or her> {noun} and defeats it",
    ),
    idiom(
        "effect",
        "choose an enemy {noun} of your opponent's choice",
        OPPONENT
        + " <must |>chooses <one of his {noun}|one of their {noun}|a {noun} in his unit|a {noun} in their unit>",
    ),
    idiom(
        "effect",
        "destroy an allied {noun} and an enemy {noun} of your opponent's choice",
        "each player <chooses one of his {noun} and defeats it|chooses one of their {noun} and defeats it|"
        "defeats one of his {noun}|defeats one of their {noun}>",
    ),
    printed_idiom("effect", "choose each card in one {line}", "<choose|pick|select> a {line@line_or_wave}"),
    idiom("effect", "take control of {target}", "{target}의 <조종권|통제권>을 얻는다"),
    idiom("effect", "move {target} to an empty slot", "{target}을/를 <그|같은> 부대의 빈칸으로 <옮긴다|이동시킨다>"),
    idiom("effect", "switch {pronoun} with {pronoun2}", "<switch|swap> {pronoun} and {pronoun2}"),
    idiom("effect", "switch self with {target2}", "<switch|swap|trade> <places|positions> with {target2}"),
    idiom(
        "effect",
        "switch {target} with {target2}",
        "<switch|swap> the <places|positions> of {target@single} and {target2@single}",
    ),
    idiom("effect", "switch 2 {noun}", "<switch|swap> <|the places of |the positions of >any <two|2> {noun}"),
    idiom(
        "clause",
        "it {perk} from now on and it {perk2} from now on",
        "<heroes|a hero> <revived|restored|recruited> this way {perk} and {perk2}",
    ),
    idiom("effect", "it {perk} from now on", "<heroes|a hero> <revived|restored|recruited> this way {perk}"),
    idiom("ability", "spell: copy the spell of {target}", "attack: <copy|use> the attack <power|ability> of {target}"),
    *(
        idiom(
            "rule_modifier",
            f"once per {period}, {action} is a free action",
            f"once <per|each> {words}, you <may|can> {verb} <as a free action|for free>",
            f"you <may|can> {verb} as a free action once <per|each> {words}",
        )
        for period, words in (("turn", "<turn|wave>"), ("round", "round"))
        for action, verb in (
            ("using an order", "<play|use> <an|one> order"),
            ("recruiting", "recruit <a|one> hero"),
            ("drawing", "draw <a|one> card"),
            ("clearing", "clear <a|one> corpse"),
            ("moving", "<move a hero|move one hero|restructure>"),
        )
    ),
    idiom("rule_modifier", "you can recruit to any row", "you <can|may> recruit <|heroes ><to|into|in> any wave"),
    idiom(
        "rule_modifier",
        "you have {count} actions each turn",
        "you <have|get|take|may take> {count} actions <each|per|during each|in each> <turn|wave><| instead of 2|"
        " instead of two>",
    ),
    idiom(
        "rule_modifier",
        "you have {count} extra actions each turn",
        "you <have|get|take|may take|gain> {count} <extra|more|additional> actions <each|per|during each|"
        "in each> <turn|wave>",
    ),
    idiom(
        "reaction",
        "at the start of your turn, if it is the {row} wave, gain {count} actions",
        "you <have|get|take|may take|gain> {count} <extra|more|additional> actions <during the|during each|in the|"
        "each> {row} wave",
    ),
    idiom(
        "effect",
        "gain {count} actions",
        "<|you ><gain|take|get|have> {count} <extra|more|additional|free> actions <during this|this> <wave|turn>",
        "<|immediately >take {count} <|extra |more |additional >actions<| immediately>",
    ),
    idiom(
        "effect",
        "your opponent loses {count} actions next turn",
        OPPONENT + " <has {count} less|has {count} fewer|gets {count} less|loses {count}> actions <during|on|in> <his|"
        "their|his or her> next <turn|wave>",
    ),
    printed_idiom(
        "effect",
        "your opponent loses 9 actions next turn",
        "<your opponent|the opponent> skips <their|his|his or her> next turn",
        "상대가 다음 턴을 건너뛴다",
    ),
    idiom(
        "reaction",
        "when you take the draw action, draw a card",
        "when you <use|take> <a|the> draw action, draw <2 cards instead|2 cards instead of 1|"
        "two cards instead of one|an additional card|an extra card>",
    ),
    idiom("rule_modifier", "your opponent cannot {verb}", "<opponents|an opponent> <cannot|can't|may not> {verb}"),
    idiom(
        "text",
        "you cannot {verb}. your opponent cannot {verb}",
        "<neither player can|neither player may|players cannot|players can't|no player can|no player may> {verb}",
    ),
    idiom(
        "rule_modifier",
        "using an order is a free action",
        "<|your >orders <are free actions|are free|cost no actions|do not cost an action|don't cost an action>",
    ),
)


IDIOMS = (*_PILES, *_UNITS)
