"""What Pixel Tactics' auras and grants can give a card, beyond what all fighting games share."""

from typing import Any, ClassVar

from sampan.effects.combat.phrases import Granting
from sampan.effects.combat.position import ATTACK, Modifier
from sampan.effects.flow import Step, worth_of
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Amount, Selector
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules import stats
from sampan.games.pixel_tactics.rules.cards import PixelAbilitySet, PixelCard, Program, SpellModifier


class Fixed(Modifier):
    """So much of a stat, as a part of another modifier."""

    def __init__(self, stat: int, amount: int) -> None:
        super().__init__()
        self.stat = stat
        self.amount = amount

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
        return [Fixed(self.trait, self.signed), Fixed(self.trait2, self.signed2)]

    def worth(self) -> float:
        return float(abs(self.signed) + abs(self.signed2))


class BonusAndKeyword(Modifier):
    stored_as: ClassVar = "bonus_and_keyword"
    en: ClassVar = (
        "<has/have|gets|gains> {signed} {trait} and {keyword}",
        "<has/have|gets|gains> {keyword} and {signed} {trait}",
    )
    ko: ClassVar = (
        "{trait} {signed}와/과 {keyword}을/를 <얻는다|가진다>",
        "{keyword}와/과 {trait} {signed}을/를 <얻는다|가진다>",
    )
    signed: int
    trait: int
    keyword: int

    def singles(self) -> list[Modifier]:
        return [Fixed(self.trait, self.signed), Fixed(self.keyword, 1)]

    def worth(self) -> float:
        return 1.0 + abs(self.signed)


class StatEquals(Modifier):
    stored_as: ClassVar = "stat_equals"
    en: ClassVar = ("has/have {trait} equal to {amount}",)
    ko: ClassVar = ("{trait}이/가 {amount}와/과 같아진다",)
    trait: int
    amount: Amount[Any]

    def which(self) -> int:
        return stats.BASE_ATTACK if self.trait == ATTACK else stats.BASE_LIFE

    def is_personal(self) -> bool:
        return True

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        spoken_of, frame.it = frame.it, [card.index]
        size = self.amount.of(position, frame, card)
        frame.it = spoken_of
        return size

    def worth(self) -> float:
        return 2.0


class BonusForMarkers(Modifier):
    stored_as: ClassVar = "bonus_for_markers"
    en: ClassVar = (
        "<has/have|gets|gains> {signed} {trait} for <each|every> {marker} <marker|counter|token> on it/them",
    )
    ko: ClassVar = (
        "<자신의|그 위의> {marker} 마커 <하나당|하나마다|1개당> {trait} {signed}을/를 <얻는다|가진다|받는다>",
    )
    keywords: ClassVar = ("marker",)
    signed: int
    trait: int
    marker: int

    def which(self) -> int:
        return self.trait

    def is_personal(self) -> bool:
        return True

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        assert isinstance(card, PixelCard)
        return self.signed * card.granted(self.marker)

    def worth(self) -> float:
        return 2.0 * abs(self.signed)


class Weakness(Modifier):
    stored_as: ClassVar = "weakness"
    en: ClassVar = ("takes/take {n} <more|extra|additional> damage",)
    ko: ClassVar = ("피해를 {n}<|만큼> 더 받는다",)
    n: int

    def which(self) -> int:
        return stats.MORE_DAMAGE

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n


class DamageLimit(Modifier):
    stored_as: ClassVar = "damage_limit"
    en: ClassVar = (
        "takes/take <at most|no more than> {n} damage at a time",
        "<cannot|can't> take more than {n} damage <at a time|at once>",
    )
    ko: ClassVar = ("피해를 한 번에 {n}까지만 받는다",)
    n: int

    def which(self) -> int:
        return stats.MOST_DAMAGE

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n

    def worth(self) -> float:
        return 3.0


class Flag(Modifier):
    """A modifier that a card has or has not."""

    trait: ClassVar[int] = stats.RANGED
    points: ClassVar[float] = 1.0

    def which(self) -> int:
        return type(self).trait

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return 1

    def worth(self) -> float:
        return type(self).points


class HasKeyword(Flag):
    stored_as: ClassVar = "has_keyword"
    en: ClassVar = ("<has/have|gets|gains> {keyword}",)
    ko: ClassVar = ("{keyword}을/를 <얻는다|가진다>",)
    keyword: int

    def which(self) -> int:
        return self.keyword


class HasNoAbilities(Flag):
    stored_as: ClassVar = "has_no_abilities"
    en: ClassVar = (
        "has/have no <|special >abilities",
        "loses/lose <all|its|their|all its|all their> <|special >abilities",
    )
    ko: ClassVar = ("<|특수 >능력을 잃는다",)
    keywords: ClassVar = ("no_abilities",)
    trait: ClassVar = stats.NO_ABILITIES


class Guarded(Flag):
    stored_as: ClassVar = "guarded"
    en: ClassVar = ("is/are guarded by this <hero|leader>",)
    ko: ClassVar = ("<이 영웅|이 리더>의 보호를 받는다",)
    needs: ClassVar = ("hero",)
    keywords: ClassVar = ("guard",)
    trait: ClassVar = stats.GUARDED
    points: ClassVar = 3.0


class UnhurtBy(Flag):
    stored_as: ClassVar = "unhurt_by"
    en: ClassVar = ("takes/take no damage from {harm}", "is/are immune to damage from {harm}")
    ko: ClassVar = ("{harm}<의|(으)로 인한|(으)로 받는|> 피해를 <받지|입지> 않는다",)
    points: ClassVar = 3.0
    harm: int

    def which(self) -> int:
        return self.harm


