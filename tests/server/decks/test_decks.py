import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import sampan
from sampan.server.http.rate_limits import DECKS
from sampan.server.tokens import token_hash
from tests.browser.packs import published_cards, write_packs
from tests.server.conftest import SERVED_GAMES
from tests.server.db.test_storage import SAMPLES


def starter(game="gwent", name="monsters-value"):
    return dict(SERVED_GAMES.game(game).decks[name].counts)


class SavedDeck:
    def __init__(self, client, **draft):
        self.client, self.draft = client, {"game": "gwent"} | draft
        key = client.post("/api/decks", json=self.draft).json()
        self.id, self.token, self.url = key["id"], key["token"], f"/api/decks/{key['id']}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def read(self):
        return self.client.get(self.url).json()

    def change(self, **news):
        return self.client.put(self.url, json=self.draft | news, headers=self.headers)


def ask(client, route, **body):
    return client.post(f"/api/client/decks/{route}", json=body).json()


def messages(answer):
    return [problem["text"]["en"] for problem in answer["problems"]]


def test_an_illegal_draft_is_kept_through_a_restart_and_a_legal_deck_deals(start):
    with start() as client:
        deck = SavedDeck(client, name=" <b>늪\n</b> ", cards={"camp-cook": 3})
    with start() as deck.client:
        read = deck.read()
        assert (read["name"], read["cards"]) == ("<b>늪 </b>", {"camp-cook": 3})
        assert read["options"] == {"min_units": 0, "stratagem": False}
        assert [problem["rule"] for problem in read["problems"]] == ["GW-2", "HC-1", "HC-1"]
        assert deck.change(cards=starter()).json() == {"revision": 2}
        read = deck.read()
        assert read["problems"] == []
        table = {"game": "gwent", "players": ["human", "human"], "decks": [read["lists"]["en"], read["lists"]["ko"]]}
        assert deck.client.post("/api/tables", json=table).status_code == 200


def test_only_its_token_changes_or_deletes_a_deck_and_that_is_stored_hashed(client, tmp_path):
    deck, other = SavedDeck(client, name="Mine"), SavedDeck(client)
    for headers in ({}, other.headers, {"Authorization": f"Bearer {token_hash(deck.token)}"}):
        assert client.put(deck.url, json={"game": "gwent"}, headers=headers).status_code == 401
        assert client.delete(deck.url, headers=headers).status_code == 401
    assert deck.read()["name"] == "Mine"
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        stored = str(database.execute("SELECT * FROM decks").fetchall())
    assert token_hash(deck.token) in stored
    assert deck.token not in stored
    assert token_hash(deck.token) not in json.dumps(deck.read())
    assert client.delete(deck.url, headers=deck.headers).status_code == 200
    assert (client.get(deck.url).status_code, client.get(other.url).status_code) == (404, 200)


def test_a_change_to_an_old_revision_is_refused_unless_it_is_the_same_again(client):
    deck = SavedDeck(client)
    assert deck.change(name="First", revision=1).json() == {"revision": 2}
    assert deck.change(name="First", revision=1).json() == {"revision": 2}
    assert deck.change(name="Second", revision=1).status_code == 409
    assert deck.read()["name"] == "First"
    assert deck.change(name="Second").json() == {"revision": 3}


def test_a_deck_whose_card_has_gone_opens_says_which_and_is_whole_when_it_returns(start, tmp_path):
    pack = write_packs(tmp_path / "packs")[0]
    cards = starter() | {"cadet-3": 2}
    with start([pack]) as client:
        deck = SavedDeck(client, cards=cards)
    with start() as deck.client:
        assert deck.change(name="Renamed meanwhile").status_code == 200
        copy = ask(deck.client, "copy", draft=deck.draft, id=deck.id)
        for read in (deck.read(), deck.client.get(f"/api/decks/{copy['id']}").json()):
            assert read["missing"] == {"cadet-3": {"en": "Cadet 3", "ko": "생도 3"}}
            assert messages(read) == ["Cadet 3 is not among the cards on offer."]
            assert read["lists"]["ko"].endswith("\n2 생도 3\n")
    with start([pack]) as deck.client:
        assert (deck.read()["cards"], deck.read()["missing"]) == (cards, {})


def test_a_deck_whose_pack_has_gone_opens_too(start, tmp_path):
    with start() as client:
        pack = client.post("/api/client/packs?game=gwent&file_name=a.json", content=published_cards()).json()["id"]
        terms = {"game": "gwent", "pack": pack, "alone": True}
        assert (
            len([card for card in ask(client, "catalogue", **terms)["cards"] if card["most"] and card["is_offered"]])
            == 14
        )
        deck = SavedDeck(client, **terms, cards=ask(client, "finish", draft=terms)["cards"])
        assert (deck.read()["problems"], deck.read()["pack"]) == ([], pack)
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database, database:
        database.execute("DELETE FROM packs")
    with start() as deck.client:
        assert "Reed King is not among the cards on offer." in messages(deck.read())


@pytest.mark.parametrize(
    ("draft", "words"),
    [
        ({"name": "x" * 61}, "name"),
        ({"cards": {"a": 100}}, "cards.a"),
        ({"cards": {"a": 0}}, "cards.a"),
        ({"cards": {str(n): 1 for n in range(151)}}, "150"),
        ({"game": "chess"}, "There is no game"),
        ({"game": "pixel-tactics-draft"}, "without decks"),
        ({"options": {"min_units": 99}}, "min_units"),
    ],
)
def test_a_bad_draft_is_refused_with_its_cause(client, draft, words):
    answer = client.post("/api/decks", json={"game": "gwent"} | draft)
    assert answer.status_code == 422
    assert words in answer.json()["message"]


