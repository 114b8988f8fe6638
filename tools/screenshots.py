"""Take the README's pictures in both languages: each game in mid-match, a lesson, the deck builder and the editor.

Needs the built client, Playwright and Chromium. The deals are random, so each run gives new pictures.
"""

import argparse
import json
import os
import random
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import APIRequestContext, Browser, Page, sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
LOCALES = {".jpg": "en-GB", ".ko.jpg": "ko-KR"}
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
MOST_BYTES = 250_000
MOST_DEALS = 40
MOST_LOOKS = 1500
SETTLING_MS = 1500
# What is lit at each touch of each step, up to the step that is pictured.
LESSON_TOUCHES = (("button",), ("card", "place"), ("card", "place"), ("button",), ("button",))
COPIED_CARDS = (2, 5, 8, 13, 17, 21)
# For each language: the name, and the text so far.
TYPED_CARD = {
    "en": ("Ashen Archer", "Deploy: Damage an enemy unit by 2, then boost "),
    "ko": ("잿빛 궁수", "배치: 적 유닛 하나에게 2만큼 피해를 준 후, 자신을 "),
}

Json = dict[str, Any]
# Moves are made faster than a visitor may.
HOST_KEY = secrets.token_urlsafe()


@dataclass(frozen=True)
class Shot:
    preferences: tuple[str, ...]
    """The kinds of choice that the pictured player takes, best first."""
    is_rich: Callable[[Json], bool]
    """Whether a view is worth the picture."""
    held: str | None = None
    """The kind of choice whose card is picked up, so that its targets are lit."""


def gwent_is_rich(view: Json) -> bool:
    rows = [[len(row) for row in seat["rows"]] for seat in view["seats"]]
    return all(sum(side) >= 5 and all(side) for side in rows) and len(view["seats"][0]["hand"]) >= 4


def pixel_tactics_is_rich(view: Json) -> bool:
    sides = [[each for row in seat["grid"] for each in row if each and not each["corpse"]] for seat in view["seats"]]
    return all(len(side) >= 5 for side in sides) and len(view["seats"][0]["hand"]) >= 3


def one_punch_is_rich(view: Json) -> bool:
    return all(len(seat["units"]) >= 3 for seat in view["seats"]) and view["active"] == 0 and not view["window"]


SHOTS = {
    "gwent": Shot(("keep", "play", "place", "target", "end"), gwent_is_rich),
    "pixel-tactics": Shot(("recruit", "draw", "target", "decline"), pixel_tactics_is_rich, "attack"),
    "one-punch": Shot(("decline", "deploy", "place", "attack", "move", "end"), one_punch_is_rich, "attack"),
}


@contextmanager
def served() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{Path(folder) / 'tables.db'}"
        command = [sys.executable, "-u", "-m", "sampan", "serve", "--port=0", "--no-browser", "--database", database]
        environment = os.environ | {"SAMPAN_HOST_KEY": HOST_KEY}
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server:
            try:
                address = re.search(r"http://[\d.:]+", server.stdout.readline() if server.stdout else "")
                if address is None:
                    sys.exit("The server did not start.")
                yield address[0]
            finally:
                server.terminate()


class Seat:
    """The first seat of a new table against the computer."""

    def __init__(self, api: APIRequestContext, game: str) -> None:
        self.api = api
        self.request = {"game": game, "players": ["human", "easy"]}
        self.token = ""
        self.id: str = self.call("/api/tables", self.request)["id"]
        self.path = f"/api/tables/{self.id}"
        self.token = self.call(f"{self.path}/join", {})["token"]

    def call(self, path: str, body: Json | None = None) -> Json:
        headers = {"Content-Type": "application/json", "Sampan-Host-Key": HOST_KEY}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body)
        response = self.api.fetch(path, method="POST" if data else "GET", data=data, headers=headers)
        if not response.ok:
            sys.exit(f"{path} answered {response.status}: {response.text()}")
        answer: Json = response.json()
        return answer

    def play_until_rich(self, shot: Shot) -> list[Json] | None:
        """Gives the choices at the first position worth a picture, or None if the match has none."""
        for _ in range(MOST_LOOKS):
            state = self.call(self.path)
            choices: list[Json] = state["choices"]
            if state["over"]:
                break
            if not choices:
                time.sleep(0.05)
                continue
            if shot.is_rich(state["view"]) and any(each["kind"] == (shot.held or "play") for each in choices):
                return choices
            preferred = ([each for each in choices if each["kind"] == kind] for kind in shot.preferences)
            choice = random.choice(next(filter(None, preferred), choices))
            self.call(f"{self.path}/actions", {"decision": state["decision"], "action": choice["action"]})
        return None


