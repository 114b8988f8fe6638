"""What the phrases for piles, places, amounts and conditions do, in the wordings that published cards favour."""

import pytest

from sampan.games.public import unwrap_game
from tests.games.gwent.table import ENEMY, Table, artifact, cast, deploy, game, leader, special, unit

ELF, DWARF = unit(2, name="elf", tags=["Elf"]), unit(4, name="dwarf", tags=["Dwarf"], color="gold", faction="scoiatael")


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Destroy the lowest enemy(s).", [4, 6, 7]),
        ("Damage up to 2 of the lowest enemies by 1 and destroy one of the highest enemies.", [2, 4, 2, 6]),
        ("Damage the leftmost enemy by 1 and the 2 rightmost enemies by 2.", [2, 4, 3, 4, 5]),
        ("Damage the enemies at both ends by 1.", [2, 4, 3, 6, 6]),
        ("Damage all enemies with odd power by 1.", [2, 4, 2, 6, 6]),
        ("Damage all enemies whose power is a multiple of 3 by 1.", [2, 4, 2, 5, 7]),
        ("Destroy all enemies with 4 power.", [3, 3, 6, 7]),
        ("Destroy all enemies with power greater than the number of Elf allies.", []),
        ("Destroy all enemies with power less than or equal to your coins.", [4, 6, 7]),
        ("Damage all enemies on the ranged row by 1.", [3, 4, 3, 6, 7]),
        ("Damage all enemies on the enemy melee row by 1.", [2, 3, 2, 5, 6]),
        ("Damage all units on the enemy row with the most units by 1.", [2, 3, 2, 5, 6]),
        ("Damage all enemies by half their power.", [2, 2, 2, 3, 4]),
        ("Damage all enemies by half their power (rounding up).", [1, 2, 1, 3, 3]),
        ("Damage the highest enemy by twice the power of your highest ally.", [3, 4, 3, 6, 3]),
        ("Destroy the highest enemy, then damage the units adjacent to it by 1.", [3, 4, 3, 5]),
        ("Choose the highest enemy and damage all units on its row by 1.", [2, 3, 2, 5, 6]),
        ("Damage the highest enemy by 1. Repeat 2 times.", [3, 4, 3, 5, 5]),
        ("Damage all enemies by 3. If any were destroyed, repeat this ability once.", [1]),
        ("Damage the highest enemy by 1. Increase the damage by 2 for each Elf ally.", [3, 4, 3, 6, 4]),
        ("Damage the highest enemy by 2. If you have 3 or more coins, double that amount.", [3, 4, 3, 6, 3]),
        ("Damage the highest enemy by 2. If it has 7 or more power, destroy it instead.", [3, 4, 3, 6]),
        ("Damage the highest enemy by 2. Hoard 4: Damage it by 5 instead.", [3, 4, 3, 6, 5]),
        ("Set the power of the highest enemy to 1.", [3, 4, 3, 6, 1]),
        ("Swap the power of the highest and lowest unit.", [3, 4, 3, 6, 2]),
        ("Boost all enemies by 1. Destroy all non-boosted enemies.", [4, 5, 4, 7, 8]),
        ("Damage all enemies by 2. Heal the highest enemy.", [1, 2, 1, 4, 7]),
        ("Choose all units. Damage the enemies among them by 1.", [2, 3, 2, 5, 6]),
        ("Each player destroys their highest unit.", [3, 4, 3, 6]),
    ],
)
def test_whom_an_effect_touches_and_by_how_much(text, row):
    assert cast(text, melee=[ELF], enemy_melee=[3, 4, 3, 6, 7], coins=3).enemy_melee == row


@pytest.mark.parametrize(
    ("noun", "fitting"),
    [
        ("non-Elf unit", [2, 3]),
        ("unit that is not a Pup", [1, 2, 3]),
        ("non-gold unit", [1, 3]),
        ("Scoia'tael unit", [2]),
        ("non-Scoia'tael unit", [1, 3]),
        ("Elf, Dwarf or Dryad", [1, 2]),
        ("Deathwish unit", [3]),
        ("unit with Orders", [3]),
        ("Doomed unit", [3]),
        ("disloyal unit", [3]),
        ("spying unit", [3]),
    ],
)
def test_what_a_noun_fits(noun, fitting):
    odd = unit(1, "Spying. Doomed. Deathwish: Gain 1 coin. Order: Gain 1 coin.")
    assert cast(f"Lock a {noun}.", enemy_melee=[ELF, DWARF, odd]).moves == [f"target enemy-melee-{n}" for n in fitting]


