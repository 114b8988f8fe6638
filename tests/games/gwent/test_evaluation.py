"""The computer's sense of a position, as its play shows it."""

import pytest

from sampan.bots.search.judges import Judge
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from tests.games.gwent.table import ME, Table, artifact, leader, sheet_row, special, unit
from tests.support import load_with, seeded_bots

CHIEF = leader("Order: Boost an allied unit by 2. Charges: 3.")


def choices(table, levels=("easy", "normal", "hard")):
    return {table.state.notation(bot.choose(table.state, ME)) for bot in seeded_bots(*levels)}


def table_of(hand, **layout):
    usual = {"spares": 0, "enemy_hand": [6] * len(hand), "deck": [6] * 9, "enemy_deck": [6] * 9}
    return Table(hand=hand, **{"enemy_spares": 0, **usual, **layout})


@pytest.mark.parametrize("cards", [3, 6])
def test_it_stops_once_the_round_is_won(cards):
    archer = unit(9, "Order: Damage an enemy unit by 2.")
    table = table_of([2] * cards, spares=1, melee=[archer], enemy_melee=[4], leader=CHIEF).idle().play("pass")
    assert choices(table) == {"pass"}


def test_in_a_won_round_it_spends_only_cards_that_a_full_hand_would_waste():
    for bot in seeded_bots("easy", "normal", "hard"):
        table = table_of([2] * 9, spares=1, melee=[9], enemy_melee=[4]).idle().play("pass")
        while table.wins == (0, 0):
            table.play(bot.choose(table.state, ME))
        assert (table.wins, len(table.me["hand"])) == ((1, 0), 10)


def test_it_takes_a_round_that_one_card_wins():
    table = table_of([6] * 6, spares=1, melee=[3], enemy_melee=[5]).idle().play("pass")
    assert choices(table) == {"play unit"}


def test_it_answers_a_dry_pass_with_a_card_even_from_a_full_hand():
    table = table_of([4] * 10, enemy_melee=[1], deck=[4] * 9).play("pass", "pass", "keep", "keep", "pass")
    assert choices(table) == {"play unit"}


def test_it_lets_a_first_round_go_that_would_take_its_whole_hand():
    table = table_of([6] * 5, spares=1, enemy_melee=[28]).idle().play("pass")
    assert choices(table) == {"pass"}


@pytest.mark.parametrize("beta", [False, True])
def test_it_does_not_chase_a_lost_round_unless_the_match_hangs_on_it(beta):
    usual = 10 if beta else 6
    cards = {"hand": [usual] * 5, "enemy_hand": [usual] * 5, "deck": [usual] * 9, "enemy_deck": [usual] * 9}
    table = Table(beta=beta, spares=1, enemy_spares=0, enemy_melee=[4 * usual], **cards).idle().play("pass")
    assert choices(table) == {"pass"}
    unwrap_state(table.state).position.sides[1 - ME].wins = 1
    assert "pass" not in choices(table)


def round_two(mine, theirs, deck=6, **layout):
    """I have won round 1, and we have each drawn three cards of this power."""
    table = table_of(mine, enemy_hand=theirs, melee=[1], deck=[deck] * 9, **layout)
    return table.play("pass", "pass", "keep", "keep")


def test_it_dry_passes_to_gain_a_card_when_round_two_is_out_of_reach():
    table = round_two([7] * 2, [6] * 4, deck=7)
    assert choices(table, ("normal", "hard")) == {"pass"}


def test_it_bleeds_an_opponent_with_cards_that_a_full_hand_would_waste():
    assert choices(round_two([4] * 7, [9] * 7, enemy_leader=CHIEF), ("normal", "hard")) == {"play unit"}


def test_it_mulligans_a_card_that_works_only_from_the_deck_and_keeps_a_good_hand():
    text = "At the start of your turn, if you are losing, summon this unit from your deck to a random row."
    table = table_of([7, unit(7, text, "relief"), 7], deck=[7] * 3 + [6] * 12, melee=[1]).play("pass", "pass")
    assert choices(table) == {"mulligan relief"}
    assert choices(table.play("mulligan relief")) == {"keep"}


