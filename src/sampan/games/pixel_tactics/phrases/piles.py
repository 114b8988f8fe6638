"""Effects on hands, decks, discard piles and reserve rows.

Whether a player is asked about a hidden pile depends only on whether it is empty.
"""

from typing import Any, ClassVar, Final

from sampan.effects.flow import Step, guarded
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules.cards import FIRST_RESERVE, OPERATION, PLACES, TRAP, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

# As a `kind` of card; the others are the kinds of hand ability.
ANY_CARD: Final = 0


def _choose_cards(position: PixelPosition, frame: Frame, topic: str, cards: Cards, count: int) -> Cards:
    """Let a player choose so many cards, or take all if there are no more. Gives none while a question is open."""
    if len(cards) <= count:
        return cards.copy()
    left, chosen = cards.copy(), []
    for _ in range(count):
        card = position.choose_card(frame, topic, left)
        if card is None:
            return []
        left.remove(card)
        chosen.append(card)
    return chosen


def _of_kind(cards: Cards, kind: int) -> Cards:
    return [card for card in cards if kind == ANY_CARD or card.printed.hand.hand_kind == kind]


def _foes_hand(position: PixelPosition, frame: Frame) -> Cards:
    return position.sides[frame.foe].hand if position.can_touch(frame.seat, frame.foe) else []


