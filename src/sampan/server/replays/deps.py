"""What the routes of replays are given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from sampan.server.http.deps import services_of
from sampan.server.replays.store import ReplayStore
from sampan.server.tables import deps as tables_deps


@dataclass(frozen=True, kw_only=True)
class Services(tables_deps.Services):
    replay_store: ReplayStore


Server = Annotated[Services, Depends(services_of)]
