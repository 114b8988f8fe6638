"""What only the One-Punch Man TCG's abilities can wait for."""

from typing import ClassVar

from sampan.effects.combat.phrases import Attacking, BeingAttacked
from sampan.effects.combat.triggers import AttacksCard, OtherParty
from sampan.effects.piles import holders_of
from sampan.effects.triggers import TURN_START, CardTrigger, Passage
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Trigger
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules import cards


class YouStartSecond(Trigger[AnyPosition, Card]):
    stored_as: ClassVar = "you_start_second"
    en: ClassVar = ("on your first turn as <|the >second player",)
    ko: ClassVar = ("<후공|후공의|후공이면> 첫 턴에",)
    event: ClassVar = TURN_START

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.turn == 2 and position.active == frame.seat


class BeforeAttacking(Attacking):
    stored_as: ClassVar = "before_attacking"
    en: ClassVar = ("before {watched} attacks",)
    ko: ClassVar = ("{watched}이/가 공격하기 <전에|직전에>",)
    event: ClassVar = cards.ABOUT_TO_ATTACK
    keywords: ClassVar = ("before",)


class BeforeBeingAttacked(BeingAttacked):
    stored_as: ClassVar = "before_being_attacked"
    en: ClassVar = ("before {watched} is attacked",)
    ko: ClassVar = ("{watched}이/가 <공격받기|공격을 받기|공격당하기> <전에|직전에>",)
    event: ClassVar = cards.ABOUT_TO_BE_ATTACKED
    keywords: ClassVar = ("before",)


class Arrives(Passage):
    stored_as: ClassVar = "arrives"
    en: ClassVar = ("when {watched} arrives",)
    ko: ClassVar = ("{watched}이/가 <전장에 나온다|등장한다>",)
    event: ClassVar = cards.ARRIVES
    keywords: ClassVar = ("arrive",)
    touches: ClassVar = ("unit",)


class IsDeployed(Passage):
    stored_as: ClassVar = "is_deployed"
    en: ClassVar = ("when {watched} is deployed",)
    ko: ClassVar = ("{watched}이/가 출격한다",)
    event: ClassVar = cards.DEPLOYED
    touches: ClassVar = ("unit",)


class IsSummoned(Passage):
    stored_as: ClassVar = "is_summoned"
    en: ClassVar = ("when {watched} is summoned",)
    ko: ClassVar = ("{watched}이/가 소환된다",)
    event: ClassVar = cards.SUMMONED
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "summoned"


class Retires(Passage):
    stored_as: ClassVar = "retires"
    en: ClassVar = ("when {watched} <retires|is retired>",)
    ko: ClassVar = ("{watched}이/가 <리타이어한다|리타이어된다>",)
    event: ClassVar = cards.RETIRES
    touches: ClassVar = ("unit",)
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "destroyed"


class Killer(OtherParty):
    stored_as: ClassVar = "killer"
    en: ClassVar = ("the killer",)
    ko: ClassVar = ("처치자",)
    keywords: ClassVar = ("kill",)


class RetiresToPay(Passage):
    stored_as: ClassVar = "retires_to_pay"
    en: ClassVar = ("when {watched} <is retired|retires> to pay <for a deployment|a deploy cost|a cost>",)
    ko: ClassVar = ("{watched}이/가 출격 비용<으로|을 위해| 감면을 위해> <리타이어한다|리타이어된다>",)
    event: ClassVar = cards.PAYS
    touches: ClassVar = ("unit",)
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "destroyed"


class BeforeAttackingCard(AttacksCard):
    stored_as: ClassVar = "before_attacking_card"
    en: ClassVar = ("before {watched} attacks {watched2}",)
    ko: ClassVar = ("{watched}이/가 {watched2}을/를 공격하기 <전에|직전에>",)
    event: ClassVar = cards.ABOUT_TO_ATTACK_CARD
    keywords: ClassVar = ("before",)


class Uses(CardTrigger):
    stored_as: ClassVar = "uses"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <uses|activates> {use}",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 {use}을/를 <쓴다|사용한다|발동한다>",)
    event: ClassVar[int] = cards.USES
    gives: ClassVar = ("use",)
    use: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.event_amount & self.use != 0 and super().fits(position, frame, subject)


class BeforeUsing(Uses):
    stored_as: ClassVar = "before_using"
    en: ClassVar = ("before {watched} <uses|activates> {use}",)
    ko: ClassVar = ("{watched}이/가 {use}을/를 <쓰기|사용하기|발동하기> <전에|직전에>",)
    event: ClassVar = cards.ABOUT_TO_USE


class Finishes(CardTrigger):
    stored_as: ClassVar = "finishes"
    en: ClassVar = ("when {watched} finishes<| acting| its actions>",)
    ko: ClassVar = ("{watched}이/가 <행동을 마친다|행동을 종료한다|행동 종료한다>",)
    event: ClassVar = cards.FINISHES
    touches: ClassVar = ("unit",)


class GetsStatus(CardTrigger):
    stored_as: ClassVar = "gets_status"
    en: ClassVar = ("when {watched} <gets|gains|receives|is given> <a |>{status@some_status:singular}< counter|>",)
    ko: ClassVar = (
        "{watched}이/가 {status@some_status}<| 상태>에 걸린다",
        "{watched}이/가 {status@some_status} 카운터를 <받는다|얻는다>",
        "{watched}<에게|에> {status@some_status} 카운터가 놓인다",
    )
    event: ClassVar = cards.GETS_STATUS
    touches: ClassVar = ("unit",)
    status: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return self.status in (cards.ANY_STATUS, position.event_amount) and super().fits(position, frame, subject)


class DrawsCard(Trigger[AnyPosition, Card]):
    stored_as: ClassVar = "draws_card"
    en: ClassVar = ("when {doer} draws/draw a card",)
    ko: ClassVar = ("{doer} 카드를 뽑는다",)
    event: ClassVar = cards.DRAWS
    doer: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.event_amount in holders_of(self.doer, frame)


class GameStarts(Trigger[AnyPosition, Card]):
    stored_as: ClassVar = "game_starts"
    en: ClassVar = ("at the <start|beginning> of the <game|match>",)
    ko: ClassVar = ("게임이 <시작될|시작할> 때", "게임 시작 시")
    event: ClassVar = TURN_START

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.turn == 1
