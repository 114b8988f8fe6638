"""Gwent at the table, and through it what all tables share."""

import json
import re

import pytest

from .access import small_touch_targets

expect = pytest.importorskip("playwright.sync_api").expect

from .player import LAPTOP, OVERLAPS, PHONE  # noqa: E402

HAND = ".gw-hand[data-side=mine]"
MY_ROWS = ".gw-side[data-side=mine]"
HANGUL = re.compile("[가-힣]")


def at_first_turn(visit, **how):
    player = visit(home=False, **how)
    player.start_by_api("gwent")
    player.page.click("[data-kind=keep]")
    expect(player.page.locator("[data-kind=pass]")).to_have_attribute("data-lit", "button")
    player.answers.clear()
    return player


def a_unit(page):
    handle = page.locator(f"{HAND} [data-lit]").first.get_attribute("data-handle")
    return page.locator(f".gw-spot[data-handle='{handle}']")


def cards_on_table(page):
    return page.locator(".gw-spot > .labelled-image").evaluate_all("(all) => all.map((card) => card.ariaLabel)")


def make_a_move(player):
    """Touches lit things until the server has taken a move, and asks for another."""
    table = player.page.locator(".table-page")
    decision = table.get_attribute("data-decision")
    while player.lit_elements() != "over" and table.get_attribute("data-decision") == decision:
        player.step(avoid=("pass", "discard"))


def test_a_mulligan_swaps_one_card(visit):
    player = visit(home=False)
    player.start_by_api("gwent")
    cards = player.page.locator(".gw-mulligan [data-handle]")
    returned = cards.first.get_attribute("data-handle")
    cards.first.click()
    expect(player.page.locator(f".gw-mulligan [data-handle='{returned}']")).to_have_count(0)
    expect(cards).to_have_count(10)


def test_a_double_click_returns_one_card(visit):
    player = visit(home=False)
    page = player.page
    player.start_by_api("gwent")
    box = page.locator(".gw-mulligan [data-lit]").first.bounding_box()
    page.mouse.click(box["x"] + 50, box["y"] + 50)
    expect(page.locator(".table-page")).to_have_attribute("data-decision", "1")
    player.wait_until_asked()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.click("[data-kind=keep]")
    page.locator("[data-kind=pass][data-lit]").wait_for()
    assert [answer["action"].split()[0] for answer in player.answers] == ["mulligan", "keep"]


def test_a_leader_with_no_target_warns_and_a_begun_move_is_told_to_the_clock(visit):
    player = visit(home=False)
    page, begun = player.page, []
    page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: begun.append(json.loads(text).get("begun")))
    )
    player.start_by_api("gwent", clock=True)
    page.click("[data-kind=keep]")
    for _ in range(2):
        page.click(".gw-leader[data-lit]")
        expect(page.locator("[data-offer=futile]")).to_contain_text("no target")
    page.locator("[data-offer=futile]").get_by_role("button", name="Cancel").click()
    assert [answer["action"] for answer in player.answers] == ["keep"]

    page.locator(f"{HAND} [data-lit]").first.click()
    page.locator("[data-lit=place]").first.wait_for()
    page.click("[data-cancel]")
    page.click(".gw-leader[data-lit]")
    page.click("[data-insist]")
    expect(page.locator(".gw-leader[data-spent]").last).to_be_visible()
    told = [[step.split()[0] for step in steps] for steps in begun if steps is not None]
    assert told[told.index(["play"]) + 1] == []


def test_the_opponents_mulligan_leaves_a_held_card_in_hand(visit):
    player = visit(speed="fast")
    page = player.page
    player.start("gwent")
    pushes = []

    def listen(route):
        def pass_on(message):
            pushes.append((route, json.loads(message)))
            route.send(message)

        route.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/socket", listen)
    page.reload()
    page.locator(".gw-mulligan [data-lit=card]").first.drag_to(page.locator(".gw-mulligan h2"))
    expect(page.locator("[data-picked]")).to_have_count(1)

    route, push = next((route, push) for route, push in reversed(pushes) if push)
    words = [{"text": "A late mulligan."}]
    scene = {"line": {"event": {"type": "draw", "seat": 1}, "en": words, "ko": words}, "view": []}
    route.send(json.dumps({"scenes": [scene], "table": push["table"] | {"view": []}, "log": None}))
    expect(page.locator(".log")).to_contain_text("A late mulligan.")
    expect(page.locator("[data-picked]")).to_have_count(1)
    assert player.answers == []


def test_a_card_is_dragged_to_its_row(visit):
    page = at_first_turn(visit).page
    card = a_unit(page)
    handle = card.get_attribute("data-handle")
    row = page.locator(f"{MY_ROWS} .gw-lane").last
    card.hover()
    page.mouse.down()
    box = row.bounding_box()
    page.mouse.move(box["x"] + 30, box["y"] + 30, steps=4)
    expect(row.locator("[data-lit=place]").first).to_be_visible()
    page.mouse.up()
    expect(page.locator(f"{HAND} [data-handle='{handle}']")).to_have_count(0)
    expect(page.locator(f".gw-board [data-handle='{handle}'], .gw-piles [data-handle='{handle}']")).to_have_count(1)


