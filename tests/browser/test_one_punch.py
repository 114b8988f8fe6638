"""The One-Punch Man TCG at the table."""

import json
import re
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from .access import broken_words, small_touch_targets, truncated_text
from .packs import PUNCH_DECK

expect = pytest.importorskip("playwright.sync_api").expect

from .player import LAPTOP, PHONE  # noqa: E402

HAND = ".op-hand .spot"
MY_UNIT = ".op-piece[data-owner=mine]:has(.op-letter)"
THEIR_UNIT = ".op-piece[data-owner=theirs]:has(.op-letter)"
LIT_SQUARES = ".op-square[data-lit]"
RED, BLUE = 1, 0
DIRECT = build_opener(ProxyHandler({}))


class Duel:
    """A table whose seats the test plays through the API, until the page takes one of them over."""

    def __init__(self, player, deck=PUNCH_DECK, **options):
        self.player, self.page = player, player.page
        self.request = {"game": "one-punch", "players": ["human"] * 2, "decks": [deck] * 2, "clock": False}
        self.request["options"] = {"copies": 20, **options}
        self.id = self._call("", self.request)["id"]
        self.tokens = [self._call(f"/{self.id}/join", {})["token"] for _ in range(2)]

    def _call(self, path, body=None, seat=None):
        request = Request(f"http://{self.player.host}/api/tables{path}", headers={"Content-Type": "application/json"})
        request.data = None if body is None else json.dumps(body).encode()
        if seat is not None:
            request.add_header("Authorization", f"Bearer {self.tokens[seat]}")
        with DIRECT.open(request, timeout=30) as response:
            return json.load(response)

    def state(self, seat=BLUE):
        return self._call(f"/{self.id}", seat=seat)

    def view(self):
        return self.state()["view"]

    def act(self, seat, kind, place=None):
        """Takes the first such choice, once the seat is asked."""
        for _ in range(600):
            if (state := self.state(seat))["choices"]:
                break
            self.page.wait_for_timeout(50)
        fitting = [each for each in state["choices"] if each["kind"] == kind and place in (None, each["place"])]
        assert fitting, f"Seat {seat} cannot {kind} {place or ''}: {state['actions']}"
        return self._call(f"/{self.id}/actions", {"decision": state["decision"], "action": fitting[0]["action"]}, seat)

    def turn_of(self, seat):
        """Ends turns and declines until this seat may act in a later turn than the present one."""
        view = self.view()
        first = view["turn"]
        while view["turn"] == first or view["active"] != seat or view["window"]:
            view = self.act(view["waiting"][0], "decline" if view["window"] else "end")["view"]

    def deploy(self, seat, square=None):
        self.act(seat, "deploy")
        self.act(seat, "place", square)
        self.act(1 - seat, "decline")

    def face_off(self):
        """Blue's unit on b2 and Red's on b3, at the start of Red's turn."""
        for seat, start, walk in ((RED, "b5", ["b4", "b3"]), (BLUE, "b1", ["b2"])):
            self.turn_of(seat)
            self.deploy(seat, start)
            for square in walk:
                self.act(seat, "move", square)
                self.act(1 - seat, "decline")
        self.turn_of(RED)

    def sit(self, seat):
        # Playwright waits for whatever it clicks to stop moving.
        self.page.emulate_media(reduced_motion="reduce")
        self.player.open_table(self.id, self.tokens[seat], self.request)
        expect(self.page.locator(".op-board")).to_be_visible()


def on_reds_turn(visit, seat):
    """The page takes a seat at a face-off. Blue has first had a turn to save tokens in."""
    player = visit(home=False)
    duel = Duel(player)
    duel.face_off()
    if seat == BLUE:
        duel.turn_of(BLUE)
        duel.turn_of(RED)
    duel.sit(seat)
    return player, player.page, duel


def square(page, name):
    return page.locator(f".op-square[data-place={name}]")


def lit_squares(page):
    return sorted(page.locator(LIT_SQUARES).evaluate_all("(all) => all.map((square) => square.dataset.place)"))


def sent(player):
    return [answer["action"].split()[0] for answer in player.answers]


