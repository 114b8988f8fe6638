"""How the bots judge Pixel Tactics."""

from typing import Final

from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.frame import NOBODY
from sampan.engine.network import Describe
from sampan.engine.position_hash import common_hash, mixed, with_card
from sampan.engine.rules import Rules
from sampan.engine.strategy import FAR, Strategy
from sampan.games.pixel_tactics.ai.encoder import PixelEncoder
from sampan.games.pixel_tactics.ai.side_summary import Threat, actions_to_come
from sampan.games.pixel_tactics.rules.actions import ATTACK, SPELL, USE_HAND_ABILITY
from sampan.games.pixel_tactics.rules.field import ACTING, CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition

# The damage that a turn may find beyond its plain attacks, from spells, orders and cleared ways.
SURPRISE: Final = 9.0


class PixelStrategy(Strategy[PixelPosition]):
    def __init__(self, rules: Rules[PixelPosition], describe: Describe) -> None:
        self.pixel_encoder = PixelEncoder()
        super().__init__(rules, self.pixel_encoder, describe, "sampan.games.pixel_tactics", "data/network.json")

    def position_hash(self, position: PixelPosition, seat: int) -> int:
        turn = ((position.round << 2 | position.wave) << 8 | position.actions_left) << 12 | position.action_types
        so_far = mixed(common_hash(position, seat), len(position.later) << 32 | turn)
        for side in position.sides:
            so_far = mixed(so_far, (side.owed_actions << 12 ^ len(side.temporary_rules)) << 9 ^ side.vacant)
            for card in side.standing():
                state = card.damage << 2 | int(card.is_corpse) << 1 | int(card.spent)
                so_far = mixed(with_card(so_far, card, seat), state)
            for held in side.reserve:
                if held is not None:
                    so_far = mixed(with_card(so_far, held, seat), held.turns)
        return so_far

    def margin(self, position: PixelPosition, seat: int) -> float:
        position.refresh()
        lead = 0
        for card in position.in_play():
            life = 0 if card.is_corpse else max(position.life_left(card), 0)
            size = 2 * life if card.is_leader else life + card.attack if life else 0
            lead += -size if (card.side ^ seat) & 1 else size
        return lead / 12.0

    def distance_to_win(self, position: PixelPosition, seat: int) -> float:
        position.refresh()
        nearest = FAR
        for foe in range(~seat & 1, len(position.sides), 2):
            leader = position.sides[foe].leader()
            if leader is not None and self.is_decisive(position, foe):
                nearest = min(nearest, _distance_to_fell(position, seat, foe, position.life_left(leader)))
        own = position.sides[seat].leader()
        # If both fall, the tie-break decides.
        return max(nearest, 0.01) if own is not None and position.is_doomed(own) else nearest

    def is_decisive(self, position: PixelPosition, seat: int) -> bool:
        """Whether the fall of this seat's leader would end the match."""
        return True

    def move_key(self, position: PixelPosition, action: int) -> int:
        kind = kind_of(action)
        if kind > USE_HAND_ABILITY:
            return action
        face = position.sides[seat_of(action)].hand[first_of(action)].face
        return (face.number << 4 | second_of(action)) << 5 | kind

    def gain_key(self, position: PixelPosition, action: int) -> int:
        # A second blow can finish what the first began.
        return NOBODY if kind_of(action) in (ATTACK, SPELL, USE_HAND_ABILITY) else self.move_key(position, action)

    def beginner_oversight(self) -> float:
        return 0.2

    def is_setup(self, position: PixelPosition) -> bool:
        return position.stage == CHOOSING_LEADERS

    def is_horizon(self, position: PixelPosition, start: PixelPosition, seat: int) -> bool:
        return position.waiting != 1 << seat or position.stage != ACTING


def _distance_to_fell(position: PixelPosition, seat: int, foe: int, life_left: int) -> float:
    if life_left <= 0:
        return 0.0
    if position.is_ceasefire():
        return FAR
    actions = actions_to_come(position, seat) if position.active == seat else 0
    coming = Threat(position, seat, position.wave, actions).to_leader if foe == seat ^ 1 else 0
    # An attack that is still to be made counts for a little less, so that making it is a gain.
    return (life_left - 0.9 * min(coming, life_left)) / SURPRISE
