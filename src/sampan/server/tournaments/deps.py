"""What the routes of tournaments are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.errors import Refused
from sampan.server.http.deps import services_of
from sampan.server.tables import deps as table_deps
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments.model import Tournament
from sampan.server.tournaments.runner import TournamentRunner


@dataclass(frozen=True, kw_only=True)
class Services(table_deps.Services):
    tournament_runner: TournamentRunner


Server = Annotated[Services, Depends(services_of)]


def found(tournament: Tournament | None) -> Tournament:
    if tournament is None:
        en = "There is no such tournament. Its organiser may have cancelled it."
        raise Refused(404, en, "없는 대회입니다. 주최자가 취소했을 수 있습니다.")
    return tournament


def _tournament(tournament_id: str, server: Server) -> Tournament:
    with server.storage.reading() as connection:
        return found(tournament_queries.load(connection, tournament_id))


TheTournament = Annotated[Tournament, Depends(_tournament)]
