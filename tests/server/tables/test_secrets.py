"""Everything that one seat and a spectator are sent over whole matches, held against the true state."""

import json
import re
from contextlib import ExitStack

import pytest

import sampan
from sampan.engine.card import SPECTATOR
from sampan.engine.log import entries_of
from sampan.games.catalog import spec_of
from sampan.games.loaded_game import origin_of
from tests.browser.packs import write_packs
from tests.server.conftest import SERVED_GAMES, match_of, open_table, play

MOVES_BETWEEN_RECONNECTS = 100


class LeakChecker:
    def __init__(self, seat, token, sockets):
        self.seat, self.token, self.sockets = seat, token, sockets
        self.viewer = seat.number if token else SPECTATOR
        self.known, self.withheld, self.heard, self.events = set(), set(), 0, 0
        self.connect()

    def connect(self):
        self.socket = self.sockets.enter_context(self.seat.client.websocket_connect(f"{self.seat.url}/socket"))
        self.socket.send_json({"token": self.token})
        self.check(self.socket.receive_text())
        self.check(self.seat.client.get(self.seat.url, headers=self.seat.headers if self.token else {}).text)

    def hear(self):
        self.check(self.socket.receive_text())
        self.heard += 1
        if self.heard % MOVES_BETWEEN_RECONNECTS == 15:
            self.socket.close()
            self.connect()

    def check(self, sent):
        state = match_of(self.seat)
        cards = state.position.cards
        self.known |= {card.face.id for card in cards if card.is_seen_by(self.viewer)}
        # A card may be shown and hidden again within one move.
        log = entries_of(state.log())
        news, self.events = log[self.events :], len(log)
        for event in (entry.shown_to(self.viewer) for entry in news):
            self.known |= {event[role]["id"] for role in ("card", "source") if event.get(role)}
        hidden = {card.face.id for card in cards} - self.known
        self.withheld |= hidden
        assert hidden.isdisjoint(re.findall(r'"(?:id|card)":"([^"]+)"', sent))
        assert str(origin_of(state).seed) not in sent
        assert self.seat.token not in sent


@pytest.mark.parametrize("game", sampan.game_ids())
def test_no_hidden_card_or_seed_is_ever_sent(client, game):
    options = {"turn_limit": 6} if game == "one-punch" else {}
    seats = open_table(client, game, ["human"] * spec_of(game).seats, options=options)
    with ExitStack() as sockets:
        checkers = [LeakChecker(seats[0], token, sockets) for token in (seats[0].token, None)]
        play(seats, after_each=lambda: [checker.hear() for checker in checkers])
    assert seats[0].table()["over"]
    assert all(checker.withheld and checker.heard >= 20 for checker in checkers)


def test_the_cards_of_a_table_of_people_say_nothing_of_the_other_deck(start):
    mine, *others = SERVED_GAMES.game("gwent").decks

    def told(client, seat):
        return [client.get(f"{seat.url}/cards", headers=headers).text for headers in (seat.headers, {})]

    with start() as client:
        seats = [open_table(client, decks=[mine, theirs])[0] for theirs in (mine, others[0])]
        first = told(client, seats[0])
        assert told(client, seats[1]) == first
    with start() as client:
        assert [told(client, seat) for seat in seats] == [first, first]
    assert set(json.loads(first[0])["cards"]) == set(SERVED_GAMES.game("gwent").pool.cards)


def test_a_card_edited_since_the_deal_is_told_of_only_once_it_is_seen(start, tmp_path):
    gwent, *_ = write_packs(tmp_path)

    def cadets(cards):
        return {card_id: card["power"] for card_id, card in cards.items() if card_id.startswith("cadet")}

    def told(seat):
        return cadets(seat.client.get(f"{seat.url}/cards", headers=seat.headers).json()["cards"])

    with start([gwent]) as client:
        holder, other = open_table(client, decks=["drill", next(iter(SERVED_GAMES.game("gwent").decks))])
    sheet = gwent / "cards.csv"
    sheet.write_text(sheet.read_text("utf-8").replace(",4,4,", ",5,4,"), "utf-8")
    with start([gwent]) as client:
        holder.client = other.client = client
        assert (set(told(holder).values()), set(told(other).values())) == ({4}, {5})
        holder.act("keep")
        other.act("keep")
        other.act("pass")
        played = holder.table()["actions"][0]
        with client.websocket_connect(f"{other.url}/socket") as socket:
            socket.send_json({"token": other.token})
            assert "cards" not in socket.receive_json()
            holder.act(played, then=["place melee-1"])
            assert cadets(socket.receive_json()["cards"]) == {played.split()[1]: 4}
        assert [card_id for card_id, power in told(other).items() if power == 4] == [played.split()[1]]


def test_an_unfinished_match_has_no_replay(client):
    seat, _ = open_table(client)
    replay = f"/api/client/replays/{seat.id}"
    answers = client.get(replay), client.get(f"{replay}/record")
    branch = client.post(f"{replay}/continue", json={"actions": 0, "seat": 1})
    assert [answer.status_code for answer in (*answers, branch)] == [409] * 3
