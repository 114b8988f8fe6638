"""Effects that place several cards in a unit, one after another, or that bring a card into it (PT-56)."""

from typing import Any, ClassVar, Final

from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import BOARD, GRAVE, PLAYING
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.phrases.effects import Targeted, movable
from sampan.games.pixel_tactics.phrases.nouns import (
    ROW,
    InChosenLine,
    InItsLine,
    InLineOf,
    InOwnLine,
    InRow,
    InSidesRow,
    line_of,
)
from sampan.games.pixel_tactics.phrases.piles import choose_recruit
from sampan.games.pixel_tactics.rules.cards import PLACES, RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition

# Where heroes may be recruited: a bit for each row, and one that keeps them to the row of the first.
ALL_ROWS: Final = 0b111
ONE_ROW: Final = 0b1000


def _empty_places(position: PixelPosition, seat: int) -> list[int]:
    return [seat * PLACES + slot for slot in position.sides[seat].empty_slots()]


class PlaceNext(Effect[PixelPosition]):
    """Move or switch one of the cards in `frame.it`, which then stays. It runs again until its player stops."""

    def __init__(self, lines: list[int]) -> None:
        super().__init__()
        # The kinds of line that no card may leave.
        self.lines = lines

    def run(self, position: PixelPosition, frame: Frame) -> None:
        left = [position.cards[index] for index in frame.it or []]
        free = [card for card in left if self._places(position, card, left)]
        card = position.choose_card(frame, "rearrange", free, True) if free else None
        if card is None:
            return
        place = position.choose(frame, PICK_PLACE, "slot", self._places(position, card, left))
        if place < 0:
            return
        other = position.sides[card.side].grid[place % PLACES]
        if other is None:
            position.move(card, card.side, place % PLACES)
        else:
            position.switch(card, other)
        frame.it = [each.index for each in left if each is not card]
        frame.next_step = 0

    def _places(self, position: PixelPosition, card: PixelCard, left: list[PixelCard]) -> list[int]:
        taken = [card.side * PLACES + other.slot for other in left if other.side == card.side and other is not card]
        places = sorted(_empty_places(position, card.side) + taken)
        for line in self.lines:
            places = [place for place in places if line_of(place % PLACES, line) == line_of(card.slot, line)]
        return places


class Rearrange(Targeted):
    stored_as: ClassVar = "rearrange"
    en: ClassVar = ("<rearrange|reposition> {target}",)
    ko: ClassVar = ("{target}의 <자리|위치>를 <원하는 대로|자유롭게|마음대로> 바꾼다", "{target}을/를 재배치한다")
    keywords: ClassVar = ("rearrange",)
    touches: ClassVar = ("unit", "corpse")
    program: list[Effect[Any]]

    def prepare(self) -> None:
        words = self.target.walk()
        lines = [part.line for part in words if isinstance(part, (InChosenLine, InOwnLine, InItsLine, InLineOf))]
        step = PlaceNext(lines + [ROW for part in words if isinstance(part, (InRow, InSidesRow))])
        step.tree = self.tree
        self.program = [step]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = movable(position, frame, self.pieces(position, frame))
        frame.done = len(cards)
        if cards:
            inner = position.begin(self.program, position.cards[frame.source], frame.seat, frame.foe)
            inner.it = [card.index for card in cards]

    def worth(self) -> float:
        return 2.0


