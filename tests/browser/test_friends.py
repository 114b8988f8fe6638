import json
import re

import pytest

from .access import axe_violations

expect = pytest.importorskip("playwright.sync_api").expect

from .player import PHONE  # noqa: E402


def with_second_seat(player, who):
    form = player.set_up("gwent")
    form.locator(f"[data-seat='1'] [value={who}]").check()
    for deck in form.locator("[data-deck]").all():
        deck.select_option("drill")
    return form


def press(player, kind):
    player.page.click(f"[data-kind={kind}][data-lit]")


def next_to_move(*players):
    """Whoever is asked something, or None once the match is over."""
    for _ in range(1500):
        statuses = [player.page.locator(".table-page").get_attribute("data-status") for player in players]
        if set(statuses) == {"over"}:
            return None
        if "asked" in statuses:
            return players[statuses.index("asked")]
        players[0].page.wait_for_timeout(20)
    raise AssertionError("Nobody is asked anything.")


def move(player, how):
    """Plays until the table has taken an answer."""
    table = player.page.locator(".table-page")
    decision, sent = table.get_attribute("data-decision"), len(player.answers)
    while len(player.answers) == sent:
        how()
        player.page.wait_for_timeout(50)
    expect(table).not_to_have_attribute("data-decision", decision)


def keep_or_pass(player):
    player.page.locator("[data-kind=keep][data-lit], [data-kind=pass][data-lit]").evaluate_all(
        "(buttons) => buttons[0]?.click()"
    )


def test_two_browsers_meet_in_a_room_and_finish_a_match_across_a_restart(visit, server):
    host, guest = visit(), visit(home=False, screen=PHONE, locale="ko-KR")
    form = with_second_seat(host, "guest")
    form.get_by_label("Nickname").fill("<i>Host</i>")
    form.locator("[type=submit]").click()
    guest.page.goto(host.page.locator("[data-invitation]").input_value())
    guest.page.get_by_label("닉네임").fill("손님")
    guest.page.locator("[data-deck]").select_option("drill")
    guest.page.get_by_role("button", name="여기 앉기").click()
    guest.page.get_by_label("메시지").fill("<b>안녕</b>")
    guest.page.keyboard.press("Enter")
    expect(host.page.locator(".chat")).to_contain_text("손님 <b>안녕</b>")
    expect(guest.page.locator(".seating")).to_contain_text("<i>Host</i>")
    host.page.get_by_role("button", name="Start the match").click()

    for player in (host, guest):
        expect(player.page.get_by_role("timer")).to_have_count(2)
        move(player, lambda player=player: keep_or_pass(player))
    mover = next_to_move(host, guest)
    move(mover, lambda: keep_or_pass(mover))
    mover.page.click("[data-menu=undo]")
    other = guest if mover is host else host
    expect(other.page.locator("[data-offer=takeback] q")).to_have_text(re.compile("passes|패스"))
    other.page.locator("[data-offer=takeback] button").first.click()
    mover.wait_until_asked()
    for player in (mover, other):
        player.page.click("[data-offer=outcome] button")
    expect(mover.page.locator(".gw-passed")).to_have_count(0)
    assert guest.off_screen() == []

    server.stop()
    server.start()
    for player in (host, guest):
        expect(player.page.locator("[data-offline]")).to_have_count(0)
    while player := next_to_move(host, guest):
        move(player, lambda player=player: keep_or_pass(player))
    expect(host.page.locator("[data-result]")).to_have_attribute("data-result", "drawn")

    first_table = host.page.url
    watcher = visit(home=False)
    watcher.page.goto(first_table)
    guest.page.click("[data-again]")
    expect(guest.page.locator(".result")).to_contain_text("기다리는 중: <i>Host</i>")
    expect(guest.page.locator(".result .chat")).to_contain_text("<b>안녕</b>")
    expect(watcher.page.locator(".result")).to_contain_text("Ready for a rematch: 손님")
    guest.page.get_by_role("button", name="재대결 취소").click()
    expect(host.page.locator(".result")).not_to_contain_text("Ready for a rematch")
    guest.page.get_by_role("button", name="재대결", exact=True).click()
    expect(host.page.locator(".result")).to_contain_text("Ready for a rematch: 손님")
    host.page.get_by_role("link", name="Home").click()
    offer = host.page.locator(".rematch-offers a", has_text="Ready for a rematch: 손님")
    assert offer.bounding_box()["y"] < host.page.locator(".tiles").bounding_box()["y"]
    offer.click()
    host.page.click("[data-again]")
    for player in (host, guest):
        player.wait_until_asked()
        player.ignore_errors("WebSocket connection")
        player.ignore_errors("ERR_CONNECTION_REFUSED")
    assert host.page.url == guest.page.url != first_table
    watcher.page.wait_for_url(host.page.url)


