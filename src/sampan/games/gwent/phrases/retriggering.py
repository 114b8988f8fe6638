"""Setting off a card's Deploy or Deathwish again."""

from typing import ClassVar, Final

from sampan.engine.frame import Frame
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.rules.cards import LOCK, GwentCard
from sampan.games.gwent.rules.playing import start_those_that_work
from sampan.games.gwent.rules.position import GwentPosition

DEPLOY: Final = 0
DEATHWISH: Final = 1


class TriggerAbility(OnGwentCards):
    stored_as: ClassVar = "trigger_ability"
    en: ClassVar = (
        "repeat <this card's|the> {timing} ability",
        "<trigger|repeat> the {timing} <ability |>of {target}",
    )
    ko: ClassVar = ("<이 카드의 |해당 |>{timing} 능력을 반복한다", "{target}의 {timing} 능력을 <발동한다|반복한다>")
    implied: ClassVar = {"target": "self"}
    touches: ClassVar = ("unit", "artifact", "gone")
    timing: int

    def picks(self, position: GwentPosition, frame: Frame) -> list[GwentCard]:
        # The last to start is the first to resolve.
        return super().picks(position, frame)[::-1]

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        if card.index != frame.source:
            return card.is_open() and not card.has(LOCK)
        # A Deploy that repeats itself stops once it finds no target, or it could go on for ever.
        return not card.has(LOCK) and (frame.it is None or len(frame.it) > 0)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        abilities = card.printed.deploys if self.timing == DEPLOY else card.printed.deathwishes
        if abilities:
            position.emit("set_off", card.side, card, source, detail="deploy" if self.timing == DEPLOY else "deathwish")
        # A spy's Deploy works for the player who sent it.
        seat = position.side_for(card.printed, card.side) if self.timing == DEPLOY else card.side
        start_those_that_work(position, abilities, card, seat)

    def each_worth(self) -> float:
        return 3.0
