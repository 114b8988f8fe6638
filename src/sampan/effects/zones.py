"""Effects that move cards to and from piles, or show them: draw, discard, return, shuffle, look and reveal."""

from typing import Any, ClassVar, Final

from sampan.effects.flow import Steps
from sampan.effects.piles import MINE, InPiles, in_own_pile
from sampan.effects.players import ByPlayer, seats_of
from sampan.effects.position import TO_HAND, AnyEffectPosition
from sampan.effects.selectors import Numbered
from sampan.effects.targets import OnCards
from sampan.engine.card import DECK, GRAVE, HAND, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Selector

# The rough points of a card in hand. Gwent's bots put their edition's own figure in its place.
CARD_WORTH: Final = 3.0


class Drawing(ByPlayer):
    gives: ClassVar = ("it", "drawn")
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "drawn"

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        drawn: list[Card] = []
        for seat in seats_of(position, frame, self.player):
            drawn += self.draw(position, frame, seat)
        frame.next_it = [card.index for card in drawn]
        position.note_picked(frame, drawn)
        if self.tracked_as is not None:
            frame.note("drawn", len(drawn))

    def draw(self, position: AnyEffectPosition, frame: Frame, seat: int) -> list[Card]:
        deck = position.cards_in(seat, DECK)
        cards = deck[::-1][: max(self.wanted(position, frame, seat), 0)]
        for _ in range(len(cards)):
            position.draw(seat)
        return cards

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        raise NotImplementedError


class Draw(Drawing):
    stored_as: ClassVar = "draw"
    category: ClassVar = "scalable"
    en: ClassVar = ("draw {count} card/cards", "{player} draws/draw {count} card/cards")
    ko: ClassVar = (
        "카드를 {count} <장|개|> <뽑는다|받는다>",
        "카드 {count} <장|개|>을/를 뽑는다",
        "{player}<이/가|은/는> 카드를 {count} <장|개|> 뽑는다",
        "{player}<이/가|은/는> 카드 {count} <장|개|>을/를 뽑는다",
    )
    count: int

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        return self.count * frame.scale

    def own_worth(self) -> float:
        return CARD_WORTH * self.count


class DrawUpTo(Drawing):
    stored_as: ClassVar = "draw_up_to"
    en: ClassVar = (
        "draw <|cards >until you have {n} card/cards<| in hand| in your hand>",
        "{player} draws/draw <|cards >until they have {n} card/cards<| in hand| in their hand>",
    )
    ko: ClassVar = (
        "<손에 든 카드|손패|핸드|패>이/가 {n}장이 될 때까지 <카드를 |>뽑는다",
        "{player}<이/가|은/는> <손에 든 카드|손패|핸드|패>이/가 {n}장이 될 때까지 <카드를 |>뽑는다",
    )
    n: int

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        return self.n - len(position.cards_in(seat, HAND))

    def own_worth(self) -> float:
        return 1.2 * min(self.n, 6)


class DrawFound(Drawing):
    stored_as: ClassVar = "draw_found"
    en: ClassVar = (
        "draw {automatic_selector} <from|in> your deck",
        "{player} draws/draw {automatic_selector} <from|in> their deck",
    )
    ko: ClassVar = (
        "<내 |당신의 |>덱에서 {automatic_selector}을/를 뽑는다",
        "{player}<이/가|은/는> <자기|자신의> 덱에서 {automatic_selector}을/를 뽑는다",
    )
    card_place: ClassVar = "pile"
    automatic_selector: Selector[Any, Any]

    def draw(self, position: AnyEffectPosition, frame: Frame, seat: int) -> list[Card]:
        cards: list[Card] = self.automatic_selector.find(position, frame, position.cards_in(seat, DECK).copy())
        for card in cards:
            deck = position.cards_in(seat, DECK)
            deck.remove(card)
            deck.append(card)
            position.draw(seat)
        return cards

    def own_worth(self) -> float:
        return CARD_WORTH * self.automatic_selector.usual_count()


