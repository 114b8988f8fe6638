import json

import pytest

from .access import axe_violations
from .player import BACKGROUND_TIMEOUT_MS
from .test_decks import build

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_deck_is_measured_until_stopped_and_its_saved_report_leads_to_a_replay(visit, tmp_path):
    page = build(visit(locale="ko-KR"), "gwent")
    page.click("[data-main=finish]")
    expect(page.locator("[data-toast]")).to_contain_text("카드를 골랐습니다. 25장을 채웠습니다.")
    page.get_by_label("덱 이름").fill("<b>내 덱")
    page.wait_for_selector(".builder[data-checked=true][data-saved=true] [data-measure]").click()
    page.wait_for_selector("[data-against]")
    page.select_option(".lab [data-level]", "random")
    page.get_by_label("경기 수").fill("100000")
    page.keyboard.press("Enter")
    expect(page.locator(".lab [data-left]")).to_contain_text("남음")
    page.get_by_role("button", name="멈추기").click()
    expect(page.locator(".lab-report .caution")).to_contain_text("도중에 멈췄습니다")
    expect(page.locator(".lab-report .rates tbody th").first).to_have_text("<b>내 덱")
    assert axe_violations(page) == []

    for ending in ("json", "html"):
        with page.expect_download() as saving:
            page.get_by_role("button", name=ending).click()
        saving.value.save_as(tmp_path / f"saved.{ending}")
    shortest = json.loads((tmp_path / "saved.json").read_text("utf-8"))["outliers"][0]["record"]
    report = page.context.new_page()
    report.goto((tmp_path / "saved.html").as_uri())
    assert report.evaluate("document.fonts.ready.then((fonts) => [...fonts].some((font) => font.status === 'loaded'))")
    with page.context.expect_page() as opened:
        report.get_by_role("link", name="다시 보기").first.click()
    opened.value.wait_for_selector("[data-status=replay]")
    record = page.request.get(opened.value.url.replace("/replay/", "/api/client/replays/") + "/record").json()
    assert (record["seed"], record["actions"]) == (shortest["seed"], shortest["actions"])


def test_a_card_gets_a_verdict_by_name_and_a_refused_run_leaves_no_report(visit):
    page = visit(locale="en-US").page
    page.click("[data-workshop]")
    page.click("[data-new-pack=gwent]")
    page.click(".no-cards [data-add]")
    page.fill("[name=name_en]", "<b>Ogre")
    page.click(".card-preview [data-measure]:not([aria-disabled=true])")
    expect(page.locator(".lab [data-left]")).to_contain_text("At most")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".lab-report .answer h1")).to_contain_text("<b>Ogre", timeout=BACKGROUND_TIMEOUT_MS)
    assert axe_violations(page) == []

    page.locator(".lab").get_by_label("Provisions").fill("200")
    page.keyboard.press("Enter")
    expect(page.locator(".lab .problem")).to_contain_text("No legal deck can hold <b>Ogre")
    expect(page.locator(".lab-report, .lab-saving")).to_have_count(0)
