"""The routes that the card editor asks while a card is typed."""

import json

import pytest

UNIT = {"name": "Probe", "type": "unit", "cost": "1", "health": "2", "attack": "1", "speed": "1"}


@pytest.fixture
def key(client):
    return client.post("/api/client/saved-packs", json={"game": "one-punch", "rows": [UNIT, {"name": "Half"}]}).json()


def ask(client, route, key, **question):
    body = json.dumps({"pack": key["id"], "row": UNIT, "index": 0} | question)
    return client.post(f"/api/client/workshop/{route}", content=body, headers={"Content-Type": "application/json"})


def test_a_form_has_its_labels_and_choices_in_both_languages(client):
    form = client.get("/api/client/workshop/forms/one-punch").json()
    field = next(field for field in form["fields"] if field["column"] == "type")
    assert field["label"] == {"en": "Type", "ko": "종류"}
    assert [choice["label"]["ko"] for choice in field["choices"]] == ["유닛", "넥서스"]
    assert set(form["kinds"]["unit"]["blank"]) - set(form["kinds"]["nexus"]["blank"]) == {"cost", "speed"}


def test_a_row_is_read_against_the_pack_as_it_was_last_saved(client, key):
    assert ask(client, "proof", key).json()["faults"] == []
    assert [fault["column"] for fault in ask(client, "proof", key, index=None).json()["faults"]] == ["name"]
    change = {"rows": [UNIT | {"name": "Other"}]}
    client.put(f"/api/client/saved-packs/{key['id']}", json=change, headers={"Authorization": f"Bearer {key['token']}"})
    assert ask(client, "proof", key, index=None).json()["faults"] == []


def test_places_are_counted_as_a_browser_counts_them(client, key):
    (fault,) = ask(client, "proof", key, row=UNIT | {"text": "𝐑ange  2. Rnage 3"}).json()["faults"]
    assert fault["span"] == {"start": 11, "end": 16}
    first, *_ = ask(client, "completions", key, column="text", before="𝐑ange 2. spec", language="ko").json()
    assert (first["start"], first["text"][:9], first["is_open"]) == (10, "Special (", True)


def test_advice_is_given_on_a_cell_of_card_text(client, key):
    def advice(text, column="text"):
        return ask(client, "advice", key, row=UNIT | {"text": text}, column=column)

    assert advice("Rnage 3").json() == {"cause": None, "suggestions": ["Range 3."]}
    assert advice("Range 3").json() == {"cause": None, "suggestions": []}
    assert "수치가 빠졌습니다" in advice("Special (1): Draw cards").json()["cause"]["ko"]
    assert advice("Rnage 3", "cost").status_code == 422


@pytest.mark.parametrize(
    "text", ["\0", ",", ":", "\n.\n", "\u200b", "\u0301", "\ufdfa" * 300, "a" * 1001, "가" * 1000, "1" * 1000, "+ -\n("]
)
def test_any_text_gets_an_answer(client, key, text):
    assert ask(client, "proof", key, row=dict.fromkeys([*UNIT, "text", "tags", "id"], text)).status_code == 200
    assert ask(client, "completions", key, column="text", before=text[:1000], language="en").status_code == 200
    assert ask(client, "advice", key, column="text", row=UNIT | {"text": text}).status_code == 200


@pytest.mark.parametrize(
    ("question", "status", "words"),
    [
        ({"column": "cost"}, 422, "cost"),
        ({"before": "a" * 1001}, 422, "before"),
        ({"before": "\ud800"}, 422, "before"),
        ({"pack": "gone"}, 404, "no such pack"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(client, key, question, status, words):
    answer = ask(client, "completions", key, **{"column": "text", "before": "", "language": "en"} | question)
    assert answer.status_code == status
    assert words in answer.json()["message"]


def test_a_sheet_for_another_game_does_not_replace_a_packs_cards(client, key):
    address, owner = f"/api/client/saved-packs/{key['id']}", {"Authorization": f"Bearer {key['token']}"}
    sheet = "name,faction,color,type,power,provisions,text\nImp,Neutral,bronze,unit,1,4,\n"
    answer = client.post(f"{address}/upload?file_name=a.csv", content=sheet, headers=owner)
    assert "for gwent, not one-punch" in answer.json()["message"]
    assert client.get(address).json()["rows"][0] == UNIT