def test_new_decks_are_counted(start):
    with start(caller="203.0.113.9") as client:
        for _ in range(199):
            client.app.state.services.rates.spend({"client": ("203.0.113.9",)}, DECKS)
        assert client.post("/api/decks", json={"game": "one-punch"}).status_code == 200
        assert client.post("/api/client/decks/copy", json={"draft": {"game": "one-punch"}}).status_code == 429


def test_the_check_gives_limits_curve_and_what_the_leader_bars(client):
    game = SERVED_GAMES.game("gwent")
    leader = next(card for card in game.lines_of(game.decks["monsters-value"]) if card.card["type"] == "leader").card
    price = game.pool.cards["camp-cook"]["provisions"]
    draft = {"game": "gwent", "options": {"min_units": 13}, "cards": {leader.id: 1, "camp-cook": 2}}
    check = ask(client, "check", draft=draft)
    assert [(each["label"]["ko"], each["used"], each["least"], each["most"]) for each in check["limits"]] == [
        ("카드", 2, 25, None),
        ("유지비", 2 * price, 0, 150 + leader["provisions"]),
        ("유닛", 2, 13, None),
    ]
    assert [bar for bar in check["curves"][0]["bars"] if bar["count"]] == [{"label": str(price), "count": 2}]
    barred = {game.pool.cards[card_id]["faction"] for card_id in check["barred"]}
    assert barred == {"nilfgaard", "northern-realms", "scoiatael", "skellige", "syndicate"}


@pytest.mark.parametrize("game_id", [each for each in sampan.game_ids() if each != "pixel-tactics-draft"])
def test_every_game_with_decks_has_a_catalogue_and_finishes_a_deck(client, game_id):
    catalogue = ask(client, "catalogue", game=game_id)
    assert {"type", "keyword"} <= {facet["key"] for facet in catalogue["facets"]}
    draft = {"game": game_id, "cards": ask(client, "finish", draft={"game": game_id})["cards"]}
    assert ask(client, "check", draft=draft)["problems"] == []


def test_a_pasted_list_keeps_what_it_can_and_names_the_other_lines(client):
    read = ask(client, "read", terms={"game": "one-punch"}, text="안경 2장\nGlases\n\n100 Mumen Rider")
    assert read["cards"] == {"glasses": 2}
    assert [each["en"][:34] for each in read["unread"]] == [
        "line 2: No card is named “Glases”.",
        "line 4: Mumen Rider does not fit: ",
    ]


def test_a_table_is_offered_the_decks_of_its_game_judged_by_its_options(client):
    heroes = SavedDeck(client, game="one-punch", name="Heroes", cards=starter("one-punch", "heroes"))
    pixel = SavedDeck(client, game="pixel-tactics", cards=starter("pixel-tactics", "lantern-road"))
    ids = [heroes.id, pixel.id, "deleted"]

    def offered(game, seats, **options):
        table = {"game": game, "players": ["human"] * seats, "options": options, "room": True}
        table_id = client.post("/api/client/tables", json=table).json()["id"]
        decks = client.post(f"/api/client/tables/{table_id}/decks", json={"ids": ids}).json()
        return [(deck["id"], deck["is_legal"]) for deck in decks]

    assert offered("one-punch", 2) == [(heroes.id, True)]
    assert offered("pixel-tactics-duel", 4) == [(pixel.id, True)]
    assert offered("pixel-tactics-draft", 2) == []
    (strict,) = ask(client, "offered", terms={"game": "one-punch", "options": {"copies": 1}}, ids=ids)
    assert not strict["is_legal"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("revision-*.db")), ids=lambda sample: sample.stem)
def test_a_released_database_takes_decks(start, tmp_path, sample):
    shutil.copy(sample, tmp_path / "tables.db")
    with start() as client:
        assert SavedDeck(client, name="New").read()["name"] == "New"


def test_a_released_deck_opens_whole_and_can_be_changed(start, tmp_path):
    shutil.copy(SAMPLES / "revision-3.db", tmp_path / "tables.db")
    with start() as client:
        for was in json.loads((SAMPLES / "decks-1.json").read_text("utf-8")):
            url, headers = f"/api/decks/{was['id']}", {"Authorization": f"Bearer {was['token']}"}
            read = client.get(url).json()
            assert {key: read[key] for key in was["draft"]} == was["draft"]
            assert read["missing"] == was["missing"]
            assert client.put(url, json=was["draft"] | {"name": "Later"}, headers=headers).json() == {"revision": 2}


def test_a_malformed_request_is_explained_in_korean_too(client):
    draft = {"name": "x" * 61, "cards": {"a": "two"}, "colour": 1}
    assert client.post("/api/decks", json=draft).json()["text"]["ko"] == (
        "요청 형식이 잘못되었습니다. body.game: 꼭 있어야 합니다; body.name: 60자까지 쓸 수 있습니다; "
        "body.cards.a: 정수여야 합니다; body.colour: 없는 항목입니다."
    )
    assert client.patch("/api/decks").json()["text"]["ko"] == "이 주소에는 그 메서드를 쓸 수 없습니다."
