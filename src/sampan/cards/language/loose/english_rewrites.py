"""English words that must move before a wording can match."""

from sampan.cards.language.loose.english_words import OTHERS_AS_SUBJECT, STAT
from sampan.cards.language.synonyms import Rewrite

_LIMIT = r"(?:only )?once (?:per|a|each|every) (?:turn|game|round|wave|match|duel|battle)(?: only)?|1/(?:turn|game)"
_USE = (
    r"(?:(?:you (?:can|may) (?:only )?)?(?:use|activate)(?: this(?: ability| effect)?)? |usable "
    r"|(?:this (?:ability |effect )?)?(?:triggers|activates|works|can (?:only )?be used|can (?:only )?trigger) )?"
)
_CLAUSE = r"(?:^|(?<=[:,.] )|(?<= and ))"
_STATS = rf"(?:{STAT})(?: and (?:{STAT}))?"
_WHO = r"^(?:an? |any |all |each |every )?((?:enemy )?(?:unit|hero|minion)|enemy|enemies)(?:e?s)?"
_THIS = r"this (?:unit|hero|card|minion|leader|nexus|one|guy)(?!')"
_ANY_CARD = (
    r"\b(?:an?|each(?! of your turns)|all|every|another|target|1|one|enem\w+|all(?:y|ie[sd])|friendly|your "
    r"(?!turn)\w+|attack(?:s|ed|ing))\b"
)
_BEFORE_ANY_CARD = rf"^((?:(?:(?!{_ANY_CARD})[^\n])*?(?:[:,] |\b(?:played|deployed|play|if|when|while|after) ))?)"
_RAISED, _LOWERED = "increased|raised|boosted", "reduced|decreased|lowered"

