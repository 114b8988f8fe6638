"""The modes of Pixel Tactics at the table."""

import pytest

from tests.games.pixel_tactics.table import sheet_row
from tests.support import write_sheet

from .access import small_touch_targets
from .autoplay import ENEMY_LEADER, play_until
from .live_server import LiveServer

expect = pytest.importorskip("playwright.sync_api").expect

from .pixel_table import HAND, answer, at_first_turn, fill_table  # noqa: E402
from .player import PHONE, Player  # noqa: E402


def test_a_draft_is_picked_and_cut(visit):
    player = visit()
    page = player.page
    player.start("pixel-tactics-draft")
    expect(page.locator(".pt-draft h2")).to_have_text("Pick a leader candidate")
    expect(page.locator(".pt-pack [data-lit=card]")).to_have_count(8)
    assert (player.off_screen(), player.scrolls()) == ([], False)
    page.locator(".pt-pack [data-lit=card]").first.click()
    expect(page.locator(".prompt-bar")).to_contain_text("Touch the card again to confirm.")
    answer(player, ".pt-pack [data-picked]")
    pack_sizes = set()

    def is_cutting():
        pack_sizes.add(page.locator(".pt-pack [data-lit=card]").count())
        return page.locator(".pt-draft[data-phase=cut]").count()

    play_until(player, [], is_cutting)
    assert 2 in pack_sizes
    assert 1 not in pack_sizes
    expect(page.locator("[data-shelf=leaders] .spot")).to_have_count(4)
    page.locator("[data-shelf=heroes] [data-lit=card]").last.click()
    expect(page.locator(".prompt-buttons .button")).to_have_text(["Cancel"])
    answer(player, "[data-kind=cut]")
    expect(page.locator("[data-shelf=heroes] .spot")).to_have_count(27)
    expect(page.locator("[data-shelf=left] .spot")).to_have_count(1)


def test_a_duel_is_set_up_as_a_draft(visit):
    player = visit()
    page, form = player.page, player.set_up("pixel-tactics-duel")
    expect(form.get_by_label("Sets to draft from")).to_have_count(0)
    expect(form.locator("input").first).to_have_accessible_name("Draft the decks")
    form.get_by_label("Draft the decks").check()
    form.get_by_label("Official").check()
    form.get_by_label("Sets to draft from").select_option("Drill")
    expect(form.locator("[data-deck]").or_(form.get_by_label("Use the ban list"))).to_have_count(0)
    form.locator("[type=submit]").click()
    page.locator(".pt-pack [data-lit=card]").first.click()
    answer(player, ".pt-pack [data-picked]")
    expect(page.locator(".pt-pack [data-lit=card]")).to_have_count(7)
    expect(page.locator(".log")).to_contain_text("You pick Captain")


def test_a_duel_is_played_out_with_a_score(visit):
    player = at_first_turn(visit, "pixel-tactics-duel")
    page = player.page
    page.locator(HAND).first.click()
    answer(player, "[data-place='0:vanguard-left']")
    answer(player, "[data-kind=pass]")
    page.locator("[data-me] [data-lit=card]:not(:has([data-leader]))").first.click()
    answer(player, "[data-seat='2'] [data-lit=place] >> nth=0")
    expect(page.locator(".log")).to_contain_text("moves into player 3's unit")
    aims = [f".pt-area:has([data-lost='0']) {ENEMY_LEADER}"]
    assert play_until(player, aims) in ("won", "lost")
    assert max(map(int, page.locator(".pt-score b").all_inner_texts())) >= 2
    expect(page.locator(".pt-summary figure")).to_have_count(4)


