"""What casual English likely means, in every game. A guess that a game has no wording for does no harm."""

from sampan.cards.editor.advice.gaps import AMOUNT, TARGET
from sampan.cards.editor.advice.rules import gap, guess
from sampan.cards.language.loose.english_words import STAT

_CLAUSE_START = r"(?:^|(?<=[:,.)] )|(?<= and )|(?<= then )|(?<= - ))"
_CLAUSE_END = r"(?= ?[.,;)]|$| and | then | if | this | until )"
_ADJECTIVES = r"(?:(?:other|enemy|allied|ally|friendly|opposing|adj|adjacent|random|rand|\w+ed|bronze|gold) )*"
_NOUNS = "units|allies|enemies|heroes|corpses|foes|friendlies|minions|creatures"
_ONE = rf"{_ADJECTIVES}(?:unit|ally|enemy|hero|card|corpse|foe|friendly|minion|creature|artifact)\b"
_LATER_PLURAL = rf"(?: (?!to |for |by |and |then |in |on |with |within |from |equal )[a-z-]+)*? (?:{_NOUNS}|cards)\b"
# After one of these, a noun has its number already.
_DETERMINED = (
    r"(?:\b(?:an?|all|the|each|every|per|your|this|that|those|another|any|no|some|several|few|many|of|one|two|three)"
    rf"|\d|'s) ?{_ADJECTIVES}"
)
_BOSS = r"(?:leader|nexus)\b"
# The first effect of its ability, where no card but the trigger's has been spoken of.
_AFTER_EFFECT = r"(?:\.| and| then) [^\n]*"

_LEFT_OUT = (
    guess(rf"(?={_ONE}(?!{_LATER_PLURAL}))", "a", not_after=_DETERMINED),
    guess(rf"(?={_ADJECTIVES}(?:{_NOUNS})\b)", "all", not_after=_DETERMINED),
    guess(r"(?=(?:top|bottom|end|start|number|next|same|opposite|rest)\b)", "the"),
    guess(r"(?=(?:hand|deck|graveyard|grave|gy|discard pile|retire zone)\b)", "your"),
    guess(rf"(?:damage to|dmg to|deal \d+ to|hits?|pings?) (?P<it>(?:the )?)(?={_BOSS})", "the enemy"),
    guess(rf"{_CLAUSE_START}(?=[a-z])", "give"),
    guess(r"(?<=[a-z] )(?=[-+]\d)", "gets"),
    guess(r"(?<=[a-z] )(?=\d)", "by"),
    guess(r"(?<=[:,] )(?=(?:gains?|gets?) \+|\+\d)", "<this unit|it>", cost=1, not_after=_AFTER_EFFECT),
    # Both are offered.
    gap(r"(?<=[a-z])(?=\.|$)", "this turn", "from now on"),
)

_FILLERS = (
    guess(
        r"just|simply|basically|instantly|automatically|straight|right|please|will|whole|entire|outright|directly", ""
    ),
    guess(r"(?:fresh|new|exact)(?= cop)", ""),
    guess(r",? ?\(?(?:lol|lmao|haha+|xd|idk|btw|imo|ez|gg)\)?[.!]*$", ""),
    guess(r"mill \d+(?: cards)? (?P<it>from your (?:own )?deck)", ""),
    guess(r"special(?= summon)|(?:with|by) (?:card )?effects(?=\.|$)", "", not_after=r"destroy\w*|damage\w*"),
    guess(r"the|you(?! control| own| have)", ""),
    guess(r"\b([a-z]+) \1\b", r"\1"),
)

_SLANG = (
    guess(r"w/(?!o)", "with"),
    guess(r"ur|yr", "your"),
    guess(r"u|ya", "you"),
    guess(r"'?em", "them"),
    guess(r"it's(?= \w)", "its"),
    guess(r"you're", "your"),
    guess(r"(opponent|owner|unit|hero|enemy|card)s(?= [a-z])", r"\1's"),
    guess(r"adj\.?|nearby", "adjacent"),
    guess(r"rand|rng|rnd", "random"),
    guess(r"body|thing", "unit"),
    guess(r"some(?:thing|one|body)|any(?:thing|one|body)|any target", "a unit"),
    guess(r"(?:(?:the )?enemy(?:'s)? |their )?face", "the enemy <leader|nexus>", not_after="your|my|own"),
    guess(r"(?:nuke|blast|smack|shoot|snipe|slap|bolt|punch|whack|poke|shock|smash|hurt|chip)s?", "hit"),
    guess(r"(?:wipe|delete)s?(?: out)?", "destroy"),
    guess(r"(?:toss|ditch|pitch|dump)e?s", "discard"),
    guess(r"burns?(?= [^.,]*(?:leader|nexus) for)", "hit"),
    guess(rf"their(?= {_BOSS})", "the enemy"),
    guess(r"(?:1|one) (?:opp|opponent)'s", "an enemy"),
    guess(r"(?:1|one) random (\w+) of yours", r"a random allied \1"),
    guess(r"(?:gains?|gets?) back", "heals"),
    guess(r"tribute(?= (?:an?|another|1|one) )", "sacrifice"),
    guess(r"(?:1|one) other", "another"),
    guess(r"you (?P<it>summon)", "<recruit|deploy|play>"),
    guess(r"it's(?= \w+ed\b)", "this unit is", not_after=_AFTER_EFFECT),
    guess(r"cantrip", "draw a card"),
    guess(r"loot(?=\.|$)", "draw a card, then discard a card"),
    guess(r"elusive", "this unit cannot be chosen by enemy abilities"),
    guess(r"opt(?=[:,)])", "once per turn"),
    guess(r"opg(?=[:,)])", "once per game"),
    guess(r"sot(?=[:,])", "at the start of your turn"),
)

_GAPS = (
    gap(r"(?=(?:damage|cards|energy|armou?r|coins|charges|less|more)\b)", AMOUNT.number, not_after=r"\d|\ban?|^"),
    gap(rf"(?=(?:{STAT})\b)", f"+{AMOUNT.number}", not_after=r"\d|'s"),
    gap(rf"(?<=[a-z]){_CLAUSE_END}", f"<by |>{AMOUNT.number}", not_after=r"\d[^.:,]*"),
    gap(r"(?<=[a-z])(?=:)", f"({AMOUNT.number})"),
    gap(
        r"some|several|a few|a (?:lot|bit|bunch|ton)(?: of)?|lots of|a little|big|massive|huge|heavy|small|[xn?]",
        f"<|+|by >{AMOUNT.number}",
    ),
    gap(rf"(?:\d damage|(?:deal|heal) \d+)(?P<it>){_CLAUSE_END}", f"to {TARGET.number} units"),
)

RULES = (*_LEFT_OUT, *_FILLERS, *_SLANG, *_GAPS)
