"""What the One-Punch Man TCG's lasting abilities and effects can give a card, beyond what other games have too."""

from typing import ClassVar

from sampan.effects.lasting import Modifier
from sampan.effects.modifiers import Flag
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules import perks
from sampan.games.one_punch.rules.cards import ANY_STATUS, STATUS_NAMES
from sampan.games.one_punch.rules.perks import Versus


class PassesThrough(Flag):
    stored_as: ClassVar = "passes_through"
    en: ClassVar = ("<can|may> <move|pass|jump> <through|over> <other units|units|other pieces|pieces>",)
    ko: ClassVar = (
        "<다른 유닛|유닛|다른 말>을/를 <통과해|통과하여|통과해서|뛰어넘어|넘어> 이동할 수 있다",
        "<다른 유닛|유닛|다른 말>을/를 <통과할|뛰어넘을> 수 있다",
    )
    keywords: ClassVar = ("passing",)
    flag: ClassVar = perks.PASSES_THROUGH
    points: ClassVar = 1.5
    intent: ClassVar = HELPS


class MovesDiagonally(Flag):
    stored_as: ClassVar = "moves_diagonally"
    en: ClassVar = ("<can|may> <|also >move diagonally",)
    ko: ClassVar = ("대각선으로<도|> 이동할 수 있다",)
    flag: ClassVar = perks.MOVES_DIAGONALLY
    points: ClassVar = 2.0
    intent: ClassVar = HELPS


class CannotBeShoved(Flag):
    stored_as: ClassVar = "cannot_be_shoved"
    en: ClassVar = ("<cannot|can't> be pushed or pulled",)
    ko: ClassVar = ("<밀리거나|밀려나거나> <당겨지지|끌려가지|끌어당겨지지> 않는다",)
    flag: ClassVar = perks.NO_SHOVES
    intent: ClassVar = HELPS


class CannotBeMovedByEnemy(Flag):
    stored_as: ClassVar = "cannot_be_moved_by_enemy"
    en: ClassVar = ("<cannot|can't> be moved by <enemy|your opponent's> <abilities|effects>",)
    ko: ClassVar = ("<적|적의|상대|상대의> <능력|효과>(으)로<는|> <옮겨지지|이동하지|이동되지> 않는다",)
    flag: ClassVar = perks.NO_ENEMY_MOVES
    intent: ClassVar = HELPS


class CannotUseSpecials(Flag):
    stored_as: ClassVar = "cannot_use_specials"
    en: ClassVar = ("<cannot|can't|may not> <use|activate> <specials|a special|its special|their specials>",)
    ko: ClassVar = ("필살기를 <쓸|사용할|발동할> 수 없다", "필살기를 <쓰지|사용하지|발동하지> 못한다")
    flag: ClassVar = perks.NO_SPECIALS
    points: ClassVar = 1.5
    intent: ClassVar = HARMS


class IgnoresTaunt(Flag):
    stored_as: ClassVar = "ignores_taunt"
    en: ClassVar = ("ignores/ignore Taunt",)
    ko: ClassVar = ("도발을 무시한다",)
    keywords: ClassVar = ("taunt",)
    flag: ClassVar = perks.IGNORES_TAUNT
    points: ClassVar = 0.5
    intent: ClassVar = HELPS


class AttackedOnlyFromNear(Flag):
    stored_as: ClassVar = "attacked_only_from_near"
    en: ClassVar = (
        "<can be attacked only|can only be attacked> by adjacent <units|enemies|enemy units>",
        "<cannot|can't> be attacked from <a distance|range|afar>",
    )
    ko: ClassVar = ("인접한 <유닛|적|적 유닛>에게만 공격받는다", "원거리 공격을 받지 않는다")
    flag: ClassVar = perks.NO_RANGED_ATTACKS
    points: ClassVar = 2.0
    intent: ClassVar = HELPS


class DoubleAttacks(Flag):
    stored_as: ClassVar = "double_attacks"
    en: ClassVar = ("deals/deal double damage <with attacks|with its attacks|when attacking|when it attacks>",)
    ko: ClassVar = ("<공격으로 주는|공격> 피해가 <두|2> 배가 된다",)
    flag: ClassVar = perks.DOUBLE_ATTACKS
    points: ClassVar = 5.0
    intent: ClassVar = HELPS


class Pierces(Flag):
    stored_as: ClassVar = "pierces"
    en: ClassVar = ("ignores/ignore <|all >damage reduction",)
    ko: ClassVar = ("피해 감소<| 효과>을/를 무시한다",)
    flag: ClassVar = perks.PIERCES
    intent: ClassVar = HELPS


