"""Choices that the opponent makes, and choices of several cards that say that those differ."""

from typing import ClassVar, cast

from sampan.effects.selectors import Chosen, Group, UpTo
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules.position import PixelPosition


class Distinct(Chosen):
    stored_as: ClassVar = "distinct"
    en: ClassVar = ("{n} different {noun}",)
    ko: ClassVar = ("서로 다른 {noun} {n}<명|개|장|구>",)
    implied: ClassVar = {}
    # They differ from each other, and not from this card.
    parse_penalty: ClassVar = -1


class UpToDistinct(UpTo):
    stored_as: ClassVar = "up_to_distinct"
    en: ClassVar = ("up to {n} different {noun}",)
    ko: ClassVar = ("서로 다른 {noun} 최대 {n}<명|개|장|구>", "최대 {n}<명|개|장|구>의 서로 다른 {noun}")
    implied: ClassVar = {}
    parse_penalty: ClassVar = -1


def _asked_of_foe(position: AnyPosition, frame: Frame, topic: str, cards: list[Card]) -> Card | None:
    if not cards:
        return None
    seat, frame.seat = frame.seat, frame.foe
    card = position.choose_card(frame, topic, cards)
    frame.seat = seat
    return card


class ChosenByOpponent(Group):
    stored_as: ClassVar = "chosen_by_opponent"
    category: ClassVar = "nearby"
    en: ClassVar = ("a {noun} <of your opponent's choice|chosen by your opponent|that your opponent chooses>",)
    ko: ClassVar = ("상대가 고르는 {noun} 하나",)
    gives: ClassVar = ("it", "choice")
    names_opponent: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards = [card for card in self.noun.among(position, frame, pool) if card.zone == BOARD]
        card = _asked_of_foe(position, frame, "target", position.choosable(frame.seat, cards))
        return [] if card is None else [card]


class OpponentReveals(Effect[PixelPosition]):
    stored_as: ClassVar = "opponent_reveals"
    en: ClassVar = ("<your|the> <opponent|rival> reveals a card of their choice from their hand",)
    ko: ClassVar = ("상대<가|는> 손에서 카드 한 장을 골라 공개한다",)
    gives: ClassVar = ("it", "choice")
    keywords: ClassVar = ("reveal",)
    names_opponent: ClassVar = True
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "revealed"

    def run(self, position: PixelPosition, frame: Frame) -> None:
        common = cast(AnyPosition, position)
        hand = common.sides[frame.foe].hand if position.can_touch(frame.seat, frame.foe) else []
        chosen = _asked_of_foe(common, frame, "card", hand)
        frame.next_it = [] if chosen is None else [chosen.index]
        if chosen is not None:
            card = position.cards[chosen.index]
            position.note_picked(frame, [card])
            position.reveal_card(frame, card)

    def worth(self) -> float:
        return 0.3
