"""Which of the cards that fit a noun an effect touches."""

from typing import Any, ClassVar

from sampan.effects.nouns import Allied
from sampan.effects.selectors import Group, Known, Source, SpokenOf, Yours, choose_up_to, extreme
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter, Noun, Selector
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.nouns import GwentNoun, Name
from sampan.games.gwent.rules.cards import POWER, GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

Target = Selector[GwentPosition, GwentCard]


def select_anywhere(target: Selector[Any, Any], position: GwentPosition, frame: Frame) -> Cards:
    """As `select`, but "it" and "self" may lie in any zone."""
    if isinstance(target, Known):
        return [position.cards[index] for index in target.indexes(position, frame)]  # type: ignore[arg-type]
    return target.select(position, frame)


def spoken_of(position: GwentPosition, frame: Frame) -> Cards:
    """The cards last spoken of; failing those, the running effect's targets; failing those, the card itself."""
    indexes = frame.it if frame.it is not None else frame.next_it if frame.next_it is not None else [frame.source]
    return [position.cards[index] for index in indexes]


def is_own(target: object) -> bool:
    """Whether the text aims at its player's own cards, which makes harm a cost."""
    if isinstance(target, (Self, Yours)):
        return True
    noun: object = target.noun if isinstance(target, Group) else None
    while isinstance(noun, Filter):
        if isinstance(noun, Allied):
            return True
        noun = noun.noun
    return False


class Self(Source):
    stored_as: ClassVar = "self"
    en: ClassVar = ("<self|itself>", "this <card|unit|artifact>")
    ko: ClassVar = ("<자신|자기 자신|스스로>", "이 <카드|유닛>")
    wording_for: ClassVar = {"named": 1, "singular": 1}


class OneOfThem(SpokenOf):
    stored_as: ClassVar = "one_of_them"
    en: ClassVar = ("<one of them|one|1>",)
    ko: ClassVar = ("그중 <하나|한 장|1장>", "<한|1> 장")

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        offered = position.choosable(frame.seat, [position.cards[index] for index in frame.it or []])
        offered = [card for card in offered if card.is_seen_by(frame.seat)]
        card = position.choose_card(frame, "target", offered) if offered else None
        frame.next_it = [] if card is None else [card.index]
        frame.others = [other.index for other in offered if other is not card]
        return frame.next_it


class TheOthers(Known):
    stored_as: ClassVar = "the_others"
    en: ClassVar = ("the <others|rest>",)
    ko: ClassVar = ("나머지<| 카드| 한 장>",)
    needs: ClassVar = ("it",)
    plural: ClassVar = True
    # After a search of the deck, "shuffle the others back" is only the usual shuffle.
    parse_penalty: ClassVar = 1

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = frame.others
        return frame.others


class AmongThem(SpokenOf):
    stored_as: ClassVar = "among_them"
    en: ClassVar = ("<the |all |>{noun:plural} among them",)
    ko: ClassVar = ("그중 모든 {noun}",)
    plural: ClassVar = True
    noun: Noun[AnyPosition, Card]

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        cards = self.noun.among(position, frame, [position.cards[index] for index in frame.it or []])
        return [card.index for card in cards]


class UpTo(Group):
    stored_as: ClassVar = "up_to"
    en: ClassVar = ("up to {n} {noun}",)
    ko: ClassVar = ("{noun} 최대 {n}<개|명|장>", "최대 {n}<개|명|장>의 {noun}")
    gives: ClassVar = ("it", "choice")
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return choose_up_to(position, frame, self.n, self.noun.among(position, frame, pool))

    def usual_count(self) -> float:
        return min(float(self.n), 4.0)


class Ranked(Group):
    """Cards picked by rank or place. It needs no decision, so it can pick for the opponent too."""

    category: ClassVar = "ranked"


class Highest(Ranked):
    stored_as: ClassVar = "highest"
    en: ClassVar = ("the <highest|strongest> {noun}",)
    ko: ClassVar = ("가장 <강한|높은> {noun}<| 하나>", "전력이 가장 높은 {noun}<| 하나>")

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return extreme(position, frame, self.noun.among(position, frame, pool), POWER, 1)


class Lowest(Ranked):
    stored_as: ClassVar = "lowest"
    en: ClassVar = ("the <lowest|weakest> {noun}",)
    ko: ClassVar = ("가장 <약한|낮은> {noun}<| 하나>", "전력이 가장 낮은 {noun}<| 하나>")

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return extreme(position, frame, self.noun.among(position, frame, pool), POWER, -1)


