"""Texts that are easy to misread: each plays as its reader would expect, or is refused."""

import pytest

import sampan
from sampan.games.public import unwrap_game
from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, battle, each, held, hero
from tests.support import rule

FRONT = "vanguard-left"
STRIKE = f"attack {FRONT} {FRONT}"


@pytest.mark.parametrize(
    "text",
    [
        "이 유닛이 공격하면 그 대상에게 2 피해를 준다.",
        "이 영웅이 공격하면 그 대상에게 2 피해를 준다.",
        "When this hero attacks, deal 2 damage to that hero.",
    ],
)
def test_the_target_of_an_attack_is_the_defender(text):
    table = battle({FRONT: hero(text)}, {FRONT: hero()}).play(STRIKE)
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({}, {FRONT: 3})


@pytest.mark.parametrize(
    "text",
    ["이 영웅이 공격받으면 그 대상에게 2 피해를 준다.", "When this hero is attacked, deal 2 damage to the attacker."],
)
def test_the_other_party_of_being_attacked_is_the_attacker(text):
    table = battle({FRONT: hero()}, {FRONT: hero(text)}).play(STRIKE)
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({FRONT: 2}, {FRONT: 1})


@pytest.mark.parametrize(
    "text",
    [
        "When this hero attacks, deal 2 damage to each hero in the defender's row.",
        "이 영웅이 공격하면 공격 대상과 같은 가로줄에 있는 모든 영웅에게 2만큼 피해를 준다.",
    ],
)
def test_a_row_can_be_the_defenders(text):
    table = battle({FRONT: hero(text)}, {FRONT: hero(), "vanguard-right": hero(), "rear-left": hero()}).play(STRIKE)
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({}, {FRONT: 3, "vanguard-right": 2})


@pytest.mark.parametrize(
    "text",
    [
        "Spell: Choose an enemy hero. Deal 2 damage to each hero in its row.",
        "Spell: Choose an enemy hero. Deal 2 damage to each hero in that hero's row.",
        "마법: 적 영웅 하나를 고른다. 그 대상과 같은 가로줄에 있는 모든 영웅에게 2만큼 피해를 준다.",
    ],
)
def test_a_row_can_be_a_chosen_heros(text):
    table = battle({FRONT: hero(text)}, {FRONT: hero(), "rear-left": hero(), "rear-right": hero()})
    table.play(f"spell {FRONT}", "target enemy-rear-left")
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({}, {"rear-left": 2, "rear-right": 2})


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("rear", "When this hero attacks, deal 1 damage to it.", "“this hero” or “the defender”"),
        ("rear", "When this unit is attacked, give it -2 attack.", "“this hero” or “the attacker”"),
        ("rear", "When this hero attacks, deal 1 damage to each hero in its row.", "“this hero” or “the defender”"),
        ("rear", "마법: 적 영웅 하나를 고른다. 같은 가로줄에 있는 모든 영웅에게 2만큼 피해를 준다.", "Whose row"),
        ("rear", "When this hero is attacked, the attacker strikes back.", "never strikes back"),
        ("rear", "When an allied hero falls, it makes an attack.", "is not in play by then"),
        ("rear", "아군 영웅이 쓰러지면 그 대상이 한 번 공격한다.", "is not in play by then"),
        ("hand", "Order: Copy the order of your leader.", "can do nothing to “your leader”"),
        ("hand", "주문: 내 리더의 주문을 복사한다.", "can do nothing to “your leader”"),
        ("hand", "Order: Look at your opponent's hand and discard a card.", "two ways"),
        ("rear", "When this hero falls, draw cards equal to the number of power markers on this hero.", "no markers"),
        ("rear", "When a hero falls, draw cards equal to the number of markers on it.", "no markers"),
        ("rear", "이 영웅이 쓰러지면 적 리더에게 이 영웅의 힘 마커 수만큼 피해를 준다.", "no markers"),
    ],
)
def test_what_is_ambiguous_or_can_never_act_is_refused(column, text, cause):
    with pytest.raises(sampan.Error, match=cause):
        battle({FRONT: hero(**{column: text})})


@pytest.mark.parametrize(
    "text", ["When this hero is attacked, it strikes back.", "이 영웅이 공격받으면 그 대상이 반격한다."]
)
def test_it_is_the_attacked_hero_that_strikes_back(text):
    assert battle({FRONT: hero()}, {FRONT: hero(text, attack=3)}).play(STRIKE).mine[FRONT].damage == 3


def test_a_fallen_hero_attacks_once_it_is_revived():
    table = battle({FRONT: hero("When this hero falls, revive it. It makes an attack.", damage=9)}).play("pass", "pass")
    assert table.play(f"target enemy-{LEADER}").theirs[LEADER].damage == 1


def test_the_markers_of_a_hero_that_stands_are_counted_when_another_falls():
    text = (
        "When an enemy hero falls, put 2 markers on this hero. Draw cards equal to the number of markers on this hero."
    )
    assert len(battle({FRONT: hero(text)}, {FRONT: hero(damage=9)}).end_wave().pile("hand")) == 2


