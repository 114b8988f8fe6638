"""Effects on hands, decks and graveyards: drawing, discarding, revealing and putting back."""

from typing import ClassVar, Final

from sampan.engine.card import BOARD, DECK, GONE, GRAVE, HAND
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.card_sources import Made
from sampan.games.gwent.phrases.effects import OnCards
from sampan.games.gwent.phrases.piles import InPiles
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import ANY_ROW, DOOMED, UNIT, GwentCard, Steps
from sampan.games.gwent.rules.events import REVEALED
from sampan.games.gwent.rules.mulligans import redraw, shuffle_back
from sampan.games.gwent.rules.position import HIDDEN_TRIGGERS_TURN, GwentPosition
from sampan.games.gwent.rules.side import Cards

# A spot is one of these, plus 1 if it is the opponent's.
TO_HAND: Final = 0
TO_TOP: Final = 2
TO_BOTTOM: Final = 4
TO_DECK: Final = 6
TO_GRAVE: Final = 8
MOST_CARDS_IN_MATCH: Final = 2000


def send(position: GwentPosition, frame: Frame, card: GwentCard, spot: int) -> None:
    source, seat, pile = position.cards[frame.source], frame.seat ^ (spot & 1), spot & ~1
    if card.zone == BOARD and card.has(DOOMED):
        position.banish(card, source)
        return
    if pile == TO_GRAVE:
        position.leave(card, False, seat)
        position.emit("bury", seat, card, source)
        return
    if card.side != seat:
        # Else its new holder's resamples would know of a card that they never saw.
        position.reveal(card)
    position.remove_from_zone(card)
    if card.zone == BOARD:
        card.cleanse()
    card.zone, card.row, card.rank, card.revealed = GONE, ANY_ROW, 0, False
    if pile == TO_HAND:
        position.put_in_hand(card, seat, "return")
        return
    position.hand_to(card, seat)
    if (position.opened | position.exposed) >> seat & 1 and pile != TO_DECK:
        position.shuffle(seat)
    position.put(card, DECK, seat)
    if pile == TO_BOTTOM:
        position.sides[seat].deck.insert(0, position.sides[seat].deck.pop())
    position.emit(
        "to_deck", seat, card, source, detail="top" if pile == TO_TOP else "bottom" if pile == TO_BOTTOM else ""
    )
    if pile == TO_DECK:
        position.opened |= 1 << seat


class Send(OnCards):
    stored_as: ClassVar = "send"
    en: ClassVar[tuple[str, ...]] = (
        "<move|return|put|place> {target@anywhere:named} <|back ><to|on|at|in|into> {spot}",
    )
    ko: ClassVar[tuple[str, ...]] = (
        "{target@anywhere:named}을/를 {spot}(으)로 <옮긴다|되돌린다|보낸다>",
        "{target@anywhere:named}을/를 {spot}에 놓는다",
    )
    spot: int

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if self.reaches(position, frame, card)]
        for card in cards if position.question is None else []:
            send(position, frame, card, self.spot)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() or card.zone == HAND or card.zone == DECK or card.zone == GRAVE

    def each_worth(self) -> float:
        return 4.0 if self.spot == TO_HAND else 1.0


class ShuffleIn(Send):
    stored_as: ClassVar = "shuffle_in"
    en: ClassVar = ("shuffle {target@anywhere:named} <|back >into {spot@deck}",)
    ko: ClassVar = ("{target@anywhere:named}을/를 {spot@deck}에 넣어 섞는다",)


class SpawnInPile(Effect[GwentPosition]):
    stored_as: ClassVar = "spawn_in_pile"
    en: ClassVar = ("<spawn|create> {made} <on|at|in> {spot}",)
    ko: ClassVar = ("{made}을/를 {spot}에 생성한다",)
    gives: ClassVar = ("it",)
    keywords: ClassVar = ("spawn",)
    made: Made
    spot: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        faces = self.made.faces(position, frame)[: max(0, MOST_CARDS_IN_MATCH - len(position.cards))]
        cards = [position.create(face, frame.seat) for face in faces]
        for card in cards:
            send(position, frame, card, self.spot)
        frame.next_it = [card.index for card in cards]

    def worth(self) -> float:
        return 5.0 if self.spot == TO_HAND else 1.0