@pytest.mark.parametrize(
    ("target", "row"),
    [
        ("the unit to the right", [1, 1, 5, 2, 1]),
        ("2 units to the left", [2, 2, 5, 1, 1]),
        ("2 units on each side", [2, 2, 5, 2, 2]),
        ("self and the unit on its left", [1, 2, 6, 1, 1]),
        ("the unit with the highest base power", [1, 1, 6, 1, 1]),
        ("the leftmost unit and all copies of it", [2, 2, 5, 2, 2]),
        ("each different unit", [2, 2, 5, 2, 2]),
        ("each unit on another row", [1, 1, 5, 1, 1]),
        ("each other unit on this side", [2, 2, 5, 2, 2]),
    ],
)
def test_places_near_a_card(target, row):
    assert deploy(unit(5, f"Deploy: Boost {target} by 1.", "new"), "melee-3", melee=[1] * 4).melee == row


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ("you have an Elf in your hand", {"hand": [ELF]}, {"enemy_hand": [ELF]}),
        ("you have 2 or more Elves in your graveyard", {"grave": [ELF, ELF]}, {"grave": [ELF]}),
        ("there are no Elves in your deck", {"deck": [DWARF]}, {"deck": [ELF]}),
        ("there are 2 or more units on the opposite row", {"enemy_melee": [1, 1]}, {"enemy_ranged": [1, 1]}),
        ("there is an Elf on the other row", {"ranged": [ELF]}, {"melee": [ELF]}),
        ("this is the only card on this row", {"ranged": [1]}, {"melee": [artifact()]}),
        ("you control fewer units than your opponent", {"enemy_melee": [1, 1]}, {"enemy_melee": [1]}),
        ("you are winning", {"enemy_melee": [2]}, {"enemy_melee": [3]}),
        ("played adjacent to a Dwarf", {"melee": [DWARF]}, {"melee": [ELF, DWARF]}),
    ],
)
def test_a_condition(condition, holds, fails):
    card = unit(3, f"Deploy: If {condition}, gain 1 coin. Otherwise, gain 2 coins.")
    assert [deploy(card, **layout).me["coins"] for layout in (holds, fails)] == [1, 2]


@pytest.mark.parametrize(
    ("condition", "before", "coins"),
    [
        ("neither player has passed", ["discard spare", "end", "discard spare"], 1),
        ("neither player has passed", ["discard spare", "end", "pass"], 0),
        ("your opponent has passed", ["discard spare", "end", "pass"], 1),
        ("your leader's ability was used this turn", ["order leader", "row melee"], 1),
        (
            "your leader's ability was used this turn",
            ["order leader", "row melee", "discard spare", "discard spare"],
            0,
        ),
        ("Fog is anywhere on the board", ["order leader", "row melee"], 1),
        ("Frost is anywhere on the board", ["order leader", "row melee"], 0),
        ("your starting deck has no duplicates", [], 0),
    ],
)
def test_a_condition_on_what_has_happened(condition, before, coins):
    table = Table(hand=[special(f"If {condition}, gain 1 coin.")], leader=leader("Order: Apply Fog to a row."))
    assert table.play(*before, "play special").me["coins"] == coins


@pytest.mark.parametrize(("pile", "power"), [("graveyard", 7), ("deck", 3)])
def test_where_a_card_was_played_from(pile, power):
    card = unit(3, "Deploy: If played from the graveyard, boost self by 4.")
    assert cast(f"Play a unit from your {pile}.", "target unit", "place melee-1", grave=[card], deck=[card]).melee == [
        power
    ]


def test_two_ifs_about_one_cards_state_exclude_each_other():
    text = "Boost an enemy by 1. If it's boosted, damage it by 3. If it's damaged, boost it by 9."
    assert cast(text, "target enemy-melee-1", enemy_melee=[5]).enemy_melee == [3]


def test_what_was_removed_or_destroyed_can_be_counted():
    row = [unit(1, "Armor 2."), unit(2, "Armor 1."), 9]
    assert deploy(
        unit(1, "Deploy: Remove Armor from all enemies and boost self by the amount removed."), enemy_melee=row
    ).melee == [4]
    assert deploy(
        unit(1, "Deploy: Damage all enemies by 3. For each unit destroyed, boost self by 2."), enemy_melee=row
    ).melee == [5]
    assert deploy(
        unit(1, "Deploy: Banish all cards in your graveyard, then boost self by 1 for each."), grave=row
    ).melee == [4]


def test_split_damage_is_not_wasted_on_the_dead():
    assert [
        sum(cast("Split 6 damage randomly between all enemies.", seed=seed, enemy_melee=[1, 1, 9]).enemy_melee)
        for seed in range(4)
    ] == [5] * 4


