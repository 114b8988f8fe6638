"""Gwent's own effects on hands and decks."""

from typing import ClassVar, Final

from sampan.effects.position import OWNERS, TO_HAND, YOURS
from sampan.engine.card import HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.card_sources import MOST_SPAWNED, Made
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import UNIT, GwentCard
from sampan.games.gwent.rules.mulligans import redraw, shuffle_back
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

MOST_CARDS_IN_MATCH: Final = 2000


class SpawnInPile(Effect[GwentPosition]):
    stored_as: ClassVar = "spawn_in_pile"
    category: ClassVar = "scalable"
    en: ClassVar = ("<spawn|create> {made} <on|at|in> {spot}", "<spawn|create> {made} in {spot@deck}")
    ko: ClassVar = ("{made}을/를 {spot}에 생성한다", "{made}을/를 {spot@deck}에 생성한다")
    # It wins over spawning on the board and moving from there, which fails if the board is full.
    parse_penalty: ClassVar = -1
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "spawned"
    gives: ClassVar = ("it",)
    keywords: ClassVar = ("spawn",)
    made: Made
    spot: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        faces = self.made.faces(position, frame) * min(frame.scale, MOST_SPAWNED)
        faces = faces[: max(0, MOST_CARDS_IN_MATCH - len(position.cards))]
        if position.question is not None:
            return
        cards = [position.create(face, frame.seat) for face in faces]
        for card in cards:
            self.made.alter(position, frame, card)
        position.move_cards(frame, cards, self.spot)
        position.close_piles()
        frame.next_it = [card.index for card in cards]

    def worth(self) -> float:
        return 5.0 if self.spot in (TO_HAND + YOURS, TO_HAND + OWNERS) else 1.0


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
                position.reveal_card(frame, shown[-1])
        position.hide_again_later(shown)
        frame.note("joust", shown[0].power - shown[1].power if len(shown) == 2 else 0)


class Conceal(OnGwentCards):
    stored_as: ClassVar = "conceal"
    en: ClassVar = ("conceal {target@off_board}",)
    ko: ClassVar = ("{target@off_board}을/를 숨긴다",)
    keywords: ClassVar = ("reveal",)
    touches: ClassVar = ("pile",)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == HAND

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
    gives: ClassVar = ("it",)
    card_place: ClassVar = "pile"
    leaves_in: ClassVar = "pile"
    result_name: ClassVar = "drawn"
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
