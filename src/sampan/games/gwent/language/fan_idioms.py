"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.idioms import idiom
from sampan.cards.language.loose.english_words import ON_DEATH
from sampan.cards.language.loose.korean_words import MY, NUMBER, THEIR
from sampan.cards.language.synonyms import Verbs, same_verbs, synonym

_ROW = "(?:전열|열|줄|행|라인)"

SYNONYMS = (
    synonym(ON_DEATH, "deathwish"),
    synonym(r"(?:when|if) (?:played|deployed) (?:on|in|to) (?:the|your) (melee|ranged) row", r"deploy (\1)"),
    synonym(r"activate|active|tap|action|activated ability", "order"),
    synonym(r"lanes?|lines?", "row"),
    synonym(r"front(?= row)", "melee"),
    synonym(r"back(?= row)", "ranged"),
    synonym(
        r"(?:its|this unit's|the same|same) row(?: as this unit)?",
        "this row",
        not_after=r"\b(?:a|an)\b[^.:]* and [^.:]*",
    ),
    synonym(r"spells?(?: cards?)?|specials?", "special card"),
    synonym(r"buffs?|pumps?", "boost"),
    synonym(r"buffed", "boosted"),
    synonym(r"attack|points?|pts?", "power"),
    synonym(r"exile", "banish"),
    synonym(r"silence", "lock"),
    synonym(r"revive|rez|reanimate", "resurrect"),
    synonym(r"(?:take|gain) control of|steal|mind control", "seize"),
    synonym(r"eat|devour", "consume"),
    synonym(r"divine shield", "Shield"),
    synonym(r"bleed", "Bleeding"),
    synonym(r"gold(?= ?[.,]|$)|crowns?", "coins", not_after=r"[a-z]"),
    synonym(r"cd", "cooldown"),
    synonym(r"(\d+) (armou?r|charges?)", r"\2 \1"),
    synonym(r"you(?:'re| are) (?:behind|losing)(?: on points)?", "you are losing"),
    synonym(r"you(?:'re| are) (?:ahead|winning)(?: on points)?", "you are winning"),
    synonym(r"(?:winning|losing) (?P<it>this|the current) round", "the"),
    synonym(_ROW, "전열"),
    synonym(f"(?:이 (?:유닛|카드)|자신)(?:[와과] 같은|이 있는|가 있는|이 놓인|의) {_ROW}", "이 전열"),
    synonym(f"(?:^|: |시,? |때,? |마다,? )(?P<it>같은 {_ROW})", "이 전열", cost=0),
    synonym(f"(?:앞|전방) {_ROW}|근거리 {_ROW}|앞줄", "근접 전열"),
    synonym(f"(?:뒷|뒤|후방) {_ROW}|후열", "원거리 전열"),
    synonym(f"반대(?:쪽)? {_ROW}(?=으?로)", "다른 전열"),
    synonym("맞은편|마주 보는|반대쪽", "반대편"),
    synonym(
        f"(?:한|하나의) ({THEIR}|아군) {_ROW}|({THEIR}|아군) (?:한 {_ROW}|{_ROW} (?:한 줄|1줄|한 곳))",
        r"\1\2 전열 하나",
    ),
    synonym(r"\((근접|원거리) (?:전열|열)\)", r"(\1)"),
    synonym(
        "(?:이 (?:유닛|카드)의? |자신의? )?(?:양 옆|좌우|양쪽)(?:의|에 있는|에 인접한)?(?! 덱| 플레이어)", "인접한"
    ),
    synonym("파워|힘|공격력|전투력|점수", "전력"),
    synonym("방어력|방어도|아머|장갑", "방어구"),
    synonym("실드|쉴드|천상의 보호막", "보호막"),
    synonym("독", "중독"),
    synonym("코인|골드(?= \\d|를)|금화", "동전"),
    synonym("쿨 타임|쿨|재사용 대기 시간", "쿨다운"),
    synonym("치명타|막타|필살", "결정타"),
    synonym("죽음의 메아리|죽메", "유언"),
    synonym("(?:주문|스펠|마법|특수)(?: 카드)?", "특수 카드"),
    synonym("아티팩트|유물", "인공물"),
    synonym("복사본|복제본|복제|사본|기본 사본", "사본", "원본"),
    synonym("동색|동(?= 카드| 유닛)", "브론즈"),
    synonym("금색|황금", "골드"),
    synonym("^(?:배치|소환|등장|출격) 시", "배치"),
    synonym(
        "(?:^|(?<=\\. ))이 (?:유닛|카드)[이가을를] 배치(?:될 때|되면|되었을 때|됐을 때|할 때|하면|했을 때)", "배치"
    ),
    synonym(f"{NUMBER} 턴(?P<it>간| 동안)", "동안"),
    synonym(
        f"(?:{MY} (?:총 )?(?:점수|전력)[이가] 상대보다 낮|뒤처지고 있|뒤지고 있|(?:내가 )?지고 있)", "내가 지고 있"
    ),
    synonym(f"(?:{MY} (?:총 )?(?:점수|전력)[이가] 상대보다 높|앞서고 있|(?:내가 )?이기고 있)", "내가 이기고 있"),
    Verbs("버프하|강화하|부스트하", "증폭하"),
    Verbs("버프되|강화되|버프받", "증폭되"),
    Verbs("사용하|플레이하|배치하|쓰", "내"),
    Verbs("제외하|소멸시키", "추방하"),
    same_verbs("구속하", "잠그|침묵시키|락하"),
    Verbs("먹|잡아먹|먹어치우", "섭취하"),
    Verbs("리셋하", "초기화하"),
    Verbs("변신하|변하", "변이하"),
    Verbs("변신시키", "변이시키"),
    Verbs("만들|만들어내", "생성하"),
    Verbs("깔|부여하|걸|내리", "적용하"),
    Verbs("지배하", "강탈하"),
)

