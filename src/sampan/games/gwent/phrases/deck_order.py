"""Effects on the order of a deck, and further ways to draw and to swap cards between piles."""

from typing import ClassVar, cast

from sampan.effects.amounts import AnyAmount
from sampan.effects.conditions import OfCards
from sampan.effects.piles import Topmost
from sampan.effects.players import YOU
from sampan.effects.position import OPPONENTS, TO_GRAVE, TO_HAND, TO_TOP, YOURS, AnyEffectPosition
from sampan.effects.pronouns import Self
from sampan.effects.zones import CARD_WORTH, Drawing
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import DECK, GRAVE, HAND, Card, sort_by_identity
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import ANY_ROW, GwentCard
from sampan.games.gwent.rules.events import DRAWN
from sampan.games.gwent.rules.notes import SORTED_PLACE
from sampan.games.gwent.rules.playing import can_play, play
from sampan.games.gwent.rules.position import GwentPosition


class DrawAtMost(Drawing):
    """It draws no more than the hand has room for."""

    stored_as: ClassVar = "draw_at_most"
    en: ClassVar = ("draw up to {n} card/cards",)
    ko: ClassVar = ("카드를 최대 {n}장 뽑는다",)
    implied: ClassVar = {}
    aspect: ClassVar = "number"
    n: int

    def prepare(self) -> None:
        self.player = YOU

    def wanted(self, position: AnyEffectPosition, frame: Frame, seat: int) -> int:
        room = cast(GwentPosition, position).config.hand_limit - len(position.cards_in(seat, HAND))
        return min(self.n + self.added(position, frame), room)

    def own_worth(self) -> float:
        return CARD_WORTH * min(self.n, 3)


class DrawChosen(OnGwentCards):
    """Unlike moving a card to the hand, this is a draw."""

    stored_as: ClassVar = "draw_chosen"
    en: ClassVar = ("take {target@off_board} as a draw",)
    ko: ClassVar = ("{target@off_board}을/를 뽑아 온다",)
    gives: ClassVar = ("drawn",)
    touches: ClassVar = ("pile",)
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "drawn"

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == DECK

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.reached(position, frame)
        for card in cards:
            position.put_in_hand(card, frame.seat, "draw")
            if card.zone == HAND:
                position.announce(DRAWN, card, frame.seat)
        position.note_picked(frame, cards)
        frame.note("drawn", len(cards))

    def each_worth(self) -> float:
        return 7.0


class SortDeck(Effect[GwentPosition]):
    """Cards that tie keep their order."""

    stored_as: ClassVar = "sort_deck"
    en: ClassVar = ("sort <your deck|the cards in your deck> from the highest to the lowest {stat}",)
    ko: ClassVar = ("내 덱을 {stat}이/가 높은 순서로 정렬한다",)
    stat: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        deck = position.sides[frame.seat].deck
        ranked = sorted([(position.stat(deck[at], self.stat), at) for at in range(len(deck))])
        deck[:] = [deck[at] for _, at in ranked]
        for at, card in enumerate(deck):
            card.seen = 0
            card.note(SORTED_PLACE, at + 1)
        position.has_sorted_deck = True
        position.emit("sort", frame.seat, position.cards[frame.source])

    def worth(self) -> float:
        return 2.0


class MoveUp(OnGwentCards):
    stored_as: ClassVar = "move_up"
    category: ClassVar = "scalable"
    en: ClassVar = ("move {target@pronoun} up by {n} position/positions in <the|your> deck",)
    ko: ClassVar = ("{target@pronoun}을/를 덱에서 {n}칸 위로 올린다",)
    touches: ClassVar = ("pile",)
    n: int

    def own_piles(self) -> int:
        return 1 << DECK if isinstance(self.target, Self) else 0

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == DECK

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        deck = position.sides[card.side].deck
        at = deck.index(card)
        deck.insert(at + self.n * frame.scale, deck.pop(at))

    def is_silent_when_hidden(self) -> bool:
        return True

    def each_worth(self) -> float:
        return 0.2