def test_it_mulligans_a_card_that_does_nothing():
    table = table_of([7, special(name="blank"), 7], deck=[6] * 15, melee=[1]).play("pass", "pass")
    assert choices(table) == {"mulligan blank"}


def test_it_does_not_throw_away_a_poor_card_from_a_full_hand():
    assert not any(move.startswith("discard") for move in choices(table_of([unit(1, name="poor"), *[6] * 9])))


def test_it_plays_its_last_card_in_a_lost_match():
    table = table_of([4], enemy_hand=[40, 1, 1], deck=[], enemy_deck=[]).play("pass", "pass")
    table.play("play unit", "place melee-1")
    assert choices(table) == {"play unit"}


def test_it_puts_an_order_on_the_row_where_it_works():
    archer = unit(3, "Order (Ranged): Damage an enemy unit by 2. Charges: 2.", "archer")
    table = table_of([archer, *[6] * 5], enemy_melee=[6]).play("play archer")
    assert choices(table) == {"place ranged-1"}


def test_a_cards_worth_knows_what_it_spawns_and_whom_it_harms():
    assert special("Spawn a Cellar Wyrm on this row.").worth == 6
    assert unit(9, "Deploy: Damage an allied unit by 2.").worth == 7
    assert unit(9, "Deploy: Damage an enemy unit by 2.").worth == 11


def test_playouts_find_out_what_new_cards_do_in_their_deck():
    texts = {
        "Plain": "",
        "Idle": "Deploy: Destroy an enemy artifact.",
        "Deaf": "When you discard a card, boost self by 3.",
        "Keen": "At the end of your turn, boost self by 2.",
        "Sharp": "Deploy: Damage an enemy unit by 3.",
    }
    game = load_with("gwent", [sheet_row(name, text, power=4) for name, text in texts.items()])
    faces = [unwrap_game(game).pool.faces[name.lower()] for name in texts]
    ratings = unwrap_game(game).strategy.rating_cache.ratings(unwrap_game(game).strategy, [leader(), *faces * 5])
    plain, idle, deaf, keen, sharp = (ratings.of(face).worth for face in faces)
    assert min(face.worth for face in faces[1:]) > 5
    assert [plain, idle, deaf] == pytest.approx([4, 4, 4], abs=0.6)
    assert 6 < sharp < 8 < keen


def chance(table):
    state = unwrap_state(table.state)
    return Judge(state.strategy, state.strategy.evaluator()).chance(state.position, ME)


@pytest.mark.parametrize(
    ("gift", "is_good"),
    [
        ("Give each unit Rupture.", False),
        ("Give each unit Bounty.", False),
        ("Give each unit Veil.", True),
        ('Infuse each unit with "Deathwish: Draw a card."', True),
    ],
)
def test_a_modern_status_counts_for_or_against_its_side(gift, is_good):
    # The leader's Order keeps the turn from ending.
    tables = (table_of([special(text), 6, 6], melee=[6], leader=CHIEF) for text in (gift, ""))
    given, plain = (table.play("play special") for table in tables)
    assert chance(given) != chance(plain)
    assert (chance(given) > chance(plain)) == is_good


def test_echoes_and_chapters_to_come_are_worth_something():
    blast = "Damage an enemy unit by 12."
    echo, plain = (chance(table_of([6] * 4, grave=[special(text)])) for text in (f"Echo. {blast}", blast))
    assert echo > plain
    opening = "Scenario: Progress whenever you play an Elf. Chapter 1:"
    rich, poor = (chance(table_of([6] * 4, melee=[artifact(f"{opening} Boost a unit by {n}.")])) for n in (9, 1))
    assert rich > poor


def test_it_does_not_go_on_paying_a_fee_that_gains_nothing():
    table = table_of([6] * 4, spares=1, melee=[unit(3, "Fee 1: Gain 1 coin.")], coins=3).play("discard spare")
    assert choices(table) == {"end"}
