"""What a bot takes each card of one deck to be worth, in points."""

from typing import Final, final

from sampan.games.gwent.rules.cards import GwentFace


@final
class Rating:
    """A card's points: in hand, for each use of its Order, and for each turn on the board."""

    def __init__(self, worth: float, order: float, turn: float) -> None:
        self.worth = worth
        self.order = order
        self.turn = turn


@final
class Ratings:
    def __init__(self) -> None:
        self._by_number: list[Rating | None] = []

    def rate(self, face: GwentFace, rating: Rating) -> None:
        while len(self._by_number) <= face.number:
            self._by_number.append(None)
        self._by_number[face.number] = rating

    def of(self, face: GwentFace) -> Rating:
        """A card's rating. One that was not rated gets the estimate from its text."""
        rating = self._by_number[face.number] if face.number < len(self._by_number) else None
        return Rating(face.worth, face.order_worth, face.turn_worth) if rating is None else rating


NO_RATINGS: Final = [Ratings(), Ratings()]
