"""The built-in sets. An ability takes effect when a move turns out differently with that one ability taken away."""

import random
from collections import defaultdict

import pytest

import sampan
from sampan.effects.stats import ATTACK, LIFE
from sampan.engine.actions import first_of, kind_of, second_of
from sampan.engine.card import BOARD
from sampan.engine.phrase import Reactions
from sampan.engine.state import unwrap_state
from sampan.games.pixel_tactics.rules import actions
from sampan.games.pixel_tactics.rules.cards import FLANK, OPERATION, ORDER, TRAP, PixelAbilitySet, PixelFace, Program
from sampan.games.public import unwrap_deck, unwrap_game
from tests.games.pixel_tactics.table import WAVES, sheet_row
from tests.support import load_with

MOST_MATCHES = 300
DECKS = ("lantern-road", "sunken-court")
_LISTS = ("auras", "silenced", "rule_modifiers")
_FLAGS = ("is_lasting", "is_conditional", "reads_stats")
_FIELDS = (*_LISTS, *_FLAGS, "reactions", "traits", "spells", "actions", "hand_kind", "order")
_NOTHING = Program([], None)


def _changed(ability_set, **fields):
    twin = PixelAbilitySet()
    for field in _FIELDS:
        setattr(twin, field, fields.get(field, getattr(ability_set, field)))
    return twin


def _lessened(ability_set):
    """For each ability, the set without it. A spell, action, order or trap can still be used, and does nothing."""
    for trait in range(ability_set.traits.bit_length()):
        if ability_set.traits >> trait & 1:
            yield f"keyword {trait}", _changed(ability_set, traits=ability_set.traits ^ 1 << trait)
    for field in ("spells", "actions"):
        if getattr(ability_set, field):
            yield field, _changed(ability_set, **{field: [_NOTHING]})
    for field in _LISTS:
        held = getattr(ability_set, field)
        for number in range(len(held)):
            yield f"{field} {number}", _changed(ability_set, **{field: held[:number] + held[number + 1 :]})
    if ability_set.order.steps:
        yield "order or trap", _changed(ability_set, order=_NOTHING)
    elif ability_set.reactions.events:
        assert [len(reactions) for reactions in ability_set.reactions.by_event.values()] == [1]
        yield "trigger", _changed(ability_set, reactions=Reactions())


def _face_like(face, rows, hand):
    twin = PixelFace(face.id, face.name, face.name_ko, face.attack, face.life, rows)
    twin.hand, twin.events, twin.other_side = hand, face.events, face.other_side
    return twin


def _abilities(hero):
    """Each as its column, its name, and the face without it."""
    for row, ability_set in enumerate(hero.rows):
        for name, less in _lessened(ability_set):
            yield WAVES[row], name, _face_like(hero, [*hero.rows[:row], less, *hero.rows[row + 1 :]], hero.hand)
    for name, less in _lessened(hero.hand):
        yield "hand", name, _face_like(hero, hero.rows, less)
    for name, less in _lessened(hero.other_side.rows[FLANK]):
        yield "leader", name, _face_like(hero.other_side, [less] * 3, hero.other_side.hand)


def _outcome(state, action, card=None, face=None):
    """The table after a move whose questions all get their first answer, with `face` in place of a card's own."""
    position = unwrap_state(state).position.copy()
    if card is not None:
        twin, side = position.cards[card.index], position.sides[card.owner]
        side.traps = [face if trap is twin.printed else trap for trap in side.traps]
        twin.face = twin.printed = face
        position.stale = True
        if twin.zone == BOARD:
            position.station(twin, twin.side, twin.slot)
    unwrap_state(state).rules.act(position, action)
    asked = []
    while position.question is not None and not position.over:
        asked.append(position.question.options)
        unwrap_state(state).rules.act(position, unwrap_state(state).rules.legal(position, position.question.seat)[0])
    position.refresh()
    stats = [
        (
            card.slot,
            card.damage,
            position.stat(card, ATTACK),
            position.stat(card, LIFE),
            card.is_corpse,
            len(card.grants),
        )
        for card in position.in_play()
    ]
    turns = position.actions_left, [(side.owed_actions, len(side.temporary_rules)) for side in position.sides]
    return (
        [card.zone for card in position.cards],
        stats,
        asked,
        unwrap_state(state).rules.moves(position, position.active),
        turns,
    )


