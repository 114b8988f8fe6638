"""Whose turn it is while the computer's moves are being shown, and what watching them costs."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

# Notes every state that the strip, the board and the prompt are in together.
WATCH = """() => {
  window.seen = [];
  const text = (selector) => document.querySelector(selector)?.textContent;
  new MutationObserver(() => seen.push({
    strip: document.querySelector(".strip [aria-current]")?.dataset.stripSeat,
    board: document.querySelector(".pt-area[data-active]")?.dataset.seat,
    prompt: text(".prompt-bar strong"),
    clock: text("[role=timer]"),
    canMove: document.querySelector(".table-page [data-lit]") !== null,
  })).observe(document.body, { attributes: true, childList: true, subtree: true, characterData: true });
}"""


def test_everything_follows_the_scene_and_the_page_asks_for_the_time_to_watch(visit):
    player = visit(home=False, speed="fast")
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.start_by_api("pixel-tactics-duel", clock=True)
    page.locator(".pt-leaders [data-lit]").first.click()
    page.click("[data-kind=leader]")
    page.click("[data-skip]")
    page.locator("[data-kind=pass][data-lit]").wait_for()
    page.evaluate(WATCH)
    with page.expect_request("**/watch") as request:
        page.click("[data-kind=pass]")
    expect(page.locator(".pt-round")).to_contain_text("Flank")
    player.wait_until_asked()

    seen = page.evaluate("seen")
    prompts = {"0": {"Your move", "Playing…"}, **{str(seat): {f"Player {seat + 1} to move"} for seat in (1, 2, 3)}}
    assert {each["strip"] for each in seen} == set(prompts)
    assert [
        each for each in seen if each["strip"] != each["board"] or each["prompt"] not in prompts[each["strip"]]
    ] == []
    assert all((each["prompt"] == "Your move") == each["canMove"] for each in seen)
    assert len({each["clock"] for each in seen if each["strip"] in "23"}) == 1
    assert request.value.post_data_json["seconds"] > 0.3
    assert request.value.response().ok


def test_two_bots_of_one_level_are_told_apart(visit, server):
    page = visit(home=False).page
    page.goto(f"/table/{server.post('/api/tables', {'game': 'gwent', 'players': ['random'] * 2})['id']}")
    expect(page.locator(".strip-seats li")).to_have_text(["Player 1", "Player 2"])