class ZoneEffect(OnCards[AnyEffectPosition, Card]):
    """An effect whose cards may lie in piles."""

    def picks(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return position.referents(frame, self.target)

    def is_from_own(self, zone: int) -> bool:
        target: object = self.target
        return isinstance(target, InPiles) and target.piles.zones == 1 << zone and target.piles.holder == MINE


class Discard(ZoneEffect):
    stored_as: ClassVar = "discard"
    category: ClassVar = "scalable"
    en: ClassVar[tuple[str, ...]] = ("discard {target@off_board}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@off_board}을/를 버린다",)
    gives: ClassVar = ("discarded",)
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "discarded"
    # Where a card in play can be discarded too, a bare "card" is one in the hand.
    parse_penalty: ClassVar = -1

    def prepare(self) -> None:
        target: object = self.target
        if isinstance(target, InPiles):
            target.topic = "discard"
            selector: object = target.pile_selector
            if isinstance(selector, Numbered):
                selector.is_amount = True

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.can_discard(frame, card)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards = self.reached(position, frame)
        for card in cards:
            position.discard_card(card)
        if self.tracked_as is not None:
            frame.note("discarded", len(cards))

    def each_worth(self) -> float:
        target: object = self.target
        if not isinstance(target, InPiles) or target.piles.zones != 1 << HAND:
            return 0.5
        return CARD_WORTH * (-0.5 if target.piles.holder == MINE else 0.7)


class PlayerDiscards(ByPlayer):
    """A player discards from their hand, and makes any choice themselves."""

    stored_as: ClassVar = "player_discards"
    category: ClassVar = "scalable"
    en: ClassVar = (
        "{player} <discards/discard|must discard> {group}<| from their hand| in their hand| of their choice>",
    )
    ko: ClassVar = ("{player}<이/가|은/는> <|자기 손에서 |손에서 >{group}을/를 <|골라 >버린다",)
    implied: ClassVar = {}
    card_place: ClassVar = "pile"
    runs_apart: ClassVar = True
    # Where nobody chooses, it makes no difference who discards.
    parse_penalty: ClassVar = 2
    group: Selector[Any, Any]

    def __init__(self) -> None:
        super().__init__()
        self.program: Steps = []

    def prepare(self) -> None:
        discard = Discard()
        hand = in_own_pile(self.group, HAND)
        hand.is_asked_of_anyone = True
        discard.target = hand
        discard.prepare()
        discard.tree = self.tree
        self.program = [discard]

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        for seat in reversed(seats_of(position, frame, self.player)):
            if position.cards_in(seat, HAND):
                position.start(self.program, frame.source, seat).scale = frame.scale

    def own_worth(self) -> float:
        return -0.7 * CARD_WORTH * self.group.usual_count()


class Send(ZoneEffect):
    stored_as: ClassVar = "send"
    en: ClassVar[tuple[str, ...]] = (
        "<move|return|put|place|send|take|add> {target@anywhere:named} <|back ><to|on|at|in|into> {spot}",
    )
    ko: ClassVar[tuple[str, ...]] = (
        "{target@anywhere:named}을/를 {spot}(으)로 <옮긴다|되돌린다|보낸다|돌려보낸다|가져온다>",
        "{target@anywhere:named}을/를 {spot}에 <놓는다|넣는다>",
    )
    touches: ClassVar = ("unit", "artifact", "corpse", "pile", "gone")
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "moved"
    # "Search your deck for a card and put it into your hand" is one move, not two.
    parse_penalty: ClassVar = 1
    spot: int

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.can_move(frame, card)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards = self.reached(position, frame)
        if cards:
            position.move_cards(frame, cards, self.spot)

    def each_worth(self) -> float:
        if self.spot & ~3 != TO_HAND:
            return 1.0 if self.names_a_pile() else 3.0
        return 4.0 if self.is_from_own(DECK) else 2.5 if self.is_from_own(GRAVE) else 2.0


class ShuffleIn(Send):
    stored_as: ClassVar = "shuffle_in"
    en: ClassVar = ("shuffle {target@anywhere:named} <|back >into {spot@deck}",)
    ko: ClassVar = ("{target@anywhere:named}을/를 {spot@deck}에 <넣어 섞는다|섞어 넣는다|넣고 섞는다>",)


class ShuffleDeck(ByPlayer):
    stored_as: ClassVar = "shuffle_deck"
    en: ClassVar = ("shuffle your deck", "{player} shuffles/shuffle their deck")
    ko: ClassVar = ("<|내 >덱을 섞는다", "{player}<이/가|은/는> <|자기 |자신의 >덱을 섞는다")

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        position.shuffle_on_purpose(seat)


class Showing(ZoneEffect):
    touches: ClassVar = ("pile", "gone")

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return card.zone == HAND or card.zone == DECK or position.is_hidden_in_grave(card)

    def put_decks_back(self, position: AnyEffectPosition, cards: list[Card]) -> None:
        position.close_piles()
        target: object = self.target
        if isinstance(target, InPiles) and not target.is_direct:
            position.hide_again_later(cards)

    def each_worth(self) -> float:
        return 0.3


class LookAt(Showing):
    stored_as: ClassVar = "look_at"
    en: ClassVar = ("look at {target@in_pile}",)
    ko: ClassVar = ("{target@in_pile}을/를 <확인한다|본다>",)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        target: object = self.target
        if position.question is None and isinstance(target, InPiles):
            self.put_decks_back(position, cards)
            position.look_at(frame, cards, target.piles.zones)


class Reveal(Showing):
    stored_as: ClassVar = "reveal"
    en: ClassVar = ("reveal {target@off_board}",)
    ko: ClassVar = ("{target@off_board}을/를 공개한다",)
    keywords: ClassVar = ("reveal",)
    result_name: ClassVar = "revealed"

    def picks(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        target: object = self.target
        if not isinstance(target, InPiles):
            return super().picks(position, frame)
        pool = [card for card in target.pool(position, frame) if not position.is_revealed(card)]
        return target.select_from(position, frame, pool)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards = self.reached(position, frame)
        if position.question is None:
            self.put_decks_back(position, cards)
            for card in cards:
                position.reveal_card(frame, card)
