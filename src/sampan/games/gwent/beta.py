"""Where the Open Beta's flow differs from Homecoming's."""

from typing import Final

from sampan.engine.actions import action_of, kind_of, seat_of
from sampan.engine.card import Face
from sampan.engine.luck import Luck
from sampan.games.gwent.cards import DOOMED, GwentFace
from sampan.games.gwent.events import USED
from sampan.games.gwent.kinds import LEAD
from sampan.games.gwent.playing import can_play, play
from sampan.games.gwent.position import GwentPosition
from sampan.games.gwent.rules import GwentRules
from sampan.games.gwent.setting import Setting
from sampan.games.gwent.side import GwentSide

NO_HAND_LIMIT: Final = 1000


def beta_setting(faces: dict[str, GwentFace]) -> Setting:
    setting = Setting(faces)
    setting.rows = 3
    setting.hand_limit = NO_HAND_LIMIT
    setting.draws = [10, 2, 1]
    setting.mulligans = [3, 1, 1]
    setting.blacklists = True
    setting.leader_is_card = True
    setting.spawning_plays = True
    setting.lock_purifies = True
    setting.usual_card = 10.0
    setting.weights = "beta_weights.json"
    return setting


class BetaRules(GwentRules):
    def deal(self, decks: list[list[Face]], luck: Luck) -> GwentPosition:
        position = super().deal(decks, luck)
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
        unit.memory = 0
        unit.statuses |= DOOMED
        play(position, unit, seat)
        position.fire(USED, leader, seat)

    def may_hide_an_order(self, position: GwentPosition, side: GwentSide) -> bool:
        """The edition's sheet allows no Order on an Ambush."""
        return False

    def extra_mulligans(self, position: GwentPosition, seat: int, not_drawn: int) -> int:
        return 0
