"""English synonyms and labels that hold in every game. A reading that a game has no wording for does no harm."""

from sampan.cards.language.synonyms import PREFERRED, Rule, same_words, synonym, usual_word

# These hold in both languages.
MARKS = (
    synonym(r"['\[\]「」『』《》〈〉【】<>]|(?:^|(?<=[:.] ))[•●■◆▶*·]|^-[ ]|^\d[:.)][ ]", ""),
    synonym('"', "", cost=2),
    synonym(r":|;|[ ]-[ ]|->|=>|→|[ ]=[ ]", ":"),
    synonym(r":|[ ]-[ ]|->|=>|→|[ ]=[ ]", ""),
    synonym(r"[!;]|[ ]/[ ]|\.{2,}", "."),
    synonym(r"[!~]+$", ""),
    synonym(r"(?<=,)", ".", cost=3),
    synonym(r"\((\d+)\)", r"\1"),
    synonym(r"(\d+)", r"(\1)"),
    # An ability in brackets after the others, such as "(Cooldown: 2)".
    synonym(r"\.?[ ]?\((?=[^()]*\)\.?$)", ".", cost=2),
    synonym(r"\)(?=\.?$)", "", cost=2),
)

UNIT = "minions?|creatures?|characters?|followers?|troops?|pieces?|fighters?|guys?|dudes?"
# Labels for "when this card is played".
ON_PLAY = (
    r"battlecry|fanfare|on reveal|(?:on|upon) (?:play|deploy(?:ment)?|recruit(?:ment)?)|(?:when|once) played"
    r"|when(?:ever)? you (?:play|deploy|recruit) this(?: \w+)?(?=[,:])|^(?:deploy|play|recruit)(?=:)"
    r"|when(?:ever)? this(?: unit| card| hero| minion)? is (?:played|deployed)"
)
ON_DEATH = (
    r"deathrattle|deathwish|last (?:words|breath|gasp)|(?:on|upon) (?:death|defeat|destruction|retire(?:ment)?|KO)"
)
STAT = (
    r"attack (?:strength|power|range)|attack|atk|power|strength|health|hp|life|speed|spd|move(?:ment)?"
    r"(?: speed)?|range|max(?:imum)? \w+"
)
# In "enemy units take 1 damage when deployed", it is they that are deployed.
OTHERS_AS_SUBJECT = (
    r"(?:^|[.:] )(?:all|each|every|enemy|enemies|allied|allies|friendly|your|other|units|heroes)\b[^.:]*"
)

_PLURAL = rf"(?:units|allies|enemies|heroes|friendlies|foes|corpses|(?:{UNIT})(?<=s)|(?-i:[A-Z][a-z]+s))"
_MODIFIERS = (
    r"(?:(?:other|enemy|allied|ally|friendly|opposing|adjacent|neighbou?ring|\w+ed|bronze|gold|(?-i:[A-Z]\w+)) )"
)
_DETERMINED = (
    r"\b(?:all|the|each|every|your|those|random|of|no|more|fewer|both|any|some|other|enemy|allied|friendly)|\d|'s"
)
_UP = r"increases?|raises?|buffs?|boosts?|improves?"
_DOWN = r"decreases?|reduces?|lowers?|debuffs?"
_OPPONENTS = r"(?:your |the |an )?(?:opponent|opp|rival)'s"
_SPOKE_OF_SEVERAL = r"(?:players?|every\w+|units|heroes|minions|allies|enemies|them|they|owner|each \w+)\b[^\n]*"
_HAS_PLURAL_SUBJECT = r"(?:^|[:,.] )(?:all|your|each|adjacent|allied|allies|friendly|enemy|enemies|they|other)\b[^.:,]*"


def _on(edge: str) -> str:
    return rf"(?:(?:at|on) )?(?:the )?(?:(?:{edge}) of (?:the |your )?turn|(?:your )?turn(?:'s)? (?:{edge}))"


