"""What each of this game's phrases does. Every text is played as typed in English, and as typed in Korean."""

import pytest

import sampan
from sampan.games.public import unwrap_game
from tests.games.one_punch.table import ME, THEM, battle, names, nexus, side, unit
from tests.support import load_with


def texts(en, ko):
    return pytest.mark.parametrize("text", [en, ko], ids=["en", "ko"])


def used(effect, theirs=None, *moves, **mine):
    """The table after my unit on b2 has used an effect."""
    limit = "Once a turn" if effect.isascii() else "1턴에 1번"
    table = battle(side({"b2": unit(f"{limit}: {effect}", name="User")}, **mine), theirs)
    return table.play("ability A", *moves)


@texts("Range 3.", "사거리 3.")
def test_range(text):
    assert battle({"a2": unit(text)}, {"d2": unit(), "e2": unit()}).choices("attack") == ["attack A d2", "attack A c5"]


@texts(
    "Special (1): Draw a card. Special (2): Draw 2 cards.",
    "필살기 (1): 카드를 한 장 뽑는다. 필살기 (2): 카드를 두 장 뽑는다.",
)
def test_two_specials_are_told_apart(text):
    table = battle(side({"a2": unit(text)}, energy=3)).play("special A 2")
    assert (table.me.energy, len(table.me.hand), table.choices("special")) == (1, 2, ["special A"])


@texts(
    "Once a game, on your turn: Pay 2 energy: Draw a card.", "1게임에 1번, 내 턴에: 에너지 2 지불: 카드를 한 장 뽑는다."
)
def test_a_limit_a_timing_and_a_price(text):
    table = battle(side({"a2": unit(text)}, energy=5)).play("ability A")
    assert (table.me.energy, len(table.me.hand)) == (3, 1)
    assert table.play("end", "end").choices("ability") == []


@texts("Pay 2 energy: Draw a card.", "에너지 2 지불: 카드를 한 장 뽑는다.")
def test_a_price_alone(text):
    table = battle(side({"a2": unit(text)}, energy=5)).play("ability A")
    assert (table.me.energy, len(table.me.hand), table.choices("ability")) == (3, 1, ["ability A"])


@texts("On your turn: Pay 2 energy: Draw a card.", "내 턴에: 에너지 2 지불: 카드를 한 장 뽑는다.")
def test_a_timing_and_a_price(text):
    table = battle(side({"a2": unit(text)}, energy=6)).play("ability A", "ability A")
    assert (table.me.energy, len(table.me.hand)) == (2, 2)
    assert table.step("end", "decline").choices() == ["decline"]


@texts("When an enemy unit is deployed, deal 1 damage to it.", "적 유닛이 출격하면 그 유닛에게 1만큼 피해를 준다.")
def test_when_deployed(text):
    table = battle({"a2": unit(text)}, side(hand=[unit(name="Recruit")]))
    assert table.play("end", "deploy recruit", "place a5")["a5"].health == 4


@texts("When a unit is summoned, gain 1 energy.", "유닛이 소환되면 에너지를 1개 얻는다.")
def test_when_summoned_a_unit_does_not_watch_its_own_arrival(text):
    table = used("Summon each unit from your hand.", None, "place a1", "place b1", hand=[unit(text)] * 2)
    assert table.me.energy == 1


@texts("When this unit retires, return this unit to hand.", "이 유닛이 리타이어하면 이 유닛을 패로 되돌린다.")
def test_a_retired_unit_can_return_to_hand(text):
    table = used("Retire each enemy unit.", {"a4": unit(text, name="Ghost")})
    assert (names(table.them.hand), table.them.retired, table.view(ME).seats[THEM]["hand"]) == (["Ghost"], [], [None])


@texts(
    "When an allied unit retires, summon it from your retire zone.",
    "아군 유닛이 리타이어하면 리타이어 존에서 그 유닛을 소환한다.",
)
def test_a_retired_unit_can_be_summoned_back(text):
    table = used("Retire this unit.", None, "place e1", base=nexus(text), retired=[unit(name="Older")])
    assert (table["e1"].name, names(table.me.retired)) == ("User", ["Older"])


@texts("Deal 3 damage to this unit. Heal this unit by 2.", "이 유닛에게 3만큼 피해를 준다. 이 유닛을 2만큼 회복한다.")
def test_heal(text):
    assert used(text)["b2"].health == 4


