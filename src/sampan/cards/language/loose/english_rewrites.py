"""English words that must move before a wording can match."""

from sampan.cards.language.loose.english_words import STAT
from sampan.cards.language.synonyms import Rewrite

_LIMIT = r"(?:only )?once (?:per|a|each|every) (?:turn|game|round|wave|match|duel|battle)(?: only)?|1/(?:turn|game)"
_USE = (
    r"(?:(?:you (?:can|may) (?:only )?)?(?:use|activate)(?: this(?: ability| effect)?)? |usable "
    r"|(?:this (?:ability |effect )?)?(?:triggers|activates|works|can (?:only )?be used|can (?:only )?trigger) )?"
)
_CLAUSE = r"(?:^|(?<=[:,.] )|(?<= and ))"
_STATS = rf"(?:{STAT})(?: and (?:{STAT}))?"
_RAISED, _LOWERED = "increased|raised|boosted", "reduced|decreased|lowered"

REWRITES = (
    # A limit after its ability.
    Rewrite(
        rf"^([^\n]+?)[.,]? \(?{_USE}(?:only )?(during your turn) and (?:only )?({_LIMIT})\)?\.?\)?$", r"\3, \2: \1"
    ),
    Rewrite(rf"^([^\n]+?)[.,]? \(?{_USE}({_LIMIT})\)?\.?\)?$", r"\2, \1"),
    # Outside an attack, "the target" is the card that was last spoken of.
    Rewrite(r"^((?:(?!attack(?:s|ed|ing|:))[^\n])*?)\b(?:the|that) target\b(?!'s)", r"\1it"),
    Rewrite(r"^((?:(?!attack(?:s|ed|ing|:))[^\n])*?)\b(?:the|that) target's", r"\1its"),
    # A trigger after its effect.
    Rewrite(r"^([^.:,\n]+?) ((?:when(?:ever)?|each time|at the (?:start|end|beginning) of) [^.:,\n]+)\.?$", r"\2, \1."),
    # "It" after a condition or a trigger about this card is this card.
    Rewrite(r"^((?:if|while|as long as) this(?: \w+)?(?:'s| is) [^,.\n]*, )it\b", r"\1this unit"),
    Rewrite(r"^(at the [^,.\n]*, if this(?: \w+)? (?:is|has) [^,.\n]*, \w+ )it\b", r"\1self"),
    Rewrite(r"^(when you play this \w+, (?:if you [^,.\n]*, )?(?:\w+ )?)it\b", r"\1self"),
    Rewrite(r"^(gains? [^,.\n]* (?:when(?:ever)?|each time)) it\b", r"\1 this unit"),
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
)
