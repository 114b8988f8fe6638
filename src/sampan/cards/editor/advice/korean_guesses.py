"""What clipped Korean likely means, in every game. A guess that a game has no wording for does no harm."""

from sampan.cards.editor.advice.gaps import AMOUNT
from sampan.cards.editor.advice.rules import gap, guess
from sampan.cards.language.loose.korean_words import MY, THEIR, TRAIT
from sampan.cards.language.loose.particles import UNMARKED_ARRIVAL
from sampan.cards.language.synonyms import Rewrite, Rule, Verbs

_END = "(?![가-힣])"
_STATEMENT = "(?:다|니다|요|음|함|됨|임|림|김|침)"
_AFTER_TIMING = r"(?:(?<=[:면때시] )|(?<=[면때시], )|(?<=마다 )|(?<=마다, ))"
# The first effect of its ability, where no card but the trigger's has been spoken of.
_AFTER_EFFECT = r"(?:\.|고,?|\d,)[ ][^\n]*"
_BOSS = "(?:리더|넥서스)"
_HAS_SIDE = f"{MY}|{THEIR}|이|그|양쪽|모든|두"

# A clause that has its subject or its object.
_SAYS_CARD = r"(?:[이가은는을를]|하나|전체|아군|유닛)[ ](?:(?!마다|면[ ,]|때[ ,]).)*"

_LEFT_OUT = (
    guess(rf"{_AFTER_TIMING}(?=(?:{TRAIT}|공|체)? \+\d)", "<이 유닛은|그 대상은>", cost=1, not_after=_AFTER_EFFECT),
    guess(
        rf"(?={_BOSS}(?:[이가은는의]? (?:받|맞|공격받|피해를 받|공격할|공격하면|피[ ]|공[ ]|{TRAIT})"
        r"|[을를]? \d+ (?:회복|치유|힐)))",
        "내",
        not_after=_HAS_SIDE,
    ),
    guess(rf"(?={_BOSS}(?:에게?|한테)? (?:\d+ (?:피해|뎀|딜|[데대]미지)|피해를? \d))", "적", not_after=_HAS_SIDE),
    guess(r"[손덱위밑패](?:으?로)(?P<it>)(?=\.|$)", "옮긴다"),
    guess(r"(?:^|(?<=\. ))(넥서스|리더)는 (?=공격(?:하지 못|할 수 없| 못| 불가))", r"이 유닛은 적 \1를"),
    guess(
        rf"{_AFTER_TIMING}(?={TRAIT}[이가]? \d+(?:씩|만큼)? (?:깎[여인입임]|줄어|떨어))",
        "이 유닛의",
        cost=1,
        not_after=_AFTER_EFFECT,
    ),
    guess(r"뽑[^\n]*[ ](?P<it>)(?:\d|한|두|세) 장을? (?:내 )?덱(?!에서)", "내 손에서 카드"),
    guess(r"(?=(?:\d+|한|두|세) 장)", "카드", not_after=r"(?:카드|유닛|영웅|중)[을를]?"),
    # Both are offered.
    guess(f"{UNMARKED_ARRIVAL}(?P<it>)", "이"),
    guess(f"(?={UNMARKED_ARRIVAL})", "아군", cost=0),
    gap(rf"{_AFTER_TIMING}(?=[^.:,]*(?:없|못|불가|않))(?![^.:]*(?:면|경우))", "이번 턴에", "이제부터"),
)

_FILLERS = (
    Rewrite(" (?:[\u1100-\u1112]{2,}(?![가-힣\u1161-\u1175])|[\u116e\u1172]{2,}|\\^\\^)", ""),
    guess("요(?=[.!]|$)", ""),
    guess(f"(?<![가-힣])(?:그냥|걍|딱|무려|그대로|자동으로|자동|알아서|곧장|냅다|무조건|아예|일단|이제){_END}", ""),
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
    guess(f"(?<![가-힣])(?:싹(?: 다)?|몽땅|모조리|죄다|싸그리){_END}", "모두"),
    guess("넥서스를? 때린 (?:적|놈|유닛)(?:한테|에게)", "내 넥서스가 공격받으면 공격자에게", not_after=_HAS_SIDE),
    guess("반토막(?: (?:냄|낸다|냅니다|내요))?", "절반으로 한다"),
    guess("다시 (?:씀|쓴다|씁니다|써요|냄|낸다|냅니다|내요|사용(?:함|한다|합니다)?)", "낸다"),
    guess("꺼내서?(?= [냄낸냅내])", ""),
    guess(
        r"(\d+)(?:씩|만큼)? (?:세|쎄|강해|커)(?:져요?|진다|집니다|짐)",
        r"이 유닛을 \1만큼 증폭한다",
        cost=1,
        not_after=_SAYS_CARD,
    ),
    guess(r"(?<=\d)씩", "만큼", ""),
    guess("버린 카드(?! 더미)", "버린 카드 더미에서 카드", not_after=r"버[리린립림려][^\n]*"),
    guess("버리게 (?:한다|합니다|함|해요|만든다|만듭니다)", "버린다"),
    guess(r"손(?:패)?에서 [^.]*?(?P<it>(?:뺏어|빼앗아|훔쳐|가져) (?:와요|온다|옵니다|옴))", "내 손으로 옮긴다"),
    guess(r"토큰 \d+ 개를? (?P<it>날림|날린다|날립니다|날려요)", "제거한다"),
    Verbs("없애|지우", "제거하"),
    Verbs("처형하|박살내|터뜨리|터트리", "파괴하"),
    Verbs("릴리스하", "희생하"),
    Verbs("까", "제거하"),
    Verbs("흡혈하", "흡수하"),
)

_REWRITES = (
    # Most synonyms know only digits.
    *(Rewrite(f"(?<![가-힣]){word} (?=[장번칸턴개명])", str(value)) for value, word in enumerate("한두세네", 1)),
    Rewrite(r"(\d+ (?:피해|딜|뎀)),[ ]([^.,]+면) (?:대신 )?(?=\d+ (?:피해|딜|뎀)\.?$)", r"\1. \2 대신 "),
    Rewrite(r"(^(?:택 1|하나 선택) :[^/\n]*)/", r"\1 또는 "),
    Rewrite("공격을? 받고(?= 살아남)", "공격을 받은 후"),
    Rewrite(r"^([^:.\n]+?) (?:갖고|가지고|들고) 시작(?:함|한다|합니다|해요)?", r"게임 시작 시 \1 얻는다"),
    Rewrite(r"^(?![^\n]*(?:굴|던[지진져집]))([^:\n]*: )(?=[^.\n]*주사위의? 눈)", r"\1주사위를 굴린다. "),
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

RULES: tuple[Rule, ...] = (*_LEFT_OUT, *_FILLERS, *_SLANG, *_REWRITES, *_GAPS)