class Piercing(Flag):
    stored_as: ClassVar = "piercing"
    en: ClassVar = ("ignores/ignore intercept",)
    ko: ClassVar = ("도발을 무시한다",)
    trait: ClassVar = stats.PIERCING


class AttacksInAnyWave(Flag):
    stored_as: ClassVar = "attacks_in_any_wave"
    en: ClassVar = ("<can|may> attack <in|during> <any|every> wave",)
    ko: ClassVar = ("어느 웨이브에나 공격할 수 <있게 된다|있다>",)
    trait: ClassVar = stats.ANY_WAVE
    points: ClassVar = 3.0


class Haste(Flag):
    stored_as: ClassVar = "haste"
    en: ClassVar = ("<can|may> <act|attack> <as soon as|when|in the wave> it/they is/are recruited",)
    ko: ClassVar = ("배치된 웨이브에도 <행동할|공격할> 수 <있게 된다|있다>",)
    trait: ClassVar = stats.HASTE
    points: ClassVar = 2.0


class Frail(Flag):
    stored_as: ClassVar = "frail"
    en: ClassVar = (
        "falls/fall <at once|immediately> <from|on> lethal damage",
        "is/are defeated <at once|immediately> by lethal damage",
    )
    ko: ClassVar = ("치명상을 입으면 <즉시|바로> 쓰러진다",)
    keywords: ClassVar = ("lethal",)
    trait: ClassVar = stats.FRAIL
    points: ClassVar = 2.0


class CannotAttack(Flag):
    stored_as: ClassVar = "cannot_attack"
    en: ClassVar = ("<cannot|can't|may not> attack",)
    ko: ClassVar = ("<공격하지 못한다|공격할 수 없다>",)
    trait: ClassVar = stats.NO_ATTACKS
    points: ClassVar = 3.0


class CannotCast(Flag):
    stored_as: ClassVar = "cannot_cast"
    en: ClassVar = ("<cannot|can't|may not> <cast|use> spells",)
    ko: ClassVar = ("마법을 <쓰지 못한다|사용하지 못한다|사용할 수 없다>",)
    trait: ClassVar = stats.NO_SPELLS
    points: ClassVar = 1.5


class CannotMove(Flag):
    stored_as: ClassVar = "cannot_move"
    en: ClassVar = ("<cannot|can't|may not> <move|be moved>",)
    ko: ClassVar = ("<이동하지 못한다|이동할 수 없다>",)
    trait: ClassVar = stats.NO_MOVES
    points: ClassVar = 0.5


class CannotHeal(Flag):
    stored_as: ClassVar = "cannot_heal"
    en: ClassVar = ("<cannot|can't|may not> be healed",)
    ko: ClassVar = ("<회복하지 못한다|회복할 수 없다>",)
    trait: ClassVar = stats.NO_HEALING
    points: ClassVar = 0.7


class Unattackable(Flag):
    stored_as: ClassVar = "unattackable"
    en: ClassVar = ("<cannot|can't|may not> be attacked",)
    ko: ClassVar = ("<공격받지 않는다|공격받을 수 없다>",)
    trait: ClassVar = stats.UNATTACKABLE
    points: ClassVar = 4.0


class Unchoosable(Flag):
    stored_as: ClassVar = "unchoosable"
    en: ClassVar = ("<cannot|can't|may not> be <chosen|targeted> by <enemy|rival> abilities",)
    ko: ClassVar = ("적 능력의 대상으로 <선택되지 않는다|지정되지 않는다>",)
    trait: ClassVar = stats.UNCHOOSABLE
    points: ClassVar = 2.0


class Undefeatable(Flag):
    stored_as: ClassVar = "undefeatable"
    en: ClassVar = ("<cannot|can't|may not> be defeated by <abilities|effects>",)
    ko: ClassVar = ("<능력|효과>(으)로는 쓰러지지 않는다",)
    trait: ClassVar = stats.UNDEFEATABLE
    points: ClassVar = 0.7


class Unhurt(Flag):
    stored_as: ClassVar = "takes_no_damage"
    en: ClassVar = (
        "takes/take no damage",
        "is/are immune to damage",
    )
    ko: ClassVar = ("피해를 <받지|입지> 않는다",)
    trait: ClassVar = stats.UNHURT
    points: ClassVar = 5.0


class LendsSpell(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "lends_spell"
    en: ClassVar = ('{target} <has/have|gets|gains> "Spell: {clause}<|.>"',)
    ko: ClassVar = ('{target}은/는 "마법: {clause}<|.>"< 능력을|을|를> <얻는다|가진다>',)
    keywords: ClassVar = ("spell",)
    target: Selector[Any, Any]
    clause: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.add_aura(self.target, SpellModifier(Program(self.clause.steps(), self.clause.tree)))
        holder.worth += 0.4 * worth_of(self.clause.steps())


class GrantSpell(Granting):
    stored_as: ClassVar = "grant_spell"
    en: ClassVar = ('{target} <has/have|gets|gains> "Spell: {clause}<|.>" {duration}',)
    ko: ClassVar = ('{duration} {target}은/는 "마법: {clause}<|.>"< 능력을|을|를> <얻는다|가진다>',)
    keywords: ClassVar = ("spell",)
    clause: Step
    duration: int

    def prepare(self) -> None:
        self.modifier = SpellModifier(Program(self.clause.steps(), self.clause.tree))

    def lasts(self) -> int:
        return self.duration
