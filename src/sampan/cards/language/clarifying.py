"""Changes to a text before it is parsed, where the wordings would match its words and mean something else."""

import re
from functools import cache

from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.synonyms import Clarification, clarification

_VERBS = "draw|discard|shuffle|gain|summon|play|boost|damage|destroy|reveal|spawn|move|set|heal|deal|return"
# A verb in the third person that goes on after another player's. Verbs lose their -s when they are read.
_SAME_SUBJECT = re.compile(
    r"(\b(?:(?:your|the) (?:opponent|rival)|each player|its (?:owner|controller))) "
    rf"((?!plays|passes|controls|has)\w+s\b[^.:]*?\b(?:and|then) )(?=(?:{_VERBS})s\b(?! it\b))",
    re.IGNORECASE,
)
# The space after a sentence whose full stop is inside its quotes.
_QUOTED_END = re.compile(r'(?<=\.") (?=[A-Z])')

_PLAYERS_VERBS = "draw|discard|shuffle|gain|lose|mill"
_JOINT = r"(?:,| and| then|\. then) "
_PLAYERS_OWN = r"(?:(?:카드를? |패를? |손패를? |덱에서 )*(?:\d+|한|두|세) ?장|에너지|출격 ?토큰)"
_AND_THEN = "(?:버리고|뽑고|드로우하고|(?:버린|뽑은) (?:후|뒤|다음)에?),? "
_ONE_CARD = r"(?:이 (?:유닛|영웅|카드|리더|넥서스)|자신|그 대상|리더|넥서스)"
_ADJACENT = r" ?인접한(?![^.]*(?:위치|자리|교체|맞바|결투))"

