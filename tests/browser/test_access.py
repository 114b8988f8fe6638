"""axe on every page, and what tells a player that it is their move."""

import pytest

from .access import barriers, too_small_for_a_thumb
from .hurry import play_until
from .packs import PUNCH_DECK

expect = pytest.importorskip("playwright.sync_api").expect

from .player import LAPTOP, PHONE  # noqa: E402

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""


def calm(visit, **how):
    player = visit(**how)
    player.page.emulate_media(reduced_motion="reduce")
    return player


def test_axe_finds_a_barrier_that_is_there(visit):
    page = calm(visit).page
    page.locator(".tile").first.wait_for()
    assert barriers(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [found.split(":")[0] for found in barriers(page)] == ["button-name"]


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
def test_a_table_has_no_barriers(visit, game, setup, screen):
    player = calm(visit, screen=screen)
    page = player.page
    player.sit_down(game, **setup)
    assert barriers(page) == []
    play_until(player, done=lambda: len(player.answers) >= 2 and page.locator("[data-picked]").count())
    assert barriers(page) == []


def test_dialogs_lessons_results_and_replays_have_no_barriers(visit):
    player = calm(visit, locale="ko-KR")
    page = player.page
    player.set_up("gwent")
    assert barriers(page) == []
    page.goto("/learn/one-punch")
    page.click(".coach [data-rule-link]")
    page.locator(".rulebook [aria-current]").wait_for()
    assert barriers(page) == []

    player.sit_down("gwent")
    for opener, opened in (
        ("[data-menu=settings]", "[data-concede]"),
        ("[data-concede]", "[data-concede].primary"),
        ("[data-concede]", "[data-result]"),
        ("[data-replay]", "[data-status=replay]"),
    ):
        page.click(opener)
        page.locator(opened).wait_for()
        assert barriers(page) == []


@pytest.mark.parametrize(
    ("game", "screen", "opener"),
    [
        ("gwent", LAPTOP, "[data-tool=list]"),
        ("pixel-tactics", PHONE, "[data-line] button"),
        ("one-punch", LAPTOP, "[data-my-decks]"),
    ],
)
def test_the_deck_builder_has_no_barriers(visit, game, screen, opener):
    page = calm(visit, screen=screen).page
    page.goto(f"/decks/{game}")
    # Few cards, since axe takes long over each.
    page.get_by_role("searchbox").fill("cadet" if game == "one-punch" else "cadet 12")
    page.locator(".card-tile button").first.click()
    page.wait_for_url(f"**/decks/{game}/*")
    assert barriers(page) == []
    if screen == PHONE:
        assert too_small_for_a_thumb(page) == []
        page.click("[data-tab=deck]")
        assert barriers(page) == []
    page.locator(opener).first.click()
    page.get_by_role("dialog").wait_for()
    assert barriers(page) == []


def test_a_missing_page_and_a_waiting_room_have_no_barriers(visit):
    page = calm(visit).page
    page.goto("/nowhere")
    page.get_by_role("alert").wait_for()
    assert barriers(page) == []
    room = {"game": "pixel-tactics-duel", "players": ["human"] * 4, "room": True}
    page.goto(f"/table/{page.request.post('/api/client/tables', data=room).json()['id']}")
    page.get_by_role("button", name="Sit here").first.click()
    page.get_by_role("button", name="Stand up").wait_for()
    assert barriers(page) == []


def test_moves_sound_until_muted_and_the_title_marks_your_move(visit):
    player = visit()
    page = player.page
    page.add_init_script(COUNT_NOTES)
    player.sit_down("pixel-tactics")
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
