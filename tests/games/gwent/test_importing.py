"""Importing files in the gwent-data format. The cards here are made up."""

import csv
import json
import random

import pytest

import sampan
from sampan.cards.packs.imported import SourceFile
from sampan.games.catalog import load_game
from sampan.games.importing import import_cards
from sampan.games.public import unwrap_game
from tests.games.conformance import play_out
from tests.support import write_sheet


def card(name, text, korean="", **fields):
    """A Homecoming card, with the fields that mislead: a Siege position, a reach, and `type` for its color."""
    variation = {"collectible": fields.pop("collectible", True), "rarity": fields.pop("rarity", "Common")}
    return {
        "name": {"en-US": name, "ko-KR": f"{name} 카드"},
        "info": {"en-US": f"{text}\n", **({"ko-KR": korean} if korean else {})},
        "faction": "Neutral",
        "type": "Bronze",
        "cardType": "Unit",
        "strength": 3,
        "provision": 4,
        "categories": [],
        "loyalties": ["Loyal"],
        "positions": ["Melee", "Ranged", "Siege"],
        "reach": 1,
        "released": True,
        "variations": {"1": variation},
        **fields,
    }


def beta_card(name, text, **fields):
    return {
        key: value for key, value in card(name, text, **fields).items() if key not in ("cardType", "provision", "reach")
    }


def spell(name, text, **fields):
    return card(name, text, cardType="Spell", strength=0, loyalties=["Loyal", "Disloyal"], **fields)


def import_file(game, data):
    return import_cards(game, [SourceFile("cards.json", data)])


def imported(*cards, game="gwent"):
    return import_file(game, json.dumps({str(100 + at): each for at, each in enumerate(cards)}).encode())


@pytest.fixture
def loaded(tmp_path):
    """Imports cards, and gives each playable one by name as `cards list` shows it."""

    def load(*cards, game="gwent"):
        imported(*cards, game=game).write(tmp_path)
        pool = load_game(game, [tmp_path], alone=True).pool
        return {each.name["en"]: pool.info(each) for each in pool.cards.values()}

    return load


def reasons(*cards, game="gwent"):
    return [each.reason["en"] for each in imported(*cards, game=game).unsupported]


def test_a_cards_fields_become_a_sheets_columns(loaded):
    cards = loaded(
        card(
            "Bog Eel", "Thrive.", faction="Monster", type="Gold", strength=7, provision=9, categories=["Beast", "Eel"]
        ),
        spell("Pine Needle", "Damage an enemy by 13.", faction="Scoiatael"),
        card("Old Mast", "No ability.", faction="Scoia'tael", cardType="Artifact", strength=0),
        card(
            "Earl",
            "Order: Gain 1 coin.",
            faction="Monsters",
            type="Leader",
            cardType="Leader",
            strength=0,
            provision=0,
            provisionBoost=17,
        ),
        card("Elver", "No ability.", collectible=False, provision=0),
        card("Gossip", "Deploy: Draw 5 cards.", loyalties=["Disloyal"], armor=2),
    )
    columns = ("id", "faction", "color", "type", "power", "provisions", "tags")
    assert [
        tuple(cards[name][column] for column in columns)
        for name in ("Bog Eel", "Pine Needle", "Old Mast", "Earl", "Elver")
    ] == [
        ("100", "monsters", "gold", "unit", 7, 9, ["Beast", "Eel"]),
        ("101", "scoiatael", "bronze", "special", 0, 4, []),
        ("102", "scoiatael", "bronze", "artifact", 0, 4, []),
        ("103", "monsters", "leader", "leader", 0, 17, []),
        ("104", "neutral", "token", "unit", 3, 0, []),
    ]
    assert (cards["Bog Eel"]["name"]["ko"], cards["Elver"]["counts_as"]) == ("Bog Eel 카드", "bronze")
    assert cards["Gossip"]["text"]["en"] == "Spying. Armor: 2. Deploy: Draw 5 cards."


