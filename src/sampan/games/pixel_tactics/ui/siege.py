"""A siege's walls in words."""

from collections.abc import Iterable
from itertools import product
from typing import ClassVar

from sampan.engine.actions import action_of, kind_of, second_of
from sampan.engine.api.errors import IllegalAction
from sampan.engine.frame import Question
from sampan.engine.ui.presenter import Move, refuse
from sampan.games.pixel_tactics.modes.siege import as_siege
from sampan.games.pixel_tactics.rules.actions import ATTACK, LEAD, LEADER_ACTION, card_at
from sampan.games.pixel_tactics.rules.cards import FIRST_WALL, PLACES
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.ui.draft import DraftPresenter
from sampan.games.pixel_tactics.ui.presenter import occupied
from sampan.games.pixel_tactics.ui.view_types import PixelView


class SiegePresenter(DraftPresenter):
    victory_rule: ClassVar = "PT-30"

    def view(self, position: PixelPosition, viewer: int) -> PixelView:
        view, walls = super().view(position, viewer), as_siege(position).walls
        for seat, shown in enumerate(view["seats"]):
            shown["walls"] = [len(wall) for wall in walls[3 * seat : 3 * seat + 3]]
        return view

    def describe_place(self, position: PixelPosition, question: Question, place: int) -> Move:
        if question.topic == "aim" and place % PLACES < FIRST_WALL:
            return self.describe_target(position, card_at(position, place), question)
        return super().describe_place(position, question, place)

    def candidate_moves(self, position: PixelPosition, seat: int) -> Iterable[int]:
        yield from super().candidate_moves(position, seat)
        walls = [(1 - seat) * PLACES + FIRST_WALL + column for column in range(3)]
        yield from [action_of(ATTACK, seat, *places) for places in product(occupied(position, seat), walls)]

    def why_illegal(self, position: PixelPosition, action: int) -> IllegalAction | None:
        if kind_of(action) in (LEAD, LEADER_ACTION):
            return refuse("PT-29", "A siege has no leaders.", "공성에는 리더가 없습니다.")
        refusal, (foe, slot) = super().why_illegal(position, action), divmod(second_of(action), PLACES)
        if (
            refusal
            or kind_of(action) != ATTACK
            or slot < FIRST_WALL
            or as_siege(position).is_open(foe, slot - FIRST_WALL)
        ):
            return refusal
        en = "A wall can be attacked only when no living hero is in its column."
        return refuse("PT-30", en, "그 세로줄에 살아 있는 영웅이 없어야 성벽을 공격할 수 있습니다.")