def _involved(position, action):
    """The cards whose abilities could bear on an action, each with the column that is in force."""
    for side in position.sides:
        yield from ((card, "hand") for card in side.reserve if card)
    for card in position.cards:
        if card.zone == BOARD and not card.is_corpse:
            yield card, "leader" if card.is_leader else WAVES[card.slot // 3]
    if kind_of(action) in (actions.RECRUIT, actions.USE_HAND_ABILITY):
        card = position.sides[position.active].hand[first_of(action)]
        if kind_of(action) == actions.RECRUIT:
            yield card, WAVES[second_of(action) // 3]
        elif card.printed.hand.hand_kind != OPERATION:
            yield card, "hand"


def _random_move(state, rng):
    """The kind is drawn first, or nearly every move would be one of the many moves and switches."""
    by_kind = defaultdict(list)
    for action in state.legal_actions():
        by_kind[kind_of(action)].append(action)
    weights = [0.1 if kind in (actions.PASS, actions.SWITCH) else 1 for kind in by_kind]
    return rng.choice(rng.choices(list(by_kind.values()), weights)[0])


def idle_abilities(game, deck, matches):
    """Those of a deck's abilities that take no effect in so many seeded matches."""
    idle = defaultdict(dict)
    for card_id, _ in unwrap_deck(deck).counts:
        for column, name, face in _abilities(unwrap_game(game).pool.faces[card_id]):
            idle[card_id, column][name] = face
    for seed in range(matches):
        state, rng = game.new(seed, [deck, deck]), random.Random(seed)
        position = unwrap_state(state).position
        for seat, side in enumerate(position.sides):
            untried = max(side.hand, key=lambda card: len(idle[card.face.id, "leader"]))
            state.apply(f"leader {untried.face.id}", seat)
        while not state.over and position.round <= 8:
            action, actual = _random_move(state, rng), None
            for card, column in () if position.question else _involved(position, action):
                for name, face in list(idle[card.face.id, column].items()):
                    actual = actual or _outcome(state, action)
                    if _outcome(state, action, card, face) != actual:
                        del idle[card.face.id, column][name]
            state.apply(action)
        if not any(idle.values()):
            break
    return sorted((*place, name) for place, names in idle.items() for name in names)


@pytest.fixture(scope="module")
def game():
    return sampan.load("pixel-tactics")


@pytest.mark.parametrize("deck", DECKS)
def test_every_built_in_ability_takes_effect(game, deck):
    assert idle_abilities(game, game.decks[deck], MOST_MATCHES) == []


def test_an_ability_that_can_do_nothing_would_be_noticed():
    texts = {"vanguard": "This hero's forerunner has +2 attack.", "rear": "This hero has +2 attack."}
    cards = [sheet_row(f"card{number}", texts if number < 5 else {}) for number in range(25)]
    game = load_with("pixel-tactics", cards)
    idle = idle_abilities(game, game.parse_deck("\n".join(card["name"] for card in cards)), 2)
    assert [column for _, column, _ in idle].count("vanguard") == 5
    assert [column for _, column, _ in idle].count("rear") < 5


@pytest.mark.parametrize(("deck", "name"), [("lantern-road", "Lantern Road"), ("sunken-court", "Sunken Court")])
def test_a_starter_deck_is_a_whole_set_with_each_kind_of_hand_ability(game, deck, name):
    ids = {card_id for card_id, _ in unwrap_deck(game.decks[deck]).counts}
    assert ids == {card.id for card in unwrap_game(game).pool.cards.values() if card["set"] == name}
    assert {unwrap_game(game).pool.faces[card_id].hand.hand_kind for card_id in ids} == {ORDER, OPERATION, TRAP}


def test_every_card_is_complete(game):
    cards = unwrap_game(game).pool.cards
    assert len({card["icon"] for card in cards.values()} - {""}) == len(cards)
    for card in cards.values():
        assert all(card.programs.values()), card.id
        assert all(name["en"] != name["ko"] for name in (card.name, card["leader_name"])), card.id
