"""What a lasting ability or an effect can give a card in any game: a bonus, a protection or a "cannot"."""

from typing import Any, ClassVar

from sampan.effects import stats
from sampan.effects.counters import counters_on
from sampan.effects.lasting import Modifier, size_for_holder, speaks_of_holder
from sampan.effects.nouns import AnyNoun
from sampan.effects.position import AnyEffectPosition, EffectPosition
from sampan.engine.card import C, Card, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Phrase
from sampan.engine.position import AnyPosition


class Bonus(Modifier):
    stored_as: ClassVar = "bonus"
    en: ClassVar[tuple[str, ...]] = ("<has/have|gets|gains> {signed} {trait}",)
    ko: ClassVar[tuple[str, ...]] = ("{trait} {signed}을/를 <얻는다|가진다|받는다>", "{trait}이/가 {signed} 된다")
    signed: int
    trait: int

    def which(self) -> int:
        return self.trait

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.signed

    def worth(self) -> float:
        return float(abs(self.signed))


class BonusForEach(Bonus):
    stored_as: ClassVar = "bonus_for_each"
    en: ClassVar[tuple[str, ...]] = ("<has/have|gets|gains> {signed} {trait} for <each|every> {noun@counted:singular}",)
    ko: ClassVar[tuple[str, ...]] = (
        "{noun@counted} <하나당|한 장당|1회당|하나마다|1개당|마다> {trait} {signed}을/를 <얻는다|가진다|받는다>",
    )
    noun: AnyNoun

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.signed * self.noun.count_in_play(position, frame)

    def is_personal(self) -> bool:
        return speaks_of_holder(self)

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return size_for_holder(self, position, frame, card)

    def worth(self) -> float:
        return 2.0 * abs(self.signed)


class BonusForCounters(Bonus):
    stored_as: ClassVar = "bonus_for_counters"
    en: ClassVar = ("<has/have|gets|gains> {signed} {trait} for <each|every> {counter:singular} on it/them",)
    ko: ClassVar = ("<자신의|그 위의> {counter} <하나당|하나마다|1개당> {trait} {signed}을/를 <얻는다|가진다|받는다>",)
    keywords: ClassVar = ("marker",)
    counter: int

    def is_personal(self) -> bool:
        return True

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.signed * counters_on(card, self.counter)

    def worth(self) -> float:
        return 2.0 * abs(self.signed)


class Fixed(Modifier):
    """So much of a stat, as a part of another modifier."""

    def __init__(self, stat: int, amount: int, whole: Phrase) -> None:
        super().__init__()
        self.stat = stat
        self.amount = amount
        self.tree = whole.tree

    def which(self) -> int:
        return self.stat

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.amount


class TwoBonuses(Modifier):
    stored_as: ClassVar = "two_bonuses"
    en: ClassVar = ("<has/have|gets|gains> {signed} {trait} and {signed2} {trait2}",)
    ko: ClassVar = ("{trait} {signed}와/과 {trait2} {signed2}을/를 <얻는다|가진다|받는다>",)
    signed: int
    trait: int
    signed2: int
    trait2: int

    def singles(self) -> list[Modifier]:
        return [Fixed(self.trait, self.signed, self), Fixed(self.trait2, self.signed2, self)]

    def worth(self) -> float:
        return float(abs(self.signed) + abs(self.signed2))


class Sized(Modifier):
    """A modifier of one stat, by a printed number."""

    stat: ClassVar[int] = stats.LESS_DAMAGE
    n: int

    def which(self) -> int:
        return type(self).stat

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n


class Toughness(Sized):
    stored_as: ClassVar = "toughness"
    en: ClassVar = ("takes/take {n} less damage",)
    ko: ClassVar = ("피해를 {n}<|만큼> <덜|적게> 받는다",)
    intent: ClassVar = HELPS


class Weakness(Sized):
    stored_as: ClassVar = "weakness"
    en: ClassVar = ("takes/take {n} <more|extra|additional> damage",)
    ko: ClassVar = ("피해를 {n}<|만큼> 더 받는다",)
    stat: ClassVar = stats.MORE_DAMAGE
    intent: ClassVar = HARMS


class DealsMore(Sized):
    stored_as: ClassVar = "deals_more"
    en: ClassVar = ("deals/deal {n} <more|extra|additional> damage",)
    ko: ClassVar = ("피해를 {n}<|만큼> 더 <준다|입힌다>",)
    stat: ClassVar = stats.DEALS_MORE
    intent: ClassVar = HELPS