def test_a_random_amount_keeps_within_its_bounds():
    text = "Boost all allies by a random amount between 2 and 3."
    assert set(cast(text, melee=[1] * 9).melee) == {3, 4}


def test_up_to_may_stop_early():
    table = cast("Damage up to 3 enemies by 1.", "target enemy-melee-2", enemy_melee=[5, 5, 5])
    assert table.moves == ["target enemy-melee-1", "target enemy-melee-3", "decline"]
    assert table.play("decline").enemy_melee == [5, 4, 5]


@pytest.mark.parametrize(("option", "after"), [(1, (2, 5)), (2, (0, 4))])
def test_a_choice_of_two_effects(option, after):
    table = cast("Gain 2 coins, or damage all enemies by 1.", f"option {option}", enemy_melee=[5])
    assert (table.me["coins"], *table.enemy_melee) == after


@pytest.mark.parametrize(
    ("answers", "grave", "coins"), [(["accept", "target unit"], [1], 1), (["decline"], [1], 0), (["accept"], [], 0)]
)
def test_if_you_do(answers, grave, coins):
    assert (
        cast("You may banish a unit in your graveyard. If you do, gain 1 coin.", *answers, grave=grave).me["coins"]
        == coins
    )


def test_statuses_are_toggled_and_removed():
    row = [unit(1, "Resilience. Shield."), 1]
    table = cast("Give or remove Resilience from all enemies. Remove Shield from all enemies.", enemy_melee=row)
    assert [card["statuses"] for card in table.enemy["rows"][0]] == [{}, {"resilience": 1}]


def test_an_additional_boost_does_not_feed_itself():
    assert cast(
        "Boost all allies by 1.", melee=[unit(1, "When this unit is boosted, boost it by an additional 2.")]
    ).melee == [4]


@pytest.mark.parametrize(
    ("text", "answers", "hand", "deck"),
    [
        ("Draw the top gold card from your deck.", [], ["dwarf"], ["elf", "unit"]),
        ("Move the bottom card from your deck to the top.", [], [], ["unit", "elf", "dwarf"]),
        (
            "Look at the top 2 cards from your deck, then play one and place the other on the bottom of your deck.",
            ["target dwarf", "place melee-1"],
            [],
            ["unit", "elf"],
        ),
        ("Draw the top 2 cards from your deck. Keep one and discard the other.", ["target elf"], ["elf"], ["unit"]),
        ("Spawn 2 Pups on top of your deck. Draw a card.", [], ["pup"], ["pup", "elf", "dwarf", "unit"]),
    ],
)
def test_the_order_of_a_deck(text, answers, hand, deck):
    table = cast(text, *answers, deck=[ELF, DWARF, 1])
    assert (table.ids("hand"), table.deck()) == (hand, deck)


def test_a_card_put_on_top_of_a_searched_deck_stays_there():
    for text in (
        "Move any card from your deck to the top.",
        "Look at 9 random cards from your deck and move one to the top.",
    ):
        for seed in range(3):
            assert cast(text, "target dwarf", seed=seed, deck=[1, 2, 3, 4, 5, DWARF]).deck()[0] == "dwarf"


def test_the_opponent_draws_discards_and_summons_their_own_cards():
    text = "Your opponent draws a card. Your opponent discards the highest unit in their hand. "
    text += "Your opponent summons the top unit from their deck to the opposite row."
    table = deploy(unit(1, f"Deploy: {text}"), enemy_deck=[ELF, special(), 5], enemy_hand=[DWARF])
    assert (table.ids("hand", ENEMY), table.ids("graveyard", ENEMY), table.enemy_melee) == (["elf"], ["dwarf"], [5])


def test_a_card_shuffled_into_the_opponents_deck_is_theirs_and_hidden():
    table = cast("Shuffle all allies into your opponent's deck. Your opponent draws a card.", melee=[ELF])
    assert (table.ids("hand", ENEMY), any(table.enemy["hand"])) == (["elf"], False)


@pytest.mark.parametrize(("theirs", "coins"), [([1], 1), ([4], 0), ([], 0)])
def test_revealing_from_both_decks(theirs, coins):
    assert (
        cast(
            "Reveal a random unit in both decks. If yours has more power, gain 1 coin.", deck=[4], enemy_deck=theirs
        ).me["coins"]
        == coins
    )


def test_a_deploy_that_repeats_itself_stops_when_it_has_no_target():
    table = deploy(unit(1, "Deploy: Damage a random enemy by 1, then repeat the Deploy ability."), enemy_melee=[2, 3])
    assert (table.enemy_melee, table.state.over) == ([], False)


