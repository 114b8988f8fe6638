"""Where the Open Beta's flow differs from Homecoming's."""

from typing import Final

from sampan.engine.actions import action_of, kind_of, seat_of
from sampan.engine.card import Face
from sampan.engine.rng import Rng
from sampan.games.gwent.rules.action_kinds import LEAD
from sampan.games.gwent.rules.cards import DOOMED, GwentFace
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.events import USED
from sampan.games.gwent.rules.playing import can_play, play
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import GwentSide
from sampan.games.gwent.rules.turn_flow import GwentRules

NO_HAND_LIMIT: Final = 1000


def beta_config(faces: dict[str, GwentFace]) -> GwentConfig:
    config = GwentConfig(faces)
    config.rows = 3
    config.hand_limit = NO_HAND_LIMIT
    config.draws = [10, 2, 1]
    config.mulligans = [3, 1, 1]
    config.blacklists = True
    config.leader_is_card = True
    config.spawning_plays = True
    config.lock_purifies = True
    config.usual_card = 10.0
    return config


class BetaRules(GwentRules):
    def deal(self, decks: list[list[Face]], rng: Rng) -> GwentPosition:
        position = super().deal(decks, rng)
        for side in position.sides:
            # Its one use (OB-3), whatever Charges its unit prints.
            side.leader.charges = 1
        return position

    def has_card(self, side: GwentSide) -> bool:
        return len(side.hand) > 0 or side.leader.charges > 0

    def add_other_card_moves(self, position: GwentPosition, seat: int, actions: list[int]) -> None:
        leader = position.sides[seat].leader
        if leader.charges and can_play(position, leader.printed, seat):
            actions.append(action_of(LEAD, seat))

    def perform(self, position: GwentPosition, action: int) -> None:
        if kind_of(action) != LEAD:
            super().perform(position, action)
            return
        seat = seat_of(action)
        leader = position.sides[seat].leader
        leader.charges = 0
        position.used_card = True
        position.used_leader = True
        unit = position.create(leader.printed, seat)
        unit.persistent_flags = 0
        unit.statuses |= DOOMED
        play(position, unit, seat)
        position.fire(USED, leader, seat)

    def may_hide_an_order(self, position: GwentPosition, side: GwentSide) -> bool:
        """Never, since this edition's sheet allows no Order on an Ambush."""
        return False

    def extra_mulligans(self, position: GwentPosition, seat: int, not_drawn: int) -> int:
        return 0
