"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.clarifying import SEVERAL_DIFFERENT
from sampan.cards.language.idioms import Idiom, idiom
from sampan.cards.language.loose.korean_words import MY, NUMBER, THEIR
from sampan.cards.language.loose.verb_forms import AND
from sampan.cards.language.synonyms import PREFERRED, Rewrite, Verbs, clarification, same_verbs, synonym

_ENERGY = r"(?:에너지(?: 토큰)?|기력)"
_ACTIVATES = r"(?:발동|사용)(?:할 수 있(?:다|습니다|음)| 가능|한다|합니다)?[.:]"

SYNONYMS = (
    SEVERAL_DIFFERENT,
    # In an ability that a player chooses to use, giving up one's own unit is the price of the rest.
    clarification(
        r"^(once (?:per|a|each) (?:turn|game)(?:,? (?:on|during) your turn)?, "
        r"(?:sacrifice|tribute|(?:retire|destroy) (?:one of your|an(?:other)? (?:all|friendly)))[^.,:\n]*?),? and "
        r"(?:then )?(?=(?:gain|get|draw|deal|heal|restore|summon|give|add|search|return|retire|destroy|stun)\b)",
        r"\1. If you do, ",
    ),
    clarification(
        rf"^((?:{MY} 턴[가-힣 ]*, )?[^.,:\n]*(?:턴|판|게임)[^.,:\n]*(?:1|한) ?[번회],? "
        rf"(?:다른 )?{MY} (?:(?![때면고] )[^.,:\n])*?)(?:리타이어 ?시키|희생하|희생시키)고,? "
        r"(?![^.]*(?:수 ?있|가능))",
        r"\1리타이어시킨다. 그렇게 했다면 ",
    ),
    synonym(r"ultimate|ult|finisher|(?:special|finishing|signature) (?:move|attack|ability)|super", "special"),
    synonym(r"[(\[](?:costs?:? |pay |energy:? )?(\d+)(?: ?(?:energy(?: tokens?)?|en|e))?[)\]]", r"(\1)"),
    synonym(
        r"(?:special|ultimate|ult)[\],]? (?P<it>(?:[-,:] )?(?:(?:pay|spend|consume|costs?) )?(\d+) energy"
        r"(?: tokens?)?)",
        r"(\2)",
    ),
    synonym(r"(?:spaces?|tiles?|cells?|steps?)", "square"),
    synonym(r"mana", "energy"),
    synonym(r"(?:deployment|sortie|summon) tokens?", "deploy token"),
    synonym(r"(?:deploy|deployment) cost", "cost"),
    synonym(r"(?:movement|move)(?: speed)?|spd|mov", "speed"),
    synonym(r"attack range", "range"),
    synonym(r"retire(?:d|ment)? (?:pile|zone|area)", "retire zone"),
    synonym(r"(?:only )?during your (?:own )?turn(?: only)?|your turn only|on your own turn", "on your turn"),
    synonym(r"(?:only )?during (?:your|the) opponent's turn", "on your opponent's turn"),
    synonym(r"column", "file"),
    synonym(r"row", "rank"),
    synonym(r"the same (?:column|file)(?: as this unit)?|(?:its|this) (?:column|file)", "this unit's file"),
    synonym(r"the same (?:row|rank)(?: as this unit)?|(?:its|this) (?:row|rank)", "this unit's rank"),
    synonym(r"(?:squares?|spaces?|tiles?) (?P<it>(?:of|from) (?:this unit|it|this nexus|this))", ""),
    synonym(r"knock(?:s)?(?: back)?|knockback|shove", "push"),
    synonym(r"back(?:wards?)?|away from this unit", "away", ""),
    synonym(r"towards? (?:this unit|it|you|self)|closer to this unit", "closer"),
    synonym(r"starting(?= zone)", "start"),
    # Units arrive there anyway.
    synonym(
        r"(?:(?:summon|revive|resurrect)s? (?:(?!\b(?:and|then|if|each|of)\b)[^.,])*?|(?:summoned|deployed) )"
        r"(?P<it>(?:to|in|into) (?:your|the) start(?:ing)? zone)",
        "",
        cost=2,
    ),
    synonym(r"base(?= *[.,]|$)|face", "nexus"),
    synonym(r"stunned", "Stun"),
    synonym(r"roots?|rooted|bound", "Bind"),
    synonym(r"weakness|weaken(?:ed)?", "Weak"),
    synonym(r"burn(?:ing|ed)", "Burn"),
    synonym(r"silenced", "Silence"),
    synonym(r"stacks?", "counter"),
    synonym("궁극기|궁|특수기", "필살기"),
    synonym(
        rf"[(\[](?:(?:{_ENERGY}|비용|코스트):? )?(\d+)"
        rf"(?: (?:개|{_ENERGY}|코스트|코|E))?(?: (?:소모|소비|지불|사용))?[)\]]",
        r"(\1)",
    ),
    synonym(
        rf"(?:필살기|궁)\]? (?P<it>(?:[-,:] )?(?:{_ENERGY}[을를]? (\d+)(?: 개)?|(\d+) {_ENERGY})[을를]?"
        r"(?: (?:소모|소비|지불|사용)(?:하여|해서?|하고|한다\.|합니다\.)?| 내고)?)",
        r"(\2\3)",
    ),
    synonym("(?:스피드|이속|이동력|속도|이동 거리)", "이동속도"),
    synonym("공격 (?:사거리|범위|거리)", "사거리"),
    synonym("출격 (?:비용|코스트)", "비용"),
    synonym(r"(\d+) (?:코스트|코) (이하|이상)", r"비용 \1 \2"),
    synonym("마나|기력", "에너지"),
    synonym("(?<![가-힣])말(?=[을이에은 ])", "유닛"),
    synonym("(?<![가-힣])열|세로 (?:열|라인)", "세로줄"),
    synonym("(?<![가-힣])행|가로 (?:열|행|라인)", "가로줄"),
    synonym("(?:자신과 )?같은(?= 세로| 가로| 열| 행)", "이 유닛과 같은", not_after="[와과]"),
    synonym(
        "(?:이 (?:유닛|넥서스)|자신)(?:으?로부터|에게서|에서|의| 기준| 주변| 주위)+"
        "(?= \\d+ 칸)|(?:주변|주위|반경|거리)(?= \\d+ 칸)",
        "",
    ),
    synonym("칸 (?P<it>(?:이내|내|안|범위 (?:내|안)|거리 (?:이내|내|안))(?:의|에 있는)?)", "이내의"),
    synonym(f"(?:주변|주위|반경) {NUMBER} 칸(?P<it>의?)", "이내의"),
    synonym(
        "뒤로|뒤쪽으로|(?:이 유닛|자신)(?:의)? (?:쪽으로|방향으로|반대 방향으로|반대쪽으로)(?= (?:\\d+ 칸 )?(?:밀|민))",
        "",
    ),
    synonym("(?:이 유닛|자신)(?:의)? (?:쪽으로|방향으로)(?= (?:\\d+ 칸 )?(?:끌|당))", ""),
    synonym(f"(?:{MY} )?스타트 존(?:에|으로)(?= 소환)", ""),
    synonym("리타이어 존|리타이어 더미|무덤|묘지", "리타이어 존"),
    synonym(f"{MY} 턴(?:일 때만?|에만|에|인 경우| 중에?| 한정| 동안)?(?![가-힣])", "내 턴에", cost=2),
    synonym(f"{THEIR} 턴(?:일 때만?|에만|에|인 경우| 중에?| 한정)(?![가-힣])", "상대 턴에", cost=2),
    synonym("(?:어느 때나|언제든지|아무 때나)", "언제든"),
    synonym("^(?:출격|등장)(?=[]:])|(?<=\\[)출격", "이 유닛이 출격하면"),
    synonym("이 (?:유닛|카드)[을를] 출격(?:시키면|시켰을 때|시킬 때|했을 때|하면|할 때| 시)", "이 유닛이 출격하면"),
    synonym("이 (?:유닛|카드)[을를] 소환(?:하면|했을 때|할 때)", "이 유닛이 소환되면"),
    synonym("출격(?: 또는 |하거나 | 및 |/)소환", "등장"),
    synonym(_ACTIVATES, ":", not_after="(?:때|경우|면|시)에?"),
    same_verbs("밀어내|밀", "밀치|밀쳐내|넉백하|넉백시키|날려보내"),
    same_verbs("끌어당기|당기", "끌어오|당겨오|끌고오"),
    Verbs("출격되", "출격하"),
    Verbs("등장되", "등장하"),
    Verbs("소생시키|부활시키|되살리|불러오|불러내", "소환하"),
    Verbs("충전하", "얻"),
    Rewrite(
        r"^((?:special|ultimate|ult)\b[^:(\n]*): (?:pay|spend) (\d+) energy(?: tokens?)?(?:[.:,;]| to)", r"\1 (\2):"
    ),
    Rewrite(r"\bretire ((?:1|one) of them|the rest|the others)", r"discard \1"),
    Rewrite(
        "(그 중(?:에서)? (?:하나|(?:1|한) 장)[을를]|나머지[는를]) 리타이어 (?:시킨다|시킵니다|시킴|한다|합니다)",
        r"\1 버린다",
    ),
    synonym(
        r"(?:hero power|nexus (?:power|ability)) \((\d) energy, once (?:a|per) turn\)", r"once per turn: pay \1 energy"
    ),
    synonym(r"(?:영웅 능력|영능|넥서스 능력) \(에너지 (\d), 턴당 (?:1|한) 번\)", r"턴마다 한 번: 에너지 \1 지불"),
    synonym(r"once (?:per|a|each) (?:turn|game)(?P<it>,? you (?:may|can))", ":", cost=0),
    synonym(r"windfury", "this unit can attack 2 times each turn"),
    synonym("질풍", "이 유닛은 턴마다 2번 공격할 수 있다"),
    synonym(r"mind control", "take control of"),
    synonym(r"^(?:if|when) (?:this unit is )?sent (?:from the field )?to the graveyard", "when this unit retires"),
    synonym(r"warp|blink", "teleport"),
    synonym(rf"(?:{_ENERGY}|토큰)[을를]? \d+(?: 개)?[을를]? (?P<it>내고)", "지불하고", f"지불한다{AND}"),
    synonym(f"{MY} 턴에 (?:1|한) 번(?:만|씩)?", "턴마다 한 번, 내 턴에"),
    synonym(r"\d (?P<it>더 (?:든다|듭니다))", "증가한다"),
    synonym(r"\d (?P<it>(?:덜|적게) (?:든다|듭니다))", "감소한다"),
    synonym(r"(?:in|on) the 8 (?:surrounding|adjacent) squares|surrounding (?:this unit|it)", "within 1 square"),
    synonym(r"(?:in|on) (?P<it>same) (?:row|column)", "the same"),
    synonym(r"tp", "teleport"),
    synonym(r"ults", "specials", "uses a special"),
    synonym(r"diagonal(?= too|\.?$)", "diagonally"),
    synonym(r"walk", "move"),
    synonym("주[변위] 8 칸(?:의|에 있는)?", "1칸 이내의"),
    synonym("리타 존", "리타이어 존"),
    synonym("리타(?= 시| 되| 하)", "리타이어"),
    synonym("대각(?:선)?(?= 이동)", "대각선으로"),
    synonym("^나오면|^나올 때", "이 유닛이 등장하면"),
    synonym("필살기(?:의|에 필요한|에 드는) (?:에너지(?: 토큰)?|비용)(?: 소모량?)?|필살기 에너지 소모", "필살기 비용"),
    # A special's own name.
    synonym(
        r"^(?:special|ultimate) (?P<it>[-:] (?-i:[A-Z][a-z]+)"
        r"(?: (?-i:[A-Z][a-z]+)){0,3}|\"[\w ]{1,30}\") ?\((?:cost: )?\d",
        "",
    ),
    synonym(r"^필살기 (?P<it>[-:][ ][가-힣 ]{1,12}|[\"'「『\[][가-힣 ]{1,12}[\"'」』\]]) \((?:에너지 |비용 )?\d", ""),
    synonym(r"range (?:of|is) \d (?P<it>squares?|spaces?|tiles?)", ""),
    synonym("^(?:출격|등장) (?:효과|능력)", "이 유닛이 출격하면"),
    synonym("(?:리타이어 존)(?:으로|에) (?:보내질|갈) 때", "리타이어할 때", not_after="(?:덱|패|손)에서|카드[가는]"),
    synonym("[을를] (?:출격시키는|출격하는|내는) 데 (?:필요한|드는) (?:출격 토큰|비용)(?:의 수)?", "의 비용"),
    synonym("이동을 (?:마쳤을|마칠|끝냈을) 때", "이동할 때"),
    synonym("(?:기절|속박|침묵|약화)(?P<it>(?:하|되|당하)지)(?= 않)", "에 걸리지"),
    Rewrite(
        r"\bthe (?:deploy(?:ment)? )?cost of ([^,.:\n]+?) is (?:reduced|decreased|lowered) by (\d+)", r"\1 cost \2 less"
    ),
    Rewrite(r"\bthe (?:deploy(?:ment)? )?cost of ([^,.:\n]+?) is (?:increased|raised) by (\d+)", r"\1 cost \2 more"),
    synonym(f"버리고 {_ACTIVATES}", "버린다:"),
    synonym(f"시키고 {_ACTIVATES}", "시킨다:"),
    synonym(f"(?:{MY} )?메인 페이즈에만?(?: {_ACTIVATES})?", "내 턴에:", not_after=THEIR),
    synonym(
        r"(?:this \w+ attacks|on attack)[^\n]*[,:] "
        r"(?P<it>(?:it deals|deal) (\d+) (?:more|extra|additional|bonus) damage"
        r"(?: to (?:it|the target|the defender))?)(?=\.|$)",
        r"that attack deals \2 more damage",
    ),
    synonym(
        r"(?:이 유닛이 |^)공격(?:할 때| 시|하면)[^\n]*?(?P<it>"
        r"(?:(\d+)의? 피해를 (?:추가로|더)|피해를 (\d+) (?:추가로|더)|추가 피해를? (\d+)를?)"
        r" (?:준다|줍니다|줌|입힌다|입힙니다))(?=\.|$)",
        r"그 공격의 피해가 \2\3\4 증가한다",
    ),
    synonym("(?:뚫고|통과해서?|넘어서?) 지나갈", "통과할"),
    synonym(
        r"^(?:you (?:can|may) (?:retire|sacrifice) this(?: \w+)?(?:;|\. if you do,| to)|sacrifice this(?: \w+)?:)",
        "retire this unit:",
    ),
    synonym(r"roll(?=[,.])", "roll a die"),
    synonym(r"within \d(?P<it>)(?! (?:square|space|tile|cell))", "squares"),
    synonym(r"비용[이가]? -(\d+)", r"비용이 \1 감소한다"),
    synonym(r"비용[이가]? \+(\d+)", r"비용이 \1 증가한다"),
    synonym(r"(?:^|(?<=[:,시때면] ))주사위(?= \d)", f"주사위를 굴린다{AND}"),
    synonym(r"(?<=면 )공격(?= 무효| 취소)", "그 공격"),
    synonym(
        r"(?:killed|retired|destroyed|dies) (?:by an attack|in battle|in combat)[^.]*? "
        r"(?P<it>the attack(?:er|ing \w+))",
        "the triggering card",
        cost=PREFERRED,
    ),
    synonym(
        "(?:공격으로|전투로) (?:리타이어|죽|파괴되)[^.]*?(?P<it>공격자|공격한 (?:유닛|적))",
        "발동시킨 카드",
        cost=PREFERRED,
    ),
    synonym(r"^(?:(?:when(?:ever)?|if|while) )?(?P<it>(?:the )?)(?=nexus)", "your"),
    synonym("(?:^|(?<=면 ))(?=넥서스[가는의]? (?:피해|받는|체력))", "내"),
    synonym("(?=넥서스[을를]? (?:공격할|공격하면|칠 |때릴))", "적", not_after=f"{MY}|{THEIR}|이"),
    synonym(r"(?:cannot|can't) (?P<it>ult)", "use specials"),
    synonym("(?:이 유닛의? )?옆(?: 칸)?으로 (?:오|이동하)(?=면)", "이 유닛에 인접한 칸으로 이동하"),
    Rewrite(r"^(?:enemies|enemy units) that (move [^,.]* this unit) (?=takes? )", r"when an enemy \1, it "),
    synonym(r"costs? \d+ (?:fewer|less|more) (?P<it>deploy tokens?)", ""),
    synonym(r"(?:you )?start the game with(?= \d)", "at the start of the game, gain"),
    synonym(r"(?:the enemy|your opponent|opponent) ults", "your opponent uses a special"),
    synonym(r"gets a kill", "retires an enemy unit"),
    synonym(r"(?:dash|charge|leap)(?:e?s)?(?= (?:up to )?\d)", "moves"),
    synonym(r"(?:this unit's |its )?attacks (?=ignore)", "this unit"),
    synonym(r"effects that reduce damage", "damage reduction"),
    synonym(r"target of (?:that|the) attack (?P<it>instead)", ""),
    synonym("^(?:킬|처치)(?:하면| 시|할 때)", "이 유닛이 적 유닛을 처치하면"),
    synonym("(?:기절|스턴|속박|침묵|약화|화상)(?P<it>에? 걸린| 상태인| 상태의)", "이 있는"),
    synonym("(?:기절|속박|침묵|약화)(?P<it>(?:하|되|당하)거나)", "이나"),
    synonym("스타트존", "스타트 존"),
    synonym("(?<=유닛을 )(?:뚫고|지나서?)", "통과해"),
    # A count before the card whose cost it changes.
    Rewrite(r"^([^.:,\n]+?(?:하나|1 [개장명기])(?:당|마다)),?[ ](이 (?:유닛|카드)의)[ ](?=(?:출격 )?비용)", r"\2 \1 "),
    Verbs("돌진하|대시하", "이동하"),
)

