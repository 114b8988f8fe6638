"""`sampan cards stage`, and the staging in `sampan cards import`."""

import json

import pytest

from sampan.cards.staging import imported_cards
from tests.browser.packs import published_cards
from tests.support import write_sheet

UNIT = {"faction": "Neutral", "color": "bronze", "type": "unit", "power": 3, "provisions": 4}
IDLE = "Deploy: Destroy each enemy unit. Lock an enemy unit."


@pytest.fixture
def pack(tmp_path):
    rows = [UNIT | {"name": "Imp", "text": IDLE}, UNIT | {"name": "Scribe", "text": "Deploy: Draw a card."}]
    return write_sheet(tmp_path / "mine.csv", rows)


def test_a_packs_idle_words_are_quoted_in_the_users_language(run, pack):
    code, out = run("cards", "stage", "gwent", "--pack", pack, "--lang", "ko")
    assert code == 1 and "“적 유닛 하나를 구속한다.” 부분" in out and "Scribe" not in out
    assert "시험한 카드 2장" in out


def test_a_card_whose_words_all_act_exits_with_0(run, pack):
    code, out = run("cards", "stage", "gwent", "--pack", pack, "--card", "Scribe", "--json", with_stderr=False)
    assert code == 0 and [(card["id"], card["idle"]) for card in json.loads(out)["cards"]] == [("scribe", [])]


def test_a_modes_cards_are_staged_too(run):
    assert run("cards", "stage", "pixel-tactics-siege", "--card", "sea-snake")[0] == 0


def test_an_unknown_card_or_a_faulty_pack_exits_with_2(run, tmp_path):
    code, out = run("cards", "stage", "gwent", "--card", "Nobody")
    assert code == 2 and "“Nobody”" in out
    faulty = write_sheet(tmp_path / "bad.csv", [UNIT | {"name": "Half", "text": "Deploy: Boost"}])
    code, out = run("cards", "stage", "gwent", "--pack", faulty)
    assert code == 2 and "row 2" in out


def test_an_import_lists_idle_cards_and_keeps_them_playable(run, tmp_path, monkeypatch):
    cards = json.loads(published_cards())
    first = next(key for key, card in cards.items() if card["name"]["en-US"].startswith("Bog Piper"))
    cards[first]["info"] = {"en-US": IDLE}
    (file := tmp_path / "cards.json").write_text(json.dumps(cards))

    def report():
        return json.loads(
            run("cards", "import", "gwent", file, "--out", tmp_path / "out", "--json", with_stderr=False)[1]
        )

    whole = report()
    (idle,) = whole["idle"]
    assert idle["id"] == first and first in whole["playable"] and "“Lock an enemy unit.”" in idle["reason"]
    assert whole["unstaged"] == 0
    monkeypatch.setattr(imported_cards, "MOST_PART_WORK", imported_cards.MOST_WORK)
    assert report()["unstaged"] == len(whole["playable"]) - whole["playable"].index(first) - 1 > 0
