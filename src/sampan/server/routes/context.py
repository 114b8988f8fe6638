"""What a route is given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, params
from fastapi.requests import HTTPConnection

from sampan.server.advisers import Advisers
from sampan.server.archive import Archive
from sampan.server.dealer import Dealer
from sampan.server.guards import Rate, Rates, Site
from sampan.server.hall import Hall
from sampan.server.laboratory import Laboratory
from sampan.server.library import Library
from sampan.server.pack_checks import PackChecker
from sampan.server.storage import Storage
from sampan.server.table import Table, token_hash
from sampan.server.workers import Workers


@dataclass(frozen=True)
class Parts:
    storage: Storage
    library: Library
    checker: PackChecker
    dealer: Dealer
    hall: Hall
    archive: Archive
    chores: Workers
    printers: Workers
    advisers: Advisers
    laboratory: Laboratory
    rates: Rates
    site: Site


async def _parts(connection: HTTPConnection) -> Parts:
    parts: Parts = connection.app.state.parts
    return parts


Server = Annotated[Parts, Depends(_parts)]


def limited(rate: Rate) -> list[params.Depends]:
    async def spend(connection: HTTPConnection, server: Server) -> None:
        server.rates.spend(connection.scope, rate)

    return [Depends(spend)]


# FastAPI works out a dependency's own dependencies anew for each that names it, so these are kept shallow.
async def _table(table_id: str, connection: HTTPConnection) -> Table:
    return await (await _parts(connection)).hall.table(table_id)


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
