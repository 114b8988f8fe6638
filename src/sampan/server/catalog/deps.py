"""What the routes of games and decks are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.served_games import ServedGames
from sampan.server.http.deps import services_of
from sampan.server.sessions import deps as session_deps


@dataclass(frozen=True, kw_only=True)
class Services(session_deps.Services):
    served_games: ServedGames
    loader: GameLoader


Server = Annotated[Services, Depends(services_of)]