_POWER = (
    idiom(
        "numeric",
        "boost {target} by {amount}",
        "{target} gains <|+>{amount} power",
        "give {target} +{amount}<| power>",
        "give {target} {amount} power",
        "{target} gets +{amount}",
        "{target} is boosted by {amount}",
        "boost {target} <+|by +|for >{amount}",
        "+{amount}<| power> to {target}",
        "<increase|boost> <{target}'s power|the power of {target}> by {amount}",
        "{target}의 전력을 {amount}<만큼|> <증가시킨다|증폭한다>",
        "{target}의 전력이 {amount}<만큼|> 증가한다",
        "{target}이/가 전력을 {amount}<만큼|> 얻는다",
        "{target}에게 전력을 {amount}<만큼|> 준다",
        "{target}에게 증폭을 {amount}<만큼|> 준다",
        "{target}에게 {amount}<만큼|> 증폭한다",
        "{target}이/가 +{amount}을/를 얻는다",
    ),
    idiom(
        "numeric",
        "boost {target} by its power",
        "double <{target}'s power|the power of {target}>",
        "{target}의 전력을 두 배로 <만든다|한다|증가시킨다>",
    ),
    idiom("numeric", "damage {target} by {amount}", "{target} loses {amount} power"),
    idiom(
        "effect",
        "swap the power of {single} with {single2}",
        "swap {single}'s power with <{single2}|{single2}'s>",
        "{single}와/과 {single2}의 전력을 바꾼다",
    ),
    idiom("effect", "swap the power of self with {single}", "swap power with {single}", "{single}와/과 전력을 바꾼다"),
    idiom("effect", "reset {target}", "{target}의 전력을 <초기화한다|기본 전력으로 되돌린다|원래대로 되돌린다>"),
)

_STATUSES = (
    idiom(
        "numeric",
        "give {target} {counted_status} {amount}",
        "<apply|give|inflict> {counted_status} {amount} <to|on> {target}",
        "<apply|give|inflict> {amount} {counted_status} <to|on> {target}",
        "<apply|give|inflict> {counted_status} <to|on> {target} for {amount} turns",
        "{target} gains <{counted_status} {amount}|{amount} {counted_status}>",
        "{target}에게 {amount}턴 동안 {counted_status}을/를 준다",
        "{target}에게 {counted_status} {amount}턴을 준다",
        "{target}이/가 {counted_status} {amount}을/를 얻는다",
    ),
    idiom("numeric", "give {target} Bleeding {amount}", "bleed {target} for {amount}<| turns>"),
    idiom(
        "effect",
        "give {target} {status}",
        "{target} gains <|a >{status}",
        "apply {status} to {target}",
        "{target}이/가 {status}을/를 얻는다",
    ),
    idiom("effect", "give {target} Shield", "shield {target}"),
    idiom(
        "numeric",
        "give {target} {amount} Armor",
        "{target} gains {amount} Armor",
        "{target}이/가 방어구를 {amount}<만큼|> 얻는다",
    ),
    idiom("clause", "boost {target} by {n} and give it {n2} Armor", "give {target} +{n}<| power> and {n2} Armor"),
)

_PLACES = (
    idiom("target", "each enemy unit on an enemy row", "an enemy row", "적 전열 하나<| 모두>"),
    idiom("target", "each allied unit on an allied row", "an allied row", "아군 전열 하나<| 모두>"),
    idiom("group", "a copy of self", "이 <유닛|카드>와/과 <같은|동일한|이름이 같은|같은 이름의> <카드|유닛><| 하나>"),
    idiom(
        "group",
        "all copies of self",
        "이 <유닛|카드>와/과 <같은|동일한|이름이 같은|같은 이름의> <카드|유닛> 모두",
        "이 <유닛|카드>의 사본 모두",
    ),
    idiom("effect", "summon {off_board} to a place of your choice", "summon {off_board}", "{off_board}을/를 소환한다"),
    idiom("effect", "resurrect {pile_selector}", "<|내 >무덤<에서|의> {pile_selector}을/를 부활시킨다"),
    idiom(
        "effect",
        "apply {row_effect} to {rows} for {n} turns",
        "spawn {row_effect} on {rows} for {n} turns",
        "{rows}에 {n}턴 동안 {row_effect}을/를 <적용한다|생성한다>",
    ),
    idiom("condition", "there is a {noun} on this row", "이 전열에 {noun}이/가 있다면"),
    idiom("condition", "there are no {noun} on this row", "이 전열에 {noun}이/가 없다면"),
    idiom("condition", "there are {n} or more {noun} on this row", "이 전열에 {noun}이/가 {n}<개|> 이상<이면| 있다면>"),
)

FAN_IDIOMS = (*_POWER, *_STATUSES, *_PLACES)
