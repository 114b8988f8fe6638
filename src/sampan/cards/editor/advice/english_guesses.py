"""What casual English likely means, in every game. A guess that a game has no wording for does no harm."""

from sampan.cards.editor.advice.gaps import AMOUNT, TARGET
from sampan.cards.editor.advice.rules import gap, guess
from sampan.cards.language.loose.english_words import STAT
from sampan.cards.language.synonyms import Rewrite, Rule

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

# Where "this turn" would narrow what is asked, and be no duration.
_IN_CONDITION = r"\b(?:if|unless|while|was|were|that|which|per|for each|for every)\b[^.,:]*"
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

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
    gap(r"(?<=[a-z])(?=\.|$)", "this turn", "from now on", not_after=_IN_CONDITION),
    guess(r"after \w+ turns,?(?P<it>)(?! at)", "at the <end|start> of your turn"),
    guess(r"draws? [^\n]*(?:put|shuffle|return) \w+(?P<it>) (?:back |on|in|to)", "cards from your hand"),
    guess(r"(?:more|fewer|less) cards(?P<it>) than", "in hand"),
    guess(r"takes? \d+(?P<it>)(?! damage| less| more)", "damage"),
    guess(r"(?<=[:,] )(?:and )?(\d+) to", r"and deal \1 damage to", not_after=r"^[^\d]*"),
    guess(rf"(?=\w+ing (?:{_NOUNS})\b)", "all", not_after=_DETERMINED),
)

_FILLERS = (
    guess(r"just|simply|basically|instantly|automatically|straight|please|will|whole|entire|outright|directly", ""),
    guess(r"also|as well|actually|literally|totally|completely|magically|(?:aoe|flat|raw)(?= d)", ""),
    guess(r"right(?= after| before| back| next)|right (?:away|now)", ""),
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
    guess(r"(?:1|one) of yours", "an ally"),
    guess(r"(?:1|one) of theirs", "an enemy"),
    guess(r"attackers|wh(?:o|at)ever (?:attacked|hit) (?:it|this)", "the attacker"),
    guess(r"(?:you have|you've got|of yours)(?= ?[.,]|$)", "you control"),
    guess(r"across from (?:it|this(?: unit| hero| card)?)", "on the opposite row", "opposite this hero"),
    guess(r"whatever(?:'s| is) on top of", "the top card of"),
    guess(r"(?:re-?cast|re-?play|reuse)s?", "play"),
    guess(r"(?:shove|nudge|slide|shift|scoot|relocate)s?", "move"),
    guess(r"(?:eat|devour|gobble|swallow)s?", "<consume|sacrifice>"),
    guess(r"(?:slay|execute|murder|obliterate|annihilate|vaporize|assassinate|one-shot)s?", "destroy"),
    guess(r"(?:mend|patch up|cure|repair)s?", "heal"),
    guess(r"(?:nab|snag|swipe|yoink|nick)s?", "<steal|take>"),
    guess(r"(?:fire|throw|launch|dish out|inflict)s? (\d+) (?:damage|dmg) (?:at|on|to)", r"deal \1 damage to"),
    guess(r",? (deal|draw|gain|heal|boost|destroy)ing", r"and \1"),
    guess(r", (\d+) (?:damage|dmg) (?:to )?each(?=\.|$)", r"and deal \1 damage to them"),
    guess(
        r"(?:it's|it is|it gets|this gets|this is) (?:hurt|wounded)", "this unit takes damage", not_after=_AFTER_EFFECT
    ),
    guess(r"ignores? (spell|order|attack) damage", r"takes no damage from \1s"),
    guess(r"(?:nobody|no one|no player|neither player) (?:can|may)", "players cannot"),
    guess(r"cantrip", "draw a card"),
    guess(r"loot(?=\.|$)", "draw a card, then discard a card"),
    guess(r"elusive", "this unit cannot be chosen by enemy abilities"),
    guess(r"opt(?=[:,)])", "once per turn"),
    guess(r"opg(?=[:,)])", "once per game"),
    guess(r"sot(?=[:,])", "at the start of your turn"),
)

_REWRITES = (
    # Most synonyms know only digits.
    *(Rewrite(word, str(value)) for value, word in enumerate(_NUMBERS, 2)),
    Rewrite(r"\bour", "your"),
    Rewrite(r"^(if [^.,]+?),? when you play this(?: card| unit)?,", r"when you play this, \1,"),
    Rewrite(r"(when you play (?:it|this)) (?=you )", "when you play this, "),
    Rewrite(r"cuts? ([^.,]+) in half", r"halve \1"),
    Rewrite(r"(?:drop|bring|knock)s? ([^.,]+?)(?: down)? to (\d+) (hp|health|life|power)", r"set the \3 of \1 to \2"),
    Rewrite(r"draws? (an? (?!card)[\w ]+?) from your deck", r"add \1 from your deck to your hand"),
    Rewrite(r"(put|return|add|shuffle) a discarded card", r"\1 a card from your discard pile"),
    Rewrite(r"(deals? \d+ [^.,()]*) \((\d+) (if [^()]*)\)", r"\1. \3, deal \2 instead"),
    Rewrite(r"(when(?:ever)? (this \w+) is attacked) and survives,", r"\1, if \2 survives,"),
    Rewrite(r"^(melee|ranged): ([^.]*?),? (?:when played|on play|on deploy)", r"deploy (\1): \2"),
    Rewrite(r"^((?:get|gain|draw) \w+)(?: extra)? ([^.,:]*?) (?:each|every) turn", r"at the start of your turn, \1 \2"),
    Rewrite(r"^((?:(?!roll|die|dice)[^\n])*: )(?=[^.\n]* the (?:die |dice )?roll)", r"\1roll a die. "),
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

RULES: tuple[Rule, ...] = (*_LEFT_OUT, *_FILLERS, *_SLANG, *_REWRITES, *_GAPS)
