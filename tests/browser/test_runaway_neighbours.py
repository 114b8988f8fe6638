"""One table cannot hurt another."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from playwright.sync_api import expect

from sampan.server.http.host_access import HOST_KEY_HEADER
from tests.runaway_cards import ECHO, SWARM, WILD
from tests.server.saved import SavedPack

from .test_friends import keep_or_pass, move, next_to_move


def rows_of(runaway):
    return [{column: str(cell) for column, cell in card.items()} for card in runaway.cards()]


def play_runaways(server, begun, stop):
    """Saves each runaway pack and has bots play it, again and again. Gives each match's last event."""
    endings = []
    with httpx.Client(base_url=server.url, headers={HOST_KEY_HEADER: server.host_key}, timeout=120) as client:
        packs = {each: SavedPack.new(client, rows_of(each)) for each in (ECHO, WILD, SWARM)}
        while not (stop.is_set() and endings):
            for runaway, pack in packs.items():
                setup = {"game": "gwent", "players": ["normal", "random"], "decks": [runaway.deck()] * 2}
                table = client.post("/api/client/tables", json=setup | {"pack": pack.id}).json()["id"]
                begun.set()
                while not client.get(f"/api/tables/{table}").json()["over"]:
                    time.sleep(0.1)
                replay = client.get(f"/api/client/replays/{table}").json()
                endings.append(replay["frames"][-1]["lines"][0][-1]["event"])
    return endings


def test_two_browsers_finish_a_match_while_runaway_packs_are_played(visit, server):
    players, begun, stop = (visit(home=False), visit(home=False)), threading.Event(), threading.Event()
    request = {"game": "gwent", "players": ["human", "human"], "decks": ["drill"] * 2}
    api = players[0].page.request
    table = api.post("/api/tables", data=request).json()["id"]
    with ThreadPoolExecutor() as pool:
        runaways = pool.submit(play_runaways, server, begun, stop)
        try:
            begun.wait(60)
            for player in players:
                player.open_table(table, api.post(f"/api/tables/{table}/join").json()["token"], request)
            while player := next_to_move(*players):
                move(player, lambda player=player: keep_or_pass(player))
        finally:
            stop.set()
    for player in players:
        expect(player.page.locator("[data-result]")).to_be_visible()
    assert {(ending["type"], ending["seat"]) for ending in runaways.result()} == {("over", None)}
    assert {ending["detail"] for ending in runaways.result()} <= {"endless", "too_many_cards"}