def test_a_unit_stays_picked_through_its_move_special_and_attack(visit):
    player, page, duel = on_reds_turn(visit, RED)
    unit, enemy = page.locator(MY_UNIT), page.locator(THEIR_UNIT)
    card = page.locator(".op-mat[data-side=mine] [data-letter=A] .op-turntable")
    expect(card).to_have_css("rotate", "none")
    # Red sits at the bottom too.
    assert square(page, "a5").bounding_box()["y"] > square(page, "a1").bounding_box()["y"]

    card.click()
    square(page, "c3").click()
    duel.act(BLUE, "decline")
    player.wait_until_asked()
    expect(unit).to_have_attribute("data-square", "c3")
    expect(unit).to_have_attribute("data-picked", "true")
    expect(card).to_have_css("rotate", "45deg")

    page.click(".op-spark")
    expect(page.locator("[data-cancel]")).to_be_visible()
    enemy.click()
    duel.act(BLUE, "decline")
    expect(enemy.locator("[data-counter=bind]")).to_have_text("1")

    expect(enemy).to_have_attribute("data-lit", "target")
    enemy.click()
    duel.act(BLUE, "decline")
    page.click(".prompt-bar [data-kind=finish]")
    expect(card).to_have_css("rotate", "90deg")
    assert sent(player) == ["move", "special", "attack", "finish"]


def test_a_touch_made_before_the_opponent_has_declined_is_kept(visit):
    player, page, duel = on_reds_turn(visit, RED)
    page.click(MY_UNIT)
    # The table bridges only a short wait, so time stands still.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    square(page, "c3").dispatch_event("click")
    expect(page.locator(MY_UNIT)).to_have_attribute("data-square", "c3")
    expect(page.locator(".prompt-bar strong")).to_have_text("Your turn")
    expect(page.locator(MY_UNIT)).to_have_attribute("data-picked", "true")

    page.locator(THEIR_UNIT).dispatch_event("click")
    assert sent(player) == ["move"]
    duel.act(BLUE, "decline")
    expect(page.locator(".log [data-event=attack]")).to_have_count(1)


def test_a_unit_is_deployed_on_the_opponents_turn_after_an_attack(visit):
    player, page, duel = on_reds_turn(visit, BLUE)

    duel.act(RED, "move", "c3")
    duel.act(RED, "attack")
    player.wait_until_asked()
    expect(page.locator(".prompt-bar strong")).to_have_text("Respond?")
    assert sent(player) == ["decline"]

    page.locator(HAND).first.click()
    expect(page.locator(LIT_SQUARES)).to_have_count(4)
    assert lit_squares(page) == ["a1", "b1", "d1", "e1"]
    square(page, "d1").click()
    expect(page.locator(f"{MY_UNIT}[data-square=d1] .op-letter")).to_have_text("B")
    view = duel.view()
    assert (view["active"], [unit["square"] for unit in view["seats"][BLUE]["units"]]) == (RED, ["b2", "d1"])


def test_hold_asks_once_although_the_saved_setting_is_never(visit):
    player, page, duel = on_reds_turn(visit, BLUE)
    page.get_by_label("Ask me").select_option("never")
    page.reload()
    expect(page.get_by_label("Ask me")).to_have_value("never")

    page.keyboard.press("h")
    expect(page.locator("[data-hold]")).to_have_attribute("aria-pressed", "true")
    duel.act(RED, "move", "c3")
    player.wait_until_asked()
    assert sent(player) == []
    page.keyboard.press("d")
    expect(page.locator("[data-hold]")).to_have_attribute("aria-pressed", "false")

    duel.act(RED, "attack")
    duel.act(RED, "end")
    expect(page.locator(".op-turn strong")).to_have_text("Your turn")
    assert sent(player) == ["decline"] * 3


def test_always_asks_after_a_move(visit):
    player, page, duel = on_reds_turn(visit, BLUE)
    page.get_by_label("Ask me").select_option("always")

    duel.act(RED, "move", "c3")
    expect(page.locator(".prompt-bar strong")).to_have_text("Respond?")
    page.locator(HAND).first.click()
    square(page, "d1").click()
    expect(page.locator(MY_UNIT)).to_have_count(2)
    assert sent(player) == ["deploy"]


