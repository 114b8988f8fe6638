"""The words that fill slots in card text, and the usual tags."""

from sampan.cards.language.phrase_table import Lexicon, Word
from sampan.effects.triggers import TURN_END, TURN_START
from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.games.gwent.phrases import flow, piles, rows, statuses, zone_effects
from sampan.games.gwent.rules import cards

_LINES = (
    Word(cards.MELEE, "Melee", "근접"),
    Word(cards.RANGED, "Ranged", "원거리"),
    Word(cards.SIEGE, "Siege", "공성"),
)
_COLORS = (
    Word(cards.BRONZE, "bronze", "브론즈"),
    Word(cards.SILVER, "silver", "실버"),
    Word(cards.GOLD, "gold", "골드"),
)
_ALLEGIANCES = (
    Word(cards.NEUTRAL, "neutral", "중립"),
    Word(cards.MONSTERS, "Monsters faction", "괴물 세력"),
    Word(cards.NORTHERN_REALMS, "Northern Realms|Northern Realms faction", "북부 왕국"),
    Word(cards.SCOIATAEL, "Scoia'tael|Scoia'tael faction", "스코이아텔"),
    Word(cards.SKELLIGE, "Skellige|Skellige faction", "스켈리게"),
    Word(cards.NILFGAARD, "Nilfgaard|Nilfgaardian|Nilfgaard faction", "닐프가드"),
    Word(cards.SYNDICATE, "Syndicate|Syndicate faction", "신디케이트"),
    Word(cards.LOYAL, "loyal", "충성파"),
    Word(cards.DISLOYAL, "disloyal", "불충파"),
)
_STATUSES = (
    Word(cards.SHIELD, "Shield", "보호막", "shield"),
    Word(cards.IMMUNE, "Immune|Immunity", "면역", "immune"),
    Word(cards.DOOMED, "Doomed", "소멸", "doomed"),
    Word(cards.RESILIENCE, "Resilience|Resilient", "잔류", "resilience"),
    Word(cards.DEFENDER, "Defender", "수호자", "defender"),
    Word(cards.POISON, "Poison", "중독", "poison"),
)
_OTHER_STATS = (
    Word(cards.BASE_POWER, "base power", "기본 전력"),
    Word(cards.ARMOR, "Armor", "방어구", "armor"),
    Word(cards.CHARGES, "Charges|Charge count", "충전 횟수|충전량", "charges"),
    Word(cards.PROVISIONS, "provisions|provision cost|Recruit Cost", "유지비"),
    Word(cards.BOOSTS, "boost", "증폭량"),
    Word(cards.WOUNDS, "lost power", "받은 피해량"),
)
_HAND, _DECK, _GRAVE, _BOARD = (1 << zone for zone in (HAND, DECK, GRAVE, BOARD))
_WITH_BOARD = "|".join(
    f"{hidden} {joint} {board}"
    for hidden in ("hand, deck", "deck, hand")
    for joint in ("and", "or")
    for board in ("on your side of the board", "on the battlefield", "on the board")
)

