"""A later Sampan, whose language reads some words differently and refuses others, opens packs stored before it."""

import tempfile

import pytest

import sampan
from sampan.cards.language import card_language
from sampan.server.packs.content import PackContent
from tests.browser.packs import published_cards
from tests.corpus import stored, unpacked
from tests.server.saved import SavedPack, unit

HELD = stored("database-4")
CLIENT = "/api/client"


@pytest.fixture
def reword(monkeypatch, tmp_path):
    """Makes the live language read some words as others."""
    read = card_language.CardLanguage.read_and_print

    def later(changes):
        def reworded(self, text, *rest, **more):
            for old, new in changes.items():
                text = text.replace(old, new)
            return read(self, text, *rest, **more)

        cache = tempfile.mkdtemp(dir=tmp_path)
        monkeypatch.setenv("SAMPAN_CACHE", cache)
        monkeypatch.setattr(card_language.CardLanguage, "read_and_print", reworded)

    # The built-in cards are read once, and must not be read in the later way.
    sampan.load("gwent")
    return later


@pytest.fixture
def released(tmp_path):
    (tmp_path / "tables.db").write_bytes(unpacked("database-4.db"))


def reread(pack, among=range(99)):
    problems = [each for each in pack.check()["problems"] if each["row"] in among]
    return {each["row"]: each["text"] for each in problems if "read differently" in each["text"]["en"]}


def test_a_released_pack_names_the_cards_that_are_read_differently_until_their_text_is_edited(start, released, reword):
    # Its first seven cards have texts that the release misread.
    sound = range(7, 99)
    with start() as client:
        pack = SavedPack(client, HELD["packs"][0])
        assert reread(pack, sound) == {}
    reword({"Remove Lock from": "Lock", "2만큼 피해": "3만큼 피해", "Zeal.": "Serve tea."})
    with start() as pack.client:
        notes = reread(pack, sound)
        assert list(notes) == [7, 8]
        assert "“Deploy: Lock a unit.”" in notes[7]["en"]
        assert "3만큼" in notes[8]["ko"]
        assert "Tin 12" in pack.check()["left_out"]
        rows = pack.shown()["rows"]
        rows[7]["text"], rows[8]["power"] = "Deploy: Unlock a unit.", "9"
        assert pack.change(rows=rows[:1] + rows, revision=1).json() == {"revision": 2}
        assert list(reread(pack, range(8, 99))) == [9]


def test_a_released_pack_that_is_edited_before_any_check_still_names_them(start, released, reword):
    reword({"Remove Lock from": "Lock"})
    with start() as client:
        pack = SavedPack(client, HELD["packs"][0])
        pack.change(rows=[*pack.shown()["rows"], unit("Tin Latecomer", text="Deploy: Remove Lock from an enemy.")])
        assert list(reread(pack, range(7, 99))) == [7]


def test_a_pack_saved_now_is_held_to_how_it_was_read_then(start, reword):
    rows = [unit("Tin", text="Deploy: Dance."), unit("Zinc", text="Deploy: Spawn a Goat on this row."), unit("Goat")]
    reword({"Dance": "Draw a card"})
    with start() as client:
        pack = SavedPack.new(client, rows)
        assert reread(pack) == {}
        rows[2]["id"] = "billy"
        pack.change(rows=rows, revision=1)
        assert reread(pack) == {}
    reword({"Dance": "Draw 2 cards"})
    with start() as pack.client:
        assert list(reread(pack)) == [0]


@pytest.mark.parametrize("is_released", [True, False])
def test_an_imported_pack_names_them_and_plays_without_the_refused(start, released, reword, is_released):
    pack_id = HELD["imported"][0]["id"]
    if not is_released:
        with start() as client:
            params = {"game": "gwent", "file_name": "cards.json"}
            pack_id = client.post(f"{CLIENT}/packs", params=params, content=published_cards()).json()["id"]
            assert client.get(f"{CLIENT}/packs/{pack_id}").json()["reread"] == []
    reword({"Order: Boost an allied unit by 2": "Order: Draw a card", "Boost another allied unit by 1": "Tea"})
    with start() as client:
        report = client.get(f"{CLIENT}/packs/{pack_id}").json()
        assert "Reed King" in [card["name"]["en"] for card in report["reread"]]
        assert "Bog Piper 9" in [card["name"]["en"] for card in report["unsupported"]]
        assert report["playable"] + len(report["unsupported"]) == 15
        assert "readings" not in report
        setup = {"game": "gwent", "players": ["human"] * 2, "pack": pack_id}
        assert client.post(f"{CLIENT}/tables", json=setup).status_code == 200


def test_a_text_under_other_keyword_rules_is_not_compared_with_its_earlier_reading():
    row = {"name": "Net", "type": "unit", "text": "Deploy: Seize an enemy unit."}
    content = PackContent(
        "gwent", "", [row, row | {"keyword_rules": ""}, row | {"keyword_rules": "modern"}], [], {}, ""
    )
    plain, empty, modern = (key for *_, key in content.texts())
    assert plain == empty != modern