def test_open_beta_cards_bring_their_rows_leaders_and_weather(loaded):
    hail = "Apply Hail to a row on your opponent's side.\n"
    hail += "Hail: Every turn, at the start of your turn, Damage all Units on the row by 7."
    cards = loaded(
        beta_card(
            "Reeve", "Spawn Reeve\nDeploy: Gain 9 Armor.", type="Leader", positions=["Event"], rarity="Legendary"
        ),
        beta_card("Reeve", "Deploy: Gain 9 Armor.", type="Gold", collectible=False, categories=["Stubborn", "Doomed"]),
        beta_card("Hail", hail, strength=0, categories=["Special", "Weather"], positions=["Melee", "Event"]),
        beta_card(
            "Runner",
            "Orders: Summon this Unit from your Deck to the siege row.",
            type="Silver",
            rarity="Epic",
            positions=["Siege"],
        ),
        game="gwent-beta",
    )
    assert (cards["Reeve"]["text"]["en"], cards["Reeve"]["rows"]) == (
        "Deploy: Gain 9 Armor.",
        ["melee", "ranged", "siege"],
    )
    assert cards["Reeve (token)"]["text"]["en"] == "Doomed. Deploy: Gain 9 Armor."
    assert (cards["Hail"]["type"], cards["Hail (hazard)"]["text"]["en"]) == (
        "special",
        "Damage each unit on this row by 7.",
    )
    assert (cards["Runner"]["rows"], cards["Runner"]["rarity"]) == (["siege"], "epic")
    assert cards["Runner"]["text"]["en"].startswith("Whenever you use your leader, summon")


@pytest.mark.parametrize(
    ("published", "printed"),
    [
        ("Deploy: Boost an ally by 11.", "Deploy: Boost another allied unit by 11."),
        ("Deploy: Boost a Dwarf ally by 11.", "Deploy: Boost an allied Dwarf by 11."),
        ("Deploy: If you control an Elf, gain 5 coins.", "Deploy: If you control another Elf, gain 5 coins."),
        ("Deploy: Remove a row effect from an enemy row.", "Deploy: Clear all row effects from an enemy row."),
        ("Deploy: Boost a unit in your hand by 11.", "Deploy: Boost a unit in your hand by 11."),
        ("Reach: 2.\nDeploy: Spawn 7 3-power Tall Ashes.", "Deploy: Spawn 7 Tall Ashes."),
        ("Order: Drain an enemy by Tall Ash's power.", "Order: Drain an enemy unit by this unit's power."),
        (
            "Deploy: Lock an enemy. If there are no units, gain 5 coins.",
            "Deploy: Lock an enemy unit. If there was none, gain 5 coins.",
        ),
    ],
)
def test_what_published_text_leaves_unsaid_is_spelled_out(loaded, published, printed):
    assert loaded(card("Tall Ash", published, categories=["Elf"]))["Tall Ash"]["text"]["en"] == printed


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        (card("A", "Deploy: Damage an enemy by 2 and whistle loudly."), "“whistle loudly”"),
        (card("A", "Deploy: Spawn a Nobody on this row."), "“Nobody on this row”"),
        (card("A", "Thrive.", released=False), "never released"),
        (card("A", "Thrive.", info=None), "no English text"),
        (card("A", ""), "no English text"),
        (card("A", "Thrive.", strength="three"), "“strength” cannot be"),
        (card("A", "Thrive.", strength=2.5), "“strength” cannot be 2.5"),
        (card("A", "Thrive.", provision=True), "“provision” cannot be true"),
        (card("A", "Thrive.", armor="1.000"), "“armor” cannot be"),
        (card("A", "Thrive.", faction="Atlantis"), "“Atlantis”"),
        (card("A", "Thrive.", strength=0), "power"),
        (card("A", "Thrive. " * 200), "the limit is 1,000"),
        (card("A", "Thrive.", loyalties=["Loyal", "Disloyal"]), "GW-9"),
        (card("A", "Deploy: Gain 1 coin.\nIf you control an Elf, gain 2 coins."), "does not say when"),
        (card("A", "Deploy: Your opponent draws a unit and sets its power to 1."), "sets its power"),
        (card("A", "Deploy: Lock an enemy, boost self by 1, and banish it."), "“the locked card” or “this card”"),
        (card("A", "Deploy: Discard a card from your opponent's hand."), "would show it"),
        (card("A", "Deploy: Destroy an Ambush unit."), "face-down"),
        (card("A", "Deploy: Boost 4 adjacent units by 1."), "“4 adjacent”"),
        (card("A", "Deploy: Lock an enemy and damage adjacent units by 7."), "adjacent to"),
        (card("A", "Deploy: Spawn 7 9-power Sounds."), "-power Sounds"),
        (spell("A", "Boost adjacent units by 1."), "needs a card that stands on a row"),
        (spell("A", "Boost each unit on another row by 1."), "stands on"),
    ],
)
def test_a_card_that_would_play_wrongly_is_refused_with_the_reason(refused, reason):
    (given,) = reasons(refused, card("Sound", "Thrive."))
    assert reason in given


