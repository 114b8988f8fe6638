"""What Pixel Tactics' cards can do to the cards in the units."""

from typing import Any, ClassVar

from sampan.effects.stats import NO_MOVES
from sampan.effects.targets import OnCards
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import HELPS, Effect, Noun, Selector
from sampan.games.pixel_tactics.rules.cards import CLEARED, PLACES, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards
from sampan.games.pixel_tactics.rules.stats import UNCLEARABLE


class Targeted(OnCards[PixelPosition, PixelCard]):
    """An effect that runs in a way of its own."""

    touches: ClassVar[tuple[str, ...]] = ("unit", "leader")

    def pieces(self, position: PixelPosition, frame: Frame) -> Cards:
        """The heroes and corpses among its targets."""
        cards = position.affected(frame, self.target.select(position, frame))
        return [card for card in cards if not card.is_leader and position.can_touch(frame.seat, card.side)]

    def corpses(self, position: PixelPosition, frame: Frame) -> Cards:
        return [card for card in self.pieces(position, frame) if card.is_corpse]


class OnCorpses(Targeted):
    touches: ClassVar = ("corpse", "gone")

    def reaches(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_corpse


class Clear(OnCorpses):
    stored_as: ClassVar = "clear"
    en: ClassVar = ("<clear|bury> {target}",)
    ko: ClassVar = ("{target}을/를 매장한다",)
    leaves_in: ClassVar = "gone"

    def run(self, position: PixelPosition, frame: Frame) -> None:
        position.refresh()
        corpses = [card for card in self.corpses(position, frame) if not card.has(UNCLEARABLE)]
        for card in corpses:
            position.discard(card, "clear")
            position.fire(CLEARED, None, frame.seat, frame.seat)
        frame.done = len(corpses)

    def worth(self) -> float:
        return 0.8


class Revive(OnCorpses):
    stored_as: ClassVar = "revive"
    en: ClassVar = ("<revive|resurrect> {target}", "<return|restore> {target} to life")
    ko: ClassVar = ("{target}을/를 <되살린다|부활시킨다>",)
    leaves_in: ClassVar = "play"
    result_name: ClassVar = "revived"

    def run(self, position: PixelPosition, frame: Frame) -> None:
        corpses = self.corpses(position, frame)
        frame.done = len(corpses)
        for card in corpses:
            card.is_corpse = False
            card.spent = True
            position.stale = True
            position.emit("revive", card.side, card, position.cards[frame.source])

    def worth(self) -> float:
        return 4.0


def movable(position: PixelPosition, frame: Frame, cards: Cards) -> Cards:
    position.refresh()
    return [
        card
        for card in cards
        if not (card.is_leader or card.has(NO_MOVES)) and position.can_touch(frame.seat, card.side)
    ]


class MoveHero(Targeted):
    stored_as: ClassVar = "move_hero"
    en: ClassVar[tuple[str, ...]] = ("move {target} to <an|any|another> empty <slot|space|position>", "move {target}")
    ko: ClassVar = ("{target}을/를 <빈칸|빈자리>(으)로 <옮긴다|이동시킨다>",)
    touches: ClassVar[tuple[str, ...]] = ("unit",)
    result_name: ClassVar = "moved"

    def movers(self, position: PixelPosition, frame: Frame) -> Cards:
        return position.targets(frame, self.target)

    def can_do(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return len(movable(position, frame, [card])) > 0 and len(position.sides[card.side].empty_slots()) > 0

    def run(self, position: PixelPosition, frame: Frame) -> None:
        moves: list[tuple[PixelCard, int]] = []
        for card in movable(position, frame, self.movers(position, frame)):
            taken = [place for _, place in moves]
            empty = [card.side * PLACES + slot for slot in position.sides[card.side].empty_slots()]
            places = [place for place in empty if place not in taken]
            if places:
                moves.append((card, position.choose(frame, PICK_PLACE, "slot", places)))
        if position.question is None:
            for card, place in moves:
                position.move(card, card.side, place % PLACES)
            frame.done = len(moves)

    def worth(self) -> float:
        return 1.0


class MoveHeroOrCorpse(MoveHero):
    """Completion puts this in the place of a move whose words can mean a corpse."""

    stored_as: ClassVar = "move_hero_or_corpse"
    en: ClassVar = ("move {target} to an empty slot",)
    ko: ClassVar = ("{target}을/를 빈칸으로 옮긴다",)
    is_read: ClassVar = False
    touches: ClassVar = ("unit", "corpse")

    def movers(self, position: PixelPosition, frame: Frame) -> Cards:
        return self.pieces(position, frame)


class SwitchWith(Targeted):
    stored_as: ClassVar = "switch_with"
    en: ClassVar = ("<switch|swap|exchange> {target} with {target2}",)
    ko: ClassVar = ("{target}을/를 {target2}와/과 <교체한다|맞바꾼다>",)
    touches: ClassVar = ("unit", "corpse", "gone")
    target2: Selector[Any, Any]

    def can_do(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return not card.is_leader and len(movable(position, frame, [card])) > 0

    def run(self, position: PixelPosition, frame: Frame) -> None:
        frame.done = 0
        for one in movable(position, frame, self.pieces(position, frame))[:1]:
            unit = position.affected(frame, [card for card in position.sides[one.side].standing() if card is not one])
            partners: Cards = self.target2.select_from(position, frame, movable(position, frame, unit))
            if partners and position.question is None:
                position.switch(one, partners[0])
                frame.done = 1

    def worth(self) -> float:
        return 1.5


class SwitchTwo(Effect[PixelPosition]):
    stored_as: ClassVar = "switch_two"
    en: ClassVar = (
        "<switch|swap|exchange> <|the places of |the positions of |places of |positions of ><two|2> {noun:plural}",
    )
    ko: ClassVar = ("{noun} 둘의 <자리|위치>를 <바꾼다|맞바꾼다>",)
    gives: ClassVar = ("it", "choice")
    plural: ClassVar = True
    noun: Noun[Any, Card]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        fitting = [card for card in position.in_scope(frame) if self.noun.fits(position, frame, card)]
        cards = movable(position, frame, position.choosable(frame.seat, fitting))
        paired = [card for card in cards if sum(other.side == card.side for other in cards) > 1]
        frame.next_it = []
        one = position.choose_card(frame, "target", paired) if paired else None
        if one is None:
            return
        other = position.choose_card(
            frame, "target", [card for card in paired if card.side == one.side and card is not one]
        )
        if other is not None:
            frame.next_it = [one.index, other.index]
            position.switch(one, other)

    def worth(self) -> float:
        return 2.0


class Ready(Targeted):
    stored_as: ClassVar = "ready"
    en: ClassVar = ("{target} <can|may> <act|attack> again<| this wave>",)
    ko: ClassVar = ("{target}이/가 다시 행동할 수 있게 된다", "{target}의 행동 기회를 되돌린다")
    intent: ClassVar = HELPS

    def run(self, position: PixelPosition, frame: Frame) -> None:
        spent = [card for card in position.targets(frame, self.target) if card.spent]
        for card in spent:
            card.spent = False
            position.emit("ready", card.side, card, position.cards[frame.source])
        frame.done = len(spent)