REWRITES = (
    # A verb in the third person that has no subject is about this card.
    Rewrite(r"^(?=(?:gets|gains|loses|goes|returns|heals|recovers|takes|moves|grows|can move) )", "this unit "),
    Rewrite(r"\b(?:goes|go) up by", "is increased by"),
    Rewrite(r"\b(?:goes|go) down by", "is reduced by"),
    # A limit after its ability.
    Rewrite(
        rf"^([^\n]+?)[.,]? \(?{_USE}(?:only )?(during your turn) and (?:only )?({_LIMIT})\)?\.?\)?$", r"\3, \2: \1"
    ),
    Rewrite(rf"^([^\n]+?)[.,]? \(?{_USE}({_LIMIT})\)?\.?\)?$", r"\2, \1"),
    # Outside an attack, "the target" is the card that was last spoken of.
    Rewrite(r"^((?:(?!attack(?:s|ed|ing|:))[^\n])*?)\b(?:the|that) target\b(?!'s)", r"\1it"),
    Rewrite(r"^((?:(?!attack(?:s|ed|ing|:))[^\n])*?)\b(?:the|that) target's", r"\1its"),
    # A trigger that is about the subject of its sentence.
    Rewrite(
        r"^(?:all |each |every )?(enemy|allied|friendly) (unit|hero|minion)(?:e?s)? ([^.:,\n]+) "
        r"when(?:ever)? (?:they are |it is )?(\w+ed)\.?$",
        r"when an \1 \2 is \4, it \3.",
    ),
    Rewrite(r"^(\w+?)s (you (?:play|deploy|recruit|summon)) (gets?|gains?|takes?) ", r"whenever \2 a \1, it \3 "),
    Rewrite(r"^(?:whoever|anyone who|anything that) attacks ", "any unit that attacks "),
    Rewrite(
        r"^(?:anything|anyone|units|heroes|enemies) (?:that )?(?:it|this(?: \w+)?) (?:damages|hits) ",
        "units damaged by this unit ",
    ),
    Rewrite(rf"{_WHO} (?:that|who) attacks? {_THIS} ", r"when a \1 attacks this unit, the attacker "),
    Rewrite(rf"{_WHO} (?:that|who) attacks? (your (?:nexus|leader)) ", r"when a \1 attacks \2, the attacker "),
    Rewrite(r"^attackers (?=[a-z])", "when this unit is attacked, the attacker "),
    Rewrite(rf"{_WHO} (?:damaged|hit) by {_THIS} ", r"when this unit deals damage to a \1, the victim "),
    Rewrite(rf"{_WHO} attacked by {_THIS} ", r"when this unit attacks a \1, the defender "),
    # A trigger after its effect.
    Rewrite(
        rf"^(?!{OTHERS_AS_SUBJECT}when \w+ed\b)((?:operation: |passive: )?)([^.:,\n]+?) "
        r"((?:when(?:ever)?|each time|every time|after|at (?:the )?(?:start|end|beginning) of) [^.:,\n]+)\.?$",
        r"\1\3, \2.",
    ),
    # "It" after a condition or a trigger about this card is this card.
    Rewrite(r"^((?:if|while|as long as) this(?: \w+)?(?:'s| is) [^,.\n]*, )it\b", r"\1this unit"),
    Rewrite(r"^(at the [^,.\n]*, if this(?: \w+)? (?:is|has) [^,.\n]*, \w+ )it\b", r"\1self"),
    Rewrite(r"^(when you play this \w+, (?:if you [^,.\n]*, )?(?:\w+ )?)it\b", r"\1self"),
    Rewrite(r"^((?:this unit )?gains? [^,.\n]* (?:when(?:ever)?|each time)) it\b", r"\1 this unit"),
    Rewrite(r"^((?:when(?:ever)?|after) this \w+ attacks, )it (?=may|can)", r"\1this unit "),
    # So is "it" where no other card has been spoken of.
    Rewrite(rf"{_BEFORE_ANY_CARD}it's\b", r"\1this unit is"),
    Rewrite(rf"{_BEFORE_ANY_CARD}it(?=[,:]| (?:\w+s|can|may|cannot|did|didn't)\b)", r"\1this unit"),
    Rewrite(rf"{_BEFORE_ANY_CARD}its(?= \w+ (?:is|becomes|goes))", r"\1this unit's"),
    Rewrite(
        r"^((?:\w+ )?(?:units|heroes|allies|enemies) (?:that (?:are|move) )?(?:next to|adjacent to|around)) it\b",
        r"\1 this unit",
    ),
    # Two abilities of this card.
    Rewrite(r"^(this (?:unit|hero) can[^,.\n]*),? but (?:it )?(?=can|has|takes|deals|gets)", r"\1. this unit "),
    Rewrite(r"^(this (?:unit|hero) can[^,.\n]*),? but its ", r"\1. this unit's "),
    # A second subject that is the same.
    Rewrite(
        r"(\b(?:an?|one) [^.,:]* (?:recovers|heals|regains|takes|gains) [^.,]* and) (?=(?:loses|gains|gets|takes|is) )",
        r"\1 it ",
    ),
    Rewrite(
        r"(\b(?:each|every|all) [^.,:]* (?:takes?|gains?) [^.,]* and) (?=(?:loses?|gains?|gets?|is|are) )", r"\1 they "
    ),
    # An amount that depends on a condition.
    Rewrite(
        r"\b(damage|boost|heal|hit)s? ([^,.\n]+) (by|for) (\d+),? \(?or (?:by |for )?(\d+) (?:instead )?if "
        r"([^,.)\n]+)\)?",
        r"\1 \2 \3 \4. if \6, \1 it \3 \5 instead",
    ),
    Rewrite(
        r"(\d+ damage to [^,.\n]+?),? \(?or (\d+)(?: damage)? (?:instead )?if ([^,.)\n]+)\)?",
        r"\1. if \3, deal \2 damage to it instead",
    ),
    Rewrite(
        r"\bif ([^,.\n]+), (damage|boost|heal) (an? [^,.;\n]+) by (\d+)[.;] otherwise,? \2 it by (\d+)",
        r"\2 \3 by \5. if \1, \2 it by \4 instead",
    ),
    Rewrite(
        r"\bif ([^,.\n]+), deal (\d+) damage to (an? [^,.;\n]+)[.;] otherwise,? deal (\d+)(?: damage)?(?: to it)?"
        r"(?=\.|$)",
        r"deal \4 damage to \3. if \1, deal \2 damage to it instead",
    ),
    # Who has looked at a hand and chosen from it is the one who discards.
    Rewrite(
        r"(\blook at [^\n]*\bchoose (?:a card|one)[^.\n]*\.) "
        r"(?:your opponent|they) discards? (?:that card|the chosen card|it)\b",
        r"\1 discard it",
    ),
    # An amount that is defined after its use.
    Rewrite(r"\bX damage to ([^,.\n]*), where X is ", r"damage to \1 equal to "),
    Rewrite(r"\bby X, where X is ", "by "),
    # Other pronouns and small words out of place.
    Rewrite(r"\b(this (?:unit|hero) deals [^.\n]* in) its (?=column|row)", r"\1 this unit's "),
    Rewrite(r"\. (if [^,.\n]*), instead ([^.\n]*)", r". \1, \2 instead"),
    Rewrite(r"\b(an? (order|spell), (?:counter|cancel|negate)) it\b", r"\1 that \2"),
    Rewrite(r"(^|[:,.] )opponent (?=\w+s )", r"\1your opponent "),
    # A card's death is a trigger, though its words may be those of a condition.
    Rewrite(r"^if (this \w+ (?:dies|falls|retires|is destroyed))", r"when \1"),
    # A stat as the subject: "the attack of X is increased by 1".
    Rewrite(
        rf"{_CLAUSE}the ({_STATS}) of ([^,.:\n]+?) (?:is|are) (?=(?:permanently )?(?:{_RAISED}|{_LOWERED}))",
        r"\2's \1 is ",
    ),
    Rewrite(rf"\band (?:its|their) ({_STATS}) (?:is|are) (?=(?:{_RAISED}|{_LOWERED}))", r"and's \1 is "),
    Rewrite(rf"\b(?:its|their) ({_STATS}) (?:is|are) (?=(?:permanently )?(?:{_RAISED}|{_LOWERED}))", r"it's \1 is "),
    *(
        Rewrite(rf"'s? ({STAT})(?: and ({STAT}))? (?:is|are) (?:permanently )?(?:{verbs}) by {amount}", words)
        for verbs, sign in ((_RAISED, "+"), (_LOWERED, "-"))
        for amount, words in (
            (r"(\d+)(?: each)?", rf" gains {sign}\3 \1 and {sign}\3 \2"),
            ("the number of", rf" gains {sign}1 \1 for each"),
        )
    ),
    # What those leave of a second stat when there was only one.
    Rewrite(r" and [-+]\d+ (?=[ .,]|$)", ""),
    # More or less damage, said of the damage or of the attack.
    Rewrite(r"\bthe damage (?:that )?([^,.:\n]+?) (takes?) is (?:reduced|decreased) by (\d+)", r"\1 \2 \3 less damage"),
    Rewrite(
        r"^when (this \w+) attacks ([^,.\n]+), it deals (\d+) (?:more|additional|extra) damage",
        r"\1 deals \3 more damage when attacking \2",
    ),
    # A line that is chosen, and then spoken of.
    Rewrite(
        r"\b(?:choose|pick|select|target) ((?:an?|one|1) (?:enemy |allied )?(?:row|column)"
        r"(?: in (?:the enemy|your) unit)?)"
        r"(?:[.,;]| and)(?: then)? ([^.\n]*?) (?:(?:in|on) (?:that row|that column|it)|there)\b",
        r"\2 in \1",
    ),
    Rewrite(
        r"^the first time ([^,.\n]* would [^,.\n]*) (?:each|in a|per|this) (turn|game|round|wave),",
        r"once per \2, if \1,",
    ),
    Rewrite(
        r"^the first time (?:that )?([^,.\n]*) (?:in each|each|in a|per) (turn|round|wave),", r"once per \2, when \1,"
    ),
)
