"""What the first page and the set-up form offer."""

from fastapi import APIRouter

from sampan.games.building import deck_game
from sampan.games.catalog import edition_of, game_ids
from sampan.games.importing import can_import
from sampan.server import client_schema, schema
from sampan.server.describing import game_info, mode_info
from sampan.server.routes.context import Server

router = APIRouter()


@router.get("/modes")
def modes() -> list[client_schema.Mode]:
    return [
        {
            **mode_info(edition),
            "can_import": can_import(edition.id),
            "deck_game": deck_game(edition.id),
            "pack_game": edition.cards_id,
        }
        for edition in map(edition_of, game_ids())
    ]


@router.get("/games/{game_id}")
def game(game_id: str, server: Server, pack: str | None = None, alone: bool = False) -> schema.GameInfo:
    setup = client_schema.TableSetup.model_construct(game=game_id, players=[], pack=pack, alone=alone)
    return game_info(server.dealer.game_for(setup))
