"""What an ability or a deployment can cost beside its usual tokens, and the conditions that it can have (OP-30)."""

from typing import Any, ClassVar

from sampan.effects.conditions import AnyCondition
from sampan.effects.nouns import AnyNoun
from sampan.engine.card import GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Phrase
from sampan.games.one_punch.phrases.tokens import DEPLOY_TOKEN, take_tokens
from sampan.games.one_punch.rules.cards import NEXUS, PunchAbilitySet, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition


class Price(Phrase):
    """It is paid whole, and nothing replaces or prevents it."""

    category: ClassVar[str] = "price"
    keywords: ClassVar = ("price",)
    # Whether paying it frees a piece.
    frees_piece: ClassVar[bool] = False

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        raise NotImplementedError

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        raise NotImplementedError

    def usual(self) -> float:
        """Its rough points."""
        return 3.0


class Paying(Effect[PunchPosition]):
    def __init__(self, price: Price) -> None:
        super().__init__()
        self.price = price
        self.tree = price.tree

    def can_succeed(self, position: PunchPosition, frame: Frame) -> bool:
        return self.price.is_payable(position, frame)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        self.price.pay(position, frame)
        if position.question is None:
            position.aftermath()

    def worth(self) -> float:
        return -self.price.usual()


class TokenPrice(Price):
    stored_as: ClassVar = "token_price"
    en: ClassVar = ("<pay|spend> {count} deploy token/tokens",)
    ko: ClassVar = ("출격 토큰<|을> {count} 개<|를> <지불|지불한다|소모|소모한다>",)
    count: int

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        return position.sides[frame.seat].deploy >= self.count

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        take_tokens(position, frame.seat, DEPLOY_TOKEN, self.count)

    def usual(self) -> float:
        return float(self.count)


class HealthPrice(Price):
    stored_as: ClassVar = "health_price"
    en: ClassVar = ("<pay|spend> {n} <health|life>",)
    ko: ClassVar = ("체력<|을> {n}<|을/를> <지불|지불한다|소모|소모한다>",)
    n: int

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        position.refresh()
        return position.life_left(position.cards[frame.source]) > self.n

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        position.refresh()
        position.set_life(card, position.life_left(card) - self.n, card)

    def usual(self) -> float:
        return 0.6 * self.n


class DiscardPrice(Price):
    stored_as: ClassVar = "discard_price"
    en: ClassVar = ("discard {count} card/cards<| from your hand>", "retire {count} card/cards from your hand")
    ko: ClassVar = ("<|패에서 >카드를 {count} 장 버린다", "패에서 카드 {count} 장을 <버린다|리타이어시킨다>")
    count: int

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        return len([card for card in position.sides[frame.seat].hand if card.index != frame.source]) >= self.count

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        for card in position.choose_cards(frame, "discard", position.sides[frame.seat].hand, self.count):
            position.leave(card, GRAVE, "retire")

    def usual(self) -> float:
        return 1.5 * self.count


class OwnLifePrice(Price):
    stored_as: ClassVar = "own_life_price"
    en: ClassVar = ("retire this unit",)
    ko: ClassVar = ("이 유닛을 리타이어시킨다",)
    needs: ClassVar = ("unit",)

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        return position.cards[frame.source].piece != NEXUS

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        position.retire([position.cards[frame.source]])


class AllyPrice(Price):
    stored_as: ClassVar = "ally_price"
    en: ClassVar = (
        "retire <another|an> <allied|friendly> {kinds:singular}",
        "retire <another|a> {kinds:singular} you control",
    )
    ko: ClassVar = ("<다른 |>아군 {kinds} 하나를 리타이어시킨다",)
    frees_piece: ClassVar = True
    kinds: AnyNoun

    def _allies(self, position: PunchPosition, frame: Frame) -> list[PunchCard]:
        others = [unit for unit in position.sides[frame.seat].units if unit.index != frame.source]
        return self.kinds.among(position, frame, others)

    def is_payable(self, position: PunchPosition, frame: Frame) -> bool:
        return len(self._allies(position, frame)) > 0

    def pay(self, position: PunchPosition, frame: Frame) -> None:
        position.retire(position.choose_cards(frame, "target", self._allies(position, frame), 1))


class DeployPrice(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "deploy_price"
    en: ClassVar = (
        "as an <additional|extra> cost to deploy this unit, {price}",
        "to deploy this unit, <|you must >{price}",
    )
    ko: ClassVar = ("이 유닛을 <출격시키려면|출격시키기 위한> 추가 비용으로 {price}",)
    needs: ClassVar = ("unit", "printed")
    price: Price

    def install(self, holder: PunchAbilitySet) -> None:
        holder.deploy_price = Paying(self.price)
        holder.deploy_price_frees_piece = type(self.price).frees_piece


class DeployOnlyIf(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "deploy_only_if"
    en: ClassVar = ("this unit <can be deployed only|can only be deployed> <if|while> {condition@test}",)
    ko: ClassVar = ("이 유닛은 {condition@test} 그때만 출격할 수 있다",)
    needs: ClassVar = ("unit", "printed")
    condition: AnyCondition

    def install(self, holder: PunchAbilitySet) -> None:
        holder.deploy_conditions.append(self.condition)


class UseOnlyIf(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "use_only_if"
    en: ClassVar = (
        "{activated@ability}. <use this|activate|activate this|use|use this ability> only <if|while> {condition@test}",
    )
    ko: ClassVar = ("{activated@ability}. {condition@test} 그때만 <쓸|사용할|발동할> 수 있다",)
    activated: Ability[Any]
    condition: AnyCondition

    def install(self, holder: PunchAbilitySet) -> None:
        self.activated.install(holder)
        holder.activated[-1].condition = self.condition
