"""Recruiting from a pile, and discarding from a reserve row.

Whether a player is asked about a hidden pile depends only on whether it is empty.
"""

from typing import ClassVar, Final

from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules.cards import FIRST_RESERVE, OPERATION, PLACES, RESERVE, TRAP, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

# As a `kind` of card; the others are the kinds of hand ability.
ANY_CARD: Final = 0


def choose_recruit(position: PixelPosition, frame: Frame, pile: Cards) -> PixelCard | None:
    heroes = [card for card in pile if not card.printed.is_banned]
    return position.choose_card(frame, "card", heroes, True) if pile else None


class Recruit(Effect[PixelPosition]):
    stored_as: ClassVar = "recruit"
    en: ClassVar = ("recruit a <hero|card> from your {source}<| to any row| into any row| to any empty slot>",)
    ko: ClassVar = ("{source}에서 영웅 하나를 <빈칸에 |>배치한다",)
    gives: ClassVar = ("it", "choice")
    leaves_in: ClassVar = "play"
    source: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        places = [frame.seat * PLACES + slot for slot in side.empty_slots()]
        frame.next_it = []
        card = choose_recruit(position, frame, side.grave if self.source == GRAVE else side.hand) if places else None
        if card is None:
            return
        place = position.choose(frame, PICK_PLACE, "slot", places)
        if place >= 0:
            frame.next_it = [card.index]
            position.recruit(card, place % PLACES)

    def worth(self) -> float:
        return 4.0 if self.source == GRAVE else 2.0


class Replace(Targeted):
    stored_as: ClassVar = "replace"
    en: ClassVar = ("<swap|switch|exchange|replace> {target} with a <hero|card> <from|in> your hand",)
    ko: ClassVar = ("{target}을/를 손에 든 영웅 하나와 <맞바꾼다|교체한다>",)
    touches: ClassVar = ("unit", "corpse", "gone")
    gives: ClassVar = ("it",)
    leaves_in: ClassVar = "play"

    def run(self, position: PixelPosition, frame: Frame) -> None:
        unit = [card for card in position.sides[frame.seat].grid if card is not None and not card.is_leader]
        leaving: Cards = self.target.select_from(position, frame, unit)
        card = choose_recruit(position, frame, position.sides[frame.seat].hand) if leaving else None
        frame.next_it = frame.next_it if card is None else [card.index]
        frame.done = 0 if card is None else 1
        if card is not None:
            slot = leaving[0].slot
            position.take_back(leaving[0], position.cards[frame.source])
            position.recruit(card, slot)

    def worth(self) -> float:
        return 3.0


def _reserved(position: PixelPosition, frame: Frame, whose: int, kind: int) -> Cards:
    seat = frame.foe if whose else frame.seat
    cards = position.cards_in(seat, RESERVE) if position.can_touch(frame.seat, seat) else []
    return [card for card in cards if kind in (ANY_CARD, OPERATION if card.turns else TRAP)]


class DiscardAllReserved(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_all_reserved"
    en: ClassVar = ("<discard|destroy> <each|every|all> {kind@reserved} <in|from> {whose} reserve<| row>",)
    ko: ClassVar = ("{whose} 예비열<에 있는|의> {kind@reserved}을/를 <모두|전부> 버린다",)
    kind: int
    whose: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = _reserved(position, frame, self.whose, self.kind)
        for card in cards:
            position.discard(card, "spent")
        frame.done = len(cards)

    def worth(self) -> float:
        return 3.0


class DiscardReserved(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_reserved"
    en: ClassVar = ("<discard|destroy> a {kind@reserved} <in|from> {whose} reserve<| row>",)
    ko: ClassVar = ("{whose} 예비열<에 있는|의> {kind@reserved} 한 장을 버린다",)
    kind: int
    whose: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = _reserved(position, frame, self.whose, self.kind)
        # By place, since a trap is face down.
        places = [card.side * PLACES + FIRST_RESERVE + card.slot for card in cards]
        place = position.choose(frame, PICK_PLACE, "reserve", places) if places else -1
        frame.done = int(place >= 0)
        if place >= 0:
            position.discard(cards[places.index(place)], "spent")

    def worth(self) -> float:
        return 2.0