_TIMINGS = (
    synonym(ON_PLAY, "deploy", "when this unit is <deployed|recruited>", not_after=OTHERS_AS_SUBJECT),
    synonym(
        r"(?:on|upon) (?:entry|enter|arrival|entering(?: play)?)|etb",
        "when this unit <arrives|is recruited|appears>",
    ),
    synonym(r"(?:on|upon) summon(?:ing)?", "when this unit is summoned"),
    synonym(ON_DEATH, "when this unit <dies|retires>", cost=2),
    synonym(
        r"(?:on|upon|when|after) attack(?:ing)?(?=[,:]|\.?$)",
        "when this unit attacks",
        not_after=rf"{OTHERS_AS_SUBJECT}|\+\d[^.]*",
    ),
    synonym(r"(?:on|upon|when|after) (?:taking damage|being damaged|damage taken)", "when this unit takes damage"),
    synonym(r"(?:on|upon|when|after) (?:moving|move)(?=[,:])", "when this unit moves"),
    synonym(
        r"(?:when(?:ever)?|after|(?:up)?on being) (?=(?!played)\w+ed(?:[,:.]|$| by))",
        "when this unit is",
        not_after=OTHERS_AS_SUBJECT,
    ),
    synonym(
        r"(?:while|if|as long as) (?=(?:\w+ed|in \w+(?: \w+)?|at \w[\w ]*"
        r"|alone[\w ]*|(?:adjacent|next) to [\w ]*)(?:[,.]|$))",
        "<while|if> this unit is",
    ),
    synonym(r"(?:each|every|any) time|after|as soon as|^if|(?<=per turn, )if|(?<=per game, )if|(?<=^trap: )if", "when"),
    synonym(r"^(?:when(?:ever)?|while|if|after) (?P<it>it)", "this unit"),
    synonym(r"(?:so|as) long as|while", "if", "while"),
    synonym(r"when(?:ever)?(?= [^.,]* would )|the next time(?= [^.,]* would )", "if"),
    synonym(r"^the first time (?=[^.,]* (?:each|in a|per) turn)", "once per turn, when"),
    synonym(r"^the first time [^.,]* (?P<it>(?:each|in a|per) turn)", ""),
    synonym(_on("start|beginning") + r"|when(?:ever)? your turn (?:starts|begins)|upkeep", "at the start of your turn"),
    synonym(_on("end") + r"|when(?:ever)? your turn ends|eot(?=[:,])", "at the end of your turn"),
    synonym(
        r"at (?:the )?end of (?:the )?turn(?=,[^.]*\b(?:it|that|them)\b)", "at the end of this turn", cost=PREFERRED
    ),
    *(
        synonym(
            rf"(?:(?:at|on) )?(?:the )?(?:(?:{edge}) of (?:the |each |every |a )?({period})|({period}) (?:{edge}))", to
        )
        for edge in ("start|beginning", "end")
        for period in ("round", "wave")
        for to in [f"at the {edge.split('|')[0]} of each {period}"]
    ),
    synonym(
        r"(?:start|beginning|end) of (?P<it>(?:each of )?(?:the )?(?:enemy|opponent|opp)(?:'s)?)(?= turn)",
        "your opponent's",
    ),
    synonym(r"(?:start|beginning|end) of (?P<it>each of your opponent's)", "your opponent's"),
    synonym(
        r"(?:only )?(?:once|1x?|one time) ?(?:per|a|each|every|/) ?(turn|round|wave|game)(?: only)?", r"once per \1"
    ),
    synonym(r"(?:only )?once (?:per|a|each) (?:match|duel|battle)", "once per game"),
    synonym(
        r"(?:until|till?) (?:the )?(?:end of (?:the |this |your )?turn|turn ends?|eot)"
        r"|for (?:this|the) turn|this turn only",
        "this turn",
    ),
    synonym(
        r"(?:until|till?) (?:the )?(?:end of (?:the |this )?(wave|round))|for (?:this|the) (wave|round)", r"this \1\2"
    ),
    synonym(r"for good|forever|for the rest of the (?:match|battle)", "permanently"),
    synonym(
        r"(?:is|are|gets?|was) (?:destroyed|killed|defeated|slain|retired|KO'?d|knocked out)|dies?|falls?|retires?",
        "<is destroyed|dies|falls|retires>",
    ),
    synonym(r"would (?P<it>be (?:killed|slain))", "be destroyed"),
    synonym(r"gets? (?=\w+ed)|becomes? (?=\w+ed)", "is"),
    synonym(r"(?:receives?|suffers?)(?= [^.,]*damage)", "takes"),
    synonym(
        r"(?:enters|comes into|joins) (?:play|the (?:battlefield|board|field))|enters(?=,)",
        "<arrives|enters play|enters the battlefield>",
    ),
    synonym(r"^(?:passive|ongoing|aura|static|continuous|effect|ability|trait) ?:", ""),
    synonym(r"^enraged?:", "while this unit is damaged,"),
    synonym(r"(?:died|fell|was (?:killed|destroyed|defeated|retired))", "<was destroyed|fell|retired>"),
    synonym(
        r"^if (?=(?:destroyed|killed|summoned|attacked|deployed|discarded|recruited)[,:]|attacked by)",
        "when this unit is",
    ),
    synonym(
        r"(?:(?:in|during|at the (?:start|beginning) of|on|at) )?"
        r"(?:each of )?your standby phases?|standby(?: phase)?(?=:)",
        "at the start of your turn",
    ),
    synonym(
        r"(?:(?:in|during|at the (?:start|beginning) of|on|at) )?(?:each of )?(?:your|the) end phases?|end phase(?=:)",
        "at the end of your turn",
    ),
    synonym(r"until the end phase", "this turn"),
    synonym(r"normal summoned", "<deployed|recruited>"),
    synonym(r"special summoned", "summoned"),
    synonym(r"it's(?= \w+ed)", "it is"),
    synonym(r"^(?:on|upon) retiring", "when this unit retires"),
    synonym(r"(?:on|upon|when|after) attacking(?= an? )", "when this unit attacks"),
    synonym(r"^(?:if|when) (?:destroyed|killed|defeated)", "when this unit <dies|retires>", cost=2),
    synonym(r"on kill|(?:on|upon|after) (?:killing|defeating) an enemy", "when this unit kills an enemy"),
    synonym(r"(?:1x|once) on your turn", "once per turn, on your turn"),
    synonym(r"(?:your opponent's|enemy) turn (start|end)", r"at the \1 of your opponent's turn"),
    synonym(r"while this(?: unit| card| hero)? is (?:alive|in play|on (?:the )?(?:board|field|battlefield)),?", ""),
    synonym(r"once (?:during|on|in) (?:each of )?your turns?", "once per turn, on your turn"),
    # A trigger or a condition as a label: "Ally dies: …".
    synonym(
        r"(?:^|(?<=^trap: ))(?=(?:an? |your )?(?:all[yi]|enem|friendl|opp|you\b|this|nexus|leader)[^:.,\n]* \w+ ?"
        r"(?::|->|=>|→))",
        "when",
        cost=2,
    ),
    synonym(
        r"^(?=(?:hits|kills|attacks|damages|takes|deals|moves|dies)\b[^:.,\n]*(?::|->|=>|→))", "when this unit", cost=2
    ),
    synonym(
        r"is sent (?:from the (?:field|battlefield|board) to the graveyard|to the graveyard from the "
        r"(?:field|battlefield|board))",
        "<dies|retires>",
    ),
    synonym(r"^deathtouch", "when this unit deals damage to a unit, destroy the victim"),
    synonym(
        r"end of (?:your )?turn[^.]*(?:didn't|did not|hasn't|has not) (?:moved?|attack(?:ed)?)(?P<it>)(?=[,.:]|$)",
        "this turn",
    ),
    synonym(r"when(?:ever)? (?:the|a|each) (round|wave) (start|end)s", r"at the \2 of each \1"),
    synonym(r"when(?:ever)? (?:the|a|each) (round|wave) begins", r"at the start of each \1"),
    synonym(r"(?:until|till?) (?:the|this) (round|wave) (?:ends|is over)", r"this \1"),
    synonym(r"when(?= at (?:full|\d))", "while this unit is"),
    synonym(r"when(?:ever)?(?= (?:you have|you control|there (?:is|are)|your hand is)\b)", "while", not_after="[:,] ?"),
    synonym(r"(?:turn|wave|round) (?P<it>(?:in|on|during) which)", "that"),
    synonym(r"for (?:a|one) turn", "for 1 turn"),
    synonym(r"(?:you|opponent) (?P<it>(draw|discard|recruit)s?)(?=[,:])", r"\2 a <card|hero>", not_after="^"),
    synonym(
        r"(?:when(?:ever)?|after|time) [^.,]*?(?P<it>(?:is|gets|'s) (?:hurt|hit|wounded))(?=[,.:]|$)", "takes damage"
    ),
    synonym(r"(?:at )?(?:each|every) (wave|round) (start|end)", r"at the \2 of each \1"),
)