class ByStat(Ranked):
    stored_as: ClassVar = "by_stat"
    en: ClassVar = ("the {noun} with the {end} {stat@other_stat}",)
    ko: ClassVar = ("{stat@other_stat}이/가 가장 {end} {noun}<| 하나>", "가장 {end} {stat@other_stat}을/를 가진 {noun}")
    end: int
    stat: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return extreme(position, frame, self.noun.among(position, frame, pool), self.stat, self.end)


class AllTied(Ranked):
    stored_as: ClassVar = "all_tied"
    en: ClassVar[tuple[str, ...]] = ("all <the|> {end} {noun:plural}", "the {end} {noun}(s)")
    ko: ClassVar[tuple[str, ...]] = ("전력이 가장 {end} 모든 {noun}", "전력이 가장 {end} {noun}들")
    end: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards = self.noun.among(position, frame, pool)
        best = max([self.end * position.stat(card, POWER) for card in cards], default=0)
        return [card for card in cards if self.end * position.stat(card, POWER) == best]

    def usual_count(self) -> float:
        return 1.3


class SomeTied(AllTied):
    stored_as: ClassVar = "some_tied"
    en: ClassVar = ("one of the {end} {noun:plural}", "<|up to >{n} of the {end} {noun:plural}")
    ko: ClassVar = ("전력이 가장 {end} {noun} 중 {n}개",)
    implied: ClassVar = {"n": "1"}
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        tied = super().find(position, frame, pool)
        if len(tied) <= self.n:
            return tied
        return [tied.pop(position.roll(frame, len(tied))) for _ in range(self.n)]


class AtAnEnd(Ranked):
    """The first or last cards that fit. `wing` is 1 to count from the start of the pool, and -1 from its end."""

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


class Topmost(AtAnEnd):
    stored_as: ClassVar = "topmost"
    category: ClassVar = "stacked"
    en: ClassVar = ("the {wing@depth} {noun}", "the {wing@depth} {n} {noun}")
    ko: ClassVar = ("{wing@depth}<에 있는|의|> {noun}", "{wing@depth}<에 있는|의|> {noun} {n}<장|개>")
    implied: ClassVar = {"n": "1"}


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
    target: Target

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        originals = select_anywhere(self.target, position, frame)
        faces = [card.printed for card in originals]
        return [card for card in pool if card.printed in faces and card not in originals]


class OneCopy(AllCopies):
    stored_as: ClassVar = "one_copy"
    en: ClassVar = ("a copy of {target@original:named}",)
    ko: ClassVar = ("{target@original:named}의 <사본|원본> 하나",)
    plural: ClassVar = False

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return super().find(position, frame, pool)[:1]


class Both(GwentSelector):
    stored_as: ClassVar = "both"
    category: ClassVar = "pair"
    en: ClassVar = ("{target@single} and {target2@target_list}",)
    ko: ClassVar = ("{target@single}와/과 {target2@target_list}",)
    plural: ClassVar = True
    target: Target
    target2: Target

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        first = self.target.find(position, frame, pool)
        earlier, frame.it = frame.it, [card.index for card in first]
        second = self.target2.find(position, frame, [card for card in pool if card not in first])
        frame.it = earlier
        return first + second if position.question is None else []

    def usual_count(self) -> float:
        return self.target.usual_count() + self.target2.usual_count()


class Nearby(GwentSelector):
    """Cards picked by where they stand, which makes no sense in a pile."""

    category: ClassVar = "nearby"
    noun: GwentNoun

    def fitting(self, position: GwentPosition, frame: Frame, cards: Cards, pool: Cards) -> Cards:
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


class NextToIt(Nearby):
    stored_as: ClassVar = "next_to_it"
    en: ClassVar = ("<the |>{noun:plural} adjacent to it", "its adjacent {noun}")
    ko: ClassVar = ("<그|해당> <대상|유닛>에 인접한 {noun}",)
    needs: ClassVar = ("it",)
    plural: ClassVar = True

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        centres = spoken_of(position, frame)
        near = [card for card in pool if any(position.are_adjacent(centre, card) for centre in centres)]
        return self.fitting(position, frame, near, pool)

    def usual_count(self) -> float:
        return 1.3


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
        reach = self.span // 2
        stretch = [*reversed(position.beside(middle, False)[:reach]), middle, *position.beside(middle, True)[:reach]]
        return self.fitting(position, frame, stretch, pool)

    def usual_count(self) -> float:
        return 1.2 + 0.35 * self.span