_STATUSES = (
    idiom(
        "numeric",
        "give {target} {amount} {counted_status}",
        "{counted_status} {target} for {amount} turns",
        "<apply|inflict|give|add|put> "
        "<{amount} {counted_status}|{counted_status} {amount}><| counters> <to|on> {target}",
        "{target} gains {amount} {counted_status}<| counters>",
        "{target} is {counted_status} for {amount} turns",
        "{target}에게 {counted_status}<| 카운터> {amount}<|개>을/를 <준다|놓는다>",
        "{target}을/를 {amount}턴 <동안|간|> {counted_status}<시킨다| 상태로 만든다>",
        "{target}에게 {amount}턴 <동안|간> {counted_status}을/를 준다",
        "{target}에게 {counted_status} {amount}턴을 준다",
        "{target}이/가 {counted_status}<| 카운터> {amount}<|개>을/를 얻는다",
    ),
    idiom(
        "numeric",
        "give {target} 1 {counted_status}",
        "{counted_status} {target}",
        "{target}을/를 {counted_status}<시킨다| 상태로 만든다>",
    ),
    idiom("noun", "{noun} with {any_status}", "{any_status} {noun}", "{any_status}<한|된|당한| 중인| 상태> {noun}"),
    idiom("condition", "{tested} has {any_status}", "{tested}이/가 {any_status} 상태이면"),
    idiom(
        "numeric",
        "give {target} {amount} {counted_status}",
        "{counted_status} {target} {amount} turns",
        "{counted_status} {amount} <to|on> {target}",
        "{amount} {counted_status}<| counters> <to|on> {target}",
    ),
    idiom(
        "clause",
        "give {target} {n} {counted_status} and give it {n2} {counted_status2}",
        "<put|place> {n} {counted_status}<| counters> and {n2} {counted_status2}<| counters> on {target}",
        "give {target} {n} {counted_status} and {n2} {counted_status2}",
        "{target}에게 {counted_status}<| 카운터> {n}"
        "<|개>와/과 {counted_status2}<| 카운터> {n2}<|개>을/를 <준다|놓는다>",
    ),
    idiom(
        "clause",
        "give {target} {n} {counted_status} and give it {n} {counted_status2}",
        "{target}에게 {counted_status}와/과 {counted_status2}<| 카운터>을/를 {n}<|개> <준다|놓는다>",
    ),
    idiom(
        "passive",
        "{target} is immune to {some_status}",
        "{some_status} counters cannot be placed on {target}",
        "{target}에게 {some_status} 카운터를 놓을 수 없다",
    ),
    idiom(
        "numeric",
        "give {target} 1 {counted_status}",
        "<apply|inflict> {counted_status} <to|on> {target}",
        "give {target} {counted_status}",
        "{target} is {counted_status}",
        "{target}에게 {counted_status}을/를 준다",
        "{target}이/가 {counted_status}<된다|한다|에 걸린다| 상태가 된다>",
    ),
    idiom(
        "text",
        "self is immune to {some_status}. self is immune to {some_status2}",
        "<|this unit is >immune to {some_status} and {some_status2}",
        "<|this unit >cannot be {some_status} or {some_status2}",
        "<|이 유닛은 >{some_status}<와/과|이나/나|> {some_status2}에 <걸리지 않는다|면역이다>",
    ),
    idiom(
        "reaction",
        "when this unit attacks a unit, give the defender {n} {counted_status}",
        "<|its |this unit's >attacks <apply|inflict|give> <{n} {counted_status}|{counted_status} {n}>",
        "공격한 <대상|적|유닛>에게 {counted_status}<| 카운터> {n}<|개>을/를 준다",
    ),
    idiom(
        "perk",
        "is immune to {some_status}",
        "<|모든 >{some_status}<의 효과를|의 영향을|을/를> 받지 않는다",
        "<|모든 >{some_status}에 <면역이다|걸리지 않는다>",
    ),
    idiom(
        "numeric",
        "give {target} {n} Silence",
        "negate <the abilities of {target}|{target}'s abilities> for {n} turns",
        "{n}턴 동안 {target}의 <능력|효과>을/를 무효로 한다",
    ),
    idiom(
        "numeric",
        "give {target} {n} {counted_status}",
        "{target}이/가 {n}턴<| 동안| 간> {counted_status}<된다|한다|에 걸린다| 상태가 된다>",
    ),
    idiom("numeric", "give {target} 1 Bind", "{target} cannot move <on|during> <its|their> next turn"),
)

