"""The tooltips of the keywords that the published game gained in its later years."""

from sampan.cards.game_spec import keyword

MODERN_GLOSSARY = {
    "disloyal": keyword(
        "GK-12",
        ("Disloyal", "불충"),
        "Is played on the opponent's side, and then gains Spying.",
        "상대 진영에 낸 뒤 첩보를 얻습니다.",
    ),
    "adrenaline": keyword(
        "GK-11",
        ("Adrenaline", "아드레날린"),
        "You hold no more than this many cards.",
        "손에 든 카드가 이 수 이하인 상태입니다.",
    ),
    "barricade": keyword("GK-11", ("Barricade", "방벽"), "It has Armor.", "방어구가 있는 상태입니다."),
    "berserk": keyword(
        "GK-11",
        ("Berserk", "광분"),
        "Its power is no more than this. Alone, it happens each time that becomes so.",
        "전력이 이 수 이하인 상태입니다. 단독으로 쓰이면 그렇게 될 때마다 발동합니다.",
    ),
    "bonded": keyword(
        "GK-11", ("Bonded", "유대"), "You control another copy of it.", "같은 카드가 내 전장에 하나 더 있는 상태입니다."
    ),
    "conspiracy": keyword("GK-11", ("Conspiracy", "음모"), "The target is Spying.", "대상이 첩보 상태인 경우입니다."),
    "devotion": keyword(
        "GK-11",
        ("Devotion", "헌신"),
        "Your starting deck has no neutral card.",
        "시작 덱에 중립 카드가 없는 상태입니다.",
    ),
    "grace": keyword(
        "GK-11",
        ("Grace", "기품"),
        "Its power has reached this number since it arrived. Alone, it happens once, at that moment.",
        "전장에 나온 뒤 전력이 이 수에 이른 상태입니다. 단독으로 쓰이면 그 순간 한 번 발동합니다.",
    ),
    "initiative": keyword(
        "GK-11",
        ("Initiative", "선제"),
        "You have used no Order or Fee this turn.",
        "이번 턴에 명령과 요금을 쓰지 않은 상태입니다.",
    ),
    "might": keyword(
        "GK-11",
        ("Might", "위력"),
        "Each of your rows has a unit with 10 or more power.",
        "내 전열마다 전력이 10 이상인 유닛이 있는 상태입니다.",
    ),
    "predator": keyword(
        "GK-11",
        ("Predator", "포식자"),
        "It can choose only units with less power than its own.",
        "자신보다 전력이 낮은 유닛만 고를 수 있습니다.",
    ),
    "sabbath": keyword(
        "GK-11",
        ("Sabbath", "안식일"),
        "One of your rows totals 25 or more power.",
        "내 전열 하나의 총 전력이 25 이상인 상태입니다.",
    ),
    "echo": keyword(
        "GK-12",
        ("Echo", "메아리"),
        "As a round starts, it goes from your graveyard to the top of your deck, and becomes Doomed.",
        "라운드가 시작될 때 무덤에서 덱 맨 위로 돌아가며 소멸 상태가 됩니다.",
    ),
    "exposed": keyword(
        "GK-12", ("Exposed", "노출"), "Happens when it loses its last Armor.", "마지막 방어구를 잃을 때 발동합니다."
    ),
    "flanking": keyword(
        "GK-12",
        ("Flanking", "측면 공격"),
        "With one neighbour as your turn ends: on the melee row its end of turn ability happens again, and on"
        " the ranged row it gains 1 Armor.",
        "내 턴이 끝날 때 한쪽에만 카드가 붙어 있으면, 근접 전열에서는 턴 종료 능력이 한 번 더 발동하고"
        " 원거리 전열에서는 방어구를 1 얻습니다.",
    ),
    "insanity": keyword(
        "GK-12",
        ("Insanity", "광기"),
        "With too few coins, it pays its Fee in damage to itself, unless that would destroy it.",
        "동전이 모자라면 요금만큼 자신이 피해를 받고 씁니다. 그 피해로 파괴된다면 쓸 수 없습니다.",
    ),
    "intimidate": keyword(
        "GK-12",
        ("Intimidate", "위협"),
        "Gains 1 power whenever you play a Crime.",
        "범죄 카드를 낼 때마다 1만큼 증폭됩니다.",
    ),
    "lineage": keyword(
        "GK-12",
        ("Lineage", "혈통"),
        "Starts the game boosted by the number of Dragons in your starting deck.",
        "시작 덱에 있는 용의 수만큼 증폭된 채 게임을 시작합니다.",
    ),
    "patience": keyword(
        "GK-12",
        ("Patience", "인내"),
        "The number in its Order rises by 1 for good at the end of each of your turns in which the Order is "
        "still unused.",
        "명령을 쓰지 않은 채 내 턴이 끝날 때마다 명령의 수치가 영구히 1 오릅니다.",
    ),
    "resupply": keyword(
        "GK-12",
        ("Resupply", "재보급"),
        "Its Cooldown falls by 1 whenever you play a Warfare card.",
        "전쟁 카드를 낼 때마다 쿨다운이 1 줄어듭니다.",
    ),
    "spring": keyword(
        "GK-12",
        ("Spring", "발동"),
        "Turn the face-down card over by hand, for this effect in place of its Ambush. "
        "By the last rules, it happens at once next to an artifact.",
        "뒷면 카드를 직접 뒤집어 매복 대신 이 효과를 씁니다. 최종 규칙에서는 인공물 옆에 내면 바로 발동합니다.",
    ),
    "symbiosis": keyword(
        "GK-12",
        ("Symbiosis", "공생"),
        "Whenever you play a Nature card, spawn one Wandering Treant with power equal to your cards with Symbiosis.",
        "자연 카드를 낼 때마다 공생을 가진 내 카드 수만큼의 전력을 가진 떠도는 나무 정령 하나를 생성합니다.",
    ),
    "vice": keyword(
        "GK-12",
        ("Vice", "악덕"),
        "Happens each time you have spent this many more coins.",
        "동전을 이 수만큼 쓸 때마다 발동합니다.",
    ),
    "veil": keyword(
        "GK-13", ("Veil", "장막"), "It can gain no status and no infusion.", "상태와 주입을 새로 얻지 않습니다."
    ),
    "bounty": keyword(
        "GK-13",
        ("Bounty", "현상금"),
        "When it is destroyed or banished, its opponent gains coins equal to its base power. A side has one "
        "Bounty at most.",
        "파괴되거나 추방되면 그 상대가 기본 전력만큼 동전을 얻습니다. 한 진영에 하나만 걸 수 있습니다.",
    ),
    "rupture": keyword(
        "GK-13",
        ("Rupture", "파열"),
        "As its side's turn ends, it takes damage equal to its base power, once.",
        "자기 편의 턴이 끝날 때 기본 전력만큼 피해를 한 번 받습니다.",
    ),
    "infused": keyword(
        "GK-13",
        ("Infused", "주입"),
        "It was given an ability or a category. Purify removes that, and Lock turns the ability off.",
        "능력이나 태그를 받은 상태입니다. 정화하면 사라지고, 구속되면 그 능력이 꺼집니다.",
    ),
    "scenario": keyword(
        "GK-14",
        ("Scenario", "시나리오"),
        "The Prologue happens when it is played, and the next chapter each time it progresses.",
        "낼 때 프롤로그가 발동하고, 진행할 때마다 다음 챕터가 발동합니다.",
    ),
    "counter": keyword(
        "GK-14",
        ("Counter", "카운터"),
        "A number on the card. If its text does not say when that falls, its reaction works this many times.",
        "카드에 붙은 수입니다. 언제 줄어드는지 적혀 있지 않으면 발동 능력을 이 횟수만큼 쓸 수 있습니다.",
    ),
    "raised_number": keyword(
        "GK-14",
        ("Raised number", "오른 수치"),
        "A number in the card's text has changed for the rest of the game, wherever the card goes.",
        "카드 문구의 수치가 게임이 끝날 때까지 바뀝니다. 카드가 어디로 가든 유지됩니다.",
    ),
    "remembered": keyword(
        "GK-14",
        ("Remembered card", "기억한 카드"),
        "The card that another of its abilities picked last.",
        "이 카드의 다른 능력이 마지막으로 고른 카드입니다.",
    ),
    "evolve": keyword(
        "GK-14",
        ("Evolve", "진화"),
        "It becomes its next form, wherever it is.",
        "어디에 있든 다음 형태의 카드가 됩니다.",
    ),
    "clash": keyword(
        "GK-14",
        ("Clash", "격돌"),
        "Two units damage each other by their power at the same time.",
        "두 유닛이 동시에 자기 전력만큼 서로에게 피해를 줍니다.",
    ),
    "replay": keyword(
        "GK-14",
        ("Replay", "다시 내기"),
        "The card leaves the board and is played again, as it is printed.",
        "카드가 전장을 떠났다가 인쇄된 그대로 다시 나옵니다.",
    ),
    "primary": keyword(
        "GK-14", ("Primary category", "주 태그"), "The first of a card's tags.", "카드의 첫 번째 태그입니다."
    ),
    "gang": keyword(
        "GK-14",
        ("Gang", "갱단"),
        "One of the tags Blindeyes, Crownsplitters, Cutups, Firesworn, Salamandra and Tidecloaks.",
        "Blindeyes, Crownsplitters, Cutups, Firesworn, Salamandra, Tidecloaks 태그 가운데 하나입니다.",
    ),
    "related": keyword(
        "GK-14",
        ("Related cards", "관련 카드"),
        "The cards that its row of the sheet lists as related.",
        "시트의 관련 카드 칸에 적힌 카드입니다.",
    ),
}
