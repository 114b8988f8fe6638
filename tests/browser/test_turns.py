"""Whose turn it is while the computer's moves are being shown, and what watching them costs."""

import json

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

from .test_one_punch import BLUE, RED, Duel  # noqa: E402

# Notes every state that the strip, the board and the prompt are in together.
WATCH = """() => {
  window.seen = [];
  const text = (selector) => document.querySelector(selector)?.textContent;
  new MutationObserver(() => seen.push({
    strip: document.querySelector(".strip [aria-current]")?.dataset.stripSeat,
    board: document.querySelector(".pt-area[data-active]")?.dataset.seat,
    prompt: text(".prompt-bar strong"),
    clock: text("[role=timer]"),
    isScene: document.querySelector("[data-skip]") !== null,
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


def test_a_one_punch_move_is_shown_as_its_makers_and_a_response_as_the_responders(visit):
    player = visit(home=False, speed="fast")
    page, duel = player.page, Duel(player)
    duel.face_off()
    page.goto(f"/table/{duel.id}")
    expect(page.locator(".op-board")).to_be_visible()
    page.evaluate(WATCH)
    for seat, kinds in ((RED, ["attack"]), (BLUE, ["deploy", "place"])):
        for kind in kinds:
            duel.act(seat, kind)
        page.wait_for_function("() => seen.some((each) => each.isScene) && !seen.at(-1).isScene")
        shown = {(each["strip"], each["prompt"]) for each in page.evaluate("seen.splice(0)") if each["isScene"]}
        assert shown == {(str(seat), f"Player {seat + 1} to move")}


def test_a_time_out_leaves_the_prompt_once_it_has_been_shown(visit):
    player = visit(home=False)
    page, duel = player.page, Duel(player)
    duel.turn_of(RED)
    words = [{"text": "Your time is up."}]

    def with_a_time_out(message):
        push = json.loads(message)
        if push.get("log"):
            push["log"].append({"event": {"type": "time_out", "seat": BLUE}, "en": words, "ko": words})
        return json.dumps(push)

    page.route_web_socket(
        "**/socket", lambda socket: socket.connect_to_server().on_message(lambda it: socket.send(with_a_time_out(it)))
    )
    duel.sit(BLUE)
    expect(page.locator(".log li").last).to_have_text("Your time is up.")
    expect(page.locator(".prompt-bar p")).to_have_text("Opponent's move")


def test_two_bots_of_one_level_are_told_apart(visit, server):
    page = visit(home=False).page
    page.goto(f"/table/{server.post('/api/tables', {'game': 'gwent', 'players': ['random'] * 2})['id']}")
    expect(page.locator(".strip-seats li")).to_have_text(["Player 1", "Player 2"])
