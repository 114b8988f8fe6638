"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.idioms import idiom
from sampan.cards.language.loose.english_words import UNIT
from sampan.cards.language.synonyms import Verbs, same_verbs, synonym

SYNONYMS = (
    synonym(UNIT, "hero"),
    synonym(r"taunt|guard(?=\.|$)", "intercept"),
    synonym(r"front ?line|front(?= heroes)", "vanguard"),
    synonym(r"back ?line", "rear"),
    synonym(r"(?:is|are) (?:played|deployed|summoned)", "is recruited"),
    synonym(r"(?:play|deploy|summon)s?(?= an? (?:\w+ )?hero)", "recruit"),
    synonym(
        r"(?:the )?(?:hero|ally) (?:directly|immediately|right) in front(?: of (?:this hero|this one|this|it))?",
        "the forerunner",
    ),
    synonym(
        r"(?:the )?(?:hero|ally) (?:directly|immediately|right) behind(?: (?:this hero|this one|this|it))?",
        "the supporter",
        not_after="attack[^.]*",
    ),
    synonym(r"bodies|body", "corpse"),
    synonym(r"remove(?= (?:\w+ ){0,3}corpse)", "clear"),
    synonym(r"(?:empty|open|free|vacant) (?:slot|space|position|spot|square|tile)", "empty slot"),
    synonym("하수인|미니언|크리처|캐릭터|부대원", "영웅"),
    synonym("전열|앞줄|앞 열|선봉|전위", "전방"),
    synonym("중열|중간 (?:열|줄)|가운데 (?:열|줄)|측면|중위", "측방"),
    synonym("후열|뒷줄|뒷 열|후위", "후방"),
    synonym("(?:전방|측방|후방) (?P<it>열|줄|행)", ""),
    synonym("차단|요격|인터셉트|가로막기", "도발"),
    synonym("원거리(?! 공격)", "원거리 공격"),
    synonym("세로 (?:열|라인)", "세로줄"),
    synonym("가로 (?:열|행|라인)", "가로줄"),
    synonym("스펠", "마법"),
    synonym("오더|명령", "주문"),
    synonym("트랩", "함정"),
    synonym("(?:빈|비어 있는) (?:칸|자리|공간|슬롯)", "빈칸"),
    synonym("(?:이 영웅의? )?바로 앞(?:의|에 있는)? (?:아군 )?(?:영웅|아군)", "선 영웅", not_after="대상의?|[와과]"),
    synonym("(?:이 영웅의? )?바로 뒤(?:의|에 있는)? (?:아군 )?(?:영웅|아군)", "후 영웅", not_after="대상의?|[와과]|그"),
    synonym("시신|사체", "시체"),
    synonym("액션|행동", "행동"),
    synonym("매 (?:턴|웨이브)(?:마다|에)?|(?:턴|웨이브)(?:마다|당)", "내 턴마다", "턴마다", not_after="상대의?"),
    synonym("이 영웅[을를] (?:배치|고용|모집|소환)(?:하면|했을 때|할 때)", "이 영웅이 배치되면"),
    same_verbs("배치하", "고용하|모집하|소환하|영입하|징집하"),
    same_verbs("배치되", "고용되|모집되|소환되|영입되|등장하"),
    Verbs("드로우하", "소집하"),
)

FAN_IDIOMS = (
    idiom(
        "perk",
        "takes no damage from {harm}",
        "cannot be <damaged|hurt> by {harm}",
        "is immune to {harm}",
        "{harm}<(으)로|(으)로는|에 의한|에 의해|에> 피해를 받지 않는다",
        "{harm}<|의 피해|(으)로 인한 피해>에 면역이다",
    ),
    idiom("effect", "clear all corpses in {whose} unit", "clear all corpses from {whose} unit"),
    idiom("effect", "clear {target}", "{target}을/를 <제거한다|치운다>"),
    idiom("effect", "revive {target}", "revive {target} <with|at> full health"),
    idiom("effect", "move {target} to an empty slot", "{target}을/를 이동시킨다"),
    idiom(
        "effect",
        "switch {target} with {target2}",
        "swap <the positions of|the places of> {target} and {target2}",
        "{target}와/과 {target2}의 위치를 바꾼다",
    ),
    idiom(
        "effect", "switch self with {target}", "swap places with {target}", "<|이 영웅이 >{target}와/과 위치를 바꾼다"
    ),
    idiom("trigger", "when an allied {noun} is recruited", "{noun}을/를 배치한다"),
    idiom(
        "effect",
        "gain {count} action",
        "추가 행동을 {count} 번 <얻는다|한다>",
        "행동을 {count} 번 <얻는다|더 할 수 있다>",
        "행동 +{count}을/를 얻는다",
    ),
    idiom(
        "rule_modifier",
        "you have {count} extra action each turn",
        "내 턴마다 행동을 {count} 번 더 할 수 있다",
        "내 턴마다 <추가 행동|행동>을 {count} 번 <더 |>얻는다",
    ),
)
