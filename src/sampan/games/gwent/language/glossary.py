"""What each keyword means, for the tooltips at the table."""

from sampan.cards.game_spec import keyword
from sampan.games.gwent.language.modern_glossary import MODERN_GLOSSARY

GLOSSARY = {
    **MODERN_GLOSSARY,
    "deploy": keyword(
        "GK-1",
        ("Deploy", "배치"),
        "Happens when played, but not when summoned or spawned.",
        "카드를 낼 때 발동합니다. 소환되거나 생성될 때는 발동하지 않습니다.",
    ),
    "order": keyword(
        "GK-1",
        ("Order", "명령"),
        "Use it by hand, from the turn after it arrives. Once, unless it has Charges or a Cooldown.",
        "전장에 나온 다음 턴부터 직접 사용합니다. 충전이나 쿨다운이 없으면 한 번만 쓸 수 있습니다.",
    ),
    "zeal": keyword(
        "GK-1", ("Zeal", "열의"), "Its Order is ready at once.", "전장에 나온 턴에 바로 명령을 쓸 수 있습니다."
    ),
    "charges": keyword(
        "GK-1", ("Charges", "충전"), "How many times its Order can be used.", "명령을 쓸 수 있는 횟수입니다."
    ),
    "cooldown": keyword(
        "GK-1",
        ("Cooldown", "쿨다운"),
        "After each use, it waits this many of your turns.",
        "한 번 쓰면 내 턴이 이만큼 돌아와야 다시 쓸 수 있습니다.",
    ),
    "deathwish": keyword(
        "GK-2",
        ("Deathwish", "유언"),
        "Happens when destroyed, but not when banished.",
        "파괴될 때 발동합니다. 추방될 때는 발동하지 않습니다.",
    ),
    "doomed": keyword(
        "GK-2",
        ("Doomed", "소멸"),
        "Leaves the game instead of going to the graveyard.",
        "전장을 떠나면 무덤으로 가지 않고 게임에서 사라집니다.",
    ),
    "resilience": keyword(
        "GK-2",
        ("Resilience", "잔류"),
        "Stays for the next round, without boosts or Armor.",
        "증폭과 방어구를 잃고 다음 라운드까지 전장에 남습니다.",
    ),
    "heal": keyword(
        "GK-3", ("Heal", "치유"), "Restores power, up to base power.", "기본 전력까지만 전력을 되돌립니다."
    ),
    "reset": keyword("GK-3", ("Reset", "초기화"), "Sets power back to base power.", "전력을 기본 전력으로 되돌립니다."),
    "shield": keyword("GK-3", ("Shield", "보호막"), "Cancels the next hit.", "다음에 받는 피해를 한 번 막습니다."),
    "armor": keyword(
        "GK-3",
        ("Armor", "방어구"),
        "Soaks damage before power does, and scores nothing.",
        "전력보다 먼저 피해를 받습니다. 점수에는 들어가지 않습니다.",
    ),
    "drain": keyword(
        "GK-3",
        ("Drain", "흡수"),
        "Damages past Armor, and gains as much power.",
        "방어구를 무시하고 피해를 주며, 그만큼 자신을 증폭합니다.",
    ),
    "consume": keyword(
        "GK-3",
        ("Consume", "섭취"),
        "Destroys a unit and gains its power.",
        "유닛을 파괴하고 그 전력만큼 자신을 증폭합니다.",
    ),
    "bleeding": keyword(
        "GK-4",
        ("Bleeding", "출혈"),
        "Loses 1 power, past Armor, at the end of each of its side's turns.",
        "자기 편의 턴이 끝날 때마다 방어구를 무시하고 1만큼 피해를 받습니다.",
    ),
    "vitality": keyword(
        "GK-4",
        ("Vitality", "활력"),
        "Gains 1 power at the end of each of its side's turns.",
        "자기 편의 턴이 끝날 때마다 1만큼 증폭됩니다.",
    ),
    "poison": keyword("GK-4", ("Poison", "중독"), "A second dose destroys it.", "한 번 더 중독되면 파괴됩니다."),
    "lock": keyword("GK-4", ("Lock", "구속"), "Its abilities are off.", "능력이 작동하지 않습니다."),
    "immune": keyword("GK-4", ("Immune", "면역"), "Cannot be chosen as a target.", "대상으로 고를 수 없습니다."),
    "defender": keyword(
        "GK-4",
        ("Defender", "수호자"),
        "The opponent cannot choose the other cards on its row.",
        "상대는 이 전열의 다른 카드를 대상으로 고를 수 없습니다.",
    ),
    "purify": keyword("GK-4", ("Purify", "정화"), "Removes every status.", "모든 상태를 없앱니다."),
    "spawn": keyword(
        "GK-5",
        ("Spawn", "생성"),
        "Makes a new card on the board. Its Deploy does not happen.",
        "새 카드를 전장에 만듭니다. 배치 능력은 발동하지 않습니다.",
    ),
    "summon": keyword(
        "GK-5",
        ("Summon", "소환"),
        "Brings a card to the board without playing it.",
        "카드를 내지 않고 전장으로 불러옵니다.",
    ),
    "banish": keyword(
        "GK-5",
        ("Banish", "추방"),
        "Removes a card from the game. This is not a death.",
        "카드를 게임에서 없앱니다. 파괴로 치지 않습니다.",
    ),
    "thrive": keyword(
        "GK-6",
        ("Thrive", "번창"),
        "Gains 1 power whenever you play a stronger unit.",
        "내가 전력이 더 높은 유닛을 낼 때마다 1만큼 증폭됩니다.",
    ),
    "dominance": keyword(
        "GK-6",
        ("Dominance", "지배"),
        "You have the highest unit, or one tied for it.",
        "전력이 가장 높은 유닛이 내 진영에 있는 상태입니다. 동률도 포함합니다.",
    ),
    "profit": keyword(
        "GK-6", ("Profit", "수익"), "Gain this many coins when you play it.", "카드를 낼 때 동전을 이만큼 얻습니다."
    ),
    "fee": keyword("GK-6", ("Fee", "요금"), "Pay this many coins to use it.", "동전을 이만큼 내고 사용합니다."),
    "coins": keyword(
        "HC-9",
        ("Coins", "동전"),
        "You hold up to 9, halved between rounds.",
        "9개까지 가질 수 있고, 라운드가 끝나면 절반이 됩니다.",
    ),
    "spying": keyword(
        "GW-9",
        ("Spying", "첩보"),
        "Goes on the opponent's side, and scores for them.",
        "상대 진영에 놓이며 상대의 점수가 됩니다.",
    ),
    "row_effect": keyword(
        "GW-11",
        ("Hazards and boons", "재해와 은총"),
        "One lies on a row, and acts as each of that side's turns starts.",
        "전열마다 하나만 놓이며, 그 진영의 턴이 시작될 때마다 작동합니다.",
    ),
    "formation": keyword(
        "GK-1",
        ("Formation", "대형"),
        "Has Zeal on the melee row. Played on the ranged row, it gains 1 power.",
        "근접 전열에서는 열의를 가집니다. 원거리 전열에 내면 1만큼 증폭됩니다.",
    ),
    "timer": keyword(
        "GK-1",
        ("Timer", "타이머"),
        "Counts down on each of its side's turns, at the end unless it says otherwise, and acts at 0.",
        "자기 편의 턴마다(따로 적혀 있지 않으면 턴이 끝날 때) 1씩 줄고, 0이 되면 발동합니다.",
    ),
    "ambush": keyword(
        "GK-1",
        ("Ambush", "매복"),
        "Lies face down, untouchable and scoring nothing, until its condition holds or its Order is used.",
        "조건이 맞거나 명령을 쓸 때까지 뒷면으로 놓입니다. 그동안 점수에 들어가지 않고 어떤 효과도 받지 않습니다.",
    ),
    "deathblow": keyword(
        "GK-2",
        ("Deathblow", "결정타"),
        "Happens each time this card's damage destroys a unit.",
        "이 카드가 준 피해로 유닛이 파괴될 때마다 발동합니다.",
    ),
    "duel": keyword(
        "GK-3",
        ("Duel", "결투"),
        "The two damage each other by their power in turn, this one first, until one dies.",
        "이 유닛부터 번갈아 자기 전력만큼 피해를 주며, 한쪽이 파괴될 때까지 계속합니다.",
    ),
    "create": keyword(
        "GK-5",
        ("Create", "창조"),
        "Pick one of three random cards that fit, and play it as a new card.",
        "조건에 맞는 무작위 카드 세 장 중 하나를 골라 새 카드로 냅니다.",
    ),
    "reveal": keyword(
        "GK-5",
        ("Reveal", "공개"),
        "Shows a card to both players. One in a hand stays revealed, except by modern rules.",
        "카드를 양쪽 플레이어에게 보여 줍니다. 손에 있는 카드는 공개된 채로 남습니다(최신 규칙 제외).",
    ),
    "seize": keyword(
        "GK-5",
        ("Seize", "강탈"),
        "Moves an enemy to the same row of your side. It is no longer Spying. By "
        "modern rules, one that was not becomes so.",
        "적을 내 진영의 같은 전열로 옮깁니다. 첩보 상태는 사라집니다. 최신 "
        "규칙에서는 첩보가 없던 유닛이 첩보를 얻습니다.",
    ),
    "transform": keyword(
        "GK-5",
        ("Transform", "변이"),
        "Becomes another card where it stands, without being played.",
        "그 자리에서 다른 카드로 바뀝니다. 배치 능력은 발동하지 않습니다.",
    ),
    "mulligan": keyword(
        "GW-3",
        ("Mulligan", "멀리건"),
        "Swaps a card in hand for one from the deck. This is not a discard.",
        "손의 카드를 덱의 카드와 바꿉니다. 버리는 것으로 치지 않습니다.",
    ),
    "crew": keyword("GK-6", ("Crew", "운용"), "It stands between two Soldiers.", "병사 둘 사이에 있는 상태입니다."),
    "inspired": keyword(
        "GK-6", ("Inspired", "고무"), "Its power is above its base power.", "전력이 기본 전력보다 높은 상태입니다."
    ),
    "harmony": keyword(
        "GK-6",
        ("Harmony", "조화"),
        "Gains 1 power whenever you play a Scoia'tael unit with a tag that is new to your side. "
        "By modern rules, it is any non-neutral unit whose first tag is new.",
        "내 진영에 없던 태그를 가진 스코이아텔 유닛을 낼 때마다 1만큼 증폭됩니다. "
        "최신 규칙에서는 첫 태그가 새로운, 중립이 아닌 유닛이면 됩니다.",
    ),
    "bloodthirst": keyword(
        "GK-6",
        ("Bloodthirst", "피의 굶주림"),
        "At least this many enemies are damaged.",
        "피해를 입은 적이 이 수 이상인 상태입니다.",
    ),
    "assimilate": keyword(
        "GK-6",
        ("Assimilate", "동화"),
        "Gains 1 power whenever you play a card from outside your starting deck.",
        "내 시작 덱에서 오지 않은 카드를 낼 때마다 1만큼 증폭됩니다.",
    ),
    "tribute": keyword(
        "GK-6",
        ("Tribute", "공물"),
        "You may pay this many coins for what follows.",
        "동전을 이만큼 내면 뒤의 효과가 발동합니다. 내지 않아도 됩니다.",
    ),
    "hoard": keyword(
        "GK-6", ("Hoard", "비축"), "You hold at least this many coins.", "동전을 이 수 이상 가진 상태입니다."
    ),
    "strengthen": keyword(
        "GK-8",
        ("Strengthen", "강화"),
        "Raises base power and power, for the rest of the match.",
        "기본 전력과 전력을 경기가 끝날 때까지 올립니다.",
    ),
    "weaken": keyword(
        "GK-8",
        ("Weaken", "약화"),
        "Lowers base power and power, for the rest of the match. At 0 the unit is banished.",
        "기본 전력과 전력을 경기가 끝날 때까지 낮춥니다. 0이 되면 추방됩니다.",
    ),
    "resurrect": keyword(
        "GK-8", ("Resurrect", "부활"), "Plays a card from your graveyard.", "내 무덤에 있는 카드를 냅니다."
    ),
    "brave": keyword(
        "GK-8",
        ("Brave", "용맹"),
        "You are behind in this round's score.",
        "이번 라운드에서 점수가 뒤지고 있는 상태입니다.",
    ),
    "veteran": keyword(
        "GK-8",
        ("Veteran", "베테랑"),
        "Strengthened by this much as rounds 2 and 3 start, wherever it is.",
        "2라운드와 3라운드가 시작될 때 어디에 있든 이만큼 강화됩니다.",
    ),
    "retaliation": keyword(
        "GK-8",
        ("Retaliation", "보복"),
        "Happens whenever it is damaged and survives.",
        "피해를 받고 살아남을 때마다 발동합니다.",
    ),
    "crewmen": keyword(
        "GK-8",
        ("Crewmen and Fresh Crew", "조작병과 조작 지원"),
        "A card played beside Crewmen does its Fresh Crew ability once for each point of them.",
        "조작병 옆에 낸 카드는 조작병 수치만큼 조작 지원 능력을 발동합니다.",
    ),
    "marker": keyword(
        "GK-9",
        ("Counters", "카운터"),
        "They stay on a card until it leaves the board, and do only what card text says. Purify leaves them.",
        "카드가 전장을 떠날 때까지 남으며, 카드에 적힌 일만 합니다. 정화로는 없어지지 않습니다.",
    ),
    "granted": keyword(
        "GK-9",
        ("Given abilities", "받은 능력"),
        "It works as if printed. Purify removes it, unless a lasting ability lends it. A given Order replaces its own.",
        "적힌 능력처럼 작동하며, 지속 능력이 준 것이 아니면 정화로 없어집니다. 받은 명령은 원래 명령을 대신합니다.",
    ),
    "guard": keyword(
        "GK-9",
        ("Guarded", "보호"),
        "Its guard takes its damage instead. Damage is passed on only once.",
        "보호하는 유닛이 피해를 대신 받습니다. 피해는 한 번만 넘어갑니다.",
    ),
    "replacement": keyword(
        "GK-9",
        ("Replacement", "대체"),
        "The event does not happen, and this does instead. What it does is not replaced again.",
        "원래 일어날 일 대신 이 효과가 일어납니다. 그 효과는 다시 대체되지 않습니다.",
    ),
    "changed_number": keyword(
        "GK-9",
        ("Changed numbers", "수치 변경"),
        "Every such amount in the card's abilities changes by this much, until it leaves the board.",
        "카드가 전장을 떠날 때까지, 그 능력에 있는 해당 수치가 모두 이만큼 바뀝니다.",
    ),
    "stratagem": keyword(
        "HC-11",
        ("Stratagem", "책략"),
        "The starter of round 1 holds it. Nothing can touch it, and it goes once used or when the round ends.",
        "1라운드의 선공이 받습니다. 어떤 효과도 받지 않으며, 쓰거나 라운드가 끝나면 사라집니다.",
    ),
}

BETA_GLOSSARY = GLOSSARY | {
    "spawn": keyword("GK-8", ("Spawn", "생성"), "Makes a new card and plays it.", "새 카드를 만들어서 냅니다."),
    "lock": keyword(
        "GK-8",
        ("Lock", "구속"),
        "Its abilities are off, and it loses its other statuses.",
        "능력이 작동하지 않으며, 다른 상태는 모두 사라집니다.",
    ),
    "deploy": keyword(
        "GK-1",
        ("Deploy", "배치"),
        "Happens when played or spawned, but not when summoned.",
        "카드를 내거나 생성할 때 발동합니다. 소환될 때는 발동하지 않습니다.",
    ),
}
