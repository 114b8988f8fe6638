import pytest

from .access import axe_violations, small_touch_targets

expect = pytest.importorskip("playwright.sync_api").expect

from .player import OVERLAPS, PHONE  # noqa: E402


def test_a_hint_is_shown_on_the_table_and_played(visit):
    player = visit(home=False, screen=PHONE, locale="ko-KR")
    page = player.page
    player.start_by_api("gwent")
    page.click("[data-kind=keep][data-lit]")
    page.locator("[data-kind=pass][data-lit]").wait_for()
    page.click("[data-menu=hint]")
    second = page.locator(".hints li button").nth(1)
    second.click()
    chance = second.locator("b").inner_text()
    expect(page.locator(".move-marks [data-traced] b")).to_have_text(f"2 · {chance}")
    assert player.off_screen(".spot, .hints button, .move-marks b, .table-menu") == []
    assert axe_violations(page) + small_touch_targets(page) == []
    page.get_by_label("힌트 닫기").click()
    expect(page.locator(".hints")).to_have_count(0)
    with page.expect_response("**/hint") as asked:
        page.click("[data-menu=hint]")
    steps = [step["action"] for step in asked.value.json()["moves"][0]["steps"]]
    decision = page.locator(".table-page").get_attribute("data-decision")
    page.click("[data-play-hint]")
    expect(page.locator(".table-page")).not_to_have_attribute("data-decision", decision)
    assert [player.answers[-1]["action"], *player.answers[-1]["then"]] == steps
    expect(page.locator(".move-marks")).to_have_count(0)
    expect(page.locator("[data-menu=settings]")).to_be_visible()


def test_a_review_is_cancelled_resumed_and_opens_its_costliest_decision(visit):
    player = visit(home=False)
    page = player.page
    player.start_by_api("gwent")
    # It passes every round away.
    while (lit := player.lit_elements()) != "over":
        player.tap(next(thing for thing in lit if thing.get("kind") in ("keep", "pass"))["point"])
    # The first request is left unanswered, so that there is something to cancel.
    page.route("**/review", lambda route: None, times=1)
    page.click("[data-open-review]")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".review")).to_have_attribute("data-review", "stopped")
    page.get_by_role("button", name="Go on").click()
    expect(page.locator(".review")).to_have_attribute("data-review", "done")
    page.get_by_role("button", name="Mistake 1").click()
    expect(page.locator("[data-move=played]")).to_contain_text("Pass")
    expect(page.locator("[data-move=better]")).to_contain_text("Better")
    expect(page.locator(".table-page")).to_have_attribute("data-phase", "play")
    expect(page.locator(".move-marks b")).to_have_count(2)
    expect(page.locator(".other-hands")).to_have_count(0)
    assert page.evaluate(OVERLAPS, ".move-marks b") + page.evaluate(OVERLAPS, ".chance-plot .rank") == 0
    expect(page.locator(".prompt-bar strong")).to_have_text("You to move")
    expect(page.locator(".gw-player[data-side=mine] h2")).to_have_text("You")
    assert player.off_screen(".spot, .review button") == []
    assert axe_violations(page) == []
    page.set_viewport_size(PHONE)
    assert small_touch_targets(page, within=":is(.strip, .review)") == []
    assert page.evaluate(OVERLAPS, ".chance-plot .rank") == 0
