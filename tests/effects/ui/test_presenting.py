"""The general phrases' questions, log lines and statuses read alike in every game."""

import json
from types import SimpleNamespace

import pytest

from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from tests.games.gwent import table as gwent
from tests.games.one_punch import table as punch
from tests.games.pixel_tactics import table as pixel
from tests.support import notations

ME, THEM = 0, 1


def in_gwent(text):
    enemies = [gwent.unit(9, name="left"), gwent.unit(9, name="right")]
    deck = [gwent.unit(1, name="secret")] * 5
    table = gwent.Table(leader=gwent.leader(f"Order: {text}"), enemy_melee=enemies, enemy_deck=deck)
    return table.play("order leader").state


def in_one_punch(text):
    enemies = {"a4": punch.unit(name="left", health=9), "b4": punch.unit(name="right", health=9)}
    theirs = punch.side(enemies, hand=[punch.FILLER] * 2, deck=[punch.unit(name="secret")] * 5)
    table = punch.battle(punch.side(base=punch.nexus(f"Once per turn: {text}")), theirs)
    return table.step("ability nexus").state


def in_pixel_tactics(text):
    enemies = {"vanguard-left": pixel.hero(name="left", life=9), "vanguard-right": pixel.hero(name="right", life=9)}
    hand = [pixel.held("bolt", f"Order: {text}")]
    return (
        pixel.battle(theirs=enemies, hand=hand, their_hand=[pixel.held("a"), pixel.held("b")]).play("order bolt").state
    )