def test_with_only_a_useless_ability_the_table_seems_to_think_and_then_declines(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player, "Blizzard Group Office\n20 Cadet", deploy_cap=2, energy_gain=2)
    duel.turn_of(BLUE)
    duel.deploy(BLUE, "a1")
    # At home it could be retired to pay for another, which would be a reason.
    duel.act(BLUE, "move", "a2")
    duel.turn_of(RED)
    assert duel.view()["seats"][BLUE]["energy"] == 2
    duel.sit(BLUE)
    expect(page.locator(".op-mat[data-side=mine] [data-pool=deploy] i")).to_have_count(2)

    page.clock.install(time=0)
    page.clock.pause_at(60)
    duel.act(RED, "end")
    # An instant decline would tell a person that the hand holds nothing to respond with.
    expect(page.locator(".prompt-bar [data-kind=decline]")).to_be_visible()
    assert sent(player) == []
    page.clock.resume()
    expect(page.locator(".op-turn strong")).to_have_text("Your turn")
    assert sent(player) == ["decline"]
    duel.act(RED, "decline")
    player.wait_until_asked()
    page.click(".op-piece[data-square=c1]")
    expect(page.locator(".prompt-bar [data-kind=ability]")).to_contain_text("no target")


def test_a_used_once_a_game_ability_is_marked_on_its_piece(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player, "Drill Hall\n20 Carnage Kabuto", deploy_gain=6)
    duel.turn_of(BLUE)
    duel.deploy(BLUE)
    duel.sit(BLUE)
    page.click(MY_UNIT)
    expect(page.locator("[data-counter=spent]")).to_have_count(0)
    page.click(".prompt-bar [data-kind=ability]")
    expect(page.locator(f"{MY_UNIT} [data-counter=spent]")).to_be_visible()
    expect(page.locator(MY_UNIT)).to_have_accessible_name(re.compile("Once-a-game ability used"))


