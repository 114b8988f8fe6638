import pytest

from tests.printing.reading import cut_out, letters, pages_of

expect = pytest.importorskip("playwright.sync_api").expect

from .access import axe_violations  # noqa: E402
from .player import BACKGROUND_TIMEOUT_MS  # noqa: E402
from .test_decks import build, settled  # noqa: E402


def test_a_deck_is_printed_from_the_builder_on_the_locales_paper(visit):
    page = build(visit(locale="en-US"), "gwent")
    expect(page.locator("[data-print]")).to_have_attribute("aria-disabled", "true")
    page.get_by_label("Add Drillmaster").click()
    settled(page)
    page.click("[data-print]")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("한국어").click()
    dialog.get_by_label("Cards only").check()
    dialog.get_by_text("Long edge", exact=True).click()
    with page.expect_download(timeout=BACKGROUND_TIMEOUT_MS) as download:
        page.click("[data-make]")
    expect(dialog.get_by_role("status")).to_have_text("The PDF is downloaded. Cards: 1. Pages: 2.")
    assert axe_violations(page) == []
    assert download.value.suggested_filename == "Drillmaster deck.pdf"
    sheet, back = pages_of(download.value.path().read_bytes())
    assert (sheet.width, "유지비" in letters(cut_out(sheet)[0])) == (612, True)
    assert letters(back.chars).count("궨") == 2
