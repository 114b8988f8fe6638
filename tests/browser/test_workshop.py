from playwright.sync_api import expect

from .access import axe_violations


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
    expect(fresh).not_to_contain_text("하나를")
    assert axe_violations(page) == []

    completion.click()
    page.keyboard.type("7")
    page.keyboard.press("Tab")
    page.keyboard.insert_text(". 보호먁.")
    expect(page.locator(".unread")).to_have_text("보호먁")
    page.locator("[data-fix]", has_text="보호막").click()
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