def test_a_unit_is_deployed_and_moved_by_keyboard(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player)
    duel.turn_of(BLUE)
    duel.sit(BLUE)
    player.wait_until_asked()

    page.keyboard.press("ArrowRight")
    expect(page.locator(HAND).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(square(page, "a1")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    duel.act(RED, "decline")
    expect(page.locator(f"{LIT_SQUARES}:focus")).to_have_count(1)

    square(page, "a1").focus()
    page.keyboard.press("ArrowUp")
    expect(square(page, "a2")).to_be_focused()
    page.keyboard.press("Enter")
    duel.act(RED, "decline")
    expect(page.locator(MY_UNIT)).to_have_attribute("data-square", "a2")
    player.wait_until_asked()
    page.keyboard.press("e")
    duel.act(RED, "decline")
    expect(page.locator(".op-turn strong")).to_have_text("Opponent's turn")


def test_a_previewed_step_gets_its_banner(visit):
    player = visit(home=False, speed="normal")
    page, duel = player.page, Duel(player)
    duel.turn_of(BLUE)
    duel.sit(BLUE)
    player.wait_until_asked()

    def add_a_roll(route):
        roll = {"event": {"type": "roll", "seat": BLUE, "amount": 4}, "en": [], "ko": []}
        route.fulfill(json=route.fetch().json() | {"lines": [roll]})

    page.route("**/preview", add_a_roll)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.locator(HAND).first.dispatch_event("click")
    expect(page.locator(".op-roll")).to_have_count(1)
    page.clock.resume()
    expect(page.locator(".op-roll")).to_have_count(0)
    assert player.answers == []


def test_the_log_keeps_a_name_and_its_full_stop_on_one_line(visit):
    player = visit(home=False)
    duel = Duel(player)
    duel.turn_of(BLUE)
    duel.deploy(BLUE)
    duel.sit(BLUE)

    stranded_at = player.page.locator(".log [data-event=deploy]").evaluate(
        """(line) => Array.from({ length: 200 }, (_, step) => 60 + step).filter((width) => {
          line.style.width = `${width}px`;
          const name = line.querySelector(".card-name");
          const stop = new Range();
          stop.selectNode(name.nextSibling);
          return stop.getBoundingClientRect().left < name.getBoundingClientRect().right - 1;
        })"""
    )
    assert stranded_at == []


def test_a_move_too_far_is_refused_with_a_link_to_its_rule(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player)
    duel.turn_of(BLUE)
    duel.deploy(BLUE, "a1")
    duel.sit(BLUE)

    page.click(MY_UNIT)
    square(page, "e4").click()
    expect(page.locator("[data-refusal]")).to_contain_text("too far")
    page.click("[data-refusal] [data-rule-link=OP-21]")
    expect(page.get_by_role("dialog").get_by_text(re.compile("^OP-21$")).first).to_be_visible()
    assert player.answers == []


@pytest.mark.parametrize(("screen", "locale"), [(LAPTOP, "en-GB"), (PHONE, "ko-KR")], ids=["laptop", "phone"])
def test_eight_units_and_ten_cards_fit_without_scrolling(visit, screen, locale):
    player = visit(home=False, screen=screen, locale=locale)
    page, duel = player.page, Duel(player)
    for _ in range(4):
        for seat in (RED, BLUE):
            duel.turn_of(seat)
            duel.deploy(seat)
    while len(duel.view()["seats"][BLUE]["hand"]) < 10:
        duel.turn_of(BLUE)
    duel.sit(BLUE)
    page.locator(MY_UNIT).first.click()

    expect(page.locator(".op-units .op-dial")).to_have_count(8 * 3)
    expect(page.locator(HAND)).to_have_count(10)
    expect(page.locator(".prompt-bar [data-kind=finish]")).to_be_visible()
    assert player.off_screen(".spot, .op-card, .op-dial, .op-pool, .op-pile, .op-turn, .button, .table-menu") == []
    assert not player.scrolls()
    assert screen == LAPTOP or small_touch_targets(page) == []
    assert truncated_text(page, ".op-in-hand, .op-player h2") == []


def test_a_long_word_in_a_name_shrinks_and_does_not_break(visit):
    player = visit(home=False)
    player.start_by_api("one-punch", "Drill Hall\n20 Geryuganshoop", copies=20)
    for screen in (LAPTOP, PHONE):
        player.page.set_viewport_size(screen)
        assert broken_words(player.page, ".op-hand .op-name") == []


def test_undoing_a_response_made_with_hold_brings_its_question_back(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player)
    duel.turn_of(BLUE)
    duel.turn_of(RED)
    duel.act(RED, "deploy")
    duel.act(RED, "place")
    duel.act(BLUE, "deploy")
    duel.act(BLUE, "place")
    duel.sit(BLUE)
    page.click("[data-menu=undo]")
    page.locator("[data-offer=asked]").wait_for()
    reply = f"/api/client/tables/{duel.id}/reply"
    page.request.post(reply, data={"agrees": True}, headers={"Authorization": f"Bearer {duel.tokens[RED]}"})
    expect(page.locator("[data-offer=outcome] q")).to_have_text(re.compile("^You deploy"))
    expect(page.locator(".prompt-bar strong")).to_have_text("Respond?")
    expect(page.locator(f"{HAND}[data-lit]").first).to_be_visible()


def test_a_shared_device_shows_no_hand_to_whoever_declines_and_replays_the_last_move(visit):
    player = visit(home=False, speed="fast")
    page, duel = player.page, Duel(player)
    duel.turn_of(BLUE)
    duel.turn_of(RED)
    saved = {"id": duel.id, "token": duel.tokens[BLUE], "request": duel.request, "shared": dict(enumerate(duel.tokens))}
    page.evaluate("(seat) => localStorage.setItem(`sampan.table.${seat.id}`, JSON.stringify(seat))", saved)
    page.add_init_script(
        """window.offered = new Set();
        new MutationObserver(() => {
          for (const button of document.querySelectorAll("[data-reveal], [data-look]")) offered.add(button.textContent);
        }).observe(document, { childList: true, subtree: true, characterData: true });"""
    )
    page.goto(f"/table/{duel.id}")
    page.click("[data-reveal]")
    assert page.evaluate("[...offered]") == ["I am Player 2: show my cards"]

    page.locator(f"{HAND}[data-lit]").first.click()
    page.locator(LIT_SQUARES).first.click()
    expect(page.locator(".pass-device h1")).to_have_text("Player 1 may respond")
    page.click("[data-decline-unseen]")
    expect(page.locator(".pass-device h1")).to_have_text("Pass the device to Player 2")
    expect(page.locator(".spot")).to_have_count(0)

    duel.act(RED, "move")
    page.get_by_role("button", name="I am Player 1").click()
    expect(page.locator(".spotlight")).to_contain_text("Cadet")
    expect(page.locator(".prompt-bar strong")).to_have_text("Respond?")
