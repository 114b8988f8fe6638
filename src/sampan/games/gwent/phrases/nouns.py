"""The kinds of card that Gwent's text can speak of, and the words that narrow them."""

from typing import Any, ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Filter, Noun, Phrase
from sampan.games.gwent.rules.cards import ARTIFACT, CHANGING_TRAITS, SPECIAL, UNIT, GwentCard, GwentFace
from sampan.games.gwent.rules.places import place_of
from sampan.games.gwent.rules.position import GwentPosition

GwentNoun = Noun[GwentPosition, GwentCard]


class Name(Phrase):
    category: ClassVar[str] = "name"

    def ids(self) -> list[str]:
        raise NotImplementedError


class UnitName(Name):
    stored_as: ClassVar = "unit_name"
    en: ClassVar = ("{card}",)
    ko: ClassVar = ("{card}",)
    card: str

    def ids(self) -> list[str]:
        return [self.card]


class SpecialName(Name):
    stored_as: ClassVar = "special_name"
    category: ClassVar = "title"
    en: ClassVar = ("{special}",)
    ko: ClassVar = ("{special}",)
    parse_penalty: ClassVar = 1
    special: str

    def ids(self) -> list[str]:
        return [self.special]


class EitherName(Name):
    stored_as: ClassVar = "either_name"
    category: ClassVar = "name_choice"
    en: ClassVar = ("{name}, <|a >{names@name_choice}", "{name} or <|a >{names}")
    ko: ClassVar = ("{name}, {names@name_choice}", "{name} <또는|혹은> {names}")
    name: Name
    names: Name

    def ids(self) -> list[str]:
        return self.name.ids() + self.names.ids()


class Kind(Noun[GwentPosition, GwentCard]):
    """A noun that goes by what a card prints."""

    category: ClassVar = "kind"

    def admits(self, face: GwentFace) -> bool:
        return True

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.admits(card.printed)


class Unit(Kind):
    stored_as: ClassVar = "unit"
    en: ClassVar = ("unit/units",)
    ko: ClassVar = ("유닛",)

    def admits(self, face: GwentFace) -> bool:
        return face.kind == UNIT


class AnyKind(Kind):
    stored_as: ClassVar = "any_kind"
    en: ClassVar = ("card/cards",)
    ko: ClassVar = ("카드",)


class SpecialCard(Kind):
    stored_as: ClassVar = "special_card"
    en: ClassVar = ("special card/cards",)
    ko: ClassVar = ("특수 카드",)

    def admits(self, face: GwentFace) -> bool:
        return face.kind == SPECIAL


class Artifact(Kind):
    stored_as: ClassVar = "artifact"
    en: ClassVar = ("artifact/artifacts",)
    ko: ClassVar = ("인공물",)

    def admits(self, face: GwentFace) -> bool:
        return face.kind == ARTIFACT


class Tagged(Kind):
    stored_as: ClassVar = "tagged"
    en: ClassVar = ("{tag}<| unit| card>",)
    ko: ClassVar = ("{tag}<| 유닛| 카드>",)
    tag: str

    def admits(self, face: GwentFace) -> bool:
        return self.tag in face.tags


class Named(Kind):
    stored_as: ClassVar = "named"
    en: ClassVar = ("{name}<| card>",)
    ko: ClassVar = ("{name}",)
    parse_penalty: ClassVar = 2
    name: Name

    def admits(self, face: GwentFace) -> bool:
        return face.id in self.name.ids()


class EitherKind(Kind):
    stored_as: ClassVar = "either_kind"
    category: ClassVar = "kinds"
    en: ClassVar = ("{kind} or <|a >{kinds}",)
    ko: ClassVar = ("{kind} <또는|혹은> {kinds}", "{kind}이나/나 {kinds}")
    kind: Kind
    kinds: Kind

    def admits(self, face: GwentFace) -> bool:
        return self.kind.admits(face) or self.kinds.admits(face)


class Narrowing(Filter[GwentPosition, GwentCard]):
    def allows(self, face: GwentFace) -> bool:
        """False if no card with this face could pass."""
        return True


def admits(noun: Noun[Any, Any], face: GwentFace) -> bool:
    """Whether a card with this face could ever fit."""
    inner: Noun[Any, Any] = noun
    while isinstance(inner, Filter):
        if isinstance(inner, Narrowing) and not inner.allows(face):
            return False
        inner = inner.noun
    return not isinstance(inner, Kind) or inner.admits(face)


class WithTrait(Narrowing):
    # A loaded card's tag of the same name wins.
    parse_penalty: ClassVar = 1
    trait: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.traits() & self.trait != 0

    def allows(self, face: GwentFace) -> bool:
        return (face.traits | CHANGING_TRAITS) & self.trait != 0


class InState(WithTrait):
    stored_as: ClassVar = "in_state"
    en: ClassVar = ("{trait@state} {noun}",)
    ko: ClassVar = ("{trait@state} {noun}",)
    is_participle: ClassVar = True
    rank: ClassVar = 30


class OfColor(WithTrait):
    stored_as: ClassVar = "of_color"
    en: ClassVar = ("{trait@color} {noun}",)
    ko: ClassVar = ("{trait@color} {noun}",)
    rank: ClassVar = 40


