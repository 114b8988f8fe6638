"""What is told of ratings. `Leader` is public, and the rest serves only our client."""

from typing_extensions import TypedDict

from sampan.i18n.text import Text
from sampan.server.schema import Level, Outcome


class RatingInfo(TypedDict):
    rating: int
    deviation: int
    """One standard deviation of the rating."""
    matches: int
    provisional: bool


class Leader(RatingInfo):
    name: str


class OwnRating(RatingInfo):
    level: Level
    """The computer's level that is nearest to it."""


class RatedMatch(TypedDict):
    table: str
    at: float
    outcome: Outcome
    deck: Text | None
    opponents: list[str]
    """For each, "human" or a bot's level."""
    rating: int
    deviation: int
    change: int


class DeckResults(TypedDict):
    deck: Text
    won: int
    drawn: int
    lost: int


class RatingProgress(TypedDict):
    matches: list[RatedMatch]
    """Those that made the rating, the oldest first."""
    decks: list[DeckResults]
    levels: dict[str, int]
    """The ratings of the computer's levels."""