_CARDS = (
    usual_word(f"(?:{UNIT})(?<!s)", "unit", cost=2),
    usual_word(f"(?:{UNIT})(?<=s)", "units", cost=2),
    usual_word("'re", " are"),
    usual_word("'ve", " have"),
    synonym(r"(?<=[a-z])-(?=[a-z])", ""),
    synonym(rf"this (?:{UNIT}|hero|card|one|guy)|itself|me|myself", "this unit", "this hero", cost=2),
    synonym(r"this|self", "this unit", "this hero", cost=2),
    synonym(r"self's|its own|my", "this unit's"),
    synonym(r"(?:unit|hero) (?P<it>cards?)", ""),
    synonym(r"foes?|hostiles?|opposing|opponent(?= (?:unit|hero|minion))", "enemy"),
    synonym(r"friendl(?:y|ies)|ally|allied", "ally", "allied"),
    synonym(rf"(?:an|any|one of) {_OPPONENTS}|an opponent's|one of the enemy's", "an enemy"),
    synonym(rf"(?:all|each)(?: of)? {_OPPONENTS}|{_OPPONENTS}(?= {_MODIFIERS}*{_PLURAL})", "all enemy"),
    synonym(rf"{_OPPONENTS}|(?:the )?enemy's", "the enemy", "your opponent's", "enemy"),
    synonym(r"(?:any )?one of your(?: own)?", "an allied"),
    synonym(r"(?:another|a different) (?:one )?of your", "another allied"),
    synonym(r"(2|3|two|three) of your", r"\1 allied"),
    synonym(rf"(?:all|each)(?: of)? your(?: own)?|your(?= {_MODIFIERS}+{_PLURAL})", "all allied"),
    synonym(r"(?:for each|number) of (?P<it>your)", "allied"),
    synonym(r"(?:for each) (?P<it>of your)", "allied"),
    synonym(r"(?:another|one other) random", "a random other"),
    synonym(r"your own", "your"),
    synonym(r"every|each|all(?: of)?(?: the)?|each of the|both(?= adjacent| neighbo)", "all"),
    synonym(r"any(?: one)?|(?:a |one )?target|a single|a chosen|one chosen|one|1(?= other)", "a"),
    synonym(r"of your (?:choice|choosing)|you (?:choose|like|want|pick)", ""),
    synonym(r"(?:on|from) the (?:battlefield|board|field)(?! to (?!its base))|in play|on (?:board|field)", ""),
    synonym(r"neighbou?ring", "adjacent"),
    synonym(r"neighbou?rs", "adjacent units"),
    synonym(r"(?:next to|beside|adjacent to) (?:this one|this|me)", "adjacent to this unit"),
    synonym(r"(?:that|which|who) (?:has|have)|having", "with"),
    synonym(r"(?:that|which|who) (?:is|are)|standing|located|currently|also|immediately", "", cost=2),
    synonym(r"wounded|injured|hurt", "damaged"),
    synonym(r"biggest|largest|highest[- ]power(?:ed)?|most powerful|tallest|greatest", "highest"),
    synonym(r"smallest|lowest[- ]power(?:ed)?|least powerful", "lowest"),
    synonym(r"(?:except(?: for)?|besides|excluding|but)(?= this| self| itself)", "other than"),
    synonym(r"(?:the )?attacking (?:unit|hero|enemy|minion)|its attacker|attacker", "the attacker"),
    synonym(r"(?:the )?(?:defending|attacked) (?:unit|hero|enemy|minion)|the attack's target", "the defender"),
    synonym(
        r"(?=(?:enemy|opposing|rival) (?:nexus|leader)|highest|lowest|strongest|weakest|top |other row|target\b)", "the"
    ),
    synonym(rf"(?:^|(?<=[:,.] ))(?={_MODIFIERS}*{_PLURAL})", "all", cost=2),
    synonym(
        rf"(?={_MODIFIERS}*{_PLURAL} (?:in|on|within|with|behind|next|you|that))", "all", cost=2, not_after=_DETERMINED
    ),
    synonym(r"in|on", "in", "on"),
    synonym(r"into|onto|back (?:in)?to", "to"),
    synonym(r"grave|gy|discard pile|graveyard|discards(?=[,.]|$)", "graveyard", "discard pile", "retire zone"),
    synonym(r"library|draw pile", "deck"),
    synonym(r"(?:from|in) (?P<it>(?:the )?)(?=deck|hand|grave|discard|retire)", "your"),
    synonym(r"(?:their|the|its) owners?'s?|owner's", "its owner's"),
    synonym(r"(?:the )?(?:enemy|other|opposing) player|(?:the )?(?:opponent|opp)", "your opponent"),
    synonym(r"(?:the )?enemy(?= (?:draws|discards|gains|loses|passes|plays))", "your opponent"),
    synonym(r"side (?P<it>of the (?:battlefield|board|field))", ""),
    synonym(r"your top ((?:\d+|two|three|four|five) cards|card)(?! of)", r"the top \1 of your deck"),
    synonym(r"(?:1|one) of (?:them|those(?: cards)?|these)", "one of them"),
    synonym(r"the (?:remaining|other) cards?|the remainder", "the rest"),
    synonym(r"your (?:board|field|side) is empty", "you control no units"),
    usual_word("opp(?:onent)?(?<!your opponent)(?<!the opponent)(?<!an opponent)", "opponent"),
    usual_word("1(?= of )", "one"),
    usual_word("gy|grave", "graveyard"),
    usual_word("duel(?<=per duel)|duel(?<=the duel)|match(?<=per match)", "game"),
    usual_word("lp", "health"),
    usual_word("opt", "once per turn"),
    synonym(r"an opponent", "your opponent"),
    synonym(r"(?:1|one) (?:of )?(?:your |the )?opponent's", "an enemy"),
    synonym(r"(?:\d|two|three|another|other|random|adjacent) (?P<it>target)", ""),
    synonym(
        r"your(?= (?:\w+ )?(?:unit|hero|(?-i:[A-Z])\w+[^s\W]) (?:is|casts|dies|attacks|moves|takes|uses|activates))",
        "an allied",
    ),
    synonym(
        r"opponent's(?= (?:\w+ )?(?:unit|hero) (?:is|casts|dies|attacks|moves|takes|uses|activates))",
        "an enemy",
        not_after="an|1|one|random",
    ),
    synonym(r"that would be(?= dealt)", ""),
    synonym(r"damage (?P<it>on (?:it|them))(?=,)", ""),
    synonym(r",? if (?:able|possible|you can)(?=\.|$)", "", not_after=r"(?:instead|must)[^.]*"),
    synonym(r"the attack target", "the defender"),
    synonym(r"battle damage|combat damage", "attack damage"),
    synonym(r"top (?:\d|two|three|four|five)(?P<it>) of", "cards"),
    synonym(r"draws? [^.]*(?:discards?|pitch|toss) (?P<it>1|one)(?=[.,]|$)", "a card", cost=PREFERRED),
    *(
        usual_word(short, word)
        for short, word in (
            ("u", "you"),
            ("ur", "your"),
            ("n", "and"),
            ("w/", "with "),
            ("thru", "through"),
            ("till?", "until"),
            ("perma|perm", "permanently"),
            ("sac", "sacrifice"),
            ("atks", "attacks"),
            ("atking", "attacking"),
            ("atked", "attacked"),
            ("(?<=on )atk", "attack"),
            ("obtains?", "gain"),
        )
    ),
    synonym(r"(?=random\b)", "a", not_after=r"\b(?:an?|at|one|two|three)|\d"),
    synonym(
        r"(?:when(?:ever)?|after|time) (?P<it>)(?:ally|enemy|allied|friendly)\b"
        r"(?! (?:plays|draws|sets|uses|passes|leader|nexus))",
        "a",
        cost=2,
    ),
    synonym(
        r"(?:the )?enemy(?= (?:sets|uses|has|controls|recruits|deploys|can'?t|cannot)\b)",
        "your opponent",
        cost=2,
        not_after=r"\ban?|each|that|1|one",
    ),
    synonym(r"(?:the )?enemy(?= turn)", "your opponent's"),
    synonym(r"to (?P<it>each(?: of them| one)?)(?=[.,]|$)", "them"),
    synonym(r"and (?P<it>to)(?= )", ""),
    synonym(r"with each other|aoe", ""),
    synonym(r"(?:all|each|every\w*)\b[^.]*? (?P<it>(?:both|on both|on either) sides)(?=\.?$)", ""),
    # After an effect, "already" asks how things stood before it.
    synonym(r"already", "", not_after=r"(?:\.|,? and) if [^.]*"),
    synonym(r"(?:its|their) neighbou?rs", "its adjacent units"),
    synonym(r"(?:1|one|on one|on 1) row (?:of|on) your side", "an allied row", "on an allied row"),
    synonym(r"(?:your )?(?:whole|entire) (?:team|board)", "all allies"),
    synonym(r"(?:that|which) (?:has|have) (?:damage|taken damage) on (?:them|it)", "with damage"),
    synonym(r"(?:from|to|in|into|on|of) (?P<it>the)(?= deck)", "your", not_after="enemy[^.]*|opponent[^.]*"),
    synonym(r"selected|chosen", "", not_after=r"the|be|is|are"),
    synonym(r"(?:^|(?<=[:,] ))(?:ally|allied|friendly)(?= (?:hero|unit|minion) )", "an allied", cost=PREFERRED),
    synonym(r"(?:^|(?<=[:,] ))enemy(?= (?:hero|unit|minion) )", "an enemy", cost=PREFERRED),
    synonym(
        r"(?:look at|reveal) [^.]*\.?[^.]*?(?:choose|select|pick) (?P<it>(?:1|a|one) card)(?=[,.]| and)",
        "one of them",
        cost=PREFERRED,
    ),
    synonym(r"(?:choose|select|pick) (?P<it>(?:1|a|one) card (?:in|from) (?:it|them|among them))", "one of them"),
    synonym(r"(?:in|from|at) (?P<it>enemy)(?= hand| deck| graveyard)", "your opponent's"),
    synonym(
        r"(?:\d|two|three|four|five) (?P<it>different|distinct)(?![^.]*\b(?:deck|graveyard|hand|pile|zone))",
        "",
        cost=PREFERRED,
    ),
    synonym(r"each (?:one )?of (them|those \w+)", r"\1"),
    synonym(r"(?<=s )each(?= ha(?:s|ve)| gains?| gets?| takes?)", ""),
    synonym(r"from (?P<it>all|any)(?= attacks?)", ""),
    synonym(r"(?:destroys|kills|defeats|retires) (?P<it>th(?:e|at) (?:unit|hero|target|enemy))(?=,)", "it"),
    synonym(r"(?:a total of|exactly)(?= \d+ (?:damage|cards?))", ""),
    synonym(r"is still (?:alive|in play|on the (?:battlefield|board))|is not destroyed|does ?n[o']t die", "survived"),
    synonym(r"(?:is|are) (?:sent|put) (?:to|into) (?:the|your|its owner's) retire zone", "retires", not_after=r"card"),
    synonym(r"i'm|i am", "this unit is"),
    synonym(r"(?-i:I)(?= [a-z])", "this unit"),
    synonym(r"everything|everyone|everybody", "all units", not_after="^"),
    synonym(r"(?:around|surrounding) (this(?: \w+)?|it)", r"adjacent to \1"),
    synonym(rf"its(?= (?:{STAT}))", "it's", cost=2),
    synonym(rf"their(?= (?:{STAT}))", "them's", cost=2),
    synonym(r"than you (?P<it>do|have|control)", ""),
    synonym(r"(?:card )?effects?", "abilities"),
    synonym(r"(?:heals?|restore \d+(?: \w+)? to) (?P<it>(?:the )?)(?=leader|nexus)", "your"),
    synonym(r"(?:hits|damages|attacks|attacking|damage to|against) (?P<it>(?:the |a )?)(?=nexus)", "the enemy"),
    # With no other player and no several cards spoken of, "they" are the opponent.
    synonym(r"their", "your opponent's", "enemy", cost=2, not_after=_SPOKE_OF_SEVERAL),
    synonym(r"one of their", "an enemy", cost=2, not_after=_SPOKE_OF_SEVERAL),
    synonym(r"(?:^|(?<=^trap: ))(?:when(?:ever)?|if) (?P<it>they)", "your opponent"),
    synonym(r"opponent[^.]* (?P<it>he or she|he|she)", "your opponent"),
    synonym(r"when(?:ever)? (?P<it>he or she|he|she)(?= attacks)", "an enemy"),
    synonym(r"his or her|his|her", "their", "its"),
    synonym(r"discards? (?P<it>their)(?= \w+est )", "the"),
    synonym(r"every(?:one|body)|each of the players|every player", "each player"),
    synonym(r"(?:next to|beside)", "adjacent to"),
    synonym(rf"(?:between|among|amongst) (?P<it>)(?={_MODIFIERS}*{_PLURAL})", "all"),
    synonym(r"(?:an?|one|the) (?P<it>whole|entire)(?= (?:enemy |allied )?(?:row|column))", ""),
    synonym(r"(?:the )?(?:caster|(?:hero|unit) (?:who|that) (?:cast|used) it)", "the triggering card"),
    usual_word("have got|'ve got", " have"),
    synonym(r"an? neighbou?r", "an adjacent unit"),
    synonym(r"and (?P<it>from|on)(?= )", ""),
    synonym(r"half (?P<it>of the (?:battlefield|board|field))", ""),
    synonym(r"your team", "all allies"),
    synonym(r"(?:\w+ed|enemy|adjacent) (?P<it>targets?)", "units", cost=2),
    # Luck breaks a tie anyway.
    synonym(
        r"\.? ?\(?(?:if (?:there is a tie|tied),|in (?:the )?case of a tie,|on a tie,|ties(?: are)?)"
        r"(?: (?:choose|pick|chosen|broken|decided)(?: one)?)? (?:at )?random(?:ly)?\)?",
        "",
    ),
)

