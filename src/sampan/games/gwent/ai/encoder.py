"""A Gwent position in numbers, in both editions."""

from typing import Final, final

from mypy_extensions import i64

from sampan.engine.card import BOARD, HAND
from sampan.engine.encoder import Encoded, Encoder, Fields
from sampan.games.gwent.ai.side_summary import SideSummary
from sampan.games.gwent.ai.terms import PHASES, add_terms, phase_of, turns_left_in_round
from sampan.games.gwent.rules.cards import LEADER_ZONE, RANGED, ROW_EFFECT_ZONE, SIEGE, STATUS_NAMES, GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import GwentSide
from sampan.games.gwent.rules.turn_flow import MULLIGANS

# Views: whether a card's text is yet to be played.
HELD: Final = 0
IN_PLAY: Final = 1

_FIELDS: Final = Fields()
_IN_HAND: Final = _FIELDS.add("in_hand")
_ON_BOARD: Final = _FIELDS.add("on_board")
_BESIDE_BOARD: Final = _FIELDS.add("beside_board")
_ROW_EFFECT: Final = _FIELDS.add("row_effect")
_ON_RANGED: Final = _FIELDS.add("on_ranged")
_ON_SIEGE: Final = _FIELDS.add("on_siege")
_POWER: Final = _FIELDS.add("power", 5, 8)
_DAMAGE: Final = _FIELDS.add("damage", 3, 4)
_ARMOR: Final = _FIELDS.add("armor", 3, 4)
_CHARGES: Final = _FIELDS.add("charges", 3, 3)
_COOLING: Final = _FIELDS.add("cooling")
_READY: Final = _FIELDS.add("ready")
_TIMER: Final = _FIELDS.add("timer", 2, 3)
_TURNS: Final = _FIELDS.add("turns", 3, 4)
_BLEEDING: Final = _FIELDS.add("bleeding", 3, 4)
_FACE_DOWN: Final = _FIELDS.add("face_down")
_STATUS_BITS: Final = list(STATUS_NAMES)
_STATUSES: Final = [_FIELDS.add(name) for name in STATUS_NAMES.values()]
# Estimates, in sixteenths of a usual card: when played, for each use of its Order, and for each turn on the board.
_WORTH: Final = _FIELDS.add("worth", 6, 16)
_ORDER_WORTH: Final = _FIELDS.add("order_worth", 5, 8)
_TURN_WORTH: Final = _FIELDS.add("turn_worth", 4, 4)


