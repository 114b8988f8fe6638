from sampan.server.matchmaking.pairing import Seek, group_for, seated
from sampan.server.matchmaking.queries import FRESH_S
from sampan.server.matchmaking.routes import OFFER_COMPUTER_S
from tests.server.people import Person, concede


def seeks(*ratings, created=0.0):
    return [
        Seek(f"{number} {rating}", "id", "gwent", None, "", rating, created, 0) for number, rating in enumerate(ratings)
    ]


def test_the_nearest_rating_comes_first_and_a_far_one_only_after_a_wait():
    own, *others = seeks(1200, 1700, 1290, 1150)
    assert [each.rating for each in group_for(own, others, 2, 60)] == [1200, 1150]
    assert group_for(own, others[:1], 2, 1) is None
    assert [each.rating for each in group_for(own, others[:1], 2, 4)] == [1200, 1700]


def test_teams_are_balanced():
    ratings = [each.rating for each in seated(seeks(1000, 1600, 1100, 1500), [(0, 2), (1, 3)])]
    assert ratings[0] + ratings[2] == ratings[1] + ratings[3]


def test_two_who_want_one_game_get_one_rated_table_with_their_decks(client):
    ann, bob, cy = (Person(client, name) for name in ("Ann", "Bob", "Cy"))
    assert ann.seek(deck="monsters-value") == {"table": None, "others": 0, "computer": None}
    assert ann.seek(seek_id="another-tab")["table"] is cy.seek("one-punch")["table"] is None
    table = bob.seek()["table"]
    assert ann.seek()["table"] == ann.seek(seek_id="another-tab")["table"] == bob.seek()["table"] == table
    assert ann.post("/api/client/seeks/cancel", json={"id": "first"}).json() == {"table": table}
    assert cy.seek(seek_id="second") == {"table": None, "others": 0, "computer": None}
    seat = ann.seat_at(table)
    assert ann.get(f"{seat.url}/cards", headers=seat.headers).json()["decks"][seat.number]["name"] == "monsters-value"
    assert seat.first_push()["company"]["names"][seat.number] == "Ann"
    concede(seat)
    assert bob.rating()["rating"] > ann.rating()["rating"]


def test_nobody_is_paired_with_someone_who_has_gone_and_the_computer_is_offered_instead(client, clock):
    ann, bob, cy = (Person(client, name) for name in ("Ann", "Bob", "Cy"))
    ann.seek()
    assert ann.post("/api/client/seeks/cancel", json={"id": "first"}).json() == {"table": None}
    assert bob.seek()["table"] is None
    clock.now += FRESH_S + 1
    assert cy.seek() == {"table": None, "others": 0, "computer": None}
    clock.now += OFFER_COMPUTER_S
    assert cy.seek() == {"table": None, "others": 0, "computer": "normal"}


def test_a_bad_deck_is_refused_before_anyone_is_paired_with_it(client):
    refusal = Person(client, "Ann").post("/api/client/seeks", json={"id": "a", "game": "gwent", "deck": "2 Nobody\n"})
    assert "Nobody" in refusal.json()["message"]
    assert Person(client, "Bob").seek()["others"] == 0
