"""The One-Punch Man TCG's words: those that fill slots in card text, its usual tags, and the glossary."""

from dataclasses import replace

from sampan.cards.game_spec import keyword
from sampan.cards.language.combat_idioms import COMBAT_HOLDERS
from sampan.cards.language.phrase_table import PhraseTable, Word
from sampan.cards.language.shared_idioms import SHARED_IDIOMS
from sampan.cards.language.shared_table import REFERENCE_ERRORS, SHARED_PHRASES
from sampan.cards.language.shared_words import SHARED_WORDS, WHOSE, period_words, pile_words
from sampan.effects.combat import phrases as combat_phrases
from sampan.effects.modifiers import HoldsStatus
from sampan.effects.stats import ATTACK, LIFE, THIS_TURN
from sampan.effects.statuses import GiveStatus
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.phrase import HARMS
from sampan.games.one_punch.language.fan_idioms import FAN_IDIOMS
from sampan.games.one_punch.language.idioms import IDIOMS
from sampan.games.one_punch.phrases import abilities, effects, nouns
from sampan.games.one_punch.rules import cards
from sampan.i18n.text import bilingual

_DIALS = (
    Word(ATTACK, "attack", "공격력", stored_as="attack"),
    Word(cards.SPEED, "speed", "이동속도", stored_as="speed"),
    Word(cards.RANGE, "range", "사거리|사정거리", "range", stored_as="range"),
)
_STATUSES = (
    Word(cards.STUN, "Stun", "기절|스턴", "stun", stored_as="stun", intent=HARMS),
    Word(cards.BIND, "Bind", "속박", "bind", stored_as="bind", intent=HARMS),
    Word(cards.SILENCE, "Silence", "침묵", "silence", stored_as="silence", intent=HARMS),
    Word(cards.WEAK, "Weak", "약화", "weak", stored_as="weak", intent=HARMS),
    Word(cards.BURN, "Burn", "화상", "burn", stored_as="burn", intent=HARMS),
)
_PERIODS = period_words(THIS_TURN)
_TURN, _GAME = _PERIODS["limit"]

TABLE = PhraseTable(
    modules=(*SHARED_PHRASES, combat_phrases, abilities, effects, nouns),
    usual_noun="unit",
    idioms=(*IDIOMS, *SHARED_IDIOMS, *FAN_IDIOMS),
    # Every status has a number, and none can be lent.
    left_out=(GiveStatus, HoldsStatus),
    hidden_zones=1 << HAND | 1 << DECK | 1 << GRAVE,
    vocabulary={
        **SHARED_WORDS,
        **pile_words("패", "retire zone", "리타이어 존"),
        **_PERIODS,
        "holder": COMBAT_HOLDERS,
        # A Burn counter is the status.
        "counter": [word for word in SHARED_WORDS["counter"] if word.stored_as != "burn"],
        "limit": (
            replace(_TURN, en=f"once a turn|{_TURN.en}", ko=f"1턴에 1번|{_TURN.ko}"),
            replace(_GAME, en=f"once a game|{_GAME.en}"),
        ),
        "whose": WHOSE,
        "pile": (
            Word(DECK, "deck", "덱", stored_as="deck"),
            Word(HAND, "hand", "패|손", stored_as="hand"),
            Word(GRAVE, "retire zone", "리타이어 존", stored_as="retire_zone"),
        ),
        "trait": (Word(LIFE, "health", "체력", stored_as="health"), *_DIALS),
        "stat": (
            Word(cards.HEALTH, "health", "체력", stored_as="health"),
            *_DIALS,
            Word(cards.COST, "cost", "비용|코스트", stored_as="cost"),
        ),
        **dict.fromkeys(("counted_status", "any_status"), _STATUSES),
        "line": (Word(0, "file", "세로줄", stored_as="file"), Word(1, "rank", "가로줄", stored_as="rank")),
        "timing": (
            Word(cards.ANY_TURN, "at any time", "언제든", stored_as="at_any_time"),
            Word(
                cards.OWN_TURN,
                "on your turn|only on your turn",
                "내 턴에|내 턴에만|자신의 턴에",
                stored_as="on_your_turn",
            ),
            Word(
                cards.OPPONENTS_TURN,
                "on the opponent's turn|on your opponent's turn",
                "상대 턴에|상대의 턴에|상대 턴에만",
                stored_as="on_opponent_turn",
            ),
        ),
    },
    reference_errors={
        **REFERENCE_ERRORS,
        "unit": bilingual(
            "A nexus never moves or acts, so it has no range, special or swap (OP-5).",
            "넥서스는 움직이거나 행동하지 않으므로 사거리, 필살기, 자리 바꾸기가 없습니다(OP-5).",
        ),
        "nexus": bilingual(
            "This card is a unit. Write “this unit” or “your nexus”.",
            "이 카드는 유닛입니다. “이 유닛”이나 “내 넥서스”로 써 주세요.",
        ),
    },
)

TAGS = (
    "Hero|히어로|영웅",
    "Monster|괴인|괴물",
    "Human|인간",
    "Cyborg|사이보그",
    "Esper|초능력자",
    "Martial Artist|무술가",
    "Ninja|닌자",
    "Robot|로봇",
    "Beast|야수",
    "Alien|외계인",
    "Soldier|병사",
    "Mage|마법사",
)

