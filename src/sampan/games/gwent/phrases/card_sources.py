"""What a new card is a copy of."""

from typing import ClassVar, Final, cast

from sampan.effects.amounts import LARGEST_AMOUNT
from sampan.effects.history import Latest
from sampan.effects.piles import InPiles, Piles, holders_of
from sampan.effects.position import AnyEffectPosition
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import DECK, sort_by_identity
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter, Phrase
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.categories import Dealt, Related
from sampan.games.gwent.phrases.nouns import GwentNoun, Name, StratagemCard
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import STATUS_NAMES, STRATAGEM, UNIT, VEIL, GwentCard, GwentFace
from sampan.games.gwent.rules.player_rules import CREATE_OPTIONS, rule_change
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

MOST_SPAWNED: Final = 27
# Noted in a frame: which of the offered cards was chosen, from 1.
OPTION_PLACE: Final = "option_place"


def can_be_made(noun: GwentNoun, face: GwentFace) -> bool:
    """Whether text that describes a card, rather than naming it, may make this one."""
    if face.kind == STRATAGEM:
        return any(isinstance(part, StratagemCard) for part in noun.walk()) and noun.admits(face)
    return not face.is_token and not face.is_leader and noun.admits(face)


def choose_face(position: GwentPosition, frame: Frame, faces: list[GwentFace]) -> list[GwentFace]:
    faces = list(dict.fromkeys(faces))
    if len(faces) < 2:
        return faces
    number = position.choose(frame, PICK_PLACE, "card", [face.number for face in faces])
    return [position.config.by_number[number]] if number >= 0 else []


class Made(Phrase):
    category: ClassVar[str] = "made"

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        """The face of each card to make; none while a question is open."""
        raise NotImplementedError

    def alter(self, position: GwentPosition, frame: Frame, card: GwentCard) -> None:
        """Change a card that has just been made, before it arrives."""

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return usual_card


class OfName(Made):
    stored_as: ClassVar = "of_name"
    en: ClassVar = ("{names@bare_names}", "{count} {names}", "<|the >{names}")
    ko: ClassVar = ("{names@bare_names}", "{names} 하나", "{names}", "{names} {count:digits}<개|장|마리|명>")
    implied: ClassVar = {"count": "1"}
    wording_for: ClassVar = {"bare": 2}
    aspect: ClassVar = "number"
    count: int
    names: Name

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        faces = choose_face(position, frame, [position.config.faces[name] for name in self.names.ids()])
        return faces * min(self.count + self.added(position, frame), LARGEST_AMOUNT)

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return self.count * max([faces[name].worth for name in self.names.ids()])


class BaseCopy(Made):
    stored_as: ClassVar = "base_copy"
    en: ClassVar = ("{count} <base |>copy/copies of {target@copied:singular}",)
    ko: ClassVar = (
        "{target@copied:copied}<의|> 원본<| 하나>",
        "{target@copied:copied}<의|> 원본 {count:digits}<개|장>",
    )
    aspect: ClassVar = "number"
    implied: ClassVar = {"count": "1"}
    # A base copy of a card that is named needs no original on the board.
    parse_penalty: ClassVar = 1
    count: int
    target: Target

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        target: object = self.target
        if isinstance(target, Latest):
            originals = cast(Cards, target.latest(cast(AnyPosition, position), frame))
        else:
            originals = position.referents(frame, self.target)
        count = min(self.count + self.added(position, frame), MOST_SPAWNED)
        is_picked, is_modern = isinstance(self.target, InPiles), position.cards[frame.source].printed.is_modern
        known = [
            card for card in originals if is_picked or card.is_seen_by(frame.seat) or (is_modern and card.zone == DECK)
        ]
        return [card.original() for card in known for _ in range(count)]

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return 0.6 * usual_card * self.count


