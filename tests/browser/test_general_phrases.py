"""The general phrases' questions and statuses, at each game's table."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

from .general_packs import GAMES, deck, write_packs  # noqa: E402
from .live_server import LiveServer  # noqa: E402
from .player import LAPTOP, PHONE  # noqa: E402

# For each game: the kind of choice that uses the card, the card, and the card that it changes.
CARDS = {
    "gwent": ("order", ".gw-player[data-side=mine] .gw-leader", ".gw-side[data-side=mine] .gw-spot"),
    "one-punch": ("ability", *[".op-piece[data-owner=mine]:has([data-nexus=true])"] * 2),
    "pixel-tactics": ("action", *[".pt-unit[data-side=mine] .pt-spot:has([data-leader])"] * 2),
}
WORDS = {
    "en-GB": ("Number 2 from the top", "2 poison", "Lucky: At the end of your turn, roll a die.", "gains Lucky."),
    "ko-KR": ("위에서 2번째", "독", "행운: 내 턴이 끝날 때 주사위를 굴린다.", "행운을 얻습니다."),
}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    live = LiveServer(tmp_path_factory.mktemp("server"), list(write_packs(tmp_path_factory.mktemp("packs"))))
    live.start()
    yield live
    live.stop()


class Match:
    """The page holds the first seat. Both seats do as little as they can, through the API, until it has a choice."""

    def __init__(self, player, game):
        self.player, self.page, self.game = player, player.page, game
        self.request = {"game": game, "players": ["human"] * 2, "decks": [deck(game)] * 2, "clock": False}
        self.path = "/api/tables"
        self.table = self._call("", self.request)["id"]
        self.path += f"/{self.table}"
        self.tokens = [self._call("/join", {})["token"] for _ in range(2)]

    def _call(self, path, body=None, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        method = "GET" if body is None else "POST"
        response = self.page.request.fetch(self.path + path, method=method, data=body, headers=headers)
        assert response.ok, response.text()
        return response.json()

    def open_when_ready(self):
        self.page.goto("/favicon.svg")
        while True:
            seat = self._call("")["view"]["waiting"][0]
            state = self._call("", seat=seat)
            view, kinds = state["view"], {choice["kind"]: choice["action"] for choice in state["choices"]}
            if (
                seat == 0
                and view["prompt"]["kind"] == "turn"
                and CARDS[self.game][0] in kinds
                and not view.get("ceasefire")
            ):
                break
            action = kinds.get("discard", state["actions"][-1])
            self._call("/actions", {"decision": state["decision"], "action": action}, seat)
        self.player.open_table(self.table, self.tokens[0], self.request)
        self.player.wait_until_asked()

    def choose(self, option):
        kind, card, _ = CARDS[self.game]
        self.open_when_ready()
        self.touch(self.page.locator(card))
        options = self.page.locator("[data-kind=option]")
        if kind != "ability":
            step = ".gw-side[data-side=mine] [data-lit=place]" if kind == "order" else f"[data-kind={kind}]"
            self.touch(self.page.locator(step).first)
        expect(options).to_have_count(4)
        assert self.player.off_screen("[data-kind=option]") == []
        self.touch(options.nth(option))

    def touch(self, element):
        (element.tap if self.player.touch else element.click)()


@pytest.mark.parametrize(
    ("game", "locale", "screen"),
    [("gwent", "en-GB", LAPTOP), ("one-punch", "ko-KR", PHONE), ("pixel-tactics", "ko-KR", LAPTOP)],
    ids=list(GAMES),
)
def test_the_options_can_be_chosen_and_their_results_are_shown(visit, game, locale, screen):
    depth, counters, keyword, line = WORDS[locale]
    match = Match(visit(home=False, locale=locale, screen=screen), game)
    page = match.page

    match.choose(0)
    page.click("[data-seen]")
    expect(page.locator(".modal .card-spread button")).to_have_count(2)
    expect(page.locator(".modal")).to_contain_text(depth)

    match.choose(1)
    match.touch(page.locator(".picker .spot").first)
    expect(page.locator(".picker")).to_have_count(0)

    match.choose(2)
    changed = page.locator(CARDS[game][2]).first
    expect(changed.locator("[data-modifier=ability], [data-status=ability]")).to_be_visible()
    changed.dispatch_event("pointermove")
    for words in (counters, keyword):
        expect(page.locator(".inspector-card")).to_contain_text(words)
    expect(page.locator(".table-page")).to_contain_text(line)


def test_an_optional_effect_is_declined_then_accepted_and_its_damage_shared_out(visit):
    match = Match(visit(home=False, screen=PHONE), "pixel-tactics")
    page, prompt = match.page, match.page.locator(".prompt-bar")

    for answer in ("decline", "accept"):
        match.choose(3)
        expect(prompt).to_contain_text("Do you want to?")
        match.touch(page.locator(f"[data-kind={answer}]"))
        expect(prompt).not_to_contain_text("Do you want to?")

    targets = page.locator("[data-lit=target]")
    for left, target in ((3, 0), (2, 1), (1, 0)):
        expect(prompt).to_contain_text(f"Choose who gets 1 of the {left} left.")
        expect(targets).to_have_count(2)
        match.touch(targets.nth(target))
    expect(page.locator(".table-page")).to_contain_text("takes 2 damage")
    expect(page.locator(".table-page")).to_contain_text("takes 1 damage")
