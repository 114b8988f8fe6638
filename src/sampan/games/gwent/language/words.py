"""The words that fill slots in card text, and the usual tags."""

from dataclasses import replace

from sampan.cards.language.phrase_table import Lexicon, Word
from sampan.cards.language.shared_words import SHARED_WORDS, period_words, pile_words, result_words
from sampan.effects.piles import IS_REVEALED
from sampan.effects.stats import CHANGED_BOOST, THIS_ROUND, THIS_TURN
from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.engine.phrase import HARMS, HELPS
from sampan.games.gwent.language.modern_words import MODERN_WORDS
from sampan.games.gwent.phrases import retriggering, rows
from sampan.games.gwent.rules import cards

_LINES = (
    Word(cards.MELEE, "Melee", "근접", stored_as="melee"),
    Word(cards.RANGED, "Ranged", "원거리", stored_as="ranged"),
    Word(cards.SIEGE, "Siege", "공성", stored_as="siege"),
)
_COLORS = (
    Word(cards.BRONZE, "bronze", "브론즈", stored_as="bronze"),
    Word(cards.SILVER, "silver", "실버", stored_as="silver"),
    Word(cards.GOLD, "gold", "골드", stored_as="gold"),
)
_ALLEGIANCES = (
    Word(cards.NEUTRAL, "neutral", "중립", stored_as="neutral"),
    Word(cards.MONSTERS, "Monsters faction", "괴물 세력", stored_as="monsters_faction"),
    Word(cards.NORTHERN_REALMS, "Northern Realms|Northern Realms faction", "북부 왕국", stored_as="northern_realms"),
    Word(cards.SCOIATAEL, "Scoia'tael|Scoia'tael faction", "스코이아텔", stored_as="scoiatael"),
    Word(cards.SKELLIGE, "Skellige|Skellige faction", "스켈리게", stored_as="skellige"),
    Word(cards.NILFGAARD, "Nilfgaard|Nilfgaardian|Nilfgaard faction", "닐프가드", stored_as="nilfgaard"),
    Word(cards.SYNDICATE, "Syndicate|Syndicate faction", "신디케이트", stored_as="syndicate"),
    Word(cards.LOYAL, "loyal", "충성파", stored_as="loyal"),
    Word(cards.DISLOYAL, "disloyal", "불충파", stored_as="disloyal"),
)
_STATUSES = (
    Word(cards.SHIELD, "Shield", "보호막", "shield", stored_as="shield"),
    Word(cards.IMMUNE, "Immune|Immunity", "면역", "immune", stored_as="immune"),
    Word(cards.DOOMED, "Doomed", "소멸", "doomed", stored_as="doomed"),
    Word(cards.RESILIENCE, "Resilience|Resilient", "잔류", "resilience", stored_as="resilience"),
    Word(cards.DEFENDER, "Defender", "수호자", "defender", stored_as="defender"),
    Word(cards.POISON, "Poison", "중독", "poison", stored_as="poison"),
)
_MODERN_STATUSES = (
    Word(cards.VEIL, "Veil", "장막", "veil", stored_as="veil"),
    Word(cards.BOUNTY, "Bounty", "현상금", "bounty", stored_as="bounty", intent=HARMS),
    Word(cards.RUPTURE, "Rupture", "파열", "rupture", stored_as="rupture", intent=HARMS),
)
_UNPRINTED_STATUSES = (
    Word(cards.LOCK, "Lock", "구속|봉인", "lock", stored_as="lock"),
    Word(cards.SPYING, "Spying", "첩보", "spying", stored_as="spying"),
)
_OTHER_STATS = (
    Word(cards.BASE_POWER, "base power", "기본 전력", stored_as="base_power"),
    Word(cards.ARMOR, "Armor", "방어구", "armor", stored_as="armor"),
    Word(cards.CHARGES, "Charges|Charge count", "충전 횟수|충전량", "charges", stored_as="charges"),
    Word(cards.PROVISIONS, "provisions|provision cost|provisions cost|Recruit Cost", "유지비", stored_as="provisions"),
    Word(cards.BOOSTS, "boost", "증폭량", stored_as="boost"),
    Word(cards.WOUNDS, "lost power", "받은 피해량", stored_as="lost_power"),
    Word(cards.STATUS_COUNT, "statuses|status count", "상태 수", stored_as="statuses"),
    Word(cards.TAG_COUNT, "categories|tag count", "태그 수", stored_as="categories"),
    Word(cards.BLEEDING_TURNS, "turns of Bleeding", "출혈 턴 수", "bleeding", stored_as="bleeding_turns"),
    Word(cards.VITALITY_TURNS, "turns of Vitality", "활력 턴 수", "vitality", stored_as="vitality_turns"),
    Word(cards.COOLDOWN, "turns of Cooldown", "남은 쿨다운", "cooldown", stored_as="cooldown"),
)
_HAND, _DECK, _GRAVE, _BOARD = (1 << zone for zone in (HAND, DECK, GRAVE, BOARD))
_WITH_BOARD = "|".join(
    f"{hidden} {joint} {board}"
    for hidden in ("hand, deck", "deck, hand")
    for joint in ("and", "or")
    for board in ("on your side of the board", "on the battlefield", "on the board")
)

