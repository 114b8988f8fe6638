"""Phrases of the games whose cards fight: attacks, and bonuses that stay."""

from typing import Any, ClassVar, Final

from sampan.effects import stats
from sampan.effects.abilities import Countdown
from sampan.effects.combat.position import CombatPosition
from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Step, guarded, worth_of
from sampan.effects.lasting import Aura, Modifier
from sampan.effects.modifiers import Sized
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Known
from sampan.effects.targets import OnCards
from sampan.effects.triggers import FIRST_GAME_EVENT, LIVING, CardTrigger
from sampan.engine.card import Card, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import HELPS, Reactions, Selector, Trigger
from sampan.engine.position import AnyPosition

ATTACKS: Final = FIRST_GAME_EVENT
ATTACKED: Final = FIRST_GAME_EVENT << 1
ATTACKS_CARD: Final = FIRST_GAME_EVENT << 2
HURTS: Final = FIRST_GAME_EVENT << 3
KILLS: Final = FIRST_GAME_EVENT << 4
KILLS_BY_ATTACK: Final = FIRST_GAME_EVENT << 5
FIRST_FREE_EVENT: Final = FIRST_GAME_EVENT << 6


class AbilitySet:
    """The abilities that a card has in one place, such as one row, or those that it has been given."""

    def __init__(self, is_granted: bool = False) -> None:
        self.is_granted = is_granted
        self.auras: list[Aura] = []
        self.reactions = Reactions()
        self.keywords: list[str] = []
        self.timers: list[Countdown] = []
        self.limits = 0
        # Whether its auras look at more than the cards in play, such as a hand, and whether at stats.
        self.is_conditional = False
        self.reads_stats = False
        # Rough points, for bots.
        self.worth = 0.0

    def add_reaction(self, trigger: Trigger[Any, Any], body: Step, guard: AnyCondition | None) -> None:
        steps = body.steps()
        self.reactions.add(trigger, steps if guard is None else guarded(guard, steps))
        self.worth += (0.5 if guard is None else 0.4) * worth_of(steps)
        if isinstance(guard, Countdown):
            self.timers.append(guard)

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        for part in modifier.singles():
            self.auras.append(self.noted(Aura(target, part)))
        self.worth += 0.3 * target.usual_count() * modifier.worth()

    def noted(self, aura: Aura) -> Aura:
        self.is_conditional = self.is_conditional or aura.is_conditional
        self.reads_stats = self.reads_stats or aura.reads_stats
        return aura

    def add_keyword(self, keyword: str) -> None:
        self.keywords.append(keyword)

    def next_limit(self) -> int:
        self.limits += 1
        return NOBODY if self.is_granted else self.limits - 1


class Attacking(CardTrigger):
    gives: ClassVar = ("attack",)
    touches: ClassVar = ("unit", "leader", "corpse")
    own_party: ClassVar = "the attacker"
    other_party: ClassVar = "the defender"


class BeingAttacked(CardTrigger):
    gives: ClassVar = ("attack",)
    touches: ClassVar = LIVING
    other_party: ClassVar = "the attacker"


class Attacks(Attacking):
    stored_as: ClassVar = "attacks"
    en: ClassVar = ("when {watched} attacks",)
    ko: ClassVar = ("{watched}이/가 공격한다",)
    event: ClassVar = ATTACKS


class IsAttacked(BeingAttacked):
    stored_as: ClassVar = "is_attacked"
    en: ClassVar = ("when {watched} is attacked",)
    ko: ClassVar = ("{watched}이/가 <공격받는다|공격을 받는다|공격당한다>",)
    event: ClassVar = ATTACKED


class Attacker(Known):
    stored_as: ClassVar = "attacker"
    en: ClassVar = ("the attacker",)
    ko: ClassVar = ("<공격자|공격한 영웅|공격한 유닛>",)
    needs: ClassVar = ("attack",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [] if frame.actor == NOBODY else [frame.actor]
        return frame.next_it


class Defender(Known):
    stored_as: ClassVar = "defender"
    en: ClassVar = ("<the defender|the target|its target|the attacked hero|the attacked unit>",)
    ko: ClassVar = ("<공격 대상|방어자|공격받은 영웅|공격받은 유닛>",)
    needs: ClassVar = ("attack",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        table: object = position
        defender = table.defender_for(frame) if isinstance(table, CombatPosition) else NOBODY
        frame.next_it = [] if defender == NOBODY else [defender]
        return frame.next_it


class Guard(Sized):
    stored_as: ClassVar = "guard"
    en: ClassVar = ("takes/take {n} less damage from attacks",)
    ko: ClassVar = (
        "공격으로 받는 피해가 {n}<|만큼> 감소한다",
        "<공격으로 인한|공격으로 받는|공격의|공격> 피해를 {n}<|만큼> <덜|적게> 받는다",
    )
    stat: ClassVar = stats.LESS_FROM_ATTACKS
    intent: ClassVar = HELPS


class GrantForGood(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "grant_for_good"
    category: ClassVar = "scalable"
    en: ClassVar = ("give {target} {signed} {trait}",)
    ko: ClassVar = ("{target}에게 {trait} {signed}을/를 <준다|부여한다>",)
    touches: ClassVar = LIVING
    signed: int
    trait: int

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        position.grant(card, Grant(self.trait, self.signed * frame.scale, stats.FOR_GOOD, source.index))

    def each_worth(self) -> float:
        return 1.5 * abs(self.signed)
