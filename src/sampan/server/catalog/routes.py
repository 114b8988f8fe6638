"""What the first page and the set-up form offer."""

from fastapi import APIRouter

from sampan.games.catalog import game_ids, spec_of
from sampan.games.deck_builders import deck_game
from sampan.games.importing import can_import
from sampan.server.catalog.deps import Server
from sampan.server.catalog.game_info import game_info, mode_info
from sampan.server.catalog.schema import GameInfo, Mode, TableSetup

router = APIRouter()


@router.get("/modes")
def modes() -> list[Mode]:
    return [
        {
            **mode_info(spec),
            "can_import": can_import(spec.id),
            "deck_game": deck_game(spec.id),
            "pack_game": spec.cards_id,
        }
        for spec in map(spec_of, game_ids())
    ]


@router.get("/games/{game_id}")
def game(game_id: str, server: Server, pack: str | None = None, alone: bool = False, rated: bool = False) -> GameInfo:
    setup = TableSetup.model_construct(game=game_id, players=[], pack=pack, alone=alone, rated=rated)
    return game_info(server.loader.game_for(setup))
