"""The conditions, keywords and statuses of the published game's later years, typed in both languages."""

import pytest

from sampan.engine.state import unwrap_state
from tests.games.gwent.cases import (
    END,
    IT,
    NEXT_ROUND,
    WAIT,
    Theirs,
    artifact,
    cast,
    deploy,
    each_case,
    given,
    leader,
    special,
    unit,
)
from tests.games.gwent.table import sheet_row
from tests.support import load_with, rule

HIT = special("Damage each allied unit by 2.", "hit")
BOOST = special("Boost each allied unit by 2.", "boost")
LOCK = special("Lock each allied card.", "lock")
PURIFY = special("Purify each unit.", "purify")
CRIME, NATURE, WARFARE = (special(name=tag.lower(), tags=(tag,)) for tag in ("Crime", "Nature", "Warfare"))
SPY = unit(5, "Spying.")
ORDER, FEE = "order melee-1", "fee melee-1"


def gated(en, ko, *moves, **layout):
    """A unit that gains a coin on arrival if a condition holds."""
    return deploy((f"Deploy, {en}: Gain 1 coin.", f"배치, {ko}: 동전 1개를 얻는다."), *moves, **layout)


INITIATIVE = ("Deploy, Initiative: Boost self by 2.", "배치, 선제: 자신을 2만큼 증폭한다.")
BARRICADE = (
    "Armor 2. Barricade: At the end of your turn, gain 1 coin.",
    "방어구 2. 방벽: 내 턴이 끝날 때 동전 1개를 얻는다.",
)
CONSPIRACY = (
    "Damage an enemy unit by 1. Conspiracy: Gain 1 coin.",
    "적 유닛 하나에게 1만큼 피해를 준다. 음모: 동전 1개를 얻는다.",
)
PREDATOR = ("Deploy, Predator: Destroy an enemy unit.", "배치, 포식자: 적 유닛 하나를 파괴한다.")
BERSERK = ("Berserk 5: Gain 1 coin.", "광분 5: 동전 1개를 얻는다.")
GRACE = ("Grace 5: Gain 1 coin.", "은총 달성 5: 동전 1개를 얻는다.")


@rule("GK-11")
@each_case(
    gated("Adrenaline 2", "아드레날린 2", spares=2).gives(coins=1),
    gated("Adrenaline 2", "아드레날린 2", spares=3).gives(coins=0),
    given(BARRICADE, END).gives(coins=1),
    given(BARRICADE, HIT).gives(coins=0),
    gated("Bonded", "유대", ranged=[IT]).gives(coins=1),
    gated("Bonded", "유대", melee=[3], enemy_melee=[IT]).gives(coins=0),
    gated("Devotion", "헌신", starting=[unit(1, faction="monsters")], enemy_starting=[1]).gives(coins=1),
    gated("Devotion", "헌신", starting=[unit(1, faction="monsters"), special()]).gives(coins=0),
    gated("Might", "위력", melee=[10], ranged=[10]).gives(coins=1),
    gated("Might", "위력", melee=[10, 10], ranged=[9, 9], enemy_ranged=[10]).gives(coins=0),
    gated("Sabbath", "안식일", melee=[22]).gives(coins=1),
    gated("Sabbath", "안식일", melee=[21], ranged=[24], enemy_melee=[25]).gives(coins=0),
    deploy(INITIATIVE).gives(melee="5"),
    given(INITIATIVE, "order leader", IT, leader=leader("Order: Gain 1 coin.")).gives(melee="3"),
    given(INITIATIVE, FEE, IT, melee=[unit(1, "Fee 1: Boost self by 1.")], coins=1).gives(melee="2 3"),
    given(INITIATIVE, "order leader", WAIT, IT, leader=leader("Order: Gain 1 coin.")).gives(melee="5"),
    cast(CONSPIRACY, "target enemy-melee-2", enemy_melee=[5, SPY]).gives(coins=1),
    cast(CONSPIRACY, "target enemy-melee-1", enemy_melee=[5, SPY]).gives(coins=0),
    cast("Seize an enemy unit. Conspiracy: Gain 1 coin.", enemy_melee=[SPY]).gives(coins=1, melee="5"),
    deploy(PREDATOR, enemy_melee=[1, 2, 3]).gives(offered="target enemy-melee-1, target enemy-melee-2"),
    given(BERSERK, HIT, power=8).gives(coins=0),
    given(BERSERK, HIT, HIT, power=7).gives(coins=1),
    given(BERSERK, HIT, BOOST, HIT, power=7).gives(coins=2),
    deploy(BERSERK).gives(coins=1),
    given(GRACE, BOOST, power=2).gives(coins=0),
    given(GRACE, BOOST, HIT, BOOST).gives(coins=1),
    deploy(GRACE, power=5).gives(coins=1),
    given("Order, Grace 5: Gain 1 coin.", BOOST, HIT, WAIT).gives(melee="3", offered=ORDER),
)
def test_conditions(case):
    case.check()