def test_healing_stops_at_full_health():
    assert used("Deal 1 damage to this unit. Heal this unit by 9.")["b2"].health == 5


@pytest.mark.parametrize(
    ("status", "ko"), [("stun", "기절"), ("bind", "속박"), ("silence", "침묵"), ("weak", "약화"), ("burn", "화상")]
)
def test_give_a_status(status, ko):
    for text in (f"Give an enemy unit 2 {status}.", f"적 유닛 하나에게 {ko} 2를 준다."):
        assert used(text, {"a4": unit()}, "target a4")["a4"].statuses == {status: 2}


@texts(
    "Give each unit 1 Stun and give them 3 Burn. Remove all status counters from this unit.",
    "모든 유닛에게 기절 1을 주고 그 유닛에게 화상 3을 준다. 이 유닛의 상태 이상을 모두 없앤다.",
)
def test_remove_statuses(text):
    table = used(text, {"a4": unit()})
    assert (table["b2"].statuses, table["a4"].statuses) == ({}, {"stun": 1, "burn": 3})


@texts("Retire an enemy unit.", "적 유닛 하나를 리타이어시킨다.")
def test_retire(text):
    assert names(used(text, {"a4": unit(name="Giant", health=99)}, "target a4").them.retired) == ["Giant"]


@texts("Return an enemy unit to its owner's hand.", "적 유닛 하나를 주인의 패로 되돌린다.")
def test_returning_to_hand_is_not_retiring(text):
    table = used(text, {"a4": unit("When this unit retires, gain 1 energy.", name="Giant")}, "target a4")
    assert (names(table.them.hand), table.them.energy, table["a4"]) == (["Giant"], 0, None)


@texts("Push an enemy unit 2 squares.", "적 유닛 하나를 2칸 밀어낸다.")
def test_push(text):
    assert used(text, {"c2": unit(name="Pushed")}, "target c2")["e2"].name == "Pushed"


@texts("Pull an enemy unit 1 square.", "적 유닛 하나를 1칸 끌어당긴다.")
def test_pull(text):
    assert used(text, {"b5": unit(name="Pulled")}, "target b5")["b4"].name == "Pulled"


@texts("Summon a unit with 3 or more attack from your hand.", "패에서 공격력이 3 이상인 유닛 하나를 소환한다.")
def test_a_summon_reads_printed_dials(text):
    table = used(text, hand=[unit(name="Weakling"), unit(name="Brute", attack=3)])
    assert table.choices() == ["target brute", "decline"]


@texts("Look at the enemy retire zone.", "상대의 리타이어 존을 본다.")
def test_look(text):
    assert names(used(text, side(retired=[unit(name="Old")])).view(ME).seats[THEM]["retired"]) == ["Old"]


@texts("Gain 2 energy and gain 3 deploy tokens.", "에너지를 2개 얻고 출격 토큰을 3개 얻는다.")
def test_gain_tokens(text):
    assert [used(text).me[tokens] for tokens in ("energy", "deploy")] == [2, 3]


@pytest.mark.parametrize(
    ("effect", "result"),
    [
        ("Gain 2 energy", lambda table: table.me.energy),
        ("Gain 2 deploy tokens", lambda table: table.me.deploy),
        ("Give this unit 2 Weak", lambda table: table["b2"].statuses["weak"]),
    ],
)
def test_for_each_multiplies(effect, result):
    assert result(used(f"{effect} for each enemy unit.", {"a4": unit(), "b4": unit()})) == 4


@texts(
    "Roll a die. On 4 or more, gain 1 energy. On 3 or less, draw a card.",
    "주사위를 굴린다. 눈이 4 이상이면 에너지를 1개 얻는다. 눈이 3 이하이면 카드를 한 장 뽑는다.",
)
def test_one_roll_decides_both_branches(text):
    table = used(text)
    assert (table.me.energy, len(table.me.hand)) == ((1, 0) if table.view().die >= 4 else (0, 1))


