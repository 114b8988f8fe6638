import re

import httpx
import pytest

from tests.server.people import Person, Tournament

from .access import axe_violations, small_touch_targets
from .live_server import LiveServer

expect = pytest.importorskip("playwright.sync_api").expect

PHONE = {"width": 360, "height": 640}
HOLDS_NO_TOKEN = """() => Object.keys(localStorage).filter((key) => /^sampan\\.(table|deck)\\./.test(key))
  .every((key) => JSON.parse(localStorage[key]).token.startsWith("profile:"))"""


def concede(page):
    page.wait_for_selector(".table-page[data-status=asked], .table-page[data-status=waiting]")
    page.click("[data-menu=settings]")
    page.click("[data-concede]")
    page.click("[data-concede]")
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "lost")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth") and not small_touch_targets(page)


def test_an_anonymous_match_goes_on_on_a_second_device_until_its_session_is_ended(visit):
    laptop, phone = visit(), visit(screen=PHONE, locale="ko-KR", home=False)
    page = laptop.page
    # A deck that this browser saved before there were profiles.
    deck = page.request.post("/api/decks", data={"game": "gwent", "name": "Old deck"}).json()
    stored = {"version": 1, "game": "gwent", "savedAt": 1, "title": {"en": "Old deck", "ko": "Old deck"}, **deck}
    page.evaluate("(deck) => localStorage.setItem(`sampan.deck.${deck.id}`, JSON.stringify(deck))", stored)
    page.reload()
    page.click("[data-tile=gwent] [data-play]")
    laptop.wait_until_asked()
    table = page.url
    page.wait_for_function(HOLDS_NO_TOKEN)
    assert "sampan_session" not in page.evaluate("document.cookie")

    page.evaluate("localStorage.clear()")
    page.goto("/")
    expect(page.locator(".unfinished li")).to_have_count(1)
    expect(page.locator(".my-decks")).to_contain_text("Old deck")

    page.click("[data-profile]")
    page.get_by_role("button", name="Add a device").click()
    expect(page.locator("[data-invitation]")).to_have_value(re.compile("/link#"))
    phone.page.goto(page.locator("[data-invitation]").input_value())
    phone.page.get_by_role("button", name="그 프로필 쓰기").tap()
    expect(phone.page.locator(".my-decks")).to_contain_text("Old deck")
    assert fits(phone.page)
    phone.page.tap(".unfinished a")
    phone.wait_until_asked()
    assert phone.page.url == table
    while not phone.answers:
        phone.step()

    expect(page.locator(".modal")).to_have_count(0)
    assert axe_violations(page) == []
    other = page.locator(".devices li", has_text="Last used")
    other.get_by_role("button", name="Sign out").click()
    other.get_by_role("button", name="Yes, sign out").click()
    expect(phone.page.locator(".strip-note")).to_be_visible()
    phone.page.goto("/")
    phone.page.wait_for_selector("[data-play]")
    expect(phone.page.locator(".unfinished, .my-decks")).to_have_count(0)
    page.click("[data-home]")
    expect(page.locator(".unfinished li")).to_have_count(1)


def test_two_people_find_a_rated_match_and_the_named_one_is_on_the_leaderboard(visit):
    winner, loser = visit(screen=PHONE).page, visit().page
    winner.tap("[data-profile]")
    winner.locator(".name-form input").fill("Winner")
    winner.keyboard.press("Enter")
    expect(winner.locator("h1")).to_have_text("Winner")
    winner.tap("[data-home]")
    winner.tap("[data-tile=gwent] [data-seek]")
    winner.wait_for_selector("[data-seeking=true]")
    loser.click("[data-tile=gwent] [data-seek]")
    expect(loser.locator(".players-strip")).to_contain_text("Winner")
    expect(loser.locator("[data-menu=hint], [data-menu=undo]")).to_have_count(0)
    concede(loser)
    expect(loser.locator("[data-new-rating]")).to_contain_text(re.compile(r"\d+\? −\d+"))
    rating = winner.locator("[data-new-rating] .rating").inner_text().partition("?")[0]
    winner.tap("[data-new-rating]")
    expect(winner.locator(".rating-chart svg")).to_have_attribute("aria-label", re.compile(f"to {rating}"))
    expect(winner.locator("[data-by-deck] tbody td")).to_have_text(["1", "0", "0", "100%"])
    assert fits(winner)
    winner.get_by_role("link", name="Leaderboard").tap()
    expect(winner.locator("[data-leaders] tbody tr")).to_have_text([re.compile(rf"1Winner{rating}\?")])


@pytest.fixture
def own_server(tmp_path):
    server = LiveServer(tmp_path, [])
    server.start()
    yield server
    server.stop()


def test_a_swiss_tournament_of_eight_goes_on_through_a_killed_server(browser, own_server):
    """The organiser plays in the browser, and concedes every match. The other seven play by the API."""
    from .player import Player

    player = Player(browser, own_server.url, screen=PHONE)
    page = player.page
    page.tap("[data-tournaments]")
    page.fill("[name=title]", "Club night")
    page.tap("[data-new-tournament] [type=submit]")
    page.fill("[name=nickname]", "Organiser")
    page.tap("[data-entry] [type=submit]")
    expect(page.locator(".entrants li")).to_have_count(1)

    with httpx.Client(base_url=own_server.url, trust_env=False, timeout=60) as client:
        people = [Person(client, f"P{number}") for number in range(2, 9)]
        tournament = Tournament(people[0], *people, existing=page.url.rpartition("/")[2])
        page.get_by_role("button", name="Start with 8 players").tap()
        for number in (1, 2, 3):
            expect(page.locator("[data-tournament]")).to_have_attribute("data-round", str(number))
            page.get_by_role("button", name="I am ready").tap()
            page.wait_for_selector("[data-awaiting]")
            tables = [tournament.open_table(board) for board in tournament.boards()]
            if number == 2:
                own_server.process.kill()
                own_server.process.wait()
                own_server.start()
            for seats in tables:
                if len(seats) == 2:
                    seats[max(seats)].ask("concede").raise_for_status()
            concede(page)
            page.tap("[data-to-tournament]")

    expect(page.locator("[data-winners]")).to_have_text("P2")
    expect(page.locator(".standings-points")).to_have_text(["3", "2", "2", "2", "1", "1", "1", "0"])
    expect(page.locator(".standings [aria-current]")).to_contain_text("8Organiser")
    assert (fits(page), axe_violations(page)) == (True, [])
    expect(page.locator(".boards a[href^='/replay/']")).to_have_count(4)
    player.ignore_errors("ERR_")
    page.context.close()
    assert player.errors == []