_COSTS = (
    idiom(
        "paid_effect",
        "pay {n} energy: {body}",
        "<|you may >pay {n} energy<| tokens><| to|.| and> {body}",
        "{n} energy: {body}",
        "<에너지|에너지 토큰><|을/를> {n}<개|><|을/를> "
        "<지불하고|지불해|지불하여|지불해서|지불하면|소모해|소모하여|사용해|사용하여|사용하고|써서><|:> {body}",
    ),
    idiom(
        "ability",
        "pay {n} energy: {body}",
        "<|you may >pay {n} energy<| tokens> to {body}",
        "{n} energy: {body}",
        "<에너지|에너지 토큰><|을/를> {n}<개|><|을/를> "
        "<지불하고|지불해|지불하여|지불해서|소모해|소모하여|사용해|사용하여|사용하고|써서><|:> {body}",
        "에너지 {n}: {body}",
    ),
    idiom("paid_effect", "{effect}", "you may {effect}", "{effect:can} 수 있다"),
    idiom("scalable", "gain {n} energy", "+{n} energy", "에너지<| 토큰>을/를 {n}<개|> 회복한다"),
    idiom(
        "scalable",
        "your opponent loses {n} {token}",
        "상대<|의> {token} -{n}을/를 얻는다",
        "상대<|의> {token}을/를 {n}<|개> 감소시킨다",
    ),
    idiom(
        "condition",
        "you have {n} or more {token}",
        "you have {n} {token}",
        "<|내 >{token}이/가 {n}<|개> 이상<이면| 있다면>",
    ),
    Idiom("ability", "this unit costs {cost_change}", ko=("{cost_change}",)),
    idiom("cost_change", "1 {direction} for each {counted}", "{counted} 수만큼 비용이 {direction}한다"),
    idiom("cost_change", "{n} {direction} for each {counted}", "{counted} 하나당 비용이 {n} {direction}한다"),
)

