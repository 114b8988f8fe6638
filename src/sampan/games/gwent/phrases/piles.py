"""Cards in hands, decks and graveyards."""

from typing import ClassVar, Final

from sampan.effects.selectors import Chosen, Known
from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Phrase, Selector
from sampan.games.gwent.phrases.nouns import GwentNoun, InState
from sampan.games.gwent.phrases.selectors import AllCopies, Target, Topmost, UpTo
from sampan.games.gwent.rules.cards import IS_REVEALED, GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

YOURS: Final = 1
THEIRS: Final = 2
HIDDEN_ZONES: Final = 1 << HAND | 1 << DECK


def seats_of(whose: int, seat: int) -> list[int]:
    return [seat ^ across for across in (0, 1) if whose >> across & 1]


class Piles(Phrase):
    """Some hands, decks or graveyards.

    `whose` has a bit for your side and one for the opponent's, and `zones` a bit for each zone.
    """

    stored_as: ClassVar = "piles"
    category: ClassVar[str] = "piles"
    en: ClassVar = ("{whose} {zones}",)
    ko: ClassVar = ("{whose} {zones}",)
    whose: int
    zones: int

    def cards(self, position: GwentPosition, frame: Frame) -> Cards:
        cards: Cards = []
        for seat in seats_of(self.whose, frame.seat):
            side = position.sides[seat]
            if self.zones >> BOARD & 1:
                cards += [card for card in side.on_rows() if not card.face_down]
            for zone in (HAND, DECK, GRAVE):
                if self.zones >> zone & 1:
                    cards += side.pile(zone)
        return cards


class InPiles(Selector[GwentPosition, GwentCard]):
    stored_as: ClassVar = "in_piles"
    category: ClassVar = "in_pile"
    en: ClassVar = ("{pile_selector:named} from {piles}", "{pile_selector:named} in {piles}")
    ko: ClassVar = ("{piles}에서 {pile_selector:named}", "{piles}<에 있는|의> {pile_selector:named}")
    wording_for: ClassVar = {"within": 1}
    pile_selector: Target
    piles: Piles

    def __init__(self) -> None:
        super().__init__()
        self.chooses = False
        self.only_revealed = False
        # Whether it goes to its cards directly, and leaves a deck in order.
        self.is_direct = False

    def prepare(self) -> None:
        parts = self.pile_selector.walk()
        self.chooses = not isinstance(self.pile_selector, AllCopies) and any(
            isinstance(part, (Chosen, UpTo)) for part in parts
        )
        self.only_revealed = any(isinstance(part, InState) and part.trait == IS_REVEALED for part in parts)
        self.is_direct = isinstance(self.pile_selector, (Topmost, Known))

    def is_secret(self) -> bool:
        return self.piles.zones & HIDDEN_ZONES != 0

    def pool(self, position: GwentPosition, frame: Frame, searches: bool = False) -> Cards:
        """The cards to pick from. Choosing shows them, and so does a search of the player's own deck."""
        for seat in seats_of(self.piles.whose, frame.seat):
            is_search = searches and seat == frame.seat and not self.is_direct
            if self.piles.zones >> DECK & 1 and (self.chooses or is_search):
                position.look_through(seat, frame.seat)
            if self.piles.zones >> HAND & 1 and self.chooses and not self.only_revealed:
                for card in position.sides[seat].hand:
                    position.show(card, 1 << frame.seat)
        return self.piles.cards(position, frame)

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        cards = self.pile_selector.find(position, frame, pool)
        for card in cards:
            # From here on "its power" is what it has in the pile, not what it died with.
            card.last_power = card.power
        return cards

    def select(self, position: GwentPosition, frame: Frame) -> Cards:
        return self.select_from(position, frame, self.pool(position, frame))

    def usual_count(self) -> float:
        return self.pile_selector.usual_count()


class CountedInPiles(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "counted_in_piles"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} in {piles}",)
    ko: ClassVar = ("{piles}<에 있는|의> {noun}",)
    noun: GwentNoun
    piles: Piles

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return self.noun.among(position, frame, self.piles.cards(position, frame))
