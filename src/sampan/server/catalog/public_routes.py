"""The games on offer, for other programs too. docs/http.md describes these routes."""

from fastapi import APIRouter
from fastapi.responses import FileResponse

from sampan.cards.packs.pack_reader import PICTURE_TYPES
from sampan.engine.api.build import COMPILED
from sampan.games.catalog import game_ids
from sampan.server import errors
from sampan.server.catalog.deps import Server
from sampan.server.catalog.game_info import game_info
from sampan.server.catalog.schema import GameInfo, Health

router = APIRouter()


@router.get("/health")
async def health() -> Health:
    return {"compiled": COMPILED}


@router.get("/games")
def games(server: Server) -> list[GameInfo]:
    return [game_info(server.served_games.game(game_id)) for game_id in game_ids()]


@router.get("/games/{game_id}/pictures/{card_id:path}")
def picture(game_id: str, card_id: str, server: Server) -> FileResponse:
    path = server.served_games.picture(game_id, card_id)
    if path is None or not path.is_file():
        raise errors.Refused(404, "That card has no picture.", "그 카드에는 그림이 없습니다.")
    return FileResponse(path, media_type=PICTURE_TYPES[path.suffix.lower()])
