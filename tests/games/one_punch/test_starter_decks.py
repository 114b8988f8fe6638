"""The built-in cards, and the refusals of positions that they lead to."""

import random

import pytest

import sampan
from sampan.effects.flow import SkipUnless
from sampan.engine.actions import first_of, kind_of
from sampan.engine.frame import Frame
from sampan.engine.log import entries_of
from sampan.engine.state import unwrap_state
from sampan.games.one_punch.rules import action_kinds
from sampan.games.public import unwrap_game
from tests.games.one_punch.table import unit
from tests.support import load_with

GAME = sampan.load("one-punch")
# Dear cards and specials then come up within a few matches.
PLENTY = {"deploy_gain": 8, "deploy_cap": 12, "energy_gain": 3}
# Even odds would spend most actions on walking, and never save up for a dear card or a special.
WEIGHTS = {
    action_kinds.MOVE: 1,
    action_kinds.FINISH: 0.1,
    action_kinds.END: 0.5,
    action_kinds.ATTACK: 30,
    action_kinds.ACTIVATE: 3,
}


def random_action(state, rng):
    def weight(action):
        if kind_of(action) == action_kinds.DEPLOY:
            return unwrap_state(state).position.sides[state.to_move].hand[first_of(action)].printed.cost ** 3 / 200
        return WEIGHTS.get(kind_of(action), 1)

    actions = state.legal_actions()
    return rng.choices(actions, list(map(weight, actions)))[0]


def parts_of(face):
    """Each step of each ability that should do something, each aura, and a range."""
    ability_set = face.ability_set
    reactions = [reaction for listed in ability_set.reactions.by_event.values() for reaction in listed]
    steps = [step for ability in (*ability_set.activated, *reactions) for step in ability.steps]
    return (
        [step for step in steps if not isinstance(step, SkipUnless)]
        + ability_set.auras
        + [face] * (ability_set.range > 1)
    )


def parts_at_work(position):
    """Those that brought about the position's latest event."""
    event = entries_of(((), position.log[1]))[0]
    if event.kind not in ("shuffle", "resist"):
        yield from (frame.steps[frame.next_step - 1] for frame in position.stack if frame.next_step)
    if event.kind == "attack":
        cards = position.in_play()
        attacker, target = (next(c for c in cards if c.handle == told.handle) for told in (event.source, event.card))
        if position.distance(attacker, target) > 1:
            yield attacker.face
        for card in cards:
            frame = Frame([], card.index, card.side)
            for aura in card.auras():
                if aura.modifier.size(position, frame) and {attacker, target} & set(
                    aura.target.find(position, frame, cards)
                ):
                    yield aura


def idle_cards(game, faces, decks, matches):
    """Those with a part that does nothing in random matches. A deck is played for as long as it holds one."""
    idle = {part: face.name for face in faces for part in parts_of(face)}
    assert set(idle.values()) == {face.name for face in faces}
    for seed in range(matches):
        rng = random.Random(seed)
        wanted = [deck for deck in decks if any(f" {name}\n" in f"{deck}\n" for name in idle.values())]
        state = game.new(seed, [rng.choice(wanted), rng.choice(decks)])
        position = unwrap_state(state).position
        position.log = ()
        while idle and not state.over:
            action = random_action(state, rng)
            # Snapshots are slow, so only while a card in question is on the table or has just left it.
            watched = any(card.face.name in idle.values() for card in position.cards if card.square >= 0)
            position.snapshots = snapshots = (
                [] if watched and kind_of(action) not in (action_kinds.MOVE, action_kinds.FINISH) else None
            )
            state.apply(action)
            for snapshot in snapshots or ():
                for part in parts_at_work(snapshot):
                    idle.pop(part, None)
        if not idle:
            break
    return sorted(set(idle.values()))


def test_every_built_in_ability_takes_effect_in_random_matches():
    game = sampan.load("one-punch", **PLENTY)
    assert idle_cards(game, unwrap_game(game).pool.faces.values(), list(game.decks.values()), 150) == []


