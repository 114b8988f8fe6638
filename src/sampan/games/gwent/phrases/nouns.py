"""The kinds of card that Gwent's text can speak of, and the words that narrow them."""

from typing import ClassVar

from sampan.engine.card import BOARD, Face
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter, Noun, Phrase
from sampan.games.gwent.rules.cards import (
    ARTIFACT,
    FACTION_BITS,
    FOREIGN,
    SCOIATAEL,
    SPECIAL,
    STRATAGEM,
    UNIT,
    GwentCard,
    GwentFace,
    blank_face,
)
from sampan.games.gwent.rules.places import place_of
from sampan.games.gwent.rules.position import REACHES_ANY_FACE_DOWN, REACHES_FACE_DOWN, GwentPosition
from sampan.games.gwent.rules.side import Cards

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

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.admits(card.printed)


def _is_of(face: Face, kind: int) -> bool:
    return isinstance(face, GwentFace) and face.kind == kind


class Unit(Kind):
    stored_as: ClassVar = "unit"
    en: ClassVar = ("unit/units",)
    ko: ClassVar = ("유닛",)
    card_kinds: ClassVar = ("unit",)

    def admits(self, face: Face) -> bool:
        return _is_of(face, UNIT)


class SpecialCard(Kind):
    stored_as: ClassVar = "special_card"
    en: ClassVar = ("special card/cards",)
    ko: ClassVar = ("특수 카드",)
    card_kinds: ClassVar = ("special",)

    def admits(self, face: Face) -> bool:
        return _is_of(face, SPECIAL)


class Artifact(Kind):
    stored_as: ClassVar = "artifact"
    en: ClassVar = ("artifact/artifacts",)
    ko: ClassVar = ("인공물",)
    card_kinds: ClassVar = ("artifact",)

    def admits(self, face: Face) -> bool:
        return _is_of(face, ARTIFACT)


class TaggedUnit(Kind):
    stored_as: ClassVar = "tagged_unit"
    en: ClassVar = ("{tag:singular} unit/units",)
    ko: ClassVar = ("{tag} 유닛",)
    card_kinds: ClassVar = ("unit",)
    tag: str

    def admits(self, face: Face) -> bool:
        return self.tag in face.tags and _is_of(face, UNIT)


class Named(Kind):
    stored_as: ClassVar = "named"
    en: ClassVar = ("{name}<| card>",)
    ko: ClassVar = ("{name}",)
    parse_penalty: ClassVar = 2
    name: Name

    def admits(self, face: Face) -> bool:
        return face.id in self.name.ids()


class WithTrait(Filter[GwentPosition, GwentCard]):
    # A loaded card's tag of the same name wins.
    parse_penalty: ClassVar = 1
    trait: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.traits() & self.trait != 0

    def admits(self, face: Face) -> bool:
        return isinstance(face, GwentFace) and face.traits & self.trait != 0 and self.noun.admits(face)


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


class WithoutTrait(Filter[GwentPosition, GwentCard]):
    trait: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.traits() & self.trait == 0


