"""Gwent's keywords and questions at the table, and all that is different in the Open Beta."""

import json

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

from .gwent_packs import LONG_NAME, deck, write_packs  # noqa: E402
from .live_server import LiveServer  # noqa: E402
from .player import LAPTOP, PHONE, Player  # noqa: E402

HAND = ".gw-hand[data-side=mine] .gw-spot"
LEADER = ".gw-player[data-side=mine] .gw-leader"
MY_UNITS = ".gw-side[data-side=mine] .gw-spot"
THEIR_UNITS = ".gw-side[data-side=theirs] .gw-spot"
THEIR_ROW = ".gw-side[data-side=theirs] [data-lit=place]"
BOTH_SCREENS = pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    live = LiveServer(tmp_path_factory.mktemp("server"), list(write_packs(tmp_path_factory.mktemp("packs"))))
    live.start()
    yield live
    live.stop()


@pytest.fixture(scope="module")
def shared_player(browser, server):
    player = Player(browser, server.url)
    # Playwright waits for whatever it clicks to stop moving.
    player.page.emulate_media(reduced_motion="reduce")
    yield player
    player.page.context.close()


@pytest.fixture
def screen():
    return LAPTOP


@pytest.fixture
def player(shared_player, screen):
    """One page goes from table to table, since loading the client costs more than any test here."""
    shared_player.page.set_viewport_size(screen)
    shared_player.page.mouse.move(0, 0)
    shared_player.errors.clear()
    yield shared_player
    assert shared_player.errors == []