def test_another_cards_abilities_can_be_set_off():
    row = [unit(1, "Deploy: Gain 1 coin. Profit 5."), unit(1, "Deathwish: Gain 2 coins.")]
    assert (
        cast("Trigger the Deploy abilities of all allies. Trigger the Deathwish of all allies.", melee=row).me["coins"]
        == 3
    )


@pytest.mark.parametrize(
    ("trigger", "cause", "near_miss"),
    [
        ("Whenever an enemy appears", "Spawn a Pup on the enemy melee row.", "Spawn a Pup on the melee row."),
        ("Whenever an ally is healed", "Damage all allies by 1. Heal all allies.", "Heal all allies."),
        ("Whenever an enemy on the opposite row takes damage", "Damage all enemies by 1.", "Damage all allies by 1."),
        ("Whenever a unit is destroyed during your turn", "Destroy all enemies.", "Banish all enemies."),
        (
            "Whenever you play a unit from your graveyard",
            "Play the highest unit from your graveyard on the melee row.",
            "Spawn and play a Pup on the melee row.",
        ),
        ("Whenever a card is revealed", "Reveal the top card from your deck.", "Look at the top card from your deck."),
        ("When this unit moves to the graveyard", "Destroy all allies.", "Banish all allies."),
        ("When this unit is discarded or destroyed", "Destroy all allies.", "Move all allies to your graveyard."),
        ("Melee: Whenever you play a special card", "Draw a card.", "Move all allies to the other row."),
    ],
)
def test_a_trigger_waits_for_its_event(trigger, cause, near_miss):
    layout = {"melee": [unit(5, f"{trigger}, gain 1 coin.")], "enemy_melee": [5], "grave": [1], "deck": [1]}
    assert [cast(text, **layout).me["coins"] for text in (cause, near_miss)] == [1, 0]


@pytest.mark.parametrize(
    ("trigger", "won", "lost", "tied"),
    [
        ("When you win a round", 1, 0, 1),
        ("Whenever you lose a round", 0, 1, 0),
        ("On round end", 1, 1, 1),
        ("When you pass", 1, 1, 1),
        ("At the end of your opponent's turn", 1, 1, 1),
    ],
)
def test_triggers_at_a_rounds_end(trigger, won, lost, tied):
    watcher = unit(2, f"{trigger}, gain 2 coins.")
    tables = [Table(melee=[watcher], enemy_melee=[power]).play("pass", "pass") for power in (1, 3, 2)]
    assert [table.me["coins"] for table in tables] == [won, lost, tied]


def test_orders_and_payments_are_noticed():
    watcher = unit(1, "Whenever you use an Order, boost self by 1. Whenever you spend coins, boost self by 10.")
    table = Table(melee=[watcher, unit(1, "Order: Draw a card. Fee 1: Draw a card.")], coins=1)
    assert [table.play(move).melee[0] for move in ("order melee-2", "fee melee-2")] == [2, 12]


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        (
            "Gain 7 Charges whenever you play a Pirate.\nOrder: Heal self.",
            "당신이 해적 하나를 낼 때마다 7 충전을 획득한다.\n명령: 스스로 치유한다.",
        ),
        ("Ranged: Every turn, on turn start, boost self by 7.", "원거리: 매 턴 시작 시, 7만큼 스스로 증폭한다."),
        (
            "Deathwish: Spawn a Pup and Summon it to the other allied row.",
            "유언: Pup 하나를 생성하고 다른 아군 전열로 소환한다.",
        ),
        (
            "Deploy, Bloodthirst 7: Lock a Gnome ally and boost it by 7.",
            "배치, 피의 굶주림 7: 노움 아군 하나를 구속하고 7만큼 증폭한다.",
        ),
        (
            "Order: Banish the top 7 cards from your opponent's deck.",
            "명령: 상대 덱의 맨 위에 있는 카드 7장을 추방한다.",
        ),
        ("Order: Play the lowest unit from your deck.", "명령: 내 덱에 있는 유닛 중 가장 약한 유닛을 낸다."),
        (
            "Order: Play the unit with the strongest base power from your deck.",
            "명령: 내 덱에 있는 유닛 중 기본 전력이 가장 높은 유닛을 낸다.",
        ),
    ],
)
def test_the_published_wording_of_both_languages_gives_one_program(english, korean):
    read = unwrap_game(game()).pool.language.read
    context = ["self", "printed", "board", "unit"]
    assert read(english, "text", context) == read(korean, "text", context)
