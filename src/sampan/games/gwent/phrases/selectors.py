"""Gwent's own ways to pick cards: by name, by copy, and by their place on a row."""

from typing import ClassVar, cast

from sampan.effects.nouns import AnyCard
from sampan.effects.selectors import Chosen, Group, strongest
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Selector
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.nouns import GwentNoun, Name
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

Target = Selector[GwentPosition, GwentCard]


class SomeTied(Group):
    stored_as: ClassVar = "some_tied"
    category: ClassVar = "ranked"
    en: ClassVar = ("one of the {end} {noun:plural}", "<|up to >{n} of the {end} {noun:plural}")
    ko: ClassVar = ("전력이 가장 {end} {noun} 중 {n}개",)
    implied: ClassVar = {"n": "1"}
    gives: ClassVar = ("it", "choice")
    end: int
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        tied = strongest(position, self.noun.among(position, frame, pool), self.end)
        if len(tied) <= self.n:
            return tied
        return [tied.pop(position.roll(frame, len(tied))) for _ in range(self.n)]

    def usual_count(self) -> float:
        return 1.3


class AtAnEnd(Group):
    """The first or last cards that fit. `wing` is 1 to count from the start of the pool, and -1 from its end."""

    category: ClassVar = "ranked"
    wing: int
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, pool)[:: self.wing][: self.n]

    def usual_count(self) -> float:
        return min(float(self.n), 3.0)


class Outermost(AtAnEnd):
    stored_as: ClassVar = "outermost"
    en: ClassVar = ("the {wing} {noun}", "the {n} {wing} {noun}")
    ko: ClassVar = ("가장 {wing}<에 있는|> {noun}", "가장 {wing}<에 있는|> {noun} {n}<개|장>")
    implied: ClassVar = {"n": "1"}


class ThreeOutermost(AtAnEnd):
    stored_as: ClassVar = "three_outermost"
    en: ClassVar = ("the three {wing} {noun:plural}",)
    ko: ClassVar = ("{wing} 끝의 세 {noun}",)
    # "The leftmost units by 2, 1 and 1" are three, though a plural alone makes no difference.
    parse_penalty: ClassVar = -1
    plural: ClassVar = True

    def prepare(self) -> None:
        self.n = 3


class AtBothEnds(Group):
    stored_as: ClassVar = "at_both_ends"
    en: ClassVar = ("the {noun:plural} at both ends",)
    ko: ClassVar = ("양 끝에 있는 {noun}",)
    plural: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards = self.noun.among(position, frame, pool)
        return cards if len(cards) < 3 else [cards[0], cards[-1]]

    def usual_count(self) -> float:
        return 1.7


class GwentSelector(Selector[GwentPosition, GwentCard]):
    category: ClassVar = "group"


class ByName(GwentSelector):
    """One copy of a named card, with no question asked."""

    stored_as: ClassVar = "by_name"
    category: ClassVar = "by_name"
    en: ClassVar = ("{name}",)
    ko: ClassVar = ("{name}",)
    parse_penalty: ClassVar = 1
    name: Name

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return [card for card in pool if card.printed.id in self.name.ids()][:1]


class AllCopies(GwentSelector):
    stored_as: ClassVar = "all_copies"
    en: ClassVar[tuple[str, ...]] = ("all copies of {target@original:named}",)
    ko: ClassVar[tuple[str, ...]] = (
        "{target@original:named}의 모든 사본",
        "{target@original:named}와/과 동일한 모든 <유닛|카드>",
    )
    plural: ClassVar = True
    reads: ClassVar = ("copies",)
    target: Target

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        target: object = self.target
        if isinstance(target, Chosen) and pool and pool[0].zone != BOARD:
            # In a pile, the card that is chosen is one of the copies.
            fitting = target.fitting(cast(AnyPosition, position), frame, cast(list[Card], pool))
            chosen = position.choose_cards(frame, "target", cast(Cards, fitting), 1)
            return [card for card in pool if any(card.face is each.face for each in chosen)]
        originals = position.referents(frame, self.target)
        faces = [card.face for card in originals]
        copies = [card for card in pool if card.face in faces and card not in originals]
        if position.cards[frame.source].printed.is_modern and originals and originals[0].zone == BOARD:
            return [card for card in copies if card.zone != BOARD or card.side == originals[0].side]
        return copies


class OneCopy(AllCopies):
    stored_as: ClassVar = "one_copy"
    en: ClassVar = ("a copy of {target@original:named}",)
    ko: ClassVar = ("{target@original:named}의 <사본|원본> 하나",)
    plural: ClassVar = False

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return super().find(position, frame, pool)[:1]


class Nearby(GwentSelector):
    """Cards picked by where they stand, which makes no sense in a pile."""

    category: ClassVar = "nearby"
    noun: GwentNoun

    def fitting(self, position: GwentPosition, frame: Frame, cards: Cards, pool: Cards) -> Cards:
        noun: object = self.noun
        if position.has_ambushes and isinstance(noun, AnyCard) and position.cards[frame.source].printed.is_modern:
            # Its player's own Trap is a card too, whose numbers the text may go by.
            pool = pool + position.sides[frame.seat].face_down()
        return [card for card in cards if card in pool and self.noun.fits(position, frame, card)]


class Beside(Nearby):
    """The cards beside this one, nearest first. `hand_side` has a bit for the left and one for the right."""

    stored_as: ClassVar = "beside"
    en: ClassVar = (
        "the {noun} <to|on> {hand_side}<| of this unit>",
        "<the |>{n} {noun} <to|on> {hand_side}<| of this unit>",
    )
    ko: ClassVar = ("<|이 유닛의 |자신의 >{hand_side}<에 있는|의> {noun}", "{hand_side}<에 있는|의> {noun} {n}개")
    implied: ClassVar = {"n": "1"}
    reads: ClassVar = ("neighbours",)
    n: int
    hand_side: int

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        cards: Cards = []
        for bit in (1, 2):
            if self.hand_side & bit:
                beside = position.beside(position.cards[frame.source], bit == 2)
                cards += self.fitting(position, frame, beside[: self.n], pool)
        return cards

    def usual_count(self) -> float:
        return min(self.n * (1.5 if self.hand_side == 3 else 0.9), 3.0)


class AdjacentRun(Nearby):
    """Several adjacent cards, of which the player picks the middle one."""

    stored_as: ClassVar = "adjacent_run"
    en: ClassVar = ("{span} adjacent {noun:plural}",)
    ko: ClassVar = ("나란히 있는 {noun} {span}개",)
    gives: ClassVar = ("it", "choice")
    # No card has three neighbours of its own.
    parse_penalty: ClassVar = -1
    plural: ClassVar = True
    span: int

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        candidates = position.choosable(frame.seat, self.noun.among(position, frame, pool))
        middle = position.choose_card(frame, "middle", candidates) if candidates else None
        if middle is None:
            return []
        position.announce_targets(frame, [middle])
        reach = self.span // 2
        stretch = [*reversed(position.beside(middle, False)[:reach]), middle, *position.beside(middle, True)[:reach]]
        return self.fitting(position, frame, stretch, pool)

    def usual_count(self) -> float:
        return 1.2 + 0.35 * self.span
