import pytest

from tests.games.gwent import gwent_one

from .packs import published_cards

expect = pytest.importorskip("playwright.sync_api").expect

from .player import PHONE  # noqa: E402


def settled(page):
    """Waits until the draft is stored, and the server's word on it is shown."""
    page.wait_for_selector(".builder[data-checked=true][data-saved=true]")


def build(player, game):
    player.page.click(f"[data-tile={game}] [data-build]")
    settled(player.page)
    return player.page


def tiles(page):
    return page.locator(".card-tile")


def paste(page, text):
    page.click("[data-tool=list]")
    page.get_by_role("textbox", name="Deck list").fill(text)
    page.click("[data-use]")


def test_a_deck_is_built_by_clicks_finished_kept_and_played(visit):
    player = visit()
    page = build(player, "gwent")
    page.get_by_label("Add Drillmaster").click()
    search = page.get_by_role("searchbox")
    # The first is typed in initials. The second ends in a syllable that is still being typed.
    for query in ("ㅅㄷ 12", "12 생ㄷ", "CADET-12"):
        search.fill("nothing is called this")
        expect(tiles(page)).to_have_count(0)
        search.fill(query)
        expect(tiles(page).first).to_have_attribute("data-card", "cadet-12")
    for _ in range(3):
        tiles(page).first.get_by_label("Add Cadet 12").click()
    expect(page.locator("[data-toast]")).to_have_text("Cadet 12: a deck may hold only 2.")
    panel = page.locator(".deck-panel")
    expect(panel.locator("[data-limit=Provisions]")).to_contain_text("8 / 165157 left")
    expect(panel.locator(".deck-verdict")).to_have_text("A deck has at least 25 cards, and this has 2. Rule HC-1")
    expect(panel.locator(".deck-archetype b")).to_have_text("Leans to value")

    page.get_by_role("button", name="Clear the filters").click()
    page.select_option("[data-facet=faction]", "Skellige")
    expect(tiles(page)).to_have_count(0)
    page.get_by_role("button", name="of other factions").click()
    tiles(page).first.get_by_role("button").first.click()
    expect(panel.locator(".deck-verdict")).to_contain_text("is neither neutral nor of Drillmaster's faction")
    page.get_by_label("Deck name").fill("<i>Drill</i>")
    settled(page)

    page.reload()
    page.click("[data-main=finish]")
    expect(page.locator("[data-toast]")).to_contain_text("Added 23 cards. Taken out to make it legal:")
    expect(panel.locator("[data-line=cadet-12]")).to_contain_text("×2")
    expect(panel.locator(".deck-verdict")).to_contain_text("This deck is legal.")
    settled(page)
    page.get_by_role("link", name="Home").click()
    page.get_by_label("Play <i>Drill</i> against the computer").click()
    player.wait_until_asked()
    expect(page.locator(".gw-player[data-side=mine]").get_by_label("Drillmaster")).to_be_attached()


def test_a_shared_deck_can_be_copied_but_not_changed_and_is_offered_at_tables(visit):
    owner = visit()
    page = build(owner, "one-punch")
    paste(page, "넥서스: 훈련장\nCadet x2\nCadett")
    expect(page.get_by_role("alert")).to_contain_text("line 3: No card is named “Cadett”. The nearest: Cadet")
    page.get_by_role("button", name="Use it without those lines").click()
    page.click("[data-main=finish]")
    page.wait_for_selector("[data-main=play]")
    settled(page)
    page.click("[data-tool=share]")
    link = page.get_by_label("Link to this deck").input_value()

    friend = visit().page
    friend.goto(link)
    expect(friend.locator("[data-line=cadet]")).to_have_text("2Cadet×2")
    expect(friend.get_by_label("Remove Cadet")).to_have_count(0)
    friend.click("[data-adopt]")
    friend.get_by_label("Deck name").fill("Borrowed")
    settled(friend)
    assert friend.url != link
    page.reload()
    expect(page.get_by_label("Deck name")).to_have_value("")

    page.click("[data-set-up]")
    expect(page.get_by_label("Your deck").locator(":checked")).to_have_text("Drill Hall deck")
    page.locator("[data-seat='1']").get_by_label("Invite").check()
    page.click(".modal [type=submit]")
    expect(page.locator(".seating [data-deck] :checked")).to_have_text("Drill Hall deck")
    friend.goto(page.url)
    friend.get_by_label("Your deck").select_option(label="Borrowed")
    friend.get_by_role("button", name="Sit here").click()
    friend.get_by_label("Nickname").fill("Mina")
    expect(page.locator(".seating [data-seat='1']")).to_contain_text("Mina")
    page.get_by_role("button", name="Start the match").click()
    expect(friend.get_by_label("Drill Hall").nth(1)).to_be_attached()
    nexuses = page.request.get(page.url.replace("/table/", "/api/tables/")).json()["view"]["seats"]
    assert [seat["nexus"]["name"] for seat in nexuses] == ["Drill Hall", "Drill Hall"]


