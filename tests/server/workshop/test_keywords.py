"""The keywords that a saved pack defines."""

import io
import tomllib
import zipfile

import pytest

from sampan.cards.language.card_language import CardLanguage
from sampan.cards.packs.archives import zipped
from sampan.cards.sheets.export import as_csv
from tests.server.saved import SavedPack, unit

MENDING = {"en": "Mending", "ko": "수선", "kind": "ability", "means": "At the end of your turn, heal self by {n}"}
HERDER = {"en": "Herder", "ko": "목동", "kind": "ability", "means": "Deathwish: Spawn a Goatling."}
SETTINGS = """# My notes.
format = 1
game = "gwent"

[[keywords]]
en = "Herder"
ko = "목동"
ability = "Deathwish: Spawn a Goatling."

[decks]
mine = { en = "Mine", ko = "내 덱" }
"""
ROWS = [unit("Shepherd", text="Herder."), unit("Goatling", text="")]


def uploaded(client):
    files = {"pack.toml": SETTINGS, "cards.csv": as_csv(list(ROWS[0]), ROWS)}
    return SavedPack.uploaded(client, zipped(files, "herd"), "herd.zip")


def ask(pack, route, **question):
    return pack.client.post(f"/api/client/workshop/{route}", json={"pack": pack.id, **question})


def keywords(pack):
    return [each["keyword"] for each in ask(pack, "keywords").json()]


def settings_in(download):
    archive = zipfile.ZipFile(io.BytesIO(download))
    return archive.read(next(name for name in archive.namelist() if name.endswith("pack.toml"))).decode("utf-8-sig")


def test_keywords_survive_editing_renaming_copying_and_a_round_trip(client):
    pack = uploaded(client)
    assert keywords(pack) == [HERDER]
    assert pack.change(keywords=[HERDER, MENDING]).status_code == 200
    rows = [unit("Shepherd", text="Herder. Mending 2."), unit("Kid", id="goatling", former_names="Goatling")]
    pack.change(name="Flock", rows=rows)
    pack.send("upload", pack.download("csv").content, "flock.csv")
    download = pack.download("zip").content
    assert "# My notes." in settings_in(download) and "mine" in tomllib.loads(settings_in(download))["decks"]
    copy = SavedPack(client, client.post(f"{pack.url}/copy", json={}).json())
    for each in (pack, copy, SavedPack.uploaded(client, download, "flock.zip")):
        assert keywords(each) == [HERDER, MENDING]
        assert (each.check()["problems"], each.check()["playable"]) == ([], 2)
    assert ask(pack, "keywords").json()[0]["meaning"]["en"] == "Deathwish: Spawn a Kid."
    lacks = {each["kind"]: each["lacks"] for each in client.get(f"{pack.url}/downloads").json()}
    assert "keywords" in lacks["csv"]["en"] and lacks["zip"] is None


def test_a_keyword_serves_in_the_preview_at_a_table_and_in_the_lab(client):
    row = unit("Medic", text="Mending 2.")
    pack = SavedPack.new(client, [row])
    assert ask(pack, "proof", row=row, index=0).json()["faults"] != []
    pack.change(keywords=[MENDING])
    proof = ask(pack, "proof", row=row, index=0).json()
    assert (proof["faults"], proof["face"]["text"]["ko"]) == ([], "수선 2.")
    assert "by 2" in proof["face"]["keywords"][-1]["text"]["en"]
    first, *_ = ask(pack, "completions", row=row, index=0, column="text", before="mend", language="en").json()
    assert (first["text"], first["keyword"]["text"]["en"]) == ("Mending", MENDING["means"])
    assert pack.try_card(0).status_code == 200
    numbers = client.post("/api/client/lab/numbers", json={"terms": {"game": "gwent", "pack": pack.id}, "row": row})
    assert "Mending 2." in [cell["text"]["en"] for cell in numbers.json()]


def test_removing_a_keyword_leaves_out_only_the_cards_that_use_it(client):
    pack = uploaded(client)
    pack.change(keywords=[])
    assert (keywords(pack), pack.check()["left_out"]) == ([], ["Shepherd"])


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (MENDING | {"means": "Deploy: Frobnicate"}, "Frobnicate"),
        (MENDING | {"en": "Shield"}, "already means something"),
        (MENDING | {"kind": "condition", "means": ""}, "stands for nothing"),
    ],
)
def test_a_keyword_that_cannot_be_read_has_its_fault_told(client, added, words):
    herder, new = ask(uploaded(client), "keywords", added=added).json()
    assert herder["fault"] is None and words in new["fault"]["en"]


@pytest.mark.parametrize(("name", "words"), [("herder", "Two keywords"), ('x"\n[decks]', "up to 30 letters")])
def test_a_bad_name_is_refused_and_changes_nothing(client, name, words):
    pack = uploaded(client)
    assert words in ask(pack, "keywords", added=MENDING | {"en": name}).json()["message"]
    assert words in pack.change(keywords=[HERDER, MENDING | {"en": name}]).json()["message"]
    assert keywords(pack) == [HERDER]


def test_long_keywords_are_parsed_in_a_worker_and_not_again_in_the_server(client, real_pools, monkeypatch):
    means = "Deploy: Draw a card" + " " * 370 + "."
    many = [
        MENDING | {"en": f"Kw{letter}", "ko": f"Kw{letter}", "means": means} for letter in "abcdefghijklmnopqrstuvwxyz"
    ]
    pack = SavedPack.new(client, [unit("Reader", text="Kwa.")])
    pack.change(keywords=many)
    checked = []
    monkeypatch.setattr(CardLanguage, "keyword_fault", lambda self, row: checked.append(row))
    assert pack.check()["playable"] == 1 and pack.try_card(0).status_code == 200
    assert checked == []
    assert keywords(pack) == many and 0 < len(checked) < len(many)


def test_a_meaning_stays_text_in_the_settings(client):
    pack = SavedPack.new(client, [])
    odd = MENDING | {"means": 'a "b"\\\n[decks]\x1b\x7f'}
    pack.change(keywords=[odd])
    assert keywords(pack) == [odd]