_IN_EVERY_GAME = (
    # A subject holds for the next verb too.
    clarification(
        rf"\b(both players|all players) ((?:{_PLAYERS_VERBS})\b[^.:]*?{_JOINT})(?=(?:{_VERBS}|lose)\b(?! it\b))",
        r"\1 \2\1 ",
    ),
    clarification(
        r"\b(opp(?:onent)?|rival|enemy|(?:each|every) player|every(?:one|body)) "
        rf"((?:{_PLAYERS_VERBS})s\b[^.:]*?{_JOINT})(?=(?:{_PLAYERS_VERBS})s\b(?! it\b))",
        r"\1 \2\1 ",
    ),
    clarification(
        rf"((?:(?:각|양|양쪽|두|모든) 플레이어[는가]?|서로|각자|양쪽 다|둘 다) [^.:\n]*?{_AND_THEN})(?={_PLAYERS_OWN})",
        r"\1각 플레이어가 ",
    ),
    clarification(rf"(상대방?[은는] [^.:\n]*?{_AND_THEN})(?={_PLAYERS_OWN})", r"\1상대가 "),
    # After drawing, "discard 1" is any card of the hand, and not one of those drawn.
    clarification(
        r"\b(draws? \w+(?: cards?)?(?:[,.]| and| then)+ (?:discard|toss|pitch)s?) (?:1|one)(?=[.,]|$| and| then)",
        r"\1 a card",
    ),
    clarification(
        r"^((?:(?!look|reveal|top|choose)[^\n])*?\b(?:draw|discard)s?) 1(?=[.,]|$| and| then| or| if)", r"\1 a card"
    ),
    clarification(r"(^|[:,] )heals (?=1\b)", r"\1this unit recovers "),
    clarification(
        r"((?:뽑고|뽑은 (?:후|뒤|다음)에?|뽑[는습]\w+\.),?(?: 그 (?:후|뒤|다음),?)?) ((?:1|한) ?장)을?"
        r"(?= 버[린리립림려])",
        r"\1 카드를 \2",
    ),
    clarification(r"\b(discards? (?:\d|one|two|three)) of your cards", r"\1 cards"),
    # After drawing, the cards that go to the deck are those of the hand.
    clarification(
        r"(\bdraws? \w+(?: cards?)?(?:[,.]| and| then)+ (?:put|place|shuffle|return|move) (?:a|\d|one|two|three))"
        r" cards?(?= (?:back )?(?:on|to|into|in|at) (?:(?:the )?(?:top|bottom) of )?(?:your|the) deck)",
        r"\1 cards from your hand",
    ),
    clarification(
        r"((?:뽑고|드로우하고|뽑은 (?:후|뒤|다음)에?|뽑[는습]\w+\.),?(?: 그 (?:후|뒤|다음),?)?) 카드를? "
        r"((?:\d|한|두|세) ?장)을?(?= (?:내 |자신의 )?덱(?!에서))",
        r"\1 내 손에서 카드 \2을",
    ),
    # After looking at some cards, "a card" is one of those.
    clarification(
        r"(\b(?:look at|reveal) [^.\n]*(?:hand|top [^.\n]*)(?:[,.]| and| then)+ (?:choose|pick|select|put|add|move)) "
        r"(?:a|1|one) card(?=[,.]|$| and| then| (?:in|into|to|on) (?:your hand|the bottom))",
        r"\1 one of them",
    ),
    clarification(
        r"((?:보고|확인하고|공개하고|(?:본|확인한) (?:후|뒤|다음)에?|(?:본|봅니|확인한|확인합니)다\.),?) "
        r"카드 (?:하나를|(?:1|한) ?장을)(?= (?:선택|골라|고[르른릅]|(?:내 )?(?:손|패|핸드)(?:에|으?로)[ ]|덱 맨))",
        r"\1 그중 하나를",
    ),
    # A card that is kept, of those looked at, goes to the hand.
    clarification(
        r"(\b(?:look at|reveal) (?:the|your) top\b[^\n]*?)\bkeep (?:one|1)(?: of them)?(?=[.,]|$| and)",
        r"\1put one of them into your hand",
    ),
    # "Its" cannot point ahead to the card that is hit.
    clarification(r"^([^.,:\n]*: ?deals?) its (?=\w+(?: as damage)? to )", r"\1 this unit's "),
    # What stands before a semicolon is the price of what follows.
    clarification(
        r"((?:^|[:,] )(?:you (?:can|may) )?(?:pay|spend|discard|sacrifice|tribute) [^.;:\n]*); (?!or |and |then )",
        r"\1. If you do, ",
    ),
    # "A와 인접한 B" is the B that is adjacent to A, unless the verb takes two cards.
    clarification(rf"({_ONE_CARD})[와과](?={_ADJACENT})", r"\1에"),
    clarification(rf"(?<![가-힣])(?:그|그것)[와과에](?={_ADJACENT})", "그 대상에"),
)
# For a game that has no phrase for it: several cards are different ones anyway, whatever this card's name is.
SEVERAL_DIFFERENT = clarification(
    r"\b([2-9]|two|three|four|five) different(?= (?:[\w'-]+ ){0,2}(?:units|enemies|allies|cards|(?-i:[A-Z])\w+s)\b)",
    r"\1 distinct",
)


def with_subjects(text: str) -> str:
    """ "Your opponent discards a card and draws a card", with the subject said again before "draws"."""
    text, end = _QUOTED_END.sub(". ", text), 0
    while found := _SAME_SUBJECT.search(text, end):
        end = found.end()
        text = f"{text[:end]}{found[1]} {text[end:]}"
    return text


def clarified(table: PhraseTable, text: str) -> str:
    """A designer's text in words that can be read only as people take them."""
    for pattern, replacement in _clarifications(table):
        # Searching is much quicker than a substitution that finds nothing.
        if pattern.search(text):
            text = pattern.sub(replacement, text)
    return text


@cache
def _clarifications(table: PhraseTable) -> list[Clarification]:
    return [*_IN_EVERY_GAME, *(rule for rule in table.synonyms if type(rule) is Clarification)]
