"""axe on every page, and what tells a player that it is their move."""

import pytest

from .access import axe_violations, small_touch_targets
from .autoplay import play_until
from .packs import PUNCH_DECK

expect = pytest.importorskip("playwright.sync_api").expect

from .player import LAPTOP, PHONE  # noqa: E402

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""


def visit_without_motion(visit, **how):
    player = visit(**how)
    player.page.emulate_media(reduced_motion="reduce")
    return player


def test_axe_finds_a_violation_that_is_there(visit):
    page = visit_without_motion(visit).page
    page.locator(".tile").first.wait_for()
    assert axe_violations(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [found.split(":")[0] for found in axe_violations(page)] == ["button-name"]


@pytest.mark.parametrize(
    ("game", "setup", "screen"),
    [
        ("gwent", {}, LAPTOP),
        ("pixel-tactics-siege", {}, LAPTOP),
        ("pixel-tactics-draft", {"deck": None}, LAPTOP),
        ("pixel-tactics-kings", {}, PHONE),
        ("one-punch", {"deck": PUNCH_DECK, "copies": 20}, LAPTOP),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_has_no_axe_violations(visit, game, setup, screen):
    player = visit_without_motion(visit, home=False, screen=screen)
    page = player.page
    player.start_by_api(game, **setup)
    assert axe_violations(page) == []
    play_until(player, done=lambda: len(player.answers) >= 2 and page.locator("[data-picked]").count())
    assert axe_violations(page) == []


def test_dialogs_lessons_results_and_replays_have_no_axe_violations(visit):
    player = visit_without_motion(visit, locale="ko-KR")
    page = player.page
    player.set_up("gwent")
    assert axe_violations(page) == []
    page.goto("/learn/one-punch")
    page.click(".lesson-strip [data-rule-link]")
    page.locator(".rulebook [aria-current]").wait_for()
    assert axe_violations(page) == []

    player.start_by_api("gwent")
    for opener, opened in (
        ("[data-menu=settings]", "[data-concede]"),
        ("[data-concede]", "[data-concede].primary"),
        ("[data-concede]", "[data-result]"),
        ("[data-replay]", "[data-status=replay]"),
    ):
        page.click(opener)
        page.locator(opened).wait_for()
        assert axe_violations(page) == []


@pytest.mark.parametrize(
    ("game", "screen", "opener"),
    [
        ("gwent", LAPTOP, "[data-tool=list]"),
        ("pixel-tactics", PHONE, "[data-line] button"),
        ("one-punch", LAPTOP, "[data-my-decks]"),
    ],
)
def test_the_deck_builder_has_no_axe_violations(visit, game, screen, opener):
    page = visit_without_motion(visit, home=False, screen=screen).page
    page.goto(f"/decks/{game}")
    # Few cards, since axe takes long over each.
    page.get_by_role("searchbox").fill("cadet" if game == "one-punch" else "cadet 12")
    page.locator(".card-tile button").first.click()
    page.wait_for_url(f"**/decks/{game}/*")
    assert axe_violations(page) == []
    if screen == PHONE:
        assert small_touch_targets(page) == []
        page.click("[data-tab=deck]")
        assert axe_violations(page) == []
    page.locator(opener).first.click()
    page.get_by_role("dialog").wait_for()
    assert axe_violations(page) == []


def test_a_missing_page_and_a_waiting_room_have_no_axe_violations(visit):
    page = visit_without_motion(visit, home=False).page
    page.goto("/nowhere")
    page.get_by_role("alert").wait_for()
    assert axe_violations(page) == []
    room = {"game": "pixel-tactics-duel", "players": ["human"] * 4, "room": True}
    page.goto(f"/table/{page.request.post('/api/client/tables', data=room).json()['id']}")
    page.get_by_role("button", name="Sit here").first.click()
    page.get_by_role("button", name="Stand up").wait_for()
    assert axe_violations(page) == []


def test_moves_sound_until_muted_and_the_title_marks_your_move(visit):
    player = visit(home=False)
    page = player.page
    page.add_init_script(COUNT_NOTES)
    player.start_by_api("pixel-tactics")
    expect(page).to_have_title("● Your move · Sampan")
    play_until(player, done=lambda: len(player.answers) >= 3)
    assert page.evaluate("notes") > 0

    page.keyboard.press("m")
    page.reload()
    expect(page.locator("[data-menu=mute]")).to_have_attribute("aria-pressed", "true")
    play_until(player, done=lambda: len(player.answers) >= 5)
    assert page.evaluate("notes") == 0
    page.click("[data-menu=home]")
    expect(page).to_have_title("Sampan")
