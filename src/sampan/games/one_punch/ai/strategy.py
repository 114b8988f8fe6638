"""How the bots judge the One-Punch Man TCG."""

from typing import Final, final

from mypy_extensions import i64

from sampan.engine.actions import first_of, kind_of, seat_of
from sampan.engine.frame import NOBODY
from sampan.engine.network import Describe
from sampan.engine.position_hash import common_hash, mixed, with_card
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy
from sampan.games.one_punch.ai.encoder import PunchEncoder
from sampan.games.one_punch.ai.pruning import promising
from sampan.games.one_punch.ai.threats import Threat
from sampan.games.one_punch.rules.action_kinds import ACTIVATE, DEPLOY, MOVE
from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.position import PunchPosition, PunchSide

# The damage that a turn may find beyond its plain attacks, from abilities, new units and cleared ways.
_SURPRISE: Final = 8.0


@final
class PunchStrategy(Strategy[PunchPosition]):
    def __init__(self, rules: Rules[PunchPosition], describe: Describe) -> None:
        super().__init__(rules, PunchEncoder(), describe, "sampan.games.one_punch", "data/network.json")

    def position_hash(self, position: PunchPosition, seat: int) -> int:
        window = ord(position.window[1]) if position.window else 0
        so_far = mixed(common_hash(position, seat), (len(position.later) << 8 | window) << 1 | int(position.responded))
        for side in position.sides:
            so_far = _with_piece(mixed(so_far, side.deploy << 16 | side.energy), side.nexus, seat)
            for unit in side.units:
                so_far = _with_piece(so_far, unit, seat)
        return so_far

    def margin(self, position: PunchPosition, seat: int) -> float:
        position.refresh()
        return (_material(position.sides[seat]) - _material(position.sides[1 - seat])) / 12.0

    def distance_to_win(self, position: PunchPosition, seat: int) -> float:
        position.refresh()
        nexus = position.sides[1 - seat].nexus
        health = max(nexus.life - nexus.damage, 1)
        coming = Threat(position, seat, True).nexus_progress if position.active == seat else 0.0
        # Each step of the way counts, also when the threat is more than enough.
        return (health - coming if coming < health - 1.0 else 1.0 / (2.0 + coming - health)) / _SURPRISE

    def move_key(self, position: PunchPosition, action: int) -> int:
        if kind_of(action) != DEPLOY:
            return action
        return position.sides[seat_of(action)].hand[first_of(action)].search_key() << 5 | DEPLOY

    def gain_key(self, position: PunchPosition, action: int) -> int:
        kind, seat = kind_of(action), seat_of(action)
        side = position.sides[seat]
        if kind == DEPLOY:
            return self.move_key(position, action) << 3 | len(side.units)
        if kind != MOVE and kind != ACTIVATE:
            return NOBODY
        # A unit's moves are others once it has attacked or an enemy is gone, and its abilities once it has moved.
        card = side.piece(first_of(action))
        context = (card.index << 5 | card.square) << 3 | len(position.sides[1 - seat].units)
        return (context << 1 | int(card.attacks > 0)) << 32 | action

    def worth_searching(self, position: PunchPosition, legal: list[int]) -> list[int]:
        return legal if position.question is not None or len(legal) == 1 else promising(position, legal)

    def beginner_oversight(self) -> float:
        return 0.2

    def usual_turn(self) -> int:
        return 200

    def is_horizon(self, position: PunchPosition, start: PunchPosition, seat: int) -> bool:
        """Whether a plan ends here: with the turn, or for a response before the turn's end, with its window."""
        if position.turn != start.turn:
            return True
        return position.active != seat and start.window != "end" and not position.window


def _with_piece(so_far: i64, card: PunchCard, seat: int) -> i64:
    turn = ((card.steps_taken << 6 | card.attacks) << 1 | int(card.finished)) << 1 | int(card.acted)
    state = ((card.damage << 16 | turn) << 3 | card.piece) << 5 | card.square
    return mixed(mixed(with_card(so_far, card, seat), state), card.counters)


def _material(side: PunchSide) -> int:
    total = 2 * max(side.nexus.life - side.nexus.damage, 0) + 2 * len(side.hand) + 2 * side.deploy
    for unit in side.units:
        total += unit.life - unit.damage + unit.printed.attack
    return total
