"""What the routes of results and profiles are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.http.deps import services_of
from sampan.server.packs import deps as pack_deps
from sampan.server.replays import deps as replay_deps
from sampan.server.results.recorder import ResultRecorder
from sampan.server.tournaments import deps as tournament_deps


@dataclass(frozen=True, kw_only=True)
class Services(tournament_deps.Services, replay_deps.Services, pack_deps.Services):
    recorder: ResultRecorder


Server = Annotated[Services, Depends(services_of)]
