"""What clipped Korean likely means, in every game. A guess that a game has no wording for does no harm."""

from sampan.cards.editor.advice.gaps import AMOUNT
from sampan.cards.editor.advice.rules import gap, guess
from sampan.cards.language.loose.korean_words import MY, THEIR, TRAIT
from sampan.cards.language.loose.particles import UNMARKED_ARRIVAL
from sampan.cards.language.synonyms import Rewrite, Verbs

_END = "(?![가-힣])"
_STATEMENT = "(?:다|니다|요|음|함|됨|임|림|김|침)"
_AFTER_TIMING = r"(?:(?<=[:면때시] )|(?<=[면때시], )|(?<=마다 )|(?<=마다, ))"
# The first effect of its ability, where no card but the trigger's has been spoken of.
_AFTER_EFFECT = r"(?:\.|고,?|\d,)[ ][^\n]*"
_BOSS = "(?:리더|넥서스)"
_HAS_SIDE = f"{MY}|{THEIR}|이|그|양쪽|모든|두"

_LEFT_OUT = (
    guess(rf"{_AFTER_TIMING}(?=(?:{TRAIT}|공|체)? \+\d)", "<이 유닛은|그 대상은>", cost=1, not_after=_AFTER_EFFECT),
    guess(
        rf"(?={_BOSS}(?:[이가은는의]? (?:받|맞|공격할|공격하면|피[ ]|공[ ]|{TRAIT})|[을를]? \d+ (?:회복|치유|힐)))",
        "내",
        not_after=_HAS_SIDE,
    ),
    guess(rf"(?={_BOSS}(?:에게?|한테)? (?:\d+ (?:피해|뎀|딜|[데대]미지)|피해를? \d))", "적", not_after=_HAS_SIDE),
    guess(r"[손덱위밑패](?:으?로)(?P<it>)(?=\.|$)", "옮긴다"),
    # Both are offered.
    guess(f"{UNMARKED_ARRIVAL}(?P<it>)", "이"),
    guess(f"(?={UNMARKED_ARRIVAL})", "아군", cost=0),
    gap(rf"{_AFTER_TIMING}(?=[^.:,]*(?:없|못|불가|않))", "이번 턴에", "이제부터"),
)

_FILLERS = (
    Rewrite(" (?:[\u1100-\u11ff]{2,}|\\^\\^)", ""),
    guess("요(?=[.!]|$)", ""),
    guess(f"(?<![가-힣])(?:그냥|걍|딱|무려|그대로|싹|일단|이제){_END}", ""),
    guess(r"(?<=\d) (?:임|입니다|이다|이요)|(?<=[뎀딜해지]) 반사(?:함|한다|합니다)?", ""),
    guess(rf"(?<![가-힣])([가-힣]+)[ ]\1{_END}", r"\1"),
    guess("(?<=[더스]) 명치", ""),
)

_SLANG = (
    # In Pixel Tactics 주문 is an order, so this holds only where an order makes no sense.
    guess("주문", "마법"),
    guess(f"(?:{THEIR} )?명치", "적 <리더|넥서스>", not_after=f"{MY}|{_BOSS}"),
    guess(r"(\d+) 자힐", r"이 유닛을 \1만큼 회복한다"),
    guess(r"자해 (\d+)", r"이 유닛에게 \1만큼 피해를 준다"),
    guess(f"자폭(?:함|한다|합니다)?{_END}", "이 유닛을 파괴한다"),
    guess(f"(?:즉사|삭제|끔살|순삭)(?:함|시킴)?{_END}", "파괴한다"),
    guess("(?:맞으면|맞을 때(?:마다)?)", "<피해를 받으면|공격받으면>", not_after="피해를?|뎀|[데대]미지를?"),
    guess(f"안 (?:받|입|맞)[는습아어]?{_STATEMENT}", "받지 않는다"),
    guess(f"못 (?:움직[인입여]?|이동[한합해]?){_STATEMENT}", "이동할 수 없다"),
    guess(f"못 (?:때[린립려]?|공격[한합해]?){_STATEMENT}", "공격할 수 없다"),
    guess(r"수만큼(?= [-+]\d)", "하나당"),
    guess(r"(?:해도|어도|려도) (?:됨|된다|됩니다)\. (?P<it>\w+면)", "그렇게 했다면", cost=0),
    guess("^격노 ?:", "이 유닛이 피해를 입은 상태라면"),
    Verbs("릴리스하", "희생하"),
    Verbs("까", "제거하"),
    Verbs("흡혈하", "흡수하"),
)

_GAPS = (
    # Only before a clause's last words, and where the clause has no amount.
    gap(
        r"(?<=[ ])(?=(?:[가-힣]+[ ])?[가-힣]+(?:[.,]|$))",
        f"<|+>{AMOUNT.number}",
        not_after=r"(?:\d(?![\d칸]| 이[하상])|만큼)[^.,:]*",
    ),
    gap("(?<=[가-힣])(?= :)", f"({AMOUNT.number})"),
    gap(
        "약간의?|조금|좀|많이|많은|큰|크게|대량의?|소량의?|적당[히한]|일정량?의?|몇|여러|[?xn]", f"<|+>{AMOUNT.number}"
    ),
)

RULES = (*_LEFT_OUT, *_FILLERS, *_SLANG, *_GAPS)
