"""Deploying and summoning."""

from typing import Any, Final

from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import PLAYING
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.one_punch.rules.cards import ARRIVES, DEPLOYED, PAYS, PIECES, SUMMONED, PunchCard
from sampan.games.one_punch.rules.costs import can_pay, deploy_cost, is_allowed
from sampan.games.one_punch.rules.perks import SUMMONING
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import start_zone


def room(position: PunchPosition, seat: int) -> int:
    """How many more units a seat can field. With a piece free, a start square is free too: no enemy may enter one."""
    return PIECES - len(position.sides[seat].units)


def room_to_summon(position: PunchPosition, seat: int) -> int:
    return room(position, seat) if position.barring(seat, SUMMONING) is None else 0


def _is_expendable(position: PunchPosition, unit: PunchCard) -> bool:
    is_at_home = start_zone(unit.side) >> unit.square & 1 == 1
    return is_at_home and (position.options.retire_new_arrivals or unit.arrived != position.turn)


def expendable(position: PunchPosition, seat: int) -> list[PunchCard]:
    """The units that may be retired towards a deployment (OP-16)."""
    return [unit for unit in position.sides[seat].units if _is_expendable(position, unit)]


def can_deploy(position: PunchPosition, card: PunchCard) -> bool:
    seat, abilities = card.side, card.printed.ability_set
    for condition in abilities.deploy_conditions:
        if not is_allowed(position, card, condition):
            return False
    short = deploy_cost(position, card) - position.sides[seat].deploy
    if abilities.deploy_price is not None:
        # Retiring units for tokens could use up the very units that the price needs, so it is not offered (OP-30).
        has_room = abilities.deploy_price_frees_piece or room(position, seat) > 0
        return short <= 0 and has_room and can_pay(position, card, abilities.deploy_price)
    if short <= 0:
        return room(position, seat) > 0
    for unit in position.sides[seat].units:
        if _is_expendable(position, unit):
            short -= unit.printed.cost
    return short <= 0


def bring(position: PunchPosition, card: PunchCard, steps: list[Effect[Any]]) -> Frame:
    position.remove_from_zone(card)
    # A new handle, or the opponent could tell a card that has just left from another copy.
    card.forget_stay()
    position.reveal(card)
    card.zone = PLAYING
    return position.start(steps, card.index, card.side)


class Pay(Effect[PunchPosition]):
    """Pay for a deployment with tokens, and by retiring units. `frame.value` is what is still to pay."""

    def run(self, position: PunchPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        if frame.value <= side.deploy:
            side.deploy -= max(frame.value, 0)
            return
        unit = position.choose_card(frame, "retire", expendable(position, frame.seat))
        if unit is not None:
            frame.value -= unit.printed.cost
            position.fire_rare(PAYS, unit)
            position.retire([unit])
            frame.next_step -= 1


class TakeSquare(Effect[PunchPosition]):
    def __init__(self, event: int, told_as: str) -> None:
        super().__init__()
        self.event = event
        self.told_as = told_as

    def run(self, position: PunchPosition, frame: Frame) -> None:
        square = position.choose(frame, PICK_PLACE, "place", position.free_start_squares(frame.seat))
        if square >= 0:
            card = position.cards[frame.source]
            position.enter(card, square)
            position.emit(self.told_as, frame.seat, card)
            position.fire(self.event, card)
            position.fire(ARRIVES, card)
            position.aftermath()


DEPLOY_STEPS: Final[list[Effect[Any]]] = [Pay(), TakeSquare(DEPLOYED, "deploy")]
SUMMON_STEPS: Final[list[Effect[Any]]] = [TakeSquare(SUMMONED, "summon")]
