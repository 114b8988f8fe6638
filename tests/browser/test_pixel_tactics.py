"""Pixel Tactics at the table."""

import pytest

from .access import broken_words, small_touch_targets, truncated_text

expect = pytest.importorskip("playwright.sync_api").expect

from .pixel_table import HAND, answer, at_first_turn, fill_table  # noqa: E402
from .player import LAPTOP, PHONE  # noqa: E402

MY_UNIT = ".pt-unit[data-side=mine]"
THEIR_UNIT = ".pt-unit[data-side=theirs]"


def recruit(player, slot):
    card = player.page.locator(HAND).first
    handle = card.get_attribute("data-handle")
    card.click()
    answer(player, f"{MY_UNIT} [data-place$='{slot}'][data-lit=place]")
    return handle


def forbid_recruiting(table):
    """As when the wave's row is full: a card's hand ability is all that it can do."""
    table["choices"] = [choice for choice in table["choices"] if choice["kind"] != "recruit"]


def test_the_ceasefire_refuses_an_attack_and_links_to_its_rule(visit):
    player = at_first_turn(visit)
    page = player.page
    expect(page.locator(".pt-ceasefire")).to_be_visible()
    handle = recruit(player, "vanguard-left")
    answer(player, "[data-deck]")
    assert player.answers[-1]["action"] == "draw"
    player.answers.clear()

    page.click(f"{MY_UNIT} [data-handle='{handle}']")
    page.click(f"{THEIR_UNIT} [data-place$=flank-center]")
    expect(page.locator("[data-refusal]")).to_contain_text("ceasefire")
    page.click("[data-rule-link=PT-17]")
    expect(page.locator(".rulebook [aria-current]")).to_contain_text("PT-17")
    assert player.answers == []


# Each is too long for a hero's usual type, in English on a laptop and in Korean on a phone.
LONG_NAME = {"en": "Cadet of the Far March", "ko": "머나먼 북쪽 생도"}
LONG_ABILITY = {
    "en": "When this hero attacks, deal 1 damage to the defender and deal 2 damage to each hero adjacent to it.",
    "ko": "이 영웅이 공격하면 공격 대상에게 1만큼 피해를 주고 카드를 뽑는다.",
}


def print_long_words(route, name):
    pool = route.fetch().json()
    for face in pool["cards"].values():
        face |= dict.fromkeys(("vanguard", "flank", "rear", "leader_text"), LONG_ABILITY)
        face["name"] = name
    route.fulfill(json=pool)


@pytest.mark.parametrize(("screen", "locale"), [(LAPTOP, "en-GB"), (PHONE, "ko-KR")], ids=["laptop", "phone"])
def test_a_full_table_fits_without_scrolling(visit, screen, locale):
    player = at_first_turn(visit, patch_pushes=fill_table, screen=screen, locale=locale)
    page = player.page
    expect(page.locator(".pt-fighter")).to_have_count(18)
    expect(page.locator(".pt-reserved")).to_have_count(6)
    expect(page.locator(HAND)).to_have_count(8)
    page.evaluate("document.fonts.ready")

    assert not player.scrolls()
    assert screen == LAPTOP or small_touch_targets(page) == []
    assert page.locator(".pt-table").evaluate("(table) => table.scrollHeight <= innerHeight")
    assert player.off_screen(".spot, .prompt-bar, .table-menu button, .pt-player, .pt-pile, .pt-turn") == []

    page.route("**/cards", lambda route: print_long_words(route, LONG_NAME))
    page.reload()
    expect(page.locator(".pt-fighter .pt-text").first).to_contain_text(LONG_ABILITY[locale[:2]])
    assert truncated_text(page, ".pt-fighter .pt-text > span, .pt-player, .pt-player h2") == []
    if screen == LAPTOP:
        assert truncated_text(page, ".pt-name > span") == []
    else:
        page.locator(HAND).first.tap()
        page.locator("[data-kind=order], [data-barred=order]").wait_for()
        assert player.covered(".prompt-bar p") == []
        assert (
            min(page.locator(".pt-reserve .pt-slot").first.bounding_box()[side] for side in ("width", "height")) >= 44
        )
        page.keyboard.press("Escape")
        page.locator(HAND).last.focus()
        page.locator(".inspector").wait_for()
        assert player.covered(".table-menu > button") == []
        page.locator("[data-discard]").last.tap()
        first, second = (page.locator(".card-spread > button").nth(index).bounding_box() for index in (0, 1))
        assert (first["y"], first["height"]) == (second["y"], second["height"])


def test_a_long_word_in_a_phones_hand_shrinks_and_does_not_break(visit):
    player = visit(screen=PHONE)
    player.page.route("**/cards", lambda route: print_long_words(route, dict.fromkeys(LONG_NAME, "Shark Executioner")))
    player.start_by_api("pixel-tactics-siege")
    assert broken_words(player.page, ".pt-hand .pt-name") == []


def test_a_hand_ability_is_used_only_by_its_button(visit):
    player = at_first_turn(visit, patch_pushes=forbid_recruiting)
    page = player.page
    for _ in range(3):
        answer(player, "[data-kind=pass]")
    expect(page.locator(".pt-ceasefire")).to_have_count(0)
    player.answers.clear()

    cards = page.locator(f"{HAND}[data-lit]").all()
    assert cards
    for card in cards:
        card.click()
        expect(page.locator(".choice-menu [data-lit]")).to_have_count(1)
        expect(page.locator("[data-lit=target]")).to_have_count(0)
        card.click()
        expect(page.locator("[data-picked]")).to_have_count(0)
    assert player.answers == []

    cards[0].click()
    page.click(".choice-menu [data-lit]")
    while not player.answers:
        player.step()
    assert player.answers[0]["action"].split()[0] in ("order", "operation", "trap")


def test_a_switch_starts_from_its_later_slot_and_is_confirmed(visit):
    player = at_first_turn(visit)
    page = player.page
    left, right = recruit(player, "vanguard-left"), recruit(player, "vanguard-right")
    player.answers.clear()

    page.click(f"{MY_UNIT} [data-handle='{right}']")
    page.click(f"{MY_UNIT} [data-handle='{left}'][data-lit=target]")
    expect(page.locator("[data-kind=switch]")).to_be_visible()
    assert player.answers == []
    answer(player, "[data-kind=switch]")
    expect(page.locator(f"{MY_UNIT} [data-place$=vanguard-left]")).to_have_attribute("data-handle", right)
    expect(page.locator(f"{MY_UNIT} [data-place$=vanguard-right]")).to_have_attribute("data-handle", left)


def test_one_tap_reads_an_enemy_card_and_a_phones_menu_leads_to_the_rules(visit):
    page = at_first_turn(visit, screen=PHONE).page
    page.tap(f"{THEIR_UNIT} [data-place$=flank-center]")
    expect(page.locator(".inspector")).to_contain_text("Captain")
    page.tap(".inspector-card")
    expect(page.locator(".inspector")).to_have_count(0)
    page.locator(HAND).first.tap()
    expect(page.locator(".prompt-bar [data-barred=order]")).to_be_visible()
    expect(page.locator(".choice-menu")).to_have_count(0)
    page.tap("[data-menu=settings]")
    page.tap(".modal [data-menu=rules]")
    expect(page.locator(".rulebook h1")).to_have_text("Pixel Tactics")