def test_a_deck_is_built_with_keys_alone(visit):
    page = build(visit(), "pixel-tactics")
    for key in ("/", *"captain 2", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowLeft", "Delete"):
        page.keyboard.press(key)
    expect(page.locator("[data-line]")).to_have_text(["4Cadet 20−+"])
    page.keyboard.press("Control+z")
    expect(page.locator("[data-line]")).to_have_count(2)
    finish = page.locator("[data-main=finish]")
    for _ in range(20):
        if finish.evaluate("(button) => button === document.activeElement"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-main=play]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".table-page")).to_have_attribute("data-status", "asked")


def test_a_change_that_was_not_stored_is_kept_and_never_overwrites_another_tabs(visit):
    player = visit(screen=PHONE, locale="ko-KR")
    page = build(player, "one-punch")
    page.get_by_label("훈련장 넣기").tap()
    page.wait_for_url("**/decks/one-punch/*")
    assert not player.scrolls()
    page.tap("[data-tab=deck]")
    page.tap("[data-main=finish]")
    page.locator(".builder-toast.panel").wait_for()
    assert player.covered("header button, .deck-actions button, .builder-tabs button") == []
    settled(page)
    assert player.off_screen(".deck-actions button, .builder-tabs *, .builder > header *") == []
    other = page.context.new_page()
    other.goto(page.url)

    page.route("**/api/decks/*", lambda route: route.abort())
    page.get_by_label("덱 이름").fill("첫째")
    expect(page.locator(".deck-name")).to_contain_text("저장 안 됨")
    other.get_by_label("덱 이름").fill("둘째")
    settled(other)
    page.unroute("**/api/decks/*")
    page.get_by_role("button", name="다시 시도").tap()
    expect(page.get_by_role("alert")).to_have_text("그사이 다른 곳에서 이 덱을 고쳤습니다.")
    page.get_by_role("button", name="이 내용으로 덮어쓰기").tap()
    settled(page)
    other.reload()
    expect(other.get_by_label("덱 이름")).to_have_value("첫째")
    player.ignore_errors("Failed to load resource")


def test_a_modern_packs_deck_has_one_stratagem_and_a_link_leaves_it_alone(visit):
    page = build(visit(), "gwent")
    page.click("[data-tool=terms]")
    files = [gwent_one.KOREAN, gwent_one.file_of(gwent_one.CARDS)]
    page.get_by_label("Import published cards…").set_input_files(
        [{"name": name, "mimeType": "application/json", "buffer": data} for name, data in files]
    )
    expect(page.get_by_role("radio", name="Official")).to_be_checked(timeout=120_000)
    page.keyboard.press("Escape")
    for name in ("Marsh Call", "Early Tide", "Loaded Dice"):
        page.get_by_role("button", name=f"Add {name}").first.click()
    lines = page.locator("[data-line]")
    expect(lines).to_contain_text(["Marsh Call", "Loaded Dice"])
    expect(lines).to_have_count(2)
    paste(page, "https://www.playgwent.com/en/decks/0a1b")
    expect(page.get_by_role("alert")).to_contain_text("Sampan does not open links")
    expect(page.locator("[data-use]")).to_have_count(0)


def test_imported_cards_are_built_with_and_are_named_when_they_have_gone(visit):
    page = build(visit(), "gwent")
    page.click("[data-tool=terms]")
    file = {"name": "cards.json", "mimeType": "application/json", "buffer": published_cards()}
    page.get_by_label("Import published cards…").set_input_files(file)
    expect(tiles(page)).to_have_count(15)
    page.keyboard.press("Escape")
    expect(tiles(page).last).to_contain_text("Not playable")
    page.click("[data-main=finish]")
    page.wait_for_selector("[data-main=play]")
    settled(page)
    page.click("[data-tool=terms]")
    page.get_by_role("radio", name="Built-in", exact=True).check()
    page.keyboard.press("Escape")
    expect(page.locator("[data-line='913']")).to_contain_text("Reed King (gone)")
    page.click("[data-tool=undo]")
    page.click("[data-main=play]")
    expect(page.locator(".gw-mulligan")).to_contain_text("Bog Piper")
