import base64
import pickle
import sys

import pytest

from sampan.server.printing import routes as printing_routes
from sampan.server.printing.worker import typeset_job
from tests.printing.reading import cut_out, letters, needs_fonts, pages_of
from tests.server.saved import SavedPack, png, unit


def ask(client, **request):
    return client.post("/api/client/print", json={"game": "gwent", "paper": "a4", "language": "en"} | request)


def first_page(answer):
    return pages_of(base64.b64decode(answer["pdf"]))[0]


@needs_fonts
def test_a_saved_pack_is_printed_with_its_pictures_and_tells_what_is_left_out(client):
    pack = SavedPack.new(client, [])
    picture = pack.add_picture(png()).json()["name"]
    rows = [unit("Tin", picture=picture), unit("Broken", text="Frobnicate."), unit("Lead")]
    assert pack.change(rows=rows, revision=pack.shown()["revision"]).status_code == 200
    answer = ask(client, pack=pack.id, paper="letter", name="#Mine").json()
    page = first_page(answer)
    assert [letters(card)[:3] for card in cut_out(page)] == ["Tin", "Lea"]
    assert (page.width, len(page.images), "Gwent·#Mine" in letters(page.chars)) == (612, 1, True)
    assert [warning["en"][:45] for warning in answer["warnings"]] == ["Cards left out because they have problems: 1."]

    answer = ask(client, pack=pack.id, cards={"lead": 3}, language="ko").json()
    assert ["중립" in letters(card) for card in cut_out(first_page(answer))] == [True] * 3
    assert (answer["cards"], answer["pages"], answer["warnings"]) == (3, 1, [])


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ({"cards": {f"unit-{number}": 99 for number in range(6)}}, "That is 594 cards, and the limit is 500."),
        ({}, "These cards have 120 characters of text, and the limit is 100."),
        ({"cards": {"gone": 1}}, "This game has no card “gone”."),
        ({"paper": "a3"}, "paper"),
    ],
)
def test_a_bad_request_is_refused(client, monkeypatch, request_, said):
    monkeypatch.setattr(printing_routes, "MOST_CHARACTERS", 100)
    pack = SavedPack.new(client, [unit(f"Unit {number}", text="Deploy: Draw a card.") for number in range(6)])
    answer = ask(client, pack=pack.id, **request_)
    assert answer.status_code == 422
    assert said in answer.json()["message"]


def test_another_machine_gets_30_an_hour(start):
    with start(caller="192.0.2.7") as client:
        assert [ask(client, cards={"gone": 1}).status_code for _ in range(31)] == [422] * 30 + [429]


def test_without_its_extra_the_worker_names_it(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.delitem(sys.modules, "sampan.printing.typesetter", raising=False)
    assert "pip install '.[print]'" in ask(client, game="one-punch").json()["message"]
    with pytest.raises(ImportError) as raised:
        typeset_job(None)
    assert pickle.loads(pickle.dumps(raised.value)).text == raised.value.text
