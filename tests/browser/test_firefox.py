"""Each table in Firefox."""

import json
import shutil

import pytest

from .firefox import eventually, firefox_tab
from .packs import PUNCH_DECK

pytest.importorskip("playwright.sync_api")

from .autoplay import NEXT_TOUCH, PREFERENCES
from .phones import phone_faults
from .player import LAPTOP, OFF_SCREEN, SHORT_PHONE, SIDEWAYS

TABLES = [
    {"game": "gwent", "decks": ["drill"] * 2},
    {"game": "pixel-tactics-siege", "decks": ["drill"] * 2},
    {"game": "one-punch", "decks": [PUNCH_DECK] * 2, "options": {"copies": 20}},
]
DECISION = "() => Number(document.querySelector('.table-page').dataset.decision)"


@pytest.fixture
def tab(tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.skip("This test needs Firefox on PATH.")
    with firefox_tab(path, tmp_path) as opened:
        yield opened


def test_each_table_takes_moves_and_fits_in_firefox(server, tab):
    tab.goto(f"{server.url}/licenses.txt")
    for request in ({**table, "players": ["human", "random"]} for table in TABLES):
        table = server.post("/api/tables", request)["id"]
        seat = {"id": table, "token": server.post(f"/api/tables/{table}/join")["token"], "request": request}
        stored = {"sampan.speed": '"instant"', f"sampan.table.{table}": json.dumps(seat)}
        tab.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        tab.set_viewport_size(LAPTOP)
        tab.goto(f"{server.url}/table/{table}")
        for _ in range(20):
            point = eventually(lambda: tab.evaluate(NEXT_TOUCH, [PREFERENCES, []]))
            if tab.evaluate(DECISION) >= 3:
                break
            tab.click(*point)
        assert tab.evaluate(DECISION) >= 3
        # Off the cards, so that none is shown large.
        tab.click(1, 1)
        assert tab.evaluate(OFF_SCREEN, ".spot, .prompt-bar, .table-menu") == []
        for screen in (SHORT_PHONE, SIDEWAYS):
            tab.set_viewport_size(screen)
            assert phone_faults(tab) == []
    assert tab.errors == []
