"""What the profile page draws."""

from fastapi import APIRouter

from sampan.games.catalog import spec_of
from sampan.server.catalog.deps import Server
from sampan.server.ratings.progress import progress_of
from sampan.server.ratings.schema import RatingProgress
from sampan.server.sessions.deps import OwnSession

router = APIRouter()


@router.get("/profile/ratings/{game_id}")
def progress(game_id: str, session: OwnSession, server: Server) -> RatingProgress:
    with server.storage.reading() as connection:
        return progress_of(connection, session.profile_id, spec_of(game_id).id)