GAMES = {
    "gwent": SimpleNamespace(start=in_gwent, unit="unit", counter="counter", counter_ko="카운터"),
    "one-punch": SimpleNamespace(start=in_one_punch, unit="unit", counter="counter", counter_ko="카운터"),
    "pixel-tactics": SimpleNamespace(start=in_pixel_tactics, unit="hero", counter="marker", counter_ko="마커"),
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def use(game, text):
    return game.start(text if game.unit == "unit" else text.replace("units", "heroes").replace("unit", "hero"))


def labels(state, language):
    inner = unwrap_state(state)
    return [choice["label"][language] for choice in inner.presenter.choices(inner.position, state.legal_actions(), ME)]


def log(state, language, seat=ME):
    inner = unwrap_state(state)
    narrator = Narrator(inner.presenter, {card.face.id: card.face for card in inner.position.cards}, seat)
    return [
        plain_text(narrator.line(event), language) for event in state.events(seat)[-8:] if event["type"] != "mulligan"
    ]


def enemy(state, name):
    seat = state.view(ME)["seats"][THEM]
    cards = seat.get("units") or [card for row in seat.get("rows") or seat["grid"] for card in row if card]
    return next(card for card in cards if card["name"] == name)


def statuses(state, language, name="left"):
    card = enemy(state, name)
    listed = (card["statuses"] if "corpse" in card else []) + card.get("modifiers", [])
    return [(status["kind"], status["text"][language]) for status in listed]


def test_each_option_is_labelled_with_its_text(game):
    state = use(game, "Choose one: Draw a card; roll a die; or your opponent draws 2 cards.")
    assert notations(state) == ["option 1", "option 2", "option 3"]
    assert labels(state, "en") == ["Draw a card.", "Roll a die.", "Your opponent draws 2 cards."]
    assert labels(state, "ko")[1] == "주사위를 굴린다."
    state.apply("option 2")
    assert any(line.startswith("The die shows") for line in log(state, "en"))


def test_a_share_says_how_much_is_left(game):
    state = use(game, "Deal 25 damage divided among enemy units.")
    asked = []
    while (prompt := state.view(ME)["prompt"]) and prompt["kind"] == "share":
        asked.append(prompt["text"]["en"].split(". ")[-1])
        state.apply(state.legal_actions()[0])
    assert (len(asked), asked[0], asked[-1]) == (
        9,
        "Choose who gets 3 of the 25 left.",
        "Choose who gets 1 of the 1 left.",
    )


def test_the_candidates_in_the_opponents_hand_come_with_the_question(game):
    state = use(game, "Discard a card from your opponent's hand.")
    view = state.view(ME)
    assert len(view["prompt"]["cards"]) == len(view["seats"][THEM]["hand"]) == len(notations(state)) > 1
    assert not any(state.view(None)["seats"][THEM]["hand"])


def test_a_question_from_the_other_players_card_quotes_it(game):
    state = use(game, "Your opponent discards a card.")
    assert ": “Your opponent discards a card.” Choose a" in state.view(THEM)["prompt"]["text"]["en"]


def test_only_the_player_who_looked_sees_the_top_of_a_deck(game):
    state = use(game, "Look at the top 2 cards of your opponent's deck.")
    top = unwrap_state(state).position.sides[THEM].deck[::-1]
    known = state.view(ME)["seats"][THEM]["known_deck"]
    assert [(card["depth"], card["id"]) for card in known] == [(1, top[0].face.id), (2, top[1].face.id)]
    assert "known_deck" not in json.dumps([state.view(THEM), state.view(None)])


def test_a_shuffle_ends_what_is_known_of_a_deck(game):
    state = use(game, "Look at the top 2 cards of your opponent's deck. Your opponent shuffles their deck.")
    assert "known_deck" not in json.dumps(state.view(ME))


@pytest.mark.parametrize(
    ("text", "kind", "en", "ko", "line"),
    [
        (
            "Put 2 poison counters on each enemy unit.",
            "marker",
            "2 poison {c}s",
            "독 {c} 2개",
            "left gets 2 poison {c}s.",
        ),
        ("Put a counter on each enemy unit.", "marker", "1 {c}", "{c} 1개", "left gets 1 {c}."),
        (
            "Put 3 counters on each enemy unit. Remove 2 counters from each enemy unit.",
            "marker",
            "1 {c}",
            "{c} 1개",
            "left loses 2 {c}s.",
        ),
        (
            "Prevent the next 3 damage to each enemy unit.",
            "shield",
            "Prevents the next 3 damage",
            "다음 피해를 3만큼 막음",
            "The next 3 damage to left will be prevented.",
        ),
        (
            "Decrease the ability damage of each enemy unit by 1.",
            "number",
            "-1 ability damage",
            "능력 피해량 -1",
            "left's ability damage changes by -1.",
        ),
        (
            "Each enemy unit cannot move this turn.",
            "trait",
            "Cannot move (this turn)",
            "이동 불가 (이번 턴)",
            "left gains: cannot move.",
        ),
        (
            "Each enemy unit takes 2 more damage this turn.",
            "trait",
            "Takes 2 more damage",
            "받는 피해 2 증가",
            "left will take 2 more damage.",
        ),
        (
            'Each enemy unit gains "At the end of your turn, roll a die." from now on.',
            "ability",
            "At the end of your turn, roll a die.",
            "내 턴이 끝날 때 주사위를 굴린다.",
            "left gains an ability.",
        ),
    ],
)
def test_what_a_card_is_given_shows_in_its_view_and_in_the_log(game, text, kind, en, ko, line):
    state = use(game, text)
    assert statuses(state, "en") == [(kind, en.format(c=game.counter))]
    assert statuses(state, "ko") == [(kind, ko.format(c=game.counter_ko))]
    assert line.format(c=game.counter) in log(state, "en")


def test_a_keywords_name_stays_text():
    state = in_gwent("Each enemy unit gains Thrive from now on.")
    assert statuses(state, "ko")[0][1].startswith("번창: ")
    narrator = Narrator(unwrap_state(state).presenter, {}, ME)
    line = narrator.line({"type": "grant", "seat": THEM, "card": None, "detail": "keyword:guard {seat}|{card} 껍질"})
    assert plain_text(line, "en") == "A card gains guard {seat}."
    assert plain_text(line, "ko") == "카드 한 장이 {card} 껍질을 얻습니다."


def test_a_lent_bonus_names_its_lender_and_is_no_change_of_base_power():
    table = gwent.Table(melee=[4], hand=[gwent.unit(2, "Each other allied unit has +2 power.", name="banner")])
    card = table.play("play banner", "place melee-2").state.view(ME)["seats"][ME]["rows"][0][0]
    assert [each["text"]["en"] for each in card["modifiers"]] == ["+2 power (from banner)"]
    assert card["base_power"] - card["power_bonus"] == 4


def test_a_given_order_is_labelled_as_one():
    giver = gwent.leader('Order: Each allied unit gains "Order: Roll a die." from now on.')
    table = gwent.Table(melee=[gwent.unit(3, "Order: Draw a card.", name="cook")], leader=giver)
    assert "Use cook's Order" in labels(table.state, "en")
    assert "Use the Order that cook was given" in labels(table.play("order leader").state, "en")


def test_a_given_special_is_labelled_as_one():
    base = punch.nexus('Once per turn: Each allied unit gains "Special (1): Draw 2 cards." this turn.')
    table = punch.battle(punch.side({"a2": punch.unit("Special (2): Draw a card.")}, base=base, energy=3))
    labelled = dict(zip(notations(table.play("ability nexus").state), labels(table.state, "en"), strict=True))
    assert (labelled["special A"], labelled["special A 2"]) == ("Special (2 energy)", "Given special (1 energy)")


def test_a_given_spell_is_labelled_with_its_text():
    gift = pixel.held("gift", 'Order: Your heroes have "Spell: Roll a die." this wave.')
    table = pixel.battle({"vanguard-left": pixel.hero()}, hand=[gift]).play("order gift")
    assert "마법: 주사위를 굴린다." in labels(table.state, "ko")
    assert [each["text"]["en"] for each in table.mine["vanguard-left"].statuses] == ["Spell: Roll a die. (this wave)"]


def test_a_timer_shows_what_is_left():
    text = "Timer 2: Roll a die."
    pieces = punch.battle({"a2": punch.unit(text)}).play("end").state.view(ME)["seats"][ME]["units"]
    fighter = pixel.battle({"vanguard-left": pixel.hero(text)}).play("pass").mine["vanguard-left"]
    assert [(each["kind"], each["amount"]) for each in pieces[0]["modifiers"] + fighter.modifiers] == [("timer", 1)] * 2