def test_a_removed_guest_is_told_so_and_is_offered_no_seat(visit):
    host, guest = visit(home=False).page, visit(home=False).page
    room = {"game": "gwent", "players": ["human"] * 2, "room": True}
    address = f"/table/{host.request.post('/api/client/tables', data=room).json()['id']}"
    for page in (host, guest):
        page.goto(address)
        page.get_by_role("button", name="Sit here").first.click()
        page.get_by_role("button", name="Stand up").wait_for()
    host.get_by_role("button", name="Remove").click()
    host.get_by_role("button", name="Remove for good").click()
    for _ in range(2):
        expect(guest.locator(".seating")).to_contain_text("The host has removed you")
        expect(guest.get_by_role("button", name="Sit here")).to_have_count(0)
        guest.reload()


def test_a_shared_device_shows_each_hand_only_after_it_is_passed(visit):
    player = visit()
    page = player.page
    form = with_second_seat(player, "here")
    for seat, name in enumerate(("Left", "Right")):
        form.get_by_label("Nickname").nth(seat).fill(name)
    form.locator("[type=submit]").click()
    for name in ("Left", "Right"):
        expect(page.locator(".pass-device h1")).to_have_text(f"Pass the device to {name}")
        expect(page.locator(".spot")).to_have_count(0)
        assert axe_violations(page) == []
        page.click("[data-reveal]")
        expect(page.locator(".strip")).to_contain_text(f"{name} (you)")
        if name == "Right":
            page.reload()
            page.click("[data-reveal]")
            expect(page.locator(".strip")).to_contain_text("Right (you)")
        if name == "Left":
            press(player, "keep")

    page.click("[data-menu=settings]")
    page.click("[data-hand-over]")
    page.get_by_role("button", name="I am Left").click()
    page.get_by_role("button", name="Give the seat back to Right").click()
    expect(page.locator("[data-offer=return]")).to_have_count(0)
    expect(page.locator(".strip .emblem[style*=robot]")).to_have_count(0)


def test_a_match_is_undone_conceded_watched_saved_and_continued(visit):
    player = visit()
    page = player.page
    player.start("gwent")
    press(player, "keep")
    page.click("[data-menu=undo]:enabled")
    press(player, "keep")
    page.click("[data-menu=settings]")
    page.get_by_role("button", name="Concede").click()
    page.get_by_role("button", name="Yes, concede").click()
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "lost")

    page.goto("/")
    page.locator(".history a", has_text="Defeat").click()
    expect(page.locator(".other-hands .card-name")).to_have_count(10)
    page.locator(".other-hands .card-name").first.hover()
    expect(page.locator(".inspector")).to_contain_text("Cadet")
    page.get_by_label("Step", exact=True).press("End")
    expect(page.locator(".log li").last).to_have_text("You concede.")
    page.click("[data-replay=more]")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()

    page.goto("/")
    page.get_by_label("Open a record…").set_input_files(download.value.path())
    page.click("[data-replay=more]")
    page.get_by_label("Watch from the seat of").select_option("1")
    page.locator("[data-level]").select_option("random")
    page.click("[data-play-on]")
    player.wait_until_asked()
    expect(page.locator(".gw-player[data-side=theirs] h2")).to_have_text("Computer · Random")


def test_what_the_first_release_saved_in_the_browser_still_opens(visit):
    player = visit()
    page = player.page
    request = {"game": "gwent", "players": ["human", "random"]}
    table = page.request.post("/api/tables", data=request).json()["id"]
    token = page.request.post(f"/api/tables/{table}/join").json()["token"]
    decks = {"mine": {"starter": None, "list": "my list"}, "theirs": {"starter": "drill", "list": ""}}
    saved = {
        f"sampan.table.{table}": {"id": table, "token": token, "request": request, "startedAt": 0},
        "sampan.setup.gwent": {"level": "hard", "options": {}, **decks},
    }
    for key, value in saved.items():
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
    page.reload()
    page.click("[data-tile=gwent] [data-set-up]")
    expect(page.locator("textarea")).to_have_value("my list")
    expect(page.get_by_label("Computer's level")).to_have_value("hard")
    expect(page.locator("[data-deck]").last).to_have_value("drill")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Resume").click()
    player.wait_until_asked()