class Match:
    """Two seats with the same deck. The page holds the starter's, and the test plays either through the API."""

    def __init__(self, player, leader, game="gwent", keep=True, **settings):
        self.player, self.page = player, player.page
        request = {"game": game, "players": ["human"] * 2, "decks": [deck(game, leader)] * 2, "clock": False} | settings
        self.path = "/api/tables"
        table = self._call("", request)["id"]
        self.path += f"/{table}"
        self.tokens = [self._call("/join", {})["token"] for _ in range(2)]
        self.me = self._call("")["view"]["starter"]
        self.them = 1 - self.me
        for seat in (self.them, self.me) if keep else (self.them,):
            self.act(seat, "keep")
        saved = json.dumps({"id": table, "token": self.tokens[self.me], "request": request, "startedAt": 0})
        self.page.evaluate("([key, seat]) => localStorage.setItem(key, seat)", [f"sampan.table.{table}", saved])
        self._open("/")
        expect(self.page.locator(".gw-table")).to_have_count(0)
        self._open(f"/table/{table}")
        player.wait_until_asked()

    def _open(self, path):
        self.page.evaluate("(path) => history.pushState(null, '', path)", path)

    def _call(self, path, body=None, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        response = self.page.request.fetch(
            self.path + path, method="GET" if body is None else "POST", data=body, headers=headers
        )
        assert response.ok, response.text()
        return response.json()

    def act(self, seat, *kinds):
        """Takes the first choice of each kind in turn. The end of a turn is left out where nobody is asked for it."""
        for kind in kinds:
            state = self._call("", seat=seat)
            action = next((choice["action"] for choice in state["choices"] if choice["kind"] == kind), None)
            assert action or kind == "end", f"Seat {seat} cannot {kind}: {state['actions']}"
            if seat == self.me and state["actions"] == ["end"]:
                self._wait_past(state["decision"])
            elif action:
                self._call("/actions", {"decision": state["decision"], "action": action}, seat)

    def _wait_past(self, decision):
        """The page ends a turn by itself when nothing else is left, and must not be raced."""
        self.page.wait_for_function(
            "(decision) => document.querySelector('.table-page').dataset.decision > decision", arg=decision
        )

    def take_turn(self, seat):
        self.act(seat, "play", "place", "end")

    def touch(self, *selectors):
        for selector in selectors:
            self.player.wait_until_asked()
            self.page.locator(selector).first.click()

    def expect_score(self, score, side="mine"):
        expect(self.page.locator(f".gw-player[data-side={side}] .gw-score > b")).to_have_text(str(score))


def test_an_ambush_is_face_down_for_both_until_it_springs(player):
    match = Match(player, "Trapper")
    page = match.page
    match.touch(LEADER, ".gw-gap")
    expect(page.locator(MY_UNITS)).to_have_accessible_name("Snare, power 0, Base power 3, Face down")
    expect(page.locator(f"{MY_UNITS} .gw-power")).to_have_text("(3)")
    match.take_turn(match.me)

    match.act(match.them, "order")
    expect(page.locator(".gw-resolving .gw-ambush")).to_be_visible()
    match.act(match.them, "place")
    page.locator(THEIR_UNITS).hover()
    expect(page.locator(".gw-tip")).to_contain_text("Lies face down")
    expect(page.locator(THEIR_UNITS)).to_have_accessible_name("Face-down Ambush")
    match.take_turn(match.them)

    match.touch("[data-kind=pass][data-lit]")
    expect(page.locator(THEIR_UNITS, has_text="Snare")).to_have_accessible_name("Snare, power 5, Base power 3")
    expect(page.locator(".gw-ambush")).to_have_count(0)


def test_a_face_down_card_is_chosen_unseen(player):
    match = Match(player, "Sapper")
    match.take_turn(match.me)
    match.act(match.them, "order", "place")
    match.take_turn(match.them)
    match.touch(f"{LEADER}[data-lit]", ".gw-gap", ".gw-ambush[data-lit]")
    expect(match.page.locator(".gw-ambush")).to_have_count(0)
    expect(match.page.locator(".gw-log")).to_contain_text("Snare is banished.")


def test_a_timer_counts_down_to_a_change_of_base_power(player):
    match = Match(player, "Clockmaker")
    clockwork = match.page.locator(MY_UNITS, has_text="Clockwork")
    match.act(match.me, "order", "place")
    expect(clockwork.locator("[data-status=timer]")).to_have_text("2")
    match.take_turn(match.me)
    expect(clockwork.locator("[data-status=timer]")).to_have_text("1")
    match.take_turn(match.them)
    match.take_turn(match.me)
    expect(clockwork).to_have_accessible_name("Clockwork, power 6, Base power 6, Strengthened 3")
    expect(clockwork.locator("[data-status=timer], [data-trend]")).to_have_count(0)
    clockwork.hover()
    expect(match.page.locator(".inspector .gw-facts")).to_have_text("Base power 6 · Strengthened 3")


@BOTH_SCREENS
def test_revealed_cards_show_in_both_hands(player):
    match = Match(player, "Informer")
    match.act(match.me, "order")
    match.take_turn(match.me)
    match.act(match.them, "order")
    for side in ("mine", "theirs"):
        revealed = match.page.locator(f".gw-hand[data-side={side}] [data-status=reveal]")
        expect(revealed).to_have_count(2)
        expect(revealed.first).to_be_in_viewport(ratio=1)
    assert player.off_screen() == []
    match.page.locator(".gw-hand[data-side=theirs] .gw-spot").first.hover()
    expect(match.page.locator(".inspector dl")).to_contain_text("Shows a card to both players")


def test_a_card_in_hand_is_chosen_and_shows_its_boost(player):
    match = Match(player, "Tutor")
    match.touch(LEADER, f"{HAND}[data-lit=target]")
    expect(match.page.locator(f"{HAND} .gw-power[data-trend=boosted]")).to_have_text("7")


def test_the_stratagem_is_used_like_an_order(player):
    match = Match(player, "Tutor", preset="official")
    match.act(match.me, "play", "place")
    expect(match.page.locator(MY_UNITS)).to_have_count(1)
    expect(match.page.locator(".gw-stratagem")).to_have_count(1)
    match.touch(".gw-stratagem[data-lit]", f"{MY_UNITS}[data-lit=target]")
    match.expect_score(9)
    expect(match.page.locator(".gw-stratagem")).to_have_count(0)


def test_a_hazard_of_a_packs_own_is_drawn_with_its_emblem_and_stacked_turns(player):
    match = Match(player, "Herder", preset="official")
    for turns in ("2", "4"):
        match.touch(f"{LEADER}[data-lit]", THEIR_ROW)
        expect(match.page.locator(".gw-row-effect")).to_have_text(turns)
    # "Drain" has "rain" in it, and is no rain.
    expect(match.page.locator(".gw-weather")).to_have_attribute("data-weather", "hazard")
    assert "/fly.svg" in match.page.locator(".gw-weather .emblem").first.get_attribute("style")


@BOTH_SCREENS
def test_options_are_labelled_with_their_effects(player):
    match = Match(player, "Waverer")
    match.touch(LEADER)
    expect(match.page.locator("[data-kind=option]")).to_have_text(["Gain 3 coins.", "Spawn and play a Pup."])
    assert player.off_screen() == []
    match.touch("[data-kind=option]")
    expect(match.page.get_by_role("img", name="Coins 3")).to_be_visible()


@pytest.mark.parametrize(("answer", "score"), [("accept", 7), ("decline", 3)])
def test_a_tribute_is_paid_or_not(player, answer, score):
    match = Match(player, "Banker")
    match.touch(LEADER, ".gw-gap")
    expect(match.page.locator(".gw-option-prompt h2")).to_contain_text("You have 3")
    match.touch(f".gw-option-prompt [data-kind={answer}]")
    expect(match.page.locator(".gw-option-prompt")).to_have_count(0)
    match.expect_score(score)


def test_pointing_at_the_middle_of_a_stretch_shows_all_that_it_hits(player):
    match = Match(player, "Gunner")
    match.touch(LEADER, THEIR_ROW)
    second = match.page.locator(f"{THEIR_UNITS}[data-lit=target]").nth(1)
    second.hover()
    expect(match.page.locator(".gw-expected")).to_have_text(["→2"] * 3)
    second.click()
    expect(match.page.locator(f"{THEIR_UNITS} .gw-power")).to_have_text(["2", "2", "2", "3"])


def test_optional_targets_are_ticked_until_the_player_stops(player):
    match = Match(player, "Archer")
    match.touch(LEADER, THEIR_ROW, "[data-lit=target]")
    expect(match.page.locator(".gw-chosen")).to_have_count(1)
    match.touch("[data-kind=decline]")
    match.expect_score(8, "theirs")
    expect(match.page.locator(".gw-chosen")).to_have_count(0)


def test_cards_are_picked_from_the_opponents_hand_and_graveyard(player):
    match = Match(player, "Robber")
    match.take_turn(match.me)
    match.act(match.them, "discard", "end")
    match.touch(f"{LEADER}[data-lit]", "[data-kind=order]")
    for offered in (9, 2):
        expect(match.page.locator(".picker [data-lit=target]")).to_have_count(offered)
        match.touch(".picker [data-lit=target]")
    match.touch(".gw-gap")
    match.expect_score(8)


def test_a_dead_card_shows_itself_as_it_offers_new_ones(player):
    match = Match(player, "Mourner")
    match.touch(LEADER, ".gw-gap", f"{MY_UNITS}[data-lit=target]")
    expect(match.page.locator(".picker .gw-name")).to_have_text(["Pup", "Clockwork"])
    expect(match.page.locator(".gw-resolving .gw-name")).to_have_text("Ghost")
    match.touch(".picker [data-lit]:has-text('Clockwork')", ".gw-gap")
    expect(match.page.locator(f"{MY_UNITS} .gw-name")).to_have_text("Clockwork")


def test_questions_come_in_the_opponents_turn_and_at_the_rounds_end(player):
    match = Match(player, "Watcher", options={"choose_after_pass": True})
    match.act(match.me, "order", "place")
    match.take_turn(match.me)
    match.act(match.them, "play", "place")
    expect(match.page.locator(".prompt-bar[data-mine]")).to_contain_text("Boost a unit by 1")
    expect(match.page.locator("[data-acting] .gw-name")).to_have_text("Sentry")
    match.touch(f"{MY_UNITS}[data-lit=target]")
    match.expect_score(8)
    match.act(match.them, "end")
    match.act(match.me, "pass")
    match.act(match.them, "pass")
    expect(match.page.locator(".prompt-bar[data-mine]")).to_contain_text("Resilience")
    match.touch(f"{MY_UNITS}[data-lit=target]")
    expect(match.page.locator(".gw-player[data-side=mine] [data-won]")).to_have_count(1)


def test_a_question_that_a_mulligan_sets_off_shows_the_table(player):
    match = Match(player, "Haggler", keep=False)
    match.touch(".gw-mulligan [data-lit=card]")
    expect(match.page.locator(".gw-mulligan footer")).to_contain_text("Redraws left: 2")
    match.touch("[data-kind=keep]", f"{HAND}[data-lit=target]")
    expect(match.page.locator(f"{HAND} .gw-power[data-trend=boosted]")).to_have_text("5")


def test_every_status_has_a_badge_and_a_tooltip(player):
    match = Match(player, "Collector")
    match.act(match.me, "order", "place")
    statuses = {"Shield", "Immune", "Doomed", "Resilience", "Defender", "Spying", "Poison", "Bleeding", "Lock"}
    badges = match.page.locator(f"{THEIR_UNITS} .gw-status .emblem")
    expect(badges).to_have_count(len(statuses))
    assert len(set(badges.evaluate_all("(all) => all.map((badge) => badge.style.maskImage)"))) == len(statuses)
    match.page.locator(THEIR_UNITS).hover()
    expect(match.page.locator(".inspector")).to_be_visible()
    assert set(match.page.locator(".inspector dt").all_text_contents()) >= statuses | {"Armor"}
    expect(match.page.locator(".inspector .gw-facts")).to_have_text("Armor 2 · Poison · Lock · Bleeding 2")


def test_a_modern_cards_state_is_worn_and_explained(player):
    match = Match(player, "Chronicler")
    page = match.page
    match.act(match.me, "order", "place", "place")
    match.take_turn(match.me)
    match.take_turn(match.them)
    expect(page.locator(f"{MY_UNITS} [data-status=scenario]")).to_have_text("2/2")
    apprentice = page.locator(MY_UNITS, has_text="Apprentice")
    badges = "[data-status=counter], [data-modifier=value], [data-modifier=tally], .gw-fee"
    expect(apprentice.locator(badges)).to_have_text(["2", "2", "4", "2"])
    apprentice.hover()
    given = ["Infused: Deathwish: Gain 3 coins.", "Damage: now 2 (printed 1)", "Coins spent: 0 of 4"]
    expect(page.locator(".inspector .gw-given")).to_have_text(given)
    explained = {"Counter", "Veil", "Bounty", "Infused", "Deathwish", "Patience", "Vice"}
    assert set(page.locator(".inspector dt").all_text_contents()) >= explained


def test_a_starting_deck_is_looked_at_and_put_away(player):
    match = Match(player, "Snoop")
    match.touch(LEADER, "[data-kind=order]")
    expect(match.page.locator(".picker .gw-card")).to_have_count(26)
    expect(match.page.locator(".picker .gw-card:has(.gw-second)").first).to_contain_text("Monsters / Syndicate")
    expect(match.page.locator(".picker [data-lit]")).to_have_text(["Done"])
    match.touch(".picker [data-lit]")
    expect(match.page.locator(".picker")).to_have_count(0)


@BOTH_SCREENS
def test_a_long_name_and_text_fit(player):
    match = Match(player, "Herald")
    match.act(match.me, "order", "place")
    match.page.locator(MY_UNITS).hover()
    expect(match.page.locator(".inspector .gw-name")).to_have_text(LONG_NAME)
    assert player.off_screen(".inspector-card") == []
    sizes = match.page.locator(f"{MY_UNITS}, {LEADER}").evaluate_all("(all) => all.map((card) => card.offsetHeight)")
    assert sizes[0] <= match.page.locator(".gw-lane").first.bounding_box()["height"]
    assert (
        match.page.locator(".inspector .gw-name > span").evaluate("(name) => name.scrollHeight - name.clientHeight")
        <= 1
    )


def test_an_open_beta_mulligan_names_what_it_blacklists(player):
    match = Match(player, "Marshal", "gwent-beta", keep=False)
    page = match.page
    returned = page.locator(".gw-mulligan .gw-name").first.text_content()
    match.touch(".gw-mulligan [data-lit=card]")
    expect(page.locator(".gw-blacklist b")).to_have_text(f"Blacklisted: {returned}")
    expect(page.locator(".gw-mulligan")).not_to_contain_text("Provisions")


@BOTH_SCREENS
def test_an_open_beta_leader_is_played_like_a_card(player):
    match = Match(player, "Marshal", "gwent-beta")
    page = match.page
    expect(page.locator(f"{LEADER} .gw-power")).to_have_text("7")
    match.touch(HAND)
    expect(page.locator(".gw-gap")).to_have_count(2)
    expect(page.locator("[data-picked] .gw-reach")).to_have_count(2)
    expect(page.locator("[data-kind=discard]")).to_have_count(0)
    match.touch(LEADER)
    expect(page.locator(".gw-gap")).to_have_count(1)
    expect(page.locator(".gw-gap")).to_have_attribute("data-place", f"{match.me}:ranged:0")
    match.touch(".gw-gap")
    match.expect_score(7)
    expect(page.locator("[data-spent]")).to_have_count(1)
    expect(page.locator(LEADER)).to_have_attribute("data-spent", "true")

    expect(page.locator(HAND)).to_have_count(24)
    assert player.off_screen() == []
    looks = page.locator(".gw-gem").evaluate_all(
        """(gems) => gems.map((gem) => getComputedStyle(gem, "::after"))
          .map((look) => [look.backgroundColor, look.clipPath])"""
    )
    assert [len(set(signal)) for signal in zip(*looks, strict=True)] == [4, 4]