def test_king_and_knights_shows_reach_and_signals_and_is_played_out(visit):
    player = at_first_turn(visit, "pixel-tactics-kings")
    page = player.page
    assert page.locator("[data-chip=reach]").all_inner_texts() == [*["2 actions to reach"] * 2, "Out of reach"]
    page.click("[data-signal=defend]")
    expect(page.locator("[data-me] [data-chip=signal]")).to_have_text("Defend!")
    while page.locator(".pt-ceasefire").count():
        answer(player, "[data-kind=pass]")

    page.locator(HAND).first.click()
    page.click("[data-kind=order]")
    expect(page.locator(".pt-opponent[data-lit]")).to_have_text(
        ["Aim at player 2", "Aim at player 4 (one more action)"]
    )
    page.click("[data-place='5:unit']")
    expect(page.get_by_text("That player is out of your reach.").first).to_be_visible()
    page.keyboard.press("Escape")
    assert play_until(player, [f"[data-seat='3'] {ENEMY_LEADER}"]) in ("won", "lost")
    expect(page.locator(".pt-summary figure")).to_have_count(6)


@pytest.mark.parametrize(("mode", "seats"), [("duel", 4), ("kings", 6)])
def test_a_crowded_team_table_fits_and_every_card_can_be_read(visit, mode, seats):
    player = at_first_turn(visit, f"pixel-tactics-{mode}", fill_table)
    page = player.page
    expect(page.locator(".pt-fighter")).to_have_count(9 * seats)
    expect(page.locator(".pt-area[data-active]")).to_have_attribute("data-seat", "0")
    page.locator(f"[data-seat='{seats - 1}'] .pt-fighter").last.hover()
    expect(page.locator(".inspector .pt-face")).to_contain_text("Ranged attack.")
    assert (player.off_screen(), player.scrolls()) == ([], False)
    page.set_viewport_size(PHONE)
    page.wait_for_function("() => document.querySelector('.pt-areas').offsetWidth <= innerWidth")
    assert not player.scrolls()
    assert small_touch_targets(page) == []


def test_a_phone_zooms_in_on_one_unit_of_each_team_and_moves_between_them(visit):
    player = at_first_turn(visit, "pixel-tactics-kings", screen=PHONE)
    page = player.page
    shown = page.locator(".pt-area:has(.pt-unit:visible)")
    leader = page.locator("[data-me] .pt-fighter[data-leader]")
    small = leader.bounding_box()["width"]
    page.tap(".pt-zoom")
    expect(shown).to_have_count(2)
    assert leader.bounding_box()["width"] > 2 * small
    expect(leader.locator(".pt-text")).to_be_visible()
    assert small_touch_targets(page) == []

    page.locator(HAND).first.tap()
    answer(player, "[data-place='0:vanguard-left']")
    answer(player, "[data-kind=pass]")
    page.tap("[data-place='0:vanguard-left']")
    expect(page.locator("[data-seat='2'] .pt-tab .pt-glyph")).to_be_visible()
    page.tap("[data-seat='2'] .pt-tab")
    answer(player, "[data-seat='2'] [data-lit=place] >> nth=0")
    assert player.answers[-1]["action"].startswith("move vanguard-left 2:")
    page.tap(".pt-zoom")
    expect(shown).to_have_count(6)


def test_the_table_marks_a_banned_side_and_explains_it(browser, tmp_path):
    cards = [sheet_row(f"card{number}", {"banned_side": "leader" if number else "hero"}) for number in range(25)]
    (tmp_path / "box" / "decks").mkdir(parents=True)
    write_sheet(tmp_path / "box" / "cards.csv", cards)
    (tmp_path / "box" / "decks" / "drill.txt").write_text("\n".join(card["name"] for card in cards))
    server = LiveServer(tmp_path, [tmp_path / "box"])
    server.start()
    player = Player(browser, server.url)
    try:
        player.start("pixel-tactics")
        usurpers = player.page.locator(".pt-leaders .spot:not([data-lit])")
        expect(usurpers.locator("[data-face=leader] .pt-banned")).to_have_count(4)
        usurpers.first.click()
        expect(player.page.get_by_text("is banned as a leader in constructed play.").first).to_be_visible()
        expect(player.page.get_by_text("PT-26").first).to_be_visible()
    finally:
        player.page.context.close()
        server.stop()
