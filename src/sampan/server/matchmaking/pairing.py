"""Who plays whom."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

# The widest gap in rating grows with the wait, so that someone nearer has a moment to turn up.
FIRST_GAP = 100
GAP_PER_S = 100


@dataclass(frozen=True)
class Seek:
    profile_id: str
    id: str
    game: str
    deck: str | None
    name: str
    rating: float
    created: float
    seen: float
    table_id: str | None = None


def group_for(own: Seek, others: Sequence[Seek], seats: int, now: float) -> list[Seek] | None:
    """This seek with those that are nearest to it in rating, or None if too few are near enough yet."""
    chosen = {own.profile_id: own}
    for other in sorted(others, key=lambda other: (abs(other.rating - own.rating), other.created)):
        waited = max(0.0, now - max(own.created, other.created))
        if len(chosen) < seats and abs(other.rating - own.rating) <= FIRST_GAP + GAP_PER_S * waited:
            chosen.setdefault(other.profile_id, other)
    return list(chosen.values()) if len(chosen) == seats else None


def seated(group: Sequence[Seek], teams: Sequence[Sequence[int]]) -> list[Seek]:
    """The group by seat. The best player left joins the weaker side, and a coin decides which side is which."""
    sides: list[list[Seek]] = [[], []]
    for seek in sorted(group, key=lambda seek: -seek.rating):
        unfilled = [side for side in sides if 2 * len(side) < len(group)]
        min(unfilled, key=lambda side: sum(each.rating for each in side)).append(seek)
    if secrets.randbits(1):
        sides.reverse()
    seats = [seat for team in teams or ([0], [1]) for seat in team]
    by_seat = dict(zip(seats, [*sides[0], *sides[1]], strict=True))
    return [by_seat[seat] for seat in sorted(by_seat)]
