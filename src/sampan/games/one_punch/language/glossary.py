"""The One-Punch Man TCG's terms, as the table explains them."""

from sampan.cards.game_spec import keyword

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
    "taunt": keyword(
        "OP-31",
        ("Taunt", "도발"),
        "An enemy that can attack it from where it stands can attack only cards with Taunt.",
        "선 자리에서 이 카드를 공격할 수 있는 적은 도발이 있는 카드만 공격합니다.",
    ),
    "more_attacks": keyword(
        "OP-31",
        ("Acting again", "추가 행동"),
        "Each attack is made by itself. A finished unit that may act again is no longer finished.",
        "공격은 한 번씩 따로 합니다. 행동을 마친 유닛도 기회를 다시 받으면 행동 종료가 풀립니다.",
    ),
    "passing": keyword(
        "OP-31",
        ("Moving through units", "유닛 통과"),
        "It still stops only on a free square, and never crosses a closed one.",
        "멈추는 곳은 빈 칸이어야 하고, 들어갈 수 없는 칸은 지나가지 못합니다.",
    ),
    "immune": keyword(
        "OP-31",
        ("Immune", "면역"),
        "It gets no new counters of that status. Those that it has stay.",
        "그 상태 이상의 카운터를 새로 받지 않습니다. 이미 있는 것은 남습니다.",
    ),
    "strike_back": keyword(
        "OP-22",
        ("Strike back", "반격"),
        "A card that survives an attack deals its own attack to the attacker, if that is in range.",
        "공격을 버틴 카드가 사거리 안의 공격자에게 자기 공격력만큼 피해를 줍니다.",
    ),
    "changed_cost": keyword(
        "OP-30",
        ("Changed cost", "비용 변경"),
        "It changes only what is paid, and never below 0. Other abilities go by the printed cost.",
        "실제로 내는 값만 바뀌며 0 아래로는 내려가지 않습니다. 다른 능력은 적힌 비용을 봅니다.",
    ),
    "price": keyword(
        "OP-30",
        ("Other costs", "그 밖의 비용"),
        "It is paid first and in full, or the card cannot be used. Nothing replaces or prevents it.",
        "먼저 전부 치러야 쓸 수 있습니다. 대체되거나 막히지 않습니다.",
    ),
    "steal": keyword(
        "OP-30",
        ("Steal", "빼앗기"),
        "The opponent loses the tokens, or all that they have, and you gain as many.",
        "상대가 그만큼, 모자라면 가진 만큼 토큰을 잃고 내가 같은 수를 얻습니다.",
    ),
    "negate": keyword(
        "OP-32",
        ("Negate", "무효"),
        "It does nothing, but it has been used, and its cost stays paid.",
        "아무 효과도 내지 못하지만, 쓴 것으로 치고 비용도 돌려받지 않습니다.",
    ),
    "kill": keyword(
        "OP-32",
        ("Retiring a unit", "리타이어시킴"),
        "A card retires a unit when its damage or its ability does. Burn and paying do not count.",
        "그 카드가 준 피해나 능력으로 유닛이 리타이어하는 것입니다. 화상과 비용 감면은 치지 않습니다.",
    ),
    "move": keyword(
        "OP-33",
        ("Moving by an ability", "능력으로 옮기기"),
        "The ability's player picks the square. It costs no steps, and Bind does not prevent it.",
        "능력을 쓴 쪽이 칸을 고릅니다. 남은 이동은 줄지 않고, 속박되어 있어도 옮겨집니다.",
    ),
    "facing": keyword(
        "OP-33",
        ("In front and behind", "앞과 뒤"),
        "Along a card's file. Its front faces its opponent's end.",
        "그 카드의 세로줄에서, 상대 진영 쪽이 앞입니다.",
    ),
    "straight_line": keyword(
        "OP-33",
        ("Straight line", "일직선"),
        "One of the four directions along this card's file and rank. Choose a card in it to pick it.",
        "이 카드에서 가로나 세로로 뻗는 네 방향 중 하나입니다. 그 방향의 카드를 골라 정합니다.",
    ),
    "set_stat": keyword(
        "OP-33",
        ("Setting a stat", "수치 지정"),
        "The card gets the difference, so later changes still count. It is not damage or healing.",
        "지금 수치와의 차이만큼 바뀌며 이후의 변화도 적용됩니다. 피해나 회복이 아닙니다.",
    ),
    "control": keyword(
        "OP-33",
        ("Taking control", "조종권"),
        "It needs a free piece of yours, and fails in the enemy start zone. The unit retires to its owner.",
        "내 말이 남아 있어야 하고 적 스타트 존에서는 안 됩니다. 리타이어하면 주인에게 돌아갑니다.",
    ),
}
