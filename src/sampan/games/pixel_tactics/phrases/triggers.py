"""What Pixel Tactics' abilities and traps can wait for."""

from typing import ClassVar

from sampan.effects.triggers import TURN_END, TURN_START, CardTrigger, Passage
from sampan.engine.frame import Frame
from sampan.engine.phrase import Trigger
from sampan.games.pixel_tactics.rules import cards, stats
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition


class IsRecruited(Passage):
    en: ClassVar = ("when {watched} <is recruited|enters play|comes into play>",)
    ko: ClassVar = ("{watched}이/가 배치된다",)
    event: ClassVar = cards.RECRUITED


class Falls(Passage):
    en: ClassVar = ("when {watched} <falls|is defeated|dies|becomes a corpse>",)
    ko: ClassVar = ("{watched}이/가 <쓰러진다|사망한다|죽는다>",)
    event: ClassVar = cards.FALLS


class Casts(CardTrigger):
    en: ClassVar = ("when {watched} <casts|uses> a spell",)
    ko: ClassVar = ("{watched}이/가 마법을 <쓴다|사용한다>",)
    event: ClassVar = cards.CASTS
    gives: ClassVar = ("spell",)


class Moves(CardTrigger):
    en: ClassVar = ("when {watched} <moves|is moved>",)
    ko: ClassVar = ("{watched}이/가 <이동한다|움직인다>",)
    event: ClassVar = cards.MOVED


class IsHealed(CardTrigger):
    en: ClassVar = ("when {watched} is healed",)
    ko: ClassVar = ("{watched}이/가 <회복한다|치유된다>",)
    event: ClassVar = cards.HEALED
    gives: ClassVar = ("hurt",)


class DealsDamage(CardTrigger):
    en: ClassVar = ("when {watched} deals damage",)
    ko: ClassVar = ("{watched}이/가 피해를 <준다|입힌다>",)
    event: ClassVar = cards.HURTS
    gives: ClassVar = ("hurt",)


class DealsLethalDamage(CardTrigger):
    en: ClassVar = ("when {watched} deals lethal damage",)
    ko: ClassVar = ("{watched}이/가 <치명상을|치명적인 피해를> <입힌다|준다>",)
    event: ClassVar = cards.DOOMS
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("lethal",)


class HasAttacked(CardTrigger):
    en: ClassVar = ("after {watched} attacks",)
    ko: ClassVar = ("{watched}이/가 <공격한 후|공격한 뒤|공격하고 나면><|에>",)
    event: ClassVar = cards.HAS_ATTACKED
    gives: ClassVar = ("attack",)


class InTurn(Trigger[PixelPosition, PixelCard]):
    """Something that a player does in their turn."""

    is_foes: ClassVar[bool] = True

    def prepare(self) -> None:
        # Compiled, a class variable is slow to read.
        self.waits_for_foe = type(self).is_foes

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.active == (frame.foe if self.waits_for_foe else frame.seat)


class OpponentOrders(InTurn):
    en: ClassVar = ("when <your|the> <opponent|rival> <uses|plays|gives> an order",)
    ko: ClassVar = ("상대가 주문을 <쓴다|사용한다>",)
    event: ClassVar = cards.ORDERED
    gives: ClassVar = ("order",)


class YouOrder(InTurn):
    en: ClassVar = ("when you <use|play|give> an order",)
    ko: ClassVar = ("<내가|당신이> 주문을 <쓴다|사용한다>",)
    event: ClassVar = cards.ORDERED
    gives: ClassVar = ("order",)
    is_foes: ClassVar = False


class OpponentsTurnStarts(InTurn):
    en: ClassVar = ("at the <start|beginning> of <your|the> <opponent|rival>'s turn",)
    ko: ClassVar = ("상대<|의> 턴이 <시작될|시작할> 때<|마다>",)
    event: ClassVar = TURN_START


class OpponentsTurnEnds(InTurn):
    en: ClassVar = ("at the end of <your|the> <opponent|rival>'s turn",)
    ko: ClassVar = ("상대<|의> 턴이 끝날 때<|마다>",)
    event: ClassVar = TURN_END


