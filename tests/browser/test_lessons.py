"""Each lesson, followed as a newcomer would: by its arrows."""

import pytest

from sampan.server.lessons.script import lesson_of

expect = pytest.importorskip("playwright.sync_api").expect

from .phones import on_every_phone, phone_faults  # noqa: E402
from .player import LAPTOP, SHORT_PHONE, SIDEWAYS  # noqa: E402

# The middle of what an arrow or the Next button asks for, once the arrow has come to rest on it.
ASKED_FOR = """() => {
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const { status } = document.querySelector(".table-page")?.dataset ?? {};
  if (status === "over") return "over";
  const asker = document.querySelector(status === "asked" ? "[data-pointer=arrow]" : ".lesson-strip [data-lit]");
  const point = asker && middle(asker.getBoundingClientRect());
  return point && document.elementFromPoint(...point)?.closest("[data-lit]") && point;
}"""
NOTES_THAT_DO_NOT_FIT = """async (strip, notes) => {
  const trial = strip.cloneNode(true);
  const note = trial.querySelector(".lesson-note");
  strip.after(trial);
  const write = (text) =>
    note.innerHTML = `${text.replace(/\\*\\*(.*?)\\*\\*/g, "<b>$1</b>")} <a class="link">Rule PT-17</a>`;
  write(notes.join());
  note.offsetHeight;
  await document.fonts.ready;
  const unfit = notes.filter((text) => write(text) && note.offsetHeight > trial.clientHeight);
  trial.remove();
  return unfit.map((text) => `${innerWidth} x ${innerHeight}: ${text}`);
}"""
ARROWS_SHOW = """() => [...document.querySelectorAll("[data-pointer=arrow]")].every((arrow) =>
  getComputedStyle(arrow).scale !== "none" ||
  arrow.offsetTop + parseFloat(getComputedStyle(arrow, "::before").top) >= arrow.closest(".table-page").offsetTop)"""


def notes_that_do_not_fit(page, game):
    """Tries each of a lesson's notes in its strip, in both languages."""
    notes = [text for step in lesson_of(game).steps for text in (step.en, step.ko)]
    return page.locator(".lesson-strip").evaluate(NOTES_THAT_DO_NOT_FIT, notes)


def begin(visit, game, **how):
    player = visit(**how)
    player.page.emulate_media(reduced_motion="reduce")
    player.page.click(f"[data-tile={game}] [data-learn]")
    return player


def follow(player, at_each_touch=lambda: None):
    for _ in range(80):
        if (point := player.page.wait_for_function(ASKED_FOR).json_value()) == "over":
            return
        at_each_touch()
        player.tap(point)
    raise AssertionError("The lesson does not end.")


@pytest.mark.parametrize(
    ("game", "screen", "locale"),
    [("gwent", SIDEWAYS, "en-GB"), ("pixel-tactics", SHORT_PHONE, "ko-KR"), ("one-punch", SHORT_PHONE, "ko-KR")],
)
def test_a_lesson_is_won_by_following_its_arrows(visit, game, screen, locale):
    player = begin(visit, game, screen=screen, locale=locale)
    page = player.page

    looks = []

    def is_shown_whole():
        if page.locator(".table-hand .spot").count():
            is_first_look = not looks
            looks.append(on_every_phone(page) if is_first_look else phone_faults(page))
            assert looks[-1] == []
        assert page.evaluate(ARROWS_SHOW)
        expect(page.locator(".pointers[data-landmark]:not(:has([data-pointer=ring]))")).to_have_count(0)

    if game == "one-punch":
        # It pauses to talk in the learner's own turn.
        expect(page.locator(".prompt-bar strong")).to_have_text("잠시 멈춤")
    assert on_every_phone(page, lambda page: notes_that_do_not_fit(page, game)) == []
    page.set_viewport_size(LAPTOP)
    assert notes_that_do_not_fit(page, game) == []
    page.set_viewport_size(screen)
    follow(player, is_shown_whole)
    page.click("[data-result=won] [data-play]")
    expect(page.locator(".lesson-strip")).to_have_count(0)
    expect(page.locator(".table-page")).to_be_visible()
    assert "/table/" in page.url


def test_a_lesson_refuses_a_stray_move_survives_a_reload_goes_back_and_is_left(visit):
    player = begin(visit, "gwent")
    page, strip = player.page, player.page.locator(".lesson-strip")
    page.locator(".gw-mulligan .spot:not([data-lit])").first.click()
    expect(page.locator("[data-refusal]")).to_contain_text("The lesson asks for another move")
    page.click(".gw-mulligan [data-lit]")
    expect(strip).to_have_attribute("data-step", "2")
    page.reload()
    expect(strip).to_have_attribute("data-step", "2")
    page.click("[data-back]")
    expect(page.locator(".gw-mulligan [data-lit]")).to_contain_text("Camp Cook")

    page.evaluate("history.replaceState({trail: [['a move of an older lesson'], []]}, '')")
    page.reload()
    expect(strip).to_have_attribute("data-step", "1")
    player.ignore_errors("status of 422")
    page.click("[data-leave]")
    expect(page.locator("[data-tile=gwent]")).to_be_visible()
    expect(page.locator(".unfinished li")).to_have_count(0)
