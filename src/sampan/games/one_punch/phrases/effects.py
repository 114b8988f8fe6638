"""Summoning, further actions, taking control and winning."""

from typing import Any, ClassVar, Final

from sampan.effects.combat.perks import NO_ATTACKS
from sampan.effects.selectors import Chosen
from sampan.effects.stats import THIS_TURN
from sampan.effects.targets import OnCards
from sampan.engine.card import BOARD, DECK, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Effect, Noun, Selector
from sampan.games.one_punch.rules.cards import NEXUS, PunchCard
from sampan.games.one_punch.rules.perks import EXTRA_ATTACKS
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import walkable
from sampan.games.one_punch.rules.summoning import SUMMON_STEPS, bring, room, room_to_summon

# Bits of what a unit may do again.
ATTACKING: Final = 1
MOVING: Final = 2


class Summon(Effect[PunchPosition]):
    stored_as: ClassVar = "summon"
    en: ClassVar = ("summon {target} from your {pile}",)
    ko: ClassVar = ("<|내 >{pile}에서 {target}을/를 소환한다",)
    keywords: ClassVar = ("summon",)
    gives: ClassVar = ("it",)
    card_place: ClassVar = "pile"
    leaves_in: ClassVar = "play"
    result_name: ClassVar = "summoned"
    target: Selector[Any, Any]
    pile: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        frame.next_it = []
        most = min(room_to_summon(position, frame.seat), len(position.sides[frame.seat].pile(self.pile)))
        if not most:
            return
        position.open_pile(frame.seat, self.pile, frame.seat)
        cards = self._find(position, frame, position.cards_in(frame.seat, self.pile), most)
        if position.question is not None:
            return
        frame.next_it = [card.index for card in cards]
        for card in reversed(cards):
            bring(position, card, SUMMON_STEPS)
        if self.pile == DECK:
            position.shuffle(frame.seat)

    def _find(self, position: PunchPosition, frame: Frame, pile: list[PunchCard], most: int) -> list[PunchCard]:
        target = self.target
        if not isinstance(target, Chosen):
            found: list[PunchCard] = self.target.find(position, frame, pile)
            return found[:most]
        # The pile is secret, so its owner is asked whatever it holds, and may decline (OP-17).
        noun: Noun[Any, Any] = target.noun
        return position.choose_in_secret(frame, "target", noun.among(position, frame, pile), min(target.n, most))

    def worth(self) -> float:
        return 3.0


class ActsAgain(OnCards[PunchPosition, PunchCard]):
    stored_as: ClassVar = "acts_again"
    en: ClassVar = ("{target:named} <can|may> {action} <again|one more time|an additional time>< this turn|>",)
    ko: ClassVar = ("<|이번 턴에 >{target:named}<은/는|이/가> <이번 턴에 |><한 번 더|1번 더|다시> {action}할 수 있다",)
    keywords: ClassVar = ("more_attacks",)
    touches: ClassVar = ("unit",)
    intent: ClassVar = HELPS
    action: int

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        position.refresh()
        is_able = self.action & MOVING != 0 or not card.modified(NO_ATTACKS)
        return card.piece != NEXUS and card.side == position.active and is_able

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        if card.finished:
            # What it gave up by finishing stays spent.
            card.finished, card.acted = False, True
            card.attacks, card.steps_taken = (
                max(card.attacks, card.attacks_allowed()),
                max(card.steps_taken, card.speed),
            )
        if self.action & MOVING:
            card.steps_taken = 0
            position.emit("steps", card.side, card, source)
        if self.action & ATTACKING:
            position.grant(card, Grant(EXTRA_ATTACKS, 1, THIS_TURN, source.index))

    def each_worth(self) -> float:
        return 3.0 * (self.action & ATTACKING) + 0.5 * (self.action & MOVING)


class FinishUnit(OnCards[PunchPosition, PunchCard]):
    stored_as: ClassVar = "finish_unit"
    en: ClassVar = ("finish {target}", "{target} finishes<| acting| its actions>")
    ko: ClassVar = ("{target}<의 행동을 종료시킨다|을/를 행동 종료시킨다|은/는 행동 종료한다|은/는 행동을 종료한다>",)
    touches: ClassVar = ("unit",)
    intent: ClassVar = HARMS

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.piece != NEXUS and card.side == position.active and not card.finished

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        position.finish_unit(card)

    def each_worth(self) -> float:
        return 1.0


class TakeControl(OnCards[PunchPosition, PunchCard]):
    stored_as: ClassVar = "take_control"
    en: ClassVar = ("<take|gain> control of {target}",)
    ko: ClassVar = (
        "{target}의 <조종권|컨트롤|제어권>을/를 <얻는다|가져온다|빼앗는다>",
        "{target}을/를 아군으로 만든다",
    )
    keywords: ClassVar = ("control",)
    touches: ClassVar = ("unit",)
    intent: ClassVar = HARMS

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        is_enemy = card.zone == BOARD and card.piece != NEXUS and card.side != frame.seat
        return is_enemy and room(position, frame.seat) > 0 and walkable(frame.seat) >> card.square & 1 == 1

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        position.remove_from_zone(card)
        card.side = frame.seat
        card.stand_upright()
        position.enter(card, card.square)
        position.emit("control", frame.seat, card, source)

    def each_worth(self) -> float:
        return 10.0


class Win(Effect[PunchPosition]):
    stored_as: ClassVar = "win"
    en: ClassVar = ("<you win|win> the <game|match>",)
    ko: ClassVar = ("<게임에서 |>승리한다",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        position.finish(1 << frame.seat, "ability")

    def worth(self) -> float:
        return 8.0
