"""Whatever a position keeps so as not to work it out again is what working it out again would give."""

import random
from itertools import cycle

import pytest

import sampan
from sampan.engine.frame import Frame
from sampan.engine.state import unwrap_state
from sampan.games.pixel_tactics.rules.plain_auras import slots_reached
from tests.games.pixel_tactics.table import WAVES, battle, hero, sheet_row
from tests.support import load_with

AURAS = [
    "Each damaged allied hero has +2 attack.",
    "Each undamaged enemy hero has -1 attack.",
    "Each enemy hero with lethal damage cannot attack.",
    "Each allied hero with 4 or more attack has intercept.",
    "Each allied hero with intercept has +2 life.",
    "This hero has attack equal to its damage.",
    "This hero has +1 attack for each damaged hero.",
    "This hero has +1 life for each card in your hand.",
    "While this hero is damaged, this hero has ranged attack.",
    "Each enemy hero in melee has no abilities.",
    "Adjacent heroes have +1 attack.",
    "Each enemy hero has +1 life.",
    "Spell: An allied hero has +2 attack until end of turn.",
    "Spell: Heal 2 damage from an allied hero.",
    "When an enemy hero moves, deal 1 damage to it.",
]
HANDS = [
    "Operation: Each damaged enemy hero has -1 attack.",
    "Operation: When an allied hero moves, draw a card.",
    "Trap: When an enemy hero is recruited, deal 1 damage to it.",
    "Order: Deal 1 damage to each enemy hero.",
]


def cards_with_auras():
    texts, hands = cycle(AURAS), cycle(HANDS)
    cards = [{wave: next(texts) for wave in WAVES} | {"hand": next(hands), "attack": 3} for _ in range(25)]
    return [sheet_row(f"card{number}", card) for number, card in enumerate(cards)]


def stats(position):
    position.refresh()
    cards = [
        (card.attack, card.life, card.less_damage, card.less_from_attacks, card.traits, len(card.special_grants))
        for card in position.in_play()
    ]
    return cards, [(side.rule_modifiers, side.actions) for side in position.sides], position.traits


def check_plain_auras(position):
    for source in position.aura_sources(position.in_play()):
        for plain in source.ability_set().plain_auras:
            frame, reached = Frame([], source.index, source.side), set()
            for seat in (source.side, source.side ^ 1):
                slots = slots_reached(position, plain, source, position.sides[seat], seat != source.side)
                reached |= {(seat, slot) for slot in range(9) if slots >> slot & 1}
            found = plain.aura.target.find(position, frame, position.in_scope(frame))
            assert reached == {(card.side, card.slot) for card in found}


def check_throughout(state, seed, steps):
    rng = random.Random(seed)
    for _ in range(steps):
        if state.over:
            break
        state.apply(rng.choice(state.legal_actions()))
        kept, afresh = unwrap_state(state).position.copy(), unwrap_state(state).position.copy()
        afresh.stale = True
        assert stats(kept) == stats(afresh)
        check_plain_auras(afresh)
        afresh.count_listeners()
        assert afresh.listened_events & ~kept.listened_events == 0
        for side in unwrap_state(state).position.sides:
            assert side.standing() == [card for card in side.grid if card is not None]
            assert side.vacant == sum(1 << slot for slot in range(9) if side.grid[slot] is None)
            assert all(card.row_ability_sets is card.printed.rows[card.slot // 3] for card in side.standing())


@pytest.mark.parametrize("game_id", [name for name in sampan.game_ids() if name.startswith("pixel-tactics")])
def test_with_the_built_in_cards(game_id):
    check_throughout(sampan.load(game_id).new(1), 1, 400)


def test_with_auras_that_look_at_damage_stats_and_hands():
    game = load_with("pixel-tactics", cards_with_auras())
    deck = game.parse_deck("\n".join(f"1 {card['name']}" for card in cards_with_auras()))
    for seed in range(5):
        check_throughout(game.new(seed, [deck, deck]), seed, 300)


CHANGES = [
    'Each allied hero has "While your hand is empty, this hero has +2 attack."',
    'Adjacent heroes have "Each damaged enemy hero has -1 attack."',
    'Spell: Give an allied hero "Adjacent heroes have +1 life. Intercept." this round.',
    'Spell: Give an enemy hero "Timer 2: Return this hero to hand."',
    'When this hero moves, give an enemy hero "When this hero attacks, put a curse marker on this hero."',
    "Each hero with a curse marker has -1 attack.",
    "If an adjacent hero would take damage, put a curse marker on this hero instead.",
    "Once per round, if this hero would fall, purify each hero instead.",
    "Spell: Choose a hero. At the start of your next turn, shuffle it into your deck.",
    "Spell: Look at your opponent's hand.",
    "Each enemy hero in melee has no abilities.",
]
CHANGING_HANDS = [
    "Order: Move a card from your opponent's hand to your hand.",
    "Trap: When an enemy hero is recruited, return it to your hand.",
    'Operation: Each allied hero has "Every 2 turns, at the end of your turn, draw a card."',
    "Order: Look at the top 3 cards of your opponent's deck, then move one to the top of your deck.",
]


@pytest.mark.parametrize("game_id", ["pixel-tactics", "pixel-tactics-duel", "pixel-tactics-kings"])
def test_with_cards_that_change_and_change_owners(game_id):
    texts, hands = cycle(CHANGES), cycle(CHANGING_HANDS)
    cards = [{wave: next(texts) for wave in WAVES} | {"hand": next(hands), "attack": 3} for _ in range(25)]
    game = load_with(game_id, [sheet_row(f"card{number}", card) for number, card in enumerate(cards)])
    deck = game.parse_deck("\n".join(f"1 card{number}" for number in range(25)))
    state = game.new(1, [deck] * len(game.new(1).view(0)["seats"]))
    for seed in range(12):
        check_throughout(state, seed, 40)
        if not state.over:
            seat = state.to_move
            assert state.resample(seat, seed).view(seat) == state.view(seat)


def test_an_aura_that_looks_at_damage_follows_a_blow():
    wounded = hero("Each damaged allied hero has +2 attack.", attack=1)
    table = battle(mine={"vanguard-left": hero(attack=1)}, theirs={"vanguard-left": wounded})
    assert table.theirs["vanguard-left"].attack == 1
    table.play("attack vanguard-left vanguard-left")
    assert table.theirs["vanguard-left"].attack == 3