@pytest.mark.parametrize(
    ("en", "ko", "squares"),
    [
        ("enemy unit", "적 유닛", "b3 b5 d2 e4"),
        ("enemy unit or nexus", "적 유닛이나 넥서스", "b3 b5 d2 e4 c5"),
        ("Monster", "괴인", "b5"),
        ("enemy unit within 2 squares", "2칸 이내의 적 유닛", "b3 d2"),
        ("enemy unit in this unit's file", "이 유닛과 같은 세로줄에 있는 적 유닛", "b3 b5"),
        ("enemy unit in this unit's rank", "이 유닛과 같은 가로줄에 있는 적 유닛", "d2"),
        ("enemy unit that costs 2 or less", "비용이 2 이하인 적 유닛", "b3 b5"),
        ("unit that costs 3 or more", "비용이 3 이상인 유닛", "d2 e4"),
        ("unit with Burn", "화상 상태인 유닛", "b3"),
        ("unit with 3 or more speed", "이동속도가 3 이상인 유닛", "e4"),
        ("unit with 2 or more range", "사거리가 2 이상인 유닛", "d2"),
        ("unit with 4 or less health", "체력이 4 이하인 유닛", "b3"),
    ],
)
def test_nouns_narrow_the_choice(en, ko, squares):
    theirs = {
        "b3": unit(cost=1),
        "b5": unit(cost=2, tags="Monster"),
        "d2": unit("Range 2.", cost=3),
        "e4": unit(cost=4, speed=3),
    }
    for text in (
        f"Give each adjacent unit 1 Burn and deal 1 damage to them. Heal an {en} by 1.",
        f"인접한 모든 유닛에게 화상 1을 주고 그 유닛에게 1만큼 피해를 준다. {ko} 하나를 1만큼 회복한다.",
    ):
        assert used(text, theirs).choices() == [f"target {square}" for square in squares.split()]


@texts(
    "Deal 2 damage to an enemy unit and deal 1 damage to each enemy unit next to it.",
    "적 유닛 하나에게 2만큼 피해를 주고 그 대상과 맞닿은 모든 적 유닛에게 1만큼 피해를 준다.",
)
@pytest.mark.parametrize("health", [5, 2], ids=["survives", "retires"])
def test_an_area_around_a_target(text, health):
    table = used(text, {"d4": unit(health=health), "e5": unit(), "c4": unit(), "b3": unit()}, "target d4")
    assert [table[square].health for square in ("e5", "c4", "b3")] == [4, 4, 5]
    assert len(table.events("damage")) == 3


def test_with_no_target_there_is_no_area_around_it():
    table = used("Deal 1 damage to an enemy Robot and deal 1 damage to each unit next to it.", {"b3": unit()})
    assert table.events("damage") == []


@texts("Swap this unit with an enemy unit.", "적 유닛 하나와 자리를 바꾼다.")
def test_swap(text):
    table = used(text, {"d4": unit(name="Other")}, "target d4")
    assert (table["d4"].name, table["b2"].name) == ("User", "Other")


@texts("When this unit attacks, give the defender 2 Burn.", "이 유닛이 공격하면 공격 대상에게 화상 2를 준다.")
def test_the_defender(text):
    table = battle({"b2": unit(text)}, {"a3": unit(), "b3": unit()}).play("attack A b3")
    assert [table[square].statuses for square in ("b2", "a3", "b3")] == [{}, {}, {"burn": 2}]


@texts("When this unit arrives, gain 1 energy.", "이 유닛이 전장에 나오면 에너지를 1개 얻는다.")
def test_arriving_is_being_deployed_or_summoned(text):
    recruit = unit(text, name="Recruit")
    table = used("Summon a unit from your hand.", None, "target recruit", "place a1", hand=[recruit] * 2, deploy=1)
    assert table.me.energy == 1
    assert table.play("deploy recruit", "place b1").me.energy == 2


@texts(
    "If your retire zone holds 2 or more units, draw a card.",
    "내 리타이어 존에 유닛이 두 장 이상 있다면 카드를 한 장 뽑는다.",
)
@pytest.mark.parametrize(("retired", "drawn"), [(1, 0), (2, 1)])
def test_the_size_of_a_retire_zone(text, retired, drawn):
    assert len(used(text, side(retired=[unit()] * 3), retired=[unit()] * retired).me.hand) == drawn


@texts("On your first turn as second player, gain 2 energy.", "후공 첫 턴에 에너지를 2개 얻는다.")
def test_going_second(text):
    table = battle(side(base=nexus(text)), side(base=nexus(text)), turn=1).play("end", "end", "end", "end")
    assert (table.me.energy, table.them.energy) == (0, 2)


