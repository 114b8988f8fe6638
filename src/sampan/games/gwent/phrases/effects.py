"""What Gwent's effects on cards have in common."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.amounts import GwentAmount, StatOf
from sampan.games.gwent.phrases.piles import InPiles
from sampan.games.gwent.phrases.selectors import Target, select_anywhere
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards


class OnCards(Effect[GwentPosition]):
    """An effect on cards. It picks its targets, and then changes each that it still reaches."""

    target: Target

    def run(self, position: GwentPosition, frame: Frame) -> None:
        self.resolve(position, frame)
        if position.opened and position.question is None:
            position.close_decks()

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        if position.question is None:
            for card in cards:
                if self.reaches(position, frame, card):
                    self.touch(position, frame, card, position.cards[frame.source])

    def targets(self, position: GwentPosition, frame: Frame) -> Cards:
        cards = select_anywhere(self.target, position, frame)
        position.work += len(cards) >> 2
        return cards

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open()

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        raise NotImplementedError

    def names_a_pile(self) -> bool:
        return isinstance(self.target, InPiles)

    def each_worth(self) -> float:
        return 2.0

    def worth(self) -> float:
        return self.target.usual_count() * self.each_worth()


class ByAmount(OnCards):
    """An effect with an amount. It works out the amount for every target before it changes any."""

    category: ClassVar = "numeric"
    amount: GwentAmount

    def __init__(self) -> None:
        super().__init__()
        self.amount_may_ask = False

    def prepare(self) -> None:
        self.amount_may_ask = any(isinstance(part, StatOf) for part in self.amount.walk())

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        if self.amount_may_ask and cards:
            amounts = [self.amount.of(position, frame, cards[0])] * len(cards)
        else:
            amounts = [self.amount.of(position, frame, card) for card in cards]
        if position.question is not None:
            return
        source = position.cards[frame.source]
        if isinstance(self.target, InPiles) and self.target.is_secret():
            position.emit("secret", frame.seat, source)
        for place in range(len(cards)):
            if amounts[place] + frame.bonus > 0 and self.reaches(position, frame, cards[place]):
                self.change(position, cards[place], amounts[place] + frame.bonus, source)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return position.is_unit_in_play(card)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        raise NotImplementedError

    def each_worth(self) -> float:
        return self.amount.usual()