_PILES = pile_words("손", "graveyard", "무덤")
_TIMED = (
    Word(cards.IS_BLEEDING, "Bleeding", "출혈", "bleeding", stored_as="bleeding", intent=HARMS),
    Word(cards.HAS_VITALITY, "Vitality", "활력", "vitality", stored_as="vitality", intent=HELPS),
)
_ANY_STATUS = (*_STATUSES, *_MODERN_STATUSES, *_TIMED, *_UNPRINTED_STATUSES)

WORDS: Lexicon = {
    **SHARED_WORDS,
    **_PILES,
    **MODERN_WORDS,
    **period_words(THIS_TURN, THIS_ROUND),
    "result": result_words(
        banished=("banished", "추방한"),
        boosted=("boosted", "증폭한"),
        consumed=("consumed", "섭취한"),
        locked=("locked", "구속한"),
        played=("played", "낸"),
        seized=("seized", "강탈한"),
        spawned=("spawned|created", "생성한"),
    ),
    # A card is spawned "on" the top of a pile, but "in" these.
    "whole_pile": [word for word in _PILES["spot"] if not word.stored_as.startswith(("top", "bottom"))],
    "number": (*SHARED_WORDS["number"], Word(CHANGED_BOOST, "ability boost", "능력 증폭량", stored_as="boost")),
    "trait": (Word(cards.POWER, "power", "전력", stored_as="power"),),
    "row": (*_LINES, Word(cards.ANY_ROW, "anywhere", "어디서나", stored_as="anywhere")),
    "line": _LINES,
    "side": (
        Word(rows.ALLIED, "allied|friendly", "아군", stored_as="allied"),
        Word(rows.ENEMY, "enemy|opposing", "적", stored_as="enemy"),
    ),
    "half": (
        Word(0, "this side", "이쪽 진영", stored_as="this_side"),
        Word(1, "the other side", "건너편 진영", stored_as="other_side"),
    ),
    "step": (
        Word(1, "behind", "바로 뒤", stored_as="behind"),
        Word(-1, "in front of", "바로 앞", stored_as="in_front_of"),
    ),
    "wing": (Word(1, "leftmost", "왼쪽", stored_as="leftmost"), Word(-1, "rightmost", "오른쪽", stored_as="rightmost")),
    "flank": (Word(1, "left", "왼쪽", stored_as="left"), Word(-1, "right", "오른쪽", stored_as="right")),
    "hand_side": (
        Word(1, "the left|its left", "왼쪽", stored_as="left"),
        Word(2, "the right|its right", "오른쪽", stored_as="right"),
        Word(3, "each side|either side|both sides", "양옆", stored_as="each_side"),
    ),
    "span": (
        Word(3, "3|three", "3", stored_as="3"),
        Word(5, "5|five", "5", stored_as="5"),
        Word(7, "7|seven", "7", stored_as="7"),
    ),
    "pile": (
        Word(DECK, "deck", "덱", stored_as="deck"),
        Word(GRAVE, "graveyard", "무덤", stored_as="graveyard"),
        Word(HAND, "hand", "손|패", stored_as="hand"),
    ),
    "zones": (
        *_PILES["zones"],
        Word(
            _HAND | _DECK, "hand and deck|hand or deck|deck and hand|deck or hand", "손과 덱", stored_as="hand_and_deck"
        ),
        Word(_DECK | _GRAVE, "deck and graveyard|deck or graveyard", "덱과 무덤", stored_as="deck_and_graveyard"),
        Word(
            _HAND | _DECK | _GRAVE,
            "hand, deck and graveyard|hand, deck or graveyard",
            "손, 덱, 무덤",
            stored_as="hand_deck_and_graveyard",
        ),
        Word(_HAND | _DECK | _BOARD, _WITH_BOARD, "손, 덱, 전장|손, 덱 그리고 전장", stored_as="hand_deck_and_board"),
        Word(
            _HAND | _DECK | _GRAVE | _BOARD,
            "hand, deck, graveyard or side of the board",
            "손, 덱, 무덤, 전장",
            stored_as="everywhere",
        ),
    ),
    "color": (
        *_COLORS,
        Word(
            cards.BRONZE | cards.SILVER,
            "bronze or silver|bronze and silver",
            "브론즈나 실버",
            stored_as="bronze_or_silver",
        ),
        Word(cards.SILVER | cards.GOLD, "silver or gold|silver and gold", "실버나 골드", stored_as="silver_or_gold"),
    ),
    "allegiance": _ALLEGIANCES,
    "sort": (*_COLORS, *_ALLEGIANCES),
    "state": (
        Word(cards.IS_BOOSTED, "boosted", "증폭된", stored_as="boosted"),
        *SHARED_WORDS["state"],
        Word(cards.LOCK, "locked", "구속된|봉인된", "lock", stored_as="locked"),
        Word(cards.SPYING, "spying", "첩보 중인|첩보원", "spying", stored_as="spying"),
        Word(IS_REVEALED, "revealed", "공개된", "reveal", stored_as="revealed"),
        Word(cards.IS_INFUSED, "infused", "주입된", "infused", stored_as="infused"),
    ),
    "feature": (
        Word(cards.HAS_DEPLOY, "Deploy", "배치", "deploy", stored_as="deploy"),
        Word(cards.HAS_ORDER, "Orders|an Order", "명령", "order", stored_as="orders"),
        Word(cards.HAS_CHARGES, "Charges", "충전", "charges", stored_as="charges"),
        Word(cards.HAS_DEATHWISH, "Deathwish", "유언", "deathwish", stored_as="deathwish"),
        Word(cards.HAS_AMBUSH, "Ambush", "매복", "ambush", stored_as="ambush"),
        Word(cards.HAS_FEE, "Fee|a Fee", "요금", "fee", stored_as="fee"),
        Word(cards.HAS_ECHO, "Echo", "메아리", "echo", stored_as="echo"),
        Word(cards.HAS_FLANKING, "Flanking", "측면 공격", "flanking", stored_as="flanking"),
        Word(cards.HAS_PATIENCE, "Patience", "인내", "patience", stored_as="patience"),
        Word(cards.HAS_VETERAN, "Veteran", "베테랑", "veteran", stored_as="veteran"),
    ),
    "timing": (
        Word(retriggering.DEPLOY, "Deploy", "배치", "deploy", stored_as="deploy"),
        Word(retriggering.DEATHWISH, "Deathwish", "유언", "deathwish", stored_as="deathwish"),
    ),
    "stat": (Word(cards.POWER, "power|current power", "전력", stored_as="power"), *_OTHER_STATS),
    "stock": (
        Word(cards.ARMOR, "Armor", "방어구", "armor", stored_as="armor"),
        Word(cards.CHARGES, "Charges", "충전|충전량", "charges", stored_as="charges"),
        Word(cards.VITALITY_TURNS, "turns of Vitality", "활력 턴", "vitality", stored_as="vitality"),
    ),
    "parity": (Word(0, "even", "짝수", stored_as="even"), Word(1, "odd", "홀수", stored_as="odd")),
    "standing": (Word(1, "winning", "이기고", stored_as="winning"), Word(-1, "losing", "지고", stored_as="losing")),
    "status": (*_STATUSES, *_MODERN_STATUSES),
    "any_status": _ANY_STATUS,
    "status_or_any": (*_ANY_STATUS, Word(-1, "a status|status", "상태", stored_as="any")),
    "status_or_all": (*_ANY_STATUS, Word(-1, "all statuses", "모든 상태", stored_as="all")),
    "unprinted_status": _UNPRINTED_STATUSES[1:],
    "counted_status": _TIMED,
    # A Shield or a Poison is used up, so no lasting ability can hold one.
    "held_status": (
        *(
            replace(word, value=cards.HELD + int(word.value).bit_length() - 1)
            for word in _STATUSES
            if word.value not in (cards.SHIELD, cards.POISON)
        ),
        Word(cards.ZEAL, "Zeal", "열의", "zeal", stored_as="zeal"),
    ),
    "weather": (
        Word(1, "hazards|weather|weather effects", "재해|날씨", stored_as="hazards"),
        Word(2, "boons", "은총", stored_as="boons"),
        Word(3, "row effects", "전열 효과", stored_as="row_effects"),
    ),
}

TAGS = (
    "Agent|요원",
    "Alchemy|연금술",
    "Bandit|도적",
    "Beast|야수",
    "Construct|피조물",
    "Crime|범죄",
    "Nature|자연",
    "Warfare|전쟁",
    "Token|토큰",
    "Aristocrat|귀족",
    "Cultist|광신도",
    "Location|장소",
    "Scenario|시나리오",
    "Siege Engine|공성 병기",
    "Raid|습격",
    "Bomb|폭탄",
    "Treant|트렌트",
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
