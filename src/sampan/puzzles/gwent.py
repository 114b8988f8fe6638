"""A Gwent puzzle: win the deciding round, when the opponent can play no more cards."""

from typing import ClassVar

from sampan.games.gwent.rules.action_kinds import END, PASS
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.turn_flow import ACTING
from sampan.puzzles.goal import Goal

_DECIDING_ROUND = 3
_MOST_CARDS = 2
_CLOSE_POINTS = 30
_NEAR_POINTS = 2
# About the least and the most that a card gains, and the most that a last turn's Orders and Fees do.
_LEAST_BY_CARD, _MOST_BY_CARD, _MOST_BY_ABILITIES = 5, 9, 6


class GwentGoal(Goal[GwentPosition]):
    closing_kinds: ClassVar = (END, PASS)
    endings: ClassVar = 1
    # Bots seldom end with two cards against none, and one card leaves little to get wrong.
    early_passes: ClassVar = 40
    unkeyed: ClassVar = frozenset({"player", "event_source", "event_detail"})

    def is_too_late(self, position: GwentPosition, turn: int) -> bool:
        return False

    def lead(self, position: GwentPosition, seat: int) -> int:
        return position.sides[seat].score() - position.sides[1 - seat].score()

    def is_candidate(self, position: GwentPosition) -> bool:
        own, other = position.sides[position.active], position.sides[1 - position.active]
        is_deciding = own.wins == other.wins == 1 and position.stage == ACTING
        # An Ambush that has not sprung tells what it is not, which the deals would forget.
        is_spent = (other.passed or not other.hand) and not other.face_down()
        if not (is_deciding and is_spent and len(own.hand) <= _MOST_CARDS):
            return False
        cards, behind = len(own.hand), -self.lead(position, position.active)
        users = sum(bool(c.printed.fees) or position.order_is_ready(c) for c in own.off_rows() + own.on_rows())
        most = cards * _MOST_BY_CARD + (_MOST_BY_ABILITIES if users else 0)
        return cards + users > 1 and cards * _LEAST_BY_CARD <= behind <= most

    def was_close(self, final: GwentPosition) -> bool:
        return len(final.round_scores) == _DECIDING_ROUND and abs(self.lead(final, 0)) <= _CLOSE_POINTS

    def is_near_miss(self, final: GwentPosition, seat: int) -> bool:
        return self.lead(final, seat) >= -_NEAR_POINTS

    def layout(self, position: GwentPosition) -> object:
        return [
            [[card.index for card in row] for side in position.sides for row in side.rows],
            [(card.index, sorted(card.notes.items())) for card in position.cards if card.notes],
            [side.rule_changes for side in position.sides],
            position.row_effects,
            [(id(watch.trigger), watch.frame, watch.duration) for watch in position.watches],
        ]
