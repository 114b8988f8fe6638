"""What people have typed or chosen survives slow answers, failed saves, renaming and replacing."""

import io
import zipfile

import pytest

from tests.server.packs.test_pack_files import zip_of
from tests.server.packs.test_pack_replacing import sheet_of
from tests.server.saved import PACKS, unit

from .access import axe_violations
from .test_decks import build, settled

expect = pytest.importorskip("playwright.sync_api").expect


def upload_pack(page, files):
    page.goto("/workshop")
    page.set_input_files("[type=file]", {"name": "Tin.zip", "mimeType": "application/zip", "buffer": zip_of(files)})
    page.wait_for_selector(".workshop[data-saved=true]")
    return f"{PACKS}/{page.url.split('/')[-1].split('?')[0]}"


def open_room(host):
    host.page.check("[data-seat='1'] [value=guest]")
    host.page.click("form[data-setup] [type=submit]")
    return host.page.locator("[data-invitation]").input_value()


def own_deck(page, link):
    table = link.split("/")[-1]
    token = page.evaluate("(key) => JSON.parse(localStorage.getItem(key)).token", f"sampan.table.{table}")
    decks = page.request.get(f"/api/tables/{table}/cards", headers={"Authorization": f"Bearer {token}"}).json()["decks"]
    return next(filter(None, decks))


def test_a_waiting_room_deals_each_the_deck_that_they_chose_last(visit):
    host, guest = visit(), visit()
    host.set_up("gwent").locator("[data-deck]").first.select_option("drill")
    link, page = open_room(host), guest.page
    host.page.get_by_role("button", name="Stand up").click()
    host.page.locator("[data-seat='0']").get_by_role("button", name="Sit here").click()
    expect(host.page.locator("[data-start]")).to_be_visible()
    expect(host.page.locator("[data-deck]")).to_have_value("drill")

    page.goto(link)
    page.get_by_role("button", name="Sit here").click()
    page.wait_for_selector("[data-seat='1']:not([data-free]) button")
    page.select_option("[data-deck]", ":paste")
    page.fill(".own-seat textarea", "1 Nobody")
    page.get_by_role("button", name="Use this list").click()
    expect(page.get_by_role("alert")).to_contain_text("Nobody")
    host.page.click("[data-start]")
    expect(host.page.get_by_role("alert")).to_have_text("Wait for player 2 to choose a deck.")

    held = []
    page.route("**/change", lambda route: route.continue_() if held else held.append(route))
    first, second = page.locator("[data-deck] optgroup option").evaluate_all("all => all.map(each => each.value)")[:2]
    with page.expect_request("**/change"):
        page.select_option("[data-deck]", first)
    page.select_option("[data-deck]", second)
    expect(page.locator(".seating [role=status]")).to_have_text("Sending your choice…")
    held[0].continue_()
    page.wait_for_selector("[data-settled=true]")
    host.page.click("[data-start]")
    guest.wait_until_asked()
    assert (own_deck(host.page, link)["name"], own_deck(page, link)["name"]) == ("drill", second)
    guest.ignore_errors("422")
    host.ignore_errors("409")


def test_deck_edits_that_could_not_be_saved_wait_at_home(visit):
    player = visit()
    page = build(player, "gwent")
    for name, route in (("Never saved", "**/decks/copy"), ("Saved before", "**/api/decks/*")):
        page.route(route, lambda route: route.continue_() if route.request.method == "GET" else route.abort())
        page.get_by_role("searchbox").fill("Cadet 12")
        page.get_by_label("Add Cadet 12").first.click()
        page.get_by_label("Deck name").fill(name)
        expect(page.locator(".deck-name")).to_contain_text("Not saved")
        page.get_by_role("link", name="Home").click()
        page.reload()
        expect(page.locator(".my-decks li")).to_have_text([f"{name}Gwent · Not saved"])
        page.unroute(route)
        page.locator(".my-decks a").click()
        expect(page.locator(".deck-name")).to_contain_text("Saved")
        settled(page)
    saved = page.request.get(f"/api/decks/{page.url.split('/')[-1]}").json()
    assert (saved["name"], saved["cards"]) == ("Saved before", {"cadet-12": 2})
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".my-decks li")).to_have_text(["Saved beforeGwent · unfinished"])
    player.ignore_errors("ERR_FAILED")


