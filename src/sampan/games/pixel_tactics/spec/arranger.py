"""Pixel Tactics' positions for staging. Every mode's cards are staged under the standard rules."""

from collections.abc import Sequence
from operator import attrgetter

from sampan.cards.packs.card_pool import CardPool
from sampan.cards.staging.arranger import PLAIN, SEAT, Arranger, Chance, Stock, Subject
from sampan.effects import stats
from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.card import GRAVE, HAND, Card, Grant
from sampan.games.pixel_tactics.rules import actions
from sampan.games.pixel_tactics.rules.cards import CENTER, NO_ABILITY_SET, OPERATION, TRAP, PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import PixelSide
from sampan.games.pixel_tactics.rules.stats import INTERCEPT, RANGED
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES, PixelRules

_DECK_SIZE = 25
_STATS = attrgetter(
    *("slot", "damage", "is_corpse", "spent", "turns", "traits", "attack", "life", "less_damage", "less_from_attacks")
)


def _card_state(card: PixelCard) -> object:
    return _STATS(card), [(grant.stat, grant.size) for grant in card.special_grants if grant.size]


def _side_state(side: PixelSide) -> object:
    return side.rule_modifiers, side.actions, side.owed_actions


class PixelArranger(Arranger[PixelPosition]):
    rules: PixelRules
    card_state = staticmethod(_card_state)
    side_state = staticmethod(_side_state)
    match_state = attrgetter("turn", "actions_left")
    idle_kinds = (actions.PASS,)

    def __init__(self, pool: CardPool) -> None:
        super().__init__(pool)
        self._faces = Stock(face for face in pool.faces.values() if isinstance(face, PixelFace))

    def cards_in(self, position: PixelPosition, action: int) -> Sequence[Card]:
        kind = kind_of(action)
        if kind in (actions.LEAD, actions.RECRUIT, actions.USE_HAND_ABILITY):
            return [position.sides[seat_of(action)].hand[first_of(action)]]
        if kind in (actions.DRAW, actions.PASS):
            return []
        targets = [second_of(action)] if kind in (actions.ATTACK, actions.SWITCH) else []
        return [actions.card_at(position, place) for place in (first_of(action), *targets)]

    def arrange(self, subject: Subject, chance: Chance) -> PixelPosition:
        face = subject.face
        assert isinstance(face, PixelFace)
        face.is_banned = False
        decks = [chance.faces(_DECK_SIZE, self._faces, lambda: _plain(chance)) for _ in range(2)]
        decks[SEAT][0] = face
        if chance.happens(0.15):
            decks[1 - SEAT][0] = face
        position = self.rules.deal([list(deck) for deck in decks], chance.match_rng())
        position.round = 1 if chance.happens(0.1) else 2
        is_in_row = subject.column in WAVE_NAMES and chance.happens(0.6)
        position.wave = WAVE_NAMES.index(subject.column) if is_in_row else chance.randrange(len(WAVE_NAMES))
        staged = next(card for card in position.sides[SEAT].deck if card.printed is face)
        _place_staged(position, staged, subject.column, chance)
        for seat in range(2):
            _lay_out(position, seat, chance)
        self.rules.begin_wave(position)
        return position


def _plain(chance: Chance) -> PixelFace:
    hero = PixelFace(PLAIN, PLAIN, PLAIN, chance.size() - chance.randrange(2), chance.size(), [NO_ABILITY_SET] * 3)
    hero.other_side = PixelFace(PLAIN, PLAIN, PLAIN, chance.size(), 20, hero.rows)
    hero.other_side.other_side = hero
    return hero


def _station(position: PixelPosition, card: PixelCard, slot: int) -> None:
    position.remove_from_zone(card)
    if slot == CENTER:
        card.turn_round()
    position.reveal(card)
    position.station(card, card.owner, slot)


def _put(position: PixelPosition, card: PixelCard, zone: int) -> None:
    position.send(card, zone)
    position.show(card, 1 << card.owner)
    if zone == GRAVE:
        position.reveal(card)


def _place_staged(position: PixelPosition, card: PixelCard, column: str, chance: Chance) -> None:
    if column == "leader_text":
        _station(position, card, CENTER)
    elif column in WAVE_NAMES and chance.happens(0.7):
        slots = range(3 * WAVE_NAMES.index(column), 3 * WAVE_NAMES.index(column) + 3)
        _station(position, card, chance.choice([slot for slot in slots if slot != CENTER]))
    else:
        _put(position, card, HAND)
        if column == "hand" and card.printed.hand.hand_kind in (OPERATION, TRAP) and chance.happens(0.7):
            position.hold(card)


def _lay_out(position: PixelPosition, seat: int, chance: Chance) -> None:
    side = position.sides[seat]
    if side.grid[CENTER] is None:
        _station(position, side.deck[-1], CENTER)
    slots = side.empty_slots()
    for slot in chance.sample(slots, chance.count(len(slots))):
        _station(position, side.deck[-1], slot)
        side.occupant(slot).is_corpse = chance.happens(0.2)
    reserved = [card for card in side.deck if card.printed.hand.hand_kind in (OPERATION, TRAP)]
    for card in reserved[: chance.count(side.reserve.count(None))]:
        _put(position, card, HAND)
        position.hold(card)
    for zone in (HAND, GRAVE):
        for card in side.deck[: chance.count(7)]:
            _put(position, card, zone)
    damaged, marked = chance.share(), chance.share() / 2
    for card in (card for card in side.standing() if not card.is_corpse):
        if chance.happens(damaged):
            card.damage = chance.randrange(max(card.printed.life + (not card.is_leader), 1))
        if chance.happens(marked):
            position.set_grants(card, [Grant(chance.choice((RANGED, INTERCEPT)), 1, stats.FOR_GOOD, card.index)])
