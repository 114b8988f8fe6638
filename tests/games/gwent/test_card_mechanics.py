"""Cards that keep track: scenarios, Counters, evolving, infusions, raised numbers and remembered cards."""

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
    special,
    unit,
)
from tests.support import rule

pytestmark = rule("GK-14")

ELF = unit(1, name="elf", tags=("Elf",))
BLANK = special()
LOCK = special("Lock each allied card.", "lock")
PURIFY = special("Purify each unit.", "purify")
REPLAY = special("Replay each allied unit.", "replay")
ORDER = "order melee-1"

SCENARIO = (
    artifact(
        "Scenario: Progress whenever you play an Elf. Prologue: Gain 1 coin. Chapter 1: Gain 2 coins. "
        "Chapter 2: Gain 4 coins."
    ),
    "시나리오: 내가 엘프를 낼 때마다 진행한다. 프롤로그: 동전 1개를 얻는다. 챕터 1: 동전 2개를 얻는다. "
    "챕터 2: 동전 4개를 얻는다.",
)
LASTING = artifact("Scenario: Progress whenever you play an Elf. Chapter 1: Whenever you play a unit, boost it by 2.")


@each_case(
    deploy(SCENARIO, 1, Theirs(ELF)).gives(coins=1),
    deploy(SCENARIO, ELF).gives(coins=3),
    deploy(SCENARIO, ELF, ELF, ELF).gives(coins=7),
    deploy(SCENARIO, LOCK, ELF).gives(coins=1),
    deploy(SCENARIO, special("Set each allied artifact to its final chapter."), ELF).gives(coins=5),
    deploy(LASTING, 2, ELF, 5).gives(melee="0 2 1 7"),
)
def test_scenarios(case):
    case.check()


COUNTER = (
    "Counter: 2. Whenever you play a special card, gain 1 coin.",
    "카운터: 2. 내가 특수 카드를 낼 때마다 동전 1개를 얻는다.",
)
COUNTDOWN = (
    "Counter: 2. At the end of your turn, decrease the Counter by 1. When the Counter reaches 0, gain 5 coins.",
    "카운터: 2. 내 턴이 끝날 때 카운터를 1만큼 감소시킨다. 카운터가 0이 되면 동전 5개를 얻는다.",
)


@each_case(
    given(COUNTER, BLANK).gives(melee="3:counter1", coins=1),
    given(COUNTER, BLANK, BLANK, BLANK).gives(melee="3", coins=2),
    given(COUNTER, BLANK, NEXT_ROUND).gives(grave="special it:counter1"),
    given(COUNTDOWN, END).gives(melee="3:counter1", coins=0),
    given(COUNTDOWN, WAIT, WAIT, WAIT).gives(melee="3", coins=5),
    given("Counter: 4. Order: Boost self by the Counter.", ORDER).gives(melee="7:counter4"),
    given("Counter: 4. Order: Set the Counter to your coins.", ORDER, coins=6).gives(melee="3:counter6"),
    given("Counter: 4. Order: Increase the Counter by 2.", ORDER).gives(melee="3:counter6"),
    given(f"{COUNTER[0]} Order: Reset the Counter.", BLANK, ORDER).gives(melee="3:counter2"),
    given("Timer 2: Gain 1 coin. Order: Reset the Timer.", WAIT, ORDER, END).gives(coins=0),
    given("Timer 2: Gain 1 coin, then reset the Timer.", WAIT, WAIT, WAIT, WAIT).gives(coins=2),
    given("Timer 3: Gain 1 coin. Order: Reduce the Timer by 1.", ORDER, WAIT, END).gives(coins=1),
    given("Timer 3: Gain 1 coin. Order: Reduce the Timer by 9.", ORDER).gives(coins=0),
)
def test_counters_and_timers(case):
    case.check()


FORMS = {"related": ("pup", "moth")}
IN_HAND = (
    "While this card is in your hand: Whenever you play an Elf, evolve.",
    "이 카드가 내 손에 있는 동안: 내가 엘프를 낼 때마다 진화한다.",
)


@each_case(
    given(("Armor 2. Order: Evolve.", "방어구 2. 명령: 진화한다."), ORDER, **FORMS).gives(melee="8:shield"),
    given("Order: Evolve.", ORDER, related=("pup",)).gives(melee="3"),
    given(IN_HAND, ELF, hand=[IT], deck=[IT], **FORMS).gives(hand="moth:shield", deck="it"),
)
def test_evolving(case):
    case.check()


TAG = ("Infuse each allied unit with the Elf category.", "모든 아군 유닛에게 엘프 태그를 주입한다.")
BOOST_ELVES = special("Boost each Elf by 2.", "boost")
LAST_WISH = 'Infuse each unit in your hand with "Deathwish: Gain 3 coins."'
KILL = special("Destroy each unit.", "kill")


