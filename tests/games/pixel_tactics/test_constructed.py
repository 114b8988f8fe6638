"""The ban list."""

import json

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_deck, unwrap_game
from tests.games.pixel_tactics.table import THEM, Table, battle, held, sheet_row
from tests.support import load_with, notations, rule, write_sheet

BOX = [
    sheet_row("Baron", {"set": "PT1", "leader_name": "Luc Von Gott"}),
    sheet_row("Mascot", {"set": "pixel tactics 1", "hand": "Order: Draw a card."}),
    sheet_row("집사", {"set": "레전드"}),
    sheet_row("Wizard", {"set": "PT1"}),
    sheet_row("Luc Von Gott", {"set": "PT1"}),
]


def banned(game):
    sides = {
        card.name["en"]: unwrap_game(game).pool.info(card)["banned_side"]
        for card in unwrap_game(game).pool.cards.values()
    }
    return {name: side for name, side in sides.items() if side}


def deck_with(game, names):
    return game.parse_deck("\n".join([*names, *str(game.decks["lantern-road"]).splitlines()][:25]))


def cards_with_one_leader_name(count):
    return [sheet_row(f"card{number}", {"set": "PT1", "leader_name": "루크 본 고트"}) for number in range(count)]


@rule("PT-26")
@pytest.mark.parametrize("mode", ["", "-siege", "-duel", "-kings"])
def test_a_ban_matches_the_set_the_side_and_either_name(mode):
    assert banned(load_with(f"pixel-tactics{mode}", BOX)) == {"Baron": "leader", "Mascot": "hero", "집사": "hero"}


@rule("PT-26")
def test_nothing_is_banned_in_a_draft_or_with_the_option_off():
    assert banned(load_with("pixel-tactics-draft", BOX)) == banned(load_with("pixel-tactics", BOX, bans=False)) == {}


@rule("PT-26")
def test_a_banned_hero_can_be_neither_recruited_nor_used_from_the_hand():
    hand = [
        held("imp", "Order: Draw a card.", banned_side="hero"),
        held("call", "Order: Recruit a hero from your hand."),
    ]
    table = battle(hand=hand)
    assert (table.refuses("recruit imp vanguard-left"), table.refuses("order imp")) == ("PT-26", "PT-26")
    assert table.play("order call").choices() == ["decline"]


@rule("PT-26")
def test_a_banned_trap_never_makes_its_owner_be_asked():
    net = held("net", "Trap: When an enemy attacks, cancel that attack.", banned_side="hero")
    pit = held("pit", "Trap: When an enemy hero is recruited, defeat it.")
    table = battle(their_hand=[net], their_reserve=[pit], wave="flank")
    assert {Table(table.state.resample(0, seed)).pile("reserve", THEM)[0] for seed in range(10)} == {"pit"}
    assert table.play("attack flank-center flank-center").asked == (0, "turn")


@rule("PT-26")
def test_a_hand_with_no_legal_leader_is_redrawn_and_a_banned_leader_is_still_a_hero():
    game = load_with("pixel-tactics", cards_with_one_leader_name(24))
    deck = deck_with(game, [card["name"] for card in cards_with_one_leader_name(24)])
    redraws = 0
    for seed in range(5):
        table = Table(game.new(seed, [deck, deck]))
        (legal,), hand = table.choices(), table.pile("hand")
        usurper = next(card for card in hand if card.startswith("card"))
        assert (len(hand), table.view.seats[0]["deck"], table.refuses(f"leader {usurper}")) == (5, 20, "PT-26")
        assert notations(table.state.resample(0, seed), THEM) == [legal]
        table.state.time_out(THEM)
        assert notations(table.state.resample(0, seed)) == [legal]
        table.play(legal, *["pass"] * table.view.first, f"recruit {usurper} vanguard-left")
        redraws += len(table.events("redraw"))
    assert redraws > 5


@rule("PT-26")
def test_a_deck_with_no_legal_leader_is_illegal_unless_it_needs_none():
    names = "\n".join(card["name"] for card in cards_with_one_leader_name(25))
    with pytest.raises(sampan.Error) as refusal:
        load_with("pixel-tactics", cards_with_one_leader_name(25)).parse_deck(names)
    assert [problem.rule for problem in refusal.value.problems] == ["PT-26"]
    assert "card7" in str(load_with("pixel-tactics-siege", cards_with_one_leader_name(25)).parse_deck(names))


def folder_with(tmp_path, settings):
    write_sheet(tmp_path / "cards.csv", [sheet_row("Imp", {"set": "Home"})])
    (tmp_path / "pack.toml").write_text(settings, "utf-8")
    return tmp_path


@rule("PT-26")
def test_a_pack_adds_bans_and_a_record_keeps_them(tmp_path):
    settings = """
        game = "pixel-tactics"
        bans = [{set = "Home", hero = "imp", leader = ["Imp the leader"]}, {set = "Lantern Road", leader = "은부리"}]
    """
    game = sampan.load("pixel-tactics-duel", [folder_with(tmp_path, settings)])
    assert banned(game) == {"Imp": "both", "Magpie Thief": "leader"}
    assert banned(sampan.load("pixel-tactics-duel")) == {}
    record = json.loads(json.dumps(game.new(1, [deck_with(game, ["Imp"])] * 4).record()))
    assert banned(sampan.Game(unwrap_state(sampan.replay(record)).origin.game)) == banned(game)


@rule("PT-26")
def test_a_record_whose_cards_carry_no_ban_is_played_without():
    game = load_with("pixel-tactics", BOX, bans=False)
    record = game.new(1, [deck_with(game, ["Baron", "Mascot"])] * 2).record()
    del record["options"]["bans"]
    assert banned(sampan.Game(unwrap_state(sampan.replay(record)).origin.game)) == {}


@pytest.mark.parametrize("bans", ["3", '[{hero = "Imp"}]', '[{set = "Home", heroes = "Imp"}]', "[{set = [1]}]"])
def test_a_malformed_ban_names_its_file_and_the_right_shape(tmp_path, bans):
    with pytest.raises(sampan.Error, match=r"pack\.toml.*must look like"):
        sampan.load("pixel-tactics", [folder_with(tmp_path, f"bans = {bans}")])


@rule("PT-25")
def test_a_deck_serves_in_every_mode():
    deck = sampan.load("pixel-tactics").random_deck(1)
    assert sampan.load("pixel-tactics-kings").new(1, [deck] * 6).record()["decks"][5] == dict(unwrap_deck(deck).counts)
