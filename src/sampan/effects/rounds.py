"""Triggers for the games that are played in rounds."""

from typing import ClassVar

from sampan.effects.position import AnyEffectPosition
from sampan.effects.triggers import PERIOD_END, PERIOD_START
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Trigger


class RoundStarts(Trigger[AnyEffectPosition, Card]):
    stored_as: ClassVar = "round_starts"
    en: ClassVar = ("at the <start|beginning> of <each|every|the> round", "on round start")
    ko: ClassVar = ("<|각 |매 >라운드가 시작될 때<|마다>", "<|각 |매 >라운드 시작 시")
    event: ClassVar = PERIOD_START

    def fits(self, position: AnyEffectPosition, frame: Frame, subject: Card | None) -> bool:
        return position.is_round_edge(True)


class RoundEnds(Trigger[AnyEffectPosition, Card]):
    stored_as: ClassVar = "round_ends"
    en: ClassVar = ("at the end of <each|every|the> round", "on round end")
    ko: ClassVar = ("<|각 |매 >라운드가 끝날 때<|마다>", "<|각 |매 >라운드 종료 시")
    event: ClassVar = PERIOD_END

    def fits(self, position: AnyEffectPosition, frame: Frame, subject: Card | None) -> bool:
        return position.is_round_edge(False)
