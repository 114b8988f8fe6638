"""What effects on cards have in common."""

from typing import Any, ClassVar, Generic, TypeVar, cast

from sampan.effects.amounts import AnyAmount, may_ask
from sampan.effects.piles import InPiles
from sampan.effects.position import AnyEffectPosition, EffectPosition
from sampan.effects.pronouns import Known, OneOfThem
from sampan.effects.selectors import Chosen, Numbered, UpTo
from sampan.engine.card import C, Card
from sampan.engine.frame import NOBODY, Frame, Result
from sampan.engine.phrase import Effect, Selector

E = TypeVar("E", bound=EffectPosition[Any, Any])


class OnCards(Effect[E], Generic[E, C]):
    """An effect on cards. It picks its targets, and then changes each that it still reaches."""

    target: Selector[Any, Any]

    def __init__(self) -> None:
        super().__init__()
        # Whether an earlier step picks its targets for it.
        self.is_aimed = False

    def run(self, position: E, frame: Frame) -> None:
        self.resolve(position, frame)
        if position.question is None:
            if position.opened:
                position.close_piles()
            position.aftermath()

    def resolve(self, position: E, frame: Frame) -> None:
        cards = self.targets(position, frame)
        if position.question is None:
            for card in cards:
                if self.reaches(position, frame, card):
                    self.touch(position, frame, card, position.cards[frame.source])

    def targets(self, position: E, frame: Frame) -> list[C]:
        cards = self.picks(position, frame)
        if self.tracked_as is not None:
            frame.next_it = [card.index for card in cards if self.reaches(position, frame, card)]
            frame.done = len([card for card in cards if self.can_do(position, frame, card)])
        return cards

    def picks(self, position: E, frame: Frame) -> list[C]:
        return position.targets(frame, self.target)

    def reached(self, position: E, frame: Frame) -> list[C]:
        """The cards that it reaches, for an effect that changes all at once. None while a question is open."""
        cards = [card for card in self.targets(position, frame) if self.reaches(position, frame, card)]
        return cards if position.question is None else []

    def reaches(self, position: E, frame: Frame, card: C) -> bool:
        return position.is_in_play(card)

    def can_do(self, position: E, frame: Frame, card: C) -> bool:
        """Whether it would do all that it says to a card. An effect that finds out only by trying sets `frame.done`."""
        return self.reaches(position, frame, card)

    def touch(self, position: E, frame: Frame, card: C, source: C) -> None:
        raise NotImplementedError

    def names_a_pile(self) -> bool:
        return isinstance(self.target, InPiles)

    def names_new_cards(self) -> bool:
        target: object = self.target
        is_new = not isinstance(target, Known) or isinstance(target, OneOfThem)
        return is_new or self.is_aimed or "it" in type(self).gives

    def least_cards(self) -> int:
        required = self.numbered()
        return 1 if required is None or isinstance(required, UpTo) else required.n

    def can_succeed(self, position: E, frame: Frame) -> bool:
        target: object = self.target
        numbered = self.numbered()
        if numbered is not None:
            pool = target.piles.cards(position, frame) if isinstance(target, InPiles) else position.in_scope(frame)
            cards = numbered.fitting(position, frame, pool)
            cards = position.choosable(frame.seat, cards) if isinstance(numbered, Chosen) else cards
            return len(cards) >= (1 if isinstance(numbered, UpTo) else numbered.wanted(position, frame))
        if isinstance(target, Known) and not isinstance(target, OneOfThem):
            known = cast(list[C], target.in_passing(position, frame))
            return len(known) > 0 and all(self.can_do(position, frame, card) for card in known)
        return True

    def numbered(self) -> Numbered | None:
        """The words for how many cards it takes, if it has such words."""
        target: object = self.target
        selector: object = target.pile_selector if isinstance(target, InPiles) else target
        return selector if isinstance(selector, Numbered) else None

    def each_worth(self) -> float:
        return 2.0

    def worth(self) -> float:
        return self.target.usual_count() * self.each_worth()


class ByAmount(OnCards[E, C]):
    """An effect with an amount. It works out the amount for every target before it changes any."""

    category: ClassVar = "numeric"
    # The stat in which its card keeps what has been added to amounts of this kind.
    changed_by: ClassVar[int] = NOBODY
    amount: AnyAmount

    def __init__(self) -> None:
        super().__init__()
        self.amount_may_ask = False
        self.is_secret = False

    def prepare(self) -> None:
        self.amount_may_ask = may_ask(self.amount)
        self.is_secret = isinstance(self.target, InPiles) and self.target.is_secret()

    def resolve(self, position: E, frame: Frame) -> None:
        cards = self.targets(position, frame)
        if self.amount_may_ask and cards:
            amounts = [self.amount.of(position, frame, cards[0])] * len(cards)
        else:
            amounts = [self.amount.of(position, frame, card) for card in cards]
        if self.addends is not None:
            amounts = [amounts[at] + self.added_for(position, frame, cards[at]) for at in range(len(cards))]
        if position.question is not None:
            return
        source: C = position.cards[frame.source]
        if self.is_secret:
            position.emit("secret", frame.seat, source)
        extra = frame.bonus + source.granted(type(self).changed_by) if source.grants else frame.bonus
        self.begin(frame)
        for at in range(len(cards)):
            amount = amounts[at] + extra
            if self.acts_by(amount) and self.reaches(position, frame, cards[at]):
                self.change(position, frame, cards[at], amount, source)

    def added_for(self, position: E, frame: Frame, card: C) -> int:
        """The words that raise an amount come after it, so their "it" is the target."""
        it, next_it, results = frame.it, frame.next_it, frame.results
        frame.it = [card.index]
        frame.results = Result(self.tracked_as, frame.it, 1, results)
        added = self.added(position, frame)
        frame.it, frame.next_it, frame.results = it, next_it, results
        return added

    def begin(self, frame: Frame) -> None:
        """Called before the first card is changed."""

    def acts_by(self, amount: int) -> bool:
        return amount > 0

    def change(self, position: E, frame: Frame, card: C, amount: int, source: C) -> None:
        raise NotImplementedError

    def each_worth(self) -> float:
        return self.amount.usual()


class Choose(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "choose"
    en: ClassVar = ("<choose|pick> {target@anywhere:within}", "keep {target@pronoun}")
    ko: ClassVar = ("{target@anywhere:within}을/를 <선택한다|고른다>",)
    result_name: ClassVar = "chosen"

    def picks(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return position.referents(frame, self.target)

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return True

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        pass

    def each_worth(self) -> float:
        return 0.0