_NUMBERS = (
    synonym(r"hp|hit ?points?|life|health|toughness", "health", "life"),
    synonym(r"[-+]\d+ (?P<it>max(?:imum)? (?:hp|health|life))", "health"),
    synonym(r"atk|att|attack (?:power|strength|value)|strength|str|power|pwr", "attack", "power"),
    synonym(r"(?:current|remaining)(?= health| hp| attack| power)", ""),
    usual_word(r"dmg|(?:points?|pts?) of damage", "damage"),
    synonym(r"([-+]\d+)/([-+]\d+)", r"\1 attack and \2 health"),
    synonym(r"([-+][1-9]\d*)/[-+]0", r"\1 attack", cost=0),
    synonym(r"[-+]0/([-+]\d+)", r"\1 health", cost=0),
    synonym(rf"[-+]\d+ (?:{STAT})(?P<it>,| ?[/&]) ?(?=[-+])", "and"),
    synonym(
        r"(?:gains?|gets?|gives?|grants?|ha(?:s|ve))\b[^.+-]*?\b"
        rf"(?P<it>(\d+)(?: (?:more|extra|additional|bonus))?) (?:{STAT})",
        r"+\2",
    ),
    synonym(rf"gains? \d+ (?:{STAT}) and (?P<it>\d+) (?:{STAT})", r"+\1"),
    synonym(r"loses? (\d+)(?= (?:attack|atk|speed|range|health|hp|life))", r"<gets|gains> -\1"),
    synonym(rf"(\d+) (?:less|fewer)(?= (?:{STAT}))", r"-\1"),
    synonym(r"(?:an )?(?:additional|extra) (?=[-+]\d)", ""),
    synonym(rf"(?:{_UP})\b[^.]*? by (?P<it>\d+)", r"+\1"),
    synonym(rf"(?:{_DOWN})\b[^.]*? by (?P<it>\d+)", r"-\1"),
    synonym(rf"{_UP}|{_DOWN}", "change"),
    synonym(r"\+(\d+)(?= (?:energy|armou?r|deploy|coins?|charges?|actions?))", r"\1"),
    synonym(r"\+(\d+)(?= damage)|an (?:additional|extra) (\d+)", r"\1\2 more"),
    synonym(r"-(\d+)(?= damage)", r"\1 less"),
    synonym(r"(\d+)\+|(?:>=|≥) ?(\d+)", r"\1\2 or more"),
    synonym(r"(?:<=|≤) ?(\d+)|no more than (\d+)|at most (\d+)", r"\1\2\3 or less"),
    synonym(r"at least (\d+|one|two|three|four|five)", r"\1 or more"),
    synonym(r"at least (?:one|1)", "a", cost=0),
    synonym(r"or (?:more|greater|higher|above|over|better)", "or <more|higher>"),
    synonym(r"or (?:less|fewer|lower|below|under)", "or <less|fewer>"),
    same_words("more|extra|additional|bonus"),
    same_words("less|fewer"),
    synonym(r"lower(?= than)|smaller(?= than)", "less"),
    synonym(r"(?:higher|bigger|larger|more)(?= than)", "greater"),
    synonym(r"per|for every", "for each", not_after="once|twice|time|times"),
    synonym(r"(?:the same|an equal|that same) amount|as much", "that amount"),
    synonym(r"equal to|equals", "equal to", "is equal to"),
    synonym(r"\(?rounded (up|down)\)?", r"(rounding \1)"),
    synonym(r"an?(?= (?:coin|energy|charge|armou?r))", "1"),
    synonym(r"\d(?: damage)? (?P<it>each)(?=[.,]|$| and| to)", ""),
    synonym(r"deal \d+(?: damage)?(?P<it>) instead", "to it"),
    # Two or three faces of a die are all that lie on that side. Of a stat, they are not.
    *(
        synonym(rf"(?:roll|dice|d6)(?:(?!with|ha(?:s|ve)|{STAT})[^\n])*?\b(?P<it>{faces})", words)
        for faces, words in (
            (r"5(?: or |-|, ?)6", "5 or more"),
            (r"4(?:-|, ?5,? (?:or )?)6", "4 or more"),
            (r"1(?: or |-|, ?)2", "2 or less"),
            (r"1(?:-|, ?2,? (?:or )?)3", "3 or less"),
        )
    ),
    synonym(rf"({STAT}) ?([-+]\d+)", r"\2 \1", r"gets \2 \1", r"this unit gets \2 \1"),
    synonym(rf"(?<=[a-z]) (?=[-+]\d+(?: (?:{STAT})|/))", "gets", cost=2, not_after="gives? .*|and"),
    synonym(r"2x(?= damage)", "double"),
    synonym(r"\d (?P<it>additional|extra|more)(?= (?:energy|deploy|coins?|cards?))", ""),
    synonym(r"(?:cooldown|cd):? \d (?P<it>turns?)", ""),
    synonym(r"(?:less|fewer|lower) than (\d{1,3})", "{n-1} or <less|fewer>"),
    synonym(r"(?:more|greater|higher) than (\d{1,3})", "{n+1} or more", not_after="no|take|takes"),
    synonym(r"(?:below|under) (\d{1,3})", "{n-1} or less"),
    synonym(r"(?:above|over) (\d{1,3})", "{n+1} or more"),
    synonym(
        r"(?:\. do this )?(?<!more )(\d{1,3}) times(?: in total)?(?=\.|$)",
        ". repeat {n-1} more times",
        not_after="repeat(?: this)?",
    ),
    synonym(r"three times(?=\.|$)", ". repeat 2 more times", not_after="repeat(?: this)?"),
    synonym(r"up to twice|(?:two|2) times", "twice", "2 times"),
    synonym(r"stacks? of", ""),
    synonym(r"(?:gets?|grows?|becomes?) (?P<it>(\d+) stronger)", r"+\2 power"),
    synonym(r"an (?:additional|extra)(?= (?:energy|deploy|coin|armou?r))", "1"),
    synonym(r"(?:takes?|deals?) that much(?P<it>)(?! damage)", "damage"),
    synonym(r"becomes? (?P<it>equal to|the same as)", ""),
    synonym(r"(?:any |the )?(?:excess|leftover|left-over|overkill|remaining|surplus) damage", "the excess"),
    synonym(r"ha(?:s|ve) (?P<it>taken)(?= \d+(?:\+| or more) damage(?! this))", ""),
    synonym(r"(?:reduce|lower|drop|raise|increase|change)s?(?= [^.,]* to \d+(?:[.,]|$| this| until))", "set"),
)

