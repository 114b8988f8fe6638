"""The ratings of the players at a rated table."""

import asyncio

from fastapi import APIRouter

from sampan.server.catalog.schema import HUMAN
from sampan.server.db.storage import Storage
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.model import Rating, bot_rating
from sampan.server.results.deps import Server
from sampan.server.results.schema import SeatRating
from sampan.server.sessions import holdings
from sampan.server.tables.deps import TheTable
from sampan.server.tables.table import Table

router = APIRouter()


@router.get("/tables/{table_id}/ratings")
async def seat_ratings(table: TheTable, server: Server) -> list[SeatRating | None]:
    """By seat. It is null for a free seat or a deleted profile, and for every seat of a match that is not rated."""
    if not table.history.setup.rated:
        return [None] * len(table.history.players)
    # The page asks as soon as it sees the end, which may be before the match is counted.
    await server.recorder.record(table)
    return await asyncio.to_thread(_ratings_at, server.storage, table)


def _ratings_at(storage: Storage, table: Table) -> list[SeatRating | None]:
    history, game_id = table.history, table.history.setup.game
    shown: list[SeatRating | None] = []
    with storage.reading() as connection:
        results = {each.seat: each for each in rating_queries.results(connection, table_id=history.id)}
        for seat, player in enumerate(history.players):
            occupant = history.occupants.get(seat)
            if result := results.get(seat):
                shown.append(_shown(Rating(result.rating, result.deviation), result.change))
            elif player != HUMAN:
                shown.append(_shown(bot_rating(game_id, player)))
            elif occupant and (holder := holdings.holder_of(connection, occupant.token_hash)):
                shown.append(_shown(rating_queries.rating_of(connection, holder, game_id)))
            else:
                shown.append(None)
    return shown


def _shown(rating: Rating, change: int | None = None) -> SeatRating:
    return {"rating": round(rating.rating), "provisional": rating.is_provisional, "change": change}