class RecruitNext(Effect[PixelPosition]):
    """Recruit to the rows in `frame.value`. It runs again until `frame.amount` have come, or its player stops."""

    def __init__(self, source: int) -> None:
        super().__init__()
        self.source = source

    def run(self, position: PixelPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        places = [place for place in _empty_places(position, frame.seat) if frame.value >> place % PLACES // 3 & 1]
        pile = side.grave if self.source == GRAVE else side.hand
        card = choose_recruit(position, frame, pile) if places and frame.amount else None
        place = -1 if card is None else position.choose(frame, PICK_PLACE, "slot", places)
        if card is None or place < 0:
            return
        position.recruit(card, place % PLACES)
        if frame.value & ONE_ROW:
            frame.value = 1 << card.slot // 3
        frame.amount -= 1
        frame.next_step = 0


class RecruitSeveral(Effect[PixelPosition]):
    stored_as: ClassVar = "recruit_several"
    en: ClassVar = (
        "recruit any number of heroes from your {source} <to|into> {recruit_rows}",
        "recruit up to {n} hero/heroes from your {source} <to|into> {recruit_rows}",
    )
    ko: ClassVar = (
        "{source}에서 영웅을 원하는 만큼 {recruit_rows}에 배치한다",
        "{source}에서 영웅을 최대 {n}명 {recruit_rows}에 배치한다",
    )
    # A unit has no room for more.
    implied: ClassVar = {"n": "9"}
    n: int
    source: int
    recruit_rows: int
    program: list[Effect[Any]]

    def prepare(self) -> None:
        step = RecruitNext(self.source)
        step.tree = self.tree
        self.program = [step]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        inner = position.begin(self.program, position.cards[frame.source], frame.seat, frame.foe)
        inner.value, inner.amount = self.recruit_rows, self.n
        side = position.sides[frame.seat]
        frame.done = int(side.vacant != 0 and len(side.pile(self.source)) > 0)

    def worth(self) -> float:
        return (3.5 if self.source == GRAVE else 1.5) * min(self.n, 3)


class Placing(Targeted):
    """Its player picks an empty slot of their unit for each card."""

    def run(self, position: PixelPosition, frame: Frame) -> None:
        places = _empty_places(position, frame.seat)
        cards = self.candidates(position, frame)[: len(places)]
        slots: list[int] = []
        for _ in cards:
            place = position.choose(frame, PICK_PLACE, "slot", places)
            places = [each for each in places if each != place]
            slots.append(place % PLACES)
        if position.question is None:
            for at in range(len(cards)):
                self.place(position, frame.seat, cards[at], slots[at])
            frame.done = len(cards)

    def candidates(self, position: PixelPosition, frame: Frame) -> list[PixelCard]:
        raise NotImplementedError

    def place(self, position: PixelPosition, seat: int, card: PixelCard, slot: int) -> None:
        raise NotImplementedError


class RecruitIt(Placing):
    stored_as: ClassVar = "recruit_it"
    en: ClassVar = ("recruit {target@pronoun}",)
    ko: ClassVar = ("{target@pronoun}을/를 빈칸에 배치한다",)
    touches: ClassVar = ("pile",)
    leaves_in: ClassVar = "play"

    def candidates(self, position: PixelPosition, frame: Frame) -> list[PixelCard]:
        cards = [card for card in position.referents(frame, self.target) if card.zone not in (BOARD, RESERVE, PLAYING)]
        # A banned card is shown like any other, so that asking for no slot tells nothing more.
        for card in cards:
            position.reveal(card)
        return [card for card in cards if not card.printed.is_banned]

    def place(self, position: PixelPosition, seat: int, card: PixelCard, slot: int) -> None:
        position.recruit(card, slot, seat)

    def each_worth(self) -> float:
        return 3.0


class Capture(Placing):
    stored_as: ClassVar = "capture"
    en: ClassVar = ("<take|gain> control of {target}",)
    ko: ClassVar = ("{target}을/를 내 부대로 <데려온다|빼앗아 온다>",)
    keywords: ClassVar = ("take_control",)
    touches: ClassVar = ("unit", "corpse", "gone")

    def candidates(self, position: PixelPosition, frame: Frame) -> list[PixelCard]:
        return movable(position, frame, self.pieces(position, frame))

    def place(self, position: PixelPosition, seat: int, card: PixelCard, slot: int) -> None:
        card.spent = card.spent or card.side != seat
        position.move(card, seat, slot)

    def each_worth(self) -> float:
        return 8.0