class DamageLimit(Sized):
    stored_as: ClassVar = "damage_limit"
    en: ClassVar = (
        "takes/take <at most|no more than> {n} damage at a time",
        "<cannot|can't> take more than {n} damage <at a time|at once>",
    )
    ko: ClassVar = ("피해를 한 번에 {n}까지만 받는다",)
    stat: ClassVar = stats.MOST_DAMAGE
    intent: ClassVar = HELPS

    def worth(self) -> float:
        return 3.0


class Flag(Modifier):
    """A modifier that a card has or has not."""

    flag: ClassVar[int] = stats.FIRST_FLAG
    points: ClassVar[float] = 1.0

    def which(self) -> int:
        return type(self).flag

    def worth(self) -> float:
        return type(self).points


class Guarded(Flag):
    stored_as: ClassVar = "guarded"
    en: ClassVar = ("is/are guarded by this <unit|card>",)
    ko: ClassVar = ("이 <유닛|카드>의 보호를 받는다",)
    needs: ClassVar = ("self",)
    keywords: ClassVar = ("guard",)
    flag: ClassVar = stats.GUARDED
    points: ClassVar = 3.0

    def __init__(self) -> None:
        super().__init__()
        self.ends_when_guard_leaves = True

    def give(self, position: AnyEffectPosition, card: Card, grant: Grant) -> None:
        guard = position.cards[grant.giver]
        if position.is_in_play(guard) and not _is_on_duty(guard, card):
            guard.grants = [*guard.grants, Grant(stats.GUARDING, card.index, stats.FOR_GOOD)]
        super().give(position, card, grant)


def _is_on_duty(guard: Card, card: Card) -> bool:
    return any(grant.stat == stats.GUARDING and grant.size == card.index for grant in guard.grants)


def guard_by(position: EffectPosition[C, Any], card: C, grant: Grant) -> C | None:
    """The card that this grant has take another's damage, if it still does."""
    guard, words = position.cards[grant.giver], grant.words
    if guard is card or not position.is_in_play(guard) or not position.has_life(guard):
        return None
    may_have_ended = grant.duration != stats.LENT and isinstance(words, Guarded) and words.ends_when_guard_leaves
    return None if may_have_ended and not _is_on_duty(guard, card) else guard


class CannotMove(Flag):
    stored_as: ClassVar = "cannot_move"
    en: ClassVar = ("<cannot|can't|may not> <move|be moved>",)
    ko: ClassVar = ("<이동하지 못한다|이동할 수 없다>",)
    flag: ClassVar = stats.NO_MOVES
    points: ClassVar = 0.5
    intent: ClassVar = HARMS


class CannotHeal(Flag):
    stored_as: ClassVar = "cannot_heal"
    en: ClassVar = ("<cannot|can't|may not> be healed",)
    ko: ClassVar = ("<회복하지 못한다|회복할 수 없다|치유되지 않는다>",)
    flag: ClassVar = stats.NO_HEALING
    points: ClassVar = 0.7
    intent: ClassVar = HARMS


class Unchoosable(Flag):
    stored_as: ClassVar = "unchoosable"
    en: ClassVar = ("<cannot|can't|may not> be <chosen|targeted> by <enemy|rival> abilities",)
    ko: ClassVar = ("적 능력의 대상으로 <선택되지 않는다|지정되지 않는다>",)
    flag: ClassVar = stats.UNCHOOSABLE
    points: ClassVar = 2.0
    intent: ClassVar = HELPS


class Indestructible(Flag):
    stored_as: ClassVar = "undefeatable"
    en: ClassVar = ("<cannot|can't|may not> be <destroyed|defeated|retired> by <abilities|effects>",)
    ko: ClassVar = ("<능력|효과>(으)로는 <파괴되지|쓰러지지|리타이어하지> 않는다",)
    flag: ClassVar = stats.INDESTRUCTIBLE
    points: ClassVar = 0.7
    intent: ClassVar = HELPS


class Unhurt(Flag):
    stored_as: ClassVar = "takes_no_damage"
    en: ClassVar = ("takes/take no damage", "is/are immune to damage", "<cannot|can't> be damaged")
    ko: ClassVar = ("피해를 <받지|입지> 않는다",)
    flag: ClassVar = stats.UNHURT
    points: ClassVar = 5.0
    intent: ClassVar = HELPS


class HoldsStatus(Modifier):
    stored_as: ClassVar = "holds_status"
    en: ClassVar = ("<has/have|gets|gains> {status@held_status}",)
    ko: ClassVar = ("{status@held_status}을/를 <얻는다|가진다|획득한다>",)
    status: int

    def which(self) -> int:
        return self.status
