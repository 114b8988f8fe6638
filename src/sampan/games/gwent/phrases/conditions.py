"""What an "if" can ask only in Gwent, and Tribute."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.games.gwent.rules.events import TRIBUTE_PAID
from sampan.games.gwent.rules.player_rules import TRIBUTE_DISCOUNT, rule_change
from sampan.games.gwent.rules.position import GwentPosition

GwentCondition = Condition[GwentPosition]


class PlayedFrom(Condition[GwentPosition]):
    stored_as: ClassVar = "played_from"
    en: ClassVar = ("<this card was |this unit was |>played from <your|the> {pile}",)
    ko: ClassVar = ("이 카드를 {pile}에서 <냈다면|낼 경우|낸 경우>", "{pile}에서 이 카드를 냈다면")
    pile: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].played_from == self.pile


class RevealedTheStronger(Condition[GwentPosition]):
    stored_as: ClassVar = "revealed_the_stronger"
    en: ClassVar = ("yours has <more|higher> power",)
    ko: ClassVar = ("<내|당신|당신이 공개한> 유닛의 전력이 더 <높다면|높으면>",)
    needs: ClassVar = ("joust",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return frame.noted("joust") > 0


class OpponentPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "opponent_passed"
    en: ClassVar = ("your opponent has passed",)
    ko: ClassVar = ("상대가 <패스했다면|패스한 경우>",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[1 - frame.seat].passed


class NobodyPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "nobody_passed"
    en: ClassVar = ("neither player has passed",)
    ko: ClassVar = ("아무도 패스하지 않았다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return not position.sides[0].passed and not position.sides[1].passed


class Standing(Condition[GwentPosition]):
    stored_as: ClassVar = "standing"
    en: ClassVar = ("you are {standing}<| the round>", "you are {standing}<| the round> by more than {n}<| power>")
    ko: ClassVar = ("내가 {standing} 있다면", "내가 {n}점 넘게 {standing} 있다면")
    implied: ClassVar = {"n": "0"}
    standing: int
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return self.standing * lead_of(position, frame.seat) > self.n


def lead_of(position: GwentPosition, seat: int) -> int:
    return position.sides[seat].score() - position.sides[1 - seat].score()


class UsedLeader(Condition[GwentPosition]):
    stored_as: ClassVar = "used_leader"
    en: ClassVar = ("you used your leader this turn", "your leader's ability was used this turn")
    ko: ClassVar = ("<이번|이> 턴에 <|당신의 >리더를 <사용했다면|사용한 경우>",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.used_leader and position.active == frame.seat


class NoDuplicates(Condition[GwentPosition]):
    stored_as: ClassVar = "no_duplicates"
    en: ClassVar = ("your starting deck has no duplicates",)
    ko: ClassVar = ("<내 시작|당신의 원래> 덱에 중복된 카드가 없다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        deck = position.starting_decks[frame.seat]
        return len({face.number for face in deck}) == len(deck)


class RowEffectIsOut(Condition[GwentPosition]):
    stored_as: ClassVar = "row_effect_is_out"
    en: ClassVar = ("{row_effect} is <|anywhere >on the <board|battlefield>",)
    ko: ClassVar = ("{row_effect}이/가 적용된 전열이 있다면",)
    row_effect: str

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return any(effect.printed.id == self.row_effect for effect in position.row_effects)


class Tribute(Condition[GwentPosition]):
    stored_as: ClassVar = "tribute"
    category: ClassVar = "gate"
    aspect: ClassVar = "tribute"
    en: ClassVar = ("Tribute {n}",)
    ko: ClassVar = ("공물 {n}",)
    keywords: ClassVar = ("tribute",)
    gives: ClassVar = ("choice",)
    n: int

    def cost(self, position: GwentPosition, frame: Frame) -> int:
        discount = rule_change(position, frame.seat, TRIBUTE_DISCOUNT) if position.has_rule_changes else 0
        return max(self.n + self.added(position, frame) - discount, 0)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        cost = self.cost(position, frame)
        if position.sides[frame.seat].coins < cost or not position.confirm(frame, "tribute"):
            return False
        position.gain_coins(frame.seat, -cost)
        position.announce(TRIBUTE_PAID, None, frame.seat, cost)
        return True