GLOSSARY = {
    "range": keyword(
        "OP-22",
        ("Range", "사거리"),
        "How far it can attack. Pieces never block it.",
        "공격이 닿는 거리입니다. 사이에 있는 말은 막지 못합니다.",
    ),
    "special": keyword(
        "OP-23",
        ("Special", "필살기"),
        "Costs this much energy. Once on your turn, before the unit finishes; it keeps its attack.",
        "에너지를 이만큼 내고, 내 턴에 행동 종료 전 한 번 씁니다. 공격 기회는 그대로입니다.",
    ),
    "ability": keyword(
        "OP-14",
        ("Ability", "능력"),
        "Use it on your turn or as a response. With no limit on uses: as often as you pay, or once a turn if free.",
        "내 턴이나 대응 기회에 사용합니다. 횟수 제한이 없으면 에너지를 내는 만큼 쓰고, 비용도 없으면 1턴에 1번입니다.",
    ),
    "summon": keyword(
        "OP-17",
        ("Summon", "소환"),
        "Puts a unit into your start zone without its cost.",
        "비용을 내지 않고 유닛을 스타트 존에 놓습니다.",
    ),
    "arrive": keyword("OP-17", ("Arrives", "전장에 나옴"), "Is deployed or summoned.", "출격과 소환을 모두 뜻합니다."),
    "before": keyword(
        "OP-22",
        ("Before an attack", "공격 전"),
        "Comes before the damage. The attack fails if the attacker is then stunned, gone or out of range.",
        "피해보다 먼저 처리합니다. 공격자가 기절하거나 사라지거나 사거리가 닿지 않게 되면 공격은 실패합니다.",
    ),
    "swap": keyword(
        "OP-4",
        ("Swap", "자리 바꾸기"),
        "Two units trade squares, unless one would stand in its opponent's start zone.",
        "두 유닛이 칸을 맞바꿉니다. 한쪽이 상대의 스타트 존에 서게 되면 바꿀 수 없습니다.",
    ),
    "push": keyword(
        "OP-4",
        ("Push and pull", "밀기와 당기기"),
        "Moves a unit along a rank or a file until something is in the way.",
        "막히는 곳까지 유닛을 가로나 세로로 옮깁니다.",
    ),
    "stun": keyword(
        "OP-24",
        ("Stun", "기절"),
        "Cannot act. Once it wears off, the unit resists Stun for a turn.",
        "행동할 수 없습니다. 풀린 뒤 한 턴 동안은 다시 기절하지 않습니다.",
    ),
    "bind": keyword("OP-24", ("Bind", "속박"), "Cannot move.", "이동할 수 없습니다."),
    "silence": keyword(
        "OP-24", ("Silence", "침묵"), "Has no abilities and no special.", "능력과 필살기를 쓸 수 없습니다."
    ),
    "weak": keyword("OP-24", ("Weak", "약화"), "Has half its attack, rounded down.", "공격력이 절반(버림)이 됩니다."),
    "burn": keyword(
        "OP-24",
        ("Burn", "화상"),
        "Takes 1 damage at the end of its owner's turn.",
        "주인의 턴이 끝날 때 1만큼 피해를 받습니다.",
    ),
    "marker": keyword(
        "OP-27",
        ("Counter", "카운터"),
        "Unlike a status it never wears off, and it does only what abilities say of it.",
        "상태 이상과 달리 줄어들지 않으며, 능력에 적힌 효과만 냅니다.",
    ),
    "guard": keyword(
        "OP-28",
        ("Guarded", "보호"),
        "Its guard takes all damage in its place.",
        "받을 피해를 보호하는 쪽이 모두 대신 받습니다.",
    ),
    "granted": keyword(
        "OP-27",
        ("Given abilities", "받은 능력"),
        "It works as if printed, and in it “this unit” is whoever has it.",
        "적힌 능력처럼 작동하며, 그 안의 “이 유닛”은 능력을 받은 카드입니다.",
    ),
    "timer": keyword(
        "OP-27",
        ("Timer", "타이머"),
        "Counts down on each of its player's turns, and acts at 0. Each timer on a card counts by itself.",
        "그 카드 주인의 턴마다 하나씩 줄어 0이 되면 발동합니다. 한 카드의 여러 타이머는 따로 셉니다.",
    ),
    "changed_number": keyword(
        "OP-27",
        ("Changed numbers", "수치 변경"),
        "Every such amount in the card's abilities changes by this much, until it leaves play.",
        "카드가 전장을 떠날 때까지, 그 능력에 있는 해당 수치가 모두 이만큼 바뀝니다.",
    ),
    "purify": keyword(
        "OP-27",
        ("Removing statuses", "상태 이상 제거"),
        "The keywords and abilities that it was given go too, unless a lasting ability lends them.",
        "받은 키워드와 능력도 함께 없어집니다. 지속 능력이 준 것은 남습니다.",
    ),
    "replacement": keyword(
        "OP-28",
        ("Replacement", "대체"),
        "The event does not happen, and this does instead. A card that is saved by it is left just alive.",
        "원래 일어날 일 대신 이 효과가 일어납니다. 그 덕에 살아남은 카드는 겨우 살아 있을 만큼만 피해가 줄어듭니다.",
    ),
    "reveal": keyword(
        "OP-29",
        ("Reveal", "공개"),
        "Show the card to everyone. It stays where it is.",
        "카드를 모두에게 보여 줍니다. 카드는 그 자리에 남습니다.",
    ),
}