_VERBS = (
    synonym(r"can ?not|can'?t|may not|(?:is|are) unable to", "cannot"),
    same_words("can|may"),
    synonym(r"inflicts?|do(?:es)?|appl(?:y|ies)|causes?", "deal"),
    synonym(
        r"(?:retire|defeat|slay|KO|eliminate|kill|destroy|execute|murder|obliterate|annihilate)s?|wipe(?: out)?",
        "<destroy|retire|defeat>",
    ),
    synonym(r"grants?|bestows?", "give"),
    synonym(r"gets?|receives?|obtains?|earns?|gains?", "gain", "get"),
    synonym(r"gain|get", "this unit gains", cost=2, not_after=_HAS_PLURAL_SUBJECT),
    synonym(r"(?:^|(?<=[:,] )|(?<=on play )|(?<=on deploy ))(?=[-+]\d)", "this unit gains", cost=2),
    synonym(r"select|target", "choose"),
    synonym(r"peek at|peek|view|see|check", "look at"),
    synonym(r"switch|exchange|trade|swap", "swap", "switch"),
    synonym(r"positions?|spots?|squares|places", "places", "positions"),
    synonym(r"cancel|counter|negate|nullify", "negate", "cancel"),
    synonym(r"cleanse", "purify"),
    synonym(r"status (?:effects?|conditions?|ailments?)|debuffs", "statuses"),
    synonym(r"spend", "pay"),
    synonym(r"(?:a )?d6|a (?:six|6)-sided die|dice|1d6", "a die"),
    synonym(r"if (?:you roll|the (?:roll|result) is|it(?:'s| is)(?= an? \d))(?: an?)?", "on a"),
    synonym(r"else|if not", "otherwise"),
    synonym(r"(?<=,) (?=\w)(?!(?:it|they|this|that|the|an?|each|all|your|its)\b)", "and", cost=2),
    synonym(r"&| \+ |plus|as well as|and also|and then", "and"),
    synonym(r"after that|afterwards?|and then", "then"),
    synonym(r"from (?:all|any) sources?|as well|too(?=\.|$)", ""),
    synonym(r"(?:draws?|discards?) (?:\d|one|two|three)(?P<it>)(?! cards?| random)", "cards"),
    synonym(r"(?:draws?|discards?) \w+ (?P<it>more|extra|additional)(?= card)", ""),
    synonym(r"choose (?:one|1)(?: of the following)?|either", "choose one:"),
    synonym(r"(?:choose (?:one|1)|either)[^.]*?(?P<it>\.? (?:or|/) )", "; or"),
    synonym(r"(?<=may )then|(?:straight|directly|back)(?= to the (?:enemy|attacker))|in return", ""),
    synonym(r"once more|one more time|a second time", "again"),
    synonym(r"pitch|toss|ditch|dump|throw away", "discard"),
    synonym(r"pop", "destroy"),
    synonym(r"tribute(?= \d+ \w| an? )", "sacrifice"),
    synonym(r"ss|special summon", "summon"),
    synonym(r"activates?", "use", "play"),
    synonym(r"gains? back", "recovers"),
    synonym(r"(?:heal|recover|regain|restore)s? (?P<it>up to)", ""),
    synonym(r"right now|right away|at once", "", "immediately"),
    synonym(r"x ?1(?!\d)|× ?1(?!\d)", ""),
    synonym(r"=", "is equal to", "equal to"),
    synonym(r"nuke|blast|smite", "hit"),
    synonym(r"strip", "remove"),
    synonym(r"recall|bring", "return"),
    synonym(r"trash", "discard"),
    synonym(r"consume(?= \d+ (?:energy|deploy))", "pay"),
    # "Give it A and B" gives A and gives B.
    synonym(r"(?:give|grant) [^.]*? (?P<it>and) (?![^.]*(?:turn|wave|round|for each))", "and give it", cost=3),
    synonym(r"(?:^|[:,] )gain [^.]*? (?P<it>and) (?![^.]*(?:turn|wave|round|for each))", "and gain", cost=3),
    synonym(
        r"(?:choose|select|pick|activate|apply|do) (?:one|1)"
        r"(?: of (?:the following|these)(?: effects?| options?)?)?(?: ?[-:.])",
        "choose one:",
    ),
    synonym(r"(?:choose|select) (?:one|1)[^\n]*?[^:] ?(?P<it>\.? ?[•●])", "; or", cost=0),
    synonym(r"draws?(?=[.,]|$| and| then)", "draw a card", not_after=r"cannot|can'?t|\b(?:a|the)"),
    synonym(r"(?:get|fetch|retrieve|recover|grab|pull)s?(?= [^.,]* (?:to|into) [^.,]*hand)", "move"),
    synonym(r"back(?= from| in)", ""),
    synonym(
        r"(?:^|(?<=[:,] ))heals(?= (?:for )?\d+(?: [a-z]+)?(?:[.,]|$| at | when))", "this unit heals", cost=PREFERRED
    ),
    synonym(r"^lifesteal|^lifelink", "when this unit deals damage, heal this unit by that amount"),
    synonym(r"(?:roll|dice|d6)[^\n]*[.,] (?P<it>(\d)\+):", r"on \2 or more"),
    synonym(r"(?<=[:,] )(?:may|can)", "you may", cost=2),
    synonym(r"(?:deals?|takes?|does) \d+(?P<it>)(?= to |[.,]|$| and )", "damage"),
    synonym(r"(?:damage|dmg) (?P<it>vs\.?|versus|against)", "to"),
    synonym(r"^(?=(?:2x|double|\+\d+) (?:damage|dmg))", "this unit deals"),
    synonym(r"search(?= an? | 1 )", "search for"),
    synonym(r"regen(?:erate)?s?", "recover"),
    synonym(r"hits(?= [^.,:]*[,:])", "deals damage to", not_after=r"[,:][^.]*"),
    synonym(
        r"(?:clear|destroy|remove|defeat|retire|banish) (?:all|each|every)[^.]*[,.] (?:and |then )?draw "
        r"(?P<it>that many(?: cards)?)",
        "a card for each",
        cost=PREFERRED,
    ),
    synonym(r"get rid of", "<clear|remove>"),
    synonym(r"gives? you", "gain"),
    synonym(
        r"(?:trade|exchange|convert) (\d+ (?:energy|deploy tokens?|coins?))(?: tokens?)? (?:for|into|to)",
        r"pay \1 to gain",
    ),
    synonym(r"is (?P<it>hit by an attack)", "attacked"),
    synonym(r"them (?P<it>each|all|both)", ""),
    synonym(r"(?:\d|one|two) (?P<it>more|extra|additional)(?= (?:square|space|tile|step))", ""),
    synonym(r"is (?P<it>then)", ""),
    synonym(r"finish off", "<destroy|retire|defeat>"),
    synonym(r"self[- ]destructs?", "destroy self"),
    synonym(r"(?:is|are) (?:invulnerable|invincible)", "takes no damage"),
    synonym(r"(?:^|(?<=\. ))(?:untargetable|hexproof)", "this unit cannot be chosen by enemy abilities"),
    synonym(r"^immovable", "this unit cannot be moved"),
    synonym(r"(?<=\. )(?=[-+]\d+ [a-z]+\.?$)", "this unit has", cost=2),
    synonym(r"(?:cannot|can't) (?P<it>hit)", "attack"),
    synonym(r"however you (?:want|like|wish)|as you (?:like|see fit)|freely", ""),
    synonym(r"cast(?= an order)", "play"),
    synonym(r"rez|raise(?= an? \w* ?corpse)", "revive"),
    synonym(r"hurts?(?= [^.,]* for \d)", "hit"),
)

RULES: tuple[Rule, ...] = (*_TIMINGS, *_CARDS, *_NUMBERS, *_VERBS)
