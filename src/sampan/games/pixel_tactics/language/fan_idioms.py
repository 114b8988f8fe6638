"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.idioms import idiom
from sampan.cards.language.loose.english_words import UNIT
from sampan.cards.language.synonyms import Rewrite, Verbs, same_verbs, synonym

SYNONYMS = (
    synonym(UNIT, "hero"),
    synonym(r"taunt|guard(?=\.|$)", "intercept"),
    synonym(r"front ?line|front(?= heroes)", "vanguard"),
    synonym(r"back ?line", "rear"),
    synonym(r"(?:is|are) (?:played|deployed|summoned)", "is recruited"),
    synonym(r"(?:play|deploy|summon)s?(?= an? (?:\w+ )?(?:hero|unit))", "recruit"),
    synonym(
        r"(?:the )?(?:hero|ally|unit) (?:directly|immediately|right) in front(?: of (?:this hero|this one|this|it))?",
        "the forerunner",
    ),
    synonym(
        r"(?:the )?(?:hero|ally|unit) (?:directly|immediately|right) behind(?: (?:this hero|this one|this|it))?",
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
    same_verbs("배치하", "고용하|모집하|소환하|영입하|징집하|내"),
    same_verbs("배치되", "고용되|모집되|소환되|영입되|등장하"),
    Verbs("드로우하", "소집하"),
    synonym(r"secret", "trap"),
    synonym(r"hero power|leader (?:power|ability)", "action"),
    synonym(r"(?:has|have) (?:charge|haste|rush)", "can act as soon as it is recruited"),
    synonym(r"(?:on|in) (?:its|their) (?:board|side)", "in its unit"),
    synonym("비밀", "함정"),
    synonym("리더(?:의)? 고유 (?:액션|행동)|리더 (?:액션|능력)|영웅 능력|영능", "행동"),
    synonym("(?:그|같은|자기|상대|적) (?:부대|전장)(?: 내| 안)?의?(?= (?:빈|비어))", ""),
    synonym("(?:피해가 없는 (?:영웅|상태)으?로|풀피로|최대 체력으로)(?= 되살| 부활)", ""),
    synonym("(?:상대|적)의?(?P<it>) (?:함정|작전)", "예비열의", cost=0),
    Verbs("소집하", "뽑"),
    Rewrite(r"one of your opponent's (trap|operation)s", r"an enemy \1"),
)

FAN_IDIOMS = (
    idiom(
        "perk",
        "takes no damage from {harm}",
        "is immune to {harm}",
        "{harm}<에 의한|에 의해|에> 피해를 받지 않는다",
        "{harm}<|의 피해|(으)로 인한 피해>에 면역이다",
    ),
    idiom("effect", "clear {target}", "{target}을/를 <제거한다|치운다>"),
    idiom("effect", "move {target} to an empty slot", "{target}을/를 이동시킨다"),
    idiom("effect", "switch {target} with {target2}", "{target}와/과 {target2}의 위치를 바꾼다"),
    idiom("effect", "switch self with {target}", "<|이 영웅이 >{target}와/과 위치를 바꾼다"),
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
    idiom(
        "effect", "discard a {reserved} in {whose} reserve", "{whose} 예비열의 {reserved} 하나를 <파괴한다|제거한다>"
    ),
    idiom("numeric", "heal your leader by {amount}", "리더<의 체력|>을/를 {amount}<만큼|> 회복한다"),
    idiom(
        "perk",
        "has {signed} attack against {watched}",
        "deals {signed@n} more damage when <it attacks|attacking> {watched}",
        "{watched}을/를 공격할 때 <추가 피해를 {signed@n}|{signed@n}의 추가 피해를|피해를 {signed@n} 더> 준다",
        "{watched}을/를 공격할 때 공격력<이|을> {signed} <증가한다|얻는다>",
    ),
    idiom("watched", "a non-hero hero or leader", "리더"),
    idiom(
        "trigger",
        "when {watched} is attacked with a {attack_kind} attack",
        "when {watched} is hit by a {attack_kind} attack",
    ),
)
