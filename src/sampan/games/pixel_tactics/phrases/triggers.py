"""What only Pixel Tactics' abilities and traps can wait for."""

from typing import ClassVar

from sampan.effects.combat.phrases import Attacking
from sampan.effects.triggers import PERIOD_END, PERIOD_START, CardTrigger, Passage
from sampan.engine.frame import Frame
from sampan.engine.phrase import Trigger
from sampan.games.pixel_tactics.rules import cards, stats
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition


class IsRecruited(Passage):
    stored_as: ClassVar = "is_recruited"
    en: ClassVar = ("when {watched} <is recruited|enters play|comes into play>",)
    ko: ClassVar = ("{watched}이/가 배치된다",)
    event: ClassVar = cards.RECRUITED
    touches: ClassVar = ("unit",)


class Falls(Passage):
    stored_as: ClassVar = "falls"
    en: ClassVar = ("when {watched} <falls|is defeated|dies|becomes a corpse>",)
    ko: ClassVar = ("{watched}이/가 <쓰러진다|사망한다|죽는다>",)
    event: ClassVar = cards.FALLS
    gives: ClassVar = ("fall",)
    touches: ClassVar = ("unit", "leader")
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "destroyed"


class Casts(CardTrigger):
    stored_as: ClassVar = "casts"
    en: ClassVar = ("when {watched} <casts|uses> a spell",)
    ko: ClassVar = ("{watched}이/가 마법을 <쓴다|사용한다>",)
    event: ClassVar = cards.CASTS
    gives: ClassVar = ("spell",)
    touches: ClassVar = ("unit", "leader")


class DealsLethalDamage(CardTrigger):
    stored_as: ClassVar = "deals_lethal_damage"
    en: ClassVar = ("when {watched} deals lethal damage",)
    ko: ClassVar = ("{watched}이/가 <치명상을|치명적인 피해를> <입힌다|준다>",)
    event: ClassVar = cards.DOOMS
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("lethal",)
    other_party: ClassVar = "?"


class HasAttacked(Attacking):
    stored_as: ClassVar = "has_attacked"
    en: ClassVar = ("after {watched} attacks",)
    ko: ClassVar = ("{watched}이/가 <공격한 후|공격한 뒤|공격하고 나면><|에>",)
    event: ClassVar = cards.HAS_ATTACKED


class InTurn(Trigger[PixelPosition, PixelCard]):
    """Something that a player does in their turn."""

    is_foes: ClassVar[bool] = True

    def prepare(self) -> None:
        # Compiled, a class variable is slow to read.
        self.waits_for_foe = type(self).is_foes

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.active == (frame.foe if self.waits_for_foe else frame.seat)


class OrderTrigger(InTurn):
    """A card can have an order used in the other player's turn."""

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return subject is not None and subject.side == (frame.foe if self.waits_for_foe else frame.seat)


class OpponentOrders(OrderTrigger):
    stored_as: ClassVar = "opponent_orders"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the> <opponent|rival> <uses|plays|gives> an order",)
    ko: ClassVar = ("상대가 주문을 <쓴다|사용한다>",)
    event: ClassVar = cards.ORDERED
    gives: ClassVar = ("order",)


class YouOrder(OrderTrigger):
    stored_as: ClassVar = "you_order"
    en: ClassVar = ("when you <use|play|give> an order",)
    ko: ClassVar = ("<내가|당신이> 주문을 <쓴다|사용한다>",)
    event: ClassVar = cards.ORDERED
    gives: ClassVar = ("order",)
    is_foes: ClassVar = False


class ActionTrigger(InTurn):
    event: ClassVar = cards.TOOK_ACTION
    action_type: ClassVar[int] = stats.DRAWING

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.amount == type(self).action_type and super().fits(position, frame, subject)


class OpponentDraws(ActionTrigger):
    stored_as: ClassVar = "when_opponent_draws"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the> <opponent|rival> <takes|uses> <the|a> draw action",)
    ko: ClassVar = ("상대가 소집<|을 >한다",)


class YouDraw(ActionTrigger):
    stored_as: ClassVar = "you_draw"
    en: ClassVar = ("when you <take|use> <the|a> draw action",)
    ko: ClassVar = ("<내가|당신이> 소집<|을 >한다",)
    is_foes: ClassVar = False