class NotOfSort(WithoutTrait):
    stored_as: ClassVar = "not_of_sort"
    en: ClassVar = ("non-{trait@sort} {noun}",)
    ko: ClassVar = ("{trait@sort}이/가 아닌 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 93
    parse_penalty: ClassVar = 1


class WithParity(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "with_parity"
    en: ClassVar = ("{noun} with {parity} power",)
    ko: ClassVar = ("전력이 {parity}인 {noun}", "{parity} 전력을 가진 {noun}")
    is_clause: ClassVar = True
    rank: ClassVar = 20
    reads: ClassVar = ("stats",)
    parity: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.power % 2 == self.parity


class WithMultiple(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "with_multiple"
    en: ClassVar = ("{noun} whose power is a multiple of {n}",)
    ko: ClassVar = ("전력이 {n}의 배수인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    reads: ClassVar = ("stats",)
    n: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.n > 0 and card.power % self.n == 0


class OnThisRow(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "on_this_row"
    en: ClassVar[tuple[str, ...]] = ("{noun} on this row",)
    ko: ClassVar[tuple[str, ...]] = ("이 전열<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    reads: ClassVar[tuple[str, ...]] = ("row",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        source = position.cards[frame.source]
        return card.side == source.side and card.row == source.row


class OnTheRow(OnThisRow):
    stored_as: ClassVar = "on_the_row"
    en: ClassVar = ("{noun} on the <|same >row",)
    ko: ClassVar = ("같은 전열<에 있는|의> {noun}",)
    reads: ClassVar = ("row", "unsaid_card")
    of_self: ClassVar = "{noun} on this row"


class OnAnotherRow(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "on_another_row"
    en: ClassVar = ("{noun} on another row",)
    ko: ClassVar = ("이 전열 밖<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    reads: ClassVar = ("row",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.row != position.cards[frame.source].row


class OnLine(Filter[GwentPosition, GwentCard]):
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


class OnHalf(Filter[GwentPosition, GwentCard]):
    """Keeps cards on this card's side of the board, or the other. A spy's side is not its player's."""

    stored_as: ClassVar = "on_half"
    en: ClassVar = ("{noun} on {half}<| of the board>",)
    ko: ClassVar = ("{half}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 9
    half: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.side == position.cards[frame.source].side ^ self.half


class UnderRowEffect(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "under_row_effect"
    en: ClassVar = ("{noun} under {row_effect:singular}",)
    ko: ClassVar = ("{row_effect} 아래에 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 12
    row_effect: str

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        effect = position.row_effect(place_of(card.side, card.row)) if card.is_open() else None
        return effect is not None and effect.printed.id == self.row_effect


class WithNewTag(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "with_new_tag"
    en: ClassVar[tuple[str, ...]] = ("{noun} with a <tag|category> that is new to your side",)
    ko: ClassVar[tuple[str, ...]] = ("내 진영에 없던 태그를 가진 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 15

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        others = [other for other in position.in_play() if other.side == frame.seat and other is not card]
        if position.cards[frame.source].printed.is_modern:
            primary = card.printed.primary
            return primary != "" and all(
                other.printed.primary != primary for other in others if position.has_life(other)
            )
        return any(all(tag not in other.face.tags for other in others) for tag in card.face.tags)


class Foreign(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "foreign"
    en: ClassVar = ("{noun} <from outside|not from|that was not in> your starting deck",)
    ko: ClassVar = ("내 시작 덱에 없던 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 15

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        if card.index < 0 and position.cards[frame.source].printed.is_modern:
            return card.original() not in position.starting_decks[frame.seat]
        return card.persistent_flags & FOREIGN != 0 or card.owner != frame.seat


class FaceDownToo(Filter[GwentPosition, GwentCard]):
    """Takes in the player's own face-down cards, which no other words reach. It is the outermost filter."""

    stored_as: ClassVar = "face_down_too"
    en: ClassVar = ("{noun} (face up or down)",)
    ko: ClassVar = ("앞면이든 뒷면이든 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = -1

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return True

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        if not frame.noted(REACHES_FACE_DOWN):
            frame.note(REACHES_FACE_DOWN, 1)
        return self.noun.among(position, frame, pool + position.sides[frame.seat].face_down())


class AnyFaceDownToo(Filter[GwentPosition, GwentCard]):
    """Takes in anyone's face-down cards. Each counts as a plain artifact, so that nothing tells what it is."""

    stored_as: ClassVar = "any_face_down_too"
    en: ClassVar = ("{noun} (face-down cards too)",)
    ko: ClassVar = ("뒷면 카드까지 포함해 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = -2

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return True

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        cards = self.noun.among(position, frame, pool)
        hidden = [card for card in position.on_rows() if card.face_down] if position.has_ambushes else []
        if hidden and all(card.zone == BOARD for card in pool):
            frame.note(REACHES_ANY_FACE_DOWN, 1)
            return cards + [card for card in hidden if self.noun.fits(position, frame, _as_artifact(card))]
        return cards


def _as_artifact(card: GwentCard) -> GwentCard:
    blank = GwentCard(blank_face(0, ARTIFACT, True), card.index, card.side)
    blank.zone, blank.row, blank.rank = card.zone, card.row, card.rank
    return blank


class StratagemCard(Kind):
    stored_as: ClassVar = "stratagem_card"
    en: ClassVar = ("stratagem/stratagems",)
    ko: ClassVar = ("책략",)
    keywords: ClassVar = ("stratagem",)
    card_kinds: ClassVar = ("artifact",)

    def admits(self, face: Face) -> bool:
        return _is_of(face, STRATAGEM)


class LeaderCard(Kind):
    stored_as: ClassVar = "leader_card"
    en: ClassVar = ("leader card/cards",)
    ko: ClassVar = ("리더 카드",)
    card_kinds: ClassVar = ("off_board",)

    def admits(self, face: Face) -> bool:
        return isinstance(face, GwentFace) and face.is_leader


class InHarmony(WithNewTag):
    """What Harmony asks of a played unit, by the rules of the card that asks."""

    stored_as: ClassVar = "in_harmony"
    en: ClassVar = ("{noun} that is/are in harmony",)
    ko: ClassVar = ("조화를 이루는 {noun}",)
    keywords: ClassVar = ("harmony",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        factions = FACTION_BITS if position.cards[frame.source].printed.is_of_last_patch else SCOIATAEL
        return card.printed.traits & factions != 0 and super().keeps(position, frame, card)
