"""A puzzle from the first page, and a position tried again from a review."""

import pytest

from sampan.puzzles.collection import shipped

from .access import axe_violations, small_touch_targets

expect = pytest.importorskip("playwright.sync_api").expect

from .phones import on_every_phone  # noqa: E402
from .player import SHORT_PHONE  # noqa: E402


def a_move_and_an_attack():
    """A Pixel Tactics puzzle with that solution, and with cards in both hands."""
    collection = shipped("pixel-tactics")
    for puzzle in collection.puzzles.values():
        is_short = [step.split()[0] for step in puzzle.solution] == ["move", "attack"]
        if is_short and all(side.hand for side in collection.start(puzzle).position.sides):
            return puzzle
    raise AssertionError("There is none.")


def take_step(player, step):
    """Touches what a choice names: its card, and then its target, its place or its button."""
    page, button = player.page, f"[data-kind='{step['kind']}']"

    def touch(selector):
        lit = page.locator(f"{selector}[data-lit]").last
        (lit.tap if player.touch else lit.click)()

    player.wait_until_asked()
    if step["card"] is not None and step["kind"] not in ("place", "target"):
        # A One-Punch unit stays picked up after it has acted.
        if not page.locator(f"[data-handle='{step['card']}'][data-picked]").count():
            touch(f"[data-handle='{step['card']}']")
        player.wait_until_asked()
        if step["target"] is None and step["place"] is None and not page.locator(button).count():
            return
    if step["target"] is not None:
        touch(f"[data-handle='{step['target']}']")
    else:
        touch(button if step["place"] is None else f"[data-place='{step['place']}']")


def test_a_puzzle_is_failed_shown_and_solved(visit):
    player = visit(screen=SHORT_PHONE, locale="ko-KR")
    page = player.page
    page.click("[data-daily=pixel-tactics]")
    expect(page.locator(".practice-task")).to_contain_text("이번 턴에 이기세요. 오늘의 퍼즐")

    puzzle = a_move_and_an_attack()
    page.goto(f"/puzzles/pixel-tactics/{puzzle.id}")
    page.click("[data-kind=pass][data-lit]")
    with page.expect_response("**/solution") as shown:
        page.click("[data-result=lost] [data-show-solution]")
    expect(page.locator(".move-marks rect")).to_have_count(2)
    assert on_every_phone(page) == []
    assert axe_violations(page) + small_touch_targets(page, ".strip") == []

    page.click("[data-practice=solution]")
    expect(page.locator(".puzzle-solution")).to_have_count(0)
    for decision, [step] in enumerate(shown.value.json()["moves"]):
        expect(page.locator(".table-page")).to_have_attribute("data-decision", str(decision))
        take_step(player, step)
    page.locator("[data-result=won]").get_by_role("link", name="퍼즐 목록").click()
    expect(page.locator("[data-solved]")).to_have_attribute("href", f"/puzzles/pixel-tactics/{puzzle.id}")


def test_a_position_is_tried_again_from_a_review(visit):
    player = visit(home=False)
    page = player.page
    player.start_by_api("gwent")
    while (lit := player.lit_elements()) != "over":
        player.tap(next(thing for thing in lit if thing.get("kind") in ("keep", "pass"))["point"])
    page.click("[data-open-review]")
    expect(page.locator(".review")).to_have_attribute("data-review", "done")
    page.click(".chance-plot")
    frame = page.locator(".table-page").get_attribute("data-frame")
    stored = page.evaluate("Object.keys(localStorage).sort()")
    page.click("[data-retry]")
    page.locator("[data-lit]:is([data-kind=keep], [data-kind=pass])").click()
    expect(page.locator(".table-page")).to_have_attribute("data-decision", "1")
    page.reload()
    expect(page.locator(".table-page")).to_have_attribute("data-decision", "1")
    page.click("[data-practice=restart]")
    expect(page.locator(".table-page")).to_have_attribute("data-decision", "0")
    page.click("[data-practice=review]")
    expect(page.locator(".table-page")).to_have_attribute("data-frame", frame)
    assert page.evaluate("Object.keys(localStorage).sort()") == stored
