import re

import pytest

from .access import truncated_text
from .packs import published_cards

expect = pytest.importorskip("playwright.sync_api").expect


def test_one_click_starts_a_match_that_is_then_listed(visit):
    player = visit()
    page = player.page
    expect(page.locator("footer")).to_contain_text("unofficial fan project")
    page.click("[data-tile=gwent] [data-play]")
    player.wait_until_asked()
    table = page.url

    page.click("[data-menu=home]")
    page.get_by_label("Remove from this list").click()
    expect(page.locator(".unfinished li")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Resume").click()
    player.wait_until_asked()
    assert page.url == table
    expect(page.locator(".gw-player[data-side=theirs] h2")).to_have_text("Computer · Normal")


def test_a_bad_deck_list_is_explained_and_kept(visit):
    player = visit()
    form = player.set_up("gwent")
    form.get_by_label("Your deck").select_option(label="Paste a deck list…")
    form.locator("textarea").fill("2 <b>No Such Card</b>")
    form.locator("[type=submit]").click()
    expect(form.get_by_role("alert")).to_contain_text("<b>No Such Card</b>")
    expect(form.locator("textarea")).to_have_value("2 <b>No Such Card</b>")
    player.ignore_errors("status of 4")


def test_a_mode_opens_its_form_in_one_touch_and_no_choice_spills_over_on_a_phone(visit):
    page = visit(screen={"width": 390, "height": 844}, locale="ko-KR").page
    assert truncated_text(page, ".home, .radio-group label") == []
    page.tap("[data-mode-link=pixel-tactics-kings]")
    page.wait_for_selector("form[data-setup=pixel-tactics-kings]")
    assert truncated_text(page, ".modal .radio-group label") == []


def test_an_unknown_table_says_so(visit):
    page = visit().page
    page.goto("/table/nowhere")
    expect(page.get_by_role("alert")).to_have_text("There is no such table on this server.")


def test_the_licences_travel_with_the_page(visit):
    page = visit().page
    licences = page.request.get(page.get_by_role("link", name="Licences").get_attribute("href")).text()
    for name in ("game-icons.net", "pretendard", "cinzel", "react-dom", "SIL OPEN FONT LICENSE"):
        assert name in licences


def test_published_cards_are_imported_remembered_and_played_alone(visit):
    player = visit()
    page = player.page
    player.set_up("gwent")
    file = {"name": "cards.json", "mimeType": "application/json", "buffer": published_cards()}
    page.get_by_label("Import published cards…").set_input_files(file)
    expect(page.locator("[data-import-report]")).to_have_text("cards.json: 14 of 15 cards are playable.")
    page.get_by_text("What stopped the other card").click()
    expect(page.locator(".card-source li")).to_contain_text("<b>Tea Wraith</b>")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the pack").click()
    assert download.value.suggested_filename == "gwent-imported.zip"

    page.reload()
    player.set_up("gwent")
    expect(page.get_by_role("radio", name="Imported", exact=True)).to_be_checked()
    # The profile has them too.
    page.evaluate("localStorage.clear()")
    page.reload()
    form = player.set_up("gwent")
    page.locator("[data-pack]").select_option(label="Imported")
    expect(page.get_by_role("radio", name="Imported", exact=True)).to_be_checked()
    form.locator("[type=submit]").click()
    player.wait_until_asked()
    expect(page.locator(".gw-mulligan")).to_contain_text("Bog Piper")


def test_the_first_page_loads_little_script_and_only_the_fonts_and_emblems_that_it_shows(visit):
    page = visit().page
    page.wait_for_selector("[data-play]")
    page.wait_for_load_state("networkidle")
    # The sizes are those on the wire, after the server's compression.
    loaded = dict(page.evaluate("performance.getEntriesByType('resource').map((r) => [r.name, r.encodedBodySize])"))

    def sizes(pattern):
        return [size for address, size in loaded.items() if re.search(pattern, address)]

    assert 0 < sum(sizes(r"\.js$")) < 400_000
    assert 0 < sum(sizes(r"\.woff2?$")) < 200_000
    assert 0 < len(sizes("/emblems/")) < 30
    assert sizes(r"Galmuri|emblems\.json") == []