def test_second_factions_stratagems_and_token_leaders_are_read(loaded):
    leader = {"type": "Leader", "cardType": "Leader", "strength": 0}
    cards = loaded(
        card("Fence", "Thrive.", faction="Syndicate", secondaryFaction="Monster", related=["101"]),
        card("Ruse", "Order: Gain 1 coin.", type="Gold", cardType="Strategem", strength=0, provision=0),
        card("Pretender", "Order: Gain 1 coin.", collectible=False, **leader),
    )
    assert [cards["Fence"][key] for key in ("second_faction", "related", "keyword_rules")] == ["monsters", "101", ""]
    assert [(cards[name]["type"], cards[name]["color"]) for name in ("Ruse", "Pretender")] == [
        ("stratagem", "token"),
        ("leader", "token"),
    ]


def test_a_file_with_the_later_keywords_is_modern(loaded):
    assert loaded(card("A", "Thrive."), card("B", "Echo.\nWhistle."))["A"]["keyword_rules"] == "modern"


def test_a_homecoming_file_with_no_card_types_is_read_the_same():
    cards = [
        card("Imp", "Thrive."),
        spell("Dart", "Damage an enemy by 1."),
        card("Mast", "Zeal.\nOrder: Gain 1 coin.", cardType="Artifact", strength=0),
        card("Earl", "Order: Gain 1 coin.", type="Leader", cardType="Leader", strength=0),
    ]
    whole = imported(*cards)
    assert len(whole.playable) == 4
    assert imported(*(each | {"cardType": None} for each in cards)).files == whole.files


def test_a_late_open_beta_units_ability_is_a_deploy_unless_it_says_otherwise(loaded):
    texts = {
        "Damage an enemy by 5.": "Deploy: Damage an enemy unit by 5.",
        "Doomed. Draw a card. Boost self by 2.": "Doomed. Deploy: Draw a card. Boost self by 2.",
        "Deathwish: Draw a card.\nBoost self by 2.": "Deathwish: Draw a card.\nDeploy: Boost self by 2.",
    }
    cards = loaded(*(beta_card(f"Unit {at}", text) for at, text in enumerate(texts)), game="gwent-beta")
    assert [cards[f"Unit {at}"]["text"]["en"] for at in range(3)] == list(texts.values())
    early = [beta_card("A", "Deploy: Draw a card."), beta_card("B", "Draw a card.")]
    assert "does not say when" in reasons(*early, game="gwent-beta")[0]


def test_a_card_needs_the_cards_that_it_names():
    chain = [card("Hen", "Deploy: Spawn Clutch: Egg."), card("Clutch: Egg", "Deathwish: Spawn a Chick on this row.")]
    assert imported(*chain, card("Chick", "Thrive.")).playable == ["100", "101", "102"]
    assert reasons(*chain, card("Chick", "Cheep."))[:2] == [
        "It needs “Clutch: Egg”, which is not playable.",
        "It needs “Chick”, which is not playable.",
    ]


def test_english_and_korean_are_compared_where_both_compile():
    korean = imported(
        card("A", "Deploy, Melee: Boost self by 17.", "배치, 근접: 17만큼 스스로 증폭한다."),
        card("B", "Deploy: Boost self by 17.", "배치: 18만큼 스스로 증폭한다."),
        card("C", "Thrive.", "알 수 없는 말."),
    ).korean
    assert (korean.same, korean.different) == (["100"], ["101"])


def test_a_refused_card_comes_in_once_it_is_reworded_in_the_sheet(tmp_path):
    imported(card("Whistler", "Deploy: Whistle."), card("Hummer", "Deploy: Hum.")).write(tmp_path)
    sheet = tmp_path / "cards.csv"
    # As a spreadsheet would save it again.
    write_sheet(
        sheet, list(csv.DictReader(sheet.read_text("utf-8-sig").replace("Deploy: Whistle.", "Thrive.").splitlines()))
    )
    pool = unwrap_game(sampan.load("gwent", [tmp_path])).pool
    assert (pool.find("Whistler").id, pool.find("Hummer")) == ("100", None)
    sheet.write_text(sheet.read_text("utf-8").replace("Deploy: Hum.", "Deploy: Hum twice."), "utf-8")
    with pytest.raises(sampan.Error, match="row 3, column text"):
        sampan.load("gwent", [tmp_path])


def test_an_import_never_writes_over_a_reworded_sheet(tmp_path):
    result = imported(card("Whistler", "Deploy: Whistle."))
    result.write(tmp_path)
    result.write(tmp_path)
    (tmp_path / "cards.csv").write_text("mine")
    with pytest.raises(sampan.Error, match=r"cards\.csv: It exists"):
        result.write(tmp_path)
    assert (tmp_path / "cards.csv").read_text() == "mine"