@final
class GwentEncoder(Encoder[GwentPosition]):
    def __init__(self) -> None:
        super().__init__(_FIELDS, PHASES)

    def encode(self, position: GwentPosition, seat: int, encoded: Encoded) -> None:
        encoded.clear()
        me, them = position.sides[seat], position.sides[1 - seat]
        is_between_rounds, turns_left = position.stage == MULLIGANS, turns_left_in_round(me, them)
        unsettled = _just_drawn(position, me) if is_between_rounds and encoded.hides_new_cards else 0
        mine = SideSummary(position, seat, seat, turns_left, unsettled)
        theirs = SideSummary(position, 1 - seat, seat, turns_left, 0)
        plays_next = (position.active == seat) == (is_between_rounds or not position.used_card)
        encoded.phase = phase_of(me, them, is_between_rounds)
        encoded.prefix = ""
        add_terms(mine, theirs, turns_left, plays_next, position.active == seat, encoded)

        lead, usual = mine.score - theirs.score, mine.usual
        encoded.flag("between_rounds", is_between_rounds)
        encoded.flag("last_round", me.wins > 0 and them.wins > 0)
        encoded.flag("acting", position.active == seat)
        encoded.flag("plays_next", plays_next)
        encoded.flag("used_card", position.used_card)
        encoded.flag("started_round", position.starter == seat)
        encoded.flag("ahead", lead > 0.0)
        encoded.flag("behind", lead < 0.0)
        encoded.number("lead", lead, 2.0 * usual)
        encoded.number("lead_to_come", lead + mine.promise - theirs.promise, 2.0 * usual)
        encoded.number("card_lead", mine.cards - theirs.cards, 1.5)
        encoded.number("reserve_lead", mine.in_reserve() - theirs.in_reserve(), 2.0 * usual)
        encoded.prefix = "own_"
        _add_side(mine, theirs, encoded)
        encoded.prefix = "enemy_"
        _add_side(theirs, mine, encoded)

        self._add_cards(position, me, seat, unsettled, encoded)
        self._add_cards(position, them, seat, 0, encoded)
        for effect in position.row_effects:
            encoded.card(effect, seat, self.key(position, effect, seat))

    def _add_cards(self, position: GwentPosition, side: GwentSide, seat: int, unsettled: int, encoded: Encoded) -> None:
        for place in range(len(side.hand) - unsettled):
            card = side.hand[place]
            if card.is_seen_by(seat):
                encoded.card(card, seat, self.key(position, card, seat))
        for row in side.rows:
            for card in row:
                encoded.card(card, seat, self.key(position, card, seat))
        encoded.card(side.leader, seat, self.key(position, side.leader, seat))
        if side.stratagem is not None:
            encoded.card(side.stratagem, seat, self.key(position, side.stratagem, seat))

    def key(self, position: GwentPosition, card: GwentCard, seat: int) -> i64:
        """The key of a card that the seat can see, or that lies face down."""
        zone, face = card.zone, card.printed
        key: i64 = 0
        if zone in (BOARD, ROW_EFFECT_ZONE):
            key = IN_PLAY | _ON_BOARD.when(zone == BOARD) | _ROW_EFFECT.when(zone != BOARD)
            key |= _ON_RANGED.when(card.row == RANGED) | _ON_SIEGE.when(card.row == SIEGE)
            key |= _FACE_DOWN.when(card.face_down)
            if not card.is_seen_by(seat):
                return key
            key |= _TURNS.of(card.turns) | _BLEEDING.of(-card.turns) | _TIMER.of(card.timer())
        rating, sixteenth = position.ratings[card.owner].of(face), 16.0 / position.config.usual_card
        if zone == LEADER_ZONE and position.config.leader_is_card:
            if not card.charges:
                return IN_PLAY | _BESIDE_BOARD.when(True)
            key = _BESIDE_BOARD.when(True) | _WORTH.of(int(sixteenth * rating.worth))
        elif zone in (BOARD, LEADER_ZONE):
            key |= IN_PLAY | _BESIDE_BOARD.when(zone != BOARD)
            if face.orders and card.charges and card.ability_here(face.orders) is not None:
                key |= _CHARGES.of(card.charges if card.charges > 0 else 7) | _COOLING.when(card.cooldown > 0)
                key |= _READY.when(not card.just_arrived) | _ORDER_WORTH.of(int(sixteenth * rating.order))
        elif zone != ROW_EFFECT_ZONE:
            key = _IN_HAND.when(zone == HAND) | _WORTH.of(int(sixteenth * rating.worth))
        key |= _POWER.of(card.power) | _DAMAGE.of(card.base - card.power) | _ARMOR.of(card.armor)
        key |= _TURN_WORTH.of(int(sixteenth * rating.turn))
        if card.statuses:
            for number in range(len(_STATUSES)):
                key |= _STATUSES[number].when(card.statuses & _STATUS_BITS[number] != 0)
        return key


def _add_side(side: SideSummary, other: SideSummary, encoded: Encoded) -> None:
    usual = side.usual
    encoded.flag("won_a_round", side.wins > 0)
    encoded.flag("passed", side.passed)
    encoded.number("cards", side.cards, 5.0)
    encoded.flag("no_cards", side.cards == 0)
    encoded.number("draws_wasted", max(side.cards + side.next_draw - side.hand_limit, 0), 2.0)
    encoded.number("score", side.score, 5.0 * usual)
    encoded.number("units", side.units, 6.0)
    encoded.number("tallest", side.tallest, 2.0 * usual)
    encoded.number("engines", side.engines, 0.5 * usual)
    encoded.number("stored", side.stored, usual)
    encoded.number("weather", side.weather, usual)
    encoded.number("staying", side.staying, usual)
    encoded.number("coins", side.coins, 5.0)
    encoded.number("leader", side.leader, usual)
    encoded.number("hand_above_deck", side.hand - side.cards * side.usual_draw, usual)
    encoded.number("deck_worth", side.usual_draw - usual, 0.5 * usual)
    # Whether one card would take the lead is what a pass turns on.
    encoded.number("lead_after_a_card", (side.score + side.best_card - other.score) if side.cards else 0.0, usual)


def _just_drawn(position: GwentPosition, side: GwentSide) -> int:
    """How many cards the side drew for this round, or 0 in the first.

    A draw that a full hand refuses becomes a mulligan (HC-4).
    """
    config, number = position.config, position.round - 1
    return config.draws[number] - max(side.mulligans - config.mulligans[number], 0) if number else 0
