import copy
import json
import pickle

import pytest

import sampan
from tests.corpus import stored
from tests.games.conformance import everything, play_on
from tests.support import load_with, write_sheet

NEXUS = {"name": "Keep", "type": "nexus", "health": 9, "attack": 0, "cost": "", "speed": "", "tags": "", "text": ""}
UNIT = NEXUS | {"name": "Guard", "type": "unit", "cost": 1, "speed": 2, "attack": 1}


@pytest.fixture
def record():
    return json.loads(json.dumps(play_on(sampan.load("gwent").new(2**100), 1).record()))


def test_a_record_keeps_its_cards_as_they_were(tmp_path):
    cards = [
        NEXUS,
        UNIT | {"text": "When this unit is deployed, heal each Moth by 1."},
        UNIT | {"name": "M", "tags": "Moth"},
    ]
    game = sampan.load("one-punch", [write_sheet(tmp_path / "cards.csv", cards)], copies=20, retaliation=True)
    state = play_on(game.new(5, [game.parse_deck("Keep\n20 Guard")] * 2), 1)
    (tmp_path / "cards.csv").unlink()
    resumed = sampan.replay(state.record())
    assert everything(resumed) == everything(state)
    assert resumed.record()["options"]["retaliation"] is True


def test_a_record_holds_the_cards_that_its_cards_can_make():
    row = {"faction": "Neutral", "color": "token", "type": "unit", "power": 1, "provisions": 0, "text": ""}
    chain = [
        row
        | {"name": "Aunt", "faction": "Monsters", "color": "leader", "type": "leader", "power": "", "provisions": 99},
        row | {"name": "Egg", "text": "Deathwish: Spawn a Chick on this row."},
        row | {"name": "Chick"},
        row | {"name": "Stranger"},
    ]
    chain[0]["text"] = "Order: Spawn an Egg on this row."
    game = load_with("gwent", chain)
    deck = next(deck for deck in map(game.random_deck, range(99)) if "Leader: Aunt" in str(deck).splitlines())
    ids = {card["id"] for card in game.new(1, [deck, deck]).record()["cards"]}
    assert {"aunt", "egg", "chick"} <= ids
    assert "stranger" not in ids


@pytest.mark.parametrize(
    "field", ["game", "options", "seed", "language", "cards", "programs", "tags", "decks", "actions"]
)
@pytest.mark.parametrize("junk", [None, 3.5, [[[]]], {"a": {}}, "?"])
def test_a_broken_field_is_an_error_of_ours(record, field, junk):
    with pytest.raises(sampan.Error):
        sampan.replay(record | {field: junk})


def test_an_illegal_action_is_named_with_its_number_and_rule(record):
    record["actions"][1][1] = "pass"
    with pytest.raises(sampan.IllegalAction, match="Action 2 of the record") as error:
        sampan.replay(record)
    assert error.value.rule.startswith("GW-")


def test_a_later_format_is_refused(record):
    with pytest.raises(sampan.Error, match="format 3"):
        sampan.replay(record | {"format": 3})
    with pytest.raises(sampan.Error, match="language 99"):
        sampan.replay(record | {"language": 99})


def test_a_broken_card_is_named(record):
    card_id = record["cards"][2]["id"]
    record["programs"][card_id]["text"] = [["gibberish"]]
    with pytest.raises(sampan.Error, match="row 3, column text"):
        sampan.replay(record)
    record["programs"]["stranger"] = record["programs"].pop(card_id)
    with pytest.raises(sampan.Error, match=r"(?s)no card “stranger”.*row 3.*nothing for this card"):
        sampan.replay(record)


def test_a_format_1_record_edited_by_hand_is_read_as_typed():
    record = copy.deepcopy(stored("records-1")["matches"]["gwent/starter-0/0"]["record"]) | {"actions": []}
    unit = next(row for row in record["cards"] if row["type"] == "unit")
    unit |= {"text": "배치: 적 유닛 하나에게 두 만큼 피해를 준다", "tags": "elves"}
    (again,) = (row for row in sampan.replay(record).record()["cards"] if row["id"] == unit["id"])
    assert (again["text"], again["tags"]) == ("Deploy: Damage an enemy unit by 2.", "Elf")
    for text, said in [("Gibberish.", "Cannot read"), ("Deploy: Destroy it.", "nothing before it")]:
        unit["text"] = text
        with pytest.raises(sampan.Error, match=f"row {record['cards'].index(unit) + 1}, column text: .*{said}"):
            sampan.replay(record)


def test_errors_cross_between_processes(record):
    for bad in (record | {"actions": [[0, "pass"]]}, record | {"decks": [{}, {}]}):
        with pytest.raises(sampan.Error) as error:
            sampan.replay(bad)
        copy = pickle.loads(pickle.dumps(error.value))
        assert (type(copy), str(copy), copy.rule) == (type(error.value), str(error.value), error.value.rule)
