"""Abilities that change a player's rules, such as what a Tribute costs."""

from typing import ClassVar

from sampan.effects.modifiers import Flag
from sampan.effects.nouns import AnyNoun
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, Ability, Effect, Phrase
from sampan.games.gwent.rules import player_rules
from sampan.games.gwent.rules.cards import FIXED_POWER, NO_BOOSTS, RuleChange, origin_in
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition


class Change(Phrase):
    category: ClassVar = "rule_change"
    rule: ClassVar[int] = 0
    n: int

    def cards(self) -> AnyNoun | None:
        return None


class CheaperTributes(Change):
    stored_as: ClassVar = "cheaper_tributes"
    en: ClassVar = ("your Tributes cost {n} <coin/coins less|less>",)
    ko: ClassVar = ("내 공물이 동전 {n}개만큼 싸진다",)
    keywords: ClassVar = ("tribute",)
    rule: ClassVar = player_rules.TRIBUTE_DISCOUNT


class EasierHoards(Change):
    stored_as: ClassVar = "easier_hoards"
    en: ClassVar = ("your Hoards require {n} <fewer|less> coin/coins<| to trigger>",)
    ko: ClassVar = ("내 비축에 필요한 동전이 {n}개 줄어든다",)
    keywords: ClassVar = ("hoard",)
    rule: ClassVar = player_rules.HOARD_DISCOUNT


class MoreOptions(Change):
    stored_as: ClassVar = "more_options"
    en: ClassVar = ("your Create effects <offer|show you> {n} options<| instead of 3>",)
    ko: ClassVar = ("내 창조 효과의 선택지가 {n}개가 된다",)
    keywords: ClassVar = ("create",)
    rule: ClassVar = player_rules.CREATE_OPTIONS


class HarderHits(Change):
    stored_as: ClassVar = "harder_hits"
    en: ClassVar = ("damage dealt by your {noun@cause:plural} is increased by {n}",)
    ko: ClassVar = ("내 {noun@cause}이/가 주는 피해가 {n}만큼 늘어난다",)
    rule: ClassVar = player_rules.MORE_DAMAGE
    noun: AnyNoun

    def cards(self) -> AnyNoun | None:
        return self.noun


class EnemiesBleedAgain(Change):
    stored_as: ClassVar = "enemies_bleed_again"
    en: ClassVar = ("Bleeding on enemy units also triggers at the end of your turn",)
    ko: ClassVar = ("적 유닛의 출혈이 내 턴이 끝날 때에도 발동한다",)
    keywords: ClassVar = ("bleeding",)
    rule: ClassVar = player_rules.ENEMIES_BLEED_AGAIN

    def prepare(self) -> None:
        self.n = 1


class LastingChange(Ability[Installer]):
    stored_as: ClassVar = "lasting_change"
    category: ClassVar = "passive"
    en: ClassVar = ("{change@rule_change}",)
    ko: ClassVar = ("{change@rule_change}",)
    change: Change

    def install(self, holder: Installer) -> None:
        holder.add_rule_change(type(self.change).rule, self.change.n, self.change.cards())


class ChangeForGood(Effect[GwentPosition]):
    stored_as: ClassVar = "change_for_good"
    en: ClassVar = ("for the rest of the game, {change@rule_change}", "{change@rule_change} for the rest of the game")
    ko: ClassVar = ("게임이 끝날 때까지 {change@rule_change}",)
    change: Change

    def run(self, position: GwentPosition, frame: Frame) -> None:
        side, change = position.sides[frame.seat], self.change
        made = RuleChange(type(change).rule, change.n, change.cards(), None)
        made.origin = origin_in(position.cards[frame.source], self)
        side.rule_changes = [*side.rule_changes, made]
        position.has_rule_changes = True
        position.note_bulk(len(side.rule_changes))
        position.emit("rule_change", frame.seat, position.cards[frame.source])

    def worth(self) -> float:
        return 3.0


class CannotBeBoosted(Flag):
    stored_as: ClassVar = "cannot_be_boosted"
    en: ClassVar = ("<cannot|can't> be boosted",)
    ko: ClassVar = ("증폭되지 않는다",)
    flag: ClassVar = NO_BOOSTS
    intent: ClassVar = HARMS


class FixedPower(Flag):
    stored_as: ClassVar = "fixed_power"
    en: ClassVar = ("has/have a power that cannot be changed",)
    ko: ClassVar = ("전력이 바뀌지 않는다",)
    flag: ClassVar = FIXED_POWER