ECHO = ("Echo. Gain 2 coins.", "메아리. 동전 2개를 얻는다.")
EXPOSED = ("Armor 3. Exposed: Gain 1 coin.", "방어구 3. 노출: 동전 1개를 얻는다.")
FLANKING = ("Flanking. At the end of your turn, gain 1 coin.", "측면 공격. 내 턴이 끝날 때 동전 1개를 얻는다.")
INSANITY = (
    "Insanity. Armor 1. Fee 2: Damage each enemy unit by 1.",
    "광기. 방어구 1. 요금 2: 모든 적 유닛에게 1만큼 피해를 준다.",
)
INTIMIDATE = ("Intimidate.", "위협.")
PATIENCE = ("Patience. Order: Damage each enemy unit by 1.", "인내. 명령: 모든 적 유닛에게 1만큼 피해를 준다.")
RESUPPLY = ("Resupply. Order: Gain 1 coin. Cooldown: 2.", "재보급. 명령: 동전 1개를 얻는다. 쿨다운: 2.")
TRAP = (
    artifact("Ambush: When your opponent plays a unit, damage it by 4. Spring: Gain 2 coins."),
    "매복: 상대가 유닛을 낼 때 그 유닛에게 4만큼 피해를 준다. 발동: 동전 2개를 얻는다.",
)
SYMBIOSIS = ("Symbiosis.", "공생.")
VICE = ("Fee 2: Gain 1 Armor. Vice 3: Boost self by 1.", "요금 2: 방어구를 1 얻는다. 악덕 3: 자신을 1만큼 증폭한다.")
DRAGON = unit(1, tags=("Dragon",))


@rule("GK-12")
@each_case(
    cast(ECHO, NEXT_ROUND, deck=[1, 2, 3]).gives(hand="it:doomed u1 u2", grave=""),
    cast(ECHO, NEXT_ROUND, WAIT, "play it").gives(coins=3, hand="", grave=""),
    given(EXPOSED, HIT).gives(coins=0),
    given(EXPOSED, HIT, HIT, HIT, power=9).gives(coins=1),
    given(EXPOSED, special("Remove all Armor from each allied unit.")).gives(coins=1),
    given(FLANKING, END).gives(coins=1),
    given(FLANKING, END, melee=[IT, 1]).gives(coins=2, melee="3 1"),
    given(FLANKING, END, melee=[1, IT, 1]).gives(coins=1),
    given(FLANKING, END, ranged=[artifact(), IT]).gives(coins=1, ranged="0 3:armor1"),
    given("Flanking. Timer 2: Gain 1 coin.", END, melee=[1]).gives(coins=0),
    given(INSANITY, FEE, coins=2, enemy_melee=[5]).gives(coins=0, melee="3:armor1", enemy_melee="4"),
    given(INSANITY, FEE, coins=1, enemy_melee=[5]).gives(coins=1, melee="1:armor1", enemy_melee="4"),
    given(INSANITY, power=2).gives(offered=""),
    given("Insanity. Shield. Fee 2: Boost self by 1.").gives(offered=""),
    given(INTIMIDATE, CRIME, NATURE, Theirs(CRIME)).gives(melee="4"),
    given(("Intimidate 2.", "위협 2."), CRIME).gives(melee="5"),
    given(("Lineage.", "혈통."), deck=[IT], starting=[DRAGON, DRAGON, 1], starts_game=True).gives(deck="it=5"),
    given(PATIENCE, WAIT, WAIT, ORDER, enemy_melee=[9]).gives(enemy_melee="6"),
    given(PATIENCE, ORDER, WAIT, special("Refresh the Order of each allied unit."), ORDER, enemy_melee=[9]).gives(
        enemy_melee="7"
    ),
    given(RESUPPLY, ORDER, WARFARE, WAIT).gives(offered=ORDER),
    given(RESUPPLY, ORDER, CRIME, WAIT).gives(offered=""),
    deploy(TRAP, Theirs(5)).gives(enemy_melee="1", coins=0),
    deploy(TRAP, ORDER, Theirs(5)).gives(enemy_melee="5", coins=2),
    deploy(TRAP, melee=[artifact()]).gives(melee="0 0", coins=2),
    given(SYMBIOSIS, NATURE, CRIME, Theirs(NATURE)).gives(score=4, enemy_score=0),
    given(SYMBIOSIS, NATURE, melee=[IT, IT, *[1] * 7]).gives(ranged="2:doomed"),
    given(("Symbiosis 2.", "공생 2."), NATURE).gives(score=5),
    given(SYMBIOSIS, LOCK, NATURE).gives(score=3),
    given(VICE, FEE, coins=9).gives(melee="3:armor1"),
    given(VICE, FEE, FEE, FEE, coins=9).gives(melee="4:armor3"),
    given(VICE, FEE, FEE, FEE, FEE, coins=9).gives(melee="5:armor4"),
    given(("Thrive 2.", "번창 2."), 9).gives(melee="5 9"),
    given(("Harmony 2.", "조화 2."), unit(1, tags=("Elf",), faction="scoiatael")).gives(melee="5 1"),
    given(("Assimilate 2.", "동화 2."), special("Spawn and play a Pup."), "place melee-2").gives(melee="5 1"),
    given(("Veteran.", "베테랑."), NEXT_ROUND, hand=[IT]).gives(hand="it=4"),
    deploy(("Disloyal.", "첩보.")).gives(melee="", enemy_melee="3:spying"),
)
def test_keywords(case):
    case.check()