def test_a_name_stays_text_in_a_spreadsheet(loaded, tmp_path):
    assert "=SUM(A1)" in loaded(card("=SUM(A1)", "Thrive."), card("Half\ud800", "Thrive.\0"))
    rows = csv.reader((tmp_path / "cards.csv").read_text("utf-8-sig").splitlines())
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta"])
def test_a_pack_plays_alone_with_its_own_decks_and_beside_the_built_in_cards(tmp_path, game_id):
    make = card if game_id == "gwent" else beta_card
    chief = {"type": "Leader", "faction": "Skellige", "rarity": "Legendary"}
    chief |= {"cardType": "Leader", "strength": 0} if game_id == "gwent" else {}
    texts = ["Deploy: Damage an enemy by {}.", "Deploy: Apply Frost to the opposite row for {} turns."]
    units = [make(f"Rower {number}", texts[number % 2].format(number + 1)) for number in range(13)]
    imported(make("Chief", "No ability.", **chief), *units, game=game_id).write(tmp_path)
    alone = load_game(game_id, [tmp_path], "official" if game_id == "gwent" else None, {}, alone=True)
    assert list(alone.decks) == ["published-skellige"]
    state = play_out(sampan.State(alone.new(1)), 1)
    assert sampan.replay(state.record()).view(None) == state.view(None)
    assert list(sampan.load(game_id, [tmp_path]).decks) == [*sampan.load(game_id).decks, "published-skellige"]


def test_a_record_names_a_card_whose_name_a_pack_has_taken(tmp_path):
    imported(card("Gnawer", "Thrive.", faction="Skellige"), card("Cellar Wyrm", "Thrive.", faction="Skellige")).write(
        tmp_path
    )
    state = play_out(sampan.load("gwent", [tmp_path]).new(1, ["monsters-value"] * 2), 1)
    assert sampan.replay(state.record()).events(0) == state.events(0)


@pytest.mark.parametrize(
    ("data", "game", "said"),
    [
        (json.dumps({"1": beta_card("A", "Thrive.")}), "gwent", "for the Open Beta, not Homecoming"),
        (json.dumps({"1": card("A", "Thrive.")}), "gwent-beta", "for Homecoming, not the Open Beta"),
        (json.dumps({"1": card("A", "Thrive.")}), "one-punch", "only for gwent, gwent-beta. For one-punch"),
        ('{"1": {"name": "A"}}', "gwent", "not a file of published cards"),
        ("[1, 2]", "gwent", "not a file of published cards"),
        ("{}", "gwent", "not a file of published cards"),
        ('{\n"1": }', "gwent", "not JSON: line 2, column 6"),
        ("", "gwent", "not JSON"),
        ("[" * 100_000, "gwent", "nests too deep"),
        (json.dumps([0] * 10_001), "gwent", "the limit is 10,000"),
        (" " * 20_000_001, "gwent", "20 MB"),
    ],
    ids=range(11),
)
def test_a_file_of_another_edition_or_shape_gets_a_clear_message(data, game, said):
    with pytest.raises(sampan.Error, match=said):
        import_file(game, data.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_list_of_cards_in_any_encoding_is_read(encoding):
    data = json.dumps([card("A", "Thrive.", ingameId="7")], ensure_ascii=False).encode(encoding)
    assert import_file("gwent", data).playable == ["7"]


def test_whatever_a_cards_fields_hold_each_card_is_accounted_for_and_the_pack_loads(tmp_path):
    rng = random.Random(1)
    junk = [
        None,
        "",
        " ",
        "Frost",
        "100",
        "x" * 300,
        -1,
        10**30,
        1.5,
        True,
        [],
        [None],
        ["Siege"],
        {},
        {"en-US": 3},
        {"en-US": "Frost"},
    ]
    cards = [card(rng.choice("ABC"), "Thrive.") for _ in range(150)]
    for each in cards:
        each |= {key: rng.choice(junk) for key in rng.sample(sorted(each), 2)}
    result = imported(*cards)
    assert sorted(result.playable + [each.id for each in result.unsupported]) == [str(100 + at) for at in range(150)]
    result.write(tmp_path)
    assert set(result.playable) < set(unwrap_game(sampan.load("gwent", [tmp_path])).pool.cards)


@pytest.mark.parametrize("saved", [float, str, "{}.0".format, " {} ".format])
def test_numbers_may_be_saved_as_fractions_or_text(saved):
    def files(number):
        unit = card("A", "Thrive.", strength=number(8), provision=number(9), armor=number(2))
        leader = card(
            "B", "Order: Gain 1 coin.", type="Leader", cardType="Leader", strength=0, provisionBoost=number(14)
        )
        result = imported(unit, leader)
        assert len(result.playable) == 2
        return result.files

    assert files(saved) == files(int)
