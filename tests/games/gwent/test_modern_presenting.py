"""What a seat is shown of modern cards: their state, their questions, and why a move is refused."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.gwent.phrases.infusion import infuse, tag_infusion
from sampan.server.tables.forecast import Forecaster
from tests.games.gwent.cases import END, IT, WAIT, Theirs, cast, deploy, face_of, given, leader, pool, special, unit
from tests.games.gwent.table import ENEMY, ME

ELF = unit(1, name="elf", tags=("Elf",))
PATIENT = "Patience. Order: Damage an enemy unit by 0."
LOOK = "Order: Look at your opponent's starting deck."


def lines(card, language="en"):
    return [each["text"][language] for each in card.get("modifiers", [])]


def first_unit(table, viewer):
    return table.state.view(viewer)["seats"][ME]["rows"][0][0]


def label(table, move):
    state = unwrap_state(table.state)
    return state.presenter.describe(state.position, state.resolve(move, ME)).as_choice(ME)["label"]["en"]


def log(table):
    faces = pool().faces | {card.face.id: card.face for card in table.position.cards}
    narrator = Narrator(unwrap_state(table.state).presenter, faces, ME)
    return [plain_text(narrator.line(event), "en") for event in table.state.events(ME) if event["type"] != "draw"]


@pytest.mark.parametrize(
    ("case", "kind", "amount", "en", "ko"),
    [
        (given(PATIENT, WAIT, WAIT), "value", 2, "Damage: now 2 (printed 0)", "피해: 현재 2 (원래 0)"),
        (
            given("Order: Boost self by 1. Increase the boost by 2 for each allied Elf.", ranged=[ELF, ELF]),
            *("value", 5, "Boost: now 5 (printed 1)", "증폭: 현재 5 (원래 1)"),
        ),
        (
            given("Fee 1: Boost self by 1, then permanently increase the Fee cost by 2.", "fee melee-1", coins=1),
            *("fee", 3, "Fee: now 3 (printed 1)", "요금: 현재 3 (원래 1)"),
        ),
        (
            given("Vice 5: Draw a card. Fee 2: Boost self by 1.", "fee melee-1", coins=2),
            *("tally", 3, "Coins spent: 2 of 5", "쓴 동전: 5개 중 2개"),
        ),
        (
            given("One time in 3, whenever you play an Elf, boost self by 1.", ELF),
            *("tally", 2, "Times so far: 1 of 3", "지금까지: 3번 중 1번"),
        ),
        (
            given("", special('Infuse each unit with "Deathwish: Gain 3 coins."')),
            *("infusion", 1, "Infused: Deathwish: Gain 3 coins.", "주입: 유언: 동전 3개를 얻는다."),
        ),
        (
            given("", *[special("Infuse each unit with the Elf category.", name) for name in "ab"]),
            *("infusion", 2, "Infused ×2: The Elf category.", "주입 ×2: 엘프 태그."),
        ),
        (
            given("Whenever you play an Elf, if this ability has had fewer than 3 uses this game, draw a card.", ELF),
            *("tally", 2, "Uses left: 2 of 3", "남은 횟수: 3번 중 2번"),
        ),
        (
            given("Grace 4: Gain 1 coin.", special("Boost each unit by 1.")),
            *("trait", 1, "Grace 4 reached", "기품 4 충족"),
        ),
    ],
)
def test_a_cards_state_is_told_to_everyone(case, kind, amount, en, ko):
    table = case.table()
    for viewer in (ME, ENEMY, None):
        assert first_unit(table, viewer)["modifiers"] == [
            {"kind": kind, "amount": amount, "text": {"en": en, "ko": ko}}
        ]


def test_a_category_that_was_picked_in_play_is_named():
    table = given("").table()
    card = table.position.sides[ME].rows[0][0]
    infuse(table.position, card, tag_infusion("Elf"), card)
    assert (table["melee-1"]["statuses"], lines(table["melee-1"], "ko")) == ({"infused": 1}, ["주입: 엘프 태그."])


def test_a_counter_a_chapter_and_a_fee_have_keys():
    text = "Scenario: Progress whenever you play an Elf. Chapter 1: Gain 1 coin. Chapter 2: Draw a card."
    scenario = deploy(text, type="artifact", power=None, hand=[ELF]).table()
    assert (scenario["melee-1"]["chapter"], scenario["melee-1"]["last_chapter"]) == (0, 2)
    assert scenario.do(ELF)["melee-1"]["chapter"] == 1
    card = given("Counter: 2. Fee 3: Draw a card. Whenever you play an Elf, boost self by 1.", ELF).table()["melee-1"]
    assert (card["counter"], card["fee"], "chapter" in card) == (1, 3, False)


def test_a_deploys_number_shows_in_hand_and_no_longer_on_the_board():
    text = "Deploy: Boost self by 1. Increase the boost by 2 for each allied Elf."
    table = given(text, hand=[IT], ranged=[ELF]).table()
    assert lines(table.me["hand"][0]) == ["Boost: now 3 (printed 1)"]
    assert table.enemy["hand"][0] is None
    assert lines(table.do("play it", "place melee-1")["melee-1"]) == []


@pytest.mark.parametrize(
    ("where", "layout", "told"),
    [
        ("in your hand", "hand", [ME]),
        ("in your starting deck", "starting", [ME]),
        ("in your deck", "deck", []),
        ("in your opponent's hand", "enemy_hand", []),
        ("in your opponent's starting deck", "enemy_starting", []),
        ("in your graveyard", "grave", [ME, ENEMY, None]),
    ],
)
def test_a_number_is_told_only_to_those_who_see_what_it_counts(where, layout, told):
    table = given(f"Order: Boost self by 1. Increase the boost by 1 for each Elf {where}.", **{layout: [ELF]}).table()
    work = table.position.work
    for viewer in (ME, ENEMY, None):
        assert lines(first_unit(table, viewer)) == (["Boost: now 2 (printed 1)"] if viewer in told else [])
    assert table.position.work == work


def test_a_hidden_cards_counter_and_raise_show_nowhere():
    unseen = "While this card is in your hand and deck: At the end of your turn,"
    text = f"Counter: 3. {unseen} reduce the Counter by 1."
    rising = f"Deploy: Boost self by 1. {unseen} permanently increase the boost by 1."
    cards = [unit(3, text, "counting"), unit(3, rising, "rising")]
    table, plain = (given("", END, hand=held, deck=held).table() for held in (cards, [3, 3]))
    assert (table.me["hand"][0]["counter"], lines(table.me["hand"][1])) == (2, ["Boost: now 2 (printed 1)"])
    assert table.state.view(ENEMY) == plain.state.view(ENEMY)
    assert table.state.events(ENEMY) == plain.state.events(ENEMY)


def test_an_orders_readiness_does_not_tell_the_opponent_of_devotion():
    tables = [given("Order, Devotion: Boost self by 1.", starting=deck).table() for deck in ([], [3])]
    assert [first_unit(table, ME)["ready"] for table in tables] == [True, False]
    assert tables[0].state.view(ENEMY) == tables[1].state.view(ENEMY)


def test_what_lasts_for_a_player_is_on_their_leader_and_lowers_a_tribute():
    payer = unit(2, "Tribute 3: Boost self by 4.", "payer")
    table = cast("For the rest of the game, your Tributes cost 1 coin less.", hand=[payer], coins=5).table()
    lasting = ["it: For the rest of the game, your Tributes cost 1 coin less."]
    assert [lines(seat["leader"]) for seat in table.state.view(ENEMY)["seats"]] == [lasting, []]
    assert lines(table.me["hand"][0]) == ["Tribute: now 2 (printed 3)"]
    assert table.do(payer).view["prompt"]["text"]["en"].endswith("Pay the Tribute, which is now 2?")


def test_a_tribute_within_a_sentence_is_asked_for_with_its_cost():
    table = deploy("Deploy: Boost self by 1. If you pay Tribute 2, draw a card.", coins=2).table()
    assert table.view["prompt"]["text"] == {"en": "Pay Tribute 2?", "ko": "공물 2를 낼까요?"}


def test_a_reaction_that_was_set_up_is_on_the_leader_until_it_ends():
    table = cast("One time this round, whenever you play an Elf, gain 2 coins.", hand=[ELF]).table()
    assert lines(table.me["leader"]) == ["it: The next time you play an Elf this round, gain 2 coins."]
    assert lines(table.do(ELF).me["leader"]) == []


def test_a_replaced_leader_leaves_the_decks_faction():
    table = cast("Replace your leader with a base copy of your opponent's leader.", leader=leader(faction="skellige"))
    table = table.table()
    assert table.me["faction"] == "skellige"
    assert {"it replaces your leader.", "Your leader is now leader."} <= set(log(table))


def test_a_prompt_has_the_number_as_it_is_now():
    table = given(PATIENT, WAIT, WAIT, enemy_melee=[5, 5]).table().do("order melee-1")
    assert table.view["prompt"]["text"] == {
        "en": "Damage an enemy unit by 2. Choose a target.",
        "ko": "적 유닛 하나에게 2만큼 피해를 준다. 대상을 고르세요.",
    }


def test_a_look_shows_each_copy_of_the_starting_deck_and_can_be_closed():
    dear = unit(9, provisions=12)
    table = given(LOOK, enemy_starting=[2, dear, 2]).table()
    table.position.config.by_number |= {face.number: face for face in map(face_of, (2, dear))}
    prompt = table.do("order melee-1").view["prompt"]
    assert (prompt["kind"], [card["id"] for card in prompt["cards"]]) == ("look", ["u9", "u2", "u2"])
    assert len({card["handle"] for card in prompt["cards"]}) == 3
    assert label(table, "decline") == "Done"
    assert table.state.view(ENEMY)["prompt"] is None


def test_a_preview_does_not_guess_at_a_secret_starting_deck():
    table = given(LOOK, starting=["pup", "moth"], enemy_starting=["mole", "moth"]).table()
    assert Forecaster(unwrap_state(table.state), ME, [ENEMY]).forecast(["order melee-1"]).after is None


@pytest.mark.parametrize("source", ["your opponent's hand", "your opponent's starting deck"])
def test_a_card_that_is_offered_from_unseen_ones_can_be_previewed(source):
    elks = [f"elk-{letter}" for letter in "abcde"]
    layout = {"enemy_hand": elks, "enemy_deck": ["pup"] * 20, "enemy_starting": elks, "enemy_spares": 0}
    table = given(f"Order: Create and play a card from {source}.", "order melee-1", **layout).table()
    for move in table.moves:
        for secret_lists in ([], [ENEMY]):
            after = Forecaster(unwrap_state(table.state), ME, secret_lists).forecast([move]).after
            assert [f"target {card['id']}" for card in after.view(ME)["playing"]] == [move]


INSANE = "Insanity. Fee 3: Draw a card."
TRAP = "Ambush: When your opponent plays a unit, damage it by 1. Spring: Gain 1 coin."


@pytest.mark.parametrize(
    ("case", "move", "rule", "reason"),
    [
        (given("Order, Adrenaline 2: Draw a card."), "order melee-1", "GK-10", "does not hold: Adrenaline 2."),
        (given("Fee 1: Barricade: Draw a card.", coins=1), "fee melee-1", "GK-10", "does not hold: Barricade."),
        (given("Order, Initiative: Gain 1 coin.", "order melee-1"), "order melee-1", "GK-1", "is used up"),
        (given("Charges: 0. Order: Gain 1 coin."), "order melee-1", "GK-1", "has no Charges"),
        (given("Fee 3: Draw a card.", coins=2), "fee melee-1", "GK-6", "the Fee is 3, and you have 2"),
        (given(INSANE), "fee melee-1", "GK-12", "Insanity would destroy"),
        (given(f"Shield. {INSANE}", power=9), "fee melee-1", "GK-12", "protected from damage"),
        (given(TRAP, Theirs(5), WAIT), "order melee-1", "GK-1", "already been turned over"),
        (
            deploy("Deploy, Predator: Destroy an enemy unit.", enemy_melee=[3, 1, 2]),
            *("target enemy-melee-1", "GK-11", "only a unit with less than 3 power"),
        ),
    ],
)
def test_a_refusal_gives_the_true_reason(case, move, rule, reason):
    with pytest.raises(sampan.IllegalAction, match=reason) as refusal:
        case.table().play(move)
    assert refusal.value.rule == rule


def test_a_face_down_target_goes_by_its_place():
    sweep = "Banish an enemy artifact (face-down cards too)."
    rows = [[unit(3, TRAP, name) for name in names] for names in ("aa", "bc")]
    states = [unwrap_state(cast(sweep, enemy_melee=row).table().state) for row in rows]
    choices = [state.presenter.choices(state.position, state.legal_actions(ME), ME) for state in states]
    assert choices[0] == choices[1]
    assert [choices[0][1][key] for key in ("action", "place", "target")] == [
        "target enemy-melee-2",
        "1:melee:card-1",
        None,
    ]
    keys = [[state.strategy.key(state.position, each) for each in state.legal_actions(ME)] for state in states]
    assert keys[0] == keys[1] and len(set(keys[0])) == 2


def test_spring_and_insanity_are_called_by_their_names():
    assert label(given(INSANE, power=9).table(), "fee melee-1") == "Pay it's Fee by Insanity"
    assert label(given(INSANE, coins=3).table(), "fee melee-1") == "Pay it's Fee"
    table = given(TRAP).table()
    assert label(table, "order melee-1") == "Spring it"
    assert "You use it's Spring." in log(table.do("order melee-1"))
