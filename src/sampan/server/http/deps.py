"""What any route may be given.

A feature's own deps.py extends `Services` with what that feature adds. app.py makes the one object that has it all.
"""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, params
from fastapi.requests import HTTPConnection

from sampan.server.http.rate_limits import Rate, Rates
from sampan.server.http.security import Site


@dataclass(frozen=True, kw_only=True)
class Services:
    rates: Rates
    site: Site


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(services_of)]


def limited(rate: Rate) -> list[params.Depends]:
    async def spend(connection: HTTPConnection, server: Server) -> None:
        server.rates.spend(connection.scope, rate)

    return [Depends(spend)]