def test_no_built_in_card_is_printed_as_its_own_target():
    pool = unwrap_game(sampan.load("pixel-tactics")).pool
    korean = " ".join(pool.info(card)["text"]["ko"] for card in pool.cards.values())
    assert "이 영웅이 공격받으면 반격한다" in korean
    assert "이 영웅이 공격한 후 자신에게 힘 마커를" in korean


@pytest.mark.parametrize(
    "text",
    [
        "Order: Defeat an allied hero, then recruit a hero from your hand. "
        "Deal damage equal to the defeated hero's attack to the enemy leader.",
        "주문: 아군 영웅 하나를 쓰러뜨린 후, 손에서 영웅 하나를 배치한다. "
        "적 리더에게 쓰러진 영웅의 공격력만큼 피해를 준다.",
    ],
)
def test_the_defeated_hero_is_not_the_one_recruited_after_it(text):
    table = battle({FRONT: hero(attack=7)}, hand=[held("swap", text), held("goat")])
    assert table.play("order swap", f"target {FRONT}", "target goat", "slot rear-left").theirs[LEADER].damage == 7


@rule("PT-43")
@pytest.mark.parametrize(
    ("text", "taker"),
    [
        ("Order: Return an enemy hero to hand.", THEM),
        ("주문: 적 영웅 하나를 손으로 되돌린다.", THEM),
        ("Order: Return an enemy hero to your hand.", ME),
        ("주문: 적 영웅 하나를 내 손으로 되돌린다.", ME),
    ],
)
def test_a_hero_returns_to_its_owners_hand_unless_the_text_says_whose(text, taker):
    table = battle(theirs={FRONT: held("ant")}, hand=[held("gust", text)]).play("order gust", f"target enemy-{FRONT}")
    assert (table.pile("hand", taker), table.pile("hand", 1 - taker)) == (["ant"], [])


@rule("PT-43")
@pytest.mark.parametrize(
    "text",
    [
        "Order: Look at the top 3 cards of your opponent's deck, then move one to the top.",
        "주문: 상대의 덱 맨 위의 카드 3장을 본 후, 그중 하나를 덱 맨 위로 옮긴다.",
    ],
)
def test_a_card_moved_to_the_top_stays_in_its_deck(text):
    table = battle(hand=[held("peek", text)]).play("order peek")
    decks, pick = [seat["deck"] for seat in table.view.seats], table.choices()[1]
    assert [seat["deck"] for seat in table.play(pick).view.seats] == decks
    assert table.play("pass", "draw").pile("hand", THEM) == [pick.split()[1]]


@rule("PT-23")
@pytest.mark.parametrize("text", ["Order: Deal 1 damage to your unit.", "주문: 내 부대에게 1만큼 피해를 준다."])
def test_your_unit_is_your_heroes_and_your_leader(text):
    table = battle({FRONT: hero(), "rear-left": CORPSE}, {FRONT: hero()}, hand=[held("quake", text)])
    table.play("order quake")
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({FRONT: 1, LEADER: 1}, {})


@pytest.mark.parametrize("text", ["Order: Discard a random card.", "주문: 카드 하나를 버린다."])
def test_a_discarded_card_is_one_in_the_hand(text):
    table = battle({FRONT: hero()}, hand=[held("toss", text), held("ant")]).play("order toss")
    assert (table.pile("hand"), list(table.mine)) == ([], [FRONT, LEADER])


@rule("PT-41")
def test_a_delayed_effect_keeps_the_defender_of_its_attack():
    text = "When this hero attacks, at the end of this turn, deal 2 damage to the defender."
    table = battle({FRONT: hero(text)}, {FRONT: hero()}).play(STRIKE)
    assert (table.theirs[FRONT].damage, table.play("pass").theirs[FRONT].damage) == (1, 3)


@pytest.mark.parametrize(
    ("effect", "drawn"),
    [("This hero can act again", 1), ("Your leader can act again", 0), ("Move this hero to an empty slot", 1)],
)
def test_an_effect_that_changes_nothing_did_not_happen(effect, drawn):
    table = battle({FRONT: hero(f"Spell: {effect}. If you do, draw a card.")})
    before = len(table.pile("hand"))
    table.play(f"spell {FRONT}")
    if effect.startswith("Move"):
        table.play(table.choices()[0])
    assert len(table.pile("hand")) - before == drawn


@pytest.mark.parametrize(
    ("text", "whose", "by_action", "by_order"),
    [
        ("Whenever you clear a corpse, deal 2 damage to this hero.", ME, 2, 4),
        ("내가 시체를 매장하면 이 영웅에게 2 피해를 준다.", ME, 2, 4),
        ("When you take the clear action, deal 2 damage to this hero.", ME, 2, 0),
        ("When an opponent clears a corpse, deal 2 damage to this hero.", THEM, 2, 4),
        ("Whenever you clear a corpse, deal 2 damage to this hero.", THEM, 0, 0),
    ],
)
def test_an_effect_clears_corpses_as_the_action_does(text, whose, by_action, by_order):
    def damage_after(move):
        units = [{"rear-left": CORPSE, "rear-right": CORPSE}, {}]
        units[whose][FRONT] = hero(text)
        table = battle(*units, hand=[held("sweep", "Order: Clear each corpse.")]).play(move)
        return table.unit(whose)[FRONT].damage

    assert (damage_after("clear rear-left"), damage_after("order sweep")) == (by_action, by_order)