WORDS: Lexicon = {
    "row": (*_LINES, Word(cards.ANY_ROW, "anywhere", "어디서나")),
    "line": _LINES,
    "side": (Word(rows.ALLIED, "allied|friendly", "아군"), Word(rows.ENEMY, "enemy|opposing", "적")),
    "half": (Word(0, "this side", "이쪽 진영"), Word(1, "the other side", "건너편 진영")),
    "step": (Word(1, "behind", "바로 뒤"), Word(-1, "in front of", "바로 앞")),
    "wing": (Word(1, "leftmost", "왼쪽"), Word(-1, "rightmost", "오른쪽")),
    "flank": (Word(1, "left", "왼쪽"), Word(-1, "right", "오른쪽")),
    "hand_side": (
        Word(1, "the left|its left", "왼쪽"),
        Word(2, "the right|its right", "오른쪽"),
        Word(3, "each side|either side|both sides", "양옆"),
    ),
    "span": (Word(3, "3|three", "3"), Word(5, "5|five", "5"), Word(7, "7|seven", "7")),
    "depth": (Word(-1, "top", "맨 위|가장 위|위"), Word(1, "bottom", "맨 아래|가장 아래")),
    "end": (Word(1, "highest|strongest", "높은"), Word(-1, "lowest|weakest", "낮은")),
    "pile": (Word(DECK, "deck", "덱"), Word(GRAVE, "graveyard", "무덤"), Word(HAND, "hand", "손|패")),
    "whose": (
        Word(piles.YOURS, "your", "내|당신의|나의"),
        Word(piles.THEIRS, "your opponent's|the opponent's", "상대의|상대|적"),
        Word(piles.YOURS | piles.THEIRS, "either player's|either", "양쪽"),
    ),
    "zones": (
        Word(_DECK, "deck", "덱"),
        Word(_GRAVE, "graveyard", "무덤"),
        Word(_HAND, "hand", "손|패"),
        Word(_HAND | _DECK, "hand and deck|hand or deck|deck and hand|deck or hand", "손과 덱"),
        Word(_DECK | _GRAVE, "deck and graveyard|deck or graveyard", "덱과 무덤"),
        Word(_HAND | _DECK | _GRAVE, "hand, deck and graveyard|hand, deck or graveyard", "손, 덱, 무덤"),
        Word(_HAND | _DECK | _BOARD, _WITH_BOARD, "손, 덱, 전장|손, 덱 그리고 전장"),
    ),
    "spot": (
        Word(zone_effects.TO_HAND, "your hand|hand", "내 손|당신의 손|손"),
        Word(zone_effects.TO_HAND + 1, "your opponent's hand", "상대의 손"),
        Word(
            zone_effects.TO_TOP,
            "the top of your deck|top of your deck|the top|top",
            "내 덱 맨 위|당신의 덱 맨 위|덱의 맨 위",
        ),
        Word(zone_effects.TO_TOP + 1, "the top of your opponent's deck|top of your opponent's deck", "상대의 덱 맨 위"),
        Word(zone_effects.TO_BOTTOM, "the bottom of your deck", "내 덱 맨 아래|당신의 덱 가장 아래|당신의 덱 맨 아래"),
        Word(zone_effects.TO_BOTTOM + 1, "the bottom of your opponent's deck", "상대의 덱 맨 아래"),
        Word(zone_effects.TO_GRAVE, "your graveyard", "내 무덤|당신의 무덤"),
        Word(zone_effects.TO_GRAVE + 1, "your opponent's graveyard|their graveyard", "상대의 무덤"),
    ),
    "deck": (
        Word(zone_effects.TO_DECK, "your deck", "내 덱|당신의 덱|덱"),
        Word(zone_effects.TO_DECK + 1, "your opponent's deck", "상대의 덱"),
    ),
    "color": (
        *_COLORS,
        Word(cards.BRONZE | cards.SILVER, "bronze or silver|bronze and silver", "브론즈나 실버"),
        Word(cards.SILVER | cards.GOLD, "silver or gold|silver and gold", "실버나 골드"),
    ),
    "allegiance": _ALLEGIANCES,
    "sort": (*_COLORS, *_ALLEGIANCES),
    "state": (
        Word(cards.IS_BOOSTED, "boosted", "증폭된"),
        Word(cards.IS_DAMAGED, "damaged", "피해를 입은|피해를 받은|피해받은"),
        Word(cards.LOCK, "locked", "구속된|봉인된", "lock"),
        Word(cards.SPYING, "spying", "첩보 중인|첩보원", "spying"),
        Word(cards.IS_REVEALED, "revealed", "공개된", "reveal"),
    ),
    "feature": (
        Word(cards.HAS_DEPLOY, "Deploy", "배치", "deploy"),
        Word(cards.HAS_ORDER, "Orders|an Order", "명령", "order"),
        Word(cards.HAS_CHARGES, "Charges", "충전", "charges"),
        Word(cards.HAS_DEATHWISH, "Deathwish", "유언", "deathwish"),
        Word(cards.HAS_AMBUSH, "Ambush", "매복", "ambush"),
        Word(cards.HAS_FEE, "Fee|a Fee", "요금", "fee"),
        Word(cards.HAS_THRIVE, "Thrive", "번창", "thrive"),
    ),
    "timing": (Word(flow.DEPLOY, "Deploy", "배치", "deploy"), Word(flow.DEATHWISH, "Deathwish", "유언", "deathwish")),
    "edge": (Word(TURN_START, "start|beginning", "시작"), Word(TURN_END, "end", "종료")),
    "stat": (Word(cards.POWER, "power|current power", "전력"), *_OTHER_STATS),
    "other_stat": _OTHER_STATS,
    "stock": (Word(cards.ARMOR, "Armor", "방어구", "armor"), Word(cards.CHARGES, "Charges", "충전|충전량", "charges")),
    "parity": (Word(0, "even", "짝수"), Word(1, "odd", "홀수")),
    "comparison": (
        Word(1, "less than|lower than", "미만인"),
        Word(3, "less than or equal to|equal to or less than|up to", "이하인"),
        Word(2, "equal to", "그대로인"),
        Word(6, "greater than or equal to|equal to or greater than", "이상인"),
        Word(4, "greater than|higher than|more than", "초과인"),
    ),
    "rounding": (Word(0, "down", "버림"), Word(1, "up", "올림")),
    "standing": (Word(1, "winning", "이기고"), Word(-1, "losing", "지고")),
    "status": _STATUSES,
    "any_status": (
        *_STATUSES,
        Word(cards.LOCK, "Lock", "구속|봉인", "lock"),
        Word(cards.SPYING, "Spying", "첩보", "spying"),
    ),
    "timed": (
        Word(statuses.BLEEDING, "Bleeding", "출혈", "bleeding"),
        Word(statuses.VITALITY, "Vitality", "활력", "vitality"),
    ),
    "weather": (
        Word(1, "hazards|weather|weather effects", "재해|날씨"),
        Word(2, "boons", "은총"),
        Word(3, "row effects", "전열 효과"),
    ),
}

TAGS = (
    "Agent|요원",
    "Alchemy|연금술",
    "Bandit|도적",
    "Beast|야수",
    "Construct|피조물",
    "Cursed|저주받은 자",
    "Demon|악마",
    "Dragon|용|드래곤",
    "Druid|드루이드",
    "Dryad|드라이어드",
    "Dwarf|드워프",
    "Elf|엘프",
    "Gnome|노움",
    "Human|인간",
    "Insectoid|곤충류",
    "Knight|기사",
    "Machine|병기|기계",
    "Mage|마법사",
    "Necrophage|시체 포식자",
    "Ogroid|오거류",
    "Organic|생체|유기체",
    "Pirate|해적",
    "Plant|식물",
    "Relict|잔존물",
    "Ship|함선",
    "Soldier|병사",
    "Specter|망령",
    "Spell|주문",
    "Tactic|전술",
    "Trap|함정",
    "Vampire|흡혈귀|뱀파이어",
    "Warrior|전사",
    "Wild Hunt|와일드 헌트",
    "Witcher|위쳐",
    "Hero|영웅|히어로",
    "Monster|괴물",
)
