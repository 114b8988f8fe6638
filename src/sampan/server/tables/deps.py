"""What the routes of tables are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from sampan.server.catalog import deps as catalog_deps
from sampan.server.http.deps import services_of
from sampan.server.sessions.deps import Authorization, hash_in
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table


@dataclass(frozen=True, kw_only=True)
class Services(catalog_deps.Services):
    manager: TableManager


Server = Annotated[Services, Depends(services_of)]


# FastAPI works out a dependency's own dependencies anew for each that names it, so these are kept shallow.
async def _table(table_id: str, connection: HTTPConnection) -> Table:
    services: Services = connection.app.state.services
    return await services.manager.table(table_id)


TheTable = Annotated[Table, Depends(_table)]


async def _viewer(table: TheTable, connection: HTTPConnection, authorization: Authorization = None) -> int | None:
    return None if authorization is None else await _player(table, connection, authorization)


async def _player(table: TheTable, connection: HTTPConnection, authorization: Authorization = None) -> int:
    return table.seat_of(await hash_in(connection, authorization))


Viewer = Annotated[int | None, Depends(_viewer)]
Player = Annotated[int, Depends(_player)]
