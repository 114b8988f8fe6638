import json
import re

from playwright.sync_api import expect

from .access import axe_violations
from .packs import published_cards
from .player import BACKGROUND_TIMEOUT_MS


def test_a_card_is_typed_in_korean_mended_tried_and_kept(visit):
    page = visit(locale="ko-KR").page
    page.click("[data-workshop]")
    page.click("[data-new-pack=gwent]")
    page.click(".no-cards [data-add]")
    page.fill("[name=name_ko]", "잿빛 궁수")
    box = page.locator(".cm-content")
    box.click()
    page.keyboard.insert_text("배치: 적 유닛 하나")
    input_method = page.context.new_cdp_session(page)
    for syllable in "ㅇ에엑":
        input_method.send("Input.imeSetComposition", {"text": syllable, "selectionStart": 1, "selectionEnd": 1})
    fresh = page.locator(".cm-tooltip:not(.cm-tooltip-autocomplete-disabled)")
    completion = fresh.get_by_role("option").filter(has_text="만큼 피해를 준다").first
    expect(box).to_have_text("배치: 적 유닛 하나엑")
    expect(completion).to_be_visible()
    expect(fresh.get_by_role("option").filter(has_text=re.compile("^(?!하나에)"))).to_have_count(0)
    assert axe_violations(page) == []

    completion.click()
    page.keyboard.type("7")
    page.keyboard.press("Tab")
    page.keyboard.insert_text(". 보호먁.")
    expect(page.locator(".unread")).to_have_text("보호먁")
    page.locator("[data-suggestion]", has_text="보호막").click()
    expect(page.locator(".translation")).to_contain_text("Deploy: Damage an enemy unit by 7. Shield.")

    page.click("[data-delete]")
    page.click("[data-undo]")
    page.click("[data-try]:not([aria-disabled=true])")
    expect(page.locator(".table-page")).to_contain_text("잿빛 궁수")
    page.click("[data-back-to-card]")

    # What is typed just before the page goes, with the server out of reach, is there afterwards.
    page.route("**/saved-packs/*", lambda route: None if route.request.method == "PUT" else route.continue_())
    page.on("dialog", lambda dialog: dialog.accept())
    page.fill("[name=power]", "12")
    page.reload()
    expect(page.locator(".card-preview .gw-power")).to_have_text("12")


def test_a_meaning_is_picked_and_casual_text_is_kept_beside_its_reading(visit):
    page = visit().page
    page.click("[data-workshop]")
    page.click("[data-new-pack=one-punch]")
    page.click(".no-cards [data-add]")
    box = page.locator(".cm-content")
    box.fill("When this attacks, give it 1 Stun")
    expect(page.locator("[data-suggestion]")).to_have_count(2)
    page.locator("[data-suggestion]", has_text="the defender").click()
    expect(box).to_have_text("When this unit attacks, give the defender 1 Stun.")

    box.fill("ult (2): ping a foe for 3")
    expect(page.locator("[data-understood]")).to_have_text("Special (2): Deal 3 damage to an enemy unit.")
    expect(page.locator(".workshop")).to_have_attribute("data-saved", "true")
    page.reload()
    expect(box).to_have_text("ult (2): ping a foe for 3")


def test_a_keyword_is_added_used_staged_removed_and_brought_back(visit):
    page = visit().page
    page.click("[data-workshop]")
    page.click("[data-new-pack=gwent]")
    page.click(".no-cards [data-add]")
    page.fill("[name=name_en]", "Field Medic")
    page.click("[data-keywords]")
    page.fill("[name=keyword_en]", "Mending")
    page.fill("[name=keyword_means]", "At the end of your turn, mumble")
    page.keyboard.press("Enter")
    dialog = page.locator(".pack-keywords")
    expect(dialog).to_contain_text("Cannot read “mumble”")
    page.fill("[name=keyword_means]", "At the end of your turn, heal this unit by {n}")
    page.keyboard.press("Enter")
    expect(dialog.locator("li")).to_contain_text("Mending 1")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")

    page.click(".cm-content")
    page.keyboard.insert_text("Mending 2.\nDeploy: Destroy each enemy unit. Lock an enemy unit.")
    expect(page.locator("[data-idle]")).to_contain_text(
        "the part “Lock an enemy unit.” never", timeout=BACKGROUND_TIMEOUT_MS
    )
    expect(page.locator("[data-idle]")).not_to_contain_text("Mending")

    page.click("[data-keywords]")
    dialog.get_by_role("button", name="Delete: Mending").click()
    expect(page.locator(".text-note .fault")).to_contain_text("Mending")
    expect(page.locator("[data-idle]")).to_have_count(0)
    page.click("[data-undo]")
    expect(page.locator(".workshop")).to_have_attribute("data-saved", "true")
    page.reload()
    expect(page.locator(".card-preview")).to_contain_text("by 2")


def test_an_import_tells_which_cards_have_idle_text(visit):
    cards = json.loads(published_cards())
    piper = next(card for card in cards.values() if card["name"]["en-US"].startswith("Bog Piper"))
    piper["info"] = {"en-US": "Deploy: Destroy each enemy unit. Lock an enemy unit."}
    player = visit(locale="ko-KR")
    player.set_up("gwent")
    file = {"name": "cards.json", "mimeType": "application/json", "buffer": json.dumps(cards).encode()}
    player.page.get_by_label("정식 카드 가져오기…").set_input_files(file)
    player.page.click("[data-idle-cards] summary", timeout=BACKGROUND_TIMEOUT_MS)
    expect(player.page.locator("[data-idle-cards] li")).to_contain_text("“적 유닛 하나를 구속한다.” 부분")
