"""Phrases of the games whose cards fight: damage, healing, modifiers and attacks."""

from typing import Any, ClassVar, Final

from sampan.effects.combat.position import (
    FOR_GOOD,
    LESS_DAMAGE,
    LESS_FROM_ATTACKS,
    Aura,
    CombatPosition,
    Fighter,
    Grant,
    Modifier,
)
from sampan.effects.flow import Step
from sampan.effects.selectors import Known
from sampan.effects.triggers import FIRST_GAME_EVENT, CardTrigger
from sampan.engine.card import Card, Side
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Amount, Effect, Filter, Noun, Reactions, Selector, Trigger
from sampan.engine.position import AnyPosition

AnyCombatPosition = CombatPosition[Fighter, Side[Any]]

ATTACKS: Final = FIRST_GAME_EVENT
ATTACKED: Final = FIRST_GAME_EVENT << 1
FIRST_FREE_EVENT: Final = FIRST_GAME_EVENT << 2


class AbilitySet:
    """The abilities that a card has in one place, such as one row."""

    def __init__(self) -> None:
        self.auras: list[Aura] = []
        self.reactions = Reactions()
        # Rough points, for bots.
        self.worth = 0.0

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        for part in modifier.singles():
            self.auras.append(Aura(target, part))
        self.worth += 0.3 * target.usual_count() * modifier.worth()


class Lasting(Ability[AbilitySet]):
    stored_as: ClassVar = "lasting"
    en: ClassVar = ("{target} {modifier@perk}",)
    ko: ClassVar = ("{target}은/는 {modifier@perk}", "{target}이/가 {modifier@perk}")
    forbids: ClassVar = ("choice", "moment")
    target: Selector[Any, Any]
    modifier: Modifier

    def install(self, holder: AbilitySet) -> None:
        holder.add_aura(self.target, self.modifier)


class Triggered(Ability[AbilitySet]):
    stored_as: ClassVar = "triggered"
    en: ClassVar = ("{trigger}, {body}",)
    ko: ClassVar = ("{trigger:when} {body}",)
    trigger: Trigger[Any, Any]
    body: Step

    def install(self, holder: AbilitySet) -> None:
        steps = self.body.steps()
        holder.reactions.add(self.trigger, steps)
        holder.worth += 0.5 * sum(step.worth() for step in steps)


class Attacks(CardTrigger):
    stored_as: ClassVar = "attacks"
    en: ClassVar = ("when {watched} attacks",)
    ko: ClassVar = ("{watched}이/가 공격한다",)
    event: ClassVar = ATTACKS
    gives: ClassVar = ("attack",)


class IsAttacked(CardTrigger):
    stored_as: ClassVar = "is_attacked"
    en: ClassVar = ("when {watched} is attacked",)
    ko: ClassVar = ("{watched}이/가 <공격받는다|공격을 받는다|공격당한다>",)
    event: ClassVar = ATTACKED
    gives: ClassVar = ("attack",)