class Described(Made):
    """Any of the loaded cards that fit a noun."""

    card_place: ClassVar = "pile"
    noun: GwentNoun

    def __init__(self) -> None:
        super().__init__()
        self.admitted: list[GwentFace] | None = None

    def is_among_all(self) -> bool:
        """Whether it may make any loaded card, and not only one that the match holds anyway."""
        return self._scope() is None

    def _scope(self) -> Phrase | None:
        noun: object = self.noun
        while isinstance(noun, Filter) and not isinstance(noun, (Dealt, Related)):
            noun = noun.noun
        return noun if isinstance(noun, (Dealt, Related)) else None

    def offered(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        scope, faces = self._scope(), position.config.faces
        if isinstance(scope, Related):
            return [faces[other] for other in position.cards[frame.source].printed.related if other in faces]
        if isinstance(scope, Dealt):
            return _dealt(position, frame, scope.holder)
        if self.admitted is None:
            self.admitted = [face for face in position.config.faces.values() if can_be_made(self.noun, face)]
        return self.admitted

    def fitting(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        faces, source = self.offered(position, frame), position.cards[frame.source].original()
        if source.is_modern:
            faces = [face for face in faces if face is not source]
        fitting = [face for face in faces if self.noun.fits(position, frame, GwentCard(face, -1, frame.seat))]
        position.work += len(fitting) >> 2
        return fitting

    def at_random(self, position: GwentPosition, frame: Frame, most: int) -> list[GwentFace]:
        """The frame keeps the faces and not the rolls, since a resample may change the pile that they came from."""
        if position.question is not None:
            return []
        if frame.answers_read == len(frame.answers):
            faces = self.fitting(position, frame)
            drawn = [faces.pop(position.rng.below(len(faces))) for _ in range(min(most, len(faces)))]
            position.work += len(drawn)
            frame.answers = [*frame.answers, len(drawn), *[face.number for face in drawn]]
            frame.answers_read = len(frame.answers)
            return drawn
        first = frame.answers_read + 1
        frame.answers_read = first + frame.answers[first - 1]
        return [position.config.by_number[number] for number in frame.answers[first : frame.answers_read]]


class OfChoice(Described):
    stored_as: ClassVar = "of_choice"
    en: ClassVar = ("a {noun:short} of your choice", "your choice of any {noun:singular}", "a {noun}")
    ko: ClassVar = ("원하는 {noun:short} <하나|한 장>", "{noun} 중 원하는 <하나|한 장>")
    parse_penalty: ClassVar = 1

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return choose_face(position, frame, self.fitting(position, frame))


class OfChance(Described):
    stored_as: ClassVar = "of_chance"
    en: ClassVar = ("a random {noun}",)
    ko: ClassVar = ("무작위 {noun:short} <하나|한 장>", "{noun} 중 무작위로 <하나|한 장>")

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return self.at_random(position, frame, 1)


class OneOfThree(Described):
    stored_as: ClassVar = "one_of_three"
    category: ClassVar = "created"
    en: ClassVar[tuple[str, ...]] = ("a {noun}",)
    ko: ClassVar[tuple[str, ...]] = ("{noun} <하나|한 장|중 하나>",)

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        options = rule_change(position, frame.seat, CREATE_OPTIONS) if position.has_rule_changes else 0
        faces = list(dict.fromkeys(self.at_random(position, frame, options or 3)))
        chosen = choose_face(position, frame, faces)
        frame.note(OPTION_PLACE, 1 + [face.number for face in faces].index(chosen[0].number) if chosen else 0)
        return chosen


class OneOfThreeDealt(OneOfThree):
    stored_as: ClassVar = "one_of_three_dealt"
    en: ClassVar = ("a {noun} from {holder} starting deck",)
    ko: ClassVar = ("{holder} <시작|원래> 덱에 있는 {noun} <하나|한 장|중 하나>",)
    holder: int

    def is_among_all(self) -> bool:
        return False

    def offered(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return _dealt(position, frame, self.holder)


def _dealt(position: GwentPosition, frame: Frame, holder: int) -> list[GwentFace]:
    numbers = {face.number for seat in holders_of(holder, frame) for face in position.starting_decks[seat]}
    return [position.config.by_number[number] for number in sorted(numbers)]


class OneOfThreeHeld(OneOfThree):
    stored_as: ClassVar = "one_of_three_held"
    en: ClassVar = ("a {noun} from {piles}",)
    ko: ClassVar = ("{piles}에 있는 {noun} 중 하나",)
    piles: Piles

    def is_among_all(self) -> bool:
        return False

    def offered(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        cards = cast(Cards, self.piles.cards(cast(AnyEffectPosition, position), frame))
        sort_by_identity(cards)
        return list(dict.fromkeys([card.original() for card in cards]))


class Offered(Made):
    stored_as: ClassVar = "offered"
    en: ClassVar = ("{made@created} (your pick of three)", "your pick of three of {made@created}")
    ko: ClassVar = ("{made@created}(셋 중 택일)", "창조로 고른 {made@created}")
    keywords: ClassVar = ("create",)
    made: Made

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return self.made.faces(position, frame)


class OwnStratagem(Made):
    stored_as: ClassVar = "own_stratagem"
    en: ClassVar = ("your stratagem",)
    ko: ClassVar = ("내 책략",)
    keywords: ClassVar = ("stratagem",)

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        face = position.stratagems[frame.seat]
        return [] if face is None else [face]


class Altered(Made):
    made: Made

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return self.made.faces(position, frame)

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return self.made.usual_worth(faces, usual_card)


class WithPower(Altered):
    """Its base power stays, so it arrives damaged or boosted."""

    stored_as: ClassVar = "made_with_power"
    en: ClassVar = ("{made} (at {n} power)",)
    ko: ClassVar = ("{made}(전력 {n})",)
    n: int

    def alter(self, position: GwentPosition, frame: Frame, card: GwentCard) -> None:
        self.made.alter(position, frame, card)
        card.power = max(self.n, 1) if card.printed.kind == UNIT else 0

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return self.n + 0.3 * self.made.usual_worth(faces, usual_card)


class WithStatusMade(Altered):
    stored_as: ClassVar = "made_with_status"
    en: ClassVar = ("{made} (with {status@any_status})",)
    ko: ClassVar = ("{made}({status@any_status} 상태)",)
    status: int

    def alter(self, position: GwentPosition, frame: Frame, card: GwentCard) -> None:
        self.made.alter(position, frame, card)
        card.statuses |= self.status if self.status in STATUS_NAMES and not card.has(VEIL) else 0


class CopyOfAny(Made):
    stored_as: ClassVar = "copy_of_any"
    en: ClassVar = ("a base copy of any {noun@counted:singular}",)
    ko: ClassVar = ("{noun@counted} 중 원하는 카드의 원본 하나",)
    parse_penalty: ClassVar = 2
    noun: GwentNoun

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        source = position.cards[frame.source].original()
        cards = [card for card in self.noun.among(position, frame, position.in_play()) if card.original() is not source]
        sort_by_identity(cards)
        return choose_face(position, frame, [card.original() for card in cards])
