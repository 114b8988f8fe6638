"""Korean words that must move before a wording can match."""

from sampan.cards.language.loose.korean_words import COUNTER, MY, PER_GAME, PER_TURN
from sampan.cards.language.synonyms import Rewrite

_DURATION = (
    r"(?:이번|이) (?:턴|웨이브|라운드)(?: 동안에?만?|에만?|만|[이가]? 끝날 때 까지|의? 종료 시?(?: )?까지| 끝까지)"
    r"|(?:턴|웨이브|라운드)(?:[이가] 끝날 때 까지| 종료 시?(?: )?까지| 끝까지)|영구(?:히|적으로)|게임이 끝날 때 까지"
)
_USE_LIMIT = r"(?: (?:사용|발동|활성화|격발|적용)(?:할 수 있\w+| 가능\w*|[한된합됩함됨]\w*))?"
_CLAUSE_START = r"(?:^|(?<=[:,.] )|(?<=[고며면때시후뒤] )|(?<=마다 )|(?<=경우 ))"
_IN_CLAUSE = r"(?:(?![고며면때시후뒤][ ]|마다[ ]|경우[ ])[^:,.\n])"
_THIS = "^(?:이 (?:유닛|영웅|카드|리더)|자신|얘)"
_WHO = "((?:적 |상대 )?(?:유닛|영웅)|적)([은는]|에게)"

REWRITES = (
    # A limit after its ability.
    Rewrite(
        rf"^([^\n]+?)[.,]? \(?(?:이 (?:효과|능력)[은는] )?((?:{MY} 턴에만?,? )?"
        rf"(?:{PER_TURN}|{PER_GAME})){_USE_LIMIT}\)?\.?\)?$",
        r"\2, \1",
    ),
    # A duration or a count in the middle of its clause.
    Rewrite(rf"{_CLAUSE_START}({_IN_CLAUSE}+?)[ ]({_DURATION})[ ]", r"\2 \1 "),
    Rewrite(
        rf"{_CLAUSE_START}({_IN_CLAUSE}+?)[ ]?\((?:이번 턴|턴 종료 시?까지)(?: 동안|만| 한정)?\)", r"이번 턴 동안 \1"
    ),
    Rewrite(
        rf"{_CLAUSE_START}({_IN_CLAUSE}+?(?:[을를]|에게))[ ]({_IN_CLAUSE}+?(?:하나|(?:1|한) {COUNTER})(?:당|마다))[ ]",
        r"\2 \1 ",
    ),
    # A subject before its trigger: "이 유닛은 내 턴이 끝날 때 …".
    Rewrite(
        r"^(이 (?:유닛|영웅|카드|리더)[은는])[ ]([^.:\n]*?(?:때마다|때|[ ]시|페이즈에|페이즈마다),?)[ ]", r"\2 \1 "
    ),
    # What is paid for something that may be done.
    Rewrite(r"(지불|소모|소비|희생)하고,?(?=[ ][^.]*수 있)", r"\1하는 대가로"),
    Rewrite(rf"^((?:{PER_TURN}|{PER_GAME})[^.]*?(?:버리|시키|파괴하))고,?(?=[ ][^.]*수 있)", r"\1는 대가로"),
    # An amount that is defined after its use.
    Rewrite(
        r"(?:피해(?:를)? X(?:점|만큼)?[을를]?|X(?:점)?의? 피해를) ([^.]*)\. X는 ([^.]*?)(?:이다|입니다|다)(?=\.|$)",
        r"\2만큼 피해를 \1",
    ),
    Rewrite(r"X(?:만큼)? ([^.X]*)\. X는 ([^.]*?)(?:이다|입니다|다)(?=\.|$)", r"\2만큼 \1"),
    # A card's death is a trigger, though its words may be those of a condition.
    Rewrite(
        r"^([^.:\n]*?)(?:파괴되(?:면|었다면)|파괴됐다면|리타이어(?:하면|했다면|되었다면)|쓰러졌다면)", r"\1파괴될 때"
    ),
    # A line that is chosen, and then spoken of.
    Rewrite(
        r"((?:열|행|줄) (?:하나|1개))[을를] (?:선택|지정|골라|고[르른릅])[가-힣]*(?: 후| 뒤)?[.,]? (?:그|해당) "
        r"(?:전|세로|가로)?(?:열|행|줄)"
        r"(?:의|에 있는)?(?=[ ])",
        r"\1에 있는",
    ),
    Rewrite(
        r"((?:열|행|줄) (?:하나|1개))를 (?:선택한다|선택합니다|고른다|고릅니다)\. (?:그|해당) (?:전|세로|가로)?"
        r"(?:열|행|줄)",
        r"\1",
    ),
    # Of some cards, those that pass a test: "적 유닛 중 전력이 3 이하인 유닛".
    Rewrite(
        rf"{_CLAUSE_START}({_IN_CLAUSE}+?(?:유닛|영웅|적|아군))들?[ ](?:중|가운데)(?:에서)?[ ]"
        rf"({_IN_CLAUSE}+?(?:이[상하]인|[있없]는))[ ](?:유닛|영웅|것)",
        r"\2 \1",
    ),
    # Who has looked at a hand and chosen from it is the one who discards.
    Rewrite(
        r"((?:보고|확인하고),? [^.\n]*(?:고른다|고릅니다|선택한다|선택합니다)\.) 상대[는가] (?=그 카드를 버)", r"\1 "
    ),
    # What is cancelled is what the trigger waits for.
    Rewrite(r"^([^.\n]*?(주문|마법|공격)[^.\n]*?(?:면|때|[ ]시|경우),?)[ ](?=무효|취소)", r"\1 그 \2을 "),
    # A trigger that is said of the sentence's subject.
    Rewrite(rf"{_THIS}(?:에게서?|한테) 피해를? (?:받은|입은) {_WHO}", r"이 유닛이 \1에게 피해를 줄 때 당한 카드\2"),
    Rewrite(
        rf"{_THIS}의 공격(?:으로|에) 피해를? (?:받은|입은) {_WHO}", r"이 유닛이 공격으로 \1에게 피해를 줄 때 그 \1\2"
    ),
    Rewrite(rf"{_THIS}(?:[이가] 공격한|에게 공격받은|의 공격을 받은) {_WHO}", r"이 유닛이 \1을 공격할 때 공격 대상\2"),
    Rewrite(rf"{_THIS}[을를]? (?:공격한|때린) {_WHO}", r"\1이 이 유닛을 공격할 때 공격자\2"),
    Rewrite(rf"^(?:내 |자신의 |아군 )?(넥서스|리더)[을를]? (?:공격한|때린) {_WHO}", r"\2이 내 \1를 공격할 때 공격자\3"),
)
