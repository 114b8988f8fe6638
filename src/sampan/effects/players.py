"""Players as the subject of a verb."""

from typing import ClassVar, Final

from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect

YOU: Final = 0
OPPONENT: Final = 1
EACH_PLAYER: Final = 2
ITS_OWNER: Final = 3


def seats_of(position: AnyEffectPosition, frame: Frame, player: int) -> list[int]:
    """The seats that a word for players means, less those that the frame's seat may not affect."""
    if player == YOU:
        return [frame.seat]
    if player == ITS_OWNER:
        seats = [position.owner_of(position.cards[index]) for index in frame.it or []]
    else:
        seats = [frame.foe] if player == OPPONENT else [frame.seat, frame.foe]
    return [seat for seat in dict.fromkeys(seats) if position.can_touch(frame.seat, seat)]


class ByPlayer(Effect[AnyEffectPosition]):
    """An effect that a player does. Its wordings leave out "you"."""

    implied: ClassVar[dict[str, str]] = {"player": "you"}
    player: int

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        for seat in seats_of(position, frame, self.player):
            self.act(position, frame, seat)

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        raise NotImplementedError

    def own_worth(self) -> float:
        return 0.0

    def worth(self) -> float:
        return self.own_worth() * (1.0 if self.player == YOU else -0.7 if self.player == OPPONENT else 0.1)