class ShuffleDeck(Effect[GwentPosition]):
    stored_as: ClassVar = "shuffle_deck"
    en: ClassVar = ("shuffle your deck",)
    ko: ClassVar = ("덱을 섞는다",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        position.shuffle(frame.seat)


class HideAgain(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        if position.exposed >> frame.seat & 1:
            position.shuffle(frame.seat)


HIDE_AGAIN: Final[Steps] = [HideAgain()]


class DrawFound(Effect[GwentPosition]):
    stored_as: ClassVar = "draw_found"
    en: ClassVar[tuple[str, ...]] = ("draw {automatic_selector} <from|in> your deck",)
    ko: ClassVar[tuple[str, ...]] = ("<내 |당신의 |>덱에서 {automatic_selector}을/를 뽑는다",)
    automatic_selector: Target

    def run(self, position: GwentPosition, frame: Frame) -> None:
        seat = self.drawer(frame)
        for card in self.automatic_selector.select_from(position, frame, position.sides[seat].deck.copy()):
            position.put_in_hand(card, seat, "draw")

    def drawer(self, frame: Frame) -> int:
        return frame.seat

    def worth(self) -> float:
        return 6.5 * self.automatic_selector.usual_count()


class OpponentDraws(DrawFound):
    stored_as: ClassVar = "opponent_draws"
    en: ClassVar = ("your opponent draws {automatic_selector} from their deck",)
    ko: ClassVar = ("상대가 자기 덱에서 {automatic_selector}을/를 뽑는다",)

    def drawer(self, frame: Frame) -> int:
        return 1 - frame.seat

    def worth(self) -> float:
        return -super().worth()


class OffBoard(OnCards):
    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == HAND or card.zone == DECK


class Discard(OffBoard):
    stored_as: ClassVar = "discard"
    en: ClassVar = ("discard {target@off_board}",)
    ko: ClassVar = ("{target@off_board}을/를 버린다",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        position.discard(card, True)

    def each_worth(self) -> float:
        target = self.target
        return -4.5 if isinstance(target, InPiles) and target.piles.zones == 1 << HAND else 0.5


class LookAt(OffBoard):
    stored_as: ClassVar = "look_at"
    en: ClassVar = ("look at {target@in_pile}",)
    ko: ClassVar = ("{target@in_pile}을/를 확인한다",)

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        if position.question is None:
            position.close_decks()
            _hide_again_later(position, self.target, cards)
            for card in cards:
                position.show(card, 1 << frame.seat)
            position.emit("look", frame.seat, position.cards[frame.source])

    def worth(self) -> float:
        return 0.5


def _hide_again_later(position: GwentPosition, target: Target | None, cards: Cards) -> None:
    """Cards picked from within a deck stay known until the ability is over. Then the deck is shuffled."""
    if target is None or (isinstance(target, InPiles) and not target.is_direct):
        for seat in range(2):
            if any(card.zone == DECK and card.side == seat for card in cards):
                position.exposed |= 1 << seat
                frame = Frame(HIDE_AGAIN, NOBODY, seat)
                frame.order = HIDDEN_TRIGGERS_TURN + 1
                position.enqueue(frame)


def _reveal(position: GwentPosition, frame: Frame, card: GwentCard) -> None:
    position.reveal(card)
    card.revealed = card.zone == HAND
    position.emit("reveal", frame.seat, card, position.cards[frame.source])
    position.fire_from_pile(REVEALED, card, frame.seat)


class Reveal(OffBoard):
    stored_as: ClassVar = "reveal"
    en: ClassVar = ("reveal {target@off_board}",)
    ko: ClassVar = ("{target@off_board}을/를 공개한다",)
    keywords: ClassVar = ("reveal",)

    def targets(self, position: GwentPosition, frame: Frame) -> Cards:
        target = self.target
        if not isinstance(target, InPiles):
            return super().targets(position, frame)
        return target.select_from(position, frame, [card for card in target.pool(position, frame) if not card.revealed])

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if self.reaches(position, frame, card)]
        if position.question is None:
            position.close_decks()
            _hide_again_later(position, self.target, cards)
            for card in cards:
                _reveal(position, frame, card)

    def each_worth(self) -> float:
        return 0.5


class RevealFromBothDecks(Effect[GwentPosition]):
    stored_as: ClassVar = "reveal_from_both_decks"
    en: ClassVar = ("reveal a random unit <from|in> both decks",)
    ko: ClassVar = ("양쪽 덱에서 무작위 유닛 하나씩을 공개한다", "양쪽 덱에서 무작위 유닛 하나를 공개한다")
    gives: ClassVar = ("joust",)
    parse_penalty: ClassVar = -1
    keywords: ClassVar = ("reveal",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        shown: Cards = []
        for seat in (frame.seat, 1 - frame.seat):
            units = [card for card in position.sides[seat].deck if card.printed.kind == UNIT]
            if units:
                shown.append(position.rng.pick(units))
                _reveal(position, frame, shown[-1])
        _hide_again_later(position, None, shown)
        frame.value = shown[0].power - shown[1].power if len(shown) == 2 else 0


class Conceal(OffBoard):
    stored_as: ClassVar = "conceal"
    en: ClassVar = ("conceal {target@off_board}",)
    ko: ClassVar = ("{target@off_board}을/를 숨긴다",)
    keywords: ClassVar = ("reveal",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        if card.revealed:
            card.revealed = False
            position.emit("conceal", card.side, card, source)
            card.seen = 1 << card.side

    def each_worth(self) -> float:
        return 0.3


class Mulligan(Effect[GwentPosition]):
    stored_as: ClassVar = "mulligan"
    en: ClassVar = ("<mulligan|redraw> {group}",)
    ko: ClassVar = ("{group}을/를 멀리건한다",)
    keywords: ClassVar = ("mulligan",)
    group: Target

    def run(self, position: GwentPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        cards = self.group.find(position, frame, side.hand.copy())[: len(side.deck)] if side.deck else []
        if position.question is not None:
            return
        frame.next_it = [redraw(position, card, position.config.blacklists).index for card in cards]
        shuffle_back(position, frame.seat)

    def worth(self) -> float:
        return self.group.usual_count()