class OfAllegiance(WithTrait):
    stored_as: ClassVar = "of_allegiance"
    en: ClassVar = ("{trait@allegiance} {noun}",)
    ko: ClassVar = ("{trait@allegiance} {noun}",)
    rank: ClassVar = 60


class WithFeature(WithTrait):
    stored_as: ClassVar = "with_feature"
    en: ClassVar = ("{noun} with {trait@feature}", "{trait@feature} {noun}")
    ko: ClassVar = ("{trait@feature}<| 능력>이/가 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 26


class WithStatus(Narrowing):
    stored_as: ClassVar = "with_status"
    en: ClassVar = ("{noun} with <|a >{status}",)
    ko: ClassVar = ("{status}이/가 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 25
    parse_penalty: ClassVar = 1
    status: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.has(self.status)


class WithTimedStatus(Narrowing):
    stored_as: ClassVar = "with_timed_status"
    en: ClassVar = ("{noun} with {timed}",)
    ko: ClassVar = ("{timed}이/가 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 25
    parse_penalty: ClassVar = 1
    timed: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.turns * self.timed > 0


class WithoutTrait(Narrowing):
    trait: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.traits() & self.trait == 0


class NotInState(WithoutTrait):
    stored_as: ClassVar = "not_in_state"
    en: ClassVar = ("non-{trait@state} {noun}",)
    ko: ClassVar = ("{trait@state} 상태가 아닌 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 92


class NotOfSort(WithoutTrait):
    stored_as: ClassVar = "not_of_sort"
    en: ClassVar = ("non-{trait@sort} {noun}",)
    ko: ClassVar = ("{trait@sort}이/가 아닌 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 93
    parse_penalty: ClassVar = 1


class NotOfKind(Narrowing):
    stored_as: ClassVar = "not_of_kind"
    en: ClassVar = ("non-{kind:singular} {noun}", "{noun} that is not a {kind}")
    ko: ClassVar = ("{kind}이/가 아닌 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 94
    kind: Kind

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not self.kind.admits(card.printed)


class Different(Narrowing):
    stored_as: ClassVar = "different"
    en: ClassVar = ("different {noun}",)
    ko: ClassVar = ("이 카드와 이름이 다른 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 86

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.printed is not position.cards[frame.source].printed


class WithExactly(Narrowing):
    stored_as: ClassVar = "with_exactly"
    en: ClassVar = ("{noun} with <|exactly >{n} {stat}",)
    ko: ClassVar = ("{stat}이/가 {n}인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    n: int
    stat: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return position.stat(card, self.stat) == self.n


class WithParity(Narrowing):
    stored_as: ClassVar = "with_parity"
    en: ClassVar = ("{noun} with {parity} power",)
    ko: ClassVar = ("전력이 {parity}인 {noun}", "{parity} 전력을 가진 {noun}")
    is_clause: ClassVar = True
    rank: ClassVar = 20
    parity: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.power % 2 == self.parity


class WithMultiple(Narrowing):
    stored_as: ClassVar = "with_multiple"
    en: ClassVar = ("{noun} whose power is a multiple of {n}",)
    ko: ClassVar = ("전력이 {n}의 배수인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    n: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.n > 0 and card.power % self.n == 0


class Compared(Narrowing):
    """Keeps cards whose stat compares so with a threshold. `comparison` has a bit each for less, equal and more."""

    stored_as: ClassVar = "compared"
    en: ClassVar = ("{noun} <with|whose> {stat} <|is >{comparison} {measure@threshold}",)
    ko: ClassVar = ("{stat}이/가 {measure@threshold} {comparison} {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 1
    stat: int
    comparison: int
    measure: Amount[GwentPosition]

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        excess = position.stat(card, self.stat) - self.measure.of(position, frame, None)
        return self.comparison & (1 if excess < 0 else 2 if excess == 0 else 4) != 0


class OnThisRow(Narrowing):
    stored_as: ClassVar = "on_this_row"
    en: ClassVar = ("{noun} on <this|the> row",)
    ko: ClassVar = ("이 전열<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        source = position.cards[frame.source]
        return card.side == source.side and card.row == source.row


class OnAnotherRow(Narrowing):
    stored_as: ClassVar = "on_another_row"
    en: ClassVar = ("{noun} on another row",)
    ko: ClassVar = ("이 전열 밖<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.row != position.cards[frame.source].row


class OnLine(Narrowing):
    stored_as: ClassVar = "on_line"
    en: ClassVar = ("{noun} on <the|a> {line} row",)
    ko: ClassVar = ("{line} 전열<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    # In Korean, 적 근접 전열 could else be an enemy "melee row" of a unit.
    parse_penalty: ClassVar = 1
    line: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.row == self.line


class OnHalf(Narrowing):
    """Keeps cards on this card's side of the board, or the other. A spy's side is not its player's."""

    stored_as: ClassVar = "on_half"
    en: ClassVar = ("{noun} on {half}<| of the board>",)
    ko: ClassVar = ("{half}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 9
    half: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.side == position.cards[frame.source].side ^ self.half


class UnderRowEffect(Narrowing):
    stored_as: ClassVar = "under_row_effect"
    en: ClassVar = ("{noun} under {row_effect:singular}",)
    ko: ClassVar = ("{row_effect} 아래에 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 12
    row_effect: str

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        effect = position.row_effect(place_of(card.side, card.row)) if card.is_open() else None
        return effect is not None and effect.printed.id == self.row_effect
