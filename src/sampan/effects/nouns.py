"""Nouns, and the words that narrow them, in any game."""

from typing import Any, ClassVar, Final

from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Known
from sampan.engine.card import Card, Face
from sampan.engine.frame import Frame
from sampan.engine.phrase import ENEMY, OWN, Amount, Filter, Noun
from sampan.engine.position import AnyPosition

AnyNoun = Noun[Any, Any]

# A comparison has a bit for each outcome that passes.
LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4


def compares(one: int, comparison: int, other: int) -> bool:
    return comparison & (LESS if one < other else EQUAL if one == other else MORE) != 0


class AnyCard(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "any_kind"
    category: ClassVar = "kind"
    en: ClassVar = ("card/cards",)
    ko: ClassVar = ("카드",)

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return True


class Tagged(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "tagged"
    category: ClassVar = "kind"
    en: ClassVar[tuple[str, ...]] = ("{tag}", "{tag:singular} card/cards")
    ko: ClassVar[tuple[str, ...]] = ("{tag}", "{tag} 카드")
    wording_for: ClassVar[dict[str, int]] = {"card": 1}
    tag: str

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.has_tag(self.tag)

    def admits(self, face: Face) -> bool:
        return self.tag in face.tags


class EitherKind(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "either_kind"
    category: ClassVar = "kinds"
    en: ClassVar = ("{kind} or <|a >{kinds}",)
    ko: ClassVar = ("{kind} <또는|혹은> {kinds}", "{kind}이나/나 {kinds}")
    kind: AnyNoun
    kinds: AnyNoun

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return self.kind.fits(position, frame, card) or self.kinds.fits(position, frame, card)

    def admits(self, face: Face) -> bool:
        return self.kind.admits(face) or self.kinds.admits(face)


class Clause(Filter[AnyPosition, Card]):
    is_clause: ClassVar = True


class NotOfKind(Clause):
    stored_as: ClassVar = "not_of_kind"
    en: ClassVar = ("non-{kind:singular} {noun}", "{noun} that is not a {kind}")
    ko: ClassVar = ("{kind}이/가 아닌 {noun}",)
    rank: ClassVar = 94
    kind: AnyNoun

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return not self.kind.fits(position, frame, card)


class Other(Clause):
    stored_as: ClassVar = "other"
    en: ClassVar = ("other {noun}",)
    ko: ClassVar = ("다른 {noun}",)
    rank: ClassVar = 85
    is_positional: ClassVar = True

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.index != frame.source


class OtherThan(Clause):
    stored_as: ClassVar = "other_than"
    en: ClassVar = ("{noun} other than {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named} <이외의|외의> {noun}",)
    rank: ClassVar = 2
    gives: ClassVar = ("pronoun_in_noun",)
    pronoun: Known

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card not in self.pronoun.in_passing(position, frame)


class Different(Clause):
    stored_as: ClassVar = "different"
    en: ClassVar = ("<differently named|different> {noun}",)
    ko: ClassVar = ("이 카드와 이름이 다른 {noun}",)
    rank: ClassVar = 86

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.face.id != position.cards[frame.source].face.id


class Adjacent(Clause):
    stored_as: ClassVar = "adjacent"
    en: ClassVar = ("adjacent {noun}",)
    ko: ClassVar = ("인접한 {noun}",)
    rank: ClassVar = 90
    reads: ClassVar = ("neighbours",)
    is_positional: ClassVar = True

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.are_adjacent(position.cards[frame.source], card)


class NextTo(Clause):
    stored_as: ClassVar = "next_to"
    en: ClassVar = ("{noun} <next|adjacent> to {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<와/과|에> <맞닿은|붙어 있는|인접한> {noun}",)
    rank: ClassVar = 10
    # "Adjacent to this unit" is the word "adjacent", and a plural with no "each" takes them all.
    parse_penalty: ClassVar = 1
    of_self: ClassVar = "adjacent {noun}"
    gives: ClassVar = ("pronoun_in_noun",)
    pronoun: Known

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return any(position.are_adjacent(centre, card) for centre in self.pronoun.in_passing(position, frame))


class Allied(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "allied"
    en: ClassVar = ("<allied|friendly> {noun}", "ally")
    ko: ClassVar = ("아군 {noun}", "아군")
    implied: ClassVar = {"noun": "@usual"}
    rank: ClassVar = 50
    card_side: ClassVar = OWN
    is_positional: ClassVar = True

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.side == frame.seat


class Enemy(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "enemy"
    en: ClassVar = ("<enemy|opposing|rival> {noun}", "enemy")
    ko: ClassVar = ("<적|상대편> {noun}", "적")
    implied: ClassVar = {"noun": "@usual"}
    rank: ClassVar = 50
    card_side: ClassVar = ENEMY
    is_positional: ClassVar = True

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.side != frame.seat


class InState(Filter[AnyEffectPosition, Card]):
    stored_as: ClassVar = "in_state"
    en: ClassVar = ("{state} {noun}",)
    ko: ClassVar = ("{state} {noun}",)
    is_participle: ClassVar = True
    rank: ClassVar = 30
    reads: ClassVar = ("stats",)
    # A loaded card's tag of the same name wins.
    parse_penalty: ClassVar = 1
    state: int

    def keeps(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.is_in_state(card, self.state)


class NotInState(Filter[AnyEffectPosition, Card]):
    stored_as: ClassVar = "not_in_state"
    en: ClassVar = ("non-{state} {noun}",)
    ko: ClassVar = ("{state} 상태가 아닌 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 92
    reads: ClassVar = ("stats",)
    state: int

    def keeps(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return not position.is_in_state(card, self.state)


class ByStat(Clause):
    rank: ClassVar = 20
    reads: ClassVar = ("stats",)
    n: int
    stat: int

    def limit(self, position: AnyPosition, frame: Frame) -> int:
        return self.n if self.addends is None else self.n + self.added(position, frame)


class AtLeast(ByStat):
    stored_as: ClassVar = "at_least"
    en: ClassVar = (
        "{noun} with {n} or more {stat}",
        "{noun} with at least {n} {stat}",
        "{noun} with {n} {stat} or <more|higher>",
    )
    ko: ClassVar = ("{stat}이/가 {n} 이상인 {noun}",)

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.stat(card, self.stat) >= self.n


class AtMost(ByStat):
    stored_as: ClassVar = "at_most"
    en: ClassVar = (
        "{noun} with {n} or <less|fewer|lower> {stat}",
        "{noun} with at most {n} {stat}",
        "{noun} with {n} {stat} or <less|lower>",
    )
    ko: ClassVar = ("{stat}이/가 {n} 이하인 {noun}",)
    aspect: ClassVar = "limit"

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.stat(card, self.stat) <= self.limit(position, frame)


class WithExactly(ByStat):
    stored_as: ClassVar = "with_exactly"
    en: ClassVar = ("{noun} with <|exactly >{n} {stat}",)
    ko: ClassVar = ("{stat}이/가 {n}인 {noun}",)
    aspect: ClassVar = "limit"

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.stat(card, self.stat) == self.limit(position, frame)


class Compared(Clause):
    stored_as: ClassVar = "compared"
    en: ClassVar = ("{noun} <with|whose> {stat} <|is >{comparison} {measure@threshold}",)
    ko: ClassVar = (
        "{stat}이/가 {measure@threshold}{comparison@than} {noun}",
        "{stat}이/가 {measure@threshold} {comparison} {noun}",
    )
    rank: ClassVar = 1
    reads: ClassVar = ("stats",)
    stat: int
    comparison: int
    measure: Amount[Any]

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return compares(position.stat(card, self.stat), self.comparison, self.measure.of(position, frame, None))
