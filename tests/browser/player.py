"""Plays any of the games as a person does: by looking for what is lit, and touching it."""

import copy
import json
import random
from urllib.parse import urlsplit

from playwright.sync_api import expect
from pyjsonpatch import apply_patch

from sampan.games.catalog import spec_of

LAPTOP = {"width": 1366, "height": 768}
# A whole screen, as when Sampan is installed on it.
PHONE = {"width": 390, "height": 844}
# What a phone's browser leaves, upright and sideways.
BROWSER_PHONES = [
    {"width": width, "height": height} for width, height in ((390, 664), (360, 640), (375, 553), (844, 340), (667, 330))
]
USUAL_PHONE, NARROW_PHONE, SHORT_PHONE, WIDE_SIDEWAYS, SIDEWAYS = BROWSER_PHONES
TIMEOUT_MS = 30_000
# The server's background workers yield the processor, and get about a tenth of it on a busy machine.
BACKGROUND_TIMEOUT_MS = 120_000
BUTTON_CHANCE = 0.12

expect.set_options(timeout=TIMEOUT_MS)

# Once the table asks something: each lit thing that nothing covers, with a point at which to touch it.
LIT_ELEMENTS = """() => {
  const status = document.querySelector(".table-page")?.dataset.status;
  if (status === "over") return "over";
  if (status !== "asked") return null;
  const lit = [...document.querySelectorAll("[data-lit]")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const points = [0.5, 0.2, 0.8].map((part) => [box.x + box.width * part, box.y + box.height * part]);
    const point = points.find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    const { lit, kind } = element.dataset;
    return point ? [{ point, kind, lit: element.closest(".choice-menu") ? "menu" : lit }] : [];
  });
  return lit.length ? lit : null;
}"""

OFF_SCREEN = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  return box.width && (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
}).map((element) => element.ariaLabel ?? element.className)"""

COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }) =>
    left < box.right && box.left < right && top < box.bottom && box.top < bottom;
  const floating = document.querySelectorAll(".inspector > *, .choice-menu, .builder-toast");
  return [...floating].some((each) => overlaps(each.getBoundingClientRect()));
}).map((element) => element.ariaLabel ?? element.textContent)"""

# How many of the matching elements lie on an earlier one.
OVERLAPS = """(selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()).filter(
  (a, index, all) => all.slice(0, index).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
).length"""


class Player:
    def __init__(self, browser, url, *, screen=LAPTOP, locale="en-GB", speed="instant", seed=1, home=True):
        """Without `home` it skips the first page, for a test that opens its table by the API."""
        self.touch = screen != LAPTOP
        self.random = random.Random(seed)
        self.host = urlsplit(url).netloc
        self.errors = []
        self.answers = []
        speed_setting = {"origin": url, "localStorage": [{"name": "sampan.speed", "value": f'"{speed}"'}]}
        context = browser.new_context(
            base_url=url,
            viewport=screen,
            locale=locale,
            has_touch=self.touch,
            storage_state={"cookies": [], "origins": [speed_setting]},
        )
        context.set_default_timeout(TIMEOUT_MS)
        self.page = context.new_page()
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_request)
        self.page.on("websocket", self._note_socket)
        self.page.goto("/" if home else "/favicon.svg")

    def _note_address(self, url):
        if urlsplit(url).netloc != self.host:
            self.errors.append(f"A request went to another host: {url}")

    def _note_request(self, request):
        self._note_address(request.url)
        if request.url.endswith("/actions"):
            self.answers.append(request.post_data_json)

    def _note_socket(self, socket):
        self._note_address(socket.url)
        socket.on("framesent", lambda text: '"action"' in text and self.answers.append(json.loads(text)))

    def ignore_errors(self, words):
        """Drops the console errors that a test caused on purpose."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def set_up(self, game):
        """Opens the set-up form of any game id, with the random level chosen for every bot."""
        family = spec_of(game).family
        self.page.click(f"[data-tile={family}] [data-set-up]")
        self.page.locator(".modal").wait_for()
        if (mode := self.page.locator(f".modal [type=radio][value={game}]")).count():
            mode.check()
        form = self.page.locator(f".modal form[data-setup={game}]")
        form.wait_for()
        for level in form.locator("[data-level]").all():
            level.select_option("random")
        return form

    def start(self, game):
        """Starts a match in which all seats play the tests' own deck."""
        form = self.set_up(game)
        for deck in form.locator("[data-deck]").all():
            deck.select_option("drill")
        form.locator("[type=submit]").click()
        self.wait_until_asked()

    def start_by_api(self, game, deck="drill", clock=False, **options):
        """As `start`, but through the API, which is quicker and takes options."""
        seats = spec_of(game).seats
        request = {"game": game, "players": ["human", *["random"] * (seats - 1)], "decks": [deck] * seats}
        request |= {"options": options, "clock": clock}
        table = self.page.request.post("/api/tables", data=request).json()["id"]
        self.open_table(table, self.page.request.post(f"/api/tables/{table}/join").json()["token"], request)
        self.wait_until_asked()

    def open_table(self, table, token, request):
        saved = json.dumps({"id": table, "token": token, "request": request, "startedAt": 0})
        self.page.evaluate("([key, seat]) => localStorage.setItem(key, seat)", [f"sampan.table.{table}", saved])
        self.page.goto(f"/table/{table}")

    def patch_pushes(self, change):
        """From the next page on, `change` may alter each table that the server pushes, before the page sees it."""

        def relay(socket):
            view = None

            def forward(message):
                nonlocal view
                push = json.loads(message)
                if "table" in push:
                    for part in (*push["scenes"], push["table"]):
                        view = apply_patch(view, part["view"]).obj
                        part["view"] = copy.deepcopy(view)
                    change(push["table"])
                    for part in (*push["scenes"], push["table"]):
                        part["view"] = [{"op": "replace", "path": "", "value": part["view"]}]
                socket.send(json.dumps(push))

            socket.connect_to_server().on_message(forward)

        self.page.route_web_socket("**/socket", relay)

    def wait_until_asked(self):
        expect(self.page.locator(".table-page")).to_have_attribute("data-status", "asked")

    def lit_elements(self):
        """What is lit, as soon as anything is; "over" once the match has ended."""
        return self.page.wait_for_function(LIT_ELEMENTS).json_value()

    def step(self, avoid=()):
        """Touches one lit thing, but no button of a kind in `avoid` while there is anything else. False at the end."""
        lit = self.lit_elements()
        if lit == "over":
            return False
        lit = [thing for thing in lit if thing.get("kind") not in avoid] or lit
        ends = [thing for thing in lit if thing["lit"] in ("target", "place", "menu")]
        cards = [thing for thing in lit if thing["lit"] == "card"]
        buttons = [thing for thing in lit if thing["lit"] == "button"]
        wanted = buttons if self.random.random() < BUTTON_CHANCE else ends or cards
        self.tap(self.random.choice(wanted or lit)["point"])
        return True

    def tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def off_screen(self, selector=".spot, [data-lit], .prompt-bar, .table-menu"):
        """Names whatever matches but is not wholly on screen."""
        return self.page.evaluate(OFF_SCREEN, selector)

    def covered(self, selector):
        """Names whatever matches but lies under a large card, a menu or a toast."""
        return self.page.evaluate(COVERED, selector)

    def scrolls(self):
        return self.page.locator("html").evaluate(
            "(page) => page.scrollWidth > innerWidth || page.scrollHeight > innerHeight"
        )
