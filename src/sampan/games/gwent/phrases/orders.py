"""Effects on other cards' Orders and abilities, and on the leader."""

from typing import ClassVar, Final, cast

from sampan.effects.piles import holders_of
from sampan.effects.pronouns import Known
from sampan.engine.card import GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import HELPS, Effect
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.card_sources import Made
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.modern_keywords import set_off_turn_end
from sampan.games.gwent.phrases.statuses import cool_down, has_orders_at_hand, refresh
from sampan.games.gwent.rules.cards import LEADER_ZONE, LOCK, SPECIAL, GwentCard
from sampan.games.gwent.rules.playing import start_those_that_work
from sampan.games.gwent.rules.position import GwentPosition

END_OF_TURN: Final = 0
PROFIT: Final = 1
VETERAN: Final = 2
VITALITY: Final = 3


class RefreshOther(OnGwentCards):
    stored_as: ClassVar = "refresh_other"
    en: ClassVar = ("<refresh|reset> the Order <|ability >of {target}",)
    ko: ClassVar = ("{target}의 명령을 다시 쓸 수 있게 한다",)
    keywords: ClassVar = ("order",)
    # A card's own Order has a phrase of its own.
    parse_penalty: ClassVar = 1
    touches: ClassVar = ("unit", "artifact", "off_board")
    intent: ClassVar = HELPS

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return has_orders_at_hand(card)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        refresh(position, card)

    def each_worth(self) -> float:
        return 3.0


class SetCooldown(OnGwentCards):
    stored_as: ClassVar = "set_cooldown"
    en: ClassVar = ("set <the |>Cooldown to {n}", "set the Cooldown of {target} to {n}")
    ko: ClassVar = ("쿨다운을 {n}(으)로 맞춘다", "{target}의 쿨다운을 {n}(으)로 맞춘다")
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("cooldown",)
    touches: ClassVar = ("unit", "artifact", "off_board")
    n: int

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or card.zone == LEADER_ZONE

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.cooldown > self.n:
            cool_down(position, card, card.cooldown - self.n, source)
        card.cooldown = self.n

    def each_worth(self) -> float:
        return 1.0


class TriggerOther(OnGwentCards):
    stored_as: ClassVar = "trigger_other"
    en: ClassVar = ("trigger the {part} <ability |>of {target@anywhere:within}",)
    ko: ClassVar = ("{target@anywhere:within}의 {part} 능력을 발동한다",)
    touches: ClassVar = ("unit", "artifact", "pile")
    part: int

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return (card.is_open() or (self.part == VETERAN and card.zone <= GRAVE)) and (
            self.part == VITALITY or not card.has(LOCK)
        )

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if self.part == END_OF_TURN:
            set_off_turn_end(position, card)
        elif self.part == VITALITY:
            if card.turns > 0:
                position.tick(card)
        else:
            steps = card.printed.profit if self.part == PROFIT else card.printed.veteran
            if steps:
                position.start(steps, card.index, card.side)

    def each_worth(self) -> float:
        return 1.5


class Leader(Known):
    stored_as: ClassVar = "leader"
    en: ClassVar = ("{holder@one_holder} leader<| ability>",)
    ko: ClassVar = ("{holder@one_holder} 리더",)
    card_kinds: ClassVar = ("off_board",)
    holder: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [cast(GwentPosition, position).sides[holders_of(self.holder, frame)[0]].leader.index]
        return frame.next_it


class ReplaceLeader(Effect[GwentPosition]):
    stored_as: ClassVar = "replace_leader"
    en: ClassVar = ("replace your leader<| ability> with {made}",)
    ko: ClassVar = ("내 리더를 {made}(으)로 바꾼다",)
    made: Made

    def run(self, position: GwentPosition, frame: Frame) -> None:
        faces = [face for face in self.made.faces(position, frame) if face.is_leader]
        if faces and position.question is None and not position.config.leader_is_card:
            leader = position.sides[frame.seat].leader
            position.emit("transform", frame.seat, leader, position.cards[frame.source], detail="leader")
            leader.face = faces[0]
            leader.reset()
            position.note_abilities(leader)
            position.emit("transformed", frame.seat, leader, detail="leader")

    def worth(self) -> float:
        return 5.0


class UseCreated(Effect[GwentPosition]):
    """The special's text happens, but the card is not played, and goes nowhere."""

    stored_as: ClassVar = "use_created"
    en: ClassVar = ("do what {made} says",)
    ko: ClassVar = ("{made}의 효과를 적용한다",)
    made: Made

    def run(self, position: GwentPosition, frame: Frame) -> None:
        for face in [face for face in self.made.faces(position, frame) if face.kind == SPECIAL][:1]:
            card = position.create(face, frame.seat)
            position.emit("set_off", frame.seat, card, position.cards[frame.source], detail="special")
            start_those_that_work(position, face.when_played, card, frame.seat)

    def worth(self) -> float:
        return 4.0
