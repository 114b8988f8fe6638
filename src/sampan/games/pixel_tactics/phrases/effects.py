"""What Pixel Tactics' cards can do to the cards in the units."""

from typing import Any, ClassVar

from sampan.effects.combat.position import FOR_GOOD, Grant
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import DECK, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect, Noun, Selector
from sampan.games.pixel_tactics.rules.cards import PLACES, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards
from sampan.games.pixel_tactics.rules.stats import NO_MOVES, UNDEFEATABLE


class Targeted(Effect[PixelPosition]):
    target: Selector[Any, Any]

    def pieces(self, position: PixelPosition, frame: Frame) -> Cards:
        """The heroes and corpses among its targets."""
        cards: Cards = self.target.select(position, frame)
        return [card for card in cards if not card.is_leader and position.can_affect(frame.seat, card)]

    def corpses(self, position: PixelPosition, frame: Frame) -> Cards:
        return [card for card in self.pieces(position, frame) if card.is_corpse]

    def worth(self) -> float:
        return 2.0 * self.target.usual_count()


class Defeat(Targeted):
    stored_as: ClassVar = "defeat"
    en: ClassVar = ("<defeat|destroy|kill> {target}",)
    ko: ClassVar = ("{target}을/를 <쓰러뜨린다|처치한다|사망시킨다|물리친다>",)
    keywords: ClassVar = ("defeat",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = position.targets(frame, self.target)
        position.refresh()
        position.defeat([card for card in cards if not card.has(UNDEFEATABLE)], frame.seat)

    def worth(self) -> float:
        return 6.0 * self.target.usual_count()


class Clear(Targeted):
    stored_as: ClassVar = "clear"
    en: ClassVar = ("<clear|bury> {target}",)
    ko: ClassVar = ("{target}을/를 매장한다",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in self.corpses(position, frame):
            position.discard(card, "clear")

    def worth(self) -> float:
        return 0.8


class Dismiss(Targeted):
    stored_as: ClassVar = "dismiss"
    en: ClassVar = ("discard {target}", "<put|send> {target} <into|in|to> <the|its owner's> discard pile")
    ko: ClassVar = ("{target}을/를 <버린다|버린 카드 더미로 보낸다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in self.pieces(position, frame):
            position.discard(card, "disband")

    def worth(self) -> float:
        return 5.0 * self.target.usual_count()


class Revive(Targeted):
    stored_as: ClassVar = "revive"
    en: ClassVar = ("<revive|resurrect> {target}", "<return|restore> {target} to life")
    ko: ClassVar = ("{target}을/를 <되살린다|부활시킨다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in self.corpses(position, frame):
            card.is_corpse = False
            card.spent = True
            position.stale = True
            position.emit("revive", card.side, card, position.cards[frame.source])

    def worth(self) -> float:
        return 4.0


class ReturnToHand(Targeted):
    stored_as: ClassVar = "return_to_hand"
    en: ClassVar = ("return {target} to <hand|its owner's hand|your hand|their owner's hand|the hand>",)
    ko: ClassVar = ("{target}을/를 <|주인의 ><손|핸드>(으)로 <되돌린다|돌려보낸다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in self.pieces(position, frame):
            position.take_back(card, position.cards[frame.source])


class ShuffleAway(Targeted):
    stored_as: ClassVar = "shuffle_away"
    en: ClassVar = ("shuffle {target} into <its owner's|the|your|their owner's> deck",)
    ko: ClassVar = ("{target}을/를 <|주인의 >덱에 <섞어 넣는다|넣고 섞는다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in self.pieces(position, frame):
            position.send(card, DECK)
            position.emit("bury", card.side, card, position.cards[frame.source])
            position.shuffle(card.side)

    def worth(self) -> float:
        return 4.0 * self.target.usual_count()


def _movable(position: PixelPosition, frame: Frame, cards: Cards) -> Cards:
    position.refresh()
    return [
        card for card in cards if not (card.is_leader or card.has(NO_MOVES)) and position.can_affect(frame.seat, card)
    ]


class MoveHero(Targeted):
    stored_as: ClassVar = "move_hero"
    en: ClassVar = ("move {target} to <an|any|another> empty <slot|space|position>", "move {target}")
    ko: ClassVar = ("{target}을/를 <빈칸|빈자리>(으)로 <옮긴다|이동시킨다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        moves: list[tuple[PixelCard, int]] = []
        for card in _movable(position, frame, position.targets(frame, self.target)):
            taken = [place for _, place in moves]
            empty = [card.side * PLACES + slot for slot in position.sides[card.side].empty_slots()]
            places = [place for place in empty if place not in taken]
            if places:
                moves.append((card, position.choose(frame, PICK_PLACE, "slot", places)))
        if position.question is None:
            for card, place in moves:
                position.move(card, card.side, place % PLACES)

    def worth(self) -> float:
        return 1.0


class SwitchWith(Targeted):
    stored_as: ClassVar = "switch_with"
    en: ClassVar = ("<switch|swap|exchange> {target} with {target2}",)
    ko: ClassVar = ("{target}을/를 {target2}와/과 <교체한다|맞바꾼다>",)
    target2: Selector[Any, Any]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for one in _movable(position, frame, self.pieces(position, frame))[:1]:
            unit = [card for card in position.sides[one.side].grid if card is not None and card is not one]
            partners: Cards = self.target2.select_from(position, frame, _movable(position, frame, unit))
            if partners and position.question is None:
                position.switch(one, partners[0])

    def worth(self) -> float:
        return 1.5


class SwitchTwo(Effect[PixelPosition]):
    stored_as: ClassVar = "switch_two"
    en: ClassVar = ("<switch|swap|exchange> <|the places of |the positions of ><two|2> {noun:plural}",)
    ko: ClassVar = ("{noun} 둘의 <자리|위치>를 <바꾼다|맞바꾼다>",)
    gives: ClassVar = ("it", "choice")
    noun: Noun[Any, Card]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        fitting = [card for card in position.in_scope(frame) if self.noun.fits(position, frame, card)]
        cards = _movable(position, frame, position.choosable(frame.seat, fitting))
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
    ko: ClassVar = ("{target}의 행동 기회를 되돌린다", "{target}이/가 다시 행동할 수 있게 된다")

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.targets(frame, self.target):
            if card.spent:
                card.spent = False
                position.emit("ready", card.side, card, position.cards[frame.source])


class PutMarkers(Targeted):
    stored_as: ClassVar = "put_markers"
    category: ClassVar = "scalable"
    en: ClassVar = ("<put|place> {count} {marker} <marker/markers|counter|token> on {target}",)
    ko: ClassVar = ("{target}에게 {marker} 마커를 {count} 개 <놓는다|올린다>",)
    keywords: ClassVar = ("marker",)
    count: int
    marker: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.targets(frame, self.target):
            position.grant(card, Grant(self.marker, self.count * frame.scale, FOR_GOOD, frame.source))

    def worth(self) -> float:
        return self.count * self.target.usual_count()


class RemoveMarkers(Targeted):
    stored_as: ClassVar = "remove_markers"
    en: ClassVar = ("remove all {marker} <markers|counters|tokens> from {target}",)
    ko: ClassVar = ("{target}의 {marker} 마커를 모두 <없앤다|제거한다>",)
    keywords: ClassVar = ("marker",)
    marker: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.targets(frame, self.target):
            if card.granted(self.marker):
                card.grants = [grant for grant in card.grants if grant.stat != self.marker]
                position.stale = True
                position.emit("unmark", card.side, card, detail=position.stat_name(self.marker))

    def worth(self) -> float:
        return 0.0
