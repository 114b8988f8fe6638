"""Nouns and amounts that go by cards' categories, factions and starting decks."""

from typing import Any, ClassVar, Final, cast

from sampan.effects.nouns import AnyCard
from sampan.effects.piles import holders_of
from sampan.effects.pronouns import Known
from sampan.effects.selectors import Group
from sampan.engine.card import BOARD, Card, Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Filter, Noun, Selector
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.modern_keywords import is_flanking
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.rules.cards import BRONZE, FOREIGN, GOLD, NEUTRAL, UNIT, GwentCard, GwentFace
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

GANGS: Final = ("Blindeyes", "Crownsplitters", "Cutups", "Firesworn", "Salamandra", "Tidecloaks")


class Narrowing(Filter[GwentPosition, GwentCard]):
    is_clause: ClassVar = True


class AlsoTagged(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "also_tagged"
    en: ClassVar = ("{tag:singular} {noun}",)
    ko: ClassVar = ("{tag} {noun}",)
    rank: ClassVar = 70
    parse_penalty: ClassVar = 3
    tag: str

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.has_tag(self.tag)

    def admits(self, face: Face) -> bool:
        return self.tag in face.tags and self.noun.admits(face)


class OfGang(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "of_gang"
    en: ClassVar = ("Gang {noun}",)
    ko: ClassVar = ("갱단 {noun}",)
    keywords: ClassVar = ("gang",)
    rank: ClassVar = 65

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not card.printed.tags.isdisjoint(GANGS)

    def admits(self, face: Face) -> bool:
        return not face.tags.isdisjoint(GANGS) and self.noun.admits(face)


class Legendary(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "legendary"
    en: ClassVar = ("legendary {noun}",)
    ko: ClassVar = ("전설 {noun}",)
    rank: ClassVar = 41
    parse_penalty: ClassVar = 1

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.printed.is_legendary

    def admits(self, face: Face) -> bool:
        return isinstance(face, GwentFace) and face.is_legendary and self.noun.admits(face)


class Related(Filter[GwentPosition, GwentCard]):
    """The cards that this one's `related` cell lists."""

    stored_as: ClassVar = "related"
    en: ClassVar = ("related {noun}",)
    ko: ClassVar = ("관련 {noun}",)
    keywords: ClassVar = ("related",)
    rank: ClassVar = 35

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.face.id in position.cards[frame.source].printed.related


class OfFaction(Narrowing):
    stored_as: ClassVar = "of_faction"
    en: ClassVar = ("{noun} <of|from> {holder} faction",)
    ko: ClassVar = ("{holder} 세력에 속한 {noun}",)
    rank: ClassVar = 14
    holder: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return any(card.printed.traits & position.sides[seat].faction for seat in holders_of(self.holder, frame))


class NotOfFaction(Narrowing):
    stored_as: ClassVar = "not_of_faction"
    en: ClassVar = ("{noun} of <a faction other|another faction> than yours",)
    ko: ClassVar = ("<나와 다른|내 세력이 아닌> 세력에 속한 {noun}",)
    rank: ClassVar = 14

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not card.printed.traits & (position.sides[frame.seat].faction | NEUTRAL)


def _was_dealt(position: GwentPosition, card: GwentCard, seat: int) -> bool:
    """A card that is only offered goes by its face."""
    if card.index < 0:
        return card.original() in position.starting_decks[seat]
    return card.owner == seat and not card.persistent_flags & FOREIGN


class Dealt(Narrowing):
    stored_as: ClassVar = "dealt"
    en: ClassVar = ("{noun} from {holder} starting deck",)
    ko: ClassVar = ("{holder} 시작 덱에 들어 있던 {noun}",)
    rank: ClassVar = 13
    parse_penalty: ClassVar = 1
    holder: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return any(_was_dealt(position, card, seat) for seat in holders_of(self.holder, frame))


class NotDealtToOpponent(Narrowing):
    stored_as: ClassVar = "not_dealt_to_opponent"
    en: ClassVar = ("{noun} <from outside|that was not in|that isn't from> your opponent's starting deck",)
    ko: ClassVar = ("상대의 시작 덱에 없던 {noun}",)
    rank: ClassVar = 13

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not _was_dealt(position, card, frame.foe)


def _held_elsewhere(position: GwentPosition, frame: Frame, card: GwentCard) -> Cards:
    return [other for other in position.cards_in(frame.seat, BOARD) if other is not card and other.printed.kind == UNIT]


class WithNewPrimary(Narrowing):
    stored_as: ClassVar = "with_new_primary"
    en: ClassVar = (
        "{noun} <with|of> <a |>primary category that <you do not control|you don't control|is not on your side>",
    )
    ko: ClassVar = ("내 진영에 없는 주 태그를 가진 {noun}",)
    keywords: ClassVar = ("primary",)
    rank: ClassVar = 15

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        primary = card.printed.primary
        return primary != "" and all(
            other.printed.primary != primary for other in _held_elsewhere(position, frame, card)
        )


class WithNewGang(Narrowing):
    stored_as: ClassVar = "with_new_gang"
    en: ClassVar = ("{noun} with a Gang category <that you do not|you don't> control",)
    ko: ClassVar = ("내 진영에 없는 갱단 태그를 가진 {noun}",)
    keywords: ClassVar = ("gang",)
    rank: ClassVar = 15

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        others = _held_elsewhere(position, frame, card)
        return any(card.has_tag(gang) and not any(other.has_tag(gang) for other in others) for gang in GANGS)


class Alike(Narrowing):
    """`likeness` is 0 for the primary category, 1 for the color and 2 for the name."""

    stored_as: ClassVar = "alike"
    en: ClassVar = ("{noun} with the same {likeness} as {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}와/과 {likeness}이/가 같은 {noun}",)
    rank: ClassVar = 4
    gives: ClassVar = ("pronoun_in_noun",)
    likeness: int
    pronoun: Known

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        others = cast(Cards, self.pronoun.in_passing(cast(AnyPosition, position), frame))
        return any(self._key(other.printed) == self._key(card.printed) for other in others)

    def _key(self, face: GwentFace) -> str:
        return (
            face.primary
            if self.likeness == 0
            else str(face.traits & (BRONZE | GOLD))
            if self.likeness == 1
            else face.id
        )


class WithGate(Narrowing):
    stored_as: ClassVar = "with_gate"
    en: ClassVar = ("{noun} with {keyword@condition_keyword}", "{keyword@condition_keyword} {noun}")
    ko: ClassVar = ("{keyword@condition_keyword} 능력이 있는 {noun}",)
    rank: ClassVar = 27
    parse_penalty: ClassVar = 2
    keyword: str

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.has_keyword(self.keyword)

    def admits(self, face: Face) -> bool:
        return isinstance(face, GwentFace) and self.keyword in face.keywords and self.noun.admits(face)


class WithoutKeyword(Narrowing):
    stored_as: ClassVar = "without_keyword"
    en: ClassVar = ("{noun} without {keyword@ability_keyword}", "non-{keyword@ability_keyword} {noun}")
    ko: ClassVar = ("{keyword@ability_keyword}이/가 없는 {noun}",)
    rank: ClassVar = 28
    keyword: str

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not card.has_keyword(self.keyword)


class WithoutStatus(Narrowing):
    stored_as: ClassVar = "without_status"
    en: ClassVar = ("{noun} without <|a >{status@any_status}", "non-{status} {noun}")
    ko: ClassVar = ("{status@any_status}이/가 없는 {noun}",)
    rank: ClassVar = 28
    reads: ClassVar = ("stats",)
    status: int

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return not card.traits() & self.status


class Alone(Narrowing):
    stored_as: ClassVar = "alone"
    en: ClassVar = ("{noun} that is/are alone on its/their row",)
    ko: ClassVar = ("전열에 혼자 있는 {noun}",)
    rank: ClassVar = 11
    reads: ClassVar = ("stats",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        row = position.sides[card.side].rows[card.row] if card.zone == BOARD else []
        return [each for each in row if position.is_unit_in_play(each)] == [card]


class OnAFlank(Narrowing):
    stored_as: ClassVar = "on_a_flank"
    en: ClassVar = ("{noun} whose Flanking is active",)
    ko: ClassVar = ("측면 공격 중인 {noun}",)
    keywords: ClassVar = ("flanking",)
    rank: ClassVar = 11
    reads: ClassVar = ("stats",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return is_flanking(position, card)


class FaceDown(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "face_down"
    category: ClassVar = "counted"
    en: ClassVar = ("face-down <allied |>{noun@kinds}",)
    ko: ClassVar = ("뒷면으로 놓인 아군 {noun@kinds}",)
    noun: GwentNoun

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return self.noun.among(position, frame, position.sides[frame.seat].face_down())


class InStartingDeck(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "in_starting_deck"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} in your starting deck",)
    ko: ClassVar = ("내 시작 덱<에 있는|의> {noun}",)
    card_place: ClassVar = "pile"
    noun: GwentNoun

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        position.work += len(position.starting_decks[frame.seat]) >> 2
        cards = [GwentCard(face, NOBODY, frame.seat) for face in position.starting_decks[frame.seat]]
        return self.noun.among(position, frame, cards)


class Categories(Noun[GwentPosition, GwentCard]):
    """One card for each primary category, or for each Gang if `grouping` is 1."""

    stored_as: ClassVar = "categories"
    category: ClassVar = "counted"
    en: ClassVar = ("<unique|different> {grouping} among {noun@counted:plural}",)
    ko: ClassVar = ("{noun@counted} 중 서로 다른 {grouping}",)
    grouping: int
    noun: GwentNoun

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        cards = self.noun.among(position, frame, pool)
        if self.grouping:
            return list({gang: card for card in cards for gang in GANGS if card.has_tag(gang)}.values())
        return list({card.printed.primary: card for card in cards if card.printed.primary}.values())


class StatusKinds(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "status_kinds"
    category: ClassVar = "counted"
    en: ClassVar = ("<different|unique> status/statuses among {noun:plural}",)
    ko: ClassVar = ("{noun} 중 서로 다른 상태",)
    reads: ClassVar = ("stats",)
    noun: GwentNoun

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        bits = 0
        for card in self.noun.among(position, frame, pool):
            bits |= card.status_bits()
        return [position.cards[frame.source]] * bits.bit_count()


class FromEach(Group):
    """One card of each primary category, or of each Gang if `grouping` is 1."""

    stored_as: ClassVar = "from_each"
    en: ClassVar = ("{group} <of|from> each {grouping:singular}",)
    ko: ClassVar = ("{grouping}마다 {group}",)
    plural: ClassVar = True
    group: Selector[Any, Any]
    grouping: int

    def prepare(self) -> None:
        self.noun = AnyCard()

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards = cast(Cards, pool)
        found: list[Card] = []
        for name in GANGS if self.grouping else sorted({card.printed.primary for card in cards} - {""}):
            members = [
                card for card in cards if (card.has_tag(name) if self.grouping else card.printed.primary == name)
            ]
            found += self.group.find(position, frame, [card for card in members if card not in found])
        return found

    def usual_count(self) -> float:
        return 3.0


class InTheirStartingDeck(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "in_their_starting_deck"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} in your opponent's starting deck",)
    ko: ClassVar = ("상대의 시작 덱<에 있는|의> {noun}",)
    card_place: ClassVar = "pile"
    noun: GwentNoun

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        seat = 1 - frame.seat
        position.work += len(position.starting_decks[seat]) >> 2
        return self.noun.among(
            position, frame, [GwentCard(face, NOBODY, seat) for face in position.starting_decks[seat]]
        )


class CountedAmongThem(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "counted_among_them"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} among {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named} 가운데 {noun}",)
    noun: GwentNoun
    pronoun: Known

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return self.noun.among(
            position, frame, cast(Cards, self.pronoun.in_passing(cast(AnyPosition, position), frame))
        )


class StillInPlay(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "still_in_play"
    en: ClassVar = ("{noun} still in play",)
    ko: ClassVar = ("아직 전장에 남은 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 16

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone == BOARD


class DamagedOrGone(Filter[GwentPosition, GwentCard]):
    stored_as: ClassVar = "damaged_or_gone"
    en: ClassVar = ("{noun} that is/are damaged or destroyed",)
    ko: ClassVar = ("피해를 입었거나 파괴된 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 16

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.zone != BOARD or card.power < card.base


class NotACopy(Narrowing):
    stored_as: ClassVar = "not_a_copy"
    en: ClassVar = ("{noun} other than copies of this card",)
    ko: ClassVar = ("이 카드와 같은 카드를 뺀 {noun}",)
    rank: ClassVar = 2

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.face.id != position.cards[frame.source].face.id