_BOARD = (
    idiom("effect", "push {target} away by {n} squares", "push {target} <|away ><|by >{n}<| squares>"),
    idiom(
        "effect",
        "swap places with {target}",
        "<swap this unit's places|this unit swaps places|swap this unit's> with {target}",
        "이 유닛과 {target}의 위치를 바꾼다",
        "{target}와/과 이 유닛의 위치를 바꾼다",
    ),
    idiom("effect", "summon {target} from your retire zone", "<revive|resurrect> {target}<| from your retire zone>"),
    idiom(
        "ability",
        "range {n}",
        "this unit has <|a >range <|of >{n}",
        "<|this unit >can attack <|enemies |units ><up to|from up to|within> {n} squares<| away>",
        "<|이 유닛의 >사거리<가|는> {n}<|칸><이다|입니다|다>",
        "<|이 유닛은 >{n}칸 <이내의|떨어진> <적|유닛|적 유닛><을/를|까지|도> 공격할 수 있다",
    ),
    idiom("trigger", "when {watched} arrives", "when {watched} is <deployed or summoned|summoned or deployed>"),
    idiom(
        "trigger",
        "when an allied {noun} is deployed",
        "when you <deploy|play> a {noun}",
        "내가 {noun}을/를 <출격시킨다|출격한다|낸다>",
    ),
    idiom(
        "trigger",
        "when an enemy {noun} is deployed",
        "when your opponent <deploys|plays> a {noun}",
        "상대가 {noun}을/를 <출격시킨다|출격한다|낸다>",
    ),
    idiom("ability", "range {n}", "this unit's range is {n}"),
    idiom("effect", "swap places with {target}", "swap the positions of this unit and {target}"),
    idiom("effect", "take control of {target}", "steal {target}", "{target}을/를 빼앗는다"),
    idiom("effect", "purify {target}", "purify all statuses from {target}"),
    idiom("numeric", "heal your nexus by {amount}", "넥서스<의 체력|>을/를 {amount}<만큼|> 회복한다"),
    idiom(
        "reaction",
        "before this unit attacks {watched}, that attack deals {n} more damage",
        "<|this unit >deals {n} more damage when <it attacks|attacking> {watched}",
        "<|이 유닛은 >{watched}을/를 공격할 때 <추가 피해를 {n}|{n}의 추가 피해를|피해를 {n} 더> 준다",
    ),
    idiom(
        "numeric",
        "set the {trait} of {target} to {amount}",
        "{target}의 {trait}이/가 {amount}<와/과 같아진다|이/가 된다>",
    ),
    idiom("ability", "this unit is immune to {some_status}", "<immune to|unaffected by> <|all >{some_status}"),
    idiom("ability", "this unit costs {cost_change}", "costs {cost_change}"),
    idiom("passive", "while {test}, this unit costs {cost_change}", "costs {cost_change} <if|while> {test}"),
    idiom(
        "reaction",
        "when this unit attacks a {noun}, give the defender {n} {counted_status}",
        "<a|any> {noun} <attacked|hit> by this unit gains {n} {counted_status}<| counters>",
        "이 유닛<의 공격을 받은|에게 공격받은|이 공격한> {noun}은/는 {counted_status}<| 카운터> {n}<|개>을/를 얻는다",
    ),
    idiom(
        "trigger",
        "when a unit defeats {watched} with an attack",
        "when {watched} <is destroyed|is retired|retires> <by an attack|in battle|in combat>",
        "{watched}이/가 <공격으로|전투로> 리타이어한다",
    ),
    idiom(
        "effect",
        "move {target} to a free square next to this unit",
        "pull {target} <next to|adjacent to|to> this unit",
        "{target}을/를 <|이 유닛의 >옆으로 끌어당긴다",
    ),
    idiom(
        "passive",
        "while this unit was deployed this turn, this unit {perk}",
        "<|this unit >{perk} <|on |in |during >the turn <|that >it <is|was> <deployed|played>",
        "<|이 유닛은 >출격한 턴<에는|에|동안> {perk}",
    ),
    idiom(
        "numeric",
        "set the attack of {target} to half each one's attack {duration}",
        "halve <the attack of {target}|{target}'s attack> {duration}",
        "{duration} {target}의 공격력을 절반으로 <한다|만든다>",
    ),
    idiom(
        "perk", "deals double damage to {watched}", "{watched}<에게|에|을/를 상대로> 피해<가|를> 두 배로 <만든다|준다>"
    ),
    idiom("effect", "self can {action} again", "{action} again", "한 번 더 {action}한다"),
    idiom(
        "ability",
        "this unit can be deployed only if {test}",
        "<|this unit >can <only be played|be played only> if {test}",
        "you can <only deploy|only play> this unit if {test}",
        "{test} 그때만 출격할 수 있다",
    ),
    idiom(
        "perk",
        "cannot attack a card other than this unit",
        "<can attack only|can only attack|may attack only> this unit",
        "이 유닛만<|을> 공격할 수 있다",
    ),
    idiom("destination", "up to {n} squares", "{n} squares", "{n}칸"),
    idiom(
        "numeric",
        "give {target} {trait} equal to {worked_out}",
        "{target}의 {trait}이/가 {worked_out}만큼 증가한다",
    ),
    idiom(
        "perk",
        "deals {n} more damage to {watched}",
        "{watched}에게 <{n}의 추가 피해를|추가 피해를 {n}|피해를 {n} 더> 준다",
    ),
    idiom(
        "effect", "redirect that attack to this unit", "<이 유닛이 대신|대신 이 유닛이> <공격받는다|공격 대상이 된다>"
    ),
)

FAN_IDIOMS = (*_STATUSES, *_COSTS, *_BOARD)