class Attacker(Known):
    stored_as: ClassVar = "attacker"
    en: ClassVar = ("the attacker",)
    ko: ClassVar = ("<공격자|공격한 영웅|공격한 유닛>",)
    needs: ClassVar = ("attack",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [] if frame.actor == NOBODY else [frame.actor]
        return frame.next_it


class Wounded(Filter[AnyPosition, Fighter]):
    stored_as: ClassVar = "wounded"
    en: ClassVar = ("damaged {noun}",)
    ko: ClassVar = ("<피해를 입은|피해를 받은|피해받은> {noun}",)
    rank: ClassVar = 30

    def keeps(self, position: AnyPosition, frame: Frame, card: Fighter) -> bool:
        return card.damage > 0


class Bonus(Modifier):
    stored_as: ClassVar = "bonus"
    en: ClassVar = ("<has/have|gets|gains> {signed} {trait}",)
    ko: ClassVar = ("{trait} {signed}을/를 <얻는다|가진다|받는다>", "{trait}이/가 {signed} 된다")
    signed: int
    trait: int

    def which(self) -> int:
        return self.trait

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.signed

    def worth(self) -> float:
        return float(abs(self.signed))


class BonusForEach(Modifier):
    stored_as: ClassVar = "bonus_for_each"
    en: ClassVar = ("<has/have|gets|gains> {signed} {trait} for <each|every> {noun@counted:singular}",)
    ko: ClassVar = ("{noun@counted} <하나당|하나마다|1개당|마다> {trait} {signed}을/를 <얻는다|가진다|받는다>",)
    signed: int
    trait: int
    noun: Noun[Any, Card]

    def which(self) -> int:
        return self.trait

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.signed * len(self.noun.among(position, frame, position.in_scope(frame)))

    def worth(self) -> float:
        return 2.0 * abs(self.signed)


class Toughness(Modifier):
    stored_as: ClassVar = "toughness"
    en: ClassVar = ("takes/take {n} less damage",)
    ko: ClassVar = ("피해를 {n}<|만큼> <덜|적게> 받는다",)
    n: int

    def which(self) -> int:
        return LESS_DAMAGE

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n


class Guard(Modifier):
    stored_as: ClassVar = "guard"
    en: ClassVar = ("takes/take {n} less damage from attacks",)
    ko: ClassVar = ("<공격으로 인한|공격으로 받는|공격의|공격> 피해를 {n}<|만큼> <덜|적게> 받는다",)
    n: int

    def which(self) -> int:
        return LESS_FROM_ATTACKS

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n


class OnFighters(Effect[AnyCombatPosition]):
    """An effect on cards that fight. It works out its size for every target before it changes any."""

    target: Selector[Any, Any]

    def size(self, position: AnyCombatPosition, frame: Frame, card: Fighter) -> int:
        raise NotImplementedError

    def touch(self, position: AnyCombatPosition, card: Fighter, size: int, source: Fighter) -> None:
        raise NotImplementedError

    def run(self, position: AnyCombatPosition, frame: Frame) -> None:
        cards = position.targets(frame, self.target)
        if position.question is None:
            sizes = [self.size(position, frame, card) for card in cards]
            for place in range(len(cards)):
                self.touch(position, cards[place], sizes[place], position.cards[frame.source])
            position.aftermath()

    def each_worth(self) -> float:
        return 2.0

    def worth(self) -> float:
        return self.target.usual_count() * self.each_worth()


class ByAmount(OnFighters):
    category: ClassVar = "scalable"
    amount: Amount[Any]

    def size(self, position: AnyCombatPosition, frame: Frame, card: Fighter) -> int:
        return self.amount.of(position, frame, card)


class DealDamage(ByAmount):
    stored_as: ClassVar = "deal_damage"
    en: ClassVar = (
        "deal {amount:number} damage to {target}",
        "deal damage equal to {amount} to {target}",
        "damage {target} by {amount}",
    )
    ko: ClassVar = (
        "{target}에게 {amount}<만큼|만큼의|의|> 피해를 <준다|입힌다>",
        "{target}에게 피해를 {amount}<만큼|> <준다|입힌다>",
    )

    def touch(self, position: AnyCombatPosition, card: Fighter, size: int, source: Fighter) -> None:
        position.hurt(card, size, source, False)

    def each_worth(self) -> float:
        return self.amount.usual()


class Heal(ByAmount):
    """Remove damage from the targets. Each game's subclass has the wordings."""

    def touch(self, position: AnyCombatPosition, card: Fighter, size: int, source: Fighter) -> None:
        position.mend(card, size, source)

    def each_worth(self) -> float:
        return 0.5 * self.amount.usual()


class Granting(Effect[AnyCombatPosition]):
    """Give the targets a modifier. It works out its size for every target before it changes any."""

    target: Selector[Any, Any]
    modifier: Modifier

    def lasts(self) -> int:
        return FOR_GOOD

    def run(self, position: AnyCombatPosition, frame: Frame) -> None:
        cards = position.targets(frame, self.target)
        if position.question is None:
            grants = [
                (
                    card,
                    Grant(
                        modifier.which(), modifier.size_on(position, frame, card), self.lasts(), frame.source, modifier
                    ),
                )
                for card in cards
                for modifier in self.modifier.singles()
            ]
            for card, grant in grants:
                position.grant(card, grant)
            position.aftermath()

    def worth(self) -> float:
        return 0.7 * self.target.usual_count() * self.modifier.worth()


class GrantForAWhile(Granting):
    stored_as: ClassVar = "grant_for_a_while"
    en: ClassVar = ("{target} {modifier@perk} {duration}",)
    ko: ClassVar = (
        "{duration} {target}은/는 {modifier@perk}",
        "{duration} {target}이/가 {modifier@perk}",
        "{target}은/는 {duration} {modifier@perk}",
    )
    duration: int

    def lasts(self) -> int:
        return self.duration


class GrantForGood(OnFighters):
    stored_as: ClassVar = "grant_for_good"
    category: ClassVar = "scalable"
    en: ClassVar = ("give {target} {signed} {trait}",)
    ko: ClassVar = ("{target}에게 {trait} {signed}을/를 <준다|부여한다>",)
    signed: int
    trait: int

    def size(self, position: AnyCombatPosition, frame: Frame, card: Fighter) -> int:
        return self.signed * frame.scale

    def touch(self, position: AnyCombatPosition, card: Fighter, size: int, source: Fighter) -> None:
        position.grant(card, Grant(self.trait, size, FOR_GOOD, source.index))

    def each_worth(self) -> float:
        return 1.5 * abs(self.signed)