@rule("GK-12")
@pytest.mark.parametrize("seed", range(3))
def test_what_happens_at_the_start_of_a_real_match(seed):
    cards = [
        sheet_row("Heir", "Lineage. This card starts in your hand.", tags="Dragon", keyword_rules="modern"),
        sheet_row("Relic", "This card starts in your graveyard.", tags="Dragon", keyword_rules="modern"),
        *(sheet_row(f"Extra {number}") for number in range(12)),
    ]
    game = load_with("gwent", cards)
    deck = game.parse_deck("Leader: The Long Night\nHeir\n2 Relic\n" + "\n".join(f"2 Extra {n}" for n in range(12)))
    for side in unwrap_state(game.new(seed, [deck, deck])).position.sides:
        assert [card.power for card in side.hand if card.face.id == "heir"] == [6]
        assert [card.face.id for card in side.grave] == ["relic", "relic"]


VEIL = ("Veil. Shield.", "장막. 보호막.")
BOUNTY = ("Place a Bounty on an enemy unit.", "적 유닛 하나에게 현상금을 건다.")
RUPTURE = ("Give each enemy unit Rupture.", "모든 적 유닛에게 파열을 준다.")
INFUSE = (
    'Infuse each allied unit with "At the end of your turn, gain 1 coin."',
    '모든 아군 유닛에게 "내 턴이 끝날 때 동전 1개를 얻는다."를 주입한다.',
)
FIRST, SECOND = "target enemy-melee-1", "target enemy-melee-2"


@rule("GK-13")
@each_case(
    given(VEIL, special("Poison each unit. Lock each unit. Give each unit Vitality 2.")).gives(melee="3:shield,veil"),
    given(VEIL, special(INFUSE[0])).gives(melee="3:shield,veil", coins=0),
    given(VEIL, PURIFY, LOCK).gives(melee="3:lock"),
    cast(BOUNTY, special("Boost each enemy unit by 2, then destroy each enemy unit."), enemy_melee=[4]).gives(coins=4),
    cast(BOUNTY, special("Banish each enemy unit."), enemy_melee=[4]).gives(coins=4, enemy_coins=0),
    cast(BOUNTY, NEXT_ROUND, enemy_melee=[4]).gives(coins=0),
    cast(BOUNTY, FIRST, IT, SECOND, enemy_melee=[4, 5]).gives(enemy_melee="4 5:bounty"),
    cast(RUPTURE, enemy_melee=[4]).gives(enemy_melee="4:rupture"),
    cast(RUPTURE, END, enemy_melee=[4, unit(5, "Armor 2."), unit(6, "Shield.")]).gives(enemy_melee="2 6"),
    cast(RUPTURE, Theirs(BOOST), enemy_melee=[4]).gives(enemy_melee="2"),
    cast(RUPTURE, Theirs(PURIFY), enemy_melee=[4]).gives(enemy_melee="4"),
    cast(INFUSE, melee=[1]).gives(melee="1:infused", coins=1),
    cast(INFUSE, PURIFY, melee=[1]).gives(melee="1", coins=1),
    cast(INFUSE, LOCK, melee=[1]).gives(melee="1:lock,infused", coins=1),
)
def test_statuses(case):
    case.check()
