"""The tables in what a phone's browser really leaves."""

import pytest

from .access import truncated_text
from .packs import PUNCH_DECK

expect = pytest.importorskip("playwright.sync_api").expect

from .phones import on_every_phone, phone_faults  # noqa: E402
from .pixel_table import at_first_turn, fill_table  # noqa: E402
from .player import SHORT_PHONE  # noqa: E402
from .test_pixel_tactics import LONG_NAME, print_long_words  # noqa: E402

# Of each game, the table with the most on it.
SETUPS = {
    "gwent-beta": {"deck": None},
    "pixel-tactics-siege": {},
    "pixel-tactics-kings": {},
    "one-punch": {"deck": PUNCH_DECK, "copies": 20},
}


@pytest.mark.parametrize("game", SETUPS)
def test_a_table_fits_with_its_clocks_a_hint_a_replay_and_a_review(visit, game):
    player = visit(home=False, screen=SHORT_PHONE, locale="ko-KR")
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.start_by_api(game, clock=True, **SETUPS[game])
    if game == "pixel-tactics-kings":
        page.locator(".pt-leaders [data-lit]").first.tap()
    if game in ("gwent-beta", "pixel-tactics-kings"):
        page.tap("[data-kind=keep], [data-kind=leader]")
    page.locator(".table-buttons [data-lit]").first.wait_for()
    expect(page.get_by_role("timer")).to_be_visible()
    assert on_every_phone(page) == []

    page.tap("[data-menu=hint]")
    page.locator("[data-play-hint]").wait_for()
    assert on_every_phone(page) == []
    page.get_by_label("힌트 닫기").tap()

    for button in ("[data-menu=settings]", "[data-concede]", "[data-concede].primary", "[data-replay]"):
        page.tap(button)
    page.get_by_role("slider").press("End")
    assert on_every_phone(page) == []
    assert min(on_every_phone(page, lambda page: [page.get_by_role("slider").bounding_box()["width"]])) > 280
    page.tap("[data-replay=review]")
    expect(page.locator(".review")).to_have_attribute("data-review", "done")
    assert on_every_phone(page) == []


def test_the_check_finds_a_table_that_does_not_fit(visit):
    player = visit(home=False, screen={"width": 375, "height": 420})
    player.page.emulate_media(reduced_motion="reduce")
    player.start_by_api("pixel-tactics-siege")
    assert any("pt-empty is" in fault for fault in phone_faults(player.page))


def test_small_cards_say_what_they_do_in_signs_and_are_never_cut(visit):
    player = visit(home=False, screen=SHORT_PHONE)
    player.page.route("**/cards", lambda route: print_long_words(route, LONG_NAME))
    page = at_first_turn(lambda home: player, patch_pushes=fill_table).page
    words = ".pt-card .pt-text > span, .pt-name > :is(span, i)"
    assert on_every_phone(page, lambda page: phone_faults(page) + truncated_text(page, words)) == []
    hero = page.locator(".pt-fighter:not([data-leader])").first
    expect(hero.locator(".pt-name > :visible")).to_have_text("March")
    signs = hero.locator(".pt-signs:visible > i")
    assert signs.evaluate_all("(all) => all.map((each) => each.dataset.sign + each.textContent)") == [
        "when",
        "damage1",
        "damage2",
    ]


def test_a_large_card_that_opens_under_the_finger_stays_when_it_is_lifted(visit):
    page = at_first_turn(visit, screen=SHORT_PHONE).page
    box = page.locator(".pt-unit[data-side=mine] [data-place$=flank-center]").bounding_box()
    point = {"x": box["x"] + 10, "y": box["y"] + box["height"] / 2}
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    page.wait_for_function("({ x, y }) => document.elementFromPoint(x, y).closest('.inspector')", arg=point)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Some browsers follow even a long press with a click, on whatever is under the finger by then.
    page.locator(".inspector-card").dispatch_event("click")
    expect(page.locator(".inspector")).to_be_visible()
    page.tap(".inspector-card")
    expect(page.locator(".inspector")).to_have_count(0)


def test_the_page_can_be_installed_on_a_home_screen(visit):
    page = visit().page
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = {error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert problems <= {"in-incognito"}
    icon = page.get_attribute("link[rel=apple-touch-icon]", "href")
    assert page.request.get(icon).headers["content-type"] == "image/png"
