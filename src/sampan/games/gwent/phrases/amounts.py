"""Amounts that only Gwent has."""

from typing import Any, ClassVar, cast

from sampan.effects.amounts import Derived, Headcount, Measure, StatOf
from sampan.effects.damage import Damage
from sampan.effects.history import happenings
from sampan.effects.piles import holders_of
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Watched
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.conditions import Tribute
from sampan.games.gwent.rules.cards import Steps
from sampan.games.gwent.rules.player_rules import fee_of
from sampan.games.gwent.rules.position import GwentPosition


class Coins(Amount[GwentPosition]):
    stored_as: ClassVar = "coins"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("your <coin count|coins>", "the number of coins you have")
    ko: ClassVar = ("<내|가진> 동전 수",)
    keywords: ClassVar = ("coins",)
    reads: ClassVar = ("tokens",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return position.sides[frame.seat].coins * frame.scale


class Respectively(Derived):
    stored_as: ClassVar = "respectively"
    en: ClassVar = ("{n}, {n2} and {n3} respectively",)
    ko: ClassVar = ("차례로 {n}, {n2}, {n3}",)
    n: int
    n2: int
    n3: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        targets = frame.next_it or frame.it or []
        turn = targets.index(target.index) if target is not None and target.index in targets else 0
        return [self.n, self.n2, self.n3][turn] * frame.scale if turn < 3 else 0

    def usual(self) -> float:
        return (self.n + self.n2 + self.n3) / 3


class Score(Measure):
    stored_as: ClassVar = "score"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("{holder@one_holder} <score|points>",)
    ko: ClassVar = ("{holder@one_holder} 점수",)
    reads: ClassVar = ("stats",)
    holder: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return cast(GwentPosition, position).sides[holders_of(self.holder, frame)[0]].score() * frame.scale


class StatInPile(StatOf):
    stored_as: ClassVar = "stat_in_pile"
    en: ClassVar = ("the {stat} of {target@in_pile:within}",)
    ko: ClassVar = ("{target@in_pile:within}이/가 가진 {stat}",)


class Noted(Measure):
    """A number that one of Gwent's own effects has noted earlier in the ability."""

    stored_as: ClassVar = "noted"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("{noted}",)
    ko: ClassVar = ("{noted}",)
    noted: str

    def link(self, earlier: Steps) -> None:
        for effect in earlier:
            if isinstance(effect, Damage):
                effect.tracked_as = effect

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return frame.noted(self.noted) * frame.scale


class CostOfAbility(Measure):
    """What the card's Fee costs now, or its Tribute if `cost` is 1."""

    stored_as: ClassVar = "cost_of_ability"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("<this card's|its> {cost} cost",)
    ko: ClassVar = ("이 카드의 {cost} 비용",)
    cost: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        board = cast(GwentPosition, position)
        card = board.cards[frame.source]
        if self.cost:
            return (
                sum(words.cost(board, frame) for words in card.printed.tributes if isinstance(words, Tribute))
                * frame.scale
            )
        return sum(fee_of(board, card, fee) for fee in card.printed.fees[:1]) * frame.scale


class LastAmount(Measure):
    stored_as: ClassVar = "last_amount"
    en: ClassVar = ("the last boost you gave to {cards@watched_other} {since}",)
    ko: ClassVar = ("{since} 내가 {cards@watched_other}에게 마지막으로 준 증폭량",)
    reads: ClassVar = ("history", "stats")
    cards: Watched[Any, Any]
    since: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        for happening in happenings(position, self.since):
            is_mine = happening.kind == "boosted_by" and happening.seat == frame.seat
            if is_mine and self.cards.fits(position, frame, position.cards[happening.card]):
                return happening.amount * frame.scale
        return 0


class Combined(Measure):
    """Of the cards of every earlier effect of one kind."""

    stored_as: ClassVar = "combined"
    en: ClassVar = ("the combined {stat} of <the |>{result} cards",)
    ko: ClassVar = ("{result} 카드들의 {stat} 합계",)
    reads: ClassVar = ("stats",)
    stat: int
    result: str
    effects: Steps

    def link(self, earlier: Steps) -> None:
        self.effects = [effect for effect in earlier if type(effect).result_name == self.result]
        for effect in self.effects:
            effect.tracked_as = effect

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        results = [frame.result_of([effect]) for effect in self.effects]
        indexes = {index for result in results if result is not None for index in result.cards or []}
        return sum(position.last_stat(position.cards[index], self.stat) for index in indexes) * frame.scale


class RowHeadcount(Headcount):
    stored_as: ClassVar = "row_headcount"
    en: ClassVar = ("the number of allied {kinds:plural} on this row",)
    ko: ClassVar = ("<이 전열에 놓인|이 전열만 센> 아군 {kinds} 수",)
    needs: ClassVar = ("board",)
    # Else "on this row" would go with the card that is compared.
    parse_penalty: ClassVar = -1

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        board = cast(GwentPosition, position)
        row = board.cards[frame.source].row
        cards = [card for card in board.cards_in(frame.seat, BOARD) if card.row == row]
        return len(self.kinds.among(position, frame, cards)) * frame.scale