class ActionTrigger(InTurn):
    event: ClassVar = cards.TOOK_ACTION
    action_type: ClassVar[int] = stats.DRAWING

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return frame.value == type(self).action_type and super().fits(position, frame, subject)


class OpponentDraws(ActionTrigger):
    en: ClassVar = ("when <your|the> <opponent|rival> <takes|uses> <the|a> draw action",)
    ko: ClassVar = ("상대가 소집<|을 >한다",)


class YouDraw(ActionTrigger):
    en: ClassVar = ("when you <take|use> <the|a> draw action",)
    ko: ClassVar = ("<내가|당신이> 소집<|을 >한다",)
    is_foes: ClassVar = False


class OpponentClears(ActionTrigger):
    en: ClassVar = ("when <your|the> <opponent|rival> <takes|uses> <the|a> clear action",)
    ko: ClassVar = ("상대가 <매장|매장을 |시체를 매장>한다",)
    action_type: ClassVar = stats.CLEARING


class YouClear(ActionTrigger):
    en: ClassVar = ("when you <take|use> <the|a> clear action",)
    ko: ClassVar = ("<내가|당신이> <매장|매장을 |시체를 매장>한다",)
    action_type: ClassVar = stats.CLEARING
    is_foes: ClassVar = False


class OpponentSetsTrap(ActionTrigger):
    en: ClassVar = ("when <your|the> <opponent|rival> <sets|plays> a trap",)
    ko: ClassVar = ("상대가 함정을 <설치한다|놓는다>",)
    action_type: ClassVar = stats.TRAPPING


class OpponentOperates(ActionTrigger):
    en: ClassVar = ("when <your|the> <opponent|rival> <starts|plays> an operation",)
    ko: ClassVar = ("상대가 작전을 <개시한다|사용한다>",)
    action_type: ClassVar = stats.OPERATING


class WaveEnds(Trigger[PixelPosition, PixelCard]):
    en: ClassVar = ("at the end of <each|every|the> wave",)
    ko: ClassVar = ("<|각 |매 >웨이브가 끝날 때<마다|>", "<|각 |매 >웨이브 종료 시")
    event: ClassVar = cards.WAVE_END


class WaveStarts(Trigger[PixelPosition, PixelCard]):
    en: ClassVar = ("at the <start|beginning> of <each|every|the> wave",)
    ko: ClassVar = ("<|각 |매 >웨이브가 시작될 때<마다|>", "<|각 |매 >웨이브 시작 시")
    event: ClassVar = cards.WAVE_START


class InWave(Trigger[PixelPosition, PixelCard]):
    row: int

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.wave == self.row


class RowsWaveEnds(InWave):
    en: ClassVar = ("at the end of <each|every|the> {row} wave",)
    ko: ClassVar = ("{row} 웨이브가 끝날 때<마다|>", "{row} 웨이브 종료 시")
    event: ClassVar = cards.WAVE_END


class RowsWaveStarts(InWave):
    en: ClassVar = ("at the <start|beginning> of <each|every|the> {row} wave",)
    ko: ClassVar = ("{row} 웨이브가 시작될 때<마다|>", "{row} 웨이브 시작 시")
    event: ClassVar = cards.WAVE_START


class RoundEnds(Trigger[PixelPosition, PixelCard]):
    en: ClassVar = ("at the end of <each|every|the> round",)
    ko: ClassVar = ("<|각 |매 >라운드가 끝날 때<마다|>", "<|각 |매 >라운드 종료 시")
    event: ClassVar = cards.WAVE_END

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.wave == cards.REAR


class RoundStarts(Trigger[PixelPosition, PixelCard]):
    en: ClassVar = ("at the <start|beginning> of <each|every|the> round",)
    ko: ClassVar = ("<|각 |매 >라운드가 시작될 때<마다|>", "<|각 |매 >라운드 시작 시")
    event: ClassVar = cards.WAVE_START

    def fits(self, position: PixelPosition, frame: Frame, subject: PixelCard | None) -> bool:
        return position.wave == cards.VANGUARD
