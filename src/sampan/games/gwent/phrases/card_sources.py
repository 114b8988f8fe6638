"""What a new card is a copy of."""

from typing import ClassVar, Final

from sampan.effects.piles import holders_of
from sampan.engine.actions import PICK_PLACE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Phrase
from sampan.games.gwent.phrases.nouns import GwentNoun, Name
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import GwentCard, GwentFace
from sampan.games.gwent.rules.position import GwentPosition

MOST_SPAWNED: Final = 27


def can_be_made(noun: GwentNoun, face: GwentFace) -> bool:
    """Whether text that describes a card, rather than naming it, may make this one."""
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

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return usual_card


class OfName(Made):
    stored_as: ClassVar = "of_name"
    en: ClassVar = ("{names@bare_names}", "{count} {names}", "<|the >{names}")
    ko: ClassVar = ("{names@bare_names}", "{names} 하나", "{names}", "{names} {count} <개|장|마리|명>")
    implied: ClassVar = {"count": "1"}
    wording_for: ClassVar = {"bare": 2}
    count: int
    names: Name

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return choose_face(position, frame, [position.config.faces[name] for name in self.names.ids()]) * self.count

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return self.count * max([faces[name].worth for name in self.names.ids()])


class BaseCopy(Made):
    stored_as: ClassVar = "base_copy"
    en: ClassVar = ("{count} <base |>copy/copies of {target@original:singular}",)
    ko: ClassVar = ("{target@original:named}<의|> 원본<| 하나>", "{target@original:named}<의|> 원본 {count} <개|장>")
    implied: ClassVar = {"count": "1"}
    # A base copy of a card that is named needs no original on the board.
    parse_penalty: ClassVar = 1
    count: int
    target: Target

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        originals = position.referents(frame, self.target)
        count = min(self.count, MOST_SPAWNED)
        return [card.original() for card in originals if card.is_seen_by(frame.seat) for _ in range(count)]

    def usual_worth(self, faces: dict[str, GwentFace], usual_card: float) -> float:
        return 0.6 * usual_card * self.count


class Described(Made):
    """Any of the loaded cards that fit a noun."""

    card_place: ClassVar = "pile"
    noun: GwentNoun

    def __init__(self) -> None:
        super().__init__()
        self.admitted: list[GwentFace] | None = None

    def offered(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        if self.admitted is None:
            self.admitted = [face for face in position.config.faces.values() if can_be_made(self.noun, face)]
        return self.admitted

    def fitting(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        faces = self.offered(position, frame)
        fitting = [face for face in faces if self.noun.fits(position, frame, GwentCard(face, -1, frame.seat))]
        position.work += len(fitting) >> 2
        return fitting

    def at_random(self, position: GwentPosition, frame: Frame, most: int) -> list[GwentFace]:
        faces = self.fitting(position, frame)
        return [faces.pop(position.roll(frame, len(faces))) for _ in range(min(most, len(faces)))]


class OfChoice(Described):
    stored_as: ClassVar = "of_choice"
    en: ClassVar = ("a {noun} of your choice", "a {noun}")
    ko: ClassVar = ("원하는 {noun} 하나",)
    parse_penalty: ClassVar = 1

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return choose_face(position, frame, self.fitting(position, frame))


class OfChance(Described):
    stored_as: ClassVar = "of_chance"
    en: ClassVar = ("a random {noun}",)
    ko: ClassVar = ("무작위 {noun} <하나|한 장>",)

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return self.at_random(position, frame, 1)


class OneOfThree(Described):
    stored_as: ClassVar = "one_of_three"
    category: ClassVar = "created"
    en: ClassVar[tuple[str, ...]] = ("a {noun}",)
    ko: ClassVar[tuple[str, ...]] = ("{noun} <하나|한 장|중 하나>",)

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return choose_face(position, frame, self.at_random(position, frame, 3))


class OneOfThreeDealt(OneOfThree):
    stored_as: ClassVar = "one_of_three_dealt"
    en: ClassVar = ("a {noun} from {holder} starting deck",)
    ko: ClassVar = ("{holder} <시작|원래> 덱에 있는 {noun} <하나|중 하나>",)
    holder: int

    def offered(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        numbers = {face.number for seat in holders_of(self.holder, frame) for face in position.starting_decks[seat]}
        return [position.config.by_number[number] for number in sorted(numbers)]
