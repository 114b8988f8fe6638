"""What a rated table shows. It serves only our client."""

from typing_extensions import TypedDict


class SeatRating(TypedDict):
    rating: int
    """After the match, once that is over."""
    provisional: bool
    change: int | None
    """Null for a bot, and until the match is over."""