@each_case(
    cast(TAG, BOOST_ELVES, melee=[1]).gives(melee="3:infused"),
    cast(TAG, PURIFY, BOOST_ELVES, melee=[1]).gives(melee="1"),
    cast(LAST_WISH, 1, KILL).gives(coins=3, grave="it u1 kill"),
    cast('Infuse each enemy unit with "Deathwish: Gain 3 coins."', KILL, enemy_melee=[1]).gives(coins=0, enemy_coins=3),
    cast(
        "Infuse each allied unit with a random primary category of Elk units that you do not control.",
        special("Boost each Elk by 2."),
        melee=[1, 5],
    ).gives(melee="3:infused 5"),
    given(
        "Order: Infuse self with the Gang category of each enemy unit, then boost each Gang unit by 2.",
        ORDER,
        enemy_melee=["imp-b"],
    ).gives(melee="5:infused"),
)
def test_infusions(case):
    case.check()


GROWING = (
    "Deploy: Damage each enemy unit by 1. Whenever you play an Elf, permanently increase the damage by 2.",
    "배치: 모든 적 유닛에게 1만큼 피해를 준다. 내가 엘프를 낼 때마다 피해량을 영구히 2만큼 증가시킨다.",
)
SHARPENING = "Order: Damage each enemy unit by 1, then permanently increase the damage by 2. Cooldown: 1."
BOOST = "Boost each allied unit by 1."


@each_case(
    given(GROWING, ELF, ELF, IT, enemy_melee=[9]).gives(enemy_melee="4"),
    given(SHARPENING, ORDER, PURIFY, WAIT, ORDER, enemy_melee=[9]).gives(enemy_melee="5"),
    given(SHARPENING, ORDER, REPLAY, "place melee-1", WAIT, ORDER, enemy_melee=[9]).gives(enemy_melee="5"),
    cast(f"{BOOST} Increase the boost by 2 for each enemy unit.", melee=[1], enemy_melee=[1, 1]).gives(melee="6"),
    cast(f"{BOOST} Increase the boost by your coins.", melee=[1], coins=4).gives(melee="6"),
    cast(f"{BOOST} Increase the boost by your coins. The boost cannot exceed 3.", melee=[1], coins=4).gives(melee="4"),
    cast(f"{BOOST} Hoard 2: Increase the boost by 3.", melee=[1], coins=2).gives(melee="5"),
    cast(f"{BOOST} Hoard 2: Increase the boost by 3.", melee=[1], coins=1).gives(melee="2"),
    deploy("Profit 1. Increase the Profit by 2 for each enemy unit.", enemy_melee=[1, 1]).gives(coins=5),
    given(
        "Fee 1: Boost self by 1, then permanently increase the Fee cost by 2.", "fee melee-1", "fee melee-1", coins=9
    ).gives(coins=5),
    cast(
        "Destroy each enemy unit with 1 or less power. Increase the limit by your coins.", coins=2, enemy_melee=[3, 4]
    ).gives(enemy_melee="4"),
    cast("Give each enemy unit Bleeding 1. Increase the duration by your coins.", coins=2, enemy_melee=[5]).gives(
        enemy_melee="5:bleeding3"
    ),
)
def test_raised_numbers(case):
    case.check()


CLASH = ("Deploy: Clash with an enemy unit.", "배치: 적 유닛 하나와 격돌한다.")
AGAIN = ("Replay each allied unit.", "모든 아군 유닛을 다시 낸다.")
HERALD = unit(2, "Deploy: Gain 1 coin.")


@each_case(
    deploy(CLASH, power=5, enemy_melee=[4]).gives(melee="1", enemy_melee=""),
    deploy(CLASH, power=5, enemy_melee=[unit(2, "Shield.")]).gives(melee="3", enemy_melee="2"),
    cast("An allied unit clashes with an enemy unit.", melee=[2], enemy_melee=[7]).gives(melee="", enemy_melee="5"),
    given(
        (special(AGAIN[0]), AGAIN[1]),
        special("Boost each unit by 3. Poison each unit."),
        IT,
        "place ranged-1",
        melee=[HERALD],
    ).gives(melee="", ranged="2", coins=1),
    cast(AGAIN, melee=[unit(2, "Doomed. Deploy: Gain 1 coin.")]).gives(melee="", grave="it", coins=0),
    deploy(
        "Deploy: Destroy an enemy unit. Order: Spawn a base copy of the destroyed unit on this row.",
        "target enemy-melee-2",
        WAIT,
        ORDER,
        enemy_melee=[4, 7],
    ).gives(melee="3 7", enemy_melee="4"),
)
def test_clashing_replaying_and_remembering(case):
    case.check()
