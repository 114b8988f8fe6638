"""Texts that are easy to read as something else. Each is played, or refused."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from tests.games.gwent.table import ENEMY, FULL, ME, Table, artifact, cast, deploy, leader, special, unit
from tests.games.gwent.test_importing import card, imported
from tests.support import rule

TRAP = unit(4, "Ambush: When your opponent passes, boost self by 2.", "trap", ["Trap"])


@pytest.fixture
def published(tmp_path):
    """Imports a card, which may name a Goat, and gives its face and a table that takes the same layout as any."""

    def load(text, **fields):
        imported(card("Import", text, **fields), card("Stray Goat", "No ability.", collectible=False)).write(tmp_path)
        faces = unwrap_game(sampan.load("gwent", [tmp_path])).pool.faces

        def table(**layout):
            laid = Table(**layout)
            position = unwrap_state(laid.state).position
            position.config = type(position.config)({**position.config.faces, "101": faces["101"]})
            return laid

        return faces["100"], table

    return load


@pytest.mark.parametrize(
    "text",
    [
        "Deploy: Destroy an allied unit, then spawn a Pup on this row and boost it by the destroyed unit's power.",
        "배치: 아군 유닛 하나를 파괴한 후, 이 전열에 Pup을 생성하고 그 대상을 파괴한 유닛의 전력만큼 증폭한다.",
    ],
)
def test_the_destroyed_units_power_is_not_that_of_a_later_card(text):
    table = deploy(unit(2, text), "melee-1", "target ranged-1", ranged=[7])
    assert (table.melee, table.ranged) == ([2, 8], [])


def test_the_destroyed_unit_counts_with_the_power_that_it_died_with():
    text = "Boost each ally by 3. Destroy an ally, then damage an enemy by the destroyed unit's power."
    assert cast(text, "target melee-1", "target enemy-melee-1", melee=[2], enemy_melee=[9]).enemy_melee == [4]


@pytest.mark.parametrize("seed", range(4))
def test_a_random_enemy_on_each_row_is_one_a_row(seed):
    gunner = unit(1, "Deploy: Damage a random enemy on each row by 2.")
    table = deploy(gunner, seed=seed, enemy_melee=[5, 5, 5], enemy_ranged=[5, 5], ranged=[5])
    assert (sorted(table.enemy_melee), sorted(table.enemy_ranged), table.ranged) == ([3, 5, 5], [3, 5], [5])


def test_the_highest_and_a_chosen_unit_on_each_row_are_one_a_row():
    rows = {"enemy_melee": [4, 9], "enemy_ranged": [3, 2]}
    table = cast("Damage the highest unit on each enemy row by 1.", **rows)
    assert (table.enemy_melee, table.enemy_ranged) == ([4, 8], [2, 2])
    table = cast("Damage a unit on each enemy row by 1.", "target enemy-melee-1", "target enemy-ranged-2", **rows)
    assert (table.enemy_melee, table.enemy_ranged) == ([3, 9], [3, 1])


@pytest.mark.parametrize(
    ("text", "holder"),
    [
        ("Return an enemy unit to hand.", ENEMY),
        ("Return an enemy unit to its owner's hand.", ENEMY),
        ("적 유닛 하나를 손으로 되돌린다.", ENEMY),
        ("Return an enemy unit to your hand.", ME),
    ],
)
def test_a_returned_card_goes_to_its_owner_unless_the_text_names_a_hand(text, holder):
    table = cast(text, "target enemy-melee-1", enemy_melee=[unit(3, name="foe")])
    assert (table.ids("hand", holder), table.ids("hand", 1 - holder), table.enemy_melee) == (["foe"], [], [])


@pytest.mark.parametrize(("end", "order"), [("top", "bac"), ("bottom", "acb")])
def test_a_card_that_is_looked_at_stays_in_the_opponents_deck(end, order):
    text = f"Look at the top 3 cards from your opponent's deck and move one to the {end}."
    table = cast(text, "target b", enemy_deck=[unit(1, name=name) for name in "abc"], deck=[unit(1, name="mine")])
    assert (table.deck(ENEMY), table.deck()) == (list(order), ["mine"])


@rule("GK-1")
@pytest.mark.parametrize(
    "reaction",
    [
        "Destroy the next special card your opponent plays.",
        "Cancel the next special card played by your opponent.",
        "When your opponent plays a special card, destroy it.",
    ],
)
def test_an_imported_ambush_destroys_the_next_special_card_and_no_other(published, reaction):
    ambush, table_of = published(f"Ambush: {reaction}")
    purse = special("Gain 2 coins.", "purse")
    table = table_of(enemy_melee=[ambush], hand=[3, purse, purse]).play("play unit", "place melee-1").idle()
    assert table.told("spring") == []
    table.play("play purse")
    assert (table.me["coins"], table.ids("graveyard"), table.enemy_melee) == (0, ["purse"], [3])
    assert table.idle().play("play purse").me["coins"] == 2


@pytest.mark.parametrize("rows", [{}, {"melee": FULL, "ranged": FULL[1:]}])
def test_an_imported_spawn_goes_straight_to_the_opponents_deck(published, rows):
    giver, table_of = published("Deploy: Spawn a Stray Goat and place it at the top of your opponent's deck.")
    watcher = unit(1, "When a unit appears, gain 1 coin.")
    table = table_of(hand=[giver], enemy_deck=[3], enemy_melee=[watcher], **rows).play("play 100", "place ranged-1")
    assert (table.deck(ENEMY), table.enemy["coins"], table.turn) == (["101", "unit"], 1, ENEMY)


def test_what_follows_the_opponent_as_a_subject_is_done_by_the_opponent():
    table = cast("Your opponent draws a card and discards a card.", hand=[3], enemy_deck=[unit(1, name="drawn")])
    assert table.turn == ENEMY
    table.play("target drawn")
    assert (table.ids("graveyard", ENEMY), table.ids("hand")) == (["drawn"], ["unit"])


@pytest.mark.parametrize(("row", "after"), [([9], [5]), ([9, 1], [9, 1])])
def test_a_target_is_not_among_the_other_units_on_its_row(row, after):
    text = "Deploy: Damage an enemy by 4 if there are no other units on its row."
    assert deploy(unit(1, text), "melee-1", "target enemy-melee-1", enemy_melee=row).enemy_melee == after


def test_the_other_units_on_a_targets_row_take_in_this_card():
    text = "Deploy: Boost an ally by 3 and boost all other units on its row by 1."
    assert deploy(unit(1, text), "melee-1", "target melee-2", melee=[1, 1]).melee == [2, 4, 2]


def test_it_is_the_card_that_waits_in_the_graveyard():
    waiting = unit(5, "If this unit is in the graveyard, summon it to the Ranged row whenever you play a Beast.")
    table = deploy(unit(1, tags=["Beast"]), grave=[waiting])
    assert (table.melee, table.ranged) == ([1], [5])
    returning = unit(5, "When your opponent passes, resurrect this unit if it is in the graveyard.")
    assert Table(grave=[returning]).idle().play("pass", "place melee-1").melee == [5]


@rule("GW-16")
def test_what_follows_a_summoning_of_itself_is_skipped_if_it_was_not_summoned():
    ghost = unit(1, "Deathwish: Summon this unit from your graveyard to this row, boost it by 4, and give it Doomed.")
    for text, after in (("Destroy each ally.", (5, {"doomed": 1})), ("Trigger the Deathwish of each ally.", (1, {}))):
        left = cast(text, melee=[ghost])["melee-1"]
        assert (left["power"], left["statuses"]) == after


@rule("GK-1")
@pytest.mark.parametrize(
    "text",
    [
        "Return an allied Trap to your hand.",
        "Return an allied unit with Ambush to your hand.",
        "Choose an allied Trap and return it to your hand.",
        "Choose a Trap. Return it to your hand, then gain 1 coin.",
    ],
)
def test_a_player_can_take_back_their_own_face_down_card_unseen(text):
    table = cast(text, melee=[TRAP], enemy_melee=[TRAP])
    assert table.moves == ["target melee-1"]
    table.play("target melee-1")
    assert (table.ids("hand"), table.hand_powers(), table.melee) == (["trap"], [4], [])
    assert table.state.view(ENEMY)["seats"][ME]["hand"] == [None] * 7


@rule("GK-1")
def test_a_player_counts_their_own_face_down_cards_and_not_the_opponents():
    layout = {"melee": [TRAP], "enemy_melee": [TRAP, TRAP]}
    assert cast("Gain 1 coin for each Trap.", **layout).me["coins"] == 1
    assert cast("Return each enemy Trap to hand.", **layout).enemy_melee == [None, None]


@pytest.mark.parametrize(
    ("make", "text", "reason"),
    [
        (special, "Damage an enemy unit by the destroyed unit's power.", "Nothing earlier"),
        (special, "Destroy an enemy unit and lock it.", "not in play"),
        (special, "Damage an artifact by 2.", "can do nothing"),
        (special, "Boost self by 2.", "can do nothing"),
        (special, "Destroy an allied Trap (face up or down).", "only be returned or counted"),
        (special, "Return an enemy Trap (face up or down) to hand.", "only by its own player"),
        (special, 'Give an ally "Fee 0: Gain 1 coin."', "at least 1 coin"),
        (special, 'Give an ally "When you mulligan this unit, gain 1 coin."', "cannot wait"),
        (special, 'Give an ally "When you discard this unit, gain 1 coin."', "cannot wait"),
        (special, 'Give an ally "When you pass, play this unit from your deck."', "cannot wait"),
        (artifact, "While this card is in your hand, each ally has +1 power.", "only while its card is on the board"),
        (artifact, "When this card takes damage, gain 1 coin.", "never happens"),
        (leader, "Deathwish: Gain 1 coin.", "stands on a row"),
        (
            lambda text: unit(1, text),
            "When an ally is destroyed, if this unit is in your graveyard, summon it to the Melee row.",
            "This could mean",
        ),
    ],
)
def test_text_that_is_ambiguous_or_can_never_act_is_refused(make, text, reason):
    with pytest.raises(sampan.Error, match=reason):
        make(text)


@pytest.mark.parametrize(
    "text",
    [
        "When you win a round, summon this unit from your graveyard to a random row.",
        "When you lose a round, resurrect this unit.",
        "At the end of the round, spawn a Pup on this row.",
        "At the end of the round, boost self by 3.",
        "라운드에서 승리하면 이 유닛을 무덤에서 무작위 열에 소환한다.",
    ],
)
def test_what_the_clearing_of_the_board_would_undo_at_once_is_refused(text):
    with pytest.raises(sampan.Error, match="about to be cleared"):
        unit(2, text)


@pytest.mark.parametrize(
    "text",
    [
        "When you win a round, summon this unit from your graveyard to the allied melee row and give it Resilience.",
        "At the start of the round, summon this unit from your graveyard to the allied melee row.",
    ],
)
def test_a_unit_can_come_back_for_the_next_round(text):
    table = Table(grave=[unit(2, text)], melee=[5]).play("pass", "pass")
    assert (table.wins, table.melee) == ((1, 0), [2])