class StrikesBackAlways(Flag):
    stored_as: ClassVar = "strikes_back_always"
    en: ClassVar = ("<strikes/strike back|counterattacks|retaliates> when <attacked|it is attacked>",)
    ko: ClassVar = ("공격에 반격한다",)
    keywords: ClassVar = ("strike_back",)
    flag: ClassVar = perks.STRIKES_BACK
    points: ClassVar = 4.0
    intent: ClassVar = HELPS


class NotStruckBack(Flag):
    stored_as: ClassVar = "not_struck_back"
    en: ClassVar = ("is/are <never|not> struck back", "<cannot|can't> be <struck back|counterattacked>")
    ko: ClassVar = ("<반격을 받지|반격받지|반격당하지> 않는다",)
    keywords: ClassVar = ("strike_back",)
    flag: ClassVar = perks.NO_STRIKES_BACK
    intent: ClassVar = HELPS


class Immune(Flag):
    stored_as: ClassVar = "immune"
    en: ClassVar = (
        "is/are <immune to|unaffected by|not affected by> <|all >{status@some_status:plural}",
        "<cannot|can't> <get|gain|receive|be given> {status@some_status}<| counters>",
    )
    ko: ClassVar = (
        "{status@some_status}<| 상태>에 걸리지 않는다",
        "{status@some_status}에 면역이다",
        "{status@some_status} 카운터를 받지 않는다",
    )
    keywords: ClassVar = ("immune",)
    flag: ClassVar = perks.IMMUNE
    intent: ClassVar = HELPS
    status: int

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return (1 << len(STATUS_NAMES)) - 1 if self.status == ANY_STATUS else 1 << self.status

    def worth(self) -> float:
        return 2.5 if self.status == ANY_STATUS else 0.7


class Bars(Flag):
    """Text usually says "your opponent cannot …", which gives this to their nexus."""

    stored_as: ClassVar = "bars"
    en: ClassVar = ("does/do not let its/their player {play}",)
    ko: ClassVar = ("주인이 {play} 수 없게 한다",)
    flag: ClassVar = perks.BARRED
    points: ClassVar = 4.0
    intent: ClassVar = HARMS
    play: int

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.play


class SpecialCost(Modifier):
    stored_as: ClassVar = "special_cost"
    en: ClassVar = ("pays/pay {n} {direction} energy for <|its |their >specials",)
    ko: ClassVar = ("필살기<에 드는 에너지| 비용|의 비용|의 에너지 비용| 에너지>이/가 {n}<|만큼> {direction}한다",)
    keywords: ClassVar = ("changed_cost",)
    n: int
    direction: int

    def which(self) -> int:
        return perks.SPECIAL_COST

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n * self.direction

    def worth(self) -> float:
        return float(min(self.n, 4))


class CannotAttackCards(Versus):
    stored_as: ClassVar = "cannot_attack_cards"
    en: ClassVar = ("<cannot|can't|may not> attack {watched}",)
    ko: ClassVar = ("{watched}을/를 <공격할 수 없다|공격하지 못한다>",)
    flag: ClassVar = perks.NO_ATTACKS_ON
    intent: ClassVar = HARMS


class CannotBeAttackedBy(Versus):
    stored_as: ClassVar = "cannot_be_attacked_by"
    en: ClassVar = ("<cannot|can't|may not> be attacked by {watched}",)
    ko: ClassVar = ("{watched}에게<|는> 공격받지 않는다", "{watched}의 공격<을 받지| 대상이 되지> 않는다")
    flag: ClassVar = perks.NO_ATTACKS_FROM
    intent: ClassVar = HELPS


class DealsDoubleTo(Versus):
    stored_as: ClassVar = "deals_double_to"
    en: ClassVar = ("deals/deal double damage to {watched}",)
    ko: ClassVar = (
        "{watched}<에게|에> <두|2> 배의 피해를 <준다|입힌다>",
        "{watched}<에게|에> 주는 피해가 <두|2> 배가 된다",
    )
    flag: ClassVar = perks.DOUBLE_DAMAGE_TO
    points: ClassVar = 3.0
    intent: ClassVar = HELPS


class SizedVersus(Versus):
    intent: ClassVar = HELPS
    n: int

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n

    def worth(self) -> float:
        return 0.7 * self.n


class DealsMoreTo(SizedVersus):
    stored_as: ClassVar = "deals_more_to"
    en: ClassVar = ("deals/deal {n} <more|extra|additional> damage to {watched}",)
    ko: ClassVar = ("{watched}<에게|에> 주는 피해가 {n}<|만큼> 증가한다",)
    flag: ClassVar = perks.MORE_DAMAGE_TO


class TakesLessFrom(SizedVersus):
    stored_as: ClassVar = "takes_less_from"
    en: ClassVar = ("takes/take {n} less damage from {watched}",)
    ko: ClassVar = ("{watched}<에게|에게서|(으)로부터> 받는 피해가 {n}<|만큼> 감소한다",)
    flag: ClassVar = perks.LESS_DAMAGE_FROM