def photograph(browser: Browser, url: str, name: str, pose: Callable[[Page], None]) -> None:
    for suffix, locale in LOCALES.items():
        page = browser.new_page(base_url=url, viewport={"width": 1366, "height": 768}, locale=locale)
        pose(page)
        page.mouse.move(0, 0)
        page.wait_for_timeout(SETTLING_MS)
        pictures = (page.screenshot(type="jpeg", quality=quality) for quality in range(90, 0, -5))
        path = IMAGES / f"{name}{suffix}"
        path.write_bytes(next(each for each in pictures if len(each) < MOST_BYTES))
        page.close()
        print(path)


def at_table(seat: Seat, held: int | None, page: Page) -> None:
    saved = json.dumps({"id": seat.id, "token": seat.token, "request": seat.request, "startedAt": 0})
    page.add_init_script(f"localStorage.setItem('sampan.table.{seat.id}', {json.dumps(saved)})")
    page.goto(f"/table/{seat.id}")
    page.wait_for_selector(".table-page[data-status=asked]")
    if held is not None:
        page.locator(f"[data-handle='{held}'][data-lit]").first.dispatch_event("click")


def in_a_lesson(page: Page) -> None:
    page.add_init_script("localStorage.setItem('sampan.speed', JSON.stringify('instant'))")
    page.goto("/learn/one-punch")
    for step, touches in enumerate(LESSON_TOUCHES, 1):
        page.wait_for_selector(f".lesson-strip[data-step='{step}']")
        for lit in touches:
            page.locator(f"[data-lit={lit}]").first.dispatch_event("click")
    page.wait_for_selector(f".lesson-strip[data-step='{len(LESSON_TOUCHES) + 1}']")


def in_the_builder(page: Page) -> None:
    page.goto("/decks/gwent")
    page.wait_for_selector(".builder[data-checked=true]")
    page.click("[data-main=finish]")
    page.wait_for_selector("[data-main=finish]", state="detached")


def in_the_workshop(page: Page) -> None:
    """A few copied cards in the list, and a new one whose text is being completed."""
    page.goto("/workshop")
    page.click("[data-new-pack=gwent]")
    for index in COPIED_CARDS:
        page.locator("[data-built-in]").first.click()
        page.locator("[data-copy=asNew]").nth(index).click()
    page.locator("[data-add]").first.click()
    language = page.get_attribute("html", "lang") or "en"
    name, text = TYPED_CARD[language]
    page.fill(f"[name=name_{language}]", name)
    page.click(".cm-content")
    page.keyboard.type(text)
    page.wait_for_selector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")


PAGES = {"lesson": in_a_lesson, "deck-builder": in_the_builder, "workshop": in_the_workshop}


def capture(browser: Browser, api: APIRequestContext, url: str, game: str) -> None:
    shot = SHOTS[game]
    for _ in range(MOST_DEALS):
        seat = Seat(api, game)
        if choices := seat.play_until_rich(shot):
            held = next((each["card"] for each in choices if each["kind"] == shot.held), None)
            photograph(browser, url, game, partial(at_table, seat, held))
            return
    sys.exit(f"None of {MOST_DEALS} deals of {game} gave a position worth a picture.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[*SHOTS, *PAGES], action="append", help="by default, all of them")
    names = parser.parse_args().game or [*SHOTS, *PAGES]
    IMAGES.mkdir(exist_ok=True)
    with served() as url, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        api = playwright.request.new_context(base_url=url)
        for name in names:
            if name in PAGES:
                photograph(browser, url, name, PAGES[name])
            else:
                capture(browser, api, url, name)


if __name__ == "__main__":
    main()