class OpponentDraws(Effect[PixelPosition]):
    stored_as: ClassVar = "opponent_draws"
    names_opponent: ClassVar = True
    en: ClassVar = ("<your|the> <opponent|rival> draws {count} card/cards",)
    ko: ClassVar = ("상대가 카드를 {count} 장 뽑는다",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        if position.can_touch(frame.seat, frame.foe):
            for _ in range(min(self.count, len(position.sides[frame.foe].deck))):
                position.draw(frame.foe)

    def worth(self) -> float:
        return -2.0 * self.count


class DrawUpTo(Effect[PixelPosition]):
    stored_as: ClassVar = "draw_up_to"
    en: ClassVar = ("draw <|cards >until you have {n} card/cards<| in hand| in your hand>",)
    ko: ClassVar = ("<손에 든 카드|손패|핸드>이/가 {n}장이 될 때까지 <카드를 |>뽑는다",)
    n: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        for _ in range(min(self.n - len(side.hand), len(side.deck))):
            position.draw(frame.seat)

    def worth(self) -> float:
        return 1.2 * min(self.n, 6)


class Discard(Effect[PixelPosition]):
    stored_as: ClassVar = "discard"
    category: ClassVar = "scalable"
    en: ClassVar = ("discard {count} card/cards<| from your hand>",)
    ko: ClassVar = ("<|손에서 >카드를 {count} 장 버린다", "<|손에서 >카드 {count} 장을 버린다")
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        hand = position.sides[frame.seat].hand
        for card in _choose_cards(position, frame, "discard", hand, self.count * frame.scale):
            position.discard(card, "discard")

    def worth(self) -> float:
        return -1.0 * self.count


class DiscardHand(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_hand"
    en: ClassVar = ("discard your <|whole |entire >hand",)
    ko: ClassVar = ("<손에 든 카드|손패|핸드>을/를 <모두|전부> 버린다",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.sides[frame.seat].hand.copy():
            position.discard(card, "discard")

    def worth(self) -> float:
        return -3.0


class PaysACard(Condition[PixelPosition]):
    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        hand = position.sides[frame.seat].hand
        card = position.choose_card(frame, "discard", hand, True) if hand else None
        if card is not None:
            position.discard(card, "discard")
        return card is not None


class DiscardTo(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_to"
    category: ClassVar = "clause"
    en: ClassVar = ("<you may |>discard a card to {effect}", "<you may |>discard a card. If you do, {effect}")
    ko: ClassVar = ("카드 한 장을 버리는 대가로 {effect:can} 수 있다",)
    effect: Step

    def steps(self) -> list[Step]:
        steps = guarded(PaysACard(), self.effect.steps())
        steps[0].tree = self.tree
        return steps


class OpponentDiscardsAtRandom(Effect[PixelPosition]):
    stored_as: ClassVar = "opponent_discards_at_random"
    names_opponent: ClassVar = True
    category: ClassVar = "scalable"
    en: ClassVar = (
        "<your|the> <opponent|rival> discards {count} random card/cards",
        "<your|the> <opponent|rival> discards {count} card/cards at random",
    )
    ko: ClassVar = ("상대가 무작위 카드를 {count} 장 버린다", "상대가 카드를 무작위로 {count} 장 버린다")
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        hand = _foes_hand(position, frame)
        for _ in range(min(self.count * frame.scale, len(hand))):
            position.discard(position.rng.pick(hand), "discard")

    def worth(self) -> float:
        return 2.0 * self.count


def _one_discard() -> list[Effect[Any]]:
    discard = Discard()
    discard.count = 1
    return [discard]


_DISCARD: Final = _one_discard()


class OpponentDiscards(Effect[PixelPosition]):
    stored_as: ClassVar = "opponent_discards"
    names_opponent: ClassVar = True
    category: ClassVar = "scalable"
    en: ClassVar = ("<your|the> <opponent|rival> <discards|must discard> {count} card/cards<| of their choice>",)
    ko: ClassVar = ("상대가 카드를 {count} 장 <골라 |>버린다",)
    count: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        if _foes_hand(position, frame):
            position.start(_DISCARD, frame.source, frame.foe).scale = self.count * frame.scale

    def worth(self) -> float:
        return 1.5 * self.count


class ChooseTheirDiscard(Effect[PixelPosition]):
    stored_as: ClassVar = "choose_their_discard"
    names_opponent: ClassVar = True
    en: ClassVar = ("look at <your|the> <opponent|rival>'s hand and <|choose and >discard <a|one> card< from it|>",)
    ko: ClassVar = ("상대의 <손|손패|핸드>을/를 보고 카드 한 장을 <골라 |>버리게 한다",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        hand = _foes_hand(position, frame)
        for held in hand:
            position.show(held, 1 << frame.seat)
        card = position.choose_card(frame, "discard", hand) if hand else None
        if card is not None:
            position.discard(card, "discard")
            for held in hand:
                held.seen = 1 << held.owner

    def worth(self) -> float:
        return 3.0


class DiscardFromDeck(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_from_deck"
    en: ClassVar = ("discard the top {n} card/cards of {whose} deck", "discard the top card of {whose} deck")
    ko: ClassVar = ("{whose} 덱 맨 위의 카드를 {n}장 버린다",)
    implied: ClassVar = {"n": "1"}
    n: int
    whose: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        seat = frame.foe if self.whose else frame.seat
        deck = position.sides[seat].deck
        for _ in range(min(self.n, len(deck)) if position.can_touch(frame.seat, seat) else 0):
            position.discard(deck[-1], "discard")


class Search(Effect[PixelPosition]):
    stored_as: ClassVar = "search"
    en: ClassVar = (
        "search your deck for a {kind}<| and put it into your hand| and add it to your hand| and draw it>",
        "search your deck for any {kind}",
    )
    ko: ClassVar = ("덱에서 {kind} 한 장을 찾아 <손에 넣는다|손으로 가져온다|핸드로 가져온다>",)
    keywords: ClassVar = ("search",)
    kind: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        if not position.sides[frame.seat].deck:
            return
        card = position.choose_card(frame, "card", _of_kind(position.search(frame.seat, DECK), self.kind), True)
        if position.question is not None:
            return
        if card is not None:
            position.remove_from_zone(card)
            position.put(card, HAND, frame.seat)
            position.emit("find", frame.seat, card)
        position.shuffle(frame.seat)

    def worth(self) -> float:
        return 4.0


class Retrieve(Effect[PixelPosition]):
    stored_as: ClassVar = "retrieve"
    en: ClassVar = (
        "<return|put|take|add> {count} {kind} from your <discard pile|discards|discard> <to|into> <your |>hand",
    )
    ko: ClassVar = ("버린 카드 더미에서 {kind} {count} 장을 <손|핸드>(으)로 <가져온다|되돌린다>",)
    count: int
    kind: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = _of_kind(position.sides[frame.seat].grave, self.kind)
        for card in _choose_cards(position, frame, "card", cards, self.count):
            position.take_back(card, position.cards[frame.source])

    def worth(self) -> float:
        return 2.5 * self.count


def _choose_recruit(position: PixelPosition, frame: Frame, pile: Cards) -> PixelCard | None:
    heroes = [card for card in pile if not card.printed.is_banned]
    return position.choose_card(frame, "card", heroes, True) if pile else None


class Recruit(Effect[PixelPosition]):
    stored_as: ClassVar = "recruit"
    en: ClassVar = ("recruit a <hero|card> from your {source}<| to any row| into any row| to any empty slot>",)
    ko: ClassVar = ("{source}에서 영웅 하나를 <빈칸에 |>배치한다",)
    gives: ClassVar = ("it", "choice")
    source: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        places = [frame.seat * PLACES + slot for slot in side.empty_slots()]
        frame.next_it = []
        card = _choose_recruit(position, frame, side.grave if self.source == GRAVE else side.hand) if places else None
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

    def run(self, position: PixelPosition, frame: Frame) -> None:
        unit = [card for card in position.sides[frame.seat].grid if card is not None and not card.is_leader]
        leaving: Cards = self.target.select_from(position, frame, unit)
        card = _choose_recruit(position, frame, position.sides[frame.seat].hand) if leaving else None
        if card is not None:
            slot = leaving[0].slot
            position.take_back(leaving[0], position.cards[frame.source])
            position.recruit(card, slot)
            frame.next_it = [card.index]

    def worth(self) -> float:
        return 3.0


class DiscardReserved(Effect[PixelPosition]):
    stored_as: ClassVar = "discard_reserved"
    en: ClassVar = ("<discard|destroy> a {kind} <in|from> {whose} reserve<| row>",)
    ko: ClassVar = ("{whose} 예비열<에 있는|의> {kind} 한 장을 버린다",)
    kind: int
    whose: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        seat = frame.foe if self.whose else frame.seat
        reserve = position.sides[seat].reserve
        # By place, since a trap is face down.
        places = [
            seat * PLACES + FIRST_RESERVE + card.slot
            for card in reserve
            if card is not None and self.kind in (ANY_CARD, OPERATION if card.turns else TRAP)
        ]
        if not places or not position.can_touch(frame.seat, seat):
            return
        place = position.choose(frame, PICK_PLACE, "reserve", places)
        chosen = reserve[place % PLACES - FIRST_RESERVE] if place >= 0 else None
        if chosen is not None:
            position.discard(chosen, "spent")

    def worth(self) -> float:
        return 2.0
