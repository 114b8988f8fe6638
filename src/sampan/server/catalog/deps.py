"""What the routes of games and decks are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.storage import Storage
from sampan.server.http import deps as http_deps
from sampan.server.http.deps import services_of


@dataclass(frozen=True, kw_only=True)
class Services(http_deps.Services):
    storage: Storage
    served_games: ServedGames
    loader: GameLoader


Server = Annotated[Services, Depends(services_of)]
