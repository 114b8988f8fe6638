"""The leaderboard, for other programs too. docs/http.md describes it."""

from fastapi import APIRouter

from sampan.games.catalog import spec_of
from sampan.server.catalog.deps import Server
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.progress import rating_info
from sampan.server.ratings.schema import Leader

MOST_LEADERS = 200

router = APIRouter()


@router.get("/ratings/{game_id}")
def leaderboard(game_id: str, server: Server) -> list[Leader]:
    """Those who chose a name, the best first. Provisional ratings come after all the others."""
    with server.storage.reading() as connection:
        leaders = rating_queries.leaders(connection, spec_of(game_id).id, MOST_LEADERS)
    return [{"name": name, **rating_info(rating)} for name, rating in leaders]
