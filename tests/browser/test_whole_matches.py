"""Each two-player game to its end: by thumb on a phone, and by keys alone."""

import re
from itertools import groupby

import pytest

from .access import small_touch_targets, truncated_text
from .autoplay import ENEMY_LEADER, play_until
from .packs import PUNCH_DECK

expect = pytest.importorskip("playwright.sync_api").expect

from .player import NARROW_PHONE, PHONE, SHORT_PHONE, SIDEWAYS, USUAL_PHONE, WIDE_SIDEWAYS  # noqa: E402

WALLS = [f"[data-lit=place]:has(.pt-wall[data-cards='{cards}'])" for cards in range(3)]
SHORT_MATCHES = {
    "gwent": {},
    "gwent-beta": {"deck": None},
    "pixel-tactics": {},
    "pixel-tactics-draft": {"deck": None, "sets": "Drill"},
    "pixel-tactics-siege": {},
    "one-punch": {"deck": PUNCH_DECK, "copies": 20, "turn_limit": 4},
}


def check_gwent(page, result):
    mine, theirs = (page.locator(f".gw-player[data-side={side}] [data-won]").count() for side in ("mine", "theirs"))
    assert max(mine, theirs) == 2
    assert result == ("won" if mine > theirs else "lost" if mine < theirs else "drawn")
    return {"keep", "play", "pass"}


def check_pixel_tactics(page, result):
    lost = page.locator(".pt-summary figure").evaluate_all("(all) => all.map((each) => 'lost' in each.dataset)")
    assert lost == [result == "lost", result == "won"]
    for fallen in page.locator(".pt-summary [data-lost] [data-stat=life]").all():
        expect(fallen).to_have_text("0")
    return {"recruit", "attack"}


def check_one_punch(page, result):
    assert result == "drawn"
    expect(page.locator(".op-summary thead td")).to_contain_text("4")
    return {"deploy", "move", "end"}


CHECKS = {"gwent": check_gwent, "pixel-tactics": check_pixel_tactics, "one-punch": check_one_punch}
STANDINGS = {
    "gwent": r"^Your score is \d+, and the opponent's \d+\.$",
    "pixel-tactics": "^$",
    "one-punch": r"^Deploy tokens: \d+\. Energy: \d+\.$",
}


def play_out(player, game, **how):
    player.page.emulate_media(reduced_motion="reduce")
    player.start_by_api(game, **SHORT_MATCHES[game])
    if game == "gwent":
        # Where a phone gives the page its whole screen, the mulligan does not scroll.
        screen = player.page.viewport_size
        player.page.set_viewport_size(PHONE if player.touch else screen)
        assert truncated_text(player.page, ".gw-spread") == []
        player.page.set_viewport_size(screen)
    result = play_until(player, [ENEMY_LEADER, *WALLS], **how)
    needed = CHECKS[player.page.get_attribute("html", "data-game")](player.page, result)
    assert needed <= {answer["action"].split()[0] for answer in player.answers}


@pytest.mark.parametrize(
    ("game", "screen"),
    zip(SHORT_MATCHES, (SHORT_PHONE, USUAL_PHONE, SIDEWAYS, NARROW_PHONE, SHORT_PHONE, WIDE_SIDEWAYS), strict=True),
    ids=SHORT_MATCHES,
)
def test_a_match_is_played_out_by_thumb(visit, game, screen):
    player = visit(home=False, screen=screen, locale="ko-KR")
    too_small = set()
    play_out(player, game, done=lambda: too_small.update(small_touch_targets(player.page)))
    assert too_small | set(small_touch_targets(player.page)) == set()


@pytest.mark.parametrize("game", CHECKS)
def test_a_match_is_played_out_by_keys_and_told_to_a_screen_reader(visit, game):
    player = visit(home=False)
    page = player.page
    play_out(player, game, by_keys=True)
    announced = page.locator("[role=log] p").all_text_contents()
    # The log folds a line that repeats into one, with its count.
    logged = [re.sub(r" ×\d+$", "", line) for line in page.locator(".log li").all_text_contents()]
    said = [line for line, _ in groupby(filter(None, announced))]
    # Only the latest lines are kept, and whom those are about depends on the deal.
    assert len(said) >= 5
    assert said == logged[-len(said) :]
    assert any(line.startswith("The opponent") for line in logged)
    expect(page.locator("[role=status][data-status-summary]")).to_have_text(re.compile(STANDINGS[game]))

    finished = page.url
    expect(page.locator("[data-again]")).to_be_focused()
    page.keyboard.press("Enter")
    player.wait_until_asked()
    assert page.url != finished
