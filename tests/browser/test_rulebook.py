import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_the_rules_open_beside_a_table_that_stays_in_play(visit):
    player = visit(home=False)
    page = player.page
    player.start_by_api("gwent")
    page.keyboard.press("r")
    search = page.get_by_role("searchbox")
    expect(search).to_be_focused()
    # Its letters are shortcuts at the table.
    page.keyboard.type("DRY  pass")
    expect(page.locator(".rulebook h2")).to_have_text(["At the table", "Strategy"])
    expect(page.locator(".rulebook li")).to_have_count(2)
    expect(page.locator(".rulebook mark").first).to_have_text("Dry")

    page.click(".rulebook [data-rule-link=GW-4]")
    expect(page.locator(".rulebook [aria-current]")).to_contain_text("GW-4 Players take turns")
    expect(search).to_have_value("")

    page.click("[data-kind=keep]")
    expect(page.locator("[data-kind=pass]")).to_have_attribute("data-lit", "button")
    edges = page.locator(".spot, .table-menu").evaluate_all(
        "(all) => all.map((it) => it.getBoundingClientRect().right)"
    )
    assert max(edges) <= page.locator(".rules-panel").bounding_box()["x"]
    assert [answer["action"] for answer in player.answers] == ["keep"]


def test_a_search_takes_any_text_in_either_language(visit):
    page = visit(locale="ko-KR").page
    page.get_by_label("픽셀 택틱스 규칙").click()
    search, rulebook = page.get_by_role("searchbox"), page.locator(".rulebook")
    search.fill("도발")
    expect(rulebook.locator("li").first).to_contain_text("도발:")
    expect(rulebook.locator("[data-rule]")).to_have_text(["PT-22", "PT-50", "PT-51"])
    search.fill("pt-3")
    expect(rulebook.locator("[data-rule]")).to_have_text(["PT-3"])
    search.fill("(<b>[*")
    expect(rulebook).to_have_text("규칙과 용어집에서 찾지 못했습니다: “(<b>[*”")
    page.get_by_label("용어집").check()
    expect(rulebook.locator("h1")).to_have_text("픽셀 택틱스 용어집")