def test_an_ability_that_never_takes_effect_is_found():
    texts = {
        "Sound": "When this unit is deployed, draw a card.",
        "Half Dud": "When this unit is deployed, gain 1 energy and heal this unit by 1.",
        "Dud Aura": "Each allied Robot has +1 attack.",
        "Dud Trigger": "When this unit is summoned, draw a card.",
    }
    game = load_with("one-punch", [unit(text, name=name) for name, text in texts.items()], copies=5, turn_limit=8)
    deck = game.parse_deck("Hero Association HQ\n" + "".join(f"5 {name}\n" for name in texts))
    faces = [face for face in unwrap_game(game).pool.faces.values() if face.name in texts]
    assert idle_cards(game, faces, [deck], 3) == ["Dud Aura", "Dud Trigger", "Half Dud"]


@pytest.mark.parametrize(
    "words",
    [
        *("Special (", "Once a turn:", "Once a game:", "on your turn:", "on the opponent's turn:", "Once a game, when"),
        *(
            "from your hand",
            "from your deck",
            "from your retire zone",
            "look at your opponent's retire zone",
            "Roll a die",
        ),
        *("1 Stun", "1 Bind", "1 Silence", "1 Weak", "2 Burn"),
        *("Range 3", "unit's file", "unit's rank", "next to it", "Push ", "Pull ", "Swap ", "squares has "),
        *("Taunt", "twice", "less to deploy", "steal ", "immune", "through other", "survives", "negate", "retires an"),
    ],
)
def test_the_cards_show_a_designer_every_kind_of_ability(words):
    assert any(
        words in unwrap_game(GAME).pool.info(card)["text"]["en"] for card in unwrap_game(GAME).pool.cards.values()
    )


def test_each_of_four_decks_has_a_nexus_of_its_own():
    types = [card["type"] for card in unwrap_game(GAME).pool.cards.values()]
    assert types.count("unit") >= 48
    assert len({str(deck).splitlines()[0] for deck in GAME.decks.values()}) == types.count("nexus") == 4


@pytest.mark.parametrize(
    "listed",
    [
        "Hero Association HQ, 2 Mumen Rider, 2 Glasses, 2 Stinger, 2 Tanktop Tiger, 2 Fubuki, King, Child Emperor, "
        "2 Metal Bat, 2 Genos, 2 Silver Fang, Tatsumaki, Saitama",
        "괴인 협회 소굴, 2 지저인, 2 지저왕, 2 카니란테, 2 모스키토 소녀, 2 백신맨, 2 피닉스 사나이, 2 교로교로, "
        "2 심해왕, 2 아수라 카부토, 가로우, 보로스",
    ],
)
def test_a_list_that_a_player_has_saved_stays_legal(listed):
    assert not GAME.new(1, [GAME.parse_deck(listed.replace(", ", "\n"))] * 2).over


def test_every_card_is_in_a_starter_deck_with_both_names_and_an_emblem_of_its_own():
    cards = unwrap_game(GAME).pool.cards.values()
    listed = "\n".join(map(str, GAME.decks.values())) + "\n"
    assert [card.id for card in cards if f" {card.name['en']}\n" not in listed] == []
    assert [card.id for card in cards if card.name["ko"].isascii()] == []
    assert len({card["icon"] for card in cards if card["icon"]}) == len(cards)


def test_a_move_has_a_refusal_exactly_when_it_is_illegal():
    rules_cited = set()
    for seed in range(3):
        state, rng = GAME.new(seed=seed), random.Random(seed)
        presenter, position = unwrap_state(state).presenter, unwrap_state(state).position
        while not state.over:
            if position.question is None and rng.random() < 0.1:
                tried = {
                    move: presenter.why_illegal(position, move)
                    for move in presenter.candidate_moves(position, state.to_move)
                }
                assert {move for move, refusal in tried.items() if not refusal} == set(state.legal_actions())
                rules_cited |= {refusal.rule for refusal in tried.values() if refusal}
            state.apply(random_action(state, rng))
    assert rules_cited >= {"OP-4", "OP-5", "OP-11", "OP-12", "OP-14", "OP-15", "OP-18", "OP-21", "OP-22", "OP-23"}