def test_pointing_at_a_target_shows_the_expected_result(visit):
    player = at_first_turn(visit)
    page = player.page
    while not any(thing["lit"] == "target" for thing in player.lit_elements()):
        player.step(avoid=("pass", "discard"))
    sent = len(player.answers)
    page.locator("[data-lit=target]").first.hover()
    expect(page.locator(".forecast p").first).to_be_visible()
    assert len(player.answers) == sent


def test_escape_sends_nothing(visit):
    player = at_first_turn(visit)
    page = player.page
    before = cards_on_table(page)
    a_unit(page).click()
    expect(page.locator("[data-lit=place]").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-lit=place], [data-picked]")).to_have_count(0)
    assert cards_on_table(page) == before
    assert player.answers == []


def test_a_refusal_says_why_and_opens_its_rule(visit):
    player = at_first_turn(visit)
    page = player.page
    a_unit(page).click()
    expect(page.locator("[data-lit=place]").first).to_be_visible()
    page.locator(".gw-side[data-side=theirs] .gw-ground").first.click(position={"x": 10, "y": 10})
    expect(page.locator("[data-refusal]")).to_contain_text("spy")
    page.click("[data-rule-link=GW-9]")
    rule = page.locator(".rulebook [aria-current]")
    expect(rule).to_contain_text("GW-9")
    expect(rule).to_be_in_viewport()

    page.keyboard.press("Escape")
    expect(page.locator(".rulebook")).to_have_count(0)
    expect(page.locator("[data-picked]")).to_have_count(1)
    assert player.answers == []


def test_a_reload_resumes_the_match(visit):
    player = at_first_turn(visit)
    page = player.page
    make_a_move(player)
    before = cards_on_table(page), page.locator(".log li").all_inner_texts()
    page.reload()
    player.wait_until_asked()
    assert (cards_on_table(page), page.locator(".log li").all_inner_texts()) == before


def test_a_restarted_server_resumes_the_match(visit, server):
    player = at_first_turn(visit)
    page = player.page
    make_a_move(player)
    before = cards_on_table(page)
    server.stop()
    try:
        expect(page.locator("[data-offline]")).to_be_visible()
    finally:
        server.start()
    expect(page.locator("[data-offline]")).to_have_count(0)
    player.ignore_errors("ERR_CONNECTION")
    assert cards_on_table(page) == before
    told = page.locator(".log li").count()
    make_a_move(player)
    assert page.locator(".log li").count() > told


def test_a_korean_browser_gets_korean_and_can_switch(visit):
    page = at_first_turn(visit, locale="ko-KR").page
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    a_unit(page).hover()
    expect(page.locator(".inspector")).to_contain_text(HANGUL)
    assert re.findall("[A-Za-z]{3,}", page.locator(".gw-table").inner_text()) == []

    page.click("[data-menu=settings]")
    page.get_by_label("English").check()
    page.reload()
    expect(page.locator(".prompt-bar")).to_contain_text("Your move")
    assert not HANGUL.search(page.locator(".gw-table").inner_text())


def fill_every_row(table):
    seats = table["view"]["seats"]
    handles = iter(range(10_000, 20_000))
    seats[0]["hand"] = [seats[0]["hand"][0] | {"handle": next(handles)} for _ in range(10)]
    for seat in seats:
        seat["rows"] = [[card | {"handle": next(handles)} for card in seats[0]["hand"][:9]] for _ in seat["rows"]]


def aim_at_a_revealed_hand(table):
    mine, theirs = table["view"]["seats"]
    theirs["hand"] = [mine["hand"][0] | {"handle": handle} for handle in range(10_000, 10_010)]
    aim = table["choices"][0] | {"kind": "target", "card": None, "place": None}
    table["choices"] = [aim | {"target": card["handle"]} for card in theirs["hand"]]


@pytest.mark.parametrize(("game", "rows"), [("gwent", 4), ("gwent-beta", 6)])
def test_the_fullest_table_fits_the_screen(visit, game, rows):
    player = visit()
    page = player.page
    player.set_up(game).locator("[type=submit]").click()
    page.click("[data-kind=keep]")
    expect(page.locator("[data-kind=pass]")).to_have_attribute("data-lit", "button")

    aimed = False
    player.patch_pushes(lambda table: (aim_at_a_revealed_hand if aimed else fill_every_row)(table))
    page.reload()
    expect(page.locator(".gw-board .gw-spot")).to_have_count(9 * rows)
    expect(page.locator(f"{HAND} .gw-spot")).to_have_count(10)
    page.emulate_media(reduced_motion="reduce")
    for screen in (LAPTOP, PHONE):
        page.set_viewport_size(screen)
        assert not player.scrolls()
        assert player.off_screen() == []
        assert page.evaluate(OVERLAPS, ".gw-spot") == 0
    assert small_touch_targets(page) == []

    aimed = True
    page.reload()
    expect(page.locator(".gw-hand[data-side=theirs] [data-lit=target]")).to_have_count(10)
    assert small_touch_targets(page) == []