class IsOnTop(OfCards):
    stored_as: ClassVar = "is_on_top"
    en: ClassVar = ("{pronoun@tested:named}< is/are|'s> on <|the >top< of your deck|>",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 내 덱 맨 위에 놓여 있다면",)

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return card in position.cards_in(frame.seat, DECK)[-1:]


class PlayForCoins(Effect[GwentPosition]):
    stored_as: ClassVar = "play_for_coins"
    en: ClassVar = ("play one of them, paying a coin for each card above it",)
    ko: ClassVar = (
        "그중 한 장을, 그 위에 있는 카드 수만큼 동전을 지불하고 낸다",
        "그중 한 장을 그 위에 있는 카드 수만큼 동전을 내고 낸다",
    )
    needs: ClassVar = ("it",)
    gives: ClassVar = ("choice",)
    keywords: ClassVar = ("coins",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        cards = [card for card in side.deck[::-1][: side.coins + 1] if card.index in (frame.it or [])]
        cards = [card for card in cards if can_play(position, card.printed, frame.seat)]
        card = position.choose_card(frame, "target", cards) if cards else None
        if card is not None:
            position.gain_coins(frame.seat, -side.deck[::-1].index(card))
            play(position, card, frame.seat)
            position.shuffle(frame.seat)

    def worth(self) -> float:
        return 6.5


class SwapCards(OnGwentCards):
    stored_as: ClassVar = "swap_cards"
    en: ClassVar = ("swap {target@in_pile} with {target2@in_pile}",)
    ko: ClassVar = ("{target@in_pile:within}와/과 {target2@in_pile:within}을/를 서로 맞바꾼다",)
    touches: ClassVar = ("pile",)
    target2: Target

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone <= GRAVE

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        first = self.reached(position, frame)[:1]
        second = [card for card in position.referents(frame, self.target2) if card not in first][:1] if first else []
        if second and position.question is None:
            spots = [_spot_of(frame, card) for card in (first[0], second[0])]
            # The hand is left first, so that it has room.
            for at in (0, 1) if first[0].zone == HAND else (1, 0):
                position.move_cards(frame, (first, second)[at], spots[1 - at])


def _spot_of(frame: Frame, card: GwentCard) -> int:
    place = TO_HAND if card.zone == HAND else TO_TOP if card.zone == DECK else TO_GRAVE
    return place + (YOURS if card.side == frame.seat else OPPONENTS)


class SwapPiles(Effect[GwentPosition]):
    stored_as: ClassVar = "swap_piles"
    en: ClassVar = ("swap your graveyard with your deck",)
    ko: ClassVar = ("내 무덤과 덱을 맞바꾼다",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        deck, grave = side.deck.copy(), side.grave.copy()
        side.deck.clear()
        side.grave.clear()
        for card in grave:
            position.hand_to(card, frame.seat)
            card.row = ANY_ROW
            position.put(card, DECK, frame.seat)
        sort_by_identity(deck)
        for card in deck:
            position.reveal(card)
            position.put(card, GRAVE, frame.seat)
        position.emit("swap_piles", frame.seat, position.cards[frame.source])
        position.shuffle(frame.seat)

    def worth(self) -> float:
        return 3.0


class ShiftInHand(Effect[GwentPosition]):
    """`wing` is 1 for the left and -1 for the right."""

    stored_as: ClassVar = "shift_in_hand"
    en: ClassVar = ("move <this card|self> {n} position/positions to the {wing@flank}<| in your hand>",)
    ko: ClassVar = ("이 카드를 손에서 {wing@flank}(으)로 {n}칸 옮긴다",)
    n: int
    wing: int

    def own_piles(self) -> int:
        return 1 << HAND

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card, hand = position.cards[frame.source], position.sides[frame.seat].hand
        if card in hand:
            at = hand.index(card)
            hand.insert(max(at - self.wing * self.n, 0), hand.pop(at))

    def is_silent_when_hidden(self) -> bool:
        return True


class IsLastInHand(Condition[GwentPosition]):
    stored_as: ClassVar = "is_last_in_hand"
    en: ClassVar = ("this card is the rightmost in your hand",)
    ko: ClassVar = ("이 카드가 내 손의 가장 오른쪽에 있다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source] in position.sides[frame.seat].hand[-1:]


class AsManyFromTop(Topmost):
    stored_as: ClassVar = "as_many_from_top"
    en: ClassVar = ("as many of the {wing@depth} {noun:plural} as {measure@simple_measure}",)
    ko: ClassVar = ("{measure@simple_measure}만큼의 {wing@depth} {noun}",)
    implied: ClassVar = {}
    aspect: ClassVar = ""
    plural: ClassVar = True
    measure: AnyAmount

    def prepare(self) -> None:
        self.n = 3

    def wanted(self, position: AnyPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None)


class LookAtStartingDeck(Effect[GwentPosition]):
    """The cards are shown as the options of a question whose answer does nothing."""

    stored_as: ClassVar = "look_at_starting_deck"
    en: ClassVar = ("look at your opponent's starting deck",)
    ko: ClassVar = ("상대의 시작 덱을 본다",)
    gives: ClassVar = ("choice",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        numbers = sorted({face.number for face in position.starting_decks[1 - frame.seat]})
        position.choose(frame, PICK_PLACE, "card", numbers, True)

    def worth(self) -> float:
        return 0.0