class YouDrawCard(Trigger[PixelPosition, PixelCard]):
    """The event's amount is the seat that drew."""

    stored_as: ClassVar = "you_draw_card"
    en: ClassVar = ("when you draw a card",)
    ko: ClassVar = ("<내가|당신이> 카드를 뽑는다",)
    event: ClassVar = cards.DREW

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.amount == frame.seat


class OpponentDrawsCard(Trigger[PixelPosition, PixelCard]):
    stored_as: ClassVar = "opponent_draws_card"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the|an> <opponent|rival> draws a card",)
    ko: ClassVar = ("상대가 카드를 뽑는다",)
    event: ClassVar = cards.DREW

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.amount == frame.foe


class OpponentClears(ActionTrigger):
    stored_as: ClassVar = "opponent_clears"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the> <opponent|rival> <takes|uses> <the|a> clear action",)
    ko: ClassVar = ("상대가 매장<을 |>한다",)
    action_type: ClassVar = stats.CLEARING


class YouClear(ActionTrigger):
    stored_as: ClassVar = "you_clear"
    en: ClassVar = ("when you <take|use> <the|a> clear action",)
    ko: ClassVar = ("<내가|당신이> 매장<을 |>한다",)
    action_type: ClassVar = stats.CLEARING
    is_foes: ClassVar = False


class YouClearCorpse(Trigger[PixelPosition, PixelCard]):
    """By the action or by an effect. The event's amount is the seat that cleared."""

    stored_as: ClassVar = "you_clear_corpse"
    en: ClassVar = ("when you clear a corpse",)
    ko: ClassVar = ("<내가|당신이> 시체를 매장한다",)
    event: ClassVar = cards.CLEARED

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.amount == frame.seat


class OpponentClearsCorpse(Trigger[PixelPosition, PixelCard]):
    stored_as: ClassVar = "opponent_clears_corpse"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the|an> <opponent|rival> clears a corpse",)
    ko: ClassVar = ("상대가 시체를 매장한다",)
    event: ClassVar = cards.CLEARED

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.amount == frame.foe


class OpponentSetsTrap(ActionTrigger):
    stored_as: ClassVar = "opponent_sets_trap"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the> <opponent|rival> <sets|plays> a trap",)
    ko: ClassVar = ("상대가 함정을 <설치한다|놓는다>",)
    action_type: ClassVar = stats.TRAPPING


class OpponentOperates(ActionTrigger):
    stored_as: ClassVar = "opponent_operates"
    names_opponent: ClassVar = True
    en: ClassVar = ("when <your|the> <opponent|rival> <starts|plays> an operation",)
    ko: ClassVar = ("상대가 작전을 <개시한다|사용한다>",)
    action_type: ClassVar = stats.OPERATING


class WaveEnds(Trigger[PixelPosition, PixelCard]):
    stored_as: ClassVar = "wave_ends"
    en: ClassVar = ("at the end of <each|every|the> wave",)
    ko: ClassVar = ("<|각 |매 >웨이브가 끝날 때<마다|>", "<|각 |매 >웨이브 종료 시")
    event: ClassVar = PERIOD_END


class WaveStarts(Trigger[PixelPosition, PixelCard]):
    stored_as: ClassVar = "wave_starts"
    en: ClassVar = ("at the <start|beginning> of <each|every|the> wave",)
    ko: ClassVar = ("<|각 |매 >웨이브가 시작될 때<마다|>", "<|각 |매 >웨이브 시작 시")
    event: ClassVar = PERIOD_START


class InWave(Trigger[PixelPosition, PixelCard]):
    row: int

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.wave == self.row


class RowsWaveEnds(InWave):
    stored_as: ClassVar = "rows_wave_ends"
    en: ClassVar = ("at the end of <each|every|the> {row} wave",)
    ko: ClassVar = ("{row} 웨이브가 끝날 때<마다|>", "{row} 웨이브 종료 시")
    event: ClassVar = PERIOD_END


class RowsWaveStarts(InWave):
    stored_as: ClassVar = "rows_wave_starts"
    en: ClassVar = ("at the <start|beginning> of <each|every|the> {row} wave",)
    ko: ClassVar = ("{row} 웨이브가 시작될 때<마다|>", "{row} 웨이브 시작 시")
    event: ClassVar = PERIOD_START
