"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.idioms import idiom
from sampan.cards.language.loose.english_words import UNIT
from sampan.cards.language.loose.korean_words import NUMBER
from sampan.cards.language.synonyms import PREFERRED, Rewrite, Rule, Verbs, clarification, same_verbs, synonym

# "Up to" so much from several heroes is a total, unless the text says "each".
_HEALS_UP_TO = r"\b(?:heal|remove|restore) up to (\d+)(?: damage| life)? (?:from|on|to|in) "
_SEVERAL = (
    ("your(?: whole| entire)? unit|allies", "allies"),
    ("(?:your|allied|friendly) heroes|heroes in (?:your|this) unit", "allied heroes"),
    ("heroes", "heroes"),
    ("adjacent heroes", "adjacent heroes"),
)

SYNONYMS: tuple[Rule, ...] = (
    *(
        clarification(
            rf"{_HEALS_UP_TO}(?:{typed})(?=\.(?! you may divide)|$|,? and|, then)",
            rf"heal \1 damage divided among {noun}",
        )
        for typed, noun in _SEVERAL
    ),
    # The subject of "받은 피해" is not also the one that gets the bonus.
    clarification(
        r"^([^.,:\n]*(?:리더|영웅)[이가] 받은 피해가 \d+ ?이[상하](?:이면|이라면|면|일 때|인 동안),? )(?=[공생체])",
        r"\1이 영웅은 ",
    ),
    clarification(
        r"(?:내|자신의|아군) 부대(?:의|에서) 피해를 최대 (\d+)(?:만큼|까지)?(?= 회복)", r"아군들의 피해를 \1만큼 나누어"
    ),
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
    synonym("이 영웅[을를] (?:배치|고용|모집|소환)(?:하면|했을 때|할 때| 시)", "이 영웅이 배치되면"),
    same_verbs("배치하", "고용하|모집하|소환하|영입하|징집하|내"),
    same_verbs("배치되", "고용되|모집되|소환되|영입되|등장하"),
    synonym(r"secret", "trap"),
    synonym(r"^(?:hero power|leader (?:power|ability))", "action"),
    synonym(r"(?:has|have) (?:charge|haste|rush)", "can act as soon as it is recruited"),
    synonym(r"(?:on|in) (?:its|their) (?:board|side)", "in its unit"),
    synonym("비밀", "함정"),
    synonym("리더(?:의)? 고유 (?:액션|행동)|리더 (?:액션|능력)|영웅 능력|영능", "행동"),
    # A hero moves within its own unit anyway.
    synonym("(?:그|같은|자기) (?:부대|전장)(?: 내| 안)?의?(?= (?:빈|비어))", ""),
    synonym(
        "(?:상대|적) 영웅(?:(?!아군|내[ ]|자신|이 영웅)[^.])*?(?P<it>(?:상대|적) (?:부대|전장)(?: 내| 안)?의?)"
        "(?= (?:빈|비어))",
        "",
    ),
    synonym("(?:피해가 없는 (?:영웅|상태)으?로|풀피로|최대 체력으로)(?= 되살| 부활)", ""),
    synonym("(?:상대|적)의?(?P<it>) (?:함정|작전)", "예비열의", cost=0),
    Verbs("소집하", "뽑"),
    Rewrite(r"one of your opponent's (trap|operation)s", r"an enemy \1"),
    Rewrite(r"^((?:when(?:ever)?|after) this \w+ attacks, (?:you may )?move) it(?= [^.]* your unit)", r"\1 this hero"),
    Rewrite(r"^([^.,:\n]* is a free action)(?: for you)?,? (once (?:per|each) (?:turn|wave|round))", r"\2, \1"),
    synonym(r"(?:slot|space|position) (?P<it>of)(?= your unit)", "in"),
    Rewrite(
        r"^(?:자신은 |나는 |당신은 )?(?:액션|행동)을 (?:소모|소비|사용)하지 않고 (?:영웅을 |카드를 |시체를 )?"
        r"(소집|배치|이동|매장)(?:할|시킬) 수 있[가-힣]+",
        r"\1에 행동이 들지 않는다",
    ),
    synonym(r"burn", "hit"),
    synonym(r"zones?", "slot", "positions"),
    synonym(r"on summon", "when this hero is recruited"),
    synonym(r"\+(\d) actions?(?: this turn)?", r"gain \1 actions"),
    synonym("이(?= (?:가로|세로)(?:줄|열))", "이 영웅과 같은"),
    synonym(
        "(마법|주문)[을를]? (?:사용할 수 없\\w+|쓸 수 없\\w+|(?:사용|발동) 불가|(?:사용하|쓰)지 못\\w+)",
        r"\1 사용을 할 수 없다",
    ),
    synonym("상대가 [^.]*?(?P<it>그 플레이어의) 리더", "적"),
    Verbs("없어지|사라지", "잃"),
    synonym(r"mid(?:dle)? row", "flank"),
    synonym("원거리(?: 공격)?[을이]? (?:할 수 있\\w+|가능\\w*|임|됨)", "원거리 공격을 가진다"),
    synonym("세로 한 줄", "세로줄 하나"),
    synonym(r"(?:place|put) (\d+) damage(?: markers?| counters?| tokens?)? on", r"deal \1 damage to"),
    synonym(r"damage (?P<it>markers?|counters?|tokens?)(?= from)", ""),
    synonym("피해 (?P<it>마커|카운터|토큰)", ""),
    synonym("피해 (?:마커|카운터|토큰)[를을]? \\d+(?: 개)?[를을]? (?P<it>올린다|올립니다|놓는다|놓습니다)", "준다"),
    synonym("^작전: (?P<it>이 (?:작전|카드)[이가] [가-힣 ]{2,10}는 동안,?)", ""),
    synonym(
        "^함정:[^.]*?(?:때에?|경우|면),? "
        "(?P<it>(?:이 (?:함정|카드)[을를] )?(?:공개|발동)(?:한다|합니다|할 수 있다|할 수 있습니다)\\.)",
        "",
        cost=PREFERRED,
    ),
    synonym(r"^trap: (?P<it>(?:reveal|activate|spring)(?: this(?: card| trap)?)?) when", ""),
    synonym(r"^trap: (?:reveal|activate|spring)[^.]*(?P<it>\.) ", ""),
    synonym("(?:소집|배치|공격|이동|매장|사용|설치)(?P<it>[은는])(?= (?:액션|행동))", "에"),
    synonym(
        r"the (?:hero|ally|unit) in front(?: of (?:this hero|this one|this|it))?",
        "the forerunner",
        cost=2,
        not_after="attack[^.]*",
    ),
    synonym(
        r"the (?:hero|ally|unit) behind(?: (?:this hero|this one|this))?(?! \w+ target)",
        "the supporter",
        cost=2,
        not_after="attack[^.]*",
    ),
    synonym("(?:^|(?<=[:,.] ))(앞|뒤)(?:에 있는|의)", r"이 영웅 \1에 있는", not_after="공격[^.]*"),
    synonym("이 (?:영웅|카드)의? (앞|뒤)(?:에 있는|의)", r"이 영웅 \1에 있는"),
    synonym(rf"(?:행동|액션)[을를]? {NUMBER} (?P<it>개)", "번"),
    synonym("(?:행동|액션)[을를]? (?P<it>하나)", "한 번"),
    synonym("그 (?:주문|마법)(?P<it>의 효과)", ""),
    synonym(
        r"this \w+ attacks[^\n]*, (?P<it>(?:it deals|deal) (\d+) (?:more|extra|additional) damage)(?=\.|$)",
        r"deal \2 damage to the defender",
        not_after=r"attacks an? \w+,",
    ),
    synonym(r"immune to (?P<it>(ranged|melee) (?:damage|dmg))", r"\2 attacks"),
    synonym(
        r"(?:does not|doesn't) (?:cost|use|take)(?: you)? an action|costs (?:you )?no actions?", "is a free action"
    ),
    synonym(
        "(?:영웅을 |카드를 |시체를 )?(소집|배치|공격|이동|매장)(?:할 때|하는 데|에는|에)(?= (?:액션|행동))", r"\1에"
    ),
    synonym(
        "[이가은는] (?:공짜|무료|프리|자유)(?: 액션| 행동)?(?:이다|입니다|이에요|예요|임|다)?(?=\\.|$)",
        "에 행동이 들지 않는다",
    ),
    synonym(
        r"(?:액션|행동)[을를]? (?:\d|하나|한|두)(?: 개| 번)? (?P<it>덜 (?:한다|합니다|함|해요)|(?:줄|감소)[가-힣]+)",
        "잃는다",
        not_after="마다[^.]*",
    ),
    synonym(r"'s attacks? (?:is|are) ranged", "has ranged attack"),
    synonym("하나(?P<it>에 (?:전부|모두))", "에"),
    synonym(r"(?:is|are) ranged(?! attack)", "has ranged attack"),
    synonym(r"(?:is|are) immune(?= this| until| for)", "takes no damage"),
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
        "행동을 {count} 번 얻는다",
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
    idiom(
        "passive",
        "self has {signed} attack against {watched}",
        "{watched}을/를 공격할 때 이 영웅의 공격력이 {signed} 증가한다",
    ),
    idiom(
        "reaction",
        "when {watched} falls, you may move it to {spot}",
        "when {watched} <falls|is defeated|dies>, you may return it to {spot} instead<| of leaving a corpse>",
    ),
    idiom("watched", "a leader", "리더"),
    idiom(
        "trigger",
        "when {watched} is attacked with a {attack_kind} attack",
        "when {watched} is hit by a {attack_kind} attack",
    ),
    idiom(
        "trigger",
        "when an allied {noun} is recruited",
        "when a {noun} is recruited to your unit",
        "{noun}이/가 내 부대에 배치된다",
    ),
    idiom(
        "effect",
        "take control of {target}",
        "steal {target}",
        "{target}의 <조종권|컨트롤>을/를 <얻는다|빼앗는다>",
        "{target}을/를 빼앗는다",
    ),
    idiom("perk", "has no abilities", "모든 능력을 잃는다"),
    idiom(
        "effect",
        "gain {count} action",
        "<|이번 턴에 >행동을 <추가로 {count} 번|{count} 번 더> <한다|얻는다>",
        "<|이번 턴에 >행동을 {count} 번 추가한다",
    ),
    idiom(
        "trigger",
        "when {watched} is attacked",
        "when {watched} <becomes the target of|is targeted for|is targeted by> an attack",
        "{watched}이/가 공격 대상이 된다",
    ),
    idiom(
        "effect",
        "redirect that attack to {target}",
        "<change|switch> the <|attack's >target to {target}",
        "<공격 대상|그 대상>을/를 {target}(으)로 <바꾼다|옮긴다>",
    ),
    idiom("condition", "{tested} is a card with {n} or more damage", "{tested}이/가 피해를 {n} 이상 입은 상태이면"),
    idiom(
        "trigger",
        "when a {noun} in the {row} is recruited",
        "when a {noun} is recruited <to|in> the {row}",
        "{noun}이/가 {row}에 배치된다",
    ),
    idiom(
        "trigger",
        "when an allied {noun} in the {row} is recruited",
        "when you recruit a {noun} <to|in> <the|your> {row}",
        "<|내가 >{row}에 {noun}을/를 배치한다",
    ),
    idiom("perk", "cannot be attacked", "cannot be the target of attacks"),
    idiom("perk", "takes no damage from spells", "is immune to spell damage"),
    idiom("effect", "{target} makes an attack", "{target} attacks <again|1 more time>"),
    idiom(
        "numeric",
        "damage each enemy hero in one {line} by {amount}",
        "choose an enemy {line} and deal {amount} damage to all heroes in <it|that row|that column>",
        "적<|의> {line} 하나를 <선택하고|선택한 후> 그 <줄|세로줄|가로줄>의 모든 영웅에게 피해를 {amount}<|만큼> 준다",
    ),
    idiom(
        "reaction",
        "when this unit is attacked with a {attack_kind} attack, damage the attacker by {amount}",
        "<|this hero >deals {amount} damage <|back >to {attack_kind} attackers",
        "{attack_kind} attackers take {amount} damage",
    ),
    idiom("group", "each {noun} in one {line}", "{line} 하나<의|에 있는> <모든 {noun}|{noun} 모두>"),
    idiom("group", "each enemy {noun} in one {line}", "적<|의> {line} 하나<의|에 있는> <모든 {noun}|{noun} 모두>"),
    idiom(
        "group",
        "each allied {noun} in one {line}",
        "<아군|내> {line} 하나<의|에 있는> <모든 {noun}|{noun} 모두>",
    ),
    idiom(
        "perk",
        "takes {n} less damage from {narrow_harm}",
        "{narrow_harm}<(으)로 받는|(으)로 인한|에 받는|의|> 피해<가|를> {n}<|만큼> <감소한다|감소시킨다>",
    ),
    idiom(
        "perk",
        "takes {n} more damage from {harm}",
        "{harm}<(으)로 받는|(으)로 인한|에 받는> 피해<가|를> {n}<|만큼> <증가한다|증가시킨다>",
    ),
    idiom(
        "perk",
        "has {signed} attack against {watched}",
        "has {signed} attack <when|while|if> <it attacks|attacking> {watched@watched_crowd}",
        "{watched}을/를 공격할 때 공격력 {signed}을/를 얻는다",
    ),
    idiom("perk", "cannot be the target of {attack_kind} attacks", "{attack_kind} 공격을 받지 않는다"),
    idiom(
        "perk",
        "takes at most {n} damage at a time from attacks",
        "<takes at most|takes no more than|cannot take more than> {n} damage <per|from each> attack",
        "<한 번의 공격으로|공격 한 번에|공격당> <|최대 >{n}<|의|까지의> 피해<만|를|까지만> 받는다",
        "<한 번의 공격으로|공격 한 번에> {n}<보다 많은|을 넘는|을 초과하는> 피해를 받지 않는다",
    ),
    *(
        idiom(
            "effect",
            f"cancel that {en}",
            f"that {en} <has no effect|is cancelled|is negated|is countered|fails>",
            f"그 {ko}은 <무효가 된다|취소된다>",
        )
        for en, ko in (("order", "주문"), ("spell", "마법"), ("attack", "공격"))
    ),
    idiom(
        "hand",
        "trap: when your opponent uses an order, cancel that order",
        "trap: <cancel|counter> the next order your opponent <plays|uses>",
    ),
    idiom(
        "hand",
        "trap: when an enemy casts a spell, cancel that spell",
        "trap: <cancel|counter> the next <spell your opponent casts|enemy spell>",
    ),
    idiom("hand", "trap: when an enemy attacks, cancel that attack", "trap: <cancel|block> the next enemy attack"),
    idiom(
        "effect",
        "{target} has no abilities {duration}",
        "silence {target} {duration}",
        "{duration} {target}의 <|모든 >능력을 <무효로 한다|없앤다>",
        "{duration} {target}을/를 침묵시킨다",
    ),
    idiom("subject", "each hero in {whose} {row}", "{whose} {row}<| row>"),
    idiom("clause", "you may {target} makes an attack", "{target} can attack <immediately|now>"),
    idiom(
        "effect",
        "recruit a hero from your {source}",
        "<put|place|recruit> a hero from your {source} <to|in> <a|any> empty slot<| in your unit>",
        "recruit a hero from your {source} anywhere",
        "<|내 >{source}<에서|의> 영웅 하나를 <|내 부대의 ><빈칸에|아무 데나|아무 곳에나> 배치한다",
    ),
    idiom(
        "perk",
        "can act as soon as it is recruited",
        "can <attack|act> <in|on|during> the <|same ><wave|turn> <|in which |that >it <is|was> recruited",
        "can <attack|act> <right after|immediately after> <being|it is> recruited",
        "<배치된|배치한> <웨이브|턴><에|에도> <공격할|행동할> 수 있다",
        "<배치되자마자|배치하자마자|배치 직후> <공격할|행동할> 수 있다",
    ),
    idiom(
        "passive",
        "self deals {n} more damage when attacking {watched}",
        "<this hero's|its> attacks deal {n} more damage to {watched@watched_crowd}",
    ),
    idiom(
        "condition",
        "there are no heroes in {whose} {row}",
        "{whose} {row}<| row> is empty",
        "{whose} {row}이/가 비어 있다면",
    ),
    idiom(
        "perk",
        "takes half damage from {harm}",
        "{harm}<(으)로 받는|(으)로 인한|의|> 피해<가 절반이 된다|를 절반으로 줄인다|는 반만 받는다|는 절반만 받는다>",
    ),
    idiom("perk", "takes half damage", "받는 피해<가 절반이 된다|를 절반으로 줄인다>"),
    idiom("effect", "move {in_pile} to your hand", "{in_pile}을/를 빼앗는다"),
    idiom("effect", "switch {target} with {target2}", "{target@single} and {target2@single} <switch|swap> places"),
    idiom("effect", "switch self with {target}", "swap with {target}"),
    idiom(
        "effect",
        "{target} can act again",
        "{target}은/는 <|이번 웨이브에 ><한 번 더|다시> 행동할 수 있다",
        "{target}이/가 재행동한다",
    ),
    idiom("perk", "takes no damage from {harm}", "{harm} 피해를 무시한다"),
    idiom(
        "perk",
        "takes {n} less damage for each {counted}",
        "{counted} 하나당 받는 피해<가|를> {n}<|만큼> <감소한다|감소시킨다>",
    ),
    *(
        idiom(
            "rule_modifier",
            f"once per {en}, recruiting is a free action",
            f"<the first hero you recruit|your first recruit> <each|every|in a> {en} is <free|a free action>",
            f"<매 {ko}|{ko}마다> <첫 배치는|처음 배치하는 영웅은> 행동을 소모하지 않는다",
        )
        for en, ko in (("turn", "턴"), ("wave", "웨이브"), ("round", "라운드"))
    ),
)