def test_renaming_and_replacing_in_the_workshop_lose_nothing(visit):
    page = visit().page
    cards = sheet_of(unit("양철 도깨비"), unit("Tin Caller", text="Deploy: Spawn 양철 도깨비 on this row."))
    url = upload_pack(page, {"cards.csv": cards, "decks/drafts/imps.txt": "2 양철 도깨비"})
    page.locator("[name=name_en]").press_sequentially("Iron Imp")
    page.fill("[name=name_ko]", "무쇠 도깨비")
    page.click("[data-add]")
    page.locator("[name=name_ko]").press_sequentially("양철 도깨비")
    page.wait_for_selector(".card-editor[data-checked=true]")
    expect(page.locator(".card-editor .fault")).to_have_count(0)
    page.click("[data-files]")
    expect(page.locator("[data-download=zip]")).to_be_visible()
    before = page.request.get(url).json()
    assert [(row.get("id"), row.get("former_names")) for row in before["rows"]] == [
        ("양철-도깨비", "양철 도깨비"),
        (None, None),
        ("양철-도깨비-2", None),
    ]

    other = zip_of({"cards.csv": sheet_of(unit("Lead", power="9")), "decks/drafts/imps.txt": "1 Lead"})
    page.get_by_label("Replace from a file…").set_input_files({"name": "a.zip", "mimeType": "", "buffer": other})
    page.click("[data-undo]")
    page.click("[data-decks]")
    expect(page.locator(".pack-decks li")).to_contain_text(["imps"])
    assert axe_violations(page) == []
    page.locator(".pack-decks").get_by_role("button", name="Delete").click()
    page.click("[data-undo]")
    page.wait_for_selector(".workshop[data-saved=true]")
    after = page.request.get(url).json()
    assert after == before | {"revision": after["revision"]}


def test_a_packs_decks_go_with_it_and_a_guest_builds_from_it(visit):
    host, guest = visit(), visit(locale="ko-KR")
    page = host.page
    url = upload_pack(page, {"cards.csv": sheet_of(unit("Tin Lookout", name_ko="양철 망루"))})
    page.click("[data-build]")
    page.get_by_label("Add Tin Lookout").click()
    page.get_by_label("Deck name").fill("Towers")
    page.click("[data-main=finish]")
    page.wait_for_selector(".builder[data-checked=true][data-saved=true]:has([data-told=true]) [data-set-up]")
    assert (
        "Tin/decks/Towers.txt"
        in zipfile.ZipFile(io.BytesIO(page.request.get(f"{url}/downloads/zip").body())).namelist()
    )
    page.click("[data-set-up]")
    link = open_room(host)

    guest.page.goto(link)
    guest.page.select_option("[data-deck]", label="Towers")
    guest.page.get_by_role("button", name="여기 앉기").click()
    guest.page.wait_for_selector("[data-settled=true]")
    assert axe_violations(guest.page) == []
    guest.page.click("[data-build]")
    guest.page.get_by_label("양철 망루 넣기").click()
    page.click("[data-start]")
    expect(page.get_by_role("alert")).to_contain_text("to choose a deck")
    guest.page.get_by_label("덱 이름").fill("손님 덱")
    guest.page.click("[data-main=finish]")
    guest.page.get_by_role("button", name="이 덱으로 참가").click()
    guest.page.wait_for_selector("[data-settled=true]")
    expect(guest.page.locator("[data-deck] option:checked")).to_have_text("손님 덱")
    page.click("[data-start]")
    guest.wait_until_asked()
    assert "tin-lookout" in own_deck(guest.page, link)["cards"]

    page.goto(f"/workshop/{url.split('/')[-1]}")
    page.click("[data-files]")
    # The downloads arrive later, and push the button down.
    expect(page.locator("[data-download=zip]")).to_be_visible()
    page.click("[data-delete-pack]")
    page.get_by_role("button", name="Delete it for good").click()
    page.wait_for_url("**/workshop")
    page.goto("/")
    page.get_by_role("link", name="its pack is gone").click()
    expect(page.locator("[data-pack-gone]")).to_contain_text("has been deleted")
    host.ignore_errors("409")


def test_a_deck_from_before_the_box_stays_private_until_it_is_ticked(visit):
    host = visit()
    page = host.page
    url = upload_pack(page, {"cards.csv": sheet_of(unit("Tin Lookout"))})
    workshop = page.url
    page.click("[data-build]")
    page.get_by_label("Add Tin Lookout").click()
    page.get_by_label("Deck name").fill("Secret")
    page.click("[data-main=finish]")
    told = ".builder[data-checked=true][data-saved=true]:has([data-told=true]) [data-set-up]"
    page.wait_for_selector(told)
    builder, box = page.url, page.locator("[name=in-pack]")
    box.uncheck()
    page.wait_for_selector(told)
    page.evaluate("""() => {
      const key = Object.keys(localStorage).find((name) => name.startsWith("sampan.deck."));
      const { inPack, ...released } = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify(released);
    }""")

    def is_in_zip():
        zipped = zipfile.ZipFile(io.BytesIO(page.request.get(f"{url}/downloads/zip").body()))
        return "Tin/decks/Secret.txt" in zipped.namelist()

    page.click("[data-set-up]")
    open_room(host)
    assert not is_in_zip()
    page.goto(workshop)
    page.click("[data-decks]")
    expect(page.locator(".pack-decks p:not(.hint)")).to_be_visible()
    page.goto(builder)
    page.wait_for_selector(told)
    assert (box.is_checked(), is_in_zip()) == (False, False)
    box.check()
    page.wait_for_selector(told)
    assert is_in_zip()
