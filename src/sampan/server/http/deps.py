"""What a route is given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, params
from fastapi.requests import HTTPConnection

from sampan.server.advice.pool import AdvicePool
from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.storage import Storage
from sampan.server.http.rate_limits import Rate, Rates
from sampan.server.http.security import Site
from sampan.server.lab.queue import LabQueue
from sampan.server.packs.checks import PackChecker
from sampan.server.replays.store import ReplayStore
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table, token_hash
from sampan.server.workers.pool import WorkerPool


@dataclass(frozen=True)
class Services:
    storage: Storage
    served_games: ServedGames
    checker: PackChecker
    loader: GameLoader
    manager: TableManager
    replay_store: ReplayStore
    chores: WorkerPool
    printers: WorkerPool
    advice_pool: AdvicePool
    lab_queue: LabQueue
    rates: Rates
    site: Site


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]


def limited(rate: Rate) -> list[params.Depends]:
    async def spend(connection: HTTPConnection, server: Server) -> None:
        server.rates.spend(connection.scope, rate)

    return [Depends(spend)]


# FastAPI works out a dependency's own dependencies anew for each that names it, so these are kept shallow.
async def _table(table_id: str, connection: HTTPConnection) -> Table:
    return await (await _services(connection)).manager.table(table_id)


TheTable = Annotated[Table, Depends(_table)]


Authorization = Annotated[str | None, Header()]


def hash_in(authorization: str | None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return token_hash(token.strip() if scheme.lower() == "bearer" else "")


async def _token_hash(authorization: Authorization = None) -> str | None:
    return hash_in(authorization)


TokenHash = Annotated[str | None, Depends(_token_hash)]


async def _viewer(table: TheTable, authorization: Authorization = None) -> int | None:
    return None if authorization is None else await _player(table, authorization)


async def _player(table: TheTable, authorization: Authorization = None) -> int:
    return table.seat_of(hash_in(authorization))


Viewer = Annotated[int | None, Depends(_viewer)]
Player = Annotated[int, Depends(_player)]
