import json

import pytest

from tests.server.saved import PACKS, png, unit

from .access import axe_violations

expect = pytest.importorskip("playwright.sync_api").expect


def save_pack(page):
    """As the workshop does: a leader with a picture, and a card that does not compile."""
    key = page.request.post(PACKS, data={"game": "gwent", "name": "<b>Tins</b>"}).json()
    url, owner = f"{PACKS}/{key['id']}", {"Authorization": f"Bearer {key['token']}"}
    picture = page.request.post(f"{url}/pictures?file_name=king.png", data=png(), headers=owner).json()
    king = unit("Tin King", faction="Skellige", color="leader", type="leader", power="", picture=picture["name"])
    page.request.put(url, data={"rows": [king, unit("Tin Imp", text="Serve tea.")]}, headers=owner)
    kept = key | {"version": 1, "game": "gwent", "name": "<b>Tins</b>", "cards": 2, "savedAt": 0}
    page.evaluate("([key, pack]) => localStorage.setItem(key, pack)", [f"sampan.pack.{key['id']}", json.dumps(kept)])
    return picture["address"]


def test_a_deck_is_built_from_a_saved_pack_and_a_guest_sees_its_picture(visit):
    host, guest = visit(), visit(locale="ko-KR")
    page = host.page
    picture = save_pack(page)
    host.set_up("gwent")
    page.get_by_label("Card pack").select_option(label="<b>Tins</b>")
    expect(page.locator("[data-pack-report]")).to_have_text("1 card of this pack can be played.")
    page.get_by_text("1 card is left out").click()
    expect(page.locator(".card-source details")).to_contain_text("Tin Imp")
    assert axe_violations(page) == []
    page.get_by_role("link", name="Build a deck with this pack").click()

    page.locator(".card-tile").first.get_by_label("Add Tin King").click()
    page.click("[data-main=finish]")
    page.wait_for_selector(".builder[data-checked=true][data-saved=true] [data-set-up]")
    page.click("[data-set-up]")
    page.check("[data-seat='1'] [value=guest]")
    page.click("form[data-setup] [type=submit]")

    guest.page.goto(page.locator("[data-invitation]").input_value())
    expect(guest.page.locator(".terms")).to_contain_text("기본 + 방장의 팩")
    guest.page.get_by_role("button", name="여기 앉기").click()
    expect(page.locator("[data-free]")).to_have_count(0)
    page.click("[data-start]")
    guest.wait_until_asked()
    expect(guest.page.locator(f"img[src='{picture}']").first).to_have_js_property("naturalWidth", 8)
