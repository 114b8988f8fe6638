"""What the two team modes share: even seats against odd, and text that speaks of one opponent (PT-40)."""

from typing import Any, Final

from sampan.engine.actions import PICK_PLACE, action_of, add_for_each
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.modes.draft import DraftPosition, DraftRules
from sampan.games.pixel_tactics.rules.actions import MOVE, can_move
from sampan.games.pixel_tactics.rules.cards import PLACES, WHOLE_UNIT, PixelCard, Program
from sampan.games.pixel_tactics.rules.field import ACTING
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide

OUT_OF_REACH: Final = 99


class TeamPosition(DraftPosition):
    def in_scope(self, frame: Frame) -> Cards:
        return self.sides[min(frame.seat, frame.foe)].standing() + self.sides[max(frame.seat, frame.foe)].standing()

    def sides_seen_from(self, seats: int) -> list[PixelSide]:
        """An aura knows only its own unit and the one opposite."""
        return [side for seat, side in enumerate(self.sides) if seats >> (seat & ~1) & 3]

    def is_out(self, seat: int) -> bool:
        return False

    def surcharge(self, seat: int, unit: int) -> int:
        """The further actions that it costs a player to reach a unit."""
        return 0

    def opponents_within(self, seat: int, spare_actions: int) -> list[int]:
        foes = range(1 - (seat & 1), len(self.sides), 2)
        return [foe for foe in foes if not self.is_out(foe) and self.surcharge(seat, foe) <= spare_actions]

    def verdict(self, is_tie_break: bool) -> str:
        return "team"


def as_teams(position: PixelPosition) -> TeamPosition:
    assert isinstance(position, TeamPosition)
    return position


class ChooseFoe(Effect[PixelPosition]):
    """Ask which opponent an action's text speaks of.

    It lies on top of the frames of the action that it aims, which are all that the stack holds.
    """

    def run(self, position: PixelPosition, frame: Frame) -> None:
        teams, opposite = as_teams(position), frame.seat ^ 1
        foes = teams.opponents_within(frame.seat, position.actions_left)
        if not foes or foes == [opposite]:
            return
        # With the one opposite out, reaching any other costs more, and nobody is made to pay.
        places = [foe * PLACES + WHOLE_UNIT for foe in foes]
        place = position.choose(frame, PICK_PLACE, "foe", places, teams.is_out(opposite))
        if place >= 0:
            foe = place // PLACES
            position.actions_left -= teams.surcharge(frame.seat, foe)
            for aimed in position.stack:
                aimed.foe = foe
            position.emit("aim", foe, None, position.cards[frame.source])


_CHOOSE_FOE: Final[list[Effect[Any]]] = [ChooseFoe()]


class TeamRules(DraftRules):
    def takes_turns(self, position: PixelPosition, seat: int) -> bool:
        return position.sides[seat].leader() is not None

    def advance(self, position: PixelPosition) -> int:
        if position.stage == ACTING and not self.takes_turns(position, position.active):
            position.actions_left = 0
        return super().advance(position)

    def add_attacks(self, position: PixelPosition, attacker: PixelCard, actions: list[int]) -> None:
        for foe in as_teams(position).opponents_within(attacker.side, 1):
            self.add_attacks_on(position, attacker, foe, actions)

    def add_transfers(self, position: PixelPosition, seat: int, source: int, unit: int, actions: list[int]) -> None:
        """Moves of the heroes of one unit into another."""
        for card in position.sides[source].standing():
            if can_move(card):
                move = action_of(MOVE, seat, source * PLACES + card.slot, unit * PLACES)
                add_for_each(actions, move, position.sides[unit].vacant)

    def aim_program(self, position: PixelPosition, card: PixelCard, program: Program) -> None:
        if program.names_enemy and not position.is_ceasefire():
            position.start(_CHOOSE_FOE, card.index, card.side)