@pytest.mark.parametrize(
    ("text", "energies"),
    [
        ("Once a turn, when this nexus takes damage, gain 1 energy.", [1, 2]),
        ("1턴에 1번, 이 넥서스가 피해를 받으면 에너지를 1개 얻는다.", [1, 2]),
        ("Once a game, when this nexus takes damage, gain 1 energy.", [1, 1]),
        ("1게임에 1번, 이 넥서스가 피해를 받으면 에너지를 1개 얻는다.", [1, 1]),
        ("Once a game: Gain 4 energy. " + "Once a game, when this nexus takes damage, gain 1 energy. " * 2, [2, 2]),
    ],
)
def test_a_trigger_with_a_limit(text, energies):
    table = battle({"c4": unit(), "b4": unit()}, side(base=nexus(text)))
    assert [table.play("attack A c5", "attack B c5", "end", "end").them.energy for _ in energies] == energies


def test_a_card_in_a_pile_is_in_no_file():
    summoner = unit("Once a turn: Summon a unit in this unit's file from your hand.")
    assert battle(side({"e2": summoner}, hand=[unit()])).step("ability A").choices() == ["decline"]


@texts("Deal damage equal to this unit's health to the enemy nexus.", "적 넥서스에게 이 유닛의 체력만큼 피해를 준다.")
def test_own_dials_and_the_enemy_nexus(text):
    table = used(text)
    assert (table["c5"].health, table["c1"].health) == (15, 20)


@texts("When your nexus is attacked, heal your nexus by 1.", "내 넥서스가 공격받으면 내 넥서스를 1만큼 회복한다.")
def test_watching_a_nexus(text):
    table = battle({"c4": unit(), "a4": unit()}, {"a5": unit(text)}).play("attack A c5", "attack B a5")
    assert table["c5"].health == 19


@texts(
    "When this nexus takes damage, heal this nexus by this nexus's attack.",
    "이 넥서스가 피해를 받으면 이 넥서스를 이 넥서스의 공격력만큼 회복한다.",
)
def test_a_nexus_speaks_of_itself(text):
    assert battle({"c4": unit()}, side(base=nexus(text, attack=1))).play("attack A c5")["c5"].health == 19
    pool = unwrap_game(load_with("one-punch", [{**nexus(text), "name": "Fort"}])).pool
    printed = pool.language.print(pool.cards["fort"].programs["text"])
    assert (printed["en"].count("this nexus"), printed["ko"].count("이 넥서스")) == (3, 3)


@texts(
    "Each allied unit has +1 speed. This unit has +1 range.",
    "모든 아군 유닛은 이동속도 +1을 얻는다. 이 유닛은 사거리 +1을 얻는다.",
)
def test_speed_and_range_can_be_raised(text):
    table = battle({"a2": unit(text)}, {"a4": unit()})
    assert {"attack A a4", "move A d2"} <= set(table.choices())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Once a turn: On 4 or more, draw a card.", "Roll a die"),
        ("Once a turn: Heal this nexus by 1.", "This card is a unit"),
        ("Once a turn: Draw a card. " * 17, "at most 16"),
        ("Once a turn: Draw a card. " + "Once a turn, when a unit attacks, draw a card. " * 18, "at most 16"),
        ("Once a turn: Retire the defender.", "attack"),
    ],
    ids=["no roll", "not a nexus", "too many", "too many triggers", "no attack"],
)
def test_text_that_cannot_work_is_refused_with_its_place(text, message):
    with pytest.raises(sampan.Error, match=f"row 2, column text.*{message}"):
        load_with("one-punch", [unit(text, name="Oddity")])


@pytest.mark.parametrize(
    ("en", "ko"),
    [
        ("Each enemy unit has -1 attack.", "모든 적 유닛의 공격력이 1 감소한다."),
        ("When this unit attacks, give it +2 health.", "이 유닛이 공격하면 자신의 체력을 2 올린다."),
        ("Special (1): Heal an allied unit by 2.", "필살기 (1): 아군 유닛 하나의 체력을 2 회복한다."),
        ("Special (1): Give an enemy unit 2 Burn.", "필살기 (1): 적 유닛 하나에게 화상 카운터를 2개 놓는다."),
        (
            "When this unit is deployed, if it is your turn, gain a deploy token.",
            "이 유닛이 출격했을 때 내 턴이라면 출격 토큰을 1개 얻는다.",
        ),
    ],
)
def test_printed_korean(en, ko):
    language = unwrap_game(sampan.load("one-punch")).pool.language
    trees = [language.read(text, "text", ("self", "printed", "board", "unit")) for text in (en, ko)]
    assert (language.print(trees[0])["ko"], trees[1]) == (ko, trees[0])
